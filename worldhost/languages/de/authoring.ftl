### German, model-written. The terms are in glossary.md.

## Das lesen die Gäste
mixed_title = Bunt gemischt
scrambled_clue = Buchstabensalat: { $letters }
gaps_clue = Fülle die Lücken: { $letters }

## Einlesen
encoding_guessed = Stimmt das so: „{ $text }“? Die Datei wurde als { $encoding } gelesen. Sind Buchstaben falsch, wähl eine andere Kodierung.
mixed_encodings = Die Datei mischt UTF-8 mit einer älteren Kodierung, darum sind Buchstaben in dieser Zeile unlesbar: „{ $text }“. Tippe sie neu und speichere die Datei als UTF-8.
encoding_mended = Verstümmelte Buchstaben wie Ã¤ statt ä wurden repariert. Gib die Kodierung an, um sie zu behalten.
heading = „{ $text }“ gilt als Überschrift. Wenn es eine Antwort ist, schreib einen Hinweis dazu.
header_guessed = „{ $text }“ benennt wohl die Spalten und bleibt darum weg. Ist es ein Wort fürs Spiel, gib an, dass es keine Kopfzeile gibt.
columns_guessed = Die Antworten stehen wohl in Spalte { $answers }, die Hinweise in Spalte { $clues }. Wenn nicht, wähl die Spalten selbst.
columns_alike = Beide Spalten könnten die Antworten enthalten. Sie stammen jetzt aus Spalte { $answers }, die Hinweise aus Spalte { $clues }; du kannst das tauschen.
one_sheet = Nur das Blatt „{ $sheet }“ wurde gelesen. Es gibt außerdem: { LIST($others) }.
beside_the_list = „{ $text }“ steht neben der Liste und wird nicht gelesen.
whole_lines = Jede Zeile gilt als eine Antwort ohne Hinweis. Wenn ihr erstes Wort die Antwort ist, trenne am Leerzeichen.
empty_row = Diese Zeile hat weder Antwort noch Hinweis.
stray_quote = Ein Anführungszeichen hängt „{ $text }“ an diesen Eintrag. Prüfe die Anführungszeichen.
no_right_option = Bei „{ $text }“ ist keine richtige Antwort markiert. Markiere eine.
not_a_word = Die Antwort auf „{ $text }“ ist kein Wort, sondern „wahr“, „falsch“, „alle“ oder „keine“. Formuliere die Frage um.
options_counted = Die Antwortmöglichkeiten werden ab { $first } gezählt; hier ist also „{ $answer }“ die Antwort. Wenn das nicht stimmt, schreib die Antworten aus.
no_answers = Das sind Fragen ohne Antworten, etwa „{ $text }“. Schreib jede Antwort hinter oder unter ihre Frage, oder ergänze eine nummerierte Liste unter der Überschrift „Lösungen“.
only_sentences = Diese Zeilen sind Sätze, und daneben stehen keine Antworten. Die erste ist „{ $text }“. Schreib in jede Zeile eine Antwort und ihren Hinweis, etwa „Gondel: Ein Boot in Venedig“.
mostly_skipped = Nur { NUMBER($count) } von { NUMBER($total) } Zeilen haben eine Antwort und einen Hinweis. Die ersten wurden so gelesen: { $sample }. Schreib alle Zeilen gleich, etwa „Gondel: Ein Boot in Venedig“.
not_understood = Es ist unklar, wo die Antworten enden und die Hinweise beginnen. Die ersten Zeilen ergäben: { $sample }. Setze einen Doppelpunkt oder Tabulator zwischen Antwort und Hinweis oder gib das Trennzeichen an.
answers_are_prose = Die Antworten dieser Liste wären ganze Sätze. Die ersten Zeilen ergäben: { $sample }. Gib das Trennzeichen oder die Spalte der Antworten an.

## Formen
language_unknown = In welcher Sprache sind die Antworten? Gib sie an, damit sie auch ohne Artikel zählen.
language_guessed = Als Sprache der Antworten wird { $language } angenommen. Wenn das nicht stimmt, gib die Sprache an.
kept_whole = „{ $answer }“ könnte ein Name sein und bleibt darum ganz. Wenn es mehrere Antworten sind, setze „ / “ dazwischen.
remark = „{ $text }“ wird ohne die Anmerkung verwendet, als „{ $answer }“.
other_form_on_wall = „{ $text }“ eignet sich nicht für die Wand, darum steht dort „{ $answer }“. Beides gilt.
form_shared = „{ $form }“ passt auch zu „{ $other }“ und gilt darum nicht für „{ $answer }“.
bare_list = Die Liste hat keine Hinweise, darum erscheint jedes Wort als Buchstabensalat oder mit Lücken.

## Unbrauchbare Einträge
no_answer = „{ $text }“ ist ein Hinweis ohne Antwort. Ergänze eine.
answer_too_long = „{ $answer }“ ist mit { NUMBER($count) } Zeichen für jede Wand zu lang. Kürze die Antwort.
all_digits = „{ $answer }“ besteht nur aus Ziffern. Nimm eine andere Antwort.
one_letter = „{ $answer }“ hat weniger als zwei Buchstaben. Nimm eine andere Antwort.
no_clue = „{ $answer }“ hat keinen Hinweis. Schreib einen.
clue_too_long = Der Hinweis zu „{ $answer }“ hat { NUMBER($count) } Zeichen. Kürze ihn auf { NUMBER($most) }.
damaged_letter = „{ $answer }“ enthält einen beschädigten Buchstaben. Schreib das Wort neu.
same_answer =
    „{ $answer }“ ist dieselbe Antwort wie „{ $other }“ { $line ->
        [0] weiter oben
       *[other] in Zeile { $line }
    }. Entferne eine.
same_but_accents =
    „{ $answer }“ ist dieselbe Antwort wie „{ $other }“ { $line ->
        [0] weiter oben
       *[other] in Zeile { $line }
    }. Entferne eine oder lass Akzente und Umlaute zählen.
too_long = „{ $answer }“ ist für { $size }×{ $size } um { $count } Buchstaben zu lang. Kürze die Antwort oder nimm eine größere Wand.

## Hinweise, die besser sein sollten
gives_own = Der Hinweis zu „{ $answer }“ verrät die eigene Antwort. Formuliere ihn um.
gives_other =
    Der Hinweis zu „{ $answer }“ verrät { $line ->
        [0] „{ $other }“
       *[other] „{ $other }“ in Zeile { $line }
    }. Formuliere ihn um.
refers = Der Hinweis zu „{ $answer }“ verweist mit einer Nummer auf einen anderen („{ $text }“), aber die Fragen werden neu nummeriert. Formuliere ihn um.
needs_options = Der Hinweis zu „{ $answer }“ ergibt ohne seine Auswahl oder sein Bild keinen Sinn („{ $text }“). Formuliere ihn um.
title_gives = Der Titel „{ $title }“ verrät „{ $answer }“. Wähle einen anderen.
file_name_gives = Als Titel würde der Dateiname „{ $answer }“ verraten, darum wird er nicht verwendet. Gib einen Titel an.
no_font = Keine Schrift hier enthält { $letters }. Browser zeigen diese Zeichen; der Viewer, andere Welten und die gedruckte Lösung brauchen eine Schrift. { $remedy }

## Das Rätsel
used_before = Weggelassen, weil schon verwendet: { $words }.
subset_letters = Die Liste hat { NUMBER($total) } Buchstaben, und { $size }×{ $size } bietet Platz für { $room }.
subset_layout = Es fand sich kein Weg, alle { NUMBER($total) } Buchstaben in geraden Linien auf { $size }×{ $size } unterzubringen.
subset_time = Die ganze Liste würde länger als { $minutes } Minuten dauern.
subset = { $reason } Der Zufall hat { $chosen } ihrer { NUMBER($count) } brauchbaren Wörter gewählt; du kannst Pflichtwörter bestimmen. Weggelassen: { $words }.
so_many_words = { NUMBER($count) } Wörter
few_diagonals = Diese Wörter lassen wenig Platz für Diagonalen. Eine größere Wand bietet mehr.
short_list = Die Liste ist kurz für diese Wand, und { $count } Würfel bleiben leer. { $size }×{ $size } würde passen.
long_list = Die Liste ist lang für diese Wand und lässt wenig Platz für Bilder. { $size }×{ $size } würde passen.
wide_wall = Wegen „{ $answer }“ ist die Wand { $size } Würfel breit, und { $count } Würfel bleiben leer. Kürze diese Antwort oder ergänze Wörter.
other_minutes = Diese Liste und diese Wand ergeben etwa { $minutes } Minuten statt { $wanted }. Für ein längeres Spiel ergänze Wörter oder nimm eine größere Wand.
few_pictures = Für { $pairs } Paare hast du nur { $count } angegeben. Eingebaute Bilder füllen den Rest auf.
many_pictures = Du hast { $count } Bilder angegeben, die Zahl der Paare ist aber { $pairs }. Der Zufall hat ausgewählt.
pool_used_up = Alle { $count } Wörter dieser Listen wurden schon gespielt, darum kommen die { $repeated } wieder, die am längsten nicht dran waren.
small_pool = Diese Listen haben nur { $count } Wörter, zu wenige für ein neues Rätsel in jedem Spiel. Was am längsten nicht dran war, kommt wieder. Ergänze Wörter oder eine weitere Liste.

## Warum es kein Rätsel gibt
nothing_usable = Kein Eintrag hat eine brauchbare Antwort und einen Hinweis. Die ersten wurden so gelesen: { $sample }.
little_usable = Nur bei { $count } von { NUMBER($total) } Einträgen ist die Antwort brauchbar; die Liste wurde wohl falsch gelesen. Die ersten lauten: { $sample }. Gib die Spalte der Antworten an.
strict =
    { $count } { $count ->
        [one] Problem
       *[other] Probleme
    }, darum kein Rätsel. Verbessere die Liste oder prüfe weniger streng.
bad_size = Eine Wand der Größe { $size } gibt es nicht. Nimm eine Größe von { $least } bis { $most }.
bad_pairs = Auf { $size }×{ $size } passen keine { $pairs } Paare und dazu ein Wort. Wähle 0 bis { $most } Paare oder eine andere Größe.
bad_minutes = Ein Spiel lässt sich nicht auf { $minutes } Minuten anlegen. Wähle { $least } bis { $most }.
bad_language = „{ $text }“ ist kein Sprachkürzel. Nimm eines wie de, en oder pt-BR.
long_title = Der Titel ist zu lang. Er darf höchstens { $most } Zeichen haben.
required_unknown = „{ $answer }“ ist ein Pflichtwort, aber hier keine brauchbare Antwort. Nimm es mit einem Hinweis in die Liste auf.
required_mistyped = „{ $answer }“ ist ein Pflichtwort, aber hier keine brauchbare Antwort. Meinst du „{ $other }“?
required_too_long = „{ $answer }“ ist ein Pflichtwort, aber zu lang für { $size }×{ $size }. Kürze es oder nimm eine größere Wand.
required_too_many = Die Pflichtwörter haben { $count } Buchstaben zu viel: { $size }×{ $size } bietet Platz für { $room }. Verlange weniger oder nimm eine größere Wand.
all_used = Jedes Wort steht schon in einem früheren Rätsel. Ergänze Wörter oder gib weniger Rätsel an.
all_too_long = Jede Antwort ist zu lang für { $size }×{ $size }. Nimm kürzere oder eine größere Wand.
no_layout = { $reason } Auch keine Auswahl ihrer Wörter hat gepasst. Nimm weniger Pflichtwörter, eine andere Größe oder eine andere Zahl von Paaren.
avoid_impossible = Auf jeder Wand stand eines der Wörter, die vermieden werden sollen. Streich die kürzesten davon.

over_megabytes = Diese Liste ist größer als die erlaubten { $most } MB. Nimm einen Teil davon.
over_lines = Diese Liste hat mehr als die erlaubten { NUMBER($most) } Zeilen. Nimm einen Teil davon.
over_entries = Diese Liste hat mehr als die erlaubten { NUMBER($most) } Einträge. Nimm einen Teil davon.
over_values = Diese Datei hat mehr als die erlaubten { NUMBER($most) } Werte. Kürze sie.
over_unpacked = Entpackt ist diese Datei größer als die erlaubten { $most } MB. Speichere nur die Liste, als CSV.
over_parts = Dieses Dokument hat mehr als die erlaubten { NUMBER($most) } Teile oder { $depth } Ebenen. Speichere nur die Liste.
over_cells = Dieses Blatt hat mehr als die erlaubten { NUMBER($most) } Zellen. Speichere die Liste als CSV.
over_puzzle = Dieses Kreuzworträtsel ist größer als die erlaubten { $most } MB. Nimm ein kleineres.
no_entries = Diese Liste hat keine Einträge. Schreib einen pro Zeile, etwa „Gondel: Ein venezianisches Boot“.
is_pdf = Das ist ein PDF. Kopiere die Liste daraus in eine Textdatei.
is_rtf = Das ist formatierter Text (RTF). Speichere ihn als reinen Text.
is_image = Das ist ein Bild. Übertrage die Liste in eine Textdatei.
is_compressed = Das ist eine komprimierte Datei. Entpacke sie zuerst.
is_zip = Das ist ein ZIP-Archiv. Entpacke es zuerst.
is_markup = Das ist eine Webseite oder XML. Kopiere die Liste daraus in eine Tabelle.
is_iwork = Das ist eine Datei aus Numbers oder Pages. Exportiere sie als .xlsx oder CSV.
is_old_office = Das ist eine alte Word-Datei oder eine Office-Datei, die beschädigt ist oder ein Passwort hat. Speichere sie als .xlsx, .docx oder CSV.
is_binary = Das ist kein Text. Speichere die Liste als CSV, .xlsx oder reinen Text.
damaged_text = Dieser UTF-16-Text ist beschädigt oder abgeschnitten. Speichere ihn noch einmal.
damaged_archive = Diese Datei ist beschädigt oder hat ein Passwort. Öffne sie und speichere sie noch einmal.
damaged_document = Dieses Dokument ist beschädigt. Öffne es und speichere es noch einmal.
damaged_workbook = Diese Arbeitsmappe ist beschädigt. Öffne sie und speichere sie noch einmal als .xlsx oder CSV.
damaged_deck = Dieser Anki-Stapel ist beschädigt. Exportiere ihn noch einmal.
damaged_puz = Diese .puz-Datei ist beschädigt. Speichere sie neu oder lade sie noch einmal herunter.
damaged_ipuz = Diese ipuz-Datei ist beschädigt. Exportiere sie noch einmal.
not_ipuz = Das ist keine gültige ipuz-Datei ({ $problem }). Exportiere sie noch einmal.
not_json = Das ist kein gültiges JSON ({ $problem }). Prüfe Anführungszeichen, Kommas und Klammern.
puzzle_locked = Die Lösung dieses Kreuzworträtsels ist gesperrt. Entsperre sie in deinem Rätselprogramm.
puzzle_partial = Diesem Kreuzworträtsel fehlen die Lösung oder die Hinweise. Exportiere es mit beidem.
wrong_encoding = Das ist nicht { $encoding }. Gib eine andere Kodierung an, oder keine.
no_encoding = Die Kodierung „{ $text }“ gibt es nicht. Versuch utf-8, windows-1252 oder windows-1251.
no_sheets = Das ist Text und hat keine Blätter. Gib kein Blatt an.
no_sheet = Das Blatt „{ $text }“ gibt es nicht. { $hint }
no_column = Die Spalte „{ $text }“ gibt es nicht. Gib eine Nummer an: { $columns }.
no_role = Eine Spalte kann nicht „{ $text }“ enthalten. Nimm answer, clue, also, clue:de, answer:de oder - für nichts.
roles_unclear = Wähle eine Spalte für die Antworten und höchstens eine für die Hinweise.
same_column = Antworten und Hinweise können nicht in derselben Spalte stehen. Gib zwei an.
no_key_column = Diese Fragen haben Antwortmöglichkeiten, aber keine Spalte nennt die richtige. Ergänze eine solche Spalte.
no_list = „{ $name }“ ist weder eine Datei noch eine mitgelieferte Liste. { $hint }

read_as = Gelesen als: { $how }.
as_both = { $first }; { $second }
as_list = { $items }
as_twice_encoded = UTF-8, doppelt kodiert
as_mixed_encodings =
    { $encoding }, mit { NUMBER($count) } { $count ->
        [one] Zeile
       *[other] Zeilen
    } in UTF-8
as_document = Dokument
as_bank = Wortschatz in fünf Sprachen
as_tables = Tabellen eines Dokuments
as_workbook = Arbeitsmappe, Blatt „{ $sheet }“
as_deck = Anki-Stapel
as_anki_export = Anki-Export, { $how }
as_puzzle = Kreuzworträtsel im Format { $format }
as_gift = GIFT-Quiz
as_beside = Fragen mit der Antwort daneben
as_keyed = Fragen mit einer Lösungsliste
as_moodle = ein Moodle-XML-Quiz
as_blocks = Fragen mit der Antwort darunter
as_choices =
    Auswahlfragen{ $column ->
        [0] { "" }
       *[other] , die richtige Antwort in Spalte { $column }
    }
as_separated =
    { $name ->
        [space] am ersten Leerzeichen geteilt
        [tab] durch Tabulatoren getrennt
        [comma] durch Kommas getrennt
        [semicolon] durch Semikolons getrennt
        [pipe] durch senkrechte Striche getrennt
        [colon] durch Doppelpunkte getrennt
       *[other] durch „{ $separator }“ getrennt
    }
as_comments =
    { NUMBER($count) } { $count ->
        [one] Kommentarzeile
       *[other] Kommentarzeilen
    }
as_one_line = Antworten in einer Zeile
as_bare = eine Antwort pro Zeile
as_records = je eine Zeile für Antwort und Hinweis
as_cards = Karten, durch Semikolons getrennt
as_sides = eine Zeile für jede Seite einer Karte
as_markdown = Markdown-Tabelle
as_strings = { $format }-Texte, { $how }
as_column = Spalte { $number }
as_role =
    { $role ->
        [answer] Antworten
        [clue] Hinweise
        [also] weitere Formen
       *[translated] übersetzte Hinweise
    } in { LIST($columns) }
as_no_clues = keine Hinweise

word_on_line =
    „{ $answer }“{ $line ->
        [0] { "" }
       *[other] { " " }(Zeile { $line })
    }
made =
    { $title }: { $size }×{ $size }, { $words } { $words ->
        [one] Wort
       *[other] Wörter
    }, { $pairs } { $pairs ->
        [one] Paar
       *[other] Paare
    }{ $blanks ->
        [0] { "" }
        [one] , { $blanks } leerer Würfel
       *[other] , { $blanks } leere Würfel
    }; Startwert { $seed }; { NUMBER($skipped) } { $skipped ->
        [one] Eintrag
       *[other] Einträge
    } übersprungen, { NUMBER($warnings) } { $warnings ->
        [one] Warnung
       *[other] Warnungen
    }.
made_directions = Richtungen: { $counts } ({ $percent } % diagonal).
made_forms =
    Bei { $count } { $count ->
        [one] Wort
       *[other] Wörtern
    } zählen auch weitere Formen, etwa { $examples }.
made_minutes =
    Rechne mit etwa { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } Spielzeit.
made_many_minutes = { made_minutes } Nach 60 Minuten endet ein Spiel, wenn der Host nicht mehr erlaubt.
finished_board = Das ist ein fertiges Rätsel.
install_fonts =
    { $system ->
        [win32] Füge die Sprache unter Einstellungen, Zeit und Sprache hinzu
        [darwin] Füge mit der Schriftsammlung eine passende Schrift hinzu
       *[other] Installiere die Noto-Schriften (unter Debian: fonts-noto-core und fonts-noto-cjk)
    }, oder für Chinesisch, Japanisch, Koreanisch und Tamil: pip install "worldhost[fonts]".

key_heading =
    Lösung für den Host: { $size }×{ $size }, { $words } { $words ->
        [one] Wort
       *[other] Wörter
    }, { $pairs } { $pairs ->
        [one] Paar
       *[other] Paare
    }.
key_also = auch: { $forms }
cards_title = Mastermind: Karten und Steine
cards_heading = Karten: eine für jede Person, auch für die, die den Code festlegt
tokens_heading = Steine: für jede Person fünf von jeder Sorte, der Rest ist zum Werten
record_heading = Die aufgedeckten Karten einer Runde
record_reveal = Durchgang
record_guesser = Name
card_honour = richtiges Feld
card_fate = richtiger Stein, falsches Feld

pool_empty = Diese Listen haben keinen Eintrag mit brauchbarer Antwort und Hinweis.
none_of_level = Kein Eintrag dieser Liste hat diese Stufe. Wähle eine andere, oder ergänze eine Spalte „level“ mit easy, medium oder hard.
bad_bank_line = Eine Zeile des Wortschatzes braucht alle Zellen der Kopfzeile, mit | dazwischen, und easy, medium oder hard als Stufe.
