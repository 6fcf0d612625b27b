# The words of repair. The lines that several skills say are in prompts/en/lines.yaml.
lines:
  say_yes_or_no: ["Sorry, I need a yes or a no.", "Sorry, I didn't catch a yes or a no."]
  say_name_again: ["Sorry, I didn't catch your name.", "Sorry, I missed that."]
  say_four_digits: ["Sorry, I need four digits.", "Sorry, I didn't get all four."]
  did_not_catch: ["Sorry, I didn't catch that.", "Sorry, I didn't follow. Please put it another way."]
  use_buttons: Sorry, I still didn't catch it. You can use my screen, too.
  more_simply: ["Let me put it simply.", "I'll try again."]
  sorry_again: ["Sorry, let me ask again.", "My mistake."]
  corrected_answer: ["Right you are.", "Understood."]
  leave_that: ["All right, we'll leave that.", "Never mind, then."]
  take_your_time: ["Take your time.", "There's no hurry."]
  in_a_moment: ["I'll come to that in a moment.", "We'll get to that in just a minute."]
  skill_failed: Sorry, something went wrong there, so we'll leave that.
  goodbye: Goodbye, and take care.
  goodbye_by_name: Goodbye, and take care. See you next time, {{ name }}.
  goodbye_unheard: I'll leave you in peace now. Say activate coaching when you need me.

topics:
  simpler:
    of: [repeat, shorter]
    bar: 0.62
    examples:
      [I don't understand, what do you mean, say it more simply, can you put that in plain English,
       I don't follow you, you've lost me, that's too complicated, use simpler words,
       what does that mean, I'm not with you, explain that in an easier way, that makes no sense to me]
  same_again:
    of: [repeat]
    examples:
      [pardon, say that again, what did you say, I didn't hear that, I didn't catch that, you what,
       can you repeat that, sorry what was that, come again]
  rather_not:
    of: [skip]
    examples: [I'd rather not say, I don't want to answer that, that's my business, next question]
