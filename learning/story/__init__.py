"""A story's scene as a decision problem: features, planning, policy and simulated player."""
