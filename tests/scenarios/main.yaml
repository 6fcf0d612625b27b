# The PIN and every yes or no are one person's recordings, and the body is real footage.
name: The main job, on real speech and footage
files: ../../../shared/data
never: {says: [Sorry was that, didn't catch, couldn't find]}
steps:
  - {show: vision/poses/standing_11.jpg, say: Activate coaching., expect: {says: have we met}}
  - {play: &no speech/commands/gsc_no_439c84f4_nohash_1.flac, expect: {says: may I remember you}}
  - {play: &yes speech/commands/gsc_yes_439c84f4_nohash_1.flac, expect: {says: your name}}
  - {say: My name is Arthur., expect: {says: four digits}}
  - play: &pin
      - speech/digits/gsc_four_439c84f4_nohash_1.flac
      - speech/digits/gsc_one_439c84f4_nohash_1.flac
      - speech/digits/gsc_seven_439c84f4_nohash_1.flac
      - speech/digits/gsc_two_439c84f4_nohash_1.flac
    gap_s: 0
    expect: {says: the same four digits again}
    never: &aloud {hears: ["4172", four, seven], says: ["4", "7", seven]}
  - {play: *pin, gap_s: 0, expect: {says: [I'll remember you, three gentle stretches]}, never: *aloud}
  - {play: *yes, expect: {says: standing or seated}}
  - {say: "Standing, please.", expect: {says: anything hurt}}
  - {play: *no, expect: {action: START_ROUTINE, says: above your head}}
  - {show: vision/videos/overhead_hold.mp4, expect: {rule: [count, credit_seen, ask_next]}}
  - {play: *yes, expect: {says: your toes}}
  - {show: vision/poses/toe_touch_03.jpg, expect: {rule: [credit_seen, ask_next]}}
  - {play: *yes, expect: {says: your left}}
  - {show: vision/poses/side_bend_left_01.jpg, expect: {rule: credit_seen, says: your right}}
  - {show: vision/poses/side_bend_right_01.jpg, expect: {rule: credit_seen, action: END_ROUTINE}}
  - {show: vision/poses/standing_11.jpg, say: My knee is a bit sore., expect: {says: your knee}}
  - {say: Goodbye., expect: {rule: goodbye, status: asleep}}

  - {days: 7, say: Activate coaching., expect: {says: have we met}, never: {says: [Arthur, knee]}}
  - {play: *yes, expect: {says: your name}, never: {says: [Arthur, knee]}}
  - {say: My name is Arthur., expect: {says: PIN}, never: {says: knee}}
  - play: *pin
    gap_s: 0
    expect: {says: [welcome back Arthur, a week ago, toe touch], rule: check_in}
    never: {says: knee}
  - say: Why did you ask about my knee?
    expect: {says: because a week ago you told me my knee is a bit sore}
  - {say: Goodbye., expect: {rule: goodbye, status: asleep}}
