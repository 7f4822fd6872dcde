"""The game: title, map, narration and scenes."""
