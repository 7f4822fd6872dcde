"""From a player's words to acts with confidences. `listener.Listener` is the way in."""
