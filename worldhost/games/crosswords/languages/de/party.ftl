### What is said in a party: Cross Words with no turns.

party_advice_player_waiting = Du bist dabei! Bei der Party spielen alle zugleich: Wähle zwei Würfel, lies die Hinweise und schreib die Antworten.
party_advice_player = Du bist dabei! Nenne zu Beginn einer Runde zwei verdeckte Würfel, etwa 5 40. Schreib dann die Antworten: je früher, desto mehr Punkte.
party_advice_host_waiting = Du bist Host. Alle, die hereinkommen, spielen mit. Schreib { -start }, wenn es losgehen soll. { -help } zeigt deine Befehle.
party_advice_host = Du bist Host, und die Party läuft. Mit { -assist } wartet jede Runde auf dich. { -help } zeigt deine Befehle.
party_lobby_hint = Alle spielen zugleich: zwei Würfel wählen, dann um die Wörter wetteifern.
party_choose = Runde { $round }: Nennt alle zwei verdeckte Würfel.
party_picked = Deine Wahl: { $cubes }.
party_passed = Du überlässt die Wahl diesmal den anderen.
party_nothing_to_pass = Passen kann nur, wer gerade Würfel wählt.
party_choose_later = Würfel kannst du wählen, wenn die nächste Runde beginnt.
party_pair = Das Paar „{ $picture }“: +{ $points } für { LIST($names) }!
party_lucky_pair = So ein Glück: das Paar „{ $picture }“!
party_clue = { $clue } ({ $question }): { $letters }
party_right =
    Richtig! Du hast ({ $question }), für { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
party_cue_right = Richtig! +{ $points }
party_had_it = Du hast ({ $question }) schon.
party_one_answer = Schreib jede Antwort einzeln, genau richtig und ohne etwas dazu.
party_have_it =
    { LIST($names) } { $count ->
        [one] hat
       *[other] haben
    } ({ $question })!
party_closed =
    ({ $question }) ist { $answer }: { $count ->
        [0] niemand wusste es
        [one] { $count } Person wusste es
       *[other] { $count } wussten es
    }.
party_cue_closed =
    { $answer }: { $count ->
        [0] niemand wusste es
        [one] { $count } Person wusste es
       *[other] { $count } wussten es
    }
party_host_click_clock_for_turn = Klick auf die Uhr oder schreib { -next } für die nächste Runde.
party_mode_assisted = Ab jetzt beginnt { $name } jede Runde.
party_button_skip = Weiter
party_sign_choose_short = Alle nennen zwei Würfel
party_sign_choose = In jeder Runde haben alle { $choose_seconds } Sekunden, um zwei verdeckte Würfel zu nennen, die sich nicht berühren, etwa 5 40. Die meistgenannten drehen sich um.
party_sign_clues_short = Ein Buchstabe bringt seinen Hinweis
party_sign_clues = Ein Buchstabe zeigt allen den Hinweis zu seinem Wort. Alle { $letter_seconds } Sekunden dreht sich ein weiterer Buchstabe um.
party_sign_answer_short = Früh antworten bringt mehr Punkte
party_sign_answer = Alle können mit jedem Wort punkten: ein Punkt für jeden noch verdeckten Buchstaben und einer dazu. Schreib jede Antwort einzeln.
party_status_lobby = Warten auf den Start: { $seated } da
party_status_choose = Runde { $round }: Stimmt für zwei Würfel
party_status_answer = Runde { $round }: Schreibt die Antworten
party_status_open = Der Host beginnt die nächste Runde
party_prompt_choose = Wähle zwei Würfel. Für ein Bildpaar bekommst du { $pair_points } Punkte.
party_prompt_chosen = Du hast gewählt und kannst noch wechseln. Die Mehrheit gewinnt.
party_prompt_answer = Schreib eine Antwort. Je früher, desto mehr Punkte!
party_prompt_done = Gut gemacht! Merk dir die Bilder, solange die anderen grübeln.
party_prompt_wait = Gleich kommt die nächste Runde.
party_story_round = Runde { $round } beginnt.
party_story_pair = Das Paar „{ $picture }“ bleibt offen. Genannt von: { $count }.
party_story_got = { $name } hat { $answer } ({ $question }).
setting_choose_seconds = Party: Zeit zum Wählen (Sekunden)
setting_choose_seconds_help = So lange haben alle, um zwei Würfel zu nennen.
setting_letter_seconds = Party: Zeit zwischen Buchstaben (Sekunden)
setting_letter_seconds_help = So oft zeigt ein offenes Wort einen Buchstaben mehr und ist dann einen Punkt weniger wert.
choice_party = Party: ohne Züge
preset_party = Party
preset_party_help = Alle spielen jedes Wort, und niemand wartet auf seinen Zug. Für 3 Leute oder 1000.
party_chosen = { $chosen } von { $players } haben gewählt
party_count =
    { $count ->
        [0] niemand wusste es
       *[other] gewusst: { $count } von { $players }
    }
party_behind = { $gap } hinter { $name }
party_climbing = Im Aufwind
party_place = Rang { $place }
party_lobby_open = Eine neue Party: { $title }. Alle, die da sind, spielen mit.
