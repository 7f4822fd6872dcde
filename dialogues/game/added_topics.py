"""Topics that are laid over a game's files while it runs, such as a teacher's answers.

They may hold what players typed, so they are in no digest and no cache on disk.
"""

from pathlib import Path
from typing import NamedTuple

from dialogues.files.yamlfile import Document
from dialogues.game.act_schema import TopicEntry
from dialogues.game.layers import Layer, Merged, Place


class AddedTopic(NamedTuple):
    """It exists in every language, so that a conversation can switch, but is heard in one."""

    id: str
    language: str
    scene: str
    """The one that it was written for."""
    character: str
    """Who knows it. If empty, everyone does."""
    examples: tuple[str, ...]
    """With none it is withdrawn, and remains only so that the logs that name it can be read."""
    reply: str
    """Plain text, with no placeholders."""

    def is_heard_in(self, language: str) -> bool:
        return bool(self.examples) and language == self.language

    def declared(self) -> Merged[TopicEntry]:
        entry = TopicEntry.model_construct(
            examples=list(self.examples),
            title="" if self.examples else self.id,
            hidden=not self.examples,
            replies=[self.reply.replace("{", "{{").replace("}", "}}")],
        )
        layer = Layer(None, Place((Document(Path(), {}),)), shared=not self.character)
        return Merged(entry, ((entry, layer, ()),))
