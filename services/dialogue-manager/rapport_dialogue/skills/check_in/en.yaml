lines:
  absence: It's been a while, so I've left the staff a note.
  check_in: How are you since last time?
  check_in_again: How have you been in yourself?
  check_in_simply: How are you?
  ask_complaint: You told me your {{ part }} was sore. How is it today?
  ask_complaint_again: How is your {{ part }} today?
  ask_complaint_simply: How is your {{ part }}?
  ask_since: What exercise have you done since we met?
  ask_since_again: What exercise have you had since last time?
  ask_since_simply: Any exercise lately?
  ask_which: Good. Which exercises, and how many?
  ask_which_again: Which exercises did you do?
  ask_which_simply: What did you do?
  ask_how_much: Good. How many sets and repetitions?
  ask_how_much_again: How many did you do?
  ask_how_much_simply: How many?
  note_no_report: That's all right. You're here now.
  note_unsure: Thank you for telling me. I'll still go easy on your {{ part }}.
