# yaml-language-server: $schema=../schemas/scene.json
#
# One conversation. The player wins it by hearing every mandatory goal, then saying goodbye.
title: The harbour
place: Quay
# A file in characters/.
character: nell
player: Sam
intro: >-
  The quay smells of tar and chips. A woman in a peaked cap is telling off a seagull.
  You need to know when the ferry leaves, and how to get a ticket.
outro: >-
  You jump aboard as the ramp lifts. The seagull comes too.
# What the player can ask about. Hello, goodbye, help, yes, no, thanks and small talk come free.
goals:
  departure:
    # The entry in the player's checklist.
    title: Find the ferry's time
    # The character's words for it, as in "Do you mean ...?"
    topic: the next sailing
    hints:
      - Ask me when the ferry leaves.
    # Wordings of the answer.
    replies:
      - The last ferry leaves at six, from the end of the pier.
      - Six sharp, end of the pier. The tide waits for no cake.
      - She sails at six. Be at the end of the pier by then.
    # What a player might type. Ten different ones are a good start.
    examples:
      - When does the ferry leave?
      - what time is the boat
      - when is the next sailing
      - am I too late for the last ferry
      - timetable
      - departure time
      - is there a boat to the island tonight
      - how long until it goes
      - where does the ferry leave from
      - I need to get to Puffin Island
  ticket:
    title: Get a ticket
    topic: tickets
    hints:
      - You won't get aboard without a ticket. Ask me for one.
    replies:
      - Tickets are four pounds, from the green hut. Cakes travel free.
      - Try the green hut. It's four pounds, and knock loudly.
      - Four pounds at the green hut. Don't let the seagull sell you one.
    examples:
      - Where can I buy a ticket?
      - how much is it
      - tickets
      - I need a ticket
      - what does the crossing cost
      - can I pay on board
      - who sells tickets
      - what is the fare
      - one return please
      - do I have to book
  seagull:
    # The scene can be won without this one.
    optional: true
    title: Ask about the seagull
    topic: that seagull
    replies:
      - That's Admiral. He has stolen eleven sandwiches and one wedding ring.
      - Admiral? Eleven sandwiches and a wedding ring, and that's just this week.
      - His name is Admiral. Hold your cake with both hands.
    examples:
      - What's with the seagull?
      - is that your bird
      - tell me about the gull
      - seagull
      - does the bird have a name
      - why are you telling off a seagull
      - what did the gull do
      - is the seagull dangerous
      - that bird is staring at my cake
      - who is Admiral
      - who is Admiral
