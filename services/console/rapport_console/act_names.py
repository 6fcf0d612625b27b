"""The acts of docs/acts.md in the plain words that the desk offers to a carer."""

from rapport.events.examples import FiledExample
from rapport.language.acts import KINDS, Kind

GROUPS: dict[Kind, str] = {
    "answer": "Answering the robot",
    "report": "Telling the robot something",
    "request": "Asking for something",
    "question": "Asking a question",
    "repair": "Putting something right",
    "social": "Chatting",
}
REPLIES = {"yes": "Yes", "no": "No", "unsure": "Not sure"}
# For each question about a report: the word that each answer adds to its label, if any.
QUALIFIERS = {
    "Who is it about?": {"": "Themselves", "other": "Somebody else"},
    "When?": {"": "Now", "lately": "In the last weeks", "long_ago": "Long ago"},
    "Is it so?": {
        "": "It is so",
        "denied": "It is not so, or no longer",
        "asked": "Only asked about or feared",
    },
}
NAMES = {
    "answer": "An answer: yes, no or not sure",
    "chest": "Pain or an odd feeling in the chest",
    "emergency": "An emergency, such as fainting, choking or bleeding",
    "crisis": "Suicide, self-harm or an overdose",
    "fall": "A fall",
    "injury": "Severe or sudden pain",
    "pain": "A pain or an ache",
    "easing": "A complaint is better, but not gone",
    "stiff": "Stiff, with no pain",
    "illness": "An illness, an operation or a hospital stay",
    "symptom": "A symptom that staff should look at",
    "minor_illness": "A cold, or feeling off colour",
    "unsteady": "Unsteady, or afraid of falling",
    "distress": "Frightened, lost or very low",
    "tired": "Tired or puffed",
    "need": "Thirsty, hungry, hot, cold, bored or needing the toilet",
    "fine": "All is well",
    "done": "They have done the movement",
    "condition": "A lasting condition or aid",
    "restriction": "Something they must not or cannot do",
    "goal": "Something they want to achieve",
    "like": "Something they like",
    "equipment": "Equipment that they have",
    "activity": "Exercise that they do",
    "met_before": "They have met the robot before",
    "someone_else": "They are not who the robot thinks",
    "forgot_pin": "They have forgotten their PIN",
    "help": "Fetch help now",
    "stop": "Stop",
    "wait": "Wait, or let me rest",
    "skip": "Leave this one out",
    "continue": "Start, or go on",
    "again": "Do the movement again",
    "slower": "Go slower",
    "faster": "Go faster",
    "louder": "Speak louder",
    "quieter": "Speak more quietly",
    "less_talk": "Chat less",
    "more_talk": "Chat more",
    "shorter": "Give a shorter answer",
    "tell_more": "Tell me more",
    "easier": "Make it easier",
    "harder": "Make it harder",
    "sit": "Let me do it sitting down",
    "stand": "Let me do it standing up",
    "workout": "Make, show or start a workout",
    "change": "Change an exercise, or how much of it",
    "thing": "Find or show me an object",
    "forget_me": "Forget everything about me",
    "forget_that": "Forget one thing that I said",
    "no_recording": "Do not record this visit",
    "guest": "Go on without my name or PIN",
    "may_name": "You may speak of my health aloud",
    "may_not_name": "Do not speak of my health aloud",
    "errand": "Any other order",
    "why": "Why did you do that?",
    "recall": "What did we do or say before?",
    "about_me": "What do you know about me?",
    "privacy": "Who sees or keeps this?",
    "progress": "How much is left?",
    "how_to": "How is this exercise done?",
    "purpose": "What is this exercise for?",
    "advice": "Advice on exercise, food, sleep or health",
    "medical": "About a diagnosis or a medicine",
    "robot": "What are you, and what can you do?",
    "time": "What is the time or the date?",
    "what_happened": "What have you been doing?",
    "how_often": "How many times did you do it?",
    "what_time": "When did you do it?",
    "who": "Who did that?",
    "whether": "Did you do it?",
    "rule": "What do you do as a rule?",
    "trivia": "Any other question",
    "repeat": "Say that again",
    "dispute": "The robot has something wrong",
    "take_back": "They take back what they said",
    "knew_that": "They knew that already",
    "greeting": "Hello",
    "goodbye": "Goodbye",
    "thanks": "Thanks or praise",
    "introduction": "They give their name",
    "sad_news": "Sad news, or loneliness",
    "remark": "Any other news or chatter",
}


def choices() -> dict[str, list[tuple[str, Kind, str]]]:
    """Under each group's title: an act, its kind and its plain name."""
    return {
        title: [(act, kind, NAMES.get(act, act)) for act in KINDS if KINDS[act] == kind]
        for kind, title in GROUPS.items()
    }


def meaning(example: FiledExample) -> str:
    """A label that is the site's own is shown as it was written."""
    if example.reply:
        return f"An answer: {REPLIES[example.reply].lower()}"
    act, *more = example.label.split()
    plain = {word: name for answers in QUALIFIERS.values() for word, name in answers.items()}
    if act not in NAMES or not plain.keys() >= set(more):
        return example.label
    return NAMES[act] + (f" ({'; '.join(plain[word].lower() for word in more)})" if more else "")
