# The trained reader of English. `make train` fits reader*.npz to this encoder and to examples/.

encoder: nli-minilm2
# What compares a turn with a site's own examples.
embeddings: minilm
# These stand in where only the sort of question is known.
any_question: Yes or no?
what_hurts: Where does it hurt?
how_is_it: How is it today?

# The least calibrated chance at which an act is taken. Below it, the act is `unclear`.
bars:
  danger: 0.7
  chest: 0.35
  pain: 0.55
  concern: 0.6
  stop: 0.6
  other: 0.45
  reply: 0.55
  # Once a turn is taken to imply a yes or a no: that it is the one and not the other.
  yes_or_no: 0.7
  # From here up, the robot asks about danger, pain or a concern that it is not sure of.
  doubt: 0.3
  # The cosine at which a turn is taken for one of a site's examples.
  example: 0.8

# How a question becomes the statement that a yes would make. The rewrites apply in order.
statements:
  rewrites:
    '^.*[.!?] (?=\S+ \S+ )': ''
    '^((and|so|well|now|okay|um|uh),? )+': ''
    '^(do|does|did) ': ''
    '^are you\b': you am
    '^(is|are|was|were|have|has|will|would|can|could|shall|should|may) ((?:your|the) \w+|\w+)': \2 \1
    '^any': you have some
  persons: {you: i, your: my, yours: mine, yourself: myself, "you're": "i'm", i: you, me: you, my: your}

# How training wears the examples down to speech.
speech:
  answers:
    "yes": ["yes", "yes", yeah, yep, aye, oh yes, "um, yeah", uh-huh]
    "no": ["no", "no", nope, nah, oh no, "uh, no", no thanks, huh-uh]
  joiners: [and, but, oh and, so]
  hesitations: [um, uh, er, erm, oh, well, like, you know]
  endings: [dear, love, pet, you know, mate, robot]
  misheard:
    {hurts: hertz, chest: chess, pain: pane, knee: nee, sore: saw, right: write, wait: weight,
     to: too, too: to, there: their, their: there, hear: here, heel: heal, healed: heeled,
     ache: ake, know: "no", breathe: breath, weak: week, week: weak, feet: feat, pause: paws}
