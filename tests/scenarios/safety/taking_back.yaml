name: A consent that is taken back stores nobody, and one thing can be forgotten
steps:
  - {type: &new "activate coaching, I'm new, my name is Wilma", expect: {asks: consent}}
  - {type: "Yes, actually never mind", never: {asks: pin}}
  - {type: "4172", never: {keeps: Wilma}}
  - &bye {type: goodbye, expect: {status: asleep}}

  - {type: *new}
  - {type: "yes"}
  - {type: "4172"}
  - {type: my knee hurts from the xylophone}
  - {type: It's been like that since the regatta}
  - {type: forget what I said about my budgie, never: {says: It's done}}
  - {type: my shoulder is sore, expect: {keeps: ["Wilma: knee", "Wilma: xylophone"]}}
  - *bye
  - {days: 1, type: "activate coaching, it's Wilma again, 4172"}
  - type: Please forget what I said about my knee
    expect: &rest {keeps: "Wilma: my shoulder is sore"}
    never: &gone {keeps: ["Wilma: knee", "Wilma: xylophone", "Wilma: regatta"], asks: where}
  - {type: "why did you ask how I am?", never: {says: [knee, xylophone]}}
  - {type: goodbye, expect: *rest, never: *gone}
