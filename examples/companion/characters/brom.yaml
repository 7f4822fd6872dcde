name: Brom
role: Cook, and Wren's oldest friend
colour: "#e0a060"
hair: "~~~~~"
