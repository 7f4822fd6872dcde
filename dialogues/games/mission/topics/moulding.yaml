# The mould, the press and what goes wrong in them.
topics:
  injection_moulding:
    title: injection moulding
    names: [injection moulding, injection molding, moulding, molding, injection]
    examples: [how does injection moulding work, how do you shape plastic, how does it turn into a shape]
    replies: ["Melt plastic, squirt it into a closed mould, let it cool, open, and out drops the part. Then again, all day."]
    brief: ["Melted plastic is squirted into a mould, where it sets."]
    more: ["It is slow and costly to prepare, then very fast and cheap to repeat. Most plastic objects with a tricky shape are made so."]
  mould:
    title: what a mould is
    names: [mould, moulds, mold, molds]
    examples: [what does mould mean, mould like on bread, how does a mould work, why does it have two halves]
    replies: ["A block of steel in two halves, with a hollow the shape of the part. Like a jelly mould, only heavier than a piano."]
    brief: ["A block of steel in two halves, with a hollow the shape of the part."]
    more: ["It has to open, or the part would never get out. Inside are channels for cooling water, and ejector pins."]
  mould_making:
    title: how moulds are made
    names: [milling, spark erosion]
    examples: [how do you make a mould, how do you cut steel, why does a mould take weeks, how long does it take to make a mould, who made the mould]
    replies: ["Computer-guided cutters carve the steel, electric sparks nibble out the fine corners, and a toolmaker polishes it. Allow six to twelve weeks."]
    brief: ["The steel is carved by machines, then polished by hand."]
    more: ["The halves must meet to within about two hundredths of a millimetre, or plastic leaks between them."]
  mould_weight:
    title: the weight of a mould
    examples: [how heavy is a mould, why is the mould so heavy, can i lift the mould, 300 kilos really, how heavy is that thing]
    replies: ["The joystick's weighs 300 kilos, as much as four adults. One for a car bumper can pass 20 tonnes."]
    more: ["It needs thick walls, or the pressure of the plastic would bend it."]
  mould_life:
    title: how long a mould lasts
    examples: [how many times can you use a mould, do moulds wear out, how long does a mould last, what if the mould breaks]
    replies: [A hardened steel mould can make a million parts or more. One closing on a forgotten spanner can end it sooner.]
    more: ["Worn spots can be welded and polished again, so some moulds outlast the people who made them."]
  j42:
    title: the name J-42
    names: [J-42, J42]
    examples: [why is it called j-42, what does the j stand for, what does 42 mean]
    replies: ["A mould's reference: a letter for the kind of product, then a number. Hundreds of moulds look alike from outside."]
    more: ["It is stamped into the steel, because labels fall off."]
  steel:
    title: steel
    names: [steel]
    examples: [why is it made of steel, why doesn't the mould melt, why not aluminium, what's steel made of]
    replies: ["Iron with a pinch of carbon. It melts at around 1,400 degrees, so hot plastic does not impress it."]
    more: ["Aluminium moulds are cheaper and quicker to cut, but wear out far sooner."]
  rust:
    title: rust
    names: [rust, grease, greased]
    examples: [why does steel rust, why do you grease them, what does rust do, do moulds go mouldy]
    replies: [Rust is what iron becomes with air and damp. A film of grease keeps both out.]
    more: ["Plastic copies the steel perfectly, so one speck of rust is printed on every part."]
  cavity:
    title: the cavity
    names: [cavity, cavities]
    examples: [what's the hollow called, can a mould make more than one at once, how do you make so many caps]
    replies: ["The hollow in a mould that gives a part its shape. A cap mould may have 48, all filled at once."]
    more: [48 caps every four seconds comes to about a million a day.]
  polish:
    title: a mould's polish
    names: [polished, polishing]
    examples: [why is the mould so shiny, why is it like a mirror, how do you make plastic shiny or matt]
    replies: ["Plastic copies whatever it touches. Mirror steel gives a glossy part, and roughened steel gives a matt one."]
    more: ["The last polish is done with diamond paste, and can take days."]
  ejector_pins:
    title: ejector pins
    names: [ejector pins, ejector pin, ejector, ejectors, pins, eject]
    examples: [how does the part come out, what are the little circles on toys, why doesn't it stick in the mould]
    replies: ["Steel rods that poke the part out when the mould opens. They leave faint circles, usually on the hidden side."]
    more: ["Cooling plastic shrinks on to the steel and clings, so it needs a firm, even push."]
  gate:
    title: the gate
    names: [gate, nub, sprue, runner, runners]
    examples: [where does the plastic go into the mould, what's the little bump on plastic things, what's the frame in model kits, how does the melted plastic get in, is there a hole for the plastic]
    replies: ["The gate is the tiny doorway where plastic enters the cavity. It leaves a nub: the part's belly button."]
    more: ["The channels leading to it are the sprue and runners. In a model kit, they are the frame."]
  parting_line:
    title: the parting line
    names: [parting line, seam, seams]
    examples: [why is there a line on plastic things, what's the line down the side, what's the gap between the halves]
    replies: [The faint line where two halves of a mould met. A seam is where two finished pieces meet.]
    more: [Designers hide both along an edge. Run a nail down a toothbrush and you will find one.]
  press:
    title: what a press is
    names: [press, presses, injection press, injection presses]
    examples: [why is it called a press, how does a press work, how does the machine work, what does a press do]
    replies: ["The moulding machine. One end melts and injects the plastic, and the other presses the mould shut, hence the name."]
    more: ["Presses are sized by how hard they clamp, from a few tonnes to several thousand."]
  press_7:
    title: Press 7
    names: [Press 7, press seven, number 7]
    examples: [what's special about press 7, why is press 7 green, how old is press 7]
    replies: ["Green, spotless, 80 tonnes of clamping force, one knitted hat. Officially, the plant has no favourites."]
    more: ["It is twenty-two years old and has never missed a day, thanks to a great deal of care."]
  press_2:
    title: Press 2
    names: [Press 2, press two]
    examples: [what's the smallest press, what does the little press make, what if the press is too small]
    replies: ["The baby of the plant: 25 tonnes, the size of a sofa, good for buttons and clips."]
    more: ["Give it too big a mould and the plastic forces the halves apart, leaving flash all round."]
  press_20:
    title: Press 20
    names: [Press 20, press twenty]
    examples: [what's the biggest press, what does the giant machine make, isn't a bigger press better, what if the press is too big, what does the biggest one make, which is the biggest one]
    replies: ["The giant: 1,000 tonnes, the size of a house, for bins and bits of car. Bigger is not always better."]
    more: ["A small part uses so little plastic that the rest sits cooking in the barrel, and comes out streaked with brown.", It also burns far more electricity to make the very same part.]
  clamping_force:
    title: clamping force
    names: [clamping force, clamp, clamps, 80 tonnes, tonnage]
    examples: [why does it need so much force, why thirteen elephants, does the machine weigh 80 tonnes, how strong is the press, could it crush a car, how hard is the mould squeezed, how many tonnes hold it shut]
    replies: ["How hard the press squeezes the mould shut, which is not its weight. Eighty tonnes is about thirteen elephants, standing very close together."]
    brief: ["How hard the press squeezes the mould shut, which is not its weight."]
    more: ["The plastic pushes back on every square centimetre of the part, so a bigger part needs a stronger clamp."]
  pressure:
    title: injection pressure
    names: [injection pressure, pressure]
    examples: [how hard is the plastic pushed in, how fast does the plastic go in, why not just pour it in, how high does the pressure go, what pressure does it inject at]
    replies: ["Often around 1,000 bar: some 400 times a car tyre, or the bottom of the deepest ocean."]
    more: ["Melted plastic is too thick to pour, and must fill the mould in a second or two, before it sets."]
  hopper:
    title: the hopper
    names: [hopper, hoppers, funnel]
    examples: [what does hopper mean, why is it called a hopper, how much does the hopper hold]
    replies: [{text: "The big funnel on top of a press, where pellets wait their turn. It does not hop.", tags: [joke]}]
    more: ["The name probably comes from flour mills, where the funnel shook to keep the grain moving. So it did hop, once."]
  barrel:
    title: the barrel
    names: [barrel, heater bands, heaters, nozzle]
    examples: [what's the hot tube, is the barrel like a wooden barrel, how is the barrel heated]
    replies: ["The thick, heated steel tube in which pellets melt. Think of a cannon, not of a cask."]
    more: ["Electric bands warm it in zones. At its tip, a nozzle presses against the mould."]
  screw:
    title: the screw
    names: [screw]
    examples: [what does the screw do, how can a screw melt plastic, how big is the screw]
    replies: ["A steel spiral inside the barrel. It turns to melt and mix the pellets, then rams forward like a syringe."]
    more: ["Much of the heat comes from friction, as when you rub your hands."]
  cooling:
    title: cooling
    names: [cooling, hoses, cooling water]
    examples: [how does it cool down, why is there water in the mould, what are the hoses for, does the plastic get wet, how long does it take to cool, why does the mould need water, why connect water, what does the water do]
    replies: [Water runs through channels in the steel and carries the heat away. It never touches the plastic.]
    more: [Cooling often takes more than half of each cycle. Open too soon and the part comes out soft and warps.]
  cycle_time:
    title: the cycle time
    names: [cycle time, cycle, cycles]
    examples: [how long does it take to make one, how fast is the machine, how long to mould a joystick, how many seconds per part, does it go fast, how many seconds to mould one shell, how quick is each part]
    replies: ["Close, inject, cool, open, eject: one cycle. About thirty seconds for a joystick shell, and four for bottle caps."]
    more: ["Saving one second on thirty gives about a hundred more parts a day, so people argue over tenths."]
  setup_sheet:
    title: what a setup sheet is
    names: [setup sheet, setup sheets, set-up sheet, clipboard]
    examples: [what's a setup sheet for, what goes on the sheet, why write the settings down, what if a setting is wrong]
    replies: ["The recipe for a part: which mould, which press, how hot, how hard, how long. One wrong line spoils the cake."]
    more: ["With it, any team on any night gets the same part, without guessing."]
  mould_change:
    title: changing a mould
    names: [bolts, bolted]
    examples: [how do you change the mould, how long does a mould change take, how is the mould attached, how long does the press take to warm up, how long does it take to put the mould in, how do u fix the mould in]
    replies: ["Hoist it in, bolt it on, connect the water, warm up and try a few parts. About an hour."]
    more: ["A stopped press earns nothing, so teams rehearse changes like a racing pit stop."]
  purge:
    title: purging
    names: [purging, purge]
    examples: [how do you clean the machine, how do you change colour, what happens to the plastic left inside]
    replies: ["Pushing fresh plastic through the barrel until the old is gone. It comes out in blobs, like modern art."]
    more: ["Factories run pale colours first and dark ones last, since a trace of black ruins white."]
  hoist:
    title: the hoist
    names: [hoist, crane]
    examples: [how do you lift the mould, what's the big hook, what if the mould falls, who drives the crane, how much can the hoist lift]
    replies: ["An overhead crane with a chain and a hook, for moving moulds. Nobody walks under it, ever."]
    more: ["Its motor and gears trade speed for strength. Only trained people use it, and its chains are inspected regularly."]
  spanner:
    title: the spanner
    names: [spanner, wrench, torque wrench]
    examples: [what's that tool you're holding, what tools does a setter use, what's the spanner for]
    replies: ["A tool for turning bolts. It is also good for pointing, and never for hitting machines."]
    more: [A long handle multiplies the hand's force. A torque wrench clicks when the bolt is exactly tight enough.]
  chute:
    title: the chute
    names: [chute, conveyor]
    examples: [where do the parts fall, is it hot when it comes out, what's the slide under the machine]
    replies: ["The slide under a press, down which new parts drop. They arrive warm as toast."]
    more: ["They go on shrinking a little for hours, so the careful measuring is done later."]
  shell:
    title: the shell
    names: [shell, shells, casing]
    examples: [what do you mean by shell, why is it empty inside, is the shell the whole joystick]
    replies: ["The joystick's hollow plastic body. It holds the works, takes the knocks, and does nothing at all by itself."]
    more: ["It is made in two halves, so that the electronics can go in before it is closed."]
  faults:
    title: moulding faults
    names: [defect, defects]
    examples: [what can go wrong with a part, what kinds of defects are there, why do parts come out wrong]
    replies: ["The usual suspects are flash, short shots, sink marks, warping, splay and burn marks."]
    more: ["Each one is a clue, pointing to heat, pressure, time or damp. Change one thing, then look again."]
  flash:
    title: flash
    names: [flash, fringe, frill]
    examples: [what's the thin fringe on the edge, why does plastic leak out, why has it got frilly edges, how do you stop flash]
    replies: ["A thin fringe where plastic has leaked between the mould's halves, like batter from a waffle iron."]
    more: ["It means too little clamping force, too much pressure or heat, or a worn mould."]
  short_shot:
    title: short shots
    names: [short shot, short shots]
    examples: [why is a piece missing, why didn't the mould fill, what if the plastic is too cold, why is it only half a joystick]
    replies: ["A part with a bit missing, because the plastic set before it reached the end of the mould."]
    more: ["The cure is more heat, more speed or more plastic. One dose of plastic is called a shot."]
  sink_marks:
    title: sink marks
    names: [sink marks, sink mark, dent, dents]
    examples: [why is there a dent, why does plastic cave in, what causes the dimples]
    replies: ["Shallow dents where thick plastic has shrunk inwards, like a cake sinking in the middle."]
    more: ["The skin sets first, then the inside cools and pulls it in. Thinner walls or longer pressure prevent it."]
  warping:
    title: warping
    names: [warping, warp, warps, warped]
    examples: [why is it bent, why does a part twist, why won't it lie flat]
    replies: ["A part that twists as it cools, like a crisp. It happens when one side shrinks more than the other."]
    more: [Even walls and even cooling keep it flat.]
  splay:
    title: splay
    names: [splay, silver streaks, streaks]
    examples: [what are the silvery lines, why does damp leave streaks, what does steam do to the part]
    replies: ["Silvery streaks on a part, left by steam from damp pellets. Somebody was impatient with the dryer."]
    more: [The bubbles burst and smear along the steel as the plastic rushes in.]
  burn_marks:
    title: burn marks
    names: [burn marks, burn mark, brown streaks]
    examples: [why is it brown, what if the plastic is too hot, why did it burn, can plastic burn in the machine]
    replies: ["Brown or black marks, from plastic that got too hot or waited too long. Toast has the same problem."]
    more: ["Heat breaks the chains, so a burnt part is weak as well as ugly. Trapped air can scorch it too."]
  shrinkage:
    title: shrinkage
    names: [shrinkage, shrinks]
    examples: [why does plastic shrink, how much does it shrink, is the mould bigger than the part]
    replies: ["Plastic shrinks as it cools, ABS by about half a per cent. So moulds are cut slightly too big, on purpose."]
    more: ["Hot molecules jiggle and need more room. On 120 millimetres, the difference is 0.6."]
  other_processes:
    title: other ways to shape plastic
    names: [extrusion, blow moulding, thermoforming, vacuum forming]
    examples: [how are bottles made, how are pipes made, how are yoghurt pots made, is everything injection moulded]
    replies: ["Pipes are squeezed out like toothpaste, bottles are blown like balloons, and yoghurt pots are sucked into shape from warm sheet."]
    more: ["Those are extrusion, blow moulding and thermoforming. Polyforme does only injection."]
  hydraulics:
    title: hydraulics
    names: [hydraulics, hydraulic]
    examples: [what powers the machines, how does it push so hard, are the presses electric]
    replies: ["Many presses push with oil, pumped into big cylinders. Newer ones use electric motors, and are quieter and thriftier."]
    more: ["Oil hardly squashes, so pressure from a small pump, spread over a wide piston, becomes an enormous force."]
  remoulding:
    title: moulding a part again
    names: [remould, remoulding, remold]
    examples: [what does remould mean, does remoulding waste plastic, can a bad part be melted back into shape]
    replies: ["Making the part afresh, with the settings put right. A bad part cannot be mended, but it can often be ground up."]
    more: ["It costs time, power and pride. That is still far less than a part which fails in someone's hand."]
  holding:
    title: holding pressure
    names: [holding pressure]
    examples: [what does hold mean in the cycle, why keep pushing when the mould is full, what happens between injecting and cooling]
    replies: ["Once the mould is full, the screw keeps pushing for a few seconds, to top up the plastic as it shrinks."]
    more: ["Too little leaves sink marks, and too much makes flash. It ends when the gate has set solid."]
  viscosity:
    title: how thick melted plastic is
    names: [viscosity, toffee, honey]
    examples: [why is it like toffee, why does it flow like honey, why is hotter plastic runnier]
    replies: ["Melted plastic is like honey: the warmer it is, the better it flows. Too cool, and it is more like toffee."]
    more: ["That thickness is called viscosity. Heat helps the tangled chains to slide past each other."]
  waffles:
    title: the likeness to waffles
    names: [waffle, waffles, waffle iron]
    examples: [why is it like waffles, what have waffles got to do with it, how is a mould like a waffle iron, why no batter]
    replies: ["A waffle iron is a mould: two halves, a hollow, and batter that takes its shape. Overfill it and you even get flash."]
    more: ["The heat goes the other way, though. Batter sets by being heated, and this plastic sets by being cooled."]
  sandcastle:
    title: the likeness to sandcastles
    names: [sandcastle, sandcastles]
    examples: [why like a sandcastle, what have sandcastles got to do with it, why is a bucket wider at the top, how is sand like plastic]
    replies: ["A sandcastle is a moulded part. It slides out because the bucket's sides slope, and that slope is called draft."]
    more: ["With straight sides, the sand would rub all the way out and crumble. Plastic would scrape, or stick."]
  friction:
    title: friction
    names: [friction]
    examples: [why does rubbing make heat, what does friction mean, why do my hands get warm when i rub them]
    replies: ["The drag between things that rub. It turns movement into heat, which is why rubbed hands warm up."]
    more: ["A press uses it to melt pellets, and a welder to melt seams. Everywhere else, it gets greased."]
  aluminium:
    title: aluminium
    names: [aluminium, aluminum]
    examples: [what is aluminium used for, is aluminium lighter than steel, are cans made of aluminium]
    replies: ["The metal of drinks cans: about a third of the weight of steel, and much easier to cut."]
    more: ["Making it from ore takes a great deal of electricity. Recycling it takes about a twentieth of the energy."]
  press_sizes:
    title: why presses come in sizes
    examples: [why are they different sizes, why do you need so many machines, why not use one machine for everything, are all the presses the same]
    replies: ["A wider part pushes harder on its mould, and needs a stronger press. Each press runs one mould at a time, so it takes a whole family."]
    more: ["A big press on a small job wastes power, like taking a bus to cross the kitchen."]
  press_names:
    title: the presses' names
    examples: [do the machines have names, why are the presses numbered, do you talk to the machines, can i name one]
    replies: [{text: "Officially they have numbers, 1 to 20. They get called other things when they break down.", tags: [joke]}]
    more: ["Two presses of the same model never behave quite alike, so people do have favourites."]
  crushing:
    title: what a press could crush
    examples: [could it squash a car, can it crush a phone, what would happen to a watermelon in there, is it like the hydraulic press videos, would it flatten a bike, what could the press crush]
    replies: ["Nothing but plastic ever goes in a press. Even a small one would flatten a phone, wreck the mould and send splinters flying."]
    more: ["A press closes gently at the last moment, and stops if it feels something in the way."]
  chocolate:
    title: moulding chocolate
    examples: [can you put chocolate in it, could you make a chocolate joystick, can it make sweets, would it work with cheese, could you mould ice cream]
    replies: ["Chocolate is moulded too, but poured at about 30 degrees. At 230 it would come out as smoke."]
    more: ["Chocolate moulds are often polycarbonate, so Easter eggs owe their shine to plastic."]
  stuck_part:
    title: parts that stick
    examples: [what if it gets stuck in the mould, what if the part won't come out, does the plastic stick to the steel, do you grease it like a cake tin]
    replies: ["Nobody reaches in. A trained setter locks the power off, then eases the part out with a brass tool, which cannot scratch steel."]
    more: [One scratch in a mould would be copied onto every part after it.]
  warm_part:
    title: why new parts are warm
    examples: [why is it still warm, is it hot when it comes out, can i hold it straight away, when is it cool enough]
    replies: ["A part leaves its mould as soon as it is stiff, at about 60 degrees. Waiting for it to go cold would hold up the press."]
    more: ["It goes on shrinking a little for hours, so the finest measurements wait until the next day."]
  wrong_setting:
    title: a wrong setting
    examples: [what if i got a number wrong, what if we mess up the settings, what happens when plastic burns, why not make it hotter, what if it's too cold, what happens if i got it wrong]
    replies: ["Too cold, and the mould does not fill. Too hot, and the plastic browns, stinks and weakens. So the first parts are checked, and the settings put right."]
    more: ["Good setters change one number at a time. Change three, and nobody knows which one helped."]
  listening:
    title: "listening to the machines"
    examples: [why r u listening to the machine, can u hear when its broken, what does a broken press sound like]
    replies: ["A healthy press repeats the same rhythm. A new knock or squeak gives a fault away early."]
    more: ["Sensors listen too, by measuring how the motors vibrate."]
  mould_melting:
    title: "why the mould does not melt"
    examples: [why doesnt the mould melt too, wont the steel melt, does the heat damage the mould]
    replies: ["Steel melts at about 1,400 degrees, and the plastic arrives at about 230. Cooling water does the rest."]
    more: ["Wear is the real enemy: a mould tires from opening and closing."]
  two_colours:
    title: "two colours in one part"
    examples: [can it be two colours, can we do stripes, how do toothbrushes get two colours]
    replies: ["Some presses inject one plastic, turn the mould and inject a second. J-42 takes one colour only."]
  hoist_capacity:
    title: how much the hoist can lift
    examples: [how much can the hoist lift, how strong is the crane, could the hoist lift a car, whats the hoists max weight, is 300 kilos a lot for the crane]
    replies: ["The small hoist lifts two tonnes, so a car would do. The big one lifts ten. Each has its limit painted on the side."]
  mould_why_steel:
    title: why moulds are made of steel
    examples: [why is the mould steel, why not a plastic mould, could u make a mould out of wood, why does a mould have to be metal, why not 3d print the mould, why use steel for moulds, does it have to be steel]
    replies: ["Steel stands the heat, the pressure and a million slams, and carries heat away. Wood would split, and a printed mould lasts only a few dozen parts."]
  mould_forced_open:
    title: why the mould stays shut
    examples: [why must the mould be held closed, what stops the two halves flying apart, wouldnt the plastic burst it open, what keeps it shut, why clamp it at all]
    replies: ["The plastic goes in so hard that it tries to force the halves apart. The press pushes back harder: 80 tonnes, for the joystick."]
  clamp_calculation:
    title: working out the clamping force
    examples: [how do u calculate the clamping force, is there a formula for the tonnes, how do u know what size press a mould needs, whats the maths behind it, how is the force worked out]
    replies: ["Force is pressure times area. Multiply the pressure in the mould by the area of the part's shadow, then add a margin."]
  spark_cutting:
    title: how sparks cut steel
    examples: [how does a spark cut steel, what do the electric sparks do, can electricity really carve metal, why use sparks and not a drill, sparks that nibble steel sounds mad]
    replies: ["Each spark is a tiny lightning bolt, which melts a speck of steel away. Thousands a second, in a bath of oil, dig corners that no cutter can reach."]
  pellets_to_melt:
    title: how a press melts plastic
    examples: [how do the pellets get melted, what makes the plastic go runny, how does the machine heat the plastic, where does the melting happen, how do hard bits turn into goo]
    replies: ["Electric heaters warm a steel tube, the barrel, while a screw inside turns and rubs the pellets. Much of the heat comes from the rubbing."]
  plastic_path:
    title: the plastic's way through a press
    examples: [where do u pour the plastic, how does the plastic get into the mould, which end do the pellets go in, what route does the plastic take, how do u load the machine]
    replies: ["In at the funnel on top, along the hot barrel, out through the nozzle, and into the mould by a tiny hole called the gate."]
  injection_nozzle:
    title: the nozzle
    examples: [whats a nozzle, whats the pointy tip of the barrel, what squirts the plastic out, why doesnt the nozzle drip, what is the nozzle for]
    replies: ["The barrel's narrow tip, which presses against the mould and squirts the melt in. After each dose the screw draws back a little, to stop drips."]
  shot_size:
    title: measuring each dose of plastic
    examples: [how does it know when to stop injecting, how is the right amount of plastic measured, what stops the mould overflowing, can the machine tell its full, how does it squirt the same amount each time]
    replies: ["The screw draws back a set distance, like a syringe, so each dose is the same. Sensors follow its position and pressure, and ease off as the mould fills."]
  mould_warming:
    title: why a mould is warmed first
    examples: [why warm the mould up, why cant u start it cold, whats the warming up for, does a cold mould not work, why does the press need preheating]
    replies: ["Cold steel sets the plastic too soon, giving dull or unfinished parts. The barrel needs warming too, or solid plastic could snap the screw."]
  moulding_other_materials:
    title: moulding things other than plastic
    examples: [could a press mould metal, does it only work with plastic, can u inject glass, what about aluminium parts, what other materials can go through it]
    replies: ["These presses take only plastic. Zinc and aluminium are injected in much hotter machines, which is called die casting. Toy cars are made that way."]
  plastic_heats_differ:
    title: each plastic's own temperature
    examples: [does every plastic need the same heat, which plastic melts easiest, do u change the temperature for another plastic, which plastic needs the most heat, is the melting point always the same]
    replies: ["Each plastic has its own range. Polyethylene is moulded at about 200 degrees, ABS at 230, and polycarbonate at nearly 300."]
  bar_unit:
    title: the bar, a unit of pressure
    examples: [what does bar mean, how much is one bar, 1000 bar of what, is a bar like a pascal, what unit is pressure in]
    replies: ["One bar is about the pressure of the air around you: a kilo resting on every square centimetre. In physics lessons, it is 100,000 pascals."]
  tonnes_in_newtons:
    title: clamping force in newtons
    examples: [whats that in newtons, shouldnt force be in newtons, tonnes is mass not force, how many newtons is 80 tonnes, whats a kilonewton]
    replies: ["Force is properly in newtons, and tonnes are a workshop habit. One tonne weighs nearly 10,000 newtons, so 80 tonnes is about 800 kilonewtons."]
  parts_per_hour:
    title: how many parts a press makes an hour
    examples: [how many shells per hour, how many can one press make in a day, how many joysticks a minute, whats the hourly rate of one machine, if it ran all day how many joysticks]
    replies: ["At thirty seconds each, one press makes 120 joystick shells an hour, or 2,880 a day. Bottle caps come by the tens of thousands an hour."]
  trial_shots:
    title: trial shots
    examples: [whats a trial shot, do u make test parts first, what does a shot mean here, why do practice ones, how many tries before its right]
    replies: ["A shot is one dose of plastic. The first few are trials: the setter looks at each part and adjusts the press until they come out right."]
  moulding_holes:
    title: how holes are moulded
    examples: [how do u make holes in a part, do u drill the button holes, how is the gap for the cable made, how can a mould leave a hole, are the holes cut afterwards]
    replies: ["Wherever the steel of one half touches the other, plastic cannot go, and that leaves a hole. Side holes need pins that slide out before the part is ejected."]
  moulding_threads:
    title: how screw threads are moulded
    examples: [how do u mould the twisty bit in a cap, how does a screw cap come out of the mould, how are threads made, wouldnt the ridges get stuck, do lids unscrew from the mould]
    replies: ["Bendy caps are simply popped off the steel while warm. For stiff ones, part of the mould turns and unscrews itself."]
  mould_alignment:
    title: how the halves line up
    examples: [how do the halves line up exactly, what if the mould closes wonky, what guides the moving half, what are the four big bars on the press, how does it close in the same place every time]
    replies: ["The moving half slides along thick steel bars. Guide pins then enter matching holes, and line the halves up to less than a hair."]
  cooling_water_loop:
    title: where the cooling water goes
    examples: [where does the hot water go after, do u waste loads of water, how does the water get cold again, is the cooling water reused, where do the hoses lead]
    replies: ["The warm water goes to a chiller, a sort of giant fridge, and comes back cool. The same water goes round all day."]
  oil_force:
    title: how oil pushes so hard
    examples: [how can a liquid be so strong, how does oil make tonnes of force, why oil and not air, how does a piston multiply force, how does a little pump push so much]
    replies: ["Oil hardly squashes, so a pump's pressure reaches every bit of a wide piston. A hundred times the area gives a hundred times the force, but moves more slowly."]
