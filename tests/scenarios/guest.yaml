name: Someone who declines to be remembered is coached all the same
never: {movement: Standing}
files: ../../../shared/data
steps:
  - {show: vision/poses/standing_11.jpg, type: activate coaching}
  - {type: "no"}
  - {type: "no", wait_s: 3, expect: {says: won't keep anything}, never: {says: your name}}
  - {type: "yes"}
  - {type: "no", expect: {action: START_ROUTINE, movement: seated_reach}}
  - {show: vision/poses/arms_overhead_01.jpg, expect: {rule: credit_seen}}
  - {type: my elbow hurts from the xylophone, expect: {action: STOP_ROUTINE, says: your elbow}}
  - {type: "why did you stop?", expect: {says: because you said my elbow hurts}}
  - {type: goodbye, expect: {status: asleep}}
