"""Simulated players for stories, and TownInfo's simulated user."""
