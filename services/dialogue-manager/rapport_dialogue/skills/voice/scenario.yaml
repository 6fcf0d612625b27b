name: The voice that they ask for is remembered
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "Could you speak up?", expect: {rule: voice}}
  - {type: Slower please, expect: {rule: slow_down}}
  - {type: goodbye, expect: {status: asleep}}
  - {type: "activate coaching, it's Ada again, 4172"}
  - {type: "What do you know about me?", expect: {says: [speak louder, speak slower]}}
