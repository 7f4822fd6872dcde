# Questions about the speaker. The answers are in each character's own file.
topics:
  my_name:
    title: who I am
    examples: [who are you, what's your name, what should i call you, introduce yourself, tell me about yourself, whats ur name, do you have a surname, what's your first name, what does the m stand for, what's your real name]
  my_age:
    title: my age
    examples: [how old are you, what's your age, are you old, when were you born, how old r u, when is your birthday]
  my_pay:
    title: my pay
    examples: [how much do you earn, what's your salary, do you get paid a lot, are you rich, how much money do you make, is the pay good, how much do u get paid]
  like_job:
    title: whether I like it here
    examples: [do you like your job, do you enjoy working here, are you happy here, is it fun working here, don't you get bored, do you ever want to quit, isn't that boring]
  best_part:
    title: the best part of my day
    examples: [what's the best part of your job, what do you like most, what's your favourite thing here, what are you proudest of, what's the coolest thing you've made, what's your favourite machine]
  worst_part:
    title: the worst part of my day
    examples: [what's the worst part of your job, what do you hate most, is your job hard, what's the hardest thing, is it stressful, is it tiring, what annoys you]
  my_mistake:
    title: my worst mistake
    examples: [have you ever made a mistake, what's your biggest fail, did you ever mess up, have you ever broken anything, what's the funniest thing that happened here, ever got in trouble]
  my_years:
    title: my years here
    examples: [how many years have you been here, have you been here long, when did you start working here, are you new here, how long have you been doing this, when will you retire, been working here long]
  my_hours:
    title: my hours
    examples: [what hours do you work, what time do you start, when do you go home, do you work weekends, do you have to get up early, do you work nights, what time do you finish]
  my_school:
    title: my school days
    examples: [were you good at school, did you like school, what was your favourite subject, did you get good marks, what were you like at my age, were you a nerd, what year are you in at school]
  my_dream:
    title: my dreams
    examples: [what did you want to be as a kid, what's your dream job, what would you do if you won the lottery, what would you do instead, do you have a dream, what do you want to be when you grow up]
  my_advice:
    title: my advice for life
    examples: [any advice for someone my age, what's the best advice you ever got, what have you learned in life, what would you tell your younger self, what's your motto, what's the meaning of life]
  my_view_of_plastic:
    title: what I think of plastic
    examples: [what do you think of plastic, do you feel bad about making plastic, do you care about the planet, do you recycle at home, do you like plastic, don't you feel guilty]
  my_hobbies:
    title: my hobbies
    examples: [what are your hobbies, what do you do for fun, what do you do at the weekend, what do you do after work, do you have a hobby, what do you do in your free time]
  my_games:
    title: video games
    names: [video games, Fortnite, Minecraft]
    examples: [do you play video games, what's your favourite game, are you a gamer, do you play fortnite, xbox or playstation, do u play minecraft, do you know roblox]
  my_food:
    title: my favourite food
    examples: [what's your favourite food, do you like pizza, what did you have for lunch, what do you like to eat, tea or coffee, can you cook]
  my_music:
    title: my taste in music and films
    names: [radio]
    examples: [what music do you like, who's your favourite singer, do you like rap, what's your favourite film, do you watch netflix, can you sing, what's on the radio, do you like taylor swift]
  my_sport:
    title: sport
    names: [football]
    examples: [do you like football, what team do you support, do you play any sport, messi or ronaldo, did you watch the match, do you go to the gym]
  my_colour:
    title: my favourite colour
    examples: [what's your favourite colour, what colour do you like best, whats ur fav color, do you have a favourite colour, what colour would you pick, which colour is the nicest]
  my_family:
    title: my family
    examples: [do you have kids, are you married, do you have a family, do you have a girlfriend, do you have a boyfriend, any brothers or sisters, are you single, are you seeing anyone]
  my_pets:
    title: my pets
    examples: [do you have a pet, do you have a dog, do you have a cat, cats or dogs, what's your favourite animal, do you like animals]
  my_home:
    title: where I live
    examples: [where do you live, where are you from, do you live in the factory, how do you get to work, do you have a car, do you live near here, do you have a nice car]
  my_looks:
    title: my appearance
    examples: [what are you wearing, what's with your hair, why are you dressed like that, do you have to wear a uniform, how tall are you, what do you look like]
  my_manner:
    title: the way I talk
    examples: [why do you talk like that, are you always like this, why are you so weird, why do you talk so much, why are you so serious, why are you so grumpy, why are you so happy, you don't talk much, you talk way too much, u dont say much do u]
  my_mood:
    title: how I am today
    examples: [are you ok, how's your day going, are you tired, are you busy, how are you feeling today, are you having a good day, are you scared, r u in a bad mood, why r u so happy]
  am_i_real:
    title: whether I am real
    examples: [are you a robot, are you real, are you an ai, are you chatgpt, are you an npc, are you human, is this a game, r u a bot]
  my_joke:
    title: my best joke
    examples: [tell me a joke, do you know any jokes, make me laugh, say something funny, got a good joke, tell me a plastic joke]
  fun_fact:
    title: a surprising fact
    examples: [tell me a fun fact, tell me something cool, tell me a secret, surprise me, teach me something random, any gossip]
  view_of_you:
    title: what I think of you
    examples: [do you like me, am i annoying, are we friends, what do you think of me, am i asking too many questions, would i be good at this]
  my_socials:
    title: social media
    names: [TikTok, Instagram]
    examples: [do you have tiktok, what's your insta, can i add you on snapchat, do you watch youtube, what's your phone number, what phone do you have]
    replies: [Nobody swaps numbers or accounts in the middle of a rescue. The only thing being followed today is Theo.]
    more: ["Videos of moulding machines do get millions of views, though. People find them soothing."]
  my_friends:
    title: my friends
    examples: [do you have any friends, who's your best friend, who's your favourite colleague, do you get on with the others, are you lonely, dont u get lonely]
  my_holidays:
    title: my holidays
    examples: [do you get holidays, do you get long holidays, where do you go on holiday, have you travelled much, what did you do last summer]
  my_fears:
    title: what scares me
    examples: [what are you scared of, what's your biggest fear, are you afraid of geese, are you scared of spiders, do you have a phobia]
  my_laugh:
    title: what makes me laugh
    examples: [do you ever laugh, do you ever smile, what makes you laugh, do you have a sense of humour, why don't you smile]
  love_life:
    title: "my love life"
    examples: [do u have a girlfriend, have u got a crush, r u dating anyone]
    replies: ["That stays off the record. One rescue at a time."]
