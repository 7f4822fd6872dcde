title: The plans
place: Design office
character: samir
player: Julie
optional: false
intro: >-
  The design office is full of giant screens and 3D-printed nearly-things. Somewhere in here are
  the plans for Theo's joystick, and nothing can be made without them. Ben is already stuck in
  an experimental chair, so Julie does the talking. She needs to ask the designer where those
  plans are.
outro:
  - if: samir_upset
    text: >-
      Julie unrolls the plans in an unusual silence. There is the joystick from the front, the
      side and the top. In one corner Theo has written "Note to self: be nice to Samir, he takes
      things to heart." On Lucas's phone, a tiny uncle folds his arms.
  - >-
    Julie unrolls the plans. There is the joystick from the front, the side and the top, with
    every curve measured. In one corner Theo has written "Note to self: do NOT press Start while
    holding the cable." On Lucas's phone, a tiny uncle looks embarrassed.
part: Plans
picture: |2
       ┌╌╌┐
       └┐┌┘
        ╎╎
   ┌╌╌╌╌┘└╌╌╌╌╌╌╌┐
   ╎             ╎
   └╌╌╌╌╌╌╌╌╌╌╌╌╌┘
facts:
  starred: no
  sketched: no
  # The latest question of the lesson, so that the reply to an answer fits it.
  last_idea: {start: none, values: [none, draft, walls]}
  last_way: {start: none, values: [none, sketch, handle, story, guess]}
uses: [samir_upset, biscuit, sketched, knows_draft, knows_walls]
replies:
  greet:
    - tags: [joke]
      text: Visitors! Wonderful! I'm Samir. You must be {player}, and that must be my chair eating your friend.
    - tags: [joke]
      text: Hello, hello! I'm Samir. Come in, {player}, and mind the prototypes. Some of them took weeks to go wrong.
    - tags: [joke]
      text: Theo's family! I'm Samir. Welcome, {player}. I haven't had anyone to talk to since ten past nine.
    - tags: [brief]
      text: Hello, {player}! I'm Samir.
  quit:
    - Go and grab them, {player}! Then bring them here, I'd love a look.
    - Blue cabinet, remember! I'll clear us a bit of desk.
    - tags: [joke]
      text: See you in a minute, {player}! If the drawer sticks, I didn't design it.
    - See you in a minute, {player}, with the plans!
  help_done:
    - You've got what you came for! Say goodbye when you're ready, or stay for a chat.
    - if: last_idea == draft and not knows_draft
      text: "Think of a sandcastle leaving its bucket! Or just say goodbye, you're all set."
    - if: last_idea == walls and not knows_walls
      text: "Think of a fat cake sinking in the middle! Or just say goodbye, you're all set."
goals:
  find_plans:
    optional: false
    title: Find the plans
    topic: the joystick plans
    hints:
      - Nothing gets made without a drawing, so ask me where the joystick plans are.
      - Your uncle's plans are somewhere in this room, and you only have to ask.
      - Try asking me for the plans of the joystick.
    replies:
      - Theo's joystick! The plans are in the blue cabinet, second drawer. See how the sides slope by a degree or two? That's called draft. It lets the part slide out of its mould, like a sandcastle from a bucket.
      - tags: [joke]
        text: Blue cabinet, second drawer, under my emergency biscuits. I loved drawing those plans! Every side has a slight slope, called draft, or the part would stay stuck in its mould.
      - "You'll find the plans in the second drawer of the blue cabinet. The sides look straight, but they lean a tiny bit. We call that draft: no draft, no getting it out of the mould!"
      - "The plans are in the blue cabinet, in the second drawer. Look closely at the sides: they slope a little. That's draft, and it lets the part come out of the mould."
    brief:
      - The plans are in the blue cabinet, second drawer.
    again:
      - They haven't moved! The plans are in the blue cabinet, second drawer.
      - tags: [joke]
        text: Blue cabinet, second drawer, as before. If you reach the biscuits, you're warm!
    more:
      - The walls are two millimetres thick all over. Thick bits cool slowly and sink, so we keep them even.
      - Inside there are thin ribs, like the veins of a leaf. They make it stiff with hardly any extra plastic.
    examples:
      - Where are the joystick plans?
      - we need the plans for the joystick
      - plans
      - blueprints pls
      - do u have the blueprints
      - wheres the drawings for theos joystick
      - can i see the technical drawings
      - I'm looking for my uncle's design
      - gimme the plans
      - were r the plnas
      - Could you tell me where the plans are kept?
      - so you're the one who has the plans
      - got any schematics for the controller
      - i was wondering if you still had the joystick sketches
      - cant find the plans anywhere
      - which drawer are the drawings in
      - we came for the joystick design
      - yo where the blueprints at
      - can we borrow the diagrams
      - any idea where theo's plans ended up
      - need the cad file for the joystick
      - JOYSTICK PLANS
      - show me the drawing
      - i wanna build a joystick, is there a plan for it
      - did my uncle leave his designs with you
      - help me find the blue prints
      - we cant make it without the plans
      - joystik planz?
      - is there a 3d model of the gamepad somewhere
      - could you print us a copy of the plans
      - where do you keep the designs
      - lemme see those specs
      - what cabinet should i look in
      - I'd like the documents that show how the joystick is built
      - we're here about theo's joystick
      - hand over the schematics lol
      - do you know where i can get the plans
      - i need the papers for the controller
      - do you know where the blueprint went
      - we'd like to pick up the drawings
      - are the plans on your computer
      - what does the joystick look like on paper
      - i'm after the design for a controller
      - where have you put the schematics
      - we can't build anything without a drawing
      - have you designed the joystick yet
      - any chance of a look at the technical sheet
      - i don't see the plans anywhere
      - "m jasper said you'd have the plans"
      - "we were sent to pick up the drawings"
  job:
    optional: true
    title: Samir's job
    topic: my job
    replies:
      - I'm a product designer! I turn ideas into 3D models with CAD, computer-aided design, then print prototypes to try. Mistakes are free on a screen and cost a fortune in steel, so I make mine early.
      - tags: [joke]
        text: I design products. First a sketch, then a 3D model in CAD, that's computer-aided design, then a printed prototype. Then somebody sits on it and I start again. Best job in the world!
      - tags: [joke]
        text: Every plastic thing you own was drawn by a product designer like me. I model it in 3D with CAD software and print prototypes. I once spent three happy weeks on a bottle cap.
      - I'm a product designer. I work out what an object has to do, model it in 3D with CAD software, and test printed prototypes until it's ready for a mould.
    brief:
      - "I'm a product designer: I model things in 3D with CAD."
    again:
      - Still a product designer! Sketch, CAD model, prototype, and round again.
    more:
      - Half of it is listening. People ask for a stronger handle when what they need is a lighter bucket.
      - Theo's joystick took eleven prototypes. Number six fitted only left feet.
    examples:
      - What is your job?
      - what do you do
      - wat do u do here
      - your job
      - tell me about your work
      - so what does a designer actually do
      - whats ur role
      - what do you do for a living
      - do you just draw all day
      - describe a normal day for you
      - i'd like to know what your job involves
      - wats ur jbo
      - what are you working on
      - do you like your job
      - how do you design stuff
      - whats it like being a product designer
      - what do they pay you to do lol
      - ur profession?
      - what software do you use for work
      - explain your role in the factory
      - im curious about what you do all day
      - are you the designer
      - what's your position here
      - what are you in charge of
      - job
      - is designing things fun
      - what is cad
      - what do u work as
      - can you talk about your occupation
      - what are your main tasks
      - so whats your thing here samir
      - i wanna hear about ur work
      - how do you spend your day at the office
      - what exactly is it you do
      - best part of your job?
      - who are you and what do you do
      - what keeps you busy all day
      - what's your line of work
      - what does your day look like
      - how do you earn a living
      - what's a product designer
      - what are you paid for
      - what goes on at your desk
      - i don't really know what a designer does
      - what's your speciality
      - what are your responsibilities
  staff:
    optional: true
    title: Samir's colleagues
    topic: my colleagues
    replies:
      - tags: [joke]
        text: There are four of us in design. Nadia, our engineer, simulates how the plastic will flow. Hugo designs the moulds. Lin, the apprentice, runs the 3D printer. And I do the talking, apparently.
      - tags: [joke]
        text: Lovely people! Nadia the engineer checks on screen that the plastic will fill every corner, Hugo designs the moulds, and Lin, our apprentice, prints the prototypes. All three wear headphones. I can't think why.
      - "I work with three marvels: Nadia, an engineer who simulates plastic flow, Hugo, who designs moulds, and Lin, the apprentice on the 3D printer. Nobody designs anything alone. Who would you argue with?"
      - We're a team of four. Nadia is the engineer, and simulates how the plastic flows. Hugo designs the moulds, and Lin, our apprentice, prints the prototypes.
    brief:
      - I work with Nadia the engineer, Hugo on moulds and Lin the apprentice.
    again:
      - "The same three as before: Nadia, Hugo and Lin. Nobody has escaped!"
    more:
      - We check each other's work every Monday. Hugo's favourite words are "that won't come out of the mould".
    examples:
      - Who do you work with?
      - who works here
      - tell me about your colleagues
      - staff
      - ur coworkers?
      - do you work alone
      - whos on your team
      - how many people work in this office
      - who else is in the design office
      - r there other designers
      - who are those people over there
      - i'd like to know about the staff
      - what are your workmates like
      - collegues
      - do u have a team
      - who sits at the other desks
      - how big is the team
      - whos ur crew
      - introduce me to the others
      - anyone else work with u
      - what do your colleagues do
      - how many employees are there
      - is it just you here
      - tell me bout the ppl here
      - who helps you with the designs
      - do you get on with your co-workers
      - im curious about the people who work here
      - the team
      - who r the other workers
      - wat about the personnel
      - got any teammates
      - how many of you are there
      - who's your boss and who works under you
      - are your colleagues nice
      - hu works with you
      - can i hear about the rest of the staff
      - who else is around
      - do you have people helping you
      - who are the guys with the headphones
      - is there anyone else in your department
      - do you do it all by yourself
      - how many designers are there
      - who do you share the office with
      - what's the rest of the gang like
      - how many people are employed at the company
      - don't you have any colleagues
  studies:
    optional: true
    title: Samir's studies
    topic: my studies
    replies:
      - "I took a diploma in product design, as an apprentice: half my time in class, half here, and paid! Drawing, maths, materials. I used to ask when I'd ever need geometry. Daily, it turns out."
      - tags: [joke]
        text: A design diploma, through an apprenticeship. One week at college, one week at Polyforme, with a wage. Maths and drawing help, but I really began by taking the family toaster apart. Sorry, Mum.
      - tags: [joke]
        text: After school I did an apprenticeship here while studying for my design diploma. You learn drawing, maths and materials, then use them the very next week. My teachers wrote "talks too much". Imagine!
      - I have a diploma in product design, which I took as an apprentice. I studied drawing, maths and materials at college, and practised them here, for a wage.
    brief:
      - I took a product design diploma, as a paid apprentice.
    again:
      - As I said, a design diploma, by apprenticeship. I'd do it again tomorrow!
    more:
      - To start now, keep up maths and technology, draw every day, and try a free CAD program at home.
    examples:
      - What did you study?
      - studies
      - how do you become a designer
      - did u go to uni
      - what qualifications do you need
      - what degree do you have
      - where did you learn all this
      - wat did u study at skool
      - tell me about your education
      - did you do an apprenticeship
      - what subjects should i take to do your job
      - how long did you study for
      - i wanna be a designer, what training do i need
      - ur diploma?
      - did you go to college
      - were you good at school
      - do you need maths for this
      - how did you get into design
      - whats your background
      - what school did u go to
      - studys
      - what was your major
      - how were you trained
      - i'd like to hear about your studies
      - do i need good grades to work in design
      - what course did you take
      - how many years of school does it take
      - who taught you to design
      - education and training
      - is university required for that
      - how did u end up getting this job
      - what exams did you pass
      - wot did u do after high school
      - your career path
      - where did you graduate
      - was the training hard
      - what does it take to become a designer
      - where did you train
      - do you need a levels for this
      - what would i have to learn to work like you
      - how did you learn cad
      - are you self taught
      - did you need a certificate
      - what classes did you take
      - how do i get a job like yours
      - didn't you go to university
  security:
    optional: true
    title: The safety rules
    topic: the safety rules
    replies:
      - In the plant you wear safety shoes, glasses and ear plugs, and you keep to the marked walkways. Forklifts are quiet, moulds are heavy, and melted plastic is over 200 degrees. I like you in one piece!
      - "Four things, and I do mean them: safety shoes for falling steel, glasses for flying bits, ear plugs for the noise, and stay on the marked walkways. The forklifts always win."
      - tags: [joke]
        text: Safety shoes, glasses, ear plugs, and never step off the marked walkways. Damaged hearing doesn't grow back, so wear the plugs! People put theirs in as soon as they see me coming. Very conscientious.
      - There are four rules in the plant. Wear safety shoes, wear glasses, put in ear plugs, and keep to the marked walkways, where the forklifts don't go.
    sets: {knows_safety: yes}
    brief:
      - Wear safety shoes, glasses and ear plugs, and keep to the walkways.
    again:
      - "Always worth repeating: safety shoes, glasses, ear plugs, marked walkways."
    more:
      - Tie back long hair, too, and never stand under anything on a hoist. Melissa will ask you that!
    examples:
      - What are the safety rules?
      - safety
      - is it dangerous here
      - do we need protective gear
      - security rules?
      - what should we wear in the factory
      - do i need a helmet or smth
      - how do we stay safe
      - any rules we have to follow
      - saftey stuff
      - can we get hurt in the plant
      - tell me about security
      - what ppe do we need
      - do i have to wear goggles
      - why does everyone wear those big shoes
      - health and safety
      - is the factory safe for kids
      - i dont wanna lose a finger
      - what precautions should we take
      - are there any hazards
      - do u need ear plugs
      - anything we're not allowed to do
      - what are the risks
      - r the machines dangerous
      - explain the safety instructions
      - im worried about accidents
      - whats the protection equipment
      - can i go in with trainers on
      - what are the lines on the floor for
      - do we need gloves and glasses
      - securty
      - anything to watch out for around the machines
      - is it safe to walk around
      - safety boots?
      - how do you avoid injuries
      - i'd like to know the safety procedures
      - is there anything we shouldn't touch
      - could we get burned
      - do visitors need a hard hat
      - what do we need to be careful of
      - has anyone ever been injured here
      - how do workers protect themselves
      - is there a dress code on the shop floor
      - what if there's a fire
      - any dos and don'ts before we go in
      - isn't it risky in there
hears:
  try_prototype:
    label: Try a prototype
    does: picks up a prototype
    examples: [can I try a prototype, let me hold one of the prototypes, can I touch that prototype, I pick up a prototype]
  state_draft:
    does: says why the sides slope
    answered_by: admire_draft
    # However draft is learned, it earns one star.
    sets: &learns_draft {knows_draft: yes, starred: yes, stars: "=stars + 1 - starred"}
    examples:
      - the sides slope so it comes out of the mould
      - i know the sides lean so the part slides out
      - draft is the slope that lets it leave the mould
      - it needs sloping sides or it gets stuck in the mould
      - straight sides would jam so you tilt them a bit
      - i already know that draft helps it come out
      - the walls are angled to release it from the mold
      - we learned at school that moulded parts taper so they slide out
      - so the slope stops it sticking in the mould
      - you make it wider at one end so it pops out
  state_walls:
    does: says why walls are thin
    answered_by: admire_walls
    sets: {knows_walls: yes}
    examples:
      - thick plastic cools slowly and sinks in
      - the walls are thin so they cool evenly
      - i know thick parts get dents when they cool
      - you keep the walls even so it doesn't sink
      - if it's too thick it shrinks and caves in
      - i already know that thick walls leave sink marks
      - thin walls cool faster so they stay flat
      - we learned at school that thick plastic dents as it cools
      - so it's hollow because solid plastic would sink in
      - you need the same thickness everywhere or you get dents
questions:
  draft_tins:
    does: sketch why sides slope
    way: sketch
    sets: {last_idea: draft, last_way: sketch}
    asks:
      - "Napkin time! I'm drawing two cakes in two tins. This tin has straight sides, and that one is wider at the top. I flip them over. Which cake drops out in one piece: the straight one or the sloping one?"
    brief: ["I've drawn two cake tins. Which lets its cake out more easily: the straight one or the sloping one?"]
    more: ["Follow my arrows! In one tin, the cake rubs all the way out. In the other, a gap opens as soon as it moves."]
    answers:
      right:
        does: gives the right answer
        examples: [sloping, the sloping one, sloped, slope, slanted, wider, the wide one, that one, the second one, the last one, the one that is wider at the top]
        sets: *learns_draft
      wrong:
        does: gives another answer
        examples: [straight, the straight one, the first one, this one, the tin with straight sides, both, neither, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  draft_pots:
    does: hand you two yoghurt pots
    way: handle
    sets: {last_idea: draft, last_way: handle}
    asks:
      - tags: [joke]
        text: "Catch! Two yoghurt pots, one inside the other, just as a pot sits on its mould. Washed, mostly. Now pull. Pop! Look at their sides. Do they part so easily because they're sloping, or because they're straight?"
    brief: ["Pull these two yoghurt pots apart. Is it easy because their sides are sloping, or straight?"]
    more: ["Compare the top of a pot with its bottom. Are they the same width?"]
    answers:
      right:
        does: gives the right answer
        examples: [sloping, they're sloping, sloped, slope, they lean, slanted, tapered, the first one, because they are wider at the top]
        sets: *learns_draft
      wrong:
        does: gives another answer
        examples: [straight, they're straight, the second one, the last one, because the sides are straight, slippery, both, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  draft_beaker:
    does: tell the story of the straight beaker
    way: story
    sets: {last_idea: draft, last_way: story}
    asks:
      - tags: [joke]
        text: "True story! My first beaker had perfectly straight sides. So elegant. We moulded one, the mould opened, and Hugo said a word that I can't repeat. Had my beaker melted, got stuck or fallen out?"
    brief: ["I once moulded a beaker with dead straight sides. Had it melted, got stuck or fallen out?"]
    more: ["Plastic shrinks tight onto the steel as it cools. Think of a wet foot in a wellington boot."]
    answers:
      right:
        does: gives the right answer
        examples: [stuck, got stuck, it got stuck, jammed, it jammed, trapped, the second one, the middle one, it stayed in the mould, it wouldn't come out of the mould]
        sets: *learns_draft
      wrong:
        does: gives another answer
        examples: [melted, it melted, fallen out, it fell out, fell, the first one, the last one, the third one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  slope:
    does: have you guess why the sides slope
    way: guess
    sets: {last_idea: draft, last_way: guess}
    asks:
      - "Place your bet! The joystick's sides slope a little. Is that for looks, for grip, or to get it out of the mould?"
    brief: ["Do the joystick's sides slope for looks, for grip, or to get it out of the mould?"]
    more: ["Think of a sandcastle. Why is the bucket wider at the top?"]
    answers:
      right:
        does: gives the right answer
        examples: [to get it out of the mould, so it comes out of the mould, the mould, to get it out, so it doesn't get stuck, it slides out of the mold, the last one, the third one]
        sets: *learns_draft
      wrong:
        does: gives another answer
        examples: [for looks, looks, to look cool, for grip, grip, so you can hold it, the first one, the second one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  walls_slices:
    does: sketch why walls are thin
    way: sketch
    sets: {last_idea: walls, last_way: sketch}
    asks:
      - "I'm drawing two slabs of hot plastic: one like a brownie, one like a crisp. Plastic shrinks as it cools, and a hot middle tugs at the skin. Which slab ends up with a dent: the thick one or the thin one?"
    brief: ["I've drawn two slabs of hot plastic. Which dents as it cools: the thick one or the thin one?"]
    more: ["Which stays hot inside for longer, a baked potato or a crisp? That's the one that goes on shrinking."]
    answers:
      right:
        does: gives the right answer
        examples: [thick, the thick one, thicker, brownie, the brownie, the fat one, the big one, the first one, the one that stays hot in the middle]
        sets: {knows_walls: yes}
      wrong:
        does: gives another answer
        examples: [thin, the thin one, thinner, crisp, the crisp, the second one, the last one, both, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  walls_lid:
    does: hand you a dented lid
    way: handle
    sets: {last_idea: walls, last_way: handle}
    asks:
      - "Here, a lid from my box of shame. Run your thumb over the top. Feel that dent? Nobody hit it! Now turn it over, and feel the lump just underneath. Is the plastic there too thin, or too thick?"
    brief: ["Feel this lid: it has a dent on top and a lump underneath. Is the plastic there too thin, or too thick?"]
    more: ["Pinch the lid at the edge, then at the dent. Where is there more plastic to cool down?"]
    answers:
      right:
        does: gives the right answer
        examples: [thick, too thick, it's too thick, thicker, too fat, the second one, the last one, there is too much plastic there]
        sets: {knows_walls: yes}
      wrong:
        does: gives another answer
        examples: [thin, too thin, it's too thin, thinner, the first one, there is not enough plastic, both, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  walls_duck:
    does: tell the story of the solid duck
    way: story
    sets: {last_idea: walls, last_way: story}
    asks:
      - tags: [joke]
        text: "A customer once insisted on a solid plastic duck, for strength. It took ages to cool, and then its cheeks caved in. We call it Grandad. What saved the next duck: more plastic, more heat or thin walls?"
    brief: ["We once moulded a solid duck, and it caved in. What saved the next: more plastic, more heat or thin walls?"]
    more: ["Grandad's trouble was all that hot plastic in his middle. Think of a chocolate egg!"]
    answers:
      right:
        does: gives the right answer
        examples: [thin walls, thin, thinner, thinner walls, hollow, make it hollow, less plastic, the last one, the third one]
        sets: {knows_walls: yes}
      wrong:
        does: gives another answer
        examples: [more plastic, more heat, heat, hotter, thicker, the first one, the second one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
  walls_bet:
    does: have you guess what thick walls do
    way: guess
    sets: {last_idea: walls, last_way: guess}
    asks:
      - tags: [joke]
        text: "I bet my best pencil on this one! Ben wants the joystick's walls five times thicker, to make it goose-proof. Once they had cooled, would they be smoother, dented or just the same?"
    brief: ["If the joystick's walls were five times thicker, would they be smoother, dented or just the same?"]
    more: ["The skin sets first. Then the middle cools, and shrinks. What does that do to the skin?"]
    answers:
      right:
        does: gives the right answer
        examples: [dented, dents, they'd be dented, sunken, they would sink in, caved in, bumpy, the second one, the middle one]
        sets: {knows_walls: yes}
      wrong:
        does: gives another answer
        examples: [smoother, smooth, the same, just the same, stronger, the first one, the last one, the third one, I don't know, no idea, dunno]
        otherwise: yes
        stays_open: no
acts:
  show_prototype:
    does: show off a prototype
    in_order: yes
    replies:
      - That's joystick number three, with dead straight sides. It would never have left its mould!
      - tags: [joke]
        text: That's the self-stirring mug. Don't switch it... ah. It washes out.
      - tags: [joke]
        text: That one's my lunch. But I'm flattered.
  praise:
    does: praise the right answer
    replies:
      - Yes, well done!
      - if: last_idea == draft
        text: "Yes! Sides that slope a little let a part slide out of its mould. That's draft, and that's a gold star!"
      - if: last_idea == walls
        text: "Exactly! Thick plastic cools slowly and sinks in, so we keep walls thin and even. You'd make a designer!"
  nudge:
    does: put a wrong answer right, kindly
    replies:
      - Not quite, but well tried!
      - if: last_idea == draft and last_way == sketch
        text: "That's what I used to think! But the straight tin rubs all the way, and a sloping one lets go at once."
      - if: last_idea == draft and last_way == handle
        text: "They do look straight! But a pot is wider at the top, and that little slope is what frees it."
      - if: last_idea == draft and last_way == story
        tags: [joke]
        text: "If only! It was stuck fast. With no slope, it gripped the steel like a wet wellington."
      - if: last_idea == draft and last_way == guess
        text: "A fair bet! But it's to get it out of the mould, like a sandcastle from its bucket."
      - if: last_idea == walls and last_way == sketch
        tags: [joke]
        text: "You'd think so! But the thin one sets all at once. It's the thick one that sinks, like my cakes."
      - if: last_idea == walls and last_way == handle
        text: "It fools everyone! It's too thick. The lump cooled last, shrank, and pulled the top in."
      - if: last_idea == walls and last_way == story
        text: "That's what the customer said! But the cure was a hollow duck with thin walls, which cool quickly and evenly."
      - if: last_idea == walls and last_way == guess
        text: "The pencil's safe, but well tried! Thick walls cool slowly and dent, so we keep ours thin and even."
  admire_draft:
    does: admire what you know about draft
    closes: yes
    replies: [{tags: [joke], text: "You know about draft! Slope the sides, and out it slides. Oh, I could frame you."}]
  admire_walls:
    does: admire what you know about walls
    closes: yes
    replies: [{tags: [joke], text: "Yes! Thin, even walls, and no dents. That took me a whole term, and you just walked in with it!"}]
  sketch:
    way: sketch
rules:
  - {after: sketch, say: wait}
topics:
  ten_past_nine:
    title: "ten past nine"
    examples: [what happened at ten past nine, who did you last talk to, why has nobody talked to you, are you lonely up here, nobody since this morning really]
    replies: [{tags: [joke], text: "That's when the others put their headphones on! I'd only got as far as my journey to work."}]
  nearly_things:
    title: "the things on my shelves"
    examples: [what's all this stuff on the shelves, what are those weird objects, what's the strangest thing you've made, which ones went wrong, this place is a mess, what are those printed models everywhere, what are the nearly-things]
    replies: [{tags: [joke], text: "My nearly-things! A square funnel, a whistle for cats, a mug that stirs itself. Each was one idea away from working."}]
  prototype_breakage:
    title: "breaking a prototype"
    examples: [what if i break a prototype, are they fragile, can it snap, what if i drop one, oops i think i broke it]
    replies: ["Then I learn where it's weak, and Lin prints another! Breaking is what they're for."]
  prototype_material:
    title: "what prototypes are made of"
    examples: [what are the prototypes made of, why is it so light, why does it have little lines, is that real plastic, why does it feel rough]
    replies: ["Printed PLA, and mostly hollow! The little lines are the layers, five to a millimetre."]
  prototype_price:
    title: "what a prototype costs"
    examples: [how much does a prototype cost, is it expensive to print one, what's that prototype worth, isn't it a waste of money, how much is one test print]
    replies: ["A couple of euros of plastic, and a night's printing! The same mistake in steel costs thousands."]
  mug_stain:
    title: "the mug's splashes"
    examples: [will this stain, it splashed me, does it really wash out, what was in the mug, i've got tea all over me]
    replies: [{tags: [joke], text: "Only cold tea, and it really does wash out! This jumper has been stirred eleven times."}]
  samir_lunch:
    title: "my lunch"
    examples: [what's for your lunch, why does your lunch look like a prototype, can i have some of your lunch, sorry i grabbed your lunch, why haven't you eaten yet]
    replies: [{tags: [joke], text: "Mum's couscous, in a box of my own design! I'd share, but I haven't yet worked out how it opens."}]
  opening_cabinet:
    title: "opening the cabinet"
    examples: [can i open the cabinet myself, is the drawer locked, do i need a key, what if the drawer sticks, am i allowed in your drawers, can i get them out of the drawer, shall i just help myself]
    replies: ["Help yourself, there's no lock! If it sticks, lift and pull. Say goodbye to me, and off you go to it."]
  other_drawers:
    title: "the other drawers"
    examples: [what's in the first drawer, what else is in the cabinet, can i look in the other drawers, how many drawings do you keep, any secret designs in there]
    replies: ["Several hundred drawings, for other customers, so those stay shut! The bottom one is all lids."]
  why_need_plans:
    title: "why you need the plans"
    examples: [why do we need the plans, what are the plans for, can't we do it without a drawing, can't you remember it by heart, why not copy the broken one]
    replies: ["They give every size, the plastic and the settings! Be a millimetre out, and the halves won't close."]
  plans_backup:
    title: "losing the plans"
    examples: [what if the plans are lost, is there a backup, what if i rip them, is that the only copy, what if ben spills something on them]
    replies: ["There's a copy on the computer, and another in a safe! But only the paper has Theo's scribbles."]
  slope_prize:
    title: "the prize for my question"
    examples: [what do i win, is there a prize, do i get anything if i'm right, what's the reward, do i get a biscuit for answering]
    replies: ["My loud admiration, and a gold star for cracking the slopes! Collect enough stars today and M. Jasper gets to hear of it."]
  slope_retry:
    title: "getting my question wrong"
    examples: [what if i'm wrong, can i guess again, do i have to answer your question, is this a test, can i skip the quiz]
    replies: ["Have a guess, or skip it altogether! Mistakes are free up here."]
  slope_meaning:
    title: "what I mean by slope"
    examples: [what do you mean slope, which sides, what does slope mean, they look straight to me, how much do they lean]
    replies: ["The walls of the base lean in by a degree or two, so it's a shade narrower on top. You'd need a set square to see it!"]
  grip_meaning:
    title: "what grip means"
    examples: [what do you mean by grip, what does grip mean, what's grip, grip as in holding, define grip]
    replies: ["Grip is how well a thing stays in your hand. A wet bar of soap has none!"]
  three_week_cap:
    title: "my three weeks on a bottle cap"
    examples: [three weeks for a bottle cap, why did a cap take so long, what's hard about designing a cap, isn't a cap just a circle, how can a cap take weeks]
    replies: ["It has to hold in the fizz, open for a child and use no spare plastic! The little ridges alone took a week."]
  monday_review:
    title: "our Monday checks"
    examples: [what happens on mondays, why do you check each other's work, do you argue a lot, does hugo always say no, what if the others hate your idea]
    replies: ["Every Monday we put a design on the big screen and all try to find its faults. We argue with the drawing, never the person!"]
  drawing_talent:
    title: "being good at drawing"
    examples: [do you have to be good at drawing, i can't draw could i still design, do designers need to be artists, is it ok if my drawings are bad, do you need talent]
    replies: ["You only need to draw well enough to be understood! Boxes and arrows will do, and the computer keeps the lines straight."]
  colour_comes_later:
    title: "choosing a colour"
    examples: [can the joystick be another colour, could we have it in orange, do we get to pick the colour, what colour will it be, i want a blue one]
    replies: ["Fetch the plans first, then we'll get the colour samples out! There are five in stock: red, green, blue, yellow and pink."]
  after_the_plans:
    title: "what comes after the plans"
    examples: [what do we do once we have the plans, where do we go next, what's after this, do i bring them back to you, have i got the plans now, don't we have them already]
    replies: ["Once you know the drawer, say goodbye and go and fetch them! Bring them to my desk, and we'll work out the next step together."]
  sketched_cakes:
    title: "the cakes that I drew"
    examples: [what kind of cake is it, do you bake cakes, can i eat the cake, what have cakes got to do with it, why are you drawing cake tins]
    replies: [{tags: [joke], text: "Lemon drizzle! A cake tin is a mould, you see. It's the only kind whose mistakes I can eat."}]
  yoghurt_pots:
    title: "my yoghurt pots"
    examples: [why do you have yoghurt pots, what flavour was the yoghurt, what do you mean mostly washed, can i keep the pots, did you eat the yoghurt]
    replies: [{tags: [joke], text: "Apricot, and I ate them for research! I keep forty in a drawer. Each is a little masterpiece with a spoon mark."}]
  hugos_word:
    title: "what Hugo said"
    examples: [what did hugo say, what was the word, did hugo swear, go on repeat the word, was hugo angry about the beaker]
    replies: [{tags: [joke], text: "Let's say that it was \"botheration\". He's had it printed on a mug for me."}]
  box_of_shame:
    title: "my box of shame"
    examples: [what's the box of shame, what else is in the box, why do you keep bad lids, can i keep the lid, can i see your box of shame]
    replies: ["Every part that I ever got wrong! I keep them because each one teaches something faster than I can say it."]
  solid_duck:
    title: "Grandad the duck"
    examples: [can i see the duck, why is the duck called grandad, what happened to the duck, do you still have the duck, who wanted a solid duck]
    replies: [{tags: [joke], text: "Grandad's on the top shelf, looking as if he's lost his teeth! The customer makes doorstops now."}]
  pencil_stake:
    title: "the pencil that I bet"
    examples: [do i win your pencil, can i have the pencil now, you owe me a pencil, where's the pencil i won, would you really bet your pencil]
    replies: [{tags: [joke], text: "If you win, it's yours, the moment that I find it! It's been missing since March."}]
