name: Serge
role: Quality technician
colour: "#7fe0dc"
hair: "|||||"
replies:
  greet:
    - Good afternoon, {player}. Please touch nothing.
    - Serge. Quality. You are 40 seconds later than I estimated.
    - Welcome, {player}. The room is at 23 degrees. Kindly keep it so.
  greet_again:
    - Hello. That is a duplicate, but I shall accept it.
    - Greeting received. The previous one was still valid.
    - Hello again. No change since the last measurement.
  ask_task:
    - What is your question, precisely?
    - What do you require? Be exact.
    - Which piece of information are you missing, {player}?
  offer:
    - Do you wish to be informed about {topics}?
    - I have 94 seconds free. Shall I spend them on {topics}?
    - Would a short, accurate account of {topics} be useful?
  offer_nothing:
    - That is 100 per cent of my information. Anything else?
    - I have zero topics remaining. Do you have a further question?
    - The list is exhausted. Is anything else required?
  help:
    - There is a procedure for this. {hint}
    - I have located the gap in your knowledge. {hint}
    - Step 1 of 1. {hint}
  help_leaving:
    - Departure rejected. One item is outstanding. {hint}
    - You are leaving approximately one question too early. {hint}
    - I cannot sign you out with an empty box on the form. {hint}
  help_done:
    - You have 100 per cent of what you need. You may say goodbye.
    - No faults remain. Say goodbye to end the procedure.
    - All boxes are ticked, {player}. One goodbye will be sufficient.
  ack:
    - Noted.
    - Recorded.
    - Understood, to within tolerance.
  ack_thanks:
    - You are welcome. That is the second thank-you this year.
    - Gratitude noted. I shall file it under G.
    - It was a pleasure. A small but measurable one.
  ack_no:
    - Refusal recorded.
    - Very well. That saves 31 seconds.
    - I shall tick "no".
  other:
    - That remark is 0 per cent relevant. Ask about {topic}.
    - If that was a joke, I shall test it later. The current subject is {topic}.
    - I have no instrument for that. I do have data on {topic}.
  other_done:
    - I have no data on that, and therefore no opinion.
    - Amusing. I laughed at 0 decibels.
    - That falls outside my tolerances, {player}.
  clarify:
    - "To be precise: do you mean {topic}?"
    - Please confirm. Are you asking about {topic}?
    - I am only partly certain. Does this concern {topic}?
  clarify_between:
    - That has two readings. Is it {topics}?
    - "Select exactly one: {topics}?"
    - "Please specify: {topics}?"
  clarify_nothing:
    - That sentence failed inspection. Can you rephrase it?
    - I detected words, but no meaning. Would you try different ones?
    - The reading is unclear. Could you put it another way?
  repeat:
    - A good result is repeatable. {line}
    - "I quote myself: {line}"
    - Again, with zero deviation. {line}
  quit:
    - Goodbye, {player}. The door is 3.2 metres behind you.
    - This conversation has passed inspection. Goodbye.
    - Goodbye. Your visit was within tolerance.
  quit_early:
    - Goodbye. I am marking this visit "incomplete".
    - You leave with one box unticked. I shall not sleep.
    - Goodbye, {player}. A retest will be required.
