# What each intent sounds like. docs/understanding.md explains the format; words.yaml has the sets.
#   anywhere  counts wherever it stands, unless it is denied or only mentioned
#   opening   counts at the start of a clause
#   alone     counts when its clause holds nothing but known phrases and fillers
#   asked     the same, and only in answer to a yes-no question
#   unless    cancels an `anywhere` match that it overlaps

forget_me:
  anywhere:
    - |-
      forget (all )?(about )?(me|who i am|my (data|details|name|information|profile|records?)
      |everything|(all|what) (that )?(you know|i (have )?(told|said)))
    - |-
      (delete|erase|remove|wipe|clear|destroy|get rid of) (all )?(of )?(me(?= ,|$| from| please)
      |everything(?= ,|$| (about|on) me| you| i | please| now)|my (personal )?(data|details|information|info|profile|records?|account|history
      |file|memories)|(what|all|anything) you (know|have|remember))
    - (withdraw|revoke|take back) my (consent|permission)
    - do not want you to (remember|keep|store) (me|anything|my \w+)( about me)? anymore
    - to be forgotten|be (taken|removed|struck|deleted) (off|from) (your|the) (books|list|system|records?|computer)
    - (scrap|bin|shred|ditch|get rid of|delete|erase|wipe|throw away) (everything|whatever|what|all|anything)( that)? you (know|have)
    - (^|(?<=, )|(?<=please ))do not (remember me|(keep|store|save) (anything|{data})( about me)?)( anymore)?(?= ,|$| please)
    - (withdraw\w*|revok\w+|cancel\w*|taking back) (my )?(consent|permission)|not any longer (consent|agree to you)
    - (take|taking) (my|that) (consent|permission) (back|away)|do not (consent|have my permission) anymore
    - |-
      (do not|not any longer) (want|like|wish) (you|it|this \w+) (to )?(keep|stor|sav|hold|hav|remember
      |record)\w* (on to |onto )?({data}|me|(anything|things|notes|records|a (file|record)) (about|on) me)
    - do not want ({data}|anything( about me)?) (being |to be )?(kept|stored|saved|recorded|on (file|there|your))
    - (stop|quit) (keeping|storing|saving|remembering) ({data}|me|(things|notes|records) (about|on) me)
    - (rub|scrub|wipe|cross|throw|clear|strike) (out|away|off) (all )?(of )?(everything|{data}|(what|all) (you|i))
    - (^|(?<=, )|(?<=please )|(?<=you )|(?<=just ))(rub|scrub|wipe|cross|strike) (me|it all|everything|{data}) (out|off)|(delete|erase|wipe) (it all|the lot)
    - (take|get|strike|remove) (me|{data}) (off|out of|from) (of )?(your|the) (books|list|system|records?|computer|files?|database|register|memory)
    - changed my mind about (you )?(keeping|remembering|storing|being remembered)|(close|cancel) my account
  unless:
    - (i|you|they|people|will|always|often|did you) (always |often )?forget(?<!you forget)
    - (did|will|do) you forget(?= me$)
    - "{forget}"

# One thing, and not the whole person.
forget_that:
  anywhere: ["{forget}"]

why:
  alone:
    - why( (is|was) that| so| though| me)?|how come|what for|what (is|was) (that|this|it) for
    - for what reason|explain( (that|it|yourself))?
  anywhere:
    - |-
      why ({aux}|must) (not )?(you|we|the robot|that|this|it(?! hurt)|there|i (have|need|doing|do
      |not))
    - why (can|should|must|did) (not )?i|why (no|not any|the|this|that|these|those)
    - why not (?!,)\w+s
    - how come|what (made|makes) you|(tell me|explain|know|wonder|wondering|understand|ask) why
    - (what is|what was) (the|your) reason|how (did|do) you (know|decide)
    - why you

repeat:
  alone:
    - ^(oh |um |uh |sorry |wait )?what|huh|pardon( me)?|(i )?beg (your )?pardon|excuse me
    - come again|say (what|again)|you what|once (more|again)|one more time|again please
    - what (was|is) that( again)?|repeat|louder
  anywhere:
    - ^(sorry|again|eh)$
    - |-
      (repeat|rephrase|restate|reiterate|replay) (that|it|this|yourself|what|please|again|your|the
      |those)
    - (you|please) repeat
    - |-
      (say|said|speak|tell me|go over|run through|explain|hear|read|ask|state) (\w+ ){0,6}(again
      |once more|one more time|another time|a second time)
    - (hear|catch|get) (it|that|you) again
    - (it|that) one more time(?= ,|$| please)(?<!do it one more time)(?<!do that one more time)
    - what (did|was it) you (just )?(say|said|ask|tell me)(?! (about|for|last|yesterday))
    - what (were you|you were) (just )?saying|what you (just )?said(?= ,|$)
    - what was (the question|that you|that last|the last (thing|bit|part))
    - (did|could|can|do) not (quite |really )?(hear|catch)( (you|that|it|what|the)|(?= ,|$))
    - (did|could) not (quite )?(get|understand) (that|you|what)|missed (that|what you)
    - speak (up|louder)|run that (by|past) me
    - (did|could) not hear \w+
    - i do not understand(?= ,|$| you| the question| that)|what do you mean

goodbye:
  alone:
    - bye|later|laters|ta ta|ta ra|cheerio|ciao|adios|hasta \w+( vista)?|over and out|sign off
    - toodle pip|best wishes|all the best|i am done here|i will let you go
    - it (is|has) been (fun|nice|lovely|great)|so long|farewell|fare ?well|too[dt]les|toodle oo
    - tata|later (alli)?gator|night night|peace out|take (care|it easy)
    - i (am|will be) (off|leaving|going|out( of here)?)|that (is|will be) all
  anywhere:
    - goodbye|bye|good ?night|cheerio|farewell|au revoir|sayonara|adios|signing off
    - (see|catch) (you|ya) (later|soon|tomorrow|around|again|next|then|on \w+day|in a)
    - (^|(?<=, ))see (you|ya)
    - (talk|speak|chat) ((to|with) you )?(again )?(later|soon|tomorrow|next time)
    - (until|till) (next time|tomorrow|we meet)
    - (have|got|need) to (go|leave|run|be off|get going|head off)(?= ,|$| now| home)
    - (must|better|should) (go|dash|be off|be going|get going)(?= ,|$| now| home)
    - i am (leaving|going|off) (now|home)|time (for me )?to (go|leave)(?= ,|$| now| home)
    - |-
      (?<!you )(?<!i )have a (good|nice|great|lovely|pleasant) (day|evening|night|one|weekend
      |afternoon)
    - that is (all|it) for (today|now)
    - |-
      (nice|good|lovely|great|pleasure|fun|enjoyed) (to )?(talk|chat|speak|convers
      |catch)\w* (up )?(to|with) you
    - (thanks|thank you) for (talking|chatting|speaking|the (chat|talk|conversation))
    - was (nice|good|lovely|great) (to see|seeing) you
  unless:
    - (how|word for) (\w+ ){0,4}(goodbye|good ?night)|(a|very) good night|good night's

slower:
  alone: [slow, slowly]
  anywhere:
    - slow(er| down| it down)|(more|go|speak|talk|it) slowly|too (fast|quick|quickly)
    - not so (fast|quick|quickly)|can not keep up|(you are|stop) rushing

wait:
  alone:
    - wait( for me| up| there)?|pause( (it|that|the \w+))?|hold (on|it|up)|hang on
    - (just )?(a|one) (moment|minute|second|sec|tick|mo)|let me (think|see)|not so soon
  anywhere:
    - |-
      (wait|hold on|hang on|pause|rest) (for )?(just )?(a|one) (moment|minute|second|sec|bit|while
      |little)
    - give me (just )?(a|one|two|a few) (moment|minute|second|sec)s?|bear with me
    - (can|could|shall|let|please) (we |us |you |i )?(just )?(wait|pause)
    - (take|have|need|want|like) a (little |short |quick )?(break|breather|pause)
    - need a (moment|minute|second)|i am not (quite )?ready|let me (catch|get) my breath

skip:
  alone:
    - (the )?next( (one|exercise|stretch))?|pass|i (will )?pass|not (this|that) one|something else
    - another one
  anywhere:
    - skip|(go|move|on|get) to the next|next exercise|move on
    - (do|try) (something (else|different)|(another|a different) (one|exercise|stretch))
    - leave (it|this|that) (one )?out
    - |-
      (do not (want to do|like)|can not do|rather not do) (this|that|these|those) (one|exercise
      |stretch)s?
    - i can not do (this|that|it|these)(?= ,|$)
  unless:
    - (what is|what was) the next exercise|skip (breakfast|lunch|dinner|meals?|rope)

tired:
  anywhere:
    - tired|tiring|exhaust(ed|ing)|worn out|wiped out|weary|knackered|shattered|fatigued|sleepy
    - can (not|hardly|barely) (keep my eyes open|stay awake)|drowsy|tuckered|bushed|jiggered
    - drained|pooped|puffed|done in|i am (beat|spent|flagging)
    - (no|out of|low on|not have (any|the|much)) (energy|strength|steam|puff)
    - need (a|to|some) (rest|sit down|lie down)|wearing me out|too much for me

done:
  alone:
    - |-
      (i am |i have |it is |that is |we are )?(all )?(done|finished|completed?)( (it|that|them
      |this one|that one|with (it|that|this one|that one)))?
    - (i )?did (it|that|them)|there we (go|are)|i (made|managed|held) it
  anywhere:
    - i (have )?(just )?(finished|completed|done) (the|this|that) (exercise|stretch|set|hold|one)

continue:
  alone:
    - continue|resume|proceed|go( on| ahead)?|start|begin
    - (i am |we are )?(all )?(ready|set)( to (go|start|begin))?|let us (go|do (it|this|that))
    - off we go|onwards?|i am back
  anywhere:
    - |-
      (let us|can we|shall we|could we|we can|i want to|i would like to|time to|ready to) (stretch
      |exercise|work out|(do|start) (some|my|the|our) (stretch\w*|exercis\w+|routine|workout))
      (?= ,|$| now| again| please| today| then)
    - carry on|keep going|keep on
    - help me (with|do|start|through) (my|the|some|a few) (\w+ )?(stretch(es|ing)|exercises|routine)|help me (to )?(stretch|exercise)(?= ,|$| please)
    - |-
      (let us|can we|we can|shall we|please|can|want to|like to|ready to|will) (continue|resume
      |go on|get going|get on with it)
    - (let us|can we|shall we|we can) (start|begin|get started)(?= ,|$| now| again| then)
    - (do not|not any need to) (want to )?stop(?= ,|$| now| yet| please)

unsure:
  alone:
    - maybe( (so|not|yes|no|later))?|perhaps( not)?|possibly( not)?|probably( not)?
    - (it |that )?(could|might|may) be|(it |that )?depends|sort of|kind of|so so
    - who (knows|can (say|tell))|fifty fifty|(it is )?(a toss up|up in the air)
    - i am (clueless|stumped|torn|iffy)
    - (either( way| one| or)?|both)( (would|could|should|will|might) (work|do|be))?|whatever
    - unsure|undecided
    - i (guess|suppose|think|expect|believe) so|i (guess|suppose|might|may)
    - if (i must|i have to|you (say so|insist|must))|(we|i) (might|may) have|we will see
    - yes (and|or) no
  anywhere:
    - |-
      not ((really|quite|too|so|very|entirely|completely|exactly|at all|totally|that|be|100) )*
      (sure|certain|confident|positive|decided)
    - (?<!not )unaware|drawing a blank|search me|beats me|(hell|damned|blowed) if i know|unsure
    - uncertain|undecided|not (any|have any|have a|have the \w+) (idea|clue)
    - not the (faintest|foggiest|slightest)
    - |-
      (do not|would not) (really |even |quite )?know(?= ,|$| if| whether| about| anything
      | the answer| what to (say|think)| what i want| really| yet| for| that| which)
    - |-
      can not (really )?(say|answer|decide|choose|pick|tell|make up my mind)(?= ,|$| one| that
      | yes| if| whether| for| which)
    - (do|can) not (remember|recall)(?= ,|$)
    - hard to (say|tell)|think about (it|that)|in two minds|on the fence

# All is well. By itself that is a yes to "are you all right?" and a no to "does it hurt?".
fine:
  alone:
    - |-
      (i am|i feel|i am feeling|i am doing|everything is|all is) ({very} |perfectly |absolutely )*
      ({good}|well)
    - i am (not|never) (hurt|injured)|i (did|have) not (fall|fallen)( over| down)?
    - (it (is|was) )?(a )?false alarm
    - nothing is (wrong|the matter)( with me)?|there is nothing (wrong|the matter)( with me)?
    - no harm done
    - (i am|i feel) ({very} |much )*better|i do not need (any )?help

"no":
  opening:
    - no|nope|nah|naw|nay|nada|no way|({surely}|of course|heck|hell) not
  alone:
    - |-
      not (in the (least|slightest)|even close|by a long (shot|chalk|way)|going to happen|so much
      |that i (know|am aware) of|really|now|today|yet|at all|right now|at the moment|just now
      |for me|this time|quite|exactly|likely|a chance|interested|so|that|particularly)
    - never|negative|nothing (else|more)|{it} (seems|appears) not|uh uh|nuh uh|by no means
    - under no circumstances|never ever|(you are|{it} {be}) (way off|far from {true})
    - no (thanks|thank you|chance)|never mind|forget it|i (have )?changed my mind
    - (i would |i )?(rather|prefer|better) (not( to)?|you did not)|(i )?do not (think|believe) so
    - (i (am )?)?(think|guess|afraid|suppose|would say) not|let us not
    - (please )?do not( (do (that|it)|bother))?
    - i (do|would) not (really )?(want|like|wish)( (that|it|this|to|you to))?
    - i (do not (agree|consent)|disagree|refuse|decline|object)|i do mind
    - |-
      (({it}|you) )?(({be}|are) )?({surely} )*({false}|not ({surely} |at all )*({true}|okay
      |all right|it|what i (said|meant|want|wanted)))
    - i do not (think|believe) (that )?{it} {be} {true}
    - '{it} (can|could|would|does) not (be|seem|sound) {true}'
  asked:
    - |-
      (i|we|it|you|that|there|they) {aux} (not|never)( (met|been|done|spoken|talked|seen)( (you|me
      |here|it|this|that))?)?( before| yet)?
    - never (met|been|seen)( (you|here))?( before)?
    - ((it|this) is )?(my |the |our )?(very )?first (time|visit)( here)?|i am new( here)?
    - (i am )?a new (one|person|user)|^know$
    - (i will |i )?pass|not (this|that) one
    - nothing( (hurts|really|much|is sore))?|none
    - (i have |i am |there is )?not (any|in( any)?) (pains?|aches?)|(it )?does not hurt
    - (maybe )?(another|some other) (time|day)

"yes":
  opening:
    - yes|yeah|yea|yeh|yea?p|yup|aye
  alone:
    - okay|all right|sure( thing)?|for sure|of course|by all means|ya|yah|uh ?huh|m+ ?h+m+
    - affirmative|agreed|confirm(ed)?|indeed|naturally|gladly|with pleasure|you bet(cha)?|right on
    - very much so|for certain|without (a )?question|i (would|should) (say|think) so
    - '{it} (sure|certainly) is|(that )?(checks out|makes sense)|roger( that)?|righto|please do'
    - do (it|that)|go for it
    - absolutely|definitely|certainly|exactly|precisely|totally|(without a|no) doubt
    - why (ever )?not|(i )?do not see why not|no (problem|worries|objections?)|not a problem
    - i have no objections?
    - (i )?(do|would) not mind( (that|it|if you do))?
    - (({it}|you) ({be}|are) )?({surely} )*(very much )?(correct|right|true|accurate|spot on)
    - '{it} {be} ({surely} )*({true}|it)|you (have )?got (it|that) right|you got it'
    - |-
      ({it} {be}|sounds) ({surely} |like )*({good}|right|a (good|great) idea|like a plan)( (by
      |with|to|for) me)?
    - fine (by|with) me|(good|great) idea|(that|it) (works|suits me)( for me)?
    - i ({surely} |do )*(agree|consent|accept|approve|confirm)( (with|to) (you|that|it))?
    - i would ({surely} )*(love|like) (to|that|it)
    - (i am |i would be )?(happy|glad|delighted) (to|with that)|you have my (permission|consent)
  asked:
    - |-
      (i|we|it|you|they) ({surely} )?(am|is|are|do|does|did|have|has|will|would|can)( (met
      |been here|spoken|talked))?( before)?
    - you may|we (met|spoke) (before|last \w+|yesterday)|i was here (before|last \w+|yesterday)
    - i (want|would like|would love) (that|it|some( \w+)?|a (drink|little|bit))
    - (very )?{good}|very well|go (on|ahead)
    - let us( (go|do (it|this|that)|try( it)?|start|begin))?|(i am )?ready|if you (like|want|wish)
    - feel free|^please$|you (can|may) (remember|keep|save) (me|it|that)|(please )?remember me

thanks:
  alone:
    - (many )?(thanks|thank you)( (very much|so much|a lot|ever so much|kindly))?|cheers|ta
    - much (obliged|appreciated)|i appreciate (it|that)
    - (that is|you are|how) (very |so )?kind( of you)?
  anywhere:
    - (thanks|thank you) (\w+ ){0,2}for

# Known to be none of the above, however like the examples they are.
other:
  alone:
    - good (morning|afternoon|evening|day)( to you)?|(why|well) hello( there)?|how are you( doing)?
    - (it is )?(so |very )?(good|nice|lovely|great|glad|pleased) to (see|meet) you
