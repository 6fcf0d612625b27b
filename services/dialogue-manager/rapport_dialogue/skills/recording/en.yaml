lines:
  ask_recording: >-
    To help improve me, I can keep a record of all that we say and do today, with no sound or
    pictures. May I record this visit?
  ask_recording_again: >-
    It would be a record of all our words and exercises today, to help improve me. May I keep one?
  ask_recording_simply: I'd save all that we say and do today, to help improve me. May I?
  recording: Thank you. You can say stop recording at any time.
  not_recording: That's fine. I'm not recording this visit.
  recording_deleted: I've stopped recording, and I'll delete today's recording.
