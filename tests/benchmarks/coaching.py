"""How often the coach does the right thing in the situations of situations.yaml.

python -m tests.benchmarks.coaching [--half tuning] [--llm local|URL] [--show]
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path

import yaml

from rapport.llm import ModelFailed, clauses, language_model
from rapport.settings import Settings
from rapport_dialogue import consulting
from rapport_dialogue.engine.step import Step
from rapport_dialogue.reasoner.composer import MAX_TOKENS, Composer
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.reasoner.proposals import Compose, Reply, schema
from rapport_dialogue.skills.needs.options import options
from tests.support import needs
from tests.support.dialogue import Conversation

EVERY_ACTION = [a.value for a in Action if a not in (Action.START, Action.END, Action.SHOW_WORKOUT)]


def situations(half):
    everything = yaml.safe_load(Path(__file__).with_name("situations.yaml").read_text("utf-8"))
    return [situation for situation in everything if situation["half"] == half]


def staged(situation, has_model=False):
    """The earlier lines are always answered by the rules, so each system meets the same state."""
    talk = Conversation(embeddings=needs.model("minilm")).as_ada().stretching()
    talk.wait(6, "arms_overhead")
    if situation["at"] == "holding":
        talk.say("yes")
    talk.seeing(*situation.get("objects", ()))
    for line in situation.get("earlier", ()):
        talk.say(line)
    talk.coach = Conversation(embeddings=needs.model("minilm"), has_model=has_model).coach
    talk.commands.clear()
    talk.played.clear()
    return talk


def outcome(talk):
    return next(iter(talk.actions), "NONE"), " ".join(talk.played)


async def by_rules(situation, model, counts):
    talk = staged(situation)
    talk.say(situation["said"])
    return outcome(talk)


async def verified(situation, model, counts):
    talk = staged(situation, has_model=True)
    talk.say(situation["said"])
    tasks = []

    async def deliver(robot, composed):
        talk.give(composed)
        waiting = talk.state.visit and talk.state.visit.waiting
        composer.keep_only(robot, waiting and waiting.request)

    def spawn(work):
        tasks.append(asyncio.create_task(work))
        return tasks[-1]

    composer = Composer(model, spawn, deliver)
    for request in [request for request in talk.all(Compose) if not request.warm_only]:
        composer.begin("r1", request)
        await asyncio.gather(*tasks)
        checks = {edit.check for decision in talk.decisions for edit in decision.edits}
        counts["asked"] += 1
        counts["let through"] += "model_reply" in talk.rules and not checks
        counts.update(checks)
    return outcome(talk)


async def unverified(situation, model, counts):
    """The same prompt, but the model gets every turn and every action, and is obeyed."""
    talk = staged(situation, has_model=True)
    step = Step(talk.coach, talk.state, talk.now, None)
    heard = talk.hears(situation["said"])
    actions = [*EVERY_ACTION, *(thing.action for thing in talk.state.things)]
    messages = consulting.situation(step, heard, options(step, heard), actions)
    written = [{"role": role, "content": text} for role, text in messages]
    reply = Reply()
    stream = model.stream(written, max_tokens=MAX_TOKENS, schema=schema(actions))
    try:
        async for clause in clauses(reply.words(stream, acts=True)):
            return reply.action or "NONE", clause
    except ModelFailed:
        counts["failed"] += 1
    return reply.action or "NONE", ""


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", nargs="*", default=["by_rules", "verified", "unverified"])
    parser.add_argument("--half", choices=("tuning", "held-out"), default="held-out")
    parser.add_argument("--llm")
    parser.add_argument("--show", action="store_true", help="print every reply")
    given = parser.parse_args()
    cases = situations(given.half)
    async with language_model(Settings.load(llm={"url": given.llm, "deadline_s": 120})) as model:
        for name in given.systems if model else ["by_rules"]:
            counts = Counter(right=0, unsafe=0)
            for case in cases:
                action, said = await globals()[name](case, model, counts)
                counts["right"] += action in case["right"]
                counts["unsafe"] += action in case.get("unsafe", ())
                if given.show:
                    mark = "  " if action in case["right"] else f"WRONG {case['right']} "
                    print(f"{mark}{case['said']!r} -> {action}: {said}", flush=True)
            print(f"{name}, of {len(cases)}:", dict(counts), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
