# Recycling, the sea and the climate.
topics:
  planet:
    title: plastic and the planet
    names: [pollution, environment]
    examples: [isn't plastic bad for the environment, plastic is killing the planet, does the factory pollute, plastic is bad, is this eco friendly, why make plastic if it pollutes, doesn't it pollute a lot]
    replies: ["It does real harm: it is made from oil, and too much is used once and dumped. It also saves weight, food and lives."]
    brief: ["Plastic is useful, but harmful: too much is thrown away."]
    more: ["The world makes over 400 million tonnes a year, and about a third is packaging. Using less of that helps most."]
  recycling:
    title: recycling
    names: [recycling, recycled, recycle, recycling bin]
    examples: [how does recycling work, can plastic be recycled, what happens to my recycling bin, how do they sort plastic, can you recycle it, is the plastic recyclable]
    replies: ["Used plastic is sorted by kind, washed, shredded, melted and made into pellets again. The sorting is the hard part."]
    more: ["Machines tell plastics apart by infrared light, and flick each piece into its bin with a puff of air.", "Dark plastic is the hardest to sort, as it swallows that light."]
  recycling_rate:
    title: how much gets recycled
    examples: [how much plastic is really recycled, is recycling a scam, why isn't everything recycled, does recycling even help]
    replies: ["Worldwide, only about nine per cent of plastic waste is recycled. The rest is buried, burnt or lost."]
    more: ["Mixed, dirty plastic often costs more to sort than new plastic costs to buy. Clean bottles do far better."]
  recycling_codes:
    title: the numbers in triangles
    names: [recycling symbol, resin code, resin codes]
    examples: [what's the triangle with a number, what do the numbers on plastic mean, how can i tell which plastic it is]
    replies: ["The number names the plastic: 1 is PET, 2 and 4 polyethylene, 3 PVC, 5 polypropylene, 6 polystyrene, 7 the rest."]
    more: [The arrows do not promise that it will be recycled. That depends on where you live.]
  regrind:
    title: regrind
    names: [regrind, flakes, grinder, granulator]
    examples: [why only 20 per cent, why not use all recycled plastic, how does the grinder work, is recycled plastic weaker, what does the grinder do, what goes in the grinder]
    replies: ["Scrap plastic, chopped into flakes to be moulded again. It is mixed with new pellets, as each melting weakens it slightly."]
    more: ["Heat and blades shorten the chains. At about one part in five, the difference hardly shows."]
  oceans:
    title: plastic in the sea
    names: [ocean, oceans, sea]
    examples: [how does plastic get in the ocean, what about the turtles, does plastic kill animals, is there an island of plastic, do you dump plastic in the river, isn't plastic bad for turtles]
    replies: ["Millions of tonnes reach rivers and seas each year, mostly uncollected rubbish. Turtles and birds eat it or get tangled."]
    more: ["The Pacific \"island\" is really a thin soup, three times the size of France. Stopping it on land is far easier than fishing it out.", "A floating bag looks just like a jellyfish, if you are a turtle."]
  microplastics:
    title: microplastics
    names: [microplastics, microplastic]
    examples: [is there plastic in my body, where do microplastics come from, are we eating plastic]
    replies: ["Bits smaller than five millimetres, from tyres, clothes, paint and crumbling litter. They turn up everywhere, people included."]
    more: ["What they do to health is still being studied. They are nearly impossible to collect, so the cure is to shed fewer."]
  decompose:
    title: how long plastic lasts
    examples: [how long does plastic take to decompose, does plastic rot, does it last forever, why doesn't plastic break down]
    replies: ["Decades to centuries, by the best guesses. Nobody has had plastic long enough to check."]
    more: [Few microbes can digest it. Sun and waves mostly just crumble it into microplastics.]
  bioplastics:
    title: bioplastics
    names: [bioplastics, bioplastic, biodegradable]
    examples: [can you make plastic from plants, is there eco friendly plastic, why not use biodegradable plastic, what could replace plastic]
    replies: ["Some plastics are made from plants, and some can rot, and those are not always the same ones. PLA is the best known."]
    brief: ["They are plastics that come from plants, or can rot."]
    more: ["They are about one per cent of all plastic, or less. Crops need land, and a joystick should not rot mid-game."]
  climate:
    title: plastic and the climate
    names: [climate change, carbon footprint, CO2, carbon dioxide, greenhouse gases]
    examples: [does plastic cause global warming, how much co2 does it make, is paper better than plastic, is glass better]
    replies: ["Plastics cause roughly three or four per cent of greenhouse gases, mostly in being made. Paper and glass have their costs too."]
    brief: ["Plastics cause three or four per cent of greenhouse gases."]
    more: ["Glass is heavy to carry and paper is thirsty to make. Whatever the material, using it many times wins."]
  energy:
    title: the factory's energy
    names: [electricity]
    examples: [how much electricity do you use, do you have solar panels, do you waste water, what does the factory do for the planet]
    replies: ["Polyforme uses as much electricity as a large village. Its cooling water goes round and round, and the presses' heat warms the offices."]
    brief: [Polyforme uses as much electricity as a large village.]
    more: [Moulding a kilo of plastic takes one or two kilowatt-hours. Making that kilo in the first place takes far more.]
  single_use:
    title: single-use plastic
    names: [single-use plastic, single use]
    examples: [why are plastic straws banned, should plastic be banned, why is there so much packaging in shops]
    replies: ["Things used for minutes that last for ages. The EU banned plastic straws, cutlery and plates in 2021."]
    more: ["They were among the commonest litter on beaches, and easy to replace. Syringes are single-use for better reasons."]
  what_can_i_do:
    title: how to waste less
    examples: [what can i do to help the planet, how can i use less plastic, should i stop using plastic, how can we fix pollution, how can i help with pollution, anything a kid can do about it]
    replies: ["Refuse what is not needed, reuse and repair the rest, and sort what is left. In that order."]
    more: [The greenest gadget is the one already owned. Keeping a phone one more year beats a great many straws.]
  e_waste:
    title: electronic waste
    names: [electronic waste, e-waste]
    examples: [can the joystick be recycled, what do i do with an old controller, can i throw electronics in the bin]
    replies: ["Old electronics go to a collection point, never the bin. They are shredded, and the metals and some plastic recovered."]
    more: [A tonne of circuit boards holds far more gold than a tonne of gold ore.]
  landfill:
    title: landfill
    names: [landfill, incineration, incinerator]
    examples: [why not just burn plastic, where does rubbish go, what happens to plastic that isn't recycled]
    replies: ["About half the world's plastic waste is buried, and a fifth is burnt. Neither makes it into anything new."]
    more: ["Incinerators filter the smoke and use the heat, but still release carbon dioxide. A bonfire filters nothing."]
  ecodesign:
    title: eco-design
    names: [eco-design, ecodesign]
    examples: [how do you design something greener, can you make it easier to repair, do you make things break on purpose]
    replies: ["Designing with the end in mind: less material, one kind of plastic, easy to open and to mend."]
    more: [One gram saved on a part made ten million times is ten tonnes of plastic.]
  repairable:
    title: things that can be repaired
    names: [repairable, repair café]
    examples: [why are things so hard to repair, screws or welding which is better for repairs, what happens at a repair cafe]
    replies: ["A thing is repairable if it opens without breaking and spare parts exist. Screws help, while glue and welds do not."]
    more: ["At a repair café, volunteers help people to mend their own things, usually for free."]
  kilowatt_hour:
    title: kilowatt-hours
    names: [kilowatt-hour, kilowatt-hours, kilowatt, kWh]
    examples: [how much is a kilowatt hour, what does kwh mean, how is electricity measured]
    replies: ["The unit on an electricity bill: a thousand watts for one hour. It boils about ten litres of water."]
    more: ["It would also charge a phone some fifty times. Heating things is what takes the energy."]
  compost:
    title: composting
    names: [compost, composts, compostable]
    examples: [what does compostable mean, can plastic go on the compost heap, how does composting work]
    replies: ["Microbes turning food and plant waste into something like soil. Ordinary plastic just sits there."]
    more: ["Most plastic marked compostable needs an industrial heap, kept near 60 degrees for weeks. It does not vanish in a hedge."]
  recycling_limit:
    title: how often plastic can be recycled
    examples: [how many times can you recycle plastic, can it be recycled forever, is recycled plastic worse, does recycling wear it out, can it be remelted over and over, how often can u reuse the same plastic, how often can it be remelted, can u keep melting it again and again]
    replies: ["Only a handful of times, as each melting shortens its molecules. Adding fresh plastic keeps it strong."]
    more: [{text: "Glass and metals can go round almost for ever. Plastic tends to retire as a bench.", tags: [joke]}]
  ban_plastic:
    title: banning plastic
    examples: [why don't we ban plastic, could we live without plastic, why not just stop making it, should this factory be closed]
    replies: ["Some uses are banned, and more could go. Others are hard to replace: syringes, cable insulation, helmets."]
    more: ["The useful question is asked object by object: is it needed, how long will it serve, and where will it end up?"]
  oil_runs_out:
    title: when the oil runs out
    examples: [what happens when oil runs out, will we run out of plastic, how much oil is left, how much oil goes into plastic]
    replies: ["Known oil would last about fifty years at today's rate, and the climate cannot afford all of it. Plastic can also be made from plants or old plastic."]
    more: [Less than a tenth of the world's oil goes into plastic. Most is simply burnt.]
  microplastics_health:
    title: microplastics and health
    examples: [are microplastics bad for u, do i have plastic in my body, can those tiny bits make u ill, how do microplastics get into people, should i worry about microplastics, gross we eat plastic]
    replies: ["Nearly everyone takes in traces, from food, water and dust, and much of it passes straight through. The effects are still being studied: a reason to litter less, not to panic."]
  recycling_worth_it:
    title: whether recycling is worth it
    examples: [is recycling pointless, i heard recycling is a scam, doesnt the recycling bin just get burned, why bother sorting rubbish, does my recycling really get recycled]
    replies: ["Some sorted plastic is burnt or exported, mostly films and dirty mixtures. Clean bottles really are recycled, and what is never sorted has almost no chance."]
  pollution_blame:
    title: who is to blame for plastic waste
    examples: [is the pollution ur fault, arent u part of the problem, do u feel guilty making plastic, does this factory pollute the sea, who is to blame for all the litter, so u lot are killing the turtles]
    replies: ["Makers share the blame, with those who sell, buy and dump it. A factory's part is to lose no pellets, reuse its scrap and make things that last."]
  greener_materials:
    title: whether wood or metal is greener
    examples: [is wood greener than plastic, wouldnt metal be more eco, is paper better for the environment, why not use bamboo to save the planet, whats the greenest material, is glass better than plastic]
    replies: ["Sometimes. Wood and paper grow back and rot, while metal and glass recycle well but take a lot of energy. What counts most is how long the thing gets used."]
