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
    - tags: [joke]
      text: Ten whole minutes, {player}! I've worked wonders in five!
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
      - tags: [joke]
        text: "First we trim the edges smooth. Then we pad-print the logo: a soft pad picks up the ink and kisses it on. Last, ultrasonic welding shakes the seam so fast that it melts shut. My favourite!"
      - Trim, print, weld! A blade for the rough bits, pad printing for the logo, and ultrasonic welding for the seam. That's sound too high to hear, melting plastic in under a second. Isn't that marvellous?
      - There are three steps. We trim off the rough edges, we put the logo on by pad printing, and we close the seam by ultrasonic welding, which needs no glue.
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
    sets: {asked_back: yes}
    asks:
      - You choose the logo! Theo's name, a goose, or the name of your team?
    answers:
      theo:
        does: picks Theo's name
        examples: [Theo's name, theo, put THEO on it, my uncle's name, the first one]
        sets: {logo: theo}
      goose:
        does: picks the goose
        examples: [a goose, goose, the goose obviously, put a goose on it, the second one]
        sets: {logo: goose}
      crew:
        does: picks the team's name
        examples: [our team, the team name, the name of our team, Goose Busters, Team Theo, Joy Squad, the last one]
        sets: {logo: crew}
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
  fit_cap:
    does: turn M. Jasper's golden cap into a button
    only_if: gold_cap
    sets: {gold_button: yes}
    replies:
      - Is that M. Jasper's golden cap? He's never given one away! Click. It's your fire button now.
  nudge:
    does: give the choices again
    replies:
      - "Lovely idea, but I've only three plates ready: Theo's name, a goose, or your team!"
