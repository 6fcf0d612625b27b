"""A loopback gRPC server with Google's messages, limits and errors, but no speech model.

A "word" is a run of one sample value, and is recognised only if all of it reaches one stream. So a
word that is cut, dropped or sent twice shows in the transcript.
"""

import asyncio
import itertools
import re
import time
from datetime import timedelta

import grpc
import numpy as np
from google.cloud import speech_v1, speech_v2
from grpc import StatusCode

RATE = 16000
WORD, GAP = 4000, 800  # samples
FINAL_EVERY = 3  # words
ERRORS = {
    "v1": {
        "length": (StatusCode.OUT_OF_RANGE, "Exceeded maximum allowed stream duration of 305 s."),
        "idle": (StatusCode.OUT_OF_RANGE, "Audio Timeout Error: Long duration without audio."),
    },
    "v2": {
        "length": (StatusCode.ABORTED, "Max duration of 5 minutes reached for stream."),
        "idle": (StatusCode.ABORTED, "Stream timed out after receiving no more client requests."),
    },
}


def speech(numbers):
    runs = [np.r_[np.full(WORD, n / 32768), np.zeros(GAP)] for n in numbers]
    return np.concatenate(runs).astype(np.float32)


def text(numbers):
    return " ".join(f"w{n}" for n in numbers)


def whole_words(pcm):
    """Each word's number and the sample at which it ends."""
    at = 0
    for value, run in itertools.groupby(np.frombuffer(pcm, "<i2").tolist()):
        length = len(list(run))
        at += length
        if value and length == WORD:
            yield value, at


class Cloud:
    def __init__(self, api):
        self.api = api
        self.types = {"v1": speech_v1, "v2": speech_v2}[api]
        self.limit_s, self.idle_s, self.ahead_s = 300, 10, 10
        self.troubles = []
        """For each coming stream: a status to fail with, "hang", or "end" after one final."""
        self.openings = []
        self.finished = []
        """All the words of each stream that was sent to its end."""
        self.limits_hit = []
        self.open_streams = 0

    async def start(self):
        method = grpc.stream_stream_rpc_method_handler(
            self._stream,
            self.types.StreamingRecognizeRequest.deserialize,
            self.types.StreamingRecognizeResponse.serialize,
        )
        service = grpc.method_handlers_generic_handler(
            f"google.cloud.speech.{self.api}.Speech", {"StreamingRecognize": method}
        )
        self._server = grpc.aio.server(handlers=[service])
        self.endpoint = f"127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"
        await self._server.start()

    async def stop(self):
        await self._server.stop(None)

    def hints(self, opening=None):
        config = (opening or self.openings[-1]).streaming_config.config
        if self.api == "v1":
            return [phrase for context in config.speech_contexts for phrase in context.phrases]
        sets = config.adaptation.phrase_sets
        return [phrase.value for each in sets for phrase in each.inline_phrase_set.phrases]

    async def _stream(self, _, call):
        self.open_streams += 1
        try:
            opening = await call.read()
            self.openings.append(opening)
            await self._require(call, self._is_valid(opening), "Malordered or invalid config.")
            trouble = self.troubles.pop(0) if self.troubles else None
            if trouble == "hang":
                await asyncio.Event().wait()
            if isinstance(trouble, StatusCode):
                # grpc reports INTERNAL, in place of the status, to a client that is still writing.
                while await call.read() is not grpc.aio.EOF:
                    pass
                await call.abort(trouble, "As ordered.")
            await self._recognise(call, single=trouble == "end")
        finally:
            self.open_streams -= 1

    def _is_valid(self, opening):
        config, hints = opening.streaming_config.config, self.hints(opening)
        if self.api == "v1":
            form, addressed = config, config.language_code
        else:
            form = config.explicit_decoding_config
            addressed = config.language_codes and re.fullmatch(
                r"projects/[^/]+/locations/[^/]+/recognizers/_", opening.recognizer
            )
        return (
            addressed
            and not self._audio(opening)
            and (form.encoding.name, form.sample_rate_hertz) == ("LINEAR16", RATE)
            and (self.api == "v1" or len(type(opening).serialize(opening)) <= 15_000)
            and len(hints) <= 1200
            and all(len(hint) <= 100 for hint in hints)
        )

    def _audio(self, request):
        return request.audio_content if self.api == "v1" else request.audio

    async def _require(self, call, condition, message):
        if not condition:
            self.limits_hit.append(message)
            await call.abort(StatusCode.INVALID_ARGUMENT, message)

    async def _abort_at(self, call, limit):
        self.limits_hit.append(limit)
        await call.abort(*ERRORS[self.api][limit])

    async def _recognise(self, call, single):
        streaming = self.openings[-1].streaming_config
        interims = getattr(streaming, "streaming_features", streaming).interim_results
        pcm, settled, began = b"", 0, time.monotonic()
        while True:
            try:
                request = await asyncio.wait_for(call.read(), self.idle_s)
            except TimeoutError:
                await self._abort_at(call, "idle")
            if not (last := request is grpc.aio.EOF):
                audio = self._audio(request)
                await self._require(call, audio and "streaming_config" not in request, "Order.")
                await self._require(call, len(audio) <= 15_000, "Audio chunk too large.")
                pcm += audio
            heard_s = len(pcm) / 2 / RATE
            await self._require(call, heard_s < time.monotonic() - began + self.ahead_s, "Pace.")
            if heard_s > self.limit_s:
                await self._abort_at(call, "length")
            if last:
                self.finished.append([number for number, _ in whole_words(pcm)])
            words = list(whole_words(pcm[2 * settled :]))
            results = []
            if words and (last or len(words) >= FINAL_EVERY):
                settled += words[-1][1]
                results = [self._result([n for n, _ in words], settled, final=True)]
            elif interims:
                results = [self._result([n], settled + end, final=False) for n, end in words]
            await call.write(self.types.StreamingRecognizeResponse(results=results))
            if last or (single and settled):
                return

    def _result(self, numbers, end, final):
        best = {"transcript": " " + text(numbers), "confidence": 0.75 if final else 0}
        field = "result_end_time" if self.api == "v1" else "result_end_offset"
        return {"alternatives": [best], "is_final": final, field: timedelta(seconds=end / RATE)}
