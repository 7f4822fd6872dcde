"""`play --jsonl`: one JSON object out for each line in, for game engines and scripts."""

import json
from collections.abc import Callable
from typing import BinaryIO, TextIO

from chatbot.runtime import Runtime
from chatbot.runtime.dispatcher import Dispatcher, as_json
from chatbot.runtime.requests import read_lines


def serve(
    runtime: Runtime, scene: str, source: BinaryIO, sink: TextIO, ready: Callable[[], None]
) -> None:
    """`ready` is called once the first scene can be played."""
    first = runtime.open(scene)
    dispatcher = Dispatcher(runtime, first)
    print(json.dumps(as_json(first.opening)), file=sink, flush=True)
    first.session.prepare()
    ready()
    for raw in read_lines(source):
        print(json.dumps(dispatcher.answer(raw)), file=sink, flush=True)
