"""From demonstrations to a character: rules, rewards, planning and questions for the author."""
