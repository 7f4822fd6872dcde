"""TownInfo's simulated user, and the channel that it is heard through."""
