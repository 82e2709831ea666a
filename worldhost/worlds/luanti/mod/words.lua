-- What the mod says by itself. The daemon sends it in the room's language, and then in each player's.
-- Until a daemon has answered it is English.

local mod = ...

local ENGLISH = {
	away = "The game is away. It will go on from here.",
	pointer = "Pointer: hold it to click the game's wall from afar",
	time_left = "%s left",
	too_far = "You are not at the game. Go nearer to its wall.",
	try_again = "The game is away just now. Try again in a moment.",
	wall_hosts_only = "Only a host can move the wall.",
	wall_usage = "Type /wall here or /wall remove.",
	whispered = "You whisper: %s",
}

local common, known = ENGLISH, {} -- the room's, and by name

-- Without a name they are the room's.
function mod.learn_words(name, words)
	local own = {}
	for key, english in pairs(ENGLISH) do
		own[key] = mod.text(words[key] or english)
	end
	if name then
		known[name] = own
	else
		common = own
	end
end

function mod.words(name, key, value)
	return ((known[name] or common)[key]:gsub("%%s", function() return value end))
end

core.register_on_leaveplayer(mod.guarded(function(player)
	known[player:get_player_name()] = nil
end))
