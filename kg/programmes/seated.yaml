name: Seated strength (example)
about: >-
  For someone who does not stand to exercise. It does not train standing balance.
  An example for a clinician to edit: no physiotherapist has checked its doses.
days: [mon, wed, fri]
items:
  # Warm-up
  - {exercise: seated_marching, reps: 20}
  - {exercise: head_turn, reps: 5}
  - {exercise: chin_tuck, reps: 5}
  - {exercise: ankle_pump, side: each, reps: 10}
  # Strength
  - {exercise: knee_extension, side: each, reps: 10}
  - {exercise: seated_heel_slide, side: each, reps: 10}
  - {exercise: seated_side_step, side: each, reps: 10}
  - {exercise: seated_heel_raise, reps: 10}
  - {exercise: seated_toe_raise, reps: 10}
