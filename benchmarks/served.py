"""A real `cuetalk serve` process, and pupils who call it as their page does."""

import json
import subprocess
import sys
from typing import Any, Self

import httpx2


class ServedGame:
    """It stores in the CUETALK_HOME of the environment. Requests go to this machine only."""

    def __init__(self, *arguments: str, port: int = 0) -> None:
        self._arguments, self._clients = arguments, list[httpx2.Client]()
        self._start(port)
        self.teacher = self.client(self.printed["teacher_url"])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for client in self._clients:
            client.close()
        self.process.terminate()
        self.process.wait()

    def client(self, url: str = "") -> httpx2.Client:
        self._clients.append(httpx2.Client(base_url=url or self.url, trust_env=False, timeout=60))
        return self._clients[-1]

    def join(self, nickname: str = "") -> "HttpPupil":
        client = self.client()
        body = {"code": self.printed.get("code", ""), "nickname": nickname}
        return HttpPupil(client, client.post("/join", json=body).raise_for_status().json())

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def start_again(self) -> None:
        self._start(self.port)

    def _start(self, port: int) -> None:
        command = [sys.executable, "-m", "chatbot", "serve", "--json", "--port", str(port)]
        self.process = subprocess.Popen([*command, *self._arguments], stdout=subprocess.PIPE)
        assert self.process.stdout
        with self.process.stdout as printed:
            self.printed = json.loads(printed.readline())
        self.port = httpx2.URL(self.printed["teacher_url"]).port or 0
        self.url = f"http://127.0.0.1:{self.port}/"


class HttpPupil:
    def __init__(self, client: httpx2.Client, identity: dict[str, str]) -> None:
        self.client, self.identity, self.revision = client, identity, ""
        self.lines: list[dict[str, Any]] = []
        self.reload()

    def reload(self) -> dict[str, Any]:
        return self._play()

    def say(self, text: str) -> dict[str, Any]:
        return self._play(text=text)

    def choose(self, command: str) -> dict[str, Any]:
        return self._play(command=command)

    def _play(self, **body: str) -> dict[str, Any]:
        response = self.client.post("/play", json=body | {"revision": self.revision})
        reply = response.raise_for_status().json()
        self.revision, self.view = reply["revision"], reply["view"]
        for event in reply["events"]:
            if event["type"] in ("PageChanged", "LinesChanged"):
                kept = [line for line in self.lines if line["position"] < event.get("start", 0)]
                self.lines = kept + event["lines"]
        return reply
