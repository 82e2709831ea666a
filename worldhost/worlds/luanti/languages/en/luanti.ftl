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
luanti_wall_unsaved = The wall's place could not be saved. worldhost's log says why.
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
luanti_not_called = its mod has not called yet. `worldhost doctor` can say why
luanti_silent = the server does not answer
luanti_stopped = the server has stopped
luanti_restarted = the server has restarted
luanti_wrong_secret = The mod's secret is not the config's. Copy the one that `worldhost luanti install` prints.
luanti_wrong_version = The mod is of another version. Run `worldhost luanti install`, and restart the server.
luanti_port_in_use = Port { $port }, which Luanti's mod calls, is in use. Give this room another 'port', and the same to `worldhost luanti install --port`.
luanti_cannot_listen = Nothing can listen on { $host }, port { $port }. Check 'listen' and 'port'.
