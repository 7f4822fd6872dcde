title: The tests
place: Test lab
character: serge
player: Ben
optional: false
intro: >-
  The test lab is white, silent and arranged by size. So, more or less, is Serge. No part goes
  any further without his approval, and a joystick that snaps mid-jump would be the end of Theo.
  Ben is sent in, on a promise of no jokes. He must find out which quality tests the shell has
  to pass.
outro:
  - if: plastic == rubber
    text: >-
      Serge drops the shell from 1 metre. It comes back up to 80 centimetres, leaves by the door
      and is returned by a man from shipping. Serge writes for a long time. On the phone, the
      geese have seen through Theo's disguise.
  - if: plastic == brittle
    text: >-
      Serge drops the shell from 1 metre. It makes a small, expensive noise. He tapes the halves
      together, exactly parallel, and observes a silence of 3 seconds. On the phone, the geese
      have seen through Theo's disguise.
  - if: press != seven or heat != right
    text: >-
      Serge measures, peers, and sends for a longer form. He photographs the shell from six
      sides, for a talk that he gives called "Never This". On the phone, the geese have seen
      through Theo's disguise.
  - >-
    Serge measures, peers and drops. One spare is rejected for a dent that nobody else can see.
    The best shell bounces, spins and lies there, flawless. "Adequate," says Serge, and has to
    sit down for a moment. On the phone, the geese have seen through Theo's disguise.
part:
  - if: press != seven or heat != right or plastic != abs
    text: Failed test
  - Test report
picture:
  - if: plastic == rubber
    text: |2
        ╭───┬╮
       ╭┴─╮ ││     ✗
       ╰──╯ ││
      ┃╭────┴┴───────╮┃
      ┃│▒▒▒▒▒▒▒▒▒▒▒▒▒│┃
      ┗┷┯┯┯┯┯┯┯┯┯┯┯┯┯┷┛
  - if: plastic == brittle
    text: |2
           ╭──╮
           ╰┬┬╯    ✗
            ││
      ┃╭─╲──┴┴───────╮┃
      ┃│▒╱▒▒▒▒▒▒▒▒▒▒▒│┃
      ┗┷┯╲┯┯┯┯┯┯┯┯┯┯┯┷┛
  - if: heat == cold
    text: |2

                   ✗
            ╭╮
      ┃╭────┴┴───────╮┃
      ┃│▒▒▒▒▒▒▒▒▒▒▒▒▒│┃
      ┗┷┯┯┯┯┯┯┯┯┯┯┯┯┯┷┛
  - if: heat == hot or press == giant
    text: |2
       ( ( ╭──╮
       ) ) ╰┬┬╯    ✗
            ││
      ┃╭────┴┴───────╮┃
      ┃│##▒▒▒#▒▒▒▒▒▒▒│┃
      ┗┷┯┯┯┯┯┯┯┯┯┯┯┯┯┷┛
  - if: press == small
    text: |2
         ≈≈╭──╮≈≈
         ≈≈╰┬┬╯≈≈  ✗
          ≈≈││≈≈
      ┃╭────┴┴───────╮┃
      ┃│▒▒▒▒▒▒▒▒▒▒▒▒▒│┃
      ┗┷┯┯┯┯┯┯┯┯┯┯┯┯┯┷┛
  - |2
         ╭──╮
         ╰┬┬╯  3/3 OK
          ││
    ┃╭────┴┴───────╮┃
    ┃│▒▒▒▒▒▒▒▒▒▒▒▒▒│┃
    ┗┷┯┯┯┯┯┯┯┯┯┯┯┯┯┷┛
facts:
  asked_back: no
uses: [serge_upset, asked_back]
replies:
  greet:
    - Good afternoon. I am Serge. You are {player}, 1.68 metres, and leaning on my bench.
    - tags: [joke]
      text: Serge, test lab. I am told that you are the funny one. I shall need evidence.
    - Come in, {player}, and close the door. You have raised the temperature by 0.2 degrees.
    - tags: [brief]
      text: Good afternoon. I am Serge.
  quit:
    - Testing begins in 10 seconds. Stand back 1.5 metres. Goodbye.
    - tags: [joke]
      text: Goodbye, {player}. I shall now drop your joystick, professionally.
    - Leave the shells with me. Parallel to the edge, please. Goodbye.
    - Goodbye, {player}. I shall write up the report.
  help_done:
    - You have 100 per cent of what you need. You may say goodbye.
    - if: said(ask(defect)) and not asked(defect.right)
      text: "A clue: a sink mark is a dent, and this is not a dent. You may also say goodbye."
goals:
  quality_tests:
    optional: false
    title: Learn the quality tests
    topic: the quality tests
    hints:
      - Ask me which tests the shell must pass.
      - You do not yet know how a part is checked, and one question would correct that.
      - "The correct question is: \"How do you test the quality?\""
    replies:
      - "Three tests. One: I measure it with callipers, to 0.1 millimetres. Two: I look for sink marks, which are dents, and flash, which is leaked plastic. Three: I drop it from 1 metre. I do not enjoy that. Much."
      - First, callipers, because ABS shrinks by about 0.5 per cent as it cools. Second, inspection for sink marks, or dents, and flash, a thin fringe at the join. Third, a drop test from 1 metre. Not 99 centimetres.
      - tags: [joke]
        text: "I measure it with callipers: 120 millimetres, plus or minus 0.1. I check for sink marks, where thick plastic has caved in, and flash, where it has escaped. Then a drop test, from 1 metre. It simulates losing."
      - There are three tests. I measure the shell with callipers. I inspect it for sink marks, which are dents, and flash, which is leaked plastic. Then I drop it from 1 metre.
    brief:
      - Callipers, a look for sink marks and flash, a drop from 1 metre.
    again:
      - "Unchanged: callipers, inspection for sink marks and flash, and a drop from 1 metre."
    more:
      - No two parts are identical. The permitted difference is the tolerance. Here it is about the thickness of a hair.
      - I measure at 23 degrees, because warm plastic is larger. That is why the door stays shut.
    examples:
      - Which tests does the joystick have to pass?
      - how do you test it
      - quality tests
      - can you check our joystick
      - is our part good enough
      - wat tests do u run
      - how do you know if its ok
      - we need to get this shell tested
      - tests
      - what do you look for on a part
      - qualty control
      - do you smash it to see if it breaks
      - how do u check the quality
      - will it pass
      - is it strong enough
      - i need to know what checks it goes through
      - test this pls
      - what defects are you looking for
      - how do you measure it
      - whats the drop test
      - tell me about the testing
      - can u inspect this for us
      - any flaws in it?
      - how can we be sure it wont snap
      - what are the quality checks
      - TEST IT
      - we're here for the inspection
      - does it meet the standards
      - qc stuff
      - what are the calipers for
      - so whats the exam for this lil guy
      - could you approve our shell
      - how are parts verified
      - what kind of tets are there
      - i was wondering how you make sure it's well made
      - what are you gonna do to our joystick
      - what do we have to test
      - how do you spot a defect
      - how do you tell a good part from a bad one
      - will it survive being dropped
      - what do you do to make sure it works
      - is it the right size
      - what goes on in this lab
      - how do you know it's up to standard
      - aren't you going to check it
      - what trials does it go through
      - how is quality controlled
      - do you test every single one
      - what are all these instruments for
  job:
    optional: true
    title: Serge's job
    topic: my job
    replies:
      - I am a quality technician. I sample parts from every press, record the results and trace each fault to its cause. I have done so for 17 years, 4 months and 2 days. Roughly.
      - Quality technician. I take 5 samples per press per hour and chart the results. If they drift, I find the cause before bad parts are made. I am paid to be right. I would do it for nothing.
      - tags: [joke]
        text: My title is quality technician. I check samples, keep records and hunt down the causes of faults. It requires a technical diploma, patience and a willingness to eat lunch alone.
      - I am a quality technician. I take sample parts from the presses, measure them and record the results. When one is wrong, I find the cause, so that it does not recur.
    brief:
      - Quality technician. I check parts and trace faults.
    again:
      - Quality technician. It has been so throughout this conversation.
    more:
      - To find a cause, I ask "why?" five times in a row. Small children do it unpaid.
    examples:
      - What is your job?
      - what do you do
      - wat do u do here
      - job
      - tell me about your work
      - whats ur role
      - what does a quality technician do
      - are you a scientist or something
      - what do you do for a living
      - do u like your job
      - describe your day
      - whats your job title
      - how long have you worked here
      - i'd like to know about your profession
      - ur jbo
      - do you really get paid to drop things
      - what are you in charge of
      - who are you and what do you do
      - is your job fun
      - whats it like working in a lab
      - how did you become a technician
      - your occupation?
      - what are your responsibilities
      - so whats your deal serge
      - WHAT DO YOU DO ALL DAY
      - im curious about your career
      - what do u work as
      - explain your position here
      - why did you pick this job
      - is it boring being you at work
      - what does your work involve
      - can you talk about your duties
      - wots your trade
      - what do i need to do your job
      - i wanna hear about ur work
      - whats your function in the factory
      - what keeps you busy all day
      - what's your line of work
      - what does your day look like
      - how do you earn a living
      - are you some kind of engineer
      - what's your speciality
      - what exactly is a quality technician
      - what are you paid for
      - i don't really know what you do
      - are you the tester
questions:
  defect:
    does: ask the name of a defect
    sets: {asked_back: yes}
    asks:
      - Now I test you. This old part has a thin fringe where plastic leaked out. Is that flash, or a sink mark?
    answers:
      right:
        does: gives the right answer
        examples: [flash, it's flash, that's flash, I think flash, the first one]
        sets: {stars: +1}
      wrong:
        does: gives another answer
        examples: [a sink mark, sink mark, it's a sink mark, a dent, the second one, I don't know, no idea]
        otherwise: yes
acts:
  approve:
    does: pass a sound shell
    only_if: press == seven and heat == right and plastic == abs
    replies:
      - "I have now examined your shell: ABS, {colour}, 120.02 millimetres. It conforms. I looked twice."
  reject:
    does: fail a faulty shell, and name the cause
    only_if: press != seven or heat != right or plastic != abs
    replies:
      - if: plastic == rubber
        text: Your shell is TPE. My callipers have sunk into it. It is non-conforming, and faintly amusing.
      - if: plastic == brittle
        text: Your shell is polystyrene. It will pass the drop test for 99 centimetres. Non-conforming.
      - if: plastic == abs and heat == cold
        text: "Your shell is 31 millimetres short. A short shot: somebody wrote 170 degrees. Non-conforming."
      - if: plastic == abs and heat == hot
        text: Your shell is burnt. Somebody wrote 320 degrees. It is non-conforming, and I can taste it.
      - if: plastic == abs and heat == right and press == small
        text: Your shell is wearing a skirt. Press 2 could not hold the mould shut. Non-conforming.
      - if: plastic == abs and heat == right and press == giant
        text: Your shell has brown streaks. The plastic waited too long in press 20. Non-conforming.
      - Your shell is non-conforming.
    more:
      - The correct recipe is ABS, on press 7, at 230 degrees. There is a remedy. It is on the next form.
  praise:
    does: praise the right answer
    replies:
      - Flash. Correct. You conform, {player}. I did not predict that.
  nudge:
    does: hint at the answer
    in_order: yes
    replies:
      - No. A sink mark goes in. This sticks out. You have 1 option left.
      - It has 5 letters, and cameras also have one.
