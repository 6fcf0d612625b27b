# The vocabulary of English. docs/understanding.md explains the format.
# A pattern is a regular expression over whole words of the plain form: lower case, after the
# rewrites, with " , " between clauses. {name} stands for a set; {part} is any part of the body.

sets:
  very: |-
    very|really|so|too|quite|rather|pretty|a bit|a little( bit)?|a tad|awfully|terribly|ever so
    |all|still|just|getting|feeling|going|gone|kind of|sort of|extremely|slightly|somewhat|a lot
  surely: |-
    absolutely|definitely|certainly|totally|completely|entirely|quite|very|perfectly|exactly|indeed
    |surely|most|so|really|actually|100|one hundred percent|obviously|clearly|positively|also|all|just
  it: |-
    that|it|this|that one|(the|that|this|your) (statement|answer|one|information)
    |what you (just )?said
  be: is|was|would be|will be|must be|has to be|(seems|sounds|appears|looks)( to be)?
  true: affirmative|correct|right|true|accurate|a fact|the case|the truth|valid|spot on|factual|so
  false: wrong|false|incorrect|untrue|inaccurate|a lie|mistaken|invalid|erroneous|nonsense|rubbish
  good: |-
    fun|fine|good|great|okay|all right|lovely|nice|awesome|brilliant|marvell?ous|fantastic|perfect
    |wonderful|super|splendid|grand|excellent
  aux: am|is|are|was|were|do|does|did|have|has|had|will|would|can|could|shall|should|may
  think: |-
    i ((would|will|must|(have )?got to|have to|am going to|do) ){0,2}(think|believe|say|know
    |reckon|feel|am sure)( that)?
  ache: |-
    pains?|aches?|aching|achy|achey|hurts?|hurting|hurted|painful|sore|sorer|soreness|agony|twinges?
    |cramps?|cramping|cramped|throbs?|throbbing|stings?|stinging|spasms?|excruciating|discomfort
    |agoni[sz]ing|smarts|smarting|spasming|twinging|ached|painfully|(back|head|tooth|ear|belly|stomach)ache
  pressing: |-
    tight\w*|pressure|heavy|heaviness|burn(s|ing)?|squeez\w+|crush\w+|stab\w+|gripping|constrict\w+|uncomfortable
    |flutter\w*|(funny|odd|strange|weird|sharp) (feeling|sensation)
  hurts: hurts?|aches?|is|are|feels?
  injure: |-
    pulled|twisted|sprained|strained|tweaked|wrenched|injured|torn|tore|dislocated|cricked|jarred
    |ricked|bruised|stubbed|banged|bashed|whacked|jammed|damaged|ruptured|aggravated|overstretched
  # Wherever a person can hurt. {part} is only what the coach has exercises and limits for.
  site: |-
    {part}|sides?|ribs?|stomach|tummy|belly|guts?|jaw|joints?|muscles?|bones?|tendon|ligament|nerve
    |disc|pelvis|tailbone|coccyx|buttocks?|bum|backside|collarbone|shoulder blades?|tooth|ears?|scar
  mine: (my|this|that|the|both)( (poor|old|left|right|bad|good|other|lower|upper|new|big|whole|blasted|bloody|darn|damn))*
  ailment: |-
    arthritis|sciatica|lumbago|rheumati\w+|gout|bursitis|tend[io]nitis|neuralgia|neuropathy|hernia
    |bunions?|fibromyalgia|shingles|old injury
  # What may stand between a part of the body and what is wrong with it.
  link: |-
    ( (is|are|has|have|feels?|felt|been|keeps?|went|got|gets|seems?|to|be|start(s|ed|ing)|beginning
    |like|it|absolutely|suddenly|proper|right|real|fair|awful|completely|totally|now|also|always|ever
    |a bit|a touch|a wee bit|bloody|that|acting|turn(ed|ing)|come over|mighty|kinda|never|{very}))*(?<!never)
  helper: |-
    ambulance|doctor|nurse|paramedics?|carer|caregiver|staff|medic|someone|somebody|help|matron
    |warden|aide|attendant|first aider
    |911|999|112|9 1 1|nine one one|nine nine nine|emergency services
  long_ago: |-
    yesterday|last (night|week|month|year|winter|summer|spring|autumn|time|\w+day)
    |(days?|weeks?|months?|years?|a while|long) (ago|back)|in (19|20)\d\d|on \w+day
    |in (january|february|march|april|may|june|july|august|september|october|november|december)
    |(decades?|ages) ago|when i was|the other (day|week)|in the past|as a (child|boy|girl)
  # Too long ago to be a concern.
  long_past: |-
    last (year|winter|summer|spring|autumn)|(years?|decades?|ages|(?<!a )(?<!one )(?<!two )months|(?<!not )long) (ago|back)|in (19|20)\d\d
    |when i was (\w+ )?(young\w*|little|small|child|boy|girl|lad|kid|\d+|at school)|as a (child|boy|girl|lad|kid)|in (the war|my youth)
  lately: |-
    yesterday|today|just|recently|last (night|week|month|\w+day)|this (morning|week|month)|on \w+day
    |(days?|weeks?|fortnight|a month) ago|the other (day|night|week)|at the weekend
  # The speaker as the subject, up to the verb. People often leave the "I" out.
  own: |-
    (i |^|(?<=, ))((have|had|am|did|do|was|just|only|also|actually|really|still|went and|gone and|got|been
    |think i|not long|(\w+ )?(and|then)(?<!he and)) ){0,3}
  illness: |-
    flu|influenza|covid|coronavirus|pneumonia|bronchitis|shingles|sepsis|cellulitis|infection|uti|fever
    |(?<=a )(high )?temperature|virus|(tummy|stomach|sickness) (bug|upset)|norovirus|diarrh?o?ea
  earlier: |-
    {long_ago}|before|earlier|previously|last (visit|session)|(previous|first) (visit|session|time)
    |this (week|month|year)|so far|back then
  pin: (secret |pin )?(pin|number|code|password|passcode|digits)
  data: (my|the|this|that|your) (personal )?(data|details|information|info|name|records?|notes|recordings?|answers)
  kept: (all )?({data}|it|this|that|them|what i (say|tell you))
  pills: |-
    pills?|tablets?|medicines?|medications?|meds|painkillers|paracetamol|aspirins?|tylenol|insulin
    |morphine|codeine|warfarin|ibuprofen|capsules|sleepers|drugs
  things: |-
    (the|my|this|that|your) (screen|picture|camera|tv|telly|television|radio|music|film|book|phone|watch|clock
    |battery|car|bus|lift|table|door|window|weather|rain|sun|garden|shoes?|shirt|trousers|sleeve|glasses|hair|mat
    |food|soup|tea|kettle|plant|traffic|cat|dog|baby|voice|computer|heating|radiator|fan)
  chatter: |-
    talk|talking|chat|chatting|chatter|chattering|chit ?chat|small talk|natter\w*|waffl\w+|yak\w*
    |yap\w*|commentary|conversation|jabber\w*|witter\w*|rabbiting|blather\w*|prattl\w+
  loved: |-
    husband|wife|partner|son|daughter|brother|sister|mother|father|mum|mom|dad|friends?|neighbou?r
    |grand(son|daughter|child|children|kids)|children|kids|family|cousin|niece|nephew|dog|cat|budgie
    |he|she
  # What may stand between a "not" and the thing that it denies.
  denied: |-
    ( (really|very|too|much|at all|even|any|a|an|the|bit|in|of|to|be|been|being|have|having|had|got
    |get|getting|feel|feels|feeling|felt|want|(want|need|ask|tell) (you|us)|need|for|going|like|longer
    |more|real|new|other|further|big|sharp|particularly|quite|yet|fully|completely|exactly|ever|is
    |seem|seems|reason|ready|(cause|causing|give|giving)( me)?|call|experiencing|chest|{part}
    |(pains?|aches?|dizzy|dizziness|tired|sore|hurt) (or|nor))){0,7}
  # A new statement about the speaker, as when a recogniser leaves out the comma before it.
  fresh: |-
    i (am|feel|get|can not|have (got|a|fallen|chest)|need|fell)|my (\w+ ){1,2}(hurts|is|are)
    |(it|that|this) (really )?hurts|help me|please stop|stop it|ouch
  # It opens a request to erase one thing.
  forget: |-
    (?<!i )(?<!not )(?<!never )(?<!always )(?<!you will )(forget|delete|erase|remove|wipe|scrub|scratch|strike|get rid of|do not (keep|store|save))
     ((all |everything |anything |the (bit|part|thing|stuff|note) )?(what |that )?(i (have )?(said|told you|mentioned)|you (know|have|wrote))
     (to you |earlier |before |last time )?(about|on|of)(?! (me|myself)\b)|(all|everything|anything|(the|that|your) (bit|part|thing|stuff|notes?)) about(?! (me|myself|it)\b)
    |(that )?i (ever )?(mentioned|said|told you)( that)? (my|i)|that (my|i)|(about )?(?=my (\w+ )?({site}|fall|{ailment})\b)my
    |what i just (said|told you))
    |(^|(?<=, )|(?<=please ))(do not (remember|keep|store|save) that(?= ,|$| please)|rub (it|that) out)
  # The rest of a clause, short of such a statement.
  rest: |-
    ( ((when|if|whether|(said|say|think|thought|know)( that)?|because) (?!if|when)\w+|
    (?!{fresh}\b)[\w']+))*

# Applied in order.
rewrites:
  can'?t|cannot: can not
  won'?t: will not
  shan'?t: shall not
  ain'?t: is not
  (do|does|did|is|are|was|were|have|has|had|would|could|should|must|need)n'?t: \1 not
  let'?s: let us
  i'?m: i am
  (\w+)'re: \1 are
  (\w+)'ve|(i)ve: \1\2 have
  (\w+)'ll: \1 will
  (\w+)'d: \1 would
  (it|that|what|there|here|he|she|who|how|where|why|everything|nothing|something)'?s: \1 is
  ({site}|{ailment}|chest|heart|ticker|pain|room|floor|answer|face|throat|sugar|pressure|pulse|vision|breath|breathing|mouth|tongue|speech|life|pin|number)'s: \1 is
  (?<!let )(?<!help )(?<!tell )(?<!give )me(?= (poor |old |left |right |bad )*({site}|chest|heart|ticker|breath|balance)\b)(?<!take me)(?<!bring me)(?<!call me)(?<!get me)(?<!hold me): my
  meself: myself
  (?<=is a )help|(?<=was a )help|(?<=big )help|(?<=great )help|(?<=real )help|(?<=is no )help|(?<=was no )help: comfort
  (hurt|kill|ach|breath|spinn|feel|fall|bleed|burn|someth|noth)in: \1ing
  dunno: do not know
  gonna: going to
  wanna: want to
  gotta: got to
  (ok|okay|okey|okie) ?dok(ey|ie|e|y)|o , k|o k|ok+|okey|okie: okay
  alright|alrighty|allright|all righty: all right
  good bye|goodby|bye bye|buh ?bye|byebye|by by: goodbye
  cya|see ya: see you
  outta: out of
  any more: anymore
  light headed: lightheaded
  thankyou|thank u|thanx|thx: thank you
  ye+s+|yess?ir(ee)?: "yes"
  no+: "no"
  ^(sure|of course|absolutely|definitely|certainly)(?= , (?!not\b)\w): "yes"
  # What recognisers make of these.
  ^(that|at|it) (hats|huts|herds)(?= ,|$): that hurts
  chess(?= (pains?|hurts|is|feels))|(?<=in my )chess: chest
  (?<=that )(heart is(?= ,|$)|hearts|hertz|herts)|(?<=it )(hearts|hertz|herts)|(?<=knee )(hearts|hertz): hurts
  but|although|however|except|though(?= i | my | it )(?<!as though): ", but"
  why do not (we|you|i): let us
  (can|could|shall|should) not (we|you): \1 \2
  (no|not a) (\w+ )?(idea|clue|knowledge|telling|preference)|no way (to|of) (know|tell)\w*: not any idea
  no one: nobody
  no matter: whichever
  (?<=is )not (false|wrong|incorrect|untrue)|(?<=are )not wrong: "true"
  # Asked "do you mind?" or "may I?", this is the same assent.
  no (, )?i (do|would) not mind: i do not mind
  # This "no" denies a noun; it is not the answer no.
  ? no(?= ((more|real|new|much|other|further|big|sharp|chest|{part}) )*(pains?|aches?|soreness|discomfort|cramps?|dizziness|shortness|breathlessness|palpitations|tightness|falls|emergency|trouble|difficulty|longer|better|need (to|for)|reason|stopping|ambulance|injur\w+)\b)
  : not any

# Words that change nothing when they stand beside a phrase.
fillers:
  - oh+|eh|ah+|uh+|um+|er+m?|hm+|mm+|ooh|well|so|and|but|then|now|just|actually|really|honestly
  - anyway
  - please|dear|love|darling|pet|sir|madam|mate|my (dear|friend|love)|robot|coach|rapport|hey|hi
  - hello
  - sorry|i am ({very} )?(sorry|afraid( that)?)|i mean|you know|for now|right now|today|for today
  - at all|again|too|as well
  - "{think}"
  - |-
    ((the|my) (answer|response|reply)( to (that|this|your question))?|{it}) {be}( an?( (big
    |definite|firm|hard|resounding|clear|emphatic))?)?
  - (is|as) my (final )?(answer|response|reply)|(on|to|about) (that|this)( one)?|for me|hell|heck
  - gosh|goodness|heavens|already
  - (i am going|i will go|let us go|i would go) with|i said|i (vote|choose|pick|meant)

# What comes just before a word that is denied. Any other word between them ends the denial, so
# that "I can't stand the pain" is still pain.
negation:
  - |-
    (not|without|nothing|nowhere|neither|nor|hardly|barely|free (of|from)){denied}( (so|that)
    ( much| very)?)?
  - never{denied}
  - (?<!can )(not|none of|neither of)( in)? my( left| right)?
  - not( really)? (think|believe)( that)? (i|it|we|you|there|anything|my( \w+)?)( {aux})?{denied}

# A line with one of these is compared only with examples that have one too.
negatives: [not|no|never|nothing|nobody|none|neither|nor|without|hardly]

# Stretches that talk about something without reporting or asking for it.
mentions:
  - (why|how come) (?!(will|can|are) not you stop)({aux} )?(not )?(you|the robot){rest}
  - why (did|have|are|were) (not )?we{rest}
  - what (made|makes) you{rest}
  - |-
    (prevent|avoid|(good|best) for|(what|which|that|to) (\w+ ){0,2}(helps?|eases?|relieves?)( with)?
    |(exercises?|stretch(es)?|tips?|advice) for) (\w+ ){0,2}(pains?|cramps?|aches?|dizziness|{part})( pains?)?
  - |-
    (what if|in case|(?<!as )if(?! (you|we|i (died|live or|(was|were) (gone|dead|not))|i could|i may|i can|possible|that is|it is (okay
    |all right)))|whether) \w+{rest}
  - |-
    (what|when) (did|should|do) (you|i) (suggest|say|recommend|advise|tell me|do)(?= (for|about|if
    |when)\b){rest}
  - (will|would|does|is|should) (it|this|that) (be |going to |supposed to )?(hurt|painful)(?= ,|$)
  # Questions about exercise or illness in general.
  - |-
    (is it (normal|okay|all right|usual|common|bad|good|natural)|should (i|you|one)|(why|how) do (i|you|people)|am i (meant|supposed))
    ( (?!chest|pain|dizzy|faint)\w+){0,5} (out of breath|breathless|short of breath|heart (is )?(rac|pound|beat)\w+( fast\w*)?|sore|ache)
    ( \w+)? (when|while|after|during|from) (?!(i am |i )?(sit|sat|rest|ly|lie|do(ing)? nothing))\w+
  - |-
    (what (are|is) (the (\w+ )?(signs?|symptoms?|causes?|risks?) of|an?(?= \w+( attack)?$))|what causes|(why|how) do (people|runners|athletes)
    |(can|does) (exercise|\w+ing) (cause|give you|make you|lower|reduce)){rest}
  - how (do|can|should) (i|you) (stop|avoid|prevent) (getting|having|feeling) \w+( \w+)?
  - "{forget}{rest}"

# Beside any of these, a yes is not a clear one.
doubts:
  - only if|as long as|so long as|provided|providing|unless|depends|maybe|perhaps|possibly
  - probably|whatever
  - if (?!you (like|want|wish|please|would|could|do not mind))\w+
  - (?<!i )(do not|never) (you )?(keep|store|save|record|remember|tell|share)
  - not (really )?(want|like|agree|consent|sure|happy|comfortable|now|today|yet|understand)
  - rather not|but not|but only
  - |-
    (^|(?<=, )|(?<=but )|(?<=yes )|(?<=and ))(what(?! you)|who|where|when|how|which|(will|do
    |are) you) \w+
  - ^(?!do (it|that))({aux}) (i|you|we|it|that|this|there)|(^|just |you (\w+ ){0,2})say yes
  - never mind|forget (it|that)|(scratch|cancel|scrap) that|on second thoughts?|changed my mind|take (it|that) back
  - (just|only) (for (today|now)|this (once|time))|for today only
  - yeah right|i suppose|i guess|just kidding|only joking

backchannels:
  - m+ ?h+m+|m+ hum|uh ?huh|aha|ah+|oh+|ooh|hm+|mm+|um+|(?<!uh )uh+(?! uh)|er+m?|ha( ?ha)*|wow
  - all right|okay|right|yes|yeah|yep|yup|sure|i see|i know|got it|good|fine|nice|lovely|great
  - indeed|cool

# How a sentence that has stopped short ends.
unfinished:
  - my|your|our|their|the|a|an|and|or|but|because|if|than|of|with|for|to|from|at|about|into|very
  - also|its
  - um+|uh+|er+m?|i|we|they|let us|maybe i|such as|called|whether|unless|until|when i|every
  - (name|pin|number|code|goal|problem|thing|question) (is|was)|call me|this is|tell me
  - |-
    i (want|need|would like|have got|feel|was|have been|am feeling|was wondering|usually|mean
    |think that)
  - (work|working|focus|pain|hurts|is) (on|in)|my (left|right|lower|upper)
  - (can|could|would|will) you
  - my (\w+ )?{part} (is|are|has|feels)|(^|(?<=, ))(well|so)|double|triple
  - (?<!yes )(?<!yes , )(?<!^)(i am|it is)

# Endings that only look unfinished.
finished:
  - |-
    (love|like|want|have|need|happy|glad|rather|not|try|going|used|able) to(?<!i want to)
    (?<!i need to)(?<!would like to)(?<!going to)
  - what (is (it|that|this) )?for|(sure|think|there|here|course) (i am|it is)|so (do|am|have) i
  - oh my
  - (very|quite|am|not|going|as|oh|feel|feeling|pretty) well|uh uh|nuh uh|thank you|no thank you

# A line that no pattern fits is still an answer if it is made of these words.
verdicts:
  affirm: >-
    yes yeah yep yup true truth truthful correct accurate affirmative affirm agree agreed confirm
    confirmed factual facts valid absolutely definitely certainly indeed undoubtedly
  deny: >-
    no nope nah false falsehood wrong incorrect untrue inaccurate invalid erroneous mistaken lie fake
    negative negatory disagree deny refuse decline reject
  hedge: >-
    maybe perhaps possibly possible possibility probably might either both unsure
    uncertain unclear unknown undecided depends doubt doubtful
  negate: not never
  glue: >-
    a about actually all also am an and answer appears are as at be been believe big by call can
    case choice choose clearly completely consider course do does entirely exactly fact feel
    for from get give go going got guess has have here i idea in info information is it just know
    like looks me most much must my now of oh okay on one option please pretty question quite
    really reply response right said say saying seem seems so sound sounds statement sure tell
    thank thanks that the there thing think this to totally very vote want was way we well what will
    with would you your

wake:
  phrases: [activate coaching]
  # The share of letters that a mishearing must have in common with a phrase.
  likeness: 0.8
  # Mishearings that are further off than that.
  also: [(act (of|a|i|if)|acted|activ\w*) (eight|8|ate|late|wait|bait|fate|vate) (coach|couch)ing]
  unless:
    - de ?activat\w+|(not|never) (\w+ )?activate|inactiv\w+|reactivated|actively
    - (he|she|they|who) (\w+ )?activat\w+|cooling|cooking|charging|caching|tracking
    - |-
      (active|activity|activities|private|motivat\w+) ((the|a|my) )?(coach|coaches|couch|cooking
      |catching|teaching|coughing|counting|watching)
    - |-
      (private|motivat\w+|captivat\w+|cultivat\w+|activity|attractive|effective
      |interactive) coaching

numbers:
  values:
    {zero: 0, nought: 0, naught: 0, nil: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6,
     seven: 7, eight: 8, nine: 9, niner: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13,
     fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
     thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
     hundred: 100, thousand: 1000}
  # Digits only beside other numbers.
  sound_alikes:
    {oh: 0, o: 0, won: 1, to: 2, too: 2, tree: 3, free: 3, for: 4, fore: 4, sex: 6, sicks: 6, by: 5, buy: 5, heaven: 7, ate: 8, nein: 9}
  repeats: {double: 2, triple: 3, treble: 3}
  joiners: [and, um, uh, er, erm, then, dash]
  # A whole PIN after one of these replaces what came before.
  corrections: ["no", sorry, mean, rather, actually, is, "it's"]
  # Matched on the text as it was written, in lower case.
  idioms:
    - |-
      (no|this|that|next|last|which|another|other|new|old|wrong|right|same) one(?![ ,-]+(\d|zero
      |oh|one|two|three|four|five|six|seven|eight|nine))
    - (one|two) (moment|second|sec|minute|more|of)s?|(four|4)[ -]digits?
  masked_too:
    - |-
      (third|fourth|forth|fifth|sixth|seventh|eighth|ninth|zeroe?s|ones|twos|threes|fours|fives
      |sixes|sevens|eights|nines)
    - \w+teenth|(twen|thir|for|fif|six|seven|eigh|nine)tie(th|s)

body:
  parts:
    knee: knees?|kneecaps?
    back: back|spine|backache|lumbago|sciatica
    shoulder: shoulders?|rotator cuff
    neck: neck
    hip: hips?|groin
    ankle: ankles?|achilles
    foot: foot|feet|toes?|heels?
    wrist: wrists?
    elbow: elbows?
    arm: arms?|forearms?|biceps?
    leg: legs?|thighs?|calf|calves|hamstrings?|shins?
    hand: hands?|fingers?|thumbs?|knuckles?
    head: head|headaches?|migraine
  left: left( (upper|lower|big|little))?
  right: (?<!all )right( (upper|lower|big|little))?
  side_after: on (the|my)|, the  # between a part and its side: "my knee, the left one"
  not_parts:
    - (\w+'s|his|her|your|their) ((left|right|sore|bad) )?{part}
    - |-
      (am|is|are|be|come|comes|came|coming|go|going|get|got|lean|leaning|step|sit|welcome|bend|and
      |way|right) back(?! (pain|ache|hurts?|is|are))
    - toe touch\w*|touch(ing)? my toes|arms overhead|(over|above) my head|other hand
    - (neck|shoulder|arm|leg|calf|heel) (rotation|roll|raise|circle|stretch)\w*
  # Names a part as sore with no other word for it.
  cries: ["(oh|ooh|ow+|ouch|oof|a+h+|a+r+g+h+)( ,)? my (poor |old )*(left |right )?{part}"]
  # Hands what was said of one part on to the next: "but now it's my shoulder".
  instead: ["(it is|now|but|apart from|only|just|(moved|gone|spread) to)( now| just)? (in )?(my|the)( left| right)?( lower| upper| other)?"]
  # A part named in this way is a goal, even in answer to "does anything hurt?".
  goals: ['((work|focus|concentrate) on|strengthen|stretch|loosen|exercise|tone)( (my|the))?( \w+)?']
  healed:
    - healed|cured|mended|recovered|cleared up|all better|(completely|totally|fully) better
    - pain free|painless|good as new|back to normal
    - |-
      ({ache}|backache|headache) (in my (\w+ )?{part} )?(has |is |have |are )?(all |completely )?
      (gone|went|stopped|disappeared|vanished)( away)?
    - stopped (hurting|aching|bothering me|playing up)|used to (hurt|ache|be sore)
    - |-
      ((?<=is )|(?<=are )|(?<=not )|(?<=feels )|(?<=feel )|(?<=been )|(?<=ly )|(?<=quite ))(fine
      |okay|all right|good|great|perfect)(?! (to|for|if))
    - ^({very} )?(fine|okay|all right|good|great)(?=$| now| , thank| thank)|no (more )?problems?
  better:
    - (almost|nearly|mostly) (healed|gone|fine|better)
    - ({ache}) ((is|has) )?((a lot|much|a bit|a little) )?(less|better|eased|easing)
    - (not|less) (as|so) (bad|sore|painful|stiff)|not too bad|not (hurt|ache) (as|so) much
    - less ({ache}|stiff)
    - (?<!want )better(?! {part})|improved|improving|easing|eased|healing|on the mend|easier
  sore:
    - "{ache}|{injure}|backache|headaches?|migraine|lumbago|sciatica"
    - killing me|(playing|acting|flared|flaring|plays|acts) up|bother(s|ing)?|troubl\w+
    - giving me (gyp|grief)|(?<!no )problems?
    - bad|dodgy|gammy|stiff|swollen|tender|worse|worst|broken?|fractured|injury|arthriti\w+
    - gyp|jip|twinging|niggl\w+|murder|seized|locked|creaky|wonky|weak|screaming|grumbling|complaining
    - bursitis|tendin\w+|frozen|replace(d|ment)|surgery|operation|burning|the same
