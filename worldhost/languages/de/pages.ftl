### German, model-written. The terms are in glossary.md.

## Überall
language = Sprache
console = Host-Konsole
rules = Regeln
standings = Rangliste
enter_room = Raum betreten
back_to_room = Zurück zum Raum
next_evening = Nächster Abend:
add_to_calendar = In deinen Kalender
calendar_title = Spieleabend: { $room }
no_such_room = Diesen Raum gibt es nicht. Prüfe den Link oder frag den Host danach.
no_such_page = Diese Seite gibt es nicht. Prüfe den Link, oder frag den Host danach.
room_is_closed = Dieser Raum ist gerade geschlossen.
room_is_broken = Dieser Raum ließ sich nicht öffnen. Der Grund steht im Log von worldhost.
no_such_game = Hier wurde kein Spiel mit dieser Nummer zu Ende gespielt.
no_such_standings = Diese Rangliste gibt es nicht.
no_time = Dieser Raum hat keinen Abend mit festem Termin.
unreadable = Die Rangliste lässt sich nicht lesen. Sag dem Host Bescheid.

## Die Startseite
open_rooms = Offene Räume
no_rooms = Gerade ist kein Raum aufgeführt. Wenn du eingeladen bist, nimm den Link von deinem Host.
playing = Spiel läuft
between_games = Zwischen zwei Spielen
waiting = Warten auf den Start
here = { $count } da
needs_password = mit Passwort
enter = Eintreten
enter_named = { $room } betreten

## Die Regeln
played_with = In diesem Raum gilt die Spielart „{ $preset }“.

## Die Rangliste
standings_of = Rangliste von { $room }
password = Passwort des Raums
password_wrong = Das Passwort stimmt nicht. Frag den Host danach.
password_locked = Von deiner Adresse kamen zu viele falsche Passwörter. Warte eine Minute.
show_results = Ergebnisse zeigen
class_results = Die Ergebnisse einer Klasse sind privat. Wenn du mitgespielt hast, öffne diese Seite in dem Browser, in dem du gespielt hast. Hosts öffnen sie aus der Konsole.
own_results = Das sind deine eigenen Ergebnisse. Nur du und deine Hosts können sie öffnen.
no_own_results = Du hast hier noch kein Ergebnis.
tables = Tabellen
of_evening = Dieser Abend
of_season = Die Saison
of_all = Gesamt
seasons = Alle Saisons
rank = Rang
place = Rang
name = Name
team = Team
teams = Teams
wins = Siege
points = Punkte
evening_points = Abendpunkte
total_score = Spielpunkte
games = Spiele
game_count =
    { $count } { $count ->
        [one] Spiel
       *[other] Spiele
    }
points_help = Jedes Spiel bringt Abendpunkte nach Rang: 10, 7, 5, 4, 3, 2, danach 1. Wer leer ausgeht, bekommt 1 fürs Mitmachen.
total_score_help = Nach Siegen geordnet. Die Spielpunkte sind die Summe der Punkte aus diesem Spiel selbst.
save_as = Als { $form } speichern
no_games = Noch wurde kein Spiel zu Ende gespielt.
no_evening = Noch wurde kein Spiel eines Abends zu Ende gespielt.
latest_games = Die letzten Spiele
winner = Sieg
no_scores = Keine Punkte

## Ein beendetes Spiel
won_by =
    { LIST($names) } { $names ->
        [one] gewinnt!
       *[other] gewinnen!
    }
best_team =
    { $names ->
        [one] Das beste Team ist
       *[other] Die besten Teams sind
    } { LIST($names) }.
no_winner = Diesmal hat niemand gewonnen.
lowest_wins = Wer die wenigsten Punkte hat, gewinnt.
game_in = Spiel { $number } in { $room }
share = Teilen
podium = Das Podest
scores = Punkte
point_count =
    { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
