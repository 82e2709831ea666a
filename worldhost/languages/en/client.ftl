### The guests' page in a browser. Buttons share a row on a phone: keep them short.

## A browser that cannot play

no_script = This game needs JavaScript. Allow it for this page, then reload.
too_old = This browser is too old for the game. It needs Safari or iOS 16, Chrome or Edge 108, or Firefox 110, or newer. Update it, or open this link on another device.
no_words = This page did not arrive whole. Check your connection, then reload.

## The door

door_name = Your name
door_name_as_host = Your name, as host
door_password = The room's password
door_code = Your private code
# The button that leads into the room.
door_enter = Enter
door_entering = Entering…
door_again = Try again
door_use_code = I have played here: use my code
door_code_help = Your code is behind the ? button on the device where you played.
door_ask_host = Ask a host to let me in
door_use_name = Enter with a name instead
door_give_up = Stop waiting
door_cancel = Cancel
door_unreachable = The room does not answer. Check your connection, then try again.
# $refusal is a whole sentence from entrance.ftl.
door_as_player = { $refusal } Without it you enter as a player.
door_elsewhere = { $refusal } Enter to go on here, or give another name to be someone else.
link_rules = The rules
link_standings = The standings
language = Language

## The next evening

upcoming_at = Next evening: { DATETIME($at, dateStyle: "full", timeStyle: "short") }
# $time is a countdown, such as 1:30:00.
upcoming_in = Starts in { $time }
upcoming_in_days =
    { $days ->
        [one] Starts in { $days } day
       *[other] Starts in { $days } days
    }
upcoming_calendar = Add to my calendar

## The box at the top

hud_label = The game now
clock_label = Time left
time_left = { $time } left
paused = paused
your_move = Your move
# The tab's title.
title_your_move = ▶ Your move · { $title }
# $picks are the numbers of cubes.
picked = { $picks } chosen. Choose { $count } more.
connection_lost = The connection is lost. Trying to get back in…

## The boards and their buttons

# Said by a screen reader for the thing that waits for a click.
click_next = { $label }, click next
scores = Scores and signs
zoom = Zoom
# At most five letters.
view_flat = Flat
view_solid = 3D
view_flat_label = Flat view
view_solid_label = 3D view
figure_label = Gestures and your mask
back_to_stage = Back to the stage
no_solid_view = This browser cannot draw the 3D view, so you get the flat one. The game is the same.
foreign_link = This sign points away from the room, to { $link }

## Chat

cards_label = Open clues
notes_label = Your notes
chat_label = Chat
# Buttons on both sides of the chat line: at most nine letters.
whisper = Whisper
send = Send
line_label = Your line
line_placeholder = Answer or chat
whisper_label = Your whisper
whisper_placeholder = Only the game hears
# Follows a name.
whispers = whispers
to_you = To you:
whisper_how = Type your whisper after /w, or press Whisper first.
not_sent = Not sent: { $text }
not_sent_lost = Not sent, since the connection is lost. Send it again in a moment.

## The lobby and the finale

bill_label = Lobby and results
close_bill = Show the board
here =
    { $count ->
        [one] One person is here
       *[other] { $count } people are here
    }
your_result = Your result
whole_evening = The whole evening
ranking = The ranking
result_page = This game's results
badge_active = Active player
badge_silver = Silver
badge_gold = Gold

## One's own code

# Not the code of a game.
your_code = Your code for other devices
code_help = Keep it to yourself. It, or your link, gives you back your seat and score.
code_renew = Get a new code
copy_link = Copy my link
link_copied = Copied

## The menu

menu = Help and settings
close = Close
sound = Sound
vibration = Vibrate on my move
change_name = Change your name
menu_help = Type in the chat to talk, answer or give a command: { -help } lists them.
signs_title = Badges and signs
sign_active = Active player: 15 points or more
sign_silver = Silver: 50 points or more
sign_gold = Gold: a win in Cross Words
sign_question = After a clue: the number of its question, not the word's length
sign_private = A line for you alone
keys_title = Keys
key_move = Tab, arrows
key_move_does = Move between the boards, and within one
key_press = Enter, Space
key_press_does = Choose, read or press
key_type = Any letter or digit
key_type_does = Go to the chat line
key_escape = Esc
key_escape_does = Go from the chat line to the board
key_up = ↑ in the chat line
key_up_does = Bring back your earlier lines
# /w stays as it is.
key_whisper = /w text
key_whisper_does = Whisper one line: only the game hears it
key_fly = Drag, wheel, pinch
key_fly_does = Look and fly around in 3D; Esc returns
credit = Pictures: OpenMoji, CC BY-SA 4.0

## Name tags in 3D

# These follow a name.
tag_bot = bot
tag_host = host
