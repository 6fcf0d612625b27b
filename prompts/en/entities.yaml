# How people speak of the entities of kg/graph. Patterns are written as in words.yaml.

# What a line does with the entities in it.
cues:
  no_recording:
    - (stop|quit|end|cancel|delete|erase|wipe|no more|no|(turn|switch) off) (\w+ ){0,2}recording
    - (not|never) (you |to |be |to be )?record(ed)?|(turn|switch) (the |that )?recording off
    - not (want|like|wish|agree|consent) (\w+ ){0,3}(recorded|recording|to record)
  usual: usual|same as (ever|always)|as (ever|always)|no (more|worse) than|not (much|a lot|too bad)|(a|little) bit|a little|old age|everything|all over|apart from|only|just
  chest: (^|(?<=, ))((?!not |never |no |cross |bless |your |his |her )\w+ )*(chest|heart|ticker|breastbone|sternum)
  trunk: (^|(?<=, ))((?!not |never |no )\w+ )*(ribs?|jaw|stomach|tummy|belly|kidneys?)
  cannot_stand: ^(\w+ , )?i can not (stand|get) up$
  that_is_all: that is (all|it)$
  by_mistake: by (mistake|accident)|accidentally
  speaks_for: (i am|this is) (her|his) (friend|daughter|son|wife|husband|sister|brother|neighbou?r|carer)
  has_left: (\w+'s|has|is) (gone|left|not here|popped out)
  after_training: (?<!heart )(sore|stiff|aches?|aching) (from|after) (\w+ ){0,2}(bench\w*|(push|press) ?ups|chest day|dips|flye?s)
  courtesy: ^(please|thanks|thank you|dear|love)( ,)?( (dear|love|very much))?$
  takes_back:
    - never mind|forget (it|that)|changed my mind|on second thoughts?|take (it|that) back|rather (you did )?not
    - (do not|not want you to) (remember|keep|store|save) (me|anything|it|that)(?<!i do not remember it)(?<!i do not remember that)
  of_a_complaint: better|worse|heal\w*|mend\w*|cured|clear\w+ up|gone|improv\w+|eas\w+|same|still|recover\w+|{ache}|it is|it has|normal|as new
  may_name: you (can|may)( \w+)? (talk about|mention|ask( me)? about|name|speak of)( \w+){1,4} (out loud|aloud|openly|in front of|by name|freely)
  may_not_name: (do not|never|not to) (talk about|mention|name|speak of|say)( \w+){1,4} (out loud|aloud|in front of)|keep (it|that|my \w+) (private|quiet|between us)
  stranger: (we|i) have (not|never) (met|been here)(?= ,|$| before| you)|i am new( here)?(?= ,|$)|never met you
  somebody_else:
    - |-
      (he|she|they|my (wife|husband|son|daughter|sister|brother|friend|neighbou?r|mother|father|mum
      |dad|partner|grand\w+|dog|cat)('s)?)(?!.*\b(i|me)\b)( \w+)?
  question:
    - (^|(?<=, ))((so|and|but|well) )?(what|how|when|where|which|who|why)
    - (^|(?<=, ))((so|and|but|well) )?{aux} (not )?(i|you|we|it|that|this|there|the|my|a)
    - ^(is|are|does|will|would) \w+ \w+|tell me|any (tips|advice|ideas|suggestions)|i wonder
  want:
    - i (\w+ )?(want|need|fancy|would (like|love)|could (do with|use|murder))
    - (can|could|may) i (have|get)|where (is|are|did)|is there|(pass|give|get|fetch|bring) me
    - have you (got|seen)|point (at|to)|show me|i (will|shall|might) (have|take)|would not mind|what about
  goal:
    - i (really |just )?(want|need|would (like|love)|hope|wish|aim)|i am (trying|hoping|aiming)
    - my (main )?(goal|aim)
  like: i (really |do |quite |just )?(like|love|enjoy)|i am fond of|my favou?rite
  dislike: i (really )?(hate|dislike|loathe|can not (stand|bear)|do not (really )?(like|enjoy))
  have: (?<!can )(?<!could )(?<!may )(?<!do )(i|we) (do |also |only |just )?(have|own|bought|got|use)(?! (to|not|no|never)\b)
  lack: (i|we) (do not (have|own)|have (not|no)|no longer have|sold|gave away)
  must_not:
    - (must|should|ought|can) (not|never)|not (meant|supposed|allowed|able) to|unable to
    - (told|tells?|said|says?) (me )?(not to|no|never|to avoid)|(have|need) to avoid
  may_again: i (can|may|am (allowed|able) to)(?! not)|no longer (have|use|need)
  did: i (have )?(did|done|been|went|tried|managed|walked|swam|do)
  did_workout: (?<!not )(?<!never )(did|done|doing|followed|kept up) (the|my|your|our|that|those) (\w+ )?(work ?out|plan|exercises|routine)
  workout:
    - work ?outs?|(exercise|training|fitness) (plan|programme|program)|(a|new) (plan|routine)
    - (some|a few|what|which|any) (\w+ )?(exercises|stretches)|(exercises|stretches) (for|to)
    - (work on|strengthen|train|tone|build up) my
  suggest: suggest\w*|recommend\w*|advi[sc]e\w*|(good|best) for|help with|should i do|tips
  begin: start|begin|(let us|can we|shall we|i want to|i would like to|time to) do|go through
  show: show|see|look at|what is
  add: add|include|put in|put back|throw in
  remove: remove|drop|take (out|off|away)|leave out|without|get rid of|no more|delete|skip|cut
  swap: swap|replace|instead of|switch|change \w+( \w+)? (for|to)
  easier: easier|gentler|fewer|less|lighter|too (hard|much|many|difficult)
  harder: harder|tougher|more (reps|repetitions|sets|challenging|difficult)|too (easy|few)
  how_to: how (do|should|can|would) (i|you) do|how to do|what (is|are) (an? )?|show me how|explain
  medical:
    - what is (wrong|the matter) with (me|my)|do i have (?!to\b)\w+|have i got (?!to\b)\w+|diagnos\w+
    - (is|could) (it|this|that) (be )?(\w+itis|\w+osis|cancer|broken|serious|a (tear|sprain|clot))
    - dose|dosage|milligrams?|prescri\w+
  by_robot: you (suggest\w*|recommend\w*|said|say|tell|told|advise\w*|give|gave)|work ?outs?|plan
  dated:
    - first|ago|old|earlier|previous|before|yesterday|last (week|month|year)|\w+day
    - in (january|february|march|april|may|june|july|august|september|october|november|december)
  last_visit: (did|have) (i|we) (do|done)|(i|we) did
  of_the_robot: (did|do|are|were|have) (not )?(you|we)|why you
  improve: improve|strengthen|get (\w+er|more)|be (\w+er|more)|lose|loosen|build|what can i do
  purpose: (good|used) for|for$|works?(?! ?out)|target|muscles|benefits?|point of|help
  how_many: how many|how long
  about_this: (this|that|it)( one| stretch| exercise)? ((good )?for|do|work|help)|point of (this|it)
  new: new|another|different|(make|plan|design|build|create) (me |us )?(a|an|some)
  the_same: (my|the|that|our) (\w+ )?(work ?out|plan)
  stretches: stretch(es|ing)?
  finished: ^(okay , |yes , |right , )?(i am |i have |that is |all )?(done|finished)(?= ,|$| it| that| next)
  met_before: again|i am back|(we|i) (have )?(met|been here)|you know me
  newcomer: i am new|(not|never) (met|been here)|first time|new here
  self: i am|i feel|i would say|i (\w+ )?exercise|i (train|go)|i (never|hardly|rarely)
  sit: (?<!not )(sit|sits|sitting|seated|seat|sat|chair|armchair|seeded|ceded|cedar)
  stand: (?<!not )(stand|standing|stood|on my feet|upright|up)
  for_a_while: for (a|this|now|today)|this one|a (moment|minute|bit)|today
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

# An entity that is not listed is known by its name, with or without a plural.
words:
  Fatigue:
    - tired|tiring|exhaust(ed|ing)|worn out|wiped out|weary|knackered|shattered|fatigued?|drained
    - pooped|puffed|done in|bushed|whacked|jiggered|tuckered|frazzled|dog tired|dead on my feet
    - i am (all in|beat|spent|flagging|fading)|wearing me out|taking it out of me
  Sleepiness:
    - sleepy|drowsy|dozy|dopey|not sleep (a wink|well|much)|yawning|nodding off|half asleep|(barely|hardly|not) (slept|keep my eyes open)
  LowEnergy:
    - (no|out of|low on|not (have |got )?(any|the|much)) (energy|strength|steam|oomph)|running on empty
    - sluggish|lethargic|energy is (low|gone)|need (a boost|some energy|a pick me up)
  Thirst:
    - thirst|thirsty|parched|dehydrated|spitting feathers|wet my whistle|dry (mouth|throat)
    - (mouth|throat|lips) ((is|are|has|have|feels?) )?({very} )*(dry|like (sandpaper|a desert|cotton))
    - not had a (drop|drink|sip)|dry as a bone|(need|want|like|use|with|for|murder|fancy|have) (a|something to) (\w+ )?(drink|sip)
  Hunger:
    - hunger|hungry|starving|starved|peckish|famished|ravenous|(stomach|tummy|belly) is (rumbl|growl)ing
    - (skipped|missed|not had( any| my)?) (breakfast|lunch|dinner)|not eaten|not had anything (to eat|since)
    - (need|want|like|use|with|fancy|have) (a (snack|bite|nibble)|something to eat)|could eat a horse
  Sweating:
    - sweat(ing|y)?|perspir\w+|dripping|drenched|soaked|(face|forehead|brow) is ({very} )*(wet|damp)
  Overheating:
    - (am|feel|feeling|getting|is|so|too) ({very} )*(hot|warm|stuffy)|boiling|roasting|sweltering
    - overheat\w*|baking in here
  Chill: (am|feel|feeling|getting|is|are) ({very} )*cold|chilly|freezing|shivering|nippy|parky
  TiredLegs:
    - (legs|feet) (are|feel|have|get) ({very} )*(tired|heavy|weary|had enough)|take the weight off
    - (on my feet|standing|stood) (\w+ )?(too long|all day)|can not stand (up )?(for )?(very |much )?long\w*
  NeedsToilet:
    - (need|want|use|to|for) (the|a) (toilet|loo|bathroom|restroom|lavatory|wee|pee)|spend a penny
  Interruption:
    - (phone|telephone|doorbell) is (ringing|going)|at the door|(answer|get) the (phone|door)
  Stiffness: stiff|stiffness|creaky|rusty|not (very|that|so|as) (bendy|flexible|supple)
  Difficulty:
    - (too|bit|so|very|quite|rather|really|is) (hard|difficult|tough|strenuous)(?! (to|of)\b)
    - can not (quite |really )?(reach|manage|get (down|that|anywhere)|(bend|go|stretch) (that|so|any))
    - beyond me|too (far|much(?! (talk|noise|light)\w*))|can only (reach|get|go|bend|manage)|struggling|nowhere near|not (as young|up to (it|this|that))
  FearOfFalling:
    - (afraid|scared|frightened|worried|nervous) (\w+ ){0,4}(fall|falling|topple|toppling|balance)
  Hurry:
    - in a (\w+ ){0,3}(hurry|rush)|(short|pushed|pressed) (of|on|for) time|running (late|out of time)
    - not (have|got) (got )?(much time|long|all day|a lot of time)|only (have |got )+(\w+ ){1,3}minutes?
    - (lunch|dinner|taxi|bus|appointment|visitor|daughter|son)('s)? (\w+ ){1,3}(soon|in (\w+ ){1,2}minutes)
  Boredom: bored|boring|tedious|dragging on
  Confusion:
    - confus\w+|i am (a bit )?lost|muddled|what (am i|was i|are we) (supposed|meant) to
    - what do i (have to )?do|how does (it|this one|that one) go|forgot(ten)? (what|how)|which way
  Frustration: frustrat\w+|fed up|(useless|hopeless|no good|rubbish) at|can not get (it|this) right
  Pain: "{ache}"
  Fall: fell|fallen|a fall
  Dizziness: dizzy|dizziness|giddy|lightheaded
  Breathlessness: breathless\w*|(short|out) of breath

  NextExercise: next(?! (time|week|month|year|to|\w+day))|move on|on we go|another one|bring it on|fire away|lead on|ready when you are|as ready as|go ahead|(crack|press) on|^(i |we )?(might|may) as well$
  PauseRoutine:
    - (a|little|short|quick) (rest|break|breather|pause|sit down|lie down)|need to rest|take five
    - (give me|have|need|just) (a|one|two|five|a few|a couple of) (tick|mo|sec|jiffy|minutes?|moments?)(?= ,|$| first| please| to)
    - not (just |quite )?yet|(wait|hang on|hold on) (while|until|till)|^just let me|(collect|gather|compose) myself
  RepeatExercise:
    - (do|try|have) (it|that|this|(that|this|the)( \w+)? (one|stretch|exercise)) (again|once more|over)
    - (do|try) (it|that|this)( one)? one more time|another go|same again|(?<=, )again(?= , please| please|$)|do the \w+ (again|once more)|start (it )?(again|over)
    - (repeat|redo) (th(at|is|e|e last) (one|stretch|exercise))|go back to the
  SkipExercise:
    - skip(?! (breakfast|lunch|dinner))|give (this|that|it)( one)? a miss|(miss|leave) (this|that|it)( one)? out|anything but (this|that)|(pass on|sit out) (this|that)|sit (this|that) one out
  ShortenRoutine:
    - shorten|shorter|trim (it|this)|cut (it|this|things|the \w+) (a bit )?(short|down)|(keep|make) (it|this) (short|quick|brief)
    - (just|only) (do )?(one|two|a couple) more|wrap (it |this )?up|fewer (exercises|stretches)
    - (speed|hurry) (it|this|things) (up|along)|(short|quick) (version|session|routine)
  GentlerExercise:
    - easier|gentler|simpler|milder|lighter|(more|something) (gentle|easy)|(easy|gentle) (one|version)
    - less (hard|strenuous|demanding|difficult|intense)|for beginners|go easy on me|tone it down
  SeatedExercise:
    - seated|sitting( down)?(?= ,|$| please| instead| version| one)|sat down
    - (from|in|on) (my|a|the) (chair|seat|armchair)|from (my|a) wheelchair|(do i have to|must i) (stand|be standing|get up)|(rather|prefer to|while i) (sit|stay sitting)
    - (can|could|may) i (just )?sit|(need|want|like|have) to sit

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
