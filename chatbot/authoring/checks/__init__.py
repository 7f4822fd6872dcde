"""`cuetalk check`: every problem of a game at once."""
