# The host's console.

## Everywhere

console = Host's console
tabs = Parts of the console
# The tab in which a game is run. The five tabs (with "room") share one row of a phone: keep them short.
tab_run = Run
tab_set_up = Set up
tab_boards = Boards
tab_results = Results
room = Room
game = Game
save = Save
cancel = Cancel
# Closes a dialog
close = Close
sure = Are you sure?
needs_script = The console needs JavaScript.
too_old = This browser is too old for the console. It needs Safari 16, Chrome 108 or Firefox 110, or a later one.
no_answer = worldhost does not answer. Check that it is running.
no_answer_error = worldhost does not answer (error { $status }).
keeps_trying = { $reason } The console keeps trying.
# Takes the room back from another window
enter_here = Enter here
not_for_co_hosts = A co-host's link does not open this. Ask the host.
login_title = The host key
login_text = Open the host's link that “{ $command }” printed, or the one that a host sent you. Or paste it here.
login_key = Link or key
login_open = Open the console
wrong_key = That is not the host key, or the link has been revoked.

## Rooms

new_room = New room
room_name = Name, which is part of its link
room_name_help = Letters from a to z, digits and hyphens.
# Small letters a to z, digits and hyphens only
room_name_example = friday-quiz
open_room = Open the room
room_closed = { $name } (closed)
closed_title = This room is closed
closed_text = Its game and its results are kept.
reopen = Open it again
access_title = Who may enter
password = Password
# Shown in the empty field of the password
password_none = none
listed = List the room on the front page
room_language = The room's language
room_language_help = For the signs, the screen and new words. Each guest still reads the game in their own.
scene = Scene
scene_help = Where your guests meet in the 3D view. It changes at once, even during a game.
scene_name =
    { $name ->
        [venice] Venice
        [winter] Winter square
        [space] Space station
        [plain] Plain stage
       *[other] Your own scene
    }
picture_hang = Hang your own picture
picture_take_down = Take it down
picture_own = Your picture
access_saved = Saved. Those who are in the room stay.
close_room = Close the room
close_room_text = Everyone is sent out. The game, the results and the standings are kept, and you can open it again.
close_ask = Close { $name }?
close_running = A game is running, and everyone is sent out. It goes on when you open the room again.
close_yes = Close it
world_pack = Second Life and OpenSimulator
world_pack_text = The scripts and textures that put this room into the world, with their instructions. They hold the room's key, so give them to the land's owner alone.
world_pack_save = Save the pack
world_pack_making = Making the pack…
world_pack_none = This room is not in that world.

## Co-hosts

co_hosts = Co-hosts
co_hosts_text = A co-host's link runs this room and no other. You can revoke it at any time.
co_host_name = Co-host's name
co_host_add = Make a link
co_host_link = Link
co_host_link_of = Show the link of { $name }
co_host_link_text = Send this to { $name } alone. Whoever has it is a host in { $room }, and can read the answers.
co_host_revoke = Revoke
co_host_revoke_of = Revoke the link of { $name }
co_host_revoke_text = It stops working at once, also where it is open.
co_host_revoke_yes = Revoke it

## Running a game

entering = Entering the room
controls = Controls
next_step = Next step
notes = Claims and notes
time_left = { $time } left
world_down = { $world } is down: { $why }
start = Start { $title }
start_next = Next game: { $title }
choose_other = Choose another game
skip = Skip
hint = Hint
more_time = 5 more minutes
undo_none = Nothing to undo
end = End game
end_ask = End the game?
end_text = The scores count as they stand.
end_yes = End it now
# Buttons that stand for a click in the world
click_cube = Cube { $number }
click_question = Question { $number }
click_clock = Clock
# Above the small picture of the wall or the cards
stage = On stage
open_3d = Open in 3D
chat = Chat
chat_mode = Guests' chat
chat_on = On
chat_screen = On, and on the screen
chat_off = Off
# Between a name and what that person said
colon = :
chat_line = A line for the chat
chat_hint = Say something, or { -help }
send = Send
not_sent = Not sent, since the connection was lost: { $text }
key = Answer key
key_show = Show the answers
key_hide = Hide the answers
key_answer = Answer
key_details = Details
key_empty = Nothing is secret just now.
# A verb: give a question's points to someone
award = Award
award_title = Award a question
award_question = Question
award_to = Goes to
award_give = Give the points
award_unseen = not uncovered yet
award_held = { $question } · { $name } has it
award_nothing = There is nothing to award, or nobody to give it to.
accept_title = Is it a fair answer?
accept_none = A line that does not score shows here. Press the clue that it fairly answers: it scores, and joins the board.
accept_of = Accept { $typed } for { $question }

## Inviting

invite = Invite
copy_link = Copy the link
copied = The link is copied.
selected = The link is selected. Copy it from there.
qr_enlarge = Enlarge the QR code
qr_title = Scan to join
qr_alt = A QR code of the link
has_password = Guests also need the room's password.
reach = Who can join
reach_here = This computer
reach_wifi = This Wi-Fi
reach_online = Online
reach_address = This computer’s address
reach_no_network = This computer is on no network just now. Connect it to your guests’ Wi-Fi.
reach_unreached = No phone has got through yet. Check that it is on the same Wi-Fi, allow worldhost in this computer’s firewall, and switch off any VPN. Some schools and hotels keep devices apart: choose Online there.
reach_fixed = worldhost was started open to this network. To close it, start it without “listen”.
reach_own = Your own address
reach_own_text = If you have a web address that leads to this computer, type it here. All links will use it. Leave it empty to go back.
reach_no_address = Type the whole address, such as https://games.example.org/
first_title = Your first game
first_hide = Hide
first_reach = Where are your guests?
first_invite = Let them scan the code.
first_code = Show it
first_start = When they are in, start the game below.
room_title = Title, as guests see it
room_title_default = Game night
world_go_on = Go on
world_on = On
world_leave = Disconnect
world_overlay = Link for your stream
world_overlay_text = Add this to your streaming program as a browser source, 1920 by 1080.
world_pack_failed = The file could not be made. Try again.
only_here = This link works on this computer only. Choose who can join.
# The page for a projector
screen = Shared screen
screen_text = For a projector, a TV or a stream. It shows the way in, the game and the finale, and never an answer too soon.
screen_text_password = For a projector, a TV or a stream. Whoever has this link can watch, until the password changes. Your own open projector carries on even then.
screen_open = Open it here
screen_end = End all screen links
screen_end_text = Every screen of this room stops, yours too. Open it again with the new link.
screen_end_yes = End them
share = Invite online
share_text = This gives this room an address on the internet, until you choose otherwise. Your other rooms stay as they are.
share_third_party = All traffic passes through Cloudflare, a third party, which can read it.
share_changes = The address changes with each start, so send the link again each time.
share_limit = It is a free service with no guarantee, for about 200 guests at once.
share_anyone = Anyone with the address can enter this room, unless it has a password.
share_yes = Share on the internet
share_missing = Sharing needs the free program cloudflared on the computer that runs worldhost. Install it there, then try again.
share_starting = Getting an address on the internet…
share_on = Shared through Cloudflare. This address ends when worldhost stops.
share_failed = The link does not work just now. worldhost keeps trying, and the address may be a new one.
share_stop = Stop sharing
share_stop_text = Online guests lose their connection, and their link stops working for good.
share_stop_yes = Stop it

## People

people = People
here = { $count } here
seated = { $count } seated
seated_of = { $count } of { $seats } seated
waiting = { $count } waiting
seat_number = Seat
points = Points
points_now = Points: { $points }
points_add = Add
points_take = Take
points_set = Set
manage = Manage { $name }
mark_host = host
mark_bot = bot
mark_muted = muted
mark_banned = banned
mark_queue = queue { $place }
mark_gone = gone
mark_winner = winner
# Verbs: what a host does to a guest
do_seat = Seat
do_unseat = Unseat
do_mute = Mute
do_unmute = Unmute
do_kick = Kick
do_ban = Ban
do_unban = Unban
ban_ask = Ban { $name }?
ban_text = They are removed, and kept out until you unban them. Meanwhile the results leave them out.
ban_yes = Ban them
team = Team
shuffle = Shuffle the teams
shuffle_short = Shuffle
ask_text = Someone wants to enter { $room } as { $name }, with that seat and score. Their screen shows the number { $number }.
ask_yes = Let in as { $name }
ask_no = Turn away
ask_gone = They are no longer waiting.
code_show = Show their code
code_text = With this code, any device enters as { $name }. Tell it to nobody else.
code_renew = Make a new code
code_renew_text = Has someone else seen it? The old code then stops working, and any device that came in with it is signed out.
code_none = Only guests of the built-in world have a code.
merge_with = Merge
merge_two = Merge two people
merge_text = For someone who came back under another name. Their scores are added up, in past results too. This cannot be undone.
merge_old = The name that goes
merge_new = The name that stays
merge_same = Choose two different people.
merge_yes = Make them one
merge_nobody = There are no two people to merge yet.
erase = Erase
erase_someone = Erase a person
erase_who = Who
erase_ask = Erase { $name }?
erase_text = Their name and scores leave this room, all its results and its own backups. If they are here, they are removed. This cannot be undone. Files that you saved yourself still hold them.
erase_yes = Erase them
erase_nobody = Nobody has played here yet.
person_rename = Rename
rename_someone = Rename a person
rename_new = New name
rename_text = It changes everywhere, in past results too. Seat and points stay.
names_mode = Guests' names
names_own = Guests choose their names
names_friendly = Friendly names for all

## Setting up

choose_game = Choose a game
words = Words
surprise = Surprise me
surprise_help = A new board of mixed themes
a_theme = A theme
theme = Theme
a_board = A ready board
board = Board
own_words = Make a board of your own words
preset = Preset
suggestion = You have a crowd! In “{ $preset }” everyone plays every word, and nobody waits for a turn.
suggestion_use = Play “{ $preset }”
all_settings = More
all_settings_help = An empty field takes the preset's value, which it shows in grey.
bad_setting = “{ $setting }” cannot be “{ $value }”. { $why }
the_presets = { $value } (the preset's)
such_as = Such as { LIST($options, type: "or") }.
setting_on = on
# Also what a host types for "no value"
setting_off = off
# A game with its board or its theme
game_with = { $game }: { $words }
open_lobby = Open the lobby: { $title }
breaks_off = A game or an evening is under way. This ends it, and points that were won count.
drops_evening = An evening is planned. A single game takes its place, and its list of games is lost.
break_off = Do it anyway

## The evening

evening = The evening
evening_none = An evening is several games with one table and one winner. Add them one by one, or begin with ours.
evening_suggest = Suggest an evening
evening_help = Seats and teams carry over. You can change what is still to come at any time.
add_to_evening = Add to the evening
added_to_evening = Added to the evening.
game_trouble = Game { $number } of the evening will get another board. { $reason }
board_trouble = A chosen board cannot be played, so another takes its place. { $reason }
evening_start_now = Start now
evening_teams_label = The evening's teams, with commas between them
evening_teams_save = Save the teams
evening_teams_saved = The teams are saved.
evening_changed = The evening has changed meanwhile. Look at it, and try again.
about_minutes = about { $minutes } min
about_hours =
    { $minutes ->
        [0] about { $hours } h
       *[other] about { $hours } h { $minutes } min
    }
item_done = played
item_now = now
item_earlier = Play game { $number } earlier
item_later = Play game { $number } later
item_skip = Skip game { $number }
evening_game = Game { $number } of { $count }.
evening_next = Next: { $title }
# $until is such as "in 3 days"
evening_starts = The next evening starts { $until }: { $time }
when = When
when_starts = It starts
when_by_hand = when I start it
when_weekly = every week
when_once = once
when_day = Day
when_date = Date
when_time = Time
when_zone = Time zone
when_save = Save the time
when_saved = The time is saved.
calendar = Calendar file

## Results

finished_games = Finished games
no_games = No game has been finished here yet.
game_heading = Game { $number }: { $title }
save_csv = Save as CSV
save_json = Save as JSON
replay = Replay
replay_of = Replay game { $number }
result_page = Page to share
result_page_of = Page to share for game { $number }
standings = Standings
standings_open = Open the standings
season_text = The table of this evening, of the season and of all time, with badges and files to save.
season_new = Begin a new season
season_new_text = Its table starts at zero. Earlier seasons stay readable.
season_name = Its name
season_begin = Begin it

## A class's report

report = Class report
report_of = Class report of game { $number }
report_title = Class report of game { $number }: { $title }
report_none = This game has no class report.
report_back = Back to the games
report_print = Print
report_by_word = By word
report_by_pupil = By pupil
report_save_word = Save as CSV, by word
report_save_pupil = Save as CSV, by pupil
report_word = Word
report_pupil = Pupil
# The heading of a column: how many answers were right
report_right = Right
report_right_of = { $right } of { $of }
# The median time to a right answer
report_time = Usual time
report_seconds = { $seconds } s
report_points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
report_unasked = never came up
# These list pupils for a word, and words for a pupil
report_got = Right: { $names }
report_missed = Missed: { $names }
report_near = Near misses: { $names }
report_practise =
    { $count ->
        [one] Next board from the word that most missed
       *[other] Next board from the { $count } words that most missed
    }
report_nothing_missed = There is no word that most missed.
# The title of that board
practice_title = Once more, from game { $number }
practice_failed = No board could be made of these words. worldhost's log has the details.
