title: The press
place: Plant
character: melissa
player: Lucas
optional: true
intro: >-
  Three hundred kilos of steel are dangling from a hoist with nowhere to go. The plant has
  twenty injection presses, from one the size of a sofa to one the size of Ben's house. Lucas
  likes to know where things belong. He needs to ask Melissa which machine takes this mould.
outro:
  - if: press == small
    text: >-
      Press 2 is the size of a sofa, and sags a little as the mould goes in. "Cute," says Ben.
      "Leaky," says Melissa, and bolts it down anyway. She believes that people learn best from
      things they can hold.
  - if: press == giant
    text: >-
      Press 20 has its own staircase. Inside it, the mould looks like a sugar lump in a lorry.
      "Awesome," breathes Lucas. Melissa opens a window in advance.
  - >-
    Press 7 is green, spotless and wearing a small knitted hat, which Melissa declines to
    discuss. Ben asks whether it could do a toasted sandwich. "Once," says Melissa. Lucas adds
    the press to his list and underlines it twice.
part: Press {press}
picture:
  - if: press == small
    text: |2

           ╔═ No 2 ═╗
          »║██▀▀▀▀██║«
          ≈≈█▀    ▀█≈≈
           ║█▄▄▄▄▄▄█║
           ╚═ 25 t ═╝
  - if: press == giant
    text: |2
      ╔═════ No 20 ════╗
      ║████████████████║
      ║███████▀▀███████║
      ║███████▄▄███████║
      ║████████████████║
      ╚════ 1000 t ════╝
  - |2
      ╔═══ No 7 ═══╗
      ║████▀▀▀▀████║
    »»║█████  █████║««
    »»║█▀▀▀▀  ▀▀▀▀█║««
      ║█▄▄▄▄▄▄▄▄▄▄█║
      ╚═══ 80 t ═══╝
facts:
  asked_back: no
  said_sorry_once: no
uses: [melissa_upset, asked_back, said_sorry_once, knows_clamping, knows_area, press]
replies:
  greet:
    - You again. Mould's on the hook.
    - "{player}. Walk and talk."
    - Still here. Good. Mind your head.
    - tags: [joke]
      text: "{player}. Twenty presses. Don't lick any."
    - if: melissa_upset
      text: You. The mouthy one. Mould's on the hook.
  quit:
    - Press {press}. Meet you there.
    - Go. Use the walkway.
    - Good. Moving. Keep up.
  help_done:
    - You're set. Say bye.
    - Nothing missing. Say goodbye and go.
    - if: >-
        (said(ask(handle_clamping)) and not (asked(handle_clamping.right) or
        asked(handle_clamping.wrong))) or (said(ask(sketch_clamping)) and not
        (asked(sketch_clamping.right) or asked(sketch_clamping.wrong))) or
        (said(ask(story_clamping)) and not (asked(story_clamping.right) or
        asked(story_clamping.wrong))) or (said(ask(handle_area)) and not (asked(handle_area.right)
        or asked(handle_area.wrong))) or (said(ask(sketch_area)) and not (asked(sketch_area.right)
        or asked(sketch_area.wrong))) or (said(ask(story_area)) and not (asked(story_area.right) or
        asked(story_area.wrong)))
      text: Guess. It's free. “Tell me more” gets a clue. Or say bye. You're set.
goals:
  find_machine:
    optional: false
    title: Find the machine
    topic: the right machine
    hints:
      - Ask me which machine to use.
      - The mould needs a press, so ask which.
      - Twenty machines here, so ask which one's yours.
    replies:
      - Press 7. Clamps with 80 tonnes of force. Has to. Plastic goes in hard enough to push the mould open.
      - tags: [joke]
        text: Number 7. 80 tonnes of clamping force. About thirteen elephants. Any less, plastic leaks out at the join.
      - Press 7. Screw melts the plastic, rams it in. Clamp holds the mould shut, 80 tonnes. Bigger part, bigger press. Yours is small.
      - Press 7 suits it. 80 tonnes of clamping force. Enough to hold the mould shut, and no more than you need.
    brief:
      - Use Press 7. It clamps with 80 tonnes.
    again:
      - Press 7 fits. 80 tonnes. Said so.
    more:
      - Close. Inject. Hold. Cool. Open. Eject. That's one cycle. Thirty seconds. Mostly cooling.
      - Too small, the mould leaks. Too big, plastic waits in the barrel and cooks.
    examples:
      - Which machine should we use?
      - which press
      - machine
      - where does the mould go
      - what machine takes this mold
      - wheres the injection machine
      - we need a machine for the mould
      - wich machine is ours
      - is there a free press
      - what do we put the mould in
      - find the machine
      - show me the right press
      - whats the press number
      - im looking for the moulding machine
      - machien pls
      - which one of these makes the joystick
      - can we use that big one
      - where do we install it
      - do u know which machine fits
      - ok got the mold, which machine now
      - i need to find the injection press
      - what press do we need
      - WHICH ONE IS IT
      - where should we take this mould
      - help me find the machine
      - could you point out the machine for j-42
      - so many machines, which do i pick
      - were is the press
      - what machine does the molding
      - take us to the machine
      - injection molder?
      - which machine is available
      - where do we mount this thing
      - i'd like to know what press it runs on
      - tell me about the machine we're using
      - yo which machine we on
      - which of these presses is for us
      - where do i plug the mould in
      - what's going to inject the plastic
      - is it this machine or that one
      - i can't tell which machine it is
      - what size press does it need
      - what number is our machine
      - we've got the mould, where does it go
      - which one do we run it on
      - lead the way to the press
      - what equipment do we use
      - where's the machine for the joystick
questions:
  which_press:
    does: ask for a press
    sets: {asked_back: yes}
    asks:
      - Three are free. Little 2. Number 7. Giant 20. Your joystick, your call. Which?
    more:
      - 2 clamps with 25 tonnes. 7 with 80. 20 with 1,000. Your mould needs 80.
      - Little one leaks at the join. Giant one cooks the plastic. Seven does neither.
    anytime: yes
    answers:
      seven:
        does: picks press 7
        examples: [7, seven, press 7, number 7, the middle one, the one you said, the 80 tonne one, actually make it seven, switch to 7, fine ill take 7, no wait use 7 instead, go for 7]
        sets: {press: seven, asked_back: yes}
      small:
        does: picks press 2
        examples: [2, two, press 2, little 2, the little one, the small one, the smallest, the sofa one, the cute little one, fine ill take 2, go for 2]
        sets: {press: small, asked_back: yes}
        stays_open: yes
      giant:
        does: picks press 20
        examples: [20, twenty, press 20, giant 20, the giant one, the big one, the biggest, the house sized one, the huge one, fine ill take 20, go for 20]
        sets: {press: giant, asked_back: yes}
        stays_open: yes
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose, any of them, which is best]
        otherwise: yes
  handle_clamping:
    way: handle
    does: hand over a box to hold shut
    asks:
      - Scrap bin. Soap box, balloon inside. Hold the lid shut. I pump. Feel that? Plastic does the same to a mould, and you're the press. To win, do you push harder than the balloon, or softer?
    brief:
      - Plastic pushes a mould open, like a balloon in a box. Must the press push harder than it, or softer?
    more:
      - Arm wrestling. Lid goes whichever way the winner's pushing.
    answers:
      right:
        does: works it out
        examples: [harder, push harder, hard, stronger, more force, tighter, harder than the balloon, i have to push more than it does, the first one, first]
        sets: {knows_clamping: yes}
      wrong:
        does: misses
        examples: [softer, push softer, soft, less, gently, weaker, let go, the second one, second, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  sketch_clamping:
    way: sketch
    does: chalk the forces on a mould
    asks:
      - "Chalk. Floor. Mould, side view. Arrows out: plastic, shoving with 60 tonnes. Arrows in: clamp, holding with 40. Tug of war, backwards. Does the mould stay shut, open and leak, or get crushed?"
    brief:
      - Plastic pushes out with 60 tonnes. Clamp holds with 40. Does the mould stay shut, open and leak, or get crushed?
    more:
      - Sixty out. Forty in. Bigger number gets its way.
    answers:
      right:
        does: works it out
        examples: [open, it opens, leak, it leaks, open and leak, bursts, flash, the plastic wins, the plastic pushes the halves apart, the second one, second, the middle one]
        sets: {knows_clamping: yes}
      wrong:
        does: misses
        examples: [shut, stay shut, stays closed, closed, crushed, get crushed, nothing, the first one, first, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  story_clamping:
    way: story
    does: tell of the apprentice and the loose clamp
    asks:
      - Apprentice turned the clamp down. To save electricity. Every part came out wearing a tutu. Something forced that mould open. The cooling water, a spring, or the plastic?
    brief:
      - With a weak clamp, a mould opens and leaks. What forces it? The cooling water, a spring, or the plastic?
    more:
      - Ask what the tutu's made of. And how it got out.
    answers:
      right:
        does: works it out
        examples: [plastic, the plastic, the melt, the pressure, hot plastic, the plastic pushed it open, it was the plastic going in, the third one, third, the last one]
        sets: {knows_clamping: yes}
      wrong:
        does: misses
        examples: [water, the water, cooling water, a spring, the spring, air, the apprentice, the first one, first, the second one, second, the middle one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  handle_area:
    way: handle
    does: hand over a coaster and a tray
    asks:
      - Scrap bin. Coaster, left hand. Tea tray, right hand. In the mould, plastic pushed equally on every square centimetre of each. Which needed the stronger press? Coaster, tray, or no difference?
    brief:
      - Plastic pushes on every square centimetre. Which needs the stronger press? A coaster, a tray, or no difference?
    more:
      - Count how many coasters fit on the tray. Each one's pushing.
    answers:
      right:
        does: works it out
        examples: [tray, the tray, tea tray, the big one, the wider one, the bigger one, right hand, the tray because it has more area, the second one, second, the middle one]
        sets: {knows_area: yes}
      wrong:
        does: misses
        examples: [coaster, the coaster, no difference, the same, neither, left hand, the small one, the first one, first, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  sketch_area:
    way: sketch
    does: chalk how force grows with area
    asks:
      - Chalk. A lid, 10 squares. Plastic pushes half a tonne on each square. Makes 5 tonnes. Now a wider lid. 30 squares. Move your foot. What's the push now? Still 5 tonnes, 10, or 15?
    brief:
      - Plastic pushes 5 tonnes on a lid of 10 squares. On 30 squares, is it 5 tonnes, 10, or 15?
    more:
      - Three times the squares. Each still pushes its half tonne.
    answers:
      right:
        does: works it out
        examples: [15, fifteen, 15 tonnes, 15 tons, triple, three times more, three times as much force, the third one, third, the last one]
        sets: {knows_area: yes}
      wrong:
        does: misses
        examples: [5, still 5, 5 tonnes, 10, 10 tonnes, the same, double, 30, the first one, first, the second one, second, the middle one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
  story_area:
    way: story
    does: tell of the apprentice and the plates
    asks:
      - Apprentice moulded saucers, no leaks. Moved on to dinner plates, same clamp. Leaked all round. Why? Plates are wider, plates are shinier, or bad luck?
    brief:
      - A clamp that holds for saucers leaks for plates. Because plates are wider, shinier, or bad luck?
    more:
      - Same wind. Handkerchief, then a sail. Which pulls you over?
    answers:
      right:
        does: works it out
        examples: [wider, plates are wider, bigger, larger, more area, more surface, the size, theres more for the plastic to push on, the first one, first]
        sets: {knows_area: yes}
      wrong:
        does: misses
        examples: [shinier, shiny, plates are shinier, bad luck, luck, unlucky, the second one, second, the middle one, the third one, third, the last one, no idea, I don't know, dunno]
        otherwise: yes
        stays_open: no
hears:
  states_clamping:
    does: says that the press must hold the mould shut
    sets: {knows_clamping: yes}
    answered_by: approve
    examples:
      - the plastic pushes the mould open so the press holds it shut
      - the press has to push harder than the plastic
      - i know the clamp keeps the mould closed against the pressure
      - if the clamp is too weak the plastic forces it open
      - the tonnes are to stop the mould bursting open
      - it squeezes the halves together so nothing leaks out
      - clamping force has to beat the plastic's push
      - the melt tries to force the halves apart
      - u need all that force to keep the mold closed
      - the machine holds it shut or the plastic would squirt out
  states_area:
    does: says that a wider part needs a stronger press
    sets: {knows_area: yes}
    answered_by: approve
    examples:
      - a wider part needs a stronger press
      - more area means more force
      - the bigger the part the harder the plastic pushes
      - force is pressure times area
      - i know large parts need more tonnes
      - the clamping force depends on the surface of the part
      - twice the area takes twice the force
      - a bin lid needs more clamp than a cap because its wider
      - narrow parts need less force as theres less to push on
      - the more surface there is the more u have to clamp
acts:
  praise:
    does: approve the choice
    replies:
      - tags: [joke]
        text: Seven. You listened. Unusual.
      - if: not told(find_machine)
        text: Seven. Good guess. Guessing isn't knowing. Ask me which machine fits.
  warn:
    does: warn once, and let the mistake stand
    replies:
      - if: press == small and told(find_machine)
        text: Press 2. 25 tonnes. It'll leak at the join. Pick again, or say bye and find out.
      - if: press == giant and told(find_machine)
        text: Press 20. 1,000 tonnes. Plastic will sit and cook. Pick again, or say bye and find out.
      - Bad pick. Try again.
      - if: press == small and not told(find_machine)
        text: Press 2. Noted. Only 25 tonnes, it'll leak. Ask me which machine fits.
      - if: press == giant and not told(find_machine)
        text: Press 20. Noted. Far too big, it'll cook the plastic. Ask me which machine fits.
    more:
      - Small press can't hold the mould shut. Big press holds too much plastic, too long. Seven fits.
  nudge:
    does: hint at the answer
    replies:
      - tags: [joke]
        text: 2, 7 or 20. Needs 80 tonnes. One of them has exactly that. Rhymes with eleven.
  confirm_idea:
    does: confirm the idea in one line
    replies:
      - Right. Plastic shoves the mould open. Press has to shove back harder. That's clamping force.
      - if: asked(handle_area.right) or asked(sketch_area.right) or asked(story_area.right)
        tags: [joke]
        text: Right. Wider part, more push, stronger press. That's how I pick one. Now you can. Worrying.
  excuse_miss:
    does: take a miss kindly
    replies:
      - No. Nothing broken, though.
      - Not that. I missed it too, once.
      - tags: [joke]
        text: No. Cheaper here than on a press.
      - if: >-
          asked(handle_clamping.wrong) and asked(sketch_clamping.wrong) and
          asked(story_clamping.wrong) and not (said(ask(handle_area)) or said(ask(sketch_area)) or
          said(ask(story_area)))
        text: "No. Here it is, free: plastic shoves the mould open, so the press has to shove back harder."
      - if: asked(handle_area.wrong) and asked(sketch_area.wrong) and asked(story_area.wrong)
        text: No. Catches everyone. Wider part, more for the plastic to push on. So, stronger press.
  approve:
    does: approve of what the player knows
    replies:
      - tags: [joke]
        text: Correct. And I never asked. This is my delighted face.
      - tags: [joke]
        text: Yes. Exactly that. Saves me chalk. Good.
topics:
  presses_compared:
    title: the difference between the three presses
    examples: [whats the difference between the presses, whats the difference, compare 2 7 and 20, how are they different, arent all three the same]
    replies: ["Grip. 2 clamps with 25 tonnes, 7 with 80, 20 with 1,000. Your mould needs 80."]
  press_recommended:
    title: the press I would pick
    examples: [which press would u pick, which one is best, what do u recommend, what would u do, whats the safest bet, what would u go for, which would u choose if u were me]
    replies: [{text: "Seven. Right size. Nothing to do with the hat.", tags: [joke]}]
  why_not_press_2:
    title: what's wrong with the little press
    examples: [why not the little one, whats wrong with press 2, what happens if i pick the small one, would the small press work, the joystick is small so why not 2]
    replies: ["25 tonnes. Plastic pushes harder than that. Mould gapes, plastic leaks. Joystick gets a frill."]
  why_not_press_20:
    title: what's wrong with the giant press
    examples: [why not the big one, whats wrong with press 20, what happens if i pick the giant, isnt bigger better, why would the plastic cook, what does cooked plastic do, is it bad if the plastic cooks]
    replies: ["Huge barrel, tiny part. Plastic queues in the heat for ages. Comes out brown and weak."]
  why_press_7_fits:
    title: why Press 7 fits
    examples: [why 7, why that one, whats so good about press seven, how do u know it needs 80 tonnes, why is the middle press right]
    replies: [Part's area times plastic's pressure. Add a margin. Comes to 80 tonnes. Seven has 80.]
  presses_taken:
    title: the presses that are busy
    examples: [can i have press 5, what about number 13, why are only three free, can we use a different press from those, i want press 10, what are the other presses doing]
    replies: ["Only 2, 7 and 20 are free. Rest have jobs on. Caps, combs, bits of car."]
  presses_all_three:
    title: using several presses at once
    examples: [can we use all three, can we use two presses at once, why not try each one, lets race the presses, would more machines be quicker]
    replies: [{text: "One mould. So, one press. Mould doesn't come in slices.", tags: [joke]}]
  press_rethink:
    title: changing your mind about the press
    examples: [can i change my mind, is it too late to switch press, can i pick again, is my choice final, can i undo that]
    replies: ["Free to change till you say bye. Name the press. After that, it's bolted."]
  press_your_call:
    title: why you get to choose the press
    examples: [why do i have to choose, why is it my call, ur the expert why ask me, would u really let me pick wrong, why let a kid decide]
    replies: ["Tell you, you forget. You choose, you remember. Worst case, we waste a cup of plastic."]
  press_stakes:
    title: whether the press matters
    examples: [does it matter which press, what if i pick the wrong press, will a bad press hurt theo, can i lose by choosing wrong, does the press change the joystick]
    replies: ["It matters. Wrong press, bad shell. Bad shell, bad steering. Serge will spot it."]
  press_chosen:
    title: the press on your list
    examples: [which press did i pick, what did i choose again, remind me my press, what press is written down, which one have we got now]
    replies: ["Press {press} is on the list. Stays there unless you name another."]
  press_fastest:
    title: which press is fastest
    examples: [which press is fastest, is the big one quicker, which one is the quickest, is the little press slow, would 20 save time]
    replies: ["Cooling sets the pace, not size. Giant's slowest. More steel to shift."]
  press_7_dimensions:
    title: how big Press 7 is
    examples: [how big is press 7, how big is it, how long is our machine, would press seven fit in my bedroom, what size is the middle one]
    replies: [{text: "Four metres long. Size of a van. Better kept.", tags: [joke]}]
  press_own_weight:
    title: how much a press weighs
    examples: [how heavy is the press, how much does it weigh, does press 7 weigh 80 tonnes, whats the weight of the giant, could the machine go through the floor, so the giant is 1000 tonnes heavy, are the tonnes its weight]
    replies: [Seven weighs four tonnes. The 80 is its grip. Giant weighs sixty. Floor's thick concrete.]
  press_elephants:
    title: the thirteen elephants
    examples: [why elephants, thirteen elephants really, how many elephants is press 20, how heavy is an elephant, is it stronger than an elephant]
    replies: ["One elephant, six tonnes. Press 2 is four of them. Seven's thirteen. Twenty's about 170."]
  mould_join_leak:
    title: leaking at the join
    examples: [whats the join, where would it leak, what do u mean leak, how can plastic push steel open, why does plastic squeeze out]
    replies: ["Join's where the two halves meet. Plastic goes in at huge pressure. Weak grip, halves part by a hair, out it creeps."]
  press_eleven_rhyme:
    title: the rhyme
    examples: [what rhymes with eleven, is that a riddle, rhymes with eleven lol, i dont get the rhyme, was that a poem]
    replies: [{text: "Seven. Eleven. Only poem I've written. Took it out of me.", tags: [joke]}]
    hidden: yes
  press_20_stairs:
    title: the giant's staircase
    examples: [why does press 20 have stairs, can i go up the giants staircase, whats at the top of the big press, can i see the giant up close, a machine with its own stairs]
    replies: [Stairs reach the hopper. Staff only. You can gawp from the walkway.]
  press_20_delivery:
    title: how the giant got in
    examples: [how did u get the giant press in here, how was it delivered, how do u move a press, did press 20 fit through the door, did they build the factory round it]
    replies: [{text: "In pieces. Three lorries, one crane. Took a wall out. Put it back.", tags: [joke]}]
  press_builders:
    title: who builds presses
    examples: [who makes the presses, where was it built, what brand is press 7, did u build the machines, where do u buy a press]
    replies: [{text: "Machine builders. Mostly abroad. Manuals thicker than you.", tags: [joke]}]
  press_green_paint:
    title: why Press 7 is green
    examples: [why is press 7 green, why is it green, what colour are the presses, can we paint the machine, nice green machine]
    replies: [Came green. Others are grey or blue. They stay as they came.]
  press_7_age:
    title: how old Press 7 is
    examples: [how old is press 7, how old is it, is our machine new, which press is oldest, isnt seven a bit ancient]
    replies: [Seven's twenty-two. Oldest here. Runs like new. I see to that.]
  press_whereabouts:
    title: where the free presses stand
    examples: [where is press 7, is it far, which way to the giant, how do i spot number seven, where is the little press]
    replies: [{text: "In number order, along the walkway. 2's by the door. 7's the green one. 20's the far wall. All of it.", tags: [joke]}]
  press_bolt_help:
    title: helping to fit the mould
    examples: [can i help bolt it in, can i tighten the bolts, let me fit the mould, can we help u install the mould, can i do something useful]
    replies: ["No. Bolts are mine. You get the setup sheet, after. Bring a pen."]
  press_photo:
    title: a photo of the presses
    examples: [can i take a pic of the press, can i film it, selfie with the giant, can i photograph press 7, can i video the machines]
    replies: ["The three free ones, yes. From the walkway. Not the busy ones. Customers' secrets."]
  press_take_home:
    title: taking a press home
    examples: [can i keep the little press, can i take it home, i want a press in my garage, can theo have a press, can we borrow press 2]
    replies: [{text: "No. Smallest weighs over a tonne. And Theo would improve it.", tags: [joke]}]
  press_nickname:
    title: giving the press a name
    examples: [can i name the press, can we call it bob, lets give our machine a nickname, can i put a sticker on the press, can i write my name on the machine]
    replies: [{text: "Call it what you like. In your head. No stickers, no pens. It answers to its number.", tags: [joke]}]
  mould_on_hook:
    title: the mould on the hook
    examples: [what hook, how long can it hang there, is the mould just dangling, how is the mould attached to the chain, why is it still hanging, is it safe hanging up there, can we leave it in the air]
    replies: ["Hoist's hook. Goes through a steel ring screwed into the mould. Brake holds it. Still, don't dawdle."]
  mind_your_head:
    title: minding your head
    examples: [why mind my head, do i need a helmet, can i have a hard hat, what could hit my head, should we wear helmets]
    replies: ["Hooks and hoses at head height, by the presses. Stay on the walkway, no helmet needed. Wouldn't stop a mould anyway."]
  press_lick_story:
    title: why I said not to lick them
    examples: [has someone licked a press, why would i lick a machine, who licked one, i wasnt gonna lick it, weird thing to warn about]
    replies: [{text: "Every rule's there because of somebody. Didn't like how Ben was looking at them.", tags: [joke]}]
  press_world_record:
    title: the biggest presses anywhere
    examples: [whats the biggest press in the world, is there one bigger than 20, how big can they get, is 1000 tonnes the record, could a press make a whole boat]
    replies: ["Biggest pass 8,000 tonnes. Giant bins, big tanks. Our 20 would be their little one."]
  press_giant_joystick:
    title: whether a bigger press makes a bigger joystick
    examples: [would the giant make a giant joystick, does a bigger press make it bigger, will press 2 make a mini joystick, is the joystick stronger from the big press, does the machine decide the size]
    replies: [Mould decides the shape and size. Press only fills it. More tonnes adds nothing.]
  press_what_next:
    title: what comes after choosing the press
    examples: [what happens after this, what do we do now, whats the next step, then what, where do we go once ive picked]
    replies: ["Press chosen, I bolt the mould in. You fill in the setup sheet. Then plastic."]
  press_only_asking:
    title: asking about a press without picking it
    examples: [i was just asking, that wasnt my answer, i didnt choose that one, i havent decided yet, dont write that down]
    replies: ["Nothing's bolted yet. List says Press {press}. Name another, I change it."]
  press_force_small_part:
    title: why a small part needs so much force
    examples: [80 tonnes for a little joystick, why so much force, isnt that overkill, all those elephants for something so small, why does it have to squeeze so hard]
    replies: [Plastic goes in at hundreds of times a tyre's pressure. Pushes on every bit of the mould. Adds up to tonnes.]
  lesson_apprentice:
    title: my old apprentice
    examples: [who was the apprentice, what happened to ur apprentice, did he get fired, whats the apprentice's name, is that story true, does he still work here]
    replies: [{text: "Kevin. Trimmed the leaks off by hand, all afternoon. Never did it twice. Good setter now.", tags: [joke]}]
    hidden: yes
  lesson_scrap_bin:
    title: the scrap bin
    examples: [whats the scrap bin, what else is in the bin, why was it in the scrap bin, is stuff from the bin safe to touch, can i have something from the scrap bin]
    replies: ["Duds and dead tools. All cold, nothing sharp. Best teacher here. Look, then it goes back."]
    hidden: yes
  lesson_drawing:
    title: my drawings
    examples: [why do u draw on the floor, why chalk, why draw with grease, dont u have paper, are u allowed to draw there, who cleans off the drawing]
    replies: [{text: "Paper walks off. Floor and steel stay put. I wipe it after. Critics are grateful.", tags: [joke]}]
    hidden: yes
  lesson_reason:
    title: why I keep asking
    examples: [why all these questions, why do u keep quizzing me, can i skip the questions, is this a lesson, how many more questions are there]
    replies: ["Two things worth knowing here. No marks. Answer, or say bye when you've got what you came for."]
    hidden: yes
  box_balloon:
    title: the balloon in the box
    examples: [why do u have a balloon, will the balloon pop, can i keep the balloon, where did the pump come from, whats a soap box]
    replies: [{text: "Balloon's from Samir's birthday. Pump's off a bike. Box holds soap, on better days. Won't pop. I stop first.", tags: [joke]}]
    hidden: yes
  part_tutu:
    title: the tutu
    examples: [what tutu, whats a tutu, why a tutu, how can a part wear a tutu, what do u mean wearing a tutu]
    replies: ["Thin skirt of plastic, all round the join. Like a dancer's. Proper name's flash."]
    hidden: yes
  coaster_and_tray:
    title: the coaster and the tray
    examples: [whats a coaster, can i keep the tray, whats wrong with the tray, do u make trays here, whats a saucer]
    replies: ["Coaster goes under a mug. Saucer, under a cup. Tray, under the lot. Ours are scratched. Back in the bin after."]
    hidden: yes
  chalk_squares:
    title: the chalk squares
    examples: [what are the squares, how big is a square, whats a square centimetre, half a tonne on one square really, why squares]
    replies: ["One square centimetre each. A fingernail. Drawn large. And yes, up to half a tonne on that."]
    hidden: yes
