# How the screen's figure shows each exercise: it moves from `rest` to `pose`.
# From the front it is the person's mirror image. From the side it faces right.
#
# trunk   degrees from upright, towards the person's right (front) or forwards (side)
# head    the same, from the line of the trunk
# gaze    from -1, the person's left, to 1
# twist   degrees by which the shoulders turn (front)
# chin    from 0 to 1, drawn back (side)
# feet    degrees by which the toes point down (side)
# arms    [upper arm, forearm], in degrees from hanging down: outwards (front) or forwards (side)
# legs    [thigh, shin], likewise
# left_arm, right_arm, right_leg and right_foot replace these for one limb. Where one side works,
# show the right. `chair`, `beside` (rail or stairs) and `walks` (forwards, backwards, sideways or
# eight) set the scene.

arms_overhead: {pose: {arms: [165, 178]}}
arms_out: {pose: {arms: [90, 90]}}
arm_raise: {pose: {arms: [88, 88]}}
lean_left: {pose: {trunk: -22, head: -6, left_arm: [4, 0], right_arm: [28, -30]}}
lean_right: {pose: {trunk: 22, head: 6, right_arm: [4, 0], left_arm: [28, -30]}}
jumping_jack: {pose: {arms: [145, 170], legs: [17, 17]}}
neck_turn_left: {pose: {gaze: -1}}
neck_turn_right: {pose: {gaze: 1}}
neck_tilt_left: {pose: {head: -28}}
neck_tilt_right: {pose: {head: 28}}

seated_reach: {chair: true, pose: {arms: [165, 178]}}
seated_lean_left: {chair: true, pose: {trunk: -17, head: -8, left_arm: [2, -6]}}
seated_lean_right: {chair: true, pose: {trunk: 17, head: 8, right_arm: [2, -6]}}

toe_touch: {view: side, pose: {trunk: 118, head: 15, arms: [-12, -16], legs: [10, 4]}}
half_fold: {view: side, pose: {trunk: 50, head: -10, arms: [-25, -22], legs: [24, -6]}}
curl: {view: side, pose: {arms: [8, 150]}}
squat: {view: side, pose: {trunk: 36, head: -22, arms: [85, 90], legs: [80, -28]}}
half_squat:
  view: side
  beside: rail
  rest: {arms: [30, 80]}
  pose: {trunk: 20, head: -12, arms: [50, 115], legs: [42, -22]}
sit_to_stand:
  view: side
  chair: true
  rest: &sitting {trunk: 5, arms: [15, 65], legs: [88, -4]}
  pose: {arms: [30, 50]}
knee_extension:
  view: side
  chair: true
  rest: *sitting
  pose: {arms: [15, 65], legs: [88, -4], right_leg: [90, 85]}
pushup:
  view: side
  rest: {trunk: 67, arms: [0, 0], legs: [-67, -67]}
  pose: {trunk: 80, arms: [-80, 25], legs: [-80, -80]}

band_pull: {rest: {arms: [40, -115]}, pose: {arms: [85, 90]}}
dumbbell_press: {rest: {arms: [50, 175]}, pose: {arms: [165, 178]}}
dumbbell_curl: {view: side, pose: {arms: [8, 150]}}
side_leg_raise: {beside: rail, pose: {trunk: -4, right_leg: [30, 30]}}
marching: {view: side, pose: {right_leg: [75, 0]}}
seated_marching:
  view: side
  chair: true
  rest: {arms: [0, 10], legs: [88, -4]}
  pose: {arms: [0, 10], legs: [88, -4], right_leg: [115, 5]}
lunge: {view: side, pose: {legs: [-12, -55], right_leg: [58, 0]}}

# A falls-prevention programme: the warm-up, strength, balance, walks, and seated alternatives.
head_turn: {rest: {gaze: -1}, pose: {gaze: 1}}
chin_tuck: {view: side, pose: {chin: 1, head: 6}}
back_arch: {view: side, rest: {arms: [-40, 35]}, pose: {trunk: -14, head: 12, arms: [-35, 50]}}
trunk_turn: &turning
  rest: {gaze: -1, twist: 45, left_arm: [25, 40], right_arm: [-25, -80]}
  pose: {gaze: 1, twist: -45, left_arm: [-25, -80], right_arm: [25, 40]}
seated_twist: {<<: *turning, chair: true}
ankle_pump:
  view: side
  chair: true
  rest: {<<: *sitting, right_leg: [88, 40], right_foot: -60}
  pose: {<<: *sitting, right_leg: [88, 40], right_foot: 10}

knee_flexion: {view: side, beside: rail, rest: &holding {arms: [20, 55]}, pose: {<<: *holding, right_leg: [0, -95]}}
heel_raise: {view: side, beside: rail, rest: *holding, pose: {arms: [15, 45], feet: 55}}
toe_raise: {view: side, beside: rail, rest: *holding, pose: {<<: *holding, feet: -40}}

heel_to_toe_stand: {view: side, beside: rail, rest: *holding, pose: {<<: *holding, legs: [-5, -5], right_leg: [7, 7]}}
one_leg_stand: {view: side, beside: rail, rest: *holding, pose: {<<: *holding, right_leg: [35, -45]}}

backwards_walk: &walking
  view: side
  beside: rail
  walks: backwards
  rest: &one_step {arms: [15, 45], legs: [15, 8], right_leg: [-8, -18]}
  pose: &the_next {arms: [15, 45], legs: [-8, -18], right_leg: [15, 8]}
figure_of_eight_walk: {view: side, walks: eight, rest: *one_step, pose: *the_next}
heel_walk: {<<: *walking, walks: forwards, rest: {<<: *one_step, feet: -40}, pose: {<<: *the_next, feet: -40}}
toe_walk: {<<: *walking, walks: forwards, rest: {<<: *one_step, feet: 55}, pose: {<<: *the_next, feet: 55}}
heel_to_toe_walk: &on_a_line
  <<: *walking
  walks: forwards
  rest: {arms: [15, 45], legs: [6, 6], right_leg: [-6, -6]}
  pose: {arms: [15, 45], legs: [-6, -6], right_leg: [6, 6]}
heel_to_toe_walk_backwards: {<<: *on_a_line, walks: backwards}
sideways_walk: {beside: rail, walks: sideways, rest: {legs: [-1, -1]}, pose: {legs: [13, 13]}}
stair_walk: {view: side, beside: stairs, rest: *holding, pose: {trunk: 8, arms: [25, 60], right_leg: [58, -8]}}

seated_heel_raise: {view: side, chair: true, rest: *sitting, pose: {<<: *sitting, legs: [99, -4], feet: 55}}
seated_toe_raise: {view: side, chair: true, rest: *sitting, pose: {<<: *sitting, feet: -40}}
seated_heel_slide: {view: side, chair: true, rest: *sitting, pose: {<<: *sitting, right_leg: [82, -35]}}
seated_side_step: {chair: true, pose: {right_leg: [0, 28]}}
