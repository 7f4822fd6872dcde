name: Mrs Pargeter
role: Pawnbroker
colour: "#e8b86d"
hair: "@@@@@"
replies:
  greet:
    - Wipe your feet, Constable. That mat's somebody's.
    - A policeman. Buying, selling, or just dripping?
  greet_again: [Good day again. It costs nothing., Still good day.]
  ask_task: ["What are you after?", "Something catch your eye?"]
  offer: ["I could tell you about {topics}. Shall I?"]
  offer_nothing: [Anything else? I've a stuffed pike.]
  help:
    - "Since you ask. {hint}"
    - {text: "Some detective. {hint}", tags: [joke]}
  help_leaving:
    - {text: "Going without it? {hint}", if: not told(knife)}
    - Going without the knife? It'll be sold by teatime. Nobody pays my first price, you know.
  help_stuck: ["You want that knife, and I want a fair price. Haggle, then buy. Manners are free."]
  help_done: ["You have your knife. If you're civil, I may remember a thing or two about the hotel's people."]
  ack: [Hm., So you say.]
  ack_thanks: [Manners. How novel., "You're welcome, I'm sure."]
  ack_no: [Please yourself., It's all one to me.]
  other: ["Very nice, I'm sure. Ask me about {topic}.", "This is a shop, Constable. Try {topic}."]
  other_done: [I don't deal in that., This is a shop and not a tea room.]
  other_joke: ["I'll give you a halfpenny for that one, and I'm robbing myself."]
  other_compliment: [Go on with you.]
  other_insult: [Well!]
  other_sorry: [So you should be.]
  unknown: ["I couldn't tell you. I know about {topics}, if that's any good."]
  unknown_nothing: [I couldn't tell you. Nobody's pawned that yet., That I don't know.]
  elsewhere: ["Ask {name} about {topic}. I only hear things."]
  reminder: ["{name} told you that already. {line}"]
  elaborate_nothing: [That's the lot. Any more would be invention.]
  clarify: ["Is it {topic} you mean?"]
  clarify_between: ["Which is it, {topics}?"]
  clarify_leaving: [Are you going?]
  clarify_nothing: [Speak up. Say it another way.]
  repeat: ["Once more, no charge. {line}"]
  quit: [Mind the pike on your way out., Come again. Bring money.]
  quit_early: [Please yourself. It'll open somebody's oysters.]
