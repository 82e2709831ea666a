### German, model-written. The terms are in glossary.md.

## Der Abend
evening_game =
    { $game ->
        [crosswords] Cross Words & Memory
        [codebreaker] Code Breaker
        [mastermind] Mastermind
       *[other] { $name }
    }
evening_heading = Spiel { $number } von { $games }
evening_over = Das Ergebnis des Abends
evening_entry = { $number }. { $game }
evening_programme = Das Programm des Abends: { $games }.
evening_none = In diesem Raum ist kein Abend geplant. { -season } zeigt die Tabelle der Saison.
evening_next_time = Der nächste Abend: { DATETIME($at, dateStyle: "full", timeStyle: "short") } Uhr ({ $zone }).
evening_soon = Die Lobby des Abends ist offen! Das erste Spiel beginnt um { DATETIME($at, timeStyle: "short") } Uhr ({ $zone }).
evening_waiting =
    Es ist so weit. Der Abend beginnt, sobald { $needed ->
        [one] jemand Platz genommen hat
       *[other] { $needed } Personen Platz genommen haben
    }.
evening_postponed = Es sind zu wenige gekommen, darum wird der Abend verschoben. { -evening } nennt den nächsten Termin.
evening_held_up = Der Abend beginnt, wenn dieses Spiel zu Ende ist. Läuft es um { DATETIME($at, timeStyle: "short") } ({ $zone }) noch, wird er verschoben.
evening_crowded_out = Dieses Spiel dauert zu lange, darum wird der Abend verschoben. { -evening } nennt den nächsten Termin.
evening_abandoned = Der letzte Abend wurde nicht zu Ende gespielt und endet hier. Seine Punkte zählen.
table_entry = { $rank }. { $name } { $points }
evening_table = Abendpunkte: { $rows }.
evening_teams = Abendpunkte der Teams: { $rows }.
evening_next_game = Als Nächstes kommt { $game }.
evening_won =
    { LIST($names) } { $winners ->
        [one] gewinnt
       *[other] gewinnen
    } den Abend mit { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }! Danke euch allen fürs Mitspielen.

## Die Saison
season_table = Diese Saison: { $rows }.
season_empty = In dieser Saison wurde noch kein Spiel zu Ende gespielt.
season_begun = Eine neue Saison beginnt: { $name }.
season_already = Diese Saison heißt schon { $name }.
season_name_too_long = Der Name einer Saison hat höchstens { $limit } Zeichen. Wähle einen kürzeren.

## Rätsel
board_being_made = Das nächste Rätsel entsteht gerade. Einen Moment, bitte.
board_not_made = Das gewählte Rätsel lässt sich nicht spielen, deshalb springt ein anderes ein. Die Konsole sagt, warum.
words_repeated =
    Dieser Raum hat fast alle seine Wörter gespielt, darum { $count ->
        [one] kommt das älteste
       *[other] kommen die { $count } ältesten
    } in diesem Rätsel wieder vor. Weitere Listen bringen neue.
form_kept = „{ $form }“ steht jetzt auch in der Datei des Rätsels.
form_not_kept = „{ $form }“ gilt in diesem Spiel. Speichern lässt es sich nicht, denn zu diesem Rätsel hast du keine eigene Datei.

## Personen
me_elsewhere = Deine Welt weiß, wer du bist; dort brauchst du keinen Code. Spielst du auch im Browser, kann ein Host mit { -merge } aus beiden eine Person machen.
nobody_in_results = In diesem Raum war niemand, der { $name } heißt. Prüfe die Schreibweise.
person_unknown = Diese Person ist in diesem Raum nicht mehr bekannt.
erased = { $name } ist aus diesem Raum, seinen Ergebnissen und seinen Sicherungen gelöscht.
that_person = Diese Person
erase_host = { $name } leitet gerade das Spiel. Löschen geht erst, wenn die Person gegangen ist.
you_are_erased = Der Host hat deinen Namen und deine Ergebnisse aus diesem Raum gelöscht.
renamed = Erledigt. Die Person heißt jetzt { $name }, auch in früheren Ergebnissen.
you_are_renamed = Der Host hat deinen Namen geändert. Du heißt jetzt { $name }.
rename_unfit = Das geht nicht als Name. Wähle einen mit bis zu { $limit } Buchstaben.
rename_taken = Hier heißt schon jemand { $name }. Wähle einen anderen Namen, oder mach mit { -merge } aus beiden eine Person.
name_swapped = Dieser Name geht hier nicht, darum heißt du { $name }. Wenn es dein echter Name ist, bitte den Host, ihn wieder einzusetzen.
name_handed_out = Hier bekommen alle einen freundlichen Namen. Du heißt { $name }.
names_own = Wer jetzt hereinkommt, wählt seinen Namen selbst.
names_friendly = Alle Gäste bekommen jetzt einen freundlichen Namen.
friendly_name = { $trait } { $animal }
friendly_traits = Bunter, Flinker, Flotter, Froher, Heiterer, Kluger, Kühner, Lieber, Lustiger, Munterer, Mutiger, Netter, Ruhiger, Sanfter, Schlauer, Weiser
friendly_animals = Adler, Biber, Dachs, Delfin, Falke, Fuchs, Igel, Koala, Löwe, Luchs, Otter, Panda, Pinguin, Spatz, Tiger, Uhu
merge_needs_two = Nenne zwei verschiedene Personen, die hier gespielt haben, den alten Namen zuerst: { -merge } Annie Ann
merged_past = Die Ergebnisse von { $old } gehören jetzt { $name }.

## Der Chat der Gäste
chat_on = Der Chat der Gäste ist an.
chat_off = Der Chat der Gäste ist aus. Das Spiel liest weiter, was du schreibst, aber die anderen sehen es nicht.
chat_screen = Der Chat der Gäste ist an und auch auf der Leinwand zu sehen.

## Störungen
results_unreadable = Die Ergebnisse lassen sich gerade nicht lesen. Ein Host findet den Grund im Log von worldhost.
