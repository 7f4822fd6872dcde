# yaml-language-server: $schema=schemas/game.json
format: 1
id: dragon-audit
title: The Dragon's Tax Return
tagline: Four hundred years of gold. Not one receipt.
language: en
scenes: [bridge, hoard]
featured: [hoard]
project: Form 9-D
picture: |2
  ┌──────────────┐
  │ FORM 9-D     │
  │ Stamp  ....  │
  │ Total  ....  │
  │ Signed ....  │
  └──────────────┘
intro: >-
  It is your first day at the Royal Tax Office, and everyone senior has suddenly gone to lunch.
  On your desk lies one file, lightly scorched. The dragon Vesperine has not paid tax for four
  hundred years. You have a pencil, a form, and a bus pass.
ending: >-
  Back at the office, you do the sums twice. With four centuries of heating allowance, the
  kingdom owes the dragon eleven crowns. You are promoted at once, so that it will be your job
  to go and tell her.
