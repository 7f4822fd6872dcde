name: Inspector Quill
role: Your examiner
colour: "#8fd3c7"
hair: "_===_"
replies:
  greet:
    - Ten to six, Wren. Three questions, three marks. Sit.
    - Come in, Wren. Three questions. The train is on time, and so am I.
  greet_again: [Yes. Hello. No marks for that.]
  ask_task: [Ready?]
  offer_nothing: [Anything to add?]
  help_stuck: [Answer the question. It is a well-tried method.]
  help_done: [You have done. Go home.]
  ack: [Hm.]
  ack_thanks: [Don't thank me. I haven't marked it yet.]
  ack_no: [Hm.]
  other_done: [That is not on the paper., "Fascinating, and worth no marks."]
  other_joke: [I shall note that you have a sense of humour. Under defects.]
  other_compliment: [No marks for that either.]
  other_insult: [I have been called worse by better.]
  other_sorry: [Noted.]
  unknown: ["I don't know. I do know about {topics}."]
  unknown_nothing: [I don't know. Finding out is what constables are for.]
  elsewhere: ["You should have asked {name} about {topic}."]
  reminder: ["Consult your notebook. {name} said this. {line}"]
  elaborate_nothing: [That is all you get.]
  clarify: ["You mean {topic}?"]
  clarify_between: ["Be exact: {topics}?"]
  clarify_leaving: [Are you walking out of your examination?]
  clarify_nothing: [Again. In words that I can mark.]
  repeat: ["Listen, this time. {line}"]
  quit: [Dismissed.]
  quit_early: [Then I must mark it blank. Dismissed.]
