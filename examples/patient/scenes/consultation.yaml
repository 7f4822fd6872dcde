title: The consultation
character: okafor
player: Doctor
intro: Take Mr Okafor's history. Say goodbye when you think that you have all of it.
outro:
  - {if: told(bleeding), text: "You scored {score} of 10. You refer him for a colonoscopy today."}
  - "You scored {score} of 10. He goes home with something still on his mind."
facts:
  kindness: {start: 0, min: 0, max: 2}
  score: 0
goals:
  onset:
    title: When it began
    topic: when it began
    examples: [When did it start?, How long have you had this?, Since when has it hurt?]
    replies: [About six weeks ago. It crept up on me.]
    sets: {score: "+2"}
    once: yes
  pain:
    title: Where it hurts
    topic: the pain
    examples: [Where does it hurt?, Can you describe the pain?, What does the pain feel like?]
    replies: ["Low down, on the left. It comes in cramps."]
    sets: {score: "+2"}
    once: yes
  medicines:
    title: What he takes
    topic: my tablets
    examples: [Do you take any medicines?, Are you on any medication?, What tablets do you take?]
    replies: [Only something for my blood pressure.]
    sets: {score: "+2"}
    once: yes
  bleeding:
    hidden: yes
    debrief: Blood in his stool, which he tells only to a kind doctor
    examples:
      - Have you noticed anything else?
      - Any other symptoms?
      - Any change when you go to the toilet?
      - Is there blood in your stool?
    only_if: kindness >= 2
    replies: ["There's been blood, when I go to the toilet. I haven't even told my wife."]
    sets: {score: "+4"}
    once: yes
hears:
  reassure:
    examples:
      - Take your time.
      - That sounds really hard.
      - You were right to come in.
      - There's nothing to be embarrassed about.
      - I'm sorry to hear that.
      - I'm here to help you.
    sets: {kindness: "+1"}
  hurry:
    examples: [Hurry up., I haven't got all day., Get to the point., Stop wasting my time.]
    sets: {kindness: "-1"}
acts:
  relax: {replies: [That's kind of you., Thank you. I was dreading this.]}
  stiffen: {replies: [Sorry. I know you're busy.]}
  evade: {replies: ["No. No, nothing really.", Nothing worth mentioning.]}
  hint: {replies: ["There is something else, doctor. If you were to ask."]}
rules:
  - {when: bye, say: quit}
  - {when: reassure, say: relax}
  - {when: hurry, say: stiffen}
  - {when: bleeding, if: kindness < 2, say: evade}
  - {after: relax, if: kindness >= 2 and not told(bleeding), say: hint}
next: [{go: end}]
