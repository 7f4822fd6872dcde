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
    text: You leave with the knife and one shilling. Through the window you see her write "12" on another ticket.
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
    brief: [Silver. Engraved V.L. Tip broken.]
    more: [There's walnut varnish on the blade. I've not cleaned it. Cleaning's extra.]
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
  seller:
    optional: yes
    title: Find out who sold it
    topic: who sold the knife
    sets: {knows_seller: yes}
    replies:
      - "Customers get told things. It was Miss Lisle, the secretary at the Marine. Red eyes, ink on her cuff, and no watch on her: I always look."
    brief: [Miss Lisle. She had no watch on her.]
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
  debts:
    hidden: yes
    optional: yes
    topic: Major Crake's debts
    sets: {knows_debts: yes}
    replies:
      - I never gossip. Major Crake has had his medals with me since Easter. At noon today he redeemed the lot, in new banknotes, and asked me about trains.
    brief: [Major Crake was penniless. At noon today he was rich.]
    more: [Horses. He backs them to win and they take it as a suggestion.]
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
hears:
  haggle:
    does: haggles
    label: Haggle
    examples: [That's too much, can you do it cheaper, lower the price, I'll give you eight, how about five shillings,
      I only have ten shillings, knock a bit off, too expensive, what's your best price, give me a discount, lower,
      it's broken so it's worth less, 7 shillings, I can't afford that, would you take six, come down a bit more]
  ask_price:
    does: asks the price
    examples: [How much is it?, what's the price, what does it cost, how much for the knife, what do you want for it, price]
  buy:
    does: offers to buy
    label: Buy the knife
    examples: [I'll take it, deal, sold, I'll buy it, here's the money, I want to buy the knife, wrap it up, done,
      ok I'll pay that, fine give it to me, it's a deal, buy the knife]
  badge:
    does: pulls rank
    label: Show your badge
    sets: {manners: -1}
    examples: [I am a police officer, hand it over in the name of the law, this is evidence, I'm confiscating it,
      I could arrest you, police business, give it to me or else, give it to me for free]
  compliment:
    does: pays a compliment
    sets: {manners: +1}
    examples: [What a lovely shop, you look well today, I like your hat, you have a fine eye, you are very kind,
      you drive a hard bargain madam, what a splendid pike, nice shop]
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
  hold_firm:
    does: hold her price
    replies:
      - It stays at {price}. I go lower for people I take to, and I haven't yet.
      - "{price}. A kind word might shift it. Nothing else will."
  rock_bottom:
    does: refuse to go lower
    replies: [Six is the floor. Below that is the cellar., Six. Any less and I'd be paying you.]
  too_dear:
    does: point out that the player cannot pay
    replies: ["With what? You've ten shillings, I can hear them. It's {price}. Most people argue."]
    brief: ["It's {price}, and you have ten. Haggle."]
  sell:
    does: sell the knife
    only_if: price <= 10 and not has_knife
    sets: {has_knife: yes}
    event: give_knife
    replies: ["{price} shillings, thank you. One knife. You're a customer now, so you may ask me things."]
    brief: [Sold. You're a customer now.]
  give_change:
    does: count out the change
    only_if: has_knife
    sets: {thrifty: yes}
    event: coins
  already_sold:
    does: say that it is sold
    replies: [You've bought it. I can sell it to you again if you like., No refunds.]
  customers_only:
    does: keep the name to herself
    replies: [I talk about my customers to my customers. Buy something.]
  friends_only:
    does: refuse to gossip
    replies: ["I might know something. I only gossip with friends, and friends say nice things."]
  preen:
    does: enjoy the compliment
    replies: [Well. Somebody's noticed., "Go on with you. No, do go on.", "You'll go far, Constable."]
  bristle:
    does: take offence
    replies: [I don't bargain with people who speak to me like that., Manners cost nothing. Being without them is dearer.]
  unimpressed:
    does: ignore the badge
    replies: [I've three of those badges in the drawer. Come back with a warrant or a purse.]
  relent:
    does: accept the apology
    replies: [Hm. We'll say no more., That's better.]
  throw_out:
    does: throw the player out
    ends: yes
    event: door_slam
    replies: [Out! And leave the mat.]
