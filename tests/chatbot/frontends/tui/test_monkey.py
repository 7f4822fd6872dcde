"""Seeded random keys, clicks, pastes and resizes. CUETALK_MONKEY sets how many."""

import os
import random

import pytest
from textual import events

from chatbot.frontends.tui.talk import TalkPage
from tests.chatbot.frontends.tui.user import playing

EVENTS = int(os.environ.get("CUETALK_MONKEY", "25"))
SEED = int(os.environ.get("CUETALK_MONKEY_SEED", "0"))
KEYS = [
    *["enter"] * 8, *["down"] * 3, *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl+{letter}" for letter in "adefgklnoprstuvwxyz"),
    "escape", "tab", "up", "left", "right", "home", "end", "pageup", "pageup", "pagedown",
    "backspace", "delete", "shift+up", "shift+down", "shift+left", "shift+tab", "a",
    "left", "right", "ctrl+d", "ctrl+n", "[", "/", "é",
]  # fmt: skip
LINES = [
    "hello", "bye", "yes", "help", "qzxv", "[/]", "well done", "no, that's wrong", "a cheap bar",
    "/cue -2", "/cue", "/next", "/map", "/goals", "/language", "/auto 2", "/auto ²", "/act bye",
    "/instead quit always", "/add ack", "/meant yes", "/save", "/success", "/", "/hint",
    ":(", ":(", ":)", ":/", "too long", "that's not what I meant", "/because", "/because long",
    "/ask", "/ask mould", "/ask [/]", "/do", "/notebook", "/characters", "/reset", "/redo", "/n",
    "/before", "/instead", "/values", "/changes", "/lessons", "tell me more", "you old crook",
]  # fmt: skip
PASTES = ["a\nb\r\nc", "\x1b[31m\x00", "”é🙂 中文\u200d" * 30, "x" * 1_999, "y" * 9_000, "", "\t"]
SIZES = [(40, 12), (80, 24), (71, 19), (72, 20), (120, 40), (200, 12), (40, 60)]
MORE = [
    {"game": "detective"},
    {"scene": "lounge", "game": "detective", "teach": True},
    {"scene": "station", "game": "detective"},
    {"scene": "3", "language": "fr"},
    {"scene": "1", "frozen": True},
    {"scene": "3", "teach": True, "learner": "paper"},
    {"scene": "town", "game": "towninfo", "teach": True},
]


async def fiddle(user, rng):
    roll, (width, height) = rng.random(), user.app.size
    x, y = rng.randrange(width), rng.randrange(height)
    if roll < 0.5:
        await user.press(*rng.choices(KEYS, k=rng.randint(1, 3)))
    elif roll < 0.68:
        await user.press("end", "ctrl+u")
        await user.say(rng.choice(LINES))
    elif roll < 0.75 and isinstance(user.page, TalkPage):
        await user.press("end", "ctrl+u", "tab", "tab", "enter")
    elif roll < 0.88:
        await user.click_at(x, y)
    elif roll < 0.92:
        kind = rng.choice([events.MouseScrollUp, events.MouseScrollDown, events.MouseMove])
        user.app.post_message(kind(None, x, y, 0, 0, 0, False, False, False, x, y))
    elif roll < 0.96:
        await user.paste(rng.choice(PASTES))
    else:
        await user.pilot.resize_terminal(*rng.choice(SIZES))


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"scene": "town", "game": "towninfo"},
        {"scene": "shop", "game": "detective"},
        {"scene": "3", "teach": True},
        {"scene": "5", "teach": True, "blank": True},
        *(MORE if "CUETALK_MONKEY" in os.environ else []),
    ],
    ids=str,
)
async def test_no_crash_and_no_stuck_state(settings, monkeypatch):
    async def stay(app):
        """Quitting would end the test early."""

    monkeypatch.setattr("chatbot.frontends.tui.base.BaseApp.leave", stay)
    rng = random.Random(f"{SEED} {settings}")
    async with playing(**settings) as user:
        for _ in range(EVENTS):
            await fiddle(user, rng)
            assert user.app.failure is None
            assert user.app.return_code is None
        await user.press(*["escape"] * 6)
        assert len(user.app.pages) == 1
        assert not isinstance(user.page, TalkPage)
