"""A teacher's rows of the table of commands."""

from chatbot.engine.commands import COMMANDS
from chatbot.engine.conversation import Conversation
from chatbot.engine.describe_lesson import describe_correction, describe_lesson
from chatbot.engine.events import ChangesShown, Choose, Event, Listing, Notice
from chatbot.engine.lines import Line
from chatbot.engine.player import Player
from chatbot.engine.story_session import GO_ON, SAY, Command, whole_number
from chatbot.engine.views import Option
from chatbot.teaching import explain, export, lessons
from chatbot.teaching.coach import dialogue_count
from chatbot.teaching.corrections import Corrector, moment_after, possible_acts
from chatbot.teaching.session import TeachingSession
from dialogues.domain.acts import WAIT
from dialogues.errors import InputError, unknown
from dialogues.wording.interface import later
from learning.online.lessons import SCOPES, Placing, Scope

LESSONS_A_PAGE = 50
SIMULATIONS_OFFERED = (1, 5, 30, 100)
ASK = "?"
"""In the place of a lesson's scope, it asks for the choices."""
REPLACE = "replace"
"""After a lesson, it removes those that the lesson contradicts."""
SCOPE_NAMES: dict[Scope, str] = {
    "here": later("Just here"),
    "first": later("Only the first time"),
    "again": later("From the second time on"),
    "topic": later("For this topic"),
    "always": later("Always"),
}


def _say(session: TeachingSession, text: str) -> list[Event]:
    talk, selected = session.talk, session.selected_line
    line = None if selected.by_player else session.pointed_line
    return session.cued(lessons.say_or_praise(talk, text, line)[0])


def _go_on(session: TeachingSession, _: str) -> list[Event]:
    coach, t = session.coach, session.t
    if not coach.awaits_verdict:
        return _restart(session, "") if session.talk.done else []
    options = [
        Option(t("Yes, it went well"), "/success"),
        Option(t("No, it went badly"), "/failure"),
    ]
    return [Choose(t("Was the task card met?"), options, coach.card, "", int(not coach.card_met))]


def _restart(session: TeachingSession, _: str) -> list[Event]:
    session.coach.next_dialogue()
    return []


def _judge(session: TeachingSession, success: bool) -> list[Event]:
    session.coach.next_dialogue(success)
    return [session.verdict_notice(success)]


def _player_acts(talk: Conversation, state: object, command: str) -> list[Option]:
    acts = talk.scene.prompts.player_acts(state)
    return [Option(talk.describe.player_act(act), f"/{command} {act}") for act in acts]


def _act(session: TeachingSession, act: str) -> list[Event]:
    talk = session.talk
    if not act:
        return [Choose(talk.t("The player…"), _player_acts(talk, talk.state, "act"))]
    talk.act(act)
    return []


def _turn(session: TeachingSession, _: str) -> list[Event]:
    talk = session.talk
    talk.require_open()
    if talk.give_turn():
        return []
    return [Notice(talk.t("{name} has nothing to bring up.", name=talk.scene.character.name))]


def _meant(session: TeachingSession, act: str) -> list[Event]:
    """The selected line if it is the player's line, or else the one that it answers."""
    talk, t = session.talk, session.t
    before = map(talk.line_at, range(session.selected_line.position, -1, -1))
    if not (line := next((one for one in before if one and one.by_player), None)):
        raise InputError(t("Point at a line that you typed."))
    if not act:
        options = _player_acts(talk, line.state, "meant")
        return [Choose(t("What did you mean?"), options, quote=line.text)]
    lessons.not_what_i_meant(talk, line, act)
    return [Notice(_learned(talk), good=True)]


def _why(session: TeachingSession, number: str) -> list[Event]:
    line = session.line(number)
    return [Listing(session.t("Why that line?"), explain.why(session.talk, line), line.text)]


def _correct(session: TeachingSession, placing: Placing, argument: str) -> list[Event]:
    """`instead` replaces a line's act, `add` the decision after it, and `before` precedes it."""
    talk, t = session.talk, session.t
    number = next((word for word in argument.split() if word.isdecimal()), "")
    act, *rest = [word for word in argument.split() if word != number] or [""]
    for word in set(rest) - {ASK, REPLACE, *SCOPES}:
        raise InputError(unknown("scope", word, SCOPES))
    pointed, line = session.line(number), session.decision(number)
    if placing == "add" and (number or not pointed.by_player):
        line = moment_after(pointed, t)
    if not act:
        return [_act_menu(talk, placing, pointed, line, number)]
    corrector, command = Corrector(talk, line, act, placing), f"/{placing} {act}"
    if ASK in rest:
        return [_scope_menu(talk, corrector, command, number)]
    scope = next((scope for scope in SCOPES if scope in rest), SCOPES[0])
    proposal = corrector.propose(scope)
    if proposal.contradicts and not proposal.loops and REPLACE not in rest:
        again = Option(t("Replace it"), f"{command} {scope} {REPLACE} {number}".rstrip())
        earlier = [f"{one.id}. {describe_lesson(talk, one)}" for one in proposal.contradicts]
        return [Choose(t("Not saved: that contradicts an earlier lesson."), [again], earlier)]
    corrector.teach(proposal)
    message = _learned(talk)
    if count := len(proposal.changes):
        message += " " + t(
            "Other situations that it changes: {count}. /changes lists them.", count=count
        )
    return [Notice(message, good=True)]


def _act_menu(
    talk: Conversation, placing: Placing, pointed: Line, line: Line, number: str
) -> Choose:
    t, acts = talk.t, (act for act in possible_acts(talk, line) if act != line.act)
    options = [
        Option(talk.describe.act(act), f"/{placing} {act} {ASK} {number}".rstrip())
        for act in acts
        if placing != "before" or act not in (WAIT, *talk.view(line.state).endings)
    ]
    if placing == "add":
        return Choose(t("Add an act after this line"), options, quote=pointed.text)
    if placing == "before":
        return Choose(t("Add an act before this line"), options, quote=line.text)
    if not line.silent and talk.problem.max_acts > 1:
        traits, keeping = talk.view(line.state).traits(), []
        if traits.get("usual") == line.act and f"fresh {line.act}" in traits:
            once = f"/instead {line.act} first {number}".rstrip()
            keeping.append(Option(t("keep the line, but only the first time"), once))
        options[1:1] = [
            *keeping,
            Option(t("keep the line, and add an act after it…"), f"/add {number}".rstrip()),
            Option(t("keep the line, and add an act before it…"), f"/before {number}".rstrip()),
        ]
    return Choose(t("Say this instead"), options, quote=line.text)


def _scope_menu(talk: Conversation, corrector: Corrector, command: str, number: str) -> Choose:
    t, options, details = talk.t, [], []
    for scope in corrector.scopes:
        proposal, label = corrector.propose(scope), t(SCOPE_NAMES[scope])
        if proposal.loops:
            details.append(t("“{scope}” is left out, as it would loop.", scope=label))
            continue
        changes = [
            t("Scene {scene}, {when}: {before} → {after}", **c._asdict()) for c in proposal.changes
        ]
        preview = [
            describe_correction(talk, talk.scene, proposal.lesson),
            *(
                t("It contradicts: {lesson}", lesson=describe_lesson(talk, e))
                for e in proposal.contradicts
            ),
            t("Other situations that it changes: {count}.", count=len(changes)),
            *changes,
        ]
        options.append(Option(label, f"{command} {scope} {number}".rstrip(), preview=preview))
    return Choose(t("Where does it apply?"), options, details)


def _learned(talk: Conversation) -> str:
    return talk.t("Learned: {lesson}.", lesson=describe_lesson(talk, talk.lessons.latest(1)[0]))


def _lessons(session: TeachingSession, before: str) -> list[Event]:
    talk, t = session.talk, session.t
    entries = talk.lessons.latest(LESSONS_A_PAGE + 1, whole_number(before) or None)
    options = [
        Option(f"{one.id}. {describe_lesson(talk, one)}", f"/remove {one.id}", f"/lessons {before}")
        for one in entries[:LESSONS_A_PAGE]
    ]
    advice = (
        t("Choose a lesson to remove it. /redo puts it back.") if options else t("No lessons yet.")
    )
    if entries[LESSONS_A_PAGE:]:
        options.append(Option(t("Older lessons…"), f"/lessons {entries[-2].id}"))
    if before:
        options.append(Option(t("Newer lessons…"), "/lessons"))
    return [Choose(t("Lessons"), options, [advice])]


def _remove(session: TeachingSession, number: str) -> list[Event]:
    talk, t, wanted = session.talk, session.t, whole_number(number)
    found = talk.lessons.latest(1, before=wanted + 1)
    if not found or found[0].id != wanted:
        raise InputError(t("No lesson has the number {number}.", number=number[:20]))
    talk.lessons.remove(found[0], t)
    return session.lessons_changed(t("Undone: {lesson}.", lesson=describe_lesson(talk, found[0])))


def _auto(session: TeachingSession, number: str) -> list[Event]:
    t = session.t
    if number:
        return session.start_simulation(dialogue_count(number, t))
    options = [Option(str(count), f"/auto {count}") for count in SIMULATIONS_OFFERED]
    return [Choose(t("Simulated teacher"), options, [t("How many dialogues should it teach?")])]


def _save(session: TeachingSession, kind: str) -> list[Event]:
    if kind == "script":
        path = export.save_script(session.talk)
    elif kind == "demo":
        path = export.save_demonstration(session.talk, session.coach.simulated)
    else:
        raise InputError(unknown("kind", kind, ("demo", "script")))
    return [Notice(session.t("Saved as {path}", path=path), good=True)]


_LESSON = "[ACT] [SCOPE] [N]"
TEACHING = {
    SAY: Command(_say),
    GO_ON: Command(_go_on),
    "simulate": Command(TeachingSession.simulate),
    "stop": Command(TeachingSession.stop_simulation),
    "restart": COMMANDS["restart"]._replace(run=_restart),
    "act": Command(_act, later("say a player act, or list them"), "[ACT]"),
    "turn": Command(
        _turn,
        later("let the character speak first"),
        "",
        lambda session: session.player.game.kind.tells_story,
    ),
    "why": Command(_why, later("explain a line"), "[N]"),
    "instead": Command(lambda s, a: _correct(s, "instead", a), later("teach another act"), _LESSON),
    "add": Command(
        lambda s, a: _correct(s, "add", a), later("teach an act that was missing"), _LESSON
    ),
    "before": Command(
        lambda s, a: _correct(s, "before", a),
        later("teach an act that comes ahead of a line"),
        _LESSON,
        lambda session: session.player.game.kind.tells_story,
    ),
    "meant": Command(_meant, later("correct what your last line meant"), "[ACT]"),
    "values": Command(lambda s, n: [s.values(n)], later("show what each act is worth"), "[N]"),
    "lessons": Command(_lessons, later("list the lessons")),
    "remove": Command(_remove, later("remove one lesson"), "ID"),
    "changes": Command(
        lambda s, _: [ChangesShown(lessons.changes(s.talk))],
        later("list what teaching has changed"),
    ),
    "save": Command(_save, later("save this conversation"), "demo|script"),
    "auto": Command(_auto, later("let a simulated teacher run N dialogues"), "[COUNT]"),
    "success": Command(lambda s, _: _judge(s, True), later("it went well")),
    "failure": Command(lambda s, _: _judge(s, False), later("it went badly")),
}


def teaching(player: Player) -> TeachingSession:
    """A teacher's session. Its first command opens a page: `map` or `visit`."""
    return TeachingSession(player, COMMANDS | TEACHING)
