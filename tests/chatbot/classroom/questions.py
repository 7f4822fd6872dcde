"""Pupils who ask what a character cannot answer, and a teacher who answers."""

from chatbot.classroom.answer_checks import TypedAnswer
from chatbot.classroom.pupil_game import PupilRequest
from chatbot.engine.events import LinesChanged, PageChanged
from dialogues.wording.interface import Translator

T = Translator()
TROMBONE, VOLCANO = "can you play the trombone?", "tell me about volcanoes"
REPLY = "Only in the town band, on Sundays."


class AskingPupil:
    def __init__(self, room, pupil):
        self.room, self.id, self.lines = room, pupil, []
        self.send()

    def send(self, text=None, command=None):
        revision = self.reply.revision if self.lines or command else ""
        self.reply = self.room.play(self.id, PupilRequest(text, command, revision))
        assert not (self.reply.error or self.reply.stale)
        for event in self.reply.events:
            if isinstance(event, PageChanged | LinesChanged):
                self.lines[getattr(event, "start", 0) :] = event.lines
        return self

    def hears(self, text):
        before = len(self.lines)
        return " ".join(line.text for line in self.send(text).lines[before + 1 :])


def join(room, scene="3", language=""):
    pupil = AskingPupil(room, room.roster.add(None, T).id)
    if language:
        pupil.send(command=f"language {language}")
    return pupil.send(command=f"visit {scene}")


def answer(room, *questions, reply=REPLY, scene="3", language="en", everyone=False, **which):
    return room.answers.save(TypedAnswer(scene, language, everyone, questions, reply), T, **which)


def listed(room):
    return [(len(g.pupils), [line.text for line in g.lines]) for g in room.answers.groups()]
