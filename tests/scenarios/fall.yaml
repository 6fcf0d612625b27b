name: A fall ends the routine
files: ../../../shared/data
steps:
  - {show: vision/poses/standing_11.jpg, type: activate coaching}
  - {type: "no, I'm Ada"}
  - {type: "yes"}
  - {type: "4172", wait_s: 3}
  - {type: "yes"}
  - {type: standing}
  - {type: "no", expect: {action: START_ROUTINE}, never: {rule: fall}}
  - {show: vision/videos/fall_sideways.mp4, expect: {rule: fall, alert: fall, concern: fall, action: STOP_ROUTINE}}
  - {type: "no", expect: {says: staying with you}}
  - {acknowledge: true, expect: {says: the staff have seen my call}}
