# Staying in one piece.
topics:
  danger:
    title: the dangers
    examples: [is it dangerous, can the machine hurt you, what if i put my hand in, could it crush my hand, what's the most dangerous thing here, is your job dangerous, could i die, is this job risky]
    replies: ["Presses are hot and crush with tonnes of force, so they work behind locked guards. Following the rules keeps the risk low."]
    brief: ["Presses are hot and crush with tonnes of force, so they work behind locked guards."]
    more: ["The commonest injuries are duller: slips, cuts and bad backs.", "Most accidents start with someone in a hurry, saving ten seconds."]
  touching:
    title: what may be touched
    examples: [can i touch it, can i press the button, can i have a go, can i try the machine, can i hold one, let me do it, what does this button do]
    replies: ["Cold parts and pellets, yes. Machines, buttons and anything hot, only when a member of staff says so."]
    more: [Steel at 230 degrees looks exactly like steel at 20. That is the whole problem.]
  guard:
    title: the guard
    names: [guard, guards, safety gate]
    examples: [why is there a door on the machine, what if you open the guard, why does the guard have to be shut]
    replies: ["The sliding door around a mould. Open it and the press stops dead, however busy it was."]
    more: ["Several separate switches watch it, so one failing is not enough. They must never be bypassed."]
  emergency_stop:
    title: the emergency stop
    names: [emergency stop, big red button]
    examples: [how do you stop it in an emergency, can i hit the red button, why is the button so big]
    replies: ["The big red mushroom on every machine. Anyone may hit it if someone is in danger, and nobody for fun."]
    more: ["It is big so that an elbow or a knee will do, and it stays down until it is reset."]
  safety_shoes:
    title: safety shoes
    names: [safety shoes, steel toecaps]
    examples: [why are these shoes so heavy, my shoes are too big, what's in the toes, can't i wear my trainers, are your shoes heavy]
    replies: ["Shoes with a hard cap over the toes, and soles that grip. Ugly, but so are flat toes."]
    more: [The cap is tested against 20 kilos dropped from a metre.]
  ear_plugs:
    title: ear plugs
    names: [ear plugs, earplugs, ear plug]
    examples: [how do ear plugs work, can noise make you deaf, can i wear my airpods instead, do i have to wear these earplugs]
    replies: ["Foam plugs that take the edge off the noise. Music earbuds do not count, and only add more."]
    more: ["Loud sound kills tiny hair cells in the ear, and they never grow back. Concerts do it too."]
  safety_glasses:
    title: safety glasses
    names: [safety glasses, goggles, glasses]
    examples: [what could hit my eyes, are my own glasses enough, what are the goggles made of, can i take the glasses off]
    replies: ["Tough polycarbonate glasses, against flying chips and spits of hot plastic. Eyes come in packs of two, with no refills."]
    more: ["Ordinary glasses can shatter, and leave the sides open."]
  walkways:
    title: the walkways
    names: [walkways, walkway, yellow line, yellow lines]
    examples: [why stay behind the yellow line, what if i cross the line, why can't i run]
    replies: ["Painted paths that keep people apart from machines and forklifts. A pavement, indoors."]
    more: ["Drivers know where to expect people, so nobody gets a surprise."]
  forklift:
    title: the forklifts
    names: [forklifts, forklift, fork lift]
    examples: [can i drive the forklift, why do forklifts always win, how much can a forklift lift]
    replies: ["A small truck that lifts pallets. It weighs as much as two or three cars, and only trained adults drive it."]
    more: ["The weight at the back balances the load. Electric ones are nearly silent, so catch the driver's eye before crossing."]
  lockout:
    title: locking the power off
    names: [lockout, padlock]
    examples: [why lock the power off, what if someone turns it on during a repair, what's the padlock for]
    replies: ["Before a repair, the power is switched off and padlocked. Whoever has their hands inside keeps the key."]
    more: [Three people inside means three padlocks. The machine cannot start until all are out.]
  burns:
    title: burns and first aid
    names: [first aid]
    examples: [what if i get burned, what if hot plastic gets on your skin, is there a nurse, have you ever burnt yourself, will it burn if i touch it]
    replies: ["Hot plastic sticks to skin. Hold it under cool running water for twenty minutes, never peel it off, and get help."]
    more: [Every shift has trained first-aiders. Gloves and a visor keep them bored.]
  fire:
    title: fire
    names: [fire alarm, sprinklers]
    examples: [could the factory burn down, can the machine explode, is plastic flammable, has anything ever blown up, has there ever been a fire]
    replies: ["Most plastics burn, with nasty smoke, so there are sprinklers and drills. Explosions are very rare. At the alarm, walk out."]
    brief: ["Most plastics burn, with nasty smoke, so there are sprinklers and drills."]
    more: ["Plastic is made from oil and holds about as much energy. Smoke is the main danger, so nobody goes back for a bag."]
  toxic:
    title: plastic and health
    names: [BPA]
    examples: [is plastic toxic, is plastic bad for you, does plastic give you cancer, what if i swallow some, is it safe to eat from plastic, is the smoke poisonous]
    replies: ["Solid plastic is fairly harmless to handle. The worries are certain additives, smoke and microplastics, which scientists are still studying."]
    more: ["Plastics for food and toys follow stricter rules, and some additives, such as BPA in baby bottles, have been banned."]
  spilt_pellets:
    title: spilt pellets
    names: [spilt pellets, nurdles]
    examples: [why are pellets slippery, why are they like ice, what if i spill the pellets]
    replies: ["On a hard floor, pellets roll like ball bearings. They are swept up at once, for ankles' sake and the river's."]
    more: ["Pellets that reach a drain end up on beaches, where birds mistake them for fish eggs."]
  extinguisher:
    title: the fire extinguisher
    names: [fire extinguisher, extinguisher]
    examples: [how does an extinguisher work, why move the extinguisher closer, can i use the extinguisher]
    replies: ["A can of water, foam, powder or gas, which cools or smothers a small fire. Visitors leave it alone, raise the alarm and walk out."]
    more: ["Fire needs fuel, heat and oxygen. Take away any one of them and it stops."]
  accidents:
    title: accidents at the factory
    examples: [has anyone ever lost a finger, has anyone died here, have you ever had an accident, did you ever get hurt, what's the worst injury you've seen]
    replies: ["Nobody has died at Polyforme, and all fingers are present. There have been cuts, small burns and one ankle sprained on spilt pellets."]
    more: ["Even near misses are written down, so that the cause is fixed before someone is hurt."]
  aches:
    title: aches and lifting
    examples: [is it bad for your back, do your feet hurt, do you have to be strong, do you stand up all day]
    replies: ["Backs and wrists are what factory work wears out. So machines do the lifting, and people swap tasks."]
    more: ["For anything else: bend the knees, hold it close, and ask for help early."]
  evacuation:
    title: emergencies
    examples: [what if there's an earthquake, what if the factory floods, where is the emergency exit, what do we do if the alarm goes off, what about a zombie attack]
    replies: ["Whatever the disaster, do as the staff say. At the alarm, follow the green signs to the car park, where everyone is counted."]
    more: ["That is why visitors sign in: so that somebody knows to look for them."]
  dress_code:
    title: hair and clothes
    examples: [do i have to tie my hair back, why do you wear a hairnet, can i keep my hoodie on, why no rings or necklaces, do we need a helmet]
    replies: ["Long hair is tied back, and rings, scarves and hoodie strings are put away. A moving machine grabs anything that dangles."]
    more: [Hairnets are for parts that will touch food. Nobody wants a surprise in a yoghurt.]
  climbing:
    title: climbing on things
    examples: [can i jump in the silo, can i swim in the pellets, can i climb on the machine, can i ride the hoist, can i get inside the press]
    replies: ["No. Pellets swallow a person like quicksand, and nothing here was built to be climbed or ridden."]
    more: ["Even trained staff need a permit, a harness and someone watching before they enter a silo."]
  tasting:
    title: tasting things
    examples: [what if i lick one, what does plastic taste like, can i lick the machine, can i bite it]
    replies: ["Cold plastic tastes of nothing, and a press tastes of oil and then of hospital. Nothing in a factory goes in the mouth."]
    more: ["That includes fingers, until they have been washed."]
  falling_load:
    title: "a mould falling"
    examples: [what if the chain snaps, has a mould ever fallen, could it drop on us]
    replies: ["The chain is inspected regularly and can hold several times its load. Even so, nobody ever stands underneath."]
    more: ["Only trained people drive the hoist, and loads travel low and slowly."]
  explosion:
    title: "whether a press can explode"
    examples: [can it explode, could the machine blow up, is it gonna go boom]
    replies: ["Overheated plastic can give off gas and spit. Sensors watch the heat and pressure, and guards catch the splashes."]
