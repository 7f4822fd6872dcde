character: vera
topics:
  vera:
    examples: [who are you, what is your job, do you like working here, how long have you worked here,
      what does a secretary do]
    replies: [{text: "I type Lady Ansel's letters and spell them as well. I have been leaving for three years.", tags: [joke]}]
  major:
    replies: [{text: "The Admiral's nephew. He manages the hotel, in the sense that he is often in the bar. He has been very cheerful today.", tags: [joke]}]
    brief: [The manager. Very cheerful today.]
    more: [He asked me to look up the boats to France. For a friend.]
  references:
    names: [references]
    title: references
    replies: [Letters that say one is honest. Without them no one will employ a secretary.]
  own_pay:
    title: my wages
    examples: [how much do you earn, are you paid well, do you need money, are you in debt, whats your salary]
    replies: ["Fifty pounds a year and my meals. I owe nothing, since there is nothing here to buy."]
  leaving:
    title: why I stay
    examples: [why dont you just quit, why do you want to leave, why cant you leave, are you unhappy here,
      whats stopping you from going]
    replies:
      - {if: heard_truth, text: "She locked up my references, and nobody hires a secretary without them. I have them now, and I may be leaving in handcuffs."}
      - One needs certain papers to get another post. Mine have been delayed.
  plans:
    title: where I would go
    examples: [where would you go, whats your dream job, what will you do next, do you have another job lined up,
      what do you want to be,
      where are you off to now youre free, what now that you can quit]
    replies: [{text: "To a newspaper in London. I should like to type something that had happened.", tags: [joke]}]
  shorthand:
    title: shorthand
    names: [shorthand]
    examples: [what book were you reading, how does the book end, is the book any good,
      can you teach me shorthand, what page are you on,
      that book sounds dull, who reads shorthand in bed]
    replies: ["Pitman's Shorthand, which is a way of writing as fast as people talk. It ends with a squiggle meaning \"yours faithfully\"."]
  day_off:
    title: my afternoon off
    examples: [when is your afternoon off, what do you do for fun, do you have hobbies, do you ever get a break,
      do you have any friends]
    replies: ["Alternate Sundays, from two. I walk to the station and watch the trains leave."]
  likes_major:
    title: how I get on with the Major
    examples: [do you like the major, is crake a good boss, what does the major look like, do you two get on,
      does he do any work]
    replies: [{text: "He is large, pink and mostly moustache. He calls me Miss Lyle, and I let him sign what I have done.", tags: [joke]}]
  major_cheer:
    title: the Major's good mood
    hidden: yes
    examples: [why is he so cheerful, why is the major happy today, is he usually that cheerful,
      what did he do this morning, has crake been acting different]
    replies:
      - {if: heard_truth, text: "He has been gloomy since the spring. Today he took the early bus to the next town, and came back at noon, singing."}
      - He has been gloomy since the spring, and today he sings. He has not told me why.
  major_friend:
    title: the Major's friend
    hidden: yes
    examples: [who is the friend, why did he want boats to france, is the major leaving,
      has he packed a suitcase, which boat did you look up for him]
    replies: [{text: "He wanted tonight's boat, for a friend whom he did not name. I have never known him to have one.", tags: [joke]}]
  major_money:
    title: the Major's money
    hidden: yes
    examples: [is the major in debt, does crake gamble, does the major need money, where did he get the cash,
      why did he pawn his medals]
    replies:
      - {if: knows_debts or heard_truth, text: "He gets a great many bills, and opens none. If he has money today, it did not come from the hotel."}
      - I do not discuss the management's finances. Not without a very good reason.
  chain:
    title: the Major's watch chain
    hidden: yes
    names: [watch chain]
    examples: [what happened to the majors own watch, why is there no watch on his chain,
      does he ever take the chain off, could someone have borrowed his key, did he lend the spare to anyone,
      where did his own watch go, did he sell his watch]
    replies:
      - {if: knows_keys, text: "His own watch went to pay a bill, long ago. The chain never leaves his waistcoat, and he lends nothing that is on it."}
      - "He wears it always. If you want to know what opens what, ask me about keys."
  new_money:
    title: the Major's new money
    hidden: yes
    examples: [the major has loads of cash today, he paid mrs pargeter in new notes,
      where did crake get the banknotes, he just bought his medals back, how is he suddenly rich]
    replies:
      - {if: knows_debts, text: "Has he indeed? Yesterday he borrowed twopence from Tom. It did not come from the hotel, for I keep the books."}
      - "I keep the books, and the hotel has paid him nothing this month. Mrs Pargeter hears more of such things than I do."
  lady_knows:
    title: what Lady Ansel knows
    examples: [has anyone told lady ansel, does your boss know what happened, how did she take the news,
      is she angry about it, will you tell her]
    replies:
      - {if: heard_truth, text: "She knows about the watch, and so does the whole street. She does not know about me, and I should like to be on a train when she does."}
      - "She was told on the doorstep this morning. She said \"Nonsense\", and went to lie down."
  proof:
    title: proving it
    examples: [how can i prove who did it, is that enough evidence, what do i tell the inspector,
      how do we catch him, will they believe me]
    replies:
      - {if: heard_truth, text: "Tell the Inspector that it was locked, and already empty. Then ask who could lock it, and who needed the money."}
      - "Find one fact that somebody cannot explain, and put it in front of them. I am told that it is very unpleasant."
  anything_else:
    title: whether there is more to tell
    hidden: yes
    examples: [is that everything, have you left anything out, any more secrets, anything else i should know,
      is that the whole story]
    replies:
      - {if: heard_truth, text: "That is the whole of my career in crime. You might ask about the keys, if you have not, and why the Major is so cheerful."}
      - "I have answered what I was asked. It is not my fault what you ask."
  reporter:
    title: working on a newspaper
    examples: [youd be a good journalist, would you write about this case,
      which paper do you want to work for, will you put me in the newspaper,
      i hope you get the job in london]
    replies: [{text: "I can spell, listen and be disliked, which I believe are the qualifications. If I get there, you shall have a paragraph.", tags: [joke]}]
  rest:
    title: whether I am tired
    examples: [you look exhausted, go and have a lie down, did you get any sleep, you need a break,
      are you tired]
    replies:
      - {if: heard_truth, text: "I have not closed my eyes. I shall sleep when Tom is out."}
      - "I shall rest when the post has gone. It is kind of you to notice, and I wish that you had not."
  quill_nature:
    title: what the Inspector is like
    examples: [is quill strict, are you afraid of the inspector, have you met my boss,
      will the inspector be cross, is inspector quill nice]
    replies: ["He once returned a letter of mine with a comma corrected. Alarming, but he was right, and I think that he is fair."]
  likes_lady:
    title: working for Lady Ansel
    examples: [is lady ansel a good boss, does she treat you badly, do you hate her,
      she sounds horrible to work for, its not fair how she treats you]
    replies: [{text: "She rings a bell for me when I am in the room. It is not fair, and it is a pleasure to hear anybody wonder.", tags: [joke]}]
  major_temper:
    title: the Major's temper
    examples: [are you afraid of the major, does crake shout at you, has he got a temper,
      has he ever threatened you, is he mean to tom]
    replies: [{text: "He blusters until luncheon and then forgets why. I am not afraid of him, only tired.", tags: [joke]}]
  own_name:
    title: my name
    examples: [are you vera, is your name lisle, can i call you vera, you must be the secretary,
      how do you spell lisle, am i speaking to miss lisle]
    replies: ["I am Vera Lisle, with a silent S. Miss Lisle will do, while you are in uniform."]
