"""The seed user's tools, for any front end."""
