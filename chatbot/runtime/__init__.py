"""A game's characters for another program: what `play --jsonl` does, as Python calls."""

from chatbot.runtime.replies import Reading, Reply, SpokenLine
from chatbot.runtime.runtime import Runtime
from chatbot.runtime.talk import Talk

__all__ = ["Reading", "Reply", "Runtime", "SpokenLine", "Talk"]
