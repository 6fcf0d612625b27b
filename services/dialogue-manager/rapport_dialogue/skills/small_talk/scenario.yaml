name: It tells the truth about itself
never: {rule: unclear}
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "Are you a real person?", expect: {says: not a real person}}
  - {type: "What can you see?", expect: {says: no camera}}
  - {type: "Have you got any children?", expect: {says: no family}}
  - {type: "Can you ring my daughter?", expect: {says: can't make calls}}
  - {type: "What can you do?", expect: {says: stretches}}
