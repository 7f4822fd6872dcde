topics:
  watch:
    names: [watch, gold watch, Admiral's watch]
    title: the watch
    examples: [what was stolen, what is the watch worth, has anyone tried to sell the watch, whats it worth,
      what does the watch look like, is it real gold, how valuable is the watch, whats on the lid,
      what did the thief take, describe the missing watch, what went missing from the cabinet]
    replies: ["Gold, with an anchor on the lid, and worth two hundred pounds. Nobody could sell it in Saltcote. Everyone knows it."]
    brief: ["A gold watch, worth two hundred pounds."]
    more: [{text: "It went through Jutland without losing a second. The Admiral was below, having lunch.", tags: [joke]}]
  admiral:
    names: [Admiral, Admiral Ansel]
    title: the Admiral
    replies: [{text: "Dead these four years. He left his widow the hotel and his nephew some advice.", tags: [joke]}]
  lady:
    names: [Lady Ansel]
    examples: [who owns the hotel, where was Lady Ansel, does lady ansel have an alibi, who is the admirals wife]
    replies: ["The Admiral's widow. She owns the Marine, and was in London last night, dining with the Chief Constable."]
    brief: ["She owns the hotel, and was in London."]
  major:
    names: [Major Crake, the Major, Crake]
    examples: [who manages the hotel]
  tom:
    names: [Tom, boot boy]
    examples: [did Tom do it, why was the boy arrested, is Tom innocent, how old is tom,
      why do they think it was tom, whats the evidence against tom, what did you lock him up for,
      what is he supposed to have done]
    replies: [{text: "The boot boy, aged fourteen. He found the cabinet broken and shouted for help, so they arrested him.", tags: [joke]}]
    brief: [The boot boy. He found the cabinet broken.]
    more: [They searched his room and found a conker.]
  vera:
    names: [Vera Lisle, Vera, Miss Lisle]
    replies: ["Lady Ansel's secretary. Three years at the Marine, and they say she would leave tomorrow if she could."]
    brief: [Lady Ansel's secretary.]
  pargeter:
    names: [Mrs Pargeter, pawnbroker]
    replies: ["She keeps the pawnshop, and knows to a penny who in Saltcote is poor."]
  quill:
    names: [Inspector Quill, Quill, the Inspector]
    replies: [{text: "Thirty years in the force. He is said to have smiled in 1911.", tags: [joke]}]
  cabinet:
    names: [cabinet]
    title: the cabinet
    examples: [where was the watch kept, what is the cabinet made of, where is the cabinet, why was it locked away]
    replies: ["Walnut, in the hotel lounge. Lady Ansel locks up whatever she wants to hold on to."]
  hotel:
    names: [Marine Hotel, the Marine, hotel]
    title: the hotel
    examples: [who lives at the hotel, who are the suspects, who was in the hotel last night]
    replies: ["It's out of season. Last night there were only Tom, Miss Lisle and Major Crake, who manages it for Lady Ansel."]
    brief: ["Last night: just Tom, Miss Lisle and Major Crake."]
  saltcote:
    names: [Saltcote]
    examples: [where are we, what town is this, how big is this town]
    replies: [{text: "One pier, one hotel and one crime, so far.", tags: [joke]}]
  train:
    names: [train, six o'clock]
    title: the train
    examples: [what time is it, how long have I got, when does the train leave, where does the train go,
      what happens at six, have you got the time, how many minutes are left]
    replies: ["The six o'clock stops for the county gaol, and goes on to meet the boat to France."]
  shilling:
    names: [shilling, shillings]
    title: shillings
    examples: [how much money do I have, how much is a shilling, how many shillings in a pound, whats my budget]
    replies: ["Twelve pence to the shilling, twenty shillings to the pound. A constable's expenses run to ten."]
