name: Wren
role: Ranger
colour: "#9fd67a"
replies:
  greet: ["Sit down, {name}. Tell me who you are, and what you fight for."]
  quit: ["Sleep well, {name}. I'll take first watch."]
