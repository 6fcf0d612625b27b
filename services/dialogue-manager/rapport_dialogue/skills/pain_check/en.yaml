lines:
  ask_hurt: Does anything hurt today?
  ask_hurt_again: Do you have any pain today?
  ask_hurt_simply: Are you sore anywhere?
  need_to_be_sure: Sorry, I need to be sure.
