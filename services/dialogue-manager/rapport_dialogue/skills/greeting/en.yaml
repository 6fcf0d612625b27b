lines:
  admitted: Hello, I'm your coach. Good to see you, {{ name }}.
  anything_else: Is there anything else?
  anything_else_again: Is there anything more I can do for you?
  anything_else_simply: Would you like anything else?
  go_on: I'm listening.
  go_on_again: What would you like?
  go_on_simply: You can ask for a stretch, or say goodbye.
  ask_carry_on: Sorry, I'm not sure that I heard you. Would you like to carry on?
  ask_carry_on_again: Shall we keep going?
  ask_carry_on_simply: Do you want to go on?

topics:
  must_go:
    of: [goodbye, need, wait]
    bar: 0.7
    examples: ["I must go, it's lunch", I have to go now, I'd better be off, I must dash, it's time I was going,
               "I'll have to stop there, they're waiting for me", "that'll do me then, ta-ra"]
