"""Game, player and conversation, split by how long each lives."""
