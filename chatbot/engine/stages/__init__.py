"""Each kind of game as a stage for a conversation."""
