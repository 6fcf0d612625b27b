ahead: false

lines:
  need_pin_first: I can tell you once I have your name and PIN.
  know_name: I know that you're {{ name }}, and that this is your first visit.
  know_visits: >-
    I know that you're {{ name }}, and what we said and did on {{ count }} earlier
    visit{{ '' if count == '1' else 's' }}.
  know_facts: You've told me that {{ facts }}.
  know_from_staff: The staff have told me that {{ facts }}.
  ask_correction: Sorry about that. What have I got wrong?
  ask_correction_again: Which part is wrong?
  ask_correction_simply: What is wrong?
  corrected: Sorry about that. I've put it right.
  nothing_to_correct: Sorry about that. I can't find it among the things I keep about you.
  recall_advice: I told you {{ when }}, "{{ quote }}"
  recall_words: You told me {{ when }}, "{{ quote }}"
  cannot_recall: I can't find that in what I've kept.
  know_more: Also that {{ facts }}.
  know_news: We've talked about your {{ subjects }}.
  first_visit: This is the first visit that I have a record of.
  you_told_me: You told me that {{ facts }}.
  we_talked_of: We talked about your {{ subjects }}.
  we_planned: We planned a workout for {{ focus }}.
  your_goals: You told me that you want to work on {{ goals }}.
  no_goal_yet: You haven't told me of a goal yet. It could be strength, balance or flexibility.
  done_today: You've done {{ count }} exercise{{ '' if count == '1' else 's' }} today.
  visits_so_far: This is visit number {{ count }}.
  adherence: In the last four weeks you did your programme on {{ done }} of its {{ due }} days.
  result_chair_stand_30s: >-
    In the chair stand test you last managed {{ latest }}{% if first %}, and the first time it was {{ first }}{% endif %}.
  result_five_times_sit_to_stand: >-
    Five stands last took you {{ latest }} seconds{% if first %}, and the first time it was {{ first }}{% endif %}.
  result_balance_4_stage: >-
    In the balance test you last held {{ latest }} of the four positions{% if first %}, and the first time it was {{ first }}{% endif %}.
  too_soon_to_tell: I haven't measured enough yet to show a change.
  nothing_today: We haven't finished any exercises today.
  why_remember: I know nothing about you yet. If I remember you, I can fit the exercises to you next time.

topics:
  my_goal:
    of: [about_me, recall, purpose]
    bar: 0.68
    examples: [what am I training for, what's my goal, what was my goal again, what am I working towards,
               what did I say I wanted to achieve, what are we aiming for, remind me of my goals]
  my_progress:
    of: [about_me, progress, recall]
    bar: 0.68
    examples: [how am I progressing, how am I doing, am I getting any better, have I improved,
               how am I getting on, am I making progress, am I any stronger than before,
               how is my progress]
  today_so_far:
    of: [recall, what_happened, progress]
    bar: 0.8
    examples: [what did we do today, what have I done today, how many have I done, what have we done so far]
  my_name:
    of: [about_me]
    bar: 0.9
    examples: [what's my name, do you know my name, who am I, do you know who I am]
