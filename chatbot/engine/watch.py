"""Picking up an author's edits while the game is being played."""

from chatbot.engine.conversation import Conversation
from dialogues.errors import InputError
from dialogues.transcripts.demonstrations import demonstration_files


class Watcher:
    """Looks only at the files of the scene in play, so the size of the game does not matter."""

    def __init__(self, talk: Conversation) -> None:
        self._seen = _stamps(talk)

    def changed(self, talk: Conversation) -> bool:
        return _stamps(talk) != self._seen

    def refreshed(self, talk: Conversation) -> Conversation:
        """The conversation to go on with. A broken edit is noted, and the last good game kept."""
        if not self.changed(talk):
            return talk
        player, t = talk.player, talk.t
        self._seen = _stamps(talk)
        try:
            edited = player.game.read_again()
            edited.scene(talk.scene.id, talk.scene.language)
        except InputError as error:
            talk.game.note(t("{error} The last good version is still in play.", error=error))
            return talk
        player.use_game(edited)
        talk = talk.reopened()
        self._seen = _stamps(talk)
        edited.note(t("The game's files have changed, and the changes are now in play."))
        return talk


def _stamps(talk: Conversation) -> dict[str, tuple[int, int]]:
    game, scene = talk.game.files(talk.scene.language), talk.scene.id
    if game.shipped:
        return {}
    texts = ["game.yaml", f"scenes/{scene}.yaml", f"characters/{talk.scene.setting.character}.yaml"]
    texts += ["words.yaml", "wording.yaml"]
    translations = [f"translations/{game.language}/{name}" for name in texts]
    names = [*texts, *translations, f"model/{scene}.json", "venues.csv", "venues.json"]
    stamps = {}
    for path in [*(game.folder / name for name in names), *demonstration_files(game, scene)]:
        try:
            status = path.stat()
        except OSError:
            continue
        stamps[str(path)] = (status.st_mtime_ns, status.st_size)
    return stamps
