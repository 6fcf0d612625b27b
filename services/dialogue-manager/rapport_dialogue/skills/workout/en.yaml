lines:
  offer_workout: Would you like me to plan a workout for that?
  offer_workout_again: Shall I put a few exercises together for that?
  offer_workout_simply: Do you want a workout?
  ask_goal: What would you like to work on? It could be strength, balance or flexibility.
  ask_goal_again: What matters most to you, strength, balance or flexibility?
  ask_goal_simply: Would you like to be stronger, steadier, or less stiff?
  ask_level: How active are you these days?
  ask_level_again: How much exercise do you get in a week?
  ask_level_simply: Do you move about a lot, or a little?
  ask_equipment: Do you have any equipment, such as weights, a band or a mat?
  ask_equipment_again: Is there anything that you exercise with, like weights or a band?
  ask_equipment_simply: Have you got any weights?
  workout_made: Here is a workout for {{ focus }}. Tell me if you'd like to change anything.
  workout_again: Here is the workout for {{ focus }} that we planned {{ when }}.
  workout_changed: I've changed it.
  workout_aloud: "It has {{ rows }}."
  ask_start: Shall we start it now?
  ask_start_again: Would you like to do the workout now?
  ask_start_simply: Shall we start?
  workout_kept: That's fine. I'll keep it for you.
  cannot_change: Sorry, I couldn't make that change. You can add, remove or swap an exercise.
