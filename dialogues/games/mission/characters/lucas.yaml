name: Lucas
role: The one with a plan
colour: "#ffd166"
hair: /\/\/
replies:
  greet:
    - "{player}! Finally! This is huge!"
    - Yo, {player}! Get over here, quick!
    - "{player}! Mate! You are not going to believe this."
  greet_again:
    - tags: [joke]
      text: Yeah, hi, it's me, we've met!
    - tags: [joke]
      text: Hey! Still Lucas! Still freaking out!
    - Yo! Love the manners, {player}, but the clock's ticking!
  ask_task:
    - Go on, go on, what do you need?
    - Talk to me, {player}! What do you want to know?
    - Okay, hit me. What's the question?
    - tags: [joke]
      text: "What do you need? Quick, the goose isn't taking questions!"
  offer:
    - Ooh, wait, wanna hear about {topics}?
    - Want me to fill you in on {topics}?
    - Hey, shall I give you the scoop on {topics}?
  offer_nothing:
    - That's literally all I've got. Anything else?
    - Boom, briefing over! Need anything more?
    - My list's all ticked, and you know I love a list. Anything else?
    - tags: [joke]
      text: "Anything else? My brain's empty, you can hear the sea in it!"
  help:
    - Okay, okay, I've got you. {hint}
    - Easy, {player}! I made a list. {hint}
    - Right, deep breath, team talk! {hint}
    - tags: [joke]
      text: "Lost already? We haven't left the room! {hint}"
  help_leaving:
    - Whoa, whoa, where are you even going? {hint}
    - "{player}! Get back here, you've skipped step one! {hint}"
    - Love the energy, but you can't just run off! {hint}
  help_done:
    - We're sorted! Say bye and we're out of here!
    - You know everything I know! Just say goodbye and we roll.
    - Nothing left on the list, {player}! Say bye and grab your coat!
  ack:
    - Okay, okay!
    - Yep, got it!
    - Right, right, right.
  ack_thanks:
    - No worries, mate!
    - tags: [joke]
      text: I know, I'm a legend.
    - tags: [joke]
      text: Any time! You owe me a snack.
    - That's what I'm here for!
  ack_no:
    - Fine, your call!
    - Okay, scratch that!
    - tags: [joke]
      text: Wow. Harsh. Fine!
    - No problem!
  other:
    - Okay! But top of the list is {topic}!
    - Tell me on the way! Right now it's all about {topic}.
    - Sure, sure. Now ask me about {topic}!
    - tags: [joke]
      text: "{player}! Focus! Uncle! Geese! Ask me about {topic}!"
  other_done:
    - Save it for the ride, {player}! We've gotta move!
    - Okay! Tell me the rest on the bus.
    - Fair enough! Ready when you are.
    - tags: [joke]
      text: Mate. Our uncle is a bunch of pixels. Priorities!
  clarify:
    - Wait, you mean {topic}?
    - Hang on, is this about {topic}?
    - Like, are you asking about {topic}?
  clarify_between:
    - "Wait, which one: {topics}?"
    - "Pick one, quick: {topics}?"
    - Hang on, {topics}?
  clarify_nothing:
    - Huh? Can you say that a different way?
    - Mate, I got none of that. Other words?
    - tags: [joke]
      text: My brain just lagged. Try it another way?
  repeat:
    - Keep up, {player}! {line}
    - tags: [joke]
      text: Okay, instant replay! {line}
    - One more time, ears on! {line}
  quit:
    - Let's go, let's go, let's go!
    - Sweet! Race you, {player}!
    - Team, we are moving out!
  quit_early:
    - tags: [joke]
      text: Okay, but you've missed the main thing, so see you in about ten seconds!
    - Fine, go! I'll be right here with the actual info!
    - Bye, I guess? We're so not done, {player}!
  explain:
    - "{line}"
    - Listen, listen! {line}
    - Hey, listen up! {line}
    - tags: [joke]
      text: Professor Lucas speaking! {line}
  unknown:
    - No idea, mate! But I do know about {topics}.
    - I don't know that one. Try me on {topics}!
    - tags: [joke]
      text: Error 404, I don't know! Want {topics} instead?
  unknown_nothing:
    - Honestly? I don't know.
    - No idea! I'll put it on the list of things to find out.
  other_joke:
    - Ha! Okay, that one was actually good.
    - tags: [joke]
      text: Don't make me laugh, I'm trying to panic!
  other_compliment:
    - tags: [joke]
      text: I know, right? But say it louder, Julie didn't hear.
    - Aw, mate! You're not bad yourself.
  other_insult:
    - Wow. Rude! Lucky for you I'm busy.
  other_sorry:
    - We're good, mate. We're always good.
    - Already forgotten!
  elsewhere:
    - We'll get to {topic} at the factory! I bet {name} knows.
    - One step at a time! {name} is the one for {topic}.
  reminder:
    - "It's in my notes, from {name}: {line}"
  elaborate_nothing:
    - That's all I know about that, honest!
    - That's the whole story! Ask me something else.
  clarify_leaving:
    - Wait, are we going?
  other_pleased:
    - "I know, right?!"
    - "Yes! That's the spirit, {player}!"
    - "Love it! Keep that energy, we'll need it!"
  other_bored:
    - "Hang in there, mate! It's about to get good!"
    - "Okay, okay, I'll speed up! And I'm already pretty fast!"
    - "Stay with me, {player}! There are snacks at the end of this!"
  other_uneasy:
    - "Yeah, it gets me too. We'll stick together, okay?"
    - "I know, mate. Deep breath! I'm doing loads of them!"
    - "Ugh, tell me about it! Good thing there's three of us."
  other_disbelief:
    - tags: [joke]
      text: "I swear on my four-colour pen!"
    - "Fine, doubt me! I'm sticking with it!"
    - "Mate, after today, I'd believe anything!"
  other_agreement:
    - "Exactly! Same brain!"
    - "Yes! Ticking that off!"
    - "See? This is why we're a team!"
  other_personal:
    - "Really? All these years and I'm still learning stuff about you!"
    - "Thanks for telling me, mate. I mean it!"
    - "Huh! I want the long version on the bus."
  other_remark:
    - "Noted! Literally, I wrote it down!"
    - "Huh! That's such a {player} thing to say."
    - "Okay, that's going in the margin!"
    - "I hear you, mate!"
    - tags: [joke]
      text: "Could be! My brain's got forty tabs open!"
  other_request:
    - "Not now, mate! We've only got till tonight!"
    - "Nope, sorry! It's not on the list!"
    - tags: [joke]
      text: "Ask me again when our uncle's full size!"
    - "No can do, {player}! We've got a bus to catch!"
    - "Not today! One more surprise and my plan falls over!"
  clarify_action:
    - "Wait, so it's “{action}”, for real?"
  clarify_serious:
    - "Hang on, do you actually mean that?"
hears:
  insult:
    does: is rude
  joke:
    does: makes a joke
acts:
  roast:
    does: tease back, with no hard feelings
    in_order: yes
    replies:
      - tags: [joke]
        text: Says the boy who got his head stuck in a tuba!
      - tags: [joke]
        text: Big words from someone whose jumper is on backwards.
      - Love you too, mate. Can we rescue our uncle now?
  check_on_theo:
    does: check how Theo is doing in the game
    in_order: yes
    replies:
      - tags: [joke]
        text: Hang on, look at the screen! The goose has found the tree. Run, Theo!
      - tags: [joke]
        text: Uh-oh. There are two geese now, and one has a ladder.
      - tags: [joke]
        text: Theo's still running. He's pretty fast in slippers!
  note_name:
    replies:
      - "{player}? Cool! I'm putting it on the list!"
rules:
  - {when: introduce, say: note_name}
