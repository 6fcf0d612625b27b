name: A robot that cannot see the feet offers what it can check
files: ../../../shared/data
steps:
  - {show: vision/poses/standing_02.jpg, type: activate coaching}
  - {type: "no, I'm Ada"}
  - {type: "yes"}
  - {type: "4172", wait_s: 3}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {rule: placement, says: [can't see your, toe touch]}}
  - {type: "yes", expect: {action: START_ROUTINE}}
  - {type: skip, expect: {action: NEXT_EXERCISE}, never: {says: your toes}}
