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
  asked_back: no
  sketched: no
uses: [samir_upset, biscuit, asked_back, sketched]
replies:
  greet:
    - tags: [joke]
      text: Visitors! Wonderful! I'm Samir. You must be {player}, and that must be my chair eating your friend.
    - Hello, hello! I'm Samir. Come in, {player}, and mind the prototypes. Some of them took weeks to go wrong.
    - Theo's family! I'm Samir. Welcome, {player}. I haven't had anyone to talk to since ten past nine.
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
    - if: said(ask(slope)) and not asked(slope.right)
      text: For my question, think of a sandcastle leaving its bucket! Or just say goodbye, you're all set.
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
      - Every plastic thing you own was drawn by a product designer like me. I model it in 3D with CAD software and print prototypes. I once spent three happy weeks on a bottle cap.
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
      - There are four of us in design. Nadia, our engineer, simulates how the plastic will flow. Hugo designs the moulds. Lin, the apprentice, runs the 3D printer. And I do the talking, apparently.
      - tags: [joke]
        text: Lovely people! Nadia the engineer checks on screen that the plastic will fill every corner, Hugo designs the moulds, and Lin, our apprentice, prints the prototypes. All three wear headphones. I can't think why.
      - "I work with three marvels: Nadia, an engineer who simulates plastic flow, Hugo, who designs moulds, and Lin, the apprentice on the 3D printer. Nobody designs anything alone. Who would you argue with?"
      - We're a team of four. Nadia is the engineer, and simulates how the plastic flows. Hugo designs the moulds, and Lin, our apprentice, prints the prototypes.
    brief:
      - Nadia the engineer, Hugo on moulds, Lin the apprentice.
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
      - After school I did an apprenticeship here while studying for my design diploma. You learn drawing, maths and materials, then use them the very next week. My teachers wrote "talks too much". Imagine!
      - I have a diploma in product design, which I took as an apprentice. I studied drawing, maths and materials at college, and practised them here, for a wage.
    brief:
      - A product design diploma, as a paid apprentice.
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
      - Safety shoes, glasses, ear plugs. Keep to the walkways.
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
questions:
  slope:
    does: ask why the sides slope
    sets: {asked_back: yes}
    asks:
      - My turn! The joystick's sides slope a little. Is that for looks, for grip, or to get it out of the mould?
    answers:
      right:
        does: gives the right answer
        examples: [to get it out of the mould, so it comes out of the mould, the mould, to get it out, so it doesn't get stuck, it slides out of the mold, the last one]
        sets: {stars: +1}
      wrong:
        does: gives another answer
        examples: [for looks, looks, to look cool, for grip, grip, so you can hold it, I don't know, no idea, give me a clue]
        otherwise: yes
acts:
  show_prototype:
    does: show off a prototype
    in_order: yes
    replies:
      - That's joystick number three, with dead straight sides. It would never have left its mould!
      - That's the self-stirring mug. Don't switch it... ah. It washes out.
      - That one's my lunch. But I'm flattered.
  praise:
    does: praise the right answer
    replies:
      - Yes! That's draft. Some people take a whole term to get that!
    more:
      - Plastic shrinks onto the steel as it cools. With a slope, one small push frees it all at once.
  nudge:
    does: hint at the answer
    in_order: yes
    replies:
      - Not quite! Think of a sandcastle. Why is the bucket wider at the top?
      - The plastic shrinks tight onto the steel, and then it has to get... out of the...?
rules:
  - {after: show_prototype, if: not asked_back and not samir_upset, say: ask(slope)}
  - {after: sketch, say: wait}
topics:
  ten_past_nine:
    title: "ten past nine"
    examples: [what happened at ten past nine, who did you last talk to, why has nobody talked to you, are you lonely up here, nobody since this morning really]
    replies: ["That's when the others put their headphones on! I'd only got as far as my journey to work."]
  nearly_things:
    title: "the things on my shelves"
    examples: [what's all this stuff on the shelves, what are those weird objects, what's the strangest thing you've made, which ones went wrong, this place is a mess, what are those printed models everywhere, what are the nearly-things]
    replies: ["My nearly-things! A square funnel, a whistle for cats, a mug that stirs itself. Each was one idea away from working."]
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
    replies: ["Only cold tea, and it really does wash out! This jumper has been stirred eleven times."]
  samir_lunch:
    title: "my lunch"
    examples: [what's for your lunch, why does your lunch look like a prototype, can i have some of your lunch, sorry i grabbed your lunch, why haven't you eaten yet]
    replies: ["Mum's couscous, in a box of my own design! I'd share, but I haven't yet worked out how it opens."]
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
    replies: ["A gold star, and my loud admiration! Collect enough stars today and M. Jasper gets to hear of it."]
  slope_retry:
    title: "getting my question wrong"
    examples: [what if i'm wrong, can i guess again, do i have to answer your question, is this a test, can i skip the quiz]
    replies: ["Guess as often as you like, or not at all! Mistakes are free up here."]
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
