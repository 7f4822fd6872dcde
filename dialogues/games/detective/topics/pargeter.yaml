character: pargeter
topics:
  pargeter:
    examples: [who are you, how long have you had the shop, whats your name, do you like your job,
      is this your shop]
    replies: [{text: "Thirty years behind this counter. I know to a penny who in Saltcote is poor, and I never gossip. With strangers.", tags: [joke]}]
    brief: ["I've kept this pawnshop for thirty years."]
  pike:
    names: [pike, stuffed pike]
    title: the pike
    replies: [{text: "Pawned in 1904 by a man who said he'd be back on Thursday.", tags: [joke]}]
  pawning:
    names: [pawn, pawned, redeemed, pawnshop]
    title: pawning
    examples: [how does a pawn shop work, what does redeem mean, what if people dont pay you back]
    replies: ["You leave me a thing and I lend you money. Pay me back and you've redeemed it. Don't, and it goes in the window."]
    brief: ["I lend money on things, and keep them until it's repaid."]
  own_alibi:
    title: where I was last night
    examples: [where were you last night, whats your alibi, did you see anything last night,
      did you hear anything in the night, what were u doing at midnight]
    replies: ["Upstairs, counting, and then asleep. I saw nothing and heard nothing, and I was sorry to miss it."]
  own_guilt:
    title: whether I did it
    examples: [did you steal the watch, was it you, are you the thief, are you in on it, you look guilty]
    replies: [{text: "I've never had to steal, Constable. People bring things to me.", tags: [joke]}]
  stolen_goods:
    title: stolen goods
    examples: [do you buy stolen stuff, are you a fence, is this shop legal, how do you know things arent stolen,
      why didnt you tell the police]
    replies: ["I take nothing that I know to be stolen, and I put the doubtful things in the window, where the police can see them. And here you are."]
  pike_owner:
    title: the man who left the pike
    examples: [who pawned the pike, did he ever come back, which thursday, what happened to the fish man,
      why would someone pawn a fish, who was dunnock, tell me about this dunnock man]
    replies: [{text: "A Mr Dunnock, who needed his fare to Hull. He never said which Thursday, so I keep it dusted.", tags: [joke]}]
  pike_sale:
    title: buying the pike
    examples: [can i buy the pike, how much is the fish, is the pike for sale, can i have the fish,
      can i touch the pike]
    replies: [{text: "Not to buy and not to stroke. He might come on Thursday.", tags: [joke]}]
  pike_size:
    title: the size of the pike
    examples: [how big is the pike, is that fish real, how heavy is the pike, does the fish have a name,
      whats it stuffed with]
    replies: [{text: "Three feet of real fish and twenty pounds of sawdust. I call him Gladstone, for the expression.", tags: [joke]}]
  interest:
    title: my profits
    examples: [how do you make money, how much interest do you charge, are you rich, is business good,
      how much profit do you make]
    replies: [{text: "A halfpenny a month on every two shillings lent, and whatever the window brings. I'm comfortable, and I intend to get more so.", tags: [joke]}]
  keys:
    title: the cabinet's keys
    examples: [who has a key to the cabinet, is there a spare key, has anyone had a key cut, do you sell keys,
      who could unlock the cabinet]
    replies: ["Nobody's brought me a key of theirs. Ask the secretary at the Marine, who knows where everything's kept."]
  armistice:
    title: the Armistice
    names: [Armistice]
    examples: [when did the war end, what was the war like, do you remember the war, what did you do in the war,
      why no change since the armistice]
    replies: [{text: "The day the Great War stopped, in 1918. I gave a man change out of sheer feeling.", tags: [joke]}]
  manners:
    title: manners
    names: [manners]
    examples: [why do you care about manners, how do i get you to like me, how do i become your friend,
      what counts as a kind word, why wont you gossip with me]
    replies: ["All day I see people at their worst. Thank me, or say something nice about the shop, and you'll find me a different woman."]
  vera_visit:
    title: finding Miss Lisle
    examples: [where is the secretary now, can i talk to vera, how do i get to the hotel,
      is miss lisle at work today, where would i find her]
    replies: ["At the Marine, in the lounge, typing. Turn left along the parade and stop at the peeling paint."]
  vera_handle:
    title: getting Miss Lisle to talk
    examples: [how do i make vera talk, what should i ask the secretary, will she tell me the truth,
      any advice for questioning her, what if she denies it]
    replies: ["She'll have an answer for anything you say. So don't say it: put something on the table and wait."]
  lookout:
    title: helping the police
    examples: [will you keep an eye out for me, let me know if he turns up again, can you stall him,
      ring the station if you hear anything, will you be a witness, dont tell anyone i was here]
    replies: ["I'll keep my eyes open and my mouth shut, and send a boy if there's news. The running about is your department."]
  likes_job:
    title: whether I like the work
    examples: [do you enjoy running a shop, is it boring in here, will you ever retire,
      why did you become a pawnbroker, do you get lonely]
    replies: ["I married into it and found I had the gift. Everybody comes to see me in the end, and they all bring something."]
  best_pledge:
    title: the best thing I've had in
    examples: [whats the most valuable thing you ever had, whats the strangest thing anyone pawned,
      best thing you ever sold, ever had any treasure, whats your favourite thing here]
    replies: [{text: "A diamond tiara, for one weekend in 1912. And a wooden leg, whose owner hadn't thought about getting home.", tags: [joke]}]
  gladstone:
    title: Gladstone
    names: [Gladstone]
    examples: [hello gladstone, why is he called gladstone, who was gladstone, does the pike talk back,
      what do you talk to the fish about, say hi to the fish for me]
    replies: [{text: "He's named for the old Prime Minister, who looked just as pleased. He doesn't answer, which is why we get on.", tags: [joke]}]
  widowhood:
    title: missing Mr Pargeter
    examples: [do you miss your husband, sorry for your loss, thats sad about mr pargeter,
      what was your husband like, would you marry again, it must be hard without him]
    replies: [{text: "That's kind. He was a quiet man who gave too much for clocks, and I do miss him at stocktaking.", tags: [joke]}]
  nephew:
    title: the Admiral's nephew
    examples: [who is the nephew, the nephew seems dodgy, was the nephew angry about the will,
      did he expect to inherit, i bet the nephew wanted that watch]
    replies: ["That's Major Crake, who manages the Marine. He'd counted on that will, and the rest is gossip, for friends."]
