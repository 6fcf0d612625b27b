ahead: false

lines:
  chair_stand_30s: >-
    This is the chair stand test. Sit in the middle of the chair, with your feet flat.
    {{ 'You may push up with your hands.' if variant == 'hands' else 'Cross your arms on your chest.' }}
    When I say go, stand right up and sit down again, as often as you can in thirty seconds. Are you
    ready?
  chair_stand_30s_again: Stand up and sit down, as often as you can, when I say go. Are you ready?
  chair_stand_30s_simply: Shall we start?
  five_times_sit_to_stand: >-
    This is the five times sit to stand test, and the staff will time it. Fold your arms. When I say
    go, stand right up and sit down five times, as fast as you safely can, and then say done. Are you
    ready?
  five_times_sit_to_stand_again: Stand up and sit down five times, when I say go. Are you ready?
  five_times_sit_to_stand_simply: Shall we start?
  stage_1: >-
    This is the balance test. The staff will help you into each position, and stay ready to catch you.
    First, stand with your feet side by side. Are you ready?
  stage_1_again: Feet side by side, please. Shall we start?
  stage_1_simply: Shall we start?
  stage_2: Now put the instep of one foot against the big toe of the other. Are you ready?
  stage_2_again: One foot half a step ahead of the other, and touching. Shall we start?
  stage_2_simply: Shall we start?
  stage_3: Now put one foot in front of the other, heel to toe. Are you ready?
  stage_3_again: Heel to toe, please. Shall we start?
  stage_3_simply: Shall we start?
  stage_4: Last, stand on one foot. Are you ready?
  stage_4_again: One foot off the floor, please. Shall we start?
  stage_4_simply: Shall we start?
  test_go: Go.
  test_over: Stop there, and sit down.
  stage_over: That's ten seconds. Hold on to something.
  confirm_count: I counted {{ count }}. Do the staff make it the same?
  confirm_count_again: Was it {{ count }} stands?
  confirm_count_simply: Is {{ count }} right?
  held_the_stage: Did the feet stay still, with no support, for all ten seconds?
  held_the_stage_again: Was it held for the whole ten seconds?
  held_the_stage_simply: Was it held?
  figure_chair_stand_30s: How many stands did the staff count?
  figure_chair_stand_30s_again: What was the count?
  figure_chair_stand_30s_simply: How many?
  figure_five_times_sit_to_stand: How many seconds did the staff make it?
  figure_five_times_sit_to_stand_again: What was the time, in seconds?
  figure_five_times_sit_to_stand_simply: How many seconds?
  figure_balance_4_stage: For how many seconds was it held?
  figure_balance_4_stage_again: What was the time, in seconds?
  figure_balance_4_stage_simply: How many seconds?
  say_a_figure: Sorry, I need the number.
  test_kept: Thank you, and well done. I've noted it for your physiotherapist.
  test_broken_off: We'll leave the test there, with no score. The staff can start it again.
  test_ruled_out: I can't lead that test just now, to be safe. The staff can look at my notes.
  test_needs_a_person: I can only do a test once I know who you are.
