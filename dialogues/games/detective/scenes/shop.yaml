title: The pawnshop
place: Pargeter's
character: pargeter
player: Wren
intro: >-
  The cabinet was forced with something thin and flat, and a sliver of silver was left in the
  lock. This morning there is a silver paper knife in Mrs Pargeter's window. You have ten
  shillings of expenses. Mrs Pargeter has never been known to give anything away, but she does
  like good manners.
outro:
  - if: thrifty
    text: You leave with the knife and four shillings. Nobody has had change from Mrs Pargeter since the Armistice.
  - if: has_knife
    text: You leave with the knife and a much lighter purse. Through the window you see her write "12" on another ticket.
  - You leave with ten shillings and no evidence. The knife winks at you from the window.
part: [{if: has_knife, text: A bent paper knife}]
picture:
  - if: has_knife
    text: |2
       .------------.
       | knife, V.L.|
       | o==|=====~ |
       '------------'
facts:
  price: {start: 12, min: 6, max: 12}
  manners: {start: 1, min: 0, max: 3}
  bid: {start: 0, min: 0, max: 9999}
  offered: {start: 0, min: 0, max: 9999}   # The latest haggle's bid, or 0 if it named no sum.
  lowest: {is: 12 - 3 * manners, min: 6}
  halfway: {is: (price + offered) / 2}
  agreed: no
uses: [price, manners, has_knife]
won_if: has_knife
next:
  - {go: lounge}
goals:
  knife:
    title: Ask about the knife
    topic: the knife in the window
    hints: [Ask me about that knife you keep looking at.]
    replies:
      - Silver paper knife, came in at nine this morning. The tip's broken off, and it's engraved V.L. Lovely, if you're a V.L.
      - {text: "Silver, engraved V.L., tip snapped off. Came in this morning. Somebody's been opening something a good deal stouter than a letter.", tags: [joke]}
    brief: ["A silver paper knife, engraved V.L., tip broken."]
    more: [{text: "There's walnut varnish on the blade. I've not cleaned it. Cleaning's extra.", tags: [joke]}]
    examples:
      - Tell me about that knife
      - the paper knife in the window
      - can I see the knife
      - I'm looking for a silver knife
      - what is that knife
      - knife
      - show me the letter opener
      - have you had a paper knife in
      - I'm interested in the silver thing in your window
      - did anything come in this morning
      - what's in the window
      - is the tip broken
      - whats that shiny thing in the window
      - im here about a knife
      - when did the knife come in
      - is anything engraved on it
      - describe the knife
      - got any knives
      - can i have a look at that paper knife
      - whats wrong with the knife
      - has anyone brought in something silver
  seller:
    optional: yes
    title: Find out who sold it
    topic: who sold the knife
    sets: {knows_seller: yes}
    replies:
      - "Customers get told things. It was Miss Lisle, the secretary at the Marine. Red eyes, ink on her cuff, and no watch on her: I always look."
    brief: ["Miss Lisle sold it. She had no watch on her."]
    more: [She took three shillings and didn't haggle. That's a frightened woman.]
    examples:
      - Who sold it to you?
      - who brought the knife in
      - where did you get it
      - who pawned it
      - whose knife is it
      - who is V.L.
      - who did it belong to
      - who was the seller
      - give me the name of the person who sold it
      - what did the seller look like
      - where did the knife come from
      - who owns the knife
      - who gave u the knife
      - whos vl
      - what do the initials stand for
      - was it a man or a woman who sold it
      - who came in at nine
      - do you remember who brought it
      - which customer left it
      - whose initials are those
      - im a customer now so who sold it
  debts:
    hidden: yes
    optional: yes
    topic: Major Crake's debts
    sets: {knows_debts: yes}
    replies:
      - I never gossip. Major Crake has had his medals with me since Easter. At noon today he redeemed the lot, in new banknotes, and asked me about trains.
    brief: [Major Crake was penniless. At noon today he was rich.]
    more: [{text: "Horses. He backs them to win and they take it as a suggestion.", tags: [joke]}]
    examples:
      - Tell me about Major Crake
      - who is Major Crake
      - does the Major come here
      - heard any gossip
      - does anyone at the hotel owe you money
      - who is short of money
      - any other customers from the hotel
      - has anyone come into money lately
      - what do you know about the manager
      - anything unusual today
      - who do you think did it
      - what do you know about the hotel's people
      - who do you suspect
      - any rumours going round
      - who in town is broke
      - is anyone in debt
      - whats the gossip
      - has the major pawned anything
      - who else came in today
      - anyone been spending a lot
      - tell me a secret about the hotel lot
hears:
  haggle:
    does: haggles
    label: Haggle
    sets: {offered: "=bid", bid: 0}
    examples: [That's too much, can you do it cheaper, lower the price, I'll give you eight,
      how about five shillings, I only have ten shillings, knock a bit off, too expensive,
      what's your best price, give me a discount, lower, it's broken so it's worth less, 7 shillings,
      I can't afford that, would you take six, come down a bit more, 5 and its a deal, ill take it for 4,
      ill buy it for four shillings, make it 7 and ill take it, 8 final offer, deal if you do it for five,
      meet me in the middle, half price, thats a rip off, would u do 3, 6 shillings take it or leave it,
      "I'll give you {bid}", "how about {bid}", "would you take {bid} shillings", "{bid} shillings",
      "I'll pay {bid} for the knife", "I offer {bid}"]
  ask_price:
    does: asks the price
    label: Ask the price
    examples: ["How much is it?", what's the price, what does it cost, how much for the knife,
      what do you want for it, price, how much, whats it going for, how many shillings, how much r u asking,
      whats the price now, what would the knife cost me]
  buy:
    does: offers to buy
    label: Buy the knife
    sets: {agreed: yes}
    examples: [I'll take it, deal, sold, I'll buy it, here's the money, I want to buy the knife, wrap it up,
      done, ok I'll pay that, fine give it to me, it's a deal, buy the knife, ok ill have it,
      i accept your price, take my money, can i buy it, yes ill pay, hands over the coins,
      that price is fine ill buy it, go on then ill pay the six, alright im buying]
  badge:
    does: pulls rank
    label: Show your badge
    sets: {manners: -1}
    examples: [I am a police officer, hand it over in the name of the law, this is evidence, I'm confiscating it,
      I could arrest you, police business, give it to me or else, give it to me for free, shows badge,
      im the police so hand it over, im seizing that knife, i order you to give me it,
      youre obstructing a police investigation, you are under arrest]
  compliment:
    does: pays a compliment
    label: Pay a compliment
    sets: {manners: +1}
    examples: [What a lovely shop, you look well today, I like your hat, you have a fine eye, you are very kind,
      you drive a hard bargain madam, what a splendid pike, nice shop, ur really nice, i love your shop,
      you are so clever, best shop in town, you have great taste]
  insult: {sets: {manners: -2}}
  sorry: {sets: {manners: +1}}
  thanks: {sets: {manners: +1}}
acts:
  quote:
    does: name her price
    replies: ["It's {price} shillings.", "To you, {price} shillings."]
  concede:
    does: cut the price
    only_if: price > 6
    sets: {price: -3}
    in_order: yes
    replies:
      - Well, the tip is off. I'll take three shillings from my own mouth.
      - You've been nicely brought up, and it's costing me money. Three more off.
  meet_halfway:
    does: meet a bid halfway
    only_if: offered > 0 and halfway >= lowest and halfway < price
    sets: {price: "=halfway"}
    replies: ["{offered}? I'll meet you in the middle, and it hurts.", "You say {offered}. I'll come halfway, and no further."]
  cut_to_lowest:
    does: go as low as she will
    only_if: price > lowest
    sets: {price: "=lowest"}
    replies: ["I'll come down as far as your manners have earned, and there I stop."]
  scoff:
    does: refuse a low bid
    only_if: offered > 0
    replies: ["{offered}? I paid as much myself, or more. It's {price}.", "For {offered} you may go on looking at it. It's {price}."]
  accept_bid:
    does: accept a bid
    only_if: offered >= lowest and offered < price and offered <= 10
    sets: {price: "=offered", agreed: yes}
    replies: ["{offered}. Done, and don't tell anybody."]
  keep_to_price:
    does: take her price and no more
    only_if: offered >= price and price <= 10
    sets: {agreed: yes}
    replies: ["I said {price}, and {price} will do."]
  hold_firm:
    does: hold her price
    replies:
      - It stays at {price}. I go lower for people I take to, and I haven't yet.
      - "{price}. A kind word might shift it. Nothing else will."
  rock_bottom:
    does: refuse to go lower
    replies: [{text: "Six is the floor. Below that is the cellar.", tags: [joke]}, Six. Any less and I'd be paying you.]
  too_dear:
    does: point out that the player cannot pay
    sets: {agreed: no}
    replies: ["With what? You've ten shillings, I can hear them. It's {price}. Most people argue."]
    brief: ["It's {price} shillings. You've ten. Haggle."]
  sell:
    does: sell the knife
    only_if: agreed and price <= 10 and not has_knife
    sets: {has_knife: yes}
    event: give_knife
    replies: ["{price} shillings, thank you. One knife. You're a customer now, so you may ask me things."]
    brief: [Sold. You're a customer now.]
  give_change:
    does: count out the change
    only_if: has_knife and price == 6
    sets: {thrifty: yes}
    event: coins
  already_sold:
    does: say that it is sold
    replies: [{text: "You've bought it. I can sell it to you again if you like.", tags: [joke]}, No refunds.]
  customers_only:
    does: keep the name to herself
    replies: [I talk about my customers to my customers. Buy something.]
  friends_only:
    does: refuse to gossip
    replies: ["I might know something. I only gossip with friends, and friends say nice things."]
  preen:
    does: enjoy the compliment
    replies: [Well. Somebody's noticed., {text: "Go on with you. No, do go on.", tags: [joke]}, "You'll go far, Constable."]
  bristle:
    does: take offence
    replies: [I don't bargain with people who speak to me like that., Manners cost nothing. Being without them is dearer.]
  unimpressed:
    does: ignore the badge
    replies: [{text: "I've three of those badges in the drawer. Come back with a warrant or a purse.", tags: [joke]}]
  relent:
    does: accept the apology
    replies: [Hm. We'll say no more., That's better.]
  throw_out:
    does: throw the player out
    only_if: asked(insult) >= 2
    ends: yes
    event: door_slam
    replies: [{text: "Out! And leave the mat.", tags: [joke]}]
rules:
  - {when: bye, if: has_knife or asked(bye) >= 2, say: quit}
  - {when: bye, say: help}
  - {when: insult, say: throw_out}
  - {when: insult, say: bristle}
  - {when: seller, if: has_knife, say: inform(seller)}
  - {when: seller, say: customers_only}
  - {when: debts, if: manners >= 2, say: inform(debts)}
  - {when: debts, say: friends_only}
  - {when: [ask_price, haggle, buy], if: has_knife, say: already_sold}
  - {when: ask_price, say: quote}
  - {when: buy, if: price > 10, say: too_dear}
  - {when: buy, if: not told(knife), say: inform(knife)}
  - {when: buy, say: sell}
  - {when: haggle, if: manners == 0, say: bristle}
  - {when: haggle, say: keep_to_price}
  - {when: haggle, if: offered > 10, say: too_dear}
  - {when: haggle, say: accept_bid}
  - {when: haggle, if: offered * 3 < price, say: scoff}
  - {when: haggle, say: meet_halfway}
  - {when: haggle, if: offered == 0 and price - 3 >= lowest, say: concede}
  - {when: haggle, say: cut_to_lowest}
  - {when: haggle, if: price == 6, say: rock_bottom}
  - {when: haggle, say: hold_firm}
  - {after: [meet_halfway, cut_to_lowest], say: quote}
  - {after: [accept_bid, keep_to_price], if: not told(knife), say: inform(knife)}
  - {after: [accept_bid, keep_to_price, inform(knife)], say: sell}
  - {after: sell, say: give_change}
topics:
  stock:
    title: what I sell
    examples: [what else do you sell, whats on the shelves, anything else for sale, got any other watches,
      whats the weirdest thing in here, can i buy something else]
    replies: [{text: "Eleven teapots, a trombone, some tin watches and a set of teeth. Your expenses are for evidence, so leave them be.", tags: [joke]}]
  mat:
    title: the mat
    names: [mat]
    examples: [whose mat is it, why do i have to wipe my feet, did someone pawn a doormat,
      whats special about the mat, can i have the mat]
    replies: [{text: "The vicar's, until he pays me ninepence. Wipe gently, and leave it where it is.", tags: [joke]}]
  badges:
    title: the badges in my drawer
    examples: [why do you have police badges, whose badges are in the drawer, did a policeman pawn his badge,
      can i see the three badges, what else is in the drawer]
    replies: [{text: "Three constables, each the night before pay day. The drawer stays shut, for the honour of the force.", tags: [joke]}]
  warrant:
    title: a warrant
    names: [warrant]
    examples: [how do i get a warrant, do i need a warrant, what if i came back with a warrant,
      who signs warrants, where can i get one of those papers]
    replies: [{text: "A magistrate's paper that lets you take things. Ours is fishing all week, so I'd try the purse.", tags: [joke]}]
  credit:
    title: credit
    examples: [can i pay later, can i borrow the knife, can you lend me money, can i pawn my helmet,
      can i swap something for it, do you take card]
    replies: ["Coin on the counter, and nothing else. No loans to the police, no swaps, and nothing goes out on trust."]
  why_dear:
    title: why the knife costs so much
    examples: [why is it so expensive, why twelve shillings, why does a broken knife cost that much,
      how did you decide the price, is it really worth that]
    replies: [{text: "Because it's silver, and because you want it. The second's the dearer part.", tags: [joke]}]
  knife_metal:
    title: what the knife is made of
    examples: [is it real silver, what is the knife made of, how old is the knife, who made the knife,
      is it an antique]
    replies: ["Solid silver, factory made, and five years old. Pretty, and soft as cheese."]
  knife_size:
    title: the size of the knife
    examples: [how big is the knife, how long is the blade, how heavy is it, is it sharp, would it fit in a lock]
    replies: ["Eight inches, light as a spoon, and too blunt to hurt butter. It's thin and flat, and would slide into all sorts of places."]
  knife_use:
    title: what a paper knife is for
    examples: [what is a paper knife for, is it made of paper, is it a weapon, what do people use it for,
      why oysters]
    replies: [{text: "It's for opening letters. With the tip gone it's fit for oysters, and that's a comedown.", tags: [joke]}]
  varnish:
    title: the varnish on the blade
    names: [varnish]
    examples: [is there blood on it, whats that stain on the blade, why is there walnut on it,
      did you clean the knife, was it used on the cabinet]
    replies: ["The only mark on it is walnut varnish, and I've left it there. I know of one walnut cabinet that's had a bad night."]
  knife_hold:
    title: handling the knife
    examples: [can i hold it, can i touch the knife, can i pick it up, can i try it out,
      can i keep it afterwards, can i inspect it first, let me have a closer look]
    replies:
      - {if: has_knife, text: "It's yours. Wave it about as you please, outside."}
      - "You may hold it when it's yours. Looking's free, for now."
  knife_paid:
    title: what I paid for the knife
    examples: [how much did you pay for it, what did you give the seller, what did it cost you, did she haggle,
      why only three shillings]
    replies:
      - {if: knows_seller, text: "Three shillings, and she'd have taken two. The difference is my experience."}
      - Less than I'm asking. That's what makes it a shop.
  seller_mood:
    title: how the seller seemed
    hidden: yes
    examples: [did the seller seem nervous, why were her eyes red, was she crying, why was she frightened,
      what did she say when she sold it, why was there ink on her cuff, what did she tell you,
      did she give a reason]
    replies:
      - {if: knows_seller, text: "She'd been crying and she'd not slept, and all she said was \"Take it\". The ink's only her trade."}
      - "How my customers look is for my customers to ask. Buy something, and then ask who it was."
  medals:
    title: the medals
    hidden: yes
    names: [medals, Easter]
    examples: [why did he pawn his medals, how much did he owe you, what did he pay for the medals,
      can i see the medals, how long did you have the medals]
    replies:
      - {if: knows_debts, text: "He pawned them in the spring, at Easter, after the races. Four pounds he owed, and today he took them away without counting his change."}
      - "What's left with me is private, except among friends."
  banknotes:
    title: the banknotes
    hidden: yes
    names: [banknotes]
    examples: [where did he get the money, can i see the banknotes, how much cash did he have,
      can the notes be traced, how did he get rich so fast]
    replies:
      - {if: knows_debts, text: "A roll of new fivers as fat as a sausage, with a band from the bank in the next town. He didn't say how he came by it."}
      - My till's my own affair. I might talk money with a friend.
  horses:
    title: the horses
    hidden: yes
    examples: [does he gamble, what horses, did he win it at the races, who does he bet with,
      how much has he lost betting]
    replies:
      - {if: knows_debts, text: "He's lost on every horse since Easter, and there's been no racing this week. So it wasn't that."}
      - There's some in this town that bet. I only name them to friends.
  trains_asked:
    title: who asked about trains
    hidden: yes
    examples: [why did he ask about trains, which train did he want, is he running away, is anyone leaving town,
      where is he going]
    replies:
      - {if: knows_debts, text: "He wanted to know if the six o'clock meets the boat. I said it does, and he hummed."}
      - "People's comings and goings are gossip, and gossip's for friends."
  tip:
    title: how the tip broke
    examples: [why is the end missing, what snapped it, was it already broken when it came in,
      where is the rest of the blade, how do you break a paper knife,
      so it was used to prise something open, what were they levering]
    replies: ["It came in like that. Silver doesn't snap on envelopes, so somebody's been levering with it."]
  teeth:
    title: the set of teeth
    examples: [who pawned their teeth, are those teeth real, why would you sell false teeth,
      the teeth are gross, who would buy used dentures]
    replies: [{text: "The harbour master's, and best porcelain. He has them out once a week, for the pie.", tags: [joke]}]
  trombone:
    title: the trombone
    examples: [can i play the trombone, whose trombone is that, do you play the trombone,
      does the trombone work, let me blow that trumpet thing]
    replies: [{text: "It works, and nobody's to prove it. The bandsman's neighbours pay me a penny a week to keep it here.", tags: [joke]}]
  teapots:
    title: the teapots
    examples: [why so many teapots, who pawns a teapot, can i see the teapots, nice teapots,
      how much is a teapot]
    replies: [{text: "A shilling each. The teapot's the first thing a family pawns and the last it comes back for.", tags: [joke]}]
  tin_watches:
    title: the tin watches
    examples: [is one of those watches the stolen one, can i check the tin watches,
      do the cheap watches work, whose are the tin watches, could the gold one be painted to look like tin]
    replies: [{text: "Look all you like. Tin right through, and no two agree on the time.", tags: [joke]}]
  refund:
    title: selling it back
    examples: [can i get a refund, can i sell it back to you, what if i change my mind after buying,
      do you do returns, i want my money back]
    replies: [{text: "No refunds. Whatever I sell I'll buy back, at a price that'll upset you.", tags: [joke]}]
  receipt:
    title: a receipt
    examples: [can i have a receipt, will you wrap it, can i get a bag, do i get a ticket for it,
      could you write down what i paid]
    replies: ["A ticket comes with every sale. Paper and string are a penny, so I'd use your pocket."]
  markup:
    title: my profit on the knife
    hidden: yes
    examples: [you sold it for more than you paid, you doubled the price, so you made a profit off me,
      you ripped me off, you paid her way less than that]
    replies: [{text: "I buy cheap and I sell dear, Constable. The other way round is called a charity.", tags: [joke]}]
  seller_watch:
    title: whether the seller had the watch
    hidden: yes
    examples: [did she have the watch with her, what do you mean no watch on her,
      how do you know she didnt have it, so what if she wasnt carrying a watch,
      could the watch have been in her bag]
    replies:
      - {if: knows_seller, text: "She turned out her whole bag to find the knife, and there was no watch in it. If she'd taken it, I'd expect it to be there."}
      - "What my customers carry is for my customers to ask. Buy something, and then ask who it was."
  take_note:
    title: taking a banknote
    hidden: yes
    examples: [can i take a fiver as evidence, could i keep one of the notes, hand over the money he paid,
      i need those banknotes for the case, lend me one of his notes]
    replies: ["Nothing leaves my till, not even for the law. Write it in your notebook."]
  cheapest:
    title: my cheapest things
    examples: [whats your cheapest item, anything for a penny, what can i get for a shilling,
      got any bargains, what costs the least in here]
    replies: ["A collar stud, at a halfpenny. It won't solve your case, so keep your money for what will."]
  other_goods:
    title: shopping for yourself
    examples: [do you sell umbrellas, can i get a coat with my change, have you got any sweets for sale,
      can i spend the rest on something for me, i want to buy a present, could i buy a hat as well]
    replies: ["Not on the county's money. Come back on pay day with your own, and I'll find you one of anything."]
  smell:
    title: the smell of the shop
    examples: [why does it smell funny, it stinks in here, whats that pong, this place is so dusty,
      do you ever clean the shop, is that the fish i can smell]
    replies: [{text: "Mothballs, brass polish and wet policeman. Two of those were here before you came.", tags: [joke]}]
  dripping:
    title: your dripping
    examples: [sorry for dripping everywhere, im soaked, just getting out of the rain,
      can i dry off in here, have you got a towel, im only dripping]
    replies: [{text: "Then drip on the mat, and not on the stock. Shelter's free for the first five minutes.", tags: [joke]}]
  browsing:
    title: making up your mind
    examples: [give me a moment to decide, im just looking, let me have a think, not sure if i want it,
      can i browse for a bit, hold on a sec]
    replies: ["Take your time. I've till closing, and you've till six."]
  buyers:
    title: other buyers
    examples: [has anyone else asked for the knife, will you save it for me, what if someone else buys it,
      can you put it aside, who else would want it]
    replies: ["I put nothing by. You're the first to ask, but the oyster man passes at four."]
