# The words for the entities of kg/graph, and for other slots. They are written as in words.yaml.
# What a turn does with them is the reader's to say: see docs/acts.md.

cues:
  usual: usual|same as ever|same as always|as ever|as always|not much|a little|a bit|old age|apart from|only
  chest: chest|heart|ticker|breastbone|sternum
  trunk: ribs?|jaw|stomach|tummy|belly|kidneys?
  cannot_stand: ^(\w+ , )?i can not (stand|get) up$
  that_is_all: that is (all|it)$
  again: again|back
  will_it: (will|would) (it|this|that|they|i)|(it|this|that|i) going to
  for_today: enough|for (today|the day|tomorrow)
  needs_no_help: do not need (any )?help
  finished: (, |and |but )i (have|am) (done( it| that)?|finished)$
  nothing: none|nothing|not any|not at all
  prescribed: my (\w+ )?(programme|program|prescription)|physio\S* (exercises|programme|program)
  correction: ^(\w+ (, )?){0,3}(no (, )?(wait|i said)|wait (, )?no|i meant(?! to)|second thoughts|changed my mind|scratch that)
  by_mistake: by mistake|by accident|accidentally
  workout: work ?outs?|plan|programme|program|new routine|(exercises|stretches) (for|to)
  suggest: suggest\w*|recommend\w*|advi[sc]e|good for|best for|help with|should i do|tips|improve|strengthen|can i do
  begin: start|begin|do|go through
  add: add|include|put in|put back|throw in
  remove: remove|drop|take (out|off|away)|leave out|without|get rid of|no more|delete|skip|cut
  swap: swap|replace|instead of|switch|change \w+( \w+)? (for|to)
  by_robot: you (suggest\w*|recommend\w*|said|say|tell|told|advise\w*|give|gave)|work ?outs?|plan
  dated:
    - first|ago|old|earlier|previous|before|yesterday|last (week|month|year)|\w+day
    - in (january|february|march|april|may|june|july|august|september|october|november|december)
  last_visit: (did|have) (i|we) (do|done)|(i|we) did
  how_many: how many|how long
  new: new|another|different|(make|plan|design|build|create) (me |us )?(a|an|some)
  the_same: (my|the|that|our) (\w+ )?(work ?out|plan)
  stretches: stretch|stretches|stretching
  sit: (?<!not )(sit|sits|sitting|seated|seat|sat|chair|armchair|seeded|ceded|cedar)
  stand: (?<!not )(stand|standing|stood|on my feet|upright)
  for_a_while: for (a|this|now)|this one|a (moment|minute|bit)|today
  hardly: not|no|none|nothing|hardly|never|rarely|barely|little|lazy|seldom
  somewhat: some|somewhat|sometimes|fairly|quite|a bit|so so|okay|moderate\w*|walks?|a week|now and
  greatly: very|really|a lot|daily|every day|active|fit

# They tell nothing of what a question about the past is about.
empty_words: >-
  about advice advise advised again ago and any anything are back before can could day days did does
  doing done earlier exercise exercises first for from gave give had has have her here him his how
  know last like mention mentioned month months morning not now one our out plan please previous
  recall recommend recommended remember remind routine said say she some something suggest suggested
  talk talked tell that the them then there thing things this time today told two three visit was
  week weeks were what when where which who with work workout workouts would year yesterday you your
  monday tuesday wednesday thursday friday saturday sunday january february march april may june
  july august september october november december

# How much was done or is wanted. Number words have become digits by then.
amounts:
  sets: (\d+) (sets?|rounds?|lots)|(\d+) (by|x|times)(?= \d)
  reps:
    - (?<=sets of )(\d+)|(?<=set of )(\d+)|(?<=\d by )(\d+)|(?<=\d x )(\d+)|(?<=\d times )(\d+)
    - (\d+) (reps?|repetitions?|times(?! (a|per|this|\d+)\b))
    - (\d+)(?= (?!sets?|rounds?|lots|by|x|times|sec|min|hour|day|week|month|year|mile|more)[a-z]+( [a-z]+)?s\b)
  seconds: (\d+) (seconds?|secs?)
  minutes: (\d+) (minutes?|mins?)
  count: (?:did|done|managed?|was|do) (?:only |just |about )*(\d+)(?= ,|$| of th| today| and| but| then| i\b)|^(?:only|just) (\d+)$

# An entity that is not listed is known by its name, with or without a plural.
words:
  Fatigue: tired|tiring|exhausted|worn out|weary
  Sleepiness: sleepy|drowsy|dozy|sleep|slept|yawning|asleep|eyes open
  LowEnergy: energy|sluggish|lethargic|a boost|pick me up
  Thirst: thirst|thirsty|parched|dehydrated|dry|(a|to) (\w+ )?(drink|sip)|spitting feathers|whistle|throat
  Hunger: hunger|hungry|starving|peckish|famished|rumbling|eat|eaten|a snack|(skipped|missed) (breakfast|lunch)
  Sweating: sweat|sweating|sweaty|dripping|drenched|soaked
  Overheating: hot|warm|stuffy|boiling|roasting|sweltering
  Chill: cold|chilly|freezing|shivering|nippy
  TiredLegs: (legs|feet) (are|feel) ({very} )*(tired|heavy|weary)|take the weight off|on my feet all day
  NeedsToilet: toilet|loo|bathroom|restroom|lavatory|a wee|spend a penny
  Interruption: phone|telephone|doorbell|at the door
  Stiffness: stiff|stiffness|creaky|rusty
  Difficulty: too hard|difficult|struggling|can not reach
  FearOfFalling: (afraid|scared|frightened) of falling
  Hurry: hurry|rush|running late|(short|pushed|pressed) (of|on|for) time|much time
  Boredom: bored|boring|tedious
  Confusion: confus\w+|muddled|(supposed|meant) to
  Frustration: frustrat\w+|fed up|useless|hopeless
  Pain: pains?|hurts?|aches?|sore
  Fall: fell|fallen|a fall
  Dizziness: dizzy|dizziness|giddy|lightheaded
  Breathlessness: breathless|(short|out) of breath
  NextExercise: next(?! (time|week|month|year|to|\w+day))|move on|another one
  ShortenRoutine: shorten|shorter|(make|keep) it (quick|short)|cut it short|wrap (it |this )?up|fewer (exercises|stretches)|(one|two) more

  Water: water( bottle)?|(glass|bottle|jug|sip|drink) of water
  Bottle: bottles?|flask
  Cup: cups?|mugs?|glass(?! of)|beaker
  Coffee: coffee( (mug|cup))?|(cup|mug) of coffee
  Tea: tea( ?cup)?|cuppa|cup of tea
  Juice: (orange |apple )?juice
  Biscuit: biscuits?|cookies?
  Chair: (arm)?chairs?
  Couch: couch|sofa|settee
  Cardigan: cardigan|sweater|jumper|shawl
  Alcohol: alcohol|wine( glass)?|beer|whiske?y|gin|vodka|brandy|sherry|rum
  Medicine:
    - medicines?|medications?|pills?|tablets|pain ?killers?|paracetamol|acetaminophen|ibuprofen|aspirin
    - tylenol|advil|codeine|morphine|insulin|warfarin|supplements?|antibiotics?
  Poison: poison|bleach|detergent|cleaner
  Dumbbell: dumb ?bells?|(hand |light )?weights
  AnkleWeights: (ankle|leg) weights?
  Bands: ((resistance|exercise|elastic|stretchy) )?bands?
  Mat: ((yoga|exercise) )?mat
  Kettlebells: kettle ?bells?

  Back: (?<!come )(?<!go )(?<!put )(?<!am )(?<!welcome )back|spine
  Foot: foot|feet
  Shoulder: shoulders?
  Shoulders: deltoids?
  Arm: arms?|upper body
  Leg: legs?|thighs?|lower body
  Core: core|abs|tummy muscles|stomach muscles|waist
  Standing: stand(ing)?( up)?(?= ,|$| for| please| is| today| thank| without| unless| unaided| alone| on my own| by myself| anymore| at all)|on my feet|upright
  Bending: bend(ing)?( (over|down|forwards?))?(?! (my|your) (knee|elbow|arm|leg))|stoop(ing)?
  LegCrossing: cross(ing)? (my|your) (legs|ankles)
  Twisting: twist(ing)?
  Jumping: jump(s|ing)?|hop(s|ping)?
  KneeBending: bend(ing)? (my|your) knees?|crouch(ing)?|knee bends?
  FloorWork: kneel(ing)?|(get|go|lie) (down )?on the floor|floor exercises
  Overhead: (raise|lift|put) (my|your) arms?( up)?|reach up|overhead
  Lifting: lift(ing)?( (anything|things|weights|heavy \w+))?(?= ,|$)|heavy lifting
  Balancing: (stand|balance) on one (leg|foot)
  Osteoporosis: osteop[oe]\w+|(brittle|thin|weak) bones
  HipReplacement: (new|artificial|replacement) hip|hip (replace\w+|operation|surgery|op|done)
  KneeReplacement: (new|artificial|replacement) knee|knee (replace\w+|operation|surgery|op|done)
  BackSurgery: (back|spinal|spine) (operation|surgery|fusion)
  SlippedDisc: (slipped|herniated|bulging) dis[ck]
  Arthritis: \w*arthritis
  HeartCondition:
    - heart (condition|trouble|problems?|disease|failure)|(weak|bad|dicky) heart|pacemaker
  HighBloodPressure: high blood pressure|hypertension
  Pregnancy: pregnant
  Frailty: frail(ty)?
  Wheelchair: wheel ?chair|(chair|bed) ?bound|they hoist me|i (am|get) hoisted|i can not walk(?= ,|$| at all| anymore)
  WalkingAid:
    - walking (stick|frame)|zimmer( frame)?|walker|rollator|(a|my) (cane|stick|frame)|crutches
  PoorBalance: (poor|bad) balance|balance is ({very} )*(poor|bad|not (very )?good)

  ArmRaise: overhead reach(es)?|arms overhead
  SideArmRaise: (side )?arm raises?|lateral raises?
  ToeTouch: toe touch(es)?|touch(ing)? (my|your) toes
  LeanLeftRight: side (leans?|bends?)|leans
  NeckTurns: neck (turns?|rotations?)
  NeckTilts: neck tilts?
  GentleForwardBend: (gentle )?forward (bend|fold)s?
  Squat: squat(s|ting)?
  SeatedLegLift: (seated )?leg (lift|extension)s?
  PushUp: (push|press) ?ups?
  JumpingJack: jumping jacks?|star jumps?
  ArmCurl: (arm |biceps? )?curls?
  HeelRaise: (heel|calf) raises?
  Marching: marching( on the spot| in place)?
  KneeFlexion: knee flexions?|(leg|hamstring) curls?
  BackwardsWalk: backwards? walk(s|ing)?
  SidewaysWalk: sideways walk(s|ing)?
  FigureOfEightWalk: figures? of (eight|8)( walks?)?

  Fitness: fit|fitter|fitness|in shape|healthier|(whole|full) body|more active|general
  Strength: strength|strong(er)?|(build|more) muscles?
  Balance: balance|steadier|steady on my feet
  Flexibility: flexib\w+|supple\w*|loosen up|limber
  Stamina: stamina|endurance|cardio
  WeightLoss: (lose|losing) (\w+ ){0,2}(weight|pounds|kilos)|weight loss|slim\w*
  Mobility:
    - mobility|mobile|(get|getting) (about|around)|(climb|manage|climbing) (the )?stairs|walk (better|further)
  BodyRelaxation: relax\w*|unwind|calm down
  Beginner:
    - beginner|novice|(just )?starting out|out of (shape|practice)|unfit|inactive|sedentary
    - not (very|that|so|at all) (active|fit)|(never|hardly|rarely|do not) (ever )?exercise
  Moderate: (fairly|moderately|quite|reasonably|somewhat|a bit) (active|fit)|intermediate|average
  Active:
    - (very|really|extremely) (active|fit)|advanced|athlete|(exercise|train|gym) (every day|daily)
  Walking: walk(s|ed|ing)?|strolls?
  Running: running(?! (late|out|on))|jog(s|ged|ging)?|ran|a run
  Swimming: swim(s|ming)?|swam
  Cycling: cycl(e|ed|ing)|(exercise )?bike
  Dancing: danc(e|ed|ing)
  Frequency: how (often|many (times|days) (a|per) week)|every day
  Duration: how (long|much) should i (exercise|work out|train|stretch)
  TimeOfDay: (best|what) time (of day |is best )?(to|for|should)|morning or
  WarmUp: warm(ing)? up|cool(ing)? down
  Breathing: breathe|breathing|hold my breath
  Hydration: how much (water|should i drink)|hydrat\w+
  Diet: diet|nutrition|protein|(should|can) i eat
  Sleep: sleep|insomnia
  RestDays: rest days?|days? off|recover\w*
  Stretching: stretching
  Footwear: shoes|slippers|(should|do) i wear
  Motivation: motivat\w+|keep it up|stick (to|with) it
