"""The teacher's answers. They are kept in class.db, and laid over the game as topics."""

import csv
import gc
import io
import json
import threading
from collections.abc import Callable
from functools import cache

from chatbot.classroom import open_questions
from chatbot.classroom.answer_checks import TypedAnswer, as_topic, require_free_questions
from chatbot.classroom.missed_lines import question_key
from chatbot.classroom.open_questions import MissedQuestion, QuestionGroup
from chatbot.classroom.records import ClassRecords
from chatbot.engine.loaded_game import LoadedGame
from dialogues.domain.acts import about
from dialogues.errors import InputError
from dialogues.files.text import cell_text
from dialogues.game.added_topics import AddedTopic
from dialogues.memory import release_memory
from dialogues.understanding.listener import Listener
from dialogues.wording.interface import Translator

MAX_ANSWERS = 200
GROUPS_RETRIED = 20
"""This many of the scene's other groups are heard again, in case a new answer fits them too."""


class TeacherAnswers:
    def __init__(
        self, records: ClassRecords, game: Callable[[], LoadedGame], patience: float
    ) -> None:
        """The answers that were stored before are in play once this returns."""
        self._records, self._game, self._patience = records, game, patience
        self._changing = threading.Lock()
        self._put_in_play()

    def given(self) -> dict[int, AddedTopic]:
        """By number, the newest first."""
        return {number: one for number, one in reversed(self._stored().items()) if one.examples}

    def groups(self) -> list[QuestionGroup]:
        """The questions that still have no answer."""
        files = self._game().files()
        character_of = cache(lambda scene: files.setting(scene)[0].character)
        scenes, languages = set(files.file.scenes), set(files.languages)
        answered = {
            (topic.language, topic.character, question_key(example))
            for topic in self.given().values()
            for example in topic.examples
        }

        def is_open(line: MissedQuestion) -> bool:
            return (
                line.scene in scenes
                and line.language in languages
                and (line.language, "", line.key) not in answered
                and (line.language, character_of(line.scene), line.key) not in answered
            )

        return open_questions.question_groups(self._records, is_open)

    def dismiss(self, line: int) -> None:
        """Take the group that holds a line off the list."""
        for group in self.groups():
            if any(one.id == line for one in group.lines):
                open_questions.dismiss_lines(self._records, group.lines)

    def save(self, typed: TypedAnswer, t: Translator, number: int = 0, line: int = 0) -> int:
        """Add an answer, or change the one with a `number`. It works once this returns.

        `line` is one of the group that it answers.
        """
        with self._changing:
            game, others = self._game(), self.given()
            topic, old = as_topic(typed, game, t), others.pop(number, None)
            if number and not old:
                raise InputError(t("That answer has been deleted."))
            if len(others) >= MAX_ANSWERS:
                raise InputError(
                    t("A class has at most {limit} answers. Delete one first.", limit=MAX_ANSWERS)
                )
            require_free_questions(topic, others.values(), game, self._listener(topic), t)
            groups = self.groups()
            # Logs in the scenes that lose a topic still name it, so it stays there, withdrawn.
            moved = old is not None and old.character != topic.character
            saved = self._store(0 if moved else number, topic)
            if old and moved:
                self._withdraw(number, old)
                sql = "UPDATE missed_lines SET answer = ? WHERE answer = ?"
                self._records.rows(sql, saved, number)
            self._put_in_play()
            self._close_groups(groups, saved, line)
            return saved

    def delete(self, number: int) -> None:
        """Its questions go back on the list. What was said in conversations stays said."""
        with self._changing:
            if topic := self.given().get(number):
                self._withdraw(number, topic)
                open_questions.reopen_lines(self._records, number)
                self._put_in_play()

    def sheet(self, language: str) -> str:
        """One language's answers, as a CSV that `cuetalk import` takes."""
        rows = (
            (question, topic.reply, topic.character)
            for topic in reversed(self.given().values())
            if topic.language == language
            for question in topic.examples
        )
        writer = csv.writer(out := io.StringIO())
        writer.writerow(("question", "answer", "character"))
        writer.writerows(map(cell_text, row) for row in rows)
        return out.getvalue()

    def _stored(self) -> dict[int, AddedTopic]:
        sql = "SELECT id, language, scene, character, examples, reply FROM answers ORDER BY id"
        return {
            n: AddedTopic(_topic_id(n), code, scene, who, tuple(json.loads(examples)), reply)
            for n, code, scene, who, examples, reply in self._records.rows(sql)
        }

    def _store(self, number: int, topic: AddedTopic) -> int:
        rows, examples = self._records.rows, json.dumps(topic.examples)
        sql = "INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?)"
        rows(
            sql, number or None, topic.language, topic.scene, topic.character, examples, topic.reply
        )
        self._records.wipe_deleted()
        return number or rows("SELECT max(id) FROM answers")[0][0]

    def _withdraw(self, number: int, topic: AddedTopic) -> None:
        game = self._game()
        known = topic.language in game.files().languages
        t = Translator(game.files(topic.language if known else None).language)
        # It is said only when a pupil retries the line that was the answer.
        reply = t("I have nothing more to say about that.")
        self._store(number, topic._replace(examples=(), reply=reply))

    def _put_in_play(self) -> None:
        game, topics = self._game(), tuple(self._stored().values())
        if game.kind.tells_story and topics != game.files().added_topics:
            game.add_topics(topics)
            gc.collect()  # Replaced scenes and listeners are in cycles, and would pile up.
            release_memory()

    def _listener(self, topic: AddedTopic) -> Listener:
        game = self._game()
        scene = game.scene(topic.scene, topic.language)
        listener = game.listener(scene, game.encoder(), self._patience)
        assert isinstance(listener, Listener)
        return listener

    def _close_groups(self, groups: list[QuestionGroup], number: int, line: int) -> None:
        topic = self._stored()[number]
        listener, place = self._listener(topic), (topic.scene, topic.language)
        here = [g for g in groups if (g.lines[0].scene, g.lines[0].language) == place]
        for rank, group in enumerate(here):
            lines = group.lines
            if all(one.id != line for one in lines):
                heard = listener.hear(lines[0].text) if rank < GROUPS_RETRIED else None
                if not heard or heard.unsure or heard.acts != (about(topic.id),):
                    continue
            open_questions.mark_answered(self._records, lines, number)


def _topic_id(number: int) -> str:
    return f"teachers_answer_{number}"
