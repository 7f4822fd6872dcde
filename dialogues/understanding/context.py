"""Hints for the classifier, from the last exchange and from the topic names in a line."""

from collections import defaultdict

from dialogues.domain import acts
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.answers import in_digits
from dialogues.understanding.classifier import Classifier
from dialogues.understanding.glossary import Naming, glossary_of
from dialogues.understanding.inputs import ContextHint, Query, Traits
from dialogues.understanding.kinds import ASKING, kinds_of
from dialogues.understanding.text import Words, spoken, tokens

PRONOUNS = ("he", "she", "it", "that")
MAX_FOLLOW_UP_WORDS = 12
MAX_FRAME = 4
SHORT_ANSWER = 4
"""A longer line after an offer is as likely to be about something else."""


class Context:
    def __init__(self, classifier: Classifier, scene: Scene, state: State, said: str) -> None:
        """`said` is the text of the character's last turn, or the narration."""
        self._classifier, self._language = classifier, classifier.language
        self.scene, self._state, self._glossary = scene, state, glossary_of(scene)
        self.said = spoken(in_digits(said, self._language))
        self.mentioned = self._glossary.mentioned(said)
        """The topics named in that turn, each with the name used."""
        topic = acts.topic_of(state.subject)
        self.subject = acts.about(topic) if topic else acts.goal_of(state.subject)
        """The goal or topic that the character last answered."""

    def query(self, words: Words, question_mark: bool) -> Query:
        state, hints = self._state, defaultdict[str, dict[ContextHint, float]](dict)
        named = set(self._glossary.names.labels_in(words))
        referent, resolved = self._resolved(words, question_mark) if not named else ("", words)
        topic, likeness, naming = self._asked_about(resolved)
        for hint, labels in {
            ContextHint.NAMED: map(acts.about, named),
            ContextHint.REFERENT: [referent],
            ContextHint.SUBJECT: [self.subject],
            ContextHint.MENTIONED: map(acts.about, self.mentioned),
            ContextHint.OPTION: state.options if len(words) <= SHORT_ANSWER else (),
            ContextHint.TOLD: state.told,
            ContextHint.CONTINUES: [acts.MORE] if state.subject else [],
        }.items():
            for label in labels:
                hints[label][hint] = 1.0
        if topic:
            hint = ContextHint.ASKED_ABOUT if likeness == 1 else ContextHint.MISSPELT
            hints[acts.about(topic)][hint] = likeness
        frame = set(naming.frame) if naming else set()
        traits = Traits(
            has_name=bool(named),
            resolved=resolved != words,
            only_a_name=bool(topic),
            defines="defines" in frame,
            asks="asks" in frame,
            bare=bool(naming and not naming.asks),
        )
        return Query(words, question_mark, resolved, self.said, hints, traits)

    def _asked_about(self, words: Words) -> tuple[str, float, Naming | None]:
        """For a line such as "who is Melissa": the topic, and how well its name is spelt."""
        naming = self._glossary.naming(words) if self._glossary.names.labels else None
        if not naming or (not naming.asks and len(naming.frame) > 2):
            return "", 0.0, None
        known = all(map(self._classifier.is_in_examples, naming.name))
        if known and naming.name not in self._glossary.names.labels:
            return "", 0.0, naming
        return (*self._glossary.nearest(naming.name), naming)

    def _resolved(self, words: Words, question_mark: bool) -> tuple[str, Words]:
        """The request that a pronoun stands for, and the line with its name in that place."""
        labels = [self._language.questions.labels.get((word,)) for word in words]
        place = next((place for place, label in enumerate(labels) if label in PRONOUNS), None)
        if place is None or len(words) > MAX_FOLLOW_UP_WORDS:
            return "", words
        if (
            labels[place] == "that"
            and kinds_of(words, question_mark, self._language)[ASKING].sum() < 0.5
        ):
            return "", words  # "That's gross" is about the whole reply, not one thing in it.
        before, after = words[:place], words[place + 1 :]
        rest = self._language.frames.covering((*before, *after)) or []
        defining = len(rest) <= MAX_FRAME and bool({"asks", "defines"} & set(rest))
        names = self._referents(defining)
        fits = {request: self._agreement(request, labels[place] or "") for request in names}
        best = max(fits, key=fits.__getitem__, default="")
        if not best or fits[best] < 0:
            return "", words
        return best, (*before, *self._language.words(" ".join(names[best])), *after)

    def _referents(self, defining: bool) -> dict[str, Words]:
        """What a pronoun may stand for, the likeliest first, each with its name."""
        mentioned = {acts.about(t): name for t, name in reversed(self.mentioned.items())}
        subject: dict[str, Words] = {}
        if topic := self.scene.topics.get(acts.topic_of(self.subject)):
            subject = {self.subject: tokens(topic.names[0])} if topic.names else {}
            title = topic.title
        else:
            goal = self.scene.file.goals.get(self.subject)
            title = f"{goal.title}, {goal.topic}" if goal else ""
        subject = subject or {acts.about(t): n for t, n in self._glossary.mentioned(title).items()}
        others = {request: name for request, name in mentioned.items() if request not in subject}
        # "What is it?" is unlikely to mean the topic that was just explained.
        return others | subject if defining else subject | others

    def _agreement(self, request: str, pronoun: str) -> int:
        """Positive if a topic's wordings use this pronoun, and negative if it cannot fit."""
        topic, labels = self.scene.topics[acts.topic_of(request)], self._language.questions.labels
        text = spoken(tokens(" ".join(one.text for one in topic.speech.wordings)))
        used = [labels.get((word,)) for word in text]
        proper = topic.names[0][:1].isupper() and not topic.names[0].isupper()
        if pronoun in ("he", "she"):
            lead = used.count(pronoun) - used.count("he" if pronoun == "she" else "she")
            things = "it" not in labels.values()
            return (lead > 0) - 2 * (lead < 0) + 1 if proper else things - 1
        return 0 if proper and {"he", "she"} & set(used) else 1
