"""Simulated players, wizards and teachers."""
