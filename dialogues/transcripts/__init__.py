"""Dialogues written down: the text notation, JSON Lines and sheets."""
