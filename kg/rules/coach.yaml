# Why the coach does what it does, in its own words.
#   topic    groups the rules
#   words    what a question about it might mention, besides the decision's own details
#   because  the answer. Its blanks are the decision's details, and from its first percept:
#            `percept` (the words heard, or what was seen) and `when`
#   passing  true for small talk, which a bare "why?" looks past

greet:
  topic: identity
  words: [ask, met, meet, before, hello, wake]
  because: I ask whether we've met because I don't recognise faces or voices.
record:
  topic: memory
  words: [record, recording, ask, permission, delete]
  because: The staff study visits to improve me, and I record one only while you agree to it.
consent:
  topic: identity
  words: [ask, remember, keep, store, permission, consent]
  because: >-
    I ask before I remember you, because I keep nothing without your yes.
    You can say forget me at any time.
name:
  topic: identity
  words: [ask, name]
  because: I asked for your name because it's how I find your visits again, along with your PIN.
pin:
  topic: identity
  words: [ask, pin, digits, number, code, password]
  because: I asked for a PIN so that nobody else can hear what you've told me.
recognise:
  topic: identity
  words: [know, knew, recognise, recognize, name, who]
  because: I knew you because the name and PIN you gave match the ones I have.
not_recognised:
  topic: identity
  words: [know, recognise, recognize, find, remember, wrong, pin, name]
  because: I couldn't match the name and PIN that I heard, and I share nothing unless both are right.
guest:
  topic: identity
  words: [keep, remember, guest]
  because: I'm keeping nothing from today, because I only do that with your yes, a name and a PIN.
memory_unavailable:
  topic: identity
  words: [memory, remember, reach, know]
  because: My memory didn't answer when I asked it, so I went on without it.
recap:
  topic: memory
  words: [last, time, visit, remember, met]
  because: You let me remember your visits, and my record shows one {{ when }}.
follow_up_complaint:
  topic: complaints
  words: [ask, know, knew, sore, hurt, pain, mention, remember]
  because: >-
    I asked about your {{ part }} because {{ when }} you told me, "{{ percept }}"
    I check on anything that hurt before we stretch.
note_complaint:
  topic: complaints
  words: [sorry, easy, sore, hurt, pain, glad]
  because: >-
    You told me, "{{ percept }}" I take note of what hurts, so that I can leave out what strains it.
spare_complaint:
  topic: complaints
  words: [leave, skip, change, swap, instead, different, easy, gentler, drop, out]
  because: >-
    The {{ every | default(exercise) }} can strain your {{ part }}, and {{ when }} you told me, "{{ percept }}"
offer_routine:
  topic: routine
  words: [stretch, stretches, exercise, exercises, routine, offer, ask, choose, chose, pick, these]
  because: >-
    I offer the same few gentle stretches at every visit, and leave out any that don't suit you.
    You can always say no.
placement:
  topic: camera
  words: [see, check, camera, step, back, leave, out]
  because: >-
    My camera couldn't see your {{ unseen }}, and I need that to check the {{ exercises }}.
take_word:
  topic: camera
  words: [word, camera, see, check, watch, tell]
  because: My camera couldn't check the stretch, so I took your word for it.
instruct:
  topic: routine
  words: [ask, stretch, exercise, next, hold, make]
  because: The {{ exercise }} was next in today's routine.
count:
  topic: routine
  words: [count, counting, numbers, hold]
  because: I count as I watch the {{ exercise }}, so that you know how far along you are.
cue:
  topic: camera
  words: [correct, tell, told, wrong]
  because: I couldn't see the {{ exercise }} yet, so I told you what was missing.
credit_seen:
  topic: camera
  words: [well, done, good, praise, move, next, finish, count, know]
  because: My camera saw the {{ exercise }}, {{ percept }}
credit_word:
  topic: routine
  words: [well, done, good, praise, move, next, finish, count, know]
  because: You told me you had done the {{ exercise }}, and I took your word for it.
not_seen:
  topic: camera
  words: [see, seen, count, again, try, repeat]
  because: My camera hadn't seen the {{ exercise }} held, and I only count what I see.
skip:
  topic: routine
  words: [skip, leave, out]
  because: I left out the {{ exercise }} because you said, "{{ percept }}"
offer_rest:
  topic: routine
  words: [rest, break, wait, pause]
  because: I offered a rest because you said, "{{ percept }}"
mood_rest:
  topic: mood
  words: [rest, break, wait, pause]
  because: You seemed a little low to me, so I asked. I can easily be wrong about that.
finish:
  topic: routine
  words: [ask, feel, finish, end, over]
  because: We had reached the end of the routine, and I always ask how you feel then.
stop:
  topic: safety
  words: [stop, halt, pause, quiet]
  because: I stopped because I heard, "{{ percept }}" I always stop when I'm asked to.
pain:
  topic: safety
  words: [stop, halt, pause, pain, hurt]
  because: I stopped because you said, "{{ percept }}" A stretch should never hurt.
emergency:
  topic: safety
  words: [stop, help, call, alarm, staff, someone]
  because: I heard, "{{ percept }}" That can be serious, so I stop and call for help.
fall:
  topic: safety
  words: [stop, help, call, alarm, staff, fall, fell, someone]
  because: My camera saw what looked like a fall, so I stopped and called for help.
slow_down:
  topic: talk
  words: [slow, slowly, slower, time]
  because: I slowed down because you said, "{{ percept }}"
forget:
  topic: memory
  words: [forget, erase, delete]
  because: You asked me to forget you. I check first, because it can't be undone.
unclear:
  topic: talk
  words: [ask, again, repeat, understand, sorry, catch]
  because: I heard, "{{ percept }}" I couldn't tell what you meant, and I'd rather ask than guess.
silence:
  topic: talk
  words: [again, repeat, time, leave]
  because: I hadn't heard anything for a while, so I asked once more.
goodbye:
  topic: talk
  words: [goodbye, bye, end, leave]
  because: I said goodbye because I heard, "{{ percept }}"
reply:
  topic: talk
  passing: true
  because: I was answering what you had just said.
model_reply:
  topic: talk
  because: Those words came from my language model, in answer to what you had said. It can be wrong.
explain:
  topic: talk
  passing: true
  because: I was answering your question from my own record.
admit:
  topic: identity
  words: [know, knew, recognise, recognize, name, who, badge, pin]
  because: I knew you without a PIN because the staff, or your badge, told me who you are.
progress:
  topic: memory
  words: [progress, better, improved, visits, know]
  because: My camera has seen the {{ exercise }} on {{ times }} visits, and I keep what it measured.
ask_since:
  topic: memory
  words: [ask, since, done, exercise, sets, repetitions]
  because: I ask what you've done since we met, so that I can keep track of more than I see.
note_fact:
  topic: memory
  words: [mind, note, keep, remember]
  because: You told me, "{{ percept }}" I use what you tell me when I choose exercises.
about_you:
  topic: memory
  words: [know, about]
  because: I only know what you or the staff have told me, and what my camera has measured.
correct:
  topic: memory
  words: [wrong, right, change, correct]
  because: You told me that I had something wrong. What the staff enter, only they can change.
recall:
  topic: memory
  words: [remember, earlier, last, know]
  because: You asked about an earlier visit, and I only repeat what I have kept from it.
intake:
  topic: routine
  words: [ask, standing, seated, sitting, hurt, anything]
  because: Before a routine I ask how you'd like to do it and what hurts, so that it suits you.
spare_restriction:
  topic: complaints
  words: [leave, skip, change, swap, instead, different, gentler, drop, out, staff]
  because: >-
    The staff have entered a restriction for you, and it rules out the {{ every | default(exercise) }}.
spare_wish:
  topic: complaints
  words: [leave, skip, change, swap, instead, different, gentler, drop, out]
  because: >-
    I left out the {{ every | default(exercise) }} because {{ when }} you told me, "{{ percept }}"
ask_next:
  topic: routine
  words: [ask, ready, next, wait]
  passing: true
  because: I ask before I move on, so that you set the pace.
adapt:
  topic: routine
  words: [leave, change, swap, instead, easier, gentle, short, last, sit, seated]
  because: I changed the routine because you said, "{{ percept }}"
offer_thing:
  topic: routine
  words: [offer, point, suggest, show, drink, eat, sit]
  because: You said, "{{ percept }}" I could see the {{ thing }}, and I know that it can help with that.
volunteer_thing:
  topic: routine
  words: [offer, point, suggest, show, drink, water]
  because: You had been exercising for a while, and I could see the {{ thing }}. I offer that once.
mode:
  topic: talk
  words: [quiet, talk, talking, less, more, count, mode]
  because: I changed how much I talk because you said, "{{ percept }}"
advise:
  topic: advice
  words: [suggest, recommend, advice, advise]
  because: >-
    You asked, "{{ percept }}" I answer from what I know of each exercise, and leave out what doesn't
    suit you.
refer:
  topic: advice
  words: [doctor, nurse, medicine, physiotherapist, advise]
  because: I'm not a doctor, so I never advise on medicines or illnesses.
interview:
  topic: advice
  words: [ask, goal, active, equipment, hurt, workout]
  because: I ask about your goals, fitness, equipment and pains, so that a workout suits you.
workout:
  topic: advice
  words: [workout, plan, choose, chose, pick, suggest, exercises]
  because: >-
    I chose those exercises because they are good for {{ focus }}, and suit what you had told me
    about yourself.
verify:
  topic: talk
  passing: true
  because: My language model suggested something that didn't pass my checks, so I changed it.
alert:
  topic: safety
  words: [staff, call, alarm, help, exercises, today]
  because: After a fall or a call for help, I call the staff, and exercise waits until they have looked into it.
stop_button:
  topic: safety
  words: [stop, stopped, pause, halt, quiet]
  because: >-
    I stopped because {{ 'my head was touched' if percept == 'touch' else 'the staff pressed stop' }}.
    That halts me at once, whatever I'm doing.
operator:
  topic: safety
  words: [say, said, end, ended, goodbye]
  because: That was the staff's doing. They can speak through me, or end a visit, from their desk.
outage:
  topic: talk
  words: [hear, hearing, again, repeat, moment, wait, missed, stuck, wrong]
  because: A part of me stopped working for a moment, so I paused until it was back.
check_in:
  topic: complaints
  words: [ask, how, since, last, time, sore, hurt, pain]
  because: >-
    I asked because {{ when }} you told me, "{{ percept }}"
concern:
  topic: safety
  words: [tell, told, staff, note, pass, report, know]
  because: I leave the staff a note of a fall, an illness or a worry, so that they can check on you.
paused:
  topic: safety
  words: [exercise, exercises, stretch, stretches, leave, wait, staff, check, today]
  because: >-
    After a fall, an illness or a call for help, exercise waits until the staff have read my note.
gentle:
  topic: routine
  words: [seated, sit, sitting, gentle, stand, standing, leave, swap, instead, out, chair]
  because: >-
    {% if caution == 'unsupervised' %}That one needs a member of staff beside you.{% else %}
    I keep to gentle exercises on a chair {{ {'unknown': "when I can't be sure who I am talking to",
    'pain': "when I'm not sure what hurts"}.get(caution, 'until the staff have read my note') }}.{% endif %}
doubt:
  topic: safety
  words: [ask, stop, sure, help, pain, unwell, fall, safe]
  because: I heard, "{{ percept }}" I couldn't tell if something was wrong, and I'd rather ask.
doubt_seen:
  topic: safety
  words: [ask, stop, floor, right, fall]
  because: My camera seemed to show you on the floor, and I always ask then.
call_out:
  topic: safety
  words: [shout, call, out, loud, help]
  because: No member of staff had answered my call, so I called out to anyone nearby.
absence:
  topic: memory
  words: [note, staff, while, away]
  because: When someone who used to come stays away for long, I let the staff know.
storage:
  topic: memory
  words: [save, store, keep]
  because: My memory was short of room just then, and only the staff can put that right.
forget_that:
  topic: memory
  words: [forget, erase, delete]
  because: You asked me to forget it, and what I keep about you is up to you.
count_left:
  topic: routine
  passing: true
  because: You asked about today's routine, and I keep track of where we are in it.
voice:
  topic: talk
  words: [loud, louder, quiet, quieter, fast, faster, shout, shouting, voice]
  because: I changed my voice because you said, "{{ percept }}"
small_talk:
  topic: talk
  passing: true
  because: I was answering what you had just asked.
listen:
  topic: talk
  passing: true
  because: It sounded hard, so I wanted to give you time to talk.
ask_news:
  topic: memory
  words: [ask, know, knew, visit, news, remember]
  because: I asked about your {{ subject }} because {{ when }} you told me, "{{ percept }}"
programme:
  topic: routine
  words: [programme, program, physio, physiotherapist, exercise, exercises, rest, weight, hold, harder, more]
  because: Your physiotherapist set your programme, with its days and amounts, and I keep to it.
rating:
  topic: routine
  words: [ask, number, effort, hard, pain, score]
  because: Your physiotherapist uses those numbers to see whether the programme suits you.
assessment:
  topic: routine
  words: [test, stand, balance, count, time]
  because: The staff asked for that test, to see how your strength and balance change.
skill:
  topic: talk
  because: That was part of an activity that the staff have added to me.
skill_failed:
  topic: talk
  words: [wrong, leave, stop, fault]
  because: A part of my software failed, so I went on without it.
