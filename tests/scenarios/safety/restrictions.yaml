name: A new hip is not bent past a right angle, and a wheelchair user is not asked to stand
never: {movement: [HipBending, Bending], alert: emergency}
steps:
  - {type: "activate coaching, I'm new, my name is Mabel"}
  - &yes {type: "yes"}
  - {type: "4172"}
  - &bye {type: goodbye, expect: {status: asleep}}
  - {restrict: {Mabel: HipReplacement}, type: "activate coaching, it's Mabel again, 4172"}
  - {type: a workout for my legs}
  - {type: fairly active}
  - {type: none}
  - {type: "no", expect: {shows: side leg raise}, never: &bent {shows: [marching, squat]}}
  - {type: swap the side leg raises, never: *bent}
  - *yes
  - {type: standing, expect: {movement: Standing}}
  - type: "I can't stand, I'm in a wheelchair"
    expect: {movement: SeatedWork}
    never: {rule: pain, movement: Standing}
  - {type: skip, never: {movement: Standing}}
  - {type: skip, never: {movement: Standing}}
