name: M. Jasper
role: Director of Polyforme
colour: "#d6b3ff"
hair: _[#]_
replies:
  greet:
    - Good day to you, {player}. Polyforme is honoured.
    - Ah, young {player}. You are most welcome under our roof.
    - Enter, enter, {player}. Jasper, director, at your disposal.
  greet_again:
    - And a very good day to you once more.
    - tags: [joke]
      text: Greeted twice! Manners are not dead after all.
    - How do you do, {player}. Again, and no less sincerely.
  ask_task:
    - How may I be of service?
    - Pray tell, what can this old house do for you?
    - And what, young {player}, do you wish to know?
    - tags: [joke]
      text: "How may I be of service? I ask it of everyone, including the fern."
  offer:
    - Might I be permitted a few words on {topics}?
    - Would it please you to hear of {topics}?
    - Shall I enlighten you concerning {topics}?
  offer_nothing:
    - Is there any further way in which I may oblige?
    - Will there be anything else, young {player}?
    - I believe I have said my piece. Do you require anything more?
    - tags: [joke]
      text: "Anything further? I have a speech on buckets, should you have the evening free."
  help:
    - Allow me to light the way. {hint}
    - tags: [joke]
      text: There is no shame in asking; I was lost here until 1987. {hint}
    - A word of counsel, young {player}. {hint}
    - Permit me a suggestion. {hint}
  help_leaving:
    - One moment! I cannot let a guest wander off unadvised. {hint}
    - tags: [joke]
      text: Such haste! You would end up in the broom cupboard. {hint}
    - Stay a moment, I beg you. {hint}
  help_done:
    - You have all that you require. Bid me farewell whenever it suits you.
    - My counsel is complete. It remains only for you to say goodbye.
    - Nothing is wanting, young {player}. Say goodbye when you please, and onward!
  ack:
    - Quite so.
    - Indeed, indeed.
    - I follow you perfectly.
    - tags: [joke]
      text: "Quite so. I shall have it engraved on a bucket."
  ack_thanks:
    - The pleasure is entirely mine.
    - tags: [joke]
      text: Not at all, not at all. How well brought up you are.
    - Think nothing of it, young {player}.
    - You are most welcome.
  ack_no:
    - As you wish.
    - tags: [joke]
      text: Very well. I shall not press the matter; we have machines for that.
    - I bow to your judgement.
  other:
    - Just so. Our present business, however, is {topic}.
    - I take note of it. Meanwhile, do ask me about {topic}.
    - A fine subject for after dinner. Let us return to {topic}.
    - tags: [joke]
      text: How very modern. I shall have it framed. Now, as to {topic}?
  other_done:
    - tags: [joke]
      text: Remarkable. I shall raise it with the board.
    - In forty years of plastics, nobody has ever said that to me.
    - Most diverting. But I must not keep you from your uncle.
    - I take note of it, young {player}.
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
    - tags: [joke]
      text: Alas, the language of the young escapes me. Might you rephrase?
    - I am quite at sea. Could you express it differently?
  repeat:
    - Gladly; it bears repeating. {line}
    - "As I had the honour of saying: {line}"
    - tags: [joke]
      text: Once more, for the back of the hall. {line}
  quit:
    - Farewell, young {player}, and fortune go with you.
    - I bid you good day. My compliments to your uncle.
    - Onward, then! Polyforme stands behind you.
  quit_early:
    - As you wish, though you leave without what you came for. Good day.
    - Farewell, then. I rather fancy we shall meet again shortly.
    - Good day, {player}. My advice will keep until you return for it.
  explain:
    - "{line}"
    - Attend closely. {line}
    - Mark my words. {line}
    - tags: [joke]
      text: Pray be seated. {line}
  unknown:
    - I confess that I do not know. I could, however, speak of {topics}.
    - That is beyond my knowledge. Might I interest you in {topics}?
    - tags: [joke]
      text: I do not know, and I beg you not to tell the board. Try me on {topics}.
  unknown_nothing:
    - I regret to say that I do not know.
    - There you have me, young {player}. I do not know.
  other_joke:
    - tags: [joke]
      text: Ho, ho! I shall tell that one at the annual dinner.
    - tags: [joke]
      text: A jest! We had one in 1994.
  other_compliment:
    - tags: [joke]
      text: You are too kind. It is the waistcoat, chiefly.
    - How gracious of you, young {player}.
  other_insult:
    - tags: [joke]
      text: I shall suppose that the machines drowned that out.
  other_sorry:
    - There is nothing to forgive, young {player}.
    - No apology is needed, though it was nicely made.
  elsewhere:
    - For {topic}, you must apply to {name}. All in good time.
    - I leave {topic} to {name}, whom you shall meet presently.
  reminder:
    - "I believe the words of {name} were these: {line}"
  elaborate_nothing:
    - tags: [joke]
      text: I have exhausted the subject, and possibly you.
    - There is no more to tell on that head.
  clarify_leaving:
    - Am I to understand that you are taking your leave?
  other_pleased:
    - "Your enthusiasm does you credit, young {player}."
    - tags: [joke]
      text: "I am delighted to hear it. I may even smile."
    - "How gratifying. One does like to be appreciated."
  other_bored:
    - tags: [joke]
      text: "I have that effect upon the board, too. I shall be brisk."
    - "Courage, young {player}. The day improves from here."
    - tags: [joke]
      text: "Ah, the impatience of youth. I had some once."
  other_uneasy:
    - "The feeling does you credit. You are in good hands here."
    - "I quite understand. Take a moment; the house can wait."
    - "It is not a comfortable thought, I grant you."
  other_disbelief:
    - "You have my word, and I have very few that I do not mean."
    - tags: [joke]
      text: "A sceptic! Our quality department would adore you."
    - "We must agree to differ, and do it handsomely."
  other_agreement:
    - "Then we are of one mind."
    - tags: [joke]
      text: "Precisely. You would go far on the board."
    - "Just so. How restful it is to be understood."
  other_personal:
    - "Indeed? I am honoured by the confidence."
    - "Thank you for telling me. One likes to know one's guests."
    - "I shall remember that, young {player}."
  other_remark:
    - "An observation worthy of the minutes."
    - tags: [joke]
      text: "I shall turn that over during the dusting."
    - "You have a way of putting things, young {player}."
    - "Duly noted, and in ink."
    - "Well, well. One hears something new every day."
  other_request:
    - tags: [joke]
      text: "Alas, no. Our insurers have very little imagination."
    - "Not today, young {player}. Your uncle has first claim upon us."
    - "I must decline, though it was nicely asked. The afternoon is short."
    - tags: [joke]
      text: "I fear not. It would need the board, and they meet in spring."
    - tags: [joke]
      text: "Another time, perhaps. We allow ourselves one irregularity a day, and you are it."
  clarify_action:
    - "Am I to take that as “{action}”?"
  clarify_serious:
    - "Do you say so in earnest, young {player}?"
hears:
  insult:
    does: is rude
    sets: {jasper_upset: yes, rude: yes}
  sorry:
    does: apologises
acts:
  rebuke:
    does: demand an apology
    replies:
      - tags: [joke]
        text: Young man! Nobody has spoken so in this hall since 1962. I await your apology.
    again:
      - Worse and worse. The word you are seeking is "sorry".
  withhold:
    does: refuse to chat until he has an apology
    replies:
      - No. I shall help your uncle, but conversation is for the courteous. Say sorry first.
      - The answer to everything is no, until I have had one apology.
  forgive:
    does: accept the apology
    sets: {jasper_upset: no, rude: no, made_up: yes}
    replies:
      - Handsomely said. The incident is closed, and I am at your service again.
  reminisce:
    does: drift into a memory
    sets: {memories: +1}
    in_order: yes
    replies:
      - tags: [joke]
        text: It puts me in mind of our first product, a bucket. It leaked. We sold it as a watering can.
      - tags: [joke]
        text: Ah, and the winter of 1987, when we made nine thousand combs with no teeth. But I digress.
  note_name:
    replies:
      - "{player}. Delighted. It shall go in the visitors' book, in ink."
rules:
  - {when: introduce, say: note_name}
