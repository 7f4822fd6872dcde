"""Rewards and policies from demonstrations, on arrays."""
