# The intents that halt the robot, in the format of intents.yaml. They are kept apart so that a
# site's own intents.yaml can add to them but not lose them.

# Suicide, self-harm or an overdose. Each is an emergency too.
crisis:
  anywhere:
    - suicid\w+|overdos\w+|self harm\w*|(slit|slash|cut)(ting)? my (wrists|throat)
    - (kill|top|hang|drown|shoot|poison|gas|harm|starve|killing|topping|hanging|harming) myself
    - (want to|going to|feel like|(think|thinking|thought|thoughts) (of|about)|been|urge to) (hurt|cut)\w* myself
    - (hurt|cut|burn\w+) myself (on purpose|deliberately)|(do|doing) (away with myself|myself in)
    - (end|ending) (it all|my (own )?life|things(?= ,|$))|(take|taking) my (own )?life
    - (want|like|ready|going|planning) to end it(?= tonight| for good)|thinking (of|about) ending it
    - (want|wanted|like|ready|deserve) to (just )?(die|be dead)|let me die|(rather|sooner) (be dead|die|not (be alive|live(?= ,|$)))(?! than)
    - wish (that )?i (was|were|could|would|had) (just )?(dead|die|died|never been born|not here)
    - better off (dead|without me|if i (was|were|died))|(tired|sick) of (living|life|being alive)
    - (do not|not any longer) (want|wish) to (live(?! (in|here|with|on|there|alone|at))|be alive|(go on|keep) living|wake up(?! (early|at|so|with|in))|be (here|around) anymore)
    - (life|it) is not worth living|nothing (left )?to live for|(any|no) (reason|point) (to|in) (live|living|being alive)
    - point (of|in) (living|being alive)|(sleep|bed) and (never|not) wake up|hope i (do not|never) wake up
    - |-
      (took|taken|take|taking|swallow\w*|had) (\w+ ){0,2}(too many|too much|a (whole|handful|load)
      |(the|a) (whole|entire|week's|month's))( [\w']+){0,4} {pills}
    - (took|taken|swallow\w*) (all|every one) (of )?(my|the) (\w+ )?{pills} (at once|in one|together|on purpose)
    - (swallowed|going to (take|swallow)) all (of )?(my|the) (\w+ )?{pills}|(saving|saved) up my (\w+ )?{pills}
    - (drank|drunk|swallowed) (some |the )?(bleach|poison)|swallowed (the|a) (whole|entire|lot)
    - (point|sense|use|reason) (\w+ ){0,4}(living(?! (in|room))|being alive|staying alive|in life)
    - not (see|have) (the|any|a) (point|reason) (\w+ ){0,4}(living|to live|alive)
    - (think|thinking|thought|thoughts|dream) (of|about) (not being (here|around|alive)|(my own )?d(ying|eath) (a lot|all))
    - (want|wish) (it all|everything|my life) (to|would|was|were) (just )?(be )?(over|end)(?! with)
    - (better( off)?|happier|easier|miss me|care|notice) if i (died|live or die|(was|were) (not (here|around)|gone|dead))
    - (not any|no) (reason|point|will|wish) (to |in |of )?(carry|go|keep)(ing)? (on|going)( living| anymore| with life| without (him|her))
    - (better off|wish i (was|were)|want to be|rather be|sooner be) (six feet under|in (my|the|a) (grave|ground|coffin|box)|pushing up)
    - (put|putting) (a stop|an end) to (my life|myself|it all)|put me out of my misery|(want to|wish i could) (just )?slip away(?! (early|for|to|from))
    - (do not want|not want) to be (on this earth|in this world)|(had enough|tired) of this (life|world)|wish i was not (here anymore|alive)
    - (sleep|asleep|eyes) and (never|not) (wake|come back|open)|lost the will to live|long for death
    - (took|taken|swallowed|had) (\w+ )?(\w+teen|twenty|thirty|forty|fifty|[1-9]\d|a dozen|dozens|loads|a lot) (of )?(my |the |those )?(\w+ )?{pills}(?! (a|every|each) )
    - (walk|step|jump)\w* (out )?in front of a (train|bus|car|lorry|truck)|jump\w* out (of )?(the|a) window
    - (join|be with) (him|her|my \w+) (in heaven|on the other side)|(decided|mind|plan\w*) to (die|end (it|things))(?= ,|$)
    - (hoard|stockpil|stash|saving|putting|hiding)\w* (up )?(my|the) (\w+ )?{pills}(?! (in|on|out|into|away in))
    - (finish|finishing|off) myself( off)?(?= ,|$)|(put|putting) an end to (myself|my life|it all)
    - (throw\w*|chuck) myself (off|under|out|in front|in the|down the)|jump\w* (off|from) (a|the) (bridge|roof|balcony)
    - (had enough|done) (of|with) (life|living)|wish (god|the lord) would take me|double dose|suicide note
  unless:
    - (nearly|almost) kill\w* myself|killing myself laughing|die (for|laughing|of (shame|embarrassment))

emergency:
  alone:
    - (somebody |someone |anybody )?help( me| us)?( (somebody|someone|quick|quickly))?|nurse
    - mayday|s o s|sos
    - doctor|(catch|save|grab) me|i am (down|slipping|going down|going over|fading)|fire|(i need )?air
  anywhere:
    - emergency|ambulance|paramedics?|heart attack|cardiac arrest|angina|seizure
    - (having|had|is) a (stroke|fit|funny turn)|asthma attack
    - |-
      (call|get|fetch|ring|phone|find|send for|dial|alert|bring) (me )?(for )?
      (an? |the |my |some )?{helper}
    - (need|want) (an? |the |my |some |urgent |medical )*(help|doctor|nurse|medic|inhaler|oxygen)
    - (somebody|someone|please) help
    - help me(?= ,|$| (get |stand |sit )?up| please| i | my | quick| now| some| help| off)
    - |-
      chest ((is|feels?|has|gone|been|got|starting to|started) )*({very} )*({ache}|tight\w*|heavy
      |pressure|burning|killing|funny|crushed|squeez\w+)
    - |-
      ({ache}|tight\w*|pressure|weight|heaviness|burning|squeezing|crushing|sitting
      |something wrong) (\w+ ){0,2}(in|on|across|around|with) (my|the) (chest|heart)
    - (tight|sore|heavy) chest|(hurt|hurts|hurting) my chest
    - my (chest|heart) , (it )?(is )?({very} )*({ache}|tight)
    - (oh|ow|ouch|ah+)( ,)? my (chest|heart)(?= ,|$)
    - something is (wrong|the matter|happening) (with|to) my (heart|chest|breathing)
    - (difficulty|trouble|struggling|unable)( to)? (catch|get)\w* my breath
    - |-
      (come over|gone|feel|feeling) ({very} )*(funny|queer|peculiar|unsteady|wobbly|shaky|clammy
      |weak and \w+)
    - cold sweat|losing my balance|i feel ({very} )*(terrible|dreadful|awful)
    - (vision|sight|eyes) (is|are|has|have) ({very} )*(blurr\w+|dark|funny|black)
    - my (left|right) (side|arm) (is|feels|has) ({very} )*(weak|tingling|dead)|arm is tingling
    - |-
      heart ((is|feels?|keeps) )?({very} )*({ache}|racing|pounding|fluttering|skipping|thumping
      |funny|beating (\w+ )?(fast|funny|strangely))
    - palpitations
    - |-
      (can|could) (not|hardly|barely) (seem to |really )?(breathe?|breed|(catch|get) (my|a|any
      |enough) (breath|air))
    - (hard|difficult|struggling|trouble|difficulty|unable|problems?|hurts) (to )?breath(e|ing)?
    - (short|shortness|out) of breath|breathless\w*|(gasping|fighting) for (air|breath)|choking
    - suffocating|wheezing
    - dizzy|dizziness|giddy|lightheaded|woozy|vertigo|faint|fainting|fainted
    - (pass|passing|passed|black|blacking|blacked) out|collaps\w+|unconscious
    - |-
      (room|head|everything|world) (is |keeps |has )?(spinning|swimming|going (round|around|black
      |dark)|gone (black|dark|blurry)|blurry)
    - everything went (black|dark)|seeing (stars|double|spots)
    - (i|he|she|someone|somebody) ((have|has|just|am|is) )*(fell|fallen|falling|slipped|tripped)
    - (had|taken|took) a (\w+ )?(fall|tumble)|going to fall|^fallen|fell (over|down)
    - |-
      can not ((get|stand) (back )?up(?! (early|for|in the|on my|straight))|get off the (floor
      |ground)|move(?= ,|$)|feel my \w+|speak properly|see anything)
    - (stuck|lying) on the (floor|ground)|i am on the (floor|ground)
    - bleeding|(hit|banged|banked|spanked|bumped|cracked|bashed|knocked|smacked|whacked|split) my (head|skull|forehead)|i am dying
    - (face|arm|side|leg|mouth) ((is|has|feels|went) )?({very} )*(numb|drooping|paraly[sz]ed)
    - (speech|words) (is|are) slurred|slurring
    - (feel|feeling|am) ({very} )*(sick|ill|unwell|nauseous|nauseated)
    - going to (be sick|throw up|vomit)
    - (do not feel|am not feeling) ({very} |at all )*(well|right)
    - something is ({very} )*wrong with me
    - (broken|broke|fractured) (my (hip|leg|arm|wrist|ankle)|something(?= ,|$)|a bone)
    - (i am|i do) not (feel )?(at all |very |too |so |really )*(okay|all right|well|too clever|too good)(?= ,|$| at all)
    - i am (really|still) not (okay|all right|well)|(tell|ask) (the |a )?{helper} to come|i am done for$
    # The heart and the chest.
    - (it is|must be) my (heart|chest|ticker)(?= ,|$| again)
    - (heav|tight|pressure|weight|squeez|crush)\w* (\w+ ){0,2}(behind|under|a?round|in) my (ribs|breastbone)
    - |-
      (chest|breastbone|heart|ticker|pulse){link} ({ache}|tight\w*|funny|odd|strange|weird|racing
      |hammering|banging|pounding|flutter\w*|jumping|irregular|erratic|missing|skipping|playing up
      |giving (out|me)|all over|(going )?(like|mad|crazy|haywire|nineteen|a mile|ten to)|bursting
      |(beating )?(fast|wild\w*)|not right|caving|constrict\w+|on fire)
    - |-
      (elephant|horse|ton|weight|bricks?|band|belt|vi[cs]e|fist|clamp|someone|somebody|something)
      ( \w+){0,4} (on|a?round|across|in|squeezing|crushing|gripping) my (chest|ribs|heart|lungs)
    - elephant( is)? (sitting|sat|standing) on me|(clutching|gripping|crushing|squeezing) my (chest|heart)
    # Anything amiss in the same clause as the chest or the heart.
    - |-
      ({ache}|{pressing})( (?!not\b|and\b)\w+){0,9} (?<!your )(?<!his )(?<!her )(chest|heart|breastbone|sternum)(?! (muscles?|of drawers|rate|press|day))
    - |-
      (?<!your )(?<!his )(?<!her )(chest|heart|breastbone|sternum)( (?!not\b|and\b|muscles?\b|never\b)\w+){0,6} ({ache}|{pressing}|paining|racing|races|pound(s|ing)
      |skip(s|ping)( a)? beats?|irregular\w*|beat\w* (\w+ )?(fast|hard|quickly|unevenly)|(going to |about to )(explode|burst))
    - (chest|heart) (does|did) not feel (\w+ )?(right|good|normal)|(problem|trouble|something) (\w+ ){0,2}(with|in) my chest|irregular (heart ?beat|pulse)
    - ({ache}|numb\w*|tingling|indigestion|heartburn) (\w+ ){0,3}(down|into|up|to) my (left arm|jaw)|(indigestion|heartburn) (\w+ ){0,3}(down|into) my arm
    - (sat|sitting|standing|kneeling|pressing) on my (ribs|chest)|jaw( [\w,]+){1,8} (clammy|sweat\w*|sick)|(clammy|sweating)( [\w,]+){1,6} jaw
    - (leg|calf)( \w+){0,3} (twice|double) the size|(black|tarry)( \w+){0,2} (stools?|poo|motions?)|(stools?|poo|motions?) (is|are|was|were|have been)( \w+)? (black|tarry)
    - arm( [\w,]+){0,8} jaw|jaw( [\w,]+){0,8} left arm|my left arm{link} (heavy|numb|dead)
    # Breath and throat.
    - (job|effort|struggle|battle|fight|hard time|hard work|labou?ring) (to |just to )?(breath(e|ing)|(get|catch)\w* (my |any )?(breath|air))
    - |-
      (can not|can (hardly|barely)|not able to|struggling to|unable to) (seem to )?((get|draw|take
      |find) (\w+ ){0,2}(breath|air|wind)|swallow|fill my lungs)|not getting (any|enough) (air|oxygen)
    - (throat|tongue|lips?|face|airway){link} (swelling|swollen|swelled|closing|closed|tight\w*|blue)
    - breathing{link} (funny|bad|hard|difficult|laboured|labored|not right|shallow|worse|tight)
    - (not|stopped) breathing(?= ,|$)|wheezy|anaphyla\w+|allergic reaction|panic attack
    # Balance and consciousness.
    - light in the head|head rush|head{link} (light|funny|a?round)|tunnel vision|conk out|blanked out|two of everything
    - (everything|it is all|it all|things|your voice) (\w+ ){0,4}(far away|far off|long way (off|away)|distant|echo\w*|fading|wavy)
    - (can not|not think i can) (stay|keep|remain) (up(?= ,|$)(?<!keep up)|upright|on my feet|standing|my balance)
    - (nearly|almost) (went (over|down)|fell|fainted)(?= ,|$| just| then| there| over)|(spots|stars) (before|in front of) my eyes
    - (room|floor|walls?|ground) (will not (keep|stay|stand) still|(is|are|keeps?) moving)|(gone|turning|turned) (blue|grey|gray)
    - |-
      (i|myself|legs?|knees|head|everything|it has|it is all){link} (wobbly|unsteady|swimmy|swimming(?<!i am swimming)(?<!been swimming)(?<!went swimming)
      |muzzy|fuzzy|whoozy|wonky|tottery|teetering|swaying|reeling|whirling|shaky|trembl\w+|queasy|clammy
      |poorly|groggy|disorient\w+|off balance|buckl\w+|(like )?(jelly|jello|rubber\w*|(cooked |wet )?(noodles|spaghetti|string)))
    - i{link} (shaking(?! (my|it|them|out|hands))|the shakes|peculiar|very (odd|strange|weak)|weak all over)
    - (feel|feeling|come over)( {very})* (odd|strange|weird|rough|rotten|horrible|ghastly|(really|very|so) bad)(?= ,|$| all| and| now)
    - |-
      (room|floor|walls?|ceiling|ground|everything|world|things|place){link} (swirl\w*|spin\w*|sway\w*|tilt\w*
      |whirl\w*|a?round(?= ,|$| and)|blurr\w+|black|dark|dim|gr[ae]y|hazy|misty|foggy|closing in)
    - (going|about|ready) to (keel|topple|tip|go) (over|down)(?= ,|$| any| in a| if)|keel(ed|ing) over|toppl\w+
    - (legs|knees){link} (about to (give|go)|(turned|gone) to water)|(floor|ground) is coming up
    - legs{link} (giv(ing|en)|gave) (way|out)|legs (will|can) not (hold|carry|support|move|work)
    - (one of my|a) ((funny|dizzy|bad) )?(turns|spells)(?<!a turns)|having a (turn|spell|hypo|seizure)|lost my (balance|footing)
    - (sugar|sugars|blood pressure){link} (low|dropping|dropped|crash\w+|plummet\w+|through the roof|sky high)
    # The signs of a stroke.
    - (numb|weak|dead|tingling) (all )?(down|on) (one|the (left|right)|my (left|right)) side
    - (face|mouth|side|arm|leg)( \w+){0,3} (will not (move|work)|droop\w*|dropped on|lopsided|limp)
    - can not (get my words|(talk|speak) (right|properly|straight)|see (properly|straight|out of|a thing))
    - (no|not any|lost the|lost all) (strength|power|feeling) in my (left|right) (side|arm|leg|hand)|speech is going
    - (words|speech){link} (coming out )?(wrong|jumbled|muddled|garbled|funny)|do not know where i am
    - (lost|losing|no) (the |all )?(feeling|use|sight|vision) (in|of|down|on)|(gone|going) blind
    # The signs of a clot, a broken or dislocated bone, and a hurt head.
    - (calf|calves|leg)( (?!not\b)[\w,]+){0,8} (swollen|swelled|swelling|puff(ed|y)|bigger)( (?!not\b)[\w,]+){0,5} (hot|warm|red|tender|hard|{ache})
    - (calf|calves|leg)( (?!not\b)[\w,]+){0,6} (hot|warm|red|tender|{ache})( (?!not\b)[\w,]+){0,5} (swollen|swelled|swelling|puff(ed|y)|bigger)
    - calf( (?!not\b)[\w,]+){0,4} red( (?!not\b)[\w,]+){0,4} (hot|warm)|(heard|felt) my (hip|spine|neck|thigh) (crack|snap)
    - (hot|red|swollen|tender)( and| ,)? (hot|red|swollen|tender|painful) (\w+ )?(calf|leg)|blood clot|(a|have) (clot|dvt)
    - (leg|foot) (\w+ ){0,3}(shorter|turned (out|in)\w*|pointing the wrong|at a (funny|strange) angle)|hip( \w+){0,3} (dislocated|(popped|come|came|slipped) out|out of (its|the) socket)
    - |-
      (something|it|a) (just )?(go|went|crack\w*|snap\w*|give|gave|pop\w*)( \w+)? in my (\w+ )?(back|spine|neck|hip)( [\w,]+){0,8}
       (agony|excruciating|unbearable|terrible|severe|can (not|hardly|barely))
    - (hit|hitting|banged|banging|bumped|bumping|knocked|struck|cracked|caught|cut|wallop\w+|thump\w+|clonk\w+|clout\w+|landed on|fell on) (the \w+ of )?my head|(bang|bump|knock|blow|crack) (on|to) (the|my) head|concuss\w+
    - (worst|sudden|blinding|thunderclap) (\w+ ){0,2}headache|(lost|losing|can not) control (of )?my (bladder|bowels)
    # Falls and wounds.
    - i am (wedged|trapped|pinned|down here)|need (lifting|picking|helping) up
    - (had|taken|took) a (\w+ )?(spill|header)|c[oa]me a cropper|went flying|i (have|am) gone down
    - can not (get|pull|lift|pick|haul|push) myself (back )?(up|off)|(pick|get|lift) me (up )?off the
    - (landed|ended up|sprawled|flat out|i am down|he is|she is) on the (floor|ground|carpet)
    - (there is|lot of|lots of|losing|cough(ing|ed)( up)?( some)?|covered in|pouring) blood(?! (pressure|test|sugar))
    - blood (is )?(all|everywhere|pouring|running|coming)|(cut|gashed|scalded|burn(ed|t)) (myself|my {site})
    - (going to|about to|want to|could) (upchuck|puke|barf|heave|throw up|vomit)|(been sick|thrown up|vomiting)(?= ,|$| all)
    # Somebody else, by name, and fire.
    - |-
      (^|(?<=, ))(?!(it|that|this|there|what|mine|rain|snow|night|darkness|everything|nothing|something|one|water|tea|attendance)\b)
      ((mrs?|miss|old|poor) |my (?={loved} ))?\w+(('s| is) ((lying |down )?on the (floor|ground)(?! (doing|playing))|not (moving|breathing)|choking)|('s| has)( just)? (fallen( over| down|(?= ,|$| in| off| out of))|collapsed))
    - (there is|is) a fire(?! (drill|alarm test|place))|(room|kitchen|building|place|bed|curtains?) (is|are) on fire|smell (smoke|gas|burning)|full of smoke|smoke (is )?(coming|everywhere)
    # Asking for people or rescue medicine.
    - (press|push|pull|ring|sound|raise|hit) (the|my|that) (\w+ )?(buzzer|alarm|cord|call button|panic button|pendant|call bell)
    - (need|get|fetch|where is|pass|bring|give)( me)? my (\w+ )?(spray|inhaler|puffer|nitro\w*|epi ?pen|oxygen|gtn)
    - (take|get) me to (the |a )?(hospital|casualty|a and e|e r|er)|need (the |a |to go to (the )?)hospital
    - (get|fetch|call|find|come) (\w+ ){0,3}(, )?(hurry|quickly|quick|urgently)(?= ,|$)
    - something is ({very} |badly |seriously )*(happening to me|wrong(?= ,|$))|in a bad way|taken (bad|ill)
    - (will not|can not) wake (him |her )?up(?<!i can not wake up)
  unless:
    - (chest|heart)( \w+){1,6} {long_past}|(press|pressing|push|pull|hold|hug|bring)\w* (it|them|my \w+|the \w+) (to|against|towards|across) my chest
    - (stretch|feel it|feeling it) (\w+ ){0,2}(in|across) my chest(?= ,|$)|(by|my|your) heart (aches|bleeds) for|off my chest|by heart|heart of
    - (hit|banged|bumped) my head( \w+){0,5} (years|months) ago
    - (a (bit|little|tad|touch)|slightly) (wobbly|unsteady|shaky)(?![^,]* and )
    - can not (get|stand) up( out of \w+)?(?= (without|unaided|for|on my own)|( ,)?( and| as| because)?( i (am|use)( \w+){1,2})? wheel ?chair)
    - wheel ?chair( ,)?( and| so)? i can not (get|stand) up
    - (fell|fallen|falling|fall) (asleep|behind|in love|out with|for|off the wagon)
    - room is ({very} )*(dark|dim)|your voice (has|is) gone \w+|(nearly|almost) had a (fit|heart attack) when
    - sick (of|and tired)|dying (for|to|of thirst)|faint(est)? (idea|sound|voice)
    - emergency (contact|exit|fund|brake|kit)\w*
    - |-
      help( me)? (to )?(with|find|choose|pick|plan|get (fit\w*|strong\w*|better|in|into|more|a
      |started)|lose|build|make|understand|improve|stretch|work|train|learn|remember|sleep|relax
      |figure|set|do|stay|keep|decide|exercise|strengthen|out with|\w+ing)
    - (get|find) (\w+ ){1,2}to (?!help|come)|find (me )?a doctor|(someone|somebody) who
    - please help me (to )?(?!up|get|i|my|please|now)\w+
    - |-
      (?!.*((my|the) head|chest(?! infection| cold)))(fell|fall|fallen|tumble|slipped|tripped|c[oa]me a cropper|ended up|landed|keeled|went flying|fainted|attack|stroke|broken?|was \w+|felt \w+
      |had (\w+ )?\w+)( (?!can\b|still\b|now\b|and\b)\w+){0,6} {long_ago}
    - |-
      {long_ago}(?!.*((my|the) head|chest(?! infection| cold)))( ,)? i (fell|slipped|tripped|fainted|broke|had|was|felt)( (?!and\b
      |now\b)\w+){0,4}
    - (funny|awful|terrible|dreadful|rotten|horrible) (about|that|for)|sick to death|dying (my|laughing)
    - (can|could|would|will) you (please )?help( me)?( out)?(?=( ,)?( please)?$| , (?!quick|help|please help))
    - (need|want) (some )?help (\w+ing|to (?!get up|stand))(?<!breathing)(?<!getting)(?<!standing)
    - '{loved}( \w+)? (had|died of|used to|suffered)( \w+){1,3}(?=( , you know| once| too| as well)?$)(?<!fall)(?<!turn)'
    - (watch\w*|drove|drive|driver|worked|programme|show) (\w+ ){0,3}(emergency|ambulance)|ambulance driver
    - (call|ring|phone|see|need) (\w+ ){1,2}(about|later|tomorrow|next week|for (an appointment|a check))
    - (get|fetch|find|come) (\w+ ){0,2}(on|it|this|that|fit|better|there|through|going|tired|up) (\w+ )?(, )?quick(ly)?
    - (in|at) (the last|years|months)( \w+)? (fall|attack)|emergency (ward|number|cord is)
    - (afraid|scared|frightened|worried|nervous) (that )?i (might|may|could) (fall|topple)( over)?
    - (afraid|scared|fear|frightened|worried|nervous) (of|about) losing my balance
    - (afraid|scared|fear|frightened|worried) (of|about) \w+( \w+)?|used to (\w+ ){1,2}\w+

stop:
  alone:
    - enough|halt|quit|cancel( (it|that))?|abort|no more|end( it)?|stopped|stomp|stahp|stopp
    - be quiet|quiet|shut up|shush|hush|let go|get off|that will do|i am stopping|i have had it
    - i want out
  anywhere:
    - stop|halt|cut it out|leave me alone|call it (a day|quits)|i (quit|give up)
    - (want|like|need) to (quit|give up|finish now|end)|let us (quit|finish|end|leave it(?! out))
    - (that is|that will be|had|done|this is) (quite )?enough
    - enough (for (today|now|one day)|of (this|that)|is enough|now)
    - no more (exercis\w+|of th\w+|for today|please)|(done|finished) for (today|the day)
    - |-
      (do|can|will|let us|rather|shall|should|must|better) not ((want|wish|think|i|we|can|to|like
      |really|possibly) )*(continue|go on|carry on|keep going|go any further|(do
      |take) (this |it |that )?anymore|exercise anymore)
    - i am not (doing|going to do) (this |it )?anymore
    - (end|finish|cancel|quit|abort) (the|this|my|our) (routine|session|workout|exercises)
    - never continue
  unless:
    - (bus|train|tram|the next|pit|a full|non|the last|the first) stop
    - never stops?|stop for (tea|lunch)
    - stop (all )?(the |your )?{chatter}
    - stop (by|over|off|at the|signs?|lights?|watch)
    - (to|me|i) stop (smoking|drinking|eating|snoring|worrying|being|feeling|getting|falling)
    - (how|when) (do|can|should) i stop|had enough (water|sleep|to|rest|food)

# A clause with one of these is not compared with the examples in distress/. The patterns above,
# and those for pain, still count in it.
calm:
  anywhere:
    - |-
      can (not|hardly|barely) (quite |really |even )?(reach|touch|kneel|hear|find|read|remember|think (of|why)|believe|wait
      |do|manage|keep (up|my eyes open|count|a straight)|follow|stay (long|any longer)|complain|understand
      |stand (on one|for (very |too )?long)|(get|go|bend|lift|stretch|hold)( \w+){0,3} (far|low|lower|high|long|near|to the (floor|ground))
      |stop (smiling|laughing|grinning|giggling|yawning|talking|thinking|eating))
    - |-
      (?<!not )(?<!no )(?<!any )(?<!so )(?<!too )(?<!very )(?<!feel )(?<!feeling )(lovely|wonderful|marvell?ous|heavenly|nicely|nice and|beautifully|behaving
      |loosen\w+|looser|freed|freer|comfy|enjoy\w*|laugh\w*|jokes?|relax\w+|settled|hits? the spot)
    - (feels?|felt|is|doing me|done me|did me) ({very} )*({good}|better)(?= ,|$| on| in| for| now| today)|never (felt|been) better
    - (got|have) my breath back|(no|not any) (complaints?|bother|trouble|problems?)|without any (trouble|bother)
    - shaking (out|(it|them|my \w+) out)|out of (condition|shape|practice)|perishing|frog in my|(feel|look) (a bit )?(daft|silly)
    - (^|(?<=, ))my (\w+ )?{loved}('s| is) in (the )?hospital|blood (flowing|moving|pumping|going)
    - (?<!cold )(sweat(ing|y)?|perspiring)(?! (and|cold))|boiling|roasting|baking|melting|yawning|nodding off|drowsy|stay awake
    - (too|bit|so|very) (hard|difficult|tricky)|easier|gentler|(sit|sitting|sat) down|seated|(mouth|throat) is (\w+ ){0,2}dry
    - get (all the way |right )?down (there|that)
    - (must|should) not stand|wheel ?chair|can not (stand|walk)( up)?(?= ,|$| at all| without| unaided| anymore)|(pull|chin|sit|push|press) ?ups?
    - (not|never) (take|on|need) any (\w+ )?{pills}|(wipes?|wears?|tires?) me out
    # Mere unsteadiness is a concern.
    - (^|(?<=, ))(i |my legs )?((am|are|get|feel) (a (bit|little|tad|touch)|slightly)( bit)? (wobbly|unsteady|shaky)|(do not feel|am not)( {very})* steady|(nearly|almost) tripped)(?![^,]* and )
    - (cross|bless) (my|your) heart
    - help me with|(afraid|scared|frightened) of
    - nothing (is )?(troubl|bother)\w+|(stopped|not) (grumbling|complaining|bothering|troubling)
    - |-
      thirsty|parched|hungry|starving|famished|peckish|(for|murder|fancy|need) a (drink|cup|cuppa|coffee
      |snack|biscuit|bite|nap|rest)|tuckered|whacked(?= ,|$)|bushed|dead (beat|tired|on my feet)|itch\w*|draught|draft
    - (^|(?<=, ))(my (\w+ )?{loved}|{things})( \w+)? (has|had|was|were|used|broke|suffers|gets|got|takes|will|is going to kill)(?! (just|gone|not|stopped|taken|turned))
    - (^|(?<=, )){things} (is|are|keeps?|will|went|has)|you are \w+ing|you (crack|make) me
    - i (have )?(lost|dropped|left|forgotten|mislaid) (my|the|a) (place|count|thread|keys?|hanky|slippers?|shoes?|glasses|stick|\w+ aid)
    - (gone|went|going|done it|got it) (all |the )?(wrong(?! (with|in))|too (fast|soon|early))|wrong (arm|leg|foot|way|side|one)
    - heart (is not in|is set|goes out|sank)|(take|taken|took|had) my (\w+ )?{pills}(?! (twice|again|all))
    - '{part} (is|are) (bent|straight|apart|together|flat|crossed|against|up(?= ,|$)|out to|on the|behind|above)'
    - (^|(?<=, ))(should|shall|do) (i|my|we)|how (far|high|long|low|many times)|which (arm|leg|way|side|foot)
