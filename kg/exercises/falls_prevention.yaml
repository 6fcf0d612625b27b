# The movements of a falls-prevention programme that one camera can judge. `half_squat`,
# `sit_to_stand` and `knee_extension` are in repetitions.yaml, and the rest in kg/graph alone.
# A plain joint is on the side that is being checked, and `other_knee` is across from it.

marching:
  name: marching
  instruction: Stand near something steady, and lift one knee and then the other.
  demands: [Standing, UnsupportedStanding, HipBending]
  loads: [hip, knee, leg]
  on_request: true
  needs: [hip, knee, ankle]
  by_side: true
  pose:
    - &upright {tilt: [hips, shoulders], max: 35, cue: Keep your back upright.}
    - {higher: [hips, ankles], min: 0.7, cue: Stand up tall.}
    - {ahead: [ankle, knee], max: 0.4, strict: true, cue: Let your foot hang below your knee.}
  phases:
    - - {higher: [ankle, other_ankle], max: 0.15, cue: Put your foot down again.}
      - {higher: [knee, other_knee], max: 0.12, cue: Put your foot down again.}
    - - {angle: [hip, knee, ankle], depth: true, max: 135, cue: Lift your knee a little higher.}
      - {higher: [knee, other_knee], min: 0.15, cue: Lift your knee a little higher.}
      - {higher: [ankle, other_ankle], min: 0.18, cue: Lift your knee a little higher.}
      - {raised: [other_hip, other_knee], max: 42, cue: Stand up tall.}

seated_marching:
  name: seated marching
  instruction: Sit tall, and lift one knee and then the other.
  demands: [SeatedWork, HipBending]
  loads: [hip]
  on_request: true
  needs: [hip, knee, ankle]
  by_side: true
  pose: &seated
    - {raised: [hip, knee], min: 52, strict: true, cue: Sit down on a chair.}
    - {raised: [other_hip, other_knee], min: 52, if_seen: true, strict: true, cue: Sit down on a chair.}
    - {tilt: [hips, shoulders], max: 40, cue: Sit tall.}
  phases:
    - - {above: [knee, hip], change: true, max: -0.08, cue: Put your foot down again.}
    - - {above: [knee, hip], change: true, min: 0.12, cue: Lift your knee a little higher.}
      - {above: [ankle, other_ankle], change: true, min: 0.12, cue: Lift your foot off the floor.}
      - {raised: [knee, ankle], max: 42, cue: Let your foot hang below your knee.}

seated_side_step:
  name: seated side step
  recap: seated side steps
  instruction: Sit tall, facing me. Step one foot out to the side, then bring it back.
  demands: [SeatedWork]
  loads: [hip]
  on_request: true
  needs: [hip, knees, ankles]
  by_side: true
  pose: *seated
  phases:
    - - {outward: [ankle, other_ankle], change: true, max: -0.25, cue: Bring your foot back in.}
    - - {outward: [ankle, other_ankle], change: true, min: 0.35, cue: Step a little further out.}
      - {outward: [ankle, hip], change: true, min: 0.3, cue: Step a little further out.}

knee_flexion:
  name: standing leg curl
  recap: standing leg curls
  instruction: Stand tall at something steady. Bend one knee to bring your heel up behind you, then lower it slowly.
  demands: [Standing, Balancing]
  loads: [knee, leg]
  on_request: true
  needs: [hip, knee, ankle]
  by_side: true
  pose:
    - *upright
    - {raised: [hip, knee], max: 42, strict: true, cue: Keep your knee pointing at the floor.}
    - &on_the_other {angle: [other_hip, other_knee, other_ankle], depth: true, min: 135, if_seen: true, strict: true, cue: Keep your standing leg straight.}
  phases:
    - - {raised: [knee, ankle], max: 42, cue: Lower your foot to the floor.}
    - - {angle: [hip, knee, ankle], depth: true, max: 135, cue: Lift your heel a little higher.}
      - {raised: [knee, ankle], min: 58, cue: Lift your heel a little higher.}
      - {higher: [ankle, other_ankle], min: 0.25, cue: Lift your heel a little higher.}

side_leg_raise:
  name: side leg raise
  recap: side leg raises
  instruction: Stand tall at something steady. Lift one leg out to the side, keeping it straight, then lower it slowly.
  demands: [Standing, Balancing]
  loads: [hip, leg]
  on_request: true
  needs: [hip, knees, ankles]
  steady: [hips]
  by_side: true
  pose:
    - *upright
    - {ahead: [ankle, other_ankle], min: -0.6, max: 0.6, strict: true, cue: Lift it straight out to the side.}
    - {angle: [hip, knee, ankle], depth: true, min: 130, strict: true, cue: Keep your leg straight.}
    - {raised: [hip, ankle], max: 65, strict: true, cue: "Lift it to the side, and not so high."}
    - *on_the_other
  phases:
    - - {outward: [ankle, hip], max: 0.4, cue: Lower your leg again.}
      - {apart: [ankle, other_ankle], change: true, max: -0.15, cue: Lower your leg again.}
    - - {raised: [hip, ankle], min: 8, cue: Lift your leg a little further out.}
      - {outward: [ankle, hip], min: 0.35, cue: Lift your leg a little further out.}
      - {apart: [ankle, other_ankle], change: true, min: 0.25, cue: Lift your leg a little further out.}
      - {outward: [other_ankle, other_hip], max: 0.25, cue: Keep your weight over your standing leg.}

heel_raise:
  name: heel raise
  recap: heel raises
  instruction: Stand tall at something steady. Rise onto your toes, then lower your heels slowly.
  demands: [Standing]
  loads: [ankle, foot, leg]
  on_request: true
  needs: [hip, knee, ankle, toe]
  steady: [toes]
  pose:
    - {tilt: [hips, shoulders], max: 25, strict: true, cue: Keep your back upright.}
    - {raised: [hip, knee], max: 42, sides: seen, strict: true, cue: Stand up tall.}
    - {angle: [hip, knee, ankle], depth: true, min: 145, sides: seen, strict: true, cue: Keep your knees straight.}
    - {higher: [left_ankle, right_ankle], min: -0.25, max: 0.25, if_seen: true, strict: true, cue: Keep both feet on the floor.}
  phases:
    - - {above: [hips, toes], change: true, max: -0.05, cue: Lower your heels to the floor.}
      - {above: [ankles, toes], change: true, max: -0.04, cue: Lower your heels to the floor.}
    - - {above: [hip, toe], change: true, min: 0.07, sides: seen, cue: Rise a little higher.}
      - {above: [ankles, toes], change: true, min: 0.06, cue: Rise a little higher.}

# The side is the leg that is stood on.
one_leg_stand:
  name: one-leg stand
  instruction: Stand tall at something steady. Balance on one leg, and look ahead.
  hold_s: 10
  demands: [Standing, Balancing]
  loads: [hip, knee, ankle, foot, leg]
  on_request: true
  needs: [hip, knee, ankle]
  by_side: true
  pose:
    - *upright
    - &standing {raised: [hip, knee], max: 42, cue: Stand up tall.}
    - {higher: [other_ankle, ankle], min: -0.18, cue: Stand on your other leg.}
    - {higher: [other_ankle, ankle], min: 0.18, cue: Lift your foot a little higher.}
    - {higher: [other_toe, toe], min: 0.08, if_seen: true, cue: Lift your toes off the floor.}

# The side is the foot in front.
heel_to_toe_stand:
  name: heel to toe stand
  instruction: Stand at something steady. Put one foot straight in front of the other, heel to toe, and look ahead.
  hold_s: 10
  demands: [Standing, Balancing, LegCrossing]
  loads: [ankle, foot]
  on_request: true
  needs: [hip, knee, ankle]
  by_side: true
  pose:
    - *upright
    - *standing
    - {higher: [ankle, other_ankle], min: -0.25, max: 0.25, cue: Keep both feet on the floor.}
    - {ahead: [ankle, other_ankle], min: -0.3, cue: Put your other foot in front.}
    - {ahead: [ankle, other_ankle], min: 0.33, cue: Put your heel just in front of your toes.}
    - {ahead: [ankle, other_ankle], max: 0.95, cue: Bring your heel back to your toes.}
    - {outward: [ankle, other_ankle], max: 0.3, cue: Bring your feet into one line.}
