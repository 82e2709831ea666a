### German, model-written. The terms are in glossary.md.

name = Mastermind
title = Mastermind
# Steht ohne Artikel an der Stelle eines Namens.
the_daemon = Computer
token = { $name }
five = { $earth } { $air } { $water } { $fire } { $void }
spot_earth = Erde
spot_air = Luft
spot_water = Wasser
spot_fire = Feuer
spot_void = Leere

## Was jetzt zu tun ist
advice_visitor_waiting = Schreib { -join }, um mitzuspielen. { -rules } erklärt das Spiel.
advice_player_waiting = Du hast einen Platz. In jeder Runde legt jemand einen geheimen Code aus fünf Steinen fest, und alle anderen raten um die Wette.
advice_host_waiting = Du bist Host. Schreib { -start }, wenn alle dabei sind. { -help } zeigt deine Befehle.
advice_host = Du bist Host, und eine Partie läuft. { -skip } beendet das Warten. { -help } zeigt deine Befehle.
advice_visitor = Eine Partie läuft. Schreib { -join }, um ab der nächsten Runde mitzuraten.
advice_next_round = Du rätst ab der nächsten Runde mit. Schau dir bis dahin die Karten an.
advice_next_match = Das ist die letzte Runde, du spielst also ab der nächsten Partie mit.
advice_code = Der Code dieser Runde kommt von dir. Fülle deine Karte per Klick oder flüstere fünf Steine: { -code } { $example }
advice_maker = Diese Runde gehört deinem Code, also rätst du nicht mit. Schau dir die Karten an.
advice_wait = { $name } legt den Code fest. Danach kannst du raten.
advice_guess = Klick auf die Steine, um deine Karte zu füllen, und dann auf „Fertig“. Oder flüstere fünf Steine: { -guess } { $example }

## Eine Runde
started =
    Die Partie beginnt und hat { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }. Wer die wenigsten Punkte hat, gewinnt. Die Steine: { $names }.
cards_stay_down = So viele spielen mit! Alle sehen deine Wertung, aber nur du siehst deine Steine.
round_began = Runde { $round } von { $rounds }: { $name } legt den Code fest.
code_set = { $name } hat den Code festgelegt. Legt eure Karten, per Klick oder geflüstert mit { -guess }.
code_set_for = Der Computer hat den Code für { $name } festgelegt. Legt eure Karten, per Klick oder geflüstert mit { -guess }.
code_set_by_daemon = Runde { $round } von { $rounds }: Der Computer hat den Code festgelegt. Legt eure Karten, per Klick oder geflüstert mit { -guess }.
your_code = Dein Code ist { $code }.
code_is_set = Der Code dieser Runde steht schon fest. { -status } zeigt dir den Stand.
not_maker = Den Code dieser Runde legt { $name } fest. Warte darauf und flüstere dann { -guess } und fünf Steine.
no_code = Es gibt gerade keinen Code. { -status } zeigt dir den Stand der Partie.
no_code_of_yours = Von dir ist kein Code im Spiel. { -status } sagt dir, wessen Runde es ist.
came_late = Die Partie läuft schon, du rätst also ab der nächsten Runde mit. Für jede verpasste Runde bekommst du deren schlechteste Punktzahl.
host_skips = Der Host kürzt das Warten ab.
no_guessers = Niemand rät mehr mit, darum endet die Runde.

## Karten
five_tokens = Eine Karte hat fünf Felder, du hast { $count } genannt. Nenne für jedes einen Stein, etwa so: { $example }
unknown_token = „{ $word }“ ist kein Stein. Es gibt diese: { $tokens }.
ambiguous_token = Mit „{ $word }“ beginnen mehrere Steine: { $tokens }. Schreib mehr vom Namen.
needs_command = Das zählt noch nicht. Flüstere es noch einmal, mit { $command } vor den Steinen.
card_unfinished = Auf deiner Karte ist noch ein Feld frei. Klick für jedes einen Stein an oder flüstere alle fünf nach { -guess } oder { -code }.
tokens_are = Die Steine: { $names }. Der Anfang eines Namens genügt, wenn kein anderer so beginnt.
your_card = Deine Karte: { $tokens }. Bis zum Aufdecken kannst du sie ändern.
is_ready = { $name } ist fertig.
reveal = Durchgang { $reveal } von { $max_cards }:
reveal_empty = Durchgang { $reveal } von { $max_cards }: Niemand hat eine Karte gelegt.
card = { $name }: { $tokens } ({ $honour }× Ehre, { $fate }× Karma)
more_cards = Und { $count } mehr. { -cards } zeigt alle.
no_cards = So eine Karte liegt nicht auf dem Tisch. { -status } sagt dir, wie viele Durchgänge es gab.
only_last_reveal = Das sind die Karten des letzten Durchgangs. Für einen früheren schreib seine Nummer dazu: { -cards } 1
cracked =
    { LIST($names) } { $count ->
        [one] knackt
       *[other] knacken
    } den Code: { $code }! Punkte dafür: { $points }; schlechteste Punktzahl der Runde: { $worst }.
cue_cracked =
    { LIST($names) } { $count ->
        [one] knackt
       *[other] knacken
    } den Code!
not_cracked = Niemand hat den Code geknackt: { $code }. Punkte für alle, die geraten haben: { $worst }.
code_was = Der Code war { $code }.
hint =
    { NUMBER($codes) } { $count ->
        [one] Code ist
       *[other] Codes sind
    } noch möglich.
no_hints = In diesem Raum gibt es keine Tipps. { -cards } zeigt die Karten mit Wertung.

## Anstelle dessen, was jedes Spiel sagt
won =
    Die Partie ist aus! { LIST($names) } { $winners ->
        [one] gewinnt
       *[other] teilen sich den Sieg
    } mit den wenigsten Punkten: { $points }.
nobody_won = Die Partie ist aus. Kein Code wurde geknackt, also gewinnt niemand.
status_won = { LIST($names) } { $winners ->
        [one] gewinnt
       *[other] gewinnen
    } mit den wenigsten Punkten!
unknown_command = Diesen Befehl gibt es nicht. { -help } zeigt dir alle.
group_players = Weniger ist besser

## Befehle
help_code = Legt geflüstert den Code fest, wenn es deine Runde ist.
help_guess = Legt oder ändert geflüstert deine Karte. Die Anfänge der Namen genügen.
help_ready = Legt die Karte, die du per Klick gefüllt hast.
help_mycode = Erinnert dich an deinen Code.
help_tokens = Zeigt die Steine.
help_cards = Zeigt die aufgedeckten Karten mit Wertung.
help_hint = Sagt dir, wie viele Codes noch möglich sind.
help_skip = Deckt die Karten sofort auf oder lässt den Computer den Code festlegen.

## Auf der Bühne
sign_guess_short = Rate geheim fünf Steine
sign_guess = Fülle die fünf Felder deiner geheimen Karte und klick auf „Fertig“, oder flüstere { -guess } und fünf Steine. Alle Karten werden zugleich aufgedeckt, spätestens nach { $guess_seconds } Sekunden.
sign_honour_short = ★ Stein im richtigen Feld
sign_honour = Für jeden Stein im richtigen Feld bekommt eine Karte einmal Ehre: einen goldenen ★.
sign_fate_short = ◆ Stein richtig, Feld falsch
sign_fate = Für jeden weiteren Stein, der im Code auf einem anderen Feld liegt, bekommt eine Karte einmal Karma: eine lila ◆.
sign_score_short = Wenige Karten gewinnen
sign_score = Wer den Code knackt, bekommt so viele Punkte, wie es Durchgänge gab; wer sonst geraten hat, einen mehr. Wer die wenigsten Punkte hat, gewinnt.
status_code = Runde { $round } von { $rounds }: { $name } legt den Code fest
status_guess = Runde { $round } von { $rounds }, Karte { $reveal }: { $ready } von { $guessers } fertig
status_over = Die Partie ist aus
status_timed =
    { $status }. Noch { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
status_ready = Fertig: { LIST($names) }.
status_awaited = Wir warten auf: { LIST($names) }.
prompt_code = Dein Geheimcode: Klick auf fünf Steine.
prompt_guess = Rate den Code: Klick auf fünf Steine, dann auf Fertig.
prompt_lay_code = Klick auf „Fertig“ oder ändere ein Feld.
prompt_lay_guess = Klick auf „Fertig“ oder ändere ein Feld.
prompt_lay_ready = Deine Karte liegt. Bis zum Aufdecken kannst du sie ändern.
prompt_lay_change = Klick auf „Neu legen“, sonst gilt deine zuletzt gelegte Karte.
prompt_maker = Die anderen raten. Du setzt diese Runde aus.
prompt_wait_code = Warte auf den Code.
prompt_next_round = Du rätst ab der nächsten Runde mit.
prompt_host = Die Partie läuft von selbst. „Abkürzen“ beendet das Warten.
button_hint = Tipp
button_skip = Abkürzen
group_code = Der Code
group_last_code = Code der vorigen Runde
group_card = Deine Karte
group_own_code = Dein Code
group_tokens = Steine
group_board = Karten von { $name }
group_own_cards = Deine Karten
group_last_board = Vorige Runde: { $name }
last_board = Vorige Runde: { $name }
own_card = Deine Karte { $reveal }: { $tokens } ({ $honour }★ { $fate }◆)
group_round = Diese Runde
plate_last_code = Der Code war
plate_private = Deine
plate_code = Fertig
plate_guess = Fertig
plate_ready = ✓ Gelegt
plate_change = Neu legen
row_laid = verdeckt
spot_label = { $spot }: { $token }
honour_label = { $count }× Ehre
fate_label = { $count }× Karma
hidden = verdeckt
empty = frei
notice_round = Runde { $round } von { $rounds }
notice_maker = Code von: { $name }
notice_reveal = Karte { $reveal } von { $max_cards }
notice_last_code = Voriger Code: { $code }
section_key = Nach jedem Versuch wird gezählt
section_ready = Fertig
section_awaited = Überlegen noch
key_honour = Stein und Feld richtig
key_fate = Stein richtig, Feld falsch
marks_key = ★ Feld richtig · ◆ Stein richtig, Feld falsch
round_and_card = Runde { $round } von { $rounds } · Karte { $reveal }
lobby_hint = Rate fünf geheime Steine.
lowest_total_wins = Knack ihn mit wenigen Versuchen. Die kleinste Summe gewinnt.
honour_quickest = Am schnellsten geknackt
honour_most = Die meisten Codes
honour_cards =
    { LIST($names) } · { $count } { $count ->
        [one] Karte
       *[other] Karten
    }
honour_codes =
    { LIST($names) } · { $count } { $count ->
        [one] Code
       *[other] Codes
    }
mark_ready = fertig
mark_maker = legt den Code
clock_lobby = Willkommen
clock_over = Ende

## Im Spielverlauf
story_round = Runde { $round } beginnt; den Code legt { $name } fest.
story_code = { $name } hat den Code festgelegt.
story_reveal = Durchgang { $reveal }. { $cards }.

## Einstellungen
setting_tokens = Steine
setting_tokens_help = Ein Satz mit 3, 8 oder 15, oder eigene Namen, durch Kommas getrennt.
fault_token_count = Nenne 2 bis { $most } Steine, nicht { $count }.
fault_token_name = „{ $name }“ geht nicht als Stein. Nimm ein einzelnes Wort mit bis zu { $most } Buchstaben oder Ziffern.
fault_token_twice = Der Stein „{ $name }“ steht doppelt da. Entferne einen.
setting_guess_seconds = Zeit für eine Karte (Sekunden)
setting_guess_seconds_help = Gilt auch für das Festlegen eines Codes.
setting_max_cards = Karten pro Runde
setting_max_cards_help = Nach so vielen Durchgängen endet eine Runde, ob geknackt oder nicht.
setting_max_rounds = Höchstzahl der Runden
setting_max_rounds_help = Spielen mehr Personen mit oder gibt es Teams, legt der Computer die Codes fest, und zwar so viele.
setting_hints = Tipps
setting_hints_help = Ob man fragen darf, wie viele Codes noch möglich sind.
choice_auto = Passend zur Gruppe
choice_basic = Einfach (3)
choice_pegs = Bunte Stecker (8)
choice_elements = Elemente (8)
choice_clans = Klans (15)
