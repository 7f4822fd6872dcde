"""`cuetalk serve`: the player's page, the teacher's page, and engines' requests over HTTP."""
