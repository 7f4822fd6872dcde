name: Operator
role: Machine operator
colour: "#9be3a5"
hair: ".---_"
replies:
  greet:
    - Afternoon, {player}. No rush.
    - Well now. Company.
    - Hello there. Find a sack and sit on it.
  greet_again:
    - Hello again. I haven't moved.
    - Still afternoon. Still me.
    - Two hellos. It's turning into quite a day.
  ask_task:
    - So. What would you like to know?
    - What's on your mind, then?
    - Something you're after, I expect. What is it?
  offer:
    - I could tell you about {topics}. Interested?
    - Seeing as the dryer's not done, care to hear about {topics}?
    - Fancy hearing about {topics}? I've got until ten.
  offer_nothing:
    - That's about the size of it. Anything else?
    - Most I've talked since March. Need anything more?
    - Well, that's the tour. Was there something else?
  help:
    - Easy does it. {hint}
    - No need to panic. It's never once helped. {hint}
    - Let's have a think. {hint}
  help_leaving:
    - Steady on. The door will still be there in a minute. {hint}
    - You could go now, but you'd only have to walk back. {hint}
    - What's the hurry? {hint}
  help_done:
    - You've got what you need. Say goodbye whenever. I'll be here.
    - That's you sorted. Say bye when you feel like it.
    - Nothing missing that I can see. A goodbye would round it off.
  ack:
    - Mm-hm.
    - I see.
    - Right you are.
  ack_thanks:
    - No trouble. I was standing here anyway.
    - You're welcome. It passed the time.
    - Don't wear yourself out, {player}.
  ack_no:
    - Suit yourself.
    - Fair enough. It'll keep.
    - I'll try to get over it.
  other:
    - Hm. I'll think about that on the night shift. For now, try asking about {topic}.
    - Could be. I mostly know about pellets. And about {topic}, if you ask.
    - That's one for the philosophers. I'm better on {topic}.
  other_done:
    - Hm. I'll put it to the pellets. They're good listeners.
    - Takes all sorts.
    - Can't say I've ever lost sleep over it.
  clarify:
    - Would that be {topic} you're asking about?
    - I take it you mean {topic}?
    - We're talking about {topic}, are we?
  clarify_between:
    - Now, would that be {topics}?
    - "One or the other: {topics}?"
    - Take your time. Is it {topics}?
  clarify_nothing:
    - That went by a bit fast. Care to put it another way?
    - No, didn't catch the drift. Got some other words?
    - Hm. Try that from a different angle?
  repeat:
    - I repeat things for a living. {line}
    - Round we go again. {line}
    - Same as before, only slower. {line}
  quit:
    - Mind how you go, {player}.
    - Cheerio. Walk, don't run. Spilt pellets are like ice.
    - See you. I'll be more or less here.
  quit_early:
    - Off you go, then. The rest will keep until you're back.
    - Cheerio. You've missed a bit, mind.
    - Right you are. I'll save the other half of the conversation.
