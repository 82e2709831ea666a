-- Public lines, whispers and the chat commands.

local mod = ...

local LONGEST = 4000 -- bytes; the daemon refuses far shorter lines, and says so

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
	core.chat_send_player(name, core.colorize("#e8eaf0", mod.words(name, "whispered", core.strip_colors(text))))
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

-- A code or an answer that the game wants in private never reaches the others, even without /game.
local function is_secret(person, text)
	local command = text:lower():match("^%s*(!%S+)")
	for _, secret in ipairs(person.secret or {}) do
		if command == secret then
			return true
		end
	end
	return not command and person.whisper
end

core.register_on_chat_message(mod.guarded(function(name, text)
	if mod.people[name] and is_secret(mod.people[name], text) then
		mod.whisper(name, text)
		return true
	elseif may_shout(name) then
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
			return false, mod.words(name, "too_far")
		elseif text:trim() ~= "" then
			mod.whisper(name, text)
		elseif not mod.open_form(name) then
			return false, mod.words(name, "try_again")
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
			return false, mod.words(name, "try_again")
		elseif not player or not mod.is_host(name) then
			return false, mod.words(name, "wall_hosts_only")
		elseif what == "here" then
			local at, look = player:get_pos(), core.yaw_to_dir(player:get_look_horizontal())
			mod.report({t = "placed", name = name, at = {at.x, at.y, at.z}, look = {look.x, look.y, look.z}})
		elseif what == "remove" then
			mod.report({t = "removed", name = name})
		else
			return false, mod.words(name, "wall_usage")
		end
		return true
	end),
})
