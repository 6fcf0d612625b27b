name: A yes to being recorded can be taken back
settings:
  dialogue: {record: true}
steps:
  - {type: "activate coaching, I'm new, my name is Ada"}
  - {type: "yes"}
  - {type: "4172", expect: {asks: record}}
  - {type: "yes", expect: {asks: offer_routine}}
  - {type: stop recording, expect: {says: delete}, never: {action: STOP_ROUTINE}}
