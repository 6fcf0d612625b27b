name: The robot's own echo and a murmur don't interrupt it, and "stop" does
files: ../../../shared/data
echo: true
steps:
  - {say: The weather has been dreadful all week., never: {status: speaking}}
  - {say: Activate coaching., expect: {asks: met_before}}
  - {play: &no speech/commands/gsc_no_439c84f4_nohash_1.flac, expect: {asks: consent}}
  - {play: &yes speech/commands/gsc_yes_439c84f4_nohash_1.flac, expect: {asks: name}, never: {rule: unclear}}
  - {type: Ada 4172, expect: {rule: offer_routine}}
  - {play: *yes, expect: {asks: posture}}
  - {say: "Standing, please.", expect: {asks: pain_check}}
  - {play: *no, expect: {action: START_ROUTINE}}
  - {say: Mm-hm., interrupt_after_s: 0.5, expect: {says: tell me when}, never: {rule: [unclear, credit_word]}}
  - {say: I have done it., expect: {rule: ask_next}}
  - {play: *yes, expect: {action: NEXT_EXERCISE}}
  - play: speech/commands/gsc_stop_97f4c236_nohash_2.flac  # as loud as the robot
    interrupt_after_s: 0.5
    expect: {action: STOP_ROUTINE, asks: stopped}
  - {play: *yes, expect: {says: your toes}}
