name: Inspector Quill
role: Your examiner
colour: "#8fd3c7"
hair: "_===_"
replies:
  greet:
    - Ten to six, Wren. Three questions, three marks. Sit.
    - Come in, Wren. Three questions. The train is on time, and so am I.
  greet_again: [{text: "Yes. Hello. No marks for that.", tags: [joke]}]
  ask_task: [Ready?]
  offer_nothing: [Anything to add?, {text: "Anything to add? Subtracting is my department.", tags: [joke]}]
  help_stuck: [{text: "Answer the question. It is a well-tried method.", tags: [joke]}]
  help_done: [You have done. Go home.]
  ack: [Hm.]
  ack_thanks: [Don't thank me. I haven't marked it yet.]
  ack_no: [Hm.]
  other_done: [That is not on the paper., {text: "Fascinating, and worth no marks.", tags: [joke]}]
  other_joke: [{text: "I shall note that you have a sense of humour. Under defects.", tags: [joke]}]
  other_compliment: [{text: "No marks for that either.", tags: [joke]}]
  other_insult: [{text: "I have been called worse by better.", tags: [joke]}]
  other_sorry: [Noted.]
  other_pleased:
    - tags: [joke]
      text: "Enjoyment is not forbidden, Wren. It is merely unusual."
    - tags: [joke]
      text: Good. Contain it.
    - tags: [joke]
      text: I am glad. This is my glad face.
  other_bored:
    - tags: [joke]
      text: "Police work is mostly this, Wren, with rain."
    - Sit up. It will be over by six.
    - tags: [joke]
      text: Stamina is also being examined.
  other_uneasy:
    - "Steady, Wren. Breathe, and then think."
    - It should trouble you a little. That is how I know that you are awake.
    - "I have felt the same. It passes, with work."
  other_disbelief:
    - tags: [joke]
      text: Doubt is a sound habit. I had not meant you to practise on me.
    - "Your objection is noted, in pencil."
    - tags: [joke]
      text: You may appeal. Appeals are heard by me.
  other_agreement:
    - I am relieved that we agree.
    - Good. That saves a paragraph.
    - Quite so.
  other_personal:
    - tags: [joke]
      text: I shall add it to your file. It was a thin file.
    - tags: [joke]
      text: "Indeed. I had a private life myself, once."
    - "Thank you, Wren. It will go no further."
  other_remark:
    - An observation. Keep making them.
    - "Possibly, Wren."
    - I shall put that in the margin.
    - So noted.
    - I have heard worse from sergeants.
  other_request:
    - Not during an examination.
    - "Request heard, considered and declined."
    - tags: [joke]
      text: Regulations forbid it. I wrote them.
    - Ask me again when you are a detective.
    - "No, Wren. But it was properly asked."
  unknown: ["I don't know. I do know about {topics}."]
  unknown_nothing: [{text: "I don't know. Finding out is what constables are for.", tags: [joke]}]
  elsewhere: ["You should have asked {name} about {topic}."]
  reminder: ["Consult your notebook. {name} said this. {line}"]
  elaborate_nothing: [That is all you get.]
  clarify: ["You mean {topic}?"]
  clarify_between: ["Be exact: {topics}?"]
  clarify_leaving: [Are you walking out of your examination?]
  clarify_action: ["Am I to write down “{action}”?"]
  clarify_serious: ["Is that your considered word, Wren? Yes or no."]
  clarify_nothing: [Again. In words that I can mark.]
  repeat: ["Listen, this time. {line}"]
  quit: [Dismissed.]
  quit_early: [Then I must mark it blank. Dismissed.]
