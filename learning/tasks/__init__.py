"""The games as decision problems."""
