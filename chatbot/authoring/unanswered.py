"""What players typed and got no answer to, from their profiles, with similar lines grouped."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from chatbot.authoring.examples import examples_of
from chatbot.store.profile import Profile
from chatbot.store.visits import Visits
from dialogues.care.screening import Screener
from dialogues.domain.acts import OTHER, Heard
from dialogues.game.loading import Game
from dialogues.language_packs import cached_per_pack
from dialogues.understanding.encoder import Encoder, load_encoder
from dialogues.understanding.listener import Listener
from dialogues.understanding.meanings import SMALL_TALK_KINDS
from dialogues.understanding.pools import pool
from dialogues.understanding.text import normalised

MAX_LINES = 20_000
"""How many of each profile's latest unanswered lines are read."""
MIN_OVERLAP = 0.5
"""Lines that share this much of their content words are one group."""
STOP_WORDS = 40
"""This many of the commonest words of small talk are ignored in comparing lines."""
NEAREST = 3
MAX_COMPARED = 50
"""A line is compared with this many groups for each of its words."""
_STEM_LENGTH = 6
Group = TypeVar("Group")


@dataclass
class LineGroup:
    scene: str
    lines: Counter[str] = field(default_factory=Counter)
    frowns: int = 0
    """How often a player said that one of them was misunderstood."""
    nearest: list[str] = field(default_factory=list)
    """The player acts that they come closest to."""


class SimilarLines(Generic[Group]):
    """Groups of lines, each known by the content words of its first. Add the commonest first."""

    def __init__(self) -> None:
        self._by_word: dict[str, list[tuple[frozenset[str], Group]]] = defaultdict(list)

    def group_of(self, words: frozenset[str]) -> Group | None:
        for word in sorted(words):
            for its, group in self._by_word[word]:
                shared = len(its & words)
                if shared >= MIN_OVERLAP * (len(its) + len(words) - shared):
                    return group
        return None

    def begin(self, words: frozenset[str], group: Group) -> None:
        for word in words:
            if len(self._by_word[word]) < MAX_COMPARED:
                self._by_word[word].append((words, group))


def unanswered(game: Game, profiles: Iterable[str], scene_id: str = "") -> list[LineGroup]:
    """The commonest first. A line that the game has since learned to understand is left out."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    frowns: Counter[tuple[str, str]] = Counter()
    for name in profiles:
        with Profile.snapshot(name) as profile:
            missed, misheard = Visits(profile, game.file.id).unanswered(MAX_LINES)
        frowns.update(misheard)
        for scene, text in (Counter(missed) | Counter(misheard)).elements():
            counts[scene][text] += 1
    wanted = [scene for scene in game.file.scenes if scene in counts and scene_id in ("", scene)]
    encoder = load_encoder() if wanted else None
    groups = [g for scene in wanted for g in _grouped(game, scene, counts[scene], frowns, encoder)]
    return sorted(groups, key=lambda group: (-group.lines.total(), -group.frowns))


def _grouped(
    game: Game,
    scene_id: str,
    lines: Counter[str],
    frowns: Counter[tuple[str, str]],
    encoder: Encoder | None,
) -> Iterator[LineGroup]:
    scene, listener = game.scene(scene_id), Listener(game, scene_id, encoder)
    examples = {normalised(text) for _, text in examples_of(scene)}
    similar, screener = SimilarLines[LineGroup](), Screener(game)
    for text, times in lines.most_common():
        if not screener.passes(text, encoder):
            continue  # Releases before 0.3 stored such lines.
        heard, frowned = listener.hear(text, scene.domain.opening()), frowns[scene_id, text]
        if (
            not normalised(text)
            or normalised(text) in examples
            or not (frowned or is_missed(heard))
        ):
            continue
        words = content_words(text, game.language)
        if (group := similar.group_of(words)) is None:
            specs = (scene.domain.heard_spec(guess.act) for guess in heard.guesses)
            own = [spec.name for spec in specs if spec and spec.kind != "general"]
            group = LineGroup(scene_id, nearest=list(dict.fromkeys([*own, *heard.near]))[:NEAREST])
            yield group
            similar.begin(words, group)
        group.lines[text] += times
        group.frowns += frowned


def is_missed(heard: Heard) -> bool:
    return heard.unsure or (
        heard.acts == (OTHER,) and heard.shade not in (*SMALL_TALK_KINDS, "elsewhere")
    )


def content_words(text: str, language: str) -> frozenset[str]:
    words = normalised(text).split()
    content = [word for word in words if word not in _stop_words(language)] or words
    return frozenset(word.removesuffix("s")[:_STEM_LENGTH] for word in content)


@cached_per_pack
def _stop_words(language: str) -> set[str]:
    words = Counter(normalised(" ".join(pool(language, OTHER))).split())
    return {word for word, _ in words.most_common(STOP_WORDS)}
