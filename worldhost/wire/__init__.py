"""The built-in world's protocol, and a Python client for it."""
