name: Serge
role: Quality technician
colour: "#7fe0dc"
hair: "|||||"
replies:
  greet:
    - Good afternoon, {player}. Please touch nothing.
    - tags: [joke]
      text: Serge. Quality. You are 40 seconds later than I estimated.
    - tags: [joke]
      text: Welcome, {player}. The room is at 23 degrees. Kindly keep it so.
  greet_again:
    - tags: [joke]
      text: Hello. That is a duplicate, but I shall accept it.
    - tags: [joke]
      text: Greeting received. The previous one was still valid.
    - tags: [joke]
      text: Hello again. No change since the last measurement.
  ask_task:
    - What is your question, precisely?
    - What do you require? Be exact.
    - Which piece of information are you missing, {player}?
    - tags: [joke]
      text: "What is your question? I have warmed up 3 decimal places."
  offer:
    - Do you wish to be informed about {topics}?
    - tags: [joke]
      text: I have 94 seconds free. Shall I spend them on {topics}?
    - Would a short, accurate account of {topics} be useful?
    - Shall I explain {topics}?
  offer_nothing:
    - That is 100 per cent of my information. Anything else?
    - I have zero topics remaining. Do you have a further question?
    - The list is exhausted. Is anything else required?
    - tags: [joke]
      text: "Anything else? My lunch is in 19 hours, and I like to be early."
  help:
    - There is a procedure for this. {hint}
    - I have located the gap in your knowledge. {hint}
    - tags: [joke]
      text: Step 1 of 1. {hint}
    - I recommend the following. {hint}
  help_leaving:
    - Departure rejected. One item is outstanding. {hint}
    - tags: [joke]
      text: You are leaving approximately one question too early. {hint}
    - I cannot sign you out with an empty box on the form. {hint}
  help_done:
    - You have 100 per cent of what you need. You may say goodbye.
    - No faults remain. Say goodbye to end the procedure.
    - All boxes are ticked, {player}. One goodbye will be sufficient.
  ack:
    - Noted.
    - Recorded.
    - tags: [joke]
      text: Understood, to within tolerance.
    - Understood.
  ack_thanks:
    - tags: [joke]
      text: You are welcome. That is the second thank-you this year.
    - tags: [joke]
      text: Gratitude noted. I shall file it under G.
    - tags: [joke]
      text: It was a pleasure. A small but measurable one.
    - You are welcome.
  ack_no:
    - Refusal recorded.
    - tags: [joke]
      text: Very well. That saves 31 seconds.
    - I shall tick "no".
    - Very well.
  other:
    - Remark recorded. The current subject is {topic}.
    - Noted. Please ask about {topic}.
    - "We may return to that. One item is outstanding: {topic}."
    - tags: [joke]
      text: That remark is 0 per cent relevant, rounded up. Ask about {topic}.
  other_done:
    - Remark recorded.
    - I shall add that to the file.
    - That is possible.
    - tags: [joke]
      text: That falls outside my tolerances, {player}.
  clarify:
    - "To be precise: do you mean {topic}?"
    - Please confirm. Are you asking about {topic}?
    - I am only partly certain. Does this concern {topic}?
  clarify_between:
    - That has two readings. Is it {topics}?
    - "Select exactly one: {topics}?"
    - "Please specify: {topics}?"
  clarify_nothing:
    - tags: [joke]
      text: That sentence failed inspection. Can you rephrase it?
    - tags: [joke]
      text: I detected words, but no meaning. Would you try different ones?
    - The reading is unclear. Could you put it another way?
  repeat:
    - A good result is repeatable. {line}
    - "I quote myself: {line}"
    - Again, with zero deviation. {line}
  quit:
    - tags: [joke]
      text: Goodbye, {player}. The door is 3.2 metres behind you.
    - tags: [joke]
      text: This conversation has passed inspection. Goodbye.
    - tags: [joke]
      text: Goodbye. Your visit was within tolerance.
  quit_early:
    - Goodbye. I am marking this visit "incomplete".
    - tags: [joke]
      text: You leave with one box unticked. I shall not sleep.
    - Goodbye, {player}. A retest will be required.
  explain:
    - "{line}"
    - "To be precise: {line}"
    - "For the record: {line}"
    - tags: [joke]
      text: There will be a test. {line}
  unknown:
    - I do not know. I have data on {topics}.
    - I have no data on that, and I do not guess. I can explain {topics}.
    - tags: [joke]
      text: I do not know. It goes on a list that I began in 2009. Try {topics}.
  unknown_nothing:
    - I have no data on that, and therefore no opinion.
    - I do not know. Of that I am certain.
  other_joke:
    - tags: [joke]
      text: Amusing. I laughed at 0 decibels.
  other_compliment:
    - Your assessment is accurate. Thank you.
    - tags: [joke]
      text: My ears have warmed by 0.4 degrees.
  other_insult:
    - tags: [joke]
      text: That remark is non-conforming.
  other_sorry:
    - tags: [joke]
      text: No fault was recorded. I shall keep the apology as a spare.
    - That is not necessary.
  elsewhere:
    - The person responsible for {topic} is {name}.
    - That is another procedure. For {topic}, see {name}.
  reminder:
    - "It is on file. Source, {name}: {line}"
  elsewhere_herself:
    - We shall reach {topic} in due order.
  reminder_herself:
    - I refer you to my earlier statement. {line}
  elaborate_nothing:
    - You have 100 per cent of that subject.
    - There is no further detail. I have checked.
  clarify_leaving:
    - Please confirm. Are you leaving?
  other_pleased:
    - tags: [joke]
      text: Enthusiasm detected. It is not required, but it is permitted.
    - tags: [joke]
      text: I am gratified. It may not show.
    - Your reaction is correct, {player}.
  other_bored:
    - Your patience has fallen by 40 per cent. I shall be brief.
    - tags: [joke]
      text: In my trade, a dull day is a success. I accept that this is a minority view.
    - Restlessness noted. Very little of the procedure remains.
  other_uneasy:
    - That reaction is within the normal range, {player}. Take a moment.
    - tags: [joke]
      text: I understand. When I feel that way, I count to 10. Then I check it.
    - tags: [joke]
      text: There, there. I am told that 2 is the usual number.
  other_disbelief:
    - Doubt is an excellent instrument. I nevertheless maintain my statement.
    - Objection recorded. I shall check again, and enjoy it.
    - You require evidence. I am beginning to like you.
  other_agreement:
    - Then our readings agree.
    - tags: [joke]
      text: Good. That makes 2 of us, which is a trend.
    - Precisely. I do not use that word lightly.
  other_personal:
    - Thank you, {player}. My data on you was incomplete.
    - I had not measured that. I shall remember it.
    - People seldom tell me such things. I am listening at 100 per cent.
  other_remark:
    - Observation recorded, with the time.
    - tags: [joke]
      text: I shall give that 4 seconds of thought. There.
    - tags: [joke]
      text: That goes in the box marked "Comments". It is rarely used.
    - You are observant, {player}. It is where I began.
    - Noted, in ink.
  other_request:
    - tags: [joke]
      text: I regret not. There is no form for it, and I have looked.
    - Request declined, though it was well presented.
    - Not today. Approval takes 6 weeks, and your uncle has until tonight.
    - No, {player}. It is not in the procedure. It is nothing personal.
    - tags: [joke]
      text: I must refuse. If I allowed it once, I should have to allow it repeatably.
  clarify_action:
    - "Please confirm, before I use ink: \"{action}\"?"
  clarify_serious:
    - That will go on record. Do you mean it, yes or no?
hears:
  insult:
    does: is rude
    sets: {serge_upset: yes, rude: yes}
  sorry:
    does: apologises
  joke:
    does: makes a joke
acts:
  file_complaint:
    does: fill in a complaint form
    replies:
      - tags: [joke]
        text: "One moment. Complaint form 27-B: \"Visitor, rude.\" It stays on file until you apologise."
    again:
      - tags: [joke]
        text: I am attaching a second page.
  forgive:
    does: accept the apology
    sets: {serge_upset: no, rude: no, made_up: yes}
    replies:
      - tags: [joke]
        text: Apology inspected and accepted. I am shredding the complaint. It will be recycled.
  rate_joke:
    does: give your joke a mark
    in_order: yes
    sets: {joked: yes}
    replies:
      - tags: [joke]
        text: A joke. I give it 2.5 out of 10. You had promised that there would be none.
      - tags: [joke]
        text: 4.1 out of 10. The trend is upward.
      - tags: [joke]
        text: 6 out of 10. My left nostril moved. Tell nobody.
  note_duplicate:
    does: point out that you have asked before
    replies:
      - tags: [joke]
        text: You had asked that before. Repeating a measurement is good practice.
      - tags: [joke]
        text: That was a duplicate question. You will note that my answer has not drifted.
  note_name:
    replies:
      - "{player}. I have corrected the record."
rules:
  - {when: introduce, say: note_name}
