"""`cuetalk setup`."""

from chatbot.cli.terminal import progress_bar
from dialogues.errors import Failure
from dialogues.game.loading import Game, game_folder
from dialogues.understanding import encoder
from dialogues.understanding.listener import Listener


def setup() -> None:
    """Download the sentence encoder (24 MB), with which characters understand more."""
    encoder.require_runtime()
    if encoder.switched_off():
        raise Failure(f"{encoder.SETTING} is `off`. Unset it to use the sentence encoder.")
    loaded = encoder.open_encoder() or _downloaded()
    # Indexing the examples now makes the first scene quicker still.
    mission = Game(game_folder(None))
    for language in mission.languages:
        Listener(Game(mission.folder, language), mission.file.scenes[0], loaded)
    folder = encoder.chosen_folder() or encoder.download_folder()
    print(f"The sentence encoder is ready, in {folder}")


def _downloaded() -> encoder.Encoder:
    with progress_bar() as bar:
        task = bar.add_task("Downloading the sentence encoder", total=1)
        try:
            encoder.download(lambda share: bar.update(task, completed=share))
        except Failure as error:
            advice = f"Games still play, on words alone. {encoder.SETTING} can name a local copy."
            raise Failure(f"{error} {advice}") from None
    return encoder.Encoder(encoder.download_folder())
