# Polyforme, its rooms and what stands about in them.
topics:
  polyforme:
    names: [Polyforme]
    examples: [what kind of company is this, what does the name polyforme mean, is polyforme a real company, what sort of factory is it]
    replies: ["Polyforme is a plastics factory, which moulds parts for other companies. The name means \"many shapes\"."]
    more: ["It exists only in this story, but thousands of real factories work in just the same way."]
  history:
    title: the factory's history
    names: ["1962"]
    examples: [how old is the factory, who started the company, when was this place built, how long has polyforme existed, who started the factory]
    replies: ["Polyforme opened in 1962, with one press and an order for buckets. It has hummed ever since."]
    more: [Plastic was replacing tin and wood in every kitchen then. The founder simply kept up.]
  products:
    title: what the factory makes
    names: [comb, combs, toothbrush, clothes peg, clothes pegs, vacuum cleaner, vacuum cleaners]
    examples: [what do you make here, what else does the factory make, do you make toys, do you make phone cases, do you make car parts, do you only make joysticks]
    replies: ["Caps, lids, combs, toothbrushes, pegs, bits of cars and vacuum cleaners. Everyone owns something from here, and nobody knows it."]
    brief: ["Caps, lids, combs, toothbrushes, pegs, bits of cars and vacuum cleaners."]
    more: ["The presses stay the same. Change the mould, and a comb machine becomes a lid machine."]
  output:
    title: how much the factory makes
    examples: [how many things do you make a day, how many parts per hour, how many joysticks could you make, how much plastic do you use a day]
    replies: ["Over a million parts a day, mostly caps, from some five tonnes of plastic. Joysticks: one so far, ever."]
    brief: ["Over a million parts a day, mostly caps."]
    more: ["At thirty seconds each, one press could make 2,880 joystick shells in a day."]
  factory_size:
    title: the size of the factory
    examples: [how big is the factory, this place is huge, how many machines are there, how many presses do you have, is it easy to get lost here, how many ppl work in this place]
    replies: ["About the size of a football pitch, with twenty presses where the players would be."]
    more: ["It is laid out in the order of the work, so that parts never travel backwards."]
  customers:
    title: the customers
    names: [customers, customer, subcontractor]
    examples: [who buys your stuff, who do you sell to, do you work for famous brands, can anyone order something]
    replies: [{text: "Other companies: car makers, dairies, toy firms, and one inventor who pays late.", tags: [joke]}]
    more: [They put their own name on the product. A factory that makes things for others is called a subcontractor.]
  reception:
    title: reception
    names: [reception]
    examples: [what's the entrance hall for, where do visitors sign in, who works at the front desk]
    replies: [{text: "Where visitors sign in, get a badge and are shown bottle caps, whether they asked or not.", tags: [joke]}]
    more: ["Signing in matters: in a fire, somebody must know exactly who is inside."]
  design_office:
    title: the design office
    names: [design office, first floor]
    examples: [what happens in the design office, why so many screens, what's upstairs]
    replies: ["The room upstairs where products are imagined, drawn and argued about before anything is melted."]
    more: ["Much of a product's cost, and of its effect on the planet, is decided at that stage."]
  plant:
    title: the plant
    names: [plant, shop floor, factory floor]
    examples: [why is it called a plant, what happens in the plant, do you mean a plant like a flower]
    replies: [{text: "The big hall where the presses run. \"Plant\" means machinery here, so it needs oiling rather than watering.", tags: [joke]}]
    more: ["It works day and night, and is the warmest and loudest part of the factory."]
  test_lab:
    title: the test lab
    names: [test lab, lab, laboratory]
    examples: [why is the lab so clean, why is it so quiet in the lab, why keep the room at 23 degrees]
    replies: ["The quiet white room where parts are judged. It stays at 23 degrees, the standard for testing plastics."]
    more: ["Plastic grows when it is warm, so a measurement only counts if the temperature is always the same."]
  finishing_workshop:
    title: the finishing workshop
    names: [finishing workshop]
    examples: [why are the lamps so bright, why so many tiny drawers, what's that bench for]
    replies: ["Bright lamps, a radio and a thousand tiny drawers: the room where parts become products."]
    more: ["The lamps show up every scratch, and one drawer for each kind of part prevents mix-ups."]
  toilet:
    title: the toilets
    names: [toilet, toilets, bathroom, loo]
    examples: [where is the toilet, i need to pee, can i go to the bathroom, where's the restroom, i need the loo, is there a wc, can i go to the toilet first]
    replies: [{text: "Along the corridor, first on the right. The seat is polypropylene, so it counts as research.", tags: [joke]}]
    more: [Wash your hands afterwards. Fingerprints show terribly on new plastic.]
  canteen:
    title: the canteen
    names: [canteen, cafeteria, tea break]
    examples: [i'm hungry, is there anything to eat, when is lunch, can i have a snack, i'm thirsty, do you get breaks, where do you eat, can i have a drink of water, can i eat my lunch, i'm gonna eat my sandwich later]
    replies: ["Polyforme has a canteen, with a water fountain and decent chips. No food near the machines, though, and rescue comes before snacks."]
    brief: ["There is a canteen, but the rescue comes first."]
    more: ["Breaks are taken in turns, because the presses do not stop for lunch."]
  badges:
    title: the visitor badges
    names: [visitor badges, badge, badges, visitor badge]
    examples: [why do we need a badge, can i keep the badge, do i have to wear this pass]
    replies: [{text: "A badge tells everyone that its wearer is new, and may wander somewhere silly.", tags: [joke]}]
    more: ["Visitors stay with a member of staff, and hand the badge back so that nobody is locked in."]
  bottle_caps:
    title: bottle caps
    names: [bottle caps, bottle cap, glass case]
    examples: [why collect bottle caps, what's in the display case, why are caps attached to bottles now, how can a cap take three weeks, why do you collect bottle caps, whats with all the caps]
    replies: ["A cap must seal, survive a lorry, open for a child and cost about a cent. Polyforme keeps its best in a glass case."]
    brief: ["A cap must seal, survive a lorry, open for a child and cost about a cent."]
    more: ["Since 2024, caps on plastic drinks bottles in the EU stay attached, so that fewer end up on beaches."]
  bucket:
    title: the commemorative bucket
    names: [commemorative bucket]
    examples: [why is there a bucket by the stairs, what's special about the bucket, what was the first thing you ever made]
    replies: [{text: "The first thing that Polyforme ever moulded, in 1962. It has a plaque, and it still leaks.", tags: [joke]}]
    more: ["Lasting for ever is plastic's great talent, and also its great fault."]
  fern:
    title: the fern
    names: [fern, pot plant]
    examples: [is the fern real, is that plant plastic, is everything here made of plastic]
    replies: [{text: "The fern in reception is polyethylene. Somebody waters it anyway, and nobody has the heart to say.", tags: [joke]}]
    more: [The pot plant upstairs is real. It gets talked to a great deal.]
  the_board:
    title: the board of directors
    names: [board of directors]
    examples: [who is on the board, does the boss have a boss, what does raise it with the board mean]
    replies: [The small group that oversees a company for its owners. Even a director has to hand in homework.]
    more: [{text: "It meets a few times a year, approves the big spending and finishes the biscuits.", tags: [joke]}]
  chair:
    title: the experimental chair
    names: [experimental chair, chair]
    examples: [why is ben stuck in the chair, can you get him out of the chair, can i sit down, what's wrong with that chair, can you get ben out of the chair, ben is stuck, can i sit here]
    replies: [{text: "A prototype in the design office, meant to hug the sitter. It has not yet learned to let go.", tags: [joke]}]
    more: [Lean left and breathe out. It is a useful lesson in why things get tested.]
  biscuits:
    title: the emergency biscuits
    names: [emergency biscuits, biscuit, biscuits]
    examples: [can i have a biscuit, what kind of biscuits, why do you hide cookies]
    replies: [{text: "The design office keeps chocolate biscuits for emergencies. There is about one emergency an hour.", tags: [joke]}]
    more: ["Many biscuits are moulded too, with sloping sides so that they drop out cleanly."]
  hat:
    title: the hat on Press 7
    names: [knitted hat, hat]
    examples: [why is the press wearing a hat, who knitted the hat, what's with the little hat, does the machine get cold]
    replies: ["A small knitted hat appeared on Press 7 one winter. Nobody admits to it, and nobody dares remove it."]
    more: ["It sits well away from anything hot or moving, so whoever knitted it knows presses very well."]
  toastie:
    title: the toasted sandwich
    names: [toasted sandwich]
    examples: [can the press make a toastie, could you cook food in the machine, can you mould chocolate, could it make waffles, did u really cook in it, could u fry an egg on the barrel, can i warm my lunch on the press]
    replies: [{text: "It was tried once, on a night shift. The sandwich came out very flat, and the cleaning took two days.", tags: [joke]}]
    more: ["Chocolate and waffles really are moulded, but in machines that have never met plastic."]
  shifts:
    title: shifts
    names: [shift, shifts, night shift]
    examples: [what does shift mean, is it hard working nights, does the factory ever close, do the machines run all night]
    replies: ["A shift is one team's turn at work, usually eight hours. One team leaves, the next arrives, the machines carry on."]
    more: ["Nights pay extra, because bodies would rather be asleep. Restarting a cold press wastes time and plastic."]
  noise:
    title: the noise
    names: [noise, hum, thud, hiss]
    examples: [why is it so loud, what's that noise, what's that banging, why does the factory hum, is it loud in there, is the machine loud]
    replies: ["The hum is pumps, the thud is a mould closing, and the hiss is air. Twenty presses make quite a band."]
    more: ["A busy moulding hall can reach 85 decibels, enough to harm the hearing of anyone who spends their days in it."]
  smell:
    title: the smell
    names: [smell, fumes]
    examples: [what's that smell, why does it stink, are the fumes bad for you, is it ok to breathe in here, it stinks in here]
    replies: ["Warm plastic has a faint smell, and extractor fans carry the fumes away. A sharp stink means something is overheating."]
    more: ["Burnt plastic gives off harmful gases, so never try melting it at home."]
  work_order:
    title: the work order
    names: [work order, work orders]
    examples: [what's the paper you printed for, why so much paperwork, why all the forms]
    replies: ["The sheet that tells the factory what to make, how many, from what and by when. The smiley is optional."]
    more: ["It follows the job from room to room, so that nobody has to rely on memory."]
  robots:
    title: the factory's robots
    names: [robot arm, robot arms, automation]
    examples: [are there robots here, will robots take your job, is it all automatic, will ai replace you]
    replies: ["Robot arms lift parts out of some presses. They never get bored, and notice only what they were set up to notice."]
    more: ["Robots take over the repetitive moves. People set them up, mend them and solve the surprises.", "Somebody has to program, feed and mend them, and those are jobs too."]
  photos:
    title: taking photos
    examples: [can i take a photo, can i film this, can we take a selfie, can i put this on tiktok, is there wifi, can i charge my phone, can i film the machines]
    replies: ["Phones stay in pockets near machines, uncle-watching excepted. Photos need permission, since some products are still secret."]
    more: [A customer's new toy may be moulded a year before it reaches the shops.]
  souvenir:
    title: souvenirs
    names: [souvenir, souvenirs, spares]
    examples: [can i keep one, can i take some home, do we get free stuff, can you make me something, can i have a free sample, can i make one for myself, can i keep a pellet, can i take a few pellets home, can i put a pellet in my pocket]
    replies: ["The parts belong to the customers, but a spare comb has been known to leave in a pocket. Uncle first."]
    more: ["Anything new would need its own mould. For just one of something, try a school's 3D printer."]
  golden_cap:
    title: the golden cap
    names: [golden cap, gold cap]
    examples: [is it real gold, what's the golden cap for, how do you make plastic look like metal]
    replies: ["Polyforme's highest honour: a bottle cap, in gold. Well, in gold colour."]
    more: ["Shiny \"metal\" plastic is often coated with a film of aluminium, far thinner than a hair, then tinted."]
  gold_star:
    title: gold stars
    names: [gold star, gold stars]
    examples: [how do i get a star, what are the stars for, do i get a prize, what do i win]
    replies: ["A sticker for a good answer. Worth nothing, and grown adults will do anything for one."]
    more: ["They go to people who listened earlier, so it pays to ask questions along the way."]
  weather:
    title: the weather
    names: [weather]
    examples: [what's the weather like, is it raining, nice day isn't it, is it cold outside, why is it so warm in here, will it be sunny]
    replies: ["Grey outside, warm inside. Machines make better heaters than they mean to."]
    more: ["Weather matters to moulders: on damp days, pellets take longer to dry."]
  school_visits:
    title: school visits
    examples: [do kids come here often, can my class visit, are we allowed to be here, do you get many visitors]
    replies: [{text: "Classes visit Polyforme a few times a year, always with a guide. Most do not bring an emergency.", tags: [joke]}]
    more: [Many real factories hold open days. A technology teacher will know which.]
  extractor:
    title: the extractor fan
    names: [extractor fan, extractor fans, extractor]
    examples: [what does the extractor do, why turn the fan up, why open a window]
    replies: ["A fan that sucks fumes away before anyone breathes them, like the hood over a cooker."]
    more: ["It works best right beside the source. Once fumes have spread, the whole room's air has to be changed."]
  probation:
    title: being on probation
    names: [probation]
    examples: [why does my badge say on probation, what does probation mean, am i in trouble]
    replies: ["A trial period, in which someone is watched to see how they behave. On a visitor's badge, it means that somebody was rude."]
    more: ["Most new jobs begin with one, so that both sides can change their minds."]
  toothless_combs:
    title: the combs with no teeth
    names: [combs with no teeth]
    examples: [why did the combs have no teeth, what happened to the nine thousand combs, how can a comb have no teeth]
    replies: [{text: "One winter the plastic set before it reached the teeth, nine thousand times. Polyforme had invented a small ruler.", tags: [joke]}]
    more: ["Thin, distant corners of a mould fill last, so they are the first to go missing. It is called a short shot."]
  watering_can:
    title: the watering can
    names: [watering can]
    examples: [why did the first bucket leak, did you really sell it as a watering can, why would a bucket leak]
    replies: [{text: "Polyforme's first buckets leaked, so they were sold as watering cans. It is the oldest trick in sales.", tags: [joke]}]
    more: ["Where two flows of plastic meet too cold, they join badly. That weak line is called a weld line."]
  self_stirring_mug:
    title: the self-stirring mug
    names: [self-stirring mug]
    examples: [how does the mug stir itself, can i try the mug, why did the mug splash]
    replies: [{text: "A design office prototype, with a motor in its base. It stirs the tea very thoroughly, over quite a wide area.", tags: [joke]}]
    more: ["Real ones exist. In many, a motor under the base spins a little magnet inside the cup."]
  laminating:
    title: laminating
    names: [laminated, laminate, laminator]
    examples: [what does laminated mean, why laminate a form, can laminated paper be recycled]
    replies: ["Sealing paper between two films of plastic, with heat. It then survives tea, thumbs and apologies."]
    more: ["The paper and plastic are very hard to part again, so it does not go in with the recycling."]
  lorries:
    title: the lorries
    names: [lorry, lorries, truck, trucks]
    examples: [how much does a lorry carry, can i ride in the lorry, how many lorries come here, who drives the lorries]
    replies: ["Lorries bring the pellets and take away the parts. A big one carries about 25 tonnes."]
    more: ["Plastic parts are so light that a lorry is usually full long before it is heavy. That is why buckets are made to stack."]
  cleaning:
    title: the cleaning
    examples: [who cleans all this, why is everything so tidy, do you have to sweep up, is the factory dirty, why is it so clean]
    replies: ["Each team tidies its own corner before leaving, and cleaners do the rest. One speck of dust can spoil a shiny part."]
    more: [{text: "Every tool has its marked place, so a missing one shows at once. It has never caught on in bedrooms.", tags: [joke]}]
  paperwork:
    title: the paperwork
    examples: [why so many forms, why do you write everything down, do you do a lot of paperwork, who reads all those reports]
    replies: ["Forms are a factory's memory. If a part fails next year, they say who made it, when and from what."]
    more: [{text: "Most are on computers now, which lets people fill in many more.", tags: [joke]}]
  power_cut:
    title: power cuts
    examples: [what happens if there's a power cut, what if the electricity goes off, do you have a generator, what if the lights go out]
    replies: ["The presses stop, the emergency lights come on, and the plastic sets inside the machines. Restarting takes hours."]
    more: [Each barrel must be warmed right through first. Turning a screw in solid plastic can snap it.]
  never_stops:
    title: whether the factory ever stops
    examples: [do the machines ever stop, is it open at christmas, does the factory close at night, do the machines run all the time, do the presses keep going overnight, are they on 24 7]
    replies: ["The presses run day and night. They rest at Christmas and for two weeks in August, when they are serviced."]
    more: [People say that the silence is the strangest noise of the year.]
  factory_heat:
    title: the heat in the factory
    examples: [it's so hot in here, do you have air conditioning, is it boiling in summer, can we open a window]
    replies: ["Twenty presses make twenty radiators. In summer the plant can pass 30 degrees, so there are fans, water and extra breaks."]
    more: ["In winter, everybody suddenly has a reason to visit."]
  come_back:
    title: coming back
    examples: [can we come back tomorrow, will you miss us, will we see you again, can i visit again with my friends, will you remember us]
    replies: ["Rescuers are always welcome back, and will not be forgotten in a hurry. Ring first, and bring the uncle, full size."]
    more: ["He has some explaining to do, and a bill to look at."]
  custom_order:
    title: ordering something of your own
    examples: [can you make me a phone case, can you design something for me, can anyone order something, could you make my invention, can you make a statue of me]
    replies: ["Anyone may order, but a new shape needs a new mould. The first phone case would cost 10,000 euros, and the second twenty cents."]
    more: ["For just one, try a 3D printer. Many schools, libraries and fab labs have one."]
  rivals:
    title: Polyforme's rivals
    examples: [do you have competitors, are you the best factory, are there other factories like this, could the factory go bankrupt]
    replies: ["France has a few thousand plastics firms, all after the same orders. Polyforme survives by being near, quick and careful."]
    more: ["Customers own most of the moulds, and can take them elsewhere. It keeps everyone polite."]
  fame:
    title: being famous
    examples: [have you been on tv, are you famous, has anyone famous come here, has the factory been in the news]
    replies: [{text: "Polyforme was on the regional news once, for eleven seconds. Its bottle caps are on television daily, uncredited.", tags: [joke]}]
    more: [Most factories make things that carry somebody else's name.]
  thieves:
    title: thieves
    examples: [has anyone ever stolen something, are there security cameras, what if i nick something, have you ever been robbed]
    replies: [{text: "There are cameras at the gate, but little to tempt a thief. The valuable things are steel, and weigh more than the getaway car likes.", tags: [joke]}]
    more: ["The real treasure is the customers' drawings, which stay behind passwords."]
  haunted:
    title: ghosts
    examples: [is the factory haunted, are there ghosts here, is it creepy at night, are there rats, is there a secret room]
    replies: ["No ghosts, rats or secret rooms have been found. Cooling pipes do tick and groan, and new people on nights are not warned."]
    more: [{text: "A pigeon got in once. It was given a visitor badge.", tags: [joke]}]
  weapons:
    title: things that Polyforme will not make
    examples: [can you make a gun, do you make weapons, could you make a sword, can you make fake money]
    replies: [{text: "Nothing that is forbidden, and nothing that fires. Polyforme's most feared product is a clothes peg, left under a bare foot.", tags: [joke]}]
    more: [{text: "It did once mould a water pistol. The testing took all summer.", tags: [joke]}]
  do_it_yourselves:
    title: "why you make it yourselves"
    examples: [cant u just make it for us, why do we have to do it, why cant u do it]
    replies: ["Everyone has orders to fill. The factory lends the machines and the know-how, and the legwork is yours."]
  stairs:
    title: "the lift and the stairs"
    examples: [is there a lift, do we have to take the stairs, wheres the elevator]
    replies: ["There is a lift, for heavy loads and anyone who needs it. The stairs are quicker."]
  borrowing_tools:
    title: "borrowing tools"
    examples: [can i borrow ur tools, can i use the screwdriver, lend me ur tools]
    replies: ["Tools are lent at the bench, under supervision, and go back where they came from."]
  getting_lost:
    title: "getting lost"
    examples: [what if we get lost, is there a map, do people get lost in here]
    replies: ["The painted walkways all lead to a door, and there is a map beside each exit."]
  mice:
    title: "mice in the factory"
    examples: [are there rats here, do u get mice, any spiders in the silos]
    replies: ["There is little for them to eat. Food stays in the canteen, and the sacks stay shut."]
  car_parts:
    title: the car parts made here
    examples: [which bits of cars do u make, what car parts come from here, do u make bumpers, which cars have ur parts, how much of a car is plastic]
    replies: ["Air vents, door handles, mirror covers and a great many clips. A car holds well over a hundred kilos of plastic, which keeps it light."]
