"""What a room plays next, and when. Like a game, it has no clock, socket or file."""
