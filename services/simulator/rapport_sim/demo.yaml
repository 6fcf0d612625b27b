name: Two visits, a week apart
settings:
  gateway: {pace: 1.15, sentence_gap_s: 0.2}  # the default is slower, for older listeners
  vision: {detector: none}
steps:
  - {pose: standing, say: Activate coaching., expect: {asks: met_before}}
  - {say: "No, we haven't.", expect: {rule: consent}}
  - {say: You may., expect: {asks: name}}
  - {say: My name is Arthur., expect: {asks: pin}}
  - {say: "Four, one, seven, two.", expect: {asks: pin}}
  - {say: "Four, one, seven, two.", expect: {rule: offer_routine}}
  - {say: "Yes, please.", expect: {asks: posture}}
  - {say: Standing up., expect: {asks: pain_check}}
  - {say: Nothing at all., expect: {action: START_ROUTINE}}
  - {pose: arms_overhead, expect: {rule: [credit_seen, ask_next]}}
  - {say: "Could you talk less?", expect: {action: NEXT_EXERCISE}}
  - {pose: toe_touch, expect: {rule: credit_seen, action: NEXT_EXERCISE}}
  - {pose: lean_left, expect: {rule: credit_seen, action: NEXT_EXERCISE}}
  - {pose: lean_right, expect: {rule: credit_seen, action: END_ROUTINE}}
  - {pose: standing, say: My knee is a bit sore., expect: {says: easy on your knee}}
  - {say: Goodbye., expect: {rule: goodbye, status: asleep}}

  - {days: 7, say: Activate coaching., expect: {asks: met_before}}
  - {say: This is Arthur again., expect: {asks: pin}, never: {says: knee}}
  - {say: "Four, one, seven, two.", expect: {says: [welcome back, a week ago], rule: check_in}}
  - {say: "Why do you ask?", expect: {says: [because a week ago, sore]}}
  - {say: Goodbye., expect: {rule: goodbye, status: asleep}}
