-- Who is in the room, and who is a host. The room is the whole server, or the ground around the wall.

local mod = ...

local MARGIN = 4 -- so that someone on the edge does not come and go with every step

local hosts, privilege, radius = {}, nil, nil
local put_out = {}

mod.people = {} -- by name, each {host, muted}, and what chat.lua keeps

core.register_privilege("worldhost", {description = "Host the games, and place their wall"})

function mod.is_host(name)
	return hosts[name:lower()] or (privilege and core.get_player_privs(name)[privilege]) or false
end

function mod.is_near(player, distance)
	return mod.wall_at ~= nil and vector.distance(player:get_pos(), mod.wall_at) <= distance
end

local function entry_of(name)
	local client = core.get_player_information(name) or {}
	return {t = "entered", name = name, host = mod.people[name].host, language = client.lang_code}
end

local function leave(name)
	if mod.people[name] then
		mod.people[name] = nil
		mod.notify(mod.on_leave, name)
		mod.report({t = "left", name = name})
	end
end

local function look_at(player)
	local name = player:get_player_name()
	local known = mod.people[name]
	if put_out[name] or (radius and mod.wall_at and not mod.is_near(player, radius + (known and MARGIN or 0))) then
		return leave(name)
	end
	local host = mod.is_host(name)
	if not known or known.host ~= host then
		mod.people[name] = known or {}
		mod.people[name].host = host
		mod.report(entry_of(name))
	end
	if not known then
		mod.notify(mod.on_enter, name)
	end
end

local function look_at_all()
	for _, player in ipairs(core.get_connected_players()) do
		look_at(player)
	end
end

-- Returns the hosts' names that have no account, and which anybody could therefore take.
function mod.set_terms(terms)
	radius = terms.radius and mod.number(terms.radius, 1, 1e5)
	privilege = terms.privilege and mod.text(terms.privilege)
	hosts, put_out = {}, {}
	local unclaimed = {}
	for _, name in ipairs(terms.hosts) do
		hosts[mod.text(name):lower()] = true
		unclaimed[#unclaimed + 1] = not core.player_exists(name) and name or nil
	end
	look_at_all()
	return unclaimed[1] and unclaimed
end

function mod.roll_call()
	local present = {}
	for name, person in pairs(mod.people) do
		person.muted = false -- the daemon will say who is
		present[#present + 1] = entry_of(name)
	end
	return present[1] and present
end

function mod.orders.mute(order)
	if mod.people[order.name] then
		mod.people[order.name].muted = order.muted == true
	end
end

-- Out of the room until they next log in. Whether they may stay on the server is its owner's affair.
function mod.orders.eject(order)
	put_out[order.name] = mod.people[order.name] and true
	leave(order.name)
end

table.insert(mod.on_give_up, function()
	for _, person in pairs(mod.people) do
		person.muted = false
	end
end)

core.register_on_joinplayer(mod.guarded(look_at))
core.register_on_leaveplayer(mod.guarded(function(player)
	put_out[player:get_player_name()] = nil
	leave(player:get_player_name())
end))
mod.every(1, look_at_all)
