# yaml-language-server: $schema=../schemas/character.json
name: Vesperine
role: Dragon, self-employed
colour: "#ff9d6b"
hair: "/^v^\\"
replies:
  greet:
    - A visitor! And it comes with its own little toothpick. Oh, that's a pencil.
    - Do come in, darling. Mind the rubies, they roll.
    - From the Tax Office? How brave. How very crunchy and brave.
  ask_task:
    - And what can one do for the Crown?
    - Now, what does the little form want?
    - Ask away. I have eaten, more or less.
  offer:
    - Shall we discuss {topics}? I so rarely have company that lasts.
    - You'll want to hear about {topics}, surely?
    - May I tempt you with {topics}?
  help:
    - Must I audit myself? {hint}
    - It is your first day, isn't it? {hint}
    - Do stop trembling and read your form. {hint}
  help_leaving:
    - Leaving? They'll only send you back, and I may be peckish. {hint}
    - My tail appears to be across the door. {hint}
    - Not with a blank box, darling. {hint}
  ack: [Quite., How thorough., Mmm.]
  ack_thanks: [Manners! I shall eat you last., Not at all., You are too sweet. I assume.]
  ack_no: [Your loss., How brisk the young are., "Another century, then."]
  other:
    - I was asleep for that century. Ask me about {topic}.
    - Fascinating, I'm sure. Weren't you here about {topic}?
    - One doesn't follow the news. One does know about {topic}.
  quit:
    - Goodbye, darling. Empty your turn-ups at the door.
    - Do come again. Bring a plumper colleague.
    - Farewell. Your hat is on fire, but only slightly.
