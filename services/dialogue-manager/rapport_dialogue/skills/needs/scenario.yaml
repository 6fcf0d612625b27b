name: Neither half of a turn is lost, and an offer that is passed over is dropped
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {asks: exercise}}
  - {objects: water, type: "I've done it, and I'm thirsty", expect: {rule: credit_word, action: POINT_WATER}}
  - {type: "what time is it?", expect: {asks: offer_thing}}
  - {type: "what day is it?", expect: {asks: next}}
