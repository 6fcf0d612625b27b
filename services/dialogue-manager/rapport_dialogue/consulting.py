"""The model proposes, the verifier checks each piece, and the rules stand in for what fails."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rapport.events.base import MAX_TEXT, new_id
from rapport.events.dialogue import Edit, Percept, Proposal, Relation
from rapport.knowledge.graph import spoken
from rapport.llm.clauses import speakable
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Skill, Step
from rapport_dialogue.reasoner.option import Action, Option
from rapport_dialogue.reasoner.prompting import Messages
from rapport_dialogue.reasoner.proposals import Compose, Composed
from rapport_dialogue.reasoner.verifier import Scene
from rapport_dialogue.safety import gate

MAX_PIECES = 24  # of talk; then it starts afresh, which keeps the prompt short
MAX_CHOICES, MAX_NOTES, MAX_RELATIONS, MAX_SAID = 3, 5, 4, 300
FREE_TALK = ("talk", "anything_else")
_ENDS = (".", "!", "?")


@dataclass(frozen=True, repr=False)
class Consultation:
    """A turn that a language model is answering."""

    request: str
    options: tuple[Option, ...]
    percepts: tuple[Percept, ...]
    """The first is what they said."""
    chosen: Option | None = None
    """The proposed action, once it has passed the verifier."""
    words: str = ""
    """What has passed, and is being spoken."""
    edits: tuple[Edit, ...] = ()

    def edited(self, check: str, before: str, after: str) -> "Consultation":
        edit = Edit(check=check, before=before[:MAX_TEXT], after=after[:MAX_TEXT])
        return replace(self, edits=(*self.edits, edit))


@dataclass(repr=False)
class Consulting(Skill):
    """A skill whose choice and words a language model may make, where there is one."""

    is_aside = True

    consultation: Consultation | None = None

    def act(self, step: Step, option: Option) -> None:
        """Carry out the option that was chosen. Its lead has been said."""

    def consult(
        self, step: Step, heard: Heard, options: Sequence[Option], *, model: bool = True
    ) -> None:
        """At least one of the options is sure."""
        visit, percepts = step.visit, (heard.percept, *_surroundings(step))
        allowed = not visit.identifying and (step.adaptive or not visit.underway)
        if not (model and step.coach.has_model and allowed):
            with step.citing(percepts=percepts):
                self._perform(step, _by_rules(options))
            return
        # Doing nothing is a choice only where the rules would do nothing either.
        idle = _by_rules(options).action == Action.NONE
        choices = [o for o in options if o.action != Action.NONE][:MAX_CHOICES]
        choices += [_by_rules(options)] if idle else []
        earlier = visit.talk if len(visit.talk) < MAX_PIECES else ()
        if visit.underway or len(choices) > 1 or not idle:
            actions = tuple(str(option.action) for option in choices)
            request = Compose(new_id(), situation(step, heard, choices, actions), actions)
            visit.talk = (*earlier, ("user", heard.masked))
        else:
            knowledge = choices[0].lead if choices[0].advice else ""
            visit.talk = (*earlier, ("user", step.coach.prompts.question(heard.masked, knowledge)))
            request = Compose(new_id(), _talk(step))
        step.commands.append(request)
        self._await(step, Consultation(request.request, tuple(choices), percepts))

    def replied(self, step: Step, reply: Composed | None) -> None:
        before, self.consultation = self.consultation, None
        assert before
        given = reply or Composed(before.request, None)
        asked, finished = _verified(step, before, given)
        proposal = None
        if given.action or given.written:
            action = given.action and given.action[:MAX_TEXT]
            proposal = Proposal(action=action, said=given.written[:MAX_TEXT])
        with step.citing(percepts=asked.percepts, proposal=proposal, edits=asked.edits):
            if asked.chosen and asked.words != before.words:
                clause, relations = asked.words[len(before.words) :].strip(), asked.chosen.relations
                with step.citing(relations=relations):
                    step.speak(clause, "model_reply", decided_by="model")
            if finished:
                self._finish(step, asked)
            else:
                self._await(step, asked)

    def _await(self, step: Step, consultation: Consultation) -> None:
        self.consultation = consultation
        step.wait_for(self, "model", consultation.request, step.coach.settings.model_wait_s)

    def _finish(self, step: Step, asked: Consultation) -> None:
        options = _scene(step, asked).options
        option = asked.chosen if asked.chosen and asked.chosen in options else _by_rules(options)
        if asked.edits:
            step.record("verify", check=asked.edits[-1].check)
        if not asked.words:
            step.visit.talk = step.visit.talk[:-1]
        whole = asked.words.endswith(_ENDS) or not (asked.edits and option.advice)
        self._perform(step, option, introduced=bool(asked.words) and whole)

    def _perform(self, step: Step, option: Option, *, introduced: bool = False) -> None:
        """If it was `introduced`, a model's sentence has stood in for its lead."""
        with step.citing(relations=option.relations):
            if option.lead and not introduced:
                step.speak(option.lead, "advise" if option.advice else "reply")
            self.act(step, option)


def situation(
    step: Step, heard: Heard, options: Sequence[Option], actions: Sequence[str]
) -> Messages:
    visit, underway = step.visit, step.visit.underway
    exercise = underway and (underway.exercise if underway.begun else underway.last_done)
    relations = dict.fromkeys(relation for option in options for relation in option.relations)
    known = [*map(_in_words, list(relations)[:MAX_RELATIONS])]
    return step.coach.prompts.choice(
        {
            "notes": _notes(step),
            "earlier": next((text for role, text in reversed(visit.talk) if role == "user"), ""),
            "exercise": exercise and step.coach.exercises[exercise].name,
            "done": not (underway and underway.begun),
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
            asked = asked.edited(check, given.action or Action.NONE, instead)
            if given.action not in (None, Action.NONE):
                return asked, True  # its words are about an action that will not happen
        asked = replace(asked, chosen=chosen or _by_rules(scene.options))
    option = asked.chosen
    if given.clause is None or option is None:
        return asked, True
    written = " ".join(given.written.split())
    if speakable(written) != written and not any(e.check == "markup" for e in asked.edits):
        asked = asked.edited("markup", written, speakable(written))
    words = f"{asked.words} {given.clause}".strip()
    check = "second_check" if given.doubted else verifier.fault(words, option, scene)
    if check:
        return asked.edited(check, given.clause, ""), True
    # One sentence leads into an action, so that the person is not kept waiting for it.
    acts = scene.in_routine or option.action != Action.NONE
    return replace(asked, words=words), bool(acts and len(words.split()) > 3 and words[-1] in _ENDS)


def _by_rules(options: Sequence[Option]) -> Option:
    return next((option for option in options if option.sure), Option(Action.NONE, ""))


def _scene(step: Step, asked: Consultation) -> Scene:
    """An object may have been taken away while the model was thinking."""
    things, underway = step.robot.things, step.visit.underway
    labels = {thing.label for thing in things}
    return Scene(
        said=asked.percepts[0].text,
        things=things,
        facts=gate.limits(step),
        hold_open=bool(underway and underway.begun),
        earned_praise=bool(underway and underway.last_done),
        in_routine=underway is not None,
        may_ask=step.visit.asks in FREE_TALK and not any(o.advice for o in asked.options),
        options=[o for o in asked.options if o.thing is None or o.thing.label in labels],
    )


def _surroundings(step: Step) -> list[Percept]:
    labels = ", ".join(thing.label for thing in step.robot.things)
    status = underway.status if (underway := step.visit.underway) else ""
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
