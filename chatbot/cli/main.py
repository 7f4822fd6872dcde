"""The entry point. Only the command that runs is imported, which keeps every start short."""

import gc
import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from chatbot.cli.process import collect_from_now, complain, exit_status
from dialogues.errors import Failure
from dialogues.memory import limit_allocator

if TYPE_CHECKING:
    from typer import Typer

COMMANDS = {
    "play": ("play.play", "Play a game. This is the default command."),
    "teach": ("play.teach", "Teach a character with cues, and see why it acts as it does."),
    "serve": ("serve.serve", "Play in a browser, alone or as a class."),
    "profile": ("profile.app", "List, reset, delete, export, import and publish profiles."),
    "setup": ("setup.setup", "Download the sentence encoder now."),
    "new": ("new.new", "Write a small game to start from."),
    "language": ("language.language", "Start a game's own language pack."),
    "check": ("check.check", "Report every problem in a game."),
    "wizard": ("wizard.wizard", "Demonstrate a character by playing it."),
    "import": ("importing.import_dialogues", "Add dialogues, examples or topics from files."),
    "review": ("review.review", "Turn players' unanswered lines into examples or topics."),
    "train": ("train.train", "Learn rewards and policies from demonstrations."),
    "inspect": ("inspect.inspect", "Show what a character values and where it is unsure."),
    "pin": ("pin.pin", "Write a learned rule into its scene's file."),
    "lines": ("lines.lines", "Write every line with its key, as a sheet for voice recording."),
    "replay": ("replay.replay", "Run scripted dialogues as tests."),
    "evaluate policy": ("evaluate_policy.policy", "Compare the learners on a labelled corpus."),
    "evaluate understanding": ("evaluate_understanding.understanding", "Score understanding."),
    "experiment birl": ("experiment_birl.birl", "Bayesian IRL: Table 2, Figures 1 and 2."),
    "experiment social": ("experiment_social.social", "Social rewards: Figure 2."),
    "experiment noise": ("experiment_social.noise", "Social rewards: Figure 3."),
    "experiment cue-noise": ("experiment_social.cue_noise", "Social rewards: Table 3."),
    "experiment cue-trust": (
        "experiment_social.cue_trust",
        "Cues as evidence, and unreliable users.",
    ),
    "experiment teaching": ("experiment_teaching.teaching", "How fast and how safely cues teach."),
}
GROUPS = {
    "evaluate": "Score policies or understanding on labelled data.",
    "experiment": "Reproduce the papers' tables and figures.",
}


def command_group(summary: str, no_args_is_help: bool = True) -> "Typer":
    from typer import Typer  # Late, so that Ctrl+C during this slow import is caught too.

    return Typer(
        help=summary,
        add_completion=False,
        no_args_is_help=no_args_is_help,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def build(arguments: list[str]) -> "Typer":
    """The command line, with the real function behind the command that `arguments` name."""
    gc.disable()  # Importing makes many objects and no garbage.
    root = command_group("Game characters that learn to talk.")
    groups = {"": root} | {name: command_group(summary) for name, summary in GROUPS.items()}
    for name, (target, summary) in COMMANDS.items():
        group, _, leaf = name.rpartition(" ")
        command = _listed_only
        if arguments[: name.count(" ") + 1] == name.split():
            module, _, attribute = target.partition(".")
            command = getattr(import_module(f"chatbot.cli.{module}"), attribute)
        if isinstance(command, type(root)):
            groups[group].add_typer(command, name=leaf)
        else:
            groups[group].command(leaf, short_help=summary)(command)
    for name in GROUPS:
        root.add_typer(groups[name], name=name)
    collect_from_now()
    return root


def _listed_only() -> None:
    """A placeholder for a command that is listed in the help but is not being run."""


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    if arguments == ["--version"]:
        print("cuetalk", import_module("importlib.metadata").version("cuetalk"))
        return 0
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    try:
        build(arguments)(arguments, prog_name="cuetalk")
    except SystemExit as stop:
        return int(stop.code or 0)
    except (Failure, OSError) as error:
        complain(error)
        return getattr(error, "exit_status", 1)
    return 0


def main() -> None:
    # The matrices are small: more threads only add start-up time and vary the last digits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would search every installed package for plug-ins, and a plug-in could log lines.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    limit_allocator()
    sys.exit(exit_status(lambda: run(sys.argv[1:])))
