format: 1
id: mission
title: The Joystick Job
tagline: One uncle stuck in a video game. One plastics factory. Start talking.
language: en
scenes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
featured: [3, 5]
project: Joystick
picture: |2
       .··.
       '..'
        ::
   .....::........
   :             :
   :.............:
intro: >-
  Uncle Theo, inventor, said that his new video game would really pull you in. It did. He is
  now three centimetres tall and running for his life through level one of Castle Goose. Only
  a joystick of his own design can steer him out, and the only one lies in pieces on the
  floor. Julie, Ben and Lucas have until tonight to make another.
ending: >-
  Back in the workshop, Julie plugs in the joystick. Left, left, duck, jump! Theo sails over
  the Goose King, shoots out of the screen and lands in the recycling bin, full size. He turns
  the joystick over in his hands. "You made this? In one day?" "We asked a lot of questions,"
  says Julie. Everyone hugs. Then, from behind the sofa, something honks.
