title: The setup
place: Plant
character: melissa
player: Lucas
optional: false
intro: >-
  Mould J-42 is bolted into press 7, and Melissa has let Lucas fill in the setup sheet. One
  wrong line could wreck the mould, and Theo is down to two lives. Lucas needs two things from
  her: a check that the setup is right, and the next step.
outro: >-
  Melissa signs the setup sheet with a single letter. The press warms up, closes, opens and
  produces a perfect joystick-shaped piece of nothing. "Lightweight," says Ben. "Very modern."
  They pick up a bucket and follow the walkway in search of plastic.
part: Signed setup
picture: |2
    ╔═══ No 7 ═══╗
    ║    ╭──╮    ║
    ║    ╰┬┬╯    ║
    ║ ╭───┴┴───╮ ║
    ║ ╰────────╯ ║
    ╚══ 230 °C ══╝
replies:
  greet:
    - Bolts tight. Hoses on. Your turn, {player}.
    - "{player}. Nice clipboard."
    - Mould's in. Guard's shut. I'm listening.
  quit:
    - Go. Get plastic. Not bad, {player}.
    - Bye. You'd make a setter. Don't spread it around.
    - Press stays warm. Be quick.
goals:
  confirm_setup:
    optional: false
    title: Get the setup checked
    topic: the setup check
    hints:
      - Ask me if the setup is right.
      - Nothing runs unchecked, so ask me to check your sheet.
      - Get me to confirm the mould and the press.
    replies:
      - J-42 on press 7. Correct. Barrel at 230 degrees, cooling on, guard shut. Good sheet.
      - Checked. J-42, press 7, 230 degrees. All correct. Too cold, mould won't fill. Too hot, plastic burns.
      - Setup's right. J-42 on press 7, melt at 230 degrees. I checked twice. Always check twice.
    examples:
      - Is the setup correct?
      - did we do it right
      - can you check the setup
      - is this the right mould and machine
      - j-42 on press 7 right?
      - confirm setup
      - is everything ok with the machine
      - r the settings good
      - check my sheet pls
      - is the mold in properly
      - does this look right to you
      - i want to make sure we got it right
      - did i mess anything up
      - setup ok?
      - can u confirm
      - is it set up corectly
      - are we good to go
      - is the press ready
      - could you double check our work
      - verify the settings
      - so its mould j42 in machine 7 yeah
      - any mistakes on the sheet
      - have we got the right press
      - IS THIS RIGHT
      - i need you to approve the set-up
      - is the temperature right
      - all good with the mould?
      - chek the setup
      - we installed the mold, is that ok
      - im not sure the settings are correct
      - will it work like this
      - sign off on this please
      - is it installed the right way
      - did i fill this in properly
      - tell me if the machine is configured ok
      - have a look at what we did
      - did we put it on the right press
      - is that how it's meant to be
      - anything wrong with it
      - are you happy with how we fitted it
      - so j42 goes on number 7
      - we haven't got it wrong have we
      - is everything in place
      - can you give it a once over
      - does that all check out
      - have i mounted it correctly
      - is it ready to run
      - isn't this the right machine
  next_step:
    optional: false
    title: Learn the next step
    topic: the next step
    hints:
      - Ask me what comes next.
      - The press is still empty, so ask what to do now.
      - Ask me where you go after this.
    replies:
      - Next, plastic. Press is empty. Fetch some from the material space. End of the walkway.
      - Material space. Get plastic. Ask the operator. Allow time. He does.
      - Got a mould. Got a press. No plastic. Fetch it from the material space. Take a bucket.
    examples:
      - What do we do next?
      - next step
      - what now
      - where do we go now
      - and then?
      - whats after this
      - wat next
      - who do we see next
      - ok what comes after the setup
      - what else do we need to make it
      - where to
      - tell me the next stage
      - now what do i do
      - nxt step pls
      - what should we do after
      - how do we carry on from here
      - i need to know where to go next
      - whats the next move
      - is there something we have to fetch now
      - what happens now
      - so whats left to do
      - where are we headed after this
      - WHAT NEXT
      - who do i talk to after you
      - next
      - then wat
      - whats the following step
      - the mould is in, now what
      - were do we go from here
      - i was wondering what comes next
      - give me the next task
      - which area do we visit next
      - what do we need to get now
      - how do we continue
      - whats next on the list
      - after that what
      - what's our next job
      - and then what
      - where are you sending us
      - what's after the machine
      - ok and now
      - i don't know where to go after this
      - how do we move forward
      - what follows
      - that's done, what else is there
      - the machine is ready, what's next
      - what should we go and get
      - who's after you
