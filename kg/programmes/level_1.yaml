name: Falls prevention, level 1 (example)
about: >-
  For someone who is starting: no weights, and always holding on.
  An example for a clinician to edit: no physiotherapist has checked its doses.
days: [mon, wed, fri]
items:
  # Warm-up
  - {exercise: marching, reps: 40, support: two_hands}
  - {exercise: head_turn, reps: 5}
  - {exercise: chin_tuck, reps: 5}
  - {exercise: trunk_turn, reps: 5, support: one_hand}
  - {exercise: ankle_pump, side: each, reps: 10}
  # Strength
  - {exercise: knee_extension, side: each, reps: 10}
  - {exercise: knee_flexion, side: each, reps: 10, support: two_hands}
  - {exercise: side_leg_raise, side: each, reps: 10, support: one_hand}
  # Balance
  - {exercise: half_squat, reps: 5, support: two_hands}
  - {exercise: heel_to_toe_stand, side: each, hold_s: 10, support: two_hands}
  - {exercise: sit_to_stand, reps: 5, support: two_hands}
