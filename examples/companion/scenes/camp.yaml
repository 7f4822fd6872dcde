title: The campfire
character: wren
player: Traveller
intro: Two strangers make room for you at their fire.
hears:
  introduce:
    examples: ["My name is {name}", "Call me {name}", "I'm {name}", "The name's {name}"]
  declare:
    examples: ["I fight for {cause}", "I'm fighting for {cause}", "I'm doing this for {cause}"]
    sets: {trust: "+1"}
    once: yes
  share:
    examples: [Have some of my bread., I'll take first watch., Take my blanket., Let me help.]
    sets: {trust: "+1"}
  mock:
    examples: [You're useless., Some ranger you are., I don't need your help., You're a coward.]
    sets: {trust: "-2"}
  doubt:
    examples: [I want to give up., I can't do this., Why are we even doing this?, I'm scared.]
  ask_past:
    examples: [Tell me about your past., Why did you leave home?, How did you get that scar?]
acts:
  welcome: {replies: ["{name}. I'll remember that."]}
  approve: {replies: ["For {cause}. There are worse reasons."]}
  thank: {replies: ["That's good of you, {name}."]}
  bristle: {replies: [Say that again and you walk alone.]}
  remind: {replies: ["You told me that you fight for “{cause}”, {name}. Has that changed?"]}
  steady: {replies: [Then find something to fight for.]}
  confide: {replies: ["A dragon burned my village, {name}. I was out hunting."], event: confided, once: yes}
  withhold: {replies: [Ask me when I know you better.]}
  warn: {replies: ["Dragon! Get down, {name}!"], event: take_cover}
  grumble: {by: brom, replies: [And the stew nearly done. Typical.]}
  defend: {by: brom, replies: [She's worth ten of you.]}
rules:
  - {after: bristle, say: defend}
  - {after: warn, say: grumble}
  - {when: introduce, say: welcome}
  - {when: declare, say: approve}
  - {when: share, say: thank}
  - {when: mock, say: bristle}
  - {when: doubt, if: cause, say: remind}
  - {when: doubt, say: steady}
  - {when: ask_past, if: trust >= 3, say: confide}
  - {when: ask_past, say: withhold}
  - {if: dragon_seen and not said(warn), say: warn}
