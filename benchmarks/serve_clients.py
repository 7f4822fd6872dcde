"""Simulated pupils and a teacher on bare sockets, so that they take little of the server's CPU."""

import asyncio
import json
import random
import time
from collections import defaultdict
from functools import cache
from itertools import chain
from typing import Any
from urllib.parse import urlsplit

from benchmarks.inputs import LINES
from benchmarks.served import ServedGame
from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.files.tables import read_csv

PRESENCE_SECONDS = 4
"""How often an idle page asks whether its pupil is still in the class."""
SCENES = [str(number) for number in range(1, 13)]
FRENCH_EVERY, IN_STORY_EVERY = 5, 7
SHARES = {"line": 85, "cue": 10, "scene": 5}
"""Of what a pupil does."""
TYPO_SHARE = 0.3
POLL_SECONDS = 1.5
Timings = dict[str, list[float]]
"""Milliseconds, by kind of request."""


@cache
def lines_of(scene: str, language: str) -> list[str]:
    names = (f"{name}-{language}.csv" for name in ("played-mission", "playthrough", "dev-more"))
    rows = chain(*map(_rows, names))
    return [text for where, text in rows if where == scene]


@cache
def _rows(name: str) -> list[tuple[str, str]]:
    return [(row["scene"], row["text"]) for _, row in read_csv(LINES / name, ["scene", "text"])]


def typed_line(scene: str, language: str, rng: random.Random) -> str:
    """Typos keep new words coming, as in a real class."""
    text = rng.choice(lines_of(scene, language))
    at = rng.randrange(len(text))
    return text[:at] + rng.choice("aeinrst") + text[at:] if rng.random() < TYPO_SHARE else text


class SocketClient:
    """One kept-alive connection."""

    def __init__(self, served: ServedGame, headers: str = "") -> None:
        self._port, self.headers = served.port, headers
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.timings: Timings = defaultdict(list)

    async def request(self, kind: str, path: str, body: object = None) -> tuple[int, Any]:
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
        head += f"{self.headers}Content-Length: {len(content)}\r\n\r\n"
        start = time.perf_counter()
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        writer.write(head.encode() + content)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        reply = await reader.readexactly(int(headers["content-length"]))
        self.timings[kind].append(1000 * (time.perf_counter() - start))
        if cookie := headers.get("set-cookie"):
            self.headers = f"Cookie: {cookie.partition(';')[0]}\r\n"
        return int(status.split()[1]), json.loads(reply)

    async def expect_reply(self, kind: str, path: str, body: object = None) -> Any:
        status, reply = await self.request(kind, path, body)
        if status != 200:
            raise RuntimeError(f"{path} gave {status}: {reply}")
        return reply

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class LoadPupil(SocketClient):
    def __init__(self, served: ServedGame, number: int, seed: int, french: bool) -> None:
        super().__init__(served)
        self._served, self._number, self._rng = served, number, random.Random(f"{seed} {number}")
        self._language = "fr" if french and not number % FRENCH_EVERY else "en"
        self._scene, self._done, self.revision = SCENES[number % len(SCENES)], False, ""

    async def join(self) -> None:
        body = {"code": self._served.printed["code"], "nickname": f"Pupil {self._number}"}
        await self.expect_reply("join", "/join", body)
        await self._play("join")
        await self._play("join", command=f"/language {self._language}")
        if self._number % IN_STORY_EVERY == 1:
            self._scene = SCENES[0]
            await self._play("join", command="/start")
            await self._play("join", command="/talk")
        else:
            await self._play("join", command=f"/visit {self._scene}")

    async def play_until(self, end: float, mean_pause: float) -> None:
        rng = self._rng
        while (pause := rng.expovariate(1 / mean_pause)) < end - time.monotonic():
            polls, rest = divmod(pause, PRESENCE_SECONDS)
            for _ in range(int(polls)):
                await asyncio.sleep(PRESENCE_SECONDS)
                await self.expect_reply("presence", "/presence")
            await asyncio.sleep(rest)
            (kind,) = ["scene"] if self._done else rng.choices([*SHARES], [*SHARES.values()])
            if kind == "line":
                await self._play(kind, text=typed_line(self._scene, self._language, rng))
            elif kind == "cue":
                await self._play(kind, command=f"/cue {rng.choice([-2, -1, 1, 2])}")
            else:
                self._scene = rng.choice(SCENES)
                await self._play(kind, command=f"/visit {self._scene}")

    async def flood_until(self, end: float, connections: int) -> None:
        """New lines of the greatest length, each as soon as the last is answered or refused."""

        async def send_on(client: SocketClient) -> None:
            while time.monotonic() < end:
                parts = (typed_line(self._scene, self._language, self._rng) for _ in range(100))
                body = {"text": ". ".join(parts)[:MAX_LINE_LENGTH], "revision": self.revision}
                status, reply = await client.request("flood", "/play", body)
                if status == 200:
                    self.revision = reply["revision"]
                    if reply["view"]["status"]["done"]:
                        again = {"command": "/restart", "revision": self.revision}
                        await client.request("flood", "/play", again)
            client.close()

        clients = [SocketClient(self._served, self.headers) for _ in range(connections)]
        await asyncio.gather(*map(send_on, clients))

    async def _play(self, kind: str, **body: str) -> None:
        reply = await self.expect_reply(kind, "/play", body | {"revision": self.revision})
        if reply["stale"]:
            raise RuntimeError(f"Pupil {self._number}'s request was not carried out.")
        self.revision, self._done = reply["revision"], reply["view"].get("status", {}).get("done")


class LoadTeacher(SocketClient):
    """The teacher's page, open on the list of pupils."""

    def __init__(self, served: ServedGame) -> None:
        super().__init__(served)
        self._path = urlsplit(served.printed["teacher_url"]).path

    async def poll_until(self, end: float) -> None:
        while time.monotonic() < end:
            for name in ("status", "pupils"):
                await self.expect_reply("teacher", self._path + name)
            await asyncio.sleep(POLL_SECONDS)
