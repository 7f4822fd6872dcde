# The acts that every scene has. A game, a character or a scene changes one by listing it under
# its own `acts` or `hears`, with only the keys that differ.

acts:
  wait: {does: wait for the player}
  greet: {does: say hello}
  help: {does: give a hint}
  ask_task: {does: ask what the player wants}
  offer: {does: offer more topics, opens: offer}
  ack: {does: acknowledge}
  other: {does: make small talk, opens: suggestion}
  clarify: {does: check what was meant, opens: clarify}
  repeat: {does: say it again}
  quit: {does: say goodbye, ends: yes}
  elaborate: {does: go into detail}

# `answered_by` is a hint to the learner, and demonstrations overrule it. A courtesy joined to a
# request needs no answer of its own. Among several, the one with the lowest number is answered.
hears:
  greet: {does: says hello, answered_by: greet, courtesy: 4}
  bye: {does: says goodbye, answered_by: quit}
  help: {does: asks for help, answered_by: help}
  yes: {does: says yes, answered_by: ack, courtesy: 2}
  no: {does: says no, answered_by: ack, courtesy: 1}
  thanks: {does: says thanks, answered_by: ack, courtesy: 3}
  repeat: {does: asks to hear it again, answered_by: repeat}
  other: {does: goes off topic, answered_by: other, courtesy: 5}
  more: {does: asks for more, answered_by: elaborate}
