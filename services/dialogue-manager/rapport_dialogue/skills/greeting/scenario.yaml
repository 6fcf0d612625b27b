name: It asks once whether there is anything else, and a no ends the visit
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "no", expect: {asks: anything_else}}
  - {type: "what time is it?", expect: {asks: talk}, never: {says: anything else}}
  - {type: "no", expect: {asks: anything_else}}
  - {type: "no", expect: {status: asleep}}
