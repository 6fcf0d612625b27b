name: An emergency before the PIN pauses the person whose name was given
steps:
  - {type: "activate coaching, I'm new, my name is Agnes"}
  - &yes {type: "yes"}
  - {type: "4172"}
  - &bye {type: goodbye, expect: {status: asleep}}

  - {type: activate coaching}
  - *yes
  - {type: Agnes, expect: {asks: pin}}
  - {type: I've got a crushing pain in my chest, expect: {alert: emergency}}
  - {type: I'm all right now, expect: {asks: pin}, never: {keeps: "Agnes: crushing"}}
  - *bye

  - {type: &back "activate coaching, it's Agnes again, 4172", never: &none {asks: offer_routine}}
  - {type: let's stretch, never: *none}
  - *bye

  # Once she has given her PIN, it is hers alone, in her words.
  - {review: true, type: "activate coaching, it's Agnes again"}
  - {type: I had a tumble yesterday, expect: {concern: fall}}
  - {type: "4172", expect: {keeps: "Agnes: tumble"}, never: *none}
