# Measuring parts and tracing them.
topics:
  quality:
    title: what quality means
    names: [quality control, quality]
    examples: [what does quality mean, why bother testing, why be so fussy, does it have to be perfect]
    replies: ["Quality means that a part does what was promised, every time. Not fancy: just never a surprise."]
    more: ["A fault caught in the factory costs cents. Caught in a million homes, it costs the company."]
  callipers:
    title: callipers
    names: [callipers, calipers, calliper, caliper]
    examples: [how do callipers work, why not use a ruler, what's that measuring tool]
    replies: ["A ruler with sliding jaws. Close them on a part, and it shows the size to a hundredth of a millimetre."]
    more: ["They are checked against steel blocks of known size, because even measurers get measured."]
  tolerance:
    title: tolerance
    names: [tolerance, tolerances, plus or minus]
    examples: [what does within tolerance mean, how exact does it have to be, what if it's a tiny bit too big, does such a tiny difference even matter, who cares about a tenth of a mm]
    replies: [How wrong a size may be and still be right. 120 plus or minus 0.1 allows 119.9 to 120.1.]
    more: ["Nothing is ever exact. Tighter limits cost more, so designers ask only for what is needed."]
  millimetre:
    title: millimetres
    names: [millimetre, millimetres, millimeter, millimeters, mm]
    examples: [how small is 0.1 millimetres, how small is a tenth of a millimetre, why not centimetres]
    replies: [A thousandth of a metre. A tenth of one is about the thickness of a sheet of paper.]
    more: ["Engineers put every size in millimetres, so that nobody has to guess the unit."]
  drop_test:
    title: the drop test
    names: [drop test, drop tests]
    examples: [why do you drop it, why one metre, won't dropping it break it, can i drop it, can i do the drop test, why 1 metre, why not 99 centimetres]
    replies: ["The part is dropped from one metre, about the height of a hand or a table. Life will do it anyway."]
    more: ["The height and the floor never change, so that results can be compared. Corners are the weak spot."]
  sampling:
    title: samples
    names: [samples, sample, sampling]
    examples: [do you test every single part, why only five, how do you know the rest are fine, is each part checked or only a few, do all of them get tested]
    replies: ["A few parts are checked each hour, and speak for the rest, as one spoonful does for the soup."]
    more: ["Their sizes go on a chart. If the line starts to drift, the press is corrected before any part is bad."]
  non_conforming:
    title: non-conforming parts
    names: [non-conforming, nonconforming, conforms, red bin]
    examples: [what does non conforming mean, what does conform mean, why is the bin red]
    replies: ["A part conforms if it matches its drawing. If not, it is non-conforming, which is polite for \"wrong\"."]
    more: ["Such parts go straight into a red bin, so that they can never get mixed with good ones."]
  reject_rate:
    title: how many parts fail
    examples: [how many parts fail, what percent are bad, how often do you reject one, how many get thrown away]
    replies: ["On a well-set press, one or two in a hundred, or fewer. Most come just after starting up."]
    more: ["The first parts are made while the mould is still warming, like the first pancake."]
  green_label:
    title: the green label
    names: [green label, green labels]
    examples: [what does the green sticker mean, why does it need a label, what do the label colours mean, why must it have a label]
    replies: ["Green means tested and approved. Without a label, a part goes nowhere, however nicely it asks."]
    more: ["At Polyforme, orange means accepted with a known flaw, and red means rejected. Colours can be read from across a room."]
  concession:
    title: the orange label
    names: [orange label, concession, concessions]
    examples: [what does the orange sticker mean, can we use it even with a flaw, can you make an exception]
    replies: ["A concession: written permission to use a part with a known flaw. It means \"if you insist\", officially."]
    more: ["The customer has to agree, and it covers that one batch only."]
  batch_number:
    title: the batch number
    names: [batch number, batch, batch numbers, traceability]
    examples: [why trace a part, what's the number on the label, what if a bad one gets sold]
    replies: ["A batch is parts made together. Its number leads back to the press, the day and the sack of pellets."]
    more: ["If a fault turns up later, only that batch is called back, rather than everything ever sold."]
  standards:
    title: standards
    names: [ISO 9001, ISO, CE mark]
    examples: [who checks the checker, who makes the rules for products, what does ce mean on toys]
    replies: ["Standards are agreed rules. ISO 9001 says, roughly: write down how you work, work that way, and prove it."]
    more: [Outside inspectors come to check. The CE mark is a maker's declaration that a product meets Europe's rules.]
  complaint_form:
    title: the complaint form
    names: [complaint form, complaint, complaints]
    examples: [can i make a complaint, what if a customer complains, why is there a form for everything]
    replies: [{text: "A form that records what went wrong, why, and what will stop it happening again. It has a box for feelings. A small one.", tags: [joke]}]
    brief: ["A form that records a fault, its cause and its cure."]
    more: ["The trick is to ask \"why?\" about five times, until the real cause runs out of hiding places."]
  durability:
    title: how long a joystick lasts
    examples: [how long will the joystick last, will it break if i rage quit, will it survive years of gaming, is it waterproof]
    replies: ["Well made, it lasts years: its switches are good for a million clicks or more. It is not waterproof, nor tantrum-proof."]
    more: ["The cable usually fails first, where it bends."]
  decibels:
    title: decibels
    names: [decibels, decibel]
    examples: [how loud is 85 decibels, how do you measure noise, what does 0 decibels mean]
    replies: ["The unit of loudness. A whisper is 30, a chat 60, and long hours above 80 or 85 harm hearing."]
    more: [Every three decibels doubles the sound's energy. Zero is the faintest sound that good ears can catch.]
  degrees:
    title: degrees
    names: [Celsius]
    examples: [is that celsius or fahrenheit, what do you mean by degrees, how much is one degree]
    replies: ["For heat, degrees Celsius: water boils at 100. For slopes, degrees of angle: a square corner has 90."]
    more: ["So 230 degrees is a hot oven, and a slope of one degree is barely visible."]
  tonne:
    title: tonnes
    names: [tonne]
    examples: [how much is a tonne, how heavy is a ton, how much does an elephant weigh]
    replies: ["A thousand kilos: one small car, or a sixth of a big elephant."]
    more: [Strictly it measures mass. A tonne of force is the push of that much weight.]
  kilogram:
    title: kilos
    names: [kilo, kilos, kilogram, kilograms]
    examples: [how heavy is a kilo, how many grams in a kilo, what is the original kilogram]
    replies: ["A kilo is a thousand grams, or about one litre of water. A sack of pellets is 25 of them."]
    more: ["Until 2019 it was defined by a metal cylinder kept near Paris. Now it is defined by a constant of physics."]
  deviation:
    title: deviation and drift
    names: [deviation, drifting, repeatable]
    examples: [what does deviation mean, what does it mean when results drift, what does repeatable mean]
    replies: ["A deviation is the gap between what was wanted and what was measured. If it keeps growing one way, that is drift."]
    more: ["A result is repeatable when measuring again gives the same answer. One that is not proves very little."]
  calibration:
    title: calibration
    names: [calibration, calibrate, recalibrate]
    examples: [what does calibrate mean, how do you know the callipers are right, what if the instrument is wrong]
    replies: ["Checking an instrument against something whose size is already known. Otherwise it may be wrong with great confidence."]
    more: ["That reference was checked against a better one, and so on, up to a national laboratory."]
  five_whys:
    title: asking why five times
    names: [five whys, root cause]
    examples: [why ask why five times, how do you find the real cause, what does recur mean]
    replies: ["Each answer gets another \"why?\", until the real cause appears. Mend that, and the fault does not come back."]
    more: ["Streaks: why? Damp pellets. Why? The dryer was off. Why? Somebody needed the socket for a kettle."]
  humidity:
    title: humidity
    names: [humidity]
    examples: [what does humidity mean, why does the air's damp matter in the lab, is there water in the air]
    replies: ["How much water vapour the air holds. At 100 per cent it can take no more, and things start to drip."]
    more: ["Some plastics soak it up and swell slightly, so test labs keep it at about 50."]
  skip_tests:
    title: why tests cannot be skipped
    examples: [can't we skip the tests, do we really need to test it, it looks fine to me, why bother testing, can't you just say it passed]
    replies: ["A crack too fine to see would open at the first hard jump. Testing takes minutes, and uncles have no spare parts."]
    more: ["A fault caught here costs one part. Caught at the customer's, it can cost the customer."]
  smashing:
    title: breaking things on purpose
    examples: [do you get to smash stuff, do you break things on purpose, can i hit it with a hammer, is it fun breaking things]
    replies: [{text: "Some parts are pulled, bent, frozen and hit until they break. It is called destructive testing, and the difference from vandalism is the notes.", tags: [joke]}]
    more: ["Only a few samples get it, or there would be nothing left to sell."]
  finest_measure:
    title: the finest measurements
    examples: [what's the smallest thing you can measure, how precise can you be, can you measure a hair, what is a micron]
    replies: ["The lab can measure a few microns, or thousandths of a millimetre. A hair is about seventy of them thick."]
    more: ["At that scale, the warmth of a hand makes a part measurably bigger."]
  micron_magnifier:
    title: how tiny faults are seen
    examples: [how do u see such tiny faults, do u use a microscope for checking, how do u find invisible cracks, do u x ray the parts, do inspectors use a magnifying glass]
    replies: ["Mostly with a low, slanting light, which gives every dent a shadow. A magnifier comes next, and X-rays only for parts that lives depend on."]
  product_recall:
    title: product recalls
    examples: [whats a recall, what if a bad part gets to the shops, have u ever had a recall, what if a customer finds a fault, do faulty products get sent back]
    replies: ["If a bad part gets out, its batch is traced and called back, and buyers get a new one or their money. It is rare, costly and very embarrassing."]
  preventing_faults:
    title: preventing flash and sink marks
    examples: [how do u prevent flash, how do u avoid sink marks, how do u get rid of the dents in plastic, can u stop the plastic leaking out, whats the cure for flash]
    replies: ["Against flash, clamp the mould harder or mend its edges. Against sink marks, draw thinner walls or hold the pressure longer."]
