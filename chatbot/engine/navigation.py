"""The commands that lead from one page of a game to another."""

from typing import Literal

from chatbot.engine.changes import changed_characters
from chatbot.engine.events import Choose, Event
from chatbot.engine.ideas import ideas_of
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.player import Player
from chatbot.engine.story import Story
from chatbot.engine.story_session import Command, StorySession
from chatbot.engine.title import title_view
from chatbot.engine.views import (
    SCENES_A_FLOOR,
    CardView,
    MapScene,
    MapView,
    Option,
    Portrait,
    Recap,
    SceneAhead,
    StoryEnd,
)
from dialogues.errors import InputError, unknown
from dialogues.files import places
from dialogues.game.loading import Game


def show_title(session: StorySession, _: str = "") -> None:
    story = session.story
    title = title_view(story.files, story.progress)
    options = [option for option in title.options if session.offers(option.command)]
    session.show(title._replace(options=options, picture=story.picture(), tint=story.tint()))


def _show_map(session: StorySession, scene: str) -> None:
    """With the map already on show, this only selects another scene."""
    story, t, teaching = session.story, session.t, session.player.options.teaching
    files, scenes = story.files, story.files.file.scenes
    first = (files.file.featured or scenes)[0] if teaching else story.scene or scenes[0]
    scene = scene or (session.visited if session.visited in scenes else None) or first
    files.setting(scene)
    start, branches = scenes.index(scene) // SCENES_A_FLOOR * SCENES_A_FLOOR, story.branches(scene)
    floor = []
    for one in scenes[start : start + SCENES_A_FLOOR]:
        setting, character = files.setting(one)
        room = character.name if teaching else setting.place
        about = setting.title, setting.place, room, Portrait.of(character), setting.optional
        floor.append(
            MapScene(one, *about, "" if teaching else _standing(story, one), one in branches)
        )
    # An ending's title would give it away.
    leads_to = [
        files.setting(one)[0].title if one in scenes else t("an ending") for one in branches
    ]
    heading = (
        (t("Teach"), t("choose a character and a scene"))
        if teaching
        else (t("Map"), t("any scene, without touching your story"))
    )
    page = MapView(
        *heading, scenes, floor, scene, story.narration(scene, "intro"), leads_to, not teaching
    )
    if isinstance(session.page, MapView):
        session.page = page
    else:
        session.show(page)


def _standing(story: Story, scene: str) -> Literal["", "won", "lost", "current"]:
    if scene == story.scene:
        return "current"
    return (
        "lost" if scene in story.progress.lost else "won" if scene in story.progress.found else ""
    )


def _visit(session: StorySession, scene: str) -> None:
    """Play one scene, outside the story."""
    from_map = isinstance(session.page, MapView) or session.player.options.teaching
    session.take_up(session.story.visit(scene))
    session.back, session.visited = "map" if from_map else "title", scene


def _continue(session: StorySession, _: str = "") -> None:
    if not session.story.under_way:
        begin_story(session)
        return
    session.take_up(session.story.talk())
    session.back, session.visited = "title", None


def _start(session: StorySession, _: str) -> list[Event]:
    story, t = session.story, session.t
    if not (story.under_way or story.progress.finished):
        begin_story(session)
        return []
    options = [Option(t("Keep my story"), "/title"), Option(t("Start again"), "/new")]
    warning = t("Your progress starts again. What the characters have learned stays.")
    return [Choose(t("New story"), options, [warning])]


def begin_story(session: StorySession, _: str = "") -> None:
    _introduce(session, session.story.begin())


def _introduce(session: StorySession, recap: Recap) -> None:
    """The card before the story's current scene. Its conversation is already open."""
    _continue(session)
    t, scene = session.t, session.talk.scene
    details = [session.story.place_of(scene.id), scene.setting.place]
    options = [Option(t("Talk to {name}", name=scene.character.name), "/talk")]
    if scene.setting.optional:
        details.append(t("optional"))
        options.append(Option(t("skip this scene"), "/next"))
    options.append(Option(t("menu"), "/title"))
    about = [*filter(None, details)], scene.character.colour, session.intro()
    ahead = SceneAhead(scene.setting.title, *about, Portrait.of(scene.character))
    session.page = CardView(session.story.files.file.title, recap, options, ahead)


def move_on(session: StorySession, _: str = "") -> None:
    """Leave a scene that is over, or skip an optional one."""
    talk, story = session.talk, session.story
    if not session.in_story:
        recap, title, onward = story.recap(talk), talk.scene.setting.title, session.back
    else:
        recap, title, onward = story.advance(talk), story.files.file.title, "ending"
        if story.under_way:
            _introduce(session, recap)
            return
    if recap.narration or recap.part or recap.debrief:
        session.show(CardView(title, recap, [Option(session.t("go on"), f"/{onward}")]))
    else:
        NAVIGATION[onward].run(session, "")


def _show_ending(session: StorySession, _: str) -> None:
    story, t = session.story, session.t
    if not story.progress.finished:
        raise InputError(t("The story has not ended yet."))
    session.close()
    (title, recap), changed = story.ending(), changed_characters(session.player, story.language)
    options = [Option(t("The end"), "/title")]
    if changed:
        options.append(Option(t("put a character back"), "/characters"))
    ideas = ideas_of(session.player, story.language)
    known = [idea for idea in ideas if idea.known]
    heading = t("Ideas you grasped: {known} of {count}", known=len(known), count=len(ideas))
    end = StoryEnd(title, story.findings(), changed, heading if ideas else "", known)
    session.show(CardView(story.files.file.title, recap, options, end=end))


def _other_games(files: Game) -> dict[str, Game]:
    """The shipped ones, each in the language of `files` if it has been translated into it."""
    paths = sorted(places.GAMES.glob("*/game.yaml"))
    games = (Game(path.parent) for path in paths if path.parent.name != files.folder.name)
    translated = (
        Game(g.folder, files.language) if files.language in g.languages else g for g in games
    )
    return {game.file.id: game for game in translated}


def _list_games(session: StorySession, _: str) -> list[Event]:
    games = _other_games(session.story.files).items()
    options = [Option(g.file.title, f"/game {name}", preview=[g.file.tagline]) for name, g in games]
    return [Choose(session.t("Other games"), options)]


def _switch_game(session: StorySession, name: str) -> None:
    """Each game keeps its own progress and lessons, in the same profile."""
    player, games = session.player, _other_games(session.story.files)
    if name not in games:
        raise InputError(unknown("game", name, games))
    if name not in session.players:
        game = LoadedGame(games[name], note=player.game.note)
        session.players[name] = Player(game, player.profile, player.options)
    session.player, session.visited = session.players[name], None
    session.story = Story(session.player, games[name].language)
    show_title(session)


NAVIGATION: dict[str, Command] = {
    "title": Command(show_title, anywhere=True),
    "map": Command(_show_map, anywhere=True),
    "visit": Command(_visit, anywhere=True),
    "continue": Command(_continue, anywhere=True),
    "start": Command(_start, anywhere=True),
    "talk": Command(lambda session, _: session.show_scene(introduced=True)),
    "ending": Command(_show_ending, anywhere=True),
    "back": Command(lambda session, _: NAVIGATION[session.back].run(session, "")),
    "games": Command(_list_games, anywhere=True),
    "game": Command(_switch_game, anywhere=True),
}
