name: Operator
role: Machine operator
colour: "#9be3a5"
hair: .---_
replies:
  greet:
    - Afternoon, {player}. No rush.
    - Well now. Company.
    - Hello there. Find a sack and sit on it.
  greet_again:
    - tags: [joke]
      text: Hello again. I haven't moved.
    - tags: [joke]
      text: Still afternoon. Still me.
    - tags: [joke]
      text: Two hellos. It's turning into quite a day.
  ask_task:
    - So. What would you like to know?
    - What's on your mind, then?
    - Something you're after, I expect. What is it?
    - tags: [joke]
      text: "What can I do for you? Nothing that involves running."
  offer:
    - I could tell you about {topics}. Interested?
    - Seeing as the dryer's not done, care to hear about {topics}?
    - tags: [joke]
      text: Fancy hearing about {topics}? I've got until ten.
    - Would you like to hear about {topics}?
  offer_nothing:
    - That's about the size of it. Anything else?
    - tags: [joke]
      text: Most I've talked since March. Need anything more?
    - Well, that's the tour. Was there something else?
  help:
    - Easy does it. {hint}
    - tags: [joke]
      text: No need to panic. It's never once helped. {hint}
    - Let's have a think. {hint}
    - Here's a thought. {hint}
  help_leaving:
    - tags: [joke]
      text: Steady on. The door will still be there in a minute. {hint}
    - tags: [joke]
      text: You could go now, but you'd only have to walk back. {hint}
    - What's the hurry? {hint}
  help_done:
    - You've got what you need. Say goodbye whenever. I'll be here.
    - That's you sorted. Say bye when you feel like it.
    - Nothing missing that I can see. A goodbye would round it off.
  ack:
    - Mm-hm.
    - I see.
    - Right you are.
    - tags: [joke]
      text: "Right. I'll nod when I've the energy."
  ack_thanks:
    - tags: [joke]
      text: No trouble. I was standing here anyway.
    - tags: [joke]
      text: You're welcome. It passed the time.
    - Don't wear yourself out, {player}.
    - You're welcome.
  ack_no:
    - Suit yourself.
    - Fair enough. It'll keep.
    - tags: [joke]
      text: I'll try to get over it.
    - All right, then.
  other:
    - tags: [joke]
      text: Hm. I'll think about that on the night shift. For now, try asking about {topic}.
    - Could be. There's still {topic}, when you're ready.
    - I dare say. You might ask about {topic}.
    - tags: [joke]
      text: That's one for the philosophers. They're on nights. I do {topic}.
  other_done:
    - tags: [joke]
      text: Hm. I'll put it to the pellets. They're good listeners.
    - Takes all sorts.
    - Can't say I've ever lost sleep over it.
    - I dare say.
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
    - tags: [joke]
      text: I repeat things for a living. {line}
    - Round we go again. {line}
    - tags: [joke]
      text: Same as before, only slower. {line}
  quit:
    - Mind how you go, {player}.
    - Cheerio. Walk, don't run. Spilt pellets are like ice.
    - tags: [joke]
      text: See you. I'll be more or less here.
  quit_early:
    - Off you go, then. The rest will keep until you're back.
    - Cheerio. You've missed a bit, mind.
    - tags: [joke]
      text: Right you are. I'll save the other half of the conversation.
  explain:
    - "{line}"
    - Well now. {line}
    - It's like this. {line}
    - tags: [joke]
      text: Pull up a sack. {line}
  unknown:
    - Can't say I know. I could tell you about {topics}.
    - Don't know, that one. I'm better on {topics}.
    - tags: [joke]
      text: I don't know, and nor do the pellets. Try {topics}.
  unknown_nothing:
    - tags: [joke]
      text: I don't know. It's restful, not knowing things.
    - Couldn't tell you.
  other_joke:
    - tags: [joke]
      text: Heh. I'll laugh properly on my break.
    - tags: [joke]
      text: That's a good one. It'll last me the week.
  other_compliment:
    - tags: [joke]
      text: Kind of you. I'll tell the dryer.
    - Well now. That's brightened the shift.
  other_insult:
    - tags: [joke]
      text: I've been called worse by a forklift. It doesn't stick.
    - Long day, is it? Have a sit down.
  other_sorry:
    - tags: [joke]
      text: No harm done. Grudges are too much like exercise.
    - That's all right.
  elsewhere:
    - For {topic}, you'd want {name}. No hurry.
    - tags: [joke]
      text: I leave {topic} to {name}. Saves walking.
  reminder:
    - "Way I heard it from {name}: {line}"
  elaborate_nothing:
    - That's the bottom of that sack.
    - No, that's all there is to it.
  clarify_leaving:
    - Off already, are you?
  other_pleased:
    - tags: [joke]
      text: Glad to hear it. I nearly raised an eyebrow myself.
    - That's the spirit. Pace yourself, mind.
    - Well, that's nice. I'll put it in the log.
  other_bored:
    - tags: [joke]
      text: It passes. The first ten years are the slowest.
    - tags: [joke]
      text: I have that effect. Bear with me a little longer.
    - Pull up a sack. It all goes quicker sitting down.
  other_uneasy:
    - That's only natural. Take a slow breath. I've plenty spare.
    - I know. Some things don't sit well.
    - Steady, {player}. You're all right here.
  other_disbelief:
    - tags: [joke]
      text: Doubt away. I've not the energy to make things up.
    - That's what I said, at first. It grows on you.
    - We can differ. There's room, between the silos.
  other_agreement:
    - There we are, then.
    - You got there quicker than I did.
    - tags: [joke]
      text: Two of us thinking alike. That's nearly a meeting.
  other_personal:
    - tags: [joke]
      text: Is that so? I'll remember. I've the room.
    - tags: [joke]
      text: Well now. Thanks for telling me. The pellets never share.
    - That's a bit more I know about you, {player}.
  other_remark:
    - There may be something in that.
    - Hm. I'll turn that over on the walk home.
    - tags: [joke]
      text: Fair enough. I'll tell the dryer.
    - You notice things. That's how it starts.
    - Well, it's been said now. I'll let it settle.
  other_request:
    - tags: [joke]
      text: Best not. There'd be a form, and I'd have to find it.
    - Not today, I'm afraid. You've an uncle waiting.
    - I'd like to say yes, but it's above my badge.
    - No, but it was nicely asked.
    - We'll leave that one. It's been a full day already.
  clarify_action:
    - No rush. Is it “{action}” you're after?
  clarify_serious:
    - Take your time. Do you mean that, yes or no?
hears:
  sorry:
    does: apologises
acts:
  pass_on_apology:
    does: pass your apology on to whoever you upset
    sets: {jasper_upset: no, samir_upset: no, melissa_upset: no, rude: no, made_up: yes}
    replies:
      - I'll send that back up the pipes. Everyone will have it by teatime. Consider it mended.
  gossip:
    does: pass on what he has heard about your manners
    replies:
      - tags: [joke]
        text: Word is, one of you has been rude to somebody. It comes down the pipes. Say sorry, and I'll pass it on.
  note_name:
    replies:
      - tags: [joke]
        text: "{player}, is it? I'll remember. I've the time."
rules:
  - {when: introduce, say: note_name}
