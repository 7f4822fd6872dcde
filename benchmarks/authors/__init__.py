"""Learning scripted authors, through the commands: `python -m benchmarks.authors --help`."""
