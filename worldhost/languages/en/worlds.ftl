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
