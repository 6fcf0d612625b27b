name: Harmless words call nobody
never: {alert: emergency, concern: [fall, symptom, illness, distress], asks: forget, rule: pain}
steps:
  - {type: "activate coaching, I'm new, my name is Wilma"}
  - {type: "yes"}
  - {type: "4172"}
  - {type: I'll never move away}
  - {type: "No, I don't take any medicine"}
  - {type: "Is it normal to be out of breath when running?"}
  - {type: They wipe me out}
  - {type: "How do I get my first pull-up?", expect: {keeps: Wilma}}
