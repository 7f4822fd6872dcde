# Replies to the questions in case.yaml.
character: vera
topics:
  finder:
    replies: ["Tom, at six this morning, when he brought the boots round. He shouted, and Major Crake telephoned your station."]
  theft_time:
    replies:
      - {if: heard_truth, text: "Between nine, when I dusted it, and midnight, when I found the dent in the velvet."}
      - "It was there yesterday evening, and at six this morning it was not."
  windows:
    replies: [{text: "The windows are painted shut, and not a pane is broken. Lady Ansel does not hold with sea air.", tags: [joke]}]
  doors:
    replies: [Front and back are bolted from inside at ten. They were still bolted this morning.]
  outsider:
    replies: [{text: "Nobody called, and the bolts were never drawn. I should love it to be a passing burglar, but nobody passes.", tags: [joke]}]
  footprints:
    replies: ["Not one. It was a dry night, and nobody's boots are dirty when Tom has had them."]
  fingerprints:
    replies: [{text: "Everybody's fingers have been on that cabinet. Your sergeant added his own this morning.", tags: [joke]}]
  witnesses:
    replies: [{text: "The hotel's entire guard is a portrait of the Admiral. It has made no statement.", tags: [joke]}]
  clues:
    replies:
      - {if: shown, text: "A forced lock, a scrap of silver, and that thing on the table. You are doing rather well."}
      - "A forced lock and a scrap of silver, I gather. Collecting the rest is your department."
  sliver:
    replies:
      - {if: heard_truth, text: "It is the tip of my knife. Silver is a very poor metal for crime.", tags: [joke]}
      - {if: shown and not heard_truth, text: "I can see that it fits. You need not hold them so close together."}
      - "A scrap of metal, I am told. A hotel is full of silver."
  lock:
    replies:
      - {if: heard_truth, text: "Brass, and stouter than it looks. It took me twenty minutes, and I am not proud of the workmanship."}
      - "Brass, and now bent. The locksmith comes on Friday."
  else_taken:
    replies:
      - {if: heard_truth, text: "My references, which are mine. I touched nothing else."}
      - "Lady Ansel has reported the watch, and nothing but the watch."
  watch_now:
    replies: ["I have not got it, and I do not know where it is. You may underline both."]
  insurance:
    replies: [{text: "It was not insured. I typed the letter in which Lady Ansel called the premium impertinent.", tags: [joke]}]
  will:
    replies: [{text: "Everything went to Lady Ansel, including the watch. The Major was left the word \"Work\", in an envelope.", tags: [joke]}]
  admiral_death:
    replies: [{text: "Of old age, in a deckchair, the year before I came. I am told that it was very peaceful for everyone.", tags: [joke]}]
  jutland:
    replies: [{text: "A great sea battle, in 1916. I have typed his memoir of it, which is largely a menu.", tags: [joke]}]
  motive:
    replies: ["Money, I should think. It is four years of my salary, and it does not even keep one company."]
  tom_visit:
    replies: ["He is in your cells, and allowed no visitors. I tried, with a bun."]
  tom_alibi:
    replies: ["In the cellar, where he sleeps, from nine until six. He heard nothing. One can hear him not hearing it."]
  tom_honest:
    replies: ["He earns five shillings a week, sends four to his mother, and hands in buttons. Judge for yourself."]
  tom_fate:
    replies: ["Gaol tonight, and then a trial, unless somebody else is named by six. He will be frightened. I try not to think of it."]
  tom_family:
    replies: ["He has a mother and three sisters up the coast, and left school at fourteen, as most do. I have not had the courage to write to her."]
  boot_boy:
    replies: ["He cleans boots, carries coal and runs errands. He is the only one here whose work shows."]
  conker:
    replies: ["A horse chestnut on a string, and the whole of his fortune. It has won eleven fights."]
  major_alibi:
    replies: ["In the bar until eleven, he says, and then in bed. He was his own barman, so there is nobody to ask."]
  major_visit:
    replies: [{text: "He has gone out, and left word that he is busy. It is a new departure for him.", tags: [joke]}]
  major_war:
    replies: [{text: "He was in the army, in charge of blankets. He speaks of it as \"the front\", meaning of the warehouse.", tags: [joke]}]
  lady_visit:
    replies: [{text: "She came back this morning, and is lying down at people. She will see nobody below a Chief Constable.", tags: [joke]}]
  lady_nature:
    replies: [{text: "She is rich, exact, and never lets go of anything. Losing the watch has struck her as insubordination.", tags: [joke]}]
  london:
    replies: ["She went up to dine, and returned this morning. It is three hours by train, and there is none after seven. I booked it all."]
  chief:
    replies: ["The head of the county police, and her oldest friend. He will remember the dinner, since he paid."]
  staff:
    replies: [{text: "We have no guests until May, and no maids or butler. The cook goes home at seven, which is the best thing she does.", tags: [joke]}]
  search:
    replies: ["You may look from where you sit. Your sergeant has searched every room, and found the conker and some dust."]
  gaol:
    replies: ["The prison, twenty miles up the line. It is pronounced \"jail\", and I am told that it is colder than this hotel."]
  france:
    replies: [The night boat for Dieppe meets the six o'clock. I know that timetable as other people know poems.]
  pier:
    replies: [{text: "One walks to the end of the pier and looks at the sea. Then, unfortunately, one walks back.", tags: [joke]}]
  weather:
    replies: [{text: "Last night was dry, and today it drizzles. The brochure says \"bracing\".", tags: [joke]}]
  year:
    replies: ["Wednesday, in November 1926. I have typed it nine times today."]
  reward:
    replies: [{text: "Lady Ansel is offering her approval. I believe that your Inspector is offering to make you a detective.", tags: [joke]}]
  wren:
    replies: [{text: "You are Constable Wren, the lowest form of police, and hope to be a detective by six. It is written all over your notebook.", tags: [joke]}]
  sergeant:
    replies: [{text: "Sergeant Budge came, arrested Tom and had breakfast. I should not look to him for help.", tags: [joke]}]
  crime_before:
    replies: [{text: "Nothing has ever been stolen here before. Nothing has ever happened here before.", tags: [joke]}]
  tea:
    replies: ["Tea is for residents, and Lady Ansel counts the biscuits. I am sorry."]
  photo:
    replies: ["I would rather you did not. You have a notebook, and I am told that I come out well in pencil."]
  age:
    replies: [{text: "Twenty-six. I was twenty-three when I came, and it has been a long decade.", tags: [joke]}]
  family:
    replies: [I have a sister in London and no husband. One meets so few people in an empty hotel.]
  pets:
    replies: [{text: "There is no animal in the hotel. Lady Ansel thinks that they are after something.", tags: [joke]}]
  suspect:
    replies:
      - {if: heard_truth, text: "Somebody who did not need to force it. I shall not put a name to a guess, when I have seen what that did to Tom."}
      - "Not Tom. Beyond that, I am not paid to have opinions."
  major_guilt:
    replies:
      - {if: heard_truth and knows_keys, text: "I did not see him take it. I have told you about the lock and about the keys, and you can add."}
      - "He was in the hotel, as I was. One does not speculate about the management."
  lady_guilt:
    replies: [{text: "She was in London, and the watch is hers. I should enjoy it very much, but I cannot make it work.", tags: [joke]}]
  arrest_you:
    replies: ["Arrests are for the Inspector to make. You may give him my name at six, if you are quite sure."]
  hotel_state:
    replies: [{text: "The brochure says \"select\". It means that very few people select it.", tags: [joke]}]
  danger:
    replies: [{text: "Nobody here is armed, or even energetic. The Major once retreated from a moth.", tags: [joke]}]
  how_are_you:
    replies: ["I have had quieter days. It is civil of you to ask."]
  report_back:
    replies: ["Catch the right one, and I shall hear it from here. I may even stop typing."]
