lines:
  offer_routine: Shall we do {{ routine }}?
  offer_routine_again: Would you like to do {{ routine }} now?
  offer_routine_simply: Shall we exercise?
  offer_own: Shall we do your workout for {{ focus }}?
  offer_own_again: Would you like to do your workout now?
  offer_own_simply: Shall we exercise?
  ask_posture: Would you like to do it standing or seated?
  ask_posture_again: Would you rather stand or sit?
  ask_posture_simply: Standing up, or sitting down?
  say_posture: Sorry, I didn't catch which.
  gentle_unknown: As I don't know what suits you, we'll keep it seated and gentle.
  gentle_unwell: Until the staff have checked on you, we'll keep it seated and gentle.
  gentle_pain: As I'm not sure what hurts, we'll keep it seated and gentle.
  routine_holds: It's the {{ exercises }}. It takes a few minutes, and you can stop at any time.
  no_obligation: Only if you'd like to. It's gentle, and you can stop at any time.

topics:
  reluctant:
    of: [remark, like]
    bar: 0.68
    examples: [I'm not very good at exercises, do I have to, I don't know if I can manage it, is it hard,
               will it be difficult, I've never done anything like that, what if I can't do it]
  expects_exercise:
    of: [continue]
    bar: 0.72
    examples: [I thought we were doing the exercises, what about the exercises, aren't we going to exercise,
               when do we start the exercises, well what do I do then]
