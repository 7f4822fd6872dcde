"""`cuetalk profile`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from chatbot.cli.main import command_group
from chatbot.cli.options import GameOption, ModelOption
from chatbot.store.archive import export_profile, import_profile
from chatbot.store.journal import Journal
from chatbot.store.profile import Profile, lock, profile_names, profile_path
from chatbot.store.published import publish as publish_lessons
from dialogues.errors import Failure, InputError, unknown
from dialogues.files import places
from dialogues.game.loading import Game, game_folder

app = command_group("Your stored progress and lessons.", no_args_is_help=False)
Name = Annotated[str, Argument(metavar="NAME", help="The profile.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Do not ask first.")]


def _existing(name: str) -> Path:
    if not (path := profile_path(name)).is_file():
        raise InputError(unknown("profile", name, profile_names()))
    return path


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
    _erase(name, yes, f"Forget every lesson, transcript and story in {name!r}?")
    Profile(name).close()
    print(f"The profile {name!r} is as new.")


@app.command()
def delete(name: Name, yes: Yes = False) -> None:
    """Delete a profile."""
    _erase(name, yes, f"Delete the profile {name!r}, with all its lessons?")
    print(f"The profile {name!r} is deleted.")


def _erase(name: str, yes: bool, question: str) -> None:
    path = _existing(name)
    if not yes:
        typer.confirm(question, abort=True)
    with closing(lock(path)):
        for suffix in ("-wal", "-shm", ""):
            path.with_name(path.name + suffix).unlink(missing_ok=True)


@app.command()
def export(name: Name, file: Annotated[Path, Argument(help="The JSON file to write.")]) -> None:
    """Write a profile's lessons, transcripts and progress to one file."""
    _existing(name)
    if file.exists():
        raise InputError("This file already exists. Choose another name, or remove it.", file)
    with Profile.snapshot(name) as profile:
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
) -> None:
    """Write taught characters as a model that others load with --model."""
    _existing(name)
    with Profile.snapshot(name) as profile:
        taught = publish_lessons(
            Journal(profile), Game(game_folder(game)), model, out, character, blank
        )
    print(f"Published {', '.join(taught)} in {out}. Load it with --model.")
