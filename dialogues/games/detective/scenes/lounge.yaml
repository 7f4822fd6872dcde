title: The secretary
place: Marine Hotel
character: vera
player: Wren
intro:
  - if: has_knife
    text: >-
      Vera Lisle, V.L., is typing in the hotel lounge with her back to the broken cabinet. She has
      an answer for everything. You have a knife in your pocket, and she does not know that yet.
  - >-
    Vera Lisle is typing in the hotel lounge with her back to the broken cabinet. She has an
    answer for everything, and you have nothing in your pocket but ten shillings.
outro:
  - if: heard_truth
    text: So the cabinet was locked, and the watch was already gone. You walk to the police station slowly, thinking about locks.
  - The typing starts again before you reach the door. She was hiding something, and she still is.
part: [{if: heard_truth, text: Vera's confession}]
picture:
  - if: heard_truth
    text: |2
       .------------.
       | V. broke in|
       | ALREADY    |
       |     EMPTY! |
       '------------'
facts:
  shown: no
  offended: no
uses: [shown, offended]
next:
  - {go: station}
goals:
  alibi:
    title: Ask where she was
    topic: where I was last night
    hints: [One generally asks where people were.]
    replies:
      - In bed by ten with a book on shorthand. I heard nothing, saw nothing and went nowhere.
      - {text: "In bed by ten with a book on shorthand. I shan't tell you how it ends.", tags: [joke]}
      - {text: "I said that I was in bed. I was, at first.", if: shown}
    brief: [In bed by ten.]
    more: [Alone. Lady Ansel was in London until this morning.]
    examples:
      - Where were you last night?
      - what's your alibi
      - what were you doing at midnight
      - where were you when the watch was stolen
      - did you hear anything last night
      - account for your movements
      - were you in the lounge last night
      - alibi
      - what did you do yesterday evening
      - did you see anything
      - when did you go to bed
      - where were you
  keys:
    optional: yes
    title: Ask about the cabinet's keys
    topic: the keys
    sets: {knows_keys: yes}
    replies:
      - There are two. Lady Ansel took hers to London. The spare is on Major Crake's watch chain, where a watch used to be.
    brief: ["Two: Lady Ansel's, in London, and Major Crake's."]
    more: [I have asked for one for three years. Tom is not trusted with the key to the boot cupboard.]
    examples:
      - Who has a key to the cabinet?
      - how many keys are there
      - is there a spare key
      - keys
      - who can open the cabinet
      - do you have a key
      - was the cabinet locked
      - who else has a key
      - where are the keys kept
      - who had access to the cabinet
      - could someone unlock it
      - tell me about the key
  truth:
    hidden: yes
    topic: what really happened
    sets: {heard_truth: yes}
    event: confession
    replies:
      - >-
        Very well. I forced it, at midnight. She keeps my references in there so that I can't leave.
        But the cabinet was locked, Constable, without a scratch on it, and the watch was already gone.
    brief: ["I forced it to get my references. It was locked, and the watch was already gone."]
    again: ["I have told you. I forced it for my references, and the watch had already gone from a locked cabinet."]
    more:
      - The watch was there at nine, when I dusted. At midnight there was only a dent in the velvet.
      - I would have spoken before six. I think that I would.
    examples:
      - What really happened?
      - tell me the truth
      - so what happened
      - did you force the cabinet
      - did you steal the watch
      - you did it, didn't you
      - confess
      - you're lying
      - why did you break the lock
      - I know it was you
      - what are you hiding
      - explain yourself
      - admit it
      - did you take it
      - why did you sell the knife
      - why is the tip broken
      - you broke into the cabinet
hears:
  show_knife:
    does: shows the knife
    label: Show the knife
    only_if: has_knife
    sets: {shown: yes}
    event: knife_on_table
    examples: [Is this your knife?, do you recognise this, look at this knife, I found this at the pawnshop, here is your paper knife,
      this has your initials on it, I put the knife on the table, show her the knife, Mrs Pargeter sold me this, what about this knife]
  plead:
    does: pleads for Tom
    examples: [Tom will go to prison, think of the boy, an innocent boy is in gaol, please help me save Tom,
      do you want Tom to take the blame, have a heart]
  insult: {sets: {offended: yes}}
  sorry: {sets: {offended: no}}
acts:
  deny:
    does: deny everything
    in_order: yes
    replies:
      - I know nothing about it.
      - You may ask it louder, but you will need more than a voice. Have you any evidence?
      - Evidence, Constable. It is a thing that one puts on the table.
  stop_typing:
    does: stop typing
    event: silence
  falter:
    does: falter
    replies: [That is... There must be many people with those initials. What is it that you want to know?]
    again: [I have seen it. Please put it away and ask your question.]
  waver:
    does: waver
    replies: [He is fourteen. He does my shoes for nothing. No. I can't help you on a feeling.]
    again: [Don't. I know what time the train goes.]
  urge:
    does: urge the player on
    replies: ["I know. I know! Then ask me what really happened, and be quick."]
  freeze:
    does: take offence
    replies: [I am not paid enough to be spoken to like that. Not another word until you apologise.]
  clam_up:
    does: refuse to speak
    replies: [I am waiting for an apology., "The word is \"sorry\". Two r's."]
  forgive:
    does: accept the apology
    replies: [Thank you. You may go on., Accepted. It has been a long day for us both.]
