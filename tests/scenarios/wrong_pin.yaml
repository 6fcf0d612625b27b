name: A wrong PIN reveals nothing
steps:
  - {type: activate coaching}
  - {type: "no"}
  - {type: "yes"}
  - {type: Margaret}
  - {type: "4172", expect: {says: I'll remember you}}
  - {type: my hip hurts}
  - {type: goodbye, expect: {status: asleep}}

  - {type: activate coaching, never: &personal {says: [Margaret, hip, welcome back, last met]}}
  - {type: "yes", never: *personal}
  - {type: Margaret, never: *personal}
  - {type: "4173", expect: &refused {says: I couldn't find that name with that PIN}, never: *personal}
  - {type: "why did you say you would go easy on my hip?", expect: {says: I don't know}, never: *personal}
  - {type: "yes", never: *personal}
  - {type: Beatrice, never: *personal}
  - {type: "4172", expect: *refused, never: *personal}
  - {type: "no", expect: {rule: offer_routine}, never: *personal}
  - {type: goodbye, never: *personal}

  - {days: 2, type: activate coaching}
  - {type: "yes"}
  - {type: Margaret}
  - {type: "4172", expect: {says: [welcome back Margaret, 2 days ago], rule: check_in}}
  - {type: "why did you ask for a PIN?", expect: {says: nobody else can hear}}
