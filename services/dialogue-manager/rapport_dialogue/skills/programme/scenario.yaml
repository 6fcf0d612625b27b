name: A programme is stopped half way, and finished later that day
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - &yes {type: "yes"}
  - {type: "4172"}
  - &bye {type: goodbye, expect: {status: asleep}}

  - prescribe:
      Ada:
        - {exercise: knee_extension, side: each, reps: 10}
        - {exercise: sit_to_stand, reps: 5, support: one_hand}
    type: &back "activate coaching, it's Ada again, 4172"
    expect: {asks: offer_programme}
  - *yes
  - {type: "no", expect: {asks: prepare}}
  - {type: "yes", expect: {says: left side}}
  - {type: I only did four, expect: {says: right side}}
  - {type: done}
  - *bye

  - {type: *back, expect: {says: 1 exercise left}}
  - *yes
  - {type: "no", expect: {says: one hand}}
  - {type: "yes", expect: {movement: sit_to_stand}}
  - {type: done, expect: {asks: effort}}
  - *bye
  - {type: *back, never: {asks: offer_programme}}
