# Counted exercises. A repetition goes through the phases in order and back to the first, while
# `pose` stays true. Its range of motion is that of the second phase's first angle.

squat:
  name: squat
  recap: squats
  instruction: Bend your knees as if to sit on a chair, then stand up again.
  demands: [Standing, UnsupportedStanding, KneeBending, HipBending]
  loads: [knee, hip, leg, ankle]
  alternatives: [half_squat, sit_to_stand, arm_raise]
  needs: [hip, knee, ankle]
  steady: [ankles]
  chair: false
  pose: &on_the_feet
    - {tilt: [hips, shoulders], max: 70, cue: Keep your chest up.}
    - {higher: [knee, ankle], min: 0.15, cue: Keep both feet flat on the floor.}
    - {ahead: [left_ankle, right_ankle], min: -0.7, max: 0.7, if_seen: true, cue: Put your feet side by side.}
  phases:
    - - {raised: [hip, knee], max: 40, sides: seen, cue: Stand all the way up.}
      - {angle: [hip, knee, ankle], min: 140, sides: seen, cue: Straighten your knees.}
      - {angle: [hip, knee, ankle], depth: true, min: 135, sides: either, cue: Straighten your knees.}
    - - {angle: [hip, knee, ankle], depth: true, max: 120, sides: seen, cue: Bend your knees further.}
      - {raised: [hip, knee], min: 58, cue: Sink a little lower.}
      - &centred {outward: [hips, ankles], min: -0.45, max: 0.45, if_seen: true, cue: Keep your weight on both feet.}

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
  chair: false
  pose: *on_the_feet
  phases:
    - - {angle: [hip, knee, ankle], depth: true, min: 148, sides: seen, cue: Stand all the way up.}
      - {above: [hips, ankles], change: true, min: 0.06, cue: Stand all the way up.}
    - - {angle: [hip, knee, ankle], depth: true, max: 140, sides: seen, cue: Bend your knees a little more.}
      - {above: [hips, ankles], change: true, max: -0.08, cue: Bend your knees a little more.}
      - {higher: [left_ankle, right_ankle], min: -0.35, max: 0.35, if_seen: true, cue: Keep both feet on the floor.}
      - {raised: [hip, ankle], max: 33, sides: seen, cue: Keep your feet under your hips.}
      - *centred

sit_to_stand:
  name: sit to stand
  instruction: Sit on a steady chair. Stand up slowly, then sit down again.
  demands: [Standing, UnsupportedStanding, KneeBending, HipBending]
  loads: [knee, hip, leg]
  alternatives: [knee_extension, arm_raise]
  on_request: true
  needs: [hip, knee, ankle]
  chair: true
  count_on_arrival: true
  pose: *on_the_feet
  phases:
    - - {raised: [hip, knee], min: 55, sides: seen, cue: Sit all the way down.}
      - {angle: [hip, knee, ankle], depth: true, max: 130, sides: seen, cue: Sit all the way down.}
      - *centred
    - - {angle: [hip, knee, ankle], min: 140, sides: seen, cue: Stand all the way up.}
      - {angle: [hip, knee, ankle], depth: true, min: 140, sides: either, cue: Stand all the way up.}
      - {raised: [hip, knee], max: 35, sides: seen, cue: Stand all the way up.}

knee_extension:
  name: seated leg lift
  recap: seated leg lifts
  instruction: Sit tall. Straighten one leg out in front of you, then lower it slowly.
  demands: [SeatedWork]
  loads: [knee]
  alternatives: [arm_raise]
  on_request: true
  needs: [hip, knee, ankle]
  by_side: true
  pose:
    - {raised: [hip, knee], min: 52, cue: Sit down on a chair.}
    - {raised: [other_hip, other_knee], min: 52, if_seen: true, cue: Sit down on a chair.}
    - {tilt: [hips, shoulders], max: 40, cue: Sit tall.}
  phases:
    - - {raised: [knee, ankle], max: 48, cue: Lower your foot to the floor.}
      - {above: [knee, ankle], change: true, min: 0.15, cue: Lower your foot to the floor.}
    - - {angle: [hip, knee, ankle], depth: true, min: 120, cue: Straighten your knee a little more.}
      - {raised: [knee, ankle], min: 55, cue: Lift your foot a little higher.}
      - {above: [knee, ankle], change: true, max: -0.2, cue: Lift your foot a little higher.}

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
  by_side: true
  pose: &elbows_in
    - *upright
    - {tilt: [shoulder, elbow], min: 120, cue: Keep your elbows at your sides.}
    - {raised: [shoulder, elbow], max: 68, cue: Keep your elbows at your sides.}
    # The arms swing like this in marching.
    - {higher: [left_knee, right_knee], min: -0.2, max: 0.2, if_seen: true, strict: true, cue: Keep your legs still.}
  phases: &curling
    - - {tilt: [elbow, wrist], min: 120, cue: Lower your hands all the way.}
    - - {angle: [shoulder, elbow, wrist], max: 70, cue: Curl a little higher.}
      - {tilt: [elbow, wrist], max: 50, cue: Bring your hands up to your shoulders.}
      # A straight arm that points at the camera looks folded in the picture.
      - {angle: [shoulder, elbow, wrist], depth: true, max: 125, cue: Bend your elbows.}

dumbbell_curl:
  name: dumbbell curl
  recap: dumbbell curls
  instruction: Hold a light weight in each hand. Bring them to your shoulders, then lower them slowly.
  demands: [SeatedWork, Lifting]
  loads: [elbow, arm, wrist]
  on_request: true
  needs: [shoulder, elbow, wrist]
  steady: [hips]
  by_side: true
  pose: *elbows_in
  phases: *curling

dumbbell_press:
  name: dumbbell press
  recap: dumbbell presses
  instruction: Hold a light weight at each shoulder. Press them up, then lower them slowly.
  demands: [SeatedWork, Lifting, Overhead]
  loads: [shoulder, elbow, arm]
  on_request: true
  needs: [shoulder, elbow]
  pose:
    - *upright
    - {above: [wrist, elbow], min: 0.1, sides: seen, strict: true, cue: Keep your hands above your elbows.}
  phases:
    - - {above: [elbow, shoulder], max: 0.05, sides: seen, cue: Lower your hands to your shoulders.}
    - - {angle: [shoulder, elbow, wrist], min: 130, sides: seen, cue: Straighten your arms.}
      - {above: [elbow, shoulder], min: 0.3, sides: seen, cue: Press a little higher.}

band_pull:
  name: band pull
  recap: band pulls
  instruction: Face me. Hold the band in front of your chest, and pull your hands apart slowly.
  demands: [SeatedWork, Lifting]
  loads: [shoulder, arm, wrist]
  on_request: true
  needs: [shoulders, wrists]
  pose:
    - *upright
    - {higher: [wrist, shoulder], min: -0.6, max: 0.3, strict: true, cue: Keep your hands at chest height.}
  phases:
    - - {outward: [left_wrist, right_wrist], change: true, max: -0.5, cue: Bring your hands together again.}
    - - {outward: [left_wrist, right_wrist], change: true, min: 0.7, cue: Pull your hands further apart.}

lunge:
  name: lunge
  recap: lunges
  instruction: Hold on to something steady. Step forward, bend both knees a little, and step back.
  demands: [Standing, KneeBending, HipBending, Balancing]
  loads: [knee, hip, leg, ankle]
  on_request: true
  needs: [hip, knee, ankle]
  by_side: true
  pose: [*upright]
  phases:
    - - {raised: [hip, knee], max: 55, cue: Come back up.}
      - {angle: [hip, knee, ankle], depth: true, change: true, min: 25, cue: Come back up.}
    - - {ahead: [ankle, other_ankle], min: 0.7, cue: Take a longer step.}
      - {angle: [hip, knee, ankle], depth: true, max: 125, cue: Bend your knees a little more.}
      - {angle: [other_hip, other_knee, other_ankle], depth: true, max: 150, cue: Bend your back knee too.}
      - {higher: [ankle, other_ankle], max: 0.4, cue: Keep your front foot on the floor.}
      - {angle: [hip, knee, ankle], depth: true, change: true, max: -28, cue: Sink a little lower.}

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
    - - {raised: [shoulder, elbow], max: 42, cue: Lower your arms to your sides.}
    - - {raised: [shoulder, elbow], min: 66, cue: Lift a little higher.}
      - {outward: [elbow, shoulder], min: 0.3, cue: Lift out to the side.}
      - {ahead: [elbow, shoulder], min: -0.25, cue: Lift out to the side.}
