# The pages that anyone may read: the open rooms, the rules, the standings and a finished game.

## Everywhere

language = Language
console = Host's console
rules = Rules
standings = Standings
enter_room = Enter the room
back_to_room = Back to the room
next_evening = Next evening:
add_to_calendar = Add to your calendar
# The title of the entry in a guest's calendar
calendar_title = Game night: { $room }
no_such_room = There is no such room. Check the link, or ask the host for it.
no_such_page = There is no such page. Check the link, or ask the host for it.
room_is_closed = This room is closed just now.
room_is_broken = This room could not be opened. worldhost's log says why.
no_such_game = No game of that number has been finished here.
no_such_standings = There are no such standings.
no_time = This room has no evening with a time.
unreadable = The standings cannot be read. Tell the host.

## The front page

open_rooms = Open rooms
no_rooms = No room is listed just now. If you were invited, use the link that your host sent.
playing = Playing now
between_games = Between games
waiting = Waiting for the start
here = { $count } here
needs_password = needs a password
enter = Enter
enter_named = Enter { $room }

## The rules

played_with = This room plays with the preset “{ $preset }”.

## The standings

standings_of = Standings of { $room }
password = The room's password
password_wrong = That is not this room's password. Ask the host for it.
password_locked = There were too many wrong passwords from your address. Wait a minute.
show_results = Show the results
class_results = A class's results are private. If you played, open this page in the browser that you played in. Hosts open it from the console.
own_results = These are your own results. Only you and your hosts can open them.
no_own_results = You have no result here yet.
tables = Tables
of_evening = This evening
of_season = The season
of_all = All time
seasons = All seasons
rank = Rank
place = Place
name = Name
team = Team
teams = Teams
wins = Wins
points = Points
evening_points = Evening points
total_score = Total score
games = Games
game_count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
points_help = Each game gives evening points by place: 10, 7, 5, 4, 3, 2, then 1. If you score nothing, you get 1 for taking part.
total_score_help = Ranked by wins. The total score adds up the points scored in this game itself.
# $form is CSV or JSON
save_as = Save as { $form }
no_games = No game has been finished yet.
no_evening = No game of an evening has been finished yet.
latest_games = The latest games
winner = winner
no_scores = No scores

## A finished game

won_by =
    { LIST($names) } { $names ->
        [one] wins!
       *[other] win!
    }
best_team =
    { $names ->
        [one] The best team is { LIST($names) }.
       *[other] The best teams are { LIST($names) }.
    }
no_winner = Nobody won this one.
lowest_wins = The lowest total wins.
game_in = Game { $number } in { $room }
share = Share
podium = The podium
scores = Scores
point_count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
