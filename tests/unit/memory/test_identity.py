import sqlite3
from contextlib import closing

import pytest
from argon2 import PasswordHasher

from rapport.events import memory as m
from rapport.events.people import ChangeMade, ChangeRequested
from rapport_memory import pins
from rapport_memory.names import sound_key
from tests.unit.memory.desk import DAY, enrolment
from tests.unit.memory.office import beside


async def miss(desk, times, name="John"):
    for _ in range(times):
        assert (await desk.claim(name, "0000")).outcome == "unknown"


async def test_a_person_is_known_again_by_the_sound_of_their_name(desk):
    person = await desk.enrol("John")
    reply = await desk.claim("jon")
    assert (reply.outcome, reply.profile.person, reply.profile.name) == ("known", person, "John")
    assert desk.rows("SELECT time, wording FROM consents") == [(1, "May I remember you?")]


@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "李明", "Ольга", "محمد", "O'Neil; DROP TABLE"])
async def test_a_name_comes_back_as_it_was_written(desk, name):
    await desk.enrol(name)
    assert (await desk.claim(name.upper())).profile.name == name


@pytest.mark.parametrize(
    "spellings",
    [
        "Jon John JOHN",
        "Sean Shawn Shaun Seán",
        "Catherine Kathryn Katherine",
        "Ann Anne",
        "Sara Sarah",
        "Steven Stephen",
        "Geoff Jeff",
        "Zoë Zoe Zoe\u0308",
        "José Jose",
        "Mohammed Muhammad",
        "Thomas Tomas",
        "Chris Kris",
        "Eric Erik",
        "Philip Phillip Filip",
        "Claire Clare",
        "Brian Bryan",
        "Lee Leigh",
        "Neil Neal",
        "Søren Soren",
        "Mary-Ann Mary_Anne",
    ],
)
def test_spellings_of_one_name_match(spellings):
    assert len({sound_key(name) for name in spellings.split()}) == 1


def test_different_names_do_not_match():
    names = "John Jane Joan June Jean Tim Tom Ann Anna Mary Maria Mario 李明 李华 Ольга Олег 1 2 ?"
    assert len({sound_key(name) for name in names.split()}) == len(names.split())


async def test_a_wrong_pin_and_a_wrong_name_get_the_same_answer(desk):
    await desk.enrol()
    for reply in (await desk.claim(pin="4173"), await desk.claim(name="Mabel")):
        assert (reply.outcome, reply.profile) == ("unknown", None)


async def test_a_check_is_one_hash_for_no_such_name_and_for_three_namesakes(desk, monkeypatch):
    for name, pin in [("John", "5814"), ("Jon", "7306"), ("John", "9153")]:
        await desk.enrol(name, pin)
    costs, real = [], PasswordHasher.hash

    def counted(self, *args, **kwargs):
        costs.append((self.time_cost, self.memory_cost))
        return real(self, *args, **kwargs)

    monkeypatch.setattr(PasswordHasher, "hash", counted)
    await desk.claim("Mabel")
    await desk.claim("John")
    assert len(costs) == 2
    assert costs[0] == costs[1]


async def test_a_second_person_of_a_name_is_flagged_and_each_pin_opens_its_own_record(desk):
    first, second = await desk.enrol("John", "5814"), await desk.enrol("Jon", "7306")
    one, two = (await desk.claim("Jon", "5814")).profile, (await desk.claim("John", "7306")).profile
    assert (one.person, one.concerns) == (first, ())
    assert (two.person, [(c.kind, c.pauses) for c in two.concerns]) == (
        second,
        [("namesake", False)],
    )
    assert [entry.namesakes for entry in await desk.concerns()] == [(first,)]


async def test_enrolling_again_does_not_escape_a_pause_even_of_someone_without_a_pin(desk):
    [added] = await beside("people", "add", "Mary", "--consent-by", "Ann")
    await desk.concern(added["id"])
    [concern] = (await desk.ask(enrolment("Marie"))).profile.concerns
    assert (concern.kind, concern.pauses) == ("namesake", True)


def as_heard(reply):
    return reply.outcome, [(c.kind, c.words, c.pauses) for c in reply.profile.concerns]


async def test_choosing_a_namesakes_pin_is_answered_as_any_other_and_then_opens_nothing(desk):
    mary, _ = await desk.enrol("Mary", "5814"), await desk.enrol("John", "5814")
    same = await desk.ask(enrolment("Mary", "5814"))
    assert as_heard(same) == as_heard(await desk.ask(enrolment("John", "7306")))
    assert (await desk.claim("Mary", "5814")).outcome == "unknown"
    for person in (mary, same.profile.person):
        assert "Set a new one" in (await desk.concerns(person))[0].about
    await desk.enrol("Mary", "5814")  # or the first Mary would be let into this record
    assert (await desk.claim("Mary", "5814")).outcome == "unknown"
    await beside("people", "pin", mary, stdin="9153")
    assert (await desk.claim("Mary", "9153")).profile.person == mary


async def test_changing_to_a_namesakes_pin_is_answered_as_any_other_change(desk):
    first, second = await desk.enrol("Mary", "5814"), await desk.enrol("Mary", "7306")
    free = await desk.ask(m.PinChangeRequested(robot="r1", person=second, pin="9153"))
    assert free.outcome == "changed"
    assert (await desk.claim("Mary", "7306")).outcome == "unknown"
    assert (await desk.claim("Mary", "9153")).profile.person == second
    taken = m.PinChangeRequested(robot="r1", person=second, pin="5814")
    for _ in range(2):
        reply = await desk.ask(taken)
        assert (reply.outcome, reply.profile) == (free.outcome, free.profile)
    assert (await desk.claim("Mary", "5814")).outcome == "unknown"
    told = {entry.person for entry in await desk.concerns() if "Set a new one" in entry.about}
    assert told == {first, second}


@pytest.mark.parametrize("pin", ["1234", "0000", "1948"])
async def test_a_guessable_pin_is_refused_wherever_one_is_chosen(desk, pin):
    assert (await desk.ask(enrolment("Mary", pin))).outcome == "guessable"
    assert desk.rows("SELECT * FROM people") == []
    person = await desk.enrol()
    change = m.PinChangeRequested(robot="r1", person=person, pin=pin)
    assert (await desk.ask(change)).outcome == "guessable"
    at_desk = ChangeRequested(robot="site", person=person, change="pin", pin=pin)
    assert "hard to guess" in (await desk.ask(at_desk, ChangeMade)).refused
    assert (await desk.claim()).outcome == "known"


async def test_a_guessable_pin_from_before_opens_only_under_the_name_as_it_is_spelt(desk):
    await desk.enrol("Máry")
    with closing(sqlite3.connect(desk.path)) as db, db:
        db.execute("UPDATE people SET pin_hash = ?", [pins.try_pin("1234", [])[0]])
    assert (await desk.claim("Marie", "1234")).outcome == "unknown"
    assert (await desk.claim("MARY", "1234")).outcome == "known"


@pytest.mark.parametrize("misses_before", [1, 5])
async def test_misses_from_a_clock_that_was_ahead_neither_prevent_nor_prolong_a_lock(
    desk, misses_before
):
    await desk.enrol()
    desk.context.clock.offset = 3650 * DAY
    await miss(desk, misses_before)
    desk.context.clock.offset = 0
    await miss(desk, 4)
    assert (await desk.claim()).outcome == "unknown"
    desk.context.clock.offset = 61
    assert (await desk.claim()).outcome == "known"


async def test_an_enrolment_sent_again_gives_the_same_person(desk):
    request = enrolment()
    first = await desk.ask(request)
    before = desk.stored()
    again = await desk.ask(request)
    assert (again.outcome, again.profile) == ("enrolled", first.profile)
    assert desk.stored() == before


async def test_the_pin_is_neither_stored_nor_logged(desk, capsys):
    await desk.enrol(pin="4172")
    await desk.claim(pin="4172")
    [(stored,)] = desk.rows("SELECT pin_hash FROM people")
    assert stored.startswith("$argon2id$")
    assert PasswordHasher().verify(stored, "4172")
    assert "'4172'" not in "".join(desk.dump()) + capsys.readouterr().err


async def test_a_right_pin_wipes_out_four_misses(desk):
    await desk.enrol()
    for _ in range(2):
        await miss(desk, 4)
        assert (await desk.claim()).outcome == "known"


async def test_five_misses_lock_for_a_minute_and_a_sixth_for_two(desk):
    await desk.enrol()
    await miss(desk, 5, "Jon")
    assert (await desk.claim()).outcome == "unknown"
    desk.context.clock.offset += 61
    await miss(desk, 1)
    desk.context.clock.offset += 61
    assert (await desk.claim()).outcome == "unknown"
    desk.context.clock.offset += 60
    assert (await desk.claim()).outcome == "known"


async def test_a_lock_leaves_other_people_alone(desk):
    await desk.enrol("John")
    await desk.enrol("Mabel")
    await miss(desk, 5)
    assert (await desk.claim("Mabel")).outcome == "known"


async def test_a_miss_sent_again_counts_once(desk):
    await desk.enrol()
    claim = m.IdentityClaimed(robot="r1", name="John", pin="0000")
    for _ in range(6):
        await desk.ask(claim)
    assert (await desk.claim()).outcome == "known"


async def test_enrolling_is_no_way_round_the_lock(desk):
    await desk.enrol()
    for pin in ("5801", "5802", "5803", "5804", "5806"):
        await desk.enrol(pin=pin)
    outcomes = [(await desk.ask(enrolment(pin=pin))).outcome for pin in ("4172", "5807")]
    assert outcomes == ["unavailable", "unavailable"]


async def test_the_name_of_a_stranger_is_not_stored(desk):
    await desk.claim("Zebedee")
    assert "zebedee" not in "".join(desk.dump()).lower()


async def test_names_are_listed_once_with_the_latest_visitor_first(desk):
    people = [("John", "5814"), ("Mabel", "5814"), ("John", "7306"), ("Ada", "5814")]
    for started, (name, pin) in zip([1, 4, 2, 3], people, strict=True):
        await desk.write(await desk.enrol(name, pin), started=started)
    reply = await desk.ask(m.NamesRequested(robot="r1"), m.NamesListed)
    assert reply.names == ("Mabel", "Ada", "John")
