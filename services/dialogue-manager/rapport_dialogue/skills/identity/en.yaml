lines:
  greet: Hello, I'm your coach. Have we met before?
  greet_again: Have you and I talked before?
  greet_simply: Have we met?
  greet_by_name: Hello, {{ name }}. Have we met before?
  greet_by_name_again: Have you and I talked before, {{ name }}?
  greet_by_name_simply: Have we met?
  nice_to_meet: Nice to meet you.
  ask_consent: I can keep your name, and what we say and do, for next time. May I remember you?
  ask_consent_again: I'd keep your name, and what we say and do, until next time. May I do that?
  ask_consent_simply: I'd like to save your name, your words and your exercises. May I save them?
  ask_name: Thank you. What is your name?
  ask_name_again: What shall I call you?
  ask_name_simply: Your name, please?
  confirm_name: Thank you. Did you say {{ name }}?
  confirm_name_again: Is your name {{ name }}?
  confirm_name_simply: Are you {{ name }}?
  ask_spelling: Sorry about that. Please say your name again, or spell it.
  ask_spelling_again: What shall I call you?
  ask_spelling_simply: Your name, please?
  ask_new_pin: Lovely. Now choose a PIN, {{ name }}. Say four digits that only you would think of.
  ask_new_pin_again: Please choose four digits, and say them one by one.
  ask_new_pin_simply: It's a secret number, so that I know it's you. Say any four digits.
  confirm_pin: Thank you. Please say the same four digits again.
  confirm_pin_again: Please say your new PIN once more, one digit at a time.
  confirm_pin_simply: The same number again, please.
  pin_differs: That was different, so I'll take the second one.
  enrolled: Good, I'll remember you.
  ask_name_and_pin: Good to see you. Please tell me your name and your PIN.
  ask_name_and_pin_again: What is your name, and your PIN?
  ask_name_and_pin_simply: Just your name first, please.
  ask_pin: Thank you. And your four-digit PIN?
  ask_pin_again: Please say your four digits again.
  ask_pin_simply: Your secret number, please. If you don't know it, just say so.
  welcome_back: Thank you. Welcome back, {{ name }}.
  guest: That's fine. I won't keep anything about you.
  not_recognised: Sorry, I couldn't find that name with that PIN. Would you like to try again?
  not_recognised_again: Shall we try your name and PIN once more?
  not_recognised_simply: Try again?
  retry_name: All right. What is your name?
  retry_name_again: Please tell me your name.
  retry_name_simply: Your name, please?
  pin_taken: >-  # by far too many people
    That one is too easy to guess. Please choose four mixed digits, and not a year.
  pin_taken_again: Please choose four digits that nobody would guess.
  pin_taken_simply: Say four different digits, in a mixed order.
  change_pin: >-
    Thank you. That PIN is too easy to guess, so let's choose a new one. Say four mixed digits, or say
    not now.
  change_pin_again: Please say four mixed digits for your new PIN, or say not now.
  change_pin_simply: Say a new secret number, or say not now.
  pin_changed: I've changed your PIN.
  pin_unchanged: We'll leave your PIN for today. The staff can help you change it.
  namesake: The staff will look over your record, in case we have met before.
  give_up_identity: Never mind. Let's go on without it, and I won't keep anything from today.
  forgot_pin: >-
    Never mind. The staff can give you a new PIN, or a badge. Let's go on without it today.
  memory_unavailable: Sorry, I can't reach my memory just now. We can still stretch together.
  ask_pin_again_again: Please say your PIN, one digit at a time.
  ask_pin_again_simply: Your secret number, please.
  on_what_a_pin_is: It's a secret number of four digits, so that nobody else can hear what you've told me.
  on_poor_memory: You can write it down, or the staff can give you a badge. Or say not now, to go on without.

topics:
  what_a_pin_is:
    of: [how_to, trivia, purpose]
    bar: 0.72
    examples: [what's a pin, what is a pin number, what do you mean by a pin, what sort of number]
  poor_memory:
    of: [remark]
    bar: 0.68
    examples: [I'll never remember that, I'm no good with numbers, I'll only forget it, what if I forget it]
