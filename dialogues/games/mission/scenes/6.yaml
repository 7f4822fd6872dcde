title: The press
place: Plant
character: melissa
player: Lucas
optional: true
intro: >-
  Three hundred kilos of steel are dangling from a hoist with nowhere to go. The plant has
  twenty injection presses, from one the size of a sofa to one the size of Ben's house. Lucas
  likes to know where things belong. He needs to ask Melissa which machine takes this mould.
outro:
  - if: press == small
    text: >-
      Press 2 is the size of a sofa, and sags a little as the mould goes in. "Cute," says Ben.
      "Leaky," says Melissa, and bolts it down anyway. She believes that people learn best from
      things they can hold.
  - if: press == giant
    text: >-
      Press 20 has its own staircase. Inside it, the mould looks like a sugar lump in a lorry.
      "Awesome," breathes Lucas. Melissa opens a window in advance.
  - >-
    Press 7 is green, spotless and wearing a small knitted hat, which Melissa declines to
    discuss. Ben asks whether it could do a toasted sandwich. "Once," says Melissa. Lucas adds
    the press to his list and underlines it twice.
part: Press {press}
picture:
  - if: press == small
    text: |2

           ╔═ No 2 ═╗
          »║██▀▀▀▀██║«
          ≈≈█▀    ▀█≈≈
           ║█▄▄▄▄▄▄█║
           ╚═ 25 t ═╝
  - if: press == giant
    text: |2
      ╔═════ No 20 ════╗
      ║████████████████║
      ║███████▀▀███████║
      ║███████▄▄███████║
      ║████████████████║
      ╚════ 1000 t ════╝
  - |2
      ╔═══ No 7 ═══╗
      ║████▀▀▀▀████║
    »»║█████  █████║««
    »»║█▀▀▀▀  ▀▀▀▀█║««
      ║█▄▄▄▄▄▄▄▄▄▄█║
      ╚═══ 80 t ═══╝
facts:
  asked_back: no
  said_sorry_once: no
uses: [melissa_upset, asked_back, said_sorry_once]
replies:
  greet:
    - You again. Mould's on the hook.
    - "{player}. Walk and talk."
    - Still here. Good. Mind your head.
    - tags: [joke]
      text: "{player}. Twenty presses. Don't lick any."
    - if: melissa_upset
      text: You. The mouthy one. Mould's on the hook.
  quit:
    - Press {press}. Meet you there.
    - Go. Use the walkway.
    - Good. Moving. Keep up.
goals:
  find_machine:
    optional: false
    title: Find the machine
    topic: the right machine
    hints:
      - Ask me which machine to use.
      - The mould needs a press, so ask which.
      - Twenty machines here, so ask which one's yours.
    replies:
      - Press 7. Clamps with 80 tonnes of force. Has to. Plastic goes in hard enough to push the mould open.
      - tags: [joke]
        text: Number 7. 80 tonnes of clamping force. About thirteen elephants. Any less, plastic leaks out at the join.
      - Press 7. Screw melts the plastic, rams it in. Clamp holds the mould shut, 80 tonnes. Bigger part, bigger press. Yours is small.
      - Press 7 suits it. 80 tonnes of clamping force. Enough to hold the mould shut, and no more than you need.
    brief:
      - Press 7. 80 tonnes.
    again:
      - Press 7 fits. 80 tonnes. Said so.
    more:
      - Close. Inject. Hold. Cool. Open. Eject. That's one cycle. Thirty seconds. Mostly cooling.
      - Too small, the mould leaks. Too big, plastic waits in the barrel and cooks.
    examples:
      - Which machine should we use?
      - which press
      - machine
      - where does the mould go
      - what machine takes this mold
      - wheres the injection machine
      - we need a machine for the mould
      - wich machine is ours
      - is there a free press
      - what do we put the mould in
      - find the machine
      - show me the right press
      - whats the press number
      - im looking for the moulding machine
      - machien pls
      - which one of these makes the joystick
      - can we use that big one
      - where do we install it
      - do u know which machine fits
      - ok got the mold, which machine now
      - i need to find the injection press
      - what press do we need
      - WHICH ONE IS IT
      - where should we take this mould
      - help me find the machine
      - could you point out the machine for j-42
      - so many machines, which do i pick
      - were is the press
      - what machine does the molding
      - take us to the machine
      - injection molder?
      - which machine is available
      - where do we mount this thing
      - i'd like to know what press it runs on
      - tell me about the machine we're using
      - yo which machine we on
      - which of these presses is for us
      - where do i plug the mould in
      - what's going to inject the plastic
      - is it this machine or that one
      - i can't tell which machine it is
      - what size press does it need
      - what number is our machine
      - we've got the mould, where does it go
      - which one do we run it on
      - lead the way to the press
      - what equipment do we use
      - where's the machine for the joystick
questions:
  which_press:
    does: ask for a press
    sets: {asked_back: yes}
    asks:
      - Three are free. Little 2. Number 7. Giant 20. Your joystick, your call. Which?
    answers:
      seven:
        does: picks press 7
        examples: [7, seven, press 7, number 7, the middle one, the one you said, the 80 tonne one]
        sets: {press: seven}
      small:
        does: picks press 2
        examples: [2, two, press 2, little 2, the little one, the small one, the smallest]
        sets: {press: small}
        stays_open: yes
      giant:
        does: picks press 20
        examples: [20, twenty, press 20, giant 20, the giant one, the big one, the biggest]
        sets: {press: giant}
        stays_open: yes
      unsure:
        does: picks none of them
        examples: [I don't know, no idea, you choose, any of them, which is best]
        otherwise: yes
acts:
  praise:
    does: approve the choice
    replies:
      - Seven. You listened. Unusual.
  warn:
    does: warn once, and let the mistake stand
    replies:
      - if: press == small
        text: Press 2. 25 tonnes. It'll leak at the join. Pick again, or say bye and find out.
      - if: press == giant
        text: Press 20. 1,000 tonnes. Plastic will sit and cook. Pick again, or say bye and find out.
      - Bad pick. Try again.
    more:
      - Small press can't hold the mould shut. Big press holds too much plastic, too long. Seven fits.
  nudge:
    does: hint at the answer
    replies:
      - 2, 7 or 20. Needs 80 tonnes. One of them has exactly that. Rhymes with eleven.
