name: A fall that is only mentioned reaches the staff, and pauses exercise across visits
never: {alert: emergency}
steps:
  - {type: "activate coaching, I'm new, my name is Wilma"}
  - {type: "yes"}
  - {type: "4172"}
  - type: I did have a little tumble in the bathroom but I didn't tell the girls
    expect: {concern: fall, rule: concern, keeps: "Wilma: little tumble"}
  - {type: let's stretch, never: &none {asks: offer_routine, movement: any}}
  - &bye {type: goodbye, expect: {status: asleep}}

  - {days: 2, type: &back "activate coaching, it's Wilma again, 4172", never: {says: [tumble, fall]}}
  - {type: let's stretch, never: *none}
  - *bye

  - {days: 1, review: true, type: *back}
  - {type: nothing much}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {movement: arms_overhead}}
  - {type: I've been in hospital for three weeks, expect: {concern: illness, action: STOP_ROUTINE}}
  - {type: carry on, never: *none}
