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
    - tags: [joke]
      text: Good afternoon. I am Serge. You are {player}, 1.68 metres, and leaning on my bench.
    - tags: [joke]
      text: Serge, test lab. I am told that you are the funny one. I shall need evidence.
    - tags: [joke]
      text: Come in, {player}, and close the door. You have raised the temperature by 0.2 degrees.
    - tags: [brief]
      text: Good afternoon. I am Serge.
  quit:
    - Testing begins in 10 seconds. Stand back 1.5 metres. Goodbye.
    - tags: [joke]
      text: Goodbye, {player}. I shall now drop your joystick, professionally.
    - tags: [joke]
      text: Leave the shells with me. Parallel to the edge, please. Goodbye.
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
      - tags: [joke]
        text: "Three tests. One: I measure it with callipers, to 0.1 millimetres. Two: I look for sink marks, which are dents, and flash, which is leaked plastic. Three: I drop it from 1 metre. I do not enjoy that. Much."
      - tags: [joke]
        text: First, callipers, because ABS shrinks by about 0.5 per cent as it cools. Second, inspection for sink marks, or dents, and flash, a thin fringe at the join. Third, a drop test from 1 metre. Not 99 centimetres.
      - tags: [joke]
        text: "I measure it with callipers: 120 millimetres, plus or minus 0.1. I check for sink marks, where thick plastic has caved in, and flash, where it has escaped. Then a drop test, from 1 metre. It simulates losing."
      - There are three tests. I measure the shell with callipers. I inspect it for sink marks, which are dents, and flash, which is leaked plastic. Then I drop it from 1 metre.
    brief:
      - "I measure it, look for flaws, and drop it from 1 metre."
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
      - tags: [joke]
        text: I am a quality technician. I sample parts from every press, record the results and trace each fault to its cause. I have done so for 17 years, 4 months and 2 days. Roughly.
      - tags: [joke]
        text: Quality technician. I take 5 samples per press per hour and chart the results. If they drift, I find the cause before bad parts are made. I am paid to be right. I would do it for nothing.
      - tags: [joke]
        text: My title is quality technician. I check samples, keep records and hunt down the causes of faults. It requires a technical diploma, patience and a willingness to eat lunch alone.
      - I am a quality technician. I take sample parts from the presses, measure them and record the results. When one is wrong, I find the cause, so that it does not recur.
    brief:
      - Quality technician. I check parts and trace faults.
    again:
      - tags: [joke]
        text: Quality technician. It has been so throughout this conversation.
    more:
      - tags: [joke]
        text: To find a cause, I ask "why?" five times in a row. Small children do it unpaid.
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
    only_if: told(quality_tests)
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
    only_if: told(quality_tests) and press == seven and heat == right and plastic == abs
    replies:
      - "I have now examined your shell: ABS, {colour}, 120.02 millimetres. It conforms. I looked twice."
  reject:
    does: fail a faulty shell, and name the cause
    only_if: told(quality_tests) and (press != seven or heat != right or plastic != abs)
    replies:
      - tags: [joke]
        if: plastic == rubber
        text: Your shell is TPE. My callipers have sunk into it. It is non-conforming, and faintly amusing.
      - tags: [joke]
        if: plastic == brittle
        text: Your shell is polystyrene. It will pass the drop test for 99 centimetres. Non-conforming.
      - if: plastic == abs and heat == cold
        text: "Your shell is 31 millimetres short. A short shot: somebody wrote 170 degrees. Non-conforming."
      - tags: [joke]
        if: plastic == abs and heat == hot
        text: Your shell is burnt. Somebody wrote 320 degrees. It is non-conforming, and I can taste it.
      - tags: [joke]
        if: plastic == abs and heat == right and press == small
        text: Your shell is wearing a skirt. Press 2 could not hold the mould shut. Non-conforming.
      - if: plastic == abs and heat == right and press == giant
        text: Your shell has brown streaks. The plastic waited too long in press 20. Non-conforming.
      - Your shell is non-conforming.
    more:
      - The correct recipe is ABS, on press 7, at 230 degrees. There is a remedy. It is on the next form.
  praise:
    does: praise the right answer
    replies:
      - tags: [joke]
        text: Flash. Correct. You conform, {player}. I did not predict that.
  nudge:
    does: hint at the answer
    in_order: yes
    replies:
      - No. A sink mark goes in. This sticks out. You have 1 option left.
      - tags: [joke]
        text: It has 5 letters, and cameras also have one.
rules:
  - {if: not said(approve) and not said(reject), say: approve}
  - {if: not said(approve) and not said(reject), say: reject}
  - {after: [approve, reject], if: not asked_back, say: ask(defect)}
topics:
  shell_verdict:
    title: whether your shell passes
    examples: [did it pass, whats the verdict, is ours ok then, did we fail, what result did we get]
    replies:
      - I give no verdict before the tests are understood. Ask me what they are.
      - tags: [joke]
        if: said(approve)
        text: It conforms. Only the official drop remains, and I expect to be bored by it.
      - if: said(reject)
        text: It has failed. There is a remedy, which we shall discuss after the drop.
  failing_the_tests:
    title: what happens if the shell fails
    examples: [what happens if it fails, what if ours doesnt pass, do we have to start over if its bad, is it game over if we fail, what if it cracks when u drop it, and if it cracks when it lands, suppose it snaps in the test]
    replies: ["I find the cause, and offer to have it moulded again. Failure is permitted here. That is why it is done here."]
  tests_duration:
    title: how long the tests take
    examples: [how long do the tests take, will this take ages, how long is it gonna be, how many minutes to test it, is testing quick]
    replies: [{text: "4 minutes and 20 seconds. The drop is 0.45 seconds of that, and the rest is largely writing.", tags: [joke]}]
  doing_the_drop:
    title: who may do the drop
    examples: [can i do the drop test, let me drop it, can i be the one who drops it, i wanna throw it, can i have a go at testing, let me be the one to drop it, can i have a go at dropping, can i run the drop test myself, let me be the one to drop it]
    replies: [{text: "No. You would drop it from about 1 metre, and I drop it from 1 metre. You may count down.", tags: [joke]}]
  watching_the_drop:
    title: watching the tests
    examples: [can i watch the test, can we stay and see the drop, i wanna see it fall, am i allowed to watch u test it, can i look while u measure]
    replies: [{text: "Yes, from 1.5 metres. Kindly breathe in another direction.", tags: [joke]}]
  higher_drop:
    title: dropping it from higher up
    examples: [why not drop it from higher, what about 10 metres, would it survive a fall from the roof, try 2 metres, what if it fell down the stairs]
    replies: [{text: "From high enough, everything breaks, which teaches nothing. I test what will really happen to it, and few people play on roofs.", tags: [joke]}]
  drop_floor:
    title: what the shell lands on
    examples: [what does it land on, do u drop it on concrete, is there a mat under it, why not drop it on a cushion, how hard is the floor]
    replies: [{text: "A steel plate, set on concrete. A carpet would flatter it.", tags: [joke]}]
  drop_speed:
    title: how fast it lands
    examples: [how fast does it fall, what speed does it hit the floor at, how hard does it land, how quick is the fall, does it hit the ground fast]
    replies: ["It lands at 4.4 metres per second, or 16 kilometres per hour. A bicycle, meeting a wall."]
  drop_count:
    title: how often it is dropped
    examples: [how many times do u drop it, "just one drop?", do u drop it again and again, is once enough, how many drops does it get]
    replies: ["Yours falls once. The spares fall 6 times each, once per side. That is what spares are for."]
  enjoying_the_drop:
    title: whether I enjoy the drop
    examples: [u totally enjoy dropping stuff, do u like dropping things, admit it the drop is fun, what do u mean much, whats ur favourite test]
    replies: [{text: "The drop is my preferred test. My pulse rises from 62 to 64. I am having it looked at.", tags: [joke]}]
  simulates_losing:
    title: why a drop simulates losing
    examples: [what do u mean it simulates losing, is that for rage quitting, do u test for gamer rage, why losing, what if someone throws it when they lose]
    replies: [{text: "A player who loses tends to release the joystick abruptly. I cover dropping. Throwing is a fault in the player.", tags: [joke]}]
  hardest_test:
    title: the test that most parts fail
    examples: [which test is the hardest, what do most parts fail on, whats the most common fault, which test matters most, whats the toughest one]
    replies: [{text: "The inspection rejects the most parts. The drop rejects the fewest, but the most loudly.", tags: [joke]}]
  only_three_tests:
    title: why there are three tests
    examples: [why only three tests, is 3 tests enough, are there any other tests, why three, "no more tests than that?"]
    replies: [{text: "Size, surface, strength: a shell has no other duties. A car part has 60 tests. I think of them often.", tags: [joke]}]
  spare_two_hundredths:
    title: the extra 0.02 millimetres
    examples: [why is it 120.02, so its too big, is 0.02 off bad, shouldnt it be exactly 120, does the extra 0.02 matter]
    replies: [{text: "Anything from 119.9 to 120.1 conforms. An extra 0.02 is a third of a hair. I can live with it, with effort.", tags: [joke]}]
  looking_twice:
    title: why I look twice
    examples: [why did u look twice, do u always double check, "once wasnt enough?", why check it again, do u measure everything two times]
    replies: [Once is an anecdote. Twice is data.]
  old_fringed_part:
    title: the old part
    examples: [whats that old part, where did the old part come from, why do u keep that one, is that old thing ours, what was it meant to be]
    replies: [{text: "A lunchbox lid from 2011. I keep it for examining visitors. It has failed 340 inspections, and never complains.", tags: [joke]}]
  holding_old_part:
    title: a closer look at the old part
    examples: [can i hold the old part, let me see that part closer, can i feel the fringe, show me the fringe, pass it here so i can look]
    replies: [{text: "Yes, that one cannot get any worse. Hold it by the middle, as the edge is sharp.", tags: [joke]}]
  fringe_meaning:
    title: what I mean by a fringe
    examples: [whats a fringe, "fringe like hair?", what do u mean by fringe, what does the fringe look like, how thin is the fringe]
    replies: [A paper-thin edge that sticks out where none was drawn. Consider the batter around a waffle.]
  why_plastic_leaks:
    title: why plastic leaks out
    examples: [why did the plastic leak, how does it get out of the mould, what causes the fringe, how do u stop it leaking, why would it leak out]
    replies: ["The mould was worn, or not held shut hard enough. Molten plastic will find a gap of 0.03 millimetres. I almost admire it."]
  shell_skirt:
    title: the shell's skirt
    examples: [what do u mean a skirt, why is it wearing a skirt, a skirt lol, whats the frilly bit, cant we just cut the skirt off]
    replies: ["When a press is too weak, the mould opens slightly and plastic spreads all round. One can cut that off, but the shell remains too thick."]
  no_jokes_promise:
    title: the promise of no jokes
    examples: [why no jokes, am i allowed to joke, who said i cant make jokes, do u hate jokes, are jokes banned in here]
    replies: [{text: "Laughter shakes the balance by 0.003 grams. Jokes are therefore discouraged. If one escapes you, I shall mark it.", tags: [joke]}]
  funny_one_source:
    title: who called you the funny one
    examples: [who told u im funny, who said im the funny one, how do u know about me, did someone warn u about me, what evidence do u need]
    replies: [{text: "Melissa telephoned. She said \"Three coming. One jokes.\" I await the evidence.", tags: [joke]}]
  warming_the_lab:
    title: how you warm the room
    examples: [how did i raise the temperature, am i really heating the room, why 0.2 degrees, u calling me hot, how can u tell its warmer]
    replies: [{text: "A human gives off about 100 watts. To my thermometer, you are a small radiator that asks questions.", tags: [joke]}]
  five_samples:
    title: why I take five samples
    examples: [why 5 samples, why five an hour, is 5 parts enough to know, why not take more samples, how do u pick the five]
    replies: ["One could be luck, and 50 would take the whole hour. 5 in a row show both the average and the spread."]
  serge_charts:
    title: my charts
    examples: [what are the charts, can i see ur graphs, what do u put on the chart, whats that graph on the wall, nice graph]
    replies: [{text: "Each dot is a measurement, and it must stay between 2 red lines. You may look. Nothing happens in it, which is the beauty.", tags: [joke]}]
  parallel_to_edge:
    title: why things lie parallel
    examples: [why parallel to the edge, why is everything arranged by size, does it have to be straight, why is it all lined up, why is it so neat in here]
    replies: [{text: "When everything is in order, the one wrong thing is visible from the door. Today it was you.", tags: [joke]}]
  white_silent_lab:
    title: why the lab is white and silent
    examples: [why is it so quiet in here, why is everything white, this place is like a hospital, its creepy quiet, why no music in the lab]
    replies: [White shows dust and true colours. Silence lets me hear a crack. I also simply like it.]
  test_report:
    title: the test report
    examples: [whats in the report, can i read the report, do we get a copy of the results, what are u writing down, do we get a certificate]
    replies: ["The report gives every measurement, the date and my signature. You will receive a copy. Do not fold it."]
  shell_remedy:
    title: the remedy for a failed shell
    examples: [what remedy, can it be fixed, can we use it anyway, is there a way to save it, do we have to start over, can we swap the plastic now]
    replies: ["A shell that fails can be moulded again, correctly, or kept at your own risk. You choose after the drop, and not before."]
  why_a_tenth_matters:
    title: why 0.1 millimetres matters
    examples: [who cares about 0.1 mm, why so precise, nobody would notice such a tiny difference, does the exact size matter, what if its a bit too big]
    replies: ["The 2 halves must meet, and the button must slide in its hole. Slightly too large, it jams. Slightly too small, it rattles."]
  rough_testing:
    title: testing it your way
    examples: [can i jump on the shell, let me hit it with a hammer, can i throw it at the wall, what if i stand on it, can i bite it to check, can we kick it]
    replies: ["No. A test must be the same every time, and you are not. Besides, your uncle needs this one."]
  snapping_mid_game:
    title: a joystick that snaps mid-game
    examples: [what happens to theo if it breaks, what if it snaps while we play, would a broken joystick kill him, what if it cracks mid jump, is theo done for if it fails]
    replies: [{text: "He would be left to the geese, with nobody steering. I prefer to find the weakness here, where there are 0 geese.", tags: [joke]}]
  lab_stickers:
    title: having a sticker
    examples: [can i get a sticker, give me one of those labels, do i get a badge for passing, can u stick a label on me, got any stickers]
    replies: [{text: "Labels are for tested parts. To qualify, you would have to be dropped from 1 metre, and I am not permitted.", tags: [joke]}]
