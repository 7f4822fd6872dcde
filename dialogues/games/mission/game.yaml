format: 1
id: mission
title: The Joystick Job
tagline: One uncle stuck in a video game. One plastics factory. Start talking.
language: en
scenes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
featured: [3, 5]
project: Joystick
intro: >-
  Uncle Theo, inventor, said that his new video game would really pull you in. It did. He is now
  three centimetres tall and running for his life through level one of Castle Goose. Only a
  joystick of his own design can steer him out, and the only one lies in pieces on the floor.
  Julie, Ben and Lucas have until tonight to make another.
picture: |2
       .··.
       '..'
        ::
   .....::........
   :             :
   :.............:
tint:
  - if: colour == red
    text: "#ff7a6b"
  - if: colour == green
    text: "#7fdc7f"
  - if: colour == blue
    text: "#7cc4ff"
  - if: colour == yellow
    text: "#ffd84d"
  - if: colour == pink
    text: "#ff9fd0"
  - if: colour == mud
    text: "#b8926a"
ending: >-
  Back in the workshop, Julie plugs in the joystick. Left, left, duck, jump! Theo sails over the
  Goose King, shoots out of the screen and lands in the recycling bin, full size. He turns the
  joystick over in his hands. "You made this? In one day?" "We asked a lot of questions," says
  Julie. Everyone hugs. Then, from behind the sofa, something honks.
endings:
  floppy:
    if: plastic == rubber
    title: The noodle of destiny
    text: >-
      Julie plugs in the {colour} joystick and pushes left. The stick thinks about it, then lies
      down. Theo strolls into a wall. In the end Ben holds the base, Lucas holds the tip and
      Julie twangs the middle, and Theo is catapulted over the Goose King and out of the screen.
      He is full size, and he bounces. "TPE," he says, from near the ceiling. "Lovely for grips.
      Next time, ABS."
    picture: |2
        ╭───┬╮      *
       ╭┴─╮ ││
       ╰──╯ ││  ▄▄ ▄▄
       ╔════╧╧══╧╧═╧╧╗
       ║            •╟─╮
       ╚═════════════╝ ╹
  shattered:
    if: plastic == brittle
    title: One jump only
    text: >-
      Julie plugs in the {colour} joystick. Left, left, duck, CRACK. It bursts into forty pieces
      on the very last jump. Theo shoots out of the screen with a whisker to spare, but the game
      shuts before it has finished with him. He is eleven centimetres tall. "Polystyrene," he
      squeaks, from the sugar bowl. "Good for CD cases." Bus 4 leaves again at eight tomorrow.
    picture: |2
        *  ╭──╮     *
           ╰┬┬╯
            ││  ▄▄ ▄▄
       ╔═╲══╧╧══╧╧═╧╧╗
       ║ ╱          •╟─╮
       ╚═╲═══════════╝ ╹
  wobbly:
    if: press != seven or heat != right
    title: The wrong passenger
    text: >-
      Julie plugs in the {colour} joystick, which has character. Left is mostly left. Jump is
      sometimes honk. On the ninth try Theo tumbles out of the screen, full size, and so does
      the Goose King, who takes the best armchair. "Press 7, at 230 degrees," sighs Theo. "It's
      on the plans." The Goose King lives with them now. He likes toast.
    picture: |2
            vVv
           <(o )
             ) )
            ( (____/|
             \_____/
              _| _|
  letters:
    if: jasper_upset or samir_upset or melissa_upset or serge_upset or sophia_upset
    title: The last level
    text: >-
      The {colour} joystick is perfect. Left, left, duck, jump! Theo lands in the recycling bin,
      full size, just as the telephone rings. It is Polyforme. He listens for a long time. "You
      said WHAT?" The three heroes spend their evening of triumph at the kitchen table, writing
      a letter of apology. Behind the sofa, something honks. It sounds like laughter.
  apprentices:
    if: stars >= 4
    title: Three stools at Polyforme
    text: >-
      The {colour} joystick handles like a dream. Theo clears the Goose King with a somersault
      and lands on his feet, full size. "It's better than mine," he whispers. Next morning a
      letter comes, in fountain pen, addressed to {team}. Having answered {stars} of the
      factory's questions, they are offered three summer placements. Melissa has added a line:
      "Not bad." Theo has it framed.
facts:
  team:
    start: nameless
    values: [nameless, busters, theo, squad]
    words:
      nameless: Theo's lot
      busters: Goose Busters
      theo: Team Theo
      squad: Joy Squad
  colour:
    start: grey
    values: [grey, red, green, blue, yellow, pink, mud]
    words:
      grey: plain grey
      red: tomato red
      green: frog green
      blue: sky blue
      yellow: beak yellow
      pink: flamingo pink
      mud: pond brown
  press:
    start: seven
    values: [small, seven, giant]
    words:
      small: 2
      seven: 7
      giant: 20
  heat:
    start: right
    values: [cold, right, hot]
    words:
      cold: 170
      right: 230
      hot: 320
  plastic:
    start: abs
    values: [abs, rubber, brittle]
    words:
      abs: ABS
      rubber: TPE
      brittle: polystyrene
  logo:
    start: theo
    values: [theo, goose, crew]
  remoulded: no
  stars: {start: 0, min: 0, max: 6}
  gold_cap: no
  gold_button: no
  biscuit: no
  knows_safety: no
  knows_name: no
  joked: no
  rude: no
  made_up: no
  jasper_upset: no
  samir_upset: no
  melissa_upset: no
  serge_upset: no
  sophia_upset: no
  knows_draft:
    start: no
    title: Draft
    idea: A moulded part has sides that slope a little, so that it slides out of its mould.
  knows_walls:
    start: no
    title: Even walls
    idea: Thick plastic cools slowly and sinks in, so walls are kept thin and even.
  knows_volume:
    start: no
    title: Mass production
    idea: A mould is dear and each part is cheap, so moulding pays only for large numbers.
  knows_pigment:
    start: no
    title: Colour all through
    idea: Pigment is mixed into the melted plastic, so the colour cannot scratch off.
  knows_halves:
    start: no
    title: The parting line
    idea: A mould opens in two halves, and leaves a fine line where they meet.
  knows_shrinkage:
    start: no
    title: Shrinkage
    idea: Plastic shrinks as it cools, so the hollow is cut a little larger than the part.
  knows_clamping:
    start: no
    title: Clamping force
    idea: The plastic pushes the mould open, so the press must hold it shut with a greater force.
  knows_area:
    start: no
    title: Area and force
    idea: The wider a part is, the harder the plastic pushes, and the stronger the press must be.
  knows_melt:
    start: no
    title: Melt temperature
    idea: Plastic that is too cold stops short, and plastic that is too hot burns.
  knows_cooling:
    start: no
    title: Cooling
    idea: Most of each cycle is spent waiting for the part to cool until it holds its shape.
  player: {text: yes}   # Once it is given, it is the `{player}` of every scene.
hears:
  introduce:
    does: gives a name
    examples: ["my name is {player}", "call me {player}", "you can call me {player}", "I'm called {player}",
      "my name's {player}", "please call me {player}", "hi, my name is {player}", "I go by {player}"]
acts:
  note_name:
    does: take note of your name
    only_if: asked(introduce)
