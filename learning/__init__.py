"""How characters learn."""
