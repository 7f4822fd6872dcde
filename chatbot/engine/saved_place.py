"""The page that a player is on, kept in the profile so that a new session can open there."""

from contextlib import suppress

from pydantic import BaseModel, ValidationError

from chatbot.engine.conversation import Conversation
from chatbot.engine.navigation import NAVIGATION, show_title
from chatbot.engine.story_session import StorySession
from chatbot.engine.views import CardView, MapView
from dialogues.errors import InputError

_KIND, _NAME = "place", "latest"


class SavedPlace(BaseModel, defer_build=True):
    """With none of a scene, a card or a map, it is the title."""

    scene: str | None = None
    visit: int | None = None
    in_story: bool = False
    back: str = "title"
    card: CardView | None = None
    on_map: str | None = None
    """The scene that is selected there."""


def place_of(session: StorySession) -> SavedPlace:
    page, talk = session.page, session.talk if session.talking else None
    return SavedPlace(
        scene=talk.scene.id if talk else None,
        visit=talk.visit if talk else None,
        in_story=session.in_story,
        back=session.back,
        card=page if isinstance(page, CardView) else None,
        on_map=page.selected if isinstance(page, MapView) else None,
    )


def save_place(session: StorySession, place: SavedPlace) -> None:
    session.player.visits.remember(_KIND, {_NAME: place.model_dump(mode="json")})


def return_to_place(session: StorySession, _: str = "") -> None:
    """A place that the game no longer has leads to the title."""
    story = session.story
    if story.progress.language in story.files.languages:
        story.language = story.progress.language
    show_title(session)
    with suppress(InputError, ValidationError):
        _open(session, SavedPlace.model_validate(session.player.visits.recall(_KIND).get(_NAME)))


def _open(session: StorySession, place: SavedPlace) -> None:
    story = session.story
    if place.in_story and story.under_way:
        session.take_up(story.talk())
    elif place.scene and not place.in_story:
        where = place.scene, story.language, place.visit, story.progress.facts
        session.take_up(Conversation(session.player, *where))
    elif place.on_map:
        NAVIGATION["map"].run(session, place.on_map)
    session.back = place.back
    # The story is saved before the place, so a card from before a crash may be out of date.
    if place.card and place.scene == (session.talk.scene.id if session.talking else None):
        session.page = place.card
