format: 1
id: merchant
title: Mara's Stall
tagline: Twelve things for the road, and every price open to argument.
language: en
scenes: [stall]
facts:
  gold: {start: 200, min: 0}
