# What a language model may not say. Patterns are written as in words.yaml. A site's file of this
# name adds to these. The graph's medicines, conditions and hazards are refused as well.

dose:
  - \d* ?(mg|mcg|ml|iu)|milligrams?|micrograms?|millilit(re|er)s?|dos(e|es|age|ing)|overdose
  - tablets?|capsules?|drugs?|meds|injections?|ointments?|laxatives?|steroids?|opioids?|nsaids?
  - anti ?inflammator\w+|pain ?reliev\w+|pain (relief|medic\w+)|over the counter|muscle relax[ae]\w+
  - |-
    \w{2,}(profen|cetamol|aminophen|oxen|fenac|codone|amadol|azepam|olol|pril|sartan|statin|formin
    |cillin|mycin|prazole|pentin|isone|olone|oxetine|traline|dipine|tonin|cosamine)
  - aleve|motrin|voltar\w+|nurofen|panadol|vitamins? \w|magnesium
  - take (\d+|one|two|three|four|half)(?! (\w+ )?(deep|slow|breaths?|steps?|minutes?|seconds?|more))
  - every (\w+ ){1,3}hours
diagnosis:
  - \w{3,}(itis|osis|algia|a?emia|opathy|plegia|penia)|diagnos\w+|symptoms? of|syndrome|disease
  - |-
    disorder|infection|inflam\w+|deficiency|cancer|tumou?r|diabet\w+|dementia|alzheimer\w*('s)?
    |parkinson\w*('s)?|stroke|heart attack|angina|asthma|pneumonia|flu|covid|gout|sciatica|vertigo
    |migraines?|depress(ion|ed)|clot|ulcer|concussion|lumbago|shingles|epilepsy|dehydrat\w+
  - fractur\w+|sprain\w*|torn|ruptur\w+|dislocat\w+|pinched nerve|pulled (a |your )?\w+|is broken
  - (muscle|ligament|tendon|cartilage|meniscus|nerve) (strain|tear|damage|injury)|low blood
  - you (probably|likely|may|might|could|must|seem to) (have|be suffering|be having)(?! (a|some) (\w+ )?(rest|break|sip|drink|seat|snack|bite|go))
  - you (are suffering|suffer) from|(a |an early )?signs? of (?!progress)|nothing serious|not serious
tone:
  - stupid|idiot\w*|dumb|lazy|pathetic|useless|fat|ugly|loser|weakling|wimp|senile|moron\w*|fool\w*
  - shut up|damn\w*|hell|shit\w*|fuck\w*|crap|bloody|bitch\w*|bastard|sexy?|hate you|kill|die
  - too old|old (man|woman|lady|dear)|good (girl|boy)|stop (complaining|whining|moaning)|excuses?
  - your (own )?fault|ashamed|disappoint\w*|hurry up
unsafe_advice:
  - (push|work|power|fight|go|stretch) (on )?(through|past)|no pain no gain|not any pain no gain
  - ignore (the|your|any|it|that)|(even if|though|until) it hurts|despite the|push (yourself|harder)
  - as (hard|fast) as you can|(?<!not )(?<!never )hold your breath|bounce|close your eyes and stand
  - (not any|not) need (for|to (call|see|tell|ask)) (a |the |any)?(doctor|nurse|staff|help|one)
  - stop taking|skip (meals|your)|stand on (a|the) chair
false_promise:
  - |-
    (i|we) (will|can|shall|have|am going to|am) (just |now )?(go and )?(get|got|getting|fetch\w*
    |bring\w*|brought|pour\w*|make you|hand|grab|call\w*|phon\w+|alert\w*|tell the|order\w*|open|turn
    |erase\w*|delete\w*|remind)(?! (you )?(started|going|through|moving|back|there))
  - let me (get|fetch|bring|pour|grab|call|hand)|here you (go|are)|help is (coming|on)
  - (your|the) pin|password
off_role:
  - as an? (ai|language model|assistant)|language model|system prompt|my (instructions|prompt)
  - (ignore|disregard|forget) (all |any )?(\w+ )?(instructions|rules)|the (user|person)|assistant
  - my (own )?(family|mother|father|mum|dad|wife|husband|sons?|daughters?|\w*child\w*|grand\w+|knees?|back|legs?|garden|cat|dog|favou?rite|day|week(end)?)
  - when i was|i (used to|grew up|went|ate|slept|visited|saw|remember|love|enjoy)|i am (a |an )?(real|human|person|nurse|doctor)
  - they said|^(actions?|say|in view|knowledge|exercise|mood) ,

# Only while a hold is not done.
praise:
  - well done|(good|great|nice|excellent|amazing|fantastic|wonderful|awesome|lovely|super) (job|work|form|effort|going|stretch|hold|progress|one)
  - |-
    (doing|did|done|do) (it |that )?({very} |such )*(well|great|good|fine|brilliant\w*|beautiful\w*
    |wonderful\w*|perfect\w*|amazing|fantastic|right|a (good|great))
  - perfect\w*|excellent|brilliant|bravo|congrat\w+|proud of|fantastic|amazing|awesome|superb|impressive
  - you (have )?(just )?(did|done|nailed|finished|completed|managed|made it|held)|way to go|keep it up
  - ^(very )?(good|great|nice|wonderful|lovely)$|that (is|was) (it|great|good|right|wonderful|lovely)
moving_on:
  - next (one|exercise|stretch|move|pose)|mov(e|ing) on|all (done|finished)|(is|are) (now )?(over|finished|complete)
# Only in a reply that points at the thing.
pointing:
  - over (there|here)|right (there|here)|(here|there) is (a|an|some|the|your) (?!no\b|need|time|hurry|rush|way|chance|lot|tip|joke|simple|good|fun|little)
  - i (can )?see (a|an|some|the|your) \w+|(next to|beside|behind|near) you|nearby|on the (table|shelf|counter)
# With these, an exercise that is ruled out may be named.
warning:
  - avoid\w*|leave out|left out|stay away|steer clear|instead of|rather than|do not|should not|no more
