lines:
  start: Let's begin.
  please_sit: Please sit on a steady chair for this.
  swap: "{{ reason }}, we'll do the {{ other }} instead of the {{ exercise }}."
  offer_visible: >-
    One moment. I can't see your {{ unseen }} from here, so I can't check the {{ exercises }}.
    Shall we keep to what I can see?
  offer_visible_again: Shall we do just the ones that I can see?
  offer_visible_simply: Shall we leave out the {{ exercises }}?
  out_of_sight: I can't see you well from here, so I'll take your word for each stretch.
  take_word: Then I'll take your word where I can't see.
  tell_when_done: Tell me when you've done it.
  count: "{{ count }}."
  cue: "{{ cue }}"
  cue_again: Once more. {{ cue }}
  cannot_see_you: I can't see you. Please come in front of me.
  exercise_done: Well done.
  exercise_done_again: Very good.
  ask_next: Ready for the next one?
  ask_next_again: Shall we go on to the next?
  ask_next_simply: Are you ready?
  ask_next_set: Ready for another set?
  ask_next_set_again: Shall we do another set?
  ask_next_set_simply: Are you ready?
  next_set: The same again.
  exercise_skipped: ["All right, we'll leave that one.", "We'll skip that one too."]
  not_seen_yet: I haven't seen it yet. Keep going, or say skip.
  correction: I haven't seen that one yet, and that's fine. Would you like to try it again?
  correction_again: Shall we have another go at it?
  correction_simply: Try again?
  done_or_skip:
    - Sorry, I didn't catch that. Say done when you've finished, or skip to leave it.
    - I missed that, sorry. Carry on in your own time.
    - I didn't follow. If you'd like me to go through it again, just ask.
  camera_lost: My camera has stopped, so I'll take your word for it.
  resting: Take your time. Tell me when you're ready.
  resting_again: Just say ready when you'd like to go on.
  resting_simply: Rest for now. Say ready to go on.
  shortened: We'll make this the last one.
  gentler: Let's do the {{ other }} instead.
  gentler_amount: Let's do less of it, and only go as far as feels easy.
  seated: Let's do them sitting down.
  harder: All right, let's do more of this one. Stop if anything hurts.
  not_harder: I'd rather not make it harder today, to be safe.
  may_stand: Yes, do stand, if you feel steady.
  stand_next_time: These ones are for sitting, so we'll finish them that way. Next time we'll stand.
  stay_seated: I'd like you to stay seated today, to be safe.
  routine_over: That was the last one.
  routine_done: That's all of them. How do you feel?
  routine_done_again: We've finished. How are you feeling?
  routine_done_simply: How are you?
  nothing_left: That leaves nothing to stretch today. How do you feel?
  nothing_left_again: How are you feeling?
  nothing_left_simply: How are you?
  pain_halt: Please stop, and rest.
  ended_by_pain: That's enough for today. How does it feel now?
  ended_by_pain_again: How is it feeling now?
  ended_by_pain_simply: How is the pain?
  pain_wait: Then let's stop for now.
  ask_other_stretches: Would you like to go on with the other stretches?
  ask_other_stretches_again: Shall we try the other stretches?
  ask_other_stretches_simply: Do you want to go on?
  routine_ended: Then we'll leave the stretches there.
  ask_go_on: Would you like to carry on?
  ask_go_on_again: Shall we keep going?
  ask_go_on_simply: Do you want to go on?
  ask_ready_again: Are you ready to carry on?
  ask_ready_again_again: Shall we pick up where we were?
  ask_ready_again_simply: Are you ready?
  still_resting: ["Rest as long as you like.", "I'll wait until you say ready."]
  prepare: "{{ what }} Are you ready?"
  prepare_again: "{{ what }} Shall we start?"
  prepare_simply: Have you got what you need?
  not_to_hand: Then please ask the staff. Say ready when you have it, or skip to leave this one.
  change_sides: Change sides half way.
  after_sit_to_stand: Now sit down again, slowly.
  which_side: "{{ side | capitalize }} side."
  count_with_me: I'll count for you.
  timed_rest: Now rest for {{ seconds }} seconds. I'll tell you when the time is up.
  timed_rest_again: We're resting. I'll tell you when the time is up.
  timed_rest_simply: Rest for now.
  how_it_went_reps: And rest. Did you manage all {{ amount }}?
  how_it_went_reps_again: Did you do all {{ amount }} of them?
  how_it_went_reps_simply: Did you do them all?
  how_it_went_held: And relax. Did you hold it for all {{ amount }} seconds?
  how_it_went_held_again: Did you hold it to the end?
  how_it_went_held_simply: Did you hold it?
  how_many_reps: That's all right. How many did you do?
  how_many_reps_again: About how many was it?
  how_many_reps_simply: How many?
  how_many_held: That's all right. For how many seconds did you hold it?
  how_many_held_again: About how many seconds was it?
  how_many_held_simply: How many seconds?
  keep_to_the_dose: Your physiotherapist set this amount, so we'll keep to it. Do tell them if it's too easy.
  this_side_first: Let's finish the {{ side }} side first.
  go_ahead: ["Off you go, then.", "In your own time. Say done when you've finished."]
  nearly_there: Nearly there. Just a little more.
  well_earned: Then you've earned a rest.
  note_reps: Good, I've put down {{ count }}. Every one counts.
  note_seconds: Good, I've put down {{ count }} seconds.
  other_side: All right, the other side now.
  this_is_the_other_side: This is the other side. You've done the first.
  no_other_side: There's no other side to this one.
  next_is: Next is the {{ exercise }}.
  reps_left: "{{ count }} more of these."
  reps_in_all: It's {{ count }} of these in all.
  left_after_this: After this one, there {{ 'is just one' if count == '1' else 'are ' ~ count }} more.
  left_to_do: There {{ 'is just one' if count == '1' else 'are ' ~ count }} more to do.
  this_is_the_last: This is the last one.
  looks_right: Yes, that looks right.
  looked_right: Yes, I saw you do it.
  cannot_check: I can't check this one. If it feels easy and nothing hurts, that's a good sign.
  your_own_left: Your own left and right.
  for_something_harder: For something harder, ask me to plan a workout.
  may_relax: Yes, relax whenever you need to. Say done if you've finished.

topics:
  what_is_next:
    of: [progress]
    bar: 0.6
    examples: [what's next, what is it, what comes after this, what are we doing next, which one is after this,
               what's the next one, and then what]
  how_many_left:
    of: [progress]
    examples: [how many more, how many are left, are we nearly finished, is this the last one,
               how much longer, is there much more of this, are we nearly there, how long will it take]
  how_long:
    of: [progress, how_to]
    bar: 0.7
    examples: [how long do I hold it, how long should I hold this for, how many times do I do it,
               how many of these should I do, how many seconds was that]
  why_this:
    of: [purpose, why]
    bar: 0.75
    examples: [why this one, why are we doing this one, what's this one for, what good does this do,
               why do I have to do this, what's the point of this one, why this exercise]
  doing_it_right:
    of: [how_to, whether]
    bar: 0.65
    examples: [am I doing it right, is this right, like this, is that high enough, was that all right, is that it,
               is this how you do it, does that look okay, did I do it properly]
  show_again:
    of: [how_to, repeat, again, what_happened]
    bar: 0.7
    examples: [show me again, can you show me how it goes, show me that one again, what do I do,
               how does it go again, what am I meant to be doing, tell me the exercise again,
               what was I doing, lean which way, both arms, which leg, which way, which arm do I use]
  other_side:
    of: [skip, continue, change, how_to, progress]
    bar: 0.65
    examples: [other side, the other side now, shall I do the other side, can I change sides,
               switch sides, now the other way, the other leg now, shall I swap arms, other arm]
  enough:
    of: [stop]
    bar: 0.75
    examples: [that's enough for today, I've had enough, that's enough, that'll do for today,
               let's call it a day, no more exercises today, I'm done for the day, that will do me,
               let's pack it in]
  just_stop:
    of: [stop]
    examples: [stop, stop it, stop that, halt, please stop, can we stop, stop a moment, no more]
  whose_left:
    of: [how_to]
    bar: 0.7
    examples: [my left or yours, is that my left, which is my left, your right or my right, whose left]
  there:
    of: [done]
    bar: 0.88
    examples: [there, there we are, there you go]
  can_i_relax:
    of: [progress, medical, advice]
    bar: 0.68
    examples: [can I put them down now, can I lower my arms, can I come up now, can I stop holding it,
               can I put my leg down, can I straighten up now]
