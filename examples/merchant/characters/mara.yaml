name: Mara
role: Merchant
colour: "#f2c14e"
replies:
  greet: ["Welcome! You have {gold} gold, by the sound of that purse. What do you need?"]
  quit: [Safe roads. Come back richer.]
