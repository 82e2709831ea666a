-- What stays in a player's sight: the clock and the turn, their own prompt and notes, and rings around
-- the props to click. All of it is text, since a client keeps every texture that it has ever been sent.

local mod = ...

local LINE = 20 -- pixels
local FOOT = -92 -- above the hotbar and the hearts
local SHADE = "[combine:1x1^[noalpha^[opacity:170"
local CREAM, GOLD, BLUE = 0xf2e9d3, 0xffd45e, 0x7db8ff
local MOST_RINGS = 30

local status -- for everyone
local own, shown = {}, {} -- by name

local function clock_text(seconds)
	local whole = math.max(0, math.ceil(seconds))
	if whole >= 3600 then
		return ("%d:%02d:%02d"):format(math.floor(whole / 3600), math.floor(whole / 60) % 60, whole % 60)
	end
	return ("%d:%02d"):format(math.floor(whole / 60), whole % 60)
end

local function status_text(name, language)
	if not mod.linked then
		return mod.words(name, "away")
	end
	local gone = status.paused and 0 or mod.now() - status.at
	local left = status.game_seconds and mod.words(name, "time_left", clock_text(status.game_seconds - gone))
	return (status.seconds and clock_text(status.seconds - gone) .. "   " or "") ..
		mod.text(status.translations[language or ""] or status.text) .. (left and "   (" .. left .. ")" or "")
end

-- Lines of text on a dark ground, standing on `bottom`. `side` is 0 for the middle and -1 for the right.
local function add_panel(elements, key, text, colour, side, bottom)
	local lines, widest = 0, 0
	for line in text:gmatch("[^\n]+") do
		lines, widest = lines + 1, math.max(widest, #line:gsub("[\128-\191]", ""))
	end
	if lines > 0 then
		local width, position = widest * 8 + 24, {x = 0.5 - side / 2, y = 1}
		local middle = {x = side * (width / 2 + 8), y = bottom - (lines * LINE + 4) / 2}
		elements[key] = {type = "text", text = text, number = colour, position = position, offset = middle, z_index = 1}
		elements[key .. " ground"] = {
			type = "image", text = SHADE, position = position, offset = middle, scale = {x = width, y = lines * LINE + 4},
		}
	end
	return bottom - (lines > 0 and lines * LINE + 4 or 0)
end

local function elements_for(name)
	local elements, yours = {}, own[name] or {prompt = "", notes = "", rings = {}}
	if status and mod.people[name] then
		local top = add_panel(elements, "prompt", yours.prompt, yours.your_move and GOLD or CREAM, 0, FOOT)
		top = add_panel(elements, "status", status_text(name, yours.language), CREAM, 0, top)
		add_panel(elements, "notes", yours.notes, BLUE, -1, top - 4)
		for index, at in ipairs(yours.rings) do
			elements[index] = {type = "image_waypoint", text = status.ring, world_pos = at, scale = {x = 1, y = 1}}
		end
	end
	return elements
end

local function is_same(one, other)
	return one == other or (type(one) == "table" and one.x == other.x and one.y == other.y and one.z == other.z)
end

local function draw(name)
	local player, elements, before = core.get_player_by_name(name), elements_for(name), shown[name] or {}
	shown[name] = player and next(elements) and elements or nil
	if not player then
		return
	end
	for key, old in pairs(before) do
		if not elements[key] then
			player:hud_remove(old.id)
		end
	end
	for key, element in pairs(elements) do
		for _, field in ipairs(before[key] and {"text", "number", "offset", "scale", "world_pos"} or {}) do
			if not is_same(element[field], before[key][field]) then
				player:hud_change(before[key].id, field, element[field])
			end
		end
		if not core.features.hud_def_type_field then
			element.hud_elem_type = element.type -- its name before 5.9, which is deprecated since
		end
		element.id = before[key] and before[key].id or player:hud_add(element)
	end
end

local function draw_all()
	for name in pairs(mod.people) do
		draw(name)
	end
end

function mod.orders.status(order)
	status = {
		text = mod.text(order.text),
		seconds = order.seconds and mod.number(order.seconds, 0, 1e9),
		game_seconds = order.game_seconds and mod.number(order.game_seconds, 0, 1e9),
		translations = order.translations or {},
		paused = order.paused,
		ring = mod.text(order.ring),
		at = mod.now(),
	}
	draw_all()
end

function mod.orders.yours(order)
	local rings = {}
	for index = 1, math.min(#(order.rings or {}), MOST_RINGS) do
		rings[index] = mod.vector(order.rings[index])
	end
	if mod.people[order.to] then
		own[order.to] = {
			prompt = mod.text(order.prompt), notes = mod.text(order.notes), your_move = order.your_move, rings = rings,
			language = order.language,
		}
		mod.learn_words(order.to, order.words or {})
		if order.known then
			mod.learn_secrecy(order.to, {secret = order.secret, whisper = order.whisper})
		end
		draw(order.to)
	end
end

local function forget()
	status, own = nil, {}
	draw_all()
end

table.insert(mod.on_link, forget)
table.insert(mod.on_give_up, forget)
table.insert(mod.on_enter, draw)
table.insert(mod.on_leave, function(name)
	own[name] = nil
	draw(name)
	shown[name] = nil
end)
mod.every(0.2, draw_all)
