# What things cost, in round figures.
topics:
  cost_joystick:
    title: what a joystick costs
    examples: [how much does a joystick cost to make, how much would it sell for, is the joystick expensive, how much is it worth, why are controllers so expensive]
    replies: ["Made by the thousand, about five euros each, and only twenty cents of that is plastic. A shop would ask twenty-five."]
    brief: ["About five euros each, made by the thousand."]
    more: ["The rest pays for the mould, design, transport, the shop and tax."]
  cost_mould:
    title: what a mould costs
    examples: [how much does a mould cost, why are moulds so expensive, more than a car really, what's the price of the mold, is the mould expensive]
    replies: [{text: "From a few thousand euros to several hundred thousand. One for a joystick is about 30,000: a car, without the wheels.", tags: [joke]}]
    more: ["It is weeks of skilled work. Shared among a million parts, though, it comes to three cents each.", {text: "That is why nobody moulds just one of anything, uncles excepted.", tags: [joke]}]
  cost_press:
    title: what a press costs
    examples: [how much does a machine cost, how much is a press, are the machines expensive, can i buy one of these machines]
    replies: [{text: "A small press costs about 60,000 euros, and a giant can pass half a million. Hats are extra.", tags: [joke]}]
    more: ["They last twenty years or more, and run day and night to pay for themselves."]
  cost_plastic:
    title: what plastic costs
    examples: [how much does plastic cost, how much is a bag of pellets, why is plastic so cheap, is abs expensive]
    replies: ["Everyday plastics cost one to three euros a kilo, about as much as apples. A sack holds 25 kilos."]
    more: [The price follows oil. Being so cheap is why it gets thrown away so easily.]
  our_bill:
    title: who pays
    examples: [do we have to pay, is it free, who's paying for this, we don't have any money, how much do we owe you]
    replies: [{text: "Nothing to pay today. It all goes on Theo's account, which has its own shelf.", tags: [joke]}]
    more: [{text: "He is easier to collect from at full size, so the rescue counts as good business.", tags: [joke]}]
  profit:
    title: how the factory earns money
    names: [profit, turnover]
    examples: [how much money does the factory make, is the company rich, how do you make money on a bottle cap]
    replies: ["Polyforme sells about fifteen million euros of parts a year. After plastic, wages and power, a few cents per euro remain."]
    more: ["That remainder is profit, and much of it buys the next press."]
  mass_production:
    title: mass production
    names: [mass production]
    examples: [why make so many, why is it cheaper to make lots, isn't it silly to make just one]
    replies: ["The first part costs a whole mould, and the second costs a few cents. So the more, the cheaper."]
    more: ["That is called economy of scale. Theo ordered one joystick, which may be the dearest ever made."]
  made_abroad:
    title: making things abroad
    names: [China]
    examples: [isn't everything made in china, why not make it in china, do you have competitors]
    replies: ["Much is made in Asia, especially electronics. But shipping takes weeks, and a ship full of buckets is mostly air."]
    more: ["Nearby factories win on speed, on bulky parts, and on fixing problems the same day."]
  theo_bill:
    title: "Theo's bill"
    examples: [how much will theo have to pay, what will you charge our uncle, how big is his bill, can theo afford it, does theo owe money]
    replies: [{text: "A few hundred euros, mostly for stopping a press to change its mould. Theo always pays in the end, sometimes in toast.", tags: [joke]}]
