title: The mould
place: Plant
character: melissa
player: Lucas
optional: false
intro: >-
  Thud, hiss, thud. Machines as long as buses spit out lids, combs and bits of car. A woman with
  a spanner is listening to one of them as if it owed her money. This is Melissa, who sets up
  the machines. Lucas must ask her for the joystick's mould, and he had better be quick about
  it.
outro: >-
  The mould swings in on a hoist. Melissa parts the two halves, and there is the joystick in
  reverse, a hollow polished like a mirror. Ben checks his hair in it. On the phone, Theo has
  disguised himself as a goose. It is going better than anyone expected.
part: Mould J-42
picture: |2
  ███████▀▀▀▀███████
  ███████▄  ▄███████
  ████████  ████████
  ██▀▀▀▀▀▀  ▀▀▀▀▀▀██
  ██     J-42     ██
  ██████████████████
facts:
  asked_back: no
  said_sorry_once: no
uses: [melissa_upset, knows_safety, asked_back, said_sorry_once, knows_halves, knows_shrinkage]
replies:
  greet:
    - tags: [joke]
      text: Melissa. Machine setter. Samir rang. Took a while.
    - You're Theo's lot. Melissa. Toes behind the yellow line.
    - Melissa. I set the machines. Good shoes, {player}.
    - Melissa. Machine setter. Hello.
    - if: samir_upset
      text: Melissa. Setter. Samir rang. Eight seconds. What did you do to him?
  quit:
    - Getting the hoist. Stand clear.
    - Right. Never walk under a hanging mould. Bye.
    - J-42, coming up. Touch nothing.
  help_done:
    - You're set. Say bye.
    - if: said(ask(hoist)) and not asked(hoist.right)
      text: "Hoist question: look at the floor. Or say bye. You're set."
    - if: >-
        (said(ask(handle_halves)) and not (asked(handle_halves.right) or
        asked(handle_halves.wrong))) or (said(ask(sketch_halves)) and not
        (asked(sketch_halves.right) or asked(sketch_halves.wrong))) or (said(ask(story_halves)) and
        not (asked(story_halves.right) or asked(story_halves.wrong))) or
        (said(ask(handle_shrinkage)) and not (asked(handle_shrinkage.right) or
        asked(handle_shrinkage.wrong))) or (said(ask(sketch_shrinkage)) and not
        (asked(sketch_shrinkage.right) or asked(sketch_shrinkage.wrong))) or
        (said(ask(story_shrinkage)) and not (asked(story_shrinkage.right) or
        asked(story_shrinkage.wrong)))
      text: Guess. It's free. “Tell me more” gets a clue. Or say bye. You're set.
goals:
  find_mould:
    optional: false
    title: Find the mould
    topic: the joystick's mould
    hints:
      - Ask me for the joystick's mould.
      - No mould, no joystick, so ask which one you need.
      - You came for a mould, so say so.
    replies:
      - Joystick mould is J-42. Two steel halves. They close, hot plastic goes in, it cools, they open. Part drops out. I'll fetch it.
      - You want J-42. Two steel halves, joystick-shaped gap between. Water runs through the steel to cool the plastic. Weighs 300 kilos. I'll get it.
      - J-42. Steel, two halves. One stays put, one moves. Pins push the part out. Look for little circles on any plastic toy. That's them.
      - tags: [joke]
        text: J-42. Two steel halves, 300 kilos. Hot plastic in, joystick out. Like a waffle iron. Don't bring batter. I'll fetch it.
    brief:
      - Mould J-42. I'll fetch it.
    again:
      - J-42. Same as last time.
    more:
      - Hollow's called the cavity. Plastic gets in by a small hole. The gate. Leaves a nub.
      - Cavity's cut slightly too big. On purpose. Plastic shrinks as it cools.
    examples:
      - Which mould do we need for the joystick?
      - we need the joystick mould
      - mould
      - mold pls
      - can we have the mold for the joystick
      - we were told to get the mould
      - im looking for theos mould
      - gimme the mould
      - which mold is ours
      - do u have the joystick mold
      - wheres the joystick mould
      - we came for the mould
      - whats the mould number
      - moud for the controller
      - help me find the mold
      - could you fetch our mould
      - i need the steel thing that shapes the joystick
      - got the mould for these plans?
      - find mould
      - what mold makes the gamepad
      - JOYSTICK MOLD
      - is the mould for my uncles joystick still around
      - we cant make it without the mould
      - which one is the right mould
      - can i see the mould
      - yo we need that mold thingy
      - we have a work order for a joystick mould
      - where can i find the mould for our joystick
      - what does our mould look like
      - i was told you'd have the mold
      - need the cast for the joystick
      - muold plz
      - whats the reference of the tool we need
      - we want to mould a joystick
      - can u get us the right mold
      - looking for a mould
      - which of these is for our controller
      - what's the code for the joystick mould
      - we're supposed to collect a mould from you
      - is there a mould that matches this drawing
      - i don't know which mould to take
      - what do we use to shape the plastic
      - can you dig out the joystick mould
      - what's our mould called
      - do we need a special mould
      - what mould should we pick
      - what is a mould
      - how do i recognise the right mould
  mould_location:
    optional: true
    title: Where moulds are kept
    topic: where the moulds are stored
    replies:
      - Racks at the back. All numbered. All greased, or they rust. One rust spot shows on every part.
      - Moulds live in the racks at the back. Cleaned, greased, shut. Steel rusts. Grease is cheaper than steel.
      - tags: [joke]
        text: Back of the plant, in the racks. Greased against rust. Looked after, they last decades. Unlike visitors who climb racks.
      - Racks, back of the plant. Each mould has a number and a place. Stored shut and greased, against rust.
    brief:
      - Moulds are kept in the racks at the back.
    again:
      - Racks. At the back. Haven't moved.
    more:
      - Heavy ones low down. Water blown out first. Most belong to customers. We just mind them.
    examples:
      - Where are the moulds stored?
      - where do you keep the moulds
      - mould storage
      - where r all the molds kept
      - is there a storage room for molds
      - where do moulds go when you're not using them
      - how do you store them
      - mold location
      - wheres the mould store
      - were do u keep them all
      - which shelf are the moulds on
      - what part of the plant are the molds in
      - do you have a warehouse for the moulds
      - whats in those racks
      - where do the moulds live
      - i'd like to know where moulds are put away
      - storage area?
      - where do u stash the molds
      - how are moulds kept from rusting
      - where is it stored
      - where are they kept
      - location of the moulds
      - show me where you store the molds
      - where do you put them after use
      - mould stroage place
      - are the moulds kept in here or somewhere else
      - where are the other moulds
      - do the molds get stored somewhere special
      - which way to the mould racks
      - where do old molds end up
      - whereabouts do you keep all the tooling
      - im curious how you look after spare moulds
      - WHERE ARE THE MOLDS KEPT
      - where does it normally sit
      - is there like a mould cupboard
      - where's it been kept all this time
      - where do they all go at the end of the day
      - is there a place where the moulds sit
      - where are moulds usually put
      - do you keep them on shelves
      - don't they go rusty in storage
      - where would i find the mould shelves
      - what room has all the moulds
      - where do unused moulds wait
      - how are the moulds looked after
      - where are the moulds
      - where's the tool store
questions:
  hoist:
    does: ask where to stand
    sets: {asked_back: yes}
    asks:
      - Mould comes by hoist. Where do you stand? Under it, on it, or behind the yellow line?
    answers:
      right:
        does: gives the right answer
        examples: [behind the yellow line, behind the line, yellow line, far away, well back, the last one]
        sets: {stars: +1}
      wrong:
        does: gives another answer
        examples: [under it, underneath, on it, on top, I ride it, I don't know, no idea]
        otherwise: yes
  handle_halves:
    way: handle
    does: hand over a toy with a parting line
    asks:
      - Scrap bin. Catch. Toy dinosaur, one solid piece. Run a nail along it. Fine line, nose to tail and back underneath. What left it? A knife, the mould's join, or glue?
    brief:
      - This toy has a fine line all round it. From a knife, the mould's join, or glue?
    more:
      - One piece, so nothing was stuck on. Think where the steel had to open.
    answers:
      right:
        does: works it out
        examples: [the join, the mould's join, the mould, the mold, the joint, the seam, the halves, parting line, where the two halves meet, its where the mould opens, the second one, second, the middle one]
        sets: {knows_halves: yes}
      wrong:
        does: misses
        examples: [a knife, glue, glued, someone cut it, a blade, a scratch, the first one, first, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  sketch_halves:
    way: sketch
    does: chalk why a mould has two halves
    asks:
      - Chalk. Floor. That's a steel block. That's a ball, moulded inside it. Steel all round. I want the ball today and the block again tomorrow. Do I shake it, smash it, or build it in halves?
    brief:
      - "A ball is moulded inside a steel block. To get it out: shake the block, smash it, or build it in halves?"
    more:
      - How do you get the toy out of a chocolate egg's capsule? And shut it again?
    answers:
      right:
        does: works it out
        examples: [halves, in halves, build it in halves, in half, two halves, two parts, two pieces, split it, open it, make it so it opens up, the third one, third, the last one]
        sets: {knows_halves: yes}
      wrong:
        does: misses
        examples: [shake, shake it, smash, smash it, break it, melt it, a hammer, the first one, first, the second one, second, the middle one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  story_halves:
    way: story
    does: tell of the apprentice and the line
    asks:
      - Had an apprentice who hated the fine line on our parts. Polished the mould for a week. Line stayed. Why? The halves have to meet somewhere, wrong polish, or dirty plastic?
    brief:
      - No polishing removes the line on a part. Why? The mould's halves meet there, wrong polish, or dirty plastic?
    more:
      - Polish a door all you like. Still a crack where it shuts.
    answers:
      right:
        does: works it out
        examples: [the halves, halves meet, they meet, the join, the seam, two parts, the halves have to meet somewhere, because the mould has to open, the first one, first]
        sets: {knows_halves: yes}
      wrong:
        does: misses
        examples: [polish, wrong polish, dirty, dirty plastic, dirt, he was lazy, the second one, second, the middle one, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  handle_shrinkage:
    way: handle
    does: hand over a lid that has shrunk
    asks:
      - Scrap bin. One lid, cold. And the steel hollow that made it. Drop it in. Shake. It rattles. Hot, it filled that hollow to the edge. So did the steel grow, or did the lid shrink?
    brief:
      - A cold lid rattles in the hollow that made it. Did the steel grow, or the lid shrink?
    more:
      - Steel's hardly changed. Plastic's dropped two hundred degrees.
    answers:
      right:
        does: works it out
        examples: [shrink, shrank, shrunk, it shrinks, the lid, the lid shrank, the plastic, smaller, contracted, plastic gets smaller as it cools, the second one, second, the last one]
        sets: {knows_shrinkage: yes}
      wrong:
        does: misses
        examples: [the steel, grow, grew, the steel grew, expanded, the hollow got bigger, the first one, first, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  sketch_shrinkage:
    way: sketch
    does: draw hot and cold plastic in grease
    asks:
      - Grease on steel. These dots, hot plastic. Jiggling, elbows out. These dots, cold plastic. Huddled. Your shell must end up 120 millimetres long. Do I cut the hollow bigger, smaller, or exactly that?
    brief:
      - Plastic takes less room cold than hot. Is the hollow cut bigger than the part, smaller, or exactly the same?
    more:
      - Goes in hot. Gets measured cold. Like buying jeans that shrink in the wash.
    answers:
      right:
        does: works it out
        examples: [bigger, a bit bigger, larger, longer, slightly larger, too big, 121, 120.6, bigger because the plastic shrinks, the first one, first]
        sets: {knows_shrinkage: yes}
      wrong:
        does: misses
        examples: [smaller, a bit smaller, shorter, exactly, exactly that, the same, 120, the second one, second, the middle one, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  story_shrinkage:
    way: story
    does: tell of the apprentice and the lids
    asks:
      - Apprentice cut a mould for lids. Exact size of the jar, very proud. Lids came out hot and cooled overnight. Next morning, were they too big, perfect, or too small?
    brief:
      - A hollow is cut the exact size of a lid. Once cool, is the lid too big, perfect, or too small?
    more:
      - Hot things take more room. These stopped being hot.
    answers:
      right:
        does: works it out
        examples: [too small, small, smaller, tiny, too tight, shrunk, they shrank, they shrink as they cool, the third one, third, the last one]
        sets: {knows_shrinkage: yes}
      wrong:
        does: misses
        examples: [too big, big, bigger, perfect, just right, the same, loose, the first one, first, the second one, second, the middle one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
hears:
  states_halves:
    does: says that a mould opens in halves and leaves a line
    sets: {knows_halves: yes}
    answered_by: approve
    examples:
      - the line on plastic things is where the two halves meet
      - a mould opens in two halves and leaves a line
      - i know the mould leaves a seam where it joins
      - the halves leave a little line on the part
      - that line on toys comes from the mould's join
      - it opens in two so the part gets out, and that leaves a mark
      - the parting line is where the mould splits
      - theres always a seam because the mould has two sides
      - my toothbrush has a line from where the mould closed
      - you get a thin ridge where the halves touch
  states_shrinkage:
    does: says that plastic shrinks as it cools
    sets: {knows_shrinkage: yes}
    answered_by: approve
    examples:
      - plastic shrinks when it cools
      - the mould is a bit bigger because the plastic shrinks
      - i know the part gets smaller as it cools down
      - you cut the hollow too big on purpose
      - the part ends up smaller than the mould
      - plastic contracts as it goes cold
      - they make the cavity larger to allow for shrinkage
      - hot plastic takes more room than cold plastic
      - it shrinks so the mold has to be oversized
      - we learnt at school that plastic shrinks as it cools
acts:
  drill_safety:
    does: give the safety rules to whoever skipped them upstairs
    sets: {knows_safety: yes}
    replies:
      - You skipped Samir's safety talk. Mine's shorter. Glasses on. Plugs in. Stay on the walkway.
  praise:
    does: praise the right answer
    replies:
      - tags: [joke]
        text: Correct. You may keep your toes.
  nudge:
    does: hint at the answer
    in_order: yes
    replies:
      - tags: [joke]
        text: No. 300 kilos. One chain. You'd be a coaster. Try again.
      - tags: [joke]
        text: Look down. It's yellow. It's a line.
  confirm_idea:
    does: confirm the idea in one line
    replies:
      - tags: [joke]
        text: Right. Mould opens in two halves. Leaves a fine line where they meet. You'll see it everywhere now. Sorry.
      - if: >-
          asked(handle_shrinkage.right) or asked(sketch_shrinkage.right) or
          asked(story_shrinkage.right)
        tags: [joke]
        text: Right. Plastic shrinks as it cools. So the hollow's cut a touch too big. Took my apprentice a month.
  excuse_miss:
    does: take a miss kindly
    replies:
      - No. Nothing broken, though.
      - Not that. I missed it too, once.
      - tags: [joke]
        text: No. Cheaper here than on a press.
      - if: >-
          asked(handle_halves.wrong) and asked(sketch_halves.wrong) and asked(story_halves.wrong)
          and not (said(ask(handle_shrinkage)) or said(ask(sketch_shrinkage)) or
          said(ask(story_shrinkage)))
        text: "No. Here it is, free: mould opens in two halves, and leaves a fine line where they meet."
      - if: >-
          asked(handle_shrinkage.wrong) and asked(sketch_shrinkage.wrong) and
          asked(story_shrinkage.wrong)
        text: No. Catches everyone. Plastic shrinks as it cools, so the hollow's cut a touch too big.
  approve:
    does: approve of what the player knows
    replies:
      - tags: [joke]
        text: Correct. And I never asked. This is my delighted face.
      - tags: [joke]
        text: Yes. Exactly that. Saves me chalk. Good.
topics:
  j42_dimensions:
    title: how big J-42 is
    examples: [how big is the mould, how big is it, what size is j42, would the mould fit in my bag, how tall is that steel block]
    replies: [{text: "Size of a microwave. Solid steel. Don't try the kitchen shelf.", tags: [joke]}]
  j42_maker:
    title: who made J-42
    examples: [who made our mould, who built it, did u make the mould yourself, where did j42 come from, is the mould made here]
    replies: [Hugo drew it. A toolmaker cut it. Nine weeks. I just fit it.]
  j42_last_run:
    title: when J-42 was last used
    examples: [how old is our mould, when was it last used, has j42 been used before, how many joysticks has this mould made, is the mould new]
    replies: ["Nearly new. Ran once, for Theo's one joystick. Been on the rack since."]
  j42_owner:
    title: who owns J-42
    examples: [who owns the mould, whose is it, is j42 theos, does our mould belong to the factory, who paid for the mould]
    replies: [{text: "Theo's. Will be, anyway. When he pays.", tags: [joke]}]
  j42_take_home:
    title: taking the mould home
    examples: [can i keep the mould, can we take it home, can we borrow j42, i want the mould for my room, could we take the mould on the bus]
    replies: ["No. 300 kilos, and useless without a press. You get the joystick."]
  j42_by_hand:
    title: lifting the mould by hand
    examples: [can i carry the mould, could u lift it, can three of us pick the mould up, why not just carry it, bet i could lift that mould]
    replies: [{text: "Nobody lifts 300 kilos. Not you, not me. Hoist does. It has no back to ruin.", tags: [joke]}]
  j42_touch:
    title: touching the mould
    examples: [can i touch the mould, can i feel how smooth it is, let me stroke the shiny bit, am i allowed to hold the mould, why cant i touch the polished part]
    replies: [Hands off. Fingers leave sweat. Sweat leaves rust. Eyes only.]
  j42_look_inside:
    title: looking inside the mould
    examples: [can i look inside the mould, can u open it, show me the inside of j42, i wanna see the two halves, can we peek in the mould]
    replies: ["Yes. Once it's down. I open it, you look. Hands in pockets."]
  j42_photo:
    title: a photo of the mould
    examples: [can i take a pic of the mould, can i film it, selfie with j42, can i photograph our mould, can i post the mould on insta]
    replies: ["Yes. It's your uncle's. From the walkway, and no other mould in the shot."]
  j42_lookalike:
    title: the colour of the mould
    examples: [what colour is the mould, what colour is it, is the mould silver, is j42 painted, are moulds all grey]
    replies: [Steel grey outside. Mirror inside. Colour comes with the plastic.]
  j42_spare:
    title: whether there is a spare mould
    examples: [is there a spare mould, what if our mould breaks, what if it cracks, do u have a backup of j42, what if the mould is lost]
    replies: [One J-42. No spare. New one takes nine weeks. So I'm careful.]
  j42_only_shape:
    title: what else J-42 can make
    examples: [can the mould make anything else, does it only make joysticks, could j42 make a phone case, can u change the shape of the mould, does the mould make the buttons too]
    replies: ["One mould, one job. J-42 makes the joystick's shell. Anything else, another mould."]
  j42_substitute:
    title: using another mould
    examples: [can we use a different mould, why not any mould, can i pick another one, what if we take the wrong mould, can we try the comb mould]
    replies: [{text: "Other mould, other part. You'd rescue Theo with a comb. It's J-42 or nothing.", tags: [joke]}]
  j42_number:
    title: why it is number 42
    examples: [why 42, what does the j stand for, is there a j41, why is it called j42, who picked the mould's number]
    replies: [J for joystick. 42 was the next free number. Theo found that very funny.]
  j42_fetch_time:
    title: how long fetching the mould takes
    examples: [how long to fetch the mould, how long will it take to get here, can u get the mould faster, when is the mould coming, do we have to wait for j42]
    replies: [{text: "Five minutes. Hoist goes slowly. A fast 300 kilos is a wrecking ball.", tags: [joke]}]
  mould_moving_half:
    title: why one half of the mould moves
    examples: [why does only one half move, why two halves, which half stays put, why does it have to open, why isnt the mould one piece]
    replies: ["Part has to get out, so two halves. Fixed one takes the plastic in. Moving one backs off and drops the part."]
  mould_sticking:
    title: why plastic doesn't stick to the mould
    examples: [doesnt the plastic stick to the mould, why doesnt it stick, do u butter the mould like a cake tin, is the mould non stick, wont the joystick be glued to the steel]
    replies: [{text: "Plastic doesn't bond to cool, polished steel. Sides slope, pins push. No butter.", tags: [joke]}]
  toy_circles:
    title: the little circles on toys
    examples: [what little circles, why do toys have circles on them, ive seen those round marks, will our joystick have circles, where do i look for the circles]
    replies: [Marks from the pins that push the part out. Look underneath any toy. Yours will have them inside.]
  rack_count:
    title: how many moulds there are
    examples: [how many moulds do u have, how many are there, thats a lot of moulds, how many moulds in the racks, do u have thousands of molds]
    replies: [{text: "Three hundred and twelve. I know them all. Some I like.", tags: [joke]}]
  rack_biggest:
    title: the biggest mould here
    examples: [whats ur biggest mould, which mould is the heaviest, got any giant moulds, largest mold in the factory, is there a bigger one than ours]
    replies: [Wheelie bin. Eight tonnes. Goes in Press 20. Takes the big hoist.]
  rack_smallest:
    title: the smallest mould here
    examples: [whats the smallest mould, got any tiny moulds, which mould is lightest, littlest thing u make, is there a mini one]
    replies: [Shirt buttons. Size of a shoebox. Still fifty kilos.]
  rack_oldest:
    title: the oldest mould here
    examples: [whats the oldest mould, do u still have the first mould, any really old ones, which mold has been here longest, got any antique moulds]
    replies: [{text: "The bucket. 1962. Bottom rack. M. Jasper visits it.", tags: [joke]}]
  rack_oddest:
    title: the strangest mould here
    examples: [whats the weirdest mould, any funny moulds, coolest mould u have, strangest thing u ever moulded, whats ur favourite mould]
    replies: [{text: "Garden gnome's left hand. Just the left. Never asked.", tags: [joke]}]
  rack_visit:
    title: visiting the racks
    examples: [can i come to the racks with u, can i go get it myself, can we walk round the mould store, let me fetch the mould, can i browse the racks]
    replies: [No. Forklifts and hanging steel back there. I fetch. You wait.]
  rack_heavy_low:
    title: why heavy moulds go low down
    examples: [why are the heavy ones low down, can the racks fall over, how do the shelves hold all that, wont the racks collapse, why not put big moulds on top]
    replies: ["Weight low, rack stays steady. Steel beams, bolted to the floor. Every shelf has its limit written on."]
  rack_climber:
    title: visitors who climb racks
    examples: [who climbed the racks, did a visitor really climb up, what happened to the visitors who climbed, has anyone fallen off a rack, what do u mean unlike visitors]
    replies: [{text: "One tried. Got one foot up. I looked at him. He got down.", tags: [joke]}]
  mould_blown_dry:
    title: why the water is blown out
    examples: [why blow the water out, how do u get the water out of a mould, is there still water in it, what if water stays inside, why dry the moulds before storing]
    replies: ["Water left in the channels rusts them shut. So, compressed air. Ten seconds. Loud."]
  mould_washing:
    title: how a mould is cleaned
    examples: [how do u clean a mould, do u wash it, wont the grease get on the joystick, is the mould dirty, does the mould go in a dishwasher]
    replies: ["Degreaser and a soft cloth, before it runs. Nothing that scratches. Never a scourer."]
  hoist_quiz_prize:
    title: what a right answer wins
    examples: [what do i win, is there a prize, do i get a star if im right, whats the reward, what do i get for answering]
    replies: [{text: "Right answer gets a gold star. And your toes. Best prize there is.", tags: [joke]}]
  hoist_quiz_reason:
    title: why I ask where you'd stand
    examples: [why are u asking me that, is this a test, is it a trick question, why does it matter where i stand, do i have to answer]
    replies: [No trick. I ask everyone before I lift. Rather hear a wrong answer than see one.]
  coaster_remark:
    title: being a coaster
    examples: [whats a coaster, why would i be a coaster, coaster lol, like a rollercoaster, what do u mean coaster]
    replies: [{text: "Mat you put a mug on. Round. Very flat. Think about it.", tags: [joke]}]
    hidden: yes
  toes_remark:
    title: keeping your toes
    examples: [what about my toes, has anyone lost a toe, thanks i like my toes, why would i lose my toes, do u still have all ur toes]
    replies: [{text: "Steel falls. Toes are where it lands. Everyone here has ten. I intend to keep the record.", tags: [joke]}]
    hidden: yes
  samir_phone_call:
    title: Samir's phone call
    examples: [what did samir say on the phone, why did samir ring, how long was the call, did samir tell u we were coming, what took a while]
    replies: [{text: "Said three kids need a mould. Took him twenty minutes. He also covered his weekend.", tags: [joke]}]
  samir_short_call:
    title: Samir's shortest call
    examples: [why eight seconds, is 8 seconds bad, is samir upset with us, what do u mean what did we do to him, does samir normally talk longer]
    replies: [Samir's calls last twenty minutes. Eight seconds means he's hurt. Only thing that stops him talking.]
    hidden: yes
  lucas_shoes:
    title: your shoes
    examples: [why good shoes, do u like my shoes, whats good about my shoes, are my shoes ok in here, these shoes are ugly]
    replies: [{text: "Closed. Flat. Laces done up. I judge people from the floor up.", tags: [joke]}]
  press_owes_money:
    title: the press I was listening to
    examples: [whats wrong with the machine u were listening to, does it owe u money, what did u hear, which machine were u listening to, can i listen too, is that press playing up, something up with that machine]
    replies: [{text: "Press 12. Small tick as it closes. Owes me an explanation. Listen from the walkway, you'll get it.", tags: [joke]}]
  j42_what_next:
    title: what happens to the mould next
    examples: [what do we do with it now, where does the mould go next, ive got the mould now what, what happens after u fetch it, whats the next step]
    replies: [Hoist brings it. Then it needs a press. Then plastic. In that order.]
  j42_price:
    title: what J-42 cost
    examples: [how much is it worth, was it expensive, what did our mould cost, how much is one of those, is j42 worth more than a car]
    replies: [{text: "Thirty thousand euros. For one joystick. Your uncle's no accountant.", tags: [joke]}]
  lesson_apprentice:
    title: my old apprentice
    examples: [who was the apprentice, what happened to ur apprentice, did he get fired, whats the apprentice's name, is that story true, does he still work here]
    replies: [{text: "Kevin. Stayed three years. Made every mistake once. Best setter I've trained. Don't tell him.", tags: [joke]}]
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
  toy_dinosaur:
    title: the toy dinosaur
    examples: [can i keep the dinosaur, what kind of dinosaur is it, whats wrong with the dino, do u make dinosaurs here, why was the dinosaur thrown away]
    replies: [{text: "Stegosaurus. Came out a leg short. Goes back in the bin. Extinct twice.", tags: [joke]}]
    hidden: yes
  grease_dots:
    title: the dots I drew
    examples: [what are the dots, why are the dots jiggling, what do u mean elbows out, why are they huddled, are the dots molecules]
    replies: ["Molecules. Really long chains, but dots are quicker. Heat shakes them apart. Cold lets them settle closer."]
    hidden: yes
  rattling_lid:
    title: the lid from the bin
    examples: [whats the lid for, can i keep the lid, what is it the lid of, what happened to the lids, whats a hollow]
    replies: [Jar lid. Hollow's the gap in the steel that shaped it. Lids that don't fit get ground up and moulded again.]
    hidden: yes
