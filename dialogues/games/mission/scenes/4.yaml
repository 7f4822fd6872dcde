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
uses: [samir_upset, biscuit, asked_back, sketched]
replies:
  greet:
    - You found them, {player}! And you left me one biscuit. What a family!
    - tags: [joke]
      text: There they are! Oh, look at that curve. I'd forgotten how good I am.
    - Welcome back, {player}! It's been four whole minutes. I've missed you.
    - tags: [brief]
      text: Welcome back, {player}!
    - if: samir_upset
      text: Oh. Hello again, {player}. I'll try not to be any trouble.
  quit:
    - tags: [joke]
      text: Off to the plant with you! Say hello to Melissa. She'll say less back.
    - Good luck, {player}! Bring the joystick up to visit when it's born.
    - Bye, {player}! Keep to the walkways, and give my love to the mould.
    - Goodbye, {player}, and good luck in the plant!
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
      - what now
      - what do we do next
      - next step
      - ok we got the plans now what
      - where do we go from here
      - who should we see next
      - wat do i do with these plans
      - whats nxt
      - how do we turn this drawing into a real joystick
      - and after that?
      - where to now
      - so what comes after design
      - i have the blueprints, what should i do now
      - tell me where to go next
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
      - Designer, toolmaker, setter, operator, technician, assembler.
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
      - "There are 120 of us, in three shifts: morning, afternoon and night. The machines take ages to warm up, so we keep them running. I know all 120 birthdays. It's a lot of cake."
      - tags: [joke]
        text: Polyforme has 120 people, working three shifts of eight hours, so the presses never go cold. I've chatted with every one of them. Some asked to move to nights soon afterwards.
      - We're 120, split into three shifts around the clock. While you're asleep, somebody here is making your next toothbrush! Each team briefs the next before going home.
      - There are 120 people at Polyforme. Production works in three shifts of eight hours, because the presses run best when they never stop and cool down.
    brief:
      - 120 people, in three shifts.
    again:
      - Still 120 of us, in three shifts. Unless you three are staying?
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
questions:
  which_colour:
    does: ask for a colour
    sets: {asked_back: yes}
    asks:
      - You get to pick the colour! Red, green, blue, yellow or pink? Please don't say all of them.
    answers:
      red:
        does: picks red
        examples: [red, make it red, red please, tomato red, I'd like red]
        sets: {colour: red}
      green:
        does: picks green
        examples: [green, make it green, green please, frog green, I'd like green]
        sets: {colour: green}
      blue:
        does: picks blue
        examples: [blue, make it blue, blue please, sky blue, I'd like blue]
        sets: {colour: blue}
      yellow:
        does: picks yellow
        examples: [yellow, make it yellow, yellow please, I'd like yellow]
        sets: {colour: yellow}
      pink:
        does: picks pink
        examples: [pink, make it pink, pink please, hot pink, I'd like pink]
        sets: {colour: pink}
      all:
        does: picks every colour
        examples: [all of them, rainbow, mix them all, every colour, all the colors]
        sets: {colour: mud}
      another:
        does: picks something else
        examples: [black, purple, orange, white, gold, I don't know, you choose]
        otherwise: yes
acts:
  note_colour:
    does: write the colour on the work order
    replies:
      - Ooh, {colour}! It's on the work order. The Operator will mix it for you.
      - if: colour == mud
        text: All of them! Mixed pigments don't make a rainbow, you know. They make {colour}. Well, it's written now!
  nudge:
    does: give the choices again
    replies:
      - "We only have five in stock: red, green, blue, yellow and pink. Theo's was grey, poor thing."
