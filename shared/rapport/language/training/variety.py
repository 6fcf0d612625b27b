"""More turns from the same examples: joined, put after a question, and worn as speech is."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rapport.language.acts import KINDS, Reply
from rapport.language.model_file import ModelFile
from rapport.language.training.lessons import Lesson, Piece
from rapport.language.training.public import CHAT

_ASIDES = 1800  # public rows that show no act, in each round; other ones each time
_EASY, _HARD = 0.4, 1.2  # losses
_RESTING = 0.2  # the chance that a lesson with no loss is shown all the same
_JOINED = 0.12  # new turns for each example
_ANSWERED = 0.03
_RAMBLING = 0.04
_GARBLED = 0.03
_ASKED = 0.3  # the share that are given a question
_BARE = 0.35  # and that lose their punctuation
_FILLED = 0.12
_SHORT = 9  # words, in a question or in a turn that is joined to another
_NO_REPLY = {"remark", "errand", "greeting", "repeat", "louder", "quieter", "thing", "sad_news"}
_RESERVING = {"forget_me", "forget_that", "guest", "privacy", "no_recording", "wait", "stop"}
_REVERSING = {"answer", "take_back", "dispute"}


class Variety:
    def __init__(self, own: Sequence[Lesson], file: ModelFile, seed: int) -> None:
        self._random, self._speech, self._own = random.Random(seed), file.speech, own
        self._questions = [e.question for e in own if 0 < len(e.question.split()) <= _SHORT]
        self._questions += [file.any_question] * (len(self._questions) // 8)
        self._free = [
            each for each in own if not each.question and _whats(each).isdisjoint(_REVERSING)
        ]
        self._short = [each for each in self._free if len(each.text.split()) <= _SHORT]

    def round(
        self, shown: Sequence[Lesson], asides: Sequence[Lesson], losses: Mapping[int | None, float]
    ) -> list[Lesson]:
        """One pass. What was easy last time mostly rests, and a hard example comes twice."""
        lessons = self._random.sample(asides, min(_ASIDES, len(asides)))
        for lesson in (*self._own, *shown):
            loss = losses.get(lesson.number, _EASY)
            if self._random.random() < _RESTING + loss / _EASY:
                # A hard public row is as likely to be wrongly labelled.
                lessons += [lesson] * (2 if loss > _HARD and lesson.divided else 1)
        count = len(lessons)
        lessons += [self._joined() for _ in range(round(_JOINED * count))]
        lessons += [self._answered() for _ in range(round(_ANSWERED * count))]
        if chat := [each.pieces[0] for each in shown if each.pieces[0].whats == CHAT]:
            harmless = [*chat, *(each.pieces[0] for each in asides)]
            lessons += [self._rambling(chat) for _ in range(round(_RAMBLING * count))]
            lessons += [self._garbled(harmless) for _ in range(round(_GARBLED * count))]
        return [self.worn(self._asked(each)) for each in lessons]

    def _joined(self) -> Lesson:
        choose = self._random.choice
        turns = [choose(self._free), *(choose(self._short) for _ in range(choose((1, 1, 1, 2))))]
        self._random.shuffle(turns)
        pieces = list(turns[0].pieces)
        for turn in turns[1:]:
            first, *rest = turn.pieces
            if _label(first) != _label(pieces[-1]):
                pieces[-1] = self._closed(pieces[-1])
                joiner = choose([*self._speech.joiners, "", "", ""])
                pieces += [replace(first, words=f"{joiner} {first.words}"), *rest]
        return Lesson(tuple(pieces))

    def _answered(self) -> Lesson:
        """A plain yes or no, and then something else."""
        choose = self._random.choice
        reply: Reply = choose(("yes", "no"))
        word = Piece(choose(self._speech.answers[reply]), ("answer",))
        question = choose([*self._questions, *[""] * (len(self._questions) // 2)])
        rest = choose(self._short)
        known = reply == "no" or _whats(rest).isdisjoint(_RESERVING)
        return Lesson((self._closed(word), *rest.pieces), question, reply if known else None)

    def _rambling(self, chat: Sequence[Piece]) -> Lesson:
        """People's own small talk, with no question to explain it."""
        pieces = self._random.sample(chat, self._random.choice((1, 2, 2)))
        return Lesson(tuple(pieces), divided=False)

    def _garbled(self, harmless: Sequence[Piece]) -> Lesson:
        """Harmless words out of order, or spelled backwards. What is only strange is no alarm."""
        words = [w for piece in self._random.sample(harmless, 2) for w in piece.words.split()]
        words = self._random.sample(words, self._random.randint(2, min(len(words), _SHORT)))
        backwards = self._random.choice((0, 0, 0.3, 1))
        words = [w[::-1] if self._random.random() < backwards else w for w in words]
        return Lesson((Piece(" ".join(words), ("remark", "trivia", "errand")),), divided=False)

    def _asked(self, lesson: Lesson) -> Lesson:
        if lesson.question:
            return lesson
        whats = _whats(lesson)
        if self._random.random() >= _ASKED:
            known = lesson.reply or not whats.isdisjoint(_REVERSING)
            return lesson if known else replace(lesson, reply="none")
        aside = all(what in _NO_REPLY or KINDS[what] == "question" for what in whats)
        reply = lesson.reply or ("none" if aside else None)
        return replace(lesson, question=self._random.choice(self._questions), reply=reply)

    def worn(self, lesson: Lesson) -> Lesson:
        bare = self._random.random() < _BARE
        pieces = [replace(piece, words=self._spoken(piece.words, bare)) for piece in lesson.pieces]
        if not bare and self._random.random() < _BARE:
            pieces[-1] = self._closed(pieces[-1], ".")
        return replace(lesson, pieces=tuple(pieces))

    def _spoken(self, text: str, bare: bool) -> str:
        chance, speech = self._random.random, self._speech
        words = (re.sub(r"[^\w\s']", " ", text) if bare else text).split() or text.split()
        if chance() < _FILLED:
            at = self._random.choice((0, self._random.randrange(len(words))))
            filler = self._random.choice([*speech.hesitations, words[at]])
            words.insert(at, filler + "," * (not bare))
        if chance() < _FILLED / 3:
            words.append(self._random.choice(speech.endings))
        if bare and chance() < _FILLED:
            words = [
                speech.misheard.get(word.casefold(), word.replace("'", "")) or word
                for word in words
            ]
        return " ".join(words)

    def _closed(self, piece: Piece, marks: str = ",.") -> Piece:
        mark = self._random.choice(marks) if piece.words[-1].isalnum() else ""
        return replace(piece, words=piece.words + mark)


def _whats(lesson: Lesson) -> set[str]:
    return {what for piece in lesson.pieces for what in piece.whats}


def _label(piece: Piece) -> object:
    return piece.whats, piece.report and replace(piece.report, words="")
