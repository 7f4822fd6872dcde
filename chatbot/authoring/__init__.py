"""Making a game with no code: starting one, checking it, and giving it demonstrations."""
