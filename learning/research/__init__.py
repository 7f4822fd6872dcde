"""The papers' own methods, tables and figures, and the learners scored on a corpus."""
