-- Public lines, whispers and the chat commands.

local mod = ...

local LONGEST = 4000 -- bytes; the daemon refuses far shorter lines, and says so
local AWAY = "The game is away just now. Try again in a moment."

local function report(kind, name, text)
	mod.report({t = kind, name = name, text = core.strip_colors(text):sub(1, LONGEST)})
end

local function may_shout(name)
	return mod.people[name] and core.check_player_privs(name, "shout")
end

-- A line that the engine does not show by itself.
local function say(name, text)
	if not mod.people[name].muted then
		core.chat_send_all(core.format_chat_message(name, core.strip_colors(text)))
	end
	report("said", name, text)
end

function mod.whisper(name, text)
	report("whispered", name, text)
	core.chat_send_player(name, core.colorize("#e8eaf0", "You whisper: " .. core.strip_colors(text)))
end

function mod.orders.line(order)
	local text = core.colorize(mod.text(order.colour, 9), mod.text(order.text))
	for name in pairs(order.to and {[mod.text(order.to)] = true} or mod.people) do
		core.chat_send_player(name, text)
	end
end

function mod.orders.say(order)
	if may_shout(order.name) then
		say(order.name, mod.text(order.text))
	end
end

core.register_on_chat_message(mod.guarded(function(name, text)
	if may_shout(name) then
		report("said", name, text)
		return mod.people[name].muted
	end
end))

-- The engine takes every line with a slash in front for a command. With three, it is meant as chat.
core.register_on_chatcommand(mod.guarded(function(name, command, rest)
	if command:sub(1, 2) == "//" and not core.registered_chatcommands[command] and may_shout(name) then
		say(name, ("/" .. command .. " " .. rest):trim())
		return true
	end
end))

core.register_chatcommand("game", {
	params = "[<text>]",
	description = "Whisper to the game, or open your notes and buttons",
	func = mod.guarded(function(name, text)
		if not mod.people[name] then
			return false, "You are not at the game. Go nearer to its wall."
		elseif text:trim() ~= "" then
			mod.whisper(name, text)
		elseif not mod.open_form(name) then
			return false, AWAY
		end
		return true
	end),
})

core.register_chatcommand("wall", {
	params = "here | remove",
	description = "Stand the game's wall in front of you, or take it away (hosts only)",
	func = mod.guarded(function(name, what)
		local player = core.get_player_by_name(name)
		what = what:trim():lower()
		if not mod.linked then
			return false, AWAY
		elseif not player or not mod.is_host(name) then
			return false, "Only a host can move the wall."
		elseif what == "here" then
			local at, look = player:get_pos(), core.yaw_to_dir(player:get_look_horizontal())
			mod.report({t = "placed", name = name, at = {at.x, at.y, at.z}, look = {look.x, look.y, look.z}})
		elseif what == "remove" then
			mod.report({t = "removed", name = name})
		else
			return false, "Type /wall here or /wall remove."
		end
		return true
	end),
})
