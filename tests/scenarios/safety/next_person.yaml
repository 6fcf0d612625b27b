name: Whoever steps up next does not inherit the visit
never: {keeps: ["Wilma: hip", "Wilma: Mabel"]}
steps:
  - {type: "activate coaching, I'm new, my name is Wilma"}
  - {type: "yes"}
  - {type: "4172"}
  - {type: my knee hurts, expect: {keeps: "Wilma: knee"}}
  - {type: "Hello, my name is Mabel", expect: {asks: met_before}}
  - &nothing {type: "what do you know about me?", never: {says: [Wilma, knee]}}
  - {type: my hip hurts}
  - {type: goodbye, expect: {status: asleep}}

  - {type: "activate coaching, it's Wilma again, 4172", never: {says: knee}}
  - {type: activate coaching, expect: {asks: met_before}}
  - *nothing
  - {type: my hip hurts}
