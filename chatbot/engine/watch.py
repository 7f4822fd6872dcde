"""Picking up an author's edits while the game is being played."""

from collections.abc import Iterator
from contextlib import contextmanager

from chatbot.engine.conversation import Conversation
from dialogues.errors import InputError
from dialogues.files.stamps import stamp
from dialogues.transcripts.finding import demonstration_files


class Watcher:
    """It looks only at the files of the scene in play, so the size of the game does not matter."""

    def __init__(self, talk: Conversation) -> None:
        self._talk, self._where = talk, (talk.scene.id, talk.scene.language)
        # The game may have read this scene long before, for another conversation.
        self._seen = talk.game, talk.game.stamps.setdefault(self._where, _stamp(talk))

    def edited(self) -> bool:
        """Also true once another conversation has read an edit to the game."""
        return self._seen != (self._talk.game.latest, _stamp(self._talk))

    def refreshed(self) -> Conversation | None:
        """The conversation in the game as edited, if it has been. A broken edit is reported."""
        if not self.edited():
            return None
        talk, stamp = self._talk, _stamp(self._talk)
        player, t = talk.player, talk.t
        with self._reporting():
            if stamp != self._seen[1] and talk.game.read_again(*self._where, stamp):
                player.news.append(
                    t("The game's files have changed, and the changes are now in play.")
                )
        latest, playable = talk.game.latest, None
        if latest is not self._seen[0]:  # A broken edit does not hold back a teacher's changes.
            with self._reporting():
                playable = latest.scene(*self._where)
        self._seen = latest, stamp
        if not playable:
            return None
        player.follow_edits()
        if not player.game.has_files_of(talk.game):
            return talk.reopened()
        talk.follow_game()
        return talk

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            news = self._talk.t("{error} The last good version is still in play.", error=error)
            player = self._talk.player
            # It names and may quote the game's files, which are not for pupils.
            (player.game.note if player.options.supervised else player.news.append)(news)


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
    packs = sorted((game.folder / "languages").rglob("*.*"))
    return stamp([*own, *topics, *packs, *demonstration_files(game, scene.id)])
