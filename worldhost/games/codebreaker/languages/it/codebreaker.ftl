### Italian. This translation is model-written; glossary.md has its terms.

name = Code Breaker
title = Code Breaker
the_daemon = il computer
nobody = nessuno

advice_free =
    { $start ->
        [host] Chi sussurra un codice prima degli altri diventa Maestro del codice, così: { -code } KQ7KQ { -word_from } K Q 7 9
       *[players] Chi sussurra un codice prima degli altri diventa Maestro del codice, così: { -code } KQ7KQ { -word_from } K Q 7 9. Oppure scrivi { -start }, e ne imposta uno il computer.
    }
advice_master = Sei Maestro del codice. Sussurra un codice e i suoi simboli, così: { -code } KQ7KQ { -word_from } K Q 7 9. Oppure scrivi { -pass }.
advice_alone = Non c’è nessun altro che possa indovinare un tuo codice. Scrivi { -start }, e ne imposta uno il computer.
advice_guess = Indovina il codice: scrivi { $length } simboli tra { $symbols } nella chat pubblica, o cliccali. Non serve un posto.
advice_setter = Gli altri cercano il tuo codice. { -status } ti dice a che punto sono.
advice_host = Sei host e c’è un codice. { -takeover } sostituisce chi lo ha scelto e { -end } chiude la partita. { -help } elenca i tuoi comandi.
advice_host_no_master = Sei host e il codice è del computer. { -end } chiude la partita. { -help } elenca i tuoi comandi.

code_set = { $name } ha impostato un codice. Tutti possono indovinarlo!
code_set_by_daemon = Il computer ha impostato un codice. Tutti possono indovinarlo!
code_length_is = Lunghezza: { $length }
symbols_are = Simboli: { $symbols }
false_count_is = Simboli assenti dal codice: { $count }
your_code = Il tuo codice è { $code }.
code_is_set = C’è già un codice, e resta finché non viene decifrato. { -status } lo descrive.
no_code = Non c’è nessun codice. { -help } ti dice come averne uno.
game_is_over = Questa partita è finita. { -help } ti dice cosa puoi fare.
no_code_yet = { $name } è Maestro del codice, e deve ancora impostarlo. Aspetta.
you_set_the_code = Sei Maestro del codice e non l’hai ancora impostato. Sussurrane uno, come { -code } KQ7KQ { -word_from } K Q 7 9, o scrivi { -pass }.
not_master = Può farlo solo il Maestro del codice, cioè { $name }. Decifra un codice per prenderne il ruolo.
no_master = Al momento nessuno è Maestro del codice. { -status } ti dice a che punto è la partita.
not_a_symbol = «{ $symbol }» non è un simbolo. Dopo «{ -word_from }» elenca singole lettere o cifre.
code_length =
    Questo codice ha { $count } { $count ->
        [one] casella
       *[other] caselle
    }. Sussurrane uno che ne abbia da { $least } a { $most }.
symbol_count =
    Così offri { $count } { $count ->
        [one] simbolo
       *[other] simboli
    }. Dopo «{ -word_from }» elencane da { $least } a { $most }, tutti diversi.
not_offered = Il tuo codice contiene «{ $symbol }», che non è tra { $symbols }. Aggiungilo dopo «{ -word_from }», o cambia codice.
passes = { $name } passa.
master_left = { $name } non c’è più e non ha impostato un codice.
no_code_in_time = { $name } non ha impostato un codice in tempo.
freed_by_host = L’host solleva { $name } dal ruolo.
handed_on = { $name } nomina { $to } Maestro del codice.
pass_to_another = Indica un’altra persona che possa impostare un codice, o scrivi solo { -pass }.
too_late_to_pass = Il tuo codice ha già ricevuto un tentativo, quindi tieni il ruolo finché non viene decifrato. Un host può sostituirti con { -takeover }.
withdrawn = { $name } ritira il codice. Era { $code }.
taken_over = Il computer subentra a { $name }. Il codice resta lo stesso.

guess_length =
    Questo tentativo ha { $count } { $count ->
        [one] casella
       *[other] caselle
    }, e il codice ne ha { $length }. Riscrivilo.
foreign_symbol = «{ $symbol }» non è tra i simboli offerti. Usa solo { $symbols }.
your_own_code = Questo codice è tuo, quindi non puoi indovinarlo. Aspetta il prossimo.
not_twice_running =
    L’ultimo tentativo era tuo. Riprova dopo qualcun altro, o tra { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
guess_waits = { $name } prova { $guess }, e tocca a { $master } correggere.
please_mark = Un tentativo ti aspetta. Scrivi { -mark }, e il computer calcola la correzione.
yours_waits = Il tuo tentativo aspetta la correzione di { $master }, e non si può cambiare. Poi potrai riprovare.
another_waits = Il tentativo di { $name } aspetta la correzione di { $master }, quindi il tuo è ignorato. Poi potrai riprovare.
nothing_to_mark = Nessun tentativo è in attesa. { -rows } elenca i tentativi.
row_marked = { $name } prova { $guess }: { $marks }
row_waiting = { $name } prova { $guess } e aspetta la correzione.
marks_more = ///{ $mark }{ $rest }
marks_end = ///
mark_correct = Giusto
mark_wrong = Errato
no_rows = Non ci sono ancora tentativi.
cracked =
    { $name } decifra il codice al tentativo { $count }, sale a { $total } { $total ->
        [one] punto
       *[other] punti
    } e diventa Maestro del codice!
cracked_last =
    { $name } decifra il codice al tentativo { $count } e sale a { $total } { $total ->
        [one] punto
       *[other] punti
    }!
prize_code = il codice { $code }
cue_cracked = { $name } decifra il codice!
code_was = Il codice era { $code }.
not_cracked_in_time = Tempo scaduto, e nessuno l’ha decifrato.
draft_unfinished =
    La tua riga ha { $count } { $count ->
        [one] casella vuota
       *[other] caselle vuote
    }. Clicca i simboli offerti per riempirla.
click_a_symbol = Clicca i simboli offerti per riempire la tua riga, o scrivi il tentativo in chat.
hint =
    { $count ->
        [one] È ancora possibile { NUMBER($codes) } codice
       *[other] Sono ancora possibili { NUMBER($codes) } codici
    }.
no_hints = In questa stanza niente indizi. { -rows } elenca i tentativi e le correzioni.

lobby_open = Code Breaker ricomincia. Sussurrate un codice per diventare Maestro del codice; { -help } spiega come.
starting_soon =
    Il computer imposta un codice tra { $start_seconds } { $start_seconds ->
        [one] secondo
       *[other] secondi
    }.
start_called_off = Il computer imposterà un codice quando ci sarà qualcuno.
host_starts = Qui solo un host può chiedere un codice al computer. Puoi sussurrare il tuo: { -code } KQ7KQ { -word_from } K Q 7 9
not_running = Non c’è una partita in corso. { -help } ti dice cosa puoi fare.
next_game = { -start } avvia la prossima partita.
you_have_no_seat = Questo gioco non ha posti. Basta smettere di tentare.
won =
    Fine della partita! { LIST($names) } { $winners ->
        [one] ha
       *[other] hanno
    } decifrato più codici di tutti.
nobody_won = Fine della partita. Nessuno ha decifrato un codice.
unknown_command = Questo comando non esiste. Scrivi { -help } per l’elenco. Un tentativo va senza «!».
story_started = La partita inizia.
group_players = Codici decifrati
seat_label =
    { $seat }. { $name }, { $points } { $points ->
        [one] punto
       *[other] punti
    }
help_start = Fa impostare un codice al computer, se non c’è un Maestro del codice o ci sei solo tu.
help_join = Non serve: questo gioco non ha posti.
help_leave = Non serve: questo gioco non ha posti.
help_end = Mostra il codice e chiude la partita con un podio.
help_new = Ricomincia, con i punteggi a zero.

help_code = Imposta il tuo codice, sussurrando. Aggiungi «{ -word_tell }» per rendere noto quanti simboli offerti non ne fanno parte.
help_guess = Fa un tentativo in pubblico. Bastano anche i soli simboli.
help_mark = Pubblica la correzione del tentativo che ti aspetta.
help_mycode = Ti ricorda il tuo codice.
help_pass = Libera il ruolo di Maestro del codice, o lo cede a qualcuno, finché non ci sono tentativi.
help_rows = Elenca i tentativi e le correzioni.
help_hint = Ti dice quanti codici sono ancora possibili.
help_takeover = Sostituisce il Maestro del codice con il computer.

sign_guess_short = Scrivi o clicca un tentativo
sign_guess = Indovina il codice nella chat pubblica: i simboli di seguito, con o senza spazi o barre. Oppure clicca i simboli, poi Prova.
sign_marks_short = ✓ giusto · ✗ non in questa casella
sign_marks = Ogni casella di un tentativo viene corretta: verde con ✓ se il codice ha lì quel simbolo, altrimenti rossa con ✗. Un simbolo rosso può stare in un’altra casella.
sign_win_short = Decifralo: un punto
sign_win = Chi dà il codice intero fa un punto e diventa Maestro del codice.
sign_master_short = Poi imposti tu il prossimo
sign_master = Il Maestro del codice sussurra un codice da 3 a 10 caselle e offre da 2 a 10 simboli, alcuni dei quali possono essere esche: { -code } KQ7KQ { -word_from } K Q 7 9
status_free = In attesa di un codice
status_code = { $name } prepara un codice
status_guess = Decifrate il codice di { $name }
status_guess_daemons = Decifrate il codice del computer
status_waiting = Il tentativo di { $guesser } aspetta { $name }
status_in_round = Codice { $round } di { $rounds } · { $status }
status_puzzle = Il codice ha { $length } caselle, tra { $symbols }. Tentativi finora: { $count }; { -rows } li elenca.
prompt_free = Inizia, e il computer sceglie un codice. O sussurra il tuo: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_free_no_start = Sussurra un codice, così: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_alone = Ci sei solo tu. Scrivi { -start } per un codice del computer.
prompt_code = Sussurra il tuo codice, così: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_wait = Aspetta il codice di { $name }.
prompt_guess = Clicca o scrivi { $length } simboli, anche ripetuti.
prompt_send = Clicca Prova. Un clic sulla tua riga toglie i simboli.
prompt_guess_waits = { $name } deve correggere un tentativo. Poi potrai riprovare.
prompt_guessed_last =
    Hai appena tentato. Aspetta un altro tentativo, o { $again_seconds } { $again_seconds ->
        [one] secondo
       *[other] secondi
    }.
prompt_guess_again_in = Lascia provare gli altri. Riprova tra { $time }.
prompt_mark = Scrivi { -mark } per pubblicare la correzione.
prompt_watch = Gli altri provano a decifrare il codice.
button_daemons_code = Via
button_pass = Passa
button_mark = Correggi
button_hint = Indizio
button_takeover = Subentra
button_rows = Tentativi passati
group_code = Il codice
group_draft = Il tuo tentativo
group_symbols = Simboli
group_rows = ✓ giusto · ✗ non qui, forse altrove
group_round = Questa manche
plate_last_code = Il codice era
plate_send = Prova
send_label = Prova questa riga, in pubblico
place_label = Casella { $place }: { $symbol }
hidden = coperta
empty = vuota
tally = { $count } su { $length }
tally_waiting = attende
notice_master = ♛ Maestro del codice: { $name }
notice_length = Lunghezza: { $length }
notice_false_untold = Qualche simbolo può mancare
notice_false =
    { $count ->
        [0] Tutti i simboli sono nel codice
        [one] { $count } simbolo non è nel codice
       *[other] { $count } simboli non sono nel codice
    }
notice_round = Codice { $round } di { $rounds }
puzzle = Indovinate { $length } simboli tra { $symbols }
section_marks = Ogni simbolo viene corretto
mark_correct_means = giusto in questa casella
mark_wrong_means = non qui, forse altrove
lobby_hint = Indovina il codice, casella per casella. Decifralo, e imposti tu il prossimo.
honour_quickest = Soluzione più rapida
honour_toughest = Codice più ostico
honour_guesses =
    { $name } · { $count } { $count ->
        [one] tentativo
       *[other] tentativi
    }
mark_master = Maestro del codice
clock_idle = Ciao!
clock_guesses =
    { $count } { $count ->
        [one] tentativo
       *[other] tentativi
    }

story_master = { $name } è Maestro del codice.
story_role_free = Il ruolo di Maestro del codice è libero.
story_code = Un codice di { $length } caselle tra { $symbols }: lo imposta { $name }.
story_guessed = { $name } prova { $guess }.
story_taken_over = Il computer subentra come Maestro del codice.

setting_review = Chi pubblica la correzione
setting_review_help = Se la correzione arriva subito, o quando lo dice il Maestro del codice.
setting_again_seconds = Attesa tra due tentativi (secondi)
setting_again_seconds_help = Finché altri possono tentare, nessuno fa due tentativi di fila entro questo tempo.
setting_master_hours = Attesa del Maestro (ore)
setting_master_hours_help = Quando un tentativo aspetta la correzione da tanto, subentra il computer.
setting_code_minutes = Tempo per impostare un codice (minuti)
setting_code_minutes_help = Dopo, può impostarne uno chiunque.
setting_hints = Indizi
setting_hints_help = Se si può chiedere quanti codici sono ancora possibili.
setting_rounds = Codici per partita
setting_rounds_help = Dopo tanti codici la partita finisce con il podio. Senza un numero va avanti all’infinito.
setting_crack_minutes = Tempo per decifrare un codice (minuti)
setting_crack_minutes_help = Dopo, il codice viene svelato e arriva il prossimo. Senza un numero resta finché non viene decifrato.
choice_auto = Il computer, subito
choice_master = Il Maestro del codice
preset_forum = Forum
preset_forum_help = Il ritmo originale: il Maestro pubblica le correzioni, e ha un giorno per impostare il codice.
