### German, model-written. The terms are in glossary.md.

in_file = { $file }: { $reason }
in_line = { $file }, Zeile { $line }: { $reason }

not_json = Diese Anfrage ist kein JSON. Lade die Konsole neu.
too_large = Das ist mehr als die erlaubten { NUMBER($kilobytes) } KB. Nimm einen Teil davon.
unfinished = Diese Anfrage ist nicht ganz angekommen. Versuch es noch einmal.

the_form = das Formular
the_settings = die Einstellungen

room_exists = Einen Raum „{ $name }“ gibt es schon. Wähle einen anderen Namen.
room_limit = Die Grenze für offene Räume liegt bei { $most }. Schließe zuerst einen.
room_name = „{ $name }“ geht nicht als Name eines Raums, denn er steht in dessen Adresse. Nimm bis zu 40 Kleinbuchstaben von a bis z, Ziffern und Bindestriche, etwa „freitags-quiz“.
room_closed = Dieser Raum ist geschlossen. Öffne ihn zuerst.
room_fault = Wegen eines Fehlers im Spiel oder in einer Welt bleibt der Raum geschlossen. Mehr steht im Log.
no_folder = Dieser Ordner lässt sich nicht anlegen ({ $cause }). Prüfe seinen Namen und die Festplatte.
no_language = Die Sprache „{ $name }“ gibt es nicht. { $hint }
co_host_name = Gib dem Co-Host einen gewöhnlichen Namen mit bis zu { $most } Zeichen.
co_host_limit = Ein Raum kann { $most } Co-Hosts haben. Widerrufe zuerst einen Link.

no_game = Das Spiel „{ $name }“ gibt es nicht. { $hint }
game_broken = Das Spiel „{ $name }“ ({ $entry }) lässt sich nicht laden. { $fault }
no_preset = Die Spielart „{ $name }“ gibt es nicht. { $hint }
no_list = Die Liste „{ $name }“ gibt es nicht. { $hint }
no_board = Das Rätsel „{ $name }“ gibt es nicht. { $hint }
no_board_so_named = Es gibt kein Rätsel mit diesem Namen. { $hint }
has_no_boards = Dieses Spiel hat keine Rätsel. Schreib nur { -new }.
board_deleted = Es wurde gelöscht. Hol es im Studio zurück, oder wähle ein anderes.
board_stale = Auf seiner Wand steht ein Wort, das entfernt oder geändert wurde. Öffne es im Studio und bau die Wand neu.
board_not_made = Gerade ließ sich kein neues Rätsel erstellen. In einer Minute folgt ein neuer Versuch.
unsound_board = Das Rätsel hat einen Fehler. `worldhost board check` nennt ihn.
takes_no_words = Das Spiel { $game } braucht keine Wortlisten. Lass die Wörter weg.
takes_no_board = Das Spiel { $game } braucht kein Rätsel. Lass das Rätsel weg.
needs_board = Das Spiel { $game } bringt kein Rätsel mit. Nenne eines mit „board: DATEI“.
board_not_kept = Das Rätsel lässt sich nicht speichern ({ $cause }). Prüfe die Festplatte.

evening_limit = Ein Abend hat höchstens { $most } Spiele. Nimm einige heraus.
time_passed = { DATETIME($at, dateStyle: "long", timeStyle: "short") } ist schon vorbei. Wähle einen späteren Termin oder keinen.
begun_meanwhile = Inzwischen hat ein Spiel begonnen. Sieh dir den Abend noch einmal an.
no_time = „{ $text }“ ist kein Termin für einen Abend. Schreib „Friday 20:00“ für jede Woche oder „2027-03-05 20:00“ für einen einzelnen Abend.
needs_zone = Zur Uhrzeit des Abends fehlt die Zeitzone. Ergänze sie, etwa „timezone: Europe/Berlin“.
no_zone = Die Zeitzone „{ $name }“ gibt es nicht. { $hint }
name_a_zone = Nenne eine Region und eine Stadt, etwa Europe/Berlin.

a_room = ein Raum
a_game = ein Spiel
a_name = ein Name
a_files_name = ein Dateiname
the_language = die Sprache
built_in_world = die eingebaute Welt
boards_and_words = Ein Raum hat entweder „boards“ oder „words“. Entferne eines von beiden.
time_without_evening = Zu diesem Termin gehört kein Abend. Nenne seine Spiele unter „evening“, etwa „evening: [crosswords, mastermind]“.
no_file = Die Datei { $path } gibt es nicht. Ein Pfad beginnt im Ordner dieser Datei.
empty_password = Dieses Passwort ist leer. Setze es in "Anführungszeichen", oder entferne die Zeile für einen Raum ohne Passwort.

no_finished_game = In diesem Raum gibt es kein beendetes Spiel { $number }. Das neueste hat die Nummer { $latest }.
none_finished = In diesem Raum gibt es kein beendetes Spiel. { -end } beendet ein laufendes.
moves_lost = Die Züge von Spiel { $number } gingen verloren, als das Journal beschädigt wurde.
journal_damaged = Dieses Journal ist beschädigt ({ $cause }) und wurde nicht verändert. Beende worldhost und führe `worldhost restore` aus: Das rettet, was zu retten ist.
does_not_add_up = seine Einträge passen nicht zusammen
journal_shut = Dieses Journal lässt sich nicht öffnen ({ $cause }). Prüfe Besitzer und Rechte, und ob die Festplatte noch Platz hat.
no_journal = Das ist kein Journal von worldhost, und es wurde nicht verändert. Verschiebe es woandershin.
journal_not_upgraded = Dieses Journal lässt sich nicht ins neue Format bringen ({ $cause }). Nichts ging verloren. Prüfe seine Rechte, und ob die Festplatte Platz für eine Kopie hat.
