"""JSON lines, for game engines and scripts."""
