"""What can be said: acts, games, transcripts, state, understanding and wording."""
