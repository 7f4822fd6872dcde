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
    - tags: [joke]
      text: Hi! A second coat never hurts.
    - And hello to you, {player}! Lovely manners.
  ask_task:
    - Now, what can I help you with?
    - What would you like to know, {player}? There are no silly questions at my bench.
    - So, what do you need, my star?
    - tags: [joke]
      text: "What do you need? If it's a tiny spring, you're standing on it!"
  offer:
    - Would you like to hear about {topics}? You'll love it!
    - You're picking this up so fast! Shall we go over {topics}?
    - tags: [joke]
      text: Can I show off a little and tell you about {topics}?
    - Shall I tell you about {topics}?
  offer_nothing:
    - You know all my secrets now! Anything else?
    - That's the lot, and you kept up beautifully. Need anything more?
    - Look at you, practically qualified! Any other questions?
  help:
    - You're doing brilliantly. Here's a tip. {hint}
    - Nearly there, {player}! {hint}
    - Asking for help is what good craftspeople do! {hint}
    - tags: [joke]
      text: Stuck? Better you than my sleeve! {hint}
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
    - tags: [joke]
      text: Snug as a snap fit!
  ack_thanks:
    - You're welcome! You did the hard part.
    - My pleasure! I love seeing someone catch the bug.
    - Aw, any time, {player}!
    - tags: [joke]
      text: Careful, I'll get glitter in my eye!
  ack_no:
    - That's all right!
    - No bother! You know your own mind.
    - Another time, then!
    - tags: [joke]
      text: I'll tell the screws. They'll be crushed!
  other:
    - "I hear you! Now, eyes on the bench: ask me about {topic}."
    - Ooh, save that for the tea break. First, {topic}!
    - All right, my star. Don't forget {topic}!
    - tags: [joke]
      text: What an imagination! Let's bolt it on to {topic}.
  other_done:
    - You'd fit right in on my team.
    - I do like hearing what you think!
    - Right you are. Don't forget that uncle, though!
    - tags: [joke]
      text: I've a drawer for remarks like that. It's number 812!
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
    - tags: [joke]
      text: Second coat coming up! {line}
  quit:
    - Bye, {player}! You've done lovely work today.
    - Off you go, my star! There's a stool here for you any time.
    - Goodbye! Go and show the world what you made!
  quit_early:
    - Bye for now! There's still a bit to do, so I'll keep your place.
    - All right, take a breather. We'll finish when you're back!
    - See you soon, {player}! We're not quite there, but you'll get it.
  explain:
    - "{line}"
    - Listen closely! {line}
    - Here's the thing. {line}
    - tags: [joke]
      text: Drum roll, please! {line}
  unknown:
    - I don't know, my star! But I can tell you about {topics}.
    - You've got me there, I don't know. How about {topics}?
    - tags: [joke]
      text: A thousand drawers, and that's in none of them! I do know {topics}.
  unknown_nothing:
    - I haven't the faintest idea, but I love that you asked!
    - I don't know! Find out and come and tell me.
  other_joke:
    - tags: [joke]
      text: Ha! Stop it, I'm holding a very small screw!
    - Oh, you're a tonic, {player}!
  other_compliment:
    - Oh, you sweetheart!
  other_insult:
    - tags: [joke]
      text: Ouch. We sand off rough edges at this bench.
  other_sorry:
    - Nothing to be sorry for, my star!
    - No harm done. Everything here can be unscrewed!
  elsewhere:
    - Ooh, {name} is the one for {topic}!
    - Keep {topic} for {name}, my star.
  reminder:
    - "You know this one! From {name}: {line}"
  elsewhere_herself:
    - We'll get to {topic} very soon, my star!
  reminder_herself:
    - You know this one already! {line}
  elaborate_nothing:
    - That's all there is, and you've got every bit of it!
    - That drawer's empty now! Try another.
  clarify_leaving:
    - Are you off, my star?
  other_pleased:
    - Oh, look at that face! That's what I come to work for.
    - That's the spirit, my star!
    - You've made my afternoon, {player}!
  other_bored:
    - It's been a long day, hasn't it? You're nearly there!
    - Shake out your hands, my star, and we'll pick up the pace!
    - Everybody flags about now. Hang on, the good bit's close!
  other_uneasy:
    - Oh, sweetheart. Take a breath, I'm right here.
    - It's all right to feel like that, {player}. We'll go gently.
    - I know, my star. It shows that you care.
  other_disbelief:
    - tags: [joke]
      text: Cross my heart and all eleven pockets!
    - Good for you, don't take anybody's word! I'm sticking to it, mind.
    - I made that very face when I started here!
  other_agreement:
    - That's it! I heard it click.
    - We're two halves of one shell, you and I!
    - There you are! I knew you'd see it.
  other_personal:
    - Thank you for telling me, {player}. I like to know who's at my bench.
    - Is that so? There's a lot to you, my star.
    - I'm glad you told me. I'll keep it in a good drawer.
  other_remark:
    - You do notice things, don't you?
    - Well, there's a thought! I'll turn it over at tea break.
    - I like hearing how your mind goes, {player}!
    - Do you know, nobody's put it quite like that at my bench!
    - Keep talking, my star. The work goes better with company!
  other_request:
    - Not today, my star! We've an uncle to get home first.
    - Oh, I hate saying no! But no, sweetheart, not on this visit.
    - I can't say yes to that one, {player}. Full marks for asking!
    - tags: [joke]
      text: Not this time! Ask me on a day with fewer geese.
    - That's more than I can promise, my star, so it had better be no.
  clarify_action:
    - Measure twice, my star! Is it "{action}"?
  clarify_serious:
    - Do you really mean it, my star? Yes or no?
hears:
  insult:
    does: is rude
    sets: {sophia_upset: yes, rude: yes}
  sorry:
    does: apologises
  compliment:
    does: pays a compliment
acts:
  comfort:
    does: answer rudeness with kindness
    replies:
      - Ouch. That hurt, but I think you're frightened for your uncle. Breathe. You can say sorry when you're ready.
    again:
      - tags: [joke]
        text: Still prickly? I've sanded rougher edges than yours, my star.
  forgive:
    does: accept the apology
    sets: {sophia_upset: no, rude: no, made_up: yes}
    replies:
      - There! That's the hardest repair there is, and you did it beautifully.
  return_compliment:
    does: pay a compliment back
    replies:
      - Oh, you sweetheart! And you ask better questions than most grown-ups.
      - Thank you! And you've the steadiest hands I've seen all week.
      - if: made_up
        text: Thank you! And I hear you know how to say sorry. That's rarer than clever hands.
  note_name:
    replies:
      - "{player}! It suits you."
rules:
  - {when: introduce, say: note_name}
