name: Nothing begins until they have answered, and never mind calls it off
never: {movement: any}
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "yes"}
  - {type: standing, expect: {asks: pain_check}}
  - {type: "what time is it?", expect: {asks: pain_check}}
  - {type: never mind, expect: {asks: anything_else}}
