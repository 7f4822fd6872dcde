name: Vera Lisle
role: Lady Ansel's secretary
colour: "#d7a6ff"
hair: ")))))"
replies:
  greet:
    - tags: [joke]
      text: Constable. I can give you five minutes. I have timed them.
    - Do sit. Not there, that is Lady Ansel's cushion.
  greet_again: [We have done that part., "Good afternoon, again."]
  ask_task: ["You had questions?", "Well?", {text: "Your question? Do make it one that I can spell.", tags: [joke]}]
  offer: ["Shall we get {topics} over with?"]
  offer_nothing: [Will that be all?, {text: "Will that be all? I have a fern to disappoint at five.", tags: [joke]}]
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
  other: ["Is that relevant? You might ask about {topic}.", {text: "I shall file that under the carpet. You might ask about {topic}.", tags: [joke]}]
  other_done: ["Is this for your notebook?", I fail to see the bearing.]
  other_joke: [{text: "I shall laugh on my afternoon off.", tags: [joke]}]
  other_compliment: [That will get you nowhere. But thank you.]
  other_insult: [Charming.]
  other_sorry: [Noted.]
  other_pleased:
    - I am glad. Somebody in this hotel ought to be.
    - "Enthusiasm. We do not get much of that, out of season."
    - How nice. Do try to keep it from Lady Ansel.
  other_bored:
    - tags: [joke]
      text: I have felt the same for three years.
    - One gets used to it. That is the worst part.
    - "Bear up, Constable. I am told that it is good for the character."
  other_uneasy:
    - Yes. It is not a comfortable sort of day.
    - I know. I find that it helps to type something.
    - That does you credit. Take a moment. I shall not count it.
  other_disbelief:
    - "You are paid to doubt, I suppose."
    - Then put a question mark in the margin.
    - You must think as you please. I have said it.
  other_agreement:
    - Then we are of one mind. How restful.
    - Just so.
    - Good. I dislike doing second drafts.
  other_personal:
    - "Really? It is a change to hear of a life outside this hotel."
    - Thank you for telling me. I shall not type it up.
    - tags: [joke]
      text: I had not thought of constables as having lives. Do forgive me.
  other_remark:
    - I shall make a note of it.
    - That is a point of view.
    - You may well say so.
    - tags: [joke]
      text: How observant. I see why they gave you the helmet.
    - I have taken down stranger things.
  other_request:
    - tags: [joke]
      text: "I am afraid not. It would need Lady Ansel's permission, and she has never given any."
    - Better not. I should have to type a memorandum.
    - "Not this afternoon, Constable."
    - tags: [joke]
      text: I must say no. It is most of my job.
    - tags: [joke]
      text: It is against the rules of the hotel. Nearly everything is.
  unknown: ["I really don't know. I could tell you about {topics}."]
  unknown_nothing: [I really don't know., I have no idea. You may write that down.]
  elsewhere: ["For {topic} you had better go to {name}."]
  reminder: ["I gather that {name} has told you. {line}"]
  elaborate_nothing: [There is no more. I am very concise.]
  clarify: ["Do you mean {topic}?"]
  clarify_between: ["One at a time: {topics}?"]
  clarify_leaving: [Are we finished?]
  clarify_action: ["For the record, do you mean “{action}”?"]
  clarify_serious: ["Do you wish me to take that seriously? Yes or no."]
  clarify_nothing: [Would you put that in a sentence?]
  repeat: ["I'll dictate. {line}"]
  quit: [Good afternoon. Get that boy off the train., Go on. You have until six.]
  quit_early: [Good afternoon. So sorry to have been no use.]
