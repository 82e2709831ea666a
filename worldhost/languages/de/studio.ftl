### German, model-written. The terms are in glossary.md.

studio = Rätselstudio
studio_with = { $title } · Rätselstudio
to_console = Konsole
to_library = Alle Rätsel
busy_for = { $what } { $seconds } s
busy_reading = Die Liste wird gelesen …
busy_opening = Das Rätsel wird geöffnet …
busy_laying = Die Wand wird gebaut …
busy_pictures = Bild { $number } von { $count } kommt dazu …
busy_printing = Die Lösung wird gezeichnet …
busy_trying = Die Bots werden gerufen …
too_busy = Gerade entstehen mehrere Rätsel. Versuch es gleich noch einmal.
too_slow = Das hat länger als { $seconds } Sekunden gedauert. Versuch es mit einer kürzeren Liste.
work_failed = Etwas ist schiefgegangen. Näheres steht im Log von worldhost.
file_too_large = { $name } ist größer als die erlaubten { $megabytes } MB. Nimm eine kleinere Datei.
file_unreadable = { $name } hat sich geändert oder lässt sich nicht lesen. Wähle die Datei noch einmal.

## Die Sammlung
new_board = Ein neues Rätsel
topic_label = Mit einem Thema anfangen
topic_example = Vulkane
topic_find = Wörter finden
topic_more = Mehr Wörter finden
topic_search = Thema oder Wort
topic_list = Oder eine ganze Liste
topic_no_list = keine
topic_level = Stufe
level_mixed = gemischt
level_easy = leicht
level_medium = mittel
level_hard = schwer
topic_first = Gib ein Thema ein oder wähle eine Liste.
topic_nothing = Keine neuen Wörter gefunden. Versuch ein weiteres Thema, eine andere Stufe oder eine Liste.
topic_found = Hake die Wörter an, die du willst. Deine Haken bleiben bei einer neuen Suche. Die Hinweise hat ein Sprachmodell geschrieben.
topic_related = Diese passen zu den Wörtern in deiner Tabelle. Die Hinweise hat ein Sprachmodell geschrieben.
mark_related = verwandt
tick_all = Alle anhaken
tick_none = Alle abwählen
paste_label = Füge eine Liste ein: pro Zeile eine Antwort und ihr Hinweis
paste_example = Gondel: Ein Boot in Venedig
paste_example_more = Rialto: Eine Steinbrücke voller Läden
paste_read = Liste lesen
paste_first = Füge zuerst eine Liste ein oder wähle eine Datei.
paste_too_large = Diese Liste ist größer als die erlaubten { $megabytes } MB. Füge einen Teil davon ein.
choose_file = Datei wählen
start_empty = Mit leerer Tabelle beginnen
drop_help = Du kannst auch eine Datei hierher ziehen: eine Tabelle, Text, Lernkarten, ein Kreuzworträtsel oder ein heruntergeladenes Rätsel. Bis zu { $megabytes } MB und { NUMBER($rows) } Wörter.
library = Deine Rätsel
search = Titel, Antworten, Hinweise suchen
library_empty = Es gibt noch keine Rätsel. Gib ein Thema ein oder füge eine Liste ein, um das erste zu bauen.
nothing_found = Dazu passt kein Rätsel.
untitled = Rätsel { $number }
copy_title = { $title } (Kopie)
title_taken = Ein anderes Rätsel hat schon diesen Titel, darum heißt dieses „{ $title }“.
word_count =
    { $count } { $count ->
        [one] Wort
       *[other] Wörter
    }
changed_on = geändert am { DATETIME($date, dateStyle: "medium") }
played_on = zuletzt gespielt am { DATETIME($date, dateStyle: "medium") }
never_played = nie gespielt
mark_unlaid = Noch ohne Wand
mark_stale = Erst spielbar, wenn neu gebaut
mark_shared = Geteilt mit { $room }
board_play = Spielen
board_copy = Kopieren
board_rename = Umbenennen
board_delete = Löschen
board_restore = Zurückholen
action_on = { $action }: { $title }
board_deleted = „{ $title }“ wurde gelöscht.
board_restored = „{ $title }“ ist wieder da.
undo_it = Rückgängig
deleted_boards = Gelöschte Rätsel ({ $count })
deleted_help = Ein gelöschtes Rätsel lässt sich { $days } Tage lang zurückholen. Räume, die es gewählt haben, spielen stattdessen ein anderes.
board_missing = Dieses Rätsel gibt es hier nicht.
board_is_deleted = Dieses Rätsel wurde gelöscht. Hol es zurück, um es zu ändern oder zu spielen.
board_unreadable = Dieses Rätsel lässt sich nicht öffnen. { $reason }
library_full = Die Sammlung hat { NUMBER($count) } Rätsel, mehr gehen nicht. Lösche ein paar.

## Eine Liste lesen
reading_title = Ist das richtig gelesen?
reading_columns = Was in den Spalten steht
column_number = Spalte { $number }
role_answer = Antworten
role_clue = Hinweise
role_also = Weitere Formen
role_unused = Nicht verwendet
role_clue_in = Hinweise ({ $language })
role_answer_in = Antworten ({ $language })
reading_more = Anders lesen
hint_header = Die erste Zeile
header_yes = benennt die Spalten
header_no = ist ein Wort
hint_separator = Zwischen Antwort und Hinweis
hint_sheet = Blatt
hint_encoding = Kodierung
detected = automatisch
reading_rest = Und { NUMBER($count) } mehr.
list_too_long = Diese Liste hat { NUMBER($count) } Wörter, in eine Tabelle passen bis zu { NUMBER($most) }. Teile sie in kürzere Listen auf.
table_damaged = Die Tabelle am Ende dieser Datei ist beschädigt. Lade das Rätsel neu herunter oder lösche alles ab der Zeile „draft:“.
reading_use =
    { $count ->
        [one] Dieses Wort
       *[other] { NUMBER($count) } Wörter
    } nutzen
at_line = Zeile { $line }: { $text }

## Die Tabelle
board_title = Titel
state_saved = Gespeichert
state_saving = Speichert …
state_unsaved = Noch nicht gespeichert. { $reason }
table_title = Wörter und Hinweise
column_answer = Antwort
column_also = Weitere Formen
column_clue = Hinweis
column_clue_in = Hinweis ({ $language })
column_translated = Antworten in anderen Sprachen
also_help = Weitere Formen gelten auch als richtig. Trenne sie durch Kommas.
field_of_row = { $field }, Zeile { $row }
row_add = Neues Wort
row_remove = Entfernen
row_removed = „{ $answer }“ wurde entfernt.
translations_removed = Mit „{ $answer }“ wurden auch die Übersetzungen entfernt.
rows_full = Eine Tabelle fasst höchstens { NUMBER($count) } Wörter.
rows_shown = Zeilen
row_find = Wort suchen
row_not_found = Das steht in keiner Zeile.
add_list = Liste anfügen
swap_columns = Antworten und Hinweise tauschen
swapped = Antworten und Hinweise wurden getauscht. Beim Zurücktauschen kommen die alten Formen und Übersetzungen wieder.
other_language = Übersetzung
other_language_none = keine zeigen
mark_off_wall = Nicht auf der Wand
row_require = Auf die Wand
row_required = Immer auf der Wand
problem_count =
    { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    } prüfen
level_skipped = Unbrauchbar
level_warning = Warnung
level_note = Anmerkung
use_size = { $size }×{ $size } nehmen

## Die Wand
wall_title = Die Wand
wall_facts =
    { $size }×{ $size }, { $words } { $words ->
        [one] Wort
       *[other] Wörter
    }, { $pairs } { $pairs ->
        [one] Paar
       *[other] Paare
    }
wall_minutes = ca. { $minutes } Min.
wall_alt = Die Wand mit allen Würfeln aufgedeckt
wall_none = Schreib ein paar Antworten und Hinweise und bau dann die Wand.
wall_stale = Dieses Rätsel ist gerade nicht spielbar: Ein Wort auf der Wand wurde geändert oder entfernt oder hat keinen Hinweis. Räume, die es gewählt haben, spielen so lange ein anderes. Korrigiere das Wort oder bau die Wand neu.
wall_lacks =
    { $count } { $count ->
        [one] Wort steht
       *[other] Wörter stehen
    } nicht auf dieser Wand.
wall_first = Bau zuerst die Wand.
lay = Wand bauen
lay_again = Neu mischen
wish_size = Größe
wish_minutes = Dauer
wish_pairs = Bildpaare
wish_directions = Wörter laufen
directions_all = beliebig
directions_forward = nur vorwärts
pairs_take_all = { $pairs } Paare lassen in { $minutes } Minuten keine Zeit für Wörter. Wähle ein längeres Spiel oder weniger Paare, höchstens { $most }.
wish_any = passend
size_option = { $size }×{ $size }
wish_bare = Hinweise, wenn die Liste keine hat
bare_scrambled = Buchstabensalat
bare_gaps = das Wort mit Lücken
pictures_title = Bilder
pictures_add = Bilder hinzufügen
pictures_pick = Eingebaute Bilder wählen
pictures_find = Bild suchen
pictures_picked = Gewählt: { $count }. Paare auf der Wand: { $pairs }.
picture_name = So nennt das Spiel es
pictures_help = Die du wählst, kommen zuerst auf die Wand, und kein Wort verschiebt sich. Bis zu { $count } eigene mit je { $megabytes } MB.
pictures_full = Ein Rätsel fasst höchstens { $count } Bilder. Entferne ein paar.
picture_twice = Dieses Bild hat das Rätsel schon.
picture_refused = { $name }: { $reason }
details_title = Sprache, Quelle und Freigabe
board_language = Sprache der Antworten
language_unknown = keine Angabe
board_credit = Von wem die Hinweise sind
accents_exact = Akzente und Umlaute müssen stimmen
shared_with = Wer es sehen und ändern darf
shared_nobody = nur du
shared_room = auch die Co-Hosts von { $room }

## Ein Rätsel verwenden
board_try = Gegen Bots testen
try_text = Du spielst mit drei Bots in einem eigenen Raum, der nichts speichert. Kein anderer Raum merkt etwas davon.
try_open = Probespiel öffnen
board_print = Lösung drucken
board_download = Herunterladen
play_title = „{ $title }“ spielen
play_now = Lobby öffnen
play_no_room = Kein Raum ist offen. Öffne einen in der Konsole.

## Zwei Personen an einem Rätsel
changed_elsewhere = Jemand anderes hat dieses Rätsel geändert.
merged = Änderungen von anderswo wurden übernommen.
clash_text = Ihr habt beide dasselbe geändert. Alle anderen Änderungen bleiben erhalten, egal was du wählst.
clash_mine = Deine Fassung
clash_theirs = Die andere
clash_nothing = (nichts)
clash_keep_mine = Meine behalten
clash_take_theirs = Die andere nehmen
clash_decide = Entscheiden

bad_request = Diese Anfrage lässt sich nicht lesen ({ $problem }). Lade das Studio neu.
