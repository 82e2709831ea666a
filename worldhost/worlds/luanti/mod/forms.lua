-- Each player's own form, which the daemon lays out. It holds their private props, since every entity is
-- sent to everyone.

local mod = ...

local FORM = "worldhost:yours"

local forms, is_open = {}, {} -- by name

function mod.open_form(name)
	if forms[name] then
		is_open[name] = true
		core.show_formspec(name, FORM, forms[name])
	end
	return forms[name] ~= nil
end

local function close(name)
	if is_open[name] then
		is_open[name] = nil
		core.close_formspec(name, FORM)
	end
end

local function forget(name)
	close(name)
	forms[name] = nil
end

local function forget_all()
	for name in pairs(forms) do
		forget(name)
	end
end

function mod.orders.form(order)
	local name = order.to
	if mod.people[name] then
		forms[name] = mod.text(order.form, 1e6)
		if order.show == "close" then
			close(name)
		elseif order.show == "open" or is_open[name] then
			mod.open_form(name)
		end
	end
end

core.register_on_player_receive_fields(mod.guarded(function(player, form, fields)
	local name = player:get_player_name()
	if form ~= FORM then
		is_open[name] = nil -- another form has taken its place
		return
	elseif not forms[name] then
		return true
	end
	is_open[name] = not fields.quit or nil
	if fields.key_enter_field == "whisper" and (fields.whisper or ""):trim() ~= "" then
		mod.whisper(name, fields.whisper)
	end
	for field in pairs(fields) do
		if field:match("^key%x+$") and #field < 40 then
			mod.report({t = "pressed", name = name, key = field})
			break
		end
	end
	return true
end))

table.insert(mod.on_leave, forget)
table.insert(mod.on_link, forget_all)
table.insert(mod.on_give_up, forget_all)
