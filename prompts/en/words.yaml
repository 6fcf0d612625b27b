# The vocabulary of English: slots, and cues for turn-taking. docs/understanding.md has the format.
# A pattern is a regular expression over whole words of the plain form: lower case, after the
# rewrites, with " , " between clauses. {name} stands for a set; {part} is any part of the body.

sets:
  very: very|really|so|too|quite|rather|pretty|a bit|a little|all|still|just|getting|feeling

# Applied in order.
rewrites:
  can'?t|cannot: can not
  won'?t: will not
  (do|does|did|is|are|was|were|have|has|had|would|could|should|must|need)n'?t: \1 not
  let'?s: let us
  i'?m: i am
  (\w+)'re: \1 are
  (\w+)'ve|(i)ve: \1\2 have
  (\w+)'ll: \1 will
  (\w+)'d: \1 would
  (it|that|what|there|here|he|she|who|how|where)'?s: \1 is
  ({part}|chest|heart)'s: \1 is
  (ok|okay|okey) ?dok\w+|o , k|o k|ok+: okay
  alright: all right
  good bye|bye bye: goodbye
  any more: anymore
  ye+s+: "yes"
  no+: "no"
  ow+: ow
  # What recognisers make of these.
  chess(?= (pains?|hurts)): chest
  ^(that|at|it) (hats|huts|herds|hearts|hertz|herts|heart is)(?= ,|$): that hurts
  but: ", but"

# What comes just before a thing that is denied, where no act says so.
negation: ['(not|no|never|without)( (a|an|any|the|my|your|to|have|want|need|do|feel|{very})){0,3}']

# A line with one of these is compared only with examples that have one too.
negatives: [not|no|never|nothing|nobody|none|neither|nor|without|hardly]

# What is left of a request to forget one thing, without these, is its subject.
forgetting:
  - forget|delete|erase|remove|wipe|scrub|scratch|strike|rub|get rid|keep|store|save|remember|take
  - said|say|told|mention\w*|wrote|written|know|bit|part|thing|stuff|notes?|record|all|everything
  - i|you|my|me|your|the|that|this|it|what|about|on|of|to|out|off|down|from|do|not|can|could|would
  - have|had|just|ever|please|dear|earlier|before|last|time|anything|and|want|like|actually|oh

backchannels:
  - m+ ?h+m+|m+ hum|uh ?huh|aha|ah+|oh+|ooh|hm+|mm+|um+|(?<!uh )uh+(?! uh)|er+m?|ha( ?ha)*|wow
  - all right|okay|right|yes|yeah|yep|yup|sure|i see|i know|got it|good|fine|nice|lovely|great
  - indeed|cool

courtesies: [please|thanks|thank you|very much|dear|love]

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
  side_after: (on (the|my)|(, )?the) SIDE(?= ,|$| one| side)  # "my knee, the left one"
  lone_side: (the|my|mean|meant) SIDE(?= ,|$| one| side| i | the | {part})
  ruled_out: (?<!can )not (in )?(my|the) (left |right )?{part}
  # A part that is named after one of these is only a circumstance.
  circumstances: [when|whenever|if|after|while|since|because|from|every time|so]
  not_parts:
    - (\w+'s|his|her|your|their) ((left|right|sore|bad) )?{part}
    - (am|is|come|comes|came|coming|go|going|get|got|lean|sit|bend|way|right) back(?! (pain|ache|hurts?|is))
    - toe touch\w*|touch(ing)? my toes|(over|above) my head|other hand|on my feet
    - (neck|shoulder|arm|leg|calf|heel) (rotation|roll|raise|circle|stretch|weight)\w*
