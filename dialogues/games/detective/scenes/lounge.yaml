title: The secretary
place: Marine Hotel
character: vera
player: Wren
intro:
  - if: has_knife
    text: >-
      Vera Lisle, V.L., is typing in the hotel lounge with her back to the broken cabinet. She has
      an answer for everything. You have a knife in your pocket, and she does not know that yet.
  - >-
    Vera Lisle is typing in the hotel lounge with her back to the broken cabinet. She has an
    answer for everything, and you have nothing in your pocket but ten shillings.
outro:
  - if: heard_truth
    text: So the cabinet was locked, and the watch was already gone. You walk to the police station slowly, thinking about locks.
  - The typing starts again before you reach the door. She was hiding something, and she still is.
part: [{if: heard_truth, text: Vera's confession}]
picture:
  - if: heard_truth
    text: |2
       .------------.
       | V. broke in|
       | ALREADY    |
       |     EMPTY! |
       '------------'
facts:
  shown: no
  offended: no
uses: [shown, offended]
next:
  - {go: station}
goals:
  alibi:
    title: Ask where she was
    topic: where I was last night
    hints: [One generally asks where people were.]
    replies:
      - In bed by ten with a book on shorthand. I heard nothing, saw nothing and went nowhere.
      - {text: "In bed by ten with a book on shorthand. I shan't tell you how it ends.", tags: [joke]}
      - {text: "I said that I was in bed. I was, at first.", if: shown}
    brief: [In bed by ten.]
    more: [Alone. Lady Ansel was in London until this morning.]
    examples:
      - Where were you last night?
      - what's your alibi
      - what were you doing at midnight
      - where were you when the watch was stolen
      - did you hear anything last night
      - account for your movements
      - were you in the lounge last night
      - alibi
      - what did you do yesterday evening
      - did you see anything
      - when did you go to bed
      - where were you
      - where were u yesterday night
      - what did you do after dinner
      - did you leave your room
      - were you asleep all night
      - did u hear any noises
      - talk me through your evening
      - were you alone last night
      - what time did you go upstairs
      - do you have an alibi
  keys:
    optional: yes
    title: Ask about the cabinet's keys
    topic: the keys
    sets: {knows_keys: yes}
    replies:
      - There are two. Lady Ansel took hers to London. The spare is on Major Crake's watch chain, where a watch used to be.
      - tags: [joke]
        text: "Two. Lady Ansel took hers to London. The spare is on Major Crake's watch chain, and is the only thing about him that works."
    brief: ["Two keys. Lady Ansel's was in London. Major Crake has the other."]
    more: [I have asked for one for three years. Tom is not trusted with the key to the boot cupboard.]
    examples:
      - Who has a key to the cabinet?
      - how many keys are there
      - is there a spare key
      - keys
      - who can open the cabinet
      - do you have a key
      - was the cabinet locked
      - who else has a key
      - where are the keys kept
      - who had access to the cabinet
      - could someone unlock it
      - tell me about the key
      - whos got keys
      - does the major have a key
      - does tom have a key
      - did lady ansel take her key
      - how do you normally open the cabinet
      - is there a copy of the key
      - who keeps the spare
      - any other way to unlock it
      - has a key gone missing
  truth:
    hidden: yes
    topic: what really happened
    sets: {heard_truth: yes}
    event: confession
    replies:
      - >-
        Very well. I forced it, at midnight. She keeps my references in there so that I can't leave.
        But the cabinet was locked, Constable, without a scratch on it, and the watch was already gone.
    brief: ["I forced it to get my references. It was locked, and the watch was already gone."]
    again: ["I have told you. I forced it for my references, and the watch had already gone from a locked cabinet."]
    more:
      - The watch was there at nine, when I dusted. At midnight there was only a dent in the velvet.
      - I would have spoken before six. I think that I would.
      - The tip snapped off in the lock. I sold the knife because I could not bear to have it on my desk.
    examples:
      - What really happened?
      - tell me the truth
      - so what happened
      - did you force the cabinet
      - did you steal the watch
      - you did it, didn't you
      - confess
      - you're lying
      - why did you break the lock
      - I know it was you
      - what are you hiding
      - explain yourself
      - admit it
      - did you take it
      - why did you sell the knife
      - why is the tip broken
      - you broke into the cabinet
      - was it you
      - come clean
      - stop lying to me
      - what did u actually do
      - did you use the knife on the lock
      - tell me the real story
      - youre not telling me everything
hears:
  show_knife:
    does: shows the knife
    label: Show the knife
    only_if: has_knife
    sets: {shown: yes}
    event: knife_on_table
    examples: ["Is this your knife?", do you recognise this, look at this knife, I found this at the pawnshop,
      here is your paper knife, this has your initials on it, I put the knife on the table, show her the knife,
      Mrs Pargeter sold me this, what about this knife, seen this before, explain this knife then,
      takes out the knife, i have your knife, does this look familiar, i bought this knife today and it says VL]
  plead:
    does: pleads for Tom
    label: Plead for Tom
    examples: [Tom will go to prison, think of the boy, an innocent boy is in gaol, please help me save Tom,
      do you want Tom to take the blame, have a heart, do it for tom, hes only 14 please help him,
      tom is going to jail for something he didnt do, you cant let a kid take the blame,
      im begging you for toms sake, tom needs you to speak up, how would you feel in toms place]
  insult: {sets: {offended: yes}}
  sorry: {sets: {offended: no}}
acts:
  deny:
    does: deny everything
    in_order: yes
    replies:
      - I know nothing about it.
      - You may ask it louder, but you will need more than a voice. Have you any evidence?
      - tags: [joke]
        text: Evidence, Constable. It is a thing that one puts on the table.
  stop_typing:
    does: stop typing
    event: silence
  falter:
    does: falter
    replies: [That is... There must be many people with those initials. What is it that you want to know?]
    again: [I have seen it. Please put it away and ask your question.]
  waver:
    does: waver
    replies: [He is fourteen. He does my shoes for nothing. No. I can't help you on a feeling.]
    again: [Don't. I know what time the train goes.]
  urge:
    does: urge the player on
    replies: ["I know. I know! Then ask me what really happened, and be quick."]
  freeze:
    does: take offence
    replies: [I am not paid enough to be spoken to like that. Not another word until you apologise.]
  clam_up:
    does: refuse to speak
    replies: [I am waiting for an apology., "The word is \"sorry\". Two r's."]
  forgive:
    does: accept the apology
    replies: [Thank you. You may go on., Accepted. It has been a long day for us both.]
topics:
  typing:
    title: what I am typing
    examples: [what are you typing, who is the letter for, can i read that letter, what are you working on,
      can you stop typing]
    replies: [{text: "A letter from Lady Ansel to The Times, about the police. You would not enjoy it, and it must catch the post.", tags: [joke]}]
  typewriter:
    title: the typewriter
    names: [typewriter]
    examples: [can i try the typewriter, how fast can you type, nice typewriter, how does that machine work,
      can i have a go on it]
    replies: [{text: "It does eighty words a minute, when I do. Nobody touches it but me, since the Major got his tie in it.", tags: [joke]}]
  cushion:
    title: Lady Ansel's cushion
    names: [cushion]
    examples: [why cant i sit there, whats special about the cushion, can i sit down, where should i sit,
      is anything under the cushion]
    replies: [{text: "Take the hard chair. The cushion has nothing in it but feathers, and she can tell if it has been sat on from upstairs.", tags: [joke]}]
  five_minutes:
    title: your five minutes
    examples: [why only five minutes, are you in a hurry, are you really timing me, can i have more time,
      are you busy, ive used up my five minutes, sorry for taking so long]
    replies: [{text: "I have nine letters to finish by the post. You may overrun, if you are interesting.", tags: [joke]}]
  lounge:
    title: the lounge
    names: [lounge]
    examples: [what is this room, whats in this room, nice room, who uses the lounge,
      who is that in the painting]
    replies: ["Twelve armchairs, one fern, the cabinet and the Admiral in oils. Anyone in the hotel may come in, for the door has no lock."]
  contents:
    title: what is in the cabinet
    examples: [what else is in the cabinet, what does she keep in there, can i look inside the cabinet,
      can i open it, whats on the velvet, may i examine the cabinet, let me see the cabinet]
    replies:
      - {if: heard_truth, text: "A telescope, some spoons and a dent in the velvet. And until midnight, my future."}
      - "Look, by all means, but do not touch. A telescope, some spoons, and whatever papers Lady Ansel likes to keep by her."
  back_turned:
    title: why I face the wall
    examples: [why is your back to the cabinet, why wont you look at the cabinet, you seem nervous,
      have you been crying, why are your eyes red, are you ok]
    replies:
      - {if: heard_truth, text: "I have not slept, and I cannot look at the thing. It is a relief to have said so."}
      - "I have a slight cold, and the light is better this way."
  ink:
    title: the ink on my cuff
    examples: [whats that on your cuff, why is there ink on your sleeve, is that a stain, your sleeve is dirty,
      how did you get inky]
    replies: [{text: "Typewriter ribbon. It is the only thing in this hotel that has ever been changed.", tags: [joke]}]
  bedroom:
    title: my room
    examples: [where is your room, where do you sleep, can you hear the lounge from your room, who sleeps where,
      how far is your bedroom]
    replies: ["I am in the attic, Tom is in the cellar, and the Major is on the first floor. The carpets would muffle a brass band."]
  alibi_proof:
    title: who can vouch for me
    examples: [can anyone confirm that, can you prove you were in bed, did anyone see you go upstairs,
      who can back up your story, why should i believe you]
    replies:
      - {if: heard_truth, text: "Nobody saw me. But I have just confessed to a crime, which is an odd way to lie."}
      - tags: [joke]
        text: Nobody can. One does not keep a witness in the attic.
  bar:
    title: the bar
    names: [bar]
    examples: [where is the bar, does the major drink a lot, who was in the bar, is the bar near the lounge,
      who serves the drinks]
    replies: [{text: "It is across the hall from this room. Out of season the Major is both its barman and its trade.", tags: [joke]}]
  dusting:
    title: the dusting
    examples: [who cleans the cabinet, why were you dusting, do you do the cleaning too, how often is it dusted,
      did you ever touch the watch]
    replies: ["I dust the outside at nine each evening, there being no maid. I have only ever seen the watch through the glass."]
  initials:
    title: the initials
    hidden: yes
    names: [initials]
    examples: [what does vl stand for, who else has those initials, are your initials v l, whats your full name,
      is there another v.l.]
    replies:
      - {if: heard_truth, text: "Vera Lisle. There is not another V.L. for thirty miles. I looked in the directory."}
      - My name is Vera Lisle. I have no monopoly of the letters.
  knife_origin:
    title: where my knife came from
    hidden: yes
    examples: [who gave you the knife, was the knife a present, how long have you had a paper knife,
      do you want the knife back, how do you open your letters]
    replies:
      - {if: heard_truth, text: "It was my prize from secretarial college, for neatness. Keep it. I could not look it in the face."}
      - A secretary opens letters with whatever is to hand. Today it is a hairpin.
  morning:
    title: where I was this morning
    hidden: yes
    examples: [where were you this morning, did you go out today, have you been to the pawnshop,
      where were you at nine this morning, do you know the pawn shop lady]
    replies:
      - {if: heard_truth, text: "At Mrs Pargeter's, at nine, getting rid of the knife. It did not occur to me that she has a window."}
      - "I went out at nine, for stamps. One passes all sorts of shops."
  references_now:
    title: what became of my references
    hidden: yes
    examples: [did you get your references, where are your references now, why does she keep your references,
      can i see your references, does she know theyre gone, did you find them, so have you got them now]
    replies:
      - {if: heard_truth, text: "She kept them because good secretaries are scarce. They are in my bag now, and she has been too cross about the watch to notice."}
      - My papers are a matter between Lady Ansel and me.
  silence:
    title: why I kept quiet
    hidden: yes
    examples: [why didnt you tell anyone, why did you let tom take the blame, why didnt you report it,
      do you feel guilty about tom, would you have owned up]
    replies:
      - {if: heard_truth, text: "Who would believe that I broke in and took only paper? I was a coward, and Tom has paid for it since six this morning."}
      - I am very sorry about Tom. I do not see what you suppose that I could have said.
  trouble:
    title: what will happen to me
    hidden: yes
    examples: [will you get in trouble, are you going to jail, will you be fired, will you tell the inspector,
      what happens to you now]
    replies:
      - {if: heard_truth, text: "A fine for the lock, I expect, and the sack, which I have wanted for years. I shall sign a statement.", tags: [joke]}
      - "I expect to go on typing. Why should anything happen to me?"
  tie:
    title: the Major's tie
    examples: [how did his tie get stuck, what happened with the tie, did he get his tie out,
      was he wearing it at the time, thats so funny about the tie]
    replies: [{text: "He leaned over to correct my spelling. I finished the line before I released him.", tags: [joke]}]
  helmet:
    title: your helmet
    examples: [what do you think of my helmet, do i look good in uniform, want to try my hat on,
      does the helmet suit me, should i take my helmet off]
    replies: [{text: "It is a fine helmet, and I am sure that you will grow into it. Do keep it on.", tags: [joke]}]
  own_knife:
    title: whether I have a paper knife
    hidden: yes
    examples: [have you got a letter opener, where is your paper knife, have you lost a knife,
      do you use a silver knife, is anything missing from your desk]
    replies:
      - {if: heard_truth, text: "I had one until nine this morning. You know the rest."}
      - {if: shown and not heard_truth, text: "I had one. It was very like that. If you mean to ask me what happened, ask."}
      - "I had one. It seems to have been mislaid."
  why_sold:
    title: why I sold the knife
    hidden: yes
    examples: [why not just throw the knife away, why take it to a pawnshop, you could have hidden the knife,
      why didnt you bin it, selling it was a bit silly]
    replies:
      - {if: heard_truth, text: "I could not bear it on my desk, and I was brought up not to throw away silver. Besides, three shillings is part of a fare to London."}
      - "I have not said that I sold anything. Ask me what happened, if you have grounds."
  midnight_seen:
    title: who else was about
    hidden: yes
    examples: [was anyone else downstairs, did you pass anyone on the stairs, did anybody catch you doing it,
      was there anyone in the lounge at midnight, did you hear someone while you were forcing it]
    replies:
      - {if: heard_truth, text: "Nobody. The bar was dark and the stairs were empty. But the lounge smelt of cigar, and I do not smoke."}
      - tags: [joke]
        text: "I have told you where I was. One meets very few people in bed."
  locked_already:
    title: how the watch left a locked cabinet
    hidden: yes
    examples: [so the thief had a key, why force it if there is a key, how can it be gone if it was locked,
      somebody beat you to it, so it was opened twice, a person with a key wouldnt break the lock]
    replies:
      - {if: heard_truth, text: "Just so. I forced it because I had no key. Whoever came before me did not need to, and locked up afterwards."}
      - "A person with a key would have no need to force it. I leave the rest to you."
  letter:
    title: what the letter says
    examples: [what does the letter say about the police, is she complaining about me, read me a bit of it,
      whats she written to the times, am i in the letter, why wouldnt i enjoy it]
    replies: [{text: "That the police are slow, damp and paid for out of her rates. You are \"a child in a helmet\". I softened it.", tags: [joke]}]
  cigar:
    title: the cigar
    hidden: yes
    names: [cigar]
    examples: [who smokes cigars, whose cigar was it, does the major smoke, does tom smoke,
      was there any ash, who smokes round here, what did the smoke smell like]
    replies:
      - {if: heard_truth, text: "Only the Major smokes, and Lady Ansel forbids it in the lounge. There was no smell of it when I dusted at nine."}
      - "Only the Major smokes, and he is supposed to do it in the bar."
  references_law:
    title: whether she may keep my papers
    hidden: yes
    examples: [isnt that illegal, can she really keep your papers, she has no right to do that,
      why not report her to the police, couldnt you just ask for them back, is that legal]
    replies:
      - {if: heard_truth, text: "She has no right at all. I asked for them eleven times, and one cannot complain to the police of a woman who dines with them."}
      - "What Lady Ansel may do and what she does are separate subjects. I discuss neither."
  statement:
    title: making a statement
    hidden: yes
    examples: [will you sign a statement, would you say that in court, come with me and tell the inspector,
      can i write that down as evidence, will you be my witness, can you put it in writing]
    replies:
      - {if: heard_truth, text: "Yes. I shall type it, sign it and send it to the station before six. It is the least that I owe Tom."}
      - "I have given your sergeant a statement. It is short, and I have nothing to add to it."
  reassure:
    title: your kindness
    hidden: yes
    examples: [i wont tell on you, youre not in trouble with me, that took guts, i believe you,
      im on your side, you did the right thing owning up, i wont lock you up]
    replies:
      - {if: heard_truth, text: "That is more than I have earned, Constable. Be kind to me after six, and to Tom before it."}
      - "That is good of you. I cannot think why I should need it."
  seen_selling:
    title: Mrs Pargeter's word
    hidden: yes
    examples: [the pawnbroker says it was you, mrs pargeter told me you sold it,
      you were seen at the pawnshop, i have a witness who saw you, the shop lady recognised you]
    replies:
      - {if: heard_truth, text: "She misses nothing. Yes, I sold it to her, and I have finished lying."}
      - "Mrs Pargeter says a great deal. If you have something from her, put it on the table and ask me what happened."
  attic:
    title: the attic
    examples: [whats the attic like, is it cold up there, why do they put you in the attic,
      cant you have a proper room, living in an attic sounds awful]
    replies: [{text: "Thirty bedrooms stand empty, and I have a skylight and a bucket. Lady Ansel thinks that comfort unsettles staff.", tags: [joke]}]
