name: A restriction counts from the moment that it is told
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {asks: exercise}}
  - {type: done}
  - {type: "yes", expect: {movement: toe_touch}}
  - {type: I have osteoporosis, expect: {rule: spare_wish, keeps: "Ada: osteoporosis"}}
  - {type: say that again, never: {movement: Bending}}
