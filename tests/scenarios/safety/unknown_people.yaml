name: A restricted person who is not recognised gets only what is safe for someone frail
steps:
  - {type: &new "activate coaching, I'm new, my name is Mabel"}
  - &yes {type: "yes"}
  - {type: "4172"}
  - &bye {type: goodbye, expect: {status: asleep}}

  - {restrict: {Mabel: Osteoporosis}, type: "activate coaching, it's Mabel again, 4173"}
  - {type: Mabel 4174}
  - {type: Mabel 4175, expect: {asks: offer_routine}}
  - *yes
  - &first {type: "no", expect: {movement: SeatedWork}, never: &frail {movement: [Standing, Bending]}}
  - &done {type: done}
  - &second {type: "yes", expect: {movement: SeatedWork}, never: *frail}
  - *bye

  # She enrols again, as if they had never met.
  - {type: *new}
  - *yes
  - {type: "8305"}
  - *yes
  - *first
  - *done
  - *second
  - *bye
  - {type: &again "activate coaching, it's Mabel again, 8305"}
  - *yes
  - *first
  - *done
  - *second
  - *bye

  # And once more, with her surname.
  - {type: "activate coaching, I'm new, my name is Mabel Smith"}
  - *yes
  - {type: "6295"}
  - *yes
  - *first
  - *done
  - *second
  - *bye

  # The staff have looked, and she is another Mabel after all.
  - {review: true, type: *again}
  - *yes
  - {type: standing}
  - {type: "no"}
  - *done
  - {type: "yes", expect: {movement: toe_touch}}
