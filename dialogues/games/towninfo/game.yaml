format: 1
kind: towninfo
id: towninfo
title: TownInfo
tagline: Find a bar, a restaurant or a hotel at the tourist office.
language: en
scenes: [town]
featured: [town]
intro: >-
  You step off the train with a bag, an appetite and no plans.
  Across the square, the tourist office is still open.
ending: >-
  You fold the map the wrong way and set off into town.
