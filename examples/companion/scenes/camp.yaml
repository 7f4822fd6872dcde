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
    examples:
      - Have some of my bread.
      - I'll take first watch.
      - Take my blanket, you look cold.
      - Let me help with that.
      - You can have my spare dagger.
      - Want some of my water?
      - Here, this is for you.
      - Are you hungry? I have food to share.
      - I can carry your pack.
      - Do you need a hand?
    sets: {trust: "+1"}
  mock:
    examples:
      - You're useless.
      - Some ranger you are.
      - I don't need your help.
      - You're a coward.
      - You stink.
      - You can't even shoot straight.
      - Shut up, idiot.
      - Worst guide ever.
      - You look stupid, loser.
      - Nobody likes you.
    sets: {trust: "-2"}
  doubt:
    examples:
      - I want to give up.
      - I can't do this.
      - Why are we even doing this?
      - I'm scared.
      - We're never going to win.
      - What's the point?
      - This is hopeless.
      - Maybe we should turn back.
      - I'm not strong enough.
      - I don't think we'll make it.
  ask_past:
    examples:
      - Tell me about your past.
      - Why did you leave home?
      - How did you get that scar?
      - Where do you come from?
      - What made you a ranger?
      - What's your story?
      - Do you have any family?
      - What did you do before this?
      - Where did you grow up?
      - What happened to you?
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
