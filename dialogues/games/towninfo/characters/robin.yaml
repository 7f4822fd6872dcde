name: Robin
role: Tourist guide
colour: "#8fdcb0"
hair: "_/^\\_"
