"""Many pupils on one game, and what their teacher sees and decides. It knows nothing of HTTP."""
