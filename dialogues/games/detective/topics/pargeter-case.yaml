# Replies to the questions in case.yaml.
character: pargeter
topics:
  finder:
    replies: ["Tom, at six this morning, going round with the boots. I heard the shout from here."]
  theft_time:
    replies: [{text: "Between supper and six this morning, they say. Thieves don't send me their timetable.", tags: [joke]}]
  windows:
    replies: ["The Marine's windows? Painted shut since the old Queen died. You can smell it in the curtains."]
  doors:
    replies: ["They bolt the Marine at ten, front and back. You can hear it along the whole parade."]
  outsider:
    replies: [{text: "We've not had a stranger since September, and he'd got off at the wrong stop.", tags: [joke]}]
  footprints:
    replies: ["None that I've heard of. The only footprints I know about are yours, on my floor."]
  fingerprints:
    replies: ["Anything in here has my thumbs all over it. You'll get nothing from science, Constable, so try asking."]
  witnesses:
    replies: [{text: "Nothing watches the Marine at night but the gulls, and they've not come forward.", tags: [joke]}]
  clues:
    replies: ["A forced lock with a bit of silver in it, the milkman says. I couldn't say what that has to do with my window."]
  sliver:
    replies:
      - {if: has_knife, text: "Try your sliver against that broken tip. There, like a cup and saucer."}
      - "A scrap like a nail paring, I heard. Buy the knife and you can see if it fits."
  lock:
    replies: ["Good brass, and levered till it gave, I'm told. No professional would own to it."]
  else_taken:
    replies: [{text: "Only the watch, that I've heard. I've seen the rest of what they own, and I'd have left it too.", tags: [joke]}]
  watch_now:
    replies: ["Not here, and you may look. Anyone with sense would take it to the next town, where they don't know the anchor."]
  insurance:
    replies: [{text: "Insured? Lady Ansel wouldn't pay a premium on her own legs. Losing it gains her nothing.", tags: [joke]}]
  will:
    replies: [{text: "His widow got the lot, watch and all. The nephew got a note saying \"Work\".", tags: [joke]}]
  admiral_death:
    replies: [{text: "In his deckchair, four years back, aged eighty-one. Nobody noticed until the tide came in.", tags: [joke]}]
  jutland:
    replies: [{text: "The big sea battle, in 1916. He was there, on the Obstinate, and always spoke well of the mutton.", tags: [joke]}]
  motive:
    replies: ["Two hundred pounds is a reason in itself. Who needs it most is gossip, and I keep that for friends."]
  tom_visit:
    replies: ["He's in your own cells, and the sergeant's letting nobody in. You'll help him more by asking out here."]
  tom_alibi:
    replies: ["In the cellar with the boots, same as every night. That boy would sleep through the Last Trump."]
  tom_honest:
    replies: [{text: "He once walked back a mile because I'd given him a penny over. I've never given anyone a penny over since.", tags: [joke]}]
  tom_fate:
    replies: ["The county gaol and then the magistrate, unless you find better by six. He's being brave, I hear, and it's not going well."]
  tom_family:
    replies: ["There's a mother and three sisters, up the coast. School ends at fourteen, and boots begin."]
  boot_boy:
    replies: [{text: "He cleans the boots, carries the coal and gets the blame. It's a full day.", tags: [joke]}]
  conker:
    replies: ["A horse chestnut on a string, for hitting other boys' with. It's all they found on him, and I'd not lend on it."]
  major_alibi:
    replies: ["At the Marine, he says, in the bar till eleven. I wasn't there to count the glasses."]
  major_visit:
    replies: [You'll not catch him standing still today. You'll have to make do with those who know him.]
  major_war:
    replies: [{text: "He's a real one. He spent the war in charge of blankets, at Aldershot, and got medals for turning up.", tags: [joke]}]
  lady_visit:
    replies: [{text: "She came back this morning and went to bed with the blinds down. She doesn't see constables. She sees through them.", tags: [joke]}]
  lady_nature:
    replies: [{text: "Rich, and means to stay so. She's more upset about that watch than she was about the Admiral.", tags: [joke]}]
  london:
    replies: ["Three hours off by train, and the last one down leaves at seven. She went up to dine, and came back this morning."]
  chief:
    replies: ["Head of all the county's police, and an old friend of hers. As alibis go, he's hallmarked."]
  staff:
    replies: ["No guests till May, and no maid or butler either. The cook comes by the day and is home by seven."]
  search:
    replies: ["The sergeant's been over the Marine already, and you'll not search here without a warrant. Look with your eyes."]
  gaol:
    replies: ["It's jail, spelt by a lawyer. Twenty miles up the line, cold as a fish slab, and no place for a boy."]
  france:
    replies: ["The six o'clock meets the night boat for Dieppe. Whatever gets on that boat, you'll not see it again."]
  pier:
    replies: [{text: "There's a pier with a weighing machine, and a beach when the tide allows. We don't like to overexcite people.", tags: [joke]}]
  weather:
    replies: [{text: "Dry all night, and drizzle since breakfast. Most of it's come in on you.", tags: [joke]}]
  year:
    replies: ["A Wednesday in November, 1926. Everything's due on the first of the month."]
  reward:
    replies: ["Reward? From Lady Ansel? You'll be made a detective if you pass, and that's your lot."]
  wren:
    replies: ["You're Constable Wren, the bottom rung of the police, and trying for detective today. It's all over town."]
  sergeant:
    replies: [{text: "Sergeant Budge made the arrest. He takes whoever's nearest, to save his feet. You're on your own, Constable.", tags: [joke]}]
  crime_before:
    replies: [{text: "Not since a deckchair went in 1919, and that was the tide.", tags: [joke]}]
  tea:
    replies: [{text: "I've eleven teapots and no tea. There's a café on the pier, when you've done.", tags: [joke]}]
  photo:
    replies: ["Not in here. My customers are shy, and so are their belongings. Use your notebook."]
  age:
    replies: [{text: "Sixty-one, with some wear, and all the original parts.", tags: [joke]}]
  family:
    replies: [{text: "Mr Pargeter passed on in 1913, and left me the pike to talk to. I've noticed very little difference.", tags: [joke]}]
  pets:
    replies: ["I don't keep anything that eats. Nor does the Marine, so there was no dog to bark."]
  major_guilt:
    replies:
      - {if: knows_debts, text: "I've told you what he paid and when. I do sums, Constable, not verdicts."}
      - "He was in the house, same as the other two. Anything more would be gossip, and that's for friends."
  vera_guilt:
    replies:
      - {if: knows_seller, text: "She's done something, with those eyes. But nobody with two hundred pounds in her bag takes three shillings for a knife."}
      - "She was in the house, so she's on your list. Go and ask her, and take something to show."
  lady_guilt:
    replies: [{text: "Steal her own watch, from London? She's a long reach, but not that long.", tags: [joke]}]
  hotel_state:
    replies: [{text: "It was grand in the old Queen's day, and nothing's been spent on it since. The damp has the best rooms.", tags: [joke]}]
  danger:
    replies: [{text: "There's nobody at the Marine could fight a deckchair and win. You'll be safe enough.", tags: [joke]}]
  how_are_you:
    replies: ["Mustn't grumble, though I do. It's nice to be asked."]
  report_back:
    replies: ["You do that, Constable. I like to have my news before the milkman."]
