ahead: false

lines:
  welcome: ["You're welcome.", "It's a pleasure."]
  cannot_answer:
    - I'm afraid I don't know that. The staff may be able to tell you.
    - That's another thing I don't know, sorry. Exercise is what I know about.
  cannot_advise:
    - I don't have a good answer to that. A physiotherapist would know.
    - I'd only be guessing, so please ask a physiotherapist or a nurse.
  cannot_do: ["I'm afraid I can't do that. The staff may be able to.", "Sorry, that's beyond me too."]
  cannot_fetch: I'm afraid I can't fetch things. The staff can help you with that.
  hello_again: ["Hello.", "Hello again."]
  nothing_under_way: We have no exercises under way just now.
  nothing_more: That's all I have on that, I'm afraid.
  on_the_time: It's {{ time }}.
  on_the_date: It's {{ date }}.
  on_abilities: >-
    I can guide you through stretches, plan a workout, and answer questions about exercise. If you let
    me, I remember how you're getting on.
  on_what_it_sees: >-
    {% if not camera %}I have no camera working just now, so I can't see anything.
    {% elif person and things %}I can see you, and the {{ things }}.
    {% elif things %}I can see the {{ things }}.
    {% elif person %}I can see you. I use my camera to check your exercises.
    {% else %}I have a camera, but I can't make anyone out just now.{% endif %}
  on_who_made_it: >-
    My software is called Rapport. Its makers built it on research into coaching robots, and the staff
    here look after me.
  on_its_name: I'm your exercise coach, a robot. My software is called Rapport.
  on_being_real: No, I'm not a real person. I'm a robot, and my words come from a computer.
  on_being_a_robot: Yes, I'm a robot. My words come from a computer, and not from a person.
  on_its_life: I'm a machine, so I have no family, feelings or past of my own. But it's kind of you to ask.
  on_how_it_is: ["I'm working well, thank you for asking.", "All in order, thank you."]
  on_hearing: Yes, I can hear you.
  on_praise: ["Thank you. That's kind of you.", "I'm glad to be of use."]
  on_scolding: ["I'm sorry. I don't always get it right.", "I'm sorry to be a nuisance. We can stop whenever you like."]
  on_weather: I can't get the forecast, I'm afraid. A look out of the window will do better.
  on_timetable: I don't have the timetable here, I'm afraid. The staff will know. It's {{ time }} now.
  on_whereabouts: I don't know where people or places are, I'm afraid. The staff can tell you.
  on_headlines: I don't get the news or the scores, I'm afraid.
  on_phoning: I can't make calls or send messages, I'm afraid. The staff can help you with that.
  on_switches: I can't work the television, the radio or anything in the room, I'm afraid.
  on_fetching: I can't fetch or carry things, I'm afraid. The staff can help you with that.
  on_reminding: I can't set reminders, I'm afraid. Please ask the staff to remind you.
  on_singing: I can't sing, dance, or play music or games, I'm afraid. Stretching is more my line.
  on_joking:
    - A bicycle can't stand up by itself. It's two tired.
    - I'd tell you one about stretching, but it goes on a bit.
  word_time: >-
    {{ hour % 12 or 12 }}{% if minute %}:{{ '%02d' % minute }}{% else %} o'clock{% endif %}
    {{ 'in the morning' if hour < 12 else 'in the afternoon' if hour < 18 else 'in the evening' }}
  word_date: "{{ now.strftime('%A, %B') }} {{ now.day }}, {{ now.year }}"
  what_we_can_do: If you'd like to exercise, just say let's stretch.
  on_a_chat: I'm happy to listen. Tell me about your day.
  easy_does_it: ["Easy does it.", "In your own time.", "Only as far as feels comfortable."]
  on_next_time: You're welcome any time. Just come and say activate coaching.
  on_being_a_bother: Not at all. You're no bother, and the staff like to know.

topics:
  the_time:
    of: [time]
    bar: 0.3
    examples: [what time is it, have you got the time, what's the time now, is it morning or afternoon]
  the_date:
    of: [time]
    bar: 0.3
    examples: [what day is it, what's the date today, what month is it, what year is it, is it Tuesday]
  abilities:
    of: [robot]
    bar: 0.4
    examples: [what can you do, what are you for, how can you help me, what's your job, how do you work]
  what_it_sees:
    of: [robot]
    examples: [what can you see, can you see me, are you watching me, do you have a camera, have you got eyes]
  who_made_it:
    of: [robot]
    examples: [who made you, who built you, where do you come from, who programmed you, who owns you]
  its_name:
    of: [robot]
    examples: [what's your name, who are you, what are you, what do they call you]
  being_real:
    of: [robot]
    examples:
      [are you a real person, are you human, is there somebody in there, are you alive,
       am I talking to a person, are you a nurse, are you a doctor, are you a man or a woman]
  being_a_robot:
    of: [robot]
    examples: [are you a robot, are you a machine, is this a computer, are you one of those AI things]
  its_life:
    of: [robot, trivia]
    bar: 0.55
    examples:
      [do you have a family, are you married, have you got children, how old are you,
       do you ever get tired, what did you have for breakfast, do you have feelings, do you sleep,
       what's your favourite food, did you have a nice weekend, do you get lonely, have you ever been abroad,
       do you do these exercises yourself, do you like your job, do you like me]
  how_it_is:
    of: [greeting, robot]
    bar: 0.7
    examples: [how are you, how are you today, how are you keeping, and yourself, are you well, how do you do]
  hearing:
    of: [robot]
    bar: 0.65
    examples: [can you hear me, are you listening, are you still there, are you switched on]
  praise:
    of: [thanks, remark]
    bar: 0.65
    examples: [you're very clever, you're a good coach, you're marvellous, I like you, I love you, you are good company]
  scolding:
    of: [remark, robot]
    bar: 0.6
    examples: [you're useless, you're not much use, this is silly,
               stupid machine, you don't understand anything, you're getting on my nerves,
               this is a waste of time, I don't like robots]
  weather:
    of: [trivia]
    examples: [what's the weather like, is it raining, will it be sunny tomorrow, is it cold outside]
  timetable:
    of: [trivia, time, what_time]
    bar: 0.55
    examples:
      [when is lunch, what time is dinner, is it nearly teatime, when does bingo start,
       when is my daughter coming, what's for lunch, what's on this afternoon,
       has the post come, has the doctor been yet]
  whereabouts:
    of: [trivia, who, thing]
    bar: 0.55
    examples: [where's my husband, who is that over there,
               where is the dining room, where's my room, have you seen Doris, who is on duty today]
  headlines:
    of: [trivia]
    bar: 0.4
    examples: [what's in the news, who won the football, what was the score, who is the prime minister]
  phoning:
    of: [errand]
    bar: 0.4
    examples: [can you ring my daughter, phone my son, send a message to my friend, order me a taxi]
  switches:
    of: [errand]
    bar: 0.45
    examples: [put the radio on, turn the television off, switch on the light, open the window,
               turn the heating up, shut the door]
  fetching:
    of: [errand]
    bar: 0.45
    examples: [fetch my glasses, make me a cup of tea, bring me the paper, carry this for me,
               take me to my room, pick that up]
  reminding:
    of: [errand]
    bar: 0.45
    examples: [remind me to ring her, set an alarm for three, wake me in an hour]
  singing:
    of: [errand]
    bar: 0.45
    examples: [sing me a song, play some music, can you dance, tell me a story, can we play cards]
  joking:
    of: [errand]
    examples: [tell me a joke, make me laugh, do you know any jokes]
  a_chat:
    of: [more_talk, less_talk, remark]
    bar: 0.72
    examples: [shall we have a chat, I just want to talk, can we just chat for a bit,
               I don't want to do exercises I want to talk, I only came for a natter]
  next_time:
    of: [trivia, time, whether, robot]
    bar: 0.7
    examples: [same time tomorrow, will you be here tomorrow, can I come again, when shall I come back]
  being_a_bother:
    of: [remark, trivia]
    bar: 0.62
    examples: [am I in trouble, I don't want to be a bother, I don't want to make a fuss, am I a nuisance]
