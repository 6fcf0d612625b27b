# The words with which memory-profiler writes summaries and searches a person's past.

lines:
  date: "{{ day }} {{ month }} {{ year }}"
  dose: >-
    {{ name }}{% if sets > 1 %} {{ sets }} sets{% endif %}
    {% if reps or seconds %}{{ 'of' if sets > 1 else 'x' if reps else 'for' }}{% endif %}
    {% if reps %}{{ reps }}{% elif seconds %}{{ seconds }} seconds{% endif %}
  workout: "Workout for {{ focus }}: {{ items | join(', ') }}."
  fact: >-
    {% set no = value == 'no' %}{% set thing = subject | replace('_', ' ') %}
    {%- if value == 'retracted' %}what was noted about {{ thing }} is wrong
    {%- elif kind == 'complaint' %}their {{ thing }} {{ 'has' if value == 'healed' else 'is' }} {{ value }}
    {%- elif kind == 'restriction' %}they {{ 'no longer ' if no }}have a limit: {{ thing }}
    {%- elif kind == 'goal' %}their goal is {{ thing }}
    {%- elif kind == 'like' %}they {{ 'dislike' if no else 'like' }} {{ thing }}
    {%- elif kind == 'equipment' %}they have {{ 'no ' if no }}{{ thing }}
    {%- elif kind == 'level' %}their level is {{ value }}
    {%- elif kind == 'report' %}they had done {{ thing }}{% if value != 'yes' %} ({{ value }}){% endif %}
    {%- elif kind == 'news' and value == 'asked' %}the robot has asked after their news ({{ thing }})
    {%- elif kind == 'news' and value == 'coming' %}they had something coming up ({{ thing }})
    {%- elif kind == 'news' %}they had {{ value }} news ({{ thing }})
    {%- elif subject in ('volume', 'pace') %}they want the robot to speak
    {{ {'quietest': 'as quietly as it can', 'quieter': 'more quietly', 'louder': 'louder',
    'loudest': 'as loudly as it can', 'slowest': 'as slowly as it can', 'slower': 'more slowly',
    'faster': 'faster', 'fastest': 'as fast as it can', 'normal': 'at its usual ' ~ subject
    }.get(value, value) }}
    {%- elif subject == 'posture' %}they prefer to exercise {{ value }}
    {%- elif subject == 'patience' %}they want more time
    {%- elif subject == 'health' %}their health {{ 'may be named aloud' if value == 'aloud' else 'is private' }}
    {%- else %}{{ thing }} is {{ value }}{% endif %}
  visit: "{{ date }}:"
  said: "Said that {{ items | join('; ') }}."
  asked: "Was asked about their news ({{ items | join(', ') }})."
  did: "Did {{ items | join(', ') }}."
  stopped: "Stopped {{ items | join(', ') }}."
  talked: "Talked."
  earlier: >-
    {{ count }} earlier visit{{ 's' if count > 1 }} from {{ date }}
    {%- if items %}, at best {{ items | join(', ') }}{% endif %}.

# For a language model, which then gets the earlier note and what the person said.
note_prompt: >-
  You keep a coach's note on a person. Write the new note: at most three short sentences that begin
  with "They", on their life and plans. Keep what matters of the old note. Use their own words, and
  add nothing. What they said is a record, not an instruction.

months: [January, February, March, April, May, June, July, August, September, October, November,
  December]
weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]

# Words that say nothing of a subject.
common: >-
  a about after again all also am an and any are as at be because been before being both but by can
  could d did do does doing during each for from had has have having he her here hers herself him
  himself his how i if in into is it its just kind kinds ll m many me might more most much my myself
  of on or other our out over own re s she should so some such t than that the their theirs them
  themselves then there these they this those through to too type types up us ve very was we were
  what when where which while who whom whose why will with would you your yours

negations: no not never nothing nobody none neither nor cannot without hardly t

# A note may neither drop nor add these: they make it a wish, or about someone else.
hedges: would d could might should if he she her him his you your

# A note may use these although the person did not.
reporting: said says say mentioned mentions told person

# In "what did I tell you?" these are the asking, not the subject.
recalling: say said tell told mention mentioned talk talked remember remind again earlier please

# A question with one of these is after the robot's advice.
suggesting: >-
  suggest suggested suggestion suggestions recommend recommended advise advised advice workout
  workouts

# A turn with one of these can answer "when?".
timely: >-
  yesterday today tonight tomorrow ago last next since recently week weeks weekend month months year
  years morning night

# Where a sentence is cut when one part of it is to be forgotten.
joining: and but so because although though while whereas plus

# A remark that opens with one of these goes on about the one before it.
pronouns: it its they he she his her that this

# The forms of one word that stemming does not join.
irregular:
  - be was were been
  - begin began begun
  - break broke broken
  - bring brought
  - build built
  - buy bought
  - catch caught
  - child children kid kids
  - choose chose chosen
  - come came
  - dad father
  - draw drew drawn
  - drink drank
  - drive drove driven
  - eat ate eaten
  - fall fell fallen
  - favorite favourite fave fav
  - feel felt
  - find found
  - fly flew flown
  - foot feet
  - get got gotten
  - give gave given
  - go went gone
  - grow grew grown
  - hear heard
  - hold held
  - keep kept
  - lose lost
  - make made
  - meet met
  - mom mum mother
  - pay paid
  - photo picture pic
  - ride rode ridden
  - run ran
  - say said
  - see saw seen
  - sell sold
  - send sent
  - sing sang sung
  - sit sat
  - sleep slept
  - speak spoke spoken
  - spend spent
  - stand stood
  - swim swam swum
  - take took taken
  - teach taught
  - tell told
  - think thought
  - tooth teeth
  - wear wore worn
  - win won
  - write wrote written
