# The 3D viewer's own texts. Its column is narrow: about 45 letters fit a line.

connecting = Connecting…
lost = The connection is lost. Trying to get back in…
not_sent = Not sent: { $text } (↑ brings back what you typed)
not_remembered = You will be a newcomer here next time. { $reason }
your_code = You have a private code, with which you are the same person on another device. F1 shows it.
# What to install follows.
missing_letters = This computer has no font for some letters here, and shows boxes.
empty_whisper = Type your whisper after /w, or press Tab before you type it.
opening = Opening { $page } in your browser.
points_away = This sign points away from the room, to { $link }

your_move = Your move
# The time until the game ends, such as 12:30.
time_left = { $time } left
paused = paused
notes = Your notes
notes_more = scroll for more
chat = Chat
chat_newer = newer lines below
whispers = { $name } whispers:
hint_typing = Type here · Tab whispers · F1 shows the keys
hint_whispering = Whispering: only the game hears · Tab talks
hint_private = Type an answer: only the game hears it
hint_flying = Flying. Press Enter to type
# $chosen is a cube's number, or several.
chosen = { $chosen } chosen. Click { $count } more.
flying = W A S D fly · Q sinks · E rises · drag to look · Esc returns
away = Esc returns to the stage
sound_on = Sound is on.
sound_off = Sound is off.
motion_on = Cubes move again.
motion_off = Less motion: cubes change without moving.

# The table of keys: each key or gesture, and what it does.
key_enter = Type, then Enter
key_enter_does = Talk, answer, or give a command such as { $command }
key_whisper = Tab, or /w text
key_whisper_does = Whisper a line to the game
key_click = Click
key_click_does = Choose, read or press what lights up
key_history_does = Bring back your earlier lines
key_page = Page Up, Page Down
key_page_does = Scroll the chat; so does the wheel
key_paste = Ctrl+V
key_paste_does = Paste
key_drag = Drag
key_drag_does = Look around
key_wheel = Wheel
key_wheel_does = Fly towards the pointer, or away
key_fly_does = Fly with W A S D or the arrows; Q sinks, E rises
key_home_does = Return to the stage
key_language_does = Change the language
key_sound_does = Turn sound on or off
key_motion_does = Less motion, or all of it
key_fill_does = Fill the screen
key_keys_does = Show or hide these keys
key_code = Your private code
key_link = Your private link
