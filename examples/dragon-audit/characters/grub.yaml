# yaml-language-server: $schema=../schemas/character.json
name: Grub
role: Bridge troll, grade 2
colour: "#9fd67a"
hair: "^,,,^"
replies:
  greet:
    - Halt. Grub is bridge troll. Is also visitor centre.
    - Who trip-traps? Oh. Clipboard. Grub hates clipboard.
    - Bridge closed. Bridge always closed. Is how you know is good bridge.
  greet_again: [Grub did hello already., Hello is extra., Still Grub.]
  help:
    - Grub not supposed to help. {hint}
    - "Grub say this to river, not to you: {hint}"
    - Small human is slow. {hint}
  help_leaving:
    - No. You go now, you come back as toast. {hint}
    - Stop. Grub does the paperwork when you get eaten. {hint}
    - Wait. {hint}
  ack: [Hm., Grub hears., So.]
  ack_thanks: [Do not tell other trolls., Grub is not blushing. Is moss., Is job.]
  other:
    - Grub knows bridge, goats and {topic}. That is all Grub.
    - Is above Grub's grade. Ask about {topic}.
    - No. Try {topic}.
  quit:
    - Go. If she sneezes, duck.
    - Bye. Grub keeps your bus pass if you not come back.
    - Cross quietly. No trip-trapping.
