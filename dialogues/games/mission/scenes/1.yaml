title: The delivery note
place: Uncle's workshop
character: lucas
player: Ben
optional: false
intro: >-
  The workshop smells of burnt toast and bad decisions. On the screen, Theo hides from a goose
  behind a very thin tree. Somebody, somewhere, made his joystick and could make another. Lucas
  has been digging through the desk and is waving a scrap of paper. Ben needs to get the
  factory's address out of him.
outro:
  - if: team != nameless
    text: >-
      Lucas writes "{team}" on three sticking plasters, and they wear them as badges. He sets
      the game streaming to his phone, to keep an eye on Theo, and they catch bus 4 with seconds
      to spare. Ben asks for three singles and a return for an uncle. The driver has heard
      worse.
  - >-
    Lucas sets the game streaming to his phone, so that they can keep an eye on Theo. Julie
    sweeps the broken joystick into a lunch box. They catch bus 4 with seconds to spare. Ben
    asks for three singles and a return for an uncle. The driver has heard worse.
part: Factory address
picture: |2
       .··.
       '..'
        ::
   .....::........
   :  POLYFORME  :
   :.............:
facts:
  asked_back: no
uses: [asked_back]
replies:
  greet:
    - tags: [joke]
      text: "{player}! Put the goose jokes down, I've found something!"
    - Yes! Yes! {player}, get over here, I am an actual genius!
    - tags: [joke]
      text: "{player}! Three drawers, one mouldy sandwich, and I've got a clue!"
  quit:
    - To the bus stop! Hang in there, Uncle Theo!
    - Go, go, go! Bus 4 waits for nobody!
    - tags: [joke]
      text: Canal Road, here we come! And {player}, shoes this time!
goals:
  find_address:
    optional: false
    title: Get the address
    topic: the factory's address
    hints:
      - Ask me where the factory is!
      - We can't go anywhere without an address, so ask me for it!
      - This paper says where the joystick was made, and I'm dying for you to ask!
    replies:
      - It's a delivery note! The joystick came from Polyforme, the plastics factory, 12 Canal Road. Bus 4 stops right outside. They made one, so they can make another!
      - tags: [joke]
        text: "Boom: delivery note! \"One joystick, from Polyforme, 12 Canal Road.\" That's a plastics factory, and bus 4 goes straight there. I've already planned where we sit!"
      - Polyforme! Plastics factory! 12 Canal Road! It's all on this delivery note, under the jam. We hop on bus 4 and we're there in twenty minutes!
    brief:
      - Polyforme, 12 Canal Road. Bus 4!
    again:
      - tags: [joke]
        text: Still Polyforme, still 12 Canal Road, still bus 4! Shall I write it on your arm?
    more:
      - The note says "mould J-42, keep for customer". So they've still got the thing that shapes it!
      - It's signed by the director, M. Jasper. In fountain pen! We ask for him first.
    examples:
      - Where is the factory?
      - whats the address
      - address
      - where do we need to go
      - did u find the adress
      - where was the joystick made
      - what does the paper say
      - wat did u find
      - how do we get there
      - which bus do we take
      - yo wheres this place at
      - gimme the addy
      - i need the address of the factory
      - where can we get a new joystick
      - who made the joystick
      - do you know where the company is
      - whats on that note
      - read me the delivery note
      - were is the factroy
      - factory location pls
      - can you tell me what street it's on
      - ok so where we headed
      - got directions?
      - im trying to find out where the plastics place is
      - where did uncle theo get it from
      - whats the name of the factory
      - is it far from here
      - tell me where to go
      - WHERE IS IT
      - show me the clue
      - any idea where they make these controllers
      - how do i get to polyforme
      - drop the location bro
      - help me find the factory
      - what u got there
      - where r we going
      - we need to find the manufacturer
      - is there an address on that thing
      - what do i put in the sat nav
      - which town is it in
      - so where is this plastics company exactly
      - do you know how to get to the place
      - what's the postcode
      - send me the pin
      - we can't go if we don't know where it is
      - where's this joystick place
      - what road is it on
      - did you work out where they make them
      - whereabouts is polyforme
      - any luck finding the place
      - how do we find the factory
      - which way is it
questions:
  team_name:
    does: ask for the team's name
    anytime: yes
    sets: {asked_back: yes}
    asks:
      - One more thing! Every rescue needs a name. Goose Busters, Team Theo or Joy Squad?
    more:
      - "Goose Busters sounds tough, Team Theo sounds loyal, and Joy Squad has half a joystick in it!"
      - "They all rescue an uncle equally well. It's about what looks good on a badge!"
    answers:
      busters:
        does: picks Goose Busters
        examples: [Goose Busters, goosebusters, busters, the goose one, the first one, let's call ourselves goose busters, actually change it to goose busters, go back to the busters one, i prefer goose busters after all]
        sets: {team: busters, asked_back: yes}
      theo:
        does: picks the name with Theo
        examples: [Team Theo, team theo obviously, the theo one, the second one, our name should be team theo, switch to team theo]
        sets: {team: theo, asked_back: yes}
      squad:
        does: picks Joy Squad
        examples: [Joy Squad, joysquad, squad, the last one, the third one, we're the joy squad, no wait joy squad instead]
        sets: {team: squad, asked_back: yes}
      own:
        does: makes up a name
        examples: [I don't know, you choose, none of them, those are all bad]
        otherwise: yes
acts:
  cheer:
    does: cheer for the team's name
    replies:
      - "{team}! Yes! That's going on our badges. Say bye and we roll!"
      - if: not told(find_address)
        text: "{team}! Yes! That's going on our badges. Now we just need somewhere to go!"
  nudge:
    does: give the choices again
    replies:
      - I've only drawn logos for three! Goose Busters, Team Theo or Joy Squad? I'd go with the geese.
topics:
  lucas_screamed:
    title: "my scream"
    examples: [did you scream, who screamed, were you the one yelling, did i scream too, i heard you shriek]
    replies: [{text: "It was a tactical scream! And yours was higher!", tags: [joke]}]
  julie_right_now:
    title: "what Julie is doing"
    examples: [where is julie, what's julie doing, why isn't julie helping, is julie here, where did julie go]
    replies: [{text: "Under the desk, picking up bits of joystick! She's sorting them by size. I'm so proud!", tags: [joke]}]
  lucas_genius:
    title: "my genius"
    examples: [are you really a genius, what makes you a genius, some genius you are, since when are you clever, finding a paper isn't genius]
    replies: [{text: "I opened a drawer that nobody else dared to open! That's most of what genius is!", tags: [joke]}]
  desk_drawers:
    title: "the desk drawers"
    examples: [what else was in the drawers, anything else in the desk, what's in the other drawers, can i search the desk, did you find any more clues]
    replies: [{text: "I've done all three drawers! Dead batteries, eleven left gloves and a sandwich. The note's the only clue!", tags: [joke]}]
  eating_sandwich:
    title: "eating the sandwich"
    examples: [can i eat the sandwich, did you take a bite, is the sandwich still edible, dare you to eat it, can i have the toast]
    replies: [{text: "Nobody's eating anything in here! The toast is charcoal and the sandwich has a haircut!", tags: [joke]}]
  sandwich_filling:
    title: "what's in the sandwich"
    examples: [what's in the sandwich, what flavour was it, what kind of sandwich is that, is it cheese, what filling does it have]
    replies: [{text: "Jam, once! Strawberry, going by the stain on the note. Now it's mostly fur!", tags: [joke]}]
  holding_note:
    title: "who carries the note"
    examples: [can i hold the note, can i keep the paper, let me carry it, hand me that scrap, should we bring the note, let me look at the note, show me that bit of paper]
    replies: [{text: "It's coming with us, in my pocket! Look all you like, but you once lost a bus ticket while holding it!", tags: [joke]}]
  note_date:
    title: "the date on the note"
    examples: [how old is the note, when was the joystick delivered, is there a date on it, when did theo order it, is that paper recent]
    replies: ["The date's under the jam! I can read a \"last year\", more or less, if I hold it up to the lamp."]
  note_trust:
    title: "whether the note is right"
    examples: [are you sure it's the right place, what if the note is wrong, could the factory have moved, how do you know it's the same joystick, is that note legit]
    replies: ["It says \"one joystick\", with Theo's name on it, and he only ever had one! I've checked three times!"]
  unimportant_folder:
    title: "the \"Not important\" folder"
    examples: [why was it marked not important, what else is in that folder, why did theo hide the note, is there an important folder, weird name for a folder]
    replies: [{text: "That's where Theo keeps everything important! The \"Important\" folder is just pizza menus!", tags: [joke]}]
  bus_next:
    title: "the next bus"
    examples: [when is the next bus, what time does the bus leave, are we going to miss it, how often does the bus come, what if we miss the bus]
    replies: ["There's one every quarter of an hour! Miss it and we get the next, but Theo gets fifteen more minutes of goose!"]
  bus_stop_place:
    title: "the bus stop"
    examples: [where's the bus stop, how far is the stop, where do we catch the bus, is the stop close, where do we get on]
    replies: [{text: "End of the street, by the postbox! Two minutes, or one if you've got both shoes on!", tags: [joke]}]
  bus_seats:
    title: "where we'll sit"
    examples: [where do we sit on the bus, can i have the window seat, can we sit at the back, what's the seating plan, i call the window]
    replies: ["You get the window, Julie gets the middle, and I'm next to the bell! Back row, obviously!"]
  bus_money:
    title: "who pays for the bus"
    examples: [who's paying for the tickets, i've got no money, do you have cash for the bus, can you lend me the fare, can we afford the bus, i can't pay for a ticket, "i'm broke, who gets the fare"]
    replies: ["I've got it covered! Twelve euros from my label maker fund, there and back. Theo's paying me back!"]
  other_transport:
    title: "other ways to get there"
    examples: [can we go by bike, why not take a taxi, can't we just walk, can we get an uber, could mum drive us]
    replies: [{text: "Bus wins! Walking's over an hour, your bike's got a flat, and nobody with a car is free!", tags: [joke]}]
  ringing_factory:
    title: "ringing the factory"
    examples: [can we phone the factory, why not call them first, is there a phone number, can't we email them, could they just deliver one]
    replies: [{text: "The number's under the jam! Anyway, you try saying \"our uncle's in a video game\" on the phone. We go in person!", tags: [joke]}]
  rescue_packing:
    title: "what to bring"
    examples: [what should we bring, do i need my coat, should i pack anything, do we take the broken bits, do i need a bag]
    replies: [{text: "Coat, phone, bus money and the broken joystick! And shoes, {player}. Plural!", tags: [joke]}]
  ben_shoes:
    title: "your shoes"
    examples: [where's my other shoe, what about my shoes, why shoes this time, did i forget my shoes, i've only got one shoe on]
    replies: [{text: "You went to the cinema in one trainer and one sock! Today's missing one is by the door.", tags: [joke]}]
  ben_jumper:
    title: "your jumper"
    examples: [is my jumper really backwards, what's wrong with my jumper, my sweater is fine, why didn't you tell me about my jumper, i wear it like that on purpose]
    replies: [{text: "The label's under your chin, mate! Since this morning! I thought it was a look!", tags: [joke]}]
  thin_tree:
    title: "Theo's tree"
    examples: [why is he behind a tree, can the goose see him, that tree is way too thin, is there a better hiding place, can he climb the tree]
    replies: [{text: "It's the only cover on level one, and he sticks out on both sides! He drew it himself. He's bad at trees!", tags: [joke]}]
  goose_ladder:
    title: "the goose with the ladder"
    examples: [why does a goose have a ladder, where did it get a ladder, can geese climb, how is it carrying a ladder, a ladder seriously]
    replies: [{text: "Theo programmed them to learn! He was really proud of that, this morning!", tags: [joke]}]
  keyboard_rescue:
    title: "using the keyboard"
    examples: [can't we use the keyboard, can i try the mouse, what about the arrow keys, let me try playing it now, can i steer him with my phone]
    replies: ["Tried it! Keyboard, mouse, phone, nothing! The game only listens to his joystick."]
  staying_behind:
    title: "staying with Theo"
    examples: [can i stay here, shouldn't someone watch theo, who looks after him while we're out, do i have to come, can we take the computer with us]
    replies: ["We all go, and the computer stays plugged in right here! I'll stream it to my phone, so he's never out of sight."]
  filming_theo:
    title: "filming Theo"
    examples: [can i film him, can i take a screenshot, let's post this on tiktok, can i get a selfie with tiny theo, this would go viral]
    replies: [{text: "One picture, for the family, and no posting! He's in his dressing gown!", tags: [joke]}]
  workshop_lever:
    title: "the red lever"
    examples: [what does the red lever do, can i pull the lever, what's wrong with the flush, how did he improve the toilet, why not touch the red lever]
    replies: [{text: "It's the turbo flush, and it stays unpulled! Last time, the bath mat came down in next door's garden!", tags: [joke]}]
  robot_lawnmower:
    title: "the robot lawnmower"
    examples: [what's that robot lawnmower, can i ride the mower, does the lawnmower work, why is there a mower indoors, can i switch the mower on]
    replies: [{text: "It stays off! It works brilliantly, but only on carpet. That's why there's no carpet!", tags: [joke]}]
  borrow_invention:
    title: "borrowing an invention"
    examples: [can i take one of his gadgets, can i borrow the kite, could his inventions help us, can i try the toaster, let's bring a gadget]
    replies: [{text: "Everything stays here! His gadgets only ever make two problems out of one!", tags: [joke]}]
  the_zap:
    title: "the zap"
    examples: [what did the zap look like, was there a flash, what did it sound like when he vanished, did you see him get sucked in, was the zap loud]
    replies: [{text: "Blue flash, a noise like the end of a milkshake, and no uncle! Two seconds, tops!", tags: [joke]}]
  whose_fault_zap:
    title: "whose fault it was"
    examples: [is this my fault, whose fault is it, are we in trouble, will theo be mad at us, did we cause this]
    replies: [{text: "It's all Theo's own work! He said \"watch this\", and we watched. Nobody's in trouble but him!", tags: [joke]}]
  name_difference:
    title: "how the names compare"
    examples: [what's the difference between the names, does the name change anything, does it matter which one i pick, is there a wrong name, what are the names again]
    replies: ["Goose Busters is tough, Team Theo is loyal, Joy Squad is cheerful! None's wrong. It only changes what people call us!"]
  name_favourite:
    title: "my favourite team name"
    examples: [which name do you like, which would you pick, what's the best name, what name does julie want, which one's your favourite]
    replies: ["Goose Busters! It's got the best logo! Julie doesn't mind, so you get the last word."]
  why_goose_busters:
    title: "the name Goose Busters"
    examples: [why goose busters, what does goose busters mean, is that like ghostbusters, do we actually bust geese, where did you get goose busters from]
    replies: [{text: "Like Ghostbusters, but the ghosts have beaks! No actual geese get busted.", tags: [joke]}]
  why_team_theo:
    title: "the name Team Theo"
    examples: [why team theo, what does team theo mean, why name it after him, isn't team theo a bit boring, why not team theo]
    replies: ["It says who we're saving, and he'd probably cry! Not flashy, but nothing wrong with it!"]
  why_joy_squad:
    title: "the name Joy Squad"
    examples: [why joy squad, what does joy squad mean, what's joyful about this, i don't get joy squad, is joy short for joystick]
    replies: [{text: "Joy as in joystick! Stick Squad was the other half, and it sounded like we collect twigs.", tags: [joke]}]
  name_invented:
    title: "making up another name"
    examples: [can i make up my own name, why only three names, can we be team ben, can we have a different name, can we mix two names]
    replies: ["Sorry, it's one of my three! They're the ones I've drawn logos for, and the green in my pen's run out!"]
  name_changing:
    title: "changing the team's name"
    examples: [can i change the name later, is the name final, can we rename the team, what if i change my mind, am i stuck with that name]
    replies: ["You can swap right up until we leave! Just say the new one. After that it's on the badges!"]
  name_skipping:
    title: "going without a name"
    examples: [do i have to pick a name, can we skip the name, can we go without a team name, what if i don't choose, is the name compulsory]
    replies: [{text: "You can skip it! Say bye and we're just Theo's lot. I'll be sad, but quickly!", tags: [joke]}]
  lucas_logos:
    title: "my logos"
    examples: [can i see the logos, what do the logos look like, what did you draw, when did you draw logos, show me your drawings]
    replies: [{text: "Look! A crossed-out goose, a T in slippers and a joystick with a smile. I drew them while panicking!", tags: [joke]}]
  plaster_badges:
    title: "our team badges"
    examples: [what badges, do i get a team badge, what are our badges made of, can we have t-shirts, how will you make badges, we're having badges, ooh badges cool]
    replies: [{text: "One each, made of sticking plasters! Theo buys them by the crate. No time for T-shirts!", tags: [joke]}]
  goose_name:
    title: "the goose's name"
    examples: [does the goose have a name, what's that goose called, can we name the goose, has it got a name, let's call the goose kevin, i'm naming that goose steve, he looks like a brian]
    replies: [{text: "Theo just numbered them! That one's Goose 1. Call it what you like, it comes anyway!", tags: [joke]}]
  screen_now:
    title: "what's on the screen"
    examples: [did the goose catch him, has he escaped, what's he doing now, is it still chasing him, what's happening on the screen, did he make it, is he really running from a bird, is that theo on the screen]
    replies: [{text: "Still in one piece! He goes round the tree, the goose goes round the tree. He's half a lap ahead!", tags: [joke]}]
  bus_bell:
    title: "the bell on the bus"
    examples: [can i ring the bell, who presses the stop button, i want to do the bell, why do you get the bell, let me push the button on the bus]
    replies: ["You can ring it! Once, just before Canal Road, on my signal! I've been practising the signal."]
  left_gloves:
    title: "the left gloves"
    examples: [why so many gloves, where are the right gloves, why only left ones, who needs eleven gloves, what are the gloves for]
    replies: [{text: "The right ones went into his glove-pairing machine! We don't know where they came out!", tags: [joke]}]
  phone_battery:
    title: "my phone's battery"
    examples: [what if the battery runs out, is your phone charged, do you have a charger, have you got enough data, what if we lose signal]
    replies: ["I've got a full battery, two power banks and loads of data! And if the picture cuts out, Theo's still safe on the computer."]
  name_so_far:
    title: "our name so far"
    examples: [what's our name now, which name did we pick, what's the team called again, remind me what we're called, what did i choose]
    replies: ["Right now we're {team}! You can still pick or swap until we leave."]
  arm_writing:
    title: "writing on your arm"
    examples: [don't write on me, yes put it on my arm, get that pen away from me, why on my arm, write it on my hand]
    replies: [{text: "Relax, your arm's safe! I've got the note, and I'm saving the ink for lists!", tags: [joke]}]
  ready_to_go:
    title: "whether we're ready"
    examples: [are you ready, is everyone ready, is julie coming too, are we all set, what are we waiting for]
    replies: ["Julie's ready, and I was born ready! Once you've got the address and both shoes, say bye and we're off!"]
  locking_workshop:
    title: "locking up"
    examples: [should we lock the door, who has the key, what if someone comes in while we're out, what if somebody touches the computer, should we leave a note]
    replies: [{text: "I've got the key, and I've made a sign! \"Do not unplug: contains uncle.\"", tags: [joke]}]
  tidying_workshop:
    title: "tidying up"
    examples: [should we tidy up, this place is a mess, can i open a window, does he ever clean, can i bin the toast]
    replies: ["It's a tip, I know! My fingers are itching! But uncle first, and tidying and fresh air tomorrow."]
  been_to_factory:
    title: "whether I've been there"
    examples: [have you been to the factory before, do you know anyone there, ever visited a factory, what will it be like there, have we been there]
    replies: ["Never set foot in one! I'm picturing giant machines and really good checklists!"]
  sandwich_fur:
    title: "the sandwich's haircut"
    examples: [what do you mean a haircut, why is the sandwich hairy, ew it's got fur, is that mould on the bread, that sandwich is disgusting]
    replies: [{text: "It's mould, mate! Green, fluffy, and I swear it's got a side parting!", tags: [joke]}]
  picnic_story:
    title: "the picnic by the lake"
    examples: [what picnic, what went wrong at the lake, tell me the picnic story, did a goose attack him for real, what did the geese do at his picnic]
    replies: [{text: "A goose wanted his sandwich and he tried to reason with it! He came home with one shoe. It runs in the family!", tags: [joke]}]
  goose_teeth:
    title: "a goose's bite"
    examples: [have geese got teeth, can a goose bite, does a peck hurt, are real geese dangerous, how sharp is its beak]
    replies: ["No real teeth, but the beak's jagged like a bread knife! So is the tongue! It's a serious pinch!"]
  ben_versus_goose:
    title: "you against a goose"
    examples: [i could take that goose, who'd win me or a goose, let me fight the goose, i'm not scared of a bird, geese aren't even scary, could you beat a goose]
    replies: [{text: "My money's on the goose! Against either of us! You once gave your crisps to a pigeon because it stared.", tags: [joke]}]
  fallen_shelf:
    title: "the shelf that fell"
    examples: [why did the shelf fall, who built that shelf, what shelf, did theo put up the shelves, what was on the shelf]
    replies: [{text: "Theo put it up himself, with tape! It was holding all his books on DIY.", tags: [joke]}]
  whose_phone:
    title: "whose phone we'll use"
    examples: [which phone do we watch him on, can we use my phone for the stream, whose mobile is it, my phone's nearly dead, can i hold the phone]
    replies: [{text: "We're using mine, and I'm holding it! It's fully charged. Yours hasn't seen ten per cent since Christmas!", tags: [joke]}]
  snack_stop:
    title: "stopping for snacks"
    examples: [can we stop for food, let's grab a burger first, can we go to the shop on the way, move snacks up the list, why are snacks last, can we buy sweets before the bus]
    replies: [{text: "No stops! Snacks stay at number four, right after the uncle. Then it's chips, and Theo's paying!", tags: [joke]}]
  deputy_duties:
    title: "your job as deputy"
    examples: [what's a deputy, what's my job in the team, what do i do as deputy, why am i only deputy, do i get any powers]
    replies: [{text: "The deputy asks questions, keeps us laughing, and takes over if I faint! It's a huge job!", tags: [joke]}]
  workshop_wildlife:
    title: "what lives in the workshop"
    examples: [is that a spider, there's a bug on the wall, are there mice in this garage, something just moved over there, look at those cobwebs]
    replies: [{text: "Spiders, mostly! Leave them be. They're the only ones in here who build things that work!", tags: [joke]}]
  workshop_buttons:
    title: "the buttons in the workshop"
    examples: [what's this button for, what does that switch do, what's that flashing thing, what happens if i push this, what's that machine in the corner]
    replies: [{text: "No clue, and we're not finding out! The last button anyone pressed in here ate an uncle!", tags: [joke]}]
  lucas_worried:
    title: "whether I'm worried"
    examples: [are you worried about him, are you scared right now, aren't you nervous, are you panicking, do you think we'll lose him]
    replies: ["Course I'm scared! He's our uncle! But we've got a plan, and plans work. We're getting him back!"]
  lucas_volume:
    title: "my volume"
    examples: [why are you yelling, stop shouting, can you talk quieter, you're so loud, calm down mate]
    replies: [{text: "This IS my indoor voice! It goes back down when the uncle comes back out!", tags: [joke]}]
  cover_story:
    title: "what to say at the factory"
    examples: [what do we tell them, do we tell the factory the truth, won't they think we're mad, should we make up a story, who does the talking]
    replies: [{text: "The truth! They've met Theo, so they'll believe it. I'll do the talking, you look worried!", tags: [joke]}]
  ben_excuses:
    title: "your track record"
    examples: [that only happened once, stop bringing that up, will you ever let that go, that was ages ago, why do you remember everything i do]
    replies: [{text: "It's all written down, mate! You've got your own notebook! Volume two!", tags: [joke]}]
  smoke_alarm:
    title: "the smoke alarm"
    examples: [how does a smoke alarm resign, what happened to the alarm, is there no fire alarm, why isn't the alarm beeping, shouldn't he fix the smoke detector]
    replies: [{text: "It beeped for three days and fell off the ceiling! Buying him a new one is top of tomorrow's list!", tags: [joke]}]
  ben_bike:
    title: "your bike"
    examples: [what's wrong with my bike, since when do i have a flat, can we fix my tyre, can i borrow your bike, who punctured my bike]
    replies: [{text: "You rode it down the library steps on the way here! No time to mend it, and three don't fit on mine!", tags: [joke]}]
  glove_machine:
    title: "the glove-pairing machine"
    examples: [what's a glove pairing machine, where's the glove machine, does the glove machine work, can we look for the right gloves, why did he build a machine for gloves]
    replies: [{text: "It's the thing that looks like an angry bin! Gloves go in, and that's all it does so far.", tags: [joke]}]
  backup_plan:
    title: "plan B"
    examples: [is there a plan b, what if the plan fails, got a backup plan, what if this doesn't work out, any other ideas]
    replies: [{text: "Plan B is plan A, but running! One factory, one joystick, one uncle. It'll work!", tags: [joke]}]
