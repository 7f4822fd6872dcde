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
        examples: [a knife, the paper knife, Vera's knife, a silver paper knife, a letter opener, the knife from the pawnshop]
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
        examples: [with a key, a key, the spare key, he unlocked it, they had a key, it was unlocked and locked again]
      wrong: {does: guesses at the way in, otherwise: yes, sets: {misses: +1}}
  thief:
    does: ask who took the watch
    sets: {question: 3, misses: 0}
    asks: ["Question three, and I shall act on your answer. Who took the watch?"]
    again: [Who took the watch?]
    answers:
      major:
        does: accuses Major Crake
        sets: {accused: major}
        examples: [Major Crake, the Major, Crake, the manager, the nephew]
      vera:
        does: accuses Vera
        sets: {accused: vera}
        examples: [Vera, Vera Lisle, Miss Lisle, the secretary]
      tom:
        does: accuses Tom
        sets: {accused: tom}
        examples: [Tom, the boot boy, the boy]
      lady:
        does: accuses Lady Ansel
        sets: {accused: lady}
        examples: [Lady Ansel, the widow, the owner, her ladyship]
      other: {does: names nobody on the list, otherwise: yes}
hears:
  help: {examples: [what do you think, I have no idea, pass, give me a clue]}
acts:
  expenses:
    does: remark on the change
    replies: ["Four shillings back from Mrs Pargeter. There is no mark for that, but I shall tell people."]
  full_mark:
    does: award a mark
    sets: {marks: +1}
    event: tick
    replies: [Correct. One mark., Yes. Try not to look surprised.]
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
    replies: [No., Wrong. Confidently wrong.]
  reveal:
    does: give the answer
    closes: yes
    replies:
      - {if: question == 1, text: "A paper knife, Wren. It was in a window."}
      - {if: question == 2, text: "With a key. It is what they are for."}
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
    brief: [Yes. Get your helmet.]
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
