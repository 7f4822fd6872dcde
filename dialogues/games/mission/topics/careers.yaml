# The trades, and the ways into them.
topics:
  work_here:
    title: working here one day
    names: [work experience, internship, summer placements]
    examples: [can i work here, are you hiring, can i get a summer job, how old do you have to be to work here, can i do work experience here, will you give me a job, do u take work experience kids, could i get a job here when im grown up, would you take me as an apprentice, when can i start an apprenticeship with you]
    replies: ["At fourteen, a week of work experience. From sixteen, sometimes fifteen, an apprenticeship. Polyforme is always short of curious people."]
    brief: ["Work experience at fourteen, an apprenticeship at sixteen."]
    more: [{text: "Write a short letter saying what interests you. \"I once moulded a joystick to save my uncle\" should stand out.", tags: [joke]}]
  apprenticeship:
    title: apprenticeships
    names: [apprenticeship, apprenticeships, apprentice, apprentices]
    examples: [how does an apprenticeship work, do apprentices get paid, is it better than normal school]
    replies: [{text: "Learning a trade partly at college and partly at work, with a wage. The homework sometimes gets sold.", tags: [joke]}]
    more: ["It takes one to three years, and can lead up to an engineering degree. In France, a sixteen-year-old starts on about a quarter of the minimum wage."]
  diploma:
    title: diplomas
    names: [diploma, diplomas, technical diploma, college]
    examples: [what does diploma mean, can you work here without a diploma, what's a technical diploma like]
    replies: [A certificate that proves what someone has learned. Operators can start without one; technicians study about two years after school.]
    more: ["Technical courses spend much of their time in workshops, and adults can go back for one at any age."]
  engineer:
    title: engineers
    names: [engineer, engineers]
    examples: [what do engineers do, how do you become an engineer, engineer or technician what's the difference]
    replies: ["Someone who uses science to work out how a thing can be made, and whether it will hold."]
    more: ["It takes four or five years of study after school. Technicians study less long, and stay closer to the machines."]
  toolmaker:
    title: toolmakers
    names: [toolmaker, toolmakers, tool maker]
    examples: [what does a toolmaker do, who makes the moulds, how do you become a toolmaker, who made this mould]
    replies: ["The metalworker who builds and mends moulds, to a hundredth of a millimetre. A sculptor of holes."]
    more: ["In the trade a mould is called a tool. Good toolmakers are scarce, and seldom short of work."]
  setter:
    title: machine setters
    names: [machine setter, machine setters, setter, setters]
    examples: [what does a setter do, what's the difference between a setter and an operator, who sets up the machines]
    replies: ["A setter fits the mould and tunes heat, pressure and timing until the parts are right. Then an operator takes over."]
    more: ["It is like tuning a guitar with forty strings, each of which bothers the others."]
  designer:
    title: designers
    names: [designer, designers]
    examples: [is a designer an artist, do designers have to draw well, is it like a fashion designer]
    replies: ["A designer decides how an object looks, feels and works. Part artist, part engineer, part referee."]
    more: [Drawing well helps less than noticing what annoys people.]
  technician:
    title: technicians
    names: [technician, technicians]
    examples: [what does technician mean, is a technician a scientist, are technicians important]
    replies: ["A hands-on specialist who measures, tests and finds causes. A detective whose suspects are machines."]
    more: ["Factories have them for quality, for maintenance and for planning how things get made."]
  assembler:
    title: assemblers
    names: [assembler, assemblers]
    examples: [what is assembly work like, isn't assembling boring, who puts things together]
    replies: ["Someone who turns loose parts into a working product, quickly and with none left over."]
    more: ["Teams swap tasks through the day, to rest their wrists and their minds."]
  maintenance:
    title: maintenance
    names: [maintenance]
    examples: [what does maintenance mean, what does the maintenance team do, do machines need servicing, who repairs the machines]
    replies: ["The team that keeps machines healthy, with mechanics, electrics and a good ear. Doctors who carry oil cans."]
    more: ["Their best work is done before anything breaks, by changing worn parts on a schedule."]
  sales:
    title: sales and logistics
    names: [sales, logistics]
    examples: [what does the sales team do, are there office jobs too, who finds the customers]
    replies: [{text: "Sales finds customers and agrees prices. Logistics gets pellets in and parts out on time. Each blames the other.", tags: [joke]}]
    more: [{text: "Both need to know how moulding works, or they promise the impossible by Tuesday.", tags: [joke]}]
  women:
    title: women in industry
    examples: [can girls do this job, do many women work here, isn't this a man's job, is it hard being a woman here, are there any girls here, isnt that a mans job, are there female designers, do lots of girls go into this]
    replies: ["Every job here is open to anyone. The hoist does the lifting, and the presses have no opinion."]
    more: ["In France, women hold only about three in ten jobs in industry. Polyforme was founded by one."]
  best_paid:
    title: wages in the factory
    examples: [who earns the most here, which job pays best, do factory jobs pay well, who gets paid the most]
    replies: ["Operators start near the minimum wage, setters and technicians earn more, engineers more again, and the director most."]
    more: [Pay rises with rare skills and with responsibility. Nights usually earn a bonus.]
  school_subjects:
    title: useful school subjects
    examples: [which subjects should i pick, is technology class useful, what should i be good at, i don't know what to do when i grow up, do you have to be good at maths, what should i study to do your job]
    replies: ["Technology, maths and physics help, and so does explaining things clearly. Nobody needs a plan at fourteen."]
    more: [Visit places and try things. Finding out what bores you is useful too.]
  minimum_wage:
    title: the minimum wage
    names: [minimum wage, before tax]
    examples: [how much is the minimum wage, what does before tax mean, do you keep all your pay]
    replies: ["The least that an employer may pay. In France in 2025, it was about 1,800 euros a month for full-time work, before deductions."]
    more: ["About a fifth is taken off, mostly for pensions and health care. That left a little over 1,400."]
  ai_jobs:
    title: AI and jobs
    examples: [will ai take your job, do you use chatgpt at work, could a computer do your job, will there still be jobs when i grow up]
    replies: ["Software already suggests shapes and spots faults on camera. People still decide, check and mend, so the jobs are changing more than vanishing."]
    more: [Nobody knows how far it will go. Knowing how to learn new things is the safest bet.]
  sacking:
    title: getting the sack
    examples: [did you ever fire someone, has anyone been sacked, can you get fired for a mistake, what happens if you're late for work]
    replies: ["It is rare, and the law requires a real reason. Nobody goes for an honest mistake. Tampering with a safety guard is another matter."]
    more: ["People who fear the sack hide their mistakes, and hidden mistakes cost the most."]
  strikes:
    title: strikes and unions
    examples: [do the workers go on strike, is there a union, what if the workers are unhappy, can you ask for a pay rise]
    replies: ["Staff elect representatives, who take pay and problems to the director. Striking is a right, and was last used here over night pay."]
    more: [It lasted two days. Nights now earn a bonus.]
  breaks:
    title: breaks
    examples: [do you get breaks, how long is your lunch break, can you sit down at work, are you allowed a nap]
    replies: ["In France, six hours of work earn at least twenty minutes' break. People take turns, since the presses take none."]
    more: ["Tired people miss things, so a break counts as safety equipment."]
  remote_work:
    title: working from home
    examples: [can you work from home, do you do remote work, do you have to come in every day, could you run the machine from your sofa]
    replies: [{text: "Drawings and orders can be done from home, now and then. A press fits in very few living rooms.", tags: [joke]}]
    more: ["Its figures can be read from anywhere, but somebody still has to hold the spanner."]
  best_job:
    title: the best job in the factory
    examples: [what's the best job here, which job is the easiest, who has the hardest job, who is the most important person here, which job would suit me]
    replies: ["Everyone here thinks that it is their own. Sketchers like design, tinkerers like the presses, and the fussy are treasured in the lab."]
    more: ["Take any one job away, and no joystick comes out at the end."]
  bad_marks:
    title: getting on with bad marks
    examples: [what if i'm bad at school, i'm rubbish at maths, can i work here if i fail my exams, i hate school]
    replies: [Plenty of good setters and toolmakers were bored at school. Maths often clicks once it has a machine attached.]
    more: ["Vocational courses and apprenticeships teach by doing, and there are bridges to longer studies later."]
  disability:
    title: working with a disability
    examples: [can disabled people work here, could you do this in a wheelchair, what if you're colour blind, can you work here if you're dyslexic]
    replies: ["Yes. Benches change height, alarms flash as well as ring, and instructions come with pictures."]
    more: [A workstation made easier for one person usually turns out to be easier for everyone.]
  need_university:
    title: "whether you need university"
    examples: [do these jobs need a degree, can you work here without going to uni, which jobs need university, is uni better than an apprenticeship, can i leave school at 16 and do this]
    replies: ["Most trades here need no university: operators learn on the job, setters and toolmakers by apprenticeship, technicians and designers in two or three years after school. Engineers take about five."]
  night_work:
    title: "staying awake on nights"
    examples: [do people doze off at night, how do you stay awake all night, is the night shift horrible, aren't night workers tired, when do the night team sleep]
    replies: ["Four in the morning is the hard part. The night team sleeps by day, keeps moving and takes breaks in turn, and anyone nodding off is sent to sit down."]
  other_ambitions:
    title: "wanting a different career"
    examples: [i want to be a doctor instead, i'd rather work with animals, i'm going to be a footballer, factory work isn't for me, i wanna be a youtuber, what if i change my mind about my career]
    replies: ["Go for it, and find someone who does it to ask about an ordinary Tuesday. Plenty of people change course later, and nothing learned is wasted."]
  promotion:
    title: "moving up or changing trade"
    examples: [can you get promoted here, can an operator become a setter, can people switch jobs in the factory, could i end up as the boss, are you stuck in one job forever]
    replies: ["People move up and across, with training that the firm pays for: operators become setters, setters become team leaders, and some end up running a factory."]
  designer_or_engineer:
    title: "how designers and engineers differ"
    examples: [designer vs engineer, is a designer the same as an engineer, what does an engineer do that a designer doesn't, should i be a designer or an engineer, how is engineering different from design]
    replies: ["A designer starts from the person: is it useful, comfortable, clear? An engineer starts from the physics: will it hold, and can it be made? A good product needs both."]
  becoming_engineer:
    title: "becoming an engineer"
    examples: [i want to be an engineer, how do i become an engineer, what do engineers have to study, engineering sounds more like me, how long does it take to be an engineer]
    replies: ["A fine plan. Keep up maths and physics, then allow about five years of study after school, which can be done as a paid apprentice. Build things meanwhile."]
