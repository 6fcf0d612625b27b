# The buttons that a screen offers at a question, besides Yes and No: up to six for each.
# A button types its label, so the label must be understood as an answer.

name: [Go on as a guest]
pin: [Go on as a guest]
confirm_pin: [Go on as a guest]
complaint: [Still sore, Getting better, It has healed]
since: [Nothing, Some walking, Some stretching]
posture: [Standing, Seated]
where: [My knee, My back, My shoulder, My neck, My hip]
exercise: [Skip]
by_word: [Done, Skip]  # an exercise that the camera does not check
resting: [I'm ready]
goal: [Strength, Balance, Flexibility]
level: [Not very active, Fairly active, Very active]
equipment: [Weights, A band, A mat]
talk: [I feel good, Plan a workout, Goodbye]
anything_else: [Plan a workout, Goodbye]
