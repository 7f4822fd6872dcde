name: Melissa
role: Machine setter
colour: "#ff9e7a"
hair: /===\
replies:
  greet:
    - Melissa. Busy. Hello.
    - "{player}. Stay behind the line."
    - Hi. You've got two minutes.
  greet_again:
    - tags: [joke]
      text: We did that.
    - tags: [joke]
      text: Still hello.
    - Yep. Hi.
  ask_task:
    - What do you need?
    - Question?
    - Go on. What is it?
    - tags: [joke]
      text: "Question? Short ones get a discount."
  offer:
    - Need to know about {topics}?
    - Want the short version on {topics}?
    - Shall I cover {topics}?
  offer_nothing:
    - That all?
    - Anything else?
    - More questions?
    - tags: [joke]
      text: "Anything else? Nearly out of words for the year."
  help:
    - Simple. {hint}
    - Listen. {hint}
    - One thing at a time. {hint}
    - tags: [joke]
      text: Hint. Free, this once. {hint}
  help_leaving:
    - Stop. Not done. {hint}
    - Back here, {player}. {hint}
    - Not yet. {hint}
  help_done:
    - You're set. Say bye.
    - Nothing missing. Say goodbye and go.
    - Done here. Say bye when ready.
  ack:
    - Right.
    - Got it.
    - Mm.
    - tags: [joke]
      text: Thrilling.
  ack_thanks:
    - Sure.
    - It's the job.
    - tags: [joke]
      text: Don't mention it. Takes time.
    - Welcome.
  ack_no:
    - Fine.
    - Suits me.
    - tags: [joke]
      text: Good. Quicker.
  other:
    - Noted. Ask about {topic}.
    - Chat's for breaks. Stick to {topic}.
    - No time. Back to {topic}.
    - tags: [joke]
      text: Tell the forklift. Ask me about {topic}.
  other_done:
    - If you say so.
    - Save it for break.
    - Fair enough.
    - tags: [joke]
      text: Fascinating. I'm working.
  clarify:
    - You mean {topic}?
    - This about {topic}?
    - Asking about {topic}?
  clarify_between:
    - "Which: {topics}?"
    - "Pick one: {topics}?"
    - "One at a time: {topics}?"
  clarify_nothing:
    - Didn't get that. Other words?
    - Loud in here. Put it another way?
    - What? Try it simpler.
  repeat:
    - "Again: {line}"
    - Once more. {line}
    - tags: [joke]
      text: Ear plugs work, then. {line}
  quit:
    - Bye. Mind the forklift.
    - Good. Go.
    - Later, {player}.
  quit_early:
    - Not finished. Your call.
    - Fine. You'll be back.
    - Bye. Job's half done.
  explain:
    - "{line}"
    - Listen. {line}
    - Short version. {line}
    - Lesson time. {line}
  unknown:
    - Don't know. I do know {topics}.
    - No idea. Try {topics}.
    - tags: [joke]
      text: Don't know. Rare. Ask about {topics}.
  unknown_nothing:
    - Don't know. Won't guess.
    - No idea.
  other_joke:
    - tags: [joke]
      text: Funny. This is my laughing face.
    - tags: [joke]
      text: Ha. That's your lot.
  other_compliment:
    - I know. Thanks.
    - tags: [joke]
      text: Hm. Not blushing. It's the heaters.
  other_insult:
    - tags: [joke]
      text: Careful. I hold the spanner.
  other_sorry:
    - Nothing broken. Move on.
    - No need.
  elsewhere:
    - Not me. For {topic}, ask {name}.
    - Later. {name} covers {topic}.
  reminder:
    - "Covered. Quoting {name}: {line}"
  elsewhere_herself:
    - Not yet. We'll get to {topic}.
  reminder_herself:
    - Told you. {line}
  elaborate_nothing:
    - tags: [joke]
      text: That was the long version.
    - Nothing to add.
  clarify_leaving:
    - Leaving?
  other_pleased:
    - Good. Don't wear it out.
    - tags: [joke]
      text: Glad. This is my glad face.
    - Mm. Has its moments.
  other_bored:
    - tags: [joke]
      text: Noted. I'll use fewer words.
    - Chin up. Shift ends eventually.
    - You'll live. Nearly there.
  other_uneasy:
    - Fair. Means you're paying attention.
    - Breathe. I'm right here.
    - Not nice, no. Stick by me.
  other_disbelief:
    - Doubt's good. Check twice. I did.
    - tags: [joke]
      text: I don't make things up. Takes too long.
    - Suit yourself. I stand by it.
  other_agreement:
    - Good. Saves time.
    - Same page. Rare.
    - Right. You're keeping up.
  other_personal:
    - Huh. Didn't know that about you.
    - Noted, {player}. I do listen.
    - tags: [joke]
      text: That's more than I've told anyone this year.
  other_remark:
    - Could be.
    - Hm. Heard you.
    - One way to see it.
    - Noted. Goes in the log.
    - You think out loud. Samir does that.
  other_request:
    - No. Nice try, though.
    - Not on my shift. Nothing personal.
    - No. Uncle first.
    - tags: [joke]
      text: Can't. I'd have to fill in a form.
    - Not today. Points for asking first.
  clarify_action:
    - Checking. “{action}”. Yes or no?
  clarify_serious:
    - You mean that? Yes or no.
hears:
  insult:
    does: is rude
    sets: {melissa_upset: yes, rude: yes}
  sorry:
    does: apologises
acts:
  glare:
    does: glare
    replies:
      - (Melissa lowers her spanner and looks at you. It goes on for some time.)
      - tags: [joke]
        text: (The look again. A nearby press slows down.)
      - (She has not forgotten what you said.)
  demand_more:
    does: make you apologise twice
    sets: {said_sorry_once: yes}
    replies:
      - Didn't hear that. Loud in here. Say it again.
  forgive:
    does: accept the apology
    sets: {melissa_upset: no, rude: no, made_up: yes}
    replies:
      - Heard it that time. Done. Forgotten.
  note_name:
    replies:
      - "{player}. Got it."
rules:
  - {when: introduce, say: note_name}
