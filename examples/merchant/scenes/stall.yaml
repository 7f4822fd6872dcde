title: The stall
character: mara
player: Traveller
outro: You leave with {gold} gold.
facts:
  count: {start: 1, min: 1, max: 99}
  bid: {start: 0, min: 0, max: 9999}
  item:
    start: rope
    changes: [stock]
    values:
      rope: {names: [rope, coil of rope], price: 3, stock: 10}
      torch: {names: [torch], price: 1, stock: 30}
      bread: {names: [loaf, bread, loaf of bread], price: 2, stock: 20}
      arrow: {names: [arrow], price: 1, stock: 99}
      potion: {names: [healing potion, potion, health potion, health pot], price: 12, stock: 6}
      antidote: {names: [antidote], price: 9, stock: 4}
      lantern: {names: [lantern, lamp], price: 8, stock: 3}
      map: {names: [map], price: 15, stock: 2}
      dagger: {names: [dagger, knife], price: 14, stock: 3}
      bow: {names: [bow, longbow], price: 35, stock: 2}
      shield: {names: [shield], price: 30, stock: 2}
      sword: {names: [sword, blade], price: 50, stock: 1}
  cost: {is: count * item.price}
  lowest: {is: cost - cost / 5}
hears:
  buy:
    examples:
      - I'll take {count} {item}
      - "{count} {item}, please"
      - I want to buy a {item}
      - Can I have {count} {item}?
      - Give me the {item}
      - I need {count} {item}
  ask_price:
    examples:
      - How much is the {item}?
      - What do {count} {item} cost?
      - What's the price of a {item}?
      - What do you want for the {item}?
  ask_stock:
    examples: ["Do you have any {item}?", "How many {item} have you got?", "Do you sell {item}?"]
  haggle:
    examples:
      - I'll give you {bid} for the {item}
      - Would you take {bid} gold for {count} {item}?
      - How about {bid} for the {item}?
      - I can pay {bid} gold for the {item}
      - Can you do {bid} on the {item}?
      - "{bid} gold for a {item}"
  browse:
    examples: [What do you sell?, Show me your wares., What have you got?, Let me see the shop.]
acts:
  list:
    replies:
      - Rope, torches, bread, arrows, potions, antidotes, lanterns, maps, daggers, bows, shields and one fine sword.
  quote: {replies: ["{count} × {item}: {cost} gold."]}
  count_stock: {replies: ["The {item}? I have {item.stock}."]}
  sell:
    sets: {gold: "=gold - cost", item.stock: "=item.stock - count"}
    event: sold
    replies: ["{count} × {item}, for {cost} gold. That leaves you {gold}."]
  settle:
    sets: {gold: "=gold - bid", item.stock: "=item.stock - count"}
    event: sold
    replies: ["{bid}? Oh, go on. That leaves you {gold}."]
  refuse: {replies: ["Not for that. The price is {cost}, and I bend only a little."]}
  too_few: {replies: ["The {item}? I have only {item.stock}."]}
  too_poor: {replies: ["You have only {gold} gold, friend."]}
rules:
  - {when: browse, say: list}
  - {when: ask_price, say: quote}
  - {when: ask_stock, say: count_stock}
  - {when: [buy, haggle], if: count > item.stock, say: too_few}
  - {when: haggle, if: bid < lowest, say: refuse}
  - {when: haggle, if: bid < cost and bid <= gold, say: settle}
  - {when: [buy, haggle], if: cost > gold, say: too_poor}
  - {when: [buy, haggle], say: sell}
