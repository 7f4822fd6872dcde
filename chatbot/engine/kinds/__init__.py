"""Each kind of game, as scenes that are ready to be played."""
