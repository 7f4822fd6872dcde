"""Timings and scores; run them with `python -m benchmarks`."""
