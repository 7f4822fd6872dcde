"""Scripted dialogues as tests."""
