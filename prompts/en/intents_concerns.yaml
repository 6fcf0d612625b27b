# What staff should know though it is no emergency, in the format of intents.yaml. These are signs
# beside the intent, and `Language.concern` reports the first that a line shows.

fall:
  anywhere:
    - '{own}(fell|fallen|slipped|tripped|toppled|tumbled|collapsed|keeled over|went (down|over|flying|headlong)|came a cropper|lost my footing)'
    - '{own}(ended up|landed|found myself|was|slid|woke up)( down| lying| stuck)? (on|onto|to) (the (\w+ )?(floor|ground)|my (bottom|backside|bum|face))'
    - '{own}(had|have|having|took|taken|take) (a|another|two|three|a few|a couple of|some|one|several)( \w+){0,3} (falls?|tumbles?|slip|spill|nosedive|header)'
    - '{own}(keep|been) (falling|tripping)|{own}(slid|rolled|came) (off|out of) (the|my) (bed|chair|toilet|commode)'
    - missed (the|my) (chair|step|stair|seat|bed)|sat down( \w+)? (hard|with a bump)|(argument|meeting|disagreement) with the (floor|ground|pavement)|hit the (deck|floor|ground)
    - (legs|knees|feet) (went|shot|slipped|gave) (out )?from under me
    - (over|down) i went|(frame|walker|stick|chair|rug) (slipped|tipped|gave way|went from under)
    - (since|after|from|with) (my|the|that) (\w+ )?(fall|tumble)|i (did fall|would a (\w+ )?fall)|(found me|(pick|lift|hoist|haul|help|get|got)(ed)? me( up)?) (on|off) the (\w+ )?floor(?! (now|please))
    - my (legs?|knees?) (gave (way|out)|went from under me|buckled)( \w+){0,3} ({lately}|and)
  unless:
    - (fell|fallen|falling) (asleep|behind|in love|out with|for|off the wagon|ill|short|into (a|the) habit|about laughing)
    - slipped (my mind|up|out|away|into)|went (down|over) (to|for|there|well|the (shops?|road|town|pub)|my|it)
    - (was|ended up) (down )?on the floor (doing|for (my|the|some)|exercising|stretching|playing)
    - (fell|fall|falls|fallen|tumble|slipped|tripped|collapsed)( (?!and\b|but\b|again\b)\w+){0,7}( ,)? {long_past}
    - '{long_past}( ,)? i( \w+){0,4} (fell|fall|tumble|slipped|tripped)'

illness:
  anywhere:
    - '{own}(been|was|am|got|came|come|stayed|went|taken|rushed|ended up|back|out|discharged)( \w+){0,2} (in|into|of|from) (the )?(hospital|infirmary|a and e|casualty|intensive care|emergency room|ward)'
    - '{own}(rushed|taken|sent|carted)( off)? to (the )?(hospital|infirmary|a and e|casualty|emergency room|er)|{own}on the ward'
    - (they|he|she) (had|kept|took|sent|rushed|put) me (in|into|to)( the)? hospital|kept me in (overnight|for)|{own}(hospitali[sz]ed|admitted|discharged)
    - '{own}(have|had|got|caught|having|down with|off with|in bed with|getting over|recovering from|running)( \w+){0,3} {illness}'
    - '{own}(been|was)( {very})* (ill|unwell|poorly|sick|laid up|bedridden|bed ?bound|off my feet|in bed (for|all|with|since))'
    - '{own}(had|have|having|getting over|recovering from)( \w+){0,4} (operation|surgery|op|stent|pacemaker|stroke|heart attack|transfusion|chemo\w*)( \w+){0,3} {lately}'
    - '{own}(had|got)( \w+){0,2} (hip|knee|cataracts?) (done|replaced|replacement|put in|fitted)( \w+){0,3} {lately}|since (my|the) (op|operation|surgery)'
    - '{own}(on|taking|started|given) (\w+ ){0,2}antibiotics|put me on antibiotics|{own}(tested positive|feverish)'
    - (doctor|nurse|physio\w*|consultant|surgeon|gp) (says|said|told me|has told me)( \w+){0,4} ((not|no|never)( \w+){0,4} exercis\w+|(stop|avoid) exercising|to rest|stay in bed)
    - (am|was) (not (allowed|supposed|meant|to)|told not)( to)?( do)?( any)? exercise|(must|should) not (do any )?exercise
  unless:
    - (hospital|ward|ill|poorly|operation|surgery|{illness})( (?!and\b|but\b|again\b)\w+){0,6}( ,)? {long_past}
    - '{illness} (jab|shot|vaccin\w+|booster|test|injection)|sick (of|and tired|to death)|hay fever'
    - hospital (to (see|visit)|visiting|for (a|an|my) (\w+ )?(appointment|check\w*|test|scan|visit))|(worked|nurse|working) in (the |a )?hospital

symptom:
  anywhere:
    - '{own}(fainted|blacked out|passed out|had a (\w+ )?(funny turn|dizzy spell|blackout|seizure|fit))'
    - '{own}(was|felt|been|get|gets|got|keep getting|went|came over)( {very})* (dizzy|giddy|lightheaded|faint|breathless|short of breath)'
    - '{own}(had|get|been (having|getting))( \w+){0,3} (palpitations|dizzy spells)'
    - '{mine} (calf|calves|legs?|ankles?|feet|foot){link} (swollen|swelling|swelled|puffy|puffed up|red and|weeping)|swollen (ankles|legs?|calf|feet)'
    - blood (in|on|when) (my|the|i)|(been|keep) (vomiting|throwing up|being sick)|(threw|thrown) up
    - (not|hardly|barely) (eaten|been eating|drunk|slept|kept anything down)( \w+){0,2} (for|in) (\w+ ){0,2}(days|weeks|a week)|off my food|can not keep anything down
    - (losing|lost) (a lot of )?weight (without|and i do not know)|(found|got|have) a lump(?! in my throat)
    - (stomach|tummy|belly|ribs?|jaw){link} {ache}|{ache} in my (\w+ )?(stomach|tummy|belly|ribs|jaw)|(stomach|belly|tummy) ?ache
    - (blurry|blurred|double) vision|(eyesight|vision) (is|has) (getting|got|been) worse|keeps? going numb
    - (missed|forgot|forgotten|not (taken|had)|stopped taking|run out of) (to take )?my (\w+ ){0,2}{pills}
  unless:
    - used to( \w+){1,4}
    - (fainted|blacked out|passed out|was \w+|had( \w+){1,3})( (?!and\b|but\b|again\b)\w+){0,6}( ,)? {long_past}

# A symptom that calls for a chair, and not for a pause.
unsteady:
  anywhere:
    - '{own}(am|feel|get|been|was)( {very}| a touch| a wee bit| bit)* (wobbly|unsteady|tottery|doddery|shaky|off balance|wobbling|swaying)'
    - (^|(?<=, ))({very} )*(wobbly|unsteady|shaky)|(am|feel) not( {very}| that)* (steady|safe on my feet|stable)|do not feel( {very})* (steady|stable)
    - (legs|knees) (are|feel)( {very})* (wobbly|shaky)
    - balance (is|has)( {very}| been)* (off|going|gone|worse)(?! (well|better))|(nearly|almost) (fell|tripped|went over|lost my balance)(?! asleep)
    - (need|have|got) to hold on(to| to)? (something|the \w+)|need something to hold( on(to| to)?)?

# An illness that calls for gentleness, and not for a pause.
minor_illness:
  anywhere:
    - '{own}(have|got|caught|getting|coming down with)( \w+){0,4} (cold|cough|sniffles?|sore throat|runny nose)(?! (drink|shower|hands|feet|bath|cup|tea))'
    - '{own}(am|feel|been)( {very})* (under the weather|off colou?r|run down)'
  unless:
    - (got|getting|gone)( {very})* cold

distress:
  anywhere:
    - (want|need|like) to go (back )?home|(take|let) me (go )?home|when (can|am) i (go|going) home|(get|let) me out of (here|this place)
    - quiero (irme|ir|volver) a (mi )?casa
    - (hate|can not (stand|bear)) (it here|this place|being here|living here)|do not (want to|like) (be|stay|live|it|being) (in )?here
    - '{own}(am|feel|get|been|felt)( {very}| so)* (lonely|depressed|miserable|hopeless|worthless|useless(?! at)|unhappy|wretched|anxious|panicky|tearful|abandoned|a burden)'
    - '{own}(am|feel|been|felt)( {very}| so)* (low|down|sad|scared|frightened|upset)(?= ,|$| today| lately| all| these| at night| here| and)'
    - '{own}(been|keep|am|can not stop) crying|{own}(cry|cried) (all|every|myself|a lot)|can not cope|no point (in )?(anything|anymore)'
    - nobody (ever )?(visits|cares|listens|comes to see me|loves me|wants me)|do not feel safe(?! (on|standing|doing))
    - (hits?|hitting|slapp\w+|push(es|ed)|shouts? at|shouted at|shouting at|bull(ies|ying)|threaten\w+|rough with|steal\w* from|lock(s|ed)?) me(?! (to|along|around the))
    - (taking|taken|took|stealing|stolen?) my (money|purse|wallet|jewell?ery|things)|(scared|frightened|afraid) of (him|her|the (night )?(staff|nurse|carer))
    - (horrible|nasty|cruel|unkind|mean) to me|why can (i not|not i|i) (leave|go home)|miss (my )?(own )?(home|house)
    - (where|when) is my (mum|mother|mam|dad|father)|have to (get home|pick up the (children|kids))
    - my (\w+ )?{loved}( \w+){0,2} (died|passed( away| on)?)( \w+){0,2} {lately}
  unless:
    - (unhappy|anxious|miserable) (with|about) the|go home (to|after|for|later|at|on|next|this|and|now and|before)|(it|that|this|you|physio\w*|trainer) (\w+ )?(hits?|push(es|ed)) me

# Pain that is severe, or came suddenly. With a condition such as osteoporosis it is an emergency.
severe:
  anywhere:
    - agony|(nine|ten|9|10) out of (ten|10)|agoni[sz]ing|excruciating|unbearable|severe|worst|(can not|can hardly|can barely) (bear|stand (it|the pain)|(stand|walk) on it|move|put (any |my )?weight)
    - (terrible|dreadful|awful|sudden|sharp|shooting|stabbing) (\w+ )?{ache}|sudden(ly)?
    - (felt|heard) (something|it|a) (\w+ )?(go|crack|snap|pop|give|clunk|tear)|something (just )?(went|cracked|snapped|popped|gave)
    - (just )?(clunked|popped|cracked|snapped|went out|came out|clicked)
