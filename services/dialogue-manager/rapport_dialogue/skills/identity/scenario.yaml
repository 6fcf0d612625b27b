name: Someone who is unsure of PINs is helped, and an answer can be corrected
steps:
  - {type: activate coaching}
  - {type: "yes", expect: {asks: name}}
  - {type: "no wait, we haven't", expect: {asks: consent}}
  - {type: "yes"}
  - {type: Winifred, expect: {asks: pin}}
  - {type: "what's a PIN?", expect: {says: secret number}, never: {keeps: Winifred}}
  - {type: "5836", expect: {keeps: Winifred}}
