name: It tells them of last time, their goal and their progress
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: I want to improve my balance}
  - {type: "no"}
  - {type: goodbye, expect: {status: asleep}}
  - {days: 7, type: "activate coaching, it's Ada again, 4172"}
  - {type: "What did we talk about last time?", expect: {says: [a week ago, work on balance]}}
  - {type: "What am I training for?", expect: {says: balance}}
  - {type: "How am I progressing?", expect: {says: visit number 2}}
