-- Shows what a worldhost daemon orders, and reports what players say and click. It knows no game, stores
-- nothing and changes no node. messages.py, in worldhost's source, describes the orders and the events.

local http = core.request_http_api() -- works only here, and must stay out of other mods' reach
if not http then
	core.log("error", "[worldhost] This mod may not call worldhost. " ..
		"Add 'secure.http_mods = worldhost' to the server's config, and restart the server.")
	return
end

local mod = {
	path = core.get_modpath("worldhost"),
	orders = {}, -- what to do for each kind of order
	on_link = {}, -- called when a daemon answers that knows nothing of this server yet
	on_give_up = {}, -- when it has been away for long
	on_enter = {}, -- with the name of a player who comes into the room
	on_leave = {},
}

for _, part in ipairs({"guard", "words", "people", "chat", "boxes", "pointer", "hud", "forms"}) do
	assert(loadfile(mod.path .. "/" .. part .. ".lua"))(mod)
end
assert(loadfile(mod.path .. "/bridge.lua"))(mod, http)
