"""Acts as data, facts, conditions, the state, and how an act changes it."""
