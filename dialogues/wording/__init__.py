"""From acts to words, and the interface's own phrases."""
