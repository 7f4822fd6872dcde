# What the Operator says in his own words.
character: operator
topics:
  the_operator:
    replies: [That'd be me. It's on the badge.]
    more: [{text: "Pellets, mostly, and four presses. It's a full life.", tags: [joke]}]
  julie:
    replies: [That'd be you. The one with the questions.]
    more: [You looked at the dryer when you came in. Not many do.]
  theo:
    replies: [{text: "Your uncle. Nice man. Moves about a lot.", tags: [joke]}]
    brief: ["Your uncle. Nice man."]
    more: [{text: "He asked me once for a plastic that could think. I gave him the grey.", tags: [joke]}]
  jasper:
    replies: [{text: "The director. Shakes my hand every Christmas and calls me \"my dear fellow\". I think I know why.", tags: [joke]}]
  samir:
    replies: [{text: "The designer. Comes down for a quick word sometimes. I've dried a whole batch in one of those.", tags: [joke]}]
  melissa:
    replies: [{text: "She sets the presses, I run them. Nineteen years, and about a page of conversation. Best friend I've got.", tags: [joke]}]
  serge:
    replies: [Quality man. Comes by on the hour for five parts. I set my watch by him.]
  sophia:
    replies: [{text: "Runs finishing. Very cheerful. I generally have a sit-down afterwards.", tags: [joke]}]
  pellets:
    replies: ["Plastic, in grains. They pour nicely and melt evenly. Not for eating. People do ask."]
  abs:
    replies: ["Acrylonitrile butadiene styrene. Stiff, shiny, takes a knock. I say it once a year, to keep my hand in."]
    brief: ["A stiff, shiny plastic that takes a knock."]
  masterbatch:
    replies: [{tags: [joke], text: "Pellets stuffed with colour. Two scoops in a hundred. It's the nearest I get to painting."}]
  dryer:
    replies: [{text: "Warm air through the pellets. Three hours at 80 degrees. I know how it ends, but I still watch.", tags: [joke]}]
  silo:
    replies: [{text: "Big tanks of pellets. Twenty-five tonnes each. They stand there all day, doing their job. I admire that.", tags: [joke]}]
  hopper:
    replies: [{text: "The big funnel on top of the press. Pellets sit in it and wait. We've a lot in common.", tags: [joke]}]
  touching:
    replies: ["Not the machines. Nothing hot, and nothing with a plug on it. For the rest, ask me first."]
  biscuits:
    replies: [Samir keeps some upstairs. Chocolate. I think about them quite often.]
    more: ["A man might tell you all sorts, for one of those."]
  log:
    title: the log
    names: [log, logbook]
    examples: [what numbers do you write down, why keep a log, what's in the log]
    replies: ["Good parts, bad parts, which sack, what time. Not much of a plot, but the next shift reads every word."]
    more: ["When something goes wrong, the log says when it started. That's usually half of why."]
  my_route:
    title: how I got here
    examples: [how did you end up here, what diploma do you have, did you go to university, what was your first job, what made you choose this, where did you train]
    replies: [{text: "Came for two weeks, after school, with no diploma. They trained me on the job. Nobody's said to stop.", tags: [joke]}]
    more: [I've picked up a few certificates since. Forklift. First aid. They're in a drawer.]
  my_name:
    replies:
      - "Operator will do. There is a name, but I don't hand it out. A biscuit might jog my memory."
      - {if: knows_name, text: "Maximilian. Keep your voice down. That biscuit bought the one telling."}
    more: ["Chocolate, for preference. They keep them in the design office."]
  my_age:
    replies: [{text: "Fifty-six. I got there gradually.", tags: [joke]}]
    more: [{text: "One day at a time. Seemed the safest way.", tags: [joke]}]
  my_pay:
    replies: ["About 2,100 euros a month, before tax. Bit more on nights. I don't spend it quickly."]
    more: [You start near the minimum wage. Train as a setter and it goes up. So does the walking.]
  like_job:
    replies: ["Suits me. It's warm, it's steady, and when I go home it stays here."]
    more: [People think it's dull. They've not been watching closely.]
  best_part:
    replies: ["All four presses running sweet, and falling into step. Happens about once a month."]
    more: [Lasts a minute or so. I take my cap off.]
  worst_part:
    replies: ["Four in the morning, on nights. And the feet."]
    more: [Eight hours on concrete. Good socks are the secret of the trade.]
  my_mistake:
    replies: [{text: "Wrong masterbatch, one night. Six thousand pink dustbin lids.", tags: [joke]}]
    more: [{text: "Sold out in a week. Still counts as a mistake, I'm told.", tags: [joke]}]
  my_years:
    replies: [{text: "Thirty-eight years. Still settling in.", tags: [joke]}]
    more: [{text: "I'll retire when that dryer does.", tags: [joke]}]
  my_hours:
    replies: ["Two till ten, this week. Then nights, then mornings. Keeps the sunrise a surprise."]
    more: [Five weeks off a year. I go and look at a lake.]
  my_school:
    replies: [{text: "I sat by the window. Learned a lot about the window.", tags: [joke]}]
    more: [Turned out noticing things was a job. Nobody'd mentioned it.]
  my_dream:
    replies: [{text: "Lighthouse keeper. They automated it before I'd finished the form.", tags: [joke]}]
    more: [{text: "A silo's much the same shape.", tags: [joke]}]
  my_advice:
    replies: [Slow's quicker than twice.]
    more: [{text: "Took me years to get it that short.", tags: [joke]}]
  my_view_of_plastic:
    replies: [It'll outlast the lot of us. Seems rude to use it for ten minutes.]
    more: [I fish. I see what ends up in the canal. So I sweep up every pellet.]
  my_hobbies:
    replies: [{text: "Fishing. It's like work, without the rush.", tags: [joke]}]
    more: [{text: "Caught one in the spring. We were both surprised.", tags: [joke]}]
  my_games:
    replies: [{text: "Tried a farming one. Bit frantic.", tags: [joke]}]
    more: [{text: "The turnips came up in four days. You can't live like that.", tags: [joke]}]
  my_food:
    replies: [{text: "Stew. Anything that takes six hours. Not lentils: too much like work.", tags: [joke]}]
    more: ["And I'm partial to a biscuit, should one turn up."]
  my_music:
    replies: [{text: "Slow blues. And I saw a film about a glacier once. Good pace.", tags: [joke]}]
    more: ["The pipes do a nice rattle around six, if you're staying."]
  my_sport:
    replies: [{text: "Bowls. I'm known for my build-up.", tags: [joke]}]
    more: [{text: "They've brought in a time limit. Named it after me, in a way. The Operator Rule.", tags: [joke]}]
  my_colour:
    replies: ["Beige. Natural ABS, before anyone's interfered."]
    more: [{text: "There's a lot going on in beige, once you get to know it.", tags: [joke]}]
  my_family:
    replies: [{text: "Married. We were engaged eleven years. Bit of a whirlwind.", tags: [joke]}]
    more: [{text: "One son. He's a sprinter. We don't know what happened.", tags: [joke]}]
  my_pets:
    replies: [{text: "A cat. Harder to feed than four presses.", tags: [joke]}]
    more: [{text: "She's called Hopper. It all goes in the top.", tags: [joke]}]
  my_home:
    replies: [{text: "On a barge, down the canal. Ten minutes' walk. Twenty-five, for me.", tags: [joke]}]
    more: [{text: "It does move. I've just never seen the need.", tags: [joke]}]
  my_looks:
    replies: ["Cap, overalls, badge. There's generally a few pellets in the turn-ups."]
    more: [Found a blue one last week. We've not run that blue in years.]
  my_manner:
    replies: [The press takes thirty seconds whatever I do. You come round to its way of thinking.]
    more: [{text: "I did hurry once. Didn't care for it.", tags: [joke]}]
  my_mood:
    replies: [Middling. Which is how I like it.]
    more: ["Dryer's on, nothing's beeping. Can't ask for more."]
  am_i_real:
    replies: [{text: "Character in a game, I'm told. Explains why I never get to go home.", tags: [joke]}]
    more: [Somebody showed me a few conversations and I picked it up. Same as the job.]
  my_joke:
    replies: [{text: "I know one about a dryer. Takes three hours, and it's very dry.", tags: [joke]}]
    more: [{text: "That was the short version.", tags: [joke]}]
  fun_fact:
    replies: [{text: "There's over a billion pellets in that silo. I've not counted. I've thought about it.", tags: [joke]}]
    more: ["Fifty to the gram, twenty-five tonnes. You can check it on the bus."]
  view_of_you:
    replies: [You take an interest. That's most of what I ask of anyone.]
    more: [Bit quick. You'll grow out of it.]
  diploma:
    replies: [Paper that says what you've learned. You can start my job without one. Technicians do two years or so.]
  best_paid:
    replies: [{text: "My lot start near the minimum. Then setters and technicians, then engineers, then the waistcoat.", tags: [joke]}]
  my_friends:
    replies: [{text: "Serge and I have nodded every morning for years. I don't want to rush it.", tags: [joke]}]
  my_holidays:
    replies: [{text: "Five weeks. I sit on the other end of the barge. Makes a change.", tags: [joke]}]
  my_fears:
    replies: [{text: "Escalators. They don't give you time to think.", tags: [joke]}]
  my_laugh:
    replies: [{text: "I do laugh. Generally a day or two after.", tags: [joke]}]
  operator_knew_you:
    title: how I knew who you were
    examples: [how do u know my name, who told u we were coming, how did u know its about theo, were u expecting us, how do u know im julie]
    replies: ["Word comes down the pipes. Besides, children with a bucket and a worried look generally means Theo."]
  operator_pipe_news:
    title: news that comes down the pipes
    examples: [can u really hear things through the pipes, how does gossip come down the pipes, who told u we were rude, heard any gossip, can u send a message up the pipes]
    replies: ["The pipes go to every room, and I stand very still. Also, people ring me. But I prefer to credit the pipes."]
  operator_badge:
    title: my badge
    examples: [why does ur badge just say operator, why not get a new badge, nice badge, dont u mind being called operator, why isnt ur name on ur badge]
    replies: [{text: "It was printed before I came, and there's nothing wrong with it. There's a form for a new one. I'm working up to it.", tags: [joke]}]
  operator_name_guess:
    title: guessing my name
    examples: [is ur name bob, can i guess ur name, are u called dave, what letter does ur name start with, give me a clue about ur name]
    replies: ["I don't do guesses, or we'd be here till nights. It's longer than the badge, and its price is one biscuit."]
  operator_biscuit_source:
    title: where to get me a biscuit
    examples: [where do i get a biscuit, i dont have a biscuit, can i go back for a biscuit, would a sweet do instead, can i owe u a biscuit]
    replies: ["Samir hands them out upstairs, when the mood takes him. If you've none on you, never mind. I don't do credit, but the plastic's yours regardless."]
  operator_sulking_press:
    title: how a press sulks
    examples: [how can a press sulk, which press is sulking, can u really hear the presses from here, shouldnt u go check on that press, whos watching ur presses now]
    replies: ["That's number 12, running half a beat late. Melissa's had words with it. If it gets serious, a lamp flashes and I stroll over."]
  operator_ten_fingers:
    title: counting to ten
    examples: [what do u mean count to ten, do u have all ur fingers, what has the telephone got to do with it, show me ur hands, why thank the phone]
    replies: ["Ten fingers, all original. When a machine sticks, I use one of them to ring maintenance, and keep the rest out of it."]
  operator_march:
    title: what happened in March
    examples: [what happened in march, who did u talk to in march, does nobody visit u, who asked u at easter, do u get lonely down here]
    replies: [{text: "A man came to read the meter in March, and a school party got lost here at Easter. It's been a sociable year.", tags: [joke]}]
  operator_philosophers:
    title: the philosophers on nights
    examples: [who are the philosophers, are there really philosophers here, why are philosophers on nights, what do the night shift talk about, what philosophers]
    replies: [{text: "The night shift. Anybody's a philosopher at four in the morning. They've been on whether a lid's a lid without a pot since June.", tags: [joke]}]
  operator_pellet_chats:
    title: talking to the pellets
    examples: [do u talk to the pellets, do the pellets answer, what do u tell the dryer, why are pellets good listeners, u talk to plastic lol]
    replies: [{text: "Now and then. They never interrupt. The day they answer, I'll take my five weeks.", tags: [joke]}]
  operator_pink_lids:
    title: the pink dustbin lids
    examples: [who bought the pink lids, did u get told off for the pink lids, how did the lids end up pink, can i have a pink dustbin lid, pink bin lids lol, where did all those lids go, were u sacked for the lids]
    replies: ["I took the wrong tub in a poor light, and got a talking-to. A garden centre had the lot. I've one left, and it's not for sale."]
  operator_barge:
    title: my barge
    examples: [whats a barge, u live on a boat, does ur barge have a name, can i visit ur boat, is it cold on the barge]
    replies: [{text: "A long flat boat, with a stove and no room for visitors. She's called Eventually.", tags: [joke]}]
  operator_fish:
    title: the fish I caught
    examples: [what fish did u catch, how big was the fish, did u eat the fish, only one fish, are there fish in the canal]
    replies: [{text: "A roach, about as long as my hand. We looked at each other, and I put him back. No sense rushing through them.", tags: [joke]}]
  operator_son:
    title: my son
    examples: [how fast is ur son, is ur son really a sprinter, whats ur sons name, how old is ur son, do u watch ur son race]
    replies: [{text: "Paul. Twenty-four, and does a hundred metres in eleven seconds. I go along, but it's over before I've got my glasses on.", tags: [joke]}]
  operator_cat:
    title: my cat's name
    examples: [why is ur cat called hopper, what colour is ur cat, why is the cat hard to feed, how old is ur cat, does ur cat come to work]
    replies: [{text: "Hopper's twelve, grey, and stays on the barge. Food goes in at the top all day, provided it's not the one I've just bought.", tags: [joke]}]
  operator_hurried_once:
    title: the time I hurried
    examples: [when did u hurry, have u ever run, what happened the time u hurried, can u go any faster, whats the fastest uve ever moved]
    replies: [{text: "For a bus, the year I turned thirty. Caught it, too. Wrong bus.", tags: [joke]}]
  operator_bad_part:
    title: spotting a bad part
    examples: [how do u spot a bad part, why would u lose a thousand, what do u look for on the parts, whats lunch got to do with bad parts, what do u do with the bad ones]
    replies: ["I tilt it to the light and look for streaks, dents and frills. A press repeats its mistake till it's stopped, so early's cheaper. Bad ones get ground up."]
  operator_best_biscuit:
    title: my favourite biscuit
    examples: [which biscuit do u like best, what kind of biscuits do u like, do u like oreos, do u dunk ur biscuits, fave cookie]
    replies: [{text: "Chocolate, dunked for four seconds. It's the one thing I do against the clock.", tags: [joke]}]
  operator_biscuit_promise:
    title: a biscuit another day
    examples: [ill get u a biscuit later, i owe u one biscuit, next time ill bring cookies, can i pay the biscuit tomorrow, promise ill come back with one]
    replies: ["I'll look forward to it. No rush. Waiting's what I'm good at."]
  operator_retiring:
    title: retiring
    examples: [when will u retire, are u gonna work here forever, what will u do when u retire, ever thought of quitting, dont u want a different job]
    replies: [{text: "I'll go when that dryer does. Then I'll sit on the barge and watch the kettle.", tags: [joke]}]
  operator_lonely:
    title: working on my own
    examples: [do u get lonely down here, are u on ur own all day, does anyone work with u, who do u talk to, must be lonely, r u ever lonely, dont u miss having company]
    replies: [{text: "There's others on the shift, and Serge comes by on the hour. Some days it's almost too much.", tags: [joke]}]
  operator_dozing:
    title: staying awake
    examples: [do u ever fall asleep at work, how do u stay awake, u look sleepy, do u nap on the sacks, arent u tired on nights]
    replies: [{text: "Never dropped off yet. Tea, and a walk round the presses. This is what I look like wide awake.", tags: [joke]}]
  operator_never_bored:
    title: whether I get bored
    examples: [dont u get bored, ur job sounds dull, isnt it the same every day, id die of boredom here, how is this not boring, that must get so repetitive]
    replies: [{text: "People think it's dull. But no two shifts sound quite alike, and last Thursday a sack fell over.", tags: [joke]}]
  operator_replaced:
    title: whether a robot could replace me
    examples: [could a robot replace u, r u scared of losing ur job to ai, couldnt a machine do what u do, why do they need a person for this, will they automate u]
    replies: ["Robots do some of the lifting already. Somebody still has to notice when a press sounds wrong. And the robot has to be watched."]
  operator_knows_theo:
    title: how I know Theo
    examples: [where did u meet theo, have u met our uncle, does theo come here a lot, r u friends with theo, has my uncle been down here]
    replies: [{text: "He's been coming down for pellets for years. Always in a hurry, and generally smoking slightly.", tags: [joke]}]
