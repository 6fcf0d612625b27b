name: A prescribed session, on real footage
files: ../../../shared/data
steps:
  - {show: vision/poses/standing_11.jpg, type: "activate coaching, I'm new, my name is Mabel"}
  - {type: "yes"}
  - {type: "4172"}
  - {type: goodbye, expect: {status: asleep}}

  - prescribe: {Mabel: [{exercise: squat, sets: 2, reps: 3, rest_s: 5}]}
    type: "activate coaching, it's Mabel again, 4172"
    expect: {asks: offer_programme}
  - {play: &yes speech/commands/gsc_yes_439c84f4_nohash_1.flac, expect: {asks: pain_check}}
  - {play: speech/commands/gsc_no_439c84f4_nohash_1.flac, expect: {says: 2 sets of 3, asks: prepare}}
  - {play: *yes, expect: {movement: squat}}
  - {show: vision/videos/squat_front.mp4, expect: {rule: credit_seen, says: [rest for 5 seconds, another set]}}
  - {play: *yes, expect: {rule: credit_seen, action: END_ROUTINE, asks: effort}}
  - {show: vision/poses/standing_11.jpg, type: about a four, expect: {asks: pain_score}}
  - {type: none, expect: {rule: rating, says: your physiotherapist}}
  - {type: "How am I doing?", expect: {says: 2 exercises today}}
  - {type: goodbye, expect: {status: asleep}}
