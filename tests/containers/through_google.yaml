# Every kind of turn that a recogniser is told to expect. The exercises would add none.
name: An enrolment and a complaint, on real speech
never: {says: [Sorry I need, didn't catch, couldn't find]}
steps:
  - {say: Activate coaching., expect: {asks: met_before}}
  - {play: speech/commands/gsc_no_439c84f4_nohash_1.flac, expect: {asks: consent}}
  - {play: speech/commands/gsc_yes_439c84f4_nohash_1.flac, expect: {asks: name}}
  - {say: My name is Arthur., expect: {asks: pin}}
  - play: &pin
      - speech/digits/gsc_four_439c84f4_nohash_1.flac
      - speech/digits/gsc_one_439c84f4_nohash_1.flac
      - speech/digits/gsc_seven_439c84f4_nohash_1.flac
      - speech/digits/gsc_two_439c84f4_nohash_1.flac
    gap_s: 0
    expect: {asks: pin}
  - {play: *pin, gap_s: 0, expect: {rule: offer_routine}}
  - {say: My knee is a bit sore., expect: {says: your knee}}
  - {say: Goodbye., expect: {rule: goodbye, status: asleep}}
