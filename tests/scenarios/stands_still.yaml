name: A person who just stands there completes no stretch
files: ../../../shared/data
settings:
  dialogue: {cue_after_s: 3, correct_after_s: 7}  # longer than a hold, and short for a test
never: {rule: [credit_seen, credit_word, count]}
steps:
  - {show: vision/poses/standing_11.jpg, type: activate coaching}
  - {type: "no, I'm Ada"}
  - {type: "yes"}
  - {type: "4172", wait_s: 3}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {says: above your head, rule: [cue, not_seen]}}
  - {show: vision/poses/standing_13.jpg, type: "no", expect: {says: [your toes, try it again]}}
  - {type: "no", expect: {says: [your left, try it again]}}
  - {show: vision/videos/normal_walk.mp4, type: "no", expect: {says: [your right, try it again]}}
  - {type: "no", expect: {action: END_ROUTINE}}
