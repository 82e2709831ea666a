### German, model-written. The terms are in glossary.md.

## Das lesen die Gäste
mixed_title = Bunt gemischt
scrambled_clue = Buchstabensalat: { $letters }
gaps_clue = Fülle die Lücken: { $letters }

## Einlesen
encoding_guessed = Die Kodierung ist geraten: { $encoding }. Damit steht in dieser Zeile „{ $text }“. Wenn das nicht stimmt, gib eine andere an.
encoding_mended = Verstümmelte Buchstaben wie Ã¤ statt ä wurden repariert. Gib die Kodierung an, um sie zu behalten.
heading = „{ $text }“ gilt als Überschrift. Wenn es eine Antwort ist, schreib einen Hinweis dazu.
header_guessed = „{ $text }“ gilt als Kopfzeile. Wenn es ein Eintrag ist, gib an, dass es keine Kopfzeile gibt.
columns_guessed = Die Antworten stammen aus Spalte { $answers }, die Hinweise aus Spalte { $clues }, aber es könnten andere gemeint sein. Gib die Spalten an, um sicherzugehen.
columns_alike = Beide Spalten könnten die Antworten enthalten. Sie stammen jetzt aus Spalte { $answers }, die Hinweise aus Spalte { $clues }; du kannst das tauschen.
one_sheet = Nur das Blatt „{ $sheet }“ wurde gelesen. Es gibt außerdem: { LIST($others) }.
beside_the_list = „{ $text }“ steht neben der Liste und wird nicht gelesen.
whole_lines = Jede Zeile gilt als eine Antwort ohne Hinweis. Wenn ihr erstes Wort die Antwort ist, trenne am Leerzeichen.
empty_row = Diese Zeile hat weder Antwort noch Hinweis.
stray_quote = Ein Anführungszeichen hängt „{ $text }“ an diesen Eintrag. Prüfe die Anführungszeichen.
no_right_option = Bei „{ $text }“ ist keine richtige Antwort markiert. Markiere eine.
not_a_word = Die Antwort auf „{ $text }“ ist kein Wort, sondern „wahr“, „falsch“, „alle“ oder „keine“. Formuliere die Frage um.
options_counted = Die Antwortmöglichkeiten werden ab { $first } gezählt; hier ist also „{ $answer }“ die Antwort. Wenn das nicht stimmt, schreib die Antworten aus.
not_understood = Es ist unklar, wo die Antworten enden und die Hinweise beginnen. Die ersten Zeilen ergäben: { $sample }. Setze einen Doppelpunkt oder Tabulator zwischen Antwort und Hinweis oder gib das Trennzeichen an.
answers_are_prose = Die Antworten dieser Liste wären ganze Sätze. Die ersten Zeilen ergäben: { $sample }. Gib das Trennzeichen oder die Spalte der Antworten an.

## Formen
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
avoid_impossible = In jeder Anordnung stand etwas, das vermieden werden soll. Streiche die kürzesten dieser Zeichenfolgen.
