name: Mr Okafor
role: Bus driver, 58
colour: "#8fb8de"
replies:
  greet: ["Morning, doctor. It's my stomach. My wife made me come."]
  quit: [Thank you for your time.]
  quit_early: ["Is that everything? Right. Thank you."]
