title: The mould
place: Plant
character: melissa
player: Lucas
optional: false
intro: >-
  Thud, hiss, thud. Machines as long as buses spit out lids, combs and bits of car. A woman
  with a spanner is listening to one of them as if it owed her money. This is Melissa, who
  sets up the machines. Lucas must ask her for the joystick's mould, and he had better be
  quick about it.
outro: >-
  The mould swings in on a hoist. Melissa parts the two halves, and there is the joystick in
  reverse, a hollow polished like a mirror. Ben checks his hair in it. On the phone, Theo has
  disguised himself as a goose. It is going better than anyone expected.
part: Mould J-42
picture: |2
  ███████▀▀▀▀███████
  ███████▄  ▄███████
  ████████  ████████
  ██▀▀▀▀▀▀  ▀▀▀▀▀▀██
  ██     J-42     ██
  ██████████████████
replies:
  greet:
    - Melissa. Machine setter. Samir rang. Took a while.
    - You're Theo's lot. Melissa. Toes behind the yellow line.
    - Melissa. I set the machines. Good shoes, {player}.
  quit:
    - Getting the hoist. Stand clear.
    - Right. Never walk under a hanging mould. Bye.
    - J-42, coming up. Touch nothing.
goals:
  find_mould:
    optional: false
    title: Find the mould
    topic: the joystick's mould
    hints:
      - Ask me for the joystick's mould.
      - No mould, no joystick, so ask which one you need.
      - You came for a mould, so say so.
    replies:
      - Joystick mould is J-42. Two steel halves. They close, hot plastic goes in, it cools, they open. Part drops out. I'll fetch it.
      - You want J-42. Two steel halves, joystick-shaped gap between. Water runs through the steel to cool the plastic. Weighs 300 kilos. I'll get it.
      - J-42. Steel, two halves. One stays put, one moves. Pins push the part out. Look for little circles on any plastic toy. That's them.
    examples:
      - Which mould do we need for the joystick?
      - we need the joystick mould
      - mould
      - mold pls
      - can we have the mold for the joystick
      - samir sent us to get the mould
      - im looking for theos mould
      - gimme the mould
      - which mold is ours
      - do u have the joystick mold
      - wheres the joystick mould
      - we came for the mould
      - whats the mould number
      - moud for the controller
      - help me find the mold
      - could you fetch our mould
      - i need the steel thing that shapes the joystick
      - got the mould for these plans?
      - find mould
      - what mold makes the gamepad
      - JOYSTICK MOLD
      - is the mould for my uncles joystick still around
      - we cant make it without the mould
      - which one is the right mould
      - can i see the mould
      - yo we need that mold thingy
      - we have a work order for a joystick mould
      - where can i find the mould for our joystick
      - what does our mould look like
      - i was told you'd have the mold
      - need the cast for the joystick
      - muold plz
      - whats the reference of the tool we need
      - we want to mould a joystick
      - can u get us the right mold
      - looking for a mould
      - which of these is for our controller
      - what's the code for the joystick mould
      - we're supposed to collect a mould from you
      - is there a mould that matches this drawing
      - i don't know which mould to take
      - what do we use to shape the plastic
      - can you dig out the joystick mould
      - what's our mould called
      - do we need a special mould
      - what mould should we pick
      - what is a mould
      - how do i recognise the right mould
  mould_location:
    optional: true
    title: Where moulds are kept
    topic: where the moulds are stored
    replies:
      - Racks at the back. All numbered. All greased, or they rust. One rust spot shows on every part.
      - Moulds live in the racks at the back. Cleaned, greased, shut. Steel rusts. Grease is cheaper than steel.
      - Back of the plant, in the racks. Greased against rust. Looked after, they last decades. Unlike visitors who climb racks.
    examples:
      - Where are the moulds stored?
      - where do you keep the moulds
      - mould storage
      - where r all the molds kept
      - is there a storage room for molds
      - where do moulds go when you're not using them
      - how do you store them
      - mold location
      - wheres the mould store
      - were do u keep them all
      - which shelf are the moulds on
      - what part of the plant are the molds in
      - do you have a warehouse for the moulds
      - whats in those racks
      - where do the moulds live
      - i'd like to know where moulds are put away
      - storage area?
      - where do u stash the molds
      - how are moulds kept from rusting
      - where is it stored
      - where are they kept
      - location of the moulds
      - show me where you store the molds
      - where do you put them after use
      - mould stroage place
      - are the moulds kept in here or somewhere else
      - where are the other moulds
      - do the molds get stored somewhere special
      - which way to the mould racks
      - where do old molds end up
      - whereabouts do you keep all the tooling
      - im curious how you look after spare moulds
      - WHERE ARE THE MOLDS KEPT
      - where does it normally sit
      - is there like a mould cupboard
      - where's it been kept all this time
      - where do they all go at the end of the day
      - is there a place where the moulds sit
      - where are moulds usually put
      - do you keep them on shelves
      - don't they go rusty in storage
      - where would i find the mould shelves
      - what room has all the moulds
      - where do unused moulds wait
      - how are the moulds looked after
      - where are the moulds
      - where's the tool store
