# Neutral wordings that a game inherits for every reply its characters leave out.
greet:
  - Hello, {player}.
  - Hi there, {player}.
  - Welcome, {player}.
greet_again:
  - Hello again.
  - Hi again, {player}.
  - Yes, hello.
ask_task:
  - What can I do for you?
  - How can I help?
  - What would you like to know?
offer:
  - Would you like to hear about {topics}?
  - Shall I tell you about {topics}?
  - Do you want to know about {topics}?
offer_nothing:
  - Is there anything else?
  - Do you need anything more?
  - Can I help with anything else?
help:
  - Here is a hint. {hint}
  - This may help. {hint}
  - Let me point the way. {hint}
help_leaving:
  - Before you go, there is one more thing. {hint}
  - Wait, we haven't finished yet. {hint}
  - Just a moment, something is still missing. {hint}
help_done:
  - You have what you need. Say goodbye when you are ready.
  - Nothing is missing now. You can say goodbye whenever you like.
  - That covers what you came for. Say goodbye when you want to go.
hint:
  - You could ask me about {topic}.
  - Try asking about {topic}.
  - You still need to hear about {topic}.
ack:
  - I see.
  - All right.
  - Understood.
ack_thanks:
  - You're welcome.
  - My pleasure.
  - Glad to help.
ack_no:
  - No problem.
  - As you like.
  - That's fine.
other:
  - I can't help with that, but you can ask me about {topic}.
  - Let's get back to {topic}.
  - I don't know about that. I can tell you about {topic}, though.
other_done:
  - I can't help with that, I'm afraid.
  - I don't know much about that.
  - That's not something I can tell you about.
clarify:
  - Do you mean {topic}?
  - Are you asking about {topic}?
  - Is this about {topic}?
clarify_between:
  - Do you mean {topics}?
  - "Which is it: {topics}?"
  - Are you asking about {topics}?
clarify_leaving:
  - Was that a goodbye?
  - Are you off, then?
  - Leaving already?
clarify_nothing:
  - Could you say that another way?
  - I didn't understand. Can you use other words?
  - Sorry, could you rephrase that?
repeat:
  - "Once more: {line}"
  - Of course. {line}
  - Here it is again. {line}
quit:
  - Goodbye, {player}.
  - See you, {player}.
  - Take care. Goodbye.
quit_early:
  - Goodbye. Come back when you want to finish.
  - All right, goodbye. There is more to tell when you return.
  - We haven't quite finished, but goodbye for now.
or: [or]
"yes": ["yes"]
"no": ["no"]
help_stuck:
  - There is more to find out here, but I won't say what.
  - You haven't got to the bottom of this yet.
elaborate_nothing:
  - That is all I can tell you about it.
  - I have nothing to add to that.
unknown:
  - I don't know that one. Shall I tell you about {topics}?
  - I don't know, I'm afraid. Would you like to hear about {topics}?
  - That is beyond me. I do know about {topics}, if that helps?
unknown_nothing:
  - I don't know that one.
  - I don't know, I'm afraid.
  - That is beyond me.
other_joke:
  - Very funny.
  - Ha. I'll remember that one.
  - I see that we have a comedian.
other_compliment:
  - That's kind of you.
  - Thank you. That's nice to hear.
  - You flatter me.
other_insult:
  - There is no need for that.
  - That was unkind.
  - I'll pretend that I didn't hear that.
other_sorry:
  - That's all right.
  - No harm done.
  - Let's say no more about it.
other_pleased:
  - I'm glad you think so.
  - Good to hear.
other_bored:
  - Bear with me, then.
  - All right, let's keep things moving.
other_uneasy:
  - I can see why you'd feel that way.
  - It isn't the nicest thought, is it?
other_disbelief:
  - You're free to doubt it.
  - That is how I see it, at any rate.
other_agreement:
  - Good, we understand each other.
  - I thought you'd see it that way.
other_personal:
  - Is that so? Thank you for telling me.
  - Well, now I know you a little better.
other_remark:
  - You may have a point.
  - I'll bear that in mind.
  - That's one way to see it.
other_request:
  - Not just now, I'm afraid.
  - I'm afraid that isn't possible here.
clarify_action:
  - Just to be sure, is it “{action}”?
  - Do you mean “{action}”?
clarify_serious:
  - Do you really mean that? Yes or no?
  - Is that what you want to do? Yes or no?
elsewhere:
  - "{name} is the one to ask about that."
  - That's a question for {name}.
  - Ask {name}, who knows more about that than I do.
elsewhere_herself:
  - That's for another time.
  - This isn't the moment for that.
reminder:
  - "{name} told you that: “{line}”"
  - "Remember what {name} said? “{line}”"
reminder_herself:
  - "As I told you: {line}"
  - Remember? {line}
clarify_thing:
  - Which one do you mean?
  - Which one?
clarify_text:
  - Go on, what is it?
  - Tell me, then.
clarify_number:
  - That number will not do. Give me another.
  - I need a sensible whole number.
clarify_range:
  - "I need a whole number from {min} to {max}."
  - "It has to be from {min} to {max}. How many?"
