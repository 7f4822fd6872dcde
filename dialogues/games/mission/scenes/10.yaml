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
uses: [serge_upset, asked_back]
replies:
  greet:
    - tags: [joke]
      text: "{player}. You have been silent for 48 seconds. I assume that is a record."
    - Your shell conforms, {player}. I have not been so moved since the new callipers came.
    - Ah. You are still here, 30 centimetres to the left of where I put you.
    - tags: [brief]
      text: You are still here, {player}.
    - if: (press != seven or heat != right or plastic != abs) and not serge_upset
      text: "{player}. Your shell has given me 4 pages. I am almost grateful."
    - if: serge_upset
      text: "{player}. The complaint against you is still open. I have laminated it."
  quit:
    - tags: [joke]
      text: Goodbye, {player}. Sophia will be cheerful at you. Brace yourself.
    - Goodbye, {player}. The paperwork is complete.
    - Carry it with both hands. Goodbye. It has been 83 per cent a pleasure.
    - if: joked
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
      - Finishing, with Sophia. At present you have a shell containing 100 per cent air. She will help you to correct that. Her workshop is 42 paces down the corridor.
      - The next step is finishing, where a moulded part becomes a product. Ask for Sophia. Second door on the left, 31.5 metres from your left foot.
      - tags: [joke]
        text: Take it to Sophia, in finishing. A joystick has 14 parts, and you possess the outside. It is a 35-second walk. For you, in those shoes, 50.
      - The next step is finishing. The shell receives its electronics and is closed. Take it to Sophia, whose workshop is along the corridor.
    brief:
      - Finishing, with Sophia, down the corridor.
    again:
      - Finishing, with Sophia. The corridor has not moved.
    more:
      - No part leaves without a label. Green is approved, red is rejected, and orange is the customer's own risk.
    examples:
      - What is the next step?
      - what now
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
      - They are still ground up and moulded again. Like this answer.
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
    only_if: press != seven or heat != right or plastic != abs
    sets: {asked_back: yes}
    asks:
      - However, yours failed. I can have it moulded again, correctly, or you can keep it as it is. Remould, or keep?
    answers:
      remould:
        does: has it moulded again
        examples: [remould, remold it, mould it again, make a new one, fix it, do it properly, start again]
        sets: {press: seven, heat: right, plastic: abs, remoulded: yes}
      keep:
        does: keeps it as it is
        examples: [keep, keep it, we'll keep it as it is, I like it like that, leave it, it's fine as it is]
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose]
        otherwise: yes
  mould_number:
    does: ask for the mould's number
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
      - Press 7, ABS, 230 degrees. I am telephoning Melissa. This is the happiest form I have.
      - if: press != seven or heat != right or plastic != abs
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
