"""What people run: one Conversation, and the front ends and store around it."""
