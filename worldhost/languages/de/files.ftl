with_line =
    { $line ->
        [0] { $reason }
       *[other] Zeile { $line }: { $reason }
    }
did_you_mean = Meinst du „{ $name }“?
use_one_of = Zur Wahl stehen: { $names }.
newer =
    { $noun ->
        [board] Dieses Rätsel
        [draft] Dieser Entwurf
       *[other] Diese Datei
    } hat Format { $version }, und dieses worldhost liest nur bis Format { $newest }. Installiere ein neueres worldhost.
no_format = Format { $version } gibt es nicht. Schreib „format: { $newest }“.

no_file = Diese Datei gibt es nicht. Prüfe den Namen und den Ordner.
held = Vielleicht ist die Datei in einem anderen Programm offen, etwa in Excel. Schließ sie dort und versuch es noch einmal.
held_unread = Das lässt sich nicht lesen. { held }
held_unwritten = Das lässt sich nicht speichern. { held }
unread = Das lässt sich nicht lesen ({ $cause }). Gib eine Datei an, die du öffnen kannst.
a_folder = es ist ein Ordner
unwritten = Das lässt sich nicht speichern ({ $cause }). Wähle einen anderen Ort.
too_large = Diese Datei ist größer als die erlaubten { NUMBER($kilobytes) } KB. Nimm eine kleinere.
not_utf8 = Das ist kein UTF-8-Text. Speichere ihn mit der Kodierung UTF-8.
not_shipped =
    „{ $name }“ ist weder eine Datei noch { $kind ->
        [scenes] eine mitgelieferte Szene
       *[boards] ein mitgeliefertes Rätsel
    }. { $hint }

not_yaml = Das ist kein gültiges YAML ({ $problem }). { $remedy }
backticks = Lösch die Zeilen mit ``` davor und danach.
tabs = Nimm Leerzeichen statt Tabulatoren.
no_break_spaces = Ersetze die geschützten Leerzeichen durch gewöhnliche.
indentation = Prüfe Einrückung und Klammern, und setz Text mit ! : # , oder { "{" } in "Anführungszeichen".
not_text = Hier steht ein Zeichen, das kein Text ist. Lösch es.
too_deep = Das ist mehr als { $most } Ebenen tief verschachtelt. Nimm weniger Klammern und Einrückungen.
empty = Diese Datei ist leer. Prüfe, ob sie gespeichert wurde.
second_document = Eine Zeile mit --- teilt die Datei hier in zwei. Entferne sie.
key_not_text = Vor einem Doppelpunkt muss einfacher Text stehen. Setz Text mit { "{" } oder [ in "Anführungszeichen".
twice = „{ $key }“ steht zweimal da. Entferne eines davon.
no_anchor = { "*" }{ $name } verweist auf nichts. Setz Text, der mit * beginnt, in "Anführungszeichen".
too_many_values = Diese Datei hat mehr als die erlaubten { NUMBER($most) } Werte, Aliase eingerechnet. Kürze sie.

this = dieser Wert
named = „{ $key }“
entry_of = { $name } (ein Eintrag)
unknown_key = { $name }: Den Schlüssel „{ $key }“ gibt es hier nicht. { $hint }
stray_key = { $reason } Wenn das zu einem Text mit Komma gehört, setz den Text in "Anführungszeichen".
missing_key = { $name }: „{ $key }“ fehlt. Ergänze es.
not_one_value = { $name }: Hier gehört ein einzelner Wert hin. Setz Text mit : [ oder { "{" } in "Anführungszeichen".
not_a_table = { $name }: Schreib Zeilen der Form „Schlüssel: Wert“, mit einem Leerzeichen nach jedem Doppelpunkt.
not_a_list = { $name }: Hier gehört eine Liste hin, also [eins, zwei] oder je eine Zeile mit „- “.
wrong_count = { $name }: Es müssen { $wanted } Werte sein, nicht { $count }.
too_few =
    { $name }: Es braucht mindestens { $least } { $least ->
        [one] Eintrag
       *[other] Einträge
    }. Ergänze weitere.
too_many = { $name }: Erlaubt sind höchstens { $most } Einträge. Entferne einige.
too_short = { $name }: Das ist zu kurz. Schreib mindestens { $least } Zeichen.
too_long = { $name }: Das ist zu lang. Bleib bei höchstens { $most } Zeichen.
cannot_be = { $name }: „{ $text }“ geht hier nicht. { $hint }
such_as = Schreib einen Wert wie „{ $example }“.
fitting = Schreib einen Wert, der zu { $pattern } passt.
not_whole = { $name }: Das muss eine ganze Zahl sein, nicht „{ $text }“.
not_a_number = { $name }: Das muss eine Zahl sein, nicht „{ $text }“.
at_least = { $name }: Das muss mindestens { $limit } sein, nicht { $text }.
more_than = { $name }: Das muss mehr als { $limit } sein, nicht { $text }.
at_most = { $name }: Das darf höchstens { $limit } sein, nicht { $text }.
