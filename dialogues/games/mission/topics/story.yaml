# Theo, his game and the rescue.
topics:
  theo:
    names: [Theo, Uncle Theo]
    examples: [do you know our uncle, what is my uncle like, have you met theo before, who is the uncle, how do you know theo]
    replies: [{text: "Theo is an inventor, now stuck inside his own video game. Brilliant at having ideas, less good at reading his own warnings.", tags: [joke]}]
    brief: ["Theo is an inventor, now stuck inside his own video game."]
    more: [He has ordered odd parts from Polyforme for years. Most of them came back singed.]
  theo_stuck:
    title: how Theo got stuck
    examples: [how did theo get in the game, what happened to our uncle, why is he stuck in a video game, how did he get sucked in, why is he so tiny, wait what happened, how did he end up in there]
    replies: [{text: "He pressed Start while holding the cable, and the game pulled him in. He is now three centimetres tall and extremely sorry.", tags: [joke]}]
    brief: ["He pressed Start while holding the cable, and the game pulled him in."]
    more: [{text: "Science has no explanation. Theo had one, but he took it in with him.", tags: [joke]}, {text: "The warning label was on the back of the screen, where it would not spoil the look.", tags: [joke]}]
  theo_safe:
    title: how Theo is doing
    examples: [is theo ok, will my uncle be alright, is he going to die, how is theo doing, i'm worried about uncle theo, do you think we can save him, is he still alive, is the goose going to eat him, i'm scared theo won't make it, what if the goose catches him, is he going to be alright, will we manage to rescue him, that goose is going to hurt him]
    replies: ["He is holding on, and runs surprisingly well in slippers. With a good joystick by tonight, he will be home for supper."]
    brief: ["Theo is all right, but needs the joystick by tonight."]
    more: [{text: "He has survived all his other inventions, and some of those had blades.", tags: [joke]}]
  theo_lives:
    title: Theo's lives
    names: [last life, Game Over]
    examples: [how many lives does he have, what if he runs out of lives, what happens if it's game over, can he respawn, what happens if we fail, what happens if the goose gets him, how did he lose a life, what if theo dies]
    replies: ["He started with three lives, and the geese are working through them. Nobody wants to find out what comes after Game Over."]
    brief: ["He started with three lives, and the geese are working through them."]
    more: [{text: "Theo meant to add extra lives. It is on his list, just under \"add a pause button\".", tags: [joke]}]
  theo_inventions:
    title: Theo's inventions
    names: [inventor, inventors, invention, inventions]
    examples: [what else has theo invented, has this happened before, why did you say theo again, is he a mad scientist, has he done this before]
    replies: [{text: "A self-buttering toaster, an indoor kite and an umbrella that followed people home. Every one of them worked, which was the trouble.", tags: [joke]}]
    brief: ["A self-buttering toaster, an indoor kite and an umbrella that followed people home."]
    more: ["Real inventors fail a lot too. James Dyson counted 5,127 prototypes of his vacuum cleaner.", {text: "Theo's umbrella is still out there. It sends a postcard when it rains.", tags: [joke]}]
  castle_goose:
    title: Castle Goose
    names: [Castle Goose]
    examples: [what game is he stuck in, what's the game about, can i play theo's game, how many levels are there, is his game any good, what's the name of his game, which game is this]
    replies: ["Castle Goose is Theo's home-made video game: one castle, one moat, far too many geese. The only exit is behind the Goose King."]
    brief: ["Castle Goose is Theo's home-made video game, full of geese."]
    more: ["Each level is harder than the last, and he never got round to a pause button."]
  goose_king:
    title: the Goose King
    names: [Goose King]
    examples: [who is the final boss, how do you beat the boss, how big is the king goose, who rules the castle, what is in the throne room]
    replies: ["The last boss of Castle Goose: all neck, crown and bad temper. He cannot be beaten, only jumped over."]
    brief: ["The last boss of Castle Goose: all neck, crown and bad temper."]
    more: [{text: "The move is left, left, duck, jump. He takes \"duck\" personally.", tags: [joke]}, He hisses just before he pecks. Timing is everything.]
  geese:
    title: the geese
    names: [geese, goose]
    examples: [why geese, are geese dangerous, why are they chasing him, do geese have teeth, honk]
    replies: [{text: "Theo wanted the scariest enemy he could think of, and he once had a picnic by a lake. Geese never forget.", tags: [joke]}]
    brief: ["Geese are the scariest enemy that Theo could think of."]
    more: [Real geese have jagged beaks and make fine guards. Legend says that their honking once saved Rome.]
  moat:
    title: the moat
    names: [moat]
    examples: [can theo swim, why is he in the water, what's the water round the castle, is he gonna drown, is theo going to drown]
    replies: [{text: "A ditch full of water around a castle. Theo can swim. Sadly, so can geese.", tags: [joke]}]
    more: [Real moats stopped attackers from digging under the walls.]
  disguise:
    title: Theo's disguise
    names: [disguise, slipper, slippers]
    examples: [why is he dressed as a goose, did he lose his slipper, what is theo wearing]
    replies: [{text: "He went in wearing slippers and a dressing gown. With a few feathers, that nearly passes for a goose.", tags: [joke]}]
    brief: ["In a dressing gown, he nearly passes for a goose."]
    more: [{text: "The weak point is the honk. He has an accent.", tags: [joke]}]
  pixels:
    title: pixels
    names: [pixels, pixel]
    examples: [what is theo made of now, how does a screen make a picture, why is he all blocky]
    replies: [The tiny coloured dots that make a screen's picture. Theo is currently a few thousand of them.]
    more: ["Each one mixes red, green and blue light. A full HD screen has about two million."]
  mission:
    title: the rescue
    examples: [why are we here, why do we need a joystick, what's the mission, what's the point of all this, how do we get him out of the game, what is the story]
    replies: ["Only a joystick of Theo's own design can steer him out, and his is in pieces. So a new one must be made today."]
    brief: ["Make a new joystick today, to steer Theo out of his game."]
    more: ["That means following a real product all the way, from an idea to something that clicks."]
  buy_one:
    title: why a shop's joystick won't do
    examples: [can't we just buy one, why not use an xbox controller, can we order one on amazon, just use a keyboard, why not use my ps5 pad, don't you have a spare joystick, can't we just use my xbox controller, can't you give us a spare one, why not order one online, won't my xbox controller do]
    replies: [{text: "The game obeys Theo's own design and nothing else, and only one was ever made. He called that a security feature.", tags: [joke]}]
    brief: ["The game obeys only Theo's design, which no shop sells."]
    more: ["Shop controllers are made in much the same way, only by the million."]
  old_joystick:
    title: the broken joystick
    names: [lunch box]
    examples: [how did the joystick break, can't we glue the old one, who broke it, why not repair the old joystick, can we tape it back together, who broke the joystick, can't we just glue it, who broke the joystick, could we tape the pieces together, what's wrong with the one he had, where did his first joystick go]
    replies: ["It hit the floor when Theo vanished, and then a shelf hit it. There are too many pieces for any glue."]
    brief: ["It fell and smashed, and is past gluing."]
    more: ["Repairing is usually the greener choice. But a glued crack stays weak, and this one has an uncle riding on it."]
  unplug:
    title: switching the game off
    examples: [why not turn off the game, can't we unplug it, just pause the game, have you tried turning it off and on, can we hack the game, is there a cheat code]
    replies: ["There is no pause, no cheat code and no saved game. Switch it off, and Theo may be switched off with it."]
    brief: ["There is no pause, and switching off could erase Theo."]
    more: ["A computer's working memory is wiped when the power goes, and that is where he is living."]
  grown_ups:
    title: calling for help
    examples: [should we call the police, do our parents know, shouldn't we tell mum, call an ambulance, why don't the adults do it, why can't you make it for us, shouldn't we call the police, will our parents be mad, should we tell our parents]
    replies: [{text: "The emergency services have no form for uncles in video games. The family knows, sighed, and said to be back for supper.", tags: [joke]}]
    brief: ["The family knows, and the emergency services cannot help."]
    more: ["Besides, whoever makes the joystick will know how to make the next one. With Theo, that matters."]
  deadline:
    title: the time left
    examples: [how long have we got, when is the deadline, are we going to make it in time, do we have to hurry, what time is it, is it late, how much time is left, what if we don't make it by tonight]
    replies: ["It is afternoon, and the joystick is needed by tonight. That leaves time for questions, though not for doing things twice."]
    brief: ["It is afternoon, and the joystick is needed by tonight."]
    more: [A new product normally takes months. Today only works because this one has been made before.]
  workshop:
    title: Theo's workshop
    names: [Theo's workshop, uncle's workshop, burnt toast]
    examples: [why does it smell of toast, why is the workshop so messy, where does theo live, why does it smell of burnt toast]
    replies: [{text: "Theo's workshop is a garage full of wires, half-built ideas and toast. The smoke alarm resigned last spring.", tags: [joke]}]
    more: [{text: "He files things by height: the older it is, the deeper it lies.", tags: [joke]}]
  sandwich:
    title: the mouldy sandwich
    names: [mouldy sandwich, jam]
    examples: [how old is that sandwich, did you eat the sandwich, why is there jam on it]
    replies: [{text: "Theo's lunch, from some earlier year. That is the furry kind of mould, and no use for making joysticks.", tags: [joke]}]
    more: ["Furry mould is a fungus. One kind gave the world penicillin, though probably not this kind."]
  delivery_note:
    title: delivery notes
    names: [delivery note, delivery notes, invoice]
    examples: [what are delivery notes for, is a delivery note a receipt, why do parcels come with a paper]
    replies: ["The paper that travels with a parcel, saying who sent what to whom. Dull, until it saves an uncle."]
    more: ["The customer checks it against what is in the box. The bill comes separately, and is called an invoice."]
  bus:
    title: bus 4
    names: [bus 4, bus]
    examples: [how much is the bus ticket, can we take a taxi instead, i don't have bus money, when is the bus home, what if we miss the bus, is it far, how long is the bus ride]
    replies: ["Bus 4 takes twenty minutes, costs two euros and waits for nobody. The driver is past being surprised."]
    more: ["Its seats, handles and bell buttons are moulded plastic. Once you start noticing, it never stops."]
  canal_road:
    title: Canal Road
    names: [Canal Road]
    examples: [is there really a canal, why build a factory by a canal, what town is this]
    replies: [{text: "An old industrial street on the edge of town, with one canal and, worryingly, some geese.", tags: [joke]}]
    more: [Factories grew up along canals because barges carried heavy loads cheaply. Lorries do it now.]
  phone:
    title: the game on the phone
    names: [streaming]
    examples: [how can we see theo on the phone, can theo hear us, can we talk to our uncle, can we call theo]
    replies: ["The game streams to a phone, so Theo can be watched but not spoken to. He communicates by waving and running."]
    brief: ["The game streams to a phone, so Theo can be watched but not spoken to."]
    more: ["Streaming sends video in small packets, which the phone plays as they arrive."]
  joystick:
    title: joysticks
    names: [joystick, joysticks, gamepad, gamepads]
    examples: [how does a joystick work, who invented the joystick, why is it called a joystick, how does the stick know where i push]
    replies: ["A lever that turns a hand's push into electrical signals. Tilt it, a switch clicks underneath, and an uncle goes left."]
    brief: [A lever that turns a hand's push into electrical signals.]
    more: ["The word comes from early aeroplanes, which pilots steered with a stick. Cranes and wheelchairs use them too."]
  joystick_size:
    title: the joystick's size
    examples: [how big is the joystick, how heavy will it be, how much plastic goes in one joystick, how many pieces does a joystick have]
    replies: ["It is 120 millimetres wide and 140 tall, with 14 parts. The shell weighs about 80 grams, like a kiwi fruit."]
    brief: ["It is 120 millimetres wide and 140 tall, with 14 parts."]
    more: [Its walls are only two millimetres thick. Thin walls cool fast and save plastic.]
  team_name:
    title: the team's name
    names: [Goose Busters, Team Theo, Joy Squad]
    examples: [why do we need a team name, what's a team name for, does the team name matter, can i make up my own name]
    replies: ["Every rescue needs a team name. It saves nobody, but it looks good at the top of a list."]
    more: ["Choose with care: names have a way of ending up printed on things."]
  start_button:
    title: the Start button
    names: [Start button, Note to self]
    examples: [what did theo write on the plans, why not press start, what happens if you press start]
    replies: [Pressing Start while holding the cable is what pulled Theo in. He had even left himself a note about it.]
    more: [Good designers make a dangerous mistake impossible. Theo made it a reminder.]
  dyson:
    title: James Dyson
    names: [Dyson, James Dyson]
    examples: [who is james dyson, why so many prototypes for a vacuum cleaner, did dyson really fail that often]
    replies: ["A British inventor, known for a vacuum cleaner with no bag. It spins the air so fast that the dust is flung out."]
    more: ["He says that the prototypes took about five years, changing one thing at a time."]
  penicillin:
    title: penicillin
    names: [penicillin]
    examples: [what does penicillin do, how can mould be a medicine, who discovered penicillin]
    replies: ["A medicine that kills many bacteria. Alexander Fleming noticed it in 1928, when mould got into one of his dishes."]
    more: [{text: "It took other scientists over ten years to make it usable. Eating an old sandwich does not work.", tags: [joke]}]
  theo_tiny:
    title: being three centimetres tall
    examples: [does it hurt being that small, what is it like inside the game, can theo feel anything in there, does he know he's tiny]
    replies: ["It does not seem to hurt. He looks a little square at the edges, and every stair is a cliff."]
    more: [{text: "He has been seen taking notes, which is worrying.", tags: [joke]}]
  theo_meals:
    title: Theo's meals in the game
    examples: [how does he eat in there, is theo hungry, how does theo go to the toilet in the game, can he sleep in the game]
    replies: [{text: "He lives on floating cherries, at a hundred points each. He never programmed a bed or a bathroom, so speed matters.", tags: [joke]}]
    more: [{text: "The geese had all the bread.", tags: [joke]}]
  theo_family:
    title: Theo's home life
    examples: [does theo have a wife, does our uncle have kids, how old is theo, does theo live alone, is theo married]
    replies: [{text: "Theo is fifty-two and lives alone, unless the umbrella counts. His three rescuers are his favourite people.", tags: [joke]}]
    more: [{text: "He was nearly married once, but he had improved the cake.", tags: [joke]}]
  theo_return:
    title: how Theo gets out
    examples: [will theo be normal size again, how does he get out of the game, will he stay tiny forever, what happens when we plug it in, how will the joystick save him]
    replies: [{text: "Plug in the new joystick, steer him past the last goose, and he should pop out at full size. His notes say \"probably\".", tags: [joke]}]
    more: [{text: "It would be wise to put a cushion in front of the screen.", tags: [joke]}]
  go_in_too:
    title: going into the game
    examples: [can i go in the game too, could we get sucked in as well, why don't we go in and fetch him, i want to be in the game]
    replies: [Then there would be two people to rescue and still no joystick. Nobody touches that cable.]
    more: [{text: "Besides, the game has no two-player mode. The geese have a forty-player one.", tags: [joke]}]
  theo_again:
    title: Theo's earlier visits
    examples: [why did you say theo again, has this happened before, what did theo do last time, does theo come here a lot, has he been stuck before, what do u mean again, what did theo set on fire, has our uncle been in trouble here before]
    replies: [{text: "Theo turns up at Polyforme about twice a year, usually smoking slightly. This is the first time that he has sent family.", tags: [joke]}]
    more: [{text: "Last time he needed a handle, urgently, for the inside of a fridge.", tags: [joke]}]
  factory_refuses:
    title: whether the factory will help
    examples: [what if the factory says no, will they even let kids in, what if the factory is closed, will they believe us, what do we do when we get there]
    replies: ["Polyforme is open day and night, and knows Theo well enough to believe anything. Go in, be polite and ask questions."]
    more: [Most people love being asked about their work. Hardly anyone ever does it.]
  all_steps:
    title: the stages of the job
    examples: [are we nearly done, how many steps are left, how many levels are there, what are all the stages, how much longer is this, remind me what the steps were, recap everything]
    replies: ["Plans, mould, press, plastic, tests, electronics, finish: seven stages, in that order. Then home, and one uncle."]
    more: [{text: "Nearly every plastic gadget in a house went the same way, with fewer geese.", tags: [joke]}]
  spare_joystick:
    title: making a spare
    examples: [can we make two, can i have a joystick for myself, should we make a backup, what if we break this one too]
    replies: ["A few spare shells get moulded, since tests are hard on them. There is time to finish only one, so carry it with both hands."]
    more: ["The mould goes back on its rack afterwards. Knowing Theo, near the front."]
  coming_along:
    title: "coming with you"
    examples: [are u coming with us, can you come too, can u drive us home]
    replies: ["The rescue is yours. Everyone else has a post to keep, and bus 4 does the driving."]
  tuba:
    title: "the tuba"
    examples: [did my head really get stuck in a tuba, what happened with the tuba, how did ben get out of the tuba]
    replies: [{text: "Ben wanted to see where the sound came from. It took butter and two music teachers.", tags: [joke]}]
  who_steers:
    title: "who will steer Theo"
    examples: [who should play, who gets to control theo, can i be the one who plays]
    replies: ["Whoever has the steadiest hands. The other two may shout advice."]
  will_it_work:
    title: "whether the joystick will work"
    examples: [what if it doesnt work when we get home, does it work yet, are u sure it will work]
    replies: ["It needs a sound shell and its electronics. Each is checked before it leaves, so the odds are good."]
  skip_level:
    title: "cheat codes"
    examples: [is there a cheat code, cant he skip the level, can we hack the game]
    replies: [{text: "Theo took the cheat codes out. He wanted the game to be fair, and has had time to think about that.", tags: [joke]}]
  talking_to_theo:
    title: "talking to Theo"
    examples: [can theo hear us, can we talk to our uncle, can i send theo a message, does theo know we're helping, can theo see us, what if we shout at the screen, does he hear what we say, look out theo, run uncle run]
    replies: ["The game has no microphone, so nothing gets through. He keeps giving the screen a thumbs-up, so he is counting on somebody."]
  castle_levels:
    title: "the levels of Castle Goose"
    examples: [how many levels are there, what's on the next level, how long is castle goose, what's the hardest level, how far is theo from the end]
    replies: ["Theo never said how many he built. They run from the garden through the moat to the throne room, with more geese in each."]
  fighting_geese:
    title: "fighting the geese"
    examples: [can theo fight back, why doesn't he kick the goose, does theo have a sword, can we delete the geese, could he make friends with the geese]
    replies: ["Theo gave the hero three moves: run, duck and jump. The geese cannot be fought, deleted or reasoned with."]
  theo_walks_out:
    title: "why Theo cannot get out alone"
    examples: [why can't theo get out by himself, if he can run why does he need a joystick, can't he walk to the exit, why does he need steering, can't he finish the game alone]
    replies: ["He can run and hide on his own, but the last jump is too high for any uncle. That takes the joystick."]
  supper:
    title: "supper"
    examples: [what's for dinner, what are we eating tonight, what time is supper, will we miss dinner, is theo coming to supper]
    replies: [{text: "Supper is at eight, with a place laid for Theo. Rumour says pasta. Nobody has dared to suggest goose.", tags: [joke]}]
  theo_umbrella:
    title: "Theo's umbrella"
    examples: [where is the umbrella now, can i have the umbrella, how does an umbrella follow people, that umbrella sounds cool, i need an umbrella like that]
    replies: [{text: "Theo's umbrella belongs to nobody now. It had small wheels and no sense of boundaries, and was last seen following a postman.", tags: [joke]}]
  theo_customer:
    title: "how Polyforme knows Theo"
    examples: [how does the factory know our uncle, is theo a customer, what does theo order from polyforme, how long has theo been going there, do they like theo at the factory]
    replies: ["Theo has ordered odd parts from Polyforme for years, one at a time. They are fond of him, and keep an extinguisher handy."]
  joystick_making_time:
    title: "how long our joystick will take"
    examples: [how long will the new joystick take, can it be made in one day, will it be ready in time, we can't wait months, how many hours to make ours, that's too slow for theo, will this take ages, how long will the whole thing take]
    replies: ["One afternoon should do it. A new product takes months, but this one's plans and mould already exist."]
  theo_smoking:
    title: "why Theo smokes slightly"
    examples: [why was he smoking, was theo on fire, what do you mean smoking slightly, does theo smoke, why is he always singed]
    replies: [{text: "The smoke comes from the cardigan, never from a cigarette. Theo tests his inventions from very close up.", tags: [joke]}]
  game_afterwards:
    title: "what becomes of the game"
    examples: [what happens to the game afterwards, will he delete the game, can we play it once he's out, will he sell castle goose, what happens to the geese after]
    replies: ["Once Theo is out, the game gets a pause button and a much shorter cable. The geese keep the castle."]
  geese_escaping:
    title: "whether the geese can get out"
    examples: [can the geese come out of the screen, what if a goose escapes, could the goose get us, will the geese follow him out, are we safe from the geese]
    replies: ["The geese were born as pixels and stay as pixels. Only what went in can come out, and that is one uncle."]
  rescue_reward:
    title: "a reward for the rescue"
    examples: [do we get a reward for saving him, will theo pay us, he owes us big time, what's in it for us, will we be heroes]
    replies: [{text: "The reward is one uncle, full size and very grateful. He may offer an invention as well. Ask for pizza instead.", tags: [joke]}]
