"""The papers' own methods, tables and figures."""
