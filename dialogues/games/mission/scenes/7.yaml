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
uses: [melissa_upset, asked_back, said_sorry_once, knows_melt, knows_cooling, heat]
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
  help_done:
    - You're set. Say bye.
    - Nothing missing. Say goodbye and go.
    - if: >-
        (said(ask(handle_melt)) and not (asked(handle_melt.right) or asked(handle_melt.wrong))) or
        (said(ask(sketch_melt)) and not (asked(sketch_melt.right) or asked(sketch_melt.wrong))) or
        (said(ask(story_melt)) and not (asked(story_melt.right) or asked(story_melt.wrong))) or
        (said(ask(handle_cooling)) and not (asked(handle_cooling.right) or
        asked(handle_cooling.wrong))) or (said(ask(sketch_cooling)) and not
        (asked(sketch_cooling.right) or asked(sketch_cooling.wrong))) or (said(ask(story_cooling))
        and not (asked(story_cooling.right) or asked(story_cooling.wrong)))
      text: Guess. It's free. “Tell me more” gets a clue. Or say bye. You're set.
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
        text: Wrong press. Rest's fine. Heat should be 230 degrees.
    brief:
      - Setup's correct. Heat it to 230 degrees.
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
        text: Get plastic from the material space. Ask the operator. Allow plenty of time. He does.
      - tags: [joke]
        text: Got a mould. Got a press. No plastic. Fetch it from the material space. Take a bucket.
      - You need plastic next. It's kept in the material space, end of the walkway. Ask the operator.
    brief:
      - Fetch plastic from the material space.
    again:
      - Fetch plastic. From the material space. Still.
    more:
      - He'll offer three kinds. You want tough, not bendy, not brittle. Listen to him.
    examples:
      - What do we do next?
      - next step
      - what comes after the sheet
      - where do we go once its set up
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
      - how do we carry on after the setup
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
      - "what now"
      - "where do we go now"
      - "how do we carry on from here"
questions:
  barrel:
    does: ask for the heat
    sets: {asked_back: yes}
    asks:
      - One box left on your sheet. Barrel heat. 170, 230 or 320?
    more:
      - At 170, ABS is too thick to fill the mould. At 230, it flows. At 320, it burns.
      - Cold gives half a joystick. Hot gives a brown one. Middle gives a joystick.
    anytime: yes
    answers:
      right:
        does: picks 230 degrees
        examples: [230, 230 degrees, two hundred and thirty, the middle one, what you said, keep 230, back to 230, set the heat to 230, no leave it on 230, im sure its 230]
        sets: {heat: right, asked_back: yes}
      cold:
        does: picks 170 degrees
        examples: [170, 170 degrees, a hundred and seventy, the lowest, the coldest, make it 170, switch to 170, set the heat to 170, no leave it on 170]
        sets: {heat: cold, asked_back: yes}
        stays_open: yes
      hot:
        does: picks 320 degrees
        examples: [320, 320 degrees, three hundred and twenty, the highest, the hottest, maximum heat, make it 320, switch to 320, set the heat to 320, no leave it on 320]
        sets: {heat: hot, asked_back: yes}
        stays_open: yes
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose, I forgot]
        otherwise: yes
  handle_melt:
    way: handle
    does: hand over half a comb
    asks:
      - "Scrap bin. Half a comb. For the half bald. Feel the end: not snapped, just rounded off. Plastic set before it got there. Was the melt too cold, or too hot?"
    brief:
      - This comb's plastic set before it filled the mould. Was it too cold, or too hot?
    more:
      - Think of honey from the fridge. How far does it run?
    answers:
      right:
        does: works it out
        examples: [cold, too cold, cool, not hot enough, not warm enough, colder, it was too cold to flow, the first one, first]
        sets: {knows_melt: yes}
      wrong:
        does: misses
        examples: [hot, too hot, warm, burnt, overheated, it melted away, the second one, second, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  sketch_melt:
    way: sketch
    does: draw a thermometer in grease
    asks:
      - Grease on steel. Thermometer. Down here, plastic's toffee. Stops short. Here, honey. Fills the mould. Up here I've drawn toast, forgotten. What does plastic do there? Get stronger, go clear, or burn?
    brief:
      - Too cold, plastic stops short. Too hot, does it get stronger, go clear, or burn?
    more:
      - Forgotten toast. Colour, smell, smoke alarm.
    answers:
      right:
        does: works it out
        examples: [burn, it burns, burnt, burned, goes brown, goes black, scorches, it cooks and breaks down, the third one, third, the last one]
        sets: {knows_melt: yes}
      wrong:
        does: misses
        examples: [stronger, get stronger, strong, clear, go clear, transparent, nothing, the first one, first, the second one, second, the middle one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  story_melt:
    way: story
    does: tell of the apprentice and the heat dial
    asks:
      - Apprentice got half-made parts. Turned the heat right up. Got whole parts, brown and stinking. Where should the dial go? Higher still, in between, or back where it was?
    brief:
      - Low heat gives half a part. High heat burns it. Should the dial go higher, in between, or back down to low?
    more:
      - Goldilocks. Three bowls. She'd have made a setter.
    answers:
      right:
        does: works it out
        examples: [between, in between, the middle, halfway, medium, a bit lower, not too hot and not too cold, the second one, second, the middle one]
        sets: {knows_melt: yes}
      wrong:
        does: misses
        examples: [higher, higher still, hotter, back, back where it was, back down to low, turn it off, the first one, first, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  handle_cooling:
    way: handle
    does: hand over a bent ruler
    asks:
      - Scrap bin. A ruler. Yes, it is. Left the mould early, still soft. Now it only measures bananas. What did it need? More plastic, more time to cool, or a harder shove?
    brief:
      - This ruler left its mould soft, and bent. Did it need more plastic, more time to cool, or a harder shove?
    more:
      - Tip a jelly out too soon. Same result.
    answers:
      right:
        does: works it out
        examples: [time, more time, cool, cooling, time to cool, wait, to wait longer, it had to stay in until it was hard, the second one, second, the middle one]
        sets: {knows_cooling: yes}
      wrong:
        does: misses
        examples: [more plastic, plastic, a shove, harder shove, a push, more force, more heat, the first one, first, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  sketch_cooling:
    way: sketch
    does: chalk one cycle as a pie
    asks:
      - "Chalk. Floor. One cycle, thirty seconds, as a pie. Thin slices, and one that's over half. Think of tea: quick to pour, ages before you can drink it. Is the fat slice filling, opening, or cooling?"
    brief:
      - One step takes over half of each cycle. Filling, opening, or cooling?
    more:
      - Filling takes two seconds. Opening, about the same. Part's still too soft to move.
    answers:
      right:
        does: works it out
        examples: [cooling, cool, cooling down, waiting, setting, hardening, waiting for the part to go hard, the third one, third, the last one]
        sets: {knows_cooling: yes}
      wrong:
        does: misses
        examples: [filling, fill, opening, open, injecting, pouring, closing, the first one, first, the second one, second, the middle one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  story_cooling:
    way: story
    does: tell of the apprentice who would not wait
    asks:
      - Apprentice saw the press sit shut, twenty seconds in every thirty. Called it lazy, cut the wait. Parts came out like spaghetti. What was the wait for? Cooling the part, resting the motor, or drying paint?
    brief:
      - A press sits shut for most of each cycle. Is it cooling the part, resting the motor, or drying paint?
    more:
      - Cooked spaghetti. Hot and floppy. Motor was fine.
    answers:
      right:
        does: works it out
        examples: [cooling, cool, cooling the part, the part, setting, hardening, so the plastic can go hard, the first one, first]
        sets: {knows_cooling: yes}
      wrong:
        does: misses
        examples: [the motor, resting, resting the motor, rest, paint, drying, drying paint, the second one, second, the middle one, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
hears:
  states_melt:
    does: says that cold plastic stops short and hot plastic burns
    sets: {knows_melt: yes}
    answered_by: approve
    examples:
      - too cold and it wont fill, too hot and it burns
      - if the plastic is too cold it stops halfway
      - plastic burns if you overheat it
      - i know it has to be hot enough to flow but not burn
      - cold plastic is too thick to fill the mould
      - the heat must be just right or it burns or sets early
      - not enough heat gives half a part
      - too much heat makes the plastic go brown
      - it needs to be runny without cooking
      - the melt cant be too hot or too cold
  states_cooling:
    does: says that most of a cycle is cooling
    sets: {knows_cooling: yes}
    answered_by: approve
    examples:
      - most of the cycle is waiting for it to cool
      - cooling takes the longest
      - i know the part has to cool before the mould opens
      - if you open too early the part is soft and bends
      - the slow bit is waiting for the plastic to harden
      - it stays in the mould until it holds its shape
      - the press spends most of its time cooling the part
      - u have to let it set or it warps
      - filling is quick but cooling takes ages
      - more than half the time is just cooling down
acts:
  praise:
    does: approve the choice
    replies:
      - tags: [joke]
        text: 230. Flows like honey. Good sheet.
  warn:
    does: warn once, and let the mistake stand
    replies:
      - if: heat == cold
        tags: [joke]
        text: 170. Like squeezing cold toffee. Mould won't fill. Change it, or live with it.
      - if: heat == hot
        tags: [joke]
        text: 320. That's not moulding, that's a barbecue. Change it, or live with it.
      - Bad number. Try again.
    more:
      - Cold plastic's thick. Sets halfway. Overheated plastic breaks down. Goes brown. 230's between.
  nudge:
    does: hint at the answer
    replies:
      - Three numbers. One's too cold. One's too hot. Pick the other.
  confirm_idea:
    does: confirm the idea in one line
    replies:
      - tags: [joke]
        text: Right. Too cold, it stops short. Too hot, it burns. My whole job's the bit between.
      - if: asked(handle_cooling.right) or asked(sketch_cooling.right) or asked(story_cooling.right)
        tags: [joke]
        text: Right. Most of a cycle is waiting for the part to cool and hold its shape. I'm paid to watch things go cold.
  excuse_miss:
    does: take a miss kindly
    replies:
      - No. Nothing broken, though.
      - Not that. I missed it too, once.
      - tags: [joke]
        text: No. Cheaper here than on a press.
      - if: >-
          asked(handle_melt.wrong) and asked(sketch_melt.wrong) and asked(story_melt.wrong) and not
          (said(ask(handle_cooling)) or said(ask(sketch_cooling)) or said(ask(story_cooling)))
        text: "No. Here it is, free: too cold, plastic stops short. Too hot, it burns."
      - if: >-
          asked(handle_cooling.wrong) and asked(sketch_cooling.wrong) and asked(story_cooling.wrong)
        text: No. Catches everyone. Most of a cycle is waiting, till the part's cool enough to hold its shape.
  approve:
    does: approve of what the player knows
    replies:
      - tags: [joke]
        text: Correct. And I never asked. This is my delighted face.
      - tags: [joke]
        text: Yes. Exactly that. Saves me chalk. Good.
topics:
  heats_compared:
    title: the difference between the three heats
    examples: [whats the difference between the temperatures, whats the difference, compare 170 230 and 320, does the heat really matter, what does each number do]
    replies: ["170, too thick to fill the mould. 230, flows. 320, burns."]
  heat_recommended:
    title: the heat I would pick
    examples: [which temperature would u pick, which is best, what heat do u recommend, how hot should it be, what would u write in the box]
    replies: [{text: "230. Every time. It's a sheet, not a lottery.", tags: [joke]}]
  why_not_170:
    title: what's wrong with 170 degrees
    examples: [why not 170, what happens at 170, how is 170 cold, wouldnt cooler be safer, what if its too cold]
    replies: ["Hot for you. Cold for ABS. Goes in like toffee, sets halfway. You get a stump."]
  why_not_320:
    title: what's wrong with 320 degrees
    examples: [why not 320, what happens at 320, wouldnt hotter be faster, what if its too hot, why a barbecue]
    replies: ["ABS burns. Brown, weak, stinks. Not even quicker. Takes longer to cool."]
  why_230:
    title: why 230 degrees
    examples: [why 230, how do u know its 230, who decided that temperature, why does abs like 230, why does it need to be so hot]
    replies: [Hot enough to flow. Not enough to burn. Plastic's maker gives a range. I found the spot.]
  heat_230_feel:
    title: how hot 230 degrees is
    examples: [how hot is 230 degrees, is that hotter than an oven, is it as hot as lava, 230 sounds really hot, is it hotter than boiling water]
    replies: ["Kitchen oven, nearly flat out. Water boils at 100. Lava's 1,000. Still takes skin off."]
  heat_off_menu:
    title: other temperatures
    examples: [can i put 200, what about 250, can we do 1000 degrees, i want a different number, why only those three temperatures]
    replies: [{text: "Three on offer. 170, 230, 320. Fine tuning's my job. Takes twelve years.", tags: [joke]}]
  heat_rethink:
    title: changing the heat
    examples: [can i change my mind, can i cross it out, is it too late to change the temperature, can i redo the last box, is the heat final]
    replies: [Free to change till I sign. Say the new number. Cross out neatly.]
  heat_noted:
    title: the heat on your sheet
    examples: [what heat did i pick, what did i write again, what temperature is it set to, remind me my number, whats the dial on now, does it say 230 at the moment, did u write my number down]
    replies: ["Dial's on {heat}. Stays there unless you give another number."]
  barrel_warm_up:
    title: how long the press takes to warm up
    examples: [how long to warm up, is it hot yet, when will the barrel be ready, does the press heat up quickly, do we have to wait for the heat]
    replies: [Twenty minutes. It warms while you fetch the plastic. No waiting.]
  barrel_sensors:
    title: how the heat is measured
    examples: [how do u know how hot it is inside, is there a thermometer, how does it stay at the same heat, what measures the temperature, does the press have a thermostat]
    replies: ["Sensors in the barrel wall. Thermocouples. Too cool, heaters on. Too hot, heaters off."]
  barrel_flames:
    title: what heats the barrel
    examples: [is there a fire inside, what heats it up, does the press run on gas, how does the barrel get hot, are there flames in the machine]
    replies: [{text: "Electric bands round the barrel. Plus rubbing from the screw. No flames. Flames mean a bad day.", tags: [joke]}]
  mould_own_heat:
    title: how hot the mould gets
    examples: [is the mould hot too, how hot does the mould get, is the cooling water cold, why heat it and cool it at once, what temperature is the water]
    replies: ["Barrel melts. Mould sets. Water holds the mould near 50 degrees. For plastic, that's freezing."]
  hose_burst:
    title: leaking hoses
    examples: [what if a hose bursts, do the hoses leak, could we get soaked, what if u forget the water, what if the cooling is off]
    replies: ["Hose off, wet floor. Water off, soft parts. Either way I stop the press. So I check them first."]
  mould_bolt_count:
    title: the bolts that hold the mould
    examples: [how many bolts hold it, how tight are the bolts, could the mould fall out of the press, are u sure the bolts are tight, what if a bolt comes loose]
    replies: ["Eight. Four each half. Tightened till the wrench clicks, then checked. It's going nowhere."]
  press_start_now:
    title: starting the press
    examples: [can we start it now, can i switch it on, can i press start, why isnt the machine running, lets make the joystick already]
    replies: [Not yet. No plastic in it. And staff press the buttons. You get to watch.]
  press_dry_run:
    title: running the press empty
    examples: [what if u run it empty, can it go without plastic, whats a dry run, can we do a test go, does an empty press make anything]
    replies: ["Closes, opens, makes nothing. Dry run. I do one to check it all moves."]
  press_screen:
    title: the press's screen
    examples: [whats that screen, what are all those buttons for, is the press a computer, can i play games on the screen, can i type the numbers in]
    replies: [{text: "Control panel. Numbers from the sheet go in there. I type. No games. I've looked.", tags: [joke]}]
  sheet_last_box:
    title: the last box on the sheet
    examples: [what box, whats the last box for, what is barrel heat, which line did i miss, what do the three numbers mean]
    replies: ["Barrel heat. How hot the melting tube runs, in degrees. Only box that's yours to choose."]
  sheet_other_settings:
    title: the other settings
    examples: [can i choose the pressure too, can i change the speed, what about the other settings, can we shorten the cooling time, who picked the other numbers]
    replies: ["Pressure, speed, cooling. Copied from last time. They stay. Heat's the one you choose."]
  sheet_fill_speed:
    title: how fast the plastic goes in
    examples: [how fast does the plastic go in, what does speed mean on the sheet, how long to fill the mould, is it quick to inject, why does speed matter]
    replies: ["Full in two seconds. Slower, it sets on the way. Faster, it scorches."]
  sheet_handwriting:
    title: your handwriting
    examples: [whats wrong with my handwriting, can u read my writing, my writing isnt that bad, what do u mean a breakdown, should i write neater]
    replies: [{text: "Your sevens look like ones. Here, that's a different press. Rest's just ugly.", tags: [joke]}]
  sheet_keepsake:
    title: keeping the sheet
    examples: [can i keep the sheet, can i take it home, can i have the clipboard, can i take a photo of my sheet, do i get a copy]
    replies: [Sheet and clipboard stay with the press. Next setter needs them. Photo's allowed.]
  sheet_signature:
    title: signing the sheet
    examples: [can i sign it, why do u have to sign, who signs the sheet, whats ur signature like, do i put my name on the sheet]
    replies: [{text: "Your name on top. Mine at the bottom, since I answer for it. I sign M. Saves time.", tags: [joke]}]
  sheet_why_lucas:
    title: why you fill in the sheet
    examples: [why do i have to fill it in, why cant u do the sheet, this is like homework, why me and not ben, do u trust me with the sheet]
    replies: [{text: "You like lists. It's a list. Ben would draw a goose on it.", tags: [joke]}]
  checking_twice:
    title: why I check twice
    examples: [why check twice, isnt once enough, do u always double check, can we skip the check, why not check three times]
    replies: [Second look takes a minute. Wrecked mould takes weeks. Third look's just nerves.]
  one_setting_rule:
    title: changing one setting at a time
    examples: [why one setting at a time, why not change everything at once, what if u change two things, wouldnt it be quicker to change them all, how do u find the right settings]
    replies: ["Change one. Make a part. Look. Change two, one helps, one harms, you learn nothing."]
  next_setter:
    title: the next setter
    examples: [whos the next setter, are there other setters, who copies my sheet, who takes over from u, are u the only setter]
    replies: [{text: "Whoever's on the next shift. Never really met. We leave each other sheets. Ideal colleague.", tags: [joke]}]
  lucas_as_setter:
    title: whether you'd make a setter
    examples: [would i make a good setter, am i good at this, could i be ur apprentice, do u really think i could do ur job, am i a setter now, how did i do as ur helper, was i any good]
    replies: [One sheet isn't a trade. But you write things down. Come back at sixteen.]
  pellet_bucket_errand:
    title: the bucket
    examples: [why a bucket, which bucket do i take, where do i get a bucket, cant i use my pockets, is one bucket enough]
    replies: ["Pellets pour. Hands leak. Clean bucket, by the press. One's plenty."]
  allow_time_remark:
    title: why to allow time for the operator
    examples: [why allow time, is the operator slow, what do u mean he does, will he take ages, how do we make the operator hurry]
    replies: ["He doesn't hurry. Can't be made to. Take an interest, it goes quicker."]
  three_plastics_ahead:
    title: the three kinds of plastic he'll offer
    examples: [what three kinds, which plastic should we ask him for, what do u mean tough not bendy, what will he offer us, which plastic do we fetch]
    replies: ["ABS, TPE, polystyrene. Tough, bendy, brittle. In that order. Joysticks take ABS."]
  press_swap_late:
    title: swapping the press now
    examples: [can we change press, i picked the wrong press, can we move the mould to another machine, is it too late to swap machines, can we go back to press 7]
    replies: ["It's bolted in press {press}. Stays there. If the shell's bad, Serge can send it back."]
  serge_will_love:
    title: what Serge will say
    examples: [why will serge love this, will serge be mad, what will serge say, are we in trouble with quality, was that sarcasm about serge]
    replies: [{text: "Serge tests the shell. Any fault, he finds it. Closest he gets to a party.", tags: [joke]}]
    hidden: yes
  press_kept_warm:
    title: leaving the press warm
    examples: [is it ok to leave it on, who watches the press while were gone, will it go cold, why be quick, are u staying with the machine]
    replies: [I stay with it. Warm and empty does no harm. Just wastes power. So walk briskly.]
  first_shots:
    title: the first parts out
    examples: [will the first one be good, how many tries does it take, does it work first time, what happens to the first parts, how many practice ones do u make]
    replies: [First few are usually scrap. Mould has to settle. We grind those up and keep a good one.]
  sheet_your_turn:
    title: what you have to do here
    examples: [what do u mean my turn, what am i meant to do with this, whats my job here, go ahead with what, what do u want me to do]
    replies: [Setup sheet. You fill it in. Ask me to check it. Then ask what's next.]
  pellet_errand_amount:
    title: how much plastic to fetch
    examples: [how much plastic do we need, how much should i bring, do i fill the bucket right up, how many pellets do i fetch, will the bucket be heavy]
    replies: [Shell takes 80 grams. Trial shots take more. One bucket's plenty.]
  pellet_errand_way:
    title: the way to the material space
    examples: [how do i get there, which way is it, where do i find the material space, is it far from here, where do i go for the plastic]
    replies: [End of the walkway. Follow the yellow line till you see sacks.]
  sheet_crossing_out:
    title: mistakes on the sheet
    examples: [can i use a rubber, i smudged it, i spelt something wrong, can i have a new sheet, do i write in pen or pencil]
    replies: [Pen. Mistake gets one neat line through it. Next setter sees what changed.]
  lesson_apprentice:
    title: my old apprentice
    examples: [who was the apprentice, what happened to ur apprentice, did he get fired, whats the apprentice's name, is that story true, does he still work here]
    replies: [{text: "Kevin. Not sacked. Runs his own shift now, other side of town. Has an apprentice. Justice.", tags: [joke]}]
    hidden: yes
  lesson_scrap_bin:
    title: the scrap bin
    examples: [whats the scrap bin, what else is in the bin, why was it in the scrap bin, is stuff from the bin safe to touch, can i have something from the scrap bin]
    replies: ["Duds and dead tools. All cold, nothing sharp. Best teacher here. Look, then it goes back."]
    hidden: yes
  lesson_drawing:
    title: my drawings
    examples: [why do u draw on the floor, why chalk, why draw with grease, dont u have paper, are u allowed to draw there, who cleans off the drawing]
    replies: [{text: "Paper walks off. Floor and steel stay put. I wipe it after. Critics are grateful.", tags: [joke]}]
    hidden: yes
  lesson_reason:
    title: why I keep asking
    examples: [why all these questions, why do u keep quizzing me, can i skip the questions, is this a lesson, how many more questions are there]
    replies: ["Two things worth knowing here. No marks. Answer, or say bye when you've got what you came for."]
    hidden: yes
  half_comb:
    title: the half comb
    examples: [can i keep the comb, wheres the rest of the comb, who made that comb, why half bald, does the comb still work]
    replies: [{text: "Other half never existed. Short shot, it's called. Goes back in the bin. Your hair's past help.", tags: [joke]}]
    hidden: yes
  bent_ruler:
    title: the bent ruler
    examples: [can i keep the ruler, can u straighten the ruler, why bananas, is that really a ruler, why is the ruler curved]
    replies: ["Sagged while soft, then set that way. Warping. Won't come true again. Gets ground up."]
    hidden: yes
  cycle_pie:
    title: the slices of the pie
    examples: [what are the thin slices, why a pie, what are the other slices, what does the pie show, whats tea got to do with it]
    replies: ["Pie's the time to make one part. Close, fill, cool, open, eject. One slice each. Tea's a clue."]
    hidden: yes
