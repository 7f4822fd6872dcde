"""After a change that is meant, `pytest --snapshot-update` takes new pictures."""

import pytest

from chatbot.engine.views import ActValue
from chatbot.store.profile import Profile
from tests.chatbot.frontends.tui.user import User, make_app

VALUES = [
    ActValue("ask_task", "ask what the player wants", 4.2, 1.5, 5.0, -0.8),
    ActValue("wait", "wait for the player", 1.0, 6.5, -1.0, 2.0),
]


@pytest.mark.parametrize(
    ("keys", "settings"),
    [
        pytest.param([], {}, id="title"),
        pytest.param(["enter"], {}, id="narration"),
        pytest.param(["pageup", "f1"], {"scene": "3"}, id="scene"),
        pytest.param([*"/map", "enter"], {"scene": "3"}, id="map"),
        pytest.param([], {"scene": "3", "teach": True}, id="workbench"),
    ],
)
def test_screen(snap_compare, monkeypatch, keys, settings):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("chatbot.teaching.explain.act_values", lambda *_: VALUES)

    async def arrive(pilot):
        user = User(pilot)
        await user.press(*keys)
        await user.until(lambda: all(one.group != "warm-up" for one in user.app.workers))

    with Profile() as profile:
        assert snap_compare(make_app(profile, **settings), run_before=arrive)
