title: The press
place: Plant
character: melissa
player: Lucas
optional: true
intro: >-
  Three hundred kilos of steel are dangling from a hoist with nowhere to go. The plant has
  twenty injection presses, from one the size of a sofa to one the size of Ben's house. Lucas
  likes to know where things belong. He needs to ask Melissa which machine takes this mould.
outro: >-
  Press 7 is green, spotless and wearing a small knitted hat, which Melissa declines to
  discuss. Ben asks whether it could do a toasted sandwich. "Once," says Melissa. Lucas adds
  the press to his list and underlines it twice.
part: Press 7
picture: |2
    ╔═══ No 7 ═══╗
    ║████▀▀▀▀████║
  »»║█████  █████║««
  »»║█▀▀▀▀  ▀▀▀▀█║««
    ║█▄▄▄▄▄▄▄▄▄▄█║
    ╚═══ 80 t ═══╝
replies:
  greet:
    - You again. Mould's on the hook.
    - "{player}. Walk and talk."
    - Still here. Good. Mind your head.
  quit:
    - Press 7. Meet you there.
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
      - Number 7. 80 tonnes of clamping force. About thirteen elephants. Any less, plastic leaks out at the join.
      - Press 7. Screw melts the plastic, rams it in. Clamp holds the mould shut, 80 tonnes. Bigger part, bigger press. Yours is small.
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
