# The story as a whole. After any change, `cuetalk check .` says what is left to do.
# Put a line in "double quotes" if it holds a colon or a #, or starts with a {placeholder}.
format: 1
# Saved progress and lessons are kept under this id. The title can change freely.
id: game
title: The Last Ferry
tagline: The tide is turning, and the harbour master loves a chat.
language: en
# The files in scenes/, in the order of the story.
scenes:
  - harbour
intro: >-
  Your grandmother turns ninety tonight on Puffin Island, and you have the cake.
ending: >-
  The cake arrives slightly salty. Everyone agrees that it is an improvement.
