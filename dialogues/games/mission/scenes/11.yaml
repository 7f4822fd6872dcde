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
    - if: press != seven or heat != right or plastic != abs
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
      - tags: [joke]
        text: In the antistatic drawers, my star! You need switches to feel the stick move, a circuit board to turn that into signals, and a cable to carry them. Nerves, brain and voice!
      - "Try the antistatic drawers: one circuit board, the switches and a cable. Those drawers drain away static, like the crackle from your jumper. Hold the board by its edges, like a photo. You'll be a natural!"
      - The circuit board, the switches and the cable are in the antistatic drawers. Put on a wrist strap before you open them, so that static from your body can't harm the chip.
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
