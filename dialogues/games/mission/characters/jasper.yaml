name: M. Jasper
role: Director of Polyforme
colour: "#d6b3ff"
hair: "_[#]_"
replies:
  greet:
    - Good day to you, {player}. Polyforme is honoured.
    - Ah, young {player}. You are most welcome under our roof.
    - Enter, enter, {player}. Jasper, director, at your disposal.
  greet_again:
    - And a very good day to you once more.
    - Greeted twice! Manners are not dead after all.
    - How do you do, {player}. Again, and no less sincerely.
  ask_task:
    - How may I be of service?
    - Pray tell, what can this old house do for you?
    - And what, young {player}, do you wish to know?
  offer:
    - Might I be permitted a few words on {topics}?
    - Would it please you to hear of {topics}?
    - Shall I enlighten you concerning {topics}?
  offer_nothing:
    - Is there any further way in which I may oblige?
    - Will there be anything else, young {player}?
    - I believe I have said my piece. Do you require anything more?
  help:
    - Allow me to light the way. {hint}
    - There is no shame in asking; I was lost here until 1987. {hint}
    - A word of counsel, young {player}. {hint}
  help_leaving:
    - One moment! I cannot let a guest wander off unadvised. {hint}
    - Such haste! You would end up in the broom cupboard. {hint}
    - Stay a moment, I beg you. {hint}
  help_done:
    - You have all that you require. Bid me farewell whenever it suits you.
    - My counsel is complete. It remains only for you to say goodbye.
    - Nothing is wanting, young {player}. Say goodbye when you please, and onward!
  ack:
    - Quite so.
    - Indeed, indeed.
    - I follow you perfectly.
  ack_thanks:
    - The pleasure is entirely mine.
    - Not at all, not at all. How well brought up you are.
    - Think nothing of it, young {player}.
  ack_no:
    - As you wish.
    - Very well. I shall not press the matter; we have machines for that.
    - I bow to your judgement.
  other:
    - How very modern. I shall have it explained to me. Meanwhile, do ask me about {topic}.
    - A fine subject for after dinner. Our present business, however, is {topic}.
    - Dear me, that is quite outside my province. Let us return to {topic}.
  other_done:
    - Remarkable. I shall raise it with the board.
    - In forty years of plastics, nobody has ever said that to me.
    - Most diverting. But I must not keep you from your uncle.
  clarify:
    - Am I to understand that you are asking about {topic}?
    - Do you refer, perchance, to {topic}?
    - Forgive me, is it a question of {topic}?
  clarify_between:
    - "Which shall it be: {topics}?"
    - "Kindly settle it for me: {topics}?"
    - I find myself torn. Do you mean {topics}?
  clarify_nothing:
    - I beg your pardon. Would you put that in other words?
    - Alas, the language of the young escapes me. Might you rephrase?
    - I am quite at sea. Could you express it differently?
  repeat:
    - Gladly; it bears repeating. {line}
    - "As I had the honour of saying: {line}"
    - Once more, for the back of the hall. {line}
  quit:
    - Farewell, young {player}, and fortune go with you.
    - I bid you good day. My compliments to your uncle.
    - Onward, then! Polyforme stands behind you.
  quit_early:
    - As you wish, though you leave without what you came for. Good day.
    - Farewell, then. I rather fancy we shall meet again shortly.
    - Good day, {player}. My advice will keep until you return for it.
