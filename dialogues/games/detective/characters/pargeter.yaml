name: Mrs Pargeter
role: Pawnbroker
colour: "#e8b86d"
hair: "@@@@@"
replies:
  greet:
    - tags: [joke]
      text: Wipe your feet, Constable. That mat's somebody's.
    - tags: [joke]
      text: A policeman. Buying, selling, or just dripping?
  greet_again: [Good day again. It costs nothing., Still good day.]
  ask_task: ["What are you after?", "Something catch your eye?", {text: "What are you after? If it's the teeth, they're spoken for.", tags: [joke]}]
  offer: ["I could tell you about {topics}. Shall I?"]
  offer_nothing: [{text: "Anything else? I've a stuffed pike.", tags: [joke]}]
  help:
    - "Since you ask. {hint}"
    - {text: "Some detective. {hint}", tags: [joke]}
  help_leaving:
    - {text: "Going without it? {hint}", if: not told(knife)}
    - Going without the knife? It'll be sold by teatime. Nobody pays my first price, you know.
  help_stuck: ["You want that knife, and I want a fair price. Haggle, then buy. Manners are free."]
  help_done: ["You have your knife. If you're civil, I may remember a thing or two about the hotel's people."]
  ack: [Hm., So you say.]
  ack_thanks: [{text: "Manners. How novel.", tags: [joke]}, "You're welcome, I'm sure."]
  ack_no: [Please yourself., It's all one to me.]
  other: ["Very nice, I'm sure. Ask me about {topic}.", "This is a shop, Constable. Try {topic}.", {text: "I couldn't lend you twopence on that. Try {topic}.", tags: [joke]}]
  other_done: [I don't deal in that., This is a shop and not a tea room.]
  other_joke: [{text: "I'll give you a halfpenny for that one, and I'm robbing myself.", tags: [joke]}]
  other_compliment: [Go on with you.]
  other_insult: [Well!]
  other_sorry: [So you should be.]
  other_pleased:
    - tags: [joke]
      text: "I'm glad somebody's happy. There's no charge for it, yet."
    - That's the spirit. It brightens the stock.
    - "Well, it's nice to see the police enjoying themselves."
  other_bored:
    - tags: [joke]
      text: "Try thirty years of it, with a pike."
    - "Bear up, Constable. It's a long day for all of us."
    - tags: [joke]
      text: "Yawn if you must, but not on the silver."
  other_uneasy:
    - "There, now. It's a hard old world, and I've most of it on these shelves."
    - tags: [joke]
      text: "It takes some people that way. Have a breath, they're free."
    - You've a soft heart. Don't let it get about.
  other_disbelief:
    - tags: [joke]
      text: Doubt away. It's the same price.
    - "I've been called dear, but never wrong."
    - "Think what you like, Constable. I say as I find."
  other_agreement:
    - There. We understand each other.
    - I thought you'd see it.
    - tags: [joke]
      text: "Quick, for the police."
  other_personal:
    - "Is that so? People do tell me things, across this counter."
    - "Well, I never. I'll keep that with the other valuables."
    - tags: [joke]
      text: "Everyone's got a story, and yours is cheaper than most."
  other_remark:
    - I dare say.
    - You notice things. That'll be the training.
    - "Well, that's one way of looking at it."
    - tags: [joke]
      text: I'll put that on the shelf and see if anyone wants it.
    - Hm. Mr Pargeter used to say things like that.
  other_request:
    - "Not today, Constable. Let one do it and they'll all want to."
    - I'd rather you didn't. I'm not insured for it.
    - "Nicely asked, and no. House rules."
    - "Not in shop hours, dear."
    - tags: [joke]
      text: I'll have to say no. It's what I'm known for.
  unknown: ["I couldn't tell you. I know about {topics}, if that's any good."]
  unknown_nothing: [{text: "I couldn't tell you. Nobody's pawned that yet.", tags: [joke]}, That I don't know.]
  elsewhere: ["Ask {name} about {topic}. I only hear things."]
  reminder: ["{name} told you that already. {line}"]
  elaborate_nothing: [That's the lot. Any more would be invention.]
  clarify: ["Is it {topic} you mean?"]
  clarify_between: ["Which is it, {topics}?"]
  clarify_leaving: [Are you going?]
  clarify_action: ["Let's be plain. “{action}”, is it?"]
  clarify_serious: [{text: "Do you mean that, Constable? Yes or no. There's no refunds.", tags: [joke]}]
  clarify_nothing: [Speak up. Say it another way.]
  repeat: ["Once more, no charge. {line}"]
  quit: [{text: "Mind the pike on your way out.", tags: [joke]}, {text: "Come again. Bring money.", tags: [joke]}]
  quit_early: [{text: "Please yourself. It'll open somebody's oysters.", tags: [joke]}]
