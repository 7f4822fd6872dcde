title: The plastic
place: Material space
character: operator
player: Julie
optional: false
intro: >-
  Silos rise into the gloom, and pipes rattle overhead. Among the sacks a man is watching a
  dryer, with every sign of enjoying it. His badge just says OPERATOR. He lends plastic only
  to people who take an interest, so Julie must find out two things: what this material space
  holds, and what his job is.
outro: >-
  The Operator strolls back with them and tips the pellets in. Thud, hiss, and thirty seconds
  later a joystick shell drops down the chute, warm as toast. Nobody speaks, not even Ben.
  They run off a few spares and carry the lot to the test lab, where every new part must go.
part: Plastic shell
picture: |2
       ╭──╮   ) )
       ╰┬┬╯  ( (
        ││
   ╭────┴┴───────╮
   │░░░░░░░░░░░░░│
   ╰─────────────╯
replies:
  greet:
    - Afternoon. I'm the operator. I do have a name, but the badge was already printed.
    - Hello, {player}. Three children and a bucket. It'll be about Theo, then.
    - Well now. Visitors. And the dryer about to beep, too. It's all go.
  quit:
    - Bring the bucket, {player}. I'll walk you over. At my speed.
    - Right. Let's go and melt something.
    - Mind how you go. Spilt pellets are like ice, only in more colours.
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
      - "Silos and bags, all full of pellets. Look like lentils. Aren't. You want ABS: tough and shiny. It gets a few hours in the dryer, and two scoops in a hundred of masterbatch for colour."
      - "The material space. Plastic comes as pellets, by silo or by bag. Joysticks take ABS, dried before use, because water turns to steam in the press. The colour comes from masterbatch. Like squash: a little goes a long way."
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
      - I'm an operator. I keep the presses fed, look over the parts, box the good ones and write down the numbers. If I look like I'm doing nothing, I'm doing it right.
      - An operator runs the machines once they're set. Top up the material, check the parts, pack them, keep the log. Four presses, I've got. I can hear one sulking from here.
      - I operate. Feed the presses, check what comes out, pack it, note it down. Spot a bad part early and you've lost one. Spot it after lunch and you've lost a thousand.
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
      - If there's a fault, you stop the machine and call maintenance. What you don't do is reach in. I can still count to ten, and I put that down to the telephone.
      - Stop the machine. Call maintenance. They lock the power off before anyone puts a hand inside. Hitting it with a spanner is not a step, whatever you've seen in films.
      - "Odd noise, red light, funny parts: same answer. Stop the machine and call maintenance. Then tell them what you saw. It's the only time I've been known to walk briskly."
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
      - You pour the dried ABS into the hopper. That's the big funnel on top. A screw carries it along a hot barrel and melts it. Gravity does most of the work. We get on well.
      - ABS goes in the hopper, the funnel on top of the press. Lid back on, so it stays dry and clean. The screw takes what it needs. Easier than feeding a cat.
      - Tip the ABS into the hopper and the screw does the rest. Only ABS, mind. Most plastics don't mix, and the wrong one gives you a joystick that peels like pastry.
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
