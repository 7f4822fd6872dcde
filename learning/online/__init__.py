"""How a character changes in play: its habits, its style and a teacher's lessons."""
