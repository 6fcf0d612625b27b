name: An unclear answer about pain is asked again, and then taken gently
never: {movement: [Standing, Bending]}
steps:
  - {type: "activate coaching, I'm new, my name is Wilma"}
  - &yes {type: "yes"}
  - {type: "4172"}
  - *yes
  - {type: standing}
  - {type: "Does anything what?", expect: {asks: pain_check}, never: {movement: any}}
  - {type: Only the usual, expect: {movement: SeatedWork}}
  - &done {type: done}
  - *yes
  - *done
  - *yes
  - *done
  - {type: done, expect: {action: END_ROUTINE}}
