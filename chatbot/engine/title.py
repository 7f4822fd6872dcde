"""The title page. It needs only a game's files, so it can be drawn while the engine is loaded."""

from chatbot.engine.views import Option, Portrait, TitleView
from chatbot.store.visits import Progress
from dialogues.game.loading import Game
from dialogues.game.schema import Character
from dialogues.wording.interface import Translator

LANGUAGE_NAMES = {"en": "English", "fr": "Français"}


def title_view(files: Game, progress: Progress) -> TitleView:
    t, file, options, hosts = Translator(files.language), files.file, [], {}
    if progress.scene is not None:
        options.append(Option(t("Continue"), "/continue"))
    options.append(Option(t("New story"), "/start"))
    for scene in file.featured:
        character = files.translated(files.character_file(scene), Character)
        hosts[len(options)] = Portrait.of(character)
        options.append(Option(t("Talk to {name}", name=character.name), f"/visit {scene}"))
    if progress.finished:
        options.append(Option(t("See the ending again"), "/ending"))
    if len(file.scenes) > 1:
        options.append(Option(t("Map"), "/map"))
    options.append(Option(t("How you changed them"), "/characters"))
    if files.shipped:
        options.append(Option(t("Other games"), "/games"))
    if other := files.next_language:
        options.append(Option(LANGUAGE_NAMES.get(other, other), f"/language {other}"))
    options += [Option(t("Help"), "/help"), Option(t("Quit"), "/quit")]
    return TitleView(file.title, file.tagline, options, hosts)
