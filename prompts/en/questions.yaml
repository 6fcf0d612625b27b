# How a question to the explainer is read. Word lists match any ending of a word.

# Words that tell nothing of what a question is about.
filler: >-
  a about actually after again ago ahead all almost along already also always am an and any anymore
  anything anyway anywhere apparently are as at away be because been before being bit both briefly
  but by ca came can cause caused completely could currently d dear decide decided did do does doing
  done during earlier earth else entirely even ever exactly explain few first for from further give
  got had half halfway has have having he hello her here hey hi him his how i if in instead into is
  it its just kind know last latest let like little ll lot m made make many may me mean middle might
  moment more much must my myself need no nor not now of oh ok okay on once one onto or our out over
  please possible properly quite rapport rather re really reason recent recently right robot s said
  say second seem she should simply so some somebody someone something sorry sort still such sudden
  suddenly supposed sure t take taken tell than thanks that the their them then there these they
  thing think this those though through time to today too took totally try unable able unexpected
  unexpectedly abruptly understand up us ve very want was we well were what whatever when where
  whether which while why will with wo wonder would yes yet you your yourself manage successfully
  minute log ros bloody hell heck silly stupid whole entire next current previous just occur
  corridor hallway hall place spot ages nowhere somewhere either neither else since
  attempt down

# The part of the filler that tells nothing even where a rule of the coach lists it.
grammar: >-
  a about all am an and any are as at be because been but by ca can come could d did do does doing
  earlier explain for from had has have he her here him his how i if in is it its just ll m me mean
  my need no not now of oh okay on one or our please re reason robot s said say she should so than
  that the their them then there these they thing this those to today up us ve want was we were
  what when where which why will with wo would yes you your
# A rule of the coach that has one of these among its `words` leaves something out.
leaving_out: leave left skip drop omit

# Words for an act of the coach. They choose among decisions, and make no match by themselves.
acts: ask tell told make made mention give gave keep know knew offer suggest get let have include

stopping: >-
  stop halt freeze froze frozen stall pause wait standstill motionless stationary immobile idle
  hesitate sit sat stay park interrupt quit cease stuck
# Whole phrases that mean the same.
stopping_phrases: >-
  (are|were|is|was) (you|it|the robot) (just |still )?standing( still| there| here| around)?|
  (stand|stood|standing) (still|there|here)|doing nothing|(hold|holds|holding|held) (you |it |the robot )?up|hold-up|what.{1,4} up\b
trouble: wrong problem trouble issue matter error fault happen broken break broke malfunction glitch snag hitch struggle warning
giving_up: fail failure abort abandon unsuccessful
giving_up_phrases: (give|gave|given|giving) up
delay: slow slowly long late delay forever ages
going: move go goes going went gone drive drove continue carry proceed come work run ran keep kept roll budge advance get resume travel forward
going_phrases: head(ing|ed)|head(?= (to|back|for|off))
arriving: reach arrive arrival finish complete succeed success successful achieve accomplish
arriving_phrases: (get|got|make it|made it) (there|here|to\b)
omitting: miss ignore overlook skip omit neglect bypass
omitting_phrases: (leave|left|leaving) out|(fail|failed|forget|forgot) to(?= (raise|alert|call|report|warn|notice|see|detect|check|visit|sound|send|trigger))
negations: not no never neither
# What follows one of these is a circumstance, which the log need not bear out.
circumstances: in at near by on outside inside beside behind next when while after before although though if even during since until along across because
# What follows one of these is what an act was aimed at.
aims: for about to into with of from towards

# Phrases that stand for one word.
synonyms:
  '\b(go|goes|going|went|gone) off\b': sound
  '\bset off (?=the|an|that)': 'sound '
  '\b(go|going|went|gone|come|came|head|heading|drive|drove) back (?=to|home)': 'return '
  '\btak(e|ing) a break\b': pause
determiners: the a an your my his her its our their that this

# The form of a question that opens with one of these. The reader places the rest.
openings:
  who: [who, whom, whose]
  count: [how many, how often]
  rule: [when do you, how do you, what do you do if, what do you do when, what happens if]
  why: [why, how come, what made, what caused, what stopped]
  summary: [what happened, what have you, what did you do, what were you doing, what are you doing]
  when: [when, what time, at what time]
  whether: [did, do, does, are, is, was, were, have, has, had]

# With one of these, "did you...?" asks why: a bare yes would confirm a cause that may be wrong.
causes: because cause caused reason

# The whole past is searched.
ever: '\b(the )?(last|previous|other) time\b|\bearlier\b|\bever\b|\bat any (time|point)\b|\b(before|previously)\W*$|\bso far\b|\bin total\b|\bthe other day\b|\ba while (ago|back)\b'
numbers: zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
ordinals: zeroth first second third fourth fifth sixth seventh eighth ninth tenth
counted: goal trip journey task mission destination waypoint objective

# For a question in other words than the lists have.
like_stopping:
  - Why did you stop?
  - Why are you not moving?
  - What went wrong?
  - What is the hold-up?
  - Why did the robot break down?
