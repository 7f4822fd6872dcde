"""The offline learners on any labelled corpus, with no game."""
