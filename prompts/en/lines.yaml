# The lines that several skills or services say. Each skill's own are in the en.yaml beside its code.
# A site's copy of this file may reword any of them, by key. A list is wordings that are taken in turn.
# A sentence without a blank is synthesised ahead, so open a line with one.

hello: Hello, I'm your coach.
recap: We last met {{ when }}.
recap_exercises: We last met {{ when }}, and you did the {{ exercises }}.
progress_reps: You've gone from {{ first }} to {{ latest }} {{ exercise }}.
progress_hold: You now hold the {{ exercise }} for {{ latest }} seconds, up from {{ first }}.
progress_times: I've now seen you do the {{ exercise }} on {{ times }} visits.
note_report: That's good to hear.
seated_by_default: Let's stay seated, to be safe.
routine_declined: That's fine.
drop: "{{ reason }}, we'll leave out the {{ exercise }}."
hold_for: Hold it for {{ seconds }} seconds.
do_reps: Do that {{ count }} times.
do_steps: Take {{ count }} steps.
support_two_hands: Hold on with both hands to something that can't move, such as a rail or a solid table.
support_one_hand: Hold on with one hand to something that can't move, such as a rail or a solid table.
support_none: Do it without holding on, but keep something solid within reach.
support_two_hands_sit_to_stand: Use a steady chair, and push up with both hands.
support_one_hand_sit_to_stand: Use a steady chair, and push up with one hand.
support_none_sit_to_stand: Use a steady chair, and try not to use your hands.
carry_on: ["All right.", "Very well."]
note_sore:
  - I'm sorry to hear that. I'll go easy on your {{ part }}.
  - That sounds uncomfortable. I'll go easy on your {{ part }}.
note_better: I'm glad it's getting better. I'll still go easy on your {{ part }}.
note_sore_in_general: I'm sorry to hear that. We'll go gently.
note_better_in_general: I'm glad to hear that. We'll still go gently.
glad: ["I'm glad to hear it.", "That's good."]
acknowledge: ["Thank you for telling me.", "I see.", "I hear you."]
cannot_explain: Sorry, I can't reach my record just now.
works: The {{ exercise }} works {{ parts }}.
works_in_general: The {{ exercise }} helps to keep you moving freely.
nothing_suits: I have nothing that suits you today. Please ask a physiotherapist.
note_fact: ["Thank you, I'll bear that in mind.", "I've noted that too."]
staff_only: The staff asked me for that, so only they can change it.
study_kept: For the study, I keep only counts and timings of this visit, and your questionnaires.
study_and_recording_kept: >-
  For the study, I keep counts and timings of this visit, your questionnaires, and the recording.
nothing_kept: I'm keeping nothing from this visit.

# A part of Rapport is away. The gateway and the screen say these too.
hearing_lost: >-
  I can't hear you just now, so please stop exercising and rest. If you need help, call out for the
  staff or use your alarm.
brain_away: >-
  Something has gone wrong, and I can't hear you. Please stop exercising and rest. If you need help,
  call out for the staff or use your alarm.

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
word_unsupervised: As no member of staff is standing by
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
word_voice: you like me to speak {{ value | replace('est', 'er') }}
