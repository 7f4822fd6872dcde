title: The director
place: Reception
character: jasper
player: Lucas
optional: false
intro: >-
  Polyforme is enormous, and hums. In reception, a gentleman in a waistcoat is dusting a glass
  case of bottle caps. He listens to the whole story and sighs: "Theo. Again." They may make
  their joystick here. But how does anyone begin? Lucas must find out the first step.
outro:
  - if: jasper_upset
    text: >-
      M. Jasper signs three visitor badges, pressing rather hard. On the one for Lucas he adds
      "on probation". Lucas writes "1. DESIGN" on a fresh list, and does not feel as good as he
      had hoped. On his phone, Theo has reached level two and lost a slipper.
  - if: gold_cap
    text: >-
      M. Jasper signs three visitor badges for {team}, and locks the glass case, one cap short.
      Lucas pockets the golden cap and writes "1. DESIGN" on a fresh list. On his phone, Theo
      has reached level two and lost a slipper.
  - >-
    M. Jasper signs three visitor badges with a fountain pen. They are made on the premises, as
    are the pen, the desk and, Ben suspects, the fern. Lucas writes "1. DESIGN" on a fresh list
    and feels much better. On his phone, Theo has reached level two and lost a slipper.
part:
  - if: gold_cap
    text: Badges, golden cap
  - Visitor badges
picture: |2
       .··.     \|/
       '..'    -(!)-
        ::
   .....::........
   :  1. DESIGN  :
   :.............:
facts:
  asked_back: no
  memories: {start: 0, min: 0, max: 2}
uses: [jasper_upset, asked_back, memories]
replies:
  greet:
    - Jasper, director of this establishment. Any relation of Theo's is welcome, young {player}, and has my sympathy.
    - Welcome to Polyforme, young {player}, where we have been giving shape to things since 1962.
    - tags: [joke]
      text: Good day, {player}. I am M. Jasper. My factory is at your disposal, provided that you wipe your feet.
    - tags: [brief]
      text: Welcome to Polyforme. I am M. Jasper.
  quit:
    - To the first floor, then! Give Samir my regards, and do not let him start on his holidays.
    - tags: [joke]
      text: Farewell, young {player}. The stairs are on your left, beyond the commemorative bucket.
    - Onward and, by one floor, upward! Good fortune to you all.
    - tags: [brief]
      text: To the first floor. Farewell!
  help_done:
    - You have all that you require. Bid me farewell whenever it suits you.
    - if: said(ask(caps)) and not asked(caps.right)
      text: "As to my riddle: think enormous. Or bid me farewell, and keep your dignity."
goals:
  first_step:
    optional: false
    title: Learn where to start
    topic: the first step
    hints:
      - You might ask me where one begins in making a joystick.
      - Every great work has a first step, and you have only to enquire what it is.
      - Ask me whom you ought to see first.
    replies:
      - Every product begins with design, from the humblest clothes peg to the noblest joystick. One draws first and melts afterwards. Present yourselves to Samir, our designer, on the first floor.
      - With design, young {player}, always with design! An error on paper costs an eraser; an error in steel costs a motor car. You must call upon Samir, on the first floor.
      - tags: [joke]
        text: "Nothing is made here that has not first been designed: its purpose, its shape, its material, its price. Ascend, therefore, to the first floor and ask for Samir. You will hear him before you see him."
    brief:
      - With design. See Samir, on the first floor.
    again:
      - "As I had the honour of saying: design comes first, with Samir, on the first floor."
    more:
      - One first writes down what the thing must do, for whom and at what price. Only then does one draw.
      - After design come the mould, the press, the plastic, the tests and the finishing. You shall see them all.
    examples:
      - What is the first step?
      - where do we start
      - first step
      - how do we make a joystick
      - who should we see first
      - what do we do first
      - we need to build a new joystick
      - were do we begin
      - wats the 1st thing to do
      - how does one begin, sir
      - we wanna make a controller for our uncle
      - where should we go now
      - who do i need to talk to
      - what should we do next
      - i have no idea where to start
      - could you tell us how to get started
      - step one?
      - how do u make a product from scratch
      - frist step pls
      - point us to the right person
      - whats the process for making one
      - can your factory make us a joystick
      - what comes first
      - which department do we start in
      - we're here to make a gamepad, how's it work
      - so how do we kick this off
      - starting point
      - I'd like to know what the first stage is
      - where to first
      - how do things get made here
      - who can get us started
      - our joystick broke and we need another one
      - whats the first move boss
      - tell me how to begin
      - WHERE DO WE GO
      - help us make a joystick
      - what now
      - which office should we go to
      - what do we have to do before anything else
      - where does it all begin
      - we'd like to get going, what's up first
      - how should we go about it
      - what's the very beginning of the process
      - who do you recommend we visit
      - we don't know how to start making it
      - what does every product start with
      - how can we get a joystick made
      - what's our first job
      - which way should we head first
      - what's stage one
      - how do i get the ball rolling
      - what do i need first
questions:
  caps:
    does: ask the riddle of the bottle caps
    sets: {asked_back: yes}
    asks:
      - "A riddle, for a prize. How many bottle caps can one machine make in a day: a thousand, fifty thousand or a million?"
    answers:
      right:
        does: gives the right answer
        examples: [a million, million, 1000000, one million caps, 1 million, the last one]
        sets: {stars: +1}
      wrong:
        does: gives another answer
        examples: [a thousand, 1000, fifty thousand, 50000, 50k, I don't know, no idea, give me a clue]
        otherwise: yes
acts:
  award_cap:
    does: award the golden cap
    sets: {gold_cap: yes}
    replies:
      - A million indeed! Accept this golden cap from my collection. It would make a splendid button.
    more:
      - The mould makes 48 at once, every four seconds, day and night. It adds up, as my grandmother used to say.
  nudge:
    does: hint at the answer
    in_order: yes
    replies:
      - Think bigger! It makes 48 at a time, every four seconds, and it never sleeps.
      - Twelve a second, and 86,400 seconds in a day. The answer has six noughts.
