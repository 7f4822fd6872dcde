"""One scene of a story: its domain, and the words that go with it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from dialogues.domain import acts
from dialogues.domain.conditions import Scope
from dialogues.domain.domain import Domain
from dialogues.domain.expressions import ALWAYS, Condition
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import State
from dialogues.errors import unknown
from dialogues.files.problems import Problems
from dialogues.game.act_schema import MAX_TOPICS, AnswerEntry, HearsEntry, TopicEntry
from dialogues.game.added_topics import AddedTopic
from dialogues.game.declared_facts import declared_facts, entries_of
from dialogues.game.domains import Declarations, general_pack, spec_of
from dialogues.game.fact_words import FactWords
from dialogues.game.layers import GameTopics, Layer, Merged, Place, merged
from dialogues.game.placeholders import filled, placeholders
from dialogues.game.plot import Plot
from dialogues.game.schema import Character, SceneFile
from dialogues.game.speech import Speech, SpeechReader, first_holding
from dialogues.game.stated_rules import stated_rules, stated_wants
from dialogues.game.topics import LazyMapping, StoredTopic, Topic
from dialogues.game.values import REPLIES

NARRATION = ("intro", "outro", "part", "picture")
_EXPLAIN_ASKED = ActSpec(acts.EXPLAIN_ASKED, "topic")


class Scene:
    """One scene in one language. Building it raises every mistake, each with its file and line."""

    def __init__(
        self,
        scene_id: str,
        language: str,
        plot: Plot,
        character: Layer,
        scene: Layer,
        cast: Callable[[str], Character],
        topic_files: Callable[[], GameTopics] | None = None,
        examples: Mapping[str, Sequence[str]] = {},
    ) -> None:
        """`cast` gives any character of the game by id, or raises InputError.

        `topic_files` reads the game's topics/, if it has any, when a topic is first needed.

        `examples` are added to those that the files give for each player act.
        """
        self.id, self.language = scene_id, language
        self._examples = examples
        self.added_topics: tuple[AddedTopic, ...] = ()
        self._original: Scene | None = None
        goals = {name: self._with_examples(name, goal) for name, goal in scene.file.goals.items()}
        self.file: SceneFile = scene.file.model_copy(update={"goals": goals})
        self.character: Character = character.file
        self._layers = [general_pack(), plot.layer, character, scene]
        self._topic_files = topic_files
        self.stored_topics: Mapping[str, StoredTopic] | None = None
        """What `topics_to_store` gave for the same files. Once set, topics/ need not be read."""
        self.declared = declared = Declarations(self._layers)
        self.fact_entries, self._cast = plot.fact_entries | entries_of(scene), cast

        problems = Problems()
        scope = Scope(declared_facts(scene, plot.facts, problems), self._nameable)
        won_if = SpeechReader(scope, "", problems).condition(
            self.file.won_if, scene.place.at("won_if")
        )
        self._scope = replace(scope, won=declared.won(won_if))
        reader = SpeechReader(self._scope, self.file.character, problems)
        rules = list(stated_rules([scene, character], reader))
        self.rule_places = [place for _, place in rules]
        stated = tuple(rule for rule, _ in rules)
        wants = stated_wants([character, scene], reader)
        self.domain = replace(self._domain(reader, won_if, scene.place), rules=stated, wants=wants)

        self.hears: dict[str, HearsEntry | AnswerEntry] = {
            name: self._with_examples(name, found.entry)
            for name, found in (declared.hears | declared.answers).items()
            if name not in declared.goals
        }
        """The player's acts other than goals and topics, with their examples and labels."""
        self.speeches = dict(self._speeches(reader))
        """The wordings of goals, questions and the acts that have their own, by act."""
        self.hints = {
            name: reader.wordings(f"hint.{name}", goal.entry.hints, goal.at("hints"))
            for name, goal in declared.goals.items()
        }
        self.replies = {
            key: reader.wordings(key, entries, layer.place.at("replies", key), (), _fillable(key))
            for layer in (character, scene)
            for key, entries in layer.file.replies.items()
        }
        """The general replies that the author has worded."""
        self.asks = {
            name: reader.wordings(f"ask.{name}", entry.asks, layer.place.at("facts", name, "asks"))
            for layer in (plot.layer, scene)
            for name, entry in entries_of(layer).items()
        }
        """How each fact is asked for when a line leaves it out."""
        self._narration = {
            key: reader.narration(getattr(self.file, key), scene.place.at(key)) for key in NARRATION
        }
        self.branches = list(self._branches(reader, plot, scene.place))
        problems.raise_any()

    @property
    def original(self) -> "Scene":
        """The scene as its files have it, without added topics."""
        return self._original or self

    def with_topics(self, added: tuple[AddedTopic, ...]) -> "Scene":
        """A scene that has these topics too, and shares all else with this one."""
        scene, by_id = copy(self), {topic.id: topic for topic in added}
        reader = SpeechReader(self._scope, self.file.character, Problems())

        def topic(name: str) -> Topic:
            found = by_id.get(name)
            return self._topic(reader, name, found.declared()) if found else self.topics[name]

        names = cache(lambda: dict.fromkeys((*self.topics, *by_id)))
        scene.added_topics, scene._original = added, self
        vars(scene).pop("declared_topics", None)  # The original may free them.
        scene.topics = topics = LazyMapping(names, topic)
        said = {**self.domain.acts, acts.EXPLAIN_ASKED: _EXPLAIN_ASKED}
        specs = LazyMapping(names, lambda name: topics[name].spec)
        scene.domain = replace(self.domain, acts=said, topics=specs)
        return scene

    @cached_property
    def topics(self) -> Mapping[str, Topic]:
        """Those that this character knows here. A shared topic with no replies is left out."""
        problems, topics = Problems(), dict[str, Topic]()
        reader = SpeechReader(self._scope, self.file.character, problems)
        if (stored := self.stored_topics) is not None:
            return LazyMapping(stored.keys, lambda n: self._topic(reader, n, stored[n].restored()))
        for name, found in self.declared_topics.items():
            if not (
                found.entry.names or found.entry.examples or self._examples.get(acts.about(name))
            ):
                problems.add(found.at().error(f"The topic {name!r} needs `names` or `examples`."))
            elif len(topics) >= MAX_TOPICS:
                raise found.at().error(f"A scene has at most {MAX_TOPICS:,} topics.")
            elif found.entry.replies:
                topics[name] = self._topic(reader, name, found)
            elif not found.source_of("replies")[0].shared:
                problems.add(found.at().error(f"The topic {name!r} needs `replies`."))
        problems.raise_any()
        return topics

    def use_stored_topics(self, stored: Mapping[str, StoredTopic]) -> None:
        """From now on, only the topics that come up are built and kept."""
        self.stored_topics = stored
        for name in ("topics", "declared_topics"):
            vars(self).pop(name, None)

    def topic_names(self) -> dict[str, Sequence[str]]:
        topics = self.stored_topics or self.topics
        return {name: topics[name].names for name in topics}

    def topics_to_store(self) -> dict[str, StoredTopic]:
        return {name: StoredTopic.of(self.declared_topics[name]) for name in self.topics}

    def speech(self, act: str) -> Speech | None:
        """None for a general act that the author has left to the general replies."""
        topic = acts.argument_of(act, "explain")
        return self.topics[topic].speech if topic else self.speeches.get(act)

    def values(self, state: State) -> Mapping[str, str]:
        """What fills the placeholders that any text may hold."""
        return FactWords(
            self.domain.facts, self.fact_entries, state, self.file.player, self.language
        )

    def speaker(self, act: str) -> Character:
        spec = self.domain.spec(act)
        return self._cast(spec.by) if spec and spec.by else self.character

    def narration(self, key: str, state: State) -> str:
        """The `intro`, `outro`, `part` or `picture` as the facts stand."""
        return filled(first_holding(self._narration[key], state), self.values(state))

    def next(self, state: State) -> str | None:
        """The scene or ending of the first branch that holds, or None if none does."""
        return next((target for holds, target in self.branches if holds.holds(state)), None)

    @cached_property
    def declared_topics(self) -> dict:
        _, game, character, scene = self._layers
        if not self._topic_files:
            return merged([game, character, scene], "topics")
        shared, files = self._topic_files()
        own = [layer for layer in files if layer.file.character == self.file.character]
        return merged([character, *own, scene], "topics", shared)

    def _topic(self, reader: SpeechReader, name: str, found: Merged[TopicEntry]) -> Topic:
        entry = self._with_examples(acts.about(name), found.entry)
        return Topic(
            name,
            entry.title or (entry.names or [f"“{entry.examples[0]}”"])[0],
            tuple(entry.names),
            tuple(entry.examples),
            self._speech(reader, f"explain.{name}", found),
            spec_of(acts.explain(name), "topic", name, found, reader),
        )

    def _with_examples(self, act: str, entry: Any) -> Any:
        added = self._examples.get(act)
        return entry.model_copy(update={"examples": [*entry.examples, *added]}) if added else entry

    def _nameable(self, kind: str, name: str) -> list[str]:
        """Topics are read only if a condition names one."""
        wrap = {"asked": acts.about, "said": acts.explain}.get(kind)
        if wrap and acts.topic_of(name):
            return list(map(wrap, self.declared_topics))
        return self.declared.names(kind)

    def _domain(self, reader: SpeechReader, won_if: Condition | None, place: Place) -> Domain:
        file, facts = self.file, reader.scope.facts
        said, heard = self.declared.specs(reader)
        if self._topic_files or any(layer.file.topics for layer in self._layers):
            said[acts.EXPLAIN_ASKED] = _EXPLAIN_ASKED
        for index, name in enumerate(file.uses or ()):
            with place.at("uses", index).blamed(reader.problems):
                facts.position(name)
        for act in file.bonus:
            if act not in said and not reader.problems.overflowing:
                reader.problems.add(place.at("bonus", act).error(unknown("act", act, said)))
        uses = None if file.uses is None else tuple(file.uses)
        mandatory, bonus = frozenset(self.declared.mandatory), tuple(file.bonus.items())
        topics = LazyMapping(lambda: self.topics, cache(lambda name: self.topics[name].spec))
        return Domain(said, heard, mandatory, facts, uses, won_if, bonus, topics)

    def _speeches(self, reader: SpeechReader) -> Iterator[tuple[str, Speech]]:
        declared = self.declared
        for name, found in declared.goals.items():
            yield acts.inform(name), self._speech(reader, f"inform.{self.id}.{name}", found)
        for name, found in declared.questions.items():
            yield acts.ask(name), self._speech(reader, f"ask.{name}", found, "asks")
        for name, found in declared.acts.items():
            if found.entry.replies or name not in general_pack().file.acts:
                yield name, self._speech(reader, name, found)

    def _speech(
        self, reader: SpeechReader, slot: str, found: Merged[Any], key: str = "replies"
    ) -> Speech:
        if found.entry.by:
            with found.at("by").blamed(reader.problems):
                self._cast(found.entry.by)
        return reader.speech(slot, found, key)

    def _branches(
        self, reader: SpeechReader, plot: Plot, place: Place
    ) -> Iterator[tuple[Condition, str]]:
        for index, branch in enumerate(self.file.next):
            if branch.go not in plot.targets:
                message = unknown("scene or ending", branch.go, plot.targets)
                reader.problems.add(place.at("next", index, "go").error(message))
            holds = reader.condition(branch.condition, place.at("next", index, "if"))
            yield holds or ALWAYS, branch.go


def _fillable(reply: str) -> list[str]:
    return [found[1] for found in placeholders(REPLIES[reply])]
