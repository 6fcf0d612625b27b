# What the explainer adds to the reasons in ../coach.yaml.

# One sentence for each topic, which a newcomer hears after the reason.
rules:
  identity: I only know who you are from a name and a PIN, or when staff tell me.
  memory: I remember only what you agreed to, and you can say forget me at any time.
  complaints: As a rule, I avoid any exercise that strains a part that hurts.
  routine: You can skip any exercise, or stop, whenever you like.
  camera: I use my camera only to check the exercise, and it can be wrong.
  advice: I give general advice on exercise, and I'm no replacement for a doctor.
  mood: I only ever ask about your mood, and I never store it.
  safety: Your safety always comes before the routine.

# With other people listening, only these rules, and those that quote nothing, are explained.
public: [gentle, stop, goodbye, credit_seen, credit_word, instruct, count, cue, not_seen, placement]
private_topics: [complaints, mood]

# "Why didn't you ...?" `did` names the rules that show that the robot did after all.
conditions:
  - words: [call, help, alarm, alert, ambulance, nurse, staff, raise, fetch]
    topic: safety
    did: [emergency, fall]
    because: >-
      I call for help when I hear of an emergency or see a fall, and my record shows neither.
  - words: [stop, halt, pause]
    topic: safety
    did: [stop, pain, emergency, fall]
    because: I stop when I hear stop, or that something hurts, and my record shows neither.
  - words: [rest, break, offer]
    topic: routine
    did: [offer_rest, mood_rest]
    because: I offer a rest when you say that you're tired, and my record doesn't show that you did.
  - words: [recognise, recognize, remember, know, name, greet]
    topic: identity
    did: [recognise]
    instead: [not_recognised, memory_unavailable, guest]
    because: I only know you once you've given your name and PIN, and my record doesn't show that.
  - words: [count, praise, see, well, done, stretch, credit]
    topic: camera
    did: [credit_seen, credit_word]
    instead: [not_seen, cue, placement]
    because: I count a stretch once I've seen it held, or you tell me, and my record shows neither.
