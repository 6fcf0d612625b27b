import types
import typing
from datetime import date

import pytest

from rapport import plugins
from rapport.events import Record
from rapport.events.wire import decode, encode
from rapport.reference import event_kinds, pages
from tests.support import needs

SPECIAL = {"pin": "0172", "landmarks": [(0.5, 0.5, 0, 1)] * 33}
PLAIN = {str: "x", bytes: b"\x00\xff\r\n", float: 1.0, int: 1, bool: True, date: date.min}


def example(annotation):
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return arguments[0]
    if origin in (typing.Annotated, typing.Union, types.UnionType):
        return example(arguments[0])
    if origin is tuple:
        return [example(argument) for argument in arguments if argument is not Ellipsis]
    if origin is dict:
        return {example(arguments[0]): example(arguments[1])}
    if issubclass(annotation, Record):
        required = {k: f for k, f in annotation.model_fields.items() if f.is_required()}
        special = {k: SPECIAL.get(k) for k, f in required.items() if f.annotation is not bool}
        return annotation(
            **{k: special.get(k) or example(f.annotation) for k, f in required.items()}
        )
    return PLAIN[annotation]


@pytest.mark.parametrize("kind", event_kinds(), ids=lambda kind: kind.topic)
def test_every_event_survives_the_wire(kind):
    event = example(kind)
    assert decode(kind, encode(event)) == event


def test_no_two_events_share_a_subject():
    topics = [kind.topic for kind in event_kinds()]
    assert len(set(topics)) == len(topics)
    assert all(topic.count(".") == 1 for topic in topics)


def test_every_event_that_a_service_uses_is_in_the_catalogue():
    for name in plugins.names("services"):
        service = plugins.load("services", name)
        assert {*service.consumes, *service.publishes} <= set(event_kinds())


def test_the_generated_pages_are_current():
    docs = needs.ROOT / "docs"
    stale = [name for name, text in pages().items() if (docs / name).read_text("utf-8") != text]
    assert stale == [], "run `make reference`"
