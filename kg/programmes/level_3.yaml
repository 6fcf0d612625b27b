name: Falls prevention, level 3 (example)
about: >-
  Two sets for strength, walks on heels and toes, and some balance without holding on.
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
  - {exercise: knee_extension, side: each, sets: 2, reps: 10, rest_s: 60, weight_kg: 1}
  - {exercise: knee_flexion, side: each, sets: 2, reps: 10, rest_s: 60, weight_kg: 1, support: two_hands}
  - {exercise: side_leg_raise, side: each, sets: 2, reps: 10, rest_s: 60, weight_kg: 1, support: one_hand}
  - {exercise: heel_raise, sets: 2, reps: 10, rest_s: 60, support: two_hands}
  - {exercise: toe_raise, sets: 2, reps: 10, rest_s: 60, support: two_hands}
  # Balance
  - {exercise: half_squat, sets: 2, reps: 10, rest_s: 60, support: none, supervised: true}
  - {exercise: figure_of_eight_walk, reps: 2, supervised: true}
  - {exercise: sideways_walk, sets: 4, reps: 10, rest_s: 15, support: none, supervised: true}
  - {exercise: heel_to_toe_walk, sets: 4, reps: 10, rest_s: 15, support: one_hand}
  - {exercise: one_leg_stand, side: each, hold_s: 10, support: none, supervised: true}
  - {exercise: heel_walk, sets: 4, reps: 10, rest_s: 15, support: one_hand}
  - {exercise: toe_walk, sets: 4, reps: 10, rest_s: 15, support: one_hand}
  - {exercise: sit_to_stand, reps: 10, support: none}
