# Staying in one piece.
topics:
  danger:
    title: the dangers
    examples: [is it dangerous, can the machine hurt you, could it crush my hand, what's the most dangerous thing here, is your job dangerous, could i die, is this job risky, is the press dangerous, is the grinder dangerous, are forklifts dangerous, is the machine safe, is the robot dangerous, is soldering dangerous, why is the press dangerous, is compressed air dangerous, is the crane safe, is hot plastic dangerous]
    replies: ["Presses are hot and crush with tonnes of force, so they work behind locked guards. Following the rules keeps the risk low."]
    brief: ["Presses can burn and crush, so stay outside the guards."]
    more: ["The commonest injuries are duller: slips, cuts and bad backs.", "Most accidents start with someone in a hurry, saving ten seconds."]
  touching:
    title: what may be touched
    examples: [can i touch it, can i press the button, can i have a go, can i try the machine, let me do it, what does this button do]
    replies: ["Not without asking. Machines, buttons and anything hot are for the staff, who will say what is safe to hold."]
    more: [Steel at 230 degrees looks exactly like steel at 20. That is the whole problem.]
  handling:
    title: what is harmless to hold
    hidden: yes  # Offered after a dangerous question, it would sound like a yes.
    examples: [can i hold one, can i touch the joystick, can i hold the finished joystick, is it safe to touch the finished part, can i feel the cold plastic, can i touch the pellets, can i hold some pellets, is it ok to hold the shell now it's cool, let me hold the joystick, i wanna touch our joystick, can i press the joystick's buttons, can i try the joystick, is the joystick safe to use, can i touch the finished joystick, is a prototype safe to hold]
    replies: ["Cold, finished parts and a few loose pellets are harmless to hold. Machines and anything hot are never touched."]
  watching:
    title: watching the machines
    examples: [can i watch the machine, can i watch the press run, can i look through the window, can i see the grinder, can i look at the robot, is it safe to watch from here, can i stand here, can i stay behind the yellow line, i'm gonna stand well back, let me watch you do it, can i see the forklift, i wanna see the mould open, can i watch you solder, can i walk on the walkway, can i look at the mould, i'll stay next to you, can i watch the hoist]
    replies: ["The place to watch from is the walkway, behind the yellow line, with glasses on and hands well away from the machines."]
  guard:
    title: the guard
    names: [guard, guards, safety gate]
    examples: [why is there a door on the machine, what if you open the guard, why does the guard have to be shut, what does the guard do, how does the safety door work, what is the sensor on the door for]
    replies: ["The sliding door around a mould, which visitors never open. It keeps hands out, and the press stops dead if it moves."]
    more: ["Several separate switches watch it, so one failing is not enough. They must never be bypassed."]
  emergency_stop:
    title: the emergency stop
    names: [emergency stop, big red button]
    examples: [how do you stop it in an emergency, can i hit the red button, why is the button so big, should i hit the emergency stop if someone is hurt, can i press the red button in an emergency, what do i do if someone is trapped in the machine, when do you press the emergency stop, where is the emergency stop, what does the red button do, whats that huge red thing for, whats the red mushroom]
    replies: ["The big red mushroom on every machine. It is never pressed for fun, but anyone must hit it if someone is in danger."]
    more: ["It is big so that an elbow or a knee will do, and it stays down until it is reset."]
  safety_shoes:
    title: safety shoes
    names: [safety shoes, steel toecaps]
    examples: [why are these shoes so heavy, my shoes are too big, what's in the toes, are your shoes heavy, do i have to wear safety shoes, can i have some safety shoes]
    replies: ["Shoes with a hard cap over the toes, always worn in the plant. Ugly, but so are flat toes."]
    more: [The cap is tested against 20 kilos dropped from a metre.]
  ear_plugs:
    title: ear plugs
    names: [ear plugs, earplugs, ear plug]
    examples: [how do ear plugs work, can noise make you deaf, do i have to wear these earplugs, can i have some ear plugs, i'll put my ear plugs in, should i wear ear plugs]
    replies: ["Foam plugs that take the edge off the noise, always worn in the plant. Music earbuds do not count, and only add more."]
    more: ["Loud sound kills tiny hair cells in the ear, and they never grow back. Concerts do it too."]
  safety_glasses:
    title: safety glasses
    names: [safety glasses, goggles, glasses]
    examples: [what could hit my eyes, are my own glasses enough, what are the goggles made of, do i have to wear goggles, should i wear safety glasses, can i have some goggles, i'm gonna put my goggles on, why do we wear safety glasses]
    replies: ["Tough glasses against flying chips and spits of hot plastic, always worn in the plant. Eyes come in packs of two, with no refills."]
    more: ["Ordinary glasses can shatter, and leave the sides open."]
  walkways:
    title: the walkways
    names: [walkways, walkway, yellow line, yellow lines]
    examples: [why stay behind the yellow line, why can't i run, what is the yellow line for]
    replies: ["Painted paths that keep people apart from machines and forklifts. Visitors never leave them, and never run."]
    more: ["Drivers know where to expect people, so nobody gets a surprise."]
  forklift:
    title: the forklifts
    names: [forklifts, forklift, fork lift]
    examples: [why do forklifts always win, how much can a forklift lift, who drives the forklift, how fast is a forklift, do you need a licence for a forklift, do you drive the forklift]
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
    examples: [what if i get burned, what if hot plastic gets on your skin, is there a nurse, have you ever burnt yourself, i burnt my finger, how do you treat a burn, i cut my hand, ben is hurt]
    replies: ["Never touch hot plastic: it sticks to skin. Hold any burn under cool running water for twenty minutes, peel nothing off, and get help."]
    more: [Every shift has trained first-aiders. Gloves and a visor keep them bored.]
  fire:
    title: fire
    names: [fire alarm, sprinklers]
    examples: [could the factory burn down, can the machine explode, is plastic flammable, has anything ever blown up, has there ever been a fire]
    replies: ["Most plastics burn, with nasty smoke, so there are sprinklers and drills. Explosions are very rare. At the alarm, walk out."]
    brief: ["Most plastics burn. At the alarm, walk out."]
    more: ["Plastic is made from oil and holds about as much energy. Smoke is the main danger, so nobody goes back for a bag."]
  toxic:
    title: plastic and health
    names: [BPA]
    examples: [is plastic toxic, is plastic bad for you, does plastic give you cancer, is it safe to eat from plastic, is the smoke poisonous]
    replies: ["Plastic is never for eating, burning or sniffing. Solid, it is fairly harmless to handle: the worries are certain additives, smoke and microplastics."]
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
    examples: [is it bad for your back, do your feet hurt, do you have to be strong, do you stand up all day, my feet hurt, my back hurts]
    replies: ["Backs and wrists are what factory work wears out. So machines do the lifting, and people swap tasks."]
    more: ["For anything else: bend the knees, hold it close, and ask for help early."]
  evacuation:
    title: emergencies
    examples: [what if there's an earthquake, what if the factory floods, where is the emergency exit, what do we do if the alarm goes off, what about a zombie attack, where is the fire exit, what do i do if there is a fire]
    replies: ["Whatever the disaster, do as the staff say. At the alarm, follow the green signs to the car park, where everyone is counted."]
    more: ["That is why visitors sign in: so that somebody knows to look for them."]
  dress_code:
    title: hair and clothes
    examples: [do i have to tie my hair back, why do you wear a hairnet, can i keep my hoodie on, why no rings or necklaces, do we need a helmet]
    replies: ["Long hair is tied back, and rings, scarves and hoodie strings are put away. A moving machine grabs anything that dangles."]
    more: [Hairnets are for parts that will touch food. Nobody wants a surprise in a yoghurt.]
  falling_load:
    title: "a mould falling"
    examples: [what if the chain snaps, has a mould ever fallen, could it drop on us]
    replies: ["The chain is inspected regularly and can hold several times its load. Even so, nobody ever stands underneath."]
    more: ["Only trained people drive the hoist, and loads travel low and slowly."]
  explosion:
    title: "whether a press can explode"
    examples: [can it explode, could the machine blow up, is it gonna go boom]
    replies: ["Overheated plastic can give off gas and spit. Sensors watch the heat and pressure, and guards catch the splashes."]
  sprained_ankle:
    title: the sprained ankle
    examples: [who sprained their ankle, what happened with the ankle, who slipped on the pellets, is the ankle ok now, how did someone hurt their ankle]
    replies: ["A delivery driver, who met a spoonful of spilt pellets while in a hurry. He was fine in three weeks, and there is now a broom by every door."]
  red_warning_lamp:
    title: the lamps on the presses
    examples: [what are the lights on top of the machines, what does the green light mean, why is that lamp flashing, whats the orange light for, why do the presses have traffic lights]
    replies: ["Green means running, orange wants attention, and red means stopped by a fault. They sit up high, so that staff can read the whole hall at a glance."]
  guard_sensors:
    title: what stops a press closing on someone
    examples: [is there a sensor so it doesnt squash u, can the machine shut with the door open, what keeps hands from getting caught, does the press know if someone is inside, what if the safety switch fails]
    replies: ["A press cannot close while its guard is open: several separate switches see to that. Even so, nobody ever reaches in."]
  kit_discomfort:
    title: uncomfortable safety kit
    examples: [my ear plugs feel weird, these glasses keep steaming up, the plugs hurt my ears, the safety glasses are too big, this gear is so uncomfortable]
    replies: ["It stays on in the plant, itch or no itch. Tell the staff, who have other sizes, and swap outside the hall."]
  hoist_record:
    title: whether a mould has ever been dropped
    examples: [has the hoist ever dropped one, did a mould ever come off the hook, anyone ever dropped a mould, has the chain ever broken here, has one ever crashed down]
    replies: ["Never at Polyforme. The chain and hook are checked before each lift, and everyone stands clear as if today were the day."]
  when_gloves:
    title: when gloves are needed
    examples: [should i wear gloves, do we get gloves, are gloves needed to carry pellets, why do the staff have thick gloves, can i use bare hands for the plastic]
    replies: ["Cold pellets and finished parts need no gloves. Staff wear thick ones for hot plastic and steel, which visitors never touch."]
