format: 1
id: patient
title: Ten Minutes with Mr Okafor
tagline: He came in about his stomach. That is not all of it.
language: en
scenes: [consultation]
