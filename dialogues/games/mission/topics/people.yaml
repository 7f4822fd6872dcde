# Everyone who is met or mentioned. Each character rewords the entry about herself or himself in her or his own file.
topics:
  julie:
    names: [Julie]
    examples: [what is julie like, who's the girl, is julie the leader]
    replies: ["Julie, fourteen, is the practical one of Theo's three rescuers. She asks the question that everyone else was avoiding."]
    more: ["She once took a bicycle apart to see how it worked, and had only two bits left over."]
  ben:
    names: [Ben]
    examples: [what is ben like, who's the funny one, why is ben always joking]
    replies: [{text: "Ben, fourteen, is the joker of the three. If something can be sat in or leant on, he has.", tags: [joke]}]
    more: [He jokes most when he is worried. Today he is on excellent form.]
  lucas:
    names: [Lucas]
    examples: [what is lucas like, who's the one with the list, why does lucas love lists]
    replies: [{text: "Lucas, fourteen, is the one with a plan, a list, and a list of his lists.", tags: [joke]}]
    more: ["Factories run on checklists, so he may have found his natural home."]
  trio:
    title: the three rescuers
    examples: [are we related, are ben and julie brother and sister, who are my friends, who came with me, are we cousins]
    replies: ["Julie, Ben and Lucas are cousins, in the same class, and share one very inconvenient uncle."]
    more: ["One asks, one jokes and one makes lists. Most good teams are built that way."]
  jasper:
    names: [M. Jasper, Jasper, Mr Jasper, director]
    examples: [who is the boss, who runs this factory, who's the man in the waistcoat, what do you think of jasper, is the boss nice, who owns this place, do you like your boss, who runs this factory, is the director in charge of everything]
    replies: ["M. Jasper is the director of Polyforme: forty years in plastics, and never once without a waistcoat."]
    more: ["A director finds customers, decides what to buy and answers for everyone's safety. This one also dusts."]
  samir:
    names: [Samir]
    examples: [what is samir like, what do you think of samir, does samir always talk so much, is samir nice, what does samir do]
    replies: [{text: "Samir is Polyforme's product designer. Kind, clever, and never known to finish a conversation first.", tags: [joke]}]
    more: ["He drew Theo's joystick, and several hundred other things now lying in people's kitchens."]
  melissa:
    names: [Melissa]
    examples: [what is melissa like, what do you think of melissa, is melissa scary, what does melissa do, how will i recognise melissa]
    replies: ["Melissa is the machine setter, down in the plant. Look for a spanner and listen for very few words."]
    more: ["She fits the moulds and tunes the presses, and can hear a fault before the alarm does."]
  the_operator:
    title: the Operator
    names: [Operator]
    examples: [who is the operator, what do you think of the operator, what's the operator's real name, who's the guy with the pellets, is the operator always that slow]
    replies: ["The Operator looks after the pellets and four presses. He has never been seen to hurry, or to be late."]
    more: ["He does have a name. The badge was printed first, and he dislikes fuss."]
  serge:
    names: [Serge]
    examples: [what is serge like, what do you think of serge, does serge ever laugh, is serge strict, what does serge do]
    replies: ["Serge is the quality technician. He measures everything, visitors included, and \"adequate\" is his highest praise."]
    more: ["Nothing leaves without his label, which is why so little ever comes back."]
  sophia:
    names: [Sophia, Sofia]
    examples: [what is sophia like, what do you think of sophia, is sophia nice, what does sophia do]
    replies: ["Sophia is the head of finishing, and the most cheerful person in the building by some distance."]
    more: ["She teaches by keeping her hands behind her back, so that the learner's have to do the work."]
  nadia:
    names: [Nadia]
    examples: [what does nadia do, can i meet nadia, is nadia nice]
    replies: ["Nadia is the design office's engineer. She fills moulds on a screen, where mistakes are free."]
    more: ["Her simulations show where plastic will stall or trap air, before any steel is cut."]
  hugo:
    names: [Hugo]
    examples: [what does hugo do, can i meet hugo, is hugo nice]
    replies: [{text: "Hugo designs the moulds. He thinks about everything inside out, and is hard to buy presents for.", tags: [joke]}]
    more: ["He decides where the plastic enters, where the water runs and how the part gets out."]
  lin:
    names: [Lin]
    examples: [what does lin do, how old is lin, can i meet lin]
    replies: ["Lin, nineteen, is the design apprentice, and the only person whom the 3D printer obeys."]
    more: [She spends one week at college and one here. She first came on a school visit.]
  who_am_i:
    title: who you are
    examples: [who am i, what's my name, do you know who i am, which one am i, who am i playing, do you remember my name]
    replies: ["Right now you are {player}, one of Theo's three rescuers, and the one doing the talking."]
    more: ["The three take turns, so the next conversation may fall to someone else."]
  odile:
    names: [Odile, founder]
    examples: [who was your grandmother, who founded polyforme, what was odile like, who started the factory]
    replies: ["Odile founded Polyforme in 1962, with one second-hand press. Her grandson runs it now, and still dusts her bucket."]
    more: [{text: "The bank told her that plastic was a passing fashion. She sent it a bucket every Christmas.", tags: [joke]}]
  ben_right_now:
    title: "what Ben is up to"
    examples: [where is ben, what's ben doing, where did ben go, is ben still with us, has anyone seen ben]
    replies: [{text: "Ben is never far away. Look for the one thing in the room that should not be leant on.", tags: [joke]}]
  staff_count:
    title: "how many people work at Polyforme"
    examples: [how many people work at the factory, how many employees are there, is it a big team, number of staff, do lots of people work here]
    replies: ["Polyforme employs 120 people, though never all at once: the presses run day and night, in shifts."]
