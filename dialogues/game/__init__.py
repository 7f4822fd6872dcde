"""A game's files: their schemas, loading and translations."""
