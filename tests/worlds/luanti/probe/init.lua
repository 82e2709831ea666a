-- Chat commands for tests.

-- Turns a player's head, which is surer than moving a real client's mouse.
core.register_chatcommand("aim", {
	params = "<name> <x>,<y>,<z>",
	func = function(_, text)
		local name, place = text:match("(%S+) (.+)")
		local player = core.get_player_by_name(name)
		local eye = vector.offset(player:get_pos(), 0, player:get_properties().eye_height, 0)
		local way = vector.direction(eye, core.string_to_pos(place))
		player:set_look_horizontal(core.dir_to_yaw(way))
		player:set_look_vertical(-math.asin(way.y))
		return true, "Aimed."
	end,
})

core.register_chatcommand("entities", {
	func = function()
		local count = 0
		for _ in pairs(core.luaentities) do
			count = count + 1
		end
		return true, ("Entities: %d."):format(count)
	end,
})

-- Counts what is not air around the wall.
core.register_chatcommand("nodes", {
	func = function()
		local low, high = vector.new(-20, 0, -20), vector.new(20, 40, 20)
		core.load_area(low, high)
		return true, ("Nodes: %d."):format(41 ^ 3 - #core.find_nodes_in_area(low, high, {"air", "ignore"}))
	end,
})
