title: The setup
place: Plant
character: melissa
player: Lucas
optional: false
intro: >-
  Mould J-42 is bolted into press {press}, and Melissa has let Lucas fill in the setup sheet.
  One wrong line could spoil the joystick, and Theo is down to two lives. Lucas needs two things
  from her: a check that the setup is right, and the next step.
outro:
  - if: heat == cold
    text: >-
      Melissa signs the setup sheet, and adds "HIS idea". The press warms up, a bit. Ben says
      that it feels like a nice bath, from a safe distance. They pick up a bucket and follow the
      walkway in search of plastic.
  - if: heat == hot
    text: >-
      Melissa signs the setup sheet, turns the extractor fan to full and moves the fire
      extinguisher one step closer. The air above the barrel wobbles. They pick up a bucket and
      follow the walkway in search of plastic, rather quickly.
  - >-
    Melissa signs the setup sheet with a single letter. The press warms up, closes, opens and
    produces a perfect joystick-shaped piece of nothing. "Lightweight," says Ben. "Very modern."
    They pick up a bucket and follow the walkway in search of plastic.
part: "Setup: {heat} °C"
picture:
  - if: heat == cold
    text: |2
        ╔════════════╗
        ║ *  ╭──╮ *  ║
        ║    ╰┬┬╯  * ║
        ║ ╭───┴┴───╮ ║
        ║ ╰────────╯ ║
        ╚══ 170 °C ══╝
  - if: heat == hot
    text: |2
        ╔════════════╗
        ║ (  ╭──╮ (  ║
        ║    ╰┬┬╯  ( ║
        ║ ╭───┴┴───╮ ║
        ║ ╰────────╯ ║
        ╚══ 320 °C ══╝
  - if: press != seven
    text: |2
        ╔════════════╗
        ║    ╭──╮    ║
        ║    ╰┬┬╯    ║
        ║ ╭───┴┴───╮ ║
        ║ ╰────────╯ ║
        ╚══ 230 °C ══╝
  - |2
      ╔═══ No 7 ═══╗
      ║    ╭──╮    ║
      ║    ╰┬┬╯    ║
      ║ ╭───┴┴───╮ ║
      ║ ╰────────╯ ║
      ╚══ 230 °C ══╝
facts:
  asked_back: no
  said_sorry_once: no
uses: [melissa_upset, asked_back, said_sorry_once]
replies:
  greet:
    - Bolts tight. Hoses on. Your turn, {player}.
    - tags: [joke]
      text: "{player}. Nice clipboard."
    - Mould's in. Guard's shut. I'm listening.
    - Press is ready, {player}. Go ahead.
    - if: melissa_upset
      text: Mould's in. Still waiting for that sorry.
  quit:
    - Go. Get plastic. Not bad, {player}.
    - tags: [joke]
      text: Bye. You'd make a setter. Don't spread it around.
    - Press stays warm. Be quick.
    - if: press != seven or heat != right
      text: Go. Get plastic. Serge is going to love this.
    - if: melissa_upset
      text: Go. Get plastic. Get manners.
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
      - J-42 on press 7. Correct. Cooling on, guard shut. Joysticks take ABS, and ABS likes 230 degrees.
      - Checked. J-42, press 7. Correct. Barrel should be at 230 degrees. Too cold, mould won't fill. Too hot, plastic burns.
      - Setup's right. J-42 on press 7. Melt wants 230 degrees. I checked twice. Always check twice.
      - tags: [joke]
        text: J-42, press 7. Correct. Wants 230 degrees. Handwriting's a breakdown, but not my kind.
      - if: press != seven
        text: J-42 on press {press}. Bolted right. Wrong press, but you chose it. Barrel wants 230 degrees.
      - if: press != seven
        tags: [brief]
        text: Wrong press. Rest's fine. 230 degrees.
    brief:
      - J-42, press 7. Correct. 230 degrees.
    again:
      - if: press != seven or heat != right
        text: J-42, press {press}, {heat} degrees. Should be press 7 and 230. Compare.
      - J-42, press 7, 230 degrees. Still correct.
    more:
      - Sheet lists heat, pressure, speed, cooling time. Next setter copies it. Same sheet, same part.
      - Change one setting at a time. Change two, you never know which one worked.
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
      - tags: [joke]
        text: Material space. Get plastic. Ask the operator. Allow time. He does.
      - Got a mould. Got a press. No plastic. Fetch it from the material space. Take a bucket.
      - You need plastic next. It's kept in the material space, end of the walkway. Ask the operator.
    brief:
      - Plastic. Material space.
    again:
      - Plastic. Material space. Still.
    more:
      - He'll offer three kinds. You want tough, not bendy, not brittle. Listen to him.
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
questions:
  barrel:
    does: ask for the heat
    sets: {asked_back: yes}
    asks:
      - One box left on your sheet. Barrel heat. 170, 230 or 320?
    answers:
      right:
        does: picks 230 degrees
        examples: [230, 230 degrees, two hundred and thirty, the middle one, what you said]
        sets: {heat: right}
      cold:
        does: picks 170 degrees
        examples: [170, 170 degrees, a hundred and seventy, the lowest, the coldest]
        sets: {heat: cold}
        stays_open: yes
      hot:
        does: picks 320 degrees
        examples: [320, 320 degrees, three hundred and twenty, the highest, the hottest, maximum heat]
        sets: {heat: hot}
        stays_open: yes
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose, I forgot]
        otherwise: yes
acts:
  praise:
    does: approve the choice
    replies:
      - 230. Flows like honey. Good sheet.
  warn:
    does: warn once, and let the mistake stand
    replies:
      - if: heat == cold
        text: 170. Like squeezing cold toffee. Mould won't fill. Change it, or live with it.
      - if: heat == hot
        text: 320. That's not moulding, that's a barbecue. Change it, or live with it.
      - Bad number. Try again.
    more:
      - Cold plastic's thick. Sets halfway. Overheated plastic breaks down. Goes brown. 230's between.
  nudge:
    does: hint at the answer
    replies:
      - Three numbers. One's too cold. One's too hot. Pick the other.
