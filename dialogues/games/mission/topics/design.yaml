# Drawing a product before it is made.
topics:
  design:
    title: what design means
    names: [product design]
    examples: [what does design mean, why do you have to design it, why not skip the drawing, what makes a good design]
    replies: ["Design is deciding what a thing is for, then its shape, material and price, before making it."]
    more: [Changing a drawing takes minutes. Changing a steel mould takes weeks.]
  cad:
    title: CAD
    names: [CAD, computer-aided design, CAD software, FreeCAD, Tinkercad]
    examples: [what does cad stand for, what software do you use, is cad like minecraft, can i try cad at home]
    replies: ["Computer-aided design: building an exact 3D model on a screen. Like Minecraft, with curves, and accurate to a hair."]
    brief: ["Computer-aided design: building an exact 3D model on a screen."]
    more: [The same model guides the 3D printer and the machines that cut the mould. Tinkercad and FreeCAD are free to try.]
  model_3d:
    title: 3D models
    names: [3D model, 3D models, 3D]
    examples: [what does 3d mean, how do you model something, why model it on a computer]
    replies: ["A shape stored in a computer, with length, width and height. It can be spun, sliced and weighed before it exists."]
    more: ["Most begin as a flat sketch, which is pulled into a solid, then hollowed and rounded."]
  draft:
    title: draft
    names: [draft, draft angle, draft angles]
    examples: [why do the sides slope, why aren't the sides straight, what if there's no draft, why would it get stuck in the mould, would straight sides jam in the mould, does it stick if there is no slope]
    replies: ["Draft is a slope of a degree or two on a part's sides. It lets the part leave its mould, like a sandcastle leaving a bucket."]
    brief: ["A slight slope that lets a part leave its mould."]
    more: ["Plastic shrinks and grips the steel. With a slope, the first tiny push frees the whole wall at once."]
  prototype:
    title: prototypes
    names: [prototype, prototypes]
    examples: [why make a prototype, how many prototypes do you need, what are these half finished things, who may hold the prototype, does anyone touch the prototype]
    replies: ["A trial version, made to find the mistakes while they are still cheap. A good prototype fails usefully."]
    more: [A screen cannot tell whether a handle hurts. A hand knows in a second.]
  printer_3d:
    title: the 3D printer
    names: [3D printer, 3D printers, 3D printing, 3D-printed, printer]
    examples: [how does 3d printing work, can i use the 3d printer, how long does a print take]
    replies: ["It draws with melted plastic, one thin layer on another, until a shape grows. Think of a very patient glue gun."]
    more: ["Layers are about 0.2 millimetres thick, so a joystick takes 700 of them and most of a day."]
  why_not_print:
    title: printing against moulding
    examples: [why not just 3d print the joystick, can't we print it, is moulding better than 3d printing, wouldn't printing be faster, why is 3d printing not good enough, why cant we just 3d print the joystick]
    replies: [A print takes hours and can split between its layers. A moulded shell takes thirty seconds and is solid throughout.]
    more: ["Printing wins for a few parts, as it needs no mould. Moulding wins for thousands, or when the mould exists already.", "Designers use both: print to try the idea, then mould to make it."]
  technical_drawing:
    title: technical drawings
    names: [technical drawing, technical drawings, sketch, sketches]
    examples: [why three views, what do the numbers on the drawing mean, why are blueprints blue, how do you read a drawing]
    replies: [{text: "A drawing that shows a part from the front, side and top, with every size marked. No shading, no feelings.", tags: [joke]}]
    more: ["The rules are shared worldwide, so a toolmaker in Japan can read one drawn here."]
  simulation:
    title: simulation
    names: [simulation, simulations, simulates, plastic flow]
    examples: [how do you simulate plastic, why simulate it first, how does plastic flow]
    replies: ["A computer works out how hot plastic will creep through a mould, like a weather forecast for a very small place."]
    more: ["It cuts the shape into tiny cells, then calculates heat and pressure in each, moment by moment."]
  ergonomics:
    title: ergonomics
    names: [ergonomics, ergonomic]
    examples: [how do you make it comfortable, why is it that shape, does it work for left handed people]
    replies: ["Shaping things to fit people, so that people need not bend to fit things."]
    more: ["Designers use tables of hand sizes, then give prototypes to real hands and watch for wincing."]
  specification:
    title: the specification
    names: [specification, specifications, design brief]
    examples: [how do you know what the customer wants, where do ideas come from, who decides what it looks like]
    replies: ["The list of all that a product must do, cost and survive. Ideas start from that, and from things that annoy people."]
    more: [{text: "Theo's said \"must withstand geese\". Everyone took it for a joke.", tags: [joke]}]
  ribs:
    title: ribs
    names: [ribs, wall thickness]
    examples: [why is it hollow, why not make it solid, why is the plastic so thin, what are the ridges inside]
    replies: ["Thick plastic cools slowly and dents, so parts have thin, even walls, stiffened by little ridges called ribs."]
    more: [Double the thickness and cooling takes about four times as long.]
  geometry:
    title: geometry
    names: [geometry, maths, math]
    examples: [when will i ever use maths, i'm bad at maths, what's geometry good for, is school actually useful]
    replies: [Geometry is the maths of shapes and angles. In a factory it stops being homework and starts being whether the lid fits.]
    more: ["Mostly it is measuring, percentages and volumes. Many people find it easier once it is about something."]
  patent:
    title: patents
    names: [patent, patents]
    examples: [can people copy your designs, how do you protect an idea, could we sell theo's design, what if someone steals your idea]
    replies: ["A patent lets an inventor stop others from copying an invention, for up to twenty years."]
    more: [{text: "In exchange, the inventor must publish how it works. Theo would first have to find out.", tags: [joke]}]
  design_time:
    title: how long a new product takes
    examples: [how long does it take to design something, how long from idea to shop, how long did the joystick take to design]
    replies: ["From idea to shop, usually six months to two years. Drawing is quick; agreeing is slow."]
    more: ["Weeks go on prototypes, weeks on the mould, and more on trials and tests."]
  step_file:
    title: STEP files
    names: [STEP file, STEP files]
    examples: [what kind of file is a 3d model, how do you send a model to someone, what format are the drawings in]
    replies: ["A standard file for 3D models, which nearly every CAD program can open. The PDF of shapes."]
    more: ["It stores exact curves, whereas a 3D printer's file usually stores just lots of little triangles."]
  ideas:
    title: where ideas come from
    examples: [where do you get your ideas, how do you invent something, how do i become an inventor, what if you run out of ideas]
    replies: ["Mostly from things that annoy people. Watch someone struggle with a lid, sketch twenty cures, and try the best two."]
    more: [The first idea is rarely the best. It is only the one that was nearest the door.]
  try_at_home:
    title: trying design at home
    examples: [can i learn 3d design at home, is there a free app for this, can i do this on my laptop, do you use blender or tinkercad, can i teach myself cad, which cad software costs nothing]
    replies: ["Tinkercad is free, runs in a browser and takes an afternoon to learn. FreeCAD and Blender are free too, and take longer."]
    more: ["Start with a key ring. Then measure something broken at home, and draw its spare part."]
  change_design:
    title: changing the design
    examples: [can we make it bigger, can we add more buttons, can we change the shape, can we make it look cooler, can we add a turbo]
    replies: ["The shape is cut in steel, and changing it takes weeks. Colour and logo are free to choose, and the game will not mind those."]
    more: [Cutting more steel out of a mould is easy. Putting it back is the expensive part.]
  no_draft:
    title: "a part without draft"
    examples: [what happens without draft, what if the sides were straight, would it get stuck with no slope, why can't the walls be dead straight, does everything need draft]
    replies: ["The plastic shrinks onto the steel and clings. With straight sides it gets scraped or cracked on the way out, or simply stays in."]
  spark_erosion:
    title: "cutting steel with sparks"
    examples: [how can sparks cut steel, how does electricity carve metal, what do the sparks do, what's spark erosion, no way a spark cuts metal]
    replies: ["Each tiny spark melts a speck of steel, and a bath of oil washes it away. Thousands a second slowly dig the shape. It is called spark erosion."]
  printer_heat:
    title: "the heat of a 3D printer"
    examples: [how hot does a 3d printer get, what temperature is the printer's nozzle, is the printer tip hot, how does the printer melt the plastic, could the 3d printer burn you]
    replies: ["A small electric heater keeps the printer's nozzle at about 200 degrees, so fingers stay out. The plastic hardens seconds after leaving it."]
  failed_prints:
    title: "failed 3D prints"
    examples: [what happens to failed prints, do prints ever go wrong, do you bin the bad prototypes, can you recycle a 3d print, does the printer mess up]
    replies: ["About one print in ten comes unstuck and turns into spaghetti. Those go back to the supplier for recycling, and instructive failures earn a place on the shelf."]
  moulded_holes:
    title: "how holes are moulded"
    examples: [how do you get holes in the plastic, are the button holes drilled, how does a mould make a hole, how do you mould a hole in the side, who cuts the openings for the buttons]
    replies: ["Wherever a hole is wanted, a steel peg stands in the mould and the plastic flows round it. For a hole in the side, the peg slides away before the part comes out."]
  never_exact:
    title: "why no size is ever exact"
    examples: [why not make it the exact size, why allow any error, can't the machine get it perfect, why plus or minus, why aren't they all exactly 120]
    replies: ["Nothing made is ever exact: heat, wear and each batch of plastic shift the size a little. Closer costs more, so the drawing says how close is close enough."]
  shrink_allowance:
    title: "allowing for shrinkage"
    examples: [do you draw it too big on purpose, do the plans allow for shrinking, how do you know how much bigger to make it, is the mould bigger than the drawing, who works out the extra size]
    replies: ["The drawing shows the finished size. The computer then enlarges the mould by as much as the plastic will shrink, so 120 millimetres is cut as 120.6."]
  three_views:
    title: "why a plan has three views"
    examples: [why is it drawn three times, why so many pictures of one thing, isn't one drawing enough, why front side and top, what are the different views for]
    replies: ["One flat picture hides too much: from above, a ball and a tin are both circles. Front, side and top together leave nothing to guess."]
  pigment_origin:
    title: "what pigments are made of"
    examples: [what is pigment made from, where does the dye come from, what's in the colour powder, is the colour natural, what actually is a pigment]
    replies: ["A pigment is a very fine coloured powder. Some are minerals, such as rust for red-brown or titanium dioxide for white. Most bright ones are made by chemists, from oil."]
  colour_fading:
    title: "whether colours fade"
    examples: [does the colour fade, will sunlight ruin the colour, does plastic go yellow with age, will the colour rub off, how long does the colour last]
    replies: ["The colour goes right through, so it cannot rub off. Years of strong sun would fade or yellow it, but indoors it keeps very well."]
  other_material:
    title: "making it from something else"
    examples: [could we make it out of wood, why not carve one, can't it be metal, would clay work instead, could we build it from lego]
    replies: ["Wood, clay or metal would do for a model. But the shell needs walls two millimetres thick and clips that bend, and its mould is ready and waiting."]
  printer_overhangs:
    title: "printing over thin air"
    examples: [how does it print in mid air, why doesn't the print collapse, what are print supports, can a printer do overhangs, how do you print a bridge]
    replies: ["Each layer needs something under it, so the printer builds thin scaffolding as it goes. That is snapped off afterwards."]
  printer_path:
    title: "how a printer knows where to go"
    examples: [how does the printer know what to draw, how does the model get to the printer, who steers the nozzle, what's a slicer, do you have to program the printer]
    replies: ["A program slices the model into layers and writes a long list of moves. Three motors follow it: left and right, back and forth, up."]
  printer_materials:
    title: "what can be 3D-printed"
    examples: [can you 3d print metal, can a printer do chocolate, could you print a house, what's the biggest thing you can print, can you 3d print anything]
    replies: ["Special printers use metal powder, chocolate, even concrete for house walls. The one here does plastic only, up to the size of a football."]
  printer_price:
    title: "the price of a 3D printer"
    examples: [how much is a 3d printer, could i get a printer at home, are 3d printers expensive, where can i use a 3d printer, i want a 3d printer]
    replies: ["A small one costs about 200 euros, and a professional one several thousand. Many schools, libraries and fab labs let people try theirs."]
  designing_strength:
    title: "designing for strength"
    examples: [how do you know it'll be strong enough, how do you design it not to snap, can the computer tell where it will break, how do you find the weak spots, why are the corners rounded]
    replies: ["The computer bends and drops the model, and shows the weak spots in red. Ribs and rounded corners cure those, then real parts are dropped to make sure."]
  simulation_trust:
    title: "trusting a simulation"
    examples: [is the simulation ever wrong, can you trust the computer, how accurate is the simulation, why test if you've simulated it, does the computer make mistakes]
    replies: ["A simulation is close, but only as good as the numbers put into it. That is why every new mould still gets a real trial."]
  before_cad:
    title: "design before computers"
    examples: [how did people design before computers, did they draw plans by hand, could you do it without a computer, what did they use before cad, does anyone still use a drawing board]
    replies: ["With a tilted board, rulers, ink and wooden models. One change could mean a week of redrawing. First ideas still start with a pencil."]
