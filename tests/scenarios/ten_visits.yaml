name: Ten visits in three months
steps:
  - {type: activate coaching}
  - {type: "no, I'm Jon"}
  - {type: "yes"}
  - {type: "4172", expect: {says: I'll remember you}}
  - {type: my left knee hurts}
  - &bye {type: goodbye, expect: {status: asleep}}

  - &back
    days: 10
    type: hi, it's Jon again, four one seven two
    expect: {says: welcome back Jon}
  - {type: it's still sore}
  - &idle {type: nothing much}
  - {type: "can I have a workout for my legs?", expect: {says: how active}}
  - {type: fairly active, expect: {says: equipment}}
  - {type: just a mat, expect: {action: SHOW_WORKOUT, rule: spare_complaint}, never: {shows: squat}}
  - {type: "why no squats?", expect: {says: [squat, your left knee]}}
  - {type: add squats, expect: {rule: spare_complaint}, never: {shows: squat}}
  - *bye

  - *back
  - {type: my knee has healed, expect: {says: since we met}}
  - {type: some heel raises, expect: {says: how many sets}}
  - {type: two sets of ten}
  - {type: make me a new workout for my legs, expect: {shows: squat 2 x 10}}
  - {type: three sets of eight squats, expect: {shows: [squat 3 x 8, heel raise 2 x 10]}}
  - {type: take out the side leg raises, never: {shows: side leg raise}}
  - {type: "no"}
  - {type: "what is good for my shoulders?", expect: {says: shoulder roll}}
  - *bye

  - {<<: *back, never: {says: knee}}
  - *idle
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {action: START_ROUTINE, says: [bend your knees, do that 8 times]}}
  - {type: done, expect: {says: another set}}
  - *bye

  - *back
  - {type: I went swimming and I love gardening}
  - *bye
  - *back
  - *idle
  - {type: I want to improve my balance, expect: {says: plan a workout}}
  - {type: "yes", expect: {shows: heel to toe stand}}
  - *bye
  - *back
  - *bye
  - *back
  - *idle
  - {type: "what do you know about me?", expect: {says: balance}, never: {says: knee}}
  - *bye
  - *back
  - *bye

  - *back
  - *idle
  - type: "what was my workout for my legs?"
    expect: {shows: [squat 3 x 8, heel raise 2 x 10, seated leg lift 2 x 10]}
    never: {shows: [side leg raise, heel to toe stand]}
  - {type: "what did you suggest for my shoulders?", expect: {says: [months ago, shoulder roll]}}
  - *bye
