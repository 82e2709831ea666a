"""Worlds that are a chat: Twitch and Discord. Like any plugin, they import `worldhost.api.world` alone."""
