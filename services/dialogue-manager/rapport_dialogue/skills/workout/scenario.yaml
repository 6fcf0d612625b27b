name: A workout is planned, changed and begun
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: I'd like a workout for my legs, expect: {asks: level}}
  - {type: fairly active}
  - {type: skip that, expect: {asks: pain_check}}
  - {type: "no", expect: {shows: squat 2 x 10}}
  - {type: only five squats, expect: {shows: squat 2 x 5}}
  - {type: "yes"}
  - {type: standing, expect: {movement: squat}}
