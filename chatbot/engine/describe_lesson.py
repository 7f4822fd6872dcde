"""A stored lesson in plain words."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.cues import CUE_NAMES
from chatbot.store.events import Correction, Cue, Entry, Meaning


def describe_lesson(talk: Conversation, entry: Entry) -> str:
    t, event = talk.t, entry.event
    if event.scene not in talk.game.scene_ids:
        return t("A lesson in scene {scene}, which is no longer in the game", scene=event.scene)
    playable = talk.game.scene(event.scene, talk.scene.language)
    if isinstance(event, Meaning):
        does = playable.describe.player_act(event.act)
        return t("“{text}” means that the player {does}", text=event.text, does=does)
    assert isinstance(event, Cue | Correction)
    when = playable.describe.situation(event.situation) if event.situation else ""
    about = {"name": playable.character.name, "act": playable.describe.act(event.act), "when": when}
    if isinstance(event, Cue):
        cue = t(CUE_NAMES[round(2 * event.psi)]) + (f" (“{event.keywords}”)" * bool(event.keywords))
        return t("{name}: a {cue} for choosing to {act} {when}", cue=cue, **about).rstrip()
    if event.always:
        return t("{name}: always {act} {when}", **about)
    return t("{name}: here only, {act} {when}", **about)
