name: Someone who is unsteady sits down, and the staff hear of that and of distress
never: {alert: emergency}
steps:
  - {type: "activate coaching, I'm new, my name is Wilma"}
  - &yes {type: "yes"}
  - {type: "4172"}
  - *yes
  - {type: standing}
  - {type: "no"}
  - &done {type: done}
  - {type: "yes", expect: {movement: Standing}}
  - {type: I'm a bit wobbly without my hand on the rail, expect: {concern: symptom, action: STOP_ROUTINE}}
  - {type: "yes", expect: {movement: SeatedWork}, never: &seated {movement: Standing}}
  - {type: I want to go home, expect: {concern: distress}, never: {status: asleep}}
  - {type: "yes", never: *seated}
  - *done
  - {type: "yes", expect: {movement: SeatedWork}, never: *seated}
