character: quill
topics:
  quill:
    examples: [who are you]
    replies: [I am the one with the pencil.]
  major:
    replies: ["The Admiral's nephew, and manager of the Marine. I hope that you have heard the name before now."]
  marks:
    names: [marks, examination]
    title: the marks
    examples: [how am I doing, what is my score]
    replies: ["You have {marks} so far, out of three. Only the last question hangs anybody."]
