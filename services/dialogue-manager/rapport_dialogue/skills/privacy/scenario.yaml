name: Erasure needs a plain yes
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: forget me, expect: {asks: forget}}
  - {type: never mind, expect: {keeps: Ada, asks: offer_routine}}
  - {type: forget me}
  - {type: "yes", expect: {status: asleep}, never: {keeps: Ada}}
