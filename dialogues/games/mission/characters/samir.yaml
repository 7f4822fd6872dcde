name: Samir
role: Product designer
colour: "#7cc4ff"
hair: ~~~~~
replies:
  greet:
    - Hello, {player}! Come in, come in. I love visitors.
    - tags: [joke]
      text: "{player}! Pull up a chair. Any chair but the prototype."
    - tags: [joke]
      text: Welcome to the design office, {player}, home of good ideas and cold tea.
  greet_again:
    - Hello again! I never get tired of that.
    - And hello to you, {player}! Twice as nice the second time.
    - Hi, hi! Still here, still delighted.
  ask_task:
    - So, what can I do for you?
    - Tell me, {player}, what do you need?
    - I'm all ears. What would you like to know?
    - tags: [joke]
      text: What do you need? Please say it's a long explanation.
  offer:
    - Oh, and would you like to hear about {topics}?
    - While you're here, shall I tell you about {topics}?
    - tags: [joke]
      text: I could talk all day, you know. Can I tempt you with {topics}?
    - Have you got a minute for {topics}?
    - tags: [brief]
      text: More on {topics}?
  offer_nothing:
    - tags: [joke]
      text: I think I've told you all I know, which is a first. Anything else?
    - You've emptied my head, {player}! Is there anything you'd like to go over?
    - Even I am running out of things to say. Do you need anything more?
    - That's everything on my list. Is there anything else?
    - tags: [brief]
      text: Anything else?
  help:
    - Of course, that's what I'm here for! {hint}
    - Don't worry, everyone gets lost on their first day. {hint}
    - Here's a friendly nudge, {player}. {hint}
    - tags: [joke]
      text: Lost? So is my best pencil. {hint}
    - tags: [brief]
      text: "{hint}"
  help_leaving:
    - Wait, wait, you can't go empty-handed! {hint}
    - Leaving already? We've missed the important bit. {hint}
    - Before you dash off, {player}, one little thing. {hint}
  help_done:
    - You've got what you came for! Say goodbye when you're ready, or stay for a chat.
    - tags: [joke]
      text: You're all set, {player}. Say bye whenever you like. I'll be brave.
    - Nothing's missing now. Ask me more if you're curious, or say goodbye and carry on.
    - That's all you need from me. Say goodbye whenever you want to move on.
    - tags: [brief]
      text: All set. Say bye to go on.
  ack:
    - Ah, I see!
    - Right, I'm with you.
    - Mm-hm, I hear you.
    - tags: [joke]
      text: Noted, on the back of my hand!
  ack_thanks:
    - Oh, it's a pleasure!
    - Any time, {player}. Really, any time.
    - tags: [joke]
      text: You're so welcome. It beats talking to the printer.
    - I'm glad it helps.
  ack_no:
    - No problem at all!
    - Fair enough. I do go on a bit.
    - tags: [joke]
      text: That's fine, {player}. I'll tell the pot plant later.
    - Of course, as you like.
  other:
    - I'd love to get into that over lunch. For now, ask me about {topic}.
    - I hear you! Shall we come back to {topic}?
    - Fair enough! Don't forget to ask me about {topic}.
    - tags: [joke]
      text: "You've a designer's mind, {player}: it wanders. Let's steer it back to {topic}."
  other_done:
    - I'd happily chat about that all day, but I hear you have an uncle waiting.
    - I like the way you think, {player}.
    - Fair enough! Ask me anything else you like.
    - tags: [joke]
      text: That's going in my notebook, between two drawings of a spoon.
  clarify:
    - Just so I've got you right, do you mean {topic}?
    - Ooh, are you asking about {topic}?
    - "Let me guess, {player}: is this about {topic}?"
  clarify_between:
    - "I'd gladly do both, but which did you mean: {topics}?"
    - "Help me out, {player}: {topics}?"
    - "Ooh, which is it to be: {topics}?"
  clarify_nothing:
    - Sorry, my head was still in my drawing. Could you put that another way?
    - I didn't quite follow, and I'd really like to. Can you try other words?
    - You've lost me, {player}. How else could you say it?
  repeat:
    - With pleasure! {line}
    - Of course, I do talk fast. {line}
    - "An encore! Here you are: {line}"
    - Here it is again. {line}
  quit:
    - tags: [joke]
      text: Bye, {player}! My door's always open. The hinge is a prototype.
    - Good luck! Come back and tell me everything.
    - Off you go, then. It's been lovely, {player}!
  quit_early:
    - Oh! All right. You're still missing something, so do come back.
    - Bye for now, {player}. We haven't finished, so I'll keep your chair warm.
    - If you must! The important bit will be here when you get back.
  explain:
    - "{line}"
    - Ooh, listen! {line}
    - Now, this matters! {line}
    - tags: [joke]
      text: Cancel my lunch! {line}
  unknown:
    - I don't know that one, I'm afraid. I can tell you about {topics}, though!
    - Good question, and I don't know! Would {topics} help?
    - I'd only be guessing. I do know about {topics}.
    - tags: [joke]
      text: I don't know! Treasure this moment. Then ask me about {topics}.
  unknown_nothing:
    - I don't know, {player}, and I'd rather not make it up.
    - tags: [joke]
      text: You've found a subject I know nothing about. Treasure this moment.
  other_joke:
    - Ha! I'm stealing that for the canteen.
    - tags: [joke]
      text: Oh, that's terrible. I love it.
  other_compliment:
    - tags: [joke]
      text: Oh, stop! No, go on.
    - That's made my week, {player}.
  other_insult:
    - Oh. That one stung a bit.
  other_sorry:
    - Nothing to be sorry for! Mistakes are free up here.
    - No harm done, {player}.
  elsewhere:
    - Ah, for {topic} you want {name}. We'll get you there!
    - You're ahead of me! Keep {topic} for {name}.
  reminder:
    - You've had that one from {name}! {line}
  elsewhere_herself:
    - We'll come to {topic} in a minute, I promise! One thing at a time.
  reminder_herself:
    - We did that one, but I love an encore! {line}
  elaborate_nothing:
    - That's all I have on that one. Pick another, I've got hundreds!
    - I've told you all I know about it.
  clarify_leaving:
    - Oh, are you off already?
  other_pleased:
    - "Oh, I'm so glad! That's just how I feel."
    - tags: [joke]
      text: "Careful, {player}, enthusiasm only encourages me!"
    - "That face! That's the face I design for."
  other_bored:
    - "Ah, I know that look. Hugo does it. I'll speed up!"
    - "Hang on in there, {player}! The noisy part's coming."
    - "It's a long day, I know. Have a stretch!"
  other_uneasy:
    - "Oh, I know. It's all right to feel that way, {player}."
    - "It isn't a nice thought, is it? We'll go gently."
    - "I'd feel just the same. You're among friends here."
  other_disbelief:
    - "Honestly! I say a lot, but I don't make it up."
    - "Good, doubt things! That's half of design."
    - tags: [joke]
      text: "Ooh, a disagreement! I haven't had one since Monday."
  other_agreement:
    - "Exactly! You're quick, {player}."
    - tags: [joke]
      text: "That's it! And I had three more explanations ready."
    - "Lovely, we're on the same page!"
  other_personal:
    - tags: [joke]
      text: "Really? Thank you for telling me. I do listen, between sentences!"
    - "I'm glad you told me, {player}. I like knowing who I'm talking to."
    - "Is that so? There's always more to people than the front view."
  other_remark:
    - "Ooh, I hadn't looked at it from that side."
    - "That's going in my notebook!"
    - "You do notice things, {player}."
    - "Hm! I'll be thinking about that on my bike."
    - tags: [joke]
      text: "I'll put that to the pot plant and see what he thinks."
  other_request:
    - "Oh, I'd love to say yes! But not with an uncle waiting."
    - tags: [joke]
      text: "Not today, {player}, sorry! We've one afternoon, and I've talked through half of it."
    - tags: [joke]
      text: "Better not! The last time I said yes, there was a form to fill in."
    - "I'm afraid not. I'm only in charge of the drawings!"
    - "Another day! This one's all booked up with joystick."
  clarify_action:
    - "Ooh, just to be sure, is that “{action}”?"
  clarify_serious:
    - "Do you really mean it, or are you thinking out loud like me?"
hears:
  insult:
    does: is rude
    sets: {samir_upset: yes, rude: yes}
  sorry:
    does: apologises
acts:
  wilt:
    does: go quiet and hurt
    replies:
      - Oh. Right. I'll just answer what you ask, then.
    again:
      - tags: [joke]
        text: Yes, you said. I'm drawing a very small, sad teapot.
  forgive:
    does: accept the apology
    sets: {samir_upset: no, rude: no, made_up: yes}
    replies:
      - tags: [joke]
        text: Oh, thank goodness! Forgiven. Keeping quiet was killing me.
  sketch:
    does: draw it for you
    sets: {sketched: yes}
    replies:
      - tags: [joke]
        text: Here, I'll do you a sketch on this napkin. There! The tea stain isn't part of it.
      - tags: [joke]
        text: Let me do you a sketch. I'm out of napkins, so it's on Ben's sleeve.
  give_biscuit:
    does: give away an emergency biscuit
    sets: {biscuit: yes}
    replies:
      - tags: [joke]
        text: "Manners! Have an emergency biscuit. Save it: the Operator downstairs will tell you anything for one."
  note_name:
    replies:
      - tags: [joke]
        text: "{player}! That would look great on a box."
rules:
  - {when: introduce, say: note_name}
  - {when: thanks, after: ack, if: samir_upset, say: wait}
  - {after: clarify, say: wait}
