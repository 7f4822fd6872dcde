"""`cuetalk profile`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from chatbot.cli.main import command_group
from chatbot.cli.options import GameOption, ModelOption
from chatbot.store.archive import export_profile, import_profile
from chatbot.store.journal import Journal
from chatbot.store.names import profile_path
from chatbot.store.profile import Profile, erase_profile, profile_names
from chatbot.store.publishing import Publisher
from dialogues.errors import Failure, InputError, unknown
from dialogues.files import places
from dialogues.files.text import printable
from dialogues.game.loading import Game, game_folder

app = command_group("Your stored progress and lessons.", no_args_is_help=False)
Name = Annotated[str, Argument(metavar="NAME", help="The profile.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Do not ask first.")]


def existing_profile(name: str) -> str:
    """The name as it is stored, which may be in another letter case."""
    if not (path := profile_path(name)).is_file():
        raise InputError(unknown("profile", name, profile_names()))
    return path.stem


def _snapshot(name: str) -> Profile:
    """Opening an old profile for writing gives its lessons their random ids."""
    with suppress(Failure):  # One that is in use or read-only can still be copied.
        Profile(name).close()
    return Profile.snapshot(name)


@app.callback(invoke_without_command=True)
def _default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_profiles()


@app.command("list")
def list_profiles() -> None:
    """List the profiles and what they hold."""
    for name in profile_names():
        try:
            with Profile(name, writing=False) as profile:
                ((visits,),) = profile.rows("SELECT count(*) FROM visits")
                print(f"{name}: {Journal(profile).cues} cues, {visits} conversations")
        except Failure as error:
            print(f"{name}: {getattr(error, 'message', error)}")
    print(f"Profiles are kept in {places.profiles()}")


@app.command()
def reset(name: Name = "default", yes: Yes = False) -> None:
    """Empty a profile of its lessons, transcripts and progress."""
    name = existing_profile(name)
    if not yes:
        typer.confirm(f"Forget every lesson, transcript and story in {name!r}?", abort=True)
    erase_profile(name, keep_empty=True)
    print(f"The profile {name!r} is as new.")


@app.command()
def delete(name: Name, yes: Yes = False) -> None:
    """Delete a profile."""
    name = existing_profile(name)
    if not yes:
        typer.confirm(f"Delete the profile {name!r}, with all its lessons?", abort=True)
    erase_profile(name, keep_empty=False)
    print(f"The profile {name!r} is deleted.")


@app.command()
def export(name: Name, file: Annotated[Path, Argument(help="The JSON file to write.")]) -> None:
    """Write a profile's lessons, transcripts and progress to one file."""
    existing_profile(name)
    if file.is_file():
        raise InputError("This file already exists. Choose another name, or remove it.", file)
    with _snapshot(name) as profile:
        export_profile(profile, file)
    print(f"Exported to {file}")


@app.command("import")
def import_(
    file: Annotated[Path, Argument(help="A file from `cuetalk profile export`.")],
    name: Annotated[str | None, Argument(help="The new profile. Default: the file's name.")] = None,
) -> None:
    """Make a new profile from an exported one."""
    import_profile(file, name or file.stem)
    print(f"Imported as the profile {name or file.stem!r}.")


@app.command()
def publish(
    out: Annotated[Path, Option(metavar="DIR", help="The model folder to write.")],
    name: Name = "default",
    game: GameOption = None,
    model: ModelOption = None,
    character: Annotated[
        str | None, Option(metavar="ID", help="One character. Default: all that were taught.")
    ] = None,
    blank: Annotated[bool, Option("--blank", help="Those taught from blank.")] = False,
    typed_lines: Annotated[
        bool, Option("--typed-lines", help="Also the lines whose meaning you corrected.")
    ] = False,
    replace: Annotated[
        bool, Option("--replace", help="Drop what the folder holds for these characters.")
    ] = False,
    yes: Yes = False,
) -> None:
    """Write taught characters as a model that others load with --model."""
    existing_profile(name)
    with _snapshot(name) as profile:
        publisher = Publisher(Journal(profile), Game(game_folder(game)), character, blank)
    lines = publisher.typed_lines()
    if lines and typed_lines:
        print("These typed lines will be published:", *map(printable, lines), sep="\n  ")
        if not yes:
            typer.confirm("Publish them?", abort=True)
    others = publisher.publish(out, model, typed_lines, replace)
    print(f"Published {', '.join(others)} in {out}. Load it with --model.")
    for taught in filter(others.get, others):
        print(f"{taught} keeps {others[taught]} earlier lessons. --replace drops the folder's.")
    if lines and not typed_lines:
        print(f"Typed lines left out: {len(lines)}. --typed-lines shows them, and adds them.")
