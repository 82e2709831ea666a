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
sl_not_called = its desk has not called yet. `worldhost doctor` can say why
sl_silent = its desk does not answer
sl_stopped = its region has stopped
sl_restarted = its desk has started again
sl_key_damaged = The scripts' key is damaged, or from a newer worldhost. Delete it, run `worldhost secondlife pack`, and put the new script in the desk.
# The desk shows only the first 200 characters of the first three.
sl_wrong_key = The desk's key is not this room's. Run `worldhost secondlife pack`, and put its scripts in the world.
sl_wrong_version = The desk's script is of another version. Run `worldhost secondlife pack`, and put its scripts in the world.
sl_second_desk = Another desk has this room. Delete one of the two.
sl_owner_banned = This region does not let scripts call { $address }. `worldhost doctor` has the remedy.
sl_owner_unanswered = No worldhost answers at { $address }. I keep trying.
sl_owner_lacking = Put { $item } into my contents.
sl_owner_misplaced = The wall cannot stand where the desk points. Move or turn the desk.
