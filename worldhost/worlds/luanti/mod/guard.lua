-- An uncaught error would end the server, and so can a value that the engine fails to send on later.

local mod = ...

local FARTHEST = 31000

-- Everything that the engine calls goes through this.
function mod.guarded(work)
	return function(...)
		local ok, first, second = pcall(work, ...)
		if ok then
			return first, second
		end
		core.log("error", "[worldhost] " .. tostring(first))
	end
end

function mod.notify(listeners, ...)
	for _, listener in ipairs(listeners) do
		mod.guarded(listener)(...)
	end
end

function mod.now()
	return core.get_us_time() / 1e6
end

function mod.every(seconds, work)
	local waited = 0
	core.register_globalstep(mod.guarded(function(elapsed)
		waited = waited + elapsed
		if waited >= seconds then
			waited = 0
			work()
		end
	end))
end

function mod.text(value, longest)
	assert(type(value) == "string" and #value <= (longest or 10000), "a text is missing or too long")
	return value
end

function mod.number(value, least, most)
	assert(type(value) == "number" and value >= least and value <= most, "a number is missing or out of range")
	return value
end

function mod.vector(value, least, most)
	least, most = least or -FARTHEST, most or FARTHEST
	return vector.new(
		mod.number(value[1], least, most), mod.number(value[2], least, most), mod.number(value[3], least, most))
end
