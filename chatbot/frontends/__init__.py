"""The app, plain lines and JSON lines. They draw events and send commands."""
