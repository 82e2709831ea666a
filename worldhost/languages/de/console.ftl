### German, model-written. The terms are in glossary.md.

## Überall
console = Host-Konsole
tabs = Bereiche der Konsole
tab_run = Leiten
tab_set_up = Planen
tab_results = Ergebnisse
room = Raum
game = Spiel
save = Speichern
cancel = Abbrechen
close = Schließen
sure = Bist du sicher?
needs_script = Die Konsole braucht JavaScript.
too_old = Dieser Browser ist zu alt für die Konsole. Sie braucht mindestens Safari 16, Chrome 108 oder Firefox 110.
no_answer = worldhost antwortet nicht. Prüfe, ob es läuft.
no_answer_error = worldhost antwortet nicht (Fehler { $status }).
keeps_trying = { $reason } Die Konsole versucht es weiter.
enter_here = Hier eintreten
not_for_co_hosts = Mit einem Co-Host-Link geht das nicht. Frag den Host.
login_title = Der Host-Schlüssel
login_text = Öffne den Host-Link, den „{ $command }“ ausgegeben oder ein Host dir geschickt hat. Oder füge ihn hier ein.
login_key = Link oder Schlüssel
login_open = Konsole öffnen
wrong_key = Das ist nicht der Host-Schlüssel, oder der Link wurde widerrufen.

## Räume
new_room = Neuer Raum
room_name = Name, der auch im Link steht
room_name_example = freitagsquiz
open_room = Raum öffnen
room_closed = { $name } (geschlossen)
closed_title = Dieser Raum ist geschlossen
closed_text = Sein Spiel und seine Ergebnisse bleiben erhalten.
reopen = Wieder öffnen
access_title = Wer herein darf
password = Passwort
password_none = keins
listed = Raum auf der Startseite zeigen
room_language = Sprache des Raums
room_language_help = Für Schilder, Leinwand und neue Wörter. Alle Gäste lesen das Spiel weiter in ihrer eigenen.
scene = Kulisse
scene_help = Hier treffen sich deine Gäste in der 3D-Ansicht. Sie wechselt sofort, auch mitten im Spiel.
scene_name =
    { $name ->
        [venice] Venedig
        [winter] Winterplatz
        [space] Raumstation
        [plain] Schlichte Bühne
       *[other] Deine eigene Kulisse
    }
picture_hang = Eigenes Bild aufhängen
picture_take_down = Abhängen
picture_own = Dein Bild
access_saved = Gespeichert. Wer im Raum ist, bleibt drin.
close_room = Raum schließen
close_room_text = Alle müssen hinaus. Spiel, Ergebnisse und Rangliste bleiben erhalten, und du kannst ihn wieder öffnen.
close_ask = { $name } schließen?
close_running = Ein Spiel läuft, und alle müssen hinaus. Es geht weiter, wenn du den Raum wieder öffnest.
close_yes = Raum schließen
world_pack = Second Life und OpenSimulator
world_pack_text = Die Skripte und Texturen, die diesen Raum in die Welt bringen, samt Anleitung. Sie enthalten den Schlüssel des Raums; gib sie also nur der Person, der das Land gehört.
world_pack_save = Paket speichern
world_pack_making = Das Paket entsteht …
world_pack_none = Dieser Raum steht nicht in dieser Welt.

## Co-Hosts
co_hosts = Co-Hosts
co_hosts_text = Mit einem Co-Host-Link lässt sich nur dieser Raum leiten. Du kannst ihn jederzeit widerrufen.
co_host_name = Name des Co-Hosts
co_host_add = Link erstellen
co_host_link = Link
co_host_link_of = Link von { $name } zeigen
co_host_link_text = Schick ihn nur an { $name }. Wer ihn hat, ist Host in { $room } und kann die Antworten lesen.
co_host_revoke = Widerrufen
co_host_revoke_of = Link von { $name } widerrufen
co_host_revoke_text = Er wird sofort ungültig, auch dort, wo er gerade offen ist.
co_host_revoke_yes = Widerrufen

## Ein Spiel leiten
entering = Der Raum wird betreten
controls = Steuerung
next_step = Nächster Schritt
notes = Meldungen und Notizen
time_left = noch { $time }
world_down = { $world } ist nicht erreichbar: { $why }
start = { $title } starten
start_next = Nächstes Spiel: { $title }
choose_other = Anderes Spiel wählen
skip = Abkürzen
hint = Tipp
more_time = +5 Minuten
undo_none = Nichts zurückzunehmen
end = Spiel beenden
end_ask = Das Spiel beenden?
end_text = Es gilt der jetzige Punktestand.
end_yes = Jetzt beenden
click_cube = Würfel { $number }
click_question = Frage { $number }
click_clock = Uhr
stage = Spielfeld
open_3d = In 3D öffnen
chat = Chat
chat_mode = Chat der Gäste
chat_on = An
chat_screen = An, auch auf der Leinwand
chat_off = Aus
colon = :
chat_line = Eine Nachricht für den Chat
chat_hint = Nachricht oder { -help }
send = Senden
not_sent = Nicht gesendet, denn die Verbindung war weg: { $text }
key = Lösungen
key_show = Lösungen zeigen
key_hide = Lösungen verbergen
key_answer = Antwort
key_details = Details
key_empty = Gerade ist nichts geheim.
award = Vergeben
award_title = Eine Frage vergeben
award_question = Frage
award_to = Geht an
award_give = Punkte geben
award_unseen = noch nicht aufgedeckt
award_held = { $question } · ging an { $name }
award_nothing = Es gibt nichts zu vergeben oder niemanden, der es bekommen könnte.
accept_title = Soll das gelten?
accept_none = Hier erscheinen Nachrichten, die keine Punkte bringen. Passt eine doch, drück auf ihren Hinweis: Sie punktet und kommt ins Rätsel.
accept_of = { $typed } für { $question } gelten lassen

## Einladen
invite = Einladen
copy_link = Link kopieren
copied = Der Link ist kopiert.
selected = Der Link ist markiert. Kopiere ihn von dort.
qr_enlarge = QR-Code vergrößern
qr_title = Scannen und mitspielen
qr_alt = Ein QR-Code des Links
has_password = Gäste brauchen auch das Passwort des Raums.
reach = Wer mitspielen kann
reach_here = Dieser Computer
reach_wifi = Dieses WLAN
reach_online = Online
reach_address = Adresse dieses Computers
reach_no_network = Dieser Computer ist gerade in keinem Netz. Verbinde ihn mit dem WLAN deiner Gäste.
reach_unreached = Noch ist kein Handy durchgekommen. Prüfe, ob es im selben WLAN ist, erlaube worldhost in der Firewall dieses Computers und schalte ein VPN aus. Manche Schulen und Hotels trennen die Geräte: Wähle dort Online.
reach_fixed = worldhost wurde offen für dieses Netz gestartet. Um das zu ändern, starte es ohne „listen“.
reach_own = Eigene Adresse
reach_own_text = Wenn du eine Webadresse hast, die zu diesem Computer führt, trag sie hier ein. Alle Links nutzen sie dann. Lass das Feld leer, um zurückzukehren.
reach_no_address = Gib die ganze Adresse ein, etwa https://games.example.org/
first_title = Dein erstes Spiel
first_hide = Ausblenden
first_reach = Wo sind deine Gäste?
first_invite = Lass sie den Code scannen.
first_code = Zeigen
first_start = Wenn sie da sind, starte unten das Spiel.
room_title = Titel, wie Gäste ihn sehen
room_title_default = Spieleabend
world_go_on = Weiter
world_on = An
world_leave = Trennen
world_overlay = Link für deinen Stream
world_overlay_text = Füge das in deinem Streaming-Programm als Browserquelle ein, 1920 mal 1080.
world_pack_failed = Die Datei ließ sich nicht erstellen. Versuch es noch einmal.
only_here = Dieser Link geht nur auf diesem Computer. Wähle, wer mitspielen kann.
screen = Leinwand
screen_text = Für Beamer, Fernseher oder Stream. Sie zeigt den Zugang, das Spiel und das Finale, aber nie eine Antwort zu früh.
screen_text_password = Für Beamer, Fernseher oder Stream. Wer diesen Link hat, kann zuschauen, bis sich das Passwort ändert. Dein eigener offener Beamer läuft auch dann weiter.
screen_open = Hier öffnen
screen_end = Alle Leinwand-Links beenden
screen_end_text = Jede Leinwand dieses Raums hört auf, auch deine. Öffne sie mit dem neuen Link wieder.
screen_end_yes = Beenden
share = Online einladen
share_text = Damit bekommt dieser Raum eine Adresse im Internet, bis du etwas anderes wählst. Deine anderen Räume bleiben, wie sie sind.
share_third_party = Alle Daten laufen über den Drittanbieter Cloudflare, der sie mitlesen kann.
share_changes = Die Adresse ändert sich bei jedem Start; schick den Link also jedes Mal neu.
share_limit = Der Dienst ist kostenlos, ohne Garantie und reicht für etwa 200 Gäste zugleich.
share_anyone = Wer die Adresse kennt, kann diesen Raum betreten, sofern er kein Passwort hat.
share_yes = Im Internet freigeben
share_missing = Die Freigabe braucht das kostenlose Programm cloudflared auf dem Computer, auf dem worldhost läuft. Installiere es dort und versuch es noch einmal.
share_starting = Eine Adresse im Internet wird geholt …
share_on = Über Cloudflare freigegeben. Diese Adresse gilt, bis worldhost beendet wird.
share_failed = Der Link geht gerade nicht. worldhost versucht es weiter, und die Adresse kann sich ändern.
share_stop = Freigabe beenden
share_stop_text = Online-Gäste verlieren die Verbindung, und ihr Link wird für immer ungültig.
share_stop_yes = Beenden

## Personen
people = Personen
here = { $count } da
seated = { $count } mit Platz
seated_of = { $count } von { $seats } Plätzen
waiting = { $count } in der Schlange
seat_number = Platz
points = Punkte
points_now = Punkte: { $points }
points_add = Geben
points_take = Abziehen
points_set = Setzen
manage = { $name } verwalten
mark_host = Host
mark_bot = Bot
mark_muted = stumm
mark_banned = gesperrt
mark_queue = wartet ({ $place })
mark_gone = weg
mark_winner = Sieg
do_seat = Platz geben
do_unseat = Platz freigeben
do_mute = Stummschalten
do_unmute = Reden lassen
do_kick = Rauswerfen
do_ban = Sperren
do_unban = Entsperren
ban_ask = { $name } sperren?
ban_text = Die Person muss hinaus und bleibt draußen, bis du sie entsperrst. So lange fehlt sie in den Ergebnissen.
ban_yes = Sperren
team = Team
shuffle = Teams mischen
shuffle_short = Mischen
ask_text = Jemand möchte { $room } als { $name } betreten, mit diesem Platz und diesen Punkten. Der Bildschirm der Person zeigt die Nummer { $number }.
ask_yes = Als { $name } hereinlassen
ask_no = Abweisen
ask_gone = Die Person wartet nicht mehr.
code_show = Code zeigen
code_text = Mit diesem Code kommt jedes Gerät als { $name } herein. Verrate ihn niemandem sonst.
code_renew = Neuen Code erzeugen
code_renew_text = Hat ihn jemand anderes gesehen? Der alte Code gilt dann nicht mehr, und jedes Gerät, das damit hereinkam, muss hinaus.
code_none = Nur Gäste der eingebauten Welt haben einen Code.
merge_with = Vereinen
merge_two = Zwei Personen vereinen
merge_text = Für jemanden, der unter anderem Namen wiedergekommen ist. Die Punkte werden zusammengezählt, auch in früheren Ergebnissen. Das lässt sich nicht rückgängig machen.
merge_old = Dieser Name geht
merge_new = Dieser Name bleibt
merge_same = Wähle zwei verschiedene Personen.
merge_yes = Vereinen
merge_nobody = Es gibt noch keine zwei Personen zum Vereinen.
erase = Löschen
erase_someone = Eine Person löschen
erase_who = Wen
erase_ask = { $name } löschen?
erase_text = Name und Punkte verschwinden aus diesem Raum, allen seinen Ergebnissen und seinen eigenen Sicherungen. Ist die Person hier, muss sie hinaus. Das lässt sich nicht rückgängig machen. In Dateien, die du selbst gespeichert hast, stehen sie weiterhin.
erase_yes = Löschen
erase_nobody = Hier hat noch niemand gespielt.
person_rename = Umbenennen
rename_someone = Person umbenennen
rename_new = Neuer Name
rename_text = Er ändert sich überall, auch in früheren Ergebnissen. Platz und Punkte bleiben.
names_mode = Namen der Gäste
names_own = Gäste wählen ihre Namen
names_friendly = Freundliche Namen für alle

## Planen
choose_game = Wähle ein Spiel
words = Wörter
surprise = Zufall
surprise_help = Ein neues Rätsel aus gemischten Themen
a_theme = Ein Thema
theme = Thema
a_board = Fertiges Rätsel
board = Rätsel
preset = Spielart
suggestion = Es wird voll! Bei „{ $preset }“ spielen alle jedes Wort, und niemand wartet auf seinen Zug.
suggestion_use = „{ $preset }“ spielen
all_settings = Mehr
all_settings_help = Für ein leeres Feld gilt der Wert der Spielart, der grau darin steht.
the_presets = { $value } (laut Spielart)
such_as = Zum Beispiel { LIST($options, type: "or") }.
setting_on = an
setting_off = aus
game_with = { $game }: { $words }
open_lobby = Lobby öffnen: { $title }
breaks_off = Ein Spiel oder ein Abend läuft gerade. Damit endet es, und gewonnene Punkte zählen.
drops_evening = Ein Abend ist geplant. Ein einzelnes Spiel ersetzt ihn, und sein Programm geht verloren.
break_off = Trotzdem

## Der Abend
evening = Der Abend
evening_none = Ein Abend besteht aus mehreren Spielen mit einer Tabelle und einem Gesamtsieg. Füge sie einzeln hinzu oder beginne mit unserem Vorschlag.
evening_suggest = Abend vorschlagen
evening_help = Plätze und Teams bleiben von Spiel zu Spiel. Was noch kommt, kannst du jederzeit ändern.
add_to_evening = Zum Abend hinzufügen
added_to_evening = Zum Abend hinzugefügt.
game_trouble = Spiel { $number } des Abends bekommt ein anderes Rätsel. { $reason }
board_trouble = Ein gewähltes Rätsel lässt sich nicht spielen, deshalb springt ein anderes ein. { $reason }
evening_start_now = Jetzt starten
evening_teams_label = Die Teams des Abends, mit Kommas dazwischen
evening_teams_save = Teams speichern
evening_teams_saved = Die Teams sind gespeichert.
evening_changed = Der Abend hat sich inzwischen geändert. Sieh ihn dir an und versuch es noch einmal.
about_minutes = ca. { $minutes } Min.
about_hours =
    { $minutes ->
        [0] ca. { $hours } Std.
       *[other] ca. { $hours } Std. { $minutes } Min.
    }
item_done = gespielt
item_now = jetzt
item_earlier = Spiel { $number } früher spielen
item_later = Spiel { $number } später spielen
item_skip = Spiel { $number } auslassen
evening_game = Spiel { $number } von { $count }.
evening_next = Danach: { $title }
evening_starts = Der nächste Abend beginnt { $until }: { $time }
when = Wann
when_starts = Er beginnt
when_by_hand = wenn ich ihn starte
when_weekly = jede Woche
when_once = einmalig
when_day = Tag
when_date = Datum
when_time = Uhrzeit
when_zone = Zeitzone
when_save = Termin speichern
when_saved = Der Termin ist gespeichert.
calendar = Kalenderdatei

## Ergebnisse
finished_games = Beendete Spiele
no_games = Hier wurde noch kein Spiel zu Ende gespielt.
game_heading = Spiel { $number }: { $title }
save_csv = Als CSV speichern
save_json = Als JSON speichern
replay = Verlauf
replay_of = Verlauf von Spiel { $number }
result_page = Seite zum Teilen
result_page_of = Seite zum Teilen für Spiel { $number }
standings = Rangliste
standings_open = Rangliste öffnen
season_text = Die Tabellen des Abends, der Saison und aller Zeiten, mit Abzeichen und Dateien zum Speichern.
season_new = Neue Saison beginnen
season_new_text = Ihre Tabelle beginnt bei null. Frühere Saisons bleiben einsehbar.
season_name = Name der Saison
season_begin = Beginnen

## Der Klassenbericht
report = Klassenbericht
report_of = Klassenbericht zu Spiel { $number }
report_title = Klassenbericht zu Spiel { $number }: { $title }
report_none = Zu diesem Spiel gibt es keinen Klassenbericht.
report_back = Zurück zu den Spielen
report_print = Drucken
report_by_word = Nach Wort
report_by_pupil = Nach Person
report_save_word = Als CSV speichern, nach Wort
report_save_pupil = Als CSV speichern, nach Person
report_word = Wort
report_pupil = Name
report_right = Richtig
report_right_of = { $right } von { $of }
report_time = Typische Zeit
report_seconds = { $seconds } s
report_points =
    { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
report_unasked = kam nicht dran
report_got = Richtig: { $names }
report_missed = Nicht gewusst: { $names }
report_near = Knapp daneben: { $names }
report_practise =
    Nächstes Rätsel aus { $count ->
        [one] dem Wort, das
       *[other] den { $count } Wörtern, die
    } die meisten nicht wussten
report_nothing_missed = Es gibt kein Wort, das die meisten nicht wussten.
practice_title = Wiederholung zu Spiel { $number }
practice_failed = Aus diesen Wörtern ließ sich kein Rätsel bauen. Näheres steht im Log von worldhost.
tab_boards = Rätsel
room_name_help = Buchstaben von a bis z, Ziffern und Bindestriche.
own_words = Ein Rätsel aus eigenen Wörtern bauen
bad_setting = „{ $value }“ ist für „{ $setting }“ nicht möglich. { $why }
