character: pargeter
topics:
  pargeter:
    examples: [who are you, how long have you had the shop]
    replies: ["Thirty years behind this counter. I know to a penny who in Saltcote is poor, and I never gossip. With strangers."]
    brief: [Thirty years here. I know who is poor.]
  pike:
    names: [pike, stuffed pike]
    title: the pike
    replies: [Pawned in 1904 by a man who said he'd be back on Thursday.]
  pawning:
    names: [pawn, pawned, redeemed, pawnshop]
    title: pawning
    replies: ["You leave me a thing and I lend you money. Pay me back and you've redeemed it. Don't, and it goes in the window."]
    brief: ["I lend money on things, and keep them until it's repaid."]
