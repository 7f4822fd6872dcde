format: 1
id: companion
title: The Road to Emberfall
tagline: She will remember what you tell her.
language: en
scenes: [camp]
facts:
  name: {start: stranger, text: yes}
  cause: {start: nothing, text: yes}
  trust: {start: 0, min: 0, max: 5}
  dragon_seen: no   # The game engine sets it.
