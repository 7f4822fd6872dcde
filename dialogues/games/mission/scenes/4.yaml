title: From paper to plastic
place: Design office
character: samir
player: Julie
optional: false
intro: >-
  Ben tries steering Theo with the rolled-up plans. Nothing happens. A drawing, it turns out, is
  not a joystick, and Theo is now treading water in the castle moat. Julie spreads the plans on
  Samir's desk, beside a tempting fan of colour samples. She needs to find out what the next
  step is.
outro:
  - if: samir_upset
    text: >-
      Samir prints a work order, with no smiley face, and hands out safety shoes, glasses and
      ear plugs. They clump down the stairs towards a heavy door, and the hum grows into a thud,
      hiss, thud. Behind them, Samir says nothing at all. It is horrible.
  - if: colour != grey
    text: >-
      Samir prints a work order for one joystick, {colour}, and hands out safety shoes, glasses
      and ear plugs. Ben's shoes are three sizes too big. They clump down the stairs towards a
      heavy door, and the hum grows into a thud, hiss, thud. Behind them, Samir is still
      talking.
  - >-
    Samir prints a work order, adds a smiley face and hands out safety shoes, glasses and ear
    plugs. Ben's shoes are three sizes too big. They clump down the stairs towards a heavy door,
    and the hum grows into a thud, hiss, thud. Behind them, Samir is still talking.
part:
  - if: colour != grey
    text: "Order: {colour}"
  - Work order
picture: |2
       ┌╌╌┐      ┬
       └┐┌┘      │
        ╎╎      140
   ┌╌╌╌╌┘└╌╌╌╌╌┐ │
   └╌╌╌╌╌╌╌╌╌╌╌┘ ┴
   ├── 120 mm ─┤
facts:
  asked_back: no
  sketched: no
  # The latest question of the lesson, so that the reply to an answer fits it.
  last_idea: {start: none, values: [none, volume, pigment]}
  last_way: {start: none, values: [none, sketch, handle, story, guess]}
uses: [samir_upset, biscuit, asked_back, sketched, knows_volume, knows_pigment]
replies:
  greet:
    - tags: [joke]
      text: You found them, {player}! And you left me one biscuit. What a family!
    - tags: [joke]
      text: There they are! Oh, look at that curve. I'd forgotten how good I am.
    - tags: [joke]
      text: Welcome back, {player}! It's been four whole minutes. I've missed you.
    - tags: [brief]
      text: Welcome back, {player}!
    - if: samir_upset
      text: Oh. Hello again, {player}. I'll try not to be any trouble.
  quit:
    - tags: [joke]
      text: Off to the plant with you! Say hello to Melissa. She'll say less back.
    - tags: [joke]
      text: Good luck, {player}! Bring the joystick up to visit when it's born.
    - tags: [joke]
      text: Bye, {player}! Keep to the walkways, and give my love to the mould.
    - Goodbye, {player}, and good luck in the plant!
  help_done:
    - You've got what you came for! Say goodbye when you're ready, or stay for a chat.
    - if: last_idea == volume and not knows_volume
      text: "Think of sharing one big bill among lots of friends! Or just say goodbye, you're all set."
    - if: last_idea == pigment and not knows_pigment
      text: "Think of cocoa stirred into a cake! Or just say goodbye, you're all set."
goals:
  next_step:
    optional: false
    title: Learn the next step
    topic: the next step
    hints:
      - You have the plans, so ask me what comes next.
      - A drawing won't steer anybody, so ask me what to do with it now.
      - Try asking me where you should go after this.
    replies:
      - "Next you need the mould: a block of steel with a joystick-shaped hollow inside. Making one takes weeks, but lucky you, we kept Theo's! Go down to the plant and ask Melissa for it."
      - tags: [joke]
        text: "Now the drawing becomes a thing! We squirt melted plastic into a mould and let it set. That's injection moulding: waffles, but with more paperwork. Get the mould from Melissa, down in the plant."
      - Down to the plant, to get the mould from Melissa! It's the steel shape that the hot plastic fills. One mould can cost more than a car, then make a million parts for pennies each.
      - The next step is the mould, the hollow steel block that gives melted plastic its shape. We still have the one we made for Theo. Go down to the plant and ask Melissa for it.
    brief:
      - Get the mould from Melissa, down in the plant.
    again:
      - "Same as before: down to the plant, and ask Melissa for the mould."
      - tags: [joke]
        text: Plant, Melissa, mould! I could set it to music, if that helps.
    more:
      - The mould goes in a press, which melts the plastic and squirts it in. Thirty seconds later, out drops a shell!
      - We could 3D-print one, but it would take all night, and could split between the layers.
    examples:
      - What is the next step?
      - plans sorted, what now
      - what do we do next
      - next step
      - ok we got the plans now what
      - where do we go from here
      - who should we see next
      - wat do i do with these plans
      - whats nxt
      - how do we turn this drawing into a real joystick
      - and after that?
      - where to now with these plans
      - so what comes after design
      - i have the blueprints, what should i do now
      - tell me where the drawing goes next
      - we need to know the next stage
      - nxet step pls
      - then what
      - who do we take the plans to
      - how do we actually make it
      - whats the next move
      - what happens after this
      - i was wondering what we're supposed to do now
      - how do we continue
      - found the drawings, where do i bring them
      - NOW WHAT
      - step 2?
      - what do we need next
      - can we start making it now
      - who do i talk to after you
      - which room is next
      - next
      - were do we go now
      - whats the plan from here
      - how does it get manufactured
      - point me to the next person
      - what's our next job
      - got them, what do we do with them
      - where are you sending us
      - what's after the plans
      - so what's left
      - ok and now
      - which department is after yours
      - i don't know where to go after this
      - how do we move forward
      - what follows
      - where should we take these
      - design's done, what comes after
      - "what now"
      - "where to now"
      - "tell me where to go next"
  jobs:
    optional: true
    title: Trades at Polyforme
    topic: the different trades here
    replies:
      - So many trades! Designers draw, toolmakers cut the moulds, setters tune the machines, operators run them, technicians test, assemblers finish. Then there's maintenance, shipping and sales. You can start most of them as an apprentice!
      - "Follow one part: a designer draws it, a toolmaker builds its mould, a setter prepares the machine, an operator runs it, a technician tests it and an assembler finishes it. Six trades for one joystick!"
      - tags: [joke]
        text: Like computers? Designer. Metal? Toolmaker. Big machines? Setter or operator. Finding fault with everything? Quality technician! Clever fingers? Assembler. There's a trade here for every sort of person, even my sort.
      - The main trades are designer, toolmaker, machine setter, operator, quality technician and assembler. Each takes over from the one before, and most can be learned as an apprentice.
    brief:
      - We have designers, toolmakers, setters, operators, technicians and assemblers.
    again:
      - "Once more, in order: designer, toolmaker, setter, operator, technician, assembler!"
    more:
      - People move between them, too. Plenty of setters began as operators, and learned the rest on the job.
    examples:
      - What jobs are there in the company?
      - jobs
      - what kinds of work do people do here
      - tell me about the different trades
      - wat jobs r there
      - what careers can you have in plastics
      - what professions exist in this factory
      - what could i work as here
      - list the roles
      - what other jobs are there besides yours
      - are you hiring, what positions
      - different occupations?
      - i'd like to know about the jobs
      - what sort of jobs does polyforme have
      - jbos in the factory
      - who does what around here
      - is everyone a designer or are there other roles
      - could i get a job here one day
      - types of work
      - career options pls
      - what are the trades
      - what skills and crafts does a factory need
      - any cool jobs here
      - im curious what careers this place has
      - what job would suit me
      - do you have engineers and mechanics and stuff
      - which professions are involved in making a product
      - what do the others do for work
      - tell me bout the job types
      - what apprenticeships could i do here
      - what departments and roles are there
      - whats the best job in the company
      - wot kinda work is there
      - what are all the job titles
      - what can u do for a living in a place like this
      - explain the various positions
      - what other roles exist here
      - what kind of people do you employ
      - which careers could i go into
      - are there jobs apart from design
      - what positions are there on the shop floor
      - what does everyone do here
      - what sorts of specialists work here
      - what could i become if i worked in plastics
      - aren't there other trades too
      - what are the different professions
  staff:
    optional: true
    title: The workforce
    topic: the people who work here
    replies:
      - tags: [joke]
        text: "There are 120 of us, in three shifts: morning, afternoon and night. The machines take ages to warm up, so we keep them running. I know all 120 birthdays. It's a lot of cake."
      - tags: [joke]
        text: Polyforme has 120 people, working three shifts of eight hours, so the presses never go cold. I've chatted with every one of them. Some asked to move to nights soon afterwards.
      - We're 120, split into three shifts around the clock. While you're asleep, somebody here is making your next toothbrush! Each team briefs the next before going home.
      - There are 120 people at Polyforme. Production works in three shifts of eight hours, because the presses run best when they never stop and cool down.
    brief:
      - 120 people work here, in three shifts.
    again:
      - tags: [joke]
        text: Still 120 of us, in three shifts. Unless you three are staying?
    more:
      - The shifts change at six, two and ten. Night work pays extra, because it's hard on your sleep.
    examples:
      - How many people work here?
      - staff
      - who works here
      - tell me about the staff
      - how many employees are there
      - how big is the company
      - hw many ppl work at polyforme
      - do people work at night
      - what about your colleagues
      - is it a big team
      - number of workers
      - how many of you are there
      - do you work in shifts
      - whats the workforce like
      - tell me about your coworkers
      - r there lots of workers
      - headcount?
      - i'd like to know about the employees
      - who do you work with
      - staf size
      - are there like hundreds of people here
      - how are the teams organised
      - do you know everyone in the factory
      - the personnel
      - is anyone here on the night shift
      - how many shifts are there
      - are the people here nice
      - who else is in the building
      - im curious about the people who work here
      - how many ppl on the payroll
      - ur workmates
      - what hours do the workers do
      - how large is the crew
      - employes
      - does it take many people to run this place
      - who are the staff members
      - how many are on the team
      - what's the size of the workforce
      - do a lot of folks work here
      - is this a small business or a big one
      - how many workers does polyforme employ
      - tell me about the people here
      - who's on the team
      - do you have many colleagues
      - how many staff in total
      - are there many of you
hears:
  browse_colours:
    label: Look at the colour samples
    does: looks at the colour samples
    examples: [can I choose the colour, show me the colour samples, what colours can we have, can we pick a color, I want to change the colour]
  state_volume:
    does: says why moulding needs large numbers
    answered_by: admire_volume
    sets: {knows_volume: yes}
    examples:
      - the mould is expensive so you have to make loads
      - the more you make the cheaper each one gets
      - i know moulding only pays if you make thousands
      - the mould costs a lot but each part costs almost nothing
      - you spread the cost of the mould over all the parts
      - i already know that mass production makes each one cheap
      - a mould is only worth it for big numbers
      - we learned at school that making lots brings the price down
      - so you pay for the mould once and then the parts are cheap
      - you need to sell millions to pay off the mould
  state_pigment:
    does: says how plastic gets its colour
    answered_by: admire_pigment
    sets: {knows_pigment: yes}
    examples:
      - the colour is mixed into the melted plastic
      - the pigment goes all the way through so it can't scratch off
      - i know it isn't painted because the colour is in the plastic
      - you stir the pigment in before it's moulded
      - it's the same colour inside as outside
      - i already know that the dye is melted in with the pellets
      - the colour can't rub off because it's part of the plastic
      - we learned at school that plastic is coloured while it's melted
      - so the colour goes right through it
      - you add coloured pellets to the melt instead of painting it
questions:
  which_colour:
    does: ask for a colour
    anytime: yes
    sets: {asked_back: yes}
    asks:
      - You get to pick the colour! Red, green, blue, yellow or pink? Please don't say all of them.
    more:
      - "Tomato red and beak yellow are the loud ones, frog green and sky blue are calmer, and flamingo pink never gets lost in a sofa!"
      - "All five are just as strong and cost the same. Mix them, though, and you get pond brown."
    answers:
      red:
        does: picks red
        examples: [red, make it red, red please, tomato red, I'd like red, can the joystick be red, actually change it to red, can we switch to red]
        sets: {colour: red, asked_back: yes}
      green:
        does: picks green
        examples: [green, make it green, green please, frog green, I'd like green, can the joystick be green, actually change it to green, can we switch to green]
        sets: {colour: green, asked_back: yes}
      blue:
        does: picks blue
        examples: [blue, make it blue, blue please, sky blue, I'd like blue, can the joystick be blue, actually change it to blue, can we switch to blue]
        sets: {colour: blue, asked_back: yes}
      yellow:
        does: picks yellow
        examples: [yellow, make it yellow, yellow please, I'd like yellow, can the joystick be yellow, actually change it to yellow, can we switch to yellow]
        sets: {colour: yellow, asked_back: yes}
      pink:
        does: picks pink
        examples: [pink, make it pink, pink please, hot pink, I'd like pink, can the joystick be pink, actually change it to pink, can we switch to pink]
        sets: {colour: pink, asked_back: yes}
      all:
        does: picks every colour
        examples: [all of them, rainbow, mix them all, every colour, all the colors]
        sets: {colour: mud, asked_back: yes}
      another:
        does: picks something else
        examples: [black, purple, orange, white, gold, I don't know, you choose]
        otherwise: yes
  volume_pizza:
    does: sketch who pays for a mould
    way: sketch
    sets: {last_idea: volume, last_way: sketch}
    asks:
      - "Look, I'm drawing the bill for a mould as a giant pizza: 30,000 euros! Every joystick that we make has to pay for one equal slice. When is a joystick cheaper: if we make ten, or if we make a million?"
    brief: ["I've drawn a mould's bill as a pizza, a slice per joystick. Is each cheaper if we make ten, or a million?"]
    more: ["The pizza stays the same size, however many share it. Which way gives the thinner slices?"]
    answers:
      right:
        does: gives the right answer
        examples: [a million, million, millions, lots, loads, the second one, the last one, when you make as many as possible]
        sets: {knows_volume: yes}
      wrong:
        does: gives another answer
        examples: [ten, if we make ten, a few, fewer, the same, the first one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  volume_cap:
    does: hand you a bottle cap and its bill
    way: handle
    sets: {last_idea: volume, last_way: handle}
    asks:
      - tags: [joke]
        text: "Hands out! In the left, a bottle cap, which sells for about a cent. In the right, the bill for its mould. Yes, all those zeros. Do sit down. How does that ever pay: by making millions of caps, or just a few?"
    brief: ["Hold this cheap cap, and the huge bill for its mould. Does it pay if we make millions, or just a few?"]
    more: ["We pay for the mould only once, and each cap brings in a tiny coin. How tall a pile do we need?"]
    answers:
      right:
        does: gives the right answer
        examples: [millions, a million, making millions, lots, loads, many, the first one, you have to sell tons of them]
        sets: {knows_volume: yes}
      wrong:
        does: gives another answer
        examples: [a few, just a few, few, not many, the second one, the last one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  volume_gnomes:
    does: tell the story of the three gnomes
    way: story
    sets: {last_idea: volume, last_way: story}
    asks:
      - tags: [joke]
        text: "A man once ordered three garden gnomes with his own face. Only three! I told him the price of a steel mould, and he went as pale as a pellet. Which was cheaper for him in the end: moulding them, or 3D printing?"
    brief: ["A man once wanted only three gnomes. Which was cheaper for him: moulding them, or 3D printing?"]
    more: ["A printer is slow, but it needs no mould. He had only three gnomes to share the bill."]
    answers:
      right:
        does: gives the right answer
        examples: [printing, 3D printing, print, print them, the printer, 3D, printed, the second one, the last one]
        sets: {knows_volume: yes}
      wrong:
        does: gives another answer
        examples: [moulding, moulding them, molding, the mould, a steel mould, the first one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  volume_bet:
    does: have you guess what the next part costs
    way: guess
    sets: {last_idea: volume, last_way: guess}
    asks:
      - "Fancy a bet? With a brand-new mould to pay for, the very first shell costs us 30,000 euros. Thirty seconds later, out drops another. What does that add to the bill: the same again, small change or half as much?"
    brief: ["The first shell costs a whole mould. Does the next add the same again, small change or half as much?"]
    more: ["The mould is paid for, and it's still there. What does the next shell really use up?"]
    answers:
      right:
        does: gives the right answer
        examples: [small change, change, cents, a few cents, pennies, almost nothing, hardly anything, the second one, the middle one, only the price of the plastic]
        sets: {knows_volume: yes}
      wrong:
        does: gives another answer
        examples: [the same, the same again, half, half as much, 15000, 30000, the first one, the last one, the third one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  pigment_carrot:
    does: sketch where the colour goes
    way: sketch
    sets: {last_idea: pigment, last_way: sketch}
    asks:
      - "I'm drawing my lunch, cut in half: a carrot, coloured right through, and a radish, coloured only outside. Now, we stir our pigment into melted plastic. So is your joystick a carrot or a radish?"
    brief: ["I've drawn a carrot, coloured right through, and a radish, coloured outside. Is your joystick a carrot or a radish?"]
    more: ["Stir cocoa into cake mix, bake it, and cut a slice. Where's the brown?"]
    answers:
      right:
        does: gives the right answer
        examples: [carrot, a carrot, the carrot, it's a carrot, like a carrot, right through, the first one, coloured all the way through]
        sets: {knows_pigment: yes}
      wrong:
        does: gives another answer
        examples: [radish, a radish, the radish, only outside, the second one, the last one, both, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  pigment_file:
    does: hand you a sample to file down
    way: handle
    sets: {last_idea: pigment, last_way: handle}
    asks:
      - tags: [joke]
        text: "Take this old turquoise sample and my file, and grind a corner right off. Go on, vandalism for science! It has never met a paintbrush. Now, eyes shut. What will you find inside: plain white, or more turquoise?"
    brief: ["File a corner off this unpainted sample. What's inside: plain white, or more turquoise?"]
    more: ["If nobody painted it, it must have had its colour before it had its shape."]
    answers:
      right:
        does: gives the right answer
        examples: [turquoise, more turquoise, still turquoise, same colour, the same, more colour, the second one, the last one, it's coloured all the way through]
        sets: {knows_pigment: yes}
      wrong:
        does: gives another answer
        examples: [white, plain white, plain, grey, plain plastic, the first one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  pigment_toys:
    does: tell the story of the buried toys
    way: story
    sets: {last_idea: pigment, last_way: story}
    asks:
      - "My twins had a painted tin car and a plastic brick. For a year, both were thrown, scraped and buried in the sandpit. One came up bald, and the other as bright as ever. Which kept its colour: the car or the brick?"
    brief: ["My twins scraped a painted car and a plastic brick for a year. Which kept its colour: the car or the brick?"]
    more: ["Sand rubs off the outside of things. Which toy has more of the same colour underneath?"]
    answers:
      right:
        does: gives the right answer
        examples: [brick, the brick, the plastic brick, plastic, the plastic one, lego, the second one, the last one]
        sets: {knows_pigment: yes}
      wrong:
        does: gives another answer
        examples: [car, the car, the tin car, the painted one, tin, the first one, both, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  pigment_bet:
    does: have you guess how plastic is coloured
    way: guess
    sets: {last_idea: pigment, last_way: guess}
    asks:
      - tags: [joke]
        text: "I bet my cold tea that you can't guess this! Your joystick's colour will never scratch off, even if a goose pecks it. So is the colour sprayed on, dipped like a toffee apple, or mixed into the melted plastic?"
    brief: ["Your joystick's colour can't scratch off. Is it sprayed on, dipped, or mixed into the melted plastic?"]
    more: ["Anything that sits on top can be scratched off. So where must the colour be?"]
    answers:
      right:
        does: gives the right answer
        examples: [mixed, mixed in, mixed into the melted plastic, melted, stirred in, the last one, the third one, it goes in with the pellets]
        sets: {knows_pigment: yes}
      wrong:
        does: gives another answer
        examples: [sprayed, sprayed on, spray, dipped, toffee apple, painted, the first one, the second one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
acts:
  note_colour:
    does: write the colour on the work order
    replies:
      - Ooh, {colour}! It's on the work order. The Operator will mix it for you.
      - if: colour == mud
        tags: [joke]
        text: All of them! Mixed pigments don't make a rainbow, you know. They make {colour}. Well, it's written now!
  nudge:
    does: give the choices again
    replies:
      - tags: [joke]
        text: "We only have five in stock: red, green, blue, yellow and pink. Theo's was grey, poor thing."
  praise:
    does: praise the right answer
    replies:
      - Yes, well done!
      - if: last_idea == volume
        tags: [joke]
        text: "That's it! A mould is dear and each part is cheap, so moulding only pays for big numbers. Don't tell your uncle."
      - if: last_idea == pigment
        text: "Spot on! Pigment is mixed into the melted plastic, so the colour goes right through and can't scratch off."
  console:
    does: put a wrong answer right, kindly
    replies:
      - Not quite, but well tried!
      - if: last_idea == volume and last_way == sketch
        text: "Ten does sound cheaper! But that's 3,000 euros a slice. Share it among a million, and it's three cents."
      - if: last_idea == volume and last_way == handle
        tags: [joke]
        text: "I wish! A few caps wouldn't pay for the stamp on that bill. It takes millions."
      - if: last_idea == volume and last_way == story
        tags: [joke]
        text: "For a whole army of gnomes, yes! But three can't pay for a mould, so Lin printed them."
      - if: last_idea == volume and last_way == guess
        text: "Happily not! It's small change. The mould is paid for once, so the more we make, the cheaper they get."
      - if: last_idea == pigment and last_way == sketch
        tags: [joke]
        text: "A painted one would be a radish! But our pigment is stirred all through, so yours is a carrot."
      - if: last_idea == pigment and last_way == handle
        text: "Open your eyes: surprise! Turquoise all through. The pigment went in while the plastic was melted."
      - if: last_idea == pigment and last_way == story
        text: "Poor car, I wish it had! Paint rubs off. The brick's pigment is mixed into its plastic, so it can't."
      - if: last_idea == pigment and last_way == guess
        tags: [joke]
        text: "I keep the tea, lucky you! The pigment is mixed into the melted plastic, so there's no coat to scratch off."
  admire_volume:
    does: admire what you know about costs
    closes: yes
    replies: [{tags: [joke], text: "Yes! One dear mould, and a mountain of cheap parts. M. Jasper would weep with joy."}]
  admire_pigment:
    does: admire what you know about pigment
    closes: yes
    replies: [{tags: [joke], text: "Yes! Colour right through, and not a paintbrush in sight. Who's been teaching you? I'm jealous!"}]
  sketch:
    way: sketch
topics:
  colours_compared:
    title: "how the colours compare"
    examples: [what's the difference between the colours, does the colour matter, is one colour stronger, does red make it faster, will the colour affect the game]
    replies: ["Only the look changes! All five are just as strong, and the game can't see what you're holding."]
  colour_advice:
    title: "the colour I'd pick"
    examples: [which colour would you pick, what's the best colour for it, which one do you recommend, what colour would suit it, which do most people choose]
    replies: ["Sky blue! It shows off the curves. But it's your joystick, and there's no wrong answer, except all of them."]
  colour_out_of_stock:
    title: "colours that we don't have"
    examples: [can i have black, why no purple, do you have orange, what about white or gold, why only five colours, can we order another colour]
    replies: ["Only red, green, blue, yellow and pink are in stock, sorry! Any other takes a week to arrive, and Theo can't tread water that long."]
  colour_effects:
    title: "special effects"
    examples: [can it glow in the dark, can we have glitter, can it be see-through, can i get camo or stripes, can it be chrome]
    replies: ["Not today! Those need special pellets or extra machines. It's one plain colour, and a logo at the end."]
  colour_all_warning:
    title: "why not every colour"
    examples: [why not all of them, what happens if you mix them all, why shouldn't i say all, wouldn't it make a rainbow, why does it go brown]
    replies: [{tags: [joke], text: "The screw stirs them into one, like a paintbox on a bad day. You'd get pond brown! It works perfectly, it just looks like a pond."}]
  colour_second_thoughts:
    title: "changing the colour later"
    examples: [can i change my mind later, is the colour final, what if i don't like it afterwards, is it too late to switch, can we repaint it later]
    replies: ["Change as often as you like while you're up here, just name the new one! Once it's moulded, the colour goes right through."]
  colour_undecided:
    title: "not choosing a colour"
    examples: [do i have to pick a colour, what if i don't choose, can i decide later, can we skip the colour, can it stay grey]
    replies: ["You needn't decide up here! The Operator will ask again downstairs. With no colour at all, it comes out plain grey."]
  theo_grey:
    title: "Theo's grey joystick"
    examples: [what colour was the old one, why was theo's grey, what's theo's favourite colour, will theo mind a new colour, what colour would our uncle want]
    replies: [{tags: [joke], text: "His was grey, because he forgot to tick a box! He'll love any colour that gets him out of that moat."}]
  shade_tomato:
    title: "tomato red"
    examples: [what's the red like, is it a dark red, what kind of red is it, why is it called tomato red, how bright is the red]
    replies: ["Bright and warm, like a tomato in August! It looks fast even on a shelf."]
  shade_frog:
    title: "frog green"
    examples: [what's the green like, is it a dark green, what kind of green is it, why is it called frog green, how bright is the green]
    replies: [{tags: [joke], text: "A fresh, bright green, like a tree frog! Very suitable for a moat."}]
  shade_sky:
    title: "sky blue"
    examples: [what's the blue like, is it a dark blue, what kind of blue is it, why is it called sky blue, is the blue navy]
    replies: [{tags: [joke], text: "Light and clear, like the first morning of the holidays! Very calming, when geese are about."}]
  shade_beak:
    title: "beak yellow"
    examples: [what's the yellow like, why is it called beak yellow, what kind of yellow is it, is the yellow neon, whose beak]
    replies: [{tags: [joke], text: "A deep, sunny yellow, like a duckling's beak! Your uncle may flinch a little."}]
  shade_flamingo:
    title: "flamingo pink"
    examples: [what's the pink like, is it a pale pink, what kind of pink is it, why is it called flamingo pink, how bright is the pink]
    replies: [{tags: [joke], text: "Loud and cheerful, like a flamingo! Nobody has ever lost a pink thing down a sofa."}]
  colour_price:
    title: "what colour costs"
    examples: [does colour cost extra, which colour is cheapest, is one colour more expensive, do we pay for the colour, how much is the dye]
    replies: ["About a cent a joystick, whichever you pick! I think we can stretch to it."]
  keeping_samples:
    title: "keeping a colour sample"
    examples: [can i keep a sample, can i take the colour fan home, can i have one of those chips, what are the samples made of, why are the samples plastic]
    replies: ["They're real moulded plastic, since screens fib about colour. And it's my only set, so they stay here!"]
  why_kept_mould:
    title: "why we kept the mould"
    examples: [why did you keep the mould, do you keep every mould, are you sure the mould's still there, how come you still have it, what if the mould was thrown out, why hang on to theo's, why didn't you bin his old mould]
    replies: [{tags: [joke], text: "It belongs to Theo, and nobody bins something that costs as much as a car! Besides, we had a feeling he'd be back."}]
  way_to_plant:
    title: "the way to the plant"
    examples: [how do we get down to the plant, where exactly is melissa, which stairs do we take, how will i recognise melissa, is the plant far, which way is downstairs, how do we find our way there, where will we find her, where do i look for melissa]
    replies: ["Down the stairs and through the heavy door, two minutes! Melissa's the one with the spanner, not talking."]
  melissa_approach:
    title: "getting on with Melissa"
    examples: [is melissa scary, why doesn't melissa talk, will melissa help us, what do i say to melissa, any tips for melissa]
    replies: [{tags: [joke], text: "She's kind, she just saves her words! Ask plainly, stay behind the lines, and take a nod as a hug."}]
  gear_handout:
    title: "your safety gear"
    examples: [where do we get safety shoes, do you have shoes in my size, do we need gear for downstairs, can i keep my trainers on, can we keep the goggles, will we need ear protection in the plant, do we wear goggles down there]
    replies: ["I'll lend you shoes, glasses and ear plugs as you leave, and they're not optional! Sizes are approximate. The plugs you can keep."]
  plan_numbers:
    title: "the numbers on the plans"
    examples: [what are all these numbers, what does 140 mean, how do you read the plans, what are the arrows on the drawing, what are the dotted lines]
    replies: ["The arrows give sizes in millimetres: 120 wide, 140 tall. Dotted lines are edges hidden inside, like an X-ray!"]
  proud_curve:
    title: "my favourite curve"
    examples: [what curve, what's so good about that curve, which bit are you proudest of, it does look nice, you're very pleased with your drawing]
    replies: [{tags: [joke], text: "This one, where the heel of your hand rests! It took nine days, and nobody will ever notice it. Perfect!"}]
  missing_biscuits:
    title: "the missing biscuits"
    examples: [who ate the biscuits, we didn't eat your biscuits, it was ben who ate them, are you mad about the biscuits, sorry about your biscuits]
    replies: [{tags: [joke], text: "I'm naming nobody, but Ben has chocolate on his ear. It's fine! This is exactly the emergency they were for."}]
  steering_with_paper:
    title: "steering with the plans"
    examples: [why didn't the plans work, can't we steer with the drawing, ben tried to play with the paper, could we make one from cardboard, can we fold the plans into a joystick]
    replies: [{tags: [joke], text: "A brave experiment! But paper has no switches, and the game wants the real thing. I did try it once myself."}]
  staff_birthdays:
    title: "everyone's birthdays"
    examples: [do you really know every birthday, how do you remember 120 birthdays, whose birthday is it today, is there cake today, that's a lot of cake]
    replies: ["All 120, by heart! That's a cake every three days. None today, I'm afraid: it was Hugo's yesterday."]
  samir_song:
    title: "my song"
    examples: [sing it then, can you really set it to music, sing the mould song, do you sing, let's hear the song]
    replies: [{tags: [joke], text: "\"Plant, Melissa, mooould!\" That's the whole song. Look, Nadia's turned her headphones up."}]
  order_smiley:
    title: "the smiley on the work order"
    examples: [why the smiley face, can i draw on the work order, do you always add a smiley, can i sign the order, who gets the work order]
    replies: [{tags: [joke], text: "You carry it down to Melissa, and do add a smiley of your own! I've sent her one daily for years. Once she drew the nose."}]
  colour_recall:
    title: "the colour on the work order"
    examples: [which colour did i choose, what did you write down, remind me what colour we're having, i already told you the colour, did you get my colour, what colour is it now]
    replies: ["The work order says {colour}! Name another and I'll change it."]
  logo_later:
    title: "our logo"
    examples: [what will the logo be, which logo do we get, can we choose the logo, can i put my name on it, when does the logo go on, can i design the logo]
    replies: ["You choose it with Sophia, right at the end! Theo's name, a goose, or the name of your team."]
  carrying_mould:
    title: "moving the mould"
    examples: [can we lift the mould, do we have to carry it ourselves, how do we move the mould, will it fit in my bag, could ben pick it up, do we bring the mould back up here]
    replies: ["It's 300 kilos, so nobody carries it! It stays in the plant and travels by hoist. All you carry is the work order."]
  returning_plans:
    title: "giving the plans back"
    examples: [shall we leave the plans with you, do you need the drawings back, do we take the plans downstairs, when do we return them, should i put them back in the drawer, does melissa need the plans, should we carry the drawings down with us]
    replies: [{tags: [joke], text: "Hang on to them for now, the settings are on there! Just let me have them back by tonight, unchewed."}]
  melissa_warned:
    title: "whether Melissa expects you"
    examples: [is melissa expecting us, can you ring melissa first, have you told her about us, what if melissa is busy, should we say you sent us, does she know about theo]
    replies: [{tags: [joke], text: "She's always busy, so just show her the work order and say that it's for Theo! I'd ring ahead, but she knows my number."}]
  moat_danger:
    title: "Theo's chances in the moat"
    examples: [will the geese get him, is theo going to drown, how long can he tread water, are there crocodiles in the moat, can he climb out of the water, the geese are after him, is our uncle a good swimmer, does he know how to swim]
    replies: ["He'll manage! The moat has nothing worse than geese, and they peck, but he ducks under. Still, let's not keep him soaking."]
  recycled_joystick:
    title: "using recycled plastic for yours"
    examples: [can we use recycled plastic for it, will our joystick be recycled plastic, could we make it from old bottles, can we melt down the broken one, can we make an eco version]
    replies: ["Partly, it can be done! Our own clean offcuts get ground up, and up to a fifth goes in with new pellets. Bottles and old gadgets would spoil the mix."]
  knowing_everyone:
    title: "knowing everyone here"
    examples: [can you name all 120, do you remember everybody's name, have you met everyone, do you ever mix people up, do you know the night team too]
    replies: [{tags: [joke], text: "All 120, names, children and dogs! I came in at five one morning specially to meet the night team. They were very surprised."}]
  ben_and_plans:
    title: "Ben and the plans"
    examples: [ben put the plans down, ben is going to rip them, tell ben to stop messing about, sorry about ben, ben's creased the drawing, ben give me those]
    replies: ["Gently, Ben, that's four months of my life! Never mind, creases flatten, and there's a copy on the computer."]
  sketched_pizza:
    title: "the pizza that I drew"
    examples: [why a pizza, what's on the pizza, what has pizza got to do with it, can i have a slice of pizza, what do you mean by a slice]
    replies: [{tags: [joke], text: "The pizza is the mould's price, and a slice is one joystick's share of it! The olives are just blots."}]
  cap_bill:
    title: "the bill for the cap's mould"
    examples: [how much is the bill for the cap, how many zeros are there, how much was the cap's mould, is that bill real, can i keep the cap]
    replies: ["About 200,000 euros! It makes dozens of caps at a time, every few seconds, for years. Keep the cap, and I'll keep the bill."]
  gnome_man:
    title: "the man with the gnomes"
    examples: [who was the gnome man, why did he want gnomes with his face, can i see the gnomes, what happened to the gnomes, did he like his gnomes]
    replies: [{tags: [joke], text: "A dentist! He wanted one for each of his sisters. I hear that they all face the hedge."}]
  sketched_vegetables:
    title: "the vegetables that I drew"
    examples: [what's a radish, why are you drawing vegetables, is that really your lunch, what have vegetables got to do with it, what does a radish look like inside]
    replies: [{tags: [joke], text: "A radish is red outside and white inside, and a carrot is orange throughout! It's all I get until I can open my lunch box."}]
  turquoise_sample:
    title: "the turquoise sample"
    examples: [am i really allowed to file it, won't i ruin the sample, why do you have a file, can we have turquoise, why is the turquoise sample so old]
    replies: ["File away! We stopped stocking turquoise years ago, so that one's a spare. The file is for smoothing prototypes."]
  buried_toys:
    title: "the toys in the sandpit"
    examples: [why did they bury their toys, do they still have the car, what else is in the sandpit, were the twins sad about the car, who dug the toys up]
    replies: [{tags: [joke], text: "They were hoping to grow more! I dug up both toys, four spoons and my bike key."}]
  quiz_stakes:
    title: "getting my questions wrong"
    examples: [what if i'm wrong, do i have to answer your question, is this a test, can i skip the quiz, what do i win, do i win your tea]
    replies: [{tags: [joke], text: "Answer or don't, mistakes are free up here! The only prize is my cold tea, so you may prefer to lose."}]
