title: The delivery note
place: Uncle's workshop
character: lucas
player: Ben
optional: false
intro: >-
  The workshop smells of burnt toast and bad decisions. On the screen, Theo hides from a goose
  behind a very thin tree. Somebody, somewhere, made his joystick and could make another. Lucas
  has been digging through the desk and is waving a scrap of paper. Ben needs to get the
  factory's address out of him.
outro:
  - if: team != nameless
    text: >-
      Lucas writes "{team}" on three sticking plasters, and they wear them as badges. He sets
      the game streaming to his phone, to keep an eye on Theo, and they catch bus 4 with seconds
      to spare. Ben asks for three singles and a return for an uncle. The driver has heard
      worse.
  - >-
    Lucas sets the game streaming to his phone, so that they can keep an eye on Theo. Julie
    sweeps the broken joystick into a lunch box. They catch bus 4 with seconds to spare. Ben
    asks for three singles and a return for an uncle. The driver has heard worse.
part: Factory address
picture: |2
       .··.
       '..'
        ::
   .....::........
   :  POLYFORME  :
   :.............:
facts:
  asked_back: no
uses: [asked_back]
replies:
  greet:
    - "{player}! Put the goose jokes down, I've found something!"
    - Yes! Yes! {player}, get over here, I am an actual genius!
    - tags: [joke]
      text: "{player}! Three drawers, one mouldy sandwich, and I've got a clue!"
  quit:
    - To the bus stop! Hang in there, Uncle Theo!
    - Go, go, go! Bus 4 waits for nobody!
    - tags: [joke]
      text: Canal Road, here we come! And {player}, shoes this time!
goals:
  find_address:
    optional: false
    title: Get the address
    topic: the factory's address
    hints:
      - Ask me where the factory is!
      - We can't go anywhere without an address, so ask me for it!
      - This paper says where the joystick was made, and I'm dying for you to ask!
    replies:
      - It's a delivery note! The joystick came from Polyforme, the plastics factory, 12 Canal Road. Bus 4 stops right outside. They made one, so they can make another!
      - tags: [joke]
        text: "Boom: delivery note! \"One joystick, from Polyforme, 12 Canal Road.\" That's a plastics factory, and bus 4 goes straight there. I've already planned where we sit!"
      - Polyforme! Plastics factory! 12 Canal Road! It's all on this delivery note, under the jam. We hop on bus 4 and we're there in twenty minutes!
    brief:
      - Polyforme, 12 Canal Road. Bus 4!
    again:
      - Still Polyforme, still 12 Canal Road, still bus 4! Shall I write it on your arm?
    more:
      - The note says "mould J-42, keep for customer". So they've still got the thing that shapes it!
      - It's signed by the director, M. Jasper. In fountain pen! We ask for him first.
    examples:
      - Where is the factory?
      - whats the address
      - address
      - where do we need to go
      - did u find the adress
      - where was the joystick made
      - what does the paper say
      - wat did u find
      - how do we get there
      - which bus do we take
      - yo wheres this place at
      - gimme the addy
      - i need the address of the factory
      - where can we get a new joystick
      - who made the joystick
      - do you know where the company is
      - whats on that note
      - read me the delivery note
      - were is the factroy
      - factory location pls
      - can you tell me what street it's on
      - ok so where we headed
      - got directions?
      - im trying to find out where the plastics place is
      - where did uncle theo get it from
      - whats the name of the factory
      - is it far from here
      - tell me where to go
      - WHERE IS IT
      - show me the clue
      - any idea where they make these controllers
      - how do i get to polyforme
      - drop the location bro
      - help me find the factory
      - what u got there
      - where r we going
      - we need to find the manufacturer
      - is there an address on that thing
      - what do i put in the sat nav
      - which town is it in
      - so where is this plastics company exactly
      - do you know how to get to the place
      - what's the postcode
      - send me the pin
      - we can't go if we don't know where it is
      - where's this joystick place
      - what road is it on
      - did you work out where they make them
      - whereabouts is polyforme
      - any luck finding the place
      - how do we find the factory
      - which way is it
questions:
  team_name:
    does: ask for the team's name
    sets: {asked_back: yes}
    asks:
      - One more thing! Every rescue needs a name. Goose Busters, Team Theo or Joy Squad?
    answers:
      busters:
        does: picks Goose Busters
        examples: [Goose Busters, goosebusters, busters, the goose one, the first one]
        sets: {team: busters}
      theo:
        does: picks the name with Theo
        examples: [Team Theo, team theo obviously, the theo one, the second one]
        sets: {team: theo}
      squad:
        does: picks Joy Squad
        examples: [Joy Squad, joysquad, squad, the last one, the third one]
        sets: {team: squad}
      own:
        does: makes up a name
        examples: [I don't know, you choose, none of them, those are all bad]
        otherwise: yes
acts:
  cheer:
    does: cheer for the team's name
    replies:
      - "{team}! Yes! That's going on our badges. Say bye and we roll!"
  nudge:
    does: give the choices again
    replies:
      - I've only drawn logos for three! Goose Busters, Team Theo or Joy Squad? I'd go with the geese.
