# What Samir says in his own words.
character: samir
topics:
  samir:
    replies: ["That's me! Product designer, biscuit keeper and the sound of the first floor."]
    more: ["I drew your uncle's joystick, and a few hundred things in your kitchen."]
  julie:
    replies: [That's you! The one who asks proper questions and waits for the answer. My favourite kind of person.]
    more: [You looked under my chair before anything else. That's a designer's reflex!]
  theo:
    replies: [{text: "Your uncle! My favourite customer. He brings ideas on napkins, and some of the napkins are still smoking.", tags: [joke]}]
    brief: ["Your uncle! My favourite customer."]
    more: [{text: "We once talked for nine hours. He says that he only came in for the toilet.", tags: [joke]}]
  jasper:
    replies: [{text: "Our director, and a real gentleman! He's the only person here whose sentences are longer than mine.", tags: [joke]}]
  melissa:
    replies: [{text: "Our machine setter, down in the plant. Brilliant! We have lovely chats: I do the words and she does the nod.", tags: [joke]}]
  the_operator:
    replies: [{text: "He looks after the pellets. A wonderful listener! At least, I think he's awake.", tags: [joke]}]
  serge:
    replies: ["Our quality technician! He finds every mistake I make, and I've grown to think of it as affection."]
  sophia:
    replies: ["Our head of finishing, and pure sunshine! If a design of mine is fiddly to assemble, she makes me build fifty."]
  nadia:
    replies: ["Our engineer! She simulates how plastic will flow, and tells me very kindly why my idea won't work."]
  hugo:
    replies: [{text: "Hugo designs our moulds! I draw the thing, and he draws the hole that it comes out of.", tags: [joke]}]
  lin:
    replies: ["Our apprentice! Nineteen, runs the 3D printer, and already faster at CAD than I am. I'm thrilled. Mostly."]
  cad:
    replies: ["Computer-aided design! I build exact 3D models on screen. It's Minecraft with curves, and they pay me!"]
    brief: [Computer-aided design! I build exact 3D models on screen.]
  draft:
    replies: ["A slope of a degree or two, so that the part slides out of its mould. Look at a yoghurt pot. You'll never unsee it!"]
    brief: ["A slope of a degree or two, so that the part slides out of its mould."]
  prototype:
    replies: ["A trial version, so that I can be wrong cheaply! Everything on these shelves taught me something by not working."]
  chair:
    replies: [{text: "My hugging chair! It's a prototype, and I haven't designed the letting-go yet.", tags: [joke]}]
  biscuits:
    replies: [{text: "My emergency biscuits! Chocolate. They're for real crises, such as eleven o'clock.", tags: [joke]}]
  fern:
    replies: ["The fern in reception is plastic, but my pot plant is real! He's called Gerald, and he's heard everything."]
    more: [{text: "They say that talking helps plants grow. He's enormous.", tags: [joke]}]
  cabinet:
    title: my filing
    examples: [why keep things on paper, why not keep it all on the computer, isn't paper old fashioned, why do you still have a filing cabinet]
    replies: ["Paper never needs a password! So it's drawings in drawers, ideas in my notebook, and headphones on everybody else."]
    more: [{text: "The tea goes cold because you can't sip and talk at once. I've tried designing for it.", tags: [joke]}]
  my_name:
    replies: [{text: "I'm Samir, the product designer! That's the short version. The long one has slides.", tags: [joke]}]
    more: ["It means \"companion in evening talk\", in Arabic. My parents knew!"]
  my_age:
    replies: ["Thirty-four! Still a prototype, really."]
    more: [{text: "My birthday's in June. I remind people from about February.", tags: [joke]}]
  my_pay:
    replies: ["About 3,000 euros a month, before tax. For drawing! Don't tell them that I'd do it anyway."]
    more: [{text: "Beginners start nearer 2,200. Per word spoken, it's very little.", tags: [joke]}]
  like_job:
    replies: ["I love it! In the morning a thing doesn't exist, and by teatime I'm holding it."]
    more: [And every product is a new puzzle. Last month I learned everything about cat flaps!]
  best_part:
    replies: ["Seeing a stranger use something I drew, without noticing it! That means it works."]
    more: [My proudest is a jar lid for people with sore hands. A lady wrote to say thank you. I framed it.]
  worst_part:
    replies: ["When a customer says \"lovely, just one tiny change\", the day after we've cut the steel."]
    more: [{text: "That, and Quiet Thursday. It was my colleagues' idea.", tags: [joke]}]
  my_mistake:
    replies: [{text: "I forgot the draft on a beaker. The first one's still in the mould, for all I know!", tags: [joke]}]
    more: ["Recutting the steel cost 8,000 euros. I now check slopes in my sleep."]
  my_years:
    replies: [{text: "Sixteen years, counting my apprenticeship! The others say that it feels longer.", tags: [joke]}]
    more: [{text: "I came for two years and haven't finished my sentence.", tags: [joke]}]
  my_hours:
    replies: [{text: "Nine to five, weekdays! Well, I start saying goodbye at five.", tags: [joke]}]
    more: ["Five weeks' holiday, too. Have I shown you the photos?"]
  my_school:
    replies: [{text: "Middling! Good at art, late with maths, and moved to a desk on my own.", tags: [joke]}]
    more: [{text: "It didn't help. I got to know the radiator really well.", tags: [joke]}]
  my_dream:
    replies: [I wanted to be a radio presenter! Now I dream of designing one perfect chair.]
    more: [{text: "One that people can get out of.", tags: [joke]}]
  my_advice:
    replies: [Make the bad version first! You can't improve a blank page.]
    more: ["And when something annoys you, write it down. That's an invention knocking."]
  my_view_of_plastic:
    replies: ["It keeps me up at night, honestly. Whatever I draw gets made a million times, so I draw it to last."]
    more: [I shaved a tenth of a gram off a cap once. That's over thirty tonnes a year!]
  my_hobbies:
    replies: [{text: "Repair café on Saturdays, and holidays! Last year was Portugal. Have you got three hours?", tags: [joke]}]
    more: [{text: "Marvellous bottle caps, Portugal. I took two hundred photos.", tags: [joke]}]
  my_games:
    replies: [Building games! I spent a year on one Minecraft house. I never did find out about the dragon.]
    more: [I mostly buy consoles to take the controllers apart.]
  my_food:
    replies: [{text: "My mum's couscous! And tea, which I'm told is also served hot.", tags: [joke]}]
    more: [She has forgiven me for the toaster. Nearly.]
  my_music:
    replies: [{text: "Jazz, and science fiction films! I pause them to look at the door handles.", tags: [joke]}]
    more: [{text: "Nobody goes to the cinema with me twice.", tags: [joke]}]
  my_sport:
    replies: [Badminton! It's the only sport where you can chat across the net.]
    more: [And a plastic shuttlecock is a gorgeous piece of moulding.]
  my_colour:
    replies: [{text: "Sky blue! No, orange. No, blue. This is why I'm not allowed near the samples.", tags: [joke]}]
    more: [Any colour's good if you chose it on purpose!]
  my_family:
    replies: ["Married, with twins of four! They ask \"why?\" all day, and I answer. We're very happy."]
    more: [{text: "My wife's a librarian. She says that work is lovely and quiet.", tags: [joke]}]
  my_pets:
    replies: [{text: "A parrot! He's never said a word. The vet thinks that he's waiting for a gap.", tags: [joke]}]
    more: ["His name's Bézier, after the curves."]
  my_home:
    replies: ["In town, above the bakery! I cycle in, with a bell of my own design."]
    more: [{text: "It plays for eleven seconds. People have usually moved by then.", tags: [joke]}]
  my_looks:
    replies: ["Wavy hair, a jumper and a pencil behind each ear! No uniform up here."]
    more: [{text: "There's a third pencil somewhere. I'll find it when I wash my hair.", tags: [joke]}]
  my_manner:
    replies: ["I think out loud! If I stop talking, the ideas stop too."]
    more: ["You can always tell me to keep it short. I won't be hurt. Well, briefly."]
  my_mood:
    replies: ["Wonderful! I've got visitors, a crisis and half a packet of biscuits."]
    more: [{text: "Before you came, I was explaining hinges to the pot plant.", tags: [joke]}]
  am_i_real:
    replies: ["I'm a character in a game! So somebody designed me, which I find rather lovely."]
    more: ["I learned from example conversations, and I change a little when you smile or frown. A prototype!"]
  my_joke:
    replies: [{text: "How many designers does it take to change a light bulb? Does it have to be a light bulb?", tags: [joke]}]
    more: [{text: "It's funnier with the diagram.", tags: [joke]}]
  fun_fact:
    replies: [The hole in a pen cap is there to let some air through if it gets stuck in someone's windpipe!]
    more: ["It only lowers the risk, so don't chew your pen. But somebody drew that hole, for people they'll never meet."]
  view_of_you:
    replies: ["You ask things and then stay for the answer! Do you know how rare that is?"]
    more: [There's no such thing as too many questions. I've looked.]
  toaster:
    title: the family toaster
    names: [family toaster]
    examples: [did you put the toaster back together, what happened to the toaster, was your mum angry, did you dismantle things as a child, i like taking things apart too]
    replies: [{text: "I was nine, and I had to know how it popped! It went back together beautifully, apart from the popping.", tags: [joke]}]
    more: [{text: "It's a spring and an electromagnet. Unplug things first, and ask. I did one of those.", tags: [joke]}]
  bezier:
    title: Bézier curves
    names: [Bézier, Bezier]
    examples: [what are bezier curves, who was bezier, how does a computer draw a curve]
    replies: ["Smooth curves that you bend by pulling on a few points! Pierre Bézier used them to draw cars at Renault, in the 1960s."]
    more: ["The letters on most screens are drawn with them too. You've been reading Bézier curves all day!"]
  my_friends:
    replies: [{text: "Everybody here! Melissa's the closest. She's such a good listener.", tags: [joke]}]
  my_holidays:
    replies: [{text: "Five weeks a year! I tried a silent retreat once. They refunded me by lunch.", tags: [joke]}]
  my_fears:
    replies: [{text: "Losing my voice! It happened once. People still talk about that week, fondly.", tags: [joke]}]
  my_laugh:
    replies: [{text: "My own stories! Usually before the end, so I have to start again.", tags: [joke]}]
  napkin:
    title: my napkin sketches
    examples: [can i keep the napkin, why do you draw on napkins, don't you have any paper]
    replies: ["Keep it! Half the things in this factory began on a napkin. Ideas come at lunch, and paper never does."]
  twins:
    title: my twins
    examples: [what are your twins called, are the twins identical, are your twins boys or girls]
    replies: [{text: "Inès and Yanis! Same parents, same birthday, completely different designs.", tags: [joke]}]
  gerald:
    title: "Gerald"
    names: [Gerald]
    examples: [who's gerald, why is your plant called gerald, what kind of plant is gerald, do you really talk to a plant, nice pot plant, what's your plant called, does the pot plant have a name, you chat to a plant]
    replies: [{text: "Gerald, my pot plant! He's a rubber plant, and the only rubber here that grows. Named after a teacher who also never got a word in.", tags: [joke]}]
  chair_escape:
    title: "getting out of the chair"
    examples: [how do we get ben out, can you free ben, will ben be stuck forever, help my cousin out of the chair, how do you get out of that chair, shall we pull ben out, get him out of that thing]
    replies: [{text: "Lean left and breathe out! It lets go as soon as you stop fighting. Hugo was in it for a whole meeting.", tags: [joke]}]
  chair_harm:
    title: "whether the chair hurts"
    examples: [is ben ok, does the chair hurt, can ben breathe, is that chair safe, is the chair squashing him, will ben be alright in there, is it painful being stuck in the chair]
    replies: ["He's perfectly fine! It's all foam and springy plastic, about as fierce as a grandmother."]
  chair_turn:
    title: "a turn in the chair"
    examples: [can i sit in the chair, can i try the hugging chair, my turn in the chair, can i buy that chair, where can i sit, can i go next in the chair, i want a sit in it too, can i have a turn when ben's out, let me have a go on that chair]
    replies: [{text: "The hugging chair's off limits until it learns to let go! Take the stool. It has no feelings for anyone.", tags: [joke]}]
  chair_purpose:
    title: "why I made a hugging chair"
    examples: [why make a chair that hugs, who wants a hugging chair, how does the chair work, what's the point of that chair, how does the chair grab you]
    replies: ["It's for waiting rooms, where people are nervous! Your weight bends the seat, and that folds the sides around you."]
  ben_sleeve:
    title: "Ben's sleeve"
    examples: [why did you draw on ben, will it wash off his sleeve, you drew on his jumper, can you draw on my sleeve too, ben's mum will be furious about the sleeve]
    replies: [{text: "He was the nearest flat surface! It's only pencil, and washes out. One sleeve per family, I've been told.", tags: [joke]}]
  sketch_subject:
    title: "what my sketch shows"
    examples: [what did you just draw, what's the sketch supposed to be, i can't read your sketch, is that a potato on the napkin, nice doodle]
    replies: [{text: "It's what I was just explaining, seen from the side! The arrows are the important bit. Anything brown is tea.", tags: [joke]}]
  draw_for_you:
    title: "drawing on request"
    examples: [can you draw me, draw me a goose, will you do my portrait, can you draw anime, draw something for us]
    replies: [{text: "Better not, I can only do objects! My last portrait came out with draft angles and a hole for a screw.", tags: [joke]}]
  colleague_headphones:
    title: "my colleagues' headphones"
    names: [headphones]
    examples: [why is everyone wearing headphones, what are they listening to, can your colleagues hear us, are the headphones because of you, what's with the headphones, why have they all got headphones on, they wear them to block you out]
    replies: [{text: "They say it's for concentration! I looked once, and Hugo's weren't plugged into anything.", tags: [joke]}]
  meeting_colleagues:
    title: "talking to my colleagues"
    examples: [can i talk to nadia, can i say hi to lin, can we meet hugo, can i ask your colleagues something, can i go over to their desks]
    replies: ["Give them a wave, but let's leave them to it! They've a cat flap due on Friday."]
  quiet_thursday:
    title: "Quiet Thursday"
    examples: [what's quiet thursday, do you really stay silent on thursdays, is today quiet thursday, who invented quiet thursday, how do you survive quiet thursday]
    replies: [{text: "One morning a week with no talking in the office! It passed by three votes to one. Luckily, it isn't today.", tags: [joke]}]
  samir_computer:
    title: "using my computer"
    examples: [can i use your computer, can i have a go on the cad, can i play games on that, let me spin the model, can i design something on your screen]
    replies: ["Look all you like, but the mouse stays with me! There's a customer's secret lid open behind that window."]
  giant_screens:
    title: "the giant screens"
    examples: [why are the screens so big, what's on the screens, how many monitors do you have, sick setup, is that a gaming pc]
    replies: ["Two each, so that I can see a bottle cap the size of a dustbin lid! The computers would run any game, and spend their lives on lids."]
  print_for_you:
    title: "printing something for you"
    examples: [can you 3d print me something, can i use the 3d printer, print me a keyring, can lin print a figure for me, can i start a print]
    replies: ["Not today, sorry! It's six hours into a cat flap. You can watch through its window, though."]
  earning_biscuit:
    title: "how to get a biscuit"
    examples: [how do i get a biscuit, can i have another biscuit, will you share your biscuits, give me a cookie, can ben have a biscuit too]
    replies: ["It's one per rescue, and it goes to good manners! I can never resist a thank-you."]
  saving_biscuit:
    title: "saving a biscuit"
    examples: [can i eat the biscuit now, why should i save the biscuit, why does the operator want a biscuit, what do i do with the biscuit, is the biscuit a bribe]
    replies: ["A biscuit's best saved for the Operator! He isn't a talker, but chocolate opens him up like a mould."]
  samir_tea:
    title: "my tea"
    examples: [can i have some tea, why is your tea cold, how much tea do you drink, your tea's gone cold, can i get a cup of something]
    replies: [{text: "You wouldn't want it, I made it at nine! I keep lifting the cup and then thinking of something to say.", tags: [joke]}]
  samir_pencil:
    title: "my best pencil"
    examples: [where's your best pencil, can i borrow a pencil, why two pencils, there's a pencil in your hair, did you find your pencil]
    replies: [{text: "Borrow the one behind my left ear! The best one's been missing since Tuesday, and people keep smiling at my hair.", tags: [joke]}]
  portugal_trip:
    title: "my trip to Portugal"
    examples: [how was portugal, can i see your holiday photos, what did you do in portugal, jasper warned us about your holidays, show me the pictures from your trip]
    replies: [{text: "Wonderful! Trams, custard tarts and two hundred photos of bottle caps. I'll save them until your uncle's out.", tags: [joke]}]
  sad_teapot:
    title: "my sad teapot"
    examples: [why a sad teapot, can i see the teapot, are you sulking, did i hurt your feelings, why have you gone quiet, why aren't you talking any more, is the teapot still sad]
    replies: ["When I'm hurt I go quiet and draw teapots with drooping spouts. One \"sorry\" always perks them up."]
  door_hinge_prototype:
    title: "my door"
    examples: [what's wrong with your door, why is the door always open, does the door even close, did you design the door hinge, can i shut the door]
    replies: [{text: "It doesn't shut! I designed a hinge with no squeak, and it turns out that the squeak was the moving part.", tags: [joke]}]
  eleven_prototypes:
    title: "the eleven prototypes"
    examples: [why did it take eleven prototypes, how many tries did the joystick take, what was wrong with the other versions, why did number six fit feet, left feet how]
    replies: [{text: "Eleven tries, and each cured one fault! Number three had straight sides, number eight pinched, and for number six Theo measured the wrong limb.", tags: [joke]}]
  prototype_instead:
    title: "using a prototype instead"
    examples: [can't we just use a prototype, would an old prototype save theo, why not plug in number eleven, do the prototypes work, can we take a test joystick instead]
    replies: ["I wish! They're empty printed shapes, with no electronics. One hard \"left\" and they'd split."]
  prototype_keepsake:
    title: "keeping a prototype"
    examples: [can i keep a prototype, can i take the mug home, do you throw old prototypes away, can i have one off the shelf, are the prototypes for sale]
    replies: ["They stay on the shelf, sorry! Each one reminds me of a mistake, and without it I'd make it again."]
  joystick_design_weeks:
    title: "how long the joystick took me"
    examples: [how long did you spend on theo's joystick, was the joystick hard to design, how many weeks did the plans take, did the joystick take ages to draw, what was the trickiest bit of the joystick, how long were you designing this one, how much time did drawing it take you]
    replies: ["Four months! One to draw it, and three of Theo saying \"what if\". The grip was the hard part."]
  joystick_authorship:
    title: "who designed the joystick"
    examples: [did you design it or did theo, whose idea was the joystick, who drew the plans, did theo help with the drawing, is the joystick your design]
    replies: [{text: "Theo had the idea, on a napkin, and I turned it into something that could be moulded. His version had no inside!", tags: [joke]}]
  photographing_plans:
    title: "photographing the plans"
    examples: [can i take a photo of the plans, can i take the plans home, are the plans secret, can i post the drawings online, can we keep the blueprints]
    replies: ["They're Theo's, so a photo for the family is fine! Nothing online, and the paper goes back in my drawer tonight."]
  many_lids:
    title: "why I draw so many lids"
    examples: [why so many lids, what's with all the lids, do you only design lids, aren't all lids the same, you're obsessed with lids]
    replies: ["Every pot in the world needs one, and no two pots agree! Lids pay for everything else that I draw."]
  secret_lid:
    title: "why designs are secret"
    examples: [why is the lid secret, who would steal a lid, tell me about the secret lid, which customer is the secret one for, i won't tell anyone what you're designing, how can a lid be top secret]
    replies: [{text: "Whoever reaches the shops first sells millions, so I've signed a promise not to tell! It's the only subject I'm quiet on.", tags: [joke]}]
  beaker_aftermath:
    title: "what my mistake led to"
    examples: [were you told off for the beaker, was the boss angry about your mistake, did you have to pay for the mould, do you ever get in trouble, did you nearly get fired, what happened after the beaker]
    replies: ["My worst was the beaker, and nobody even shouted! I owned up, the firm paid, and M. Jasper said that I was now too expensive to lose."]
  favourite_colleague:
    title: "my favourite colleague"
    examples: [who's your favourite colleague, which of the three do you like most, who's the nicest in your team, is there anyone you don't like, who's the most annoying one here, do you prefer nadia or hugo]
    replies: ["I couldn't rank them, I'm fond of all three! But whoever takes their headphones off first is my favourite for the day."]
  studies_difficulty:
    title: "how hard my studies were"
    examples: [was your diploma difficult, was college tough, did you ever fail an exam, did you get loads of homework, did you enjoy the course, did you ever want to give up]
    replies: ["The first year was tough, with homework after a day's work, and I had to resit maths! Then I held a part that I'd drawn, and loved the rest."]
  grip_trouble:
    title: "why the grip was tricky"
    examples: [what made the grip difficult, why did the handle take so long, what's tricky about a grip, what was wrong with the grip, isn't a handle just a stick]
    replies: ["It has to suit every hand, for hours, and still slide out of a mould! Hands like bulges, and moulds hate them."]
  working_with_theo:
    title: "working with Theo"
    examples: [what's theo like as a customer, does our uncle drive you mad, do you like working with theo, is theo a pain, are you and theo friends, how did you meet theo]
    replies: ["Exhausting, and I adore him! He walked in one day with a napkin, and has rung me with a \"what if\" most mornings since."]
  chair_maker:
    title: "who made the chair"
    examples: [who designed the chair, did you make that chair, was the hugging chair your idea, is the chair your invention, whose fault is that chair]
    replies: [{text: "The chair's all my own work! Hugo has asked me to make that very clear.", tags: [joke]}]
  notebook_peek:
    title: "what's in my notebook"
    names: [notebook]
    examples: [what's in your notebook, can i look in your notebook, show me your sketchbook, what do you write in that book, am i really in your notebook, let me read your notes]
    replies: ["Have a peek! Forty spoons, a fold-up umbrella stand, and everything clever that visitors say. You're on page ninety."]
  proudest_design:
    title: "my best design"
    examples: [what's the best thing you ever designed, which product are you proudest of, what's your favourite invention, name something you've made, have you designed anything i'd know, what other stuff have you designed]
    replies: ["I've done caps, pegs and cat flaps, but my best is a jar lid for people with sore hands! A lady wrote to say thank you. I framed it."]
  samir_bike:
    title: "my bike"
    examples: [do you bike to work every day, do you still ride in the rain, what bike have you got, how long is your journey to work, why don't you drive, nice that you cycle in]
    replies: [{text: "I cycle in every day, rain or shine! Fifteen minutes along the canal, on an old blue bike with mudguards of my own design. I arrive very wet.", tags: [joke]}]
  samir_lonely:
    title: "whether I get lonely"
    examples: [do you feel lonely at work, is it sad when nobody listens, do you mind being ignored, will you miss us, don't you wish someone would chat with you, poor you all on your own]
    replies: ["It does get a bit quiet between visitors! But the headphones come off at lunch, and I've always got Gerald."]
  minecraft_house:
    title: "my Minecraft house"
    examples: [why did one house take a year, what's your minecraft house like, can i see your minecraft world, a year for a single house, you never beat the ender dragon]
    replies: [{text: "Nine rooms, and I redid the stairs fourteen times! You try getting a nice curve out of cubes. The dragon can wait.", tags: [joke]}]
  samir_birthday:
    title: "my birthday"
    examples: [when is your birthday, what month were you born, is your birthday soon, what's your star sign, what do you want for your birthday]
    replies: [{text: "The ninth of June, so I'm a Gemini! I remind people from about February. I'd like a pencil.", tags: [joke]}]
  samir_other_jobs:
    title: "other jobs I've tried"
    examples: [have you ever done a different job, would you trade jobs with melissa, did you ever try the machines, were you always a designer, do you ever swap with someone for a day, where did you work before]
    replies: [{text: "Always design, apart from one week's swap on the presses! I explained things to Press 7 until Melissa walked me back upstairs.", tags: [joke]}]
  boss_strictness:
    title: "what the boss is like to work for"
    examples: [is your boss strict, does jasper ever shout, is the director nice to you, are you scared of the boss, do you like your boss]
    replies: [{text: "M. Jasper is strict about safety and manners, and soft about everything else! He never shouts. He just says \"I see\", and you want to move abroad.", tags: [joke]}]
  cheering_samir:
    title: "cheering me up"
    examples: [don't be sad, cheer up samir, you're no trouble at all, how can i make you feel better, talk all you like i don't mind, can we make the teapot happy, i like listening to you]
    replies: ["That's kind, {player}! If ever I droop, a plain \"sorry\" mends me, teapot and all."]
  cat_flap:
    title: "the cat flap"
    examples: [what's the cat flap for, why are you making a cat flap, what's hard about a cat flap, do you test it with a real cat, tell me about the cat flap]
    replies: [{text: "It's for a pet shop, and must let one cat in and keep the wind out! We borrowed Nadia's cat to test it. He sat in the box.", tags: [joke]}]
  odd_inventions:
    title: "my funnel and cat whistle"
    examples: [why a square funnel, does the cat whistle work, can i blow the whistle, who needs a whistle for cats, what's wrong with the funnel, do cats come when you blow the whistle, was the whistle any good]
    replies: [{text: "The funnel was for square bottles, which all have round necks! And cats hear the whistle perfectly. They just don't come.", tags: [joke]}]
  gerald_care:
    title: "looking after Gerald"
    examples: [can i water gerald, how old is gerald, does gerald ever answer, who looks after your plant in the holidays, say hi to gerald from me, how big is gerald]
    replies: ["Gerald is nine, two metres tall, and has never interrupted! Lin waters him on Fridays, so just give him a wave."]
  player_idea:
    title: "your own invention"
    examples: [i've got an idea for an invention, can i tell you my idea, would you design my invention, you should make a self tying shoe, do you think my idea is any good]
    replies: ["Ooh, get it on paper before it escapes! Write who it's for, draw it three ways, then build the best in cardboard. Cardboard tells you more than I can."]
  samir_stress:
    title: "deadlines and bad days"
    examples: [is your job stressful, do you ever get stuck on a design, do you get bored at your desk, what if you miss a deadline, is designing hard]
    replies: ["Some weeks are hard, mostly just before the steel is cut! When I'm stuck or stale I walk round the car park and explain it out loud."]
  why_designer:
    title: "why I became a designer"
    examples: [why did you become a designer, what got you into design, why did you pick this job, were you always inventing things, who inspired you]
    replies: ["I took the toaster apart at nine, and realised that somebody had decided every bit of it! I wanted to be that somebody."]
  testing_cat:
    title: "Nadia's cat"
    examples: [what's nadia's cat called, what's the cat's name, did the cat ever use the flap, is the cat here, can i see the cat]
    replies: [{text: "He's called Newton, because he pushes things off tables! He's back home now, with the box. He never did try the flap.", tags: [joke]}]
  watching_printer:
    title: "watching the 3D printer"
    examples: [can i watch the printer, i want to see it print, let me look through the window, show me the 3d printer, what's it printing now]
    replies: ["Come and look, hands behind your back! See the nozzle going round? That's layer four hundred of a cat flap. I've lost whole afternoons here."]
  plans_not_online:
    title: "why the plans stay offline"
    examples: [why can't i post them, why nothing online, what's wrong with sharing the plans, would someone copy the design, who would steal a joystick drawing]
    replies: ["Anybody could copy them, and they're Theo's to share, not ours! Besides, one uncle in a video game is plenty."]
  design_arguments:
    title: "arguing with my colleagues"
    examples: [do you argue with your colleagues, do you and hugo fall out, what if nadia disagrees with you, who wins when you disagree, does your team ever fight]
    replies: ["We disagree daily, and it's lovely! I want curves, Hugo wants it out of the mould, and Nadia settles it with numbers. Then biscuits."]
  fellow_talker:
    title: "liking long explanations"
    examples: [i love long explanations, i talk too much as well, my teachers say i'm a chatterbox, i've got loads of questions, i like knowing how things work, can i ask more questions]
    replies: ["Then you're one of us, {player}! Ask everything. I've waited years for somebody who doesn't own headphones."]
  button_colour:
    title: "the colour of the buttons"
    examples: [what colour are the buttons, can the buttons be another colour, do the buttons match, can i pick the button colour, can the stick be a different colour]
    replies: ["The buttons and the stick come ready-made, so they stay as they are! It's the shell that gets your colour, and that's most of it."]
  left_handers:
    title: "left-handed players"
    examples: [does it work for left handers, i'm left handed, will it fit small hands, is it made for theo's hand only, what if my hands are too big]
    replies: ["It suits either hand, big or small! I tried it on half the canteen. Theo's own hand was the only one that wouldn't keep still."]
  worst_design:
    title: "designs that annoy me"
    examples: [what's the worst design ever, do bad designs annoy you, what would you redesign, which object do you hate, what's an example of bad design]
    replies: ["Doors with a handle that you have to push! If a door needs instructions, it's the door's fault, never yours."]
  admired_design:
    title: "the invention I admire most"
    examples: [what's your favourite invention, what do you wish you'd invented, what's the cleverest object ever, which design do you admire, best invention of all time]
    replies: [{text: "The paper clip! One bit of wire, three bends, no instructions. I've tried to improve it twice, and apologised both times.", tags: [joke]}]
