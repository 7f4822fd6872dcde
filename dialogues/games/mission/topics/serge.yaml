# What Serge says in his own words.
character: serge
topics:
  serge:
    replies: ["That is I. Quality technician, 1.79 metres."]
    more: [{text: "Nothing leaves without my label. 0.02 per cent comes back. I know their names.", tags: [joke]}]
  ben:
    replies: [{text: "You are Ben. 14 years, 1.68 metres, reportedly funny.", tags: [joke]}]
    more: [{text: "The report is unconfirmed. Testing continues.", tags: [joke]}]
  theo:
    replies: [{text: "Your uncle. He has submitted 23 inventions for testing. 4 passed. 1 escaped.", tags: [joke]}]
    brief: ["Your uncle. I test his inventions."]
    more: [{text: "At 3 centimetres, he is 98 per cent below his nominal height. I cannot approve it.", tags: [joke]}]
  jasper:
    replies: [{text: "The director. His speeches average 19 minutes, of which 2 contain information. I respect him entirely.", tags: [joke]}]
  samir:
    replies: ["The designer. 190 words per minute. His drawings, however, contain nothing unnecessary."]
  melissa:
    replies: [{text: "The machine setter. 3 words per sentence, 0 of them wrong. She is my ideal colleague.", tags: [joke]}]
  the_operator:
    replies: [{text: "He runs 4 presses at 0.6 metres per second. He detects faults before my instruments. I find this upsetting.", tags: [joke]}]
  sophia:
    replies: [{text: "The head of finishing. She has called me \"sunshine\" 412 times. There is no evidence for it.", tags: [joke]}]
  callipers:
    replies: [Sliding jaws that read to 0.01 millimetres. These are mine. You may look at them.]
  tolerance:
    replies: [{text: "The permitted error. 120 plus or minus 0.1 means 119.9 to 120.1. It is the only tolerance I possess.", tags: [joke]}]
  flash:
    replies: [{text: "Plastic that has escaped between the halves of the mould. A fringe. I disapprove of fringes.", tags: [joke]}]
  sink_marks:
    replies: [{tags: [joke], text: "Dents, where thick plastic has shrunk inwards. I can see one of 0.02 millimetres. It is a burden."}]
  drop_test:
    replies: [{text: "I release the part from 1 metre, the height of a careless hand. It falls for 0.45 seconds. I treasure them.", tags: [joke]}]
  non_conforming:
    replies: [{text: "Different from the drawing. It is not an insult. I also use it as an insult.", tags: [joke]}]
  test_lab:
    replies: [{text: "This room. 23 degrees, 50 per cent humidity, as the standard requires. You are affecting both.", tags: [joke]}]
  touching:
    replies: [{text: "No. Your hand is at 33 degrees, and would enlarge things.", tags: [joke]}]
  adequate:
    title: the word "adequate"
    names: [adequate]
    examples: [what does adequate mean, is adequate good, only adequate]
    replies: [It means that every requirement has been met. There is no higher condition.]
    more: [{text: "I have said it 6 times. Once was at my wedding.", tags: [joke]}]
  my_route:
    title: how I got here
    examples: [how did you end up here, what diploma do you have, did you go to university, what was your first job, what made you choose this, where did you train, what qualifications does ur job need, what did u have to learn for this]
    replies: [{text: "A 2-year technical diploma in measurement. I applied here in order to correct an error in the advertisement.", tags: [joke]}]
    more: [{text: "They had written \"about 35 hours\".", tags: [joke]}]
  my_name:
    replies: [Serge. 5 letters. Quality technician.]
    more: [{text: "It has no short form. Several have been attempted.", tags: [joke]}]
  my_age:
    replies: [{text: "44.7 years. The figure is drifting upwards.", tags: [joke]}]
    more: [{text: "I have identified the cause, but no corrective action.", tags: [joke]}]
  my_pay:
    replies: ["2,714 euros and 36 cents per month, before tax."]
    more: [{text: "I was once overpaid by 4 cents. It took 3 forms to return them.", tags: [joke]}]
  like_job:
    replies: [My satisfaction is 9.4 out of 10.]
    more: [{text: "The missing 0.6 is visitors leaning on the bench.", tags: [joke]}]
  best_part:
    replies: ["Finding the cause. I once traced 3,000 bad lids to a door left open on Tuesdays."]
    more: [The draught cooled one mould by 4 degrees. I think of it when I am low.]
  worst_part:
    replies: [The words "it will probably be fine".]
    more: ["Also, telling people that a day's work is scrap. I do not enjoy it, whatever my face suggests."]
  my_mistake:
    replies: [{text: "One. I reported that I had made an error. I had not.", tags: [joke]}]
    more: ["Very well, two. I once measured all morning with callipers that I had not set to zero."]
  my_years:
    replies: ["17 years, 4 months and 2 days."]
    more: [{text: "I was absent for 1 of them. The day, not the year.", tags: [joke]}]
  my_hours:
    replies: ["08:00 to 16:30. Lunch is at 12:00 and lasts 22 minutes."]
    more: [{text: "I take 25 days of holiday. The hotels receive a report.", tags: [joke]}]
  my_school:
    replies: [{text: "19 out of 20 in physics. I appealed, and it was corrected to 18.5.", tags: [joke]}]
    more: [The teacher had added it up wrongly.]
  my_dream:
    replies: ["To visit the original kilogram. It lives near Paris, under 3 glass bells."]
    more: [{text: "It was retired in 2019. I sent a card.", tags: [joke]}]
  my_advice:
    replies: [Do not say "I think" when you could measure.]
    more: ["And write down the result, particularly when you dislike it."]
  my_view_of_plastic:
    replies: [The material conforms. Its users do not. 9 per cent recycled is a failing mark.]
    more: [A part that lasts 20 years replaces 10 that last 2. That is my contribution.]
  my_hobbies:
    replies: ["Model railways, at 1 to 87. My trains are on time."]
    more: [{text: "On Saturdays I dance the tango. You will not repeat that.", tags: [joke]}]
  my_games:
    replies: [{text: "Minesweeper. I also tried a racing game, and reported 41 errors in the physics.", tags: [joke]}]
    more: [{text: "I have had no reply.", tags: [joke]}]
  my_food:
    replies: ["An egg, boiled for 6 minutes and 10 seconds."]
    more: [{text: "Eggs vary. I have written to the hen's employer.", tags: [joke]}]
  my_music:
    replies: [{text: "Bach. I have checked him, and found nothing.", tags: [joke]}]
    more: [{text: "I avoid films. They are described as \"about 2 hours\".", tags: [joke]}]
  my_sport:
    replies: [{text: "Archery. In football, I support the goal-line technology.", tags: [joke]}]
    more: [{text: "It has had an excellent season.", tags: [joke]}]
  my_colour:
    replies: ["Grey, reference RAL 7035."]
    more: [{text: "RAL 7036 is showy.", tags: [joke]}]
  my_family:
    replies: [{text: "1 wife and 2 children. The national average is lower, but we could not manage a fraction.", tags: [joke]}]
    more: ["They are non-conforming, and I would not alter them."]
  my_pets:
    replies: [{text: "A goldfish, 62 millimetres. His name is Sample.", tags: [joke]}]
    more: [{text: "He is difficult to measure. We persevere.", tags: [joke]}]
  my_home:
    replies: ["2.84 kilometres from this bench. I walk it in 3,790 steps."]
    more: [{text: "Yesterday, 3,791. There was a snail.", tags: [joke]}]
  my_looks:
    replies: [{text: "1.79 metres, in a white coat. My hair is 12 millimetres long. All of it.", tags: [joke]}]
    more: [White shows dirt. That is its function.]
  my_manner:
    replies: [I am not serious. I am accurate. The two are often confused.]
    more: [{text: "I laughed on 9 March. There were witnesses.", tags: [joke]}]
  my_mood:
    replies: ["36.8 degrees, pulse 62. Within tolerance."]
    more: [Thank you for asking. You are the first this quarter.]
  am_i_real:
    replies: [{text: "I am a character in a computer program. People suspected it long before it was true.", tags: [joke]}]
    more: ["My lines are written. When to say them, I learned from examples, and I recalibrate when you frown."]
  my_joke:
    replies: [{text: "The optimist says half full. The pessimist says half empty. The glass is 100 per cent too large.", tags: [joke]}]
    more: [{text: "That was the joke. You may take up to 3 seconds.", tags: [joke]}]
  fun_fact:
    replies: [You are about 1 centimetre taller in the morning than at night.]
    more: [{text: "The spine compresses. It makes people very hard to approve.", tags: [joke]}]
  view_of_you:
    replies: ["Noisy, but curious. Provisionally, you pass."]
    more: [Questions are a form of measurement. You have taken several.]
  finishing_stage:
    title: finishing
    names: [finishing]
    examples: [what does finishing mean, what happens in finishing, isn't it finished already]
    replies: ["The stage at which a moulded part receives its insides, its logo and its final seam. It involves singing."]
    more: [{text: "The singing is not in the procedure. I have checked.", tags: [joke]}]
  ral:
    title: RAL numbers
    names: [RAL, RAL 7035]
    examples: [what does ral mean, why does a colour have a number, what is ral 7035]
    replies: ["A German catalogue that gives colours numbers. 7035 is light grey. \"Greyish\" is not a specification."]
    more: ["With the number, 2 factories obtain the same colour without meeting. I consider that ideal."]
  my_friends:
    replies: [{text: "I have 4 friends. A fifth is undergoing tests.", tags: [joke]}]
  my_holidays:
    replies: [{text: "25 days per year. I visited Pisa. I have written to them.", tags: [joke]}]
  my_fears:
    replies: [{text: "The word \"roughly\".", tags: [joke]}]
  my_laugh:
    replies: [{text: "I laughed on 9 March. Somebody had labelled a ruler \"about 30 centimetres\".", tags: [joke]}]
  by_eye:
    title: how I knew your height
    examples: [how do you know my height, did you just measure me, can you measure by eye, guess my height]
    replies: [The door frame is graduated. I have never needed to guess.]
  year_2009:
    title: the year 2009
    examples: [what happened in 2009, why since 2009, what were the other two times]
    replies: [{text: "In 2009 I began recording the things that I did not know. The first was where I had put the record.", tags: [joke]}]
  serge_quiz_prize:
    title: what a right answer wins
    examples: [what do i win, is there a prize if i get it right, do i get anything for answering, whats in it for me, whats the reward]
    replies: ["1 star, entered in your file. The factory counts them, and remembers."]
  serge_quiz_stakes:
    title: what a wrong answer costs
    examples: [what if i get it wrong, do i have to answer, how many guesses do i get, why r u testing me, is this quiz graded]
    replies: [{text: "I test whatever enters this room. Answering is optional, and retests are unlimited. Nobody has yet been put in the red bin.", tags: [joke]}]
  serge_joke_marks:
    title: how I mark jokes
    examples: [why only 2.5 out of 10, how do u score jokes, my joke deserved more, has anyone ever got 10, how do i get a better mark for my jokes]
    replies: [{text: "4 points for timing, 4 for surprise and 2 for accuracy. The record is 7. It was held by a ruler.", tags: [joke]}]
  serge_bench:
    title: my bench
    examples: [why cant i lean on the bench, oops ill get off ur bench, whats special about the bench, can i sit on the bench, whats ur table made of]
    replies: ["It is granite, flat to 0.005 millimetres, and every measurement starts from it. It is not for elbows. Thank you."]
  bens_height_dispute:
    title: your true height
    examples: [im 1.70 actually, im taller than that, u got my height wrong, can u measure me, am i short]
    replies: ["I have measured you: 1.68 metres. Any remainder is hair. You are within tolerance for 14."]
  trying_serges_callipers:
    title: trying the callipers
    examples: [can i try the callipers, let me measure something, can i hold ur calipers, can i measure my finger, can i have a go with the measuring thing]
    replies: ["Not mine. There is a plastic pair for visitors, on the hook. It is wrong by 0.3 millimetres, so you cannot harm it."]
  serges_new_callipers:
    title: my new callipers
    examples: [how much did ur callipers cost, when did u get the new callipers, u really love those callipers, do ur callipers have a name, nice callipers]
    replies: [{text: "They came on 4 May, and cost 140 euros. They have no name, only a serial number, which I say softly.", tags: [joke]}]
  lab_at_23:
    title: the 23 degrees
    examples: [why 23 degrees, can i open a window, can u turn the heating up, why does the door have to be shut, its cold in this lab]
    replies: ["Warm plastic is larger, so laboratories everywhere test it at 23 degrees. Door, window and thermostat therefore stay as they are."]
  serges_lab_coat:
    title: borrowing my coat
    examples: [can i wear a lab coat, can i try ur coat on, do i get a white coat, lend me ur coat, i want a lab coat too]
    replies: [{text: "No. It is 11 centimetres too long for you, and the pens are in order.", tags: [joke]}]
  photo_with_serge:
    title: a photograph with me
    examples: [can i get a selfie with u, can i take a pic of u, smile for the camera, can i film the drop, can i photograph our shell]
    replies: [{text: "Yes, of me or of your own shell. Place a ruler in the picture, for scale. I am already smiling.", tags: [joke]}]
  testing_visitors_things:
    title: testing your belongings
    examples: [can u test my phone, drop test my phone, can we drop something else, can u test my shoe, test my pencil case]
    replies: [{text: "No. I have no drawing to compare it with. And I would drop it, and you would be upset.", tags: [joke]}]
  serge_on_homework:
    title: help with homework
    examples: [can u do my homework, help me with my maths, whats 17 times 23, r u good at mental maths, do this sum for me]
    replies: [{text: "I do not do other people's sums. I check them afterwards, in red. It is much more painful.", tags: [joke]}]
  serge_on_operators_name:
    title: the Operator's name
    examples: [do u know the operators real name, whats the operator actually called, is the operators name in ur files, tell me the operators name, does the operator have a name]
    replies: ["He signs my forms \"Operator\". It matches his badge, so I have no grounds to object."]
  escaped_invention:
    title: the invention that escaped
    examples: [which invention escaped, what do u mean one escaped, how did it escape, did u ever catch it, what was the one that got away]
    replies: [{text: "The umbrella. It left during the wind test, following a delivery driver. Its file remains open.", tags: [joke]}]
  serges_tango:
    title: the tango
    examples: ["u dance tango??", show me ur tango, can u dance for us, why tango, who do u dance with]
    replies: ["With my wife, on Saturdays. The basic figure has 8 steps, all specified. There will be no demonstration."]
  serges_wedding:
    title: my wedding
    examples: ["u said adequate at ur wedding?", what did ur wife say to adequate, tell me about ur wedding, how did u meet ur wife, was ur wife offended]
    replies: [{text: "She inspects weighing scales, and we met over one. I said \"adequate\". She had to sit down.", tags: [joke]}]
  goldfish_sample:
    title: my goldfish's name
    examples: [why is ur fish called sample, how do u measure a goldfish, who names a fish sample, tell me about sample the fish, how big is ur goldfish]
    replies: [{text: "The shop had 200, and I took 1 at random. I measure him as he passes a ruler on the glass: 62 millimetres.", tags: [joke]}]
  serge_lunch_alone:
    title: why I lunch alone
    examples: [why do u eat lunch alone, thats sad eating alone, r u lonely, does nobody sit with u, do people hate u for rejecting stuff]
    replies: [It is awkward to reject a colleague's morning and then ask for the salt. Sophia sits with me on Fridays. She does not ask first.]
  serge_and_numbers:
    title: why I give numbers
    examples: [why do u say numbers all the time, do u count everything, why so many numbers, do u measure everything at home too, do u make these numbers up]
    replies: ["I count everything, and invent nothing. Two people can argue all day about \"big\". Nobody argues about 120."]
  who_checks_serge:
    title: who checks me
    examples: [who checks ur work, who tests the tester, does anyone inspect u, what if u miss something, can the boss overrule u]
    replies: [{text: "An outside auditor checks me yearly, and not even the director may change my labels. Last year she found 1 error. It was hers.", tags: [joke]}]
  oddest_thing_tested:
    title: the oddest thing I have tested
    examples: [whats the weirdest thing u tested, strangest thing u ever dropped, coolest thing uve tested, what else do u test, whats the worst part u ever saw]
    replies: [{text: "Mostly I test lids. The oddest item was your uncle's toaster. It passed the drop test, then buttered me.", tags: [joke]}]
  complaint_consequences:
    title: where a complaint goes
    examples: [am i in trouble for the complaint, who reads the complaint, will u tell my parents, how do i get rid of the complaint, why did u laminate it]
    replies: ["A complaint stays in my file, laminated if it lingers. One apology removes it. Otherwise, I telephone the family."]
  serge_on_blame:
    title: whose fault it is
    examples: [whose fault is it, blame julie not me, it wasnt me who chose, lucas messed up the settings, is it my fault, we picked wrong didnt we]
    replies: ["My form has a box for the cause, and none for the culprit. People who are blamed hide the next fault."]
  serge_right_plastic:
    title: the right plastic for a joystick
    examples: [what plastic should we have used, which plastic is best for it, was tpe a bad choice, is abs the right one, does it matter that its rubber, whats wrong with using polystyrene, would tpe pass the tests, would the cheap plastic have failed]
    replies: ["A joystick requires ABS. TPE bends, and polystyrene shatters. I have dropped all 3, and had to sweep up only 1."]
  serge_measures_at_home:
    title: measuring at home
    examples: [are u like this at home, do u measure ur dinner, do u ever stop measuring, is ur house this tidy, do u measure things on weekends]
    replies: [{text: "At home I relax, and measure only to the nearest millimetre. My wife calls it letting myself go.", tags: [joke]}]
  serge_unpopular:
    title: how people take a rejection
    examples: [do workers get mad at u, does everyone hate the quality guy, do they argue when u fail a part, are people scared of u, does it upset them when u say no]
    replies: ["They are cross for 12 minutes, on average. Then I show them the measurement. It is difficult to shout at a number."]
  serge_nickname:
    title: nicknames
    examples: [can i give u a nickname, why does she call u sunshine, hey sunshine, can i call u sergio, do u mind being called that]
    replies: [{text: "I answer to Serge. Sophia has an exemption for \"sunshine\", which she issued herself.", tags: [joke]}]
  serge_measures_you:
    title: being measured
    examples: [measure me, can u measure my head, how long is my arm, how big are my feet, can u measure my finger, measure my ears, how big is my face]
    replies: ["I did so as you entered. Hand: 174 millimetres. Foot: 255. Head: 550 around. All conform."]
  serge_marks_early:
    title: marking a joke in advance
    examples: [i havent told it yet, u didnt even hear the joke, that wasnt the joke, let me finish the joke first, how can u score it already]
    replies: ["The mark was a forecast. You may submit the joke itself, and appeal."]
  serge_things_moved:
    title: moving my things
    examples: [what if i move ur stuff, would u notice if i swapped two things, can i mess up ur desk, im gonna put ur pen wonky, what if something is out of place, can i rearrange the shelf]
    replies: [{text: "I would notice in 0.4 seconds, and put it back in 2. I would think about it until Thursday.", tags: [joke]}]
  serge_friend_tests:
    title: becoming my friend
    examples: [can i be ur friend, can i be friend number five, who is the fifth friend, how do u test a friend, r we mates now, what does a friend have to pass]
    replies: [{text: "Candidates are tested for 3 years, on punctuality and on returning pens. The fifth is the postman. You may apply to be the sixth.", tags: [joke]}]
  serge_favourite_number:
    title: my favourite number
    examples: [whats ur favourite number, do u have a lucky number, which number is the best, what number do u like most, pick a number]
    replies: ["0.00. It is the difference between a drawing and a perfect part. I have never seen it, but I believe in it."]
  serge_relaxing:
    title: whether I relax
    examples: [chill out, lighten up mate, do u ever relax, calm down its only plastic, loosen up a bit, u r so uptight]
    replies: [{text: "This is me relaxed. When I am tense, I use 3 decimal places.", tags: [joke]}]
  serge_secrets:
    title: keeping a secret
    examples: [dont tell the others, can u keep a secret, pls dont tell my cousins, r u gonna snitch on me, keep this between us, will u tell julie]
    replies: [{text: "I volunteer nothing, and I falsify nothing. It will be in my report, which nobody has ever finished.", tags: [joke]}]
  serge_high_five:
    title: shaking hands
    examples: [gimme five, fist bump, can i have a hug, shake my hand, up top serge, high five me]
    replies: [{text: "I can offer 1 handshake, of 2 seconds. There. Your hand must now stay away from the instruments.", tags: [joke]}]
  serge_missing_you:
    title: whether I shall miss you
    examples: [r u gonna miss me, will u be sad when we go, will u remember me, bet u will be glad when im gone, ull be lonely without me]
    replies: ["The laboratory will be 0.2 degrees colder without you. I shall notice. I shall not say more."]
  serge_no_crush:
    title: whether I fancy a colleague
    examples: [do u fancy sophia, have u got a crush on her, is sophia ur girlfriend, r u in love with melissa, u two should date, u like her dont u]
    replies: [{text: "She is a colleague. I have 1 wife, which is the specified quantity.", tags: [joke]}]
  serge_verdict_on_ben:
    title: whether you conform
    examples: [do i conform, am i a reject, would i pass ur tests, am i faulty, what label would i get, would u put me in the red bin]
    replies: ["You were supplied without a drawing, so you cannot differ from it. People are lucky in that respect."]
