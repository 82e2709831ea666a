-- The props, as entities that the map never stores. The engine drops them when their area unloads, so this
-- keeps what is wanted, and makes whatever is missing. A box thus never stands twice.

local mod = ...

local SIGHT = 100 -- the wall's area is loaded for a player this near
local LONGEST_FACE, LONGEST_SIDE = 50000, 500 -- an entity's properties must fit in 65,535 bytes

local wanted, standing = {}, {} -- by id

local function on_click(self, player)
	mod.click(player, self.prop)
	return true -- no damage
end

core.register_entity("worldhost:box", {
	initial_properties = {
		visual = "cube",
		static_save = false,
		physical = false,
		glow = 14,
		shaded = false,
		damage_texture_modifier = "",
	},
	on_punch = mod.guarded(on_click),
	on_rightclick = mod.guarded(on_click),
	on_blast = function() return false, false, {} end,
})

local function take_down(id)
	if standing[id] then
		standing[id]:remove()
		standing[id] = nil
	end
end

local function is_standing(id)
	return standing[id] and standing[id]:get_pos() ~= nil
end

-- Returns false while its area is not loaded.
local function stand(id)
	local box = wanted[id]
	if not is_standing(id) then
		standing[id] = core.get_node_or_nil(box.at) and core.add_entity(box.at, "worldhost:box") or nil
		if not standing[id] then
			return false
		end
		standing[id]:set_armor_groups({immortal = 1})
	end
	standing[id]:set_properties(box.properties)
	standing[id]:get_luaentity().prop = box.prop
	return true
end

local function read(box)
	local size, side = mod.vector(box.size, 0, 1000), mod.text(box.side, LONGEST_SIDE)
	local textures, half = {side, side, side, side, side, side}, vector.divide(size, 2)
	textures[math.floor(mod.number(box.front, 1, 6))] = mod.text(box.face, LONGEST_FACE)
	return {
		at = mod.vector(box.at),
		prop = box.prop and mod.text(box.prop),
		properties = {
			textures = textures,
			visual_size = size,
			selectionbox = {-half.x, -half.y, -half.z, half.x, half.y, half.z},
			pointable = box.prop ~= nil,
		},
	}
end

local function mend()
	local unloaded, is_watched = {}, false
	for id, box in pairs(wanted) do
		if not is_standing(id) and not stand(id) then
			local block = vector.floor(vector.divide(vector.round(box.at), 16))
			unloaded[core.hash_node_position(block)] = vector.round(box.at)
		end
	end
	for _, player in ipairs(core.get_connected_players()) do
		is_watched = is_watched or mod.is_near(player, SIGHT)
	end
	for _, at in pairs(is_watched and unloaded or {}) do
		core.emerge_area(at, at)
	end
end

local put = mod.guarded(function(order)
	local id, box = mod.text(order.id), read(order)
	if wanted[id] and not vector.equals(wanted[id].at, box.at) then
		take_down(id) -- news of a move may get lost on its way to a client, but not that of a new entity
	end
	wanted[id] = box
	stand(id)
end)

local function drop(id)
	take_down(id)
	wanted[id] = nil
end

function mod.orders.boxes(order)
	for _, id in ipairs(order.drop or {}) do
		drop(id)
	end
	for _, box in ipairs(order.put or {}) do
		put(box)
	end
end

function mod.orders.wall(order)
	local kept = {}
	for _, box in ipairs(order.put or {}) do
		kept[box.id] = true
	end
	for id in pairs(wanted) do
		if not kept[id] then
			drop(id)
		end
	end
	mod.wall_at = order.at and mod.vector(order.at)
	mod.orders.boxes(order)
	mend()
end

table.insert(mod.on_give_up, function() mod.orders.wall({}) end)
table.insert(mod.on_enter, mend)
mod.every(0.5, mend)
