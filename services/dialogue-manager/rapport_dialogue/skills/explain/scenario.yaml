name: It says why, how sure it is, and more when that did not help
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: offer_routine}}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {asks: exercise}}
  - {type: stop}
  - {type: "Why did you stop?", expect: {says: because}}
  - {type: "How sure are you?", expect: {says: my own record}}
  - {type: "yes", expect: {asks: exercise}}
  - {type: "Why did you ask for a PIN?", expect: {says: nobody else}}
  - {type: That didn't help, expect: {rule: explain}, never: {asks: doubt}}
