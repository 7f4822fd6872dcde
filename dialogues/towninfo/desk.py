"""The tracker for real visitors, who say and show things that the simulated user never does.

It wraps `tracker.hear`, `full_act` and `tracker.speak`, which the experiments use as they are.
"""

from dialogues.towninfo import tracker
from dialogues.towninfo.acts import NAME, NOT, Act, Item, NBest, ScoredAct, split_at_name
from dialogues.towninfo.beliefs import displaced, pruned
from dialogues.towninfo.cue_model import SURE, CueModel, weighed
from dialogues.towninfo.price_ranges import RANGE
from dialogues.towninfo.search import real_constraints
from dialogues.towninfo.summary import full_act
from dialogues.towninfo.tracker import Notes, TownState
from dialogues.towninfo.user_model import ABOUT_A_VENUE, wishes
from dialogues.towninfo.venues import TYPE, Town

QUESTIONS = ("request", "confirm", "confreq", "select")
_GUESSES = ("confirm", "confreq", "offer", "nomatch")
_OBJECTIONS = ("negate", "deny")
_LEAST_FROWN = 1.2
"""The least likelihood ratio of a frown, however little the visitor's faces are trusted."""
_MOST_FROWN_AT_VENUE = 2.0
"""The greatest for a frown at a venue, which may be about the venue and not the wishes."""


def hear(town: Town, state: TownState, readings: NBest, model: CueModel) -> TownState:
    """The state after a line, weighed by the face that the visitor had just made."""
    notes, model = state.notes, _trusting(model, state.notes)
    weighed_readings = weighed(readings, model.weigh, state.system, notes.face)
    # The cue model only weighs kinds of act, so it cannot help if all readings share one.
    if len({act.kind for act, _ in readings}) > 1:
        readings = weighed_readings
    act, p = readings[0]
    if state.system.kind == "reqmore" and act == Act("affirm"):
        readings = (ScoredAct(Act("help"), p), *readings[1:])
    for slot, value in act.items:
        if slot.endswith(NOT):
            refusal = ScoredAct(Act("deny", ((slot.removesuffix(NOT), value),)), p)
            state = tracker.hear(town, state, (refusal,))
    state = tracker.hear(town, state, readings)
    if state.user.kind == "restart":
        notes = Notes()
    return state._replace(notes=notes._replace(face=0.0, trust=model.trust))


def notice(town: Town, state: TownState, psi: float, model: CueModel) -> TownState:
    """The state after a face at the guide's guess. If there was no guess, nothing changes."""
    kind, answers = state.system.kind, model.answers.get(state.system.kind, {})
    said = split_at_name(state.system)[0] if kind in _GUESSES else ()
    guessed = tuple([item for item in said if item in state.beliefs.bits and item in state.wanted])
    if not (psi and guessed):
        return state
    model, strong = _trusting(model, state.notes), 1.0 if psi > 0 else -1.0
    objecting = model.chance(strong, dict.fromkeys(_OBJECTIONS, 1.0))
    agreeing = {k: count for k, count in answers.items() if k not in _OBJECTIONS}
    odds = objecting / model.chance(strong, agreeing or {"affirm": 1.0})
    if psi > 0:
        odds = min(odds, 1.0)
    else:
        odds = max(min(odds, _MOST_FROWN_AT_VENUE) if kind in ABOUT_A_VENUE else odds, _LEAST_FROWN)
    state = tracker.doubt(town, state, guessed, odds ** abs(psi))
    return state._replace(notes=state.notes._replace(face=psi))


def context(state: TownState) -> Act:
    """The guide's act that a short answer refers to. Asking for other words does not replace it."""
    return state.notes.before_unclear if state.system.kind == "repeat" else state.system


def unconfirmed(state: TownState) -> tuple[Item, ...]:
    """The wishes that the visitor has not confirmed."""
    grounded = state.beliefs.items(state.grounding.grounded)
    return tuple([item for item in state.wanted if item[0] != NAME and item not in grounded])


def guide_act(town: Town, state: TownState, action: str) -> Act:
    """What a possible summary action says to a person."""
    act, user, system = full_act(town, state, action), state.user, state.system
    if action == "greet" and user.kind in ("null", "help") and system.kind in QUESTIONS:
        return Act("request", system.items[-1:]) if system.kind == "confreq" else system
    if act.kind == "confirm" and not set(act.items) <= set(waiting := unconfirmed(state)):
        return Act("confirm", waiting[:1] or act.items)
    if act.kind == "confreq":
        # People expect to hear back what they have just said.
        newest = tuple([item for item in wishes(user) if item in state.wanted])
        if not newest and state.beliefs.chance(act.items[0]) >= SURE:
            return Act("request", act.items[-1:])
        return Act("confreq", (real_constraints(newest) or newest or act.stated) + act.items[-1:])
    if act.kind == "nomatch" and (absent := _absent(town, state.wanted)):
        # No near miss is proposed for a type of venue or a price range that the town lacks.
        proposal = () if {TYPE, RANGE} & dict(absent).keys() else split_at_name(act)[1]
        return Act("nomatch", absent + proposal)
    return act


def speak(town: Town, state: TownState, act: Act) -> TownState:
    """The state after the guide's act."""
    notes = state.notes._replace(before_unclear=context(state))
    state = tracker.speak(town, state, act)
    if (venue := state.proposal.venue) and venue not in notes.offered:
        notes = notes._replace(offered=(*notes.offered, venue))
    if act.kind in QUESTIONS:
        # The guide has already said which details no venue has on record.
        state = state._replace(asked=tuple([s for s in state.asked if s in town.requestable]))
    if act.kind == "nomatch" and not venue:
        # The guide has said that no such venue exists, so the wish and its questions end.
        beliefs, absent = state.beliefs, _absent(town, state.wanted)
        mask = beliefs.mask(absent)
        wanted = tuple([item for item in state.wanted if item not in absent])
        state = state._replace(beliefs=pruned(displaced(beliefs, mask, mask)), wanted=wanted)
        state = state._replace(asked=())
    return state._replace(notes=notes)


def _absent(town: Town, wanted: tuple[Item, ...]) -> tuple[Item, ...]:
    """The wishes that no venue meets, whatever the others."""
    return tuple([item for item in real_constraints(wanted) if not town.having(*item)])


def _trusting(model: CueModel, notes: Notes) -> CueModel:
    """The cue model with this visit's own trust. The counts are shared."""
    return CueModel(model.answers, model.faces, notes.trust or model.trust)
