"""What a game looks like: props, the HUD, scenes and face images."""
