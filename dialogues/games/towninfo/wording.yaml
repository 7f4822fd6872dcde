# What the guide says. Each list holds wordings of one act, used in turn.
lines:
  hello:
    - Hello, and welcome to the tourist office. What are you looking for?
    - Good day! Tell me what sort of place you need, and I'll find you one.
    - Welcome to town. What can I find for you?
  hello_again:
    - Hello again. What are you looking for?
    - I'm all ears. What sort of place do you need?
    - Right you are. What can I find for you?
  repeat:
    - Sorry, I didn't follow. Could you put that another way?
    - I missed that. I can search for things like {example}.
    - Could you rephrase that? You can ask me for {example}, say.
  request_amenity:
    - Do you need {slot}?
    - Would you like somewhere with {slot}?
    - Should it have {slot}?
  confirm:
    - You're looking for {wish}, is that right?
    - Just to be sure, you want {wish}?
    - So that's {wish}, correct?
  confreq:
    - OK, {wish}. {question}
    - Right, {wish}. {question}
    - "{wish}, got it. {question}"
  select:
    - Sorry, was that {first} or {second}?
    - Would you like {first} or {second}?
    - Which do you prefer, {first} or {second}?
  offer:
    - "{name} is {kind}."
    - I'd suggest {name}, {kind}.
    - You could try {name}. It's {kind}.
  offer_name:
    - I'd suggest {name}.
    - You could try {name}.
    - "{name} is worth a visit."
  unknown:
    - I'm afraid I have nothing on {slots} for {name}.
    - Sorry, my notes on {name} don't mention {slots}.
    - I can't tell you about {slots} for {name}, sorry.
  nomatch:
    - I'm sorry, I don't know of {wish}.
    - I'm afraid I can't find {wish}.
    - Sorry, my list doesn't have {wish}.
  instead:
    - But {name} is {kind}.
    - The nearest I have is {name}, {kind}.
    - You might like {name} instead, {kind}.
  change:
    - What else could I look for?
    - What would you like instead?
    - Tell me what you could change.
  nomore:
    - That's all I have if you want {wish}.
    - I've no other suggestion for {wish}, I'm afraid.
    - For {wish}, you've heard everything on my list.
  reqmore:
    - Can I help with anything else?
    - Is there anything more you'd like to know?
    - Anything else I can do for you?
  bye:
    - Goodbye, and enjoy your stay!
    - Have a lovely time in town. Goodbye!
    - Bye now, and mind the cobbles!

# Remarks that go before an act, or stand in for `repeat`. One that is left out is not made.
asides:
  unclear:
    - Sorry, I didn't follow that.
    - I'm afraid I didn't understand.
    - Sorry, that one's beyond me.
  about_desk:
    - I can find you {kinds}. What are you after?
    - I know where to find {kinds}. You could ask for {example}, say.
    - Ask me for {kinds}, and I'll see what the town has.
  about_venue:
    - I can tell you {slots} for {name}, or suggest somewhere else.
    - Would you like {slots} for {name}, or another place?
    - You can ask me for {slots}, or for somewhere other than {name}.
  choices:
    - For the {slot}, there's {choices}.
    - You can have {choices}.
    - The choice is {choices}.
  choices_instead:
    - What I do have is {choices}. Would one of those do?
    - I can offer you {choices} instead.
    - "My list only runs to these: {choices}."
  later:
    - I'll give you {slots} as soon as we've picked a place.
    - Let's pick a place first, and then I'll look up {slots}.
    - I'll get you {slots} once I know which place.
  unrecorded:
    - My list has nothing on {slots}, I'm afraid.
    - I keep no record of {slots}, sorry.
    - I can't help with {slots}, I'm afraid.
  count:
    - I have {count} on my list so far.
    - That leaves {count} on my list.
    - My list is down to {count}.
  near_known:
    - Near {place} means {wish}.
    - To be near {place}, you want {wish}.
    - For {place}, I'll look for {wish}.
  near_unknown:
    - I can't tell what's near {place}, as my list only goes by area.
    - My list doesn't say what's near {place}, only which area a place is in.
    - I have no distances from {place}, I'm afraid, only areas.
  ruled_out: ["Fine, not that.", "I'll leave that out.", "Noted."]
  "yes": ["Yes.", "That's right.", "Yes, indeed."]
  "no": ["No.", "I'm afraid not.", "No, sorry."]

# What a visitor might type, for suggestions and for simulated visitors.
visitor:
  wish: I'm looking for {wish}.
  ask: Can you tell me about {slots}?
  confirm: Is it {wish}?
  deny: I don't want {wish}.
  dontcare: I don't mind about {slots}.
  name: Tell me about {name}.
  affirm: "Yes."
  negate: "No."
  reqalts: Is there another one?
  hello: Hello.
  thanks: Thank you.
  repeat: Could you repeat that?
  restart: Let's start again.
  bye: Goodbye.
  "null": Hmm.
visitor_extras:
  recommend: Just give me any.
  help: What are the options?
  near: Near {place}.

grammar:
  place: place
  a: a {it}
  an: an {it}
  and: "{it} and {value}"
  or: "{it} or {value}"
  more: something else

# A slot's `label` names it, `questions` ask for it and `facts` give its value for a venue.
# `describes` adds a value to a noun phrase {it}, and slots apply in the order of this file.
# The slot "*" serves all others, and SLOT=VALUE or *=VALUE serves one value.
slots:
  type:
    label: kind of place
    describes: "{value}"
    questions:
      - What kind of place are you looking for?
      - "What sort of venue do you need: {choices}?"
      - "What sort of place are you after: {choices}?"
    facts: ["{name} is {kind}.", "It's {kind}.", "That one is {kind}."]
  type=architecture: {describes: landmark}
  type=entertainment: {describes: entertainment venue}
  type=boat: {describes: boat trip}
  type=mutliple sports: {describes: sports centre}
  food:
    label: food
    describes: "{value} {it}"
    questions:
      - What kind of food would you like?
      - What do you feel like eating?
      - "Any preference for the food: {choices}?"
    facts: ["{name} serves {value} food.", "The food there is {value}.", "They do {value} food."]
  stars:
    label: star rating
    describes: "{value}-star {it}"
    questions:
      - How many stars would you like?
      - Do you have a star rating in mind?
      - How many stars should it have?
    facts:
      - "{name} has a {value}-star rating."
      - It's a {value}-star place.
      - Its star rating is {value}.
  pricerange:
    label: price range
    describes: "{value} {it}"
    questions:
      - What price range would you like?
      - "How much would you like to spend: {choices}?"
      - Do you have a price range in mind?
    facts: ["{name} is {value}.", "It's in the {value} price range.", "It counts as {value}."]
  pricerange=moderate:
    describes: moderately priced {it}
    facts: ["{name} is moderately priced.", "Prices there are moderate.", "It's mid-range."]
  drinks:
    label: drinks
    describes: "{it} serving {value}"
    questions:
      - What would you like to drink?
      - "Which drink are you after: {choices}?"
      - Any preference for the drinks?
    facts: ["{name} serves {value}.", "It's known for its {value}.", "They serve {value}."]
  area:
    label: area
    describes: "{it} in the {value} area"
    questions:
      - What part of town do you have in mind?
      - Which area would suit you?
      - "Whereabouts would you like to be: {choices}?"
    facts:
      - "{name} is in the {value} area."
      - It's in the {value} part of town.
      - You'll find it in the {value} area.
  area=centre:
    describes: "{it} in the centre"
    facts: ["{name} is in the centre.", "It's in the town centre.", "It's right in the centre."]
  area=north: {describes: "{it} in the north"}
  area=south: {describes: "{it} in the south"}
  area=east: {describes: "{it} in the east"}
  area=west: {describes: "{it} in the west"}
  area=dontcare: {describes: "{it} in any area"}
  music:
    label: music
    describes: "{it} that plays {value}"
    questions:
      - What kind of music do you like?
      - "Any preference for the music: {choices}?"
      - What music would you like to hear?
    facts: ["{name} plays {value}.", "The music there is {value}.", "Expect {value}."]
  name:
    label: name
    describes: "{it} called {value}"
  address:
    label: the address
    facts: ["{name} is at {value}.", "The address is {value}.", "You'll find it at {value}."]
  phone:
    label: the phone number
    facts:
      - The number for {name} is {value}.
      - You can call them on {value}.
      - Their phone number is {value}.
  postcode:
    label: the postcode
    facts:
      - The postcode is {value}.
      - "{name} has the postcode {value}."
      - Its postcode is {value}.
  price: {label: prices}
  entrancefee:
    label: the entrance fee
    facts: ["Entry to {name} is {value}.", "Admission is {value}.", "It's {value} to get in."]
  openhours: {label: opening hours}
  distance: {label: distances}
  children: {label: facilities for children}
  pool: {label: swimming pools}
  pets: {label: pets}
  wheelchair: {label: wheelchair access}
  signature: {label: the signature dish}
  description: {label: the details}
  "*=yes":
    describes: "{it} with {slot}"
    facts: ["{name} offers {slot}.", "It does offer {slot}.", "They do offer {slot}."]
  "*=no":
    describes: "{it} without {slot}"
    facts: ["{name} doesn't offer {slot}.", "It doesn't offer {slot}.", "No {slot} there, sadly."]
  "*=dontcare": {describes: "{it} with any {slot}"}
  "*":
    describes: "{it} with {value} {slot}"
    questions:
      - "Any preference as to {slot}: {choices}?"
      - Which {slot} would you like?
      - What {slot} do you have in mind?
    facts:
      - "As for {slot} at {name}: {value}."
      - "Here is what I have on {slot}: {value}."
      - "On {slot}, my notes say: {value}."
