"""Make the pictures in docs/images: `python -m benchmarks.screenshots`."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from benchmarks.browser_screenshot import take_browser_picture
from chatbot.frontends.tui.teach import bench
from dialogues.files.text import write_text
from tests.chatbot.frontends.tui.user import User, playing, teaching

IMAGES = Path(__file__).parents[1] / "docs" / "images"


async def save(user: User, name: str) -> None:
    await user.pilot.pause(0.1)
    picture = user.app.export_screenshot(simplify=True)
    # No web font, so that viewing it fetches nothing; and spaces kept, in any viewer.
    picture = re.sub(r"\s*@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code,", "DejaVu Sans Mono, Menlo, Consolas,")
    write_text(IMAGES / f"{name}.svg", picture.replace("<svg ", '<svg xml:space="preserve" ', 1))


async def take() -> None:
    async with playing() as user:
        await save(user, "title")
        await user.press("enter")
        for _ in range(2):
            await user.press("enter")
            await user.win()
            await user.press("enter")
        await user.press("enter")
        await user.say("/map")
        await save(user, "map")
    async with playing("3", size=(104, 31)) as user:
        await user.say("whats a mould?", ":)", "we need the joystick plans", ":(")
        await save(user, "play")
    async with playing("shop", game="detective", size=(104, 30)) as user:
        await user.say("tell me about that knife", "/do haggle", "/do haggle")
        await user.say("what a lovely shop", "/do haggle")
        await save(user, "detective")
    async with teaching("3") as user:
        await user.say("we need the joystick plans")
        await user.press("f1")
        await save(user, "teach")
    async with teaching("3", size=(120, 36), blank=True) as user:
        bench.SECONDS_A_TURN = 0.01
        await user.say("/auto 30")
        await user.until(lambda: not user.page.bench.simulating)
        await save(user, "teach-blank")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUETALK_HOME"] = home
        os.environ.setdefault("CUETALK_ENCODER", "off")
        asyncio.run(take())
        take_browser_picture(IMAGES / "browser.png")
