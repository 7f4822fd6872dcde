# yaml-language-server: $schema=../schemas/scene.json
title: The toll bridge
place: Bridge
character: grub
player: Pip
intro: >-
  The bus stops well short of the mountain, and leaves rather fast. The only way on is a bridge,
  and the bridge has a troll. You need his stamp on your form, and some idea of how to stay alive.
outro: >-
  The stamp goes through the form, the clipboard and part of the bridge. You start to climb.
part: Troll's stamp
picture: |2
  ┌──────────────┐
  │ FORM 9-D     │
  │ Stamp  GRUB  │
  │ Total  ....  │
  │ Signed ....  │
  └──────────────┘
goals:
  stamp:
    title: Get the form stamped
    topic: the stamp
    hints: [Nobody crosses without stamp. Ask for stamp., Form has no stamp. Grub has stamp. Think.]
    replies:
      - Stamp costs one riddle. Grub forgot answer in spring, so any answer is fine. There. Stamped.
      - Usually Grub asks riddle. But you are government, you have suffered enough. Stamped.
      - Hold form still. Move fingers. More. There, stamped. Fingers grow back? No? Lucky.
    examples:
      - Could you stamp my form?
      - I need a stamp
      - can I cross the bridge
      - let me through please
      - how much is the toll
      - stamp this
      - I need a permit to pass
      - how do I get across
      - open the bridge
      - please approve my paperwork
  survival:
    title: Learn how to survive
    topic: not getting eaten
    hints: [Ask Grub how to not get eaten., Last inspector not ask for advice. Grub has his shoes.]
    replies:
      - Wipe feet. Praise her scales. Never say "lizard". Last inspector said "lizard".
      - "Three rules: wipe feet, praise scales, not say \"lizard\". Not even about other lizard."
      - She likes clean feet and nice words about scales. She not like "lizard". That crater is "lizard".
    examples:
      - How do I avoid being eaten?
      - is the dragon dangerous
      - any advice about the dragon
      - how do I survive
      - will she eat me
      - what should I say to her
      - tips for staying alive
      - I'm scared of the dragon
      - how do I stay safe up there
      - what happened to the last inspector
  goats:
    optional: true
    title: Ask about the goats
    topic: the goats
    replies:
      - Three goats. One afternoon. Now is in all the children's books. Nobody prints Grub's side.
      - Grub's lawyer says not to discuss the goats.
      - Little one said "wait for my brother". Grub was young. Grub trusted people.
    examples:
      - What happened with the goats?
      - goats
      - are you the troll from the story
      - tell me about the three billy goats
      - do you eat goats
      - why the no goats sign
      - is the fairy tale true
      - did a goat knock you in the river
