name: It answers what it knows, and refers the rest
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "Is walking good for me?", expect: {rule: advise}}
  - {type: "Can I cross my legs yet?", expect: {says: physiotherapist}}
  - {type: "How much paracetamol can I take?", expect: {rule: refer}}
