"""Luanti (Minetest): a mod on the server calls this adapter over HTTP. docs/luanti.md is the manual."""
