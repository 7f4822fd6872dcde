name: Lucas
role: The one with a plan
colour: "#ffd166"
hair: '/\/\/'
replies:
  greet:
    - "{player}! Finally! This is huge!"
    - Yo, {player}! Get over here, quick!
    - "{player}! Mate! You are not going to believe this."
  greet_again:
    - Yeah, hi, it's me, we've met!
    - Hey! Still Lucas! Still freaking out!
    - Yo! Love the manners, {player}, but the clock's ticking!
  ask_task:
    - Go on, go on, what do you need?
    - Talk to me, {player}! What do you want to know?
    - Okay, hit me. What's the question?
  offer:
    - Ooh, wait, wanna hear about {topics}?
    - Want me to fill you in on {topics}?
    - Hey, shall I give you the scoop on {topics}?
  offer_nothing:
    - That's literally all I've got. Anything else?
    - Boom, briefing over! Need anything more?
    - My list's all ticked, and you know I love a list. Anything else?
  help:
    - Okay, okay, I've got you. {hint}
    - Easy, {player}! I made a list. {hint}
    - Right, deep breath, team talk! {hint}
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
    - I know, I'm a legend.
    - Any time! You owe me a snack.
  ack_no:
    - Fine, your call!
    - Okay, scratch that!
    - Wow. Harsh. Fine!
  other:
    - "{player}! Focus! Uncle! Geese! Ask me about {topic}!"
    - "Mate, that is so not on the list. Top of the list: {topic}!"
    - Hilarious, tell me on the way. Right now it's all about {topic}!
  other_done:
    - Save it for the ride, {player}! We've gotta move!
    - Mate. Our uncle is a bunch of pixels. Priorities!
    - No clue, and no time! Come on!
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
    - My brain just lagged. Try it another way?
  repeat:
    - Keep up, {player}! {line}
    - Okay, instant replay! {line}
    - One more time, ears on! {line}
  quit:
    - Let's go, let's go, let's go!
    - Sweet! Race you, {player}!
    - Team, we are moving out!
  quit_early:
    - Okay, but you've missed the main thing, so see you in about ten seconds!
    - Fine, go! I'll be right here with the actual info!
    - Bye, I guess? We're so not done, {player}!
