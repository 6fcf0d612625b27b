lines:
  note_restriction:
    - Thank you for telling me. I'll leave out whatever doesn't suit that.
    - I'll allow for that too.
  tell_the_staff: Thank you for telling me. Say skip at anything like that, and do tell the staff too.
  as_far_as_is_easy: That's fine. Only go as far as feels easy, or say skip.
