lines:
  privacy: >-
    It stays on the computer here. You can hear it with your PIN, and the staff who look after me can
    read it. Say forget me at any time, and I'll erase it.
  reset_pin: The staff can give you a new PIN, or a badge.
  health_aloud: All right. I'll ask after what hurts by name.
  health_private: Of course. I'll only speak of your health in general words.
  confirm_forget: I can erase everything I know about you. Shall I do that?
  confirm_forget_again: It can't be undone. Shall I erase everything I know about you?
  confirm_forget_simply: Do you want me to forget you altogether?
  forgotten: It's done. I've erased everything about you.
  forget_delayed: I can't reach my memory just now. I'll keep trying, but please tell the staff too.
  forgot_that: It's done. I've forgotten what you said about that.
  forget_not_found: I can't find anything about that in what I've kept. Try the word that you used then.
  forget_what: Sorry, I didn't catch what to forget. You can say, forget what I said about, and then name it.
  forget_declined: All right, I'll keep it.
  forget_needs_pin: I can do that once I have your name and PIN.
  forget_needs_staff: >-
    I'm keeping nothing from today. Without your PIN, only the staff can erase your earlier visits.
  note_left_today: I've also left the staff a note today, so that they can check on you.
