"""TownInfo: a tourist office that finds venues, and what can be said there."""
