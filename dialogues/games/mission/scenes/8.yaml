title: The plastic
place: Material space
character: operator
player: Julie
optional: false
intro: >-
  Silos rise into the gloom, and pipes rattle overhead. Among the sacks a man is watching a
  dryer, with every sign of enjoying it. His badge just says OPERATOR. He lends plastic only to
  people who take an interest, so Julie must find out two things: what this material space
  holds, and what his job is.
outro:
  - if: plastic == rubber
    text: >-
      Thud, hiss, and a {colour} shell drops down the chute, bounces, and goes back up it. When
      they catch it, the stick bows politely and stays there. "Restful," says the Operator. They
      carry it to the test lab, wobbling.
  - if: heat == cold
    text: >-
      Thud, groan, and most of a {colour} shell drops down the chute. The plastic set before it
      reached the top, so the stick ends in a stump. "It's the travel version," says Ben. They
      carry it to the test lab, where every new part must go.
  - if: heat == hot or press == giant
    text: >-
      Thud, hiss, cough. The shell that drops down the chute is {colour} in places, and
      otherwise toast. The plastic has cooked in the barrel. "Tiger stripes," says Ben, holding
      his nose. They carry it to the test lab, at arm's length.
  - if: press == small
    text: >-
      Thud, squelch. Little press 2 cannot hold the mould shut, and the {colour} shell comes out
      with a frill all the way round. "It's got a tutu," says Ben. They carry it to the test
      lab, where every new part must go.
  - if: plastic == brittle
    text: >-
      Thud, hiss, tink. A {colour} shell drops down the chute, as shiny as a boiled sweet. It
      rings when Ben flicks it. "I wouldn't," says the Operator. They carry it to the test lab,
      where somebody drops things for a living.
  - >-
    The Operator strolls back with them and tips the pellets in. Thud, hiss, and thirty seconds
    later a {colour} joystick shell drops down the chute, warm as toast. Nobody speaks, not even
    Ben. They run off a few spares and carry the lot to the test lab, where every new part must
    go.
part:
  - if: plastic == rubber
    text: Floppy shell
  - if: heat == cold
    text: Most of a shell
  - if: heat == hot or press == giant
    text: Toasted shell
  - if: press == small
    text: Shell with a tutu
  - Shell in {plastic}
picture:
  - if: plastic == rubber
    text: |2
        ╭───┬╮    ) )
       ╭┴─╮ ││   ( (
       ╰──╯ ││
       ╭────┴┴───────╮
       │░░░░░░░░░░░░░│
       ╰─────────────╯
  - if: heat == cold
    text: |2
                  ) )
                 ( (
            ╭╮
       ╭────┴┴───────╮
       │░░░░░░░░░░░░░│
       ╰─────────────╯
  - if: heat == hot or press == giant
    text: |2
       ( ( ╭──╮   ) )
       ) ) ╰┬┬╯  ( (
            ││
       ╭────┴┴───────╮
       │##░░░#░░░░░░░│
       ╰─────────────╯
  - if: press == small
    text: |2
         ≈≈╭──╮≈≈ ) )
         ≈≈╰┬┬╯≈≈( (
          ≈≈││≈≈
       ╭────┴┴───────╮
       │░░░░░░░░░░░░░│
       ╰─────────────╯
  - |2
         ╭──╮   ) )
         ╰┬┬╯  ( (
          ││
     ╭────┴┴───────╮
     │░░░░░░░░░░░░░│
     ╰─────────────╯
facts:
  asked_back: no
uses: [rude, colour, asked_back]
replies:
  greet:
    - tags: [joke]
      text: Afternoon. I'm the operator. I do have a name, but the badge was already printed.
    - Hello, {player}. Three children and a bucket. It'll be about Theo, then.
    - Well now. Visitors. And the dryer about to beep, too. It's all go.
    - tags: [brief]
      text: Afternoon. I'm the operator.
  quit:
    - Bring the bucket, {player}. I'll walk you over. At my speed.
    - Right. Let's go and melt something.
    - tags: [joke]
      text: Mind how you go. Spilt pellets are like ice, only in more colours.
    - Goodbye, {player}. I'll bring the pellets over.
goals:
  material_space:
    optional: false
    title: Explore the material space
    topic: the material space
    hints:
      - You might ask me what we keep in this place.
      - All these silos and sacks, and you haven't asked what's in them.
      - Ask me about the material space, seeing as you're standing in it.
    replies:
      - This is where the plastic waits. Pellets, in silos and bags. Yours is ABS, same as toy bricks. We dry it first, or the damp leaves streaks, then add a pinch of colour pellets. Masterbatch, that's called.
      - tags: [joke]
        text: "Silos and bags, all full of pellets. Look like lentils. Aren't. You want ABS: tough and shiny. It gets a few hours in the dryer, and two scoops in a hundred of masterbatch for colour."
      - "The material space. Plastic comes as pellets, by silo or by bag. Joysticks take ABS, dried before use, because water turns to steam in the press. The colour comes from masterbatch. Like squash: a little goes a long way."
      - We keep the plastic here, as pellets, in silos and bags. A joystick wants ABS, because it's tough. We dry it, then mix in a little masterbatch to colour it.
    brief:
      - Plastic pellets are kept here. You want ABS, dried.
    again:
      - Same as it was. Pellets, in silos and bags, and ABS is the one for you.
    more:
      - ABS drinks water out of the air. So it gets about three hours in the dryer, at 80 degrees.
      - A sack is 25 kilos. That's about three hundred joystick shells, if nobody sneezes.
    examples:
      - What is the material space?
      - what is this place
      - whats in the silos
      - we need plastic
      - material space
      - what do you keep here
      - wat r all these bags
      - where is the plastic stored
      - tell me about this room
      - what plastic is the joystick made of
      - melissa sent us to get some plastic
      - what are those little pellets
      - raw materials?
      - can we have some plastic pls
      - is this the material area
      - where are we
      - materail space
      - what kind of materials do you have
      - im looking for the granules
      - whats abs
      - how do you get the colour in the plastic
      - why do you dry the plastic
      - explain this storage area
      - what's in all those sacks
      - which material do we need
      - yo whats all this stuff
      - i'd like to know what's stored here
      - where can i find the raw material
      - PLASTIC
      - what is this area for
      - show me around the materials
      - got any pellets for us
      - what does plastic look like before its melted
      - what r the big tanks for
      - we came for the material
      - how does the material zone work
      - plastik pellets
      - where does the color come from
      - what's this room used for
      - what goes on in this area
      - what are all these containers
      - where does the plastic come from
      - what do you store in here
      - what sort of plastic do you use
      - what are the tiny beads
      - what's the joystick going to be made from
      - why are there so many sacks
      - i don't know what this place is
      - can you explain the materials section
      - what's kept in the big towers
  job:
    optional: false
    title: The operator's job
    topic: my job
    hints:
      - You could ask what I do all day; people do wonder.
      - Ask me about my job, which is more than it looks.
      - Nobody has asked what an operator does since about Easter, so you might.
    replies:
      - tags: [joke]
        text: I'm an operator. I keep the presses fed, look over the parts, box the good ones and write down the numbers. If I look like I'm doing nothing, I'm doing it right.
      - An operator runs the machines once they're set. Top up the material, check the parts, pack them, keep the log. Four presses, I've got. I can hear one sulking from here.
      - I operate. Feed the presses, check what comes out, pack it, note it down. Spot a bad part early and you've lost one. Spot it after lunch and you've lost a thousand.
      - I'm a machine operator. I keep four presses supplied with plastic, check the parts as they come out, pack the good ones and keep the log for the next shift.
    brief:
      - I feed the presses, check the parts and pack them.
    again:
      - Still an operator. Feed, check, pack. No promotion since you last asked.
    more:
      - You can start with no diploma, and learn beside someone. Mostly it takes noticing things.
    examples:
      - What is your job?
      - what do you do
      - wat do u do here
      - job
      - what does an operator do
      - tell me about your work
      - whats ur role
      - do you just watch the dryer all day
      - describe your typical day
      - what do you do for a living
      - do u like ur job
      - what are you responsible for
      - i'd like to know what your work involves
      - whats it like being an operator
      - ur jbo?
      - what are your tasks
      - is your job boring
      - who are you and what do you do
      - what do they pay you for
      - your profession
      - how do you spend your shift
      - so what's an operator exactly
      - im curious about what you do
      - what is it you operate
      - explain your occupation
      - is it hard work
      - wots your position in the factory
      - WHAT DO YOU DO ALL DAY
      - do you work here
      - what are you doing right now
      - how did you become an operator
      - can u talk about your duties
      - whats your part in all this
      - what do u work as
      - i wanna hear about your job
      - operater job
      - what keeps you busy all day
      - what's your line of work
      - what does your day look like
      - how do you earn a living
      - what exactly are you here for
      - what's your speciality
      - what do operators do all shift
      - are you in charge of the materials
      - i don't really know what you do
      - what's your function
  failure:
    optional: true
    title: When a machine fails
    topic: machine breakdowns
    replies:
      - tags: [joke]
        text: If there's a fault, you stop the machine and call maintenance. What you don't do is reach in. I can still count to ten, and I put that down to the telephone.
      - Stop the machine. Call maintenance. They lock the power off before anyone puts a hand inside. Hitting it with a spanner is not a step, whatever you've seen in films.
      - "Odd noise, red light, funny parts: same answer. Stop the machine and call maintenance. Then tell them what you saw. It's the only time I've been known to walk briskly."
      - You stop the machine, keep your hands out of it and call maintenance. They lock the power off, find the fault and tell you when it's safe to start again.
    brief:
      - Stop the machine, hands out, call maintenance.
    again:
      - Same drill. Stop the machine, call maintenance, keep your fingers.
    more:
      - Every press has a big red emergency stop. Anyone may hit it. Nobody gets told off for that.
    examples:
      - What happens if a machine breaks down?
      - what if it breaks
      - breakdowns
      - what do you do when theres a fault
      - machine failure
      - who fixes the machines
      - wat if something goes wrong
      - do the machines ever jam
      - what if the press stops working
      - how do you deal with a malfunction
      - who do you call when its broken
      - does it ever blow up lol
      - what if the alarm goes off
      - brakedown procedure
      - can you repair it yourself
      - im worried the machine might fail
      - what does the red light mean
      - is there an emergency stop
      - what if it gets stuck
      - tell me about failures
      - do things go wrong a lot
      - how do u handle problems with the press
      - when do you call maintenance
      - what should i do if the machine crashes
      - faliure
      - and if it starts smoking?
      - ever had a machine die on you
      - what if theres an error
      - i'd like to know how faults are handled
      - WHAT IF IT STOPS
      - troubleshooting
      - suppose the press acts weird, then what
      - how often do they break
      - who does the repairs
      - what if we break the machine
      - in case of a technical problem?
      - what if the machine won't start
      - what do you do if it doesn't work
      - who do we tell if it packs up
      - what if it overheats
      - has the press ever broken
      - what happens when there's a problem
      - can the machine go wrong
      - what if it stops in the middle
      - how do you fix it when it's out of order
      - what if the power goes
      - what's the drill when it conks out
  feed_machine:
    optional: true
    title: Feed the machine
    topic: feeding the machine
    replies:
      - You pour the dried ABS into the hopper. That's the big funnel on top. A screw carries it along a hot barrel and melts it. Gravity does most of the work. We get on well.
      - tags: [joke]
        text: ABS goes in the hopper, the funnel on top of the press. Lid back on, so it stays dry and clean. The screw takes what it needs. Easier than feeding a cat.
      - Tip the ABS into the hopper and the screw does the rest. Only ABS, mind. Most plastics don't mix, and the wrong one gives you a joystick that peels like pastry.
      - Dried pellets go in the hopper, the funnel on top of the press. They drop onto a turning screw, which melts them and pushes them towards the mould.
    brief:
      - Pour dried pellets into the hopper, on top.
    again:
      - In the hopper, like before. The funnel on top.
    more:
      - On long runs, those pipes suck the pellets over from the silos. That's the rattling. I find it soothing.
    examples:
      - How do we feed the machine?
      - how do i load the plastic into the press
      - where do the pellets go in
      - feed machine
      - how do u fill the machine
      - do we just pour it in
      - whats a hopper
      - how does the plastic get into the machine
      - can i put the pellets in
      - loading the press
      - we need to fill up press 7
      - where do i tip the bucket
      - how to refill it
      - feeed the machine how
      - what do we feed the press with
      - show me how to load it
      - how do you supply the machines
      - i wanna put the plastic in the machine
      - which hole does it go in lol
      - how do we get the granules inside
      - do you load it by hand
      - how do you top up the hopper
      - the press is empty, how do we fill it
      - what goes into the hopper
      - hopper
      - tell me about feeding the press
      - HOW DO I LOAD IT
      - were do we pour the abs
      - is that funnel where it goes
      - i'd like to know how the machine is fed
      - how much do we pour in
      - can you fill the machine for us
      - how do we add the material to the press
      - machine feeding
      - wat do i do to reload the machine
      - how's the plastic put in
      - how does the press get its plastic
      - what do i do with these pellets
      - where do we put the plastic
      - how do i give the machine material
      - does it suck the granules up
      - i don't know how to fill it
      - can we start loading
      - what does the machine eat
      - how do you keep it topped up
      - which plastic do i pour into the hopper
      - the machine needs material, how do we add it
hears:
  offer_biscuit:
    label: Offer Samir's biscuit
    does: offers the biscuit
    only_if: biscuit
    examples: [would you like a biscuit, have a biscuit, here's a cookie, I brought you Samir's biscuit, give him the biscuit]
    sets: {biscuit: no}
questions:
  which_plastic:
    does: ask for a plastic
    sets: {asked_back: yes}
    asks:
      - Now. I've three ready. Tough ABS, rubbery TPE, or polystyrene, which is cheap and shiny. Which will it be?
    answers:
      abs:
        does: picks ABS
        examples: [ABS, abs please, tough ABS, the tough one, the strong one, the first one, we'll take the ABS]
        sets: {plastic: abs}
      rubber:
        does: picks TPE
        examples: [TPE, rubbery TPE, the rubbery one, rubber, the bouncy one, the second one]
        sets: {plastic: rubber}
      brittle:
        does: picks polystyrene
        examples: [polystyrene, the shiny one, the cheap one, cheap and shiny, the last one]
        sets: {plastic: brittle}
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose, any of them, which is best, what do you recommend]
        otherwise: yes
  which_colour:
    does: ask for a colour
    sets: {asked_back: yes}
    asks:
      - No colour on your work order. I've red, green, blue, yellow and pink. Or all of them, if you're brave.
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
  scoop:
    does: scoop whichever plastic you chose, without arguing
    replies:
      - ABS. Sensible. It'll outlast the uncle.
      - if: plastic == rubber
        text: TPE. We use it for toothbrush grips. Never seen a whole joystick of it. I'd like to.
      - if: plastic == brittle
        text: Polystyrene. Same as CD cases. Ever dropped a CD case? No, you're too young. In it goes.
    more:
      - A joystick gets yanked and dropped. TPE bends, polystyrene snaps, and ABS puts up with it.
  mix_colour:
    does: mix the colour that you chose
    replies:
      - Work order says {colour}. Two scoops of masterbatch in a hundred. There.
      - if: colour == mud
        text: Every colour at once. That makes {colour}. It always does. People keep hoping.
  nudge:
    does: hint at the plastic
    replies:
      - Well. One bends, one cracks, and one's what toy bricks are made of. That'd be the ABS.
  list_colours:
    does: give the colours again
    replies:
      - Red, green, blue, yellow or pink is what there is. Otherwise it's grey. I like grey.
  tell_name:
    does: trade his name for the biscuit
    sets: {knows_name: yes}
    replies:
      - "One of Samir's. Well now. Fair's fair: it's Maximilian. You can see why it wouldn't fit on the badge."
