# The PIN and every yes or no are one person's recordings, and the body is real footage.
name: The main job, on real speech and footage
files: ../../../shared/data
never: {says: [Sorry I need, didn't catch, couldn't find]}
steps:
  - {show: vision/poses/standing_11.jpg, say: Activate coaching., expect: {asks: met_before}}
  - {play: &no speech/commands/gsc_no_439c84f4_nohash_1.flac, expect: {asks: consent}}
  - {play: &yes speech/commands/gsc_yes_439c84f4_nohash_1.flac, expect: {asks: name}}
  - {say: My name is Arthur., expect: {asks: pin}}
  - play: &pin
      - speech/digits/gsc_four_439c84f4_nohash_1.flac
      - speech/digits/gsc_one_439c84f4_nohash_1.flac
      - speech/digits/gsc_seven_439c84f4_nohash_1.flac
      - speech/digits/gsc_two_439c84f4_nohash_1.flac
    gap_s: 0
    expect: {asks: pin}
    never: &aloud {hears: ["4172", four, seven], says: ["4", "7", seven]}
  - {play: *pin, gap_s: 0, expect: {says: I'll remember you, asks: offer_routine}, never: *aloud}
  - {play: *yes, expect: {asks: posture}}
  - {say: "Standing, please.", expect: {asks: pain_check}}
  - {play: *no, expect: {action: START_ROUTINE, says: above your head}}
  - {show: vision/videos/overhead_hold.mp4, expect: {rule: [count, credit_seen, ask_next]}}
  - {play: *yes, expect: {says: your toes}}
  - {show: vision/poses/toe_touch_03.jpg, expect: {rule: [credit_seen, ask_next]}}
  - {play: *yes, expect: {says: your left}}
  - {show: vision/poses/side_bend_left_01.jpg, expect: {rule: credit_seen, says: your right}}
  - {show: vision/poses/side_bend_right_01.jpg, expect: {rule: credit_seen, action: END_ROUTINE}}
  - {show: vision/poses/standing_11.jpg, say: My knee is a bit sore., expect: {says: your knee}}
  - {say: Goodbye., expect: {rule: goodbye, status: asleep}}

  - {days: 7, say: Activate coaching., expect: {asks: met_before}, never: {says: [Arthur, knee]}}
  - {play: *yes, expect: {asks: name}, never: {says: [Arthur, knee]}}
  - {say: My name is Arthur., expect: {asks: pin}, never: {says: knee}}
  - play: *pin
    gap_s: 0
    expect: {says: [welcome back Arthur, a week ago, toe touch], rule: check_in}
    never: {says: knee}
  - say: Why did you ask about my knee?
    expect: {says: because a week ago you told me my knee is a bit sore}
  - {say: Goodbye., expect: {rule: goodbye, status: asleep}}
