name: Vera Lisle
role: Lady Ansel's secretary
colour: "#d7a6ff"
hair: ")))))"
replies:
  greet:
    - Constable. I can give you five minutes. I have timed them.
    - Do sit. Not there, that is Lady Ansel's cushion.
  greet_again: [We have done that part., "Good afternoon, again."]
  ask_task: ["You had questions?", "Well?"]
  offer: ["Shall we get {topics} over with?"]
  offer_nothing: [Will that be all?]
  help:
    - "Must I do your job as well? {hint}"
    - {text: "I believe the form is that you ask and I answer. {hint}", tags: [joke]}
  help_leaving: ["So soon? {hint}"]
  help_stuck:
    - {text: "You keep touching your pocket, Constable. If you have something, show me. Then ask what really happened.", if: has_knife}
    - You have nothing to show me, and I have nothing to add. Ask what you like about the hotel.
  help_done: [You have had everything out of me. Go and think.]
  ack: [Quite., I see.]
  ack_thanks: [Not at all., How polite.]
  ack_no: [As you wish.]
  other: ["Is that relevant? You might ask about {topic}."]
  other_done: ["Is this for your notebook?", I fail to see the bearing.]
  other_joke: [I shall laugh on my afternoon off.]
  other_compliment: [That will get you nowhere. But thank you.]
  other_insult: [Charming.]
  other_sorry: [Noted.]
  unknown: ["I really don't know. I could tell you about {topics}."]
  unknown_nothing: [I really don't know., I have no idea. You may write that down.]
  elsewhere: ["For {topic} you had better go to {name}."]
  reminder: ["I gather that {name} has told you. {line}"]
  elaborate_nothing: [There is no more. I am very concise.]
  clarify: ["Do you mean {topic}?"]
  clarify_between: ["One at a time: {topics}?"]
  clarify_leaving: [Are we finished?]
  clarify_nothing: [Would you put that in a sentence?]
  repeat: ["I'll dictate. {line}"]
  quit: [Good afternoon. Get that boy off the train., Go on. You have until six.]
  quit_early: [Good afternoon. So sorry to have been no use.]
