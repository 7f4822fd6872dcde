"""Going from one shipped game to another, on the same profile."""

from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.player import Player
from dialogues.files import places
from dialogues.game.loading import Game


def other_games(files: Game) -> list[Game]:
    """Each is in the language of `files`, if it has been translated into it."""
    paths = sorted(places.GAMES.glob("*/game.yaml"))
    games = (Game(path.parent) for path in paths if path.parent.name != files.folder.name)
    language = files.language
    return [Game(one.folder, language) if language in one.languages else one for one in games]


def moved_to(player: Player, files: Game) -> Player:
    """Each game keeps its own progress and lessons."""
    return Player(LoadedGame(files, note=player.game.note), player.profile, player.options)
