title: The finishing touch
place: Finishing
character: sophia
player: Lucas
optional: true
intro: >-
  The joystick works, but it has a rough edge, no logo and a seam you could post a letter
  through. The bus is not due for ten minutes, and Lucas cannot bear a list with one box
  unticked. He needs to ask Sophia how to give it a proper finish.
outro:
  - if: knows_name
    text: >-
      A snip, a dab and a short, sharp squeak, and the {colour} joystick is finished. Half the
      factory turns out to wave them off. "Bye, Maximilian!" shouts Julie. "WHO?" says half the
      factory. The Operator studies the sky. They run for bus 4.
  - if: logo == goose
    text: >-
      A snip, a dab and a short, sharp squeak. The {colour} joystick now has a goose on it. On
      the phone, Theo sees it and sits down on the floor. M. Jasper makes a speech, Samir makes
      a longer one, and Melissa says "Go." They run for bus 4.
  - if: logo == crew
    text: >-
      A snip, a dab and a short, sharp squeak. The {colour} joystick says "{team}" across the
      front, and Lucas has something in his eye. M. Jasper makes a speech, Samir makes a longer
      one, and Melissa says "Go." They run for bus 4.
  - >-
    A snip, a dab and a short, sharp squeak. The joystick gleams, with THEO across the front.
    Half the factory turns out to wave them off. M. Jasper makes a speech, Samir makes a longer
    one, and Melissa says "Go." They run for bus 4.
part:
  - if: gold_button
    text: Logo, golden button
  - Logo and seams
picture:
  - if: plastic == rubber
    text: |2
        ╭───┬╮      *
       ╭┴─╮ ││
       ╰──╯ ││  ▄▄ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║            •╟─╮
       ╚═════════════╝ ╹
  - if: plastic == brittle
    text: |2
        *  ╭──╮     *
           ╰┬┬╯
            ││  ▄▄ ▄▄
       ╔═╲══╧╧══╧╧═╧╧╗
       ║ ╱          •╟─╮
       ╚═╲═══════════╝ ╹
  - if: heat == cold
    text: |2
                    *

            ╭╮  ▄▄ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║            •╟─╮
       ╚═════════════╝ ╹
  - if: heat == hot or press == giant
    text: |2
       ( ( ╭──╮     *
       ) ) ╰┬┬╯
            ││  ▄▄ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║##   #      •╟─╮
       ╚═════════════╝ ╹
  - if: press == small
    text: |2
         ≈≈╭──╮≈≈   *
         ≈≈╰┬┬╯≈≈
          ≈≈││≈≈▄▄ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║            •╟─╮
       ╚═════════════╝ ╹
  - if: logo == goose and gold_button
    text: |2
        *  ╭──╮     *
           ╰┬┬╯ \|/
            ││  ██ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║  <(o )__/  •╟─╮
       ╚═════════════╝ ╹
  - if: logo == goose
    text: |2
        *  ╭──╮     *
           ╰┬┬╯
            ││  ▄▄ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║  <(o )__/  •╟─╮
       ╚═════════════╝ ╹
  - if: logo == crew and gold_button
    text: |2
        *  ╭──╮     *
           ╰┬┬╯ \|/
            ││  ██ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║  J + B + L •╟─╮
       ╚═════════════╝ ╹
  - if: logo == crew
    text: |2
        *  ╭──╮     *
           ╰┬┬╯
            ││  ▄▄ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║  J + B + L •╟─╮
       ╚═════════════╝ ╹
  - if: gold_button
    text: |2
        *  ╭──╮     *
           ╰┬┬╯ \|/
            ││  ██ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║   T H E O  •╟─╮
       ╚═════════════╝ ╹
  - |2
      *  ╭──╮     *
         ╰┬┬╯
          ││  ▄▄ ▄▄
     ╔════╧╧══╧╧═╧╧╗
     ║   T H E O  •╟─╮
     ╚═════════════╝ ╹
facts:
  asked_back: no
uses: [sophia_upset, gold_cap, asked_back]
replies:
  greet:
    - "{player}! I knew you'd stay. I can always spot a perfectionist!"
    - It clicks, it lights up, and now it's going to be gorgeous. Aprons on, {player}!
    - Ten whole minutes, {player}! I've worked wonders in five!
    - tags: [brief]
      text: Aprons on, {player}!
    - if: sophia_upset
      text: Hello, {player}. One of you was sharp with me, and I'm still a little sore. But aprons on!
  quit:
    - Let's make it shine, and then you go and get that uncle!
    - Bye, {player}! Come back when you're older. I'm keeping three stools free!
    - tags: [joke]
      text: Off you go, my stars! And tell Theo to make two next time.
goals:
  finishing:
    optional: false
    title: Finish the joystick
    topic: the finishing touches
    hints:
      - Ask me how we finish the joystick!
      - It works, but it could be beautiful, so ask me about the finishing touches.
      - Try asking what's left to do to make it look its best.
    replies:
      - "Three touches! Trim off the nub where the plastic flowed in. Pad-print the logo with a squishy silicone stamp that hugs the curves. Then weld the shell with ultrasound: 20,000 vibrations a second, and no glue!"
      - "First we trim the edges smooth. Then we pad-print the logo: a soft pad picks up the ink and kisses it on. Last, ultrasonic welding shakes the seam so fast that it melts shut. My favourite!"
      - Trim, print, weld! A blade for the rough bits, pad printing for the logo, and ultrasonic welding for the seam. That's sound too high to hear, melting plastic in under a second. Isn't that marvellous?
      - There are three steps. We trim off the rough edges, we put the logo on by pad printing, and we close the seam by ultrasonic welding, which needs no glue.
      - tags: [joke]
        text: "We trim the edges, pad-print the logo and weld the seam with ultrasound. A haircut, a tattoo and a good scream, like my eldest's birthday!"
    brief:
      - Trim the edges, pad-print the logo, weld the seam!
    again:
      - "Say it with me: trim, print, weld!"
    more:
      - One half has a tiny ridge along the seam. The vibration melts that first, and it runs into the join.
      - A weld is for ever, so we test first! Things that should be repairable get screws instead.
    examples:
      - How do we finish the joystick?
      - finishing touches
      - how can we tidy it up
      - how do we sort this out
      - whats left to do
      - how do we make it look good
      - finishing
      - can we put a logo on it
      - how do u get rid of the rough edges
      - wat about the seam
      - how do we close it up
      - what is the last step
      - tell me about finishing
      - we need to finish it off
      - can we paint it or smth
      - it looks kinda ugly, can we fix that
      - finsihing pls
      - how do you stick the halves together
      - what does finishing involve
      - i want it to look professional
      - final touches?
      - how do we decorate it
      - does it need polishing
      - what do we do now to complete it
      - MAKE IT SHINY
      - how do you print on plastic
      - whats ultrasonic welding
      - should we trim this bit
      - i was wondering how you give it a proper finish
      - lets make it pretty
      - how do we seal the shell
      - what are the finishing steps
      - can u smooth it out
      - give it a glow up
      - help me finish the joystick
      - what's the final stage
      - how is the surface treated
      - what do we do next
      - what do we do about these sticky out bits
      - how does the writing get on it
      - what makes it look like a real product
      - can we add some colour or a design
      - how are the two halves joined
      - it's still a bit rough
      - what happens at the finishing stage
      - is there anything left before it's done
      - how do we get it looking neat
      - do we sand it down
      - isn't it finished yet
      - how do you add the symbols on the buttons
  conditioning:
    optional: true
    title: Packing and shipping
    topic: packing for shipment
    replies:
      - "We call it conditioning: packing and labelling for shipment! A snug box, a leaflet and a label with a barcode and batch number, then onto a pallet. Yours can travel on your lap, the lucky thing."
      - tags: [joke]
        text: Conditioning has nothing to do with hair! It means packing and labelling for shipment. The box has to survive the lorry, and the label says what's inside and which batch it's from. I fold a lovely box.
      - "That's conditioning: we pack each product, label it and stack it for shipment. The art is using just enough cardboard. Too little and it breaks, too much and you're sending lorries full of air!"
      - Conditioning means packing. Each product goes into a box that protects it, gets a label with its barcode and batch number, and is stacked on a pallet for the lorry.
    brief:
      - We box it, label it and stack it for shipment.
    again:
      - Box, label, pallet, lorry, just as before!
    more:
      - We use folded cardboard inside instead of foam, so that the whole box can go in one recycling bin.
    examples:
      - How do you pack the products?
      - what is conditioning
      - packaging
      - do we get a box for it
      - how is it shipped
      - wat does conditioning mean
      - how do u send stuff to the shops
      - can we wrap it up in something
      - packing and labelling
      - what goes on the shipping label
      - how do we carry it home without breaking it
      - conditionning?
      - tell me about the packaging
      - does it come in a box
      - how are things delivered to customers
      - do you use bubble wrap
      - pakaging pls
      - what happens before it goes on the truck
      - who boxes everything
      - i'd like to know how orders get sent out
      - shipping
      - how do you protect it for transport
      - does it need a barcode
      - can u box it for us
      - how do products leave the factory
      - BOX IT UP
      - what are those cartons for
      - explain the conditioning step
      - do they go on pallets
      - we need to package it
      - how do you get it ready for delivery
      - whats the packing process
      - is the packaging recyclable
      - how does it get to the store
      - im curious about labeling and dispatch
      - can you gift wrap it lol
      - what do you put it in when it's done
      - how does it reach the customer
      - how do you stop it getting damaged in the post
      - what's meant by conditioning
      - do you put a sticker on the box
      - how is it prepared for sale
      - can we get it boxed
      - where do the finished products get sent
      - what kind of box does it go in
      - don't we need to wrap it
      - how are they loaded on the lorry
questions:
  which_logo:
    does: ask for a logo
    anytime: yes
    sets: {asked_back: yes}
    asks:
      - You choose the logo! Theo's name, a goose, or the name of your team?
    more:
      - His name would melt his heart, the goose would make him jump, and your team's name says who made it!
      - They all take one squish and last just as long, so pick the one that makes you smile.
    answers:
      theo:
        does: picks Theo's name
        examples: [Theo's name, theo, put THEO on it, my uncle's name, the first one, swap it for theo, actually do theo's name, make it say theo instead]
        sets: {logo: theo, asked_back: yes}
      goose:
        does: picks the goose
        examples: [a goose, goose, the goose obviously, put a goose on it, the second one, swap it for the goose, actually do the goose, make it the goose instead]
        sets: {logo: goose, asked_back: yes}
      crew:
        does: picks the team's name
        examples: [our team, the team name, the name of our team, Goose Busters, Team Theo, Joy Squad, the last one, swap it for our team name, actually do the team one, make it our name instead]
        sets: {logo: crew, asked_back: yes}
      another:
        does: picks something else
        examples: [a dragon, flames, a skull, I don't know, you choose]
        otherwise: yes
acts:
  print_logo:
    does: print the logo that you chose
    replies:
      - THEO it is. Squish, and there! He'll be so touched.
      - if: logo == goose
        text: A goose! After the day he's had! Oh, you're wicked. Squish, and there she is.
      - if: logo == crew
        text: "\"{team}\"! Quite right, makers should sign their work. Squish!"
    again:
      - A quick wipe, a fresh squish, and it says THEO!
      - if: logo == goose
        text: A quick wipe, a fresh squish, and there's your goose!
      - if: logo == crew
        text: A quick wipe, a fresh squish, and it says "{team}"!
  fit_cap:
    does: turn M. Jasper's golden cap into a button
    only_if: gold_cap and not gold_button
    sets: {gold_button: yes}
    replies:
      - Is that M. Jasper's golden cap? He's never given one away! Click. It's your fire button now.
  nudge:
    does: give the choices again
    replies:
      - "Lovely idea, but I've only three plates ready: Theo's name, a goose, or your team!"
rules:
  - {if: said(print_logo), say: fit_cap}
topics:
  logo_options_compared:
    title: the three logos
    examples: [whats the difference between the logos, what logos are there, what r my options, show me the designs, which logos can i pick from]
    replies: ["THEO is a present, the goose is a tease, and your team's name is a signature! Same ink, same size, and they all steer alike."]
  sophias_logo_pick:
    title: the logo I'd pick
    examples: [which would u pick, which logo is best, whats ur favourite logo, what do u recommend, which one looks coolest]
    replies: ["I'd sign it with the team's name, because you made it! But a wicked bit of me wants the goose."]
  goose_logo_look:
    title: the goose logo
    examples: [what does the goose look like, why is a goose an option, why do u have a goose plate, is it the goose king on the logo, is the goose cute, why would anyone want a goose, "a goose? how come"]
    replies: [{text: "Side on, beak out, and furious! Theo ordered that plate himself, back when he thought geese were funny.", tags: [joke]}]
  theo_logo_look:
    title: the THEO logo
    examples: [what does the theo one look like, why would we put his name on it, is it his full name, what font is theos name in, how is theo written on it]
    replies: ["Four big capitals, right across the front! It's what the first one had, so it'll feel like home."]
  team_logo_look:
    title: the team logo
    examples: [what would the team one say, whats our team name again, how do u know our team name, how is there a plate for our team, does the team logo have our initials]
    replies: ["It says \"{team}\", with your three initials! Reception rang it through, and I made the plate while you were with Serge."]
  theo_on_the_logo:
    title: what Theo will think of the logo
    examples: [will theo be mad about the goose, which logo would theo like, is the goose too mean, will my uncle like the logo, why not the goose]
    replies: [{text: "His name would touch him, and yours would make him proud. The goose he'll find funny in about a year!", tags: [joke]}]
  custom_logo_refused:
    title: why there are only three logos
    examples: [can we put flames on it, can i draw my own logo, can i have a dragon instead, can u print my face on it, why only three logos, can i have my own name on it]
    replies: ["Each picture needs its own engraved plate, and a new one would miss your bus! So it's Theo's name, the goose or your team."]
  several_logos_refused:
    title: having several logos
    examples: [can we have all three, can i have two logos, why not both, "one on each side?", can we mix the logos]
    replies: ["Just the one, my star! There's only one flat patch, and the rest is for hands."]
  logo_left_blank:
    title: leaving it blank
    examples: [can we have no logo, does it need a logo, what if i dont choose one, leave it plain, do i have to pick]
    replies: ["Nothing leaves my bench without a name! If you don't choose, it gets THEO, like the first one."]
  logo_second_thoughts:
    title: changing the logo
    examples: [can i change my mind, is it too late to change the logo, can u wipe the logo off, what if i pick the wrong one, can i swap it later, can the goose come off again, can u erase what u printed]
    replies: ["Until you leave, a drop of thinner takes it right off. Just tell me which you want!"]
  logo_consequences:
    title: whether the logo matters
    examples: [does the logo change anything, will the logo affect the game, is there a wrong logo, do i get a star for the logo, does it matter which i pick]
    replies: ["It changes nothing but the look on Theo's face! No wrong answer, and no star. This one's just for joy."]
  logo_ink_colour:
    title: the colour of the ink
    examples: [what colour is the logo, can the logo be gold, can i pick the ink colour, can we have glitter ink, does the ink glow in the dark, can the writing be silver, could his name be in red]
    replies: ["It's black today! Changing ink means washing the whole machine, and black looks grand on {colour}."]
  logo_ink_drying:
    title: how fast the ink dries
    examples: [how long does the ink take to dry, will it smudge, is the ink still wet, can i touch the logo yet, do we have to wait for it to dry]
    replies: ["It's dry to the touch in seconds! It takes a day to harden right through, so no scratching on the bus."]
  printing_plates:
    title: the printing plates
    examples: [what plates, whats a printing plate, "plates like for dinner?", how do u make a plate, how does the picture get on the pad]
    replies: ["Little flat plates, with the picture etched in! Ink sits in the grooves, and the pad lifts it out."]
  squishing_the_pad:
    title: squishing the pad
    examples: [can i squish the pad, can i touch the silicone stamp, what does the pad feel like, how squishy is it, let me poke the stamp, can i give it a squeeze, i wanna prod it]
    replies: ["Have this old one, and squish away! It's like a very firm jelly."]
  printing_it_yourself:
    title: printing the logo yourself
    examples: [can i print the logo myself, let me do the stamping, can i press the print button, can i work the printer, i wanna do the squish]
    replies: [{text: "Yes! I line it up, and you press the two green buttons. It takes both hands, so no finger gets a logo.", tags: [joke]}]
  printing_other_things:
    title: printing on other things
    examples: [can u print on my phone case, stamp my hand, can i get a goose on my arm, can u print my pencil case, can u do my tshirt too]
    replies: ["Only the joystick, my star! That ink's not for skin, and everything else needs its own holder."]
  sticker_instead:
    title: why not a sticker
    examples: [why not just use a sticker, cant we use a marker pen, can i put stickers on it, why print it instead of drawing it, wouldnt a sharpie be quicker]
    replies: ["Stickers peel and pen smudges, the minute hands get sweaty! Add what you like at home, once he's out."]
  welding_it_yourself:
    title: who does the welding
    examples: [can i do the welding, let me use the welder, can i weld it shut, can i press the weld button, i wanna try the ultrasound machine]
    replies: ["That one's mine, my star! It melts plastic in a blink, and isn't fussy about fingers. You can watch, and shout \"now\"."]
  trimming_it_yourself:
    title: who does the trimming
    examples: [can i do the trimming, can i use the blade, let me cut the nub off, can i snip it, can i smooth the edge myself]
    replies: ["The blade stays with me, it's wickedly sharp! You can stroke the edge afterwards, and tell me if I've missed a bit."]
  dogs_hear_welder:
    title: who can hear the welder
    examples: [can dogs hear it, can bats hear the welder, would my cat hear it, can animals hear ultrasound, can geese hear it]
    replies: ["Dogs, cats and bats can hear it, poor loves! Geese can't. Their ears give up long before ours."]
  welder_and_ears:
    title: the welder and your ears
    examples: [will it hurt my ears, is the welder loud, do i need ear plugs for the welding, is ultrasound dangerous, should i cover my ears, does it make a lot of noise, how noisy is the welding, is that noisy, how loud does it get]
    replies: ["It works inside a soundproof box, so your ears are safe! All that gets out is one squeak."]
  sound_melts_plastic:
    title: how sound melts plastic
    examples: [how can sound melt plastic, how does shaking make it melt, where does the heat come from, could i melt it by screaming, no way sound melts stuff]
    replies: ["Rub your hands together, fast. Warm, aren't they? Now do it 20,000 times a second!"]
  weld_spares_chip:
    title: whether welding harms the insides
    examples: [wont it melt the electronics, will welding break the chip, does the whole thing get hot, could the weld ruin it, will it melt the whole shell]
    replies: ["Only the tiny ridge along the seam melts! The board sits well clear, and we check the light again afterwards."]
  weld_strength:
    title: how strong the weld is
    examples: [how strong is the weld, will the seam hold, could it come apart, is it stronger than glue, will it split if i pull it]
    replies: [Nearly as strong as the shell itself! They aren't two halves stuck together any more. They're one thing.]
  gaping_seam:
    title: the gap in the seam
    examples: [why is there a gap, why is the seam so big, is the gap our fault, could u really post a letter in it, why isnt it closed properly]
    replies: ["That's meant to be there! The halves are resting on a little ridge. Weld it, the ridge melts, and the gap's gone."]
  rough_edge_cause:
    title: the rough edge
    examples: [why is the edge rough, whats this sharp bit, whats the nub, where did the rough bit come from, will the edge scratch me]
    replies: ["That's the nub where the plastic flowed in, its belly button! It could scratch a thumb, so off it comes."]
  finishing_before_bus:
    title: whether there's time before the bus
    examples: [do we have time for this, will we miss the bus, how long does finishing take, when is the bus coming, is ten minutes enough, how many minutes have we got left, how long before the bus gets here]
    replies: [{text: "The bus is ten minutes off, and we need four! That leaves six for goodbyes, if Samir's quick.", tags: [joke]}]
  way_to_bus_stop:
    title: the way to the bus stop
    examples: [wheres the bus stop, how do we get to the bus, which way is the exit, is the stop far, where do we catch bus 4]
    replies: ["Down the corridor, out through reception, and it's right by the gate! One minute, running."]
  skipping_the_finish:
    title: skipping the finish
    examples: [cant we skip this, it works so why bother, does it need to look nice, can we just take it as it is, whats the point of finishing]
    replies: ["It would steer, but with an open seam and an edge that bites! You don't want it coming apart on the last jump."]
  finishing_aprons:
    title: the aprons
    examples: [why do i need an apron, do i have to wear the apron, where are the aprons, can i keep the apron, i look silly in this apron]
    replies: ["On the hook, and back on the hook after! This ink never washes out, and you look very professional."]
  spotting_perfectionists:
    title: how I spot a perfectionist
    examples: [how did u know id stay, am i a perfectionist, how can u spot a perfectionist, is being a perfectionist bad, i just want to tick my last box]
    replies: ["You've been rubbing that rough edge since the light came on! It's a gift, my star, so long as you still catch the bus."]
  golden_button_powers:
    title: the golden button
    examples: [what does the gold button do, can we have a golden button, does the gold button have powers, can u use the cap as a button, why make the cap a button]
    replies:
      - A golden button takes one of M. Jasper's caps, and he hardly ever parts with one! The plain one jumps just as high.
      - if: gold_cap
        text: Your cap clips right over the fire button, once the logo's chosen! It jumps no higher, but with far more style.
  three_stools:
    title: the three stools
    examples: [what stools, why r u keeping stools, are the stools for us, do u mean we could work with u, will u really save us a seat]
    replies: ["One each, for when you're old enough to be apprentices! I mean it. I'm putting your names on with tape."]
  box_leaflet:
    title: the leaflet
    examples: [whats in the leaflet, do we get instructions, does it come with a manual, who reads the leaflet, what does the leaflet say]
    replies: [{text: "How to plug it in, how to clean it and how to recycle it! On yours I've added \"Let go of the cable\".", tags: [joke]}]
  five_minute_wonders:
    title: my five-minute wonders
    examples: [what wonders, what can u do in five minutes, whats ur fastest job, really in only five, tell me about a wonder u worked]
    replies: [{text: "I once mended a bride's tiara while her taxi waited! Four minutes, and one of those was crying.", tags: [joke]}]
  verdict_on_joystick:
    title: what I think of your joystick
    examples: [do u like how it turned out, rate our joystick, does it look ok, did we do a good job, what score would u give it, is ours as good as a shop one]
    replies: ["Ten out of ten from me, because you made it and it works! Serge would say nine, to keep you keen."]
  trying_the_joystick:
    title: trying the joystick
    examples: [can i try it out, let me waggle the stick, can we test it one more time, can i press the buttons, i wanna play with it first, shouldnt we check it works before closing it, lets give it a test first]
    replies: [{text: "Waggle away! It's plugged into my test box, so nobody's uncle will fall in a moat.", tags: [joke]}]
  favourite_finishing_step:
    title: why I love the welding
    examples: [why do u like the welder so much, whats so good about welding, why is that ur fave, which step do u like best, whats the most fun bit of finishing]
    replies: [{text: "The welding! Two things go in, there's one squeak, and one thing comes out. It's the quickest wedding you'll ever see.", tags: [joke]}]
  shouting_now:
    title: shouting "now"
    examples: ["now!", ready steady go, 3 2 1 weld, when do i shout now, hit it sophia]
    replies: ["That's the voice! Keep it ready for when the lid's down and my fingers are clear. Then squeak, and it's shut for good."]
  checking_the_edge:
    title: checking the edge
    examples: [can i feel the edge, its really smooth, u missed a bit, is the sharp bit gone, no more scratchy edge]
    replies: ["Run your thumb right round, it's the best gauge we have! Anything that catches, I'll shave before you go."]
  trimmings_reused:
    title: where the trimmings go
    examples: [where do the offcuts go, do u throw the shavings away, is the nub recycled, what happens to the leftover plastic, can the scraps be reused, what do u do with the trimmed bits, do the cut off pieces get binned]
    replies: ["Into the tub, sorted by plastic! They're ground up and moulded again, so your nub may come back as a comb."]
  conditioning_word:
    title: the word "conditioning"
    examples: [like hair conditioner, why is it called conditioning, is that like air conditioning, conditioning is a weird word, why not just say packing]
    replies: ["Nothing to do with hair or cold air! It's putting a thing in the right condition to travel. \"Packing\" will do nicely."]
  shipping_label:
    title: the shipping label
    examples: [whats written on the label, what does the sticker on the box say, why does the box need a label, can i write the label, does ours get a label]
    replies: [{text: "What's inside, where it's going, a barcode and the batch number! You can write yours: \"One joystick, for one uncle\".", tags: [joke]}]
  note_for_theo:
    title: a note for Theo
    examples: [can i write theo a message, can we add a card, can we sign the box, can i draw on the box, can we leave him a letter]
    replies: [{text: "Oh, do! Here's my pink pen. He can read it when he's big enough to hold it.", tags: [joke]}]
  shipping_destinations:
    title: where our boxes go
    examples: [do u send stuff abroad, which countries do u deliver to, how far do ur boxes travel, where do the lorries go, do u ship to america]
    replies: ["Mostly a day's lorry ride away! But one box of kettle whistles went to New Zealand. I waved it off."]
  pad_material:
    title: what the pad is made of
    examples: [is the pad rubber, what material is the stamp, why is the pad so soft, is the stamp made of jelly, whats the squishy thing made from]
    replies: ["Silicone rubber, like a bendy cake tin! It's soft enough to hug a curve, and it lets go of every drop of ink."]
  current_logo:
    title: which logo it has
    examples: [what logo is on it now, what did i pick again, remind me which one we chose, what did u print, so whats it say on the front]
    replies:
      - "Nothing's printed yet! It can be Theo's name, the goose or your team."
      - if: said(print_logo) and logo == theo
        text: "THEO, in four big capitals! Tell me if you'd like another."
      - if: said(print_logo) and logo == goose
        text: "The goose, looking furious! Tell me if you'd like another."
      - if: said(print_logo) and logo == crew
        text: "Your team's name, \"{team}\"! Tell me if you'd like another."
  last_box_to_tick:
    title: the last box on your list
    examples: [can i tick it off now, have we done everything, did we forget anything, is my checklist complete, any boxes still unticked]
    replies:
      - "One box to go, my star! Ask me how we finish the joystick."
      - if: told(finishing)
        text: "Trim, print, weld, and that's the lot! Tick away, and say goodbye when you're ready."
  news_of_the_rescue:
    title: hearing how it ends
    examples: [come and see him get out, will u watch the rescue, should we tell u if it works, can we come back and visit, will u miss us]
    replies: ["I can't leave my bench, so ring me the minute he's out! Then come back and visit, and bring him, at full size."]
  logo_alterations:
    title: changing the drawing
    examples: [can the goose wear sunglasses, give the goose a crown, can u add a heart to it, can the logo be bigger, can u make the goose smile, put a little hat on her]
    replies: ["I'd love to, but the picture's etched into the plate! It prints just as it is. Add the trimmings at home, with a paint pen."]
  carrying_ours_home:
    title: taking yours home
    examples: [how do we get ours home safely, is there a box for our joystick, can we have a bag for it, who carries it on the bus, will it fit in my backpack]
    replies: [{text: "Yours gets a snug little box, and rides on your lap! Both hands, and nowhere near Ben's feet.", tags: [joke]}]
  popping_bubble_wrap:
    title: popping the offcuts
    examples: [can i pop some, let me pop the bubbles, gimme an offcut to pop, can i have a bit of bubble wrap, pop pop pop]
    replies: ["Here's a scrap of bubble wrap, pop away! It's the only thing at my bench that you're meant to break."]
  missing_bus_four:
    title: missing the bus
    examples: [what happens if the bus goes without us, is there a later bus, and if we dont make the bus, will the driver wait, could u drive us if we miss it]
    replies: [{text: "Then I ring the driver and he finds a reason to check his mirrors! But you won't miss it, I'm watching the clock.", tags: [joke]}]
  waving_off_boxes:
    title: waving off the boxes
    examples: ["u really waved at a box?", do u say bye to the parcels, why wave at a lorry, do u miss the stuff u send, did the box get to new zealand]
    replies: [{text: "I wave off every lorry, it's only manners! And New Zealand sent a postcard, so the whistles have settled in.", tags: [joke]}]
  brides_tiara:
    title: the bride's tiara
    examples: [which of u cried, how did the tiara break, did the bride make it to the wedding, how did u mend the tiara, who was the bride]
    replies: [{text: "Paul's niece sat on it! One wire, one drop of solder, and she got there on time. The crying was all mine.", tags: [joke]}]
  whose_joystick:
    title: who keeps the joystick
    examples: [who gets it afterwards, is the joystick ours, do we have to bring it back, can i have it when hes out, is it mine now]
    replies: [{text: "It's Theo's, and it needn't come back here! Ask him for it once he's out. He'll hardly be in a position to refuse.", tags: [joke]}]
  selling_joysticks:
    title: selling joysticks
    examples: [can we make more and sell them, would anyone buy this, lets start a joystick business, can i put it on ebay, will it be in the shops]
    replies: [{text: "The mould could make thousands, but it's Theo's design, so ask him! Get him out first. It's a poor advert otherwise.", tags: [joke]}]
  weld_cooling:
    title: how fast the weld cools
    examples: [is it hot after welding, will the seam burn me, does it need to cool down, can i hold it straight after the weld, is the seam warm]
    replies: ["The seam sets in a second, and it's only as warm as a hand! You can pick it up as soon as I lift the lid."]
  packaging_waste:
    title: wasting less packaging
    examples: [isnt all that cardboard a waste, are ur boxes eco friendly, why so much packaging, do u use plastic packaging, do the boxes just get binned]
    replies: ["It all costs the planet something, so we use as little as will do! Folded cardboard, no foam, and the whole box goes in one recycling bin."]
