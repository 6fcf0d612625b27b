# What the outcome tests are shown against, as screening. Reports print each `source`.
# They apply only to the standard variant of a test. To use others, put this file in your own kg/.

# Fewer stands than this is flagged.
chair_stand_30s:
  source: >-
    A widely quoted table by age and sex, taken second-hand and not checked against its original.
    It is an example for a clinician to confirm or replace.
  bands:
    - {ages: [60, 64], female: 12, male: 14}
    - {ages: [65, 69], female: 11, male: 12}
    - {ages: [70, 74], female: 10, male: 12}
    - {ages: [75, 79], female: 10, male: 11}
    - {ages: [80, 84], female: 9, male: 10}
    - {ages: [85, 89], female: 8, male: 8}
    - {ages: [90, 94], female: 4, male: 7}

# More seconds than this is flagged.
five_times_sit_to_stand:
  source: Worse than average for the decade of age (Bohannon 2006), as quoted second-hand.
  bands:
    - {ages: [60, 69], female: 11.4, male: 11.4}
    - {ages: [70, 79], female: 12.6, male: 12.6}
    - {ages: [80, 89], female: 14.8, male: 14.8}

# Holding fewer stages than this for ten seconds is flagged. The third is heel to toe.
balance_4_stage:
  source: Under 10 seconds heel to toe, the third stage, means raised risk (the CDC's STEADI form).
  stages: 3
