-- Clicks. A hand reaches four nodes, so people near the wall are lent a pointer. It neither digs nor
-- builds, and cannot be put anywhere else, so that none is left when the mod is removed.

local mod = ...

local ITEM = "worldhost:pointer"
local REACH = 48
local HELD_SECONDS = 0.6 -- a held button strikes about four times a second

local last = {} -- each player's latest strike

function mod.click(player, prop)
	local name = player and player:get_player_name()
	if not prop or not mod.people[name] then
		return
	end
	local before = last[name]
	last[name] = {prop = prop, at = mod.now()}
	if not before or before.prop ~= prop or last[name].at - before.at > HELD_SECONDS then
		mod.report({t = "clicked", name = name, prop = prop})
	end
end

local function stroke(x, y, colour)
	return (":%d,%d=[combine\\:2x2\\^[noalpha\\^[colorize\\:%s\\:255"):format(x, y, colour)
end

local image = "[combine:16x16"
for step = 1, 13 do
	image = image .. stroke(step, 14 - step, step > 10 and "#ffd45e" or "#27467f")
end

core.register_craftitem(ITEM, {
	description = mod.words("", "pointer"),
	inventory_image = image,
	wield_scale = vector.new(0.6, 0.6, 0.6),
	range = REACH,
	stack_max = 1,
	groups = {not_in_creative_inventory = 1},
	on_use = mod.guarded(function(_, player, target)
		local entity = target.type == "object" and target.ref:get_luaentity()
		if entity and entity.name == "worldhost:box" then
			mod.click(player, entity.prop)
		end
	end),
	on_place = function() end,
	on_drop = function() end,
})

core.register_allow_player_inventory_action(mod.guarded(function(_, action, inventory, move)
	local stack = action == "move" and inventory:get_stack(move.from_list, move.from_index) or move.stack
	if stack:get_name() == ITEM and action ~= "put" and move.to_list ~= "main" then
		return 0
	end
end))

local function label(inventory, text)
	for index, stack in ipairs(inventory:get_list("main")) do
		if stack:get_name() == ITEM and stack:get_description() ~= text then
			stack:get_meta():set_string("description", text)
			inventory:set_stack("main", index, stack)
		end
	end
end

local function lend(player, is_due)
	local inventory = player:get_inventory()
	local has_it = inventory:contains_item("main", ITEM)
	if has_it and not is_due then
		inventory:remove_item("main", ITEM)
	elseif is_due and not has_it then
		inventory:add_item("main", ITEM)
	elseif is_due then
		label(inventory, mod.words(player:get_player_name(), "pointer"))
	end
end

local function lend_to_all()
	for _, player in ipairs(core.get_connected_players()) do
		lend(player, mod.people[player:get_player_name()] and mod.is_near(player, REACH))
	end
end

local take_back = mod.guarded(function(player)
	last[player:get_player_name()] = nil
	lend(player, false)
end)

table.insert(mod.on_enter, lend_to_all)
mod.every(0.5, lend_to_all)
core.register_on_leaveplayer(take_back)
core.register_on_shutdown(function()
	for _, player in ipairs(core.get_connected_players()) do
		take_back(player)
	end
end)
-- First of all, or a game would put it among the player's bones.
core.register_on_dieplayer(take_back)
table.insert(core.registered_on_dieplayers, 1, table.remove(core.registered_on_dieplayers))
