# Replies to the questions in case.yaml.
character: quill
topics:
  finder:
    replies: [{text: "The boy, at six this morning. He shouted, the manager telephoned, and the sergeant arrested the noise.", tags: [joke]}]
  theft_time:
    replies: ["After nine last night and before six this morning. Nine hours, Wren, in which a good deal can happen."]
  windows:
    replies: ["Every window at the Marine is painted shut, and the paint is whole. I checked it myself."]
  doors:
    replies: ["Both street doors were bolted from inside at ten, and still bolted at six."]
  outsider:
    replies: [Nobody came in from outside. The passing stranger is the last refuge of the idle constable.]
  footprints:
    replies: [{text: "None. A dry night and a thick carpet. Real cases are very badly arranged.", tags: [joke]}]
  fingerprints:
    replies: [{text: "The county has one fingerprint man, and he has mumps. You will have to think.", tags: [joke]}]
  witnesses:
    replies: ["No witness, no watchman and no contraption. If there were, I should not need a detective."]
  clues:
    replies: ["One forced lock, one sliver of silver and one missing watch. The rest is whatever people told you, if you asked."]
  sliver:
    replies:
      - {if: question >= 2, text: "The tip of the paper knife. We have been through that."}
      - "It is the size of a nail paring, and it snapped off something. What, is question one."
  lock:
    replies: ["A brass lock, levered until the wood split. Nobody picked it. That takes skill."]
  else_taken:
    replies: [Only the watch has been reported missing. It was the one thing there worth carrying.]
  watch_now:
    replies: ["Not in the hotel, for we have had the floors up. Find me the thief, and I shall find you the watch."]
  insurance:
    replies: ["It was not insured. A respectable thought, Wren, and a dead end."]
  will:
    replies: [{text: "All to the widow. One word of advice to the nephew, which was \"Work\".", tags: [joke]}]
  admiral_death:
    replies: [{text: "Old age, four years ago. You have one crime, Wren. Do not be greedy.", tags: [joke]}]
  jutland:
    replies: [{text: "A naval battle, 1916. Both sides claimed the victory, and the Admiral claimed the pudding.", tags: [joke]}]
  motive:
    replies: ["Two hundred pounds is a motive. Whose, I leave to you."]
  tom_visit:
    replies: ["He is in the cells, and candidates may not visit. You have his statement: \"I never.\""]
  tom_alibi:
    replies: ["Asleep in the cellar from nine until six, he says, and saw nothing. The boots cannot confirm it."]
  tom_honest:
    replies: [{text: "No record, no debts and five shillings a week. He says \"sir\" to the cell door.", tags: [joke]}]
  tom_fate:
    replies: ["He is fed, frightened and due on the six o'clock. Name the right person and he sleeps in his own bed."]
  tom_family:
    replies: ["A mother and three sisters. He left school at fourteen, which is lawful, and I have not yet wired them, which is kind."]
  boot_boy:
    replies: [A servant who cleans boots. The police are seldom so clearly named.]
  conker:
    replies: [{text: "A horse chestnut on a string, and all that the search produced. The sergeant has labelled it Exhibit A.", tags: [joke]}]
  major_alibi:
    replies: ["In the hotel bar until eleven, alone, and then in bed. Everyone in that building was alone. It is that sort of hotel."]
  major_visit:
    replies: [He has given his statement and gone out. The time for interviews is over.]
  major_war:
    replies: [{text: "A genuine major, of army stores. His medals are for attendance.", tags: [joke]}]
  lady_visit:
    replies: [{text: "She is back, indisposed, and not to be disturbed. I tried, and was.", tags: [joke]}]
  lady_nature:
    replies: [{text: "Rich, formidable and extremely annoyed. None of those is an offence.", tags: [joke]}]
  london:
    replies: ["Three hours away, and no train after seven. She sat down to dinner at eight and came home this morning."]
  chief:
    replies: ["My superior, and yours by a great distance. He confirms the dinner, course by course."]
  staff:
    replies: [{text: "No guests, no maid, and a cook who went home at seven. There is no butler, Wren. I am sorry.", tags: [joke]}]
  search:
    replies: [The hotel has been searched from attic to cellar. You will stay in that chair and search your memory.]
  gaol:
    replies: ["The prison, twenty miles up the line. It is said \"jail\", and built for grown men."]
  france:
    replies: [{text: "The night boat meets the six o'clock. Whoever boards it is beyond my reach, and my French.", tags: [joke]}]
  pier:
    replies: [{text: "Four hundred yards of pier, and a beach with deckchairs. Failed candidates get to know them well.", tags: [joke]}]
  weather:
    replies: [{text: "A dry night, and drizzle since. The weather is not a suspect.", tags: [joke]}]
  year:
    replies: ["A Wednesday in November, 1926. I had not meant that to be one of the questions."]
  reward:
    replies: ["Name the thief and you are Detective Wren. You get two shillings more a week, and your own hat."]
  wren:
    replies: ["You are Constable Wren, of the lowest rank that we have. Whether you are a detective is what we are finding out."]
  sergeant:
    replies: [{text: "Sergeant Budge made the arrest, and is now resting. Candidates work alone.", tags: [joke]}]
  crime_before:
    replies: [{text: "Our last case was a deckchair, in 1919. The sea was never charged.", tags: [joke]}]
  tea:
    replies: [{text: "Refreshments are for detectives. You may regard that as encouragement.", tags: [joke]}]
  photo:
    replies: [No apparatus in the examination. A pencil was good enough for me.]
  age:
    replies: [{text: "Fifty-four. I looked forty until I began examining constables.", tags: [joke]}]
  family:
    replies: [{text: "There is a Mrs Quill. She gives me about seven out of ten.", tags: [joke]}]
  pets:
    replies: [{text: "I keep a tortoise, and the hotel keeps nothing. No dog did anything in the night-time.", tags: [joke]}]
  suspect:
    replies: ["I have a name in mind, and there it stays. It is your examination."]
  major_guilt:
    replies: ["He is one of four names. If that is an accusation, make it at question three, without the question mark."]
  vera_guilt:
    replies:
      - {if: heard_truth, text: "You have heard her story. Consider exactly what she admitted, and what she did not."}
      - She states that she was in bed by ten. Testing that was your job.
  lady_guilt:
    replies: [She is on the list because it is her cabinet. Weigh that against where she dined.]
  arrest_you:
    replies: [{text: "You may not. It has been tried, and he now looks after deckchairs.", tags: [joke]}]
  hotel_state:
    replies: [{text: "Thirty bedrooms and one working bath. Our cells get fewer complaints.", tags: [joke]}]
  danger:
    replies: ["None of the four is armed. I expect bluster, and possibly a short sprint."]
  how_are_you:
    replies: [{text: "Punctual, thank you. I do not go in for anything more.", tags: [joke]}]
  report_back:
    replies: ["I shall be the first to know, Wren. That is what the pencil is for."]
