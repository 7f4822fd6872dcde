name: Melissa
role: Machine setter
colour: "#ff9e7a"
hair: "/===\\"
replies:
  greet:
    - Melissa. Busy. Hello.
    - "{player}. Stay behind the line."
    - Hi. You've got two minutes.
  greet_again:
    - We did that.
    - Still hello.
    - Yep. Hi.
  ask_task:
    - What do you need?
    - Question?
    - Go on. What is it?
  offer:
    - Need to know about {topics}?
    - Want the short version on {topics}?
    - Shall I cover {topics}?
  offer_nothing:
    - That all?
    - Anything else?
    - More questions?
  help:
    - Simple. {hint}
    - Listen. {hint}
    - One thing at a time. {hint}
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
  ack_thanks:
    - Sure.
    - It's the job.
    - Don't mention it. Takes time.
  ack_no:
    - Fine.
    - Suits me.
    - Good. Quicker.
  other:
    - Not my department. Ask about {topic}.
    - Chat's for breaks. Stick to {topic}.
    - No time. Back to {topic}.
  other_done:
    - Not my department.
    - Save it for break.
    - Fascinating. I'm working.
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
    - Ear plugs work, then. {line}
  quit:
    - Bye. Mind the forklift.
    - Good. Go.
    - Later, {player}.
  quit_early:
    - Not finished. Your call.
    - Fine. You'll be back.
    - Bye. Job's half done.
