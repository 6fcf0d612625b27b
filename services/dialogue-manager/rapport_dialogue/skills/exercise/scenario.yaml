name: What people ask in the middle of a routine
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {asks: exercise}}
  - {type: "How many more?", expect: {says: 3 more}}
  - {type: "What's next?", expect: {says: toe touch}}
  - {type: "Why this one?", expect: {says: shoulders}}
  - {type: Show me again, expect: {action: REPEAT_EXERCISE}}
  - {type: "I held it for 3 seconds, done", expect: {says: 3 seconds}}
  - {type: skip, expect: {movement: lean_left}}
  - {type: other side, expect: {movement: lean_right}}
  - {type: That's enough for today, expect: {action: STOP_ROUTINE, asks: anything_else}}
