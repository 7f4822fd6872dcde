# What goes inside the joystick, and how it is finished and sent out.
topics:
  components:
    title: what components are
    names: [component, components, electronics]
    examples: [what does component mean, do you make the electronics here, where are the chips made]
    replies: ["Components are the small ready-made pieces of a product. Polyforme moulds the plastic, and buys the electronics in."]
    more: ["They come from specialist factories, many in Asia. Even a joystick has travelled more than most people."]
  circuit_board:
    title: the circuit board
    names: [circuit board, circuit boards, PCB]
    examples: [what does the circuit board do, what are the lines on the board, how does a circuit board work]
    replies: ["A stiff card with copper tracks in place of wires. It holds the components and joins them up, like streets."]
    more: [The green is a varnish that protects the copper and keeps solder where it belongs.]
  chip:
    title: the chip
    names: [chip, microchip, microchips, microcontroller, silicon]
    examples: [what does the chip do, what's inside a chip, is there a computer in the joystick]
    replies: ["A tiny computer on a crumb of silicon. It checks the switches hundreds of times a second, and tells the game."]
    more: ["It holds thousands of transistors, switches with no moving parts, far thinner than a hair."]
  switches:
    title: the switches
    names: [switches, switch, microswitch, microswitches]
    examples: [how do the switches work, why does it click, how do buttons work]
    replies: ["Little springy contacts that close a circuit when pushed. Four sit under the stick: up, down, left and right."]
    more: [The click is a metal spring snapping over. Push diagonally and two close at once.]
  fire_button:
    title: the fire button
    names: [fire button]
    examples: [what does the big button do, can we add more buttons, does it shoot]
    replies: [{text: "The big button under the thumb. In Castle Goose it means \"jump\", as Theo forgot to include any weapons.", tags: [joke]}]
    more: ["It is only a plastic cap on a switch, so almost any cap of the right size will do."]
  cable:
    title: the cable
    names: [cable, USB, Universal Serial Bus, wires, copper]
    examples: [what's inside the cable, why isn't it wireless, does it need batteries, what does usb stand for, is it wireless]
    replies: ["A basic USB cable has four copper wires: two bring power and two carry messages. No batteries to die mid-jump."]
    more: ["Copper lets electricity through and plastic does not, so each wire wears a plastic coat. USB is Universal Serial Bus."]
  signals:
    title: signals
    names: [signals, signal]
    examples: [how does it talk to the game, how does the computer know i moved, what is lag]
    replies: ["Messages made of electricity: quick pulses, on or off, that spell out \"left\" or \"jump\"."]
    more: [Each on or off is one bit. The whole message arrives in a few thousandths of a second.]
  static:
    title: static
    names: [static, static electricity, antistatic, anti-static]
    examples: [why does my jumper crackle, how can a spark kill a chip, what does antistatic mean, why hold the board by the edges]
    replies: ["Electric charge that builds up when things rub, then jumps as a spark. Antistatic things let it leak gently away."]
    more: ["People feel nothing below about 3,000 volts. A delicate chip can be ruined by 100."]
  wrist_strap:
    title: the wrist strap
    names: [wrist strap, wrist straps, strap]
    examples: [why wear a wrist strap, what's the bracelet for, what if i don't wear the strap]
    replies: ["A bracelet wired to earth, which drains away the body's static. It protects the chip from the person."]
    more: ["A resistor inside lets the charge out slowly, and keeps the wearer safe as well."]
  shock:
    title: electric shocks
    names: [volts, voltage]
    examples: [can i get electrocuted, will it give me a shock, how many volts is it]
    replies: ["Never touch wiring: the presses use 400 volts, which can kill. The joystick runs on five, too little to feel."]
    more: ["Voltage is the push behind electricity. Five volts is harmless to touch, but the 230 in a wall socket can kill."]
  led:
    title: the LED
    names: [LED, diode, little red light]
    examples: [how does an led work, why does it light up, can it have rgb lights, whats the little red light for, what does the red light on the joystick mean, why is there a light on it]
    replies: ["A light-emitting diode: a speck of crystal that glows when current passes. On a joystick it means \"alive\"."]
    more: ["It only works one way round, and makes far less heat than an old bulb."]
  solder:
    title: soldering
    names: [soldering, solder]
    examples: [how are the bits stuck on the board, do we have to solder, what are the silver blobs, how hot is a soldering iron, what is a soldering iron for]
    replies: ["Joining components with a drop of melted metal, mostly tin. It is glue that conducts electricity."]
    more: ["Factory boards are printed with solder paste and baked, so hundreds of joints are made at once."]
  assembly:
    title: assembly
    names: [assembly, clips, snap fit, snap fits]
    examples: [what does assembly mean, is it put together by hand, how do the clips hold]
    replies: ["Putting the pieces together in the right order. Good designs clip together, and only fit the right way round."]
    more: ["A clip is a plastic hook that bends, then springs back. It costs nothing, as it is moulded with the part."]
  ultrasound:
    title: ultrasound
    names: [ultrasound, ultrasonic welding, ultrasonic, welding]
    examples: [how can sound melt plastic, why does it squeak, does the welder hurt your ears]
    replies: ["Sound too high to hear. It rubs two plastic edges together 20,000 times a second, until they melt into one."]
    more: ["A tiny ridge on one half melts first. There is no glue to dry, but no opening it again either.", The squeak is the plastic shivering along. The weld takes under a second.]
  pad_printing:
    title: pad printing
    names: [pad printing, pad-print, pad print]
    examples: [how do you print on something curved, what's the squishy stamp, will the ink rub off]
    replies: ["A soft silicone pad lifts ink from an engraved plate and presses it on, hugging the curves. Golf balls are printed so."]
    brief: ["A soft pad picks up ink and presses it onto the part."]
    more: ["Silicone lets go of the ink completely, and the ink bites into the plastic. Each colour needs its own dab."]
  logo:
    title: the logo
    names: [logo, logos]
    examples: [why does it need a logo, what does logo mean, what are logos for]
    replies: [A name or picture that says whose product it is. It adds nothing to the steering and a lot to the pride.]
    more: ["Simple ones print best: one colour, thick lines, readable when tiny."]
  trimming:
    title: trimming
    names: [trimming, trim, deburring]
    examples: [what does trim mean, why cut bits off, is the blade sharp]
    replies: ["Shaving off the nub and any flash, so that nothing scratches a hand. A haircut for parts."]
    more: [The blade always moves away from the fingers. A good mould leaves almost nothing to trim.]
  barcode:
    title: the barcode
    names: [barcode, barcodes, bar code]
    examples: [how do barcodes work, what do the stripes mean, is the price in the barcode]
    replies: ["A number written in stripes, for a scanner to read. It names the product, and the till looks up the price."]
    more: ["The last digit is worked out from the others, so a misreading is caught at once."]
  pallet:
    title: pallets
    names: [pallet, pallets]
    examples: [why are pallets all the same size, how much fits on a pallet, what are the wooden platforms]
    replies: ["A wooden platform with slots for a forklift, so that a hundred boxes move as one."]
    more: ["Europe's measure 120 by 80 centimetres, and 33 fill the floor of a big lorry."]
  cardboard:
    title: cardboard
    names: [cardboard, leaflet]
    examples: [why is cardboard wavy inside, why are boxes so big, does anyone read the leaflet]
    replies: [{text: "Cardboard is paper with a wavy layer inside, which makes it stiff and springy. The leaflet is for ignoring until later.", tags: [joke]}]
    more: [The waves work like rows of tiny arches. Its fibres can be recycled many times.]
  transistor:
    title: transistors
    names: [transistor, transistors]
    examples: [what does a transistor do, how small is a transistor, how many transistors are in a phone]
    replies: ["A switch worked by electricity instead of a finger. Wire enough of them together and they can count."]
    more: ["The first was built in 1947, and could be held in the hand. A phone's main chip holds billions."]
  resistor:
    title: resistors
    names: [resistor, resistors]
    examples: [what does a resistor do, why slow the current down, what are the stripy components]
    replies: ["A component that limits an electric current, as a narrow pipe limits water."]
    more: ["Its value is in ohms. An LED needs one, or it takes too much current and burns out."]
  earthing:
    title: earthing
    names: [earthing, grounding, wired to earth]
    examples: [what does wired to earth mean, where does the static go, is it really connected to the ground]
    replies: ["A wire that leads, in the end, to metal buried in the ground. The planet is so big that it takes spare charge without noticing."]
    more: ["Wall sockets have an earth too. If a machine's metal case goes live, it helps to trip the power off."]
  circuit:
    title: electric circuits
    names: [circuit, electric current]
    examples: [what does closing a circuit mean, why does electricity need a loop, what is current]
    replies: ["A loop for electricity to flow round. Close the loop and current flows; open it anywhere and everything stops."]
    more: ["A switch is simply a gap that can be closed on purpose."]
  electromagnet:
    title: electromagnets
    names: [electromagnet, electromagnets]
    examples: [how does an electromagnet work, how does a toaster pop up, can you switch a magnet off]
    replies: ["A coil of wire that is a magnet only while current flows. Many toasters use one to hold the bread down."]
    more: ["When the timer cuts the current, it lets go and a spring does the rest. Motors and loudspeakers use them too."]
  vibration:
    title: vibrations
    names: [vibration, vibrations, hertz]
    examples: [what is a vibration exactly, how fast is 20000 times a second, how high can people hear]
    replies: ["A quick shaking to and fro. Sound is air vibrating, and the faster it shakes, the higher the note."]
    more: ["One shake a second is one hertz. Young ears reach nearly 20,000, and the limit drops with age."]
  stick_drift:
    title: stick drift
    examples: [what is stick drift, why does my controller move by itself, can you fix my joy-con, will this joystick drift]
    replies: ["In most gamepads a tiny contact rubs along a track, which wears until it reports moves that nobody made. Theo's uses plain switches, so it cannot drift."]
    more: ["Some sticks use magnets instead, and nothing rubs. They are called Hall effect sticks."]
  chip_origin:
    title: where chips are made
    examples: [do you make the chips here too, where do the electronics come from, who makes the circuit boards, how is a microchip made, are the boards bought in, r the electronics made in this factory]
    replies: ["The electronics are bought in. Chips are printed with light onto silicon, mostly in East Asia, in rooms cleaner than an operating theatre."]
    more: [{text: "A leading chip factory costs over ten billion euros. Polyforme is sticking to lids.", tags: [joke]}]
  other_games:
    title: using it with other games
    examples: [will it work on my playstation, can i play fortnite with this joystick, does it work on a pc, can we keep it afterwards]
    replies: ["A computer would take it for an ordinary joystick. Consoles are fussier, and mostly accept only approved controllers."]
    more: [{text: "Whatever it is plugged into, let go of the cable before pressing Start.", tags: [joke]}]
  ink_wear:
    title: "whether the logo wears off"
    examples: [will the logo rub off, does the ink wash off, how long does the print last, will the picture come off with use, is the goose gonna fade]
    replies: ["The ink bites into the plastic. It takes years of thumbs to wear it away."]
    more: ["Labs test it by sticking tape on and ripping it off."]
  glue_or_weld:
    title: "tape, screws or welding"
    examples: [cant we just tape it shut, how do we open it again if its welded, why not use screws, can we open it again after welding, does it come apart again later, is it shut forever]
    replies: ["Tape peels, screws come undone for repairs, and a weld is for good. Opening one means cutting it."]
    more: ["Welding is quick and cheap, but screws are kinder to whoever mends it."]
  bubble_wrap:
    title: "bubble wrap"
    examples: [can i pop the bubble wrap, do u have bubble wrap, whats bubble wrap made of]
    replies: ["Air trapped between two polyethylene films. Once popped it protects nothing, so offcuts only."]
    more: ["It was invented in 1957, as wallpaper."]
  phone_repair:
    title: "mending phones"
    examples: [can u fix my phone, can u repair my console, my screen is cracked can u mend it]
    replies: ["That takes the maker's parts and a repair shop. It is worth it: mending wastes far less than replacing."]
  tiny_drawers:
    title: "finding things in the drawers"
    examples: [how do u remember where everything is, how do u find anything, do u ever lose the tiny bits, dont u mix the drawers up, do u know whats in every drawer]
    replies: ["Every drawer has a label and a number, and the parts list says which to open."]
  close_work:
    title: "tired eyes"
    examples: [do ur eyes hurt, how do u see such tiny things, do u need a magnifying glass]
    replies: ["Bright lamps, a magnifier and a change of task every so often keep eyes fresh."]
  wireless_joystick:
    title: making it wireless
    examples: [can we make it wireless, why not bluetooth, does the joystick have to have a wire, can it run on batteries, does the joystick need charging]
    replies: ["Theo's design takes its power from a cable, and the game accepts no other. So there is nothing to pair, and nothing to charge."]
  joystick_extras:
    title: adding lights or extras
    examples: [can we add rgb lights, can the joystick have more buttons, can we add a turbo button, can we make it rumble, can we put a speaker in the joystick]
    replies: ["Not on this one: the game obeys only Theo's design. That means one stick, two buttons and one small red light."]
  joystick_parts_list:
    title: the fourteen parts
    examples: [what are the 14 parts, list all the parts of the joystick, name the fourteen pieces, what is the joystick made up of, which parts make 14]
    replies: ["Two shell halves, a stick, a spring, six switches, two button caps, a circuit board and a cable. That makes fourteen, with none left over."]
  silicon_material:
    title: silicon
    examples: [what is silicon, what are chips made of, is silicon the same as silicone, are chips really made from sand, why use silicon for chips]
    replies: ["Silicon is a hard grey crystal, refined from quartz, that can be made to pass electricity or block it. Silicone, with an E, is the rubbery stuff."]
  board_colour:
    title: why boards are green
    examples: [why r circuit boards all green, can u get boards in other colours, what is the green stuff on the board, does the board have to be green, can we have a black pcb]
    replies: ["The green is a varnish that protects the copper. Other colours work too, but green is cheap and makes faults easy to see."]
  led_colour:
    title: the colour of the light
    examples: [can the light be green, why is the led red, i want a purple light, can we swap the led for another colour, does the little light change colour]
    replies: ["The colour comes from the crystal inside, and Theo's board comes with a red one. Red it stays."]
  diagonal_moves:
    title: moving diagonally
    examples: [how does it go diagonal, can it only go four ways, what if i push up and left together, can two switches click at once, how many directions does the stick have]
    replies: ["A push at a slant closes two switches at once. So four switches give eight directions."]
  printing_with_light:
    title: printing chips with light
    examples: [how can light print a chip, what do u mean printed with light, how do they make chips so small, do they use lasers to make chips, what is photolithography]
    replies: ["Light shines a shrunken pattern onto coated silicon, like a stencil. Chemicals then etch that pattern in, layer after layer."]
  ultrasound_scans:
    title: ultrasound in hospitals
    examples: [is that like a pregnancy scan, dont doctors use ultrasound, is it like the hospital one, why doesnt a scan melt the baby, what else is ultrasound used for]
    replies: ["Scans, parking sensors and bats all use ultrasound too. A scan is far higher in pitch and far gentler: it only listens for echoes."]
  why_no_glue:
    title: why it is not glued
    examples: [cant we glue it together, wouldnt glue be easier, whats wrong with glue, could we use a glue gun, is it glued or screwed or welded]
    replies: ["The shell is welded, at the very end. Glue drips, smells and needs time to set, while a weld takes under a second."]
  joystick_dropped:
    title: dropping the joystick
    examples: [will the joystick break if it falls, what if ben drops the joystick, is the controller fragile, would it survive a fall, what if the joystick gets knocked on the way home, what if it slips out of my hands, say i drop the thing]
    replies: ["A sound shell survives a fall from a hand or a table. There is only one joystick, though, so both hands are wiser."]
  joystick_stays_outside:
    title: how the joystick reaches Theo
    examples: [how do we get the joystick into the game, isnt the joystick too big for theo, how will tiny theo hold it, do we have to send it to him, does theo use the joystick himself]
    replies: ["The joystick stays outside the game. It goes home by bus and plugs into Theo's machine, and one of his rescuers steers."]
  switch_count:
    title: how many switches it takes
    examples: [how many switches do we need, how many switches are in a joystick, is four switches enough, do the buttons have switches too, how many switches should i take]
    replies: ["Six switches: four under the stick, and one under each button. They go with one board and one cable."]
  stick_sensing:
    title: how the stick's moves are felt
    examples: [how does it know which way i push, how does a switch feel the stick, what happens inside when i tilt the stick, how does it sense movement, what presses the switches]
    replies: ["The foot of the stick leans on a switch and closes its circuit. The chip sees which switch is passing current, and so knows the direction."]
  stick_recentring:
    title: why the stick springs back
    examples: [why does the stick go back to the middle, whats the spring in the joystick for, what if i let go of the stick, can the stick get stuck on one side, how does the stick stay upright]
    replies: ["A spring round the foot of the stick is squeezed by every push. Let go, and it stands the stick up again."]
