-- Public lines, whispers and the chat commands.

local mod = ...

local LONGEST = 4000 -- bytes; the daemon refuses far shorter lines, and says so
local HOLD_SECONDS, MOST_HELD = 8, 10 -- of a newcomer's lines, until the daemon has said what is secret
local PRIVATE_SECONDS = 1800 -- for which plain lines stay private once the daemon has been given up

local latest = {} -- what the daemon last called secret for any guest
local given_up_at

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
	local secrecy, is_command = person.secrecy or latest, text:match("^%s*!%S")
	local line = text:lower():gsub("^%s*！", "!"):gsub("^%s*!%s*", "!") -- the game takes "! code:" for "!code"
	for _, secret in ipairs(secrecy.secret or {}) do
		local is_bare = ("!" .. (line:match("^%s*([^%s:]+)[%s:]+%S") or "")) == secret
		if is_bare or line:sub(1, 4) == secret:sub(1, 4) then -- also with its end mistyped
			return true
		end
	end
	return not is_command and secrecy.whisper and not (given_up_at and mod.now() > given_up_at + PRIVATE_SECONDS)
end

local function release(name)
	local person = mod.people[name]
	local held = person.held or {}
	person.held = nil
	for _, text in ipairs(held) do
		if is_secret(person, text) then
			mod.whisper(name, text)
		elseif may_shout(name) then
			say(name, text)
		end
	end
end

function mod.learn_secrecy(name, secrecy)
	local person = mod.people[name]
	person.secrecy, latest = secrecy, person.host and latest or secrecy
	release(name)
end

table.insert(mod.on_give_up, function() given_up_at = mod.now() end)
table.insert(mod.on_link, function() given_up_at = nil end)

mod.every(1, function()
	for name, person in pairs(mod.people) do
		if person.held and mod.now() > person.held.since + HOLD_SECONDS then
			mod.learn_secrecy(name, latest)
		end
	end
end)

core.register_on_chat_message(mod.guarded(function(name, text)
	local person = mod.people[name]
	if person and not person.secrecy and (person.held or not given_up_at) then
		person.held = person.held or {since = mod.now()}
		if #person.held < MOST_HELD then
			table.insert(person.held, text)
		end
		return true
	elseif person and is_secret(person, text) then
		mod.whisper(name, text)
		return true
	elseif may_shout(name) then
		report("said", name, text)
		return person.muted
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
