"""Picking up an author's edits while the game is being played."""

from chatbot.engine.conversation import Conversation
from dialogues.errors import InputError
from dialogues.files.stamps import stamp
from dialogues.transcripts.finding import demonstration_files


def edited(talk: Conversation) -> bool:
    """It looks only at the files of the scene in play, so the size of the game does not matter.

    The first call for a conversation only notes how they stand.
    """
    now = _stamp(talk)
    if talk.stamp is None:
        # The game may have read this scene long before, for another conversation.
        talk.stamp = talk.game.stamps.setdefault(talk.scene, now)
    return talk.stamp != now


def refreshed(talk: Conversation) -> Conversation:
    """The conversation to go on with. A broken edit is noted, and the last good game kept."""
    if not edited(talk):
        return talk
    player, t, where = talk.player, talk.t, (talk.scene.id, talk.scene.language)
    game, talk.stamp = player.game, _stamp(talk)
    try:
        # Another conversation may already have taken this edit up.
        if game is talk.game or game.stamps.get(game.scene(*where)) != talk.stamp:
            game = game.read_again()
            for _ in game.scene(*where).speech.wordings():  # A mistake may be in a topic.
                pass
            player.use_game(game)
            game.note(t("The game's files have changed, and the changes are now in play."))
    except InputError as error:
        game.note(t("{error} The last good version is still in play.", error=error))
        return talk
    talk = talk.reopened()
    edited(talk)
    return talk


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
