### Italian. This translation is model-written; glossary.md has its terms.

name = Mastermind
title = Mastermind
the_daemon = il computer
token = { $name }
five = { $earth } { $air } { $water } { $fire } { $void }
spot_earth = Terra
spot_air = Aria
spot_water = Acqua
spot_fire = Fuoco
spot_void = Vuoto

advice_visitor_waiting = Scrivi { -join } per prendere posto. { -rules } spiega il gioco.
advice_player_waiting = Hai un posto. In ogni manche una persona crea un codice segreto di cinque gettoni, e le altre fanno a gara per indovinarlo.
advice_host_waiting = Sei host. Scrivi { -start } quando tutti hanno preso posto. { -help } elenca i tuoi comandi.
advice_host = Sei host, e c’è una partita in corso. { -skip } accorcia un’attesa. { -help } elenca i tuoi comandi.
advice_visitor = C’è una partita in corso. Scrivi { -join } per giocare dalla prossima manche.
advice_next_round = Giochi dalla prossima manche. Intanto osserva le carte.
advice_next_match = Questa è l’ultima manche, quindi giochi dalla prossima partita.
advice_code = Il codice di questa manche lo crei tu. Riempi la tua carta cliccando, o sussurra cinque gettoni: { -code } { $example }
advice_maker = Il codice di questa manche è tuo, quindi non indovini. Osserva le carte.
advice_wait = { $name } sta creando il codice. Potrai tentare quando è pronto.
advice_guess = Riempi la tua carta cliccando i gettoni, poi clicca Fatto. Oppure sussurra cinque gettoni: { -guess } { $example }

started = Si comincia, con { $rounds } manche. Vince il totale più basso. I gettoni: { $names }.
cards_stay_down = Quanta gente! Tutti vedono i tuoi segni, ma solo tu vedi i tuoi gettoni.
round_began = Manche { $round } di { $rounds }: { $name } crea il codice.
code_set = { $name } ha creato il codice. Posate le carte, cliccando o sussurrando { -guess }.
code_set_for = Il computer ha creato il codice per { $name }. Posate le carte, cliccando o sussurrando { -guess }.
code_set_by_daemon = Manche { $round } di { $rounds }: il computer ha creato il codice. Posate le carte, cliccando o sussurrando { -guess }.
your_code = Il tuo codice: { $code }.
code_is_set = Il codice di questa manche c’è già. { -status } ti dice a che punto siamo.
not_maker = Il codice di questa manche lo crea { $name }. Aspettalo, poi sussurra { -guess } e cinque gettoni.
no_code = Al momento non c’è un codice. { -status } ti dice a che punto è la partita.
no_code_of_yours = Non c’è un tuo codice in gioco. { -status } ti dice di chi è la manche.
came_late = La partita è già iniziata, quindi giochi dalla prossima manche. Ogni manche saltata ti costa il suo punteggio peggiore.
host_skips = L’host accorcia l’attesa.
no_guessers = Non resta nessuno a indovinare, quindi la manche finisce.

five_tokens = Una carta ha cinque caselle, e tu ne hai riempite { $count }. Indica un gettone per ognuna, così: { $example }
unknown_token = «{ $word }» non è un gettone. Usa questi: { $tokens }.
ambiguous_token = Più gettoni iniziano con «{ $word }»: { $tokens }. Aggiungi qualche lettera.
needs_command = Così non vale ancora. Sussurralo di nuovo, con { $command } davanti ai gettoni.
card_unfinished = La tua carta ha una casella vuota. Clicca un gettone per ognuna, o sussurrali tutti e cinque dopo { -guess } o { -code }.
tokens_are = I gettoni: { $names }. Basta l’inizio di un nome, se nessun altro inizia così.
your_card = La tua carta: { $tokens }. Puoi cambiarla finché le carte non si girano.
is_ready = { $name } ha posato la carta.
reveal = Tentativo { $reveal } di { $max_cards }:
reveal_empty = Tentativo { $reveal } di { $max_cards }: nessuno ha posato una carta.
card = { $name }: { $tokens } (onore { $honour }, fato { $fate })
more_cards = E { $count } in più. { -cards } le elenca tutte.
no_cards = Questa carta non è sul tavolo. { -status } ti dice quanti tentativi ci sono stati.
only_last_reveal = Queste sono le carte dell’ultimo tentativo. Per uno precedente, aggiungi il suo numero: { -cards } 1
cracked =
    { LIST($names) } { $count ->
        [one] decifra
       *[other] decifrano
    } il codice: { $code }! Punteggio: { $points }; il peggiore della manche è { $worst }.
cue_cracked =
    { LIST($names) } { $count ->
        [one] decifra
       *[other] decifrano
    } il codice!
not_cracked = Nessuno ha decifrato il codice: { $code }. Chi lo cercava prende { $worst }.
code_was = Il codice era: { $code }.
hint =
    { $count ->
        [one] È ancora possibile { NUMBER($codes) } codice
       *[other] Sono ancora possibili { NUMBER($codes) } codici
    }.
no_hints = In questa stanza niente indizi. { -cards } elenca le carte e i loro segni.

won =
    Fine della partita! { LIST($names) } { $winners ->
        [one] vince
       *[other] vincono a pari merito
    } con il totale più basso, { $points }.
nobody_won = Fine della partita. Nessun codice è stato decifrato, quindi non vince nessuno.
status_won = { LIST($names) } { $winners ->
        [one] vince
       *[other] vincono
    } con il totale più basso!
unknown_command = Questo comando non esiste. Scrivi { -help } per l’elenco.
group_players = Vince il più basso

help_code = Crea il codice, sussurrando, quando è la tua manche.
help_guess = Posa o cambia la tua carta, sussurrando. Basta l’inizio dei nomi.
help_ready = Posa la carta che hai riempito cliccando.
help_mycode = Ti ricorda il tuo codice.
help_tokens = Elenca i gettoni.
help_cards = Elenca le carte girate e i loro segni.
help_hint = Ti dice quanti codici sono ancora possibili.
help_skip = Gira subito le carte, o fa creare il codice al computer.

sign_guess_short = Trova cinque gettoni segreti
sign_guess = Riempi le cinque caselle della tua carta privata e clicca Fatto, o sussurra { -guess } e cinque gettoni. Le carte si girano tutte insieme, dopo { $guess_seconds } secondi al massimo.
sign_honour_short = ★ gettone al posto giusto
sign_honour = Una carta riceve un segno d’onore, una ★ dorata, per ogni gettone al posto giusto.
sign_fate_short = ◆ giusto, ma fuori posto
sign_fate = Una carta riceve un segno del fato, un ◆ viola, per ogni altro gettone che è nel codice, ma in un’altra casella.
sign_score_short = Vince chi tenta meno
sign_score = Chi decifra il codice prende tanti punti quanti i tentativi, gli altri uno in più. Vince il totale più basso.
status_code = Manche { $round } di { $rounds }: { $name } crea il codice
status_guess = Manche { $round } di { $rounds }, tentativo { $reveal }: carte { $ready }/{ $guessers }
status_over = Fine della partita
status_timed =
    { $status }. Ancora { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
status_ready = Carta posata: { LIST($names) }.
status_awaited = Aspettiamo { LIST($names) }.
prompt_code = Crea il codice segreto: clicca cinque gettoni.
prompt_guess = Indovina il codice: clicca cinque gettoni, poi Fatto.
prompt_lay_code = Clicca Imposta, o una casella per cambiarla.
prompt_lay_guess = Clicca Fatto, o una casella per cambiarla.
prompt_lay_ready = Carta posata. Puoi cambiarla finché non si scoprono.
prompt_lay_change = Clicca Aggiorna, altrimenti vale la carta di prima.
prompt_maker = Gli altri provano a decifrare il tuo codice. In questa manche stai a guardare.
prompt_wait_code = Aspetta il codice.
prompt_next_round = Giochi dalla prossima manche.
prompt_host = La partita va da sola. «Salta» accorcia un’attesa.
button_hint = Indizio
button_skip = Salta
group_code = Il codice
group_last_code = Codice della manche scorsa
group_card = La tua carta
group_own_code = Il tuo codice
group_tokens = Gettoni
group_board = Carte di { $name }
group_own_cards = Le tue carte
group_last_board = Manche scorsa: { $name }
last_board = Manche scorsa: { $name }
own_card = La tua carta { $reveal }: { $tokens } ({ $honour }★ { $fate }◆)
group_round = Questa manche
plate_last_code = Il codice era
plate_private = Tua
plate_code = Imposta
plate_guess = Fatto
plate_ready = ✓ Posata
plate_change = Aggiorna
row_laid = coperta
spot_label = { $spot }: { $token }
honour_label = onore { $count }
fate_label = fato { $count }
hidden = coperto
empty = da riempire
notice_round = Manche { $round } di { $rounds }
notice_maker = Crea il codice: { $name }
notice_reveal = Tentativo { $reveal } di { $max_cards }
notice_last_code = Ultimo codice: { $code }
section_key = Dopo ogni tentativo si conta
section_ready = Carta posata
section_awaited = Ci pensano ancora
key_honour = gettone giusto, al suo posto
key_fate = gettone giusto, fuori posto
marks_key = ★ al posto giusto · ◆ giusto, fuori posto
round_and_card = Manche { $round } di { $rounds } · tentativo { $reveal }
lobby_hint = Indovina cinque gettoni segreti.
lowest_total_wins = Indovina in pochi tentativi. Vince il totale più basso.
honour_quickest = Soluzione più rapida
honour_most = Più codici decifrati
honour_cards =
    { LIST($names) } · { $count } { $count ->
        [one] carta
       *[other] carte
    }
honour_codes =
    { LIST($names) } · { $count } { $count ->
        [one] codice
       *[other] codici
    }
mark_ready = fatto
mark_maker = crea il codice
clock_lobby = Ciao!
clock_over = Fine

story_round = Inizia la manche { $round }, e { $name } crea il codice.
story_code = Il codice lo crea { $name }.
story_reveal = Tentativo { $reveal }. { $cards }.

setting_tokens = Gettoni
setting_tokens_help = Una serie da 3, 8 o 15, oppure nomi tuoi separati da virgole.
fault_token_count = Indica da 2 a { $most } gettoni, non { $count }.
fault_token_name = «{ $name }» non può essere un gettone. Usa una sola parola di al massimo { $most } lettere o cifre.
fault_token_twice = Il gettone «{ $name }» compare due volte. Togline uno.
setting_guess_seconds = Tempo per una carta (secondi)
setting_guess_seconds_help = Vale anche per creare un codice.
setting_max_cards = Carte per manche
setting_max_cards_help = La manche finisce dopo tanti tentativi, che il codice sia decifrato o no.
setting_max_rounds = Manche al massimo
setting_max_rounds_help = Con più giocatori di così, o con le squadre, i codici li crea il computer, e in questo numero.
setting_hints = Indizi
setting_hints_help = Se si può chiedere quanti codici sono ancora possibili.
choice_auto = In base al gruppo
choice_basic = Base (3)
choice_pegs = Pioli colorati (8)
choice_elements = Elementi (8)
choice_clans = Clan (15)
