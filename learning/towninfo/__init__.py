"""TownInfo as a decision problem."""
