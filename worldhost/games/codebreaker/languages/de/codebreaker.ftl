### German, model-written. The terms are in glossary.md.

name = Code Breaker
title = Code Breaker
# Steht ohne Artikel an der Stelle eines Namens.
the_daemon = Computer
nobody = niemand

## Was jetzt zu tun ist
advice_free =
    { $start ->
        [host] Wer zuerst einen Code flüstert, ist Codemaster. Das geht so: { -code } KQ7KQ { -word_from } K Q 7 9
       *[players] Wer zuerst einen Code flüstert, ist Codemaster. Das geht so: { -code } KQ7KQ { -word_from } K Q 7 9. Oder schreib { -start }, dann legt der Computer einen fest.
    }
advice_master = Du bist Codemaster. Flüstere einen Code und seine Zeichen, etwa so: { -code } KQ7KQ { -word_from } K Q 7 9. Oder schreib { -pass }.
advice_alone = Es ist niemand da, der deinen Code raten könnte. Schreib { -start }, dann legt der Computer einen fest.
advice_guess = Rate den Code: Schreib { $length } Zeichen aus { $symbols } in den öffentlichen Chat oder klick sie an. Einen Platz brauchst du nicht.
advice_setter = Die anderen raten deinen Code. { -status } sagt dir, wie weit sie sind.
advice_host = Du bist Host, und ein Code steht fest. { -takeover } übernimmt ihn, { -end } beendet das Spiel. { -help } zeigt deine Befehle.
advice_host_no_master = Du bist Host, und der Computer hat den Code. { -end } beendet das Spiel. { -help } zeigt deine Befehle.

## Code und Codemaster
code_set = { $name } hat einen Code festgelegt. Alle dürfen raten!
code_set_by_daemon = Der Computer hat einen Code festgelegt. Alle dürfen raten!
code_length_is = Länge: { $length }
symbols_are = Zeichen: { $symbols }
false_count_is = Zeichen, die nicht im Code stehen: { $count }
your_code = Dein Code ist { $code }.
code_is_set = Es steht schon ein Code fest, und er bleibt, bis er geknackt ist. { -status } beschreibt ihn.
no_code = Es gibt gerade keinen Code. { -help } sagt dir, wie du zu einem kommst.
game_is_over = Dieses Spiel ist aus. { -help } zeigt dir, was du tun kannst.
no_code_yet = { $name } ist Codemaster und muss erst noch einen Code festlegen. Warte so lange.
you_set_the_code = Du bist Codemaster und hast noch keinen Code festgelegt. Flüstere einen, etwa { -code } KQ7KQ { -word_from } K Q 7 9, oder schreib { -pass }.
not_master = Das darf nur, wer Codemaster ist, und das ist { $name }. Knack einen Code, dann bist du dran.
no_master = Gerade ist kein Mensch Codemaster. { -status } zeigt dir den Stand.
not_a_symbol = „{ $symbol }“ ist kein gültiges Zeichen. Nenne nach „{ -word_from }“ einzelne Buchstaben oder Ziffern.
code_length =
    Dieser Code hat { $count } { $count ->
        [one] Stelle
       *[other] Stellen
    }. Flüstere einen mit { $least } bis { $most }.
symbol_count =
    Damit { $count ->
        [one] steht
       *[other] stehen
    } { $count } Zeichen zur Wahl. Nenne nach „{ -word_from }“ { $least } bis { $most } verschiedene.
not_offered = Dein Code enthält „{ $symbol }“, zur Wahl stehen aber nur { $symbols }. Ergänze es nach „{ -word_from }“ oder ändere den Code.
passes = { $name } passt.
master_left = { $name } ist gegangen, ohne einen Code festzulegen.
no_code_in_time = { $name } hat nicht rechtzeitig einen Code festgelegt.
freed_by_host = Der Host nimmt { $name } die Rolle ab.
handed_on = { $name } macht { $to } zum Codemaster.
pass_to_another = Nenne jemand anderen, der einen Code festlegen kann, oder schreib nur { -pass }.
too_late_to_pass = An deinem Code hat sich schon jemand versucht, darum bleibst du Codemaster, bis er geknackt ist. Nur ein Host kann das mit { -takeover } ändern.
withdrawn = { $name } zieht den Code zurück. Er war { $code }.
taken_over = Der Computer löst { $name } ab. Der Code bleibt derselbe.

## Versuche
guess_length =
    Dieser Versuch hat { $count } { $count ->
        [one] Stelle
       *[other] Stellen
    }, der Code aber { $length }. Schreib ihn noch einmal.
foreign_symbol = „{ $symbol }“ steht nicht zur Wahl. Nimm nur { $symbols }.
your_own_code = Dieser Code ist von dir, also darfst du nicht raten. Warte auf den nächsten.
not_twice_running =
    Der letzte Versuch war von dir. Rate wieder nach jemand anderem oder in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
guess_waits = { $name } rät { $guess }; jetzt muss { $master } werten.
please_mark = Ein Versuch wartet auf dich. Schreib { -mark }, dann rechnet der Computer die Wertung aus.
yours_waits = Dein Versuch wartet auf die Wertung von { $master } und lässt sich nicht ändern. Rate danach wieder.
another_waits = Der Versuch von { $name } wartet auf die Wertung von { $master }, darum zählt deiner nicht. Rate danach wieder.
nothing_to_mark = Es wartet kein Versuch. { -rows } zeigt die bisherigen.
row_marked = { $name } rät { $guess }: { $marks }
row_waiting = { $guess } von { $name } wartet auf die Wertung.
marks_more = ///{ $mark }{ $rest }
marks_end = ///
mark_correct = Richtig
mark_wrong = Falsch
no_rows = Noch hat niemand geraten.
cracked =
    { $name } knackt den Code im { $count }. Versuch, hat { $total } { $total ->
        [one] Punkt
       *[other] Punkte
    } und ist jetzt Codemaster!
cracked_last =
    { $name } knackt den Code im { $count }. Versuch und hat { $total } { $total ->
        [one] Punkt
       *[other] Punkte
    }!
prize_code = den Code { $code }
cue_cracked = { $name } knackt den Code!
code_was = Der Code war { $code }.
not_cracked_in_time = Die Zeit ist um, und niemand hat ihn geknackt.
draft_unfinished =
    In deiner Reihe { $count ->
        [one] fehlt
       *[other] fehlen
    } noch { $count } Zeichen. Klick die Zeichen an, um sie zu füllen.
click_a_symbol = Klick die Zeichen an, um deine Reihe zu füllen, oder schreib den Versuch in den Chat.
hint =
    { NUMBER($codes) } { $count ->
        [one] Code ist
       *[other] Codes sind
    } noch möglich.
no_hints = In diesem Raum gibt es keine Tipps. { -rows } zeigt alle Versuche mit Wertung.

## Anstelle dessen, was jedes Spiel sagt
lobby_open = Code Breaker beginnt von vorn. Flüstere einen Code, um Codemaster zu werden; { -help } sagt dir, wie.
starting_soon = Der Computer legt in { $start_seconds } Sekunden einen Code fest.
start_called_off = Der Computer legt einen Code fest, sobald jemand da ist.
host_starts = Hier kann nur ein Host den Computer um einen Code bitten. Du kannst einen eigenen flüstern: { -code } KQ7KQ { -word_from } K Q 7 9
not_running = Gerade läuft kein Spiel. { -help } zeigt dir, was du tun kannst.
next_game = { -start } beginnt das nächste Spiel.
you_have_no_seat = In diesem Spiel gibt es keine Plätze. Hör einfach auf zu raten.
won =
    Das Spiel ist aus! { LIST($names) } { $winners ->
        [one] hat
       *[other] haben
    } die meisten Codes geknackt.
nobody_won = Das Spiel ist aus. Niemand hat einen Code geknackt.
unknown_command = Diesen Befehl gibt es nicht. { -help } zeigt dir alle. Ein Versuch braucht kein „!“.
story_started = Das Spiel beginnt.
group_players = Codes geknackt
seat_label =
    { $seat }. { $name }, { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
help_start = Lässt den Computer einen Code festlegen, wenn niemand Codemaster ist oder du allein bist.
help_join = Ist nicht nötig: In diesem Spiel gibt es keine Plätze.
help_leave = Ist nicht nötig: In diesem Spiel gibt es keine Plätze.
help_end = Zeigt den Code und beendet das Spiel mit einem Siegerpodest.
help_new = Beginnt von vorn, mit allen Punkten auf null.

## Befehle
help_code = Legt geflüstert deinen Code fest. Mit „{ -word_tell }“ am Ende erfahren alle, wie viele der Zeichen nicht darin vorkommen.
help_guess = Rät öffentlich. Die Zeichen allein genügen auch.
help_mark = Zeigt allen die Wertung des Versuchs, der auf dich wartet.
help_mycode = Erinnert dich an deinen Code.
help_pass = Gibt die Rolle als Codemaster frei oder an jemanden weiter, solange niemand geraten hat.
help_rows = Zeigt alle Versuche mit Wertung.
help_hint = Sagt dir, wie viele Codes noch möglich sind.
help_takeover = Macht den Computer zum Codemaster.

## Auf der Bühne
sign_guess_short = Rate im Chat oder per Klick
sign_guess = Rate den Code im öffentlichen Chat: seine Zeichen der Reihe nach, mit oder ohne Leerzeichen oder Schrägstriche. Oder klick auf die Zeichen und dann auf „Raten“.
sign_marks_short = ✓ richtig · ✗ nicht an dieser Stelle
sign_marks = Jede Stelle eines Versuchs wird gewertet: grün mit ✓, wenn der Code dort dieses Zeichen hat, sonst rot mit ✗. Ein rotes Zeichen kann an eine andere Stelle gehören.
sign_win_short = Geknackt: ein Punkt
sign_win = Wer den ganzen Code nennt, bekommt einen Punkt und wird Codemaster.
sign_master_short = Der nächste Code ist deiner
sign_master = Wer Codemaster ist, flüstert einen Code mit 3 bis 10 Stellen und stellt 2 bis 10 Zeichen zur Wahl, auch falsche: { -code } KQ7KQ { -word_from } K Q 7 9
status_free = Wir warten auf einen Code
status_code = { $name } legt einen Code fest
status_guess = Knackt den Code von { $name }
status_guess_daemons = Knackt den Code des Computers
status_waiting = Der Versuch von { $guesser } wartet auf { $name }
status_in_round = Code { $round } von { $rounds } · { $status }
status_puzzle = Der Code hat { $length } Stellen, aus { $symbols }. Bisherige Versuche: { $count }; { -rows } zeigt sie.
prompt_free = Starte, dann wählt der Computer einen Code. Oder flüstere deinen: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_free_no_start = Flüstere einen Code, etwa so: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_alone = Sonst ist niemand da. Hol mit { -start } einen Code vom Computer.
prompt_code = Flüstere deinen Code, etwa so: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_wait = Warte auf den Code von { $name }.
prompt_guess = Klick oder schreib { $length } Zeichen, auch doppelte.
prompt_send = Klick auf „Raten“. Ein Klick auf deine Reihe nimmt Zeichen zurück.
prompt_guess_waits = { $name } muss erst einen Versuch werten. Rate danach wieder.
prompt_guessed_last = Du hast zuletzt geraten. Warte auf jemand anderen oder { $again_seconds } Sekunden.
prompt_guess_again_in = Erst jemand anderes. Rate wieder in { $time }.
prompt_mark = Schreib { -mark }, um die Wertung zu zeigen.
prompt_watch = Die anderen raten.
button_daemons_code = Start
button_pass = Passen
button_mark = Werten
button_hint = Tipp
button_takeover = Ablösen
button_rows = Alle Versuche
group_code = Der Code
group_draft = Dein Versuch
group_symbols = Zeichen
group_rows = ✓ richtig · ✗ nicht hier, vielleicht woanders
group_round = Diese Runde
plate_last_code = Der Code war
plate_send = Raten
send_label = Diese Reihe öffentlich raten
place_label = Stelle { $place }: { $symbol }
hidden = verdeckt
empty = leer
tally = { $count } von { $length }
tally_waiting = wartet
notice_master = ♛ Codemaster: { $name }
notice_length = Länge: { $length }
notice_false_untold = Nicht jedes Zeichen muss vorkommen
notice_false =
    { $count ->
        [0] Jedes Zeichen steht im Code
        [one] { $count } Zeichen steht nicht im Code
       *[other] { $count } Zeichen stehen nicht im Code
    }
notice_round = Code { $round } von { $rounds }
puzzle = Ratet { $length } Zeichen aus { $symbols }
section_marks = Jedes Zeichen wird gewertet
mark_correct_means = richtig an dieser Stelle
mark_wrong_means = nicht hier, vielleicht woanders
lobby_hint = Rate den Code, Stelle für Stelle. Wer ihn knackt, wählt den nächsten.
honour_quickest = Am schnellsten geknackt
honour_toughest = Härtester Code
honour_guesses =
    { $name } · { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }
mark_master = Codemaster
clock_idle = Willkommen
clock_guesses =
    { $count } { $count ->
        [one] Versuch
       *[other] Versuche
    }

## Im Spielverlauf
story_master = { $name } ist Codemaster.
story_role_free = Die Rolle als Codemaster ist frei.
story_code = { $name } legt einen Code mit { $length } Stellen aus { $symbols } fest.
story_guessed = { $name } rät { $guess }.
story_taken_over = Der Computer übernimmt als Codemaster.

## Einstellungen
setting_review = Wer die Wertung zeigt
setting_review_help = Ob die Wertung sofort kommt oder erst auf Befehl des Codemasters.
setting_again_seconds = Abstand zweier Versuche (Sekunden)
setting_again_seconds_help = Solange andere raten könnten, rät in dieser Zeit niemand zweimal nacheinander.
setting_master_hours = Warten auf den Codemaster (Stunden)
setting_master_hours_help = Hat ein Versuch so lange auf seine Wertung gewartet, übernimmt der Computer den Code.
setting_code_minutes = Zeit für einen Code (Minuten)
setting_code_minutes_help = Danach dürfen alle einen festlegen.
setting_hints = Tipps
setting_hints_help = Ob man fragen darf, wie viele Codes noch möglich sind.
setting_rounds = Codes pro Spiel
setting_rounds_help = Nach so vielen endet das Spiel mit einem Finale. Ohne Zahl geht es endlos weiter.
setting_crack_minutes = Zeit zum Knacken (Minuten)
setting_crack_minutes_help = Danach wird der Code gezeigt, und der nächste folgt. Ohne Zahl bleibt er, bis er geknackt ist.
choice_auto = Der Computer, sofort
choice_master = Der Codemaster
preset_forum = Forum
preset_forum_help = Das ursprüngliche Tempo: Wer Codemaster ist, zeigt die Wertung selbst und hat einen Tag Zeit für den Code.
