"""Facial cues: reading one, learning from it, and what the character does about it."""
