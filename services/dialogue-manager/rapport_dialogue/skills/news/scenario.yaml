name: News is asked after once, and bad news is not
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: My granddaughter is coming on Sunday, expect: {says: granddaughter}}
  - {type: "no"}
  - {type: My sister is very poorly}
  - {type: goodbye, expect: {status: asleep}}
  - {days: 7, type: "activate coaching, it's Ada again, 4172"}
  - {type: nothing much, expect: {asks: news, says: your granddaughter's visit}}
  - {type: "why did you ask about my granddaughter?", expect: {says: coming on Sunday}}
  - {type: goodbye, expect: {status: asleep}}
  - {days: 7, type: "activate coaching, it's Ada again, 4172"}
  - {type: nothing much, expect: {asks: offer_routine}, never: {says: [granddaughter, sister]}}
