title: The components
place: Finishing
character: sophia
player: Julie
optional: false
intro: >-
  The finishing workshop has bright lamps, a radio and about a thousand tiny drawers. The shell
  needs insides, and Theo is on his last life. Sophia never lends her tools to strangers, so
  Julie must find out two things: where the electronic components are, and what Sophia's job is.
outro: >-
  Julie clips in the board, seats the switches and threads the cable, while Sophia keeps her own
  hands firmly behind her back. Click. Click. A little red light comes on. It works! On the
  phone, Theo has reached the door of the Goose King, and is trying to look as if he has an
  appointment.
part: Electronics
picture:
  - if: plastic == rubber
    text: |2
        ╭───┬╮
       ╭┴─╮ ││
       ╰──╯ ││  ▄▄ ▄▄
       ╭────┴┴──┴┴─┴┴╮
       │▓▓▓▓▓▓▓▓▓▓▓•▓├─╮
       ╰─────────────╯ ╹
  - if: plastic == brittle
    text: |2
           ╭──╮
           ╰┬┬╯
            ││  ▄▄ ▄▄
       ╭─╲──┴┴──┴┴─┴┴╮
       │▓╱▓▓▓▓▓▓▓▓▓•▓├─╮
       ╰─╲───────────╯ ╹
  - if: heat == cold
    text: |2


            ╭╮  ▄▄ ▄▄
       ╭────┴┴──┴┴─┴┴╮
       │▓▓▓▓▓▓▓▓▓▓▓•▓├─╮
       ╰─────────────╯ ╹
  - if: heat == hot or press == giant
    text: |2
       ( ( ╭──╮
       ) ) ╰┬┬╯
            ││  ▄▄ ▄▄
       ╭────┴┴──┴┴─┴┴╮
       │##▓▓▓#▓▓▓▓▓•▓├─╮
       ╰─────────────╯ ╹
  - if: press == small
    text: |2
         ≈≈╭──╮≈≈
         ≈≈╰┬┬╯≈≈
          ≈≈││≈≈▄▄ ▄▄
       ╭────┴┴──┴┴─┴┴╮
       │▓▓▓▓▓▓▓▓▓▓▓•▓├─╮
       ╰─────────────╯ ╹
  - |2
         ╭──╮
         ╰┬┬╯
          ││  ▄▄ ▄▄
     ╭────┴┴──┴┴─┴┴╮
     │▓▓▓▓▓▓▓▓▓▓▓•▓├─╮
     ╰─────────────╯ ╹
facts:
  asked_back: no
uses: [sophia_upset, asked_back]
replies:
  greet:
    - Hello, I'm Sophia! Oh, {player}, did you mould that yourselves? It's a beauty!
    - The rescue team! I'm Sophia. Come into the light, {player}, and let me admire that shell.
    - tags: [joke]
      text: Welcome to finishing! I'm Sophia. Serge said "adequate"? He must have loved it!
    - tags: [brief]
      text: Hello, {player}! I'm Sophia.
    - tags: [joke]
      if: press != seven or heat != right or plastic != abs
      text: Hello, I'm Sophia! Oh, look at that shell. It's... got so much personality!
    - if: remoulded and not (press != seven or heat != right or plastic != abs)
      text: I'm Sophia! I hear you started again to get it right. That's my kind of people!
  quit:
    - Wrist strap on, {player}, and off you go. You're going to build this yourself!
    - tags: [joke]
      text: To the drawers, my star! Shout if anything goes ping.
    - Go on, {player}! You've got the hands for it, I can tell.
  help_done:
    - You've got it all! Say goodbye when you're ready, and be proud.
    - if: said(ask(static)) and not asked(static.right) and not said(reveal)
      text: For my test, it goes where a watch goes! Or say goodbye, you've got all you need.
goals:
  find_components:
    optional: false
    title: Find the components
    topic: the electronic components
    hints:
      - That shell needs insides, so ask me where the components are!
      - Try asking me where to find the electronics.
      - A joystick needs something to click, so ask me for the parts that go inside!
    replies:
      - Circuit board, switches and cable, all in the antistatic drawers! Put on a wrist strap first. A spark too small for you to feel can kill a chip, and we've come too far for that.
      - In the antistatic drawers, my star! You need switches to feel the stick move, a circuit board to turn that into signals, and a cable to carry them. Nerves, brain and voice!
      - "Try the antistatic drawers: one circuit board, the switches and a cable. Those drawers drain away static, like the crackle from your jumper. Hold the board by its edges, like a photo. You'll be a natural!"
      - The circuit board, the switches and the cable are in the antistatic drawers. Put on a wrist strap before you open them, so that static from your body can't harm the chip.
      - tags: [joke]
        text: "Board, switches and cable are in the antistatic drawers! Wrist strap on first, or it's fried chips for tea."
    brief:
      - In the antistatic drawers. Wrist strap on first!
    again:
      - "Same place, my star: the antistatic drawers. Board, switches and cable!"
    more:
      - "Four switches sit round the stick: up, down, left and right. Push at a slant and two click at once!"
      - The chip checks them over a hundred times a second, and sends the news down the cable.
    examples:
      - Where are the components?
      - we need the electronics
      - components
      - where do i find the parts that go inside
      - got any buttons and wires
      - wheres the circuit board
      - wat goes inside the joystick
      - which drawer has the switches
      - componants pls
      - i need a cable
      - the shell is empty, we need the insides
      - can we have the electronic bits
      - where do u keep the chips
      - looking for the pcb
      - what parts do we need to make it work
      - help me find the components
      - do you have the stuff to put in it
      - electronics?
      - were r the parts
      - gimme the guts of the joystick
      - could you show me where the wiring is
      - we still need buttons
      - WHERE ARE THE PIECES
      - whats in all those drawers
      - i was wondering where the switches are kept
      - what do we need to assemble it
      - find compnents
      - it doesnt do anything yet, what's missing
      - we came for the electronic parts
      - any spare circuit boards
      - where can i get the inner bits
      - need the motherboard n stuff
      - how do we get the electronics for it
      - can i grab the parts for the controller
      - which components does it take
      - yo where the wires at
      - what do we put inside the shell
      - where's the stuff that makes it work
      - we're missing the electrical bits
      - i can't see any switches
      - have you got the board and the cable
      - what other parts does the joystick need
      - where do you store the buttons
      - we need the rest of the pieces
      - where are the screws and springs
      - which box has the electronics
      - what's needed to put it together
  job:
    optional: false
    title: Sophia's job
    topic: my job
    hints:
      - Ask me what I do here, because I love that question!
      - We should get to know each other, so ask about my job!
      - Try asking what my work is all about.
    replies:
      - I lead assembly and finishing! My team turns bare plastic parts into things you'd want to own. I began at this bench at eighteen, and I still say hello to our products in shops.
      - I'm in charge of assembly and finishing. I work out the order things go together in, train the team and check the result. Ours are the last hands to touch a product before yours!
      - tags: [joke]
        text: "I run the assembly and finishing team: twelve people, and not a loose screw among them. It takes patience, a sharp eye and steady hands. All learnable! I glued my sleeve to this bench in my first week."
      - I'm head of assembly and finishing. I plan how each product goes together, teach my team of twelve to build it, and check it before it's packed.
    brief:
      - I lead the assembly and finishing team!
    again:
      - Still head of assembly and finishing, and still loving it!
    more:
      - My favourite trick is making parts that only fit the right way round. Then nobody can get it wrong!
    examples:
      - What is your job?
      - what do you do
      - wat do u do here
      - job
      - tell me about your work
      - whats ur role
      - are you the boss here
      - what do you do for a living
      - do u like ur job
      - describe a normal day
      - what are you in charge of
      - i'd like to know what your job involves
      - whats it like working in finishing
      - ur jbo
      - who are you and what do you do
      - your profession?
      - how did you get this job
      - what does an assembler do
      - is your work fun
      - what are your responsibilities
      - so whats your thing sophia
      - WHAT DO YOU DO ALL DAY
      - im curious about your career
      - what do u work as
      - explain your position
      - how long have you been doing this
      - whats your job title
      - can you talk about your craft
      - wots your trade
      - best part of your job?
      - i wanna hear about ur work
      - do you run this workshop
      - what are your tasks
      - tell me about yourself and what you do
      - is it hard doing what you do
      - whats your part in the factory
      - what keeps you busy all day
      - what's your line of work
      - what does your day look like
      - how do you earn a living
      - what's your speciality
      - are you the one who assembles things
      - what are you paid for
      - i don't really know what you do
      - what do you do in this workshop
      - what's your function
questions:
  static:
    does: ask what protects the chip
    sets: {asked_back: yes}
    asks:
      - "Little test before you touch the chip! What do you put on: woolly gloves, a wrist strap or a helmet?"
    answers:
      right:
        does: gives the right answer
        examples: [a wrist strap, wrist strap, the strap, the bracelet thing, antistatic strap, the second one]
        sets: {stars: +1}
      wrong:
        does: gives another answer
        examples: [woolly gloves, gloves, a helmet, helmet, nothing, I don't know, no idea]
        otherwise: yes
acts:
  praise:
    does: praise the right answer
    replies:
      - The wrist strap! It lets your static drain away to earth. Gold star, on your forehead, there!
  nudge:
    does: hint at the answer
    replies:
      - Nearly! The danger is static, and it needs a wire to escape along. Which one has a wire?
  reveal:
    does: give the answer away, so that nobody fails three times
    closes: yes
    replies:
      - It's the wrist strap, my star! Here, I'll do it up. Now you'll never forget.
topics:
  component_drawer_numbers:
    title: which drawers to open
    examples: [which drawer number, which drawer exactly, which ones are the antistatic drawers, what do the drawers look like, how do i find the right drawer]
    replies: ["The black ones with the yellow triangle! Boards in 301, switches in 302, cables in 303."]
  building_it_yourself:
    title: building it yourself
    examples: [can i build it myself, do i get to put it together, can i put the board in, am i doing the assembly]
    replies: ["Yes, every bit! Once we've got to know each other, you do the building and I do the beaming."]
  sophia_builds_it:
    title: why I won't build it for you
    examples: [cant u just build it, u do it ur faster, can u put it together for us, why r ur hands behind ur back, why wont u help build it]
    replies: ["Then I'd have built ten thousand and one things, and you'd have built none! My hands stay behind my back, but I'm right here."]
  assembly_order:
    title: the order of assembly
    examples: [what goes in first, what order do i put them in, how does the board fit in, where does the cable go, which bit do i start with]
    replies: ["Board first, until it clicks. Then the switches round the stick, and last the cable, through the notch at the back!"]
  assembly_minutes:
    title: how long assembly takes
    examples: [how long does it take to build, will putting it together take long, how fast can u assemble one, is it quick to fit the parts, how many minutes to assemble]
    replies: ["About five minutes, your first time! My record's forty seconds, but I wasn't enjoying the view."]
  assembly_nerves:
    title: whether it's hard to build
    examples: [is it hard to put together, ive never built anything, im rubbish with my hands, my hands are shaking, do i need to know electronics]
    replies: ["If you can do a ten-piece jigsaw, you can do this! Rest your wrists on the bench and breathe out."]
  breaking_a_component:
    title: what happens if you break a part
    examples: [what if i break it, what if i fry the chip, what if i drop the board, are there spare boards, what if i mess it up]
    replies: ["Then we open the drawer and take another! I've forty spare boards, and no spare of you."]
  fitting_backwards:
    title: parts that only fit one way
    examples: [what if i put it in backwards, which way round does it go, can it go in upside down, how do parts only fit one way, how do i know its the right way up]
    replies: ["One corner of the board is cut off, so it only fits the right way round. Like a SIM card!"]
  soldering_today:
    title: whether you need to solder
    examples: [do i need to solder, can i use the soldering iron, is there any soldering to do, let me try soldering, do the wires need soldering on]
    replies: ["No soldering today, it all clips and plugs! The iron's at 350 degrees, so it stays with me."]
  tools_for_strangers:
    title: why strangers get no tools
    examples: [why dont u lend tools to strangers, am i a stranger, why do i need to know ur job, how do i stop being a stranger, dont u trust me with ur tools]
    replies:
      - A stranger once left with my best tweezers! Ask me about my job, and then we're friends.
      - if: told(job)
        text: A stranger once left with my best tweezers! But you asked about me, so you're a friend now.
  assembly_tools:
    title: the tools you need
    examples: [what tools do i need, do i need a screwdriver, what are those tweezers for, which tools do u use, do we need pliers]
    replies: ["Tweezers for the switches, and two thumbs for the rest! The best tools came with you."]
  holding_board_edges:
    title: holding the board
    examples: [why hold it by the edges, can i touch the board, how do i hold the circuit board, why like a photo, can i hold the chip]
    replies: ["You may hold it once your static's seen to, and only by the edges! Fingers leave grease and salt, and those nibble the contacts."]
  spark_kills_chip:
    title: how a spark kills a chip
    examples: [how can a spark kill a chip, does the chip explode, what happens when a chip dies, can u see if its fried, why are chips so fragile]
    replies: ["Its insides are far thinner than a hair, and the spark melts a hole in them. No bang, no smoke! It looks perfect, and does nothing."]
  jumper_static:
    title: whether your jumper is a problem
    examples: [should i take my jumper off, is my hoodie a problem, why does my jumper crackle, am i full of static, is my hair static]
    replies: ["Cloth rubs, and you fill up with charge, like a balloon on your hair! Everybody does. Sleeves up is all I ask."]
  woolly_gloves_static:
    title: wool and static
    examples: [what do woolly gloves do, does wool make static, why woolly, would gloves protect the chip, are gloves any good]
    replies: ["Think what a woolly hat does to your hair! Now, would a chip enjoy that?"]
  helmet_at_bench:
    title: what a helmet is for
    examples: [why would i need a helmet, what would the helmet do, do u even have helmets here, is something gonna fall on me, who wears a helmet for a chip]
    replies: ["A helmet protects your head from heavy things. Ask yourself who's in danger here, you or the chip!"]
  strap_feeling:
    title: how the strap feels
    examples: [does the strap hurt, will the strap zap me, will i feel it draining, is the bracelet tight, does it tingle]
    replies: [You won't feel a thing! It's like wearing a watch on a lead.]
  keeping_the_strap:
    title: keeping the strap
    examples: [can i keep the wrist strap, can i take the bracelet home, can i wear the strap to school, i want one of those straps, is the strap mine now, must i return the strap, does the bracelet stay here]
    replies: [{text: "It stays here, my star, it's wired to the bench! You'd get as far as the door.", tags: [joke]}]
  sophia_quiz_prize:
    title: the prize for my test
    examples: [what do i win, is there a prize, do i get something if im right, whats the reward, whats in it for me]
    replies: [{text: "A gold star, on the forehead! And a chip that's still alive, which is nice too.", tags: [joke]}]
  sophia_quiz_stakes:
    title: getting my test wrong
    examples: [what if i get it wrong, do i have to do the test, how many tries do i get, is it a trick question, can i fail ur test]
    replies: ["Nobody fails at my bench! There's no trick. Have a go, and I'll nudge you until you're there."]
  chip_dimensions:
    title: how big the chip is
    examples: [how big is the chip, is that tiny thing the chip, which bit is the chip, how small is it, what does the chip look like]
    replies: ["It's the black square in the middle, smaller than your fingernail! And that's mostly its coat. The clever bit's a crumb."]
  electronics_price:
    title: what the electronics cost
    examples: [how much does the chip cost, is the board expensive, what are the components worth, how much r the switches, are the electronics pricey]
    replies: ["About two euros for the lot, when you buy thousands! The brain costs less than a bun."]
  chip_program:
    title: the chip's program
    examples: [who programmed the chip, do we have to code it, how does the chip know what to do, can i program it, is there software on it]
    replies: ["It comes ready programmed, with Theo's own code! We don't touch it, or the game wouldn't know its own joystick."]
  cable_length:
    title: how long the cable is
    examples: [how long is the cable, will the lead reach, can we have a longer cable, is the wire long enough, how many metres of cable]
    replies: ["Two metres, the only length I stock! Enough to sit well back from that screen."]
  clicking_switches:
    title: clicking the switches
    examples: [can i click the switches, let me press one, can i play with a switch, i wanna hear it click, that click is so satisfying]
    replies: [{text: "Click away! They're good for a million, and I keep one in my pocket for meetings.", tags: [joke]}]
  taking_spare_components:
    title: taking a component home
    examples: [can i keep a chip, can i take a switch home, can i have a spare led, can i have some parts for myself, could i get a board to keep]
    replies: ["The good ones are all counted, but you can have a dead chip from my jar! It makes a lovely earring."]
  proof_it_works:
    title: how we know it works
    examples: [how will we know it works, can we plug it in to check, how do u test the electronics, what if the light doesnt come on, can i try it once its built, do we check it before taking it home, is there a way to try it before the rescue]
    replies: ["We plug it into my test box, and you waggle it! A red light means it's alive. No light, and we push the plug in properly."]
  shell_personality:
    title: what I think of your shell
    examples: [do u like our shell, do u like the colour i picked, what do u mean personality, is it really a beauty, be honest is it ugly, what do u think of it, "we made this, nice isnt it"]
    replies:
      - I love it! That {colour} just sings, and there's not a mark on it.
      - if: press != seven or heat != right or plastic != abs
        text: The {colour} is gorgeous! The rest is a bit wonky, my star, but the parts will go in.
  nerves_brain_voice:
    title: nerves, brain and voice
    examples: [what do u mean nerves brain and voice, which part is the brain, why is the cable a voice, how are switches like nerves, so its like a body]
    replies: ["The switches feel your push, like nerves. The chip works out what it means, like a brain. And the cable tells the game!"]
  things_going_ping:
    title: things that go ping
    examples: [what goes ping, why would it go ping, what if a spring flies off, i think something went ping, is ping bad]
    replies: [{text: "That's a spring leaving home! Don't chase it, they're quicker than us. I've a drawer full.", tags: [joke]}]
  protecting_the_chip:
    title: keeping the chip safe
    examples: [how do i not zap it, how do i get rid of my static, can my finger kill the chip, how do we protect it from sparks, would touching it wreck it]
    replies: ["One touch can do it, if you're charged up! So we drain your static to earth first, and you hold the board by its edges."]
  looking_in_drawers:
    title: looking in the drawers
    examples: [can i look in a drawer, let me peek inside one, can i have a rummage, am i allowed to open them, can i pull this drawer out]
    replies: ["Peek away, one drawer at a time! Only the black ones must wait until your static's seen to."]
  decorating_comes_later:
    title: decorating it
    examples: [can we put a design on it, does it get a logo, can i stick stuff on the shell, can i write our names on it, can we paint it, when do we make it pretty]
    replies: ["Insides first, my star! Once it lights up, there's a logo to print, if your bus allows. Stickers can wait for home."]
  after_the_components:
    title: what comes after the electronics
    examples: [what happens after this, whats the next step, is this the last stop, who do we see after u, is it done once the parts are in]
    replies: ["Mine's the last bench! You fit the insides, we make it pretty if there's time, and then it's bus 4 and your uncle."]
  cousins_at_the_bench:
    title: jobs for Ben and Lucas
    examples: [can ben help, what do the boys do, can lucas build some of it, do my cousins need straps too, dont let ben touch it]
    replies: ["Lucas reads out the parts list, and Ben holds the lamp! One pair of hands on the board is plenty, and it's yours."]
  edible_chips:
    title: whether chips can be eaten
    examples: [can u eat the chip, chips like fries, why is it called a chip, does it come with ketchup, all this chip talk makes me hungry]
    replies: [{text: "It's called a chip because it's a little piece cut off a big slice! Very crunchy, and no good with ketchup.", tags: [joke]}]
