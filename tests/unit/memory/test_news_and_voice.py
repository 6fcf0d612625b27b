"""Facts from small talk, and on how the robot should speak."""

import asyncio

from rapport.content import Content
from rapport.events import memory as m
from rapport_memory import recall
from rapport_memory.wording import Wording
from tests.unit.memory.office import beside, run


def wish(time, subject, value):
    return m.Fact(time=time, kind="preference", subject=subject, value=value, words="if you would")


def news(time, subject, value, words="well, there it is"):
    return m.Fact(time=time, kind="news", subject=subject, value=value, words=words)


async def test_the_latest_volume_and_pace_come_back_at_the_next_visit(desk):
    person = await desk.enrol()
    told = [wish(1, "volume", "louder"), wish(2, "pace", "slower"), wish(3, "volume", "loudest")]
    await desk.write(person, ended=150, facts=told)
    profile = (await desk.claim()).profile
    assert profile.facts == tuple(told[1:])
    assert "speak as loudly as it can; they want the robot to speak more slowly." in profile.summary
    shown = await asyncio.to_thread(run, "people", "show", "John")
    assert "They want the robot to speak louder. [superseded" in shown


def test_every_value_has_a_sentence_of_its_own():
    told = [wish(1, "volume", value) for value in m.VOLUMES]
    told += [wish(1, "pace", value) for value in m.PACES]
    told += [news(1, "garden", value) for value in m.NEWS]
    said = set(map(Wording(Content()).sentence, told))
    assert len(said) == len(told)
    assert all(len(sentence.split()) >= 5 and "est." not in sentence for sentence in said)


async def test_news_that_was_followed_up_stays_in_the_summary_of_the_visit_that_told_it(desk):
    person = await desk.enrol()
    garden, asked = news(102, "garden", "good"), news(201, "birthday", "asked")
    await desk.write(person, "v1", 100, ended=150, facts=[news(101, "birthday", "coming"), garden])
    await desk.write(person, "v2", 200, ended=250, facts=[asked])
    profile = (await desk.claim()).profile
    assert profile.facts == (garden, asked)
    assert "something coming up (birthday); they had good news (garden)." in profile.summary
    assert profile.summary.endswith("Was asked about their news (birthday).")


async def test_news_is_exported_forgotten_by_its_topic_and_erased(desk):
    person = await desk.enrol()
    cat = news(102, "cat", "bad", "Tiddles has gone missing")
    await desk.write(person, facts=[news(101, "garden", "bad", "slugs ate my dahlias"), cat])
    [john] = await beside("people", "show", "John")
    assert [fact["subject"] for fact in john["facts"]] == ["garden", "cat"]
    forget = m.ForgettingRequested(robot="r1", person=person, terms=["bad", "garden"])
    await desk.ask(forget, m.MemoryWritten)
    assert (await desk.claim()).profile.facts == (cat,)
    assert b"dahlias" not in desk.on_disk()
    await desk.erase(person)
    assert b"Tiddles" not in desk.on_disk()


async def test_much_news_does_not_crowd_a_preference_out_of_the_profile(desk):
    person, louder = await desk.enrol(), wish(0, "volume", "louder")
    chatter = [news(n, f"topic_{n}", "good") for n in range(1, recall.MAX_FACTS + 1)]
    await desk.write(person, facts=[louder, *chatter])
    assert (await desk.claim()).profile.facts == (louder, *chatter[1:])
