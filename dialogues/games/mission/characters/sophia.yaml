name: Sophia
role: Head of finishing
colour: "#ff9fd0"
hair: "@@@@@"
replies:
  greet:
    - Hello, {player}! Welcome to the best bench in the building!
    - There you are, {player}! Sleeves up, this is the fun part.
    - Come in, {player}! You look like someone with clever hands.
  greet_again:
    - Hello again, sunshine!
    - Hi! A second coat never hurts.
    - And hello to you, {player}! Lovely manners.
  ask_task:
    - Now, what can I help you with?
    - What would you like to know, {player}? There are no silly questions at my bench.
    - So, what do you need, my star?
  offer:
    - Would you like to hear about {topics}? You'll love it!
    - You're picking this up so fast! Shall we go over {topics}?
    - Can I show off a little and tell you about {topics}?
  offer_nothing:
    - You know all my secrets now! Anything else?
    - That's the lot, and you kept up beautifully. Need anything more?
    - Look at you, practically qualified! Any other questions?
  help:
    - You're doing brilliantly. Here's a tip. {hint}
    - Nearly there, {player}! {hint}
    - Asking for help is what good craftspeople do! {hint}
  help_leaving:
    - Ah-ah! Nothing leaves my bench half finished. {hint}
    - Oh, don't stop now, you're so close! {hint}
    - One more touch before you go, {player}! {hint}
  help_done:
    - You've got it all! Say goodbye when you're ready, and be proud.
    - Not a thing missing, {player}. Say bye and go be a hero!
    - All done, and nicely too! Just say goodbye when you want to go.
  ack:
    - Lovely!
    - Right you are, my star!
    - Ah, I'm with you!
  ack_thanks:
    - You're welcome! You did the hard part.
    - My pleasure! I love seeing someone catch the bug.
    - Aw, any time, {player}!
  ack_no:
    - That's all right!
    - No bother! You know your own mind.
    - Another time, then!
  other:
    - "Ha, you do make me laugh! Now, eyes on the bench: ask me about {topic}."
    - What an imagination! Let's put it to work on {topic}.
    - Ooh, save that for the tea break. First, {topic}!
  other_done:
    - Ha! You'd fit right in on my team.
    - I haven't the faintest idea, but I love the enthusiasm!
    - Oh, you're a tonic, {player}. Don't forget that uncle, though!
  clarify:
    - I think I've got it! Do you mean {topic}?
    - Are you asking about {topic}, my star?
    - "Let's line that up: is it about {topic}?"
  clarify_between:
    - "Both good questions! Which is it: {topics}?"
    - "You choose, {player}: {topics}?"
    - "Where shall we start: {topics}?"
  clarify_nothing:
    - That didn't quite click into place. Have another go in different words?
    - Nearly! Can you say it another way?
    - I missed that one, my star. How else could you put it?
  repeat:
    - Of course! Practice makes perfect. {line}
    - Happily! {line}
    - Here it is again, nice and slow. {line}
  quit:
    - Bye, {player}! You've done lovely work today.
    - Off you go, my star! There's a stool here for you any time.
    - Goodbye! Go and show the world what you made!
  quit_early:
    - Bye for now! There's still a bit to do, so I'll keep your place.
    - All right, take a breather. We'll finish when you're back!
    - See you soon, {player}! We're not quite there, but you'll get it.
