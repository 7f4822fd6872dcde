# The materials.
topics:
  plastic:
    title: what plastic is
    names: [plastic, plastics]
    examples: [what exactly is plastic, why is it called plastic, what does plastic mean, explain plastic to me]
    replies: ["A material made of very long molecules, which can be shaped when soft and then keeps that shape. There are dozens of kinds."]
    brief: ["A material of very long molecules, shaped while soft."]
    more: ["The name comes from the Greek for \"mouldable\". Up close, it is like a tangle of cooked spaghetti."]
  plastic_origin:
    title: where plastic comes from
    names: [crude oil, oil, petroleum]
    examples: [what is plastic made of, how is plastic made, where does plastic come from, is plastic made from dinosaurs, do you make the plastic yourselves, whats plastic even made of]
    replies: ["Mostly from oil and gas. Chemical works break them into small molecules, link those into chains, and send the result here as pellets."]
    brief: [Mostly from oil and gas.]
    more: [Oil comes from ancient plankton rather than dinosaurs. Roughly six per cent of the world's oil goes into plastics.]
  polymer:
    title: polymers
    names: [polymer, polymers, monomer, monomers, molecule, molecules]
    examples: [what does poly mean, why do they all start with poly, what's the chemistry of plastic]
    replies: ["A giant molecule made of thousands of small ones, called monomers, linked like paper clips. \"Poly\" means many."]
    more: ["Nature got there first: wood, silk, hair and DNA are all made of polymers."]
  plastic_kinds:
    title: the kinds of plastic
    examples: [how many types of plastic are there, are all plastics the same, what's the difference between plastics, what other plastics exist]
    replies: ["Six do most of the work: polyethylene, polypropylene, PVC, PET, polystyrene and polyurethane. Then come specialists, such as ABS and nylon."]
    brief: ["There are six main kinds, such as polyethylene, PVC and PET."]
    more: ["Different chains make them stiff, bendy, clear or tough. They differ as much as oak and balsa."]
  abs:
    title: ABS
    names: [ABS, acrylonitrile butadiene styrene]
    examples: [what does abs stand for, why abs, why is abs so tough, abs like stomach muscles]
    replies: ["Acrylonitrile butadiene styrene: a stiff, shiny plastic that takes a knock. Toy bricks, keyboards and game controllers are made of it."]
    brief: ["ABS is a stiff, shiny plastic that takes a knock."]
    more: ["The B is tiny blobs of rubber, which stop cracks from spreading. The S gives shine, and the A resists heat and chemicals."]
  polypropylene:
    title: polypropylene
    names: [polypropylene, PP]
    examples: [what are lunch boxes made of, what plastic are bottle caps, why don't flip lids snap]
    replies: ["A light, cheap plastic that bends without snapping. Lunch boxes, caps and car bumpers are made of it."]
    more: ["A thin strip of it can flex many thousands of times, which is how a flip-top lid has a hinge."]
  polyethylene:
    title: polyethylene
    names: [polyethylene, polythene, HDPE, LDPE]
    examples: [what are plastic bags made of, what's the most common plastic, what are milk bottles made of]
    replies: ["The commonest plastic on Earth: bags, milk bottles, pipes and buckets. Waxy, bendy and very hard to glue."]
    more: ["Chemists made it by accident in 1933, when a little oxygen got into an experiment."]
  polystyrene:
    title: polystyrene
    names: [polystyrene, styrofoam]
    examples: [what's the white foam in parcels, what are cd cases made of, why does polystyrene crack]
    replies: [{text: "A cheap, stiff, clear plastic that cracks if you look at it sternly. Puffed up, it is white packing foam.", tags: [joke]}]
    more: ["Its chains cannot slide to soak up a blow. Add rubber and one more ingredient, and you have ABS."]
  tpe:
    title: TPE
    names: [TPE, thermoplastic elastomer, elastomer, elastomers]
    examples: [what's the rubbery plastic, what's the soft bit on a toothbrush, what does tpe stand for]
    replies: ["Thermoplastic elastomer: it stretches like rubber but melts like plastic. Lovely for a toothbrush grip, hopeless for anything that must stand up."]
    brief: ["Thermoplastic elastomer: it stretches like rubber but melts like plastic."]
    more: ["Its chains have springy stretches between hard knots. Heat undoes the knots, so it can be moulded again."]
  pet:
    title: PET plastic
    names: [PET plastic, polyester, polyethylene terephthalate]
    examples: [what are water bottles made of, what does pet stand for, are my clothes plastic]
    replies: ["The clear, light plastic of drinks bottles. Spun into thread, it is called polyester, and may be your jumper."]
    more: ["It is among the most recycled plastics, since bottles are easy to spot and sort."]
  pvc:
    title: PVC
    names: [PVC, vinyl, polyvinyl chloride]
    examples: [what are drainpipes made of, what does pvc stand for, what are records made of]
    replies: ["Polyvinyl chloride: hard in drainpipes and window frames, soft in cables and wellies. It lasts for decades outdoors."]
    more: ["Over half its weight is chlorine, from salt. Overheated, it gives off an acid gas, so moulders treat it with respect."]
  pla:
    title: PLA
    names: [PLA, polylactic acid, filament]
    examples: [what plastic do 3d printers use, what does pla stand for, is pla compostable]
    replies: ["A plastic made from maize or sugar cane, and the favourite of 3D printers. It droops in a hot car."]
    more: ["It softens at about 60 degrees, and only composts in hot industrial plants, not in a garden."]
  nylon:
    title: nylon
    names: [nylon, polyamide]
    examples: [what are plastic gears made of, what are toothbrush bristles, what are cable ties made of]
    replies: ["A strong, slippery plastic for gears, ropes and tights. Its first job, in 1938, was toothbrush bristles."]
    more: ["It drinks water from the air, so it must be well dried before moulding."]
  polycarbonate:
    title: polycarbonate
    names: [polycarbonate, acrylic, Perspex]
    examples: [can plastic be see through, can we make it transparent, what's the strongest plastic, can plastic stop a bullet]
    replies: ["Polycarbonate is clear as glass and extremely hard to break: visors, headlamps, safety glasses. Acrylic is even clearer, but cracks."]
    brief: ["A clear plastic that is very hard to break."]
    more: [Plastics can be clear when their chains lie in a jumble. Tidy crystals scatter light and turn them milky.]
  polyurethane:
    title: polyurethane
    names: [polyurethane]
    examples: [what is foam made of, what are sponges made of, what are skateboard wheels made of]
    replies: ["The plastic of mattresses, sponges and skateboard wheels. Two liquids are mixed, and they set."]
    more: ["For foam, the reaction also makes gas, so it rises like a very fast cake."]
  silicone:
    title: silicone
    names: [silicone]
    examples: [is silicone a plastic, is silicone the same as silicon, why doesn't silicone melt in the oven]
    replies: ["A soft, rubbery material that shrugs off oven heat, and to which almost nothing sticks."]
    more: ["Its backbone is silicon and oxygen, from quartz. Silicon without the E is the hard stuff in chips."]
  rubber:
    title: rubber
    names: [rubber, latex]
    examples: [is rubber a plastic, where does rubber come from, what are tyres made of]
    replies: ["A polymer that springs back. Some is tapped from trees as latex, and more is made from oil."]
    more: ["Tyres are cooked with sulphur, which ties the chains together. That is why they cannot be melted down."]
  thermoplastic:
    title: thermoplastics
    names: [thermoplastic, thermoplastics]
    examples: [can you melt it again, how many times can you melt plastic, what does thermo mean]
    replies: [{text: "A plastic that melts whenever it is heated and hardens as it cools, like chocolate. Less tasty.", tags: [joke]}]
    more: ["Its chains are tangled but not tied, so heat lets them slide. Each melting breaks a few, so it cannot go on for ever."]
  thermoset:
    title: thermosets
    names: [thermoset, thermosets, epoxy, resin]
    examples: [do all plastics melt, is there plastic that doesn't melt, why don't pan handles melt]
    replies: ["A plastic that sets once and for good, like a boiled egg. Heat it again and it only chars."]
    more: ["Its chains bond into one big net. Good for pan handles and circuit boards, bad for recycling."]
  pellets:
    title: pellets
    names: [pellets, pellet, granules]
    examples: [why does it come as pellets, why are they so small, they look like sweets, how many pellets in a joystick]
    replies: ["Plastic in grains the size of lentils. They pour like rice and melt evenly, and are not a snack."]
    more: ["There are about fifty to the gram, so a joystick shell takes some four thousand."]
  masterbatch:
    title: masterbatch
    names: [masterbatch, master batch, colour pellets, pigment, pigments]
    examples: [what are the coloured pellets, how much colour do you add, why not just paint it, how do you make plastic coloured, how do u get the colour into the plastic]
    replies: ["Pellets packed with pigment. Two scoops in a hundred colour the whole batch, like squash in water."]
    more: ["The colour goes right through the part, so unlike paint it cannot scratch off."]
  colours:
    title: plastic's colours
    names: [colour samples, colour sample]
    examples: [can plastic be any colour, what colour is plastic naturally, what if you mix all the colours, can it glow in the dark, does the colour matter]
    replies: ["Plain plastic is clear, milky or ivory, and takes almost any colour, even glow-in-the-dark. Mix them all and you get mud."]
    brief: ["Plastic takes almost any colour."]
    more: ["Each pigment soaks up part of the light. Together they soak up nearly all of it, hence the mud."]
  additives:
    title: additives
    names: [additives, additive, glass fibre]
    examples: [what else is in plastic, why does old plastic go yellow, does the sun damage plastic, how do you make plastic stronger]
    replies: ["The seasoning in plastic: a little something against sunlight or fire, or glass fibre for strength."]
    more: ["Sunlight snaps the chains, which is why unprotected plastic turns yellow and brittle."]
  melting:
    title: how plastic melts
    names: [melting point, melted plastic, molten plastic]
    examples: [how hot does it get, what temperature does plastic melt at, how do you melt the plastic, is it runny when it melts, is it hotter than an oven, why 230 degrees]
    replies: ["Most plastics are moulded between 200 and 300 degrees, like a very hot oven. They turn thick and sticky, never watery."]
    brief: ["Most plastics are moulded at 200 to 300 degrees."]
    more: ["Too cold, and it sets before the mould is full. Too hot, and the chains break and it burns."]
  plastic_history:
    title: who invented plastic
    names: [Bakelite, celluloid, Parkesine, Baekeland]
    examples: [who invented plastic, when was plastic invented, what did people use before plastic, what was the first plastic]
    replies: ["Parkesine came in 1862, then celluloid, to replace ivory. Leo Baekeland made Bakelite, the first fully synthetic plastic, in 1907."]
    more: ["Before that, combs were horn or tortoiseshell, and buckets were metal and heavy."]
  why_plastic:
    title: why things are made of plastic
    examples: [why use plastic, why not make it out of wood, why not metal, what's so good about plastic, could we live without plastic]
    replies: ["It is light, cheap, waterproof, safe around electricity, and takes a complicated shape in seconds. Wood and metal need far more work."]
    brief: ["Plastic is light, cheap and quick to shape."]
    more: ["Hospitals, cars and cables depend on it. The silly part is using something so lasting for five minutes."]
  toy_bricks:
    title: toy bricks
    names: [toy bricks, Lego]
    examples: [how is lego made, is it the same as lego, do you make lego, why does lego hurt to step on, can you make lego with it]
    replies: ["Lego bricks are injection-moulded ABS, made to about a hundredth of a millimetre. Not here, sadly."]
    more: [{text: "One brick can bear several hundred kilos, so when a foot meets it, the foot gives way.", tags: [joke]}]
  mixing:
    title: mixing plastics
    examples: [can you mix different plastics, what if you use the wrong plastic, why don't plastics mix, why would it peel like pastry, can we mix them]
    replies: ["Most plastics refuse to blend, like oil and water. The part sets in layers and peels like pastry."]
    more: [Long chains cling to their own kind. That is also why recycling needs so much sorting.]
  brittle:
    title: brittle and tough
    names: [brittle]
    examples: [what does brittle mean, why does some plastic snap, why is some plastic bendy, is hard the same as strong]
    replies: ["Brittle things snap without bending first, like a biscuit. Tough things give a little, and survive."]
    more: [It depends on whether the chains can shift to soak up a blow. Cold makes most plastics more brittle.]
  silo:
    title: the silos
    names: [silos, silo]
    examples: [how much does a silo hold, why are the silos so tall, what are the pipes overhead, can i see the silos]
    replies: ["Tall tanks, each holding a lorry-load of pellets, about 25 tonnes. The rattling pipes carry them to the presses."]
    more: ["Tankers blow the pellets in at the top. Nobody climbs inside: you would sink, as in quicksand."]
  dryer:
    title: the dryer
    names: [dryer, dryers, drying]
    examples: [why must the pellets be dry, how can plastic be wet, how long does drying take, what if it's damp, why are you staring at a dryer, why do you have to dry it, why does plastic need drying]
    replies: [{text: "It blows warm, dry air through the pellets: for ABS, about three hours at 80 degrees. Gripping to watch.", tags: [joke]}]
    more: ["Some plastics soak up damp from the air. In the press it turns to steam and leaves silver streaks, called splay."]
  gravity:
    title: gravity
    names: [gravity]
    examples: [how does gravity help, why do things fall, what has gravity got to do with it]
    replies: [{text: "The pull of the Earth. It feeds hoppers, empties chutes and runs drop tests, and has never sent a bill.", tags: [joke]}]
    more: ["Factories put things up high on purpose, so that they can fall to where they are needed."]
  floating:
    title: whether plastic floats
    names: [density]
    examples: [does plastic float, is plastic heavier than water, why is plastic so light]
    replies: ["Polyethylene and polypropylene float. ABS, PET and PVC sink. All are far lighter than steel."]
    more: ["Recyclers use that: in a tank of water, shredded caps float and shredded bottles sink."]
  at_home:
    title: moulding at home
    examples: [can i do this at home, can i melt plastic in the oven, could i make my own mould, can i melt it in a microwave]
    replies: ["No, not with plastic: it burns skin, and the fumes are harmful. Chocolate in a silicone mould teaches the same lessons."]
    more: ["It melts, fills, shrinks and sticks just as plastic does, and the rejects are easier to get rid of."]
  cd_cases:
    title: CD cases
    names: [CD, CDs, CD case, CD cases]
    examples: [what even is a cd, why do cd cases crack, what were cds for]
    replies: ["A CD is a shiny disc that held music before streaming. Its case is polystyrene, and cracked if dropped even once."]
    more: ["The disc is injection-moulded polycarbonate. The music is moulded in, as billions of tiny pits."]
  chains:
    title: plastic's chains
    names: [polymer chains]
    examples: [what chains do you mean, are there really chains in plastic, how long are the chains]
    replies: ["Plastic's molecules are long strings of small, repeated links, so people call them chains. They are far too small to see."]
    more: ["Long chains tangle well and make a tough plastic. Heat and sunlight cut them shorter, and it weakens."]
  chlorine:
    title: chlorine
    names: [chlorine]
    examples: [is it the same chlorine as in swimming pools, is chlorine dangerous, why is there chlorine in plastic]
    replies: ["A chemical element, found in table salt and in PVC. Alone it is a poisonous gas, but bound into salt it goes on chips."]
    more: ["In PVC it is bound too, until the plastic burns. That is one more reason never to burn plastic at home."]
  plankton:
    title: plankton
    names: [plankton]
    examples: [how does plankton become oil, how old is oil, will oil run out]
    replies: ["Tiny living things that drift in water. Buried in mud and slowly cooked for millions of years, some became oil."]
    more: ["People use oil far faster than it forms, which is why it counts as non-renewable.", "So no dinosaurs, or hardly any. Even a toy one is mostly made of sea soup."]
  hinge:
    title: plastic hinges
    names: [hinge, hinges, living hinge]
    examples: [how can plastic be a hinge, how does a flip top lid bend, can you mould a hinge]
    replies: ["A joint that lets a lid or door swing. In plastic it can be just a thin, bendy strip, moulded in one piece with the lid."]
    more: ["That is called a living hinge. Polypropylene is best at it, as on a shampoo bottle's cap."]
  squash:
    title: the likeness to squash
    names: [squash]
    examples: [why is it like squash, what do you mean by squash, what has squash got to do with colour, is squash a drink]
    replies: ["Squash is a strong fruit syrup, drunk with a lot of water. Masterbatch is the same idea: a splash colours the whole jug."]
    more: [{text: "Only one of the two is drinkable.", tags: [joke]}]
  pellet_pipes:
    title: "the overhead pipes"
    examples: [whats rattling in the pipes, what r those pipes for, where do the tubes go]
    replies: ["Pellets, sucked from the silos to the presses by a sort of giant vacuum cleaner."]
    more: ["A sensor in each hopper calls for more when the level drops."]
  drying_wait:
    title: "the wait for dry pellets"
    examples: [do we have to wait 3 hours, is the plastic dry yet, can we skip the drying]
    replies: ["A batch is always dried ahead, so there is no wait. Damp pellets would leave silver streaks."]
  pellet_shelf_life:
    title: whether pellets go off
    examples: [do pellets go off, does plastic have a use by date, how long can u store pellets, can pellets go mouldy, are old pellets still good]
    replies: ["Kept dry and out of the sun, pellets last for years. The oldest sacks are still used first, like yoghurts in a fridge."]
