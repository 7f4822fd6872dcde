"""The cuetalk command: one module for each subcommand."""
