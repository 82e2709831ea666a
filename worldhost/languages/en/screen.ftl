# The shared screen: a projector or a stream, read from far away. Keep every text short.

screen_connecting = Connecting…
screen_lost = The connection is lost. Trying to get back in…
screen_password = This room has a password. Open the screen with its link from the console.
screen_sound = Click for sound
screen_sounding = Sound on
screen_muted = Sound off
# Above the room's address.
screen_join = Join at
screen_scan = Scan to play
screen_code_label = A QR code of the address
screen_people = { $count ->
    [0] Waiting for the first guest
    [one] { $count } guest is here
   *[other] { $count } guests are here
}
# After a list that is too long to show whole.
screen_more = +{ $count } more
screen_page = page { $page }/{ $pages }
screen_paused = Paused
# The time until the game ends, such as 12:30.
screen_left = { $time } left
screen_chat = Chat
screen_evening = The whole evening
# Beside a QR code of the finished game's page.
screen_result = Scan for the results
screen_badge_active = Active
screen_badge_silver = Silver
screen_badge_gold = Gold
screen_points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}

# After a name above an avatar, in every 3D view.
tag_bot = bot
tag_host = host

## Figures, in every client
gesture_wave = Wave
gesture_clap = Clap
gesture_cheer = Cheer
gesture_laugh = Laugh
gesture_think = Think
gesture_dance = Dance
your_mask = Your mask
your_colour = Your colour
mask_done = Done
walk_around = Walk around
walking = Arrows or a click on the ground walk · drag to look · F8 returns
key_walk_does = See yourself and walk with the arrows, or return to the game's view
look_fox = Fox
look_cat = Cat
look_owl = Owl
look_panda = Panda
look_frog = Frog
look_lion = Lion
look_rabbit = Rabbit
look_unicorn = Unicorn
look_red = Red
look_orange = Orange
look_yellow = Yellow
look_green = Green
look_turquoise = Turquoise
look_blue = Blue
look_purple = Purple
look_white = White
