"""The model proposes, the verifier checks each piece, and the rules stand in for what fails."""

from collections.abc import Sequence
from dataclasses import replace

from rapport.events.base import MAX_TEXT, new_id
from rapport.events.dialogue import Edit, Percept, Proposal, Relation
from rapport.knowledge.graph import spoken
from rapport.llm.clauses import speakable
from rapport_dialogue.flows import adapting, facts
from rapport_dialogue.inputs import Compose, Composed, Heard
from rapport_dialogue.options import Action, Option
from rapport_dialogue.prompting import Messages
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.verifier import Scene
from rapport_dialogue.visit import Consultation, Question, Stage, Wait

MAX_PIECES = 24  # of talk; then it starts afresh, which keeps the prompt short
MAX_CHOICES, MAX_NOTES, MAX_RELATIONS, MAX_SAID = 3, 5, 4, 300
_ENDS = (".", "!", "?")


def decide(step: Step, heard: Heard, options: Sequence[Option], *, model: bool = True) -> None:
    """At least one of the options is sure."""
    visit = step.visit
    percepts = (heard.percept, *_surroundings(step))
    if not (model and step.coach.has_model and (step.adaptive or not visit.plan)):
        with step.citing(percepts=percepts):
            adapting.perform(step, _by_rules(options))
        return
    # Doing nothing is a choice only where the rules would do nothing either.
    idle = _by_rules(options).action == Action.NONE
    choices = [o for o in options if o.action != Action.NONE][:MAX_CHOICES]
    choices += [_by_rules(options)] if idle else []
    earlier = visit.talk if len(visit.talk) < MAX_PIECES else ()
    if visit.plan or len(choices) > 1 or not idle:
        actions = tuple(str(option.action) for option in choices)
        request = Compose(new_id(), situation(step, heard, choices, actions), actions)
        visit.talk = (*earlier, ("user", heard.masked))
    else:
        knowledge = choices[0].lead if choices[0].advice else ""
        visit.talk = (*earlier, ("user", step.coach.prompts.question(heard.masked, knowledge)))
        request = Compose(new_id(), _talk(step))
    step.commands.append(request)
    consultation = Consultation(heard.masked, tuple(choices), percepts)
    step.wait_for(Wait.MODEL, request.request, consultation=consultation, heard=heard)


def situation(
    step: Step, heard: Heard, options: Sequence[Option], actions: Sequence[str]
) -> Messages:
    visit = step.visit
    task = visit.plan[0] if visit.attempt else visit.last_done
    relations = dict.fromkeys(relation for option in options for relation in option.relations)
    known = [*map(_in_words, list(relations)[:MAX_RELATIONS])]
    return step.coach.prompts.choice(
        {
            "notes": _notes(step),
            "earlier": next((text for role, text in reversed(visit.talk) if role == "user"), ""),
            "exercise": task and visit.plan and step.coach.exercises[task.exercise].name,
            "done": not visit.attempt,
            "things": [thing.label for thing in step.robot.things],
            "mood": step.mood,
            "knowledge": known + [option.lead.rstrip(".") for option in options if option.advice],
            "actions": actions,
            "said": heard.masked[:MAX_SAID],
        }
    )


def warm(step: Step, *, for_choices: bool = False) -> None:
    """Have the model read what it can ahead, while the person thinks of what to say."""
    if step.coach.has_model and (step.adaptive or not for_choices):
        messages = step.coach.prompts.choice(None) if for_choices else _talk(step)
        step.commands.append(Compose(new_id(), messages, warm_only=True))


def composed(step: Step, given: Composed) -> None:
    waiting = step.visit.waiting
    assert waiting and waiting.consultation
    step.heard = waiting.heard
    asked, finished = _verified(step, waiting.consultation, given)
    proposal = None
    if given.action or given.written:
        action = given.action and given.action[:MAX_TEXT]
        proposal = Proposal(action=action, said=given.written[:MAX_TEXT])
    with step.citing(percepts=asked.percepts, proposal=proposal, edits=asked.edits):
        if asked.chosen and asked.words != waiting.consultation.words:
            clause = asked.words[len(waiting.consultation.words) :].strip()
            with step.citing(relations=asked.chosen.relations):
                step.speak(Rule.MODEL_REPLY, clause, decided_by="model")
        if finished:
            _finish(step, asked)
        else:
            step.wait_for(Wait.MODEL, waiting.request, consultation=asked, heard=waiting.heard)


def played(step: Step, words: str, *, cut_off: bool) -> None:
    """The model is shown only what the person heard of its reply, before what cut it off."""
    talk = step.visit.talk
    at = len(talk) - (cut_off and bool(talk) and talk[-1][0] == "user")
    if at:
        step.visit.talk = (*talk[:at], ("assistant", words), *talk[at:])


def _verified(step: Step, asked: Consultation, given: Composed) -> tuple[Consultation, bool]:
    """With what has passed added to it; and whether no more is wanted of the model."""
    verifier, scene = step.coach.verifier, _scene(step, asked)
    if asked.chosen is None and (given.clause or given.action):
        chosen, check = verifier.action(given.action, scene)
        if check:
            instead = _by_rules(scene.options).action
            asked = _edited(asked, check, given.action or Action.NONE, instead)
            if given.action not in (None, Action.NONE):
                return asked, True  # its words are about an action that will not happen
        asked = replace(asked, chosen=chosen or _by_rules(scene.options))
    option = asked.chosen
    if given.clause is None or option is None:
        return asked, True
    written = " ".join(given.written.split())
    if speakable(written) != written and not any(e.check == "markup" for e in asked.edits):
        asked = _edited(asked, "markup", written, speakable(written))
    words = f"{asked.words} {given.clause}".strip()
    check = "second_check" if given.doubted else verifier.fault(words, option, scene)
    if check:
        return _edited(asked, check, given.clause, ""), True
    # One sentence leads into an action, so that the person is not kept waiting for it.
    acts = step.visit.plan or option.action != Action.NONE
    return replace(asked, words=words), bool(acts and len(words.split()) > 3 and words[-1] in _ENDS)


def _finish(step: Step, asked: Consultation) -> None:
    visit = step.visit
    visit.waiting = None
    options = _scene(step, asked).options
    option = asked.chosen if asked.chosen and asked.chosen in options else _by_rules(options)
    if asked.edits:
        step.record(Rule.VERIFY, check=asked.edits[-1].check)
    if not asked.words:
        visit.talk = visit.talk[:-1]
    chatting = visit.stage in (Stage.TALK, Stage.ANYTHING_ELSE) and option.action == Action.NONE
    whole = asked.words.endswith(_ENDS) or not (asked.edits and option.advice)
    if asked.words and chatting and whole and not visit.focus:
        step.expect(Question(Stage.TALK, Rule.MODEL_REPLY, asked.words))
    else:
        adapting.perform(step, option, introduced=bool(asked.words) and whole)


def _by_rules(options: Sequence[Option]) -> Option:
    return next((option for option in options if option.sure), Option(Action.NONE, ""))


def _edited(asked: Consultation, check: str, before: str, after: str) -> Consultation:
    edit = Edit(check=check, before=before[:MAX_TEXT], after=after[:MAX_TEXT])
    return replace(asked, edits=(*asked.edits, edit))


def _scene(step: Step, asked: Consultation) -> Scene:
    """An object may have been taken away while the model was thinking."""
    visit, things = step.visit, step.robot.things
    labels = {thing.label for thing in things}
    return Scene(
        said=asked.said,
        things=things,
        facts=step.limits,
        hold_open=visit.attempt is not None,
        earned_praise=visit.last_done is not None,
        in_routine=bool(visit.plan),
        options=[o for o in asked.options if o.thing is None or o.thing.label in labels],
    )


def _surroundings(step: Step) -> list[Percept]:
    labels = ", ".join(thing.label for thing in step.robot.things)
    attempt = step.visit.attempt
    status = attempt and f"{attempt.exercise}: {attempt.hold.held_s:.1f} s, {attempt.reps} reps"
    return [Percept(source="camera", text=text, time=step.now) for text in (labels, status) if text]


def _talk(step: Step) -> Messages:
    return step.coach.prompts.talk(_notes(step), step.visit.talk)


def _notes(step: Step) -> list[str]:
    kinds = ("complaint", "restriction", "goal", "like")
    known = (fact for kind in kinds for fact in reversed(facts.of_kind(step, kind)))
    known = (fact for fact in known if facts.may_name(step, fact))
    return [f'"{words}"' for fact in known if (words := facts.described(step, fact))][:MAX_NOTES]


def _in_words(edge: Relation) -> str:
    return " ".join(map(spoken, (edge.subject, edge.relation, edge.object)))
