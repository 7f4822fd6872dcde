# What visitors type. Phrases are separated by commas. Case, accents and apostrophes do not count.
# A town's own slots, values and names are added to these, and win over them.

cues:
  affirm: >-
    yes, yeah, yea, yep, yup, aye, sure, ok, okay, alright, all right, correct, right, exactly,
    certainly, definitely, absolutely, indeed, of course, why not, please do, sounds good,
    sounds great, sounds nice, that works, that will do, thatll do, that is fine, thats fine, fine,
    perfect, great, lovely, excellent, awesome, wonderful, cool, brilliant, you got it, go on,
    ill take it, uh huh, no problem
  negate: >-
    no, nope, nah, not really, not quite, not at all, wrong, incorrect, not right, not correct,
    not what i said, not what i want, not what i asked, neither of, neither one,
    i didnt say that, not particularly,
    not needed, no need, dont have a car
  bye: >-
    bye, goodbye, good bye, byebye, farewell, see you, see ya, cya, good night, goodnight, cheerio,
    thats all, that is all, that will be all, thatll be all, thats it, that is it, thats everything,
    that is everything, all i need, all i needed, nothing else, im done, i am done, im good,
    i am good, all set, have a nice day, have a good day, quit, exit, gotta go, i have to go
  thanks: thanks, thank you, thankyou, thank, thx, ty, ta, cheers, much obliged, appreciate
  hello: hello, hi, hey, hiya, howdy, greetings, good morning, good afternoon, good evening, yo
  repeat: >-
    repeat, say that again, say it again, say again, come again, pardon, once more, one more time,
    what did you say, what was that, didnt catch, did not catch, didnt hear, did not hear, huh,
    what do you mean, spell that, spell it, slower
  restart: >-
    start over, start again, restart, begin again, from scratch, new search, forget all that,
    forget it, forget everything, reset
  reqalts: >-
    else, another, other, others, alternative, alternatives, alternate, different, next one,
    any more, more options, more choices, more suggestions, not that one, not this one, elsewhere,
    dont like it, dont like that, do not like it, do not like that, been there,
    too far
  # Frees the slots named in its clause, or else the slot just asked about.
  indifferent: >-
    dont care, do not care, dont really care, do not really care, dont mind, do not mind,
    dont really mind, doesnt matter, does not matter, doesnt really matter, does not really matter,
    dont matter, no matter, no preference, no preferences, no particular, no specific,
    not have a preference, dont have a preference, dont have any preference, not have any preference,
    dont really have a preference, not important, isnt important, unimportant, irrelevant,
    not a factor, not an issue, isnt an issue, no issue, not a concern, no object, regardless,
    not fussy, not picky, not bothered, not fussed, nothing specific, nothing in particular,
    whatever, whichever, up to you, you choose, you pick, you decide, dont know,
    do not know, dunno, no idea, not sure, no difference, all the same, either, either one,
    never mind, nevermind, forget about, forget the, idc, open to
  # Asks for a venue now, with no more questions.
  recommend: >-
    surprise me, recommend something, recommend one, recommend me something, what do you recommend,
    what would you recommend, what do you suggest, what would you suggest, suggest something,
    suggest one, give me any, give me anything, give me one, give me something, give me a name,
    pick one, pick any, pick something, choose one, choose for me, pick for me, just tell me one,
    any of them, any one will do, any place will do, any will do just, the best one, your favourite,
    your favorite, stop asking, too many questions, enough questions, show me one, just name one
  help: >-
    help, what can you do, what do you do, what can i ask, what can i say, who are you, how does this work,
    what are the options, what are my options, what options, what are the choices, what choices,
    what is there, whats there, what have you got, what do you have, what is available, whats available,
    such as, like what, for example, things to do, what to do, what can i do, sightseeing,
    how many are there, how many do you have, how many have you got
  # Near the venue on offer.
  near_it: nearby, close by, near there, near it, near that, close to it, close to that, around there
  # Opens the name of a landmark.
  near: >-
    near, near to, close to, next to, not far from, walking distance,
    walking distance of, walking distance from, opposite, by the, around here, round here, beside the
  # Frees the slot named straight after it, or the one asked about when it opens a clause.
  any: any, anything, all, every
  # Rules out the next value of its clause.
  not: >-
    not, dont, doesnt, isnt, cant, wont, never, without, except, anything but, anywhere but,
    other than, rather than, instead of, apart from, besides, hate, dislike, avoid, sick of,
    tired of, allergic to, nothing, nowhere, non, neither
  # Frees the next slot or value of its clause.
  needless: >-
    dont need, do not need, no need for, doesnt need, does not need, doesnt have to,
    does not have to, need not, neednt, not necessarily
  # Opens a question about the slots that follow.
  ask: >-
    what, whats, which, tell me, give me, their, its, know the, get the, have the, provide, how about the
  # Opens a question about the venue on offer.
  check: >-
    is it, is that, is this, are they, does it, do they, does that, does this, has it, have they,
    isnt it, is the place, does the place
  # Asks whether the venue on offer has something.
  exists: is there, are there
  or: or, nor
  # These pick one of two choices, or one of the venues proposed so far.
  first: first, former, 1 st, original
  second: second, latter, 2 nd
  third: third, 3 rd
  previous: >-
    previous, go back, the one before, one before that, earlier one, the last one,
    the other one
  # Points at a venue that was proposed, by its kind.
  recall: >-
    called again, name again, you mentioned, you suggested, you said, from before, from earlier
  # Asks for the address of the place that follows.
  where: >-
    where is the, wheres the, where is the nearest, wheres the nearest, where is the closest,
    get to the, way to the
  # Thanks for the detail that follows, which is not asked for again.
  thanked: thanks for, thank you for, cheers for
  # Rules out the value straight after it.
  too: too
  # Starts a new clause.
  pause: but, however, although, though, as long as, so long as, just, because, if not, otherwise
  # Hides the shorter phrases inside it.
  filler: >-
    what about, how about, a number of, right now, good place, are there any, is there any,
    have any, know any, know of any, is there anything, have anything, in the area, in that area,
    in this area, the same area, that price range, this price range, the same price range,
    my name, your name, or not, where i can, where we can, where to, where can i,
    where can we, dont you, cant you, cant find, if possible, first time,
    if there is not, if there isnt, if nothing, if none, are there no, there are no, you have no,
    is there anywhere, know anywhere, second choice, first choice, ill call them, no more than,
    good one, nice one, that one, this one

# For each slot: `words` name it, `asks` always ask for it, and `frees` say that it does not matter.
# Each line of `values` lists the ways to say one value, with its proper spelling first.
# A question listed under two slots asks for the first that the venue has.
# `others` are values with one spelling. No venue needs to have them.
slots:
  name:
    asks: the name, their name, its name, names, what is it called, whats it called
  type:
    words: type of place, kind of place, sort of place, type of venue, kind of venue, type, kind
    values:
      - >-
        restaurant, eatery, diner, to eat, eat, dinner, lunch, meal, hungry, starving, dine,
        peckish, a bite, supper, brunch, get breakfast, have breakfast, for breakfast
      - bar, pub, tavern, a drink, to drink, thirsty, boozer
      - hotel, to stay, to sleep, a room, a bed, accommodation, lodging, motel
      - guest house, guesthouse, bed and breakfast, b and b, bnb
      - swimming pool, swimmingpool, pool, swim, swimming
      - concert hall, concerthall, concert
      - nightclub, night club, club, disco, dancing
      - theatre, theater
      - cinema, movie, movies, film
      - museum, gallery, galleries
      - boat, boating, punting
      - sports centre, mutliple sports, multiple sports, sports, sport
      - cafe, coffee shop, tea room, coffee, cup of tea, cuppa, espresso, cappuccino, latte
    others: college, park, hostel, zoo, casino, hospital, pharmacy, supermarket, library, gym, campsite
  area:
    words: >-
      area, part of town, part of the town, part of the city, side of town, location, district,
      neighbourhood, neighborhood, part, side, region, section of town
    frees: >-
      dont care where, dont mind where, doesnt matter where, anywhere, wherever, any where, other areas, another area, another part of town,
      other parts of town, different area, different part of town, all of town, whole town
    values:
      - centre, center, central, downtown, middle of town, city centre, town centre, centrally
      - north, northern, northside, uptown
      - south, southern, southside
      - east, eastern, eastside
      - west, western, westside
    others: northeast, northwest, southeast, southwest, suburbs, airport, seaside
  pricerange:
    words: price range, pricerange, price, pricing, priced, cost, money, price point
    asks: how expensive, how cheap, how pricey, how much
    values:
      - >-
        cheap, cheaper, cheapest, cheaply, inexpensive, inexpensively, budget, affordable, low cost,
        low price, low priced, lower priced, less expensive, least expensive, economical, bargain
      - >-
        moderate, moderately, mid range, midrange, mid priced, mid price, medium, average,
        reasonable, reasonably, middle price, middle range, fair price, fair priced, fairly priced,
        not too expensive, not too pricey, nothing too expensive
      - >-
        expensive, expensively, pricey, pricy, upscale, upmarket, high end, fancy, posh, luxury,
        luxurious, overpriced, fine dining, high priced, high price, high class, costly, fancier,
        dear
  food:
    open: true
    words: >-
      food, cuisine, type of food, kind of food, sort of food, types of food, kinds of food,
      food type, type of cuisine, kind of cuisine, type of restaurant, kind of restaurant,
      kinds of restaurants, types of restaurants, cuisine type, restaurant type, cooking, dishes
    asks: what do they serve, what does it serve
    values:
      - Italian, pizza, pasta, pizzeria
      - Indian, curry
      - Chinese, dim sum
      - Japanese, sushi, ramen
      - Mexican, tacos, burritos
      - Spanish, tapas
      - British, fish and chips
      - seafood, sea food, fish, shellfish
      - vegetarian, veggie, dont eat meat, do not eat meat, no meat, meat free
      - Asian oriental, asian, oriental
      - North American, american
      - gastropub, gastro pub
      - barbeque, barbecue, bbq
      - steakhouse, steak house, steak
      - panasian, pan asian
      - Corsica, corsican
      - burgers, burger, hamburger
    others: >-
      Afghan, African, Argentinian, Armenian, Australasian, Australian, Austrian, Bangladeshi, Basque,
      Belgian, Brazilian, Burmese, Cajun, Cambodian, Cantonese, Caribbean, Catalan, Colombian, Cuban,
      Czech, Danish, Dutch, Eastern European, Egyptian, English, Eritrean, Ethiopian, European,
      Filipino, Finnish, French, Georgian, German, Greek, Hawaiian, Hungarian, Indonesian, Iranian,
      Irish, Israeli, Jamaican, Korean, Latin American, Lebanese, Malaysian, Mediterranean,
      Middle Eastern, modern European, modern American, Mongolian, Moroccan, Nepalese, Nigerian,
      North African, North Indian, Norwegian, Pakistani, Persian, Peruvian, Polish, Polynesian,
      Portuguese, Romanian, Russian, Scandinavian, Scottish, Singaporean, South African,
      South American, South Indian, Sri Lankan, Swedish, Swiss, Syrian, Taiwanese, Thai, Tibetan,
      Turkish, Tuscan, Ukrainian, Venetian, Vietnamese, Welsh, bistro, canapes, fusion, halal,
      international, kosher, vegan, fast food
  drinks:
    words: drinks, drink, kind of drinks, type of drinks, kind of drink
    asks: what do they serve, what does it serve
    values:
      - beer, ale, lager, pint
      - cocktails, cocktail
      - whisky, whiskey
    others: wine, cider, gin, rum, vodka, champagne
  music:
    open: true
    words: music, kind of music, type of music, sort of music
    asks: what do they play
    others: jazz, folk, rock, pop, blues, classical, techno, reggae, metal, hip hop
  stars:
    words: stars, star, star rating, rating, rated, number of stars
    asks: how many stars
    values:
      - 0, zero
      - 1, one
      - 2, two
      - 3, three
      - 4, four
      - 5, five
      - 6, six
      - 7, seven
  parking:
    words: parking, free parking, car park, to park, park my car, park the car, i park, garage, have a car
  internet:
    words: internet, wifi, wi fi, free wifi, free internet
  description:
    asks: >-
      description, describe, tell me more, more about, tell me about it, what is it like,
      whats it like
  address:
    asks: >-
      address, addresses, addr, street address, directions, where is it, where it is, where are they,
      where they are, where is that, wheres that, wheres it, how do i get there,
      how to get there, how can i get there, what street, which street, where can i find it,
      where can i find them, tell me more, more about, tell me about it, details, their location,
      its location, the location and, a location for
  phone:
    asks: >-
      phone, phone number, telephone, telephone number, number, tel, call them, call it, ring them,
      contact, contact number
  postcode:
    asks: postcode, post code, postal code, zip, zip code, zipcode, postal, area code
  price:
    asks: rates, room rate, per night, how much is a room, quid, pounds, dollars, euros, bucks
  entrancefee:
    asks: entrance fee, entry fee, admission, fee, ticket, entrance
  openhours:
    asks: >-
      opening hours, open hours, hours, opening times, what time, when is it open, is it open,
      are they open, when does it open, when do they open, when does it close, when do they close
  bookings:
    asks: bookings, can i book, can you book, book a table, book a room, book it, take reservations
  signature:
    asks: signature, signature dish, speciality, specialty
  distance:
    asks: how far, how long does it take, can i walk, is it far, distance
  breakfast:
    words: breakfast
  children:
    words: kids, children, child friendly, family friendly, kid friendly, high chair
  pets:
    words: pets, dogs, dog, dog friendly, pet friendly
  wheelchair:
    words: wheelchair, wheelchair access, step free, disabled access
  pool:
    asks: have a pool, got a pool, have a swimming pool, with a pool
  payment:
    asks: pay by card, take cards, credit card, credit cards, pay cash
  reviews:
    asks: reviews, is it any good, is it good
  website:
    asks: website, web site, url
  email:
    asks: email, e mail, email address

# A word that is a whole line, and a phrase that means the same.
alone:
  what: pardon
  sorry: pardon
  eh: pardon
  again: pardon
  where: where is it
  nothing: nothing else
  both: either
  neither: nope
  next: next one
  more: more options
  name: the name

# A name follows these words, even if no venue has it. After the second kind it needs capitals.
name_leads: called, named
capital_leads: of, for, about, is

# Words that a venue's name can do without.
name_extras: the, restaurant, hotel, bar, cafe, guest, house, guesthouse, bed, breakfast, and, inn

# Never taken for a typing slip, for a value that no venue has, or alone for a venue's name.
ordinary: >-
  a, able, about, actually, after, again, ah, also, am, amazing, an, and, anyone, anyway, are, around,
  as, ask, asked, at, authentic, available, away, bad, be, bear, been, before, best, better, big,
  bit, both, bring, by, call, called, can, card, care, case, change, cheat, check, cheek, child, choice,
  choose, city, close, closer, come, coming, could, course, cute, day, decent, delicious, did,
  do, does, done, down, each, ease, easy, eats, end, enjoy, enough, even, evening, fair, family, far,
  fast, favourite, favorite, feel, few, find, finish, folks, foot, for, found, free, fresh, friend,
  friends, from, fun, get, give, go, going, good, got, grab, had, happy, has, have, having, healthy,
  hear, help, here, hmm, home, hot, house, how, i, id, if, ill, im, in, info, information, instead,
  interested, into, is, it, ive, kids, know, last, late, later, least, let, lets, like, list, little,
  live, local, located, look, looking, lot, love, make, many, matter, may, maybe, me, mean, meant, might,
  mind, more, most, much, must, my, name, named, near, nearby, need, new, next, nice, night, now, of, offer, offering,
  offers, oh, old, on, one, ones, only, open, option, options, or, our, out, over, parks, particular,
  party, people, perhaps, phoned, pick, place, places, play, plays, please, prefer, preferably, pretty,
  prince, prize, quality, quick, quiet, quite, range, rather, real, really, recommend, recommendation,
  said, same, say, search, see, sells, serve, served, serves, serving, servings, she, should, show, similar,
  simple, small, so, some, something, somewhere, sorry, sort, sound, sounds, special, specific,
  spicy, spot, start, starts, stay, still, store, street, style, such, suggest, suggestion, take, tasty,
  tell, than, that, thats, the, them, then, there, these, they, thing, things, think, this, those,
  time, to, today, tonight, too, top, town, try, trying, um, up, us, use, venue, very, visit, want, wanted,
  was, way, we, well, went, were, when, where, while, who, why, wife, will, wish, with, within,
  wondering, work, worth, would, wow, yet, you, your, yummy
