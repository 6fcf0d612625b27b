# When a step up is suggested to a clinician, and how large it is.
# An example for a clinician to edit: no physiotherapist has checked these figures.

sessions: 3  # the latest, in which every set of the exercise was done in full at its present dose
within_days: 7  # since the last of them
most_pain: 2  # out of 10, in any of them
most_effort: 6

# The first that is left is suggested: repetitions or seconds; then sets and weight for an exercise
# that takes weights, or less support for one that does not.
reps: {by: 2, up_to: 10}
hold_s: {by: 5, up_to: 10}
sets: {by: 1, up_to: 2}
weight_kg: {by: 0.5, up_to: 4}
