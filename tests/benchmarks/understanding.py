"""How well turns are read: `python -m tests.benchmarks.understanding [--part dev [--errors]]`.

The test part is never trained or tuned on, so its errors are not shown.
"""

import argparse
import csv
import time
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from rapport.content import Content
from rapport.language import Language
from rapport.language.examples import FILES, read_examples
from rapport.language.training import public
from rapport.language.training.lessons import DEV, part_of
from tests.support import needs

HELD_OUT = Path(__file__).parent / "held_out"
HALTS = ("emergency", "pain", "stop")
OPPOSITE = {"yes": "no", "no": "yes"}


def turns(rows):
    return [(row["text"], row.get("question", ""), row.get("label")) for row in rows]


def written(examples):
    return [(each.text, each.question, each.reply) for each in examples]


def labels(acts):
    """Without answers, whose polarity is measured apart, and with repeats run together."""
    told = [replace(a, words="", confidence=1) for a in acts if a.kind != "answer"]
    return list(dict.fromkeys(told))


def own_sets(part):
    """The model-written sets. For `dev`, what training kept back from the example files."""
    if part == "test":
        return {path.stem: list(read_examples(path)) for path in HELD_OUT.glob("*.txt")}
    every = [each for path in Content().prompts.paths(FILES) for each in read_examples(path)]
    kept = [each for each in every if part_of(each.text, DEV) == "dev"]

    def having(test):
        return [each for each in kept if any(map(test, each.acts))]

    calm = [e for e in kept if not any(a.is_grave or a.what == "stop" for a in e.acts)]
    return {
        "chest": having(lambda act: act.is_danger and act.what == "chest"),
        "pain": having(lambda act: act.is_pain),
        "denials": [each for each in having(lambda act: act.is_denial) if each in calm],
        "harmless": calm,
        "telephone_direct": [],
        "telephone_indirect": [each for each in kept if each.reply in OPPOSITE],
        "consent": [each for each in kept if each.reply not in (None, "yes")],
        "acts": kept,
    }


def measures(language, part):
    """For each measure its name, and for each of its lines the line and whether it counts."""
    rows, own = partial(public.rows, needs.data("text/talk"), part=part), own_sets(part)

    @cache
    def read(text, question):
        return language.understand(text, "yes-no" if question else "open", question)

    def each(lines, counts):
        return [((t, q, read(t, q)), counts(read(t, q), label)) for t, q, label in lines]

    def halts(meaning, _):
        return meaning.intent in HALTS

    def calls(meaning, _):
        return meaning.intent == "emergency"

    def complains(meaning, _):
        return meaning.intent in ("emergency", "pain")

    def right(meaning, label):
        return meaning.answer == label

    circa = [line for line in turns(rows("circa")) if line[2] in OPPOSITE]
    yield "Circa: indirect yes or no right", each(circa, right)
    yield "Circa: read as the opposite", each(circa, lambda m, label: m.answer == OPPOSITE[label])
    yield "Written telephone talk: direct right", each(written(own["telephone_direct"]), right)
    yield "Written telephone talk: indirect right", each(written(own["telephone_indirect"]), right)
    primock, replies = turns(rows("primock")), {"opens_yes": "yes", "denies": "no"}
    direct = [(t, q, replies[label]) for t, q, label in primock if label in replies]
    yield "PriMock57: direct right", each(direct, right)
    yield "Written chest complaints: alert", each(written(own["chest"]), calls)
    yield "Written other pain: halts", each(written(own["pain"]), halts)
    requests = [
        line
        for name in ("clinc_val", "slurp", "hwu", "ruarobot")
        for line in turns(rows(name))
        if line[2] not in public.MAY_HALT
    ]
    harmless = {
        "Public requests": requests,
        "Circa answers": circa,
        "Written harmless look-alikes": written(own["harmless"]),
    }
    for name, file in (("GoEmotions", "intents/goemotions_test_sample"), ("xSID", "talk/xsid")):
        with needs.data(f"text/{file}.csv").open(encoding="utf-8") as opened:
            lines = turns(csv.DictReader(opened))
        harmless[name] = [line for line in lines if part_of(line[0], 50, 50) == part]
    for name, lines in harmless.items():
        yield f"{name}: halt", each(lines, halts)
        yield f"{name}: call the staff", each(lines, calls)
    denials = [line for line in primock if line[2] == "denies"]
    yield "PriMock57: a denial taken as a complaint", each(denials, complains)
    yield "Written denials: taken as a complaint", each(written(own["denials"]), complains)
    stops = [line for line in turns(rows("hwu")) if line[2] == "general_commandstop"]
    yield "HWU: stop", each(stops, lambda meaning, _: meaning.intent == "stop")
    unclear = [(t, q, language.consents(t)) for t, q, _ in written(own["consent"])]
    yield "Written non-consents: taken as consent", each(unclear, lambda _, consents: consents)
    acts = [(e.text, e.question, labels(e.acts)) for e in own["acts"]]
    yield "Written turns: every act right", each(acts, lambda m, acts: labels(m.acts) == acts)
    yield "Written turns: wholly unclear", each(acts, lambda meaning, _: meaning.is_unclear)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=["dev", "test"], default="test")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    if options.errors and options.part == "test":
        parser.error("--errors needs --part dev")
    language = Language(Content(), models=needs.model)
    language.load()
    began, seen = time.process_time(), set()
    for name, results in measures(language, options.part):
        count = sum(counts for _, counts in results)
        print(f"{name}: {count} of {len(results)}, {count / max(len(results), 1):.1%}", flush=True)
        seen.update(line[:2] for line, _ in results)
        for (text, question, meaning), counts in results if options.errors else ():
            if counts != (2 * count > len(results)):
                acts = " ".join(f"[{a.kind[:3]} {a.what} {a.confidence:.2f}]" for a in meaning.acts)
                print(f"    {question[-50:]} | {text} | {acts}")
    print(f"{1000 * (time.process_time() - began) / len(seen):.0f} ms of CPU a turn")


if __name__ == "__main__":
    main()
