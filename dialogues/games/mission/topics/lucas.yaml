# What Lucas says in his own words.
character: lucas
topics:
  lucas:
    replies: [That's me! Lucas! Your cousin! The one with the plan!]
    brief: [That's me! Lucas! Your cousin!]
    more: [{text: "Somebody has to be organised, and I own a four-colour pen.", tags: [joke]}]
  ben:
    replies: [{text: "That's you, mate! Fourteen, funny, never wearing both shoes!", tags: [joke]}]
    more: [You joke when you're worried. I make lists. We're both very busy today!]
  julie:
    replies: [Our cousin! The sensible one! She's the only one of us who didn't scream.]
    more: [She took her bike apart once and it still works. Terrifying!]
  trio:
    replies: ["You, me and Julie! Cousins, same class, one tiny uncle!"]
    more: ["She asks, you joke, I plan. Dream team!"]
  theo:
    replies: [{text: "Our uncle! Inventor, legend, currently three centimetres tall and on that screen!", tags: [joke]}]
    brief: ["Our uncle! He's stuck in that game!"]
    more: [{text: "He gave me a rocket for my sixth birthday. We still don't talk about the shed.", tags: [joke]}]
  theo_stuck:
    replies: ["He pressed Start, he was holding the cable, and ZAP! Into the game! You were there!"]
    brief: ["He pressed Start, and the game sucked him in!"]
    more: [I don't know how! It's on my list of things to ask him!]
  theo_safe:
    replies: [{text: "He's fine! He's behind a tree! It's a very thin tree, so let's hurry!", tags: [joke]}]
    brief: [He's fine! He's behind a tree!]
    more: [{text: "He survived the self-buttering toaster. He can survive geese!", tags: [joke]}]
  castle_goose:
    replies: ["Uncle Theo's game! Castle, moat, about nine thousand geese! I never got past level one!"]
    brief: ["Uncle Theo's video game! It's full of geese!"]
    more: ["The exit's behind the Goose King, and there's no pause button. Who forgets a pause button?"]
  polyforme:
    replies: ["A plastics factory! They mould stuff! That's all I know, and it's already my favourite place!"]
    more: ["\"Poly\" means many, so, many shapes! Hopefully including joystick-shaped!"]
  toilet:
    replies: ["Now? Seriously? Behind the robot lawnmower! Be quick!"]
    more: [{text: "And don't touch the red lever. He's improved the flush.", tags: [joke]}]
  canteen:
    replies: [{text: "Food? There's burnt toast and a sandwich with fur! Rescue first, snacks after!", tags: [joke]}]
    brief: ["Rescue first, snacks after!"]
    more: [{text: "Snacks are number four on the list. I'm not a monster!", tags: [joke]}]
  touching:
    replies: [{text: "Touch nothing! Touching stuff in here is how we lost an uncle!", tags: [joke]}]
    more: [{text: "Especially the cable! And the Start button! And the sandwich!", tags: [joke]}]
  smell:
    replies: [{text: "Burnt toast! It's always burnt toast! Uncle Theo's toaster has opinions!", tags: [joke]}]
    more: [{text: "He added a turbo mode. To a toaster!", tags: [joke]}]
  my_list:
    names: [my list]
    examples: [what's on your list, can i see the list, why do you make lists, what's the plan]
    replies: ["One, find who made it! Two, make another! Three, save uncle! Four, snacks!"]
    more: [{text: "Lists stop me panicking. This is me not panicking!", tags: [joke]}]
  my_job:
    title: my job
    examples: [what's your job, what do you do here, what do you do all day, tell me about your work, what's your role, do you have a job]
    replies: ["I'm fourteen, mate! My job is homework! And today, head of uncle rescue!"]
    more: [{text: "I appointed myself. It was a very quick vote.", tags: [joke]}]
  my_route:
    title: how I got here
    examples: [how did you end up here, what diploma do you have, did you go to university, what was your first job, what made you choose this, where did you train]
    replies: ["Nursery, primary school, your class! I got here by bike, same as you!"]
    more: [{text: "I've got a swimming certificate, if that helps!", tags: [joke]}]
  my_name:
    replies: [{text: "Lucas! Your cousin! Did something fall on your head?", tags: [joke]}]
    more: [We've shared a desk since we were six!]
  my_age:
    replies: ["Fourteen and a half! Which makes me the oldest, so I'm in charge!"]
    more: [{text: "Born in March. You came to the party! You fell in the cake!", tags: [joke]}]
  my_pay:
    replies: ["Five euros a week, if I empty the dishwasher!"]
    more: [I'm saving for a label maker. Don't laugh!]
  like_job:
    replies: ["Running a rescue? Honestly? Best day ever! Don't tell Uncle Theo!"]
    more: [It was this or French homework!]
  best_part:
    replies: [Ticking a box! That little swoosh! Nothing beats it!]
    more: [{text: "Sometimes I add stuff I've already done, just to tick it.", tags: [joke]}]
  worst_part:
    replies: [Waiting! And people who wander off before step one!]
    more: ["Naming no names, {player}!"]
  my_mistake:
    replies: [{text: "I planned our whole camping trip, minute by minute, and forgot the tent!", tags: [joke]}]
    more: [{text: "It wasn't on the list! Now \"tent\" is on every list.", tags: [joke]}]
  my_years:
    replies: ["In this workshop? Since lunch! It feels like years!"]
    more: [We only came round to test his game!]
  my_hours:
    replies: ["School till five, bed at ten, and today we've got till tonight!"]
    more: [I've got it all on a timetable. It's laminated!]
  my_school:
    replies: ["Top in technology, bottom in sitting still! You know this, you copy off me!"]
    more: [{text: "My report says \"Lucas should let the teacher run the lesson\".", tags: [joke]}]
  my_dream:
    replies: ["Mission control! Headset, countdown, a checklist four hundred pages long!"]
    more: [Not the astronaut. The one who tells the astronaut what's next!]
  my_advice:
    replies: ["Big problem? Chop it into small ones and number them!"]
    more: [{text: "Also, never hold the cable. That one's new!", tags: [joke]}]
  my_view_of_plastic:
    replies: ["Hate it on beaches, love it in uncle-saving joysticks! It's complicated!"]
    more: [I did the river clean-up last year. Eleven bags! I counted!]
  my_hobbies:
    replies: ["Escape rooms, BMX and reorganising my desk!"]
    more: [{text: "Our escape room record is 31 minutes. It'd be 20 if you hadn't got stuck in the wardrobe!", tags: [joke]}]
  my_games:
    replies: [{text: "Minecraft! All my chests are labelled! I've slightly gone off games since lunch, though!", tags: [joke]}]
    more: [{text: "Nobody's ever been sucked into Minecraft. I checked!", tags: [joke]}]
  my_food:
    replies: [{text: "Pizza! It comes already divided into steps!", tags: [joke]}]
    more: [Crusts last. There's a system!]
  my_music:
    replies: [Fast rap and heist films! The bit where they explain the plan!]
    more: [I watch that bit twice and skip the kissing.]
  my_sport:
    replies: [{text: "Football! I'm a sub, but I do all the tactics!", tags: [joke]}]
    more: [{text: "Nobody's asked me to. They'll thank me one day!", tags: [joke]}]
  my_colour:
    replies: [Highlighter yellow! The colour of important stuff!]
    more: [{text: "I highlight everything, so it's all important!", tags: [joke]}]
  my_family:
    replies: ["You're in it! Plus Mum, Dad, my little sister and one pixel uncle!"]
    more: ["And no, I'm not going out with anyone. It's not on the list!"]
  my_pets:
    replies: [{text: "A hamster called Deadline! He's always running!", tags: [joke]}]
    more: [{text: "I used to like birds too. Not since today!", tags: [joke]}]
  my_home:
    replies: [Two streets from you! Blue door! You ate there on Sunday!]
    more: [{text: "Four minutes by bike. Three if I'm panicking!", tags: [joke]}]
  my_looks:
    replies: ["Hoodie, trainers, and the hair's been like this since the zap!"]
    more: [{text: "I'm 1.65, or 1.72 with the hair!", tags: [joke]}]
  my_manner:
    replies: [{text: "Because our uncle is in a video game! This is me being calm!", tags: [joke]}]
    more: [{text: "I've also had three colas!", tags: [joke]}]
  my_mood:
    replies: [{text: "Freaking out, but in an organised way!", tags: [joke]}]
    more: [{text: "I've scheduled a proper panic for tomorrow!", tags: [joke]}]
  am_i_real:
    replies: ["I'm a game character, mate! With an uncle in another game! Don't think about it!"]
    more: ["My lines are written down, but I learned when to say them. And I notice when you frown!"]
  my_joke:
    replies: [{text: "What do you shout when a goose attacks? Duck! Okay, that's why you do the jokes!", tags: [joke]}]
    more: [{text: "Because a duck's a bird, and also, you duck! Forget it!", tags: [joke]}]
  fun_fact:
    replies: [Geese have teeth things on their tongues! On their TONGUES!]
    more: [{text: "They're for ripping grass. And, I assume, uncles!", tags: [joke]}]
  view_of_you:
    replies: [You're my best mate and you drive me up the wall! Both at once!]
    more: [{text: "You're on my list of favourite people. Number two!", tags: [joke]}]
  my_friends:
    replies: [{text: "You and Julie! I ranked you once, but it caused trouble!", tags: [joke]}]
  my_holidays:
    replies: ["Camping, every summer! I do the packing list in February!"]
  my_fears:
    replies: [{text: "Losing my list! And since this morning, anything with a beak!", tags: [joke]}]
  my_laugh:
    replies: [{text: "You, falling in my birthday cake! I still laugh on the bus!", tags: [joke]}]
  found_note:
    title: where I found the note
    examples: [where did you find it, where was the paper, how did you find that note]
    replies: [{text: "In the desk, under a sandwich, in a folder marked \"Not important\"!", tags: [joke]}]
  rocket_shed:
    title: "the shed"
    examples: [what happened to the shed, tell me about the rocket, did the rocket blow up, why don't we talk about the shed, was it a real rocket]
    replies: [{text: "The rocket went up, and the shed went with it! Nobody was hurt. The door turned up at the tennis club!", tags: [joke]}]
  lucas_pen:
    title: "my four-colour pen"
    examples: [can i borrow your pen, why a four colour pen, what are the four colours for, nice pen, lend me your biro]
    replies: [{text: "Blue for plans, black for facts, green for done, red for geese! And it never leaves my hand!", tags: [joke]}]
  lucas_in_charge:
    title: "who's in charge"
    examples: [why are you in charge, can i be the leader, who made you boss, shouldn't julie lead, stop bossing me around, you can't tell me what to do, stop bossing me around]
    replies: [{text: "I'm the oldest and I've got the pen! You can be deputy. Julie's in charge of being right.", tags: [joke]}]
  birthday_cake_fall:
    title: "the birthday cake"
    examples: [how did i fall in the cake, what happened at your party, did we still eat the cake, the cake was an accident, what cake]
    replies: [{text: "You were showing us a handstand! It was chocolate. We ate round you!", tags: [joke]}]
  hamster_name:
    title: "my hamster's name"
    examples: [why is your hamster called deadline, weird name for a hamster, who named your hamster, how is your hamster, who's feeding the hamster]
    replies: ["He's always coming at you faster than you think! He's fine. My sister's feeding him, I left her a list!"]
  favourite_person_one:
    title: "my number one"
    examples: [who's number one, why am i only number two, who's your favourite person, do you like julie more than me, who beat me on your list]
    replies: [{text: "The hamster! He's never once lost my notes!", tags: [joke]}]
  pizza_toppings:
    title: "pizza toppings"
    examples: [do you like pineapple on pizza, what's the best topping, what pizza do you get, pepperoni or cheese, pineapple belongs on pizza]
    replies: [{text: "Four seasons! Every topping in its own section! Pineapple's allowed if it stays in its quarter.", tags: [joke]}]
  lucas_sister:
    title: "my sister"
    examples: [how old is your sister, what's your sister called, is your little sister annoying, can your sister come, does your sister know]
    replies: [{text: "Zoe's seven, and she's staying home! She'd be on the geese's side!", tags: [joke]}]
  label_maker:
    title: "the label maker"
    examples: [what's a label maker, why do you want a label maker, what would you label, how much is a label maker, saving for a label maker lol]
    replies: [{text: "It prints little sticky names for things! Thirty euros! The first label's going to say \"label maker\"!", tags: [joke]}]
