-- Calls the daemon: one request always waits for orders, and another carries events when there are any.
-- Both are numbered, and are sent again until the other side confirms them.

local mod, http = ...

local PROTOCOL = 1
local GIVE_UP_SECONDS = 60 -- after which the wall is taken down, and an unheard line is stale
local MOST_WAITING, MOST_AT_ONCE = 1000, 100

local config = Settings(mod.path .. "/bridge.conf")
local address, secret = config:get("address"), config:get("secret")
local boot = core.sha1(SecureRandom():next_bytes(16)) -- event numbers count from this start of the server

local link -- the daemon's name for this conversation
local done = 0 -- the last order that was carried out
local waiting, count = {}, 0
local busy, not_before = {}, {orders = 0, events = 0} -- by lane
local answered_at, is_given_up, complaint = mod.now(), false, nil

-- The engine logs every call that fails, so they get rarer.
local function retry_seconds()
	local silence = mod.now() - answered_at
	return silence < 5 and 0.25 or silence < GIVE_UP_SECONDS and 1 or 10
end

local function complain(text)
	if text ~= complaint then
		complaint = text
		core.log("warning", "[worldhost] " .. text)
	end
end

local function is_presence(event)
	return event.t == "entered" or event.t == "left"
end

local function keep_events(is_wanted)
	local kept = {}
	for _, entry in ipairs(waiting) do
		if is_wanted(entry) then
			kept[#kept + 1] = entry
		end
	end
	waiting = kept
end

local pump

local function post(lane, path, body, on_reply)
	local request = {
		url = address .. path,
		method = "POST",
		data = assert(core.write_json(body)),
		timeout = 15,
		extra_headers = {"Authorization: Bearer " .. secret, "Content-Type: application/json", "Expect:"},
	}
	http.fetch(request, mod.guarded(function(result)
		busy[lane], not_before[lane] = false, mod.now() + retry_seconds()
		if body.link ~= link then
			return
		elseif result.succeeded and result.code == 200 then
			on_reply((assert(core.parse_json(result.data), "worldhost's reply is not JSON")))
			not_before[lane] = 0
			return pump()
		elseif result.succeeded and result.code == 410 then -- it has restarted, or gave this server up
			link, not_before.orders = nil, mod.now() + 0.1
		elseif result.succeeded then
			complain("worldhost refuses: " .. result.data:sub(1, 300))
		else
			complain("No worldhost answers at " .. address .. ". The mod keeps trying.")
		end
		mod.linked = false
	end))
	busy[lane] = true
end

local function say_hello(terms)
	mod.learn_words(nil, terms.words or {})
	local unclaimed = mod.set_terms(terms)
	keep_events(function(entry) return not is_presence(entry.event) end) -- the hello says who is here now
	local hello = {
		boot = boot,
		people = mod.roll_call(),
		unclaimed = unclaimed,
		engine = core.get_version().string,
		step = tonumber(core.settings:get("dedicated_server_step")),
		chat_limit = tonumber(core.settings:get("chat_message_limit_per_10sec")),
	}
	post("orders", "hello", hello, function(reply)
		link, done, complaint = mod.text(reply.link), 0, nil
		core.log("action", "[worldhost] Linked to " .. address)
		mod.notify(mod.on_link)
	end)
end

local carry_out = mod.guarded(function(order)
	assert(mod.orders[order.t], "an unknown order")(order)
end)

local function take_orders(reply)
	mod.linked, answered_at, is_given_up = true, mod.now(), false
	local first = mod.number(reply.first, 1, 2 ^ 53)
	for index, order in ipairs(reply.orders) do
		if first + index - 1 > done then
			done = first + index - 1
			carry_out(order)
		end
	end
end

local function send_events()
	local batch = {}
	for index = 1, math.min(#waiting, MOST_AT_ONCE) do
		batch[index] = waiting[index].event
	end
	post("events", "events", {link = link, events = batch}, function(reply)
		local heard = mod.number(reply.heard, 0, 2 ^ 53)
		keep_events(function(entry) return entry.event.n > heard end)
	end)
end

local function is_free(lane)
	return not busy[lane] and mod.now() >= not_before[lane]
end

function pump()
	if link and waiting[1] and is_free("events") then
		send_events()
	end
	if link and is_free("orders") then
		post("orders", "orders", {link = link, done = done}, take_orders)
	elseif is_free("orders") then
		post("orders", "terms", {protocol = PROTOCOL}, say_hello)
	end
end

function mod.report(event)
	if #waiting < MOST_WAITING or is_presence(event) then
		count = count + 1
		event.n = count
		waiting[#waiting + 1] = {event = event, at = mod.now()}
	end
	if link and waiting[1] and is_free("events") then
		send_events()
	end
end

if config:get("format") ~= "1" or not address or not secret then
	core.log("error", "[worldhost] bridge.conf is missing or damaged. Run 'worldhost luanti install' again.")
	return
end

mod.every(0, pump)
mod.every(1, function()
	local long_ago = mod.now() - GIVE_UP_SECONDS
	keep_events(function(entry) return entry.at > long_ago end)
	if answered_at < long_ago and not is_given_up then
		is_given_up, link = true, nil
		mod.notify(mod.on_give_up)
	end
end)
