# Held stretches. Angles are in degrees and lengths in trunks (hips to shoulders, about 50 cm).
# The first condition that fails gives the cue, so the coarse ones come first.
# docs/vision.md describes every key.

arms_overhead:
  name: overhead reach
  instruction: Raise both arms above your head, and reach for the ceiling.
  demands: [SeatedWork, Overhead]
  loads: [shoulder, arm]
  alternatives: [arms_out, neck_turn_left]
  needs: [shoulder, elbow]
  pose: &overhead
    - {above: [elbow, shoulder], min: 0.15, cue: Lift both arms above your head.}
    - {above: [wrist, nose], min: 0.3, cue: Reach a little higher.}
    - {above: [wrist, elbow], min: 0.1, cue: Point your hands at the ceiling.}
    - {tilt: [hips, shoulders], max: 30, cue: Keep your back upright.}

toe_touch:
  name: toe touch
  instruction: Turn sideways to me, bend forward slowly, and reach down to your toes.
  demands: [Standing, UnsupportedStanding, Bending, HipBending]
  loads: [back, hip, leg, knee]
  alternatives: [half_fold, arms_out]
  needs: [hip, knee, ankle, wrist]
  pose:
    - {above: [hips, ankles], min: 1.0, cue: "Stand up, with your legs long."}
    - {above: [hips, knees], min: 0.5, cue: "Stand up, with your legs long."}
    - {tilt: [hips, shoulders], min: 80, cue: Bend further forward from your hips.}
    - {angle: [hip, knee, ankle], min: 130, sides: either, cue: Straighten your knees a little.}
    - {above: [hand, ankles], max: 0.35, sides: either, cue: Reach a little lower.}
    - {above: [hand, ankles], max: 0.75, sides: seen, cue: Reach down with both hands.}
    - {apart: [hands, ankles], max: 1.25, cue: Bring your hands closer to your feet.}

# Seen from the side, a forward bend also tilts the trunk. Only a side bend tilts the shoulders.
lean_left:
  name: lean to the left
  recap: side leans
  instruction: Face me, and lean slowly to your left.
  demands: [Standing, UnsupportedStanding, SideBending]
  loads: [back, hip]
  alternatives: [seated_lean_left, neck_tilt_left]
  needs: [shoulders, hip]
  pose:
    - &facing {distance: [left_shoulder, right_shoulder], min: 0.4, cue: Turn to face me.}
    - &square {turn: [left_shoulder, right_shoulder], max: 33, cue: Keep your shoulders facing me.}
    - {lean: [hips, shoulders], min: -8, cue: "Lean the other way, to your left."}
    - {lean: [hips, shoulders], min: 12, cue: Lean a little further to your left.}
    - &not_too_far {tilt: [hips, shoulders], max: 55, cue: Come up a little. That is too far.}
    - {tilt: [right_shoulder, left_shoulder], min: 103, cue: Let your left shoulder drop.}
    - &not_forward {turn: [hips, shoulders], max: 30, cue: "Bend to the side, not forwards."}

lean_right:
  name: lean to the right
  recap: side leans
  instruction: Face me, and lean to your right.
  demands: [Standing, UnsupportedStanding, SideBending]
  loads: [back, hip]
  alternatives: [seated_lean_right, neck_tilt_right]
  needs: [shoulders, hip]
  pose:
    - *facing
    - *square
    - {lean: [hips, shoulders], max: 8, cue: "Lean the other way, to your right."}
    - {lean: [hips, shoulders], max: -12, cue: Lean a little further to your right.}
    - *not_too_far
    - {tilt: [left_shoulder, right_shoulder], min: 103, cue: Let your right shoulder drop.}
    - *not_forward

arms_out:
  name: arm spread
  instruction: Face me, and hold both arms out to the sides, level with your shoulders.
  demands: [SeatedWork]
  loads: [shoulder, arm]
  alternatives: [neck_turn_left]
  needs: [shoulders, elbows]
  pose:
    - {tilt: [shoulder, elbow], max: 122, cue: Lift both arms a little higher.}
    - {tilt: [shoulder, wrist], min: 60, max: 118, cue: Hold your hands level with your shoulders.}
    - {angle: [shoulder, elbow, wrist], min: 140, cue: Straighten your elbows.}
    - {distance: [left_wrist, right_wrist], min: 1.7, cue: Open your arms wide.}
    - {tilt: [hips, shoulders], max: 25, cue: Keep your back upright.}

half_fold:
  name: gentle forward bend
  instruction: Turn sideways to me, bend forward a little, and rest your hands above your knees.
  demands: [Standing, UnsupportedStanding, Bending]
  loads: [back]
  alternatives: [arms_out]
  on_request: true
  needs: [shoulder, hip, knee]
  pose:
    - {tilt: [hips, shoulders], min: 35, cue: Bend a little further forward.}
    - {above: [hips, knees], min: 0.5, cue: "Stand up, with your knees only slightly bent."}
    - {distance: [hand, knee], max: 0.7, sides: either, cue: Slide your hands towards your knees.}

seated_reach:
  name: seated overhead reach
  instruction: Sit tall on your chair, and raise both arms above your head.
  demands: [SeatedWork, Overhead]
  loads: [shoulder, arm]
  alternatives: [arms_out]
  on_request: true
  needs: [shoulder, elbow]
  pose: *overhead

# The seated leans go by the shoulders alone, so a robot on a desk can check them.
seated_lean_left:
  name: seated lean to the left
  recap: seated leans
  instruction: Sit facing me, hold on to your chair, and lean gently to your left.
  demands: [SeatedWork, SideBending]
  loads: [back]
  alternatives: [neck_tilt_left]
  on_request: true
  needs: [nose, shoulders]
  pose:
    - *facing
    - *square
    - {tilt: [right_shoulder, left_shoulder], min: 105, cue: Lean a little further to your left.}
    - {lean: [shoulders, ears], min: 8, max: 75, cue: Let your head follow your shoulders.}

seated_lean_right:
  name: seated lean to the right
  recap: seated leans
  instruction: Sit facing me, hold on to your chair, and lean gently to your right.
  demands: [SeatedWork, SideBending]
  loads: [back]
  alternatives: [neck_tilt_right]
  on_request: true
  needs: [nose, shoulders]
  pose:
    - *facing
    - *square
    - {tilt: [left_shoulder, right_shoulder], min: 105, cue: Lean a little further to your right.}
    - {lean: [shoulders, ears], min: -75, max: -8, cue: Let your head follow your shoulders.}

neck_turn_left:
  name: neck turn to the left
  recap: neck turns
  instruction: Keep your shoulders facing me, and slowly turn your head to your left.
  demands: [SeatedWork]
  loads: [neck]
  alternatives: [arms_out]
  on_request: true
  needs: [nose, shoulders]
  pose:
    - *facing
    - *square
    - &level {tilt: [right_shoulder, left_shoulder], min: 78, max: 102, cue: Keep your shoulders level.}
    - {leftward: [nose, ears], min: 0.11, cue: Turn your head a little further to your left.}

neck_turn_right:
  name: neck turn to the right
  recap: neck turns
  instruction: Keep your shoulders facing me, and slowly turn your head to your right.
  demands: [SeatedWork]
  loads: [neck]
  alternatives: [arms_out]
  on_request: true
  needs: [nose, shoulders]
  pose:
    - *facing
    - *square
    - *level
    - {leftward: [nose, ears], max: -0.11, cue: Turn your head a little further to your right.}

neck_tilt_left:
  name: neck tilt to the left
  recap: neck tilts
  instruction: Face me, and let your left ear sink towards your left shoulder.
  demands: [SeatedWork]
  loads: [neck]
  alternatives: [arms_out]
  on_request: true
  needs: [nose, shoulders]
  pose:
    - *facing
    - *square
    - *level
    - {angle: [right_shoulder, shoulders, ears], min: 98, cue: Let your head sink to your left.}
    - {tilt: [right_ear, left_ear], min: 108, cue: Tilt your head a little further to your left.}

neck_tilt_right:
  name: neck tilt to the right
  recap: neck tilts
  instruction: Face me, and let your right ear sink towards your right shoulder.
  demands: [SeatedWork]
  loads: [neck]
  alternatives: [arms_out]
  on_request: true
  needs: [nose, shoulders]
  pose:
    - *facing
    - *square
    - *level
    - {angle: [left_shoulder, shoulders, ears], min: 98, cue: Let your head sink to your right.}
    - {tilt: [left_ear, right_ear], min: 108, cue: Tilt your head a little further to your right.}
