"""Experiments that drive a Conversation."""
