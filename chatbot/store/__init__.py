"""What is kept for the user: one SQLite file for each profile."""
