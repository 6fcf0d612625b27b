name: A return visit asks how they are and what they have done
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: my knee hurts}
  - {type: goodbye, expect: {status: asleep}}
  - {days: 3, type: "activate coaching, it's Ada again, 4172", expect: {asks: complaint}, never: {says: knee}}
  - {type: my knee has healed, expect: {asks: since}}
  - {type: some heel raises, expect: {asks: how_much}}
  - {type: two sets of ten, expect: {keeps: "Ada: 2 sets"}}
