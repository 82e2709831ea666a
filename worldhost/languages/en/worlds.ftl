## Any world but the built-in one

game_away = The game is away. It will go on from here.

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
