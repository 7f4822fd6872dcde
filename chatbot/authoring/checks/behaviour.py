"""Problems in what a character has learned, found by playing against simulated players."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from operator import itemgetter

import numpy as np

from chatbot.authoring.acted_dialogue import changed_facts
from chatbot.authoring.checks.findings import Findings
from dialogues.domain.acts import BYE, OTHER, WAIT, Heard, about, inform
from dialogues.domain.domain import Domain
from dialogues.domain.facts import format_given
from dialogues.domain.state import State
from dialogues.errors import InputError
from dialogues.files.problems import MAX_LISTED
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.transcripts.demonstrations import Demonstration
from dialogues.wording.describe import describe_state
from dialogues.wording.voice import Voice
from learning.offline.bound_policy import BoundPolicy
from learning.offline.models import SceneModel, own_model_path
from learning.offline.playtest import played
from learning.offline.plot_guesses import PlotGuess, plot_effect, plot_guesses
from learning.offline.policy_graph import Exchange, reply
from learning.offline.training import givens_of, unreproduced

PLAYERS = 100
FIRST_PLAYERS = 30
"""If all of these succeed, the others are not played."""
GOOD_SUCCESS = 0.9
PAUSES_TRIED = 200
"""Test lines are tried in at most this many of the states where the character waits."""
_KINDS_OF_OTHER = ("", "unknown", "joke", "compliment", "insult", "sorry")


def check_model(
    game: Game, scene_id: str, shown: Sequence[Demonstration], stated: Collection[str]
) -> tuple[Findings, set[str] | None]:
    """Also returns the acts that the character is seen or `stated` to choose, if it can play."""
    findings, said = Findings(), None
    with findings.errors.noted():
        said = _playtest(game, scene_id, shown, stated, findings)
    return findings, said


def _playtest(
    game: Game,
    scene_id: str,
    shown: Sequence[Demonstration],
    stated: Collection[str],
    findings: Findings,
) -> set[str]:
    scene, document = game.scene(scene_id), game.document(game.scene_file(scene_id))
    behaviour = _trained_behaviour(game, scene_id)
    domain, rng = behaviour.domain, np.random.default_rng(0)
    players = played(behaviour, PLAYERS, rng, givens_of(domain, shown))
    dialogues = list(islice(players, FIRST_PLAYERS))
    if not all(domain.succeeded(dialogue[-1].after) for dialogue in dialogues):
        dialogues += players
    exchanges = [one for dialogue in dialogues for one in dialogue]
    decisions = [pair for one in exchanges for pair in zip(one.states, one.acts, strict=False)]
    misses = unreproduced(behaviour, shown)
    missed = {miss.decision for miss in misses}
    decisions += [(d.state, d.act) for one in shown for d in one.decisions if d not in missed]
    means = behaviour.planner.means if behaviour.planner else ()
    said = {domain.act_of(*pair) for pair in decisions}.union(stated, means)

    # A demonstration that contradicts a stated rule is reported with that rule.
    for miss in (miss for miss in misses if not domain.stated_action(miss.decision.state)):
        # Demonstrations may differ in manner, such as whether more is offered.
        specs = filter(None, map(domain.spec, (miss.decision.act, miss.chosen)))
        in_manner = all(spec.kind == "general" and not spec.ends for spec in specs)
        (findings.notes if in_manner else findings.warnings).add(miss.error(domain))
    for goal in domain.goals:
        if inform(goal) not in said and not _told_when_asked(goal, behaviour):
            message = (
                f"The goal {goal!r} is unreachable: the trained character does not tell it when "
                "asked. Demonstrate the answer, or lift a `bonus` that holds it back."
            )
            problems = findings.errors if goal in domain.mandatory else findings.warnings
            problems.add(document.error(("goals", goal), message))
    pauses = _pauses(domain, shown, exchanges)
    for message in (
        *_idle_wants(scene, behaviour),
        *_hard_to_finish(scene, dialogues),
        *_silent_goodbye(scene, behaviour, pauses),
        *_plot_guesses(game, scene, behaviour, shown, pauses),
    ):
        findings.warnings.add(document.error((), message))
    if neutral := _neutral_wordings(scene, behaviour, decisions):
        message = (
            f"In scene {scene_id}, {scene.character.name} would fall back on neutral wordings for "
            f"{', '.join(neutral)}. Write your own under `replies`."
        )
        character = game.document(game.character_file(scene_id))
        findings.notes.add(character.error(("replies",), message))
    return said


def _trained_behaviour(game: Game, scene_id: str) -> BoundPolicy:
    path, remedy = own_model_path(game, scene_id), f"Run `cuetalk train --game {game.folder}`."
    if not path.exists():
        scene = game.document(game.scene_file(scene_id))
        raise scene.error((), f"This scene has no trained model. {remedy}")
    model = SceneModel.load(path)
    if not model.is_fresh(game, scene_id):
        message = "This model is stale: the scene's acts or demonstrations have changed."
        raise InputError(f"{message} {remedy}", path, 1)
    try:
        return model.policy.bind(game.scene(scene_id).domain)
    except InputError as error:
        raise InputError(error.message, path, 1) from None


def _idle_wants(scene: Scene, behaviour: BoundPolicy) -> Iterator[str]:
    """A character's own want may be meant for another of its scenes."""
    planned = {plan.want.fact for plan in behaviour.planner.plans} if behaviour.planner else ()
    for key, worth in scene.file.wants.items():
        if worth > 0 and key.partition("==")[0].strip() not in planned:
            yield f"The want {key!r} does nothing: no act of the character's leads to it."


def _told_when_asked(goal: str, behaviour: BoundPolicy) -> bool:
    """Whether a goal is told when asked for first, or after the other mandatory goals."""
    domain = behaviour.domain
    starts = (
        domain.opening()._replace(told=told)
        for told in (frozenset[str](), domain.mandatory - {goal})
    )
    return any(
        goal in reply(behaviour, state, (Heard.exactly(goal),)).after.told for state in starts
    )


def _hard_to_finish(scene: Scene, dialogues: Sequence[Sequence[Exchange]]) -> Iterator[str]:
    """Warn if few players win, unless the scene is designed so that it can be lost."""
    domain = scene.domain
    can_be_lost = any(
        spec.hidden or spec.only_if or (spec.ends and spec.kind == "own")
        for spec in domain.acts.values()
    )
    if can_be_lost or domain.won_if or scene.branches:
        return
    success = sum(domain.succeeded(one[-1].after) for one in dialogues) / len(dialogues)
    if success < GOOD_SUCCESS:
        yield (
            f"Only {success:.0%} of simulated players finish this scene. Demonstrate how the "
            "character says goodbye, and how it holds back a player who leaves too early."
        )


def _pauses(
    domain: Domain, shown: Sequence[Demonstration], exchanges: Sequence[Exchange]
) -> list[State]:
    """Some of the states in which the character waits for a line, in demonstrations and in play."""
    waits = (d.state for one in shown for d in one.decisions if d.act == WAIT)
    pauses = [domain.after_character(state, WAIT) for state in waits]
    pauses = list(dict.fromkeys([*pauses, *(one.after for one in exchanges if not one.after.done)]))
    return pauses[:: len(pauses) // PAUSES_TRIED + 1]


def _plot_guesses(
    game: Game,
    scene: Scene,
    behaviour: BoundPolicy,
    shown: Sequence[Demonstration],
    pauses: Sequence[State],
) -> Iterator[str]:
    decisions = [decision for one in shown for decision in one.decisions]
    by_act: dict[str, list[PlotGuess]] = {}
    for guess in plot_guesses(behaviour, decisions, pauses) if decisions else ():
        by_act.setdefault(guess.act, []).append(guess)
    for act, guesses in by_act.items():
        lines = ", ".join(f"{{{guess.line}}}" for guess in guesses[:MAX_LISTED])
        facts = format_given(changed_facts(scene.domain, pauses[guesses[0].pause]))
        given = f" (given {facts})" if facts else ""
        yield (
            f"{scene.character.name} can answer {lines} with {{{act}}}, which "
            f"{plot_effect(scene.domain, act)}{given}. "
            "That is a guess. Demonstrate her answer, or let her ask you with "
            f"`cuetalk wizard --ask --game {game.folder} --scene {scene.id}`."
        )


def _silent_goodbye(scene: Scene, behaviour: BoundPolicy, pauses: Sequence[State]) -> Iterator[str]:
    for pause in pauses:
        goodbye = reply(behaviour, pause, (Heard.exactly(BYE),))
        if not goodbye.acts:
            when = describe_state(scene, goodbye.states[0])
            yield (
                f"A goodbye would get silence: {scene.character.name} says nothing {when}. "
                "Demonstrate her answer to {bye} there."
            )
            return


def _neutral_wordings(
    scene: Scene, behaviour: BoundPolicy, decisions: Sequence[tuple[State, str]]
) -> list[str]:
    """The general replies that the character would use, and has no wording of its own for."""
    voice, opening = Voice(scene), scene.domain.opening()
    spoken = {
        (state.pending[:1], state.options, behaviour.domain.won(state), act): (state, act)
        for state, act in decisions
    }
    lines = [voice.greeting(opening, itemgetter(0))]
    lines += [voice.say(*pair, itemgetter(0)) for pair in spoken.values() if pair[1] != WAIT]
    near = tuple(map(about, list(scene.topics)[:1]))
    for shade in _KINDS_OF_OTHER:
        for heard in {replace(Heard.exactly(OTHER), shade=shade, near=one) for one in ((), near)}:
            aside = reply(behaviour, opening, (heard,))
            pairs = zip(aside.states, aside.acts, strict=False)
            lines += [voice.say(*pair, itemgetter(0), heard=heard) for pair in pairs]
    slots = (wording.slot.partition(".") for line in lines for wording in line.wordings)
    return sorted({key for owner, _, key in slots if owner == "neutral"})
