title: The examination
place: Police station
character: quill
player: Wren
intro: >-
  Inspector Quill has a mark sheet, a sharp pencil and a view of the railway station. Here he asks
  the questions. He gives one hint for a wrong answer, but you get only one accusation.
outro:
  - {if: accused == nobody, text: "A whistle blows across the road."}
  - He writes down "{accused}", underlines it, and reaches for his hat.
facts:
  question: {start: 0, min: 0, max: 3}
  misses: {start: 0, min: 0, max: 2}
uses: [question, misses, thrifty]
won_if: accused == major
next:
  - {if: won, go: arrest}
  - {go: cold_case}
questions:
  tool:
    does: ask what forced the lock
    sets: {question: 1, misses: 0}
    asks: [Question one. What was used to force the cabinet?]
    again: [What forced the cabinet?]
    answers:
      right:
        does: names the knife
        examples: [a knife, the paper knife, Vera's knife, a silver paper knife, a letter opener,
          the knife from the pawnshop, it was the knife, she used her paper knife,
          the silver knife with VL on it, this knife i bought]
      wrong: {does: names another tool, otherwise: yes, sets: {misses: +1}}
  way_in:
    does: ask how the thief got in
    sets: {question: 2, misses: 0}
    asks: [Question two. Whoever forced that lock went away with no watch. So how did the thief get the cabinet open?]
    brief: [Two. How did the thief open the cabinet?]
    again: [How did the thief open it?]
    answers:
      right:
        does: says that it was unlocked
        examples: [with a key, a key, the spare key, he unlocked it, they had a key,
          it was unlocked and locked again, they used a key, the key on his watch chain, the majors key,
          just unlocked it]
      wrong: {does: guesses at the way in, otherwise: yes, sets: {misses: +1}}
  thief:
    does: ask who took the watch
    sets: {question: 3, misses: 0}
    asks: ["Question three, and I shall act on your answer. Who took the watch?"]
    again: [Who took the watch?]
    more:
      - Three of them slept at the hotel, and one dined in London.
      - Ask which of them could open that cabinet quietly, and which had need to.
    answers:
      major:
        does: accuses Major Crake
        sets: {accused: major}
        examples: [Major Crake, the Major, Crake, the manager, the nephew, it was the major,
          i accuse major crake, crake took it]
      vera:
        does: accuses Vera
        sets: {accused: vera}
        examples: [Vera, Vera Lisle, Miss Lisle, the secretary, it was vera, i accuse miss lisle, vera took it]
      tom:
        does: accuses Tom
        sets: {accused: tom}
        examples: [Tom, the boot boy, the boy, it was tom, i accuse tom, tom took it]
      lady:
        does: accuses Lady Ansel
        sets: {accused: lady}
        examples: [Lady Ansel, the widow, the owner, her ladyship, it was lady ansel, i accuse lady ansel,
          lady ansel took it]
      other: {does: names nobody on the list, otherwise: yes}
hears:
  help:
    examples: [what do you think, I have no idea, pass, give me a clue, idk, can i have a hint, im stuck,
      i cant remember, no clue sorry, help me out here, i never found that out]
acts:
  expenses:
    does: remark on the change
    replies: ["Four shillings back from Mrs Pargeter. There is no mark for that, but I shall tell people."]
  full_mark:
    does: award a mark
    sets: {marks: +1}
    event: tick
    replies: [Correct. One mark., {text: "Yes. Try not to look surprised.", tags: [joke]}]
  allow:
    does: allow a second try, with no mark
    replies: ["Yes, at the second attempt. No mark, but we proceed."]
  nudge:
    does: give a hint
    replies:
      - {if: question == 1, text: "There was silver in the lock and silver in a shop window. Think."}
      - {if: question == 2, text: "It was opened without a scratch and locked again. What does that?"}
      - {if: question == 3 and knows_keys and knows_debts, text: "You know who had a key, and who was poor yesterday. That is not two people."}
      - {if: question == 3, text: "Ask yourself who had a key, and who needed money."}
  tut:
    does: say that it is wrong
    replies: [No., {text: "Wrong. Confidently wrong.", tags: [joke]}]
  reveal:
    does: give the answer
    closes: yes
    replies:
      - {if: question == 1, text: "A paper knife, Wren. It was in a window.", tags: [joke]}
      - {if: question == 2, text: "With a key. It is what they are for.", tags: [joke]}
  list_suspects:
    does: list the suspects
    replies: ["I have four names: Tom, Miss Lisle, Major Crake and Lady Ansel. Choose one."]
  arrest:
    does: go to make the arrest
    only_if: accused == major
    sets: {marks: +1}
    event: whistle
    ends: yes
    replies: ["A key, a debt and a ticket for the six o'clock. Yes. Get your helmet, Wren. We are going to run."]
    brief: ["Right. We arrest him."]
  sigh:
    does: accept a wrong accusation
    ends: yes
    replies: ["{accused}. I see. Well, it is your case."]
  detain:
    does: hold the player back
    replies: ["Walk out now and the boy goes on the train. Sit down, or say goodbye again."]
  glare:
    does: look over his spectacles
    event: glare
rules:
  - {when: insult, say: glare}
  - {after: [full_mark, allow, reveal], if: question == 1, say: ask(way_in)}
  - {after: [full_mark, allow, reveal], if: question == 2, say: ask(thief)}
topics:
  rules:
    title: the rules
    examples: [how does this exam work, how many questions are there, what are the rules,
      how many tries do i get, do hints cost marks]
    replies: ["Three questions, and a mark for each that you get right first time. You have a second try at the first two, and none at the third."]
  pass_mark:
    title: the pass mark
    examples: [how many do i need to pass, whats the pass mark, do i need all three, can i still pass,
      which question matters most]
    replies: [{text: "Name the right thief and you pass. The other marks decide how I look at you afterwards.", tags: [joke]}]
  failing:
    title: what happens if you fail
    examples: [what if i get it wrong, what happens if i fail, will i get fired, can i retake the exam,
      what if i accuse the wrong person]
    replies: [{text: "The thief keeps the watch, and you keep the helmet. You may sit again next year.", tags: [joke]}]
  change_answer:
    title: changing an answer
    examples: [can i change my answer, can i take that back, can i go back a question,
      can i change my mind later, can i start again]
    replies: ["What is marked is marked, and an accusation is final. Think first. It is quicker."]
  two_names:
    title: accusing two people
    examples: [can i accuse two people, what if they did it together, can i say all of them,
      could there be an accomplice, can i accuse nobody]
    replies: ["One watch, one thief, one name. I have only the one pair of handcuffs."]
  compare:
    title: the four suspects
    examples: [whats the difference between the suspects, who can i accuse, remind me of the names,
      go through the suspects, what are my options]
    replies: ["Tom found the cabinet, Miss Lisle types beside it, Major Crake manages the hotel and Lady Ansel owns it. Ask of each what they could do, and why they would."]
  go_back:
    title: going back for more
    examples: [can i go back to the shop, can i talk to vera again, can i have more time,
      i need more evidence first, can i go back to the hotel]
    replies: ["It is ten to six. You will answer with what you have, as we all must."]
  notes:
    title: your notebook
    names: [notebook]
    examples: [can i check my notes, can i use my notebook, is this open book, am i allowed to look things up,
      can i write this down]
    replies: [{text: "You may consult your notebook. I should be alarmed if you did not.", tags: [joke]}]
  sheet:
    title: the mark sheet
    names: [mark sheet]
    examples: [can i see the mark sheet, what are you writing, can i peek at the answers, whats on your paper,
      what have you put under defects]
    replies: [{text: "You may not see it. It has three boxes, and a generous space for defects.", tags: [joke]}]
  pencil:
    title: my pencil
    names: [pencil]
    examples: [can i borrow your pencil, why is your pencil so sharp, nice pencil, can i have a pen,
      why do you use a pencil]
    replies: ["It is a hard one, sharpened for each candidate. It is not lent."]
  hold_train:
    title: holding the train
    examples: [can you stop the train, can we delay the train, what if the train leaves,
      is the train ever late, how far is the platform, why not hold the train, tell the driver to wait,
      just make the train wait, couldnt we keep the train here]
    replies: ["The platform is across the road, and the railway waits for nobody. We can do it in a minute, running."]
  forced:
    title: what forcing means
    examples: [what does forced mean, what do you mean by force, how do you force a lock, what counts as a tool,
      i dont understand question one]
    replies: [To force a lock is to break it open with some object. Question one asks you for the object.]
  two_visits:
    title: the second question
    hidden: yes
    examples: [so there were two people, wasnt the lock forced by the thief, why did they leave with no watch,
      i dont understand question two, was the cabinet opened twice]
    replies:
      - {if: question >= 2, text: "The cabinet was opened twice that night, and only the second time with violence. I am asking about the first."}
      - You are ahead of the paper. One question at a time.
  keys:
    title: the keys
    hidden: yes
    examples: [who has the keys, how many keys are there, who had a spare, who could unlock the cabinet,
      does tom have a key]
    replies:
      - {if: knows_keys, text: "Miss Lisle told you: one with Lady Ansel in London, and one on Major Crake's chain."}
      - That was a question for the hotel. I do not do your interviews after the event.
  vera_fate:
    title: what will happen to Miss Lisle
    hidden: yes
    examples: [will vera get in trouble, what happens to miss lisle, is breaking the lock a crime,
      can you go easy on vera, will she get her references, is miss lisle going to be punished,
      will she be charged for forcing it, is vera in trouble over the cabinet]
    replies:
      - {if: heard_truth, text: "A broken lock is a fine, and her references are her own property. I shall mention that to Lady Ansel, from a distance."}
      - "That depends on what she has done, which you were sent to find out."
  sentence:
    title: the thief's sentence
    examples: [what will happen to the thief, how long will the thief get, whats the punishment for stealing,
      will they be hanged, do you really hang people]
    replies: [About three years. Nobody is hanged for a watch. That is my manner of speaking.]
  expenses_claim:
    title: your expenses
    names: [expenses]
    examples: [can i keep the change, do i get my money back, do you need a receipt, why only ten shillings,
      did i spend too much]
    replies:
      - {if: thrifty, text: "The four shillings go back to the county, which will not know what to do with them.", tags: [joke]}
      - Ten shillings is what the county thinks that justice costs. Hand in any change at the desk.
  kit:
    title: a constable's equipment
    names: [helmet]
    examples: [can i have a gun, do i get handcuffs, why do i need my helmet, can i have a magnifying glass,
      can i blow the whistle]
    replies: [{text: "You are issued with a helmet, a whistle and a head. Use only the last until I say so.", tags: [joke]}]
  come_along:
    title: making the arrest
    examples: [can i make the arrest, can i come with you, who does the arresting, will there be a chase,
      can i put the cuffs on]
    replies: ["Give me the right name, and you may say the words yourself. There may be running."]
  thinking:
    title: time to think
    examples: [give me a second, wait im thinking, can i have a minute to think, hold on, dont rush me,
      one sec sir]
    replies: [{text: "Think, by all means. I like to see it tried. The train will not join us in waiting.", tags: [joke]}]
  ready:
    title: carrying on
    examples: [ready when you are, lets do this, right ive got it now, i know the answer, im ready to answer,
      lets get on with it]
    replies: ["Then let me have your answer, Wren. The pencil is waiting."]
  picked:
    title: picking the lock
    examples: [could the lock have been picked, what about a hairpin, can any of them pick locks,
      does picking leave marks, could a burglar open it with wire]
    replies: ["A pick leaves scratches inside a lock, and I have looked with a glass. Nobody picked it."]
  money_trail:
    title: the money
    hidden: yes
    examples: [who has been spending money, what about the roll of fivers, where did the cash come from,
      can we trace the banknotes, how did he pay for his medals]
    replies:
      - {if: knows_debts, text: "New notes, from the next town, the morning after a theft. I can draw a line between two points, Wren. Can you?"}
      - "If anybody has come into money, it was your business to hear of it."
  watch_sold:
    title: if the watch is sold
    examples: [what if its been sold already, could it have been pawned by now,
      can we get it back from a buyer, is it too late to find the watch, what if they got rid of it]
    replies: ["Then there will be a ticket or a receipt, and we shall follow it. Stolen goods go back to the owner, whoever has paid."]
  window_view:
    title: the view of the station
    examples: [who is on the platform, what can you see out the window, is the train here yet,
      is anyone waiting for the train, can i look out of the window]
    replies: ["A porter, some milk churns and a good deal of steam. The answer is not in the window, Wren. Face the front."]
  only_asking:
    title: what counts as an accusation
    examples: [that wasnt my answer, i was just asking a question, does that count as accusing someone,
      i didnt mean to accuse anyone, can i ask about someone without accusing them]
    replies: ["Ask what you like before question three. After that, be careful with names, for I write down the first that sounds like an answer."]
  helmet_off:
    title: making yourself comfortable
    examples: [may i remove my helmet, where do i put my hat, can i sit here, can i hang my coat up,
      do i have to sit down, which chair is mine]
    replies: [{text: "Helmet on your knee, coat on the hook, and yourself on the chair. That is the easy part over.", tags: [joke]}]
  notes_content:
    title: what your notebook says
    examples: [what does my notebook say, read me my notes, what did i write down,
      remind me what i found out, can you recap the case, whats in my notes]
    replies:
      - {if: heard_truth and knows_keys, text: "Miss Lisle forced a locked cabinet and found the watch gone. There are two keys, and one was in London. The rest is a drawing of a pike.", tags: [joke]}
      - "A forced lock, a sliver of silver, and whatever you were told today. I cannot read your writing, so you must remember it."
  half_mark:
    title: extra marks
    examples: [do i get half marks, can i have a bonus point, cant you give me the mark anyway,
      that deserves a mark, do i get points for effort, go on round it up]
    replies: ["Marks come whole, and for first answers only. I do not make change."]
  full_marks:
    title: full marks
    examples: [can i still get three out of three, im going for full marks, how do i get a perfect score,
      what if i get them all right, i want top marks]
    replies: [{text: "Three right answers, each at the first attempt. It has never been done, and I should try to bear it.", tags: [joke]}]
  need_proof:
    title: proof
    examples: [do i have to prove it, am i allowed to guess, do i need to give a reason,
      what if im not sure, is a hunch enough, must i show evidence]
    replies: ["I require only the answer. A guess is allowed, but somebody has to live with it, so have a reason."]
  time_left:
    title: the time left
    examples: [how much time is left, are we running out of time, is it nearly six, is there a time limit,
      how many minutes until the train, do i need to hurry]
    replies: ["Less than ten minutes. That is ample for thinking, and short for conversation."]
  release_tom:
    title: letting Tom go
    examples: [can you let tom out, set the boy free, why not release him now, unlock his cell,
      tom didnt do it so let him out, he shouldnt be locked up, the kid is innocent]
    replies: ["He comes out when somebody else goes in. Give me the right name at question three, and you may turn the key yourself."]
  debts:
    title: who needed money
    hidden: yes
    examples: [is the major in debt, who owes money, was crake short of cash, does anyone gamble,
      which of them is broke, did he need the money]
    replies:
      - {if: knows_debts, text: "Mrs Pargeter told you: the Major's medals were in pawn from Easter until noon today. Make of it what you can."}
      - "Mrs Pargeter knows who is poor. You might have asked her, nicely."
  cigar:
    title: the cigar
    hidden: yes
    examples: [the lounge smelt of cigars, vera smelled smoke that night, who smokes cigars,
      is the cigar a clue, does crake smoke]
    replies: ["The Major smokes cigars. A smell cannot be put in the dock, Wren, but it may keep other facts company."]
  vera_story:
    title: Miss Lisle's story
    hidden: yes
    examples: [how do we know vera is telling the truth, what if she took it after all,
      why are you sure the watch was already gone, couldnt she have made that up,
      how can you tell she left without it]
    replies:
      - {if: question >= 2, text: "Her room has been searched, and Mrs Pargeter has seen the bottom of her bag. No watch. I check things, Wren."}
      - "Every story is checked. Answer question one, and we shall come to it."
  too_soon:
    title: a mark that you dispute
    examples: [i hadnt answered yet, that wasnt my guess, you didnt let me finish,
      thats not fair i was only talking, why did you skip the question, you gave away the answer]
    replies: ["What sounds like an answer is marked as one. It is hard, Wren, but so is the witness box."]
