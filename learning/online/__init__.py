"""How a character changes in play: her habits, her manner and a teacher's lessons."""
