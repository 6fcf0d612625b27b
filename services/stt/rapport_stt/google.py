"""Google Cloud Speech-to-Text. It carries what people say off the site."""

import asyncio
import math
from collections.abc import Callable
from functools import partial

from rapport.recognition import Expectation, Recogniser, Recognition, RecognitionFailed, Transcript
from rapport.settings import Settings
from rapport.sound import RATE, Samples, to_pcm
from rapport_stt.google_api import Api, connect
from rapport_stt.google_phrase import AHEAD_S, Phrase
from rapport_stt.google_settings import GoogleSettings

__all__ = ["GoogleRecogniser"]


class GoogleRecogniser(Recogniser):
    """A stream is open only while someone speaks, so a quiet room sends and costs nothing."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._chosen = settings.section(GoogleSettings)
        self._api: Api | None = None
        self._rest_until = -math.inf
        self._fault = ""

    async def start(self) -> None:
        self._api = connect(self._chosen)

    async def stop(self) -> None:
        if self._api:
            await self._api.close()

    def open(self, expectation: Expectation, interim: Callable[[str], None]) -> Recognition:
        if self._api is None:
            raise RuntimeError("the recogniser has not been started")
        if asyncio.get_running_loop().time() < self._rest_until:
            return _Refused(f"Google is being left alone after a failure: {self._fault}")
        return _Turn(self._api, expectation, interim, self._chosen.deadline_s, self._rest)

    def _rest(self, fault: str) -> None:
        self._fault = fault
        self._rest_until = asyncio.get_running_loop().time() + self._chosen.rest_s


class _Refused(Recognition):
    def __init__(self, reason: str) -> None:
        self._reason = reason

    def feed(self, samples: Samples) -> None:
        pass

    async def transcript(self) -> Transcript:
        raise RecognitionFailed(self._reason)


class _Turn(Recognition):
    def __init__(
        self,
        api: Api,
        expectation: Expectation,
        interim: Callable[[str], None],
        deadline_s: float,
        failed: Callable[[str], None],
    ) -> None:
        self._new_phrase = partial(Phrase, api, expectation, self._changed)
        self._interim = interim
        self._deadline_s = deadline_s
        self._failed = failed
        self._phrases: list[Phrase] = []
        self._superseded: list[Phrase] = []
        self._in_context = expectation.expect != "open"
        self._pcm = b""
        self._told = ""

    def feed(self, samples: Samples) -> None:
        if not self._phrases or self._phrases[-1].ended:
            self._begin_phrase()
        pcm = to_pcm(samples)
        self._pcm += pcm
        self._phrases[-1].add(pcm)

    def _begin_phrase(self) -> None:
        """A short answer is sent again from its start: a lone "two" is as likely to be "do"."""
        phrase = self._new_phrase()
        if self._in_context and len(self._pcm) <= 2 * RATE * AHEAD_S:
            for earlier in self._phrases:
                earlier.task.cancel()
            self._superseded += self._phrases
            self._phrases = []
            phrase.add(self._pcm)
        self._phrases.append(phrase)

    async def transcript(self) -> Transcript:
        if not self._phrases:
            return Transcript("")
        self._phrases[-1].end()
        # Cancelling a wait leaves its tasks running, so the person can go on and lose nothing.
        done, late = await asyncio.wait(
            [phrase.task for phrase in self._phrases],
            timeout=self._deadline_s + max(phrase.backlog_s for phrase in self._phrases),
        )
        faults = [phrase.fault for phrase in self._phrases if phrase.fault]
        # grpc cancels the reader of a call whose channel or request stream has broken.
        faults += ["the stream broke" for task in done if task.cancelled() or task.exception()]
        if faults or late:
            fault = faults[0] if faults else f"no answer within {self._deadline_s:g} s"
            self._failed(fault)
            await self.close()
            raise RecognitionFailed(f"Google: {fault}")
        scores = [r.confidence for p in self._phrases for r in p.finals if r.text and r.confidence]
        return Transcript(self._text(), min(scores, default=1.0))

    async def close(self) -> None:
        tasks = [phrase.task for phrase in (*self._superseded, *self._phrases)]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _text(self) -> str:
        return " ".join(filter(None, (phrase.text for phrase in self._phrases)))

    def _changed(self) -> None:
        if (text := self._text()) != self._told:
            self._told = text
            self._interim(text)
