"""Hashes of what a model was trained on, to tell when it is stale. None loads the topics."""

import hashlib
import json
from collections.abc import Iterable
from itertools import islice

from dialogues.domain.domain import Domain
from dialogues.domain.facts import Effect
from dialogues.domain.specs import ActSpec
from dialogues.files.problems import Problems
from dialogues.game.loading import Game
from dialogues.transcripts.finding import demonstration_files, require_room, scene_transcripts
from dialogues.transcripts.transcript import Comment, Direction, Transcript, Turn

MAX_OTHER_SCENES = 12


def fingerprint(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=sorted).encode()).hexdigest()[:16]


def goals_fingerprint(domain: Domain) -> str:
    return fingerprint([domain.goals, domain.mandatory, sorted(domain.bonus)])


def acts_fingerprint(domain: Domain) -> str:
    """A hash of what the acts do and need. Their words, events and topics make no difference."""

    def mark(spec: ActSpec) -> list[object]:
        rules = [repr(spec.only_if), [*map(_effect_mark, spec.sets)], spec.answered_by, spec.opens]
        return [spec.name, *rules, spec.hidden, spec.ends, spec.sometimes, spec.closes]

    specs = [s for s in (*domain.acts.values(), *domain.hears.values()) if s.kind != "topic"]
    facts = [(fact.name, fact.start, fact.low, fact.high, fact.values) for fact in domain.facts]
    marks = [list(map(mark, specs)), facts, domain.uses, repr(domain.won_if)]
    # These count only where a scene has them, so that older models stay fresh.
    rules = [(sorted(r.when), sorted(r.after), repr(r.condition), r.say) for r in domain.rules]
    optional = rules, [*map(repr, domain.facts.formulas.items())], [s.name for s in specs if s.once]
    marks += [optional] if any(optional) else []
    return fingerprint([*marks, domain.wants] if domain.wants else marks)


def _effect_mark(effect: Effect) -> object:
    return effect[:3] if isinstance(effect.amount, int) and effect.thing is None else repr(effect)


def demos_fingerprint(transcripts: Iterable[Transcript]) -> str:
    """A hash of the acts and directions only, so rewording a line needs no retraining."""

    def mark(entry: Turn | Direction) -> tuple:
        return (entry.by, entry.acts, entry.unsure) if isinstance(entry, Turn) else entry[:2]

    entries = (one.entries for one in transcripts)
    return fingerprint([[mark(e) for e in one if not isinstance(e, Comment)] for one in entries])


def own_demos_fingerprint(game: Game, scene_id: str) -> str:
    found = scene_transcripts(game, scene_id, problems := Problems())
    problems.raise_any()
    return demos_fingerprint(found)


def files_fingerprint(game: Game, scene_id: str) -> str:
    """A hash of the demonstrations' bytes. While it is unchanged, they need not be parsed."""
    require_room(game, scene_id)
    digest = hashlib.sha256()
    for path in filter(lambda path: path.is_file(), demonstration_files(game, scene_id)):
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def others_fingerprint(game: Game, scene_id: str) -> str:
    """A hash of the character's other scenes, for a model that has learned from them."""
    marks = [
        (acts_fingerprint(game.scene(other).domain), own_demos_fingerprint(game, other))
        for other in same_character_scenes(game, scene_id)
    ]
    return fingerprint(marks)


def same_character_scenes(game: Game, scene_id: str) -> list[str]:
    """The first few other scenes that have the same character, and demonstrations."""
    who = game.character_file(scene_id)
    others = (other for other in game.file.scenes if other != scene_id)
    same = (s for s in others if game.character_file(s) == who and demonstration_files(game, s))
    return list(islice(same, MAX_OTHER_SCENES))
