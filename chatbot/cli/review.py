"""`cuetalk review`."""

import sys
from typing import Annotated

from typer import Argument, Option, getchar

from chatbot.authoring.demo_files import editable_game
from chatbot.authoring.examples import NewExample, add_examples
from chatbot.authoring.topic_sheets import NewTopic, TopicScope
from chatbot.authoring.topics import add_topic
from chatbot.authoring.unanswered import LineGroup, unanswered
from chatbot.cli.options import OwnGameOption
from chatbot.cli.profile import existing_profile
from chatbot.frontends.plain.printing import show
from chatbot.store.names import profile_path
from dialogues.domain.acts import MAX_LINE_LENGTH
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.transcripts.demonstrations import checked_act
from dialogues.wording.describe import describe_player_act

GROUPS_LISTED = 50
LINES_A_GROUP = 5
"""Only the lines that are shown go into the game."""


def review(
    profiles: Annotated[
        list[str] | None, Argument(help="Default: the default profile.", metavar="[PROFILE]...")
    ] = None,
    game_name: OwnGameOption = None,
    scene: Annotated[str, Option(metavar="ID", help="Review only this scene.")] = "",
    lang: Annotated[str | None, Option(metavar="CODE", help="The language played in.")] = None,
    listing: Annotated[bool, Option("--list", help="List them, and change nothing.")] = False,
) -> None:
    """Go through the lines that went unanswered, and turn them into examples or topics."""
    game = Game(editable_game(game_name).folder, lang)
    if scene:
        game.scene(scene)
    names = map(existing_profile, profiles) if profiles else [profile_path("default").stem]
    groups = unanswered(game, dict.fromkeys(names), scene)
    show(*map(_summary, groups[: None if listing else GROUPS_LISTED]))
    if not groups:
        show("No line went unanswered.")
    for group in () if listing else groups:
        if not _review_group(game, group):
            break


def _summary(group: LineGroup) -> str:
    frowns = f", {group.frowns} frowned at" if group.frowns else ""
    return f"{group.lines.total():>4} × {_shown(group)[0]}  (scene {group.scene}{frowns})"


def _shown(group: LineGroup) -> list[str]:
    return [text for text, _ in group.lines.most_common(LINES_A_GROUP)]


def _review_group(game: Game, group: LineGroup) -> bool:
    """Ask what to do with a group, and do it. Returns False if the author quits."""
    scene = game.scene(group.scene)
    acts = filter(scene.domain.heard_spec, group.nearest)
    nearest = {str(number): act for number, act in enumerate(acts, 1)}
    show(f"\nIn scene {group.scene}:", *(f"  “{text}”" for text in _shown(group)))
    show(*(f"{key}  The player {describe_player_act(scene, act)}" for key, act in nearest.items()))
    show("e  An example of another act    t  A new topic    s  Skip    q  Quit")
    while (key := _key()) not in ("s", "q"):
        try:
            if key in (*nearest, "e"):
                act = nearest.get(key) or _typed("Which act, such as a goal's id or about(TOPIC)?")
                act = checked_act("player", act, scene.domain)
                done = add_examples(
                    game, [NewExample(scene.id, act, text) for text in _shown(group)]
                )
            elif key == "t":
                done = [_new_topic(game, group)]
            else:
                raise InputError("Press one of those keys.")
        except InputError as error:
            if error.path:
                raise
            show(str(error))
            continue
        show(*done)
        break
    return key != "q"


def _new_topic(game: Game, group: LineGroup) -> str:
    if game.language != game.own_language:
        raise InputError("Write a new topic in the game's own language first, without --lang.")
    setting, character = game.setting(group.scene)
    names = _typed("What is it called? Commas part its names, and Enter gives it none.")
    if not (reply := _typed(f"What does {character.name} say?")):
        raise InputError("A topic needs a reply. Nothing was added.")
    topic = NewTopic(reply, _shown(group), [n.strip() for n in names.split(",") if n.strip()])
    topic.scope = TopicScope(setting.character)
    return f"Added to {add_topic(game, topic)}."


def _key() -> str:
    """One key in a terminal, and one line from a pipe."""
    pressed = getchar() if sys.stdin.isatty() else sys.stdin.readline() or "q"
    return pressed.strip().lower() or "s"


def _typed(question: str) -> str:
    show(question)
    if len(line := " ".join(sys.stdin.readline().split())) > MAX_LINE_LENGTH // 2:
        raise InputError(f"That is over {MAX_LINE_LENGTH // 2:,} characters. Nothing was added.")
    return line
