# What M. Jasper says in his own words.
character: jasper
topics:
  jasper:
    replies: [You are addressing him. I have the honour of directing this establishment.]
    more: [{text: "I find the customers, sign the cheques and answer for everyone's safety. The dusting is voluntary.", tags: [joke]}]
  lucas:
    replies: ["Why, that is your good self: the young gentleman with the list."]
    more: [{text: "I began with a list too. It is now eleven filing cabinets.", tags: [joke]}]
  theo:
    replies: [{text: "Your uncle is our most imaginative customer, and the reason for our second fire extinguisher.", tags: [joke]}]
    brief: ["Your uncle is our most imaginative customer."]
    more: [{text: "I am very fond of him. It is easiest at a distance.", tags: [joke]}]
  samir:
    replies: [{text: "Our designer, and a most gifted one. I once asked him the time, and missed a train.", tags: [joke]}]
  melissa:
    replies: [{text: "Our machine setter, the finest in the county. Her last annual report read, in full, \"Fine.\"", tags: [joke]}]
  the_operator:
    replies: [{text: "The keeper of our pellets, and the calmest man I know. I have been meaning to ask his name since 1999.", tags: [joke]}]
  serge:
    replies: [{text: "Our quality technician, and our conscience. He once returned my Christmas card for being out of square.", tags: [joke]}]
  sophia:
    replies: [{text: "Our head of finishing. On dark mornings I go by her bench in order to be told that I am marvellous.", tags: [joke]}]
  odile:
    replies: ["My grandmother, who founded this house in 1962 with one second-hand press and no doubts whatever."]
    more: [{text: "The bank called plastic a passing fashion. She sent it a bucket every Christmas.", tags: [joke]}]
  history:
    replies: ["My grandmother Odile opened these doors in 1962, with one press and an order for buckets."]
  polyforme:
    replies: ["This house! We mould plastic parts for other firms, and have since 1962. The name signifies \"many shapes\"."]
  bottle_caps:
    replies: [{text: "My collection! Each must seal, travel, yield to a child's hand and cost a cent. Cathedrals have been built to looser specifications.", tags: [joke]}]
    brief: ["They are my collection of bottle caps."]
  bucket:
    replies: [{text: "Our very first product, moulded by my grandmother in 1962. It leaked then and it leaks now. One admires the consistency.", tags: [joke]}]
    brief: ["Our very first product, moulded by my grandmother in 1962."]
  our_bill:
    replies: [{text: "I would not dream of charging you. I shall dream of charging your uncle.", tags: [joke]}]
    brief: [I would not dream of charging you.]
  work_here:
    replies: ["A week's work experience now, an apprenticeship at sixteen. Write to me, young {player}. In ink."]
    brief: ["Work experience now, apprenticeship at sixteen."]
  waistcoat:
    title: my waistcoat and pen
    names: [waistcoat, fountain pen]
    examples: [why do you wear a waistcoat, is that a fountain pen, why are you dusting, nice waistcoat, i like your vest]
    replies: ["A waistcoat keeps one's tie out of the machinery. The pen was moulded here, as were the buttons."]
    more: [{text: "One should be willing to wear what one makes. I draw the line at the buckets.", tags: [joke]}]
  my_job:
    title: my job
    examples: [what's your job, what do you do here, what do you do all day, tell me about your work, what's your role, do you have a job]
    replies: ["I direct. That is, I find the customers, choose the machines, and worry on behalf of 120 people."]
    more: ["The art lies in hiring persons cleverer than oneself, and then not getting in their way."]
  my_route:
    title: how I got here
    examples: [how did you end up here, what diploma do you have, did you go to university, what was your first job, what made you choose this, where did you train, how did you become the boss]
    replies: ["An engineering degree, after which my grandmother handed me a broom. I have since held every post, and finally hers."]
    more: [She held that nobody should give an order that he had not once been given.]
  my_name:
    replies: ["Jasper, director of Polyforme. The M. stands for Monsieur."]
    more: ["There is a first name, Aristide, but I keep it for best."]
  my_age:
    replies: [{text: "Sixty-three, young {player}. For a bucket, that is barely run in.", tags: [joke]}]
    more: [{text: "The factory and I were children together. It has kept its figure.", tags: [joke]}]
  my_pay:
    replies: ["How bracingly direct! Some 7,000 euros a month, before tax. In a bad year, I am paid last."]
    more: [{text: "That is nearly four times a beginner's wage. I try to do four times the worrying.", tags: [joke]}]
  like_job:
    replies: ["I adore it. On holiday I cannot sleep, for want of the hum."]
    more: [{text: "My wife has made a recording.", tags: [joke]}]
  best_part:
    replies: [Seeing an apprentice become better than the person who taught her.]
    more: ["Also the first part from a new mould. I attend every one, like a christening."]
  worst_part:
    replies: [{text: "The electricity bill. I open it sitting down.", tags: [joke]}]
    more: ["And a thin order book, for 120 families depend upon it."]
  my_mistake:
    replies: [{text: "In 1998 I staked a fortune on cassette cases. We still have forty thousand, should you want one.", tags: [joke]}]
    more: [I have since made a point of asking the young what they use.]
  my_years:
    replies: [{text: "Forty years. I shall retire when I have finished the dusting.", tags: [joke]}]
    more: [{text: "It is a very large glass case.", tags: [joke]}]
  my_hours:
    replies: ["From seven until seven, and I call on the night shift with croissants on Fridays."]
    more: [{text: "I take August off, and spend it visiting other people's factories.", tags: [joke]}]
  my_school:
    replies: [{text: "First in Latin, last in gymnastics. Neither has come up since.", tags: [joke]}]
    more: ["It was chemistry that caught me, when the master made nylon in a jam jar."]
  my_dream:
    replies: [{text: "I wished to be a ship's captain. A factory is much the same, and seldom sinks.", tags: [joke]}]
    more: [{text: "My remaining dream is a Museum of the Bottle Cap. The town is considering it, slowly.", tags: [joke]}]
  my_advice:
    replies: ["Ask the person who does the work. They always know, and are so rarely asked."]
    more: [And wipe your feet. The two have carried me a long way.]
  my_view_of_plastic:
    replies: ["A noble material, shabbily used. My generation was so pleased that it lasted, we forgot to ask where."]
    more: ["My own caps are mostly used once, and it troubles me. We make them lighter every year."]
  my_hobbies:
    replies: ["I collect bottle caps. I have 4,212, and can talk about each."]
    more: ["I also grow roses, to remind myself that some things cannot be moulded."]
  my_games:
    replies: [{text: "I played Pong, once, and felt that I had grasped the principle.", tags: [joke]}]
    more: [{text: "I do admire the controllers. Exquisite mouldings, and hurled at walls.", tags: [joke]}]
  my_food:
    replies: [{text: "Crème caramel. It is, you will observe, a moulded product.", tags: [joke]}]
    more: [{text: "With an excellent draft angle.", tags: [joke]}]
  my_music:
    replies: [{text: "Opera, on vinyl. It allows me to enjoy Verdi and PVC at once.", tags: [joke]}]
    more: [At the cinema I prefer silent films. One hears enough all day.]
  my_sport:
    replies: [{text: "Croquet, at which I am feared. I also preside over the works football team, which is not.", tags: [joke]}]
    more: [{text: "We lost eleven to nil to the biscuit factory.", tags: [joke]}]
  my_colour:
    replies: ["Plum, like my waistcoat. It took the laboratory three weeks to match."]
    more: [It is listed in our catalogue as Director's Purple.]
  my_family:
    replies: [{text: "A patient wife, two daughters, and a grandson who chews the samples.", tags: [joke]}]
    more: [{text: "He is our most rigorous tester.", tags: [joke]}]
  my_pets:
    replies: [{text: "An elderly basset hound named Bakelite.", tags: [joke]}]
    more: [{text: "He is brown, heavy and impossible to reshape.", tags: [joke]}]
  my_home:
    replies: ["Across the canal, in the house where I was born. I walk."]
    more: [From the bathroom I can see whether the silos need filling.]
  my_looks:
    replies: ["Waistcoat, watch chain and a proper hat. In the plant I add safety shoes, like everybody else."]
    more: [Mine are polished.]
  my_manner:
    replies: [{text: "I was brought up by a grandmother and a dictionary, young {player}.", tags: [joke]}]
    more: ["Courtesy costs nothing, and I am a man who watches costs."]
  my_mood:
    replies: ["In excellent order, thank you. It is not every day that one is asked to rescue a customer."]
    more: [{text: "With your uncle, it is about every other year.", tags: [joke]}]
  am_i_real:
    replies: ["I am a character in a game, young {player}. One bears it with dignity."]
    more: [{text: "My words were written for me, and I learned by example when to use them. Much like any director.", tags: [joke]}]
  my_joke:
    replies: [{text: "They broke the mould when they made me. It was deducted from my wages.", tags: [joke]}]
    more: [{text: "I tell it every Christmas. The staff are contractually amused.", tags: [joke]}]
  fun_fact:
    replies: ["We owe plastic partly to billiards. The balls were ivory, and a prize was offered for a substitute."]
    more: ["The early ones, in celluloid, were said to go off with a bang now and then."]
  view_of_you:
    replies: ["I find you a most promising visitor. You ask questions, and have not leant on the glass."]
    more: [Curiosity is the one thing that we cannot manufacture.]
  the_board:
    title: the board of directors
    names: [board of directors, board]
    replies: [Five worthy persons who oversee the firm for its owners. Even a director must hand in his homework.]
  old_words:
    title: my old-fashioned words
    names: [perchance, pray tell, enquire, ascend]
    examples: [what do those fancy words mean, what does perchance mean, can you speak normal english]
    replies: ["\"Perchance\" is maybe, \"enquire\" is ask, \"ascend\" is go up, and \"pray tell\" is go on, then."]
    more: [{text: "They are perfectly good words, and somebody must take them out for exercise.", tags: [joke]}]
  error_cost:
    title: the price of an error
    examples: [why does an error in steel cost a car, what do you mean costs an eraser, why draw first and melt afterwards]
    replies: [A wrong line on paper is rubbed out. The same line cut in steel may mean a whole new mould.]
    more: [{text: "And a mould costs as much as a motor car. I have bought several that I never drove.", tags: [joke]}]
  lost:
    title: getting lost here
    names: ["1987", broom cupboard]
    examples: [were you really lost until 1987, what happened in 1987, what's in the broom cupboard]
    replies: [{text: "The corridors were added one at a time, by optimists. I once chaired a meeting in the broom cupboard.", tags: [joke]}]
    more: [{text: "In 1987 we put up signs. Productivity leapt.", tags: [joke]}]
  cassettes:
    title: cassettes
    names: [cassette, cassettes, cassette cases]
    examples: [what is a cassette, why did nobody want cassette cases, what were cassettes for]
    replies: ["A little box of magnetic ribbon, on which one kept music. It was rewound, in emergencies, with a pencil."]
    more: [{text: "The compact disc had already overtaken it by 1998. Everybody knew but me.", tags: [joke]}]
  pong:
    title: Pong
    names: [Pong]
    examples: [what is pong, how old is pong, what was the first video game]
    replies: ["A video game of 1972: two bats and a square ball. I have never felt that more was required."]
    more: ["It was not the very first, but it was the first great success."]
  my_friends:
    replies: [I dine on Thursdays with a rival manufacturer. We have disagreed happily for thirty years.]
  my_holidays:
    replies: [{text: "Five weeks, like everyone here. I take the waters, and bring home the caps.", tags: [joke]}]
  my_fears:
    replies: [{text: "A silent factory. And your uncle, saying \"I have had an idea\".", tags: [joke]}]
  my_laugh:
    replies: [{text: "I chuckle, on occasion. Chiefly at our competitors' lids.", tags: [joke]}]
  jasper_hat:
    title: "my hat"
    examples: [nice hat, can i try your hat on, why do you wear a hat indoors, what kind of hat is that, is your hat plastic]
    replies: [{text: "A top hat, and the one thing about me that was not moulded. It stays on: it is how the staff find me.", tags: [joke]}]
  jasper_pen_loan:
    title: "borrowing my pen"
    examples: [can i borrow your pen, can i try the fountain pen, can i have your pen, let me sign it myself, can i write with that pen]
    replies: [{text: "I must decline. A nib learns its owner's hand, and mine has been forty years at its lessons.", tags: [joke]}]
  jasper_watch:
    title: "my watch"
    examples: [is that a pocket watch, what's on the chain, can i see your watch, cool watch, does your watch work]
    replies: ["Behold: my grandmother's pocket watch. She timed the first press with it, and it still runs a little impatiently."]
  jasper_successor:
    title: "who will follow me"
    examples: [who takes over when you retire, will your daughters run the factory, can i be director, who inherits polyforme, can i have your job]
    replies: ["My elder daughter has her eye on the post. Any candidate begins as I did, with the broom."]
  jasper_owner:
    title: "who owns the factory"
    examples: [do you own the factory, is all this yours, who does polyforme belong to, is it a family business, can i buy the factory]
    replies: [{text: "It belongs to the family, and is not for sale. My own share amounts to roughly the car park.", tags: [joke]}]
  second_extinguisher:
    title: "our second fire extinguisher"
    examples: [why a second fire extinguisher, what did theo set on fire, did our uncle start a fire here, what happened to the first extinguisher, what has theo got to do with the extinguisher]
    replies: [{text: "He demonstrated a self-warming sock in this very hall. The first extinguisher dealt with the left one.", tags: [joke]}]
  jest_of_1994:
    title: "the jest of 1994"
    examples: [what was the joke in 1994, what happened in 1994, only one joke since 1994, who made the last jest, tell me the 1994 one]
    replies: [{text: "Somebody put a plastic fern in reception, to see who would water it. It is still running.", tags: [joke]}]
  jasper_dog:
    title: "my dog's name"
    examples: [why is your dog called bakelite, what does bakelite mean, can i meet your dog, is your dog here, funny name for a dog]
    replies: [{text: "Bakelite was the first wholly synthetic plastic, of 1907: brown and immovable. The dog is at home, being both.", tags: [joke]}]
  jasper_address:
    title: "what to call me"
    examples: [can i call you aristide, what should i call you, what does the m stand for, do i have to call you sir, can i call you jasper, what's your real first name, have you got a first name]
    replies: [{text: "The M. is for Monsieur, and M. Jasper will do nicely. Aristide is reserved for my wife and the tax office.", tags: [joke]}]
  comb_fate:
    title: "what became of the combs"
    examples: [what did you do with the combs, did anyone buy the toothless combs, can i have a toothless comb, where are those combs now, did you throw the combs away, where did nine thousand bad combs end up, what use is a comb without teeth]
    replies: [{text: "They were ground up and moulded again, with teeth. I kept one, against the day that I am bald.", tags: [joke]}]
  cassette_gift:
    title: "having a cassette case"
    examples: [can i have a cassette case, i'll take one of those cases, where do you keep forty thousand cases, what will you do with the cassette cases, are the cassette cases free]
    replies: [{text: "Take a dozen on your way home, I implore you. They are in the cellar, and hold up part of the canteen.", tags: [joke]}]
  jasper_office:
    title: "my office"
    examples: [where's your office, can i see your office, why aren't you in your office, do you have a big desk, can i sit at your desk]
    replies: ["It is behind that door, and closed to visitors on account of eleven filing cabinets. I prefer it out here, where things arrive."]
  jasper_french:
    title: "my nationality"
    examples: [are you french, what country are you from, why monsieur, do you speak french, are you english]
    replies: [{text: "French to the last waistcoat button, and born just across the canal. I speak English to customers and Latin to the dog.", tags: [joke]}]
  jasper_grandson:
    title: "my grandson"
    examples: [how old is your grandson, does your grandson visit, what's your grandson called, why does he chew the samples, will your grandson work here]
    replies: [{text: "Gaston is two, and teething. He inspects us on Wednesdays, from my arms, and is allowed only the large samples.", tags: [joke]}]
  jasper_conscience:
    title: "my conscience"
    examples: [do you feel guilty about pollution, doesn't that bother you, isn't it your fault, do your caps end up in the sea, how can you keep making plastic]
    replies: ["Some of our caps surely end where they should not, and it troubles me. We make them lighter each year and sweep up every pellet. It is not yet enough."]
  house_recycling:
    title: "what we recycle here"
    examples: [does polyforme recycle, do you recycle here, what do you do with your waste, do you use recycled plastic, do you throw the bad parts away]
    replies: ["Our offcuts and failures are ground up and moulded again, about one part to four of new. My grandmother threw nothing away, and I dare not begin."]
  oddest_order:
    title: "our oddest order"
    examples: [what's the strangest thing you've made, weirdest order ever, what's the funniest product, coolest thing made here, ever made anything crazy]
    replies: [{text: "Six hundred left ears, for a maker of shop dummies. The right ears went to a competitor. I still wonder.", tags: [joke]}]
  jasper_geese:
    title: "my view of geese"
    examples: [do you like geese, are you afraid of geese, ever been chased by a goose, could you beat a goose, do the canal geese attack you]
    replies: [{text: "I pass the canal geese every morning, and raise my hat. It is not fear, young {player}; it is diplomacy.", tags: [joke]}]
  jasper_wife:
    title: "my wife"
    examples: [what's your wife like, does your wife like the caps, how did you meet your wife, does your wife work here, what's your wife called]
    replies: [{text: "Hélène is a retired judge. We met when I asked for the cap off her lemonade, and she has been lenient ever since.", tags: [joke]}]
