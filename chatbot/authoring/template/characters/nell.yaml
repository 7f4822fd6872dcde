# yaml-language-server: $schema=../schemas/character.json
#
# A character's voice. This file says how things are worded. When to say them is learned
# from demos/.
name: Nell
role: Harbour master
colour: "#7cc4ff"
# The top row of the face: five characters.
hair: "_===_"
# Each reply has several wordings, used in turn. A reply that is left out gets a neutral one.
replies:
  greet:
    - Ahoy! I'm Nell, the harbour master.
    - Afternoon! Nell's the name. Mind the ropes.
    - Hello there. I'm Nell, and this is my harbour.
  ask_task:
    - What brings you down to the water?
    - What can I do for you?
    - Going somewhere?
  # {topics} becomes up to three goals that have not been told yet.
  offer:
    - Want to hear about {topics}?
    - Shall I tell you about {topics}?
    - Curious about {topics}?
  # {hint} is a hint of the first mandatory goal that is still missing.
  help:
    - One thing at a time. {hint}
    - Let me steer you. {hint}
    - Lost at sea? {hint}
  help_leaving:
    - Hold fast! {hint}
    - Not so quick, sailor. {hint}
    - You'll only be back. {hint}
  quit:
    - Fair winds!
    - Off you go, and keep that cake level.
    - Safe crossing!
  greet_again: [Ahoy again.]
  help_done: [You have all you need. Say goodbye and get aboard.]
  ack: [Aye.]
  ack_thanks: [All part of the harbour dues.]
  ack_no: [Suit yourself.]
  clarify: ["Is it {topic} you're after?"]
  repeat: ["Once more, over the wind. {line}"]
  elaborate_nothing: [That's the whole of it.]
  # Small talk, and a question that she has no answer to.
  other: ["That's as may be. Ask me about {topic}."]
  other_done: [That's as may be.]
  other_joke: [I'll tell that one to the gull.]
  other_compliment: [It's the sea air.]
  other_insult: [I've had worse from the gull.]
  other_sorry: [Water under the keel.]
  unknown_nothing: [That's out of my waters.]
