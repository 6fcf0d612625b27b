ahead: false

lines:
  no_record: I don't know. I can't find that in my record.
  sure_of_record: Quite sure. It's from my own record, though I may have misheard at the time.
  sure_of_advice: It's general advice, so it may not suit everyone. A physiotherapist could tell you more.
  sure_of_model: Not very. Those words came from a language model, and it can be wrong.
  sure_of_camera: Fairly sure. My camera showed it, but it can be wrong.
  sure_of_nothing: I can mishear, and I can be wrong, so do tell me if something isn't right.
  sorry_no_help:
    - I'm sorry that didn't help. The staff may be able to do better.
    - I'm sorry. That's as much as I have.

topics:
  how_sure:
    of: [robot, whether, why, trivia]
    bar: 0.68
    examples: [how sure are you, are you sure, are you certain about that, how certain are you,
               is that really true, can I trust that, could you be wrong, how confident are you]
  no_help:
    of: [remark, dispute, tell_more]
    bar: 0.7
    examples: [that didn't help, that doesn't help me, that's no help, that's not much use,
               that doesn't answer my question, that wasn't helpful, I'm none the wiser,
               that doesn't explain it]
