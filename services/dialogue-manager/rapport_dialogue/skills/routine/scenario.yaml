name: They get the exercise that they ask for
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "Why did you choose these stretches?", expect: {says: every visit}}
  - {type: "My physio told me to practise sit to stands, can we do those?", expect: {asks: posture}}
  - {type: standing}
  - {type: "no", expect: {movement: sit_to_stand}}
