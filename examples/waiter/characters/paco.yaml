name: Paco
role: Camarero
colour: "#e07a5f"
replies:
  greet: ["¡Buenas! Siéntese donde quiera. ¿Qué le pongo?"]
  quit: [Gracias por venir. ¡Hasta pronto!]
