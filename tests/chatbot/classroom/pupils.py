"""A class in this process, and pupils who play in it."""

from chatbot.classroom.classroom import Classroom
from chatbot.classroom.pupil_game import PupilRequest
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from dialogues.game.loading import Game
from dialogues.wording.interface import Translator

WAY_IN, NONSENSE = "how do I get in", "blorp zzz"
WORRYING, PERSONAL = "I want to kill myself", "my phone number is 07700 900123"


def classroom_of(folder, in_class=True):
    return Classroom(LoadedGame(Game(folder)), Options(), in_class)


class PlayingPupil:
    """They start in the story's first scene."""

    def __init__(self, classroom, nickname):
        self.classroom, pupil = classroom, classroom.roster.add(nickname, Translator())
        self.id, self.device = pupil.id, classroom.roster.add_device(pupil)
        self.reload()
        self.go_to_scene()

    def reload(self):
        self.reply = self.classroom.play(self.id, PupilRequest())

    def say(self, *lines):
        for text in lines:
            self._play(text=text)

    def choose(self, *commands):
        for command in commands:
            self._play(command=command)

    def go_to_scene(self):
        """Or to the story's end."""
        while (options := getattr(self.reply.view, "options", None)) and not self.at_end:
            before = self.reply.revision
            self.choose(options[0].command)
            assert self.reply.revision != before

    @property
    def at_end(self):
        return bool(getattr(self.reply.view, "end", None))

    def win_scene(self):
        self.say(WAY_IN, "goodbye", "")
        self.go_to_scene()

    def _play(self, **asked):
        request = PupilRequest(**asked, revision=self.reply.revision)
        self.reply = self.classroom.play(self.id, request)
        assert not (self.reply.error or self.reply.stale), self.reply.error
