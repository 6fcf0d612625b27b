# Counted exercises. A repetition goes through the phases in order and back to the first, while
# `pose` stays true. Its range of motion is that of the second phase's first angle or tilt.

squat:
  name: squat
  recap: squats
  instruction: Bend your knees as if to sit on a chair, then stand up again.
  demands: [Standing, UnsupportedStanding, KneeBending, HipBending]
  loads: [knee, hip, leg, ankle]
  alternatives: [half_squat, sit_to_stand, arm_raise]
  needs: [hip, knee, ankle]
  steady: [ankles]
  pose: &on_the_feet
    - {tilt: [hips, shoulders], max: 70, cue: Keep your chest up.}
    - {above: [knee, ankle], min: 0.15, cue: Keep both feet flat on the floor.}
  phases:
    - - {above: [hip, knee], min: 0.5, sides: seen, cue: Stand all the way up.}
      - {angle: [hip, knee, ankle], min: 150, sides: seen, cue: Straighten your knees.}
    - - {angle: [hip, knee, ankle], depth: true, max: 120, sides: seen, cue: Bend your knees further.}
      - {above: [hip, knee], max: 0.42, cue: Sink a little lower.}

half_squat:
  name: half squat
  recap: half squats
  instruction: Stand tall at something steady. Bend your knees a little, then straighten up.
  demands: [Standing, KneeBending]
  loads: [knee, leg]
  alternatives: [arm_raise]
  on_request: true
  needs: [hip, knee, ankle]
  steady: [ankles]
  pose: *on_the_feet
  phases:
    - - {angle: [hip, knee, ankle], depth: true, min: 148, sides: seen, cue: Stand all the way up.}
    - - {angle: [hip, knee, ankle], depth: true, max: 130, sides: seen, cue: Bend your knees a little more.}

sit_to_stand:
  name: sit to stand
  instruction: Sit on a steady chair. Stand up slowly, then sit down again.
  demands: [Standing, UnsupportedStanding, KneeBending, HipBending]
  loads: [knee, hip, leg]
  alternatives: [knee_extension, arm_raise]
  on_request: true
  needs: [hip, knee, ankle]
  pose: *on_the_feet
  phases:
    - - {above: [hip, knee], max: 0.42, sides: seen, cue: Sit all the way down.}
    - - {angle: [hip, knee, ankle], min: 150, sides: seen, cue: Stand all the way up.}
      - {above: [hip, knee], min: 0.5, sides: seen, cue: Stand all the way up.}

knee_extension:
  name: seated leg lift
  recap: seated leg lifts
  instruction: Sit tall. Straighten one leg out in front of you, then lower it slowly.
  demands: [SeatedWork]
  loads: [knee]
  alternatives: [arm_raise]
  on_request: true
  needs: [hip, knee, ankle]
  pose:
    - {above: [hips, knees], max: 0.45, cue: Sit down on a chair.}
    - {tilt: [hips, shoulders], max: 40, cue: Sit tall.}
  phases:
    - - {tilt: [knee, ankle], min: 145, sides: seen, cue: Put both feet on the floor.}
    - - {tilt: [knee, ankle], max: 118, sides: either, cue: Lift your foot a little higher.}

pushup:
  name: push-up
  recap: push-ups
  instruction: Get on your hands and toes, or knees. Lower your chest, then push back up.
  demands: [FloorWork]
  loads: [shoulder, wrist, elbow, arm, hand, back]
  alternatives: [curl, arm_raise]
  needs: [shoulder, elbow]
  steady: [wrists]
  pose:
    - {tilt: [hips, shoulders], depth: true, min: 50, cue: Get down on your hands.}
    - {angle: [shoulders, hips, knees], depth: true, min: 110, cue: Keep your body straight.}
  phases:
    - - {above: [shoulder, wrist], min: 0.68, sides: seen, cue: Push all the way up.}
      - {angle: [shoulder, elbow, wrist], min: 135, sides: seen, cue: Straighten your arms.}
    - - {angle: [shoulder, elbow, wrist], depth: true, max: 140, sides: either, cue: Bend your elbows.}
      - {above: [shoulders, wrists], max: 0.55, cue: Lower your chest a little more.}

jumping_jack:
  name: jumping jack
  recap: jumping jacks
  instruction: Face me. Jump your feet apart as you swing your arms up, then jump back.
  demands: [Standing, UnsupportedStanding, Jumping, Overhead]
  loads: [knee, ankle, foot, hip, leg, shoulder]
  alternatives: [arm_raise]
  needs: [shoulders, elbow, knees, ankles]
  pose:
    - &upright {tilt: [hips, shoulders], max: 30, cue: Keep your back upright.}
  phases:
    - - {tilt: [shoulder, wrist], min: 125, cue: Bring your arms down to your sides.}
      - {apart: [left_ankle, right_ankle], max: 0.55, cue: Bring your feet together.}
    - - {tilt: [shoulder, wrist], max: 70, cue: Swing your arms higher.}
      - {apart: [left_ankle, right_ankle], min: 0.7, cue: Jump your feet further apart.}

curl:
  name: arm curl
  recap: arm curls
  instruction: Keep your elbows at your sides. Bring your hands to your shoulders, then lower them.
  demands: [SeatedWork]
  loads: [elbow, arm, wrist]
  alternatives: [arm_raise]
  needs: [shoulder, elbow, wrist]
  steady: [hips]
  pose:
    - *upright
    - {tilt: [shoulder, elbow], min: 120, sides: seen, cue: Keep your elbows at your sides.}
  phases:
    - - {tilt: [elbow, wrist], min: 120, sides: seen, cue: Lower your hands all the way.}
    - - {angle: [shoulder, elbow, wrist], max: 70, sides: either, cue: Curl a little higher.}
      - {tilt: [elbow, wrist], max: 50, sides: either, cue: Bring your hands up to your shoulders.}

arm_raise:
  name: arm raise
  recap: arm raises
  instruction: Face me. Lift both arms out to shoulder height, then lower them slowly.
  demands: [SeatedWork]
  loads: [shoulder]
  alternatives: [neck_turn_left]
  on_request: true
  needs: [shoulders, elbows]
  pose: [*upright]
  phases:
    - - {tilt: [shoulder, elbow], min: 145, cue: Lower your arms to your sides.}
    - - {tilt: [shoulder, elbow], max: 112, cue: Lift both arms a little higher.}
