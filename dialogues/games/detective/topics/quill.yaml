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
    examples: [how am I doing, what is my score, how many marks have i got, am i passing]
    replies: ["You have {marks} so far, out of three. Only the last question hangs anybody."]
  smile:
    title: the smile of 1911
    names: [1911]
    examples: [do you ever smile, what happened in 1911, why did you smile, why are you so grumpy,
      are you always this strict]
    replies: [{text: "In 1911 a forger misspelt \"Bank\". I have not needed to smile since.", tags: [joke]}]
  career:
    title: my career
    examples: [how long have you been a policeman, whats your best case, how many cases have you solved,
      why did you join the police, do you like your job]
    replies: [{text: "Thirty years, and two hundred cases, mostly bicycles. I joined for the boots and stayed for the paperwork.", tags: [joke]}]
  own_exam:
    title: my own examination
    examples: [did you pass this exam, what did you score, has anyone got full marks, do many people fail,
      is the exam hard]
    replies: [{text: "I scored two, and the examiner was wrong. Nobody has had three from me yet.", tags: [joke]}]
  own_alibi:
    title: where I was last night
    examples: [where were you last night, did you steal it, whats your alibi, maybe you are the thief,
      was it you inspector]
    replies: [{text: "I was at home, marking. Suspecting the examiner shows thoroughness, and nothing else.", tags: [joke]}]
  why_wait:
    title: why I leave it to you
    examples: [why dont you solve it yourself, do you already know the answer, why is this my exam,
      why risk tom on a test, why did you let them arrest a kid, why leave it up to me,
      youre the inspector so you do it,
      have you worked it out already, you know who it is dont you]
    replies: ["I have a suspicion, and you have done the walking. A magistrate wants the one who did the walking."]
  advice:
    title: being a detective
    examples: [what makes a good detective, any tips for a detective, how do you solve a case,
      are you like sherlock holmes, how can you tell if someone is lying]
    replies: ["Ask, listen, and notice when two things cannot both be true. The violin is optional."]
  bicycles:
    title: the bicycles
    examples: [did you get the bikes back, who steals all the bicycles, why so many bike cases,
      do you have a bicycle, tell me about the bicycle thefts]
    replies: [{text: "All but one were found, generally outside a public house. The one was mine.", tags: [joke]}]
  violin:
    title: the violin
    examples: [can you play the violin, why a violin, do you play any instruments, do i need to learn violin,
      what are your hobbies]
    replies: [{text: "The violin is Mr Sherlock Holmes's. I play nothing, and on Sundays I time the tortoise.", tags: [joke]}]
  tortoise:
    title: my tortoise
    examples: [whats your tortoise called, how old is the tortoise, can i meet the tortoise, why a tortoise,
      is the tortoise here]
    replies: [{text: "He is called Procedure. He is at home, asleep until March.", tags: [joke]}]
  nerves:
    title: examination nerves
    examples: [im so scared, im panicking, this is stressful, were you nervous in your exam,
      my hands are shaking, what if my mind goes blank]
    replies: ["Good. The calm ones have not understood the position. Breathe, and take the questions one at a time."]
  tom_amends:
    title: making it up to Tom
    examples: [will you apologise to tom, tom deserves an apology, does tom get compensation,
      will the boy get his job back, you owe that kid a sorry]
    replies: ["If he is cleared, he shall have an apology, a hot supper and his conker. The sergeant will deliver all three, on foot."]
  own_mistake:
    title: the mark that I lost
    examples: [which question did you miss, why was the examiner wrong, what did you lose a mark for,
      what was your exam about, how come you only got two]
    replies: [{text: "Question two, on a stolen goose. I said that it had left of its own accord, and I maintain it.", tags: [joke]}]
  fears:
    title: what frightens me
    examples: [are you afraid of lady ansel, does anything scare you, is the chief constable scary,
      do you ever get frightened, why from a distance]
    replies: [{text: "I fear nothing, Wren. I merely prefer Lady Ansel by post.", tags: [joke]}]
