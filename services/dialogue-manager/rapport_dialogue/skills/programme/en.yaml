ahead: false

lines:
  offer_programme: >-
    Today is a day for your physiotherapist's programme. It has {{ count }}
    exercise{{ '' if count == '1' else 's' }}. Shall we do it now?
  offer_programme_again: Would you like to do your programme now?
  offer_programme_simply: Shall we exercise?
  offer_the_rest: >-
    You have {{ count }} exercise{{ '' if count == '1' else 's' }} left of today's programme. Shall we
    carry on with it?
  offer_the_rest_again: Would you like to finish your programme now?
  offer_the_rest_simply: Shall we exercise?
  programme_holds: It's the {{ exercises }}.
  not_a_programme_day: Today is a day off from your programme. Its days are {{ days }}.
  programme_done_today: You've done all of today's programme, so now it's time to rest.
  programme_later: We can do what's left of it later today, if you like.
  programme_finished: That's all of today's programme.
  programme_as_far_as_we_can: That's as much of the programme as we can do just now.
  dose: >-
    The {{ exercise }}: {% if sets > 1 %}{{ sets }} sets of {% endif %}{{ amount }}
    {%- if unit or sets == 1 %} {{ unit or 'times' }}{% endif -%}
    {% if side == 'each' %} on each side{% elif side %} on the {{ side }}{% endif %}.
  put_on_weights: You'll need your {{ kilos }} kilo weight.
  ask_effort: How hard was that, from 0 for no effort to 10 for the hardest?
  ask_effort_again: What number would you give the effort, from 0 to 10?
  ask_effort_simply: Easy is 0, and very hard is 10. Which number?
  ask_pain_score: And how much pain did you have, from 0 for none to 10 for the worst?
  ask_pain_score_again: What number would you give any pain, from 0 to 10?
  ask_pain_score_simply: No pain is 0, and the worst is 10. Which number?
  say_a_number: Sorry, I need a number.
  rating_kept: Thank you. I've noted that for your physiotherapist.
  word_mon: Monday
  word_tue: Tuesday
  word_wed: Wednesday
  word_thu: Thursday
  word_fri: Friday
  word_sat: Saturday
  word_sun: Sunday

choices:
  effort: ["0", "2", "4", "6", "8", "10"]
  pain_score: ["0", "2", "4", "6", "8", "10"]

topics:
  my_programme:
    of: [workout, continue]
    bar: 0.7
    examples:
      [let's do my exercises, I've come to do my exercises, can we do my programme,
       let's finish my exercises, I'd like to do the rest of my exercises, time for my physio]
