# yaml-language-server: $schema=../schemas/scene.json
title: The hoard
place: Cave
character: vesperine
player: Pip
intro: >-
  You wipe your feet. The cave is full of gold, and the hill on top of the gold opens one eye.
  Form 9-D needs two things from her: a total and a signature.
outro: >-
  You walk out slowly, then down the mountain quickly, blowing on the form.
part: Signed return
picture: |2
  ┌──────────────┐
  │ FORM 9-D     │
  │ Stamp  GRUB  │
  │ Total  LOTS  │
  │ Signed ~V~ ░▒▓
  └──────────░▒▓
goals:
  total:
    title: Value the hoard
    topic: the size of my hoard
    hints: [Box two wants to know how much gold I have., You might ask what all this is worth.]
    replies:
      - Nine million and six crowns. But it isn't income, darling, it's a mattress.
      - Nine million and six. Seven, with the one that just fell into your boot. Put it back.
      - Nine million crowns, and six. I count them to get to sleep. It takes until about March.
    examples:
      - How much gold do you have?
      - what is the hoard worth
      - I need to value your treasure
      - declare your income
      - how many coins are there
      - total assets please
      - how rich are you
      - what do you earn
      - can I count the gold
      - tell me about your savings
  signature:
    title: Get her signature
    topic: my signature
    hints: [Nothing counts until you ask me to sign it., There is a dotted line going to waste.]
    replies:
      - Hold it at arm's length. Longer arms would be better. There, signed. It will stop smoking by Tuesday.
      - I sign in fire, it's so hard to forge. There. You weren't using those eyebrows?
      - On the dotted line? There. On the dotted line, and a little of the wall behind you.
    examples:
      - Could you sign the form?
      - sign here please
      - I need your signature
      - put your name on the dotted line
      - autograph
      - will you sign the tax return
      - make your mark here
      - the form has to be signed
      - here's a pen
      - can you initial this
  expenses:
    optional: true
    title: Ask about expenses
    topic: my expenses
    replies:
      - Knights, chiefly. They come in tins, and one goes through so many openers. I claim them as business lunches.
      - Forty knights a year. We discuss work first, so they are business lunches.
      - Scale polish, throat sweets and knights. The knights are business lunches. They do keep the receipts, inside.
    examples:
      - Do you have any expenses?
      - anything to deduct
      - what do you spend money on
      - do you have receipts
      - business costs
      - what about all that armour
      - any deductions to claim
      - what happened to those knights
