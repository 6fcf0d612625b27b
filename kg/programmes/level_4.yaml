name: Falls prevention, level 4 (example)
about: >-
  Balance without holding on, and stairs, with staff standing by.
  An example for a clinician to edit: no physiotherapist has checked its doses.
days: [mon, wed, fri]
items:
  # Warm-up
  - {exercise: marching, reps: 40, support: one_hand}
  - {exercise: head_turn, reps: 5}
  - {exercise: chin_tuck, reps: 5}
  - {exercise: back_arch, reps: 5}
  - {exercise: trunk_turn, reps: 5, support: one_hand}
  - {exercise: ankle_pump, side: each, reps: 10}
  # Strength
  - {exercise: knee_extension, side: each, sets: 2, reps: 10, rest_s: 60, weight_kg: 2}
  - {exercise: knee_flexion, side: each, sets: 2, reps: 10, rest_s: 60, weight_kg: 2, support: two_hands}
  - {exercise: side_leg_raise, side: each, sets: 2, reps: 10, rest_s: 60, weight_kg: 2, support: one_hand}
  - {exercise: heel_raise, sets: 2, reps: 10, rest_s: 60, support: one_hand}
  - {exercise: toe_raise, sets: 2, reps: 10, rest_s: 60, support: one_hand}
  # Balance
  - {exercise: half_squat, sets: 3, reps: 10, rest_s: 60, support: none, supervised: true}
  - {exercise: backwards_walk, sets: 4, reps: 10, rest_s: 15, support: none, supervised: true}
  - {exercise: heel_to_toe_walk, sets: 4, reps: 10, rest_s: 15, support: none, supervised: true}
  - {exercise: one_leg_stand, side: each, hold_s: 30, support: none, supervised: true}
  - {exercise: heel_walk, sets: 4, reps: 10, rest_s: 15, support: none, supervised: true}
  - {exercise: toe_walk, sets: 4, reps: 10, rest_s: 15, support: none, supervised: true}
  - {exercise: heel_to_toe_walk_backwards, sets: 4, reps: 10, rest_s: 15, support: none, supervised: true}
  - {exercise: sit_to_stand, sets: 2, reps: 10, rest_s: 60, support: none}
  - {exercise: stair_walk, reps: 10, support: one_hand, supervised: true}
