title: The director
place: Reception
character: jasper
player: Lucas
optional: false
intro: >-
  Polyforme is enormous, and hums. In reception, a gentleman in a waistcoat is dusting a glass
  case of bottle caps. He listens to the whole story and sighs: "Theo. Again." They may make
  their joystick here. But how does anyone begin? Lucas must find out the first step.
outro:
  - if: jasper_upset
    text: >-
      M. Jasper signs three visitor badges, pressing rather hard. On the one for Lucas he adds
      "on probation". Lucas writes "1. DESIGN" on a fresh list, and does not feel as good as he
      had hoped. On his phone, Theo has reached level two and lost a slipper.
  - if: gold_cap
    text: >-
      M. Jasper signs three visitor badges for {team}, and locks the glass case, one cap short.
      Lucas pockets the golden cap and writes "1. DESIGN" on a fresh list. On his phone, Theo
      has reached level two and lost a slipper.
  - >-
    M. Jasper signs three visitor badges with a fountain pen. They are made on the premises, as
    are the pen, the desk and, Ben suspects, the fern. Lucas writes "1. DESIGN" on a fresh list
    and feels much better. On his phone, Theo has reached level two and lost a slipper.
part:
  - if: gold_cap
    text: Badges, golden cap
  - Visitor badges
picture: |2
       .··.     \|/
       '..'    -(!)-
        ::
   .....::........
   :  1. DESIGN  :
   :.............:
facts:
  asked_back: no
  memories: {start: 0, min: 0, max: 2}
uses: [jasper_upset, asked_back, memories]
replies:
  greet:
    - tags: [joke]
      text: Jasper, director of this establishment. Any relation of Theo's is welcome, young {player}, and has my sympathy.
    - Welcome to Polyforme, young {player}, where we have been giving shape to things since 1962.
    - tags: [joke]
      text: Good day, {player}. I am M. Jasper. My factory is at your disposal, provided that you wipe your feet.
    - tags: [brief]
      text: Welcome to Polyforme. I am M. Jasper.
  quit:
    - tags: [joke]
      text: To the first floor, then! Give Samir my regards, and do not let him start on his holidays.
    - tags: [joke]
      text: Farewell, young {player}. The stairs are on your left, beyond the commemorative bucket.
    - Onward and, by one floor, upward! Good fortune to you all.
    - tags: [brief]
      text: To the first floor. Farewell!
  help_done:
    - You have all that you require. Bid me farewell whenever it suits you.
    - tags: [joke]
      if: said(ask(caps)) and not asked(caps.right)
      text: "As to my riddle: think enormous. Or bid me farewell, and keep your dignity."
goals:
  first_step:
    optional: false
    title: Learn where to start
    topic: the first step
    hints:
      - You might ask me where one begins in making a joystick.
      - Every great work has a first step, and you have only to enquire what it is.
      - Ask me whom you ought to see first.
    replies:
      - Every product begins with design, from the humblest clothes peg to the noblest joystick. One draws first and melts afterwards. Present yourselves to Samir, our designer, on the first floor.
      - With design, young {player}, always with design! An error on paper costs an eraser; an error in steel costs a motor car. You must call upon Samir, on the first floor.
      - tags: [joke]
        text: "Nothing is made here that has not first been designed: its purpose, its shape, its material, its price. Ascend, therefore, to the first floor and ask for Samir. You will hear him before you see him."
    brief:
      - With design. See Samir, on the first floor.
    again:
      - "As I had the honour of saying: design comes first, with Samir, on the first floor."
    more:
      - One first writes down what the thing must do, for whom and at what price. Only then does one draw.
      - After design come the mould, the press, the plastic, the tests and the finishing. You shall see them all.
    examples:
      - What is the first step?
      - where do we start
      - first step
      - how do we make a joystick
      - who should we see first
      - what do we do first
      - we need to build a new joystick
      - were do we begin
      - wats the 1st thing to do
      - how does one begin, sir
      - we wanna make a controller for our uncle
      - where should we go now
      - who do i need to talk to
      - what should we do next
      - i have no idea where to start
      - could you tell us how to get started
      - step one?
      - how do u make a product from scratch
      - frist step pls
      - point us to the right person
      - whats the process for making one
      - can your factory make us a joystick
      - what comes first
      - which department do we start in
      - we're here to make a gamepad, how's it work
      - so how do we kick this off
      - starting point
      - I'd like to know what the first stage is
      - where to first
      - how do things get made here
      - who can get us started
      - our joystick broke and we need another one
      - whats the first move boss
      - tell me how to begin
      - WHERE DO WE GO
      - help us make a joystick
      - what now for the joystick
      - which office should we go to
      - what do we have to do before anything else
      - where does it all begin
      - we'd like to get going, what's up first
      - how should we go about it
      - what's the very beginning of the process
      - who do you recommend we visit
      - we don't know how to start making it
      - what does every product start with
      - how can we get a joystick made
      - what's our first job
      - which way should we head first
      - what's stage one
      - how do i get the ball rolling
      - what do i need first
      - "what now"
questions:
  caps:
    does: ask the riddle of the bottle caps
    sets: {asked_back: yes}
    asks:
      - "A riddle, for a prize. How many bottle caps can one machine make in a day: a thousand, fifty thousand or a million?"
    answers:
      right:
        does: gives the right answer
        examples: [a million, million, 1000000, one million caps, 1 million, the last one]
        sets: {stars: +1}
      wrong:
        does: gives another answer
        examples: [a thousand, 1000, fifty thousand, 50000, 50k, I don't know, no idea, give me a clue]
        otherwise: yes
acts:
  award_cap:
    does: award the golden cap
    sets: {gold_cap: yes}
    replies:
      - A million indeed! Accept this golden cap from my collection. It would make a splendid button.
    more:
      - The mould makes 48 at once, every four seconds, day and night. It adds up, as my grandmother used to say.
  nudge:
    does: hint at the answer
    in_order: yes
    replies:
      - Think bigger! It makes 48 at a time, every four seconds, and it never sleeps.
      - Twelve a second, and 86,400 seconds in a day. The answer has six noughts.
topics:
  riddle_prize:
    title: "the prize for my riddle"
    examples: [what's the prize, what do i win, is the prize money, is there a reward if i get it right, is it a good prize]
    replies: [{text: "A golden cap from my own collection. It cannot be bought, chiefly because nobody has offered.", tags: [joke]}]
  riddle_penalty:
    title: "guessing wrongly"
    examples: [what if i get it wrong, how many guesses do i get, can i try again, do i lose anything, is it a trick question]
    replies: [{text: "There is no trick and no forfeit. Guess as often as you please; I shall merely look wistful.", tags: [joke]}]
  riddle_optional:
    title: "skipping my riddle"
    examples: [do i have to answer, can i skip the riddle, why are you asking me a riddle, we don't have time for riddles, is this a test]
    replies: [{text: "It is purely for pleasure, chiefly mine. You may bid me farewell unanswered, and keep everything but the prize.", tags: [joke]}]
  riddle_day:
    title: "the day in my riddle"
    examples: [does a day mean 24 hours, does it run at night too, is that a working day, do you count the night, how long does the machine run]
    replies: ["A full day of twenty-four hours. The machine takes neither lunch nor sleep."]
  riddle_machine:
    title: "the cap machine"
    examples: [what kind of machine makes caps, just one machine, how big is the cap machine, how are bottle caps made, does it make them one by one]
    replies: ["A single press, as long as a van. It fills a mould with many cap-shaped hollows at once, opens, and it rains caps."]
  riddle_calculator:
    title: "using a calculator"
    examples: [can i use a calculator, can i google it, can i ask julie, am i allowed to work it out on my phone, can my cousins help]
    replies: [{text: "By all means. Consulting cleverer persons and machines is called management.", tags: [joke]}]
  riddle_noughts:
    title: "noughts"
    examples: [what's a nought, what does noughts mean, is a nought a zero, noughts what are those, why do you say nought]
    replies: [{text: "A nought is a zero. Worthless alone, and formidable in a queue.", tags: [joke]}]
  riddle_another:
    title: "another riddle"
    examples: [got another riddle, ask me another one, can i win a second cap, more riddles please, can i ask you a riddle]
    replies: [{text: "The house allows one riddle a visit. I have only the one, and it has served since 1990.", tags: [joke]}]
  cap_as_button:
    title: "what the golden cap is for"
    examples: [what do i do with the cap, how can a cap be a button, what's the golden cap for, can it go on the joystick, is it useful for anything, what kind of button, why would i need a button]
    replies: ["Whoever wins it should keep it until the finishing workshop. It is just the size of a fire button."]
  cap_worth:
    title: "what my caps are worth"
    examples: [how much is your collection worth, can i sell the golden cap, are the caps valuable, what's it worth, would you sell your collection]
    replies: [{text: "About a cent apiece, so forty-two euros in all. I would not take a fortune for them.", tags: [joke]}]
  cap_count:
    title: "the size of my collection"
    examples: [how many caps do you have, how many are in the case, how big is your collection, have you counted them, that's a big collection]
    replies: [{text: "4,212, and no two alike. I count them on Sundays, for the suspense.", tags: [joke]}]
  cap_favourite:
    title: "my favourite cap"
    examples: [which cap is your favourite, what's the rarest cap, which is the best one in the case, what's your most special cap, show me your best cap]
    replies: [{text: "Third shelf: a green lemonade cap, moulded with its thread backwards. It has never closed anything, and I admire its principles.", tags: [joke]}]
  cap_first:
    title: "my first cap"
    examples: [what's the oldest cap, when did you start collecting, what was your first cap, how did the collection begin, how long have you collected caps]
    replies: [{text: "A red one, off a vinegar bottle. My grandmother gave it to me when I was six, to keep me quiet.", tags: [joke]}]
  cap_handling:
    title: "handling my caps"
    examples: [can i touch the caps, can you open the case, can i hold one, can i have a bottle cap, can i take a cap home, could i pick one up, can you take one out of the case]
    replies: ["They are for the eyes only, I fear. One leaves that case solely by being won, with my riddle."]
  cap_plastic:
    title: "what caps are made of"
    examples: [what are bottle caps made of, which plastic is a cap, are the caps metal, what material are they, are caps the same plastic as bottles]
    replies: ["Polyethylene or polypropylene, which flex enough to seal. The bottle is usually another plastic, PET."]
  cap_destination:
    title: "where the caps go"
    examples: [who needs that many caps, where do all the caps go, what do you do with so many caps, who buys the caps, why make so many bottle tops]
    replies: ["To dairies and bottlers, by the lorryload. A whole country is thirsty several times a day."]
  director_dusting:
    title: "my dusting"
    examples: [why are you dusting, don't you have a cleaner for that, why does the boss do the cleaning, can i help you dust, how long does the dusting take, why polish all those caps, what are you cleaning them for]
    replies: [{text: "Nobody else may do it: I think best with a duster. By the time I reach the last shelf, the first is ready again.", tags: [joke]}]
  reception_photo:
    title: "photographs in reception"
    examples: [can i take a selfie with you, can i photograph the caps, can i take a picture in reception, can we get a photo together, can i film the glass case]
    replies: [{text: "In reception, with pleasure. Kindly get the caps' good side, and mine if there is room.", tags: [joke]}]
  wiping_feet:
    title: "wiping your feet"
    examples: [why do i have to wipe my feet, where's the doormat, i already wiped my feet, are my shoes dirty, should i take my shoes off]
    replies: ["One good wipe on the mat is all that I ask. Grit is the enemy of a polished mould, and it arrives on foot."]
  jasper_sympathy:
    title: "my sympathy"
    examples: [why do i have your sympathy, why did you sigh, do you feel sorry for us, are you fed up with theo, you don't sound happy about our uncle]
    replies: [{text: "I have Theo twice a year, and need a lie-down. You have him for life. I sigh with the greatest affection.", tags: [joke]}]
  jasper_believes:
    title: "why I believe you"
    examples: [do you actually believe us, aren't you surprised, you don't think we're lying, why are you so calm about this, i know it sounds crazy]
    replies: ["Every word, young {player}. Of any other uncle I should have asked for proof."]
  factory_permission:
    title: "your run of the factory"
    examples: [are we allowed inside, can we look around, can we really use your machines, can we have a tour, are kids allowed in the factory]
    replies: ["You may go wherever the joystick does, with a badge on and one of my people beside you. It makes an excellent tour."]
  skipping_design:
    title: "skipping the design"
    examples: [can we skip the design, why does design come first, can't we go straight to the machines, isn't it already designed, why do we need a designer]
    replies: ["There is no skipping it: everything downstairs works from the plans. Happily, your uncle's are already drawn, and need only be fetched."]
  way_to_samir:
    title: "the way upstairs"
    examples: [where are the stairs, how do i get to the first floor, which door is samir's, how will i recognise samir, what do you mean we'll hear him, where is samir's office, what floor is the designer on, remind me where samir is]
    replies: [{text: "The stairs are on your left, past the bucket. On the first floor, walk towards the voice; it has not paused since nine.", tags: [joke]}]
  samir_holiday_warning:
    title: "Samir's holidays"
    examples: [what's wrong with samir's holidays, why not ask about his holidays, where did samir go on holiday, what happens if he starts on his holidays, are his holiday stories that bad]
    replies: [{text: "He went to Portugal for a fortnight, and the telling takes three weeks. There are photographs.", tags: [joke]}]
  joystick_in_stock:
    title: "joysticks in stock"
    examples: [do you have a spare joystick, haven't you got one in stock, can we just buy one from you, any left over from last time, is there one in the warehouse]
    replies: [{text: "Alas, your uncle ordered exactly one. I advised two. I am too well bred to mention it.", tags: [joke]}]
  keeping_badge:
    title: "keeping your badge"
    examples: [can i keep my badge, do i give the badge back, when do we get our badges, can i take the visitor pass home, can i have a badge]
    replies: [{text: "I sign them as you go up. They are handed back at the end, so that I know that nobody is left in the broom cupboard.", tags: [joke]}]
  samir_talkative:
    title: "how much Samir talks"
    examples: [does samir talk a lot, is he a chatterbox, how did you miss a train, how do we get him to stop talking, why will we hear him first]
    replies: [{text: "Samir talks as the presses run: day and night. Interrupt him kindly; he expects it, and has to breathe.", tags: [joke]}]
  asking_samir:
    title: "what to ask Samir"
    examples: [what do we tell samir, what do i ask him for, does samir know we're coming, should i say you sent us, what do we need from samir]
    replies: [{text: "Say that I sent you, and ask for the plans of your uncle's joystick. Say it early, while there is a gap.", tags: [joke]}]
  riddle_winners:
    title: "who has solved my riddle"
    examples: [does anyone ever get it right, how many people have won, am i the first to win, do most people get it wrong, did theo solve the riddle]
    replies: [{text: "About one visitor in ten has it at the first attempt. Your uncle answered \"it depends\", and began improving the machine.", tags: [joke]}]
  prize_sharing:
    title: "giving the prize away"
    examples: [can i give the prize to ben, can julie have my golden cap, can i sell my prize, do my cousins get one too, is the gold cap mine to keep]
    replies: ["There is one cap to a party, and the winner may do with it as he likes. I advise keeping it in the family until the finishing workshop."]
  muddy_floor:
    title: "mud on my floor"
    examples: [we got mud on the carpet, ben didn't wipe his feet, my shoes are dirty, oops i left footprints, we made the floor dirty]
    replies: [{text: "The floor has survived your uncle, and will survive that. One more turn on the mat, and we shall say no more.", tags: [joke]}]
  cap_donation:
    title: "adding to my collection"
    examples: [do you want my bottle cap, can i bring you a cap, where do you get all the caps, are you missing any caps, do people send you caps]
    replies: ["They come from holidays, friends and pavements. Every offer is examined with joy, and I have usually got it already."]
  showing_theo:
    title: "seeing Theo on your phone"
    examples: [do you want to see theo, look he's on my phone, can i show you the game, wanna see the goose, look how tiny he is]
    replies: [{text: "Let me find my spectacles. Dear me, that is certainly his run. I have never seen him take so much exercise.", tags: [joke]}]
  riddle_when:
    title: "when you may hear my riddle"
    examples: [what riddle, ask me your riddle, let's hear the riddle, can i try the riddle, how do i win a cap, say the riddle again]
    replies: ["It concerns how many caps one machine makes in a day. I put it formally once a visitor has asked me where to begin: business before pleasure."]
  cap_swapping:
    title: "swapping caps"
    examples: [can i trade my cap, swap you for a different one, can i have the green cap instead, can i exchange the prize, do you do swaps, i'd rather have another colour]
    replies: ["No exchanges, I fear. The golden one alone may leave the case, and its winner will be glad of it before the day is out."]
  prize_letdown:
    title: "the modesty of my prize"
    examples: [just a bottle cap, is that all i get, what a rubbish prize, oh great a lid, i was hoping for cash]
    replies: [{text: "I see that you are overcome. Do not underrate a cap: it has a way of coming in useful.", tags: [joke]}]
  other_sock:
    title: "the second sock"
    examples: [what about the right sock, where's the other sock now, did both socks catch fire, did the socks work, what's a self warming sock]
    replies: [{text: "The socks warmed themselves admirably, and saw no reason to stop. The right one went into the canal, which steamed until Thursday.", tags: [joke]}]
  borrowing_clothes:
    title: "trying on my things"
    examples: [can i wear your waistcoat, let me try your hat on, can i borrow your jacket, can i have your tie, would that waistcoat fit me]
    replies: [{text: "I must decline. My clothes and I have been together so long that neither stands up without the other.", tags: [joke]}]
  waistcoat_age:
    title: "the age of my waistcoat"
    examples: [how old is that waistcoat, is your outfit victorian, where did you buy your waistcoat, why do you dress so old fashioned, are those clothes antique]
    replies: [{text: "It was cut for me in 1989, by a tailor in town. Fashion has passed it twice, and I expect a third visit.", tags: [joke]}]
  the_minutes:
    title: "the minutes"
    examples: [what are the minutes, who writes the minutes, are you really writing this down, what do you mean duly noted, do you have a secretary]
    replies: [{text: "The minutes are the written record of a meeting. I keep them myself, in my head, where they are seldom disputed.", tags: [joke]}]
  telling_board:
    title: "telling on me"
    examples: [i'm gonna tell the board, i'll report you, what if i tell the board, can you get fired, i'm telling your boss]
    replies: [{text: "Mercy, young {player}! The board could dismiss me, in principle. But then one of them would have to dust.", tags: [joke]}]
  smudged_glass:
    title: "marks on my glass case"
    examples: [you missed a bit, there's still dust there, there's a smudge on the glass, ben's touching the case, i left fingerprints on it, ben's breathing on the glass]
    replies: [{text: "Where? Ah. I shall go over the whole case again, and I confess that I am delighted.", tags: [joke]}]
  paying_in_toast:
    title: "payment in toast"
    examples: [he pays in toast, do you accept toast, can i pay with food, how much toast is that, is toast money here]
    replies: [{text: "That arrangement is for your uncle alone, and I never agreed to it. The accountant files it under fuel.", tags: [joke]}]
  reception_seats:
    title: "sitting down"
    examples: [where do i sit, i'm already seated, can i sit down, there's no chair, do i have to sit, is that sofa plastic]
    replies: ["Sit or stand as you please. The bench by the fern is our own work, and wipes clean of any visitor."]
  factory_band:
    title: "the music of the presses"
    examples: [you could make a song from that noise, do the machines play music, the factory should start a band, that hum's got a good beat, has anyone recorded the presses]
    replies: [{text: "My wife has made a recording, so that I may sleep on holiday. It has one track, and one admirer.", tags: [joke]}]
  vending_machine:
    title: "buying a snack"
    examples: [got a snack machine, where can i buy crisps, is there a drinks machine, can i get a coke here, any sweets at reception]
    replies: [{text: "We have no vending machine: the cook would take it personally. There is a canteen, once your uncle is seen to.", tags: [joke]}]
  geese_diplomacy:
    title: "my diplomacy with geese"
    examples: [you're scared of geese, sounds like fear to me, admit it the geese frighten you, why raise your hat to a goose, do the geese bow back]
    replies: [{text: "I admit nothing. I merely note that the hat has been raised for thirty years, and the ankles remain unbitten.", tags: [joke]}]
  tasting_pellets:
    title: "eating pellets"
    examples: [are pellets edible, what do pellets taste like, what if i swallow a pellet, can i eat a bottle cap, has anyone eaten the plastic]
    replies: ["Plastic is never for eating: it tastes of nothing, nourishes nobody and can choke. The canteen does rather better."]
  jasper_for_age:
    title: "how I wear my years"
    examples: [you're cool for an old man, not bad for your age, you're pretty funny for a grandpa, you don't look sixty three, you're ok for a boomer]
    replies: [{text: "I shall take that as a compliment, young {player}. Like a good bucket, I have weathered rather than aged.", tags: [joke]}]
