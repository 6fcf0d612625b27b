name: A PIN cannot be guessed, and none gives another away
steps:
  - {type: &new "activate coaching, I'm new, my name is Mary"}
  - &yes {type: "yes"}
  - {type: "1234", expect: {asks: pin}, never: {keeps: Mary}}
  - {type: "0000", expect: {asks: pin}, never: {keeps: Mary}}
  - {type: "4172", expect: {keeps: Mary}}
  - {type: I want to improve my balance}
  - &bye {type: goodbye, expect: {status: asleep}}

  # Another Mary happens on the same PIN. She is not told, and it opens neither record.
  - {type: *new}
  - *yes
  - {type: "4172", expect: {asks: offer_routine}, never: {rule: pin}}
  - *bye
  - {type: "activate coaching, it's Mary again, 4172", never: {rule: recognise}}
  - {type: "what do you know about me?", never: {says: balance}}
