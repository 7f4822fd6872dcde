# This game and its language pack, in languages/es, are model-written.
format: 1
id: waiter
title: Casa Paco
tagline: Ocho cosas en la carta, y un camarero que lleva la cuenta.
language: es
scenes: [mesa]
facts:
  cuenta: 0
