## Any world but the built-in one

game_away = The game is away. It will go on from here.

## Second Life and OpenSimulator
# The "desk" is a small box near the audience. "Touch" is these worlds' word for a click.
# $channel is a number: typing "/7 hello" says hello to the game alone.

sl_greeting = Play in nearby chat. Type /{ $channel } before a line to whisper it to the game. Touch the desk for your notes, and type { -help } for more.
sl_picked = You have picked { $cube }. Touch another cube.
sl_unpicked = You have put { $cube } back.
# $action is a button's label, such as "Send".
sl_touch_desk = Touch the desk for this: { $action }
sl_whisper_answers = Answers are private in this game. Type /{ $channel } before each.
# $lines are examples, such as "/7 !code …".
sl_whisper_secret = Keep it secret by typing { LIST($lines, type: "or") }

## Luanti
# /game and /wall are commands of the server, and are never translated.

luanti_greeting = Hold the pointer to click the wall from afar. /game TEXT whispers to the game; /game opens your notes.
luanti_pointer = Pointer: hold it to click the game's wall from afar
luanti_no_wall = The wall has no place yet. Stand on open ground, look where it should be, and type /wall here.
luanti_wall_removed = The wall is taken away. /wall here brings it back.
luanti_wall_placed =
    The wall stands at [{ $position }], facing { $facing ->
        [north] north
        [east] east
        [west] west
       *[south] south
    }.
luanti_wall_unsaved = The wall's place could not be saved. The daemon's log says why.
luanti_wall_hosts_only = Only a host can move the wall.
luanti_wall_usage = Type /wall here or /wall remove.
luanti_prompt_form = { $prompt } (/game opens your form)
luanti_form_whisper = Whisper to the game
luanti_form_close = Esc closes this. /game opens it.
luanti_whispered = You whisper: { $text }
# $time is such as 12:05.
luanti_time_left = { $time } left
luanti_try_again = The game is away just now. Try again in a moment.
luanti_too_far = You are not at the game. Go nearer to its wall.

## Active Worlds
# $off and $on are commands.

aw_where = The game is at { $place }. Teleport there, or watch: { $address }
aw_wall_up = The wall goes up.
aw_wall_down = The wall comes down.
aw_wall_also = The wall is also at { $address }
aw_wall_switch = { $off } takes it out of this world, and { $on } builds it.
aw_no_wall = Play here in the chat, and see the wall at { $address }
aw_wall_retry = { $on } tries again.

## Why a world is down
# The console shows these after "Luanti is down:". Words in 'quotes' are keys of the config, and stay as they are.

adapter_restarts = its adapter stopped, and will be started again
# $file is a file's path, and $reason one of the other messages.
adapter_refuses =
    { $file ->
        [none] { $reason }
       *[other] { $file }: { $reason }
    }
no_such_world = There is no world '{ $name }'. { $hint }
luanti_not_called = its mod has not called yet. `worldhost doctor` can say why
luanti_silent = the server does not answer
luanti_stopped = the server has stopped
luanti_restarted = the server has restarted
luanti_wrong_secret = The mod's secret is not the config's. Copy the one that `worldhost luanti install` prints.
luanti_wrong_version = The mod is of another version. Run `worldhost luanti install`, and restart the server.
luanti_port_in_use = Port { $port }, which Luanti's mod calls, is in use. Give this room another 'port', and the same to `worldhost luanti install --port`.
luanti_cannot_listen = Nothing can listen on { $host }, port { $port }. Check 'listen' and 'port'.
sl_not_called = its desk has not called yet. `worldhost doctor` can say why
sl_silent = its desk does not answer
sl_stopped = its region has stopped
sl_restarted = its desk has started again
sl_key_damaged = The scripts' key is damaged, or from a newer worldhost. Delete it, run `worldhost secondlife pack`, and put the new script in the desk.

## What the desk and the wall tell their owner in Second Life
# The desk shows only the first 200 characters of the first three.

sl_wrong_key = The desk's key is not this room's. Run `worldhost secondlife pack`, and put its scripts in the world.
sl_wrong_version = The desk's script is of another version. Run `worldhost secondlife pack`, and put its scripts in the world.
sl_second_desk = Another desk has this room. Delete one of the two.
sl_owner_banned = This region does not let scripts call { $address }. `worldhost doctor` has the remedy.
sl_owner_unanswered = No worldhost answers at { $address }. I keep trying.
sl_owner_lacking = Put { $item } into my contents.
sl_owner_misplaced = The wall cannot stand where the desk points. Move or turn the desk.

## What goes wrong in Active Worlds
# A "citizen" is an account, a "caretaker" runs a world, and a "cell" is a square of its ground.
# The "pitch" is the distance from one cube to the next.

aw_refused = { $reason } (Reason { $code })
aw_unknown = Active Worlds refused. Look the number up in the SDK's list of reason codes.
aw_no_citizen = The universe has no citizen of that number. Check 'citizen'.
aw_wrong_password = The privilege password is wrong. Give the citizen's privilege password, which is not the one they log in with.
aw_not_running = That world is not running. Check 'world', or start the world's server.
aw_unauthorised = The citizen lacks a right. Ask the world's caretaker for the enter and bots rights.
aw_old_library = The universe no longer accepts this library. Get a newer one from whoever runs the universe.
aw_no_bot_slot = The citizen has no free bot slot. Stop another of their bots, or have their bot limit raised.
aw_person_gone = That person is no longer in the world. Try again when they are back.
aw_object_gone = The object is gone. Check that nobody else is editing the wall.
aw_not_ours = The object belongs to another citizen. Check 'citizen'.
aw_encroaches = The wall would encroach on someone else's property. Choose another 'position'.
aw_cell_full = A cell is full. Choose an emptier 'position', or raise the scene's 'max_pitch'.
aw_no_model = The world's registry lacks a model. Name models that the world has in the scene's 'models'.
aw_restricted_command = The world restricts a command, such as picture or url. Ask its caretaker for special commands.
aw_may_not_build = The citizen may not build here. Ask the caretaker for the build right, or set 'props: off'.
aw_restricted_area = Building is restricted in this area. Choose a 'position' further from the world's centre.
aw_too_fast = The bot sent more than its connection allows. Lower 'objects_per_second'.
aw_timeout = The server did not answer in time. Check 'universe' and this machine's connection.
aw_malformed = The library did not take what it was given. This is a fault in worldhost, or the library is not of the build that 'build' names.
aw_unreachable = The server cannot be reached. Check 'universe' and this machine's connection.
aw_too_long = A text was too long. Check the lengths of 'name', 'world' and the password.
aw_wrong_build = The library is not of the build that 'build' names. Correct 'build', or leave it out.
aw_ejected = The bot was ejected from the world. Ask its caretaker why, then start worldhost again.
aw_no_bots = The world does not let this citizen run bots. Ask its caretaker for the bots right.
aw_lost = The connection was lost. If it does not come back by itself, check 'universe' and this machine's connection.
aw_password_file = Put the privilege password in this file, alone on one line.
aw_no_password = The bot has no password. Put the citizen's privilege password in the environment variable { $variable }, or in a file that 'password_file' names.
# It takes the place of $variable above.
aw_named_variable = that 'password_env' names
aw_library_missing = There is no such file. Set 'library' to the SDK's aw64.dll, or to the library of a compatible server.
aw_library_unloadable = This library cannot be loaded ({ $cause }). Name one made for this operating system and for { $bits }-bit programs.
aw_library_lacks = This library lacks { $call }. Name the Active Worlds SDK's own.
aw_library_no_build = This library does not tell its build. Give the number as 'build'.
aw_library_not_wide = This library has no calls for wide text. Set 'encoding' to utf-8.
# $others is the bytes of objects that stand there already. $outlook is one of the next two messages.
aw_overflows =
    The wall does not fit the world's cells of { NUMBER($limit) } bytes. At a pitch of { $pitch } m, the cell at { $cell } needs { NUMBER($load) }{ $others ->
        [0] .
       *[other] , { NUMBER($others) } of them for objects that are there already.
    } { $outlook }: { LIST($remedies, type: "or") }.
aw_pitch_fits = A pitch of { $pitch } m would fit
aw_no_pitch_fits = No pitch up to { $pitch } m would fit
aw_raise_pitch = raise the scene's 'max_pitch' to { $pitch }
aw_raise_limit = have the world's cell limit set to { $limit }
aw_emptier_place = choose an emptier position
aw_smaller_board = use a smaller board
