"""Picking up an author's edits while the game is being played."""

from chatbot.engine.conversation import Conversation
from dialogues.errors import InputError
from dialogues.files.stamps import stamp
from dialogues.transcripts.demonstrations import demonstration_files


class Watcher:
    """Looks only at the files of the scene in play, so the size of the game does not matter."""

    def __init__(self, talk: Conversation) -> None:
        # The game keeps the stamps, because it may have read this scene for an earlier visit.
        if talk.scene not in talk.game.stamps:
            talk.game.stamps[talk.scene] = _stamp(talk)

    def changed(self, talk: Conversation) -> bool:
        return talk.game.stamps.setdefault(talk.scene, now := _stamp(talk)) != now

    def refreshed(self, talk: Conversation) -> Conversation:
        """The conversation to go on with. A broken edit is noted, and the last good game kept."""
        if not self.changed(talk):
            return talk
        player, t = talk.player, talk.t
        talk.game.stamps[talk.scene] = now = _stamp(talk)
        try:
            edited = player.game.read_again()
            scene = edited.scene(talk.scene.id, talk.scene.language)
            for _ in scene.speech.wordings():  # Reads the topics, which may hold the mistake.
                pass
            player.use_game(edited)
        except InputError as error:
            talk.game.note(t("{error} The last good version is still in play.", error=error))
            return talk
        edited.stamps[scene] = now
        edited.note(t("The game's files have changed, and the changes are now in play."))
        return talk.reopened()


def _stamp(talk: Conversation) -> int:
    game, scene = talk.game.files(talk.scene.language), talk.scene
    if game.shipped:
        return 0
    texts = ["game.yaml", f"scenes/{scene.id}.yaml", f"characters/{scene.setting.character}.yaml"]
    texts += ["words.yaml", "wording.yaml"]
    translated = f"translations/{game.language}/"
    names = [*texts, *(translated + name for name in texts), f"model/{scene.id}.json"]
    names += ["venues.csv", "venues.json"]
    topics = (
        p for at in ("", translated) for p in sorted((game.folder / f"{at}topics").glob("*.yaml"))
    )
    own = (f"{game.folder}/{name}" for name in names)
    return stamp([*own, *topics, *demonstration_files(game, scene.id)])
