"""The odds of a line or a clause, given the names in it and what has just been said."""

from collections.abc import Iterable, Mapping, Sequence

from dialogues.domain import acts
from dialogues.domain.state import State
from dialogues.game.scene import Scene
from dialogues.understanding.classifier import NOTHING, Classifier, Kind, Labels, Odds
from dialogues.understanding.evidence import Comparison
from dialogues.understanding.glossary import Naming, glossary_of
from dialogues.understanding.meanings import ELSEWHERE
from dialogues.understanding.text import Words, spoken, tokens

MENTIONED = 1.0
"""The log of how much likelier a topic is when she has just named it."""
LIKELY, CLEAR = 0.5, 0.75
SAME_WORDS = 0.98
NAMED, STRANGE = 0.95, 0.2
TYPO, DID_YOU_MEAN = 0.82, 0.45
"""A name spelt this much like a topic's is that one. One less alike is worth asking about."""
MAX_PADDING, MAX_FRAME = 1, 4
MAX_REFERENTS = 3
MAX_FOLLOW_UP_WORDS = 12
PRONOUNS = ("he", "she", "it", "that")
NO_CHAT = frozenset({acts.OTHER})


class Scorer:
    """It keeps what it works out, so it serves one player line."""

    def __init__(
        self,
        classifier: Classifier,
        scene: Scene,
        state: State,
        said: str,
        without: Labels,
        favoured: Mapping[str, float],
    ) -> None:
        self.language = classifier.language
        self._classifier, self._scene, self._without = classifier, scene, without
        self._glossary = glossary_of(scene)
        self._subject, self._told = acts.topic_of(state.subject), state.told
        self._has_more = scene.domain.next_detail(state) is not None
        self.mentioned = self._glossary.mentioned(said)
        """The topics of her last turn, each with the name that she gave it."""
        goal = scene.file.goals.get(acts.goal_of(state.subject))
        self._at_hand = self._glossary.mentioned(f"{goal.title}, {goal.topic}") if goal else {}
        """Those in the name of the goal that she last told, which "it" can still stand for."""
        recent = (acts.about(topic) for topic in self.mentioned if topic != self._subject)
        self._favoured = dict.fromkeys(recent, MENTIONED) | dict(favoured)
        self._compared: dict[Words, Comparison] = {}

    def is_example(self, words: Words) -> bool:
        return any(m.label not in self._without for m in self._classifier.owners(words))

    def is_name(self, words: Words) -> bool:
        """Whether a line holds only a topic's name and what stands around any answer."""
        covering = self.language.answers.covering
        found = self._glossary.names.found(words)
        return any(covering((*words[:start], *words[end:])) is not None for start, end, _ in found)

    def likeness(self, words: Words, labels: Sequence[str]) -> dict[str, tuple[float, float]]:
        return self._classifier.likeness(self._compare(words), labels)

    def is_request(self, label: str) -> bool:
        """A goal or a topic, or another scene's goal."""
        spec = self._scene.domain.heard_spec(label)
        return spec.is_request if spec else label.startswith(ELSEWHERE)

    def quick_odds(self, words: Words) -> Odds:
        """From words alone, which take a fifth of the encoder's time."""
        return self._named(words, quick=True) or self._classified(words, quick=True)

    def odds(self, words: Words) -> Odds:
        if named := self._named(words):
            return named
        odds = self._classified(words)
        place = self._pronoun_in(words)
        if place is None or len(words) > MAX_FOLLOW_UP_WORDS:
            return odds
        return self._followed_up(words, place, odds)

    def _compare(self, words: Words) -> Comparison:
        if words not in self._compared:
            self._compared[words] = self._classifier.compare(words)
        return self._compared[words]

    def _classified(self, words: Words, quick: bool = False) -> Odds:
        exact = self._classifier.exact(words, self._without)
        if exact and exact.best != acts.MORE:
            return Odds(exact)
        line = self._compare(words)
        odds = self._classifier.odds(line, self._without, self._favoured, quick)
        if not quick and odds.best.startswith(ELSEWHERE):
            # "What do I do now?" is a goal in some scenes, and a call for help in the others.
            here = self._classifier.odds(line, self._without | self._classifier.elsewhere, {}, True)
            # And what she can explain herself is better than a name to ask.
            own = acts.topic_of(here.best) and here[here.best] >= CLEAR > odds[odds.best]
            # Two scenes' goals can be asked for in the very same words, and then it is ours.
            twin = here.best in self._scene.file.goals and here[here.best] >= SAME_WORDS
            return here if own or twin or here[acts.HELP] >= LIKELY else odds
        if not quick and odds.best == acts.MORE and not self._subject:
            # "What happens then?" can be a goal, when it follows no explanation.
            plain = self._classifier.odds(line, self._without | {acts.MORE}, self._favoured)
            goal = plain.best in self._scene.file.goals and plain.best not in self._told
            return plain if goal and plain[plain.best] >= CLEAR else odds
        if quick or odds.best != acts.OTHER or not (self._scene.topics and line.is_question):
            return odds
        # The pool of small talk has questions that this game may well answer, such as her age.
        known = self._classifier.odds(line, self._without | NO_CHAT, self._favoured)
        if acts.topic_of(known.best) and known[known.best] >= CLEAR:
            return known
        nearest = {act: p * odds[acts.OTHER] for act, p in known.items() if acts.topic_of(act)}
        odds[acts.OTHER] -= sum(nearest.values())
        return Odds(odds | {act: odds[act] + p for act, p in nearest.items()})

    def _named(self, words: Words, quick: bool = False) -> Odds | None:
        """For a line that only asks about a name, such as "who is Melissa"."""
        naming = self._glossary.naming(words) if self._glossary.names.labels else None
        if not naming or (
            not naming.asks and "padding" in naming.frame[:1] and len(naming.frame) > MAX_PADDING
        ):
            return None
        if self.language.questions.labels.get(naming.name) in PRONOUNS:
            return None
        owners = [m for m in self._classifier.owners(words) if m.label not in self._without]
        if owners and owners[0].kind <= Kind.GENERAL and "defines" not in naming.frame:
            goal = owners[0].kind == Kind.GOAL and "asks" in naming.frame
            if owners[0].kind != Kind.TOPIC and (not goal or self._claims(owners[0].label, naming)):
                return None
        topic, chance = self._topic_named(naming)
        defining = {"asks", "defines"} & set(naming.frame)
        if not topic and not quick and defining and len(naming.name) == 1:
            return self._doubted(self._classified(words), naming.name)
        if not topic or (owners and owners[0].kind == Kind.TOPIC and words != naming.name):
            return None
        act, odds = acts.about(topic), self._classified(words, quick=True)
        if "more" in naming.frame and topic == self._subject and self._has_more:
            act = acts.MORE
        elif "defines" not in naming.frame:
            # "What is the next step", or "the plans", is a goal here before it is a term.
            rival = self._without_topic(words, act, quick)
            if (
                rival[rival.best] >= LIKELY
                and rival.best in self._scene.domain.hears
                and self._claims(rival.best, naming)
            ):
                return rival
        return _leaning(odds, act, chance)

    def _doubted(self, odds: Odds, name: Words) -> Odds:
        """A topic that never uses the word asked about shares only the form of the question."""
        asked, kept = set(self.language.glossed(name)), Odds(odds)
        for act, p in odds.items():
            if (topic := self._scene.topics.get(acts.topic_of(act))) and p > STRANGE:
                text = " ".join((*topic.names, *topic.examples))
                if not asked & set(self.language.glossed(self.language.words(text))):
                    kept[act] = p * STRANGE
                    kept[NOTHING] += p - kept[act]
        return kept

    def _claims(self, act: str, naming: Naming) -> bool:
        """Whether a name, in this kind of frame, asks for one of the scene's own acts."""
        goal, names = self._scene.file.goals.get(act), self._glossary.names
        topic = names.labels.get(naming.name)

        def naming_it(texts: Iterable[str]) -> list[Words]:
            lines = map(self.language.words, texts)
            return [line for line in lines if topic in [label for *_, label in names.found(line)]]

        written = goal or self._scene.hears.get(act)
        lines = naming_it(written.examples if written else ())
        if "asks" not in naming.frame or not topic:
            return bool(lines)
        # "What is X" is the goal only where the goal is called X, and is asked for in that way.
        openings = (self.language.frames.at(line, 0) or (0, "") for line in lines)
        asked_so = any(role == "asks" and end > 1 for end, role in openings)
        return asked_so and bool(goal and naming_it((goal.title, goal.topic)))

    def _topic_named(self, naming: Naming) -> tuple[str, float]:
        if naming.name in self._glossary.names.labels:
            return self._glossary.names.labels[naming.name], NAMED
        if all(map(self._classifier.is_in_examples, naming.name)):
            return "", 0.0
        topic, likeness = self._glossary.nearest(naming.name)
        if not all(map(self._classifier.knows, naming.name)):
            return topic, NAMED if likeness >= TYPO else DID_YOU_MEAN
        return (topic, DID_YOU_MEAN) if likeness >= TYPO and naming.asks else ("", 0.0)

    def _without_topic(self, words: Words, act: str, quick: bool) -> Odds:
        return self._classifier.odds(self._compare(words), self._without | {act}, {}, quick)

    def _pronoun_in(self, words: Words) -> int | None:
        """Where the line refers back, unless it names what it is about."""
        if not (self._subject or self.mentioned or self._at_hand) or any(
            self._glossary.names.found(words)
        ):
            return None
        labels = (self.language.questions.labels.get((word,)) for word in words)
        return next((place for place, label in enumerate(labels) if label in PRONOUNS), None)

    def _followed_up(self, words: Words, place: int, odds: Odds) -> Odds:
        """The line again, with the pronoun replaced by each thing that it may stand for."""
        pronoun = self.language.questions.labels[words[place : place + 1]]
        rest = self.language.frames.covering((*words[:place], *words[place + 1 :]))
        naming = (
            rest is not None and len(rest) <= MAX_FRAME and bool({"asks", "defines"} & set(rest))
        )
        referents = self._referents(pronoun, naming)
        if naming and referents and not (odds.best == acts.MORE and self._has_more):
            topic = next(iter(referents))
            again = topic == self._subject and self._has_more
            return _leaning(odds, acts.MORE if again else acts.about(topic), NAMED)
        settled = odds.best != acts.OTHER and not odds.best.startswith(NOTHING)
        if settled and odds[odds.best] >= CLEAR:
            return self._not_again(odds)
        lines = [(*words[:place], *name, *words[place + 1 :]) for name in referents.values()]
        # A name matches its own topic whatever is asked, so that topic must not count.
        for line, topic in zip(lines[:2], referents, strict=False):
            tried = self._without_topic(line, acts.about(topic), quick=False)
            if self.is_request(tried.best) and tried[tried.best] >= CLEAR:
                return tried
        return self._not_again(odds)

    def _not_again(self, odds: Odds) -> Odds:
        """A further question on what she has just explained asks for more, not for the same."""
        if self._has_more and odds.best == acts.about(self._subject):
            return Odds(
                {
                    acts.MORE if act == odds.best else act: p
                    for act, p in odds.items()
                    if act != acts.MORE
                }
            )
        return odds

    def _referents(self, pronoun: str, naming: bool) -> dict[str, Words]:
        """The topics that a pronoun may stand for, the likeliest first, each with its name."""
        topics, names = self._scene.topics, dict(reversed(self.mentioned.items()))
        if self._subject and topics[self._subject].names:
            # Nobody asks what a thing is when she has just said so.
            subject = {self._subject: self.language.words(topics[self._subject].names[0])}
            names.pop(self._subject, None)
            names = names | subject if naming else subject | names
        if not naming:
            names = self._at_hand | names
        fits = {topic: self._agreement(topic, pronoun) for topic in names}
        ranked = sorted((topic for topic in names if fits[topic] >= 0), key=lambda t: -fits[t])
        return {
            topic: self.language.words(" ".join(names[topic])) for topic in ranked[:MAX_REFERENTS]
        }

    def _agreement(self, topic: str, pronoun: str) -> int:
        """Above 0 where a topic is spoken of with this pronoun, and below where it cannot be."""
        known = self._scene.topics[topic]
        text = spoken(tokens(" ".join(one.text for one in known.speech.wordings)))
        used = [self.language.questions.labels.get((word,)) for word in text]
        proper = known.names[0][:1].isupper() and not known.names[0].isupper()
        if pronoun in ("he", "she"):
            other = "he" if pronoun == "she" else "she"
            lead = used.count(pronoun) - used.count(other)
            things = "it" not in self.language.questions.labels.values()
            return (lead > 0) - 2 * (lead < 0) + 1 if proper else things - 1
        return 0 if proper and {"he", "she"} & set(used) else 1


def _leaning(odds: Odds, act: str, chance: float) -> Odds:
    """The odds, with a chance set aside for one act."""
    rest = Odds({label: p * (1 - chance) for label, p in odds.items()})
    rest[act] += chance
    return rest
