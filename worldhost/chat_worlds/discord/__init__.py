"""A Discord channel, through a bot of the host's own."""
