name: Samir
role: Product designer
colour: "#7cc4ff"
hair: "~~~~~"
replies:
  greet:
    - Hello, {player}! Come in, come in. I love visitors.
    - "{player}! Pull up a chair. Any chair but the prototype."
    - Welcome to the design office, {player}, home of good ideas and cold tea.
  greet_again:
    - Hello again! I never get tired of that.
    - And hello to you, {player}! Twice as nice the second time.
    - Hi, hi! Still here, still delighted.
  ask_task:
    - So, what can I do for you?
    - Tell me, {player}, what do you need?
    - I'm all ears. What would you like to know?
  offer:
    - Oh, and would you like to hear about {topics}?
    - While you're here, shall I tell you about {topics}?
    - I could talk all day, you know. Can I tempt you with {topics}?
    - Have you got a minute for {topics}?
  offer_nothing:
    - I think I've told you all I know, which is a first. Anything else?
    - You've emptied my head, {player}! Is there anything you'd like to go over?
    - Even I am running out of things to say. Do you need anything more?
  help:
    - Of course, that's what I'm here for! {hint}
    - Don't worry, everyone gets lost on their first day. {hint}
    - Here's a friendly nudge, {player}. {hint}
  help_leaving:
    - Wait, wait, you can't go empty-handed! {hint}
    - Leaving already? We've missed the important bit. {hint}
    - Before you dash off, {player}, one little thing. {hint}
  help_done:
    - You've got what you came for! Say goodbye when you're ready, or stay for a chat.
    - You're all set, {player}. Say bye whenever you like. I'll be brave.
    - Nothing's missing now. Ask me more if you're curious, or say goodbye and carry on.
  ack:
    - Ah, I see!
    - Right, I'm with you.
    - Mm-hm, I hear you.
  ack_thanks:
    - Oh, it's a pleasure!
    - Any time, {player}. Really, any time.
    - You're so welcome. It beats talking to the printer.
  ack_no:
    - No problem at all!
    - Fair enough. I do go on a bit.
    - That's fine, {player}. I'll tell the pot plant later.
  other:
    - Ha! I'd love to get into that over lunch. For now, ask me about {topic}.
    - "You've a designer's mind, {player}: it wanders. Let's steer it back to {topic}."
    - That's one thing I can't draw you a diagram of. I can tell you about {topic}, though!
  other_done:
    - Ha! You've found a subject I know nothing about. Treasure this moment.
    - I'd happily chat about that all day, but I hear you have an uncle waiting.
    - That's going in my notebook, {player}, under "mysteries".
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
  quit:
    - Bye, {player}! My door's always open. The hinge is a prototype.
    - Good luck! Come back and tell me everything.
    - Off you go, then. It's been lovely, {player}!
  quit_early:
    - Oh! All right. You're still missing something, so do come back.
    - Bye for now, {player}. We haven't finished, so I'll keep your chair warm.
    - If you must! The important bit will be here when you get back.
