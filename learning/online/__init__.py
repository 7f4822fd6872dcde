"""How a character changes in play: her habits, her style and a teacher's lessons."""
