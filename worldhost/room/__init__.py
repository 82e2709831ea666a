"""One running room: who is there, which game is next, and what its worlds are sent."""
