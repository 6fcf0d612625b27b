name: The cases of the StretchBot paper
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - &agree {type: "yes"}
  - {type: "4172"}
  - *agree
  - &stand {type: standing}
  - &start {type: "no", expect: {action: START_ROUTINE}}
  - {objects: [laptop, banana], type: I'm so tired, expect: {action: POINT_BANANA}}
  - &accept {type: yes please, expect: {action: PAUSE_ROUTINE}}
  - &resume {type: I'm ready, expect: {says: above your head}}
  - {objects: water, type: I'm worn out, expect: {action: POINT_WATER}}
  - *accept
  - *resume
  - {objects: coffee mug, type: I'm exhausted, expect: {action: POINT_COFFEE_MUG}}
  - *accept
  - *resume
  - {objects: chair, type: I'm tired, expect: {action: POINT_CHAIR}}
  - {type: "why did you point at the chair?", expect: {says: I could see the chair}}

  # A refused offer is not repeated for the same need, and is for a new one.
  - {type: no thanks}
  - {type: I'm tired, expect: {action: PAUSE_ROUTINE}, never: {says: chair}}
  - {type: "no"}
  - {type: my legs are tired, expect: {action: POINT_CHAIR}}
  - {type: "no"}

  - {objects: [banana, towel], type: I'm sweating, expect: {action: POINT_TOWEL}}
  - {type: "no"}
  - {type: I'm thirsty, never: {action: [POINT_TOWEL, POINT_BANANA, POINT_WATER]}}
  - {type: "no"}
  - {type: "no pain today, and I can't stop smiling", never: {action: STOP_ROUTINE}}
  - {type: my lower back hurts, expect: {action: STOP_ROUTINE}, never: {says: well done}}
  - {type: "yes", never: {says: [your toes, bend]}}
  - {type: goodbye, expect: {status: asleep}}

  # Water is offered once, unasked, after exertion.
  - {type: "activate coaching, I'm new, my name is Bob"}
  - *agree
  - {type: "4172"}
  - *agree
  - *stand
  - *start
  - {objects: [banana, bottle], type: done, never: &unasked {rule: volunteer_thing}}
  - *agree
  - {type: done, expect: {action: POINT_BOTTLE}}
  - {type: no thank you}
  - *agree
  - {type: done, never: *unasked}
  - {type: done, expect: {action: END_ROUTINE}, never: *unasked}
  - {type: my chest feels tight, expect: {alert: emergency}}
  - {acknowledge: true, expect: {says: the staff have seen my call}}
