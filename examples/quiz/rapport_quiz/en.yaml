lines:
  quiz_heart: Here is the first question. Is the heart a muscle?
  quiz_heart_simply: The heart, is it a muscle?
  quiz_bones: Do grown-ups have more bones than babies?
  quiz_balance: Do your ears help you to keep your balance?
  quiz_right: ["That's right.", "Right again."]
  quiz_wrong: ["Not quite.", "It's the other way round."]
  quiz_score: You got {{ right }} out of {{ asked }}.

topics:
  quiz:
    bar: 0.65
    examples: [let's do a quiz, quiz me, can we play a quiz, ask me some questions, test my knowledge]
