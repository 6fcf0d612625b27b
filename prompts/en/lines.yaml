# Everything that the robot says, apart from the exercises' instructions and cues (kg/).
# A sentence without a blank is synthesised ahead, in this order, so open a line with one.

greet: Hello, I'm your coach. Have we met before?
greet_by_name: Hello, {{ name }}. Have we met before?
hello: Hello, I'm your coach.
in_a_moment: I'll come to that in a moment.
nice_to_meet: Nice to meet you.
ask_consent: I can keep your name, and what we say and do, for next time. May I remember you?
ask_name: Thank you. What is your name?
confirm_name: Thank you. Did you say {{ name }}?
ask_spelling: Sorry about that. Please say your name again, or spell it.
ask_new_pin: Lovely. Now choose a PIN, {{ name }}. Say four digits that only you would think of.
confirm_pin: Thank you. Please say the same four digits again.
pin_differs: That was different, so I'll take the second one.
ask_pin_again: Sorry about that. Please say your four digits again.
enrolled: Good, I'll remember you.
ask_name_and_pin: Good to see you. Please tell me your name and your PIN.
ask_pin: Thank you. And your four-digit PIN?
welcome_back: Thank you. Welcome back, {{ name }}.
admitted: Hello, I'm your coach. Good to see you, {{ name }}.
guest: That's fine. I won't keep anything about you.
not_recognised: Sorry, I couldn't find that name with that PIN. Would you like to try again?
retry_name: All right. What is your name?
pin_taken: >-  # by far too many people
  That one is too easy to guess. Please choose four mixed digits, and not a year.
change_pin: >-
  Thank you. That PIN is too easy to guess, so let's choose a new one. Say four mixed digits, or say
  not now.
change_pin_again: Please say four mixed digits for your new PIN, or say not now.
pin_changed: I've changed your PIN.
pin_unchanged: We'll leave your PIN for today. The staff can help you change it.
namesake: The staff will look over your record, in case we have met before.
give_up_identity: Never mind. Let's go on without it, and I won't keep anything from today.
forgot_pin: >-
  Never mind. The staff can give you a new PIN, or a badge. Let's go on without it today.
reset_pin: The staff can give you a new PIN, or a badge.
privacy: >-
  It stays on the computer here. You can hear it with your PIN, and the staff who look after me can
  read it. Say forget me at any time, and I'll erase it.
memory_unavailable: Sorry, I can't reach my memory just now. We can still stretch together.

recap: We last met {{ when }}.
recap_exercises: We last met {{ when }}, and you did the {{ exercises }}.
absence: It's been a while, so I've left the staff a note.
check_in: How are you since last time?
ask_complaint: You told me your {{ part }} was sore. How is it today?
ask_complaint_again: How is your {{ part }} today?
progress_reps: You've gone from {{ first }} to {{ latest }} {{ exercise }}.
progress_hold: You now hold the {{ exercise }} for {{ latest }} seconds, up from {{ first }}.
progress_times: I've now seen you do the {{ exercise }} on {{ times }} visits.
ask_since: What exercise have you done since we met?
ask_which: Good. Which exercises, and how many?
ask_how_much: Good. How many sets and repetitions?
note_report: That's good to hear.
note_no_report: That's all right. You're here now.

offer_routine: Shall we do {{ routine }}?
offer_own: Shall we do your workout for {{ focus }}?
ask_posture: Would you like to do it standing or seated?
say_posture: Sorry, was that standing or seated?
seated_by_default: Let's stay seated, to be safe.
ask_hurt: Does anything hurt today?
ask_hurt_again: Sorry, I need to be sure. Do you have any pain today?
ask_hurt_usual: I'd like to go easy on it. Which part of you hurts?
ask_where: Where does it hurt?
routine_declined: That's fine.
gentle_unknown: As I don't know what suits you, we'll keep it seated and gentle.
gentle_unwell: Until the staff have checked on you, we'll keep it seated and gentle.
gentle_pain: As I'm not sure what hurts, we'll keep it seated and gentle.
start: Let's begin.
please_sit: Please sit on a steady chair for this.
swap: "{{ reason }}, we'll do the {{ other }} instead of the {{ exercise }}."
drop: "{{ reason }}, we'll leave out the {{ exercise }}."
offer_visible: >-
  One moment. I can't see your {{ unseen }} from here, so I can't check the {{ exercises }}.
  Shall we keep to what I can see?
out_of_sight: I can't see you well from here, so I'll take your word for each stretch.
take_word: Then I'll take your word where I can't see.
hold_for: Hold it for {{ seconds }} seconds.
do_reps: Do that {{ count }} times.
tell_when_done: Tell me when you've done it.
count: "{{ count }}."
cue: "{{ cue }}"
cannot_see_you: I can't see you. Please come in front of me.
exercise_done: Well done.
exercise_done_again: Very good.
ask_next: Ready for the next one?
ask_next_set: Ready for another set?
next_set: The same again.
exercise_skipped: All right, we'll leave that one.
not_seen_yet: I haven't seen it yet. Keep going, or say skip.
correction: I haven't seen that one yet, and that's fine. Would you like to try it again?
done_or_skip: Say done when you've finished, or skip to leave it.
camera_lost: My camera has stopped, so I'll take your word for it.
offer_rest: Would you like a little rest before we go on?
resting: Take your time. Tell me when you're ready.
carry_on: All right.
shortened: We'll make this the last one.
gentler: Let's do the {{ other }} instead.
gentler_amount: Let's do less of it, and only go as far as feels easy.
seated: Let's do them sitting down.
harder: All right, let's do more of this one. Stop if anything hurts.
not_harder: I'd rather not make it harder today, to be safe.
may_stand: Yes, do stand, if you feel steady.
stand_next_time: These ones are for sitting, so we'll finish them that way. Next time we'll stand.
stay_seated: I'd like you to stay seated today, to be safe.
point: I can see the {{ thing }} {{ place }}.
cannot_point: I can't point to it from here. The {{ thing }} is {{ place }}.
offer_thing: Would you like a moment for that?
not_in_view: I'm afraid I can't see that from here.
less_talk: Of course. I'll keep to the exercises.
more_talk: Of course. I'll talk you through it.
routine_over: That's all of them.
routine_done: That's all of them. How do you feel?
nothing_left: That leaves nothing to stretch today. How do you feel?

stopped: I've stopped. Would you like to carry on?
pain_halt: Please stop, and rest.
ended_by_pain: That's enough for today. How does it feel now?
pain_wait: Then let's stop for now.
ask_other_stretches: Would you like to go on with the other stretches?
routine_ended: Then we'll leave the stretches there.
note_sore: I'm sorry to hear that. I'll go easy on your {{ part }}.
note_pain: I'm sorry to hear that. Please take it gently.
note_better: I'm glad it's getting better. I'll still go easy on your {{ part }}.
note_sore_in_general: I'm sorry to hear that. We'll go gently.
note_better_in_general: I'm glad to hear that. We'll still go gently.
glad: I'm glad to hear it.
note_unsure: Thank you for telling me. I'll still go easy on your {{ part }}.
emergency: >-
  Please stop and stay where you are. I'm calling for help, and I'm staying with you.
  Is someone with you?
crisis: >-
  I'm so sorry that you feel like that, and I'm glad you told me. I'm calling for someone to come to
  you, and I'm staying with you. Is someone with you?
fall: It looks as if you fell. I'm calling for help. Are you all right?
fall_unanswered: >-
  Please don't try to get up. I'm calling for help, and I'm staying with you. Is someone with you?
false_alarm: I'm glad. Let's leave the exercises until the staff have checked on you.
lie_still: Please don't try to get up. I'm staying with you. Is someone with you?
ask_company: I'm staying with you. Is someone with you now?
alert_waiting: I'm still calling the staff.
alert_seen: The staff have seen my call.
alert_unanswered: Nobody has answered my call yet. If you have an alarm, please use it.
alert_unreached: I can't reach the staff from here, so I'll call out. If you have an alarm, please use it.
call_out: Help, please! Someone here needs help!
alert_noted: I've left the staff a note of what happened.
alert_tell_them: They may not see it for a while, so please tell them yourself too.
staying: I'm staying with you.
help_came: Good. Please ask them to get help. I'm staying with you too.

doubt_floor: It looks as if you're on the floor. Are you all right?
doubt_emergency: I want to be sure that you're safe. Do you need help now?
doubt_crisis: That worries me a little. Would you like me to call someone for you?
doubt_pain: I want to be sure that I understood. Are you in any pain?
doubt_fall: I want to be sure that I understood. Have you had a fall lately?
doubt_illness: I want to be sure that I understood. Have you been unwell?
doubt_symptom: I want to be sure that I understood. Have you been feeling unwell?
doubt_distress: I want to be sure that I understood. Is something troubling you?
floor_all_right: I'm glad. Please take your time getting up. I've left the staff a note.

sorry_concern: I'm sorry to hear that, and I'm glad you told me.
sorry_unsteady: Please hold on to something steady, or sit down.
sorry_distress: I'm sorry. That sounds hard.
passed_on: The staff should know, so I'm leaving them a note with your words.
passed_on_unknown: >-
  I'm leaving the staff a note that someone here needs checking on. Please tell them yourself too.
passed_on_in_study: I'm leaving the staff a note to check on you. Please tell them what you told me.
no_more_today: Let's leave the exercises until the staff have checked on you.
paused_by_somebody: I can't lead any exercise just now. Please ask the staff to look at my notes.
ask_go_on: Would you like to carry on?
health_aloud: All right. I'll ask after what hurts by name.
health_private: Of course. I'll only speak of your health in general words.
nearly_full: I've saved what you told me, but my memory is almost full. Please tell the staff.
cannot_save: >-
  I'm sorry, I can't save what you've told me just now. I'll keep trying, but please tell the staff.

anything_else: Is there anything else?
go_on: I'm listening.
acknowledge: Thank you for telling me.
welcome: You're welcome.
condolence: I'm so sorry. That must be hard.
listening: I'm here, if you'd like to tell me more.
cannot_answer: Sorry, I can't help with that. I only know about exercise.
slower: Of course. I'll slow down and give you more time.
cannot_explain: Sorry, I can't reach my record just now.
no_record: I don't know. I can't find that in my record.

refer: I can't advise on medicines or illnesses. Please ask a nurse or your doctor.
suggest: For {{ focus }}, I suggest the {{ exercises }}.
suggest_spared: >-
  For now I'd rest {{ focus }}, and ask a physiotherapist. You could still do the {{ exercises }}.
works: The {{ exercise }} works {{ parts }}.
how_many: I'd start with {{ amount }}, and stop if anything hurts.
advise_against: "{{ reason }}, I'd leave out {{ exercise }} for now."
advise_instead: You could try the {{ other }} instead.
offer_workout: Would you like me to plan a workout for that?
ask_goal: What would you like to work on? It could be strength, balance or flexibility.
ask_level: How active are you these days?
ask_equipment: Do you have any equipment, such as weights, a band or a mat?
workout_made: Here is a workout for {{ focus }}. Tell me if you'd like to change anything.
workout_again: Here is the workout for {{ focus }} that we planned {{ when }}.
workout_changed: I've changed it.
workout_aloud: "It has {{ rows }}."
ask_start: Shall we start it now?
workout_kept: That's fine. I'll keep it for you.
cannot_change: Sorry, I couldn't make that change. You can add, remove or swap an exercise.
nothing_suits: I have nothing that suits you today. Please ask a physiotherapist.

note_fact: Thank you, I'll bear that in mind.
note_restriction: Thank you for telling me. I'll leave out whatever doesn't suit that.
need_pin_first: I can tell you once I have your name and PIN.
know_name: I know that you're {{ name }}, and that this is your first visit.
know_visits: >-
  I know that you're {{ name }}, and what we said and did on {{ count }} earlier
  visit{{ '' if count == '1' else 's' }}.
know_facts: You've told me that {{ facts }}.
know_from_staff: The staff have told me that {{ facts }}.
ask_correction: Sorry about that. What have I got wrong?
corrected: Sorry about that. I've put it right.
staff_only: The staff asked me for that, so only they can change it.
nothing_to_correct: Sorry about that. I can't find it among the things I keep about you.
recall_advice: I told you {{ when }}, "{{ quote }}"
recall_words: You told me {{ when }}, "{{ quote }}"
cannot_recall: I can't find that in what I've kept.

confirm_forget: I can erase everything I know about you. Shall I do that?
forgotten: It's done. I've erased everything about you.
forget_delayed: I can't reach my memory just now. I'll keep trying, but please tell the staff too.
forgot_that: It's done. I've forgotten what you said about that.
forget_not_found: I can't find anything about that in what I've kept. Try the word that you used then.
forget_what: Sorry, I didn't catch what to forget. You can say, forget what I said about, and then name it.
forget_declined: All right, I'll keep it.
forget_needs_pin: I can do that once I have your name and PIN.
forget_needs_staff: >-
  I'm keeping nothing from today. Without your PIN, only the staff can erase your earlier visits.
ask_recording: >-
  To help improve me, I can keep a record of all that we say and do today, with no sound or
  pictures. May I record this visit?
recording: Thank you. You can say stop recording at any time.
not_recording: That's fine. I'm not recording this visit.
recording_deleted: I've stopped recording, and I'll delete today's recording.
study_kept: For the study, I keep only counts and timings of this visit, and your questionnaires.
study_and_recording_kept: >-
  For the study, I keep counts and timings of this visit, your questionnaires, and the recording.
nothing_kept: I'm keeping nothing from this visit.

ask_carry_on: Sorry, I'm not sure that I heard you. Would you like to carry on?
say_yes_or_no: Sorry, was that a yes or a no?
say_name_again: Sorry, I didn't catch your name. Could you say it again?
say_four_digits: Sorry, I need four digits. Please say them one by one.
take_your_time: Take your time.
goodbye: Goodbye, and take care.
goodbye_by_name: Goodbye, and take care. See you next time, {{ name }}.
goodbye_unheard: I'll leave you in peace now. Say activate coaching when you need me.

# A part of Rapport is away. The gateway and the screen say `brain_away` and `hearing_lost` too.
hearing_lost: >-
  I can't hear you just now, so please stop exercising and rest. If you need help, call out for the
  staff or use your alarm.
brain_away: >-
  Something has gone wrong, and I can't hear you. Please stop exercising and rest. If you need help,
  call out for the staff or use your alarm.
hearing_still_lost: I'm sorry, I still can't hear. Please tell the staff.
back_again: Thank you for waiting. I'm back with you.
ask_ready_again: Are you ready to carry on?
missed_a_moment: Sorry, I lost you for a moment.

# Words that go into other lines.
word_list: "{{ first }} and {{ last }}"
word_part: "{{ side }} {{ part }}"
word_just_now: a moment ago
word_earlier_today: earlier today
word_yesterday: yesterday
word_days_ago: "{{ count }} days ago"
word_a_week_ago: a week ago
word_weeks_ago: "{{ count }} weeks ago"
word_months_ago: "{{ count }} months ago"
word_go_easy: To go easy on your {{ part }}
word_to_be_safe: To be safe
word_staff_asked: As the staff asked
word_as_you_wish: As you prefer
word_nearby: nearby
word_there: over there
word_my_left: to my left
word_my_right: to my right
word_before_me: in front of me
word_reps: "{{ sets }} set{{ '' if sets == 1 else 's' }} of {{ count }}"
word_seconds: "{{ count }} seconds"
word_sore: your {{ subject }} is sore
word_better: your {{ subject }} is getting better
word_restriction: we should avoid {{ subject }}
word_spare: we should spare your {{ subject }}
word_condition: I should allow for your {{ subject }}
word_goal: you want to work on {{ subject }}
word_level: your level is {{ value }}
word_equipment: you can use your {{ subject }}
word_like: you like {{ subject }}
word_dislike: you don't like {{ subject }}
word_seated: you prefer to exercise seated
word_aloud: I may speak of your health aloud
word_patience: you like more time
