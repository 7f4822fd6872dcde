"""What lives as long as a profile: its lessons, its transcripts and the wordings it has heard."""

from chatbot.engine.lessons import Lessons
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.store.journal import Journal
from chatbot.store.profile import Profile
from chatbot.store.visits import Visits
from dialogues.wording.rotation import Rotation

PLAYING = Options()


class Player:
    """One profile in one game. Any number of its conversations may be open at once."""

    def __init__(self, game: LoadedGame, profile: Profile, options: Options = PLAYING) -> None:
        self.game, self.profile, self.options = game, profile, options
        self.journal, self.visits = Journal(profile), Visits(profile, game.id)
        self.lessons = Lessons(self.journal, game, options)
        self.rotation = Rotation(options.seed)
        self.guard_acts = 0

    def use_game(self, game: LoadedGame) -> None:
        """Go on with the game as edited. Each open conversation must then be reopened."""
        self.game = game
        self.lessons.use_game(game)
