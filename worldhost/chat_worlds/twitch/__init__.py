"""A Twitch channel, whose chat is read with no account."""
