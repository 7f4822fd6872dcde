character: vera
topics:
  vera:
    examples: [who are you, what is your job, do you like working here]
    replies: [I type Lady Ansel's letters and spell them as well. I have been leaving for three years.]
  major:
    replies: ["The Admiral's nephew. He manages the hotel, in the sense that he is often in the bar. He has been very cheerful today."]
    brief: [The manager. Very cheerful today.]
    more: [He asked me to look up the boats to France. For a friend.]
  references:
    names: [references]
    title: references
    replies: [Letters that say one is honest. Without them no one will employ a secretary.]
