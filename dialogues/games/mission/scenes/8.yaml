title: The plastic
place: Material space
character: operator
player: Julie
optional: false
intro: >-
  Silos rise into the gloom, and pipes rattle overhead. Among the sacks a man is watching a
  dryer, with every sign of enjoying it. His badge just says OPERATOR. He lends plastic only to
  people who take an interest, so Julie must find out two things: what this material space
  holds, and what his job is.
outro:
  - if: plastic == rubber
    text: >-
      Thud, hiss, and a {colour} shell drops down the chute, bounces, and goes back up it. When
      they catch it, the stick bows politely and stays there. "Restful," says the Operator. They
      carry it to the test lab, wobbling.
  - if: heat == cold
    text: >-
      Thud, groan, and most of a {colour} shell drops down the chute. The plastic set before it
      reached the top, so the stick ends in a stump. "It's the travel version," says Ben. They
      carry it to the test lab, where every new part must go.
  - if: heat == hot or press == giant
    text: >-
      Thud, hiss, cough. The shell that drops down the chute is {colour} in places, and
      otherwise toast. The plastic has cooked in the barrel. "Tiger stripes," says Ben, holding
      his nose. They carry it to the test lab, at arm's length.
  - if: press == small
    text: >-
      Thud, squelch. Little press 2 cannot hold the mould shut, and the {colour} shell comes out
      with a frill all the way round. "It's got a tutu," says Ben. They carry it to the test
      lab, where every new part must go.
  - if: plastic == brittle
    text: >-
      Thud, hiss, tink. A {colour} shell drops down the chute, as shiny as a boiled sweet. It
      rings when Ben flicks it. "I wouldn't," says the Operator. They carry it to the test lab,
      where somebody drops things for a living.
  - >-
    The Operator strolls back with them and tips the pellets in. Thud, hiss, and thirty seconds
    later a {colour} joystick shell drops down the chute, warm as toast. Nobody speaks, not even
    Ben. They run off a few spares and carry the lot to the test lab, where every new part must
    go.
part:
  - if: plastic == rubber
    text: Floppy shell
  - if: heat == cold
    text: Most of a shell
  - if: heat == hot or press == giant
    text: Toasted shell
  - if: press == small
    text: Shell with a tutu
  - Shell in {plastic}
picture:
  - if: plastic == rubber
    text: |2
        ╭───┬╮    ) )
       ╭┴─╮ ││   ( (
       ╰──╯ ││
       ╭────┴┴───────╮
       │░░░░░░░░░░░░░│
       ╰─────────────╯
  - if: heat == cold
    text: |2
                  ) )
                 ( (
            ╭╮
       ╭────┴┴───────╮
       │░░░░░░░░░░░░░│
       ╰─────────────╯
  - if: heat == hot or press == giant
    text: |2
       ( ( ╭──╮   ) )
       ) ) ╰┬┬╯  ( (
            ││
       ╭────┴┴───────╮
       │##░░░#░░░░░░░│
       ╰─────────────╯
  - if: press == small
    text: |2
         ≈≈╭──╮≈≈ ) )
         ≈≈╰┬┬╯≈≈( (
          ≈≈││≈≈
       ╭────┴┴───────╮
       │░░░░░░░░░░░░░│
       ╰─────────────╯
  - |2
         ╭──╮   ) )
         ╰┬┬╯  ( (
          ││
     ╭────┴┴───────╮
     │░░░░░░░░░░░░░│
     ╰─────────────╯
facts:
  asked_back: no
uses: [rude, colour, asked_back]
replies:
  greet:
    - tags: [joke]
      text: Afternoon. I'm the operator. I do have a name, but the badge was already printed.
    - Hello, {player}. Three children and a bucket. It'll be about Theo, then.
    - tags: [joke]
      text: Well now. Visitors. And the dryer about to beep, too. It's all go.
    - tags: [brief]
      text: Afternoon. I'm the operator.
  quit:
    - tags: [joke]
      text: Bring the bucket, {player}. I'll walk you over. At my speed.
    - Right. Let's go and melt something.
    - tags: [joke]
      text: Mind how you go. Spilt pellets are like ice, only in more colours.
    - Goodbye, {player}. I'll bring the pellets over.
goals:
  material_space:
    optional: false
    title: Explore the material space
    topic: the material space
    hints:
      - You might ask me what we keep in this place.
      - All these silos and sacks, and you haven't asked what's in them.
      - Ask me about the material space, seeing as you're standing in it.
    replies:
      - This is where the plastic waits. Pellets, in silos and bags. Yours is ABS, same as toy bricks. We dry it first, or the damp leaves streaks, then add a pinch of colour pellets. Masterbatch, that's called.
      - tags: [joke]
        text: "Silos and bags, all full of pellets. Look like lentils. Aren't. You want ABS: tough and shiny. It gets a few hours in the dryer, and two scoops in a hundred of masterbatch for colour."
      - "The material space. Plastic comes as pellets, by silo or by bag. Joysticks take ABS, dried before use, because water turns to steam in the press. The colour comes from masterbatch. Like squash: a little goes a long way."
      - We keep the plastic here, as pellets, in silos and bags. A joystick wants ABS, because it's tough. We dry it, then mix in a little masterbatch to colour it.
    brief:
      - Plastic pellets are kept here. You want ABS, dried.
    again:
      - Same as it was. Pellets, in silos and bags, and ABS is the one for you.
    more:
      - ABS drinks water out of the air. So it gets about three hours in the dryer, at 80 degrees.
      - tags: [joke]
        text: A sack is 25 kilos. That's about three hundred joystick shells, if nobody sneezes.
    examples:
      - What is the material space?
      - what is this place
      - whats in the silos
      - we need plastic
      - material space
      - what do you keep here
      - wat r all these bags
      - where is the plastic stored
      - tell me about this room
      - what plastic is the joystick made of
      - melissa sent us to get some plastic
      - what are those little pellets
      - raw materials?
      - can we have some plastic pls
      - is this the material area
      - where are we
      - materail space
      - what kind of materials do you have
      - im looking for the granules
      - whats abs
      - how do you get the colour in the plastic
      - why do you dry the plastic
      - explain this storage area
      - what's in all those sacks
      - which material do we need
      - yo whats all this stuff
      - i'd like to know what's stored here
      - where can i find the raw material
      - PLASTIC
      - what is this area for
      - show me around the materials
      - got any pellets for us
      - what does plastic look like before its melted
      - what r the big tanks for
      - we came for the material
      - how does the material zone work
      - plastik pellets
      - where does the color come from
      - what's this room used for
      - what goes on in this area
      - what are all these containers
      - where does the plastic come from
      - what do you store in here
      - what sort of plastic do you use
      - what are the tiny beads
      - what's the joystick going to be made from
      - why are there so many sacks
      - i don't know what this place is
      - can you explain the materials section
      - what's kept in the big towers
  job:
    optional: false
    title: The operator's job
    topic: my job
    hints:
      - You could ask what I do all day; people do wonder.
      - Ask me about my job, which is more than it looks.
      - Nobody has asked what an operator does since about Easter, so you might.
    replies:
      - tags: [joke]
        text: I'm an operator. I keep the presses fed, look over the parts, box the good ones and write down the numbers. If I look like I'm doing nothing, I'm doing it right.
      - An operator runs the machines once they're set. Top up the material, check the parts, pack them, keep the log. Four presses, I've got. I can hear one sulking from here.
      - I operate. Feed the presses, check what comes out, pack it, note it down. Spot a bad part early and you've lost one. Spot it after lunch and you've lost a thousand.
      - I'm a machine operator. I keep four presses supplied with plastic, check the parts as they come out, pack the good ones and keep the log for the next shift.
    brief:
      - I feed the presses, check the parts and pack them.
    again:
      - tags: [joke]
        text: Still an operator. Feed, check, pack. No promotion since you last asked.
    more:
      - You can start with no diploma, and learn beside someone. Mostly it takes noticing things.
    examples:
      - What is your job?
      - what do you do
      - wat do u do here
      - job
      - what does an operator do
      - tell me about your work
      - whats ur role
      - do you just watch the dryer all day
      - describe your typical day
      - what do you do for a living
      - do u like ur job
      - what are you responsible for
      - i'd like to know what your work involves
      - whats it like being an operator
      - ur jbo?
      - what are your tasks
      - is your job boring
      - who are you and what do you do
      - what do they pay you for
      - your profession
      - how do you spend your shift
      - so what's an operator exactly
      - im curious about what you do
      - what is it you operate
      - explain your occupation
      - is it hard work
      - wots your position in the factory
      - WHAT DO YOU DO ALL DAY
      - do you work here
      - what are you doing right now
      - how did you become an operator
      - can u talk about your duties
      - whats your part in all this
      - what do u work as
      - i wanna hear about your job
      - operater job
      - what keeps you busy all day
      - what's your line of work
      - what does your day look like
      - how do you earn a living
      - what exactly are you here for
      - what's your speciality
      - what do operators do all shift
      - are you in charge of the materials
      - i don't really know what you do
      - what's your function
  failure:
    optional: true
    title: When a machine fails
    topic: machine breakdowns
    replies:
      - tags: [joke]
        text: If there's a fault, you stop the machine and call maintenance. What you don't do is reach in. I can still count to ten, and I put that down to the telephone.
      - tags: [joke]
        text: Stop the machine. Call maintenance. They lock the power off before anyone puts a hand inside. Hitting it with a spanner is not a step, whatever you've seen in films.
      - tags: [joke]
        text: "Odd noise, red light, funny parts: same answer. Stop the machine and call maintenance. Then tell them what you saw. It's the only time I've been known to walk briskly."
      - You stop the machine, keep your hands out of it and call maintenance. They lock the power off, find the fault and tell you when it's safe to start again.
    brief:
      - "Stop the machine, don't reach in, call maintenance."
    again:
      - Same drill. Stop the machine, call maintenance, keep your fingers.
    more:
      - Every press has a big red emergency stop. Anyone may hit it. Nobody gets told off for that.
    examples:
      - What happens if a machine breaks down?
      - what if it breaks
      - breakdowns
      - what do you do when theres a fault
      - machine failure
      - who fixes the machines
      - wat if something goes wrong
      - do the machines ever jam
      - what if the press stops working
      - how do you deal with a malfunction
      - who do you call when its broken
      - does it ever blow up lol
      - what if the alarm goes off
      - brakedown procedure
      - can you repair it yourself
      - im worried the machine might fail
      - what does the red light mean
      - is there an emergency stop
      - what if it gets stuck
      - tell me about failures
      - do things go wrong a lot
      - how do u handle problems with the press
      - when do you call maintenance
      - what should i do if the machine crashes
      - faliure
      - and if it starts smoking?
      - ever had a machine die on you
      - what if theres an error
      - i'd like to know how faults are handled
      - WHAT IF IT STOPS
      - troubleshooting
      - suppose the press acts weird, then what
      - how often do they break
      - who does the repairs
      - what if we break the machine
      - in case of a technical problem?
      - what if the machine won't start
      - what do you do if it doesn't work
      - who do we tell if it packs up
      - what if it overheats
      - has the press ever broken
      - what happens when there's a problem
      - can the machine go wrong
      - what if it stops in the middle
      - how do you fix it when it's out of order
      - what if the power goes
      - what's the drill when it conks out
  feed_machine:
    optional: true
    title: Feed the machine
    topic: feeding the machine
    replies:
      - tags: [joke]
        text: You pour the dried ABS into the hopper. That's the big funnel on top. A screw carries it along a hot barrel and melts it. Gravity does most of the work. We get on well.
      - tags: [joke]
        text: ABS goes in the hopper, the funnel on top of the press. Lid back on, so it stays dry and clean. The screw takes what it needs. Easier than feeding a cat.
      - Tip the ABS into the hopper and the screw does the rest. Only ABS, mind. Most plastics don't mix, and the wrong one gives you a joystick that peels like pastry.
      - Dried pellets go in the hopper, the funnel on top of the press. They drop onto a turning screw, which melts them and pushes them towards the mould.
    brief:
      - Pour dried pellets into the hopper, on top.
    again:
      - In the hopper, like before. The funnel on top.
    more:
      - On long runs, those pipes suck the pellets over from the silos. That's the rattling. I find it soothing.
    examples:
      - How do we feed the machine?
      - how do i load the plastic into the press
      - where do the pellets go in
      - feed machine
      - how do u fill the machine
      - do we just pour it in
      - whats a hopper
      - how does the plastic get into the machine
      - can i put the pellets in
      - loading the press
      - we need to fill up press 7
      - where do i tip the bucket
      - how to refill it
      - feeed the machine how
      - what do we feed the press with
      - show me how to load it
      - how do you supply the machines
      - i wanna put the plastic in the machine
      - which hole does it go in lol
      - how do we get the granules inside
      - do you load it by hand
      - how do you top up the hopper
      - the press is empty, how do we fill it
      - what goes into the hopper
      - hopper
      - tell me about feeding the press
      - HOW DO I LOAD IT
      - were do we pour the abs
      - is that funnel where it goes
      - i'd like to know how the machine is fed
      - how much do we pour in
      - can you fill the machine for us
      - how do we add the material to the press
      - machine feeding
      - wat do i do to reload the machine
      - how's the plastic put in
      - how does the press get its plastic
      - what do i do with these pellets
      - where do we put the plastic
      - how do i give the machine material
      - does it suck the granules up
      - i don't know how to fill it
      - can we start loading
      - what does the machine eat
      - how do you keep it topped up
      - which plastic do i pour into the hopper
      - the machine needs material, how do we add it
hears:
  offer_biscuit:
    label: Offer Samir's biscuit
    does: offers the biscuit
    only_if: biscuit
    examples: [would you like a biscuit, have a biscuit, here's a cookie, I brought you Samir's biscuit, give him the biscuit]
    sets: {biscuit: no}
questions:
  which_plastic:
    does: ask for a plastic
    sets: {asked_back: yes}
    asks:
      - Now. I've three ready. Tough ABS, rubbery TPE, or polystyrene, which is cheap and shiny. Which will it be?
    more:
      - tags: [joke]
        text: ABS is stiff and takes a knock. TPE bends like a rubber. Polystyrene is stiff too, until it meets a floor.
      - Toy bricks, toothbrush grips and CD cases, in that order. Think which you'd rather steer an uncle with.
    anytime: yes
    answers:
      abs:
        does: picks ABS
        examples: [ABS, abs please, tough ABS, the tough one, the strong one, the first one, we'll take the ABS, actually make it abs, change to abs, no wait i want abs instead, nah give me the abs]
        sets: {plastic: abs, asked_back: yes}
      rubber:
        does: picks TPE
        examples: [TPE, rubbery TPE, the rubbery one, rubber, the bouncy one, the second one, actually make it tpe, switch to the rubbery one]
        sets: {plastic: rubber, asked_back: yes}
      brittle:
        does: picks polystyrene
        examples: [polystyrene, the shiny one, the cheap one, cheap and shiny, the last one, actually make it polystyrene, switch to the cheap one]
        sets: {plastic: brittle, asked_back: yes}
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose, any of them, which is best, what do you recommend]
        otherwise: yes
  # An early colour must not set asked_back, or he would never ask for the plastic.
  which_colour:
    does: ask for a colour
    sets: {asked_back: yes}
    asks:
      - No colour on your work order. I've red, green, blue, yellow and pink. Or all of them, if you're brave.
    more:
      - Tomato red, frog green, sky blue, beak yellow, flamingo pink. They all steer the same.
      - tags: [joke]
        text: Any one of them comes out bright. All five together come out like the bottom of the canal.
    anytime: yes
    answers:
      red:
        does: picks red
        examples: [red, make it red, red please, tomato red, I'd like red, no wait red instead, change it to red]
        sets: {colour: red}
      green:
        does: picks green
        examples: [green, make it green, green please, frog green, I'd like green, no wait green instead, change it to green]
        sets: {colour: green}
      blue:
        does: picks blue
        examples: [blue, make it blue, blue please, sky blue, I'd like blue, no wait blue instead, change it to blue]
        sets: {colour: blue}
      yellow:
        does: picks yellow
        examples: [yellow, make it yellow, yellow please, I'd like yellow, no wait yellow instead, change it to yellow]
        sets: {colour: yellow}
      pink:
        does: picks pink
        examples: [pink, make it pink, pink please, hot pink, I'd like pink, no wait pink instead, change it to pink]
        sets: {colour: pink}
      all:
        does: picks every colour
        examples: [all of them, rainbow, mix them all, every colour, all the colors]
        sets: {colour: mud}
      another:
        does: picks something else
        examples: [black, purple, orange, white, gold, I don't know, you choose]
        otherwise: yes
acts:
  scoop:
    does: scoop whichever plastic you chose, without arguing
    replies:
      - tags: [joke]
        text: ABS. Sensible. It'll outlast the uncle.
      - if: plastic == rubber
        text: TPE. We use it for toothbrush grips. Never seen a whole joystick of it. I'd like to.
      - tags: [joke]
        if: plastic == brittle
        text: Polystyrene. Same as CD cases. Ever dropped a CD case? No, you're too young. In it goes.
    more:
      - A joystick gets yanked and dropped. TPE bends, polystyrene snaps, and ABS puts up with it.
  mix_colour:
    does: mix the colour that you chose
    replies:
      - Work order says {colour}. Two scoops of masterbatch in a hundred. There.
      - tags: [joke]
        if: colour == mud
        text: Every colour at once. That makes {colour}. It always does. People keep hoping.
  nudge:
    does: hint at the plastic
    replies:
      - Well. One bends, one cracks, and one's what toy bricks are made of. That'd be the ABS.
  list_colours:
    does: give the colours again
    replies:
      - tags: [joke]
        text: Red, green, blue, yellow or pink is what there is. Otherwise it's grey. I like grey.
  tell_name:
    does: trade his name for the biscuit
    sets: {knows_name: yes}
    replies:
      - tags: [joke]
        text: "One of Samir's. Well now. Fair's fair: it's Maximilian. You can see why it wouldn't fit on the badge."
rules:
  - {if: said(scoop) and colour == grey and not said(ask(which_colour)), say: ask(which_colour)}
topics:
  plastics_compared:
    title: the difference between the three plastics
    examples: [whats the difference between the plastics, whats the difference, compare abs and tpe, how is polystyrene different from abs, arent all three the same]
    replies: ["Drop all three. TPE bounces, polystyrene shatters, and ABS lies there, unharmed, waiting to be picked up."]
  plastic_recommended:
    title: the plastic I would pick
    examples: [which plastic would u pick, which one is best, whats best for a joystick, which plastic is strongest, what would u go for]
    replies: [{text: "ABS. Stiff enough to steer with and tough enough to drop. I've thought it over for thirty-eight years.", tags: [joke]}]
  why_not_tpe:
    title: what's wrong with a rubbery joystick
    examples: [why not the rubbery one, what happens if i pick tpe, would a rubber joystick work, wouldnt bendy be unbreakable, whats wrong with tpe]
    replies: [{text: "It'd never break, I'll give it that. But push the stick left and it just lies down. I sympathise.", tags: [joke]}]
  why_not_polystyrene:
    title: what's wrong with the cheap plastic
    examples: [why not the cheap one, what happens if i pick polystyrene, would the shiny one work, whats wrong with polystyrene, would polystyrene really crack]
    replies: [{text: "It looks lovely, right up to the first hard yank. Then you've a jigsaw.", tags: [joke]}]
  plastic_off_menu:
    title: materials that aren't on offer
    examples: [can we use nylon, can it be metal, i want carbon fibre, got any other plastics, can we make it out of wood, why only three plastics]
    replies: ["ABS, TPE or polystyrene is what's ready today. Other plastics would want their own settings, and metal or wood won't go through a press at all."]
  plastic_price_gap:
    title: which plastic costs least
    examples: [which plastic is cheapest, how much cheaper is polystyrene, is abs expensive, which one costs most, would we save money with the shiny one]
    replies: [{text: "Polystyrene's cheapest, then ABS, then TPE. On one joystick you'd save about five cents. Depends how you price the uncle.", tags: [joke]}]
  scoop_rethink:
    title: changing your mind about plastic or colour
    examples: [can i change my mind, is it too late to swap plastic, can i pick another colour, is my choice final, can we redo the mix]
    replies: ["Nothing's melted yet. Name the plastic or the colour you'd rather, and I'll start a fresh bucket."]
  scoop_so_far:
    title: what's down for your joystick
    examples: [what did i pick again, which plastic have we got, what colour did we choose, do u know our colour, whats on our work order, which plastic have we got now, did u change it]
    replies: ["As things stand, it's {plastic}, in {colour}. I've got it written on my hand."]
  masterbatch_off_menu:
    title: colours that I haven't got
    examples: [can i have black, why no purple, do u have orange, can it be gold, is there white, why only five colours]
    replies: ["That's not on my shelf today. Red, green, blue, yellow and pink are. The other tubs belong to customers, and they count them."]
  masterbatch_effects:
    title: glitter and special effects
    examples: [can we add glitter, can it glow in the dark, can it be see through, i want it sparkly, can we do camo]
    replies: [{text: "It can be done, but not with what's on my shelf. We ran glitter once. I'm still finding it.", tags: [joke]}]
  masterbatch_recommended:
    title: the colour I would pick
    examples: [which colour would u pick, what colour is best, which colour looks nicest, what colour would theo like, whats the most popular colour]
    replies: [{text: "Blue goes quickest. Yellow's easiest to find behind a sofa. Knowing your uncle, I'd think about the sofa.", tags: [joke]}]
  masterbatch_only_looks:
    title: whether the colour matters
    examples: [does the colour matter, is red faster, does colour make it weaker, is there a wrong colour, do the colours work differently]
    replies: [It's only looks. They all steer the same. One of the few things in life you can't get wrong.]
  masterbatch_brave:
    title: why all the colours takes courage
    examples: [why do i need to be brave, what happens if u mix every colour, would it come out rainbow, why does it go brown, why not all of them, what do u get with every colour together, would mixing the lot make a rainbow]
    replies: [{text: "People expect a rainbow. The screw stirs it all together, and they get pond. It takes courage to look pleased.", tags: [joke]}]
  masterbatch_extra_scoop:
    title: adding more colour
    examples: [can we add extra colour, what if u put in more scoops, why only two scoops, can u make it brighter, can it be a darker shade]
    replies: ["Two in a hundred does it. More is hardly brighter, costs a lot and can weaken the part. Same with most things."]
  plain_grey_shell:
    title: leaving it grey
    examples: [can we leave it grey, what if i dont pick a colour, why do u like grey, do we have to have a colour, why would it be grey]
    replies: [{text: "Name no colour and it's grey, from the everyday tub. Grey asks nothing of anybody. I find that restful.", tags: [joke]}]
  pellets_needed:
    title: how much plastic one joystick takes
    examples: [how much plastic do we need, how many pellets in a joystick, do we need a whole sack, is a bucket enough, how much of it goes in one shell]
    replies: ["Eighty grams. Four thousand pellets, or about a teacup. The rest of the bucket's for practice."]
  pellets_keepsake:
    title: keeping some pellets
    examples: [can i keep some pellets, can i take some home, can i have a handful, can i get a few for my class, can i put some in my pocket]
    replies: ["Yes, a spoonful, in a bag with a knot in it. Loose ones end up in the canal. Keep them from babies and pets."]
  pellets_feel:
    title: what pellets feel like
    examples: [what do pellets feel like, can i put my hand in the sack, are they soft, can i run my fingers through them, they look so satisfying]
    replies: ["Cool, hard and slippery, like dry rice. Hands stay out of the sacks, but I'll tip you a few to hold."]
  pellets_scoop_myself:
    title: doing the scooping
    examples: [can i do the scooping, can i mix it myself, let me stir the colour in, can i hold the scoop, can i help u measure]
    replies: [{text: "You can hold the bucket. That's how I started. The scoop came in my second year.", tags: [joke]}]
  pellets_making:
    title: how pellets are made
    examples: [how are pellets made, why are they all the same size, who chops them up, why do they look like lentils, how do they get that shape]
    replies: [{text: "The chemical works squeezes out plastic spaghetti, cools it and chops it small. I went to see it once. Best holiday I've had.", tags: [joke]}]
  pellets_telling_apart:
    title: telling plastics apart
    examples: [how do u tell the plastics apart, they all look the same, how do u know which is abs, what if the sacks get mixed up, can u tell by looking]
    replies: [{text: "I read the label. People are always disappointed. A sack with no label doesn't get used.", tags: [joke]}]
  pellets_running_out:
    title: running out of plastic
    examples: [do u ever run out, what if theres no plastic left, how often do u get deliveries, how long does a silo last, is there enough for us]
    replies: ["A silo would feed the whole place for five days, and a lorry comes before that. Your teacupful won't be missed."]
  sack_weight:
    title: how heavy a sack is
    examples: [how heavy is a sack, how heavy are they, can i lift a sack, how many joysticks from one bag, do u carry those bags yourself]
    replies: [{text: "Twenty-five kilos, or three hundred shells. Leave the lifting to the trolley. I do.", tags: [joke]}]
  sack_seat:
    title: sitting on a sack
    examples: [can i sit on a sack, can i sit down, are the sacks comfy, is there a chair in here, can we lie on the bags]
    replies: [{text: "Any shut one at floor level. It's like a beanbag that's made up its mind.", tags: [joke]}]
  sack_sneeze:
    title: sneezing near the pellets
    examples: [what if someone sneezes, has anyone sneezed on the pellets, why does sneezing matter, what if i spill them, did u ever drop a sack]
    replies: [{text: "They go everywhere, and then we sweep up every one. A lad sneezed over a full scoop in my tenth year. I found the last on Tuesday.", tags: [joke]}]
  silo_height:
    title: how tall the silos are
    examples: [how tall are the silos, how tall are they, those silos are huge, how high do the tanks go, is a silo bigger than a house]
    replies: [{text: "Ten metres. About three floors. I've never felt the need to see the top.", tags: [joke]}]
  silo_count:
    title: how many silos there are
    examples: [how many silos are there, how many are there, how much plastic is in here altogether, how many tanks do u have, how many tonnes do u store]
    replies: [{text: "Four silos, so a hundred tonnes when they're full, plus the sacks. I count them each morning. Still four.", tags: [joke]}]
  store_gloom:
    title: why it's dark in here
    examples: [why is it so dark in here, can u turn the lights on, this place is gloomy, why no windows, dont u miss daylight]
    replies: [{text: "Sunlight ages plastic, so we keep it dim. It's done wonders for me, too.", tags: [joke]}]
  dryer_watching:
    title: why I watch the dryer
    examples: [why are u watching the dryer, whats so interesting about it, do u really enjoy staring at that, does the dryer need watching, can i watch the dryer with u, can i have a peek in the window, let me watch it too]
    replies: [{text: "It doesn't need watching. But there's a little window, and now and then a pellet shifts. You're welcome to join me.", tags: [joke]}]
  dryer_beep:
    title: the dryer's beep
    examples: [when does it beep, what happens when the dryer beeps, why does it beep, whats that beeping, is the dryer nearly done]
    replies: [{text: "Any minute now. It means a batch is dry, and I put the next one in. I try not to get worked up.", tags: [joke]}]
  dryer_laundry:
    title: drying other things
    examples: [can i dry my socks in it, is it like a tumble dryer, can u dry clothes in the dryer, could it dry my hair, do u warm ur lunch in there]
    replies: ["Same idea as the one at home, but it's pellets only. One sock, and there's fluff in a thousand combs."]
  pellets_damp:
    title: how plastic gets damp
    examples: [how can plastic drink water, they dont look wet, isnt plastic waterproof, how do the pellets get damp, how do u know when theyre dry, why dry something thats already dry, they dont look damp to me, why dry something thats already dry, they dont look wet]
    replies: ["A trace soaks in from the air, too little to feel. In the barrel it turns to steam. So I trust the clock, not my fingers."]
  hopper_lid:
    title: the hopper's lid
    examples: [why put the lid back on, what if something falls in the hopper, what if dust gets in, what if a fly gets in the plastic, does it need a lid]
    replies: ["Whatever falls in ends up in the part. Dust makes specks, and a paper clip can wreck the screw. So, lid."]
  store_photo:
    title: taking a photo in here
    examples: [can i take a pic of the silos, can i get a selfie with u, can i film the dryer, can i photograph the pellets, can i take ur picture]
    replies: [{text: "Go ahead, there's no secrets in here. I'm told I'm very easy to photograph. Never come out blurred.", tags: [joke]}]
  store_price_of_entry:
    title: what I want for the plastic
    examples: [do we have to give the plastic back, what do u want for the plastic, why do i have to take an interest, why cant u just hand it over, is the plastic free]
    replies: [{text: "It's yours to keep. I only ask that people find out what's in here, and what I do. Otherwise I'm a vending machine.", tags: [joke]}]
  abs_outlasts_uncle:
    title: outlasting your uncle
    examples: [what do u mean outlast the uncle, will abs really last longer than theo, thats a bit dark, how long does abs last, does it last forever]
    replies: [{text: "Kept out of the sun, ABS is good for fifty years and more. No offence to your uncle. It just takes fewer risks.", tags: [joke]}]
    hidden: yes
  bucket_next_stop:
    title: where the plastic goes next
    examples: [where does the bucket go, what happens after this, where do we go with the pellets, whats the next step, who do we give it to]
    replies: [{text: "To the press, and into the hopper. I'll bring it over. Then the shell goes to Serge, to be frowned at.", tags: [joke]}]
  bucket_carrying:
    title: who carries the bucket
    examples: [can u carry the bucket, this bucket is heavy, do i have to carry it, will u bring it for us, who takes the pellets over]
    replies: [{text: "I'll bring it over. Set off when you like, and expect me shortly after you've given up.", tags: [joke]}]
  silo_inside:
    title: going inside a silo
    examples: [can u swim in a silo, is it like a ball pit in there, can i jump in the pellets, what if someone fell in a silo, has anyone been inside one]
    replies: ["Nobody goes in, ever. Pellets swallow you like quicksand, and you can't breathe. That's why the hatch is locked."]
  pellets_taste:
    title: why pellets are not food
    examples: [can i taste a pellet, what do they taste like, are they edible, they look like sweets, what if i swallowed one, can u eat these, im gonna eat one]
    replies: ["They're not for eating. You can't digest them, and you can choke. The lentil look is a coincidence."]
  pellets_pouring:
    title: pouring the pellets in
    examples: [can i tip them in the hopper, let me do the pouring, can i load the press myself, who gets to put them in, can i fill the funnel, i wanna chuck them in]
    replies: ["I do the pouring: the hopper's up a ladder, over a hot barrel. You can say \"when\"."]
  dryer_skipped:
    title: skipping the dryer
    examples: [what if u dont dry them, what happens if they go in wet, cant we skip the drying, does drying really matter, what if u forget the dryer, why bother drying it]
    replies: ["The damp turns to steam in the press, and the part comes out weak, with silver streaks. Like a snail's been over it."]
  bucket_weight:
    title: the weight of the bucket
    examples: [how heavy is the bucket, how much does our bucket weigh, will i be able to lift the bucket, that bucket looks heavy, how much plastic is in the bucket]
    replies: [{text: "About two kilos, with your pellets in. Half a cat.", tags: [joke]}]
  dryer_opening:
    title: opening the dryer
    examples: [can i open the dryer, is the dryer hot to touch, can i warm my hands on it, can i press the dryer buttons, can i turn it off, can u turn it up so its quicker]
    replies: ["It's 80 degrees in there, so it stays shut and we leave the buttons be. Any hotter and I'd have one big pellet."]
  pellets_throwing:
    title: playing with the pellets
    examples: [can i throw some at ben, pellet fight, can i jump in them like a ball pit, can we play with the pellets, can i use them as confetti]
    replies: [{text: "Best not. They get in eyes and under feet, and then I hand you the broom. It's a long game, the broom.", tags: [joke]}]
