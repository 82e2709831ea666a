"""The 3D viewer. It draws props, the HUD and what is personal, and knows no game."""
