-- What the mod says by itself. The daemon sends it in each player's language; until then it is English.

local mod = ...

local ENGLISH = {
	away = "The game is away. It will go on from here.",
	time_left = "%s left",
	too_far = "You are not at the game. Go nearer to its wall.",
	try_again = "The game is away just now. Try again in a moment.",
	wall_hosts_only = "Only a host can move the wall.",
	wall_usage = "Type /wall here or /wall remove.",
	whispered = "You whisper: %s",
}

local known = {} -- by name

function mod.learn_words(name, words)
	known[name] = {}
	for key, english in pairs(ENGLISH) do
		known[name][key] = mod.text(words[key] or english)
	end
end

function mod.words(name, key, value)
	return ((known[name] or ENGLISH)[key]:gsub("%%s", function() return value end))
end

core.register_on_leaveplayer(mod.guarded(function(player)
	known[player:get_player_name()] = nil
end))
