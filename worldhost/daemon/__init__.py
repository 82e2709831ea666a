"""The process: its config, its rooms, its start and its stop."""
