title: The green label
place: Test lab
character: serge
player: Ben
optional: true
intro:
  - if: press != seven or heat != right or plastic != abs
    text: >-
      The shell has failed, and sits on the bench looking sorry for itself. Serge is filling in
      a form about the form he has just filled in. Beside him stands a red bin of parts that did
      not make it. All may not be lost: Ben should ask what the next step is.
  - >-
    The shell has passed, but it is still an empty box with a stick on top. Serge is filling in
    a form about the form he has just filled in. Beside him stands a red bin of parts that did
    not make it. Ben should ask what the next step is.
outro:
  - if: press != seven or heat != right or plastic != abs
    text: >-
      Serge sticks an orange label on the shell, with his eyes shut. It says "Accepted by the
      customer, against advice." He keeps three copies. As the door closes, Ben hears him
      apologising to his callipers.
  - if: remoulded
    text: >-
      The first attempt goes in the red bin. Melissa resets everything without a word, which is
      her way of saying "told you", and a perfect {colour} shell comes back, still warm. Serge
      gives it a green label. "A fault found in time," he says, "is called a lesson."
  - >-
    Serge sticks a green label on the shell, peels it off and sticks it on again, straighter. It
    carries a batch number, so that the part can be traced to its press, its day and its sack of
    pellets. As the door closes, Ben is almost sure that he hears one small laugh.
part:
  - if: press != seven or heat != right or plastic != abs
    text: Orange label
  - Green label
picture:
  - if: plastic == rubber
    text: |2
        ╭───┬╮
       ╭┴─╮ ││
       ╰──╯ ││
       ╭────┴┴───────╮
       │▓▓▓▓▓▓▓▓[!!]▓│
       ╰─────────────╯
  - if: plastic == brittle
    text: |2
           ╭──╮
           ╰┬┬╯
            ││
       ╭─╲──┴┴───────╮
       │▓╱▓▓▓▓▓▓[!!]▓│
       ╰─╲───────────╯
  - if: heat == cold
    text: |2


            ╭╮
       ╭────┴┴───────╮
       │▓▓▓▓▓▓▓▓[!!]▓│
       ╰─────────────╯
  - if: heat == hot or press == giant
    text: |2
       ( ( ╭──╮
       ) ) ╰┬┬╯
            ││
       ╭────┴┴───────╮
       │##▓▓▓#▓▓[!!]▓│
       ╰─────────────╯
  - if: press == small
    text: |2
         ≈≈╭──╮≈≈
         ≈≈╰┬┬╯≈≈
          ≈≈││≈≈
       ╭────┴┴───────╮
       │▓▓▓▓▓▓▓▓[!!]▓│
       ╰─────────────╯
  - |2
         ╭──╮
         ╰┬┬╯
          ││
     ╭────┴┴───────╮
     │▓▓▓▓▓▓▓▓[OK]▓│
     ╰─────────────╯
facts:
  asked_back: no
  shell_decided: no
uses: [serge_upset, asked_back, shell_decided]
replies:
  greet:
    - tags: [joke]
      text: "{player}. You have been silent for 48 seconds. I assume that is a record."
    - tags: [joke]
      text: Your shell conforms, {player}. I have not been so moved since the new callipers came.
    - tags: [joke]
      text: Ah. You are still here, 30 centimetres to the left of where I put you.
    - tags: [brief]
      text: You are still here, {player}.
    - tags: [joke]
      if: (press != seven or heat != right or plastic != abs) and not serge_upset
      text: "{player}. Your shell has given me 4 pages. I am almost grateful."
    - tags: [joke]
      if: serge_upset
      text: "{player}. The complaint against you is still open. I have laminated it."
  quit:
    - tags: [joke]
      text: Goodbye, {player}. Sophia will be cheerful at you. Brace yourself.
    - Goodbye, {player}. The paperwork is complete.
    - tags: [joke]
      text: Carry it with both hands. Goodbye. It has been 83 per cent a pleasure.
    - tags: [joke]
      if: joked
      text: Goodbye. Of your jokes today, one was within tolerance. I shall not say which.
  help_done:
    - No item is outstanding. Say goodbye to end the procedure.
    - if: said(ask(mould_number)) and not asked(mould_number.right)
      text: "A clue: the mould's number is 6 times 7. You may also say goodbye."
goals:
  next_step:
    optional: false
    title: Learn the next step
    topic: the next step
    hints:
      - Ask me what the next step is.
      - You have a part and no destination, so ask where it goes now.
      - "The correct question is: \"What do we do next?\""
    replies:
      - tags: [joke]
        text: Finishing, with Sophia. At present you have a shell containing 100 per cent air. She will help you to correct that. Her workshop is 42 paces down the corridor.
      - tags: [joke]
        text: The next step is finishing, where a moulded part becomes a product. Ask for Sophia. Second door on the left, 31.5 metres from your left foot.
      - tags: [joke]
        text: Take it to Sophia, in finishing. A joystick has 14 parts, and you possess the outside. It is a 35-second walk. For you, in those shoes, 50.
      - The next step is finishing. The shell receives its electronics and is closed. Take it to Sophia, whose workshop is along the corridor.
    brief:
      - "Next is finishing. See Sophia, down the corridor."
    again:
      - tags: [joke]
        text: Finishing, with Sophia. The corridor has not moved.
    more:
      - No part leaves without a label. Green is approved, red is rejected, and orange is the customer's own risk.
    examples:
      - What is the next step?
      - what does the shell need next
      - where do we go next
      - next step
      - it passed so now what
      - who do we see after you
      - wat do we do now
      - and then
      - where do i take the shell
      - whats left to do
      - is it finished or is there more to do
      - nxt
      - what comes after testing
      - where to now boss
      - tell me what to do next
      - i need to know the next stage
      - who's next
      - how do we continue
      - whats the next move
      - NOW WHAT
      - were do we go from here
      - what happens to our joystick now
      - ok tests done, what next
      - which room do we go to
      - after this?
      - i was wondering where we should head now
      - next stop?
      - what should we do after the lab
      - who do i bring this to
      - how do we finish the joystick
      - whats the folowing step
      - send us to the next person
      - then wat
      - where does the good part go now
      - so whats the plan now
      - are we nearly done or is there another step
      - what's our next job
      - and then what
      - where are you sending us
      - what's after the tests
      - ok and now
      - i don't know where to go after this
      - how do we move forward
      - what follows
      - that's done, what else is there
      - testing's over, where to
      - which department is after yours
      - are we done or is there more
      - "what now"
  broken_items:
    optional: true
    title: What happens to rejects
    topic: the rejected parts
    replies:
      - "Rejects are ground into flakes and moulded again. ABS is a thermoplastic: it melts whenever it is heated. We mix 20 per cent of flakes with new pellets, because each melting weakens it slightly."
      - tags: [joke]
        text: They are sorted by plastic and colour, ground up and moulded again, mixed with new pellets. That dented shell will be part of a vacuum cleaner by Thursday. I believe in second chances, up to 20 per cent.
      - They are not "broken". They are non-conforming. We grind them to 5-millimetre flakes and mould them again with fresh material. Plastic costs money, and the sea has enough of it.
      - Rejected parts are sorted by plastic and colour, then ground into flakes. The flakes are mixed with new pellets, up to 20 per cent, and moulded again.
    brief:
      - They are ground up and moulded again.
    again:
      - tags: [joke]
        text: They are still ground up and moulded again. Like this answer.
    more:
      - Burnt parts are the exception. Their plastic is damaged, and would spoil the next batch.
      - A reject still wastes its electricity. The best recycling is a part made correctly once.
    examples:
      - What happens to the broken parts?
      - what do you do with rejects
      - whats in the red bin
      - broken items
      - do you throw the bad ones away
      - can u recycle them
      - wat about the ones that fail
      - where do faulty pieces go
      - is the waste reused
      - rejects
      - what if a part doesnt pass
      - do the failed ones go in the trash
      - brokn parts?
      - can i keep a busted one
      - what about defective stuff
      - do you melt them down again
      - seems like a lot of wasted plastic
      - recycling
      - tell me about the rejected parts
      - what happens to the dented shell
      - where does the scrap end up
      - i'd like to know what you do with damaged items
      - are the duds just binned
      - can broken ones be fixed
      - what do u do with the messed up ones
      - WHAT ABOUT THE BAD PARTS
      - is it bad for the environment to chuck them
      - do cracked pieces get reused
      - why are those parts in the bin
      - how do you deal with waste
      - rip to the failed ones, where do they go
      - defects get recyled?
      - whats done with the leftovers
      - do you grind them up
      - im curious about the parts that didnt make it
      - and the smashed ones?
      - what if ours had failed the test
      - what becomes of the ones that aren't good enough
      - do the bad ones get a second life
      - where do the cracked ones end up
      - is anything thrown out
      - what about parts with defects
      - can the plastic be used again
      - what do you do when one breaks
      - don't you waste a lot
      - what happens to stuff that doesn't work
      - do they go to landfill
questions:
  second_chance:
    does: offer to mould it again
    anytime: yes
    only_if: press != seven or heat != right or plastic != abs
    sets: {asked_back: yes}
    asks:
      - However, yours failed. I can have it moulded again, correctly, or you can keep it as it is. Remould, or keep?
    more:
      - Remoulding takes 11 minutes, costs you nothing and earns a green label.
      - Keeping it takes 0 minutes and earns an orange label. The fault goes home with you.
    answers:
      remould:
        does: has it moulded again
        examples: [remould, remold it, mould it again, make a new one, fix it, do it properly, start again, redo it in abs, make another with the right plastic]
        sets: {press: seven, heat: right, plastic: abs, remoulded: yes, shell_decided: yes}
      keep:
        does: keeps it as it is
        examples: [keep, keep it, we'll keep it as it is, I like it like that, leave it, it's fine as it is]
        sets: {shell_decided: yes}
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose]
        otherwise: yes
  mould_number:
    does: ask for the mould's number
    # A faulty shell has to be remoulded or kept before it can be labelled.
    only_if: >-
      not asked(mould_number.right)
      and (shell_decided or (press == seven and heat == right and plastic == abs))
    sets: {asked_back: yes}
    asks:
      - The label needs the number of your mould. Melissa told you. Was it J-24, J-42 or K-9?
    answers:
      right:
        does: gives the right answer
        examples: [J-42, j42, 42, it was J-42, forty two, the second one]
        sets: {stars: +1}
      wrong:
        does: gives another answer
        examples: [J-24, j24, 24, K-9, k9, I don't know, I forgot, no idea]
        otherwise: yes
acts:
  record_choice:
    does: record what you decide about the shell
    replies:
      - tags: [joke]
        text: Press 7, ABS, 230 degrees. I am telephoning Melissa. This is the happiest form I have.
      - tags: [joke]
        if: press != seven or heat != right or plastic != abs
        text: You wish to keep it. Sign here, here, and under "I was warned".
  advise:
    does: advise a new shell
    replies:
      - Your uncle's life will depend on this object. I would say "remould". You may say "keep".
  praise:
    does: praise the right answer
    replies:
      - J-42. Correct. If a fault appears in 10 years, that number will lead me to it.
  nudge:
    does: hint at the answer
    in_order: yes
    replies:
      - Incorrect. J is for joystick. The number is 6 times that of your ideal press.
      - 6 times 7. I shall wait.
rules:
  - {if: told(next_step) and not shell_decided and not said(ask(second_chance)), say: ask(second_chance)}
  - {if: told(next_step) and not said(ask(mould_number)), say: ask(mould_number)}
topics:
  remould_or_keep_difference:
    title: the two options
    examples: [whats the difference between remould and keep, what are my options, explain the two choices, remould vs keep, what changes if we redo it]
    replies:
      - A remoulded shell is correct, and gets a green label. A kept one retains its fault, and gets an orange one.
      - if: press == seven and heat == right and plastic == abs
        text: A faulty shell can be remoulded or kept. Yours conforms, so you are spared the choice.
  remould_advice:
    title: what I would choose
    examples: [which would u pick, whats best to do, should we remould it, what do u recommend, would u keep it]
    replies:
      - tags: [joke]
        text: I would remould, with 100 per cent confidence. The decision is yours, regrettably.
      - if: press == seven and heat == right and plastic == abs
        text: Your shell conforms. I would change nothing, and I have never said that before.
  keeping_faulty_risk:
    title: the risk of a faulty shell
    examples: [what happens if we keep it, why not keep it, would a faulty one still work, how bad is it if we dont fix it, can we save theo with a bad shell]
    replies: [{text: "A faulty shell steers, after a fashion. Your uncle would probably come out. I cannot specify in what condition, or with whom.", tags: [joke]}]
  remould_time:
    title: how long a remould takes
    examples: [how long does remoulding take, is there time to make a new one, will redoing it make us late, how quick can melissa redo it, does a new shell take ages]
    replies: ["11 minutes, of which 10 are Melissa's settings. Your uncle can spare them."]
  remould_penalty:
    title: what a remould costs you
    examples: [do we lose anything if we remould, does a new one cost extra, is there a penalty for redoing it, will i lose stars, whats the catch]
    replies: [{text: "You lose nothing: no money, no stars. The factory loses 20 cents of plastic, and I gain a form.", tags: [joke]}]
  remould_same_colour:
    title: the colour of a new shell
    examples: [will the new one be the same colour, do we keep our colour, can we change colour if we remould, can the new shell be black, what colour will it come back, will it stay blue, does it come back pink, can i swap to a different colour, is it too late to make it green]
    replies: ["Any new shell will be {colour}, as before. The colour is not a fault, and I correct only faults."]
  patching_the_shell:
    title: patching a shell
    examples: [cant we just glue it, can we tape it up instead, why not patch the shell, could u sand the fault off, cant we paint over it]
    replies: ["No. A moulding fault goes all the way through. A patch merely hides it from me, briefly."]
  having_both_shells:
    title: having both shells
    examples: [can we have both, can i keep the old one too, can i get the first shell back, why not one of each, undo the remould, can i take the failed shell home, id like the wobbly one as a keepsake]
    replies: ["No. Once a shell is replaced, it goes to the red bin and stays there. Two shells in one bag is how accidents begin."]
  melissa_on_remould:
    title: how Melissa takes a remould
    examples: [will melissa be mad, is melissa gonna shout at us, does she mind doing it again, what did melissa say on the phone, are we in trouble for the shell]
    replies: [{text: "Nobody is in trouble. Melissa prefers a second attempt to a bad part. On such occasions she says \"Hm.\"", tags: [joke]}]
  our_shell_fault:
    title: the state of your shell
    examples: [whats wrong with our shell, why did ours fail, did ours pass, what did we do wrong, is our shell ok now, what made it fail, how come it didnt pass]
    replies:
      - Nothing is wrong with it. I have searched.
      - if: plastic != abs
        text: It failed, being made of {plastic}. It should be ABS, on press 7, at 230 degrees.
      - if: plastic == abs and (heat != right or press != seven)
        text: It failed. It was moulded on press {press}, at {heat} degrees. The recipe says press 7, at 230.
  signing_for_shell:
    title: what you would sign
    examples: [what am i signing, why do i have to sign, whats i was warned, do i need to sign anything, why three signatures]
    replies: [{text: "Only those who keep a faulty part must sign. It records that I was right, in advance.", tags: [joke]}]
  form_about_form:
    title: the form about the form
    examples: [whats that form for, "a form about a form?", what are u filling in, why a form about the form, what r u writing]
    replies: [{text: "Form 12-A records the test. Form 12-B records that 12-A was legible. I have proposed a 12-C.", tags: [joke]}]
  filling_a_form:
    title: filling in a form yourself
    examples: [can i fill in a form, let me help with the paperwork, can i tick a box, can i borrow ur pen, can i stamp it]
    replies: [{text: "You may tick 1 box, with the visitors' pen. Stay inside it.", tags: [joke]}]
  taking_a_reject:
    title: taking a reject home
    examples: [can i take one from the red bin, can i have a reject, can i keep one of the bad ones, nobody wants them so can i have one, can i look through the bin, can i grab a piece from there, can i fish one out]
    replies: [No. What enters the red bin leaves only as flakes. A reject at liberty might be mistaken for our work.]
  selling_rejects:
    title: why rejects are not sold
    examples: [why not sell the rejects cheap, could u give the bad ones to charity, sell them half price, why not donate them, someone would buy those]
    replies: [They carry the customer's name. A part that snaps at half price still snaps.]
  red_bin_colour:
    title: why the bin is red
    examples: [why is the bin red, why red, does the bin have to be red, what does the red mean, thats a very red bin, how come its a red bin, why not a blue bin]
    replies: ["Red means rejected, and can be read from 30 metres. Nobody has ever packed from it by mistake."]
  red_bin_count:
    title: how full the red bin is
    examples: [how many are in the bin, how many did u reject today, the bin looks full, how often do u empty the bin, how many failed today]
    replies: [{text: "37 parts since 08:00. It is emptied at 16:25, after I have said a few words.", tags: [joke]}]
  dented_spare:
    title: the dented spare
    examples: [what was wrong with the one u rejected, i didnt see any dent, wheres the dent, why did the spare fail, that one looked fine]
    replies: ["One spare had a sink mark, 0.02 millimetres deep. Tilt it under the lamp, and the reflection bends. You will now see them everywhere."]
  serge_sat_down:
    title: why I sat down
    examples: [why did u sit down, r u ok u had to sit down, were u about to cry, did u get emotional, were u really moved]
    replies:
      - tags: [joke]
        text: A flawless part affects my knees. The episode lasts 9 seconds, and requires no treatment.
      - if: remoulded or press != seven or heat != right or plastic != abs
        text: I sit down only for flawless parts. For your first shell I remained standing.
  reject_grinder:
    title: the grinder
    examples: [how does the grinder work, what do u grind them with, is it like a big blender, is the grinder loud, where is the shredder]
    replies: ["Steel blades spin in a closed box, until the pieces fall through 5-millimetre holes. It makes 95 decibels, and is kept far from me."]
  twenty_percent_flakes:
    title: the 20 per cent limit
    examples: [why only 20 percent, why not use all flakes, why mix in new pellets, could it be 100% recycled, why twenty per cent]
    replies: ["Each melting shortens the molecules. At 20 per cent, my tests detect no loss. At 100, they detect it on the floor."]
  vacuum_by_thursday:
    title: the vacuum cleaner
    examples: ["a vacuum cleaner?", why a vacuum cleaner, what part of a hoover will it be, why thursday, will it really be a vacuum]
    replies: ["On Thursdays we mould vacuum cleaner wheel covers, in black ABS. Black accepts flakes of any past."]
  counted_paces:
    title: how I know the distance
    examples: [did u actually count the paces, how do u know its 42 paces, "u measured the corridor?", why 31.5 metres, how do u know how long the walk takes]
    replies: [{text: "I count them daily. 42 paces of 75 centimetres make 31.5 metres. The corridor has been very consistent.", tags: [joke]}]
  bens_slow_shoes:
    title: your shoes
    examples: [whats wrong with my shoes, why 50 seconds for me, r u dissing my shoes, why am i slower, what about my shoes]
    replies: [{text: "The left lace is 14 centimetres longer than the right. I have allowed 15 seconds for the consequences.", tags: [joke]}]
  shell_full_of_air:
    title: why the shell is empty
    examples: [why is the joystick empty, what do u mean 100 percent air, why is there nothing inside, so its just a box, why didnt they mould the insides too]
    replies: ["A press makes only plastic. Electronics would not survive 230 degrees and that pressure, so they are fitted afterwards."]
  sticking_the_label:
    title: who sticks the label on
    examples: [can i stick the label on, let me do the sticker, can i put the green one on myself, can i have a green label, give me a sticker]
    replies: [{text: "No. A label is my signature, and goes only on tested parts. Besides, you would be 2 degrees off.", tags: [joke]}]
  bending_the_verdict:
    title: bending the rules
    examples: [cant u just give it a green label anyway, just pretend it passed, can i bribe u, nobody would know if u passed it, make an exception pls]
    replies: [{text: "No. The label would change, and the shell would not. I was once offered a cake, and I recorded its mass.", tags: [joke]}]
  why_mould_number:
    title: why the label needs the mould
    examples: [why do u need the mould number, why does the number matter, dont u know the number already, cant u just look it up, why ask me which mould]
    replies: ["If a fault appears, the number tells me which mould to examine. I know it already. I am checking you."]
  mould_letters:
    title: the letters on moulds
    examples: [what does the j stand for, what does the k mean, why do they start with letters, is k-9 a dog, what are the letters for]
    replies: [{text: "The letter gives the kind of product, and the number gives the mould. K is for kitchenware. It is not a dog.", tags: [joke]}]
  timed_silence:
    title: your 48 seconds of silence
    examples: [were u timing me, did u really count 48 seconds, i can be quiet for longer, thats not my record, why r u timing my silence]
    replies: [{text: "I time everything. 48 seconds is your best result so far, and I enjoyed each of them.", tags: [joke]}]
  missing_seventeen_percent:
    title: the missing 17 per cent
    examples: [why only 83 percent, what about the other 17, "83 per cent a pleasure?", how do i get 100 percent pleasure, why not a full pleasure]
    replies: [{text: "The other 17 per cent was the leaning.", tags: [joke]}]
  four_pages:
    title: the 4 pages
    examples: [whats in the 4 pages, why four pages, thats a lot of pages for one shell, what did u put about our shell, can i read the pages]
    replies: [{text: "Page 1: dimensions. Page 2: surface. Page 3: the drop. Page 4: my feelings, in a table.", tags: [joke]}]
  remould_retest:
    title: testing a new shell
    examples: [do u test the new one too, will u drop the remoulded one, do we redo all the tests, what if the new one fails too, will the second one pass]
    replies: ["Any new shell takes all 3 tests. With ABS, press 7 and 230 degrees, it will pass. I shall check regardless."]
  way_to_sophia:
    title: the way to Sophia
    examples: [where is sophia, how do i get to finishing, which door is it, left or right, is her workshop far, where do i find her]
    replies: ["Along the corridor, second door on the left: 42 paces. If you hear singing, you have arrived."]
  what_fills_the_shell:
    title: what goes in the shell
    examples: [what do we put in it, whats missing from the joystick, what will sophia add, what other parts does it need, what goes in instead of air]
    replies: ["A circuit board, switches, a fire button and a cable. Sophia has them, in drawers that I should like to relabel."]
  watching_the_grinder:
    title: seeing the grinder at work
    examples: [can i see them get shredded, can i use the grinder, let me throw one in the grinder, show me the grinding, can i grind our old one]
    replies: ["No. It has blades, and runs behind a closed door. Imagine a lunchbox, then imagine confetti."]
  form_twelve_c:
    title: form 12-C
    examples: [what would 12-c be for, what does form 12c say, will they allow 12-c, is there a 12-d, why do u need a third form]
    replies: [{text: "Form 12-C would record that 12-B had been filed. It has been refused twice, as there is no form for requesting it.", tags: [joke]}]
  spoiling_the_form:
    title: a spoilt form
    examples: [i ticked the wrong box, my tick went over the line, i smudged ur form, i drew a face on the form, what if i go outside the box]
    replies: [{text: "I anticipated that. Yours was a photocopy.", tags: [joke]}]
  red_bin_speech:
    title: my words for the rejects
    examples: [what do u say to the bin, what are the few words, u give the rejects a speech, is it like a funeral, do u say goodbye to them, u talk to broken lids]
    replies: [{text: "\"You were close.\" Then 3 seconds of silence. It is not a funeral, as they are back by Thursday.", tags: [joke]}]
  dumping_rejects:
    title: why rejects are not dumped
    examples: [why not just dump them, throw them in the canal, why not burn the rejects, wouldnt it be easier to bin them, just lob them in the ocean]
    replies: ["Dumping them is illegal, harmful and a waste of good plastic. I object on all 3 counts, and on a fourth: it is untidy."]
  using_the_bare_shell:
    title: using the shell as it is
    examples: [can we use it already, does it work yet, can we plug it in now, cant we go and save theo with this, can we skip finishing, why isnt it ready, can i try it out]
    replies: [{text: "It has no switches and no cable. At present it would steer your uncle exactly as well as a soap dish.", tags: [joke]}]
  time_left_to_finish:
    title: how much work is left
    examples: [how much longer is this gonna take, when will it be ready, how long does finishing take, will it be done by tonight, is it gonna take ages]
    replies: [{text: "I estimate 47 minutes, or 55 with singing. Your uncle will have it by tonight.", tags: [joke]}]
  wrong_pace_count:
    title: taking a different number of paces
    examples: [what if i take an extra step, what if i lose count, my legs are shorter than urs, i bet i can do it in 30 steps, what if i walk too far]
    replies: [{text: "The door is 90 centimetres wide, which allows for some error. Beyond it is the broom cupboard.", tags: [joke]}]
  our_mould_number:
    title: the number of your mould
    examples: [remind me of the mould number, which mould was ours, what number goes on the label, whats our mould called, tell me the mould number]
    replies:
      - That is for you to tell me. J is for joystick, and the number is 6 times 7.
      - if: asked(mould_number.right)
        text: J-42. You told me so yourself, and I have it in ink.
