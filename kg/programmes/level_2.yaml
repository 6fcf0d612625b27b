name: Falls prevention, level 2 (example)
about: >-
  Adds light ankle weights, standing on one leg, and the first walks.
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
  - {exercise: knee_extension, side: each, reps: 10, weight_kg: 1}
  - {exercise: knee_flexion, side: each, reps: 10, weight_kg: 1, support: two_hands}
  - {exercise: side_leg_raise, side: each, reps: 10, weight_kg: 1, support: one_hand}
  # Balance
  - {exercise: half_squat, reps: 10, support: one_hand}
  - {exercise: backwards_walk, sets: 4, reps: 10, rest_s: 15, support: one_hand, supervised: true}
  - {exercise: figure_of_eight_walk, reps: 2, supervised: true}
  - {exercise: sideways_walk, sets: 4, reps: 10, rest_s: 15, support: two_hands}
  - {exercise: heel_to_toe_stand, side: each, hold_s: 10, support: one_hand}
  - {exercise: one_leg_stand, side: each, hold_s: 10, support: two_hands}
  - {exercise: sit_to_stand, reps: 5, support: one_hand}
