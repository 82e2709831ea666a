### German, model-written. The terms are in glossary.md.

## Kommen und Gehen
greeting = Willkommen bei { $title }, { $name }!
greeting_again = Schön, dass du wieder da bist, { $name }. { -status } sagt dir, was gerade läuft.
you_are_kicked = Der Host hat dich aus diesem Raum geworfen.
you_are_banned = Der Host hat dich für diesen Raum gesperrt.
you_are_muted = Der Host hat dich stummgeschaltet: Deine Nachrichten zählen nicht.
you_are_unmuted = Du bist nicht mehr stummgeschaltet.
flood = Zu schnell: Mehr als 10 Nachrichten in 10 Sekunden gehen nicht. Warte kurz und schreib es dann noch einmal.
clicking_too_fast = Zu viele Klicks. Warte kurz.
line_too_long = Diese Nachricht hat mehr als { $limit } Zeichen. Schreib eine kürzere.
fault = Das ging leider schief. Geändert hat sich nichts; Näheres findet der Host im Log.
you_were_passed_over = Während du weg warst, wurde dein Zug übersprungen. Jetzt bist du wieder im Spiel.
merged = { $old } und { $name } sind dieselbe Person, die ab jetzt { $name } heißt.
others =
    { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
names = { LIST($names) }
labelled = { $label }: { $detail }
bot_name = { $name } (Bot)

## Plätze
seated = { $name } setzt sich auf Platz { $seat }.
unseated = { $name } gibt den Platz frei.
unseated_by_host = Der Host gibt den Platz von { $name } frei.
unseated_absent = { $name } ist seit zehn Minuten weg und verliert den Platz, weil jemand wartet.
seat_is_held = { $name } ist weg und behält den Platz zehn Minuten lang. Ein Host kann ihn mit { -unseat } früher frei machen.
queued = Alle Plätze sind besetzt. Du bist Nummer { $place } in der Warteschlange.
queued_by_host = Alle Plätze sind besetzt, darum steht { $name } in der Warteschlange. { -unseat } NAME macht einen frei.
unqueued = Du stehst nicht mehr in der Warteschlange.
unqueued_by_host = { $name } steht nicht mehr in der Warteschlange.
already_seated = { $name } sitzt schon auf Platz { $seat }. { -leave } gibt ihn frei.
already_seated_by_host = { $name } sitzt schon auf Platz { $seat }. { -unseat } NAME macht ihn frei.
host_cannot_play = { $name } ist Host, und Hosts spielen nicht mit. Wer mitspielen will, kommt ohne Host-Schlüssel herein.
no_seats = Für dieses Spiel brauchst du keinen Platz. { -help } zeigt dir, wie es geht.
you_have_no_seat = Du hast keinen Platz.
has_no_seat = { $name } hat keinen Platz. { -seat } NAME vergibt einen.
rotated_out = { $name } hat gewartet und bekommt für dieses Spiel deinen Platz.
how_to_join = Schreib { -join }, um mitzuspielen.

## Start, Pause und Ende
lobby_open =
    { $seat_on_entry ->
        [true] Ein neues Spiel: { $title }.
       *[false] Ein neues Spiel: { $title }. Schreib { -join }, um mitzuspielen.
    }
postponed =
    Das Spiel ist verschoben: Es braucht { $needed } { $needed ->
        [one] Person
       *[other] Personen
    } mit Platz und hat erst { $here }.
too_few =
    Schreib noch einmal { -start }, sobald { $missing ->
        [one] noch jemand dabei ist
       *[other] { $missing } weitere dabei sind
    }.
host_starts = Der Host startet das Spiel.
join_to_start = Starten kann nur, wer einen Platz hat.
already_running = Es läuft schon ein Spiel. { -status } zeigt dir den Stand.
finale_first = Genießt erst ein paar Sekunden das Ergebnis. Dann kannst du das nächste Spiel starten.
not_running = Gerade läuft kein Spiel. { -help } zeigt dir, was du tun kannst.
starting_soon = Das Spiel beginnt in { $start_seconds } Sekunden.
start_called_off = Für den Start fehlen noch Leute. Schreib { -join }, um mitzuspielen.
paused = { $name } hat das Spiel angehalten. Züge und Antworten zählen erst wieder, wenn es weitergeht.
resumed = Es geht weiter.
is_paused = Das Spiel macht Pause, Züge und Antworten zählen also nicht. Warte, bis es weitergeht.
already_paused = Das Spiel macht schon Pause. Mit { -resume } geht es weiter.
not_paused = Das Spiel macht keine Pause. { -pause } hält es an.
resumes_by_itself = Das Spiel geht von selbst weiter, sobald alle wieder verbunden sind.
halted_world = Das Spiel macht Pause, bis seine Welt wieder da ist.
halted_disk = Das Spiel macht Pause, weil es sich gerade nicht speichern lässt. Sobald das wieder klappt, geht es von selbst weiter.
closing = worldhost wird beendet. Das Spiel ist gespeichert und geht beim nächsten Start weiter.
ended_by_host = { $name } beendet das Spiel.
won =
    Das Spiel ist aus! { LIST($names) } { $winners ->
        [one] gewinnt
       *[other] teilen sich den Sieg
    } mit { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }.
nobody_won = Das Spiel ist aus, gewonnen hat niemand.
final_scores = Endstand: { $scores }.
unplaced = Nicht geraten, also ohne Rang: { LIST($names) }.
your_badges =
    { $count ->
        [one] Dein
       *[other] Deine
    } Abzeichen: { $badges }.
next_game = Wer einen Platz hat, kann mit { -start } das nächste Spiel beginnen.
next_game_by_host = Der Host startet das nächste Spiel.
new_would_drop = Das würde das laufende Spiel beenden. Tippe es dafür binnen { $seconds } Sekunden noch einmal, oder { -end }, um erst das Ergebnis zu sehen.
next_game_by_itself = Das nächste Spiel folgt in { $break_seconds } Sekunden.
no_such_board = Dieses Rätsel lässt sich nicht spielen. { $reason }

## Punkte
score_entry = { $name } { $points }
scores = Punktestand: { $scores }.
no_scores = Noch hat niemand gepunktet.
your_score =
    Du hast { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
score_corrected = Der Host setzt die Punkte von { $name } auf { $total }.
undone =
    Der Host nimmt die letzte Wertung für { $name } zurück ({ $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }). Neuer Stand: { $total }.
undone_for =
    Der Host zieht { $name } { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } für { $prize } wieder ab. Neuer Stand: { $total }.
undo_points =
    Rückgängig: { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } an { $name }
undo_prize =
    Rückgängig: { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } an { $name } für { $prize }
undo_correction = Rückgängig: Korrektur bei { $name }
correction_undone = Der Host nimmt die letzte Korrektur zurück. Neuer Stand für { $name }: { $total }.
nothing_to_undo = Es wurden keine Punkte vergeben. { -score } NAME +3 ändert einen Punktestand.
top = Ewige Rangliste für { $game }: { $ranks }.
top_entry =
    { $rank }. { $name } ({ $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    }, { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    })
no_top = Hier wurde { $game } noch nie zu Ende gespielt.

## Teams
your_team = Du spielst für { $team }.
teamed = { $name } spielt für { $team }.
team_members = { $team }: { LIST($names) }
team_empty = { $team }: noch niemand
team_size =
    { $count } { $count ->
        [one] Mitglied
       *[other] Mitglieder
    }
team_scores = Teams: { $scores }.
no_teams = In diesem Spiel gibt es keine Teams.
no_such_team = Dieses Team gibt es nicht. Die Teams heißen { $teams }.
name_the_member = Sag dazu, wer in das Team soll: { -team } Ann { $team }
team_between_games = Das Team kannst du zwischen zwei Spielen wechseln. Bis dahin kann dich nur ein Host umsetzen.
shuffle_between_games = Teams werden zwischen zwei Spielen gemischt. { -team } NAME TEAM setzt eine Person um.
shuffled = Die Teams sind neu gemischt. { -team } zeigt sie.

## Banner
cue_leader = { $name } geht in Führung
cue_win =
    { LIST($names) } { $winners ->
        [one] gewinnt
       *[other] gewinnen
    }!
cue_your_turn = Du bist dran!

## Befehle
commands = Befehle: { $commands }. Mehr zu einem davon erfährst du so: { -help } { -join }
host_commands = Für Hosts: { $commands }.
command_help = { $usage }: { $help } Beispiel: { $example }
unknown_command = Diesen Befehl gibt es nicht. { -help } zeigt dir alle. Antworten brauchen kein „!“.
unknown_but_near = Diesen Befehl gibt es nicht. Meinst du { $meant }? { -help } zeigt dir alle.
hosts_only = { $usage } ist nur für Hosts. { -help } zeigt dir deine Befehle.
held_back = Diese Zeile hat nur das Spiel gesehen.
said_in_public = Das konnten alle lesen, darum zählt es nicht. Flüstere lieber, etwa so: { $example }
say_it_aloud = Geflüstert zählt das nicht. Schreib es in den öffentlichen Chat.
misuse = Schreib es so: { $usage }. Zum Beispiel: { $example }
nobody_named = So heißt hier niemand. Schreib den Namen so, wie er im Chat steht.
nobody_named_but_near = Dieser Name passt auf niemanden oder auf mehrere. Meinst du { $meant }?
muted = { $name } ist stummgeschaltet. { -unmute } NAME hebt das auf.
unmuted = { $name } ist nicht mehr stummgeschaltet.
not_muted = { $name } ist nicht stummgeschaltet. Das geht mit { -mute } NAME.
kicked = { $name } ist draußen, darf aber wiederkommen. { -ban } NAME sperrt jemanden aus.
kicked_points = Die Punkte dieser Person zählen in diesem Spiel nur, wenn sie zurückkommt.
is_banned = { $name } ist gesperrt. { -unban } NAME hebt das auf.
unbanned = { $name } darf wiederkommen.
not_banned = { $name } ist nicht gesperrt. Das geht mit { -ban } NAME.
rules_page = Alle Regeln: { $address }rules
languages = Die Sprachen: { $languages }. So wählst du deine: { -language } de
language_entry = { $name } ({ $code })
no_such_language = Diese Sprache gibt es hier nicht. Zur Wahl stehen: { $languages }.
language_chosen = Deine Sprache ist { $language }.
help_help = Zeigt alle Befehle oder erklärt einen.
help_rules = Erklärt dir kurz die Regeln.
help_sign = Liest ein Schild der Anleitung vor; für alle, wenn du Host bist.
help_status = Sagt dir, wie es im Spiel steht.
help_score = Zeigt dir den Punktestand.
help_top = Zeigt dir die ewige Rangliste dieses Raums für das jetzige Spiel.
help_join = Gibt dir einen freien Platz oder stellt dich in die Warteschlange.
help_leave = Gibt deinen Platz frei. Deine Punkte behältst du.
help_start = Startet das Spiel oder das nächste.
help_pause = Hält alle Uhren an.
help_resume = Beendet die Pause.
help_correct_score = Gibt Punkte dazu (+3), zieht sie ab (-3) oder setzt den Stand (=10).
help_undo = Nimmt die zuletzt vergebenen Punkte zurück.
help_seat = Gibt jemandem einen Platz.
help_unseat = Gibt den Platz von jemandem frei.
help_mute = Schaltet jemanden stumm.
help_unmute = Lässt jemanden wieder mitreden.
help_kick = Wirft jemanden aus dem Raum.
help_ban = Wirft jemanden hinaus und sperrt die Person aus.
help_unban = Lässt jemanden wieder herein.
help_end = Beendet das Spiel sofort, mit dem jetzigen Punktestand.
help_team = Zeigt die Teams oder wechselt deins zwischen zwei Spielen. Ein Host kann alle umsetzen: { -team } Ann Blau.
help_shuffle = Verteilt alle neu auf die Teams.
help_evening = Zeigt dir das Programm und die Tabelle des Abends.
help_me = Gibt dir deinen persönlichen Code und Link für einen anderen Browser oder ein anderes Gerät.
help_language = Zeigt die Sprachen oder wählt deine.
help_merge = Macht aus zwei Personen eine, auch in früheren Ergebnissen. Der zweite Name bleibt.
help_season = Beginnt die nächste Saison unter diesem Namen.
help_season_table = Zeigt dir die Tabelle der Saison.
help_chat = Schaltet den Chat der Gäste an oder aus oder zeigt ihn auch auf der Leinwand. Züge und Antworten zählen immer.
help_erase = Löscht jemanden endgültig aus allen Ergebnissen.
help_rename = Ändert den Namen einer Person, auch in früheren Ergebnissen.
help_names = Lässt Gäste ihre Namen selbst wählen, oder gibt allen einen freundlichen.
help_new = Öffnet die Lobby des nächsten Spiels, mit allen Punkten auf null.

## Auf der Bühne
status_paused = Pause. { $status }
status_starting = Gleich geht es los
status_won =
    { LIST($names) } { $winners ->
        [one] gewinnt
       *[other] teilen sich den Sieg
    }!
status_over = Das Spiel ist aus
status_standing_still = Züge und Antworten müssen warten
status_lobby =
    { $missing ->
        [0] Bereit zum Start
       *[other] Wir brauchen mindestens { $needed }, bisher: { $seated }
    }
prompt_join = Spiel mit und nimm Platz!
lobby_press_join = Drück auf dem Handy auf „Mitspielen“.
prompt_start = Starte, wenn alle bereit sind.
prompt_wait = Noch ist nichts zu tun. Warte auf den Start.
prompt_next = Starte das nächste Spiel, wann du willst.
prompt_over = Danke fürs Mitspielen!
prompt_too_few = Für den Start brauchen wir noch Verstärkung.
prompt_starts_by_itself = Wenn die Uhr abläuft, geht es von selbst los.
prompt_break = Pause! Wenn die Uhr abläuft, beginnt das nächste Spiel.
prompt_paused = Pause. Warte, bis es weitergeht.
prompt_halted = Es geht von selbst weiter, sobald es möglich ist.
prompt_resume = Pause. Mit { -resume } geht es weiter.
button_join = Mitspielen
button_leave = Aufstehen
button_start = Start
button_next_game = Neues Spiel
button_pause = Pause
button_resume = Fortsetzen
group_players = Im Spiel
group_visitors = Publikum
group_clock = Uhr
group_signs = So geht’s
group_podium = Das Podest
group_honours = Ehrungen
group_evening = Dieser Abend
group_teams = Teams
group_next = Danach
evening_points = Abendpunkte nach Platz · { $heading }
group_later = Nach diesem Spiel
clock_label = Die Uhr
rules_sign = Alle Regeln
seat_free = { $seat } frei
seat_free_label = Platz { $seat }: frei
seat_label =
    Platz { $seat }: { $name }, { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
rank_label =
    Rang { $place }: { $name }, { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
team_label =
    Team { $team }: { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
points =
    { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
own_place =
    { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } · Rang { $place }
in_last_game = Letztes Spiel: { $score }
score_lowest_wins = { $score } · weniger ist besser
podium_empty = Diesmal gewinnt niemand
evening_won =
    { LIST($names) } { $winners ->
        [one] gewinnt
       *[other] gewinnen
    } den Abend!
next_up = Danach: { $game }
visitor_label =
    { $name }, { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
seats_more = und { $count } mehr
mark_absent = weg

## Im Spielverlauf
story_started = Das Spiel beginnt. Dabei: { LIST($players) }.
story_departed = { $name } verlässt die Welt.
story_unseated = { $name } hat keinen Platz mehr.
story_scored = { $name } bekommt { $points } und hat jetzt { $total }.
story_corrected = Der Host korrigiert die Punkte von { $name } um { $points } auf { $total }.
story_kicked = Der Host wirft { $name } hinaus.
story_banned = Der Host sperrt { $name }.
story_unbanned = Der Host hebt die Sperre von { $name } auf.
story_paused = Das Spiel macht Pause.
story_muted = { $name } ist stummgeschaltet.
story_unmuted = { $name } ist nicht mehr stummgeschaltet.

## Einstellungen
setting_preset = Spielart
setting_preset_help = Fertige Einstellungen. Was du unten änderst, geht vor.
setting_start = Wer startet
setting_start_help = Ob auch Gäste mit Platz ein Spiel starten dürfen, solange kein Host da ist.
setting_start_seconds = Von selbst starten nach (Sekunden)
setting_start_seconds_help = Sind genug dabei, beginnt das Spiel nach dieser Zeit.
setting_break_seconds = Pause zwischen Spielen (Sekunden)
setting_break_seconds_help = So lange nach einem Spiel folgt von selbst das nächste.
setting_seat_on_entry = Platz beim Eintreten
setting_seat_on_entry_help = Wer hereinkommt, bekommt ungefragt einen Platz.
setting_teams = Teams
setting_teams_help = Zwei bis acht Namen, durch Kommas getrennt. Wer mitspielt, kommt ins kleinste Team.
fault_team_count = Nenne 2 bis { $most } Teams oder gar keins, nicht { $count }.
fault_team_twice = Ein Team steht doppelt da. Gib jedem einen eigenen Namen.
fault_team_name = Ein Teamname hat 1 bis { $most } Zeichen, in einer Zeile.
fault_wording_key = In diesem Spiel gibt es keinen Text „{ $key }“. { $hint }
fault_wording_hint = `worldhost wording` listet alle auf.
fault_wording_length = „{ $key }“ muss 1 bis { $most } Zeichen haben. Schreib den Text um oder entferne ihn.
fault_wording_brace = „{ $key }“ hat eine geschweifte Klammer, die zu keinem Platzhalter gehört. Schreib Platzhalter wie { $example }.
fault_wording_placeholder = „{ $key }“ hat keinen Platzhalter { $name }. { $hint }
choice_players = Gast oder Host
choice_host = Nur ein Host
preset_standard = Standard
preset_standard_help = Das ursprüngliche Spiel.

## Figures
help_gesture = Deine Figur macht diese Geste, und die Leinwand zeigt sie.
help_mask = Gibt deiner Figur eine andere Maske, eine andere Farbe oder beides.
masks = Masken: { $masks }. Farben: { $colours }. Tippe { -mask } und deine Wahl.
gestures_too_fast = Hol kurz Luft! Gleich geht die nächste Geste.
mask_elsewhere = Masken trägt man im Browser und im Viewer. Hier behältst du dein Aussehen.
