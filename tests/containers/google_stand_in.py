"""Google's streaming API on loopback, with Whisper behind it. It runs in stt's image."""

import asyncio

import grpc
import numpy as np
from google.cloud.speech_v1 import StreamingRecognizeRequest, StreamingRecognizeResponse

from rapport.recognition import Expectation
from rapport.settings import Settings
from rapport_stt.whisper import WhisperRecogniser

ADDRESS = "127.0.0.1:5005"


def expectation(opening):
    contexts = opening.streaming_config.config.speech_contexts
    hints = [phrase for context in contexts for phrase in context.phrases]
    if "$OOV_CLASS_DIGIT_SEQUENCE" in hints:
        return Expectation("digits")
    return Expectation("yes-no" if hints[:2] == ["yes", "no"] else "open", tuple(hints))


async def main():
    whisper = WhisperRecogniser(Settings.load())
    await whisper.start()

    async def recognise(requests, _):
        opening, *rest = [request async for request in requests]
        pcm = np.frombuffer(b"".join(request.audio_content for request in rest), "<i2")
        samples, expected = pcm.astype(np.float32) / 32768, expectation(opening)
        heard = await whisper.recognise(samples, expected)
        print("heard:", heard.text, flush=True)
        best = {"transcript": heard.text, "confidence": heard.confidence}
        yield StreamingRecognizeResponse(results=[{"alternatives": [best], "is_final": True}])

    method = grpc.stream_stream_rpc_method_handler(
        recognise, StreamingRecognizeRequest.deserialize, StreamingRecognizeResponse.serialize
    )
    methods = {"StreamingRecognize": method}
    service = grpc.method_handlers_generic_handler("google.cloud.speech.v1.Speech", methods)
    server = grpc.aio.server(handlers=[service])
    server.add_insecure_port(ADDRESS)
    await server.start()
    print("ready", flush=True)
    await server.wait_for_termination()


if __name__ == "__main__":
    asyncio.run(main())
