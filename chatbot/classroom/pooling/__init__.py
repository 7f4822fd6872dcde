"""What a class has taught: its cues, pooled into changes for the teacher to accept."""
