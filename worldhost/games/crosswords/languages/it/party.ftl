### What is said in a party: Cross Words with no turns.

party_advice_player_waiting = Ci sei! Nella festa giocano tutti insieme: scegli due cubi, leggi le definizioni e scrivi le risposte.
party_advice_player = Ci sei! All’inizio di una manche indica due cubi coperti, come 5 40. Poi scrivi le risposte: prima arrivi, più punti fai.
party_advice_host_waiting = Sei host. Chi entra gioca. Scrivi { -start } quando vuoi. { -help } elenca i tuoi comandi.
party_advice_host = Sei host e la festa è in corso. Con { -assist } ogni manche ti aspetta. { -help } elenca i tuoi comandi.
party_lobby_hint = Giocano tutti insieme: due cubi, poi la corsa alle parole.
party_choose = Manche { $round }: ognuno indichi due cubi coperti.
party_picked = La tua scelta: { $cubes }.
party_passed = Questa volta scelgono gli altri.
party_nothing_to_pass = Si può passare solo mentre si scelgono i cubi.
party_choose_later = Potrai scegliere i cubi alla prossima manche.
party_pair = La coppia «{ $picture }»: +{ $points } per { LIST($names) }!
party_lucky_pair = Che fortuna: la coppia «{ $picture }»!
party_clue = { $clue } ({ $question }): { $letters }
party_right =
    Giusto! Hai trovato ({ $question }), per { $points } { $points ->
        [one] punto
       *[other] punti
    }.
party_cue_right = Giusto! +{ $points }
party_had_it = Hai già trovato ({ $question }).
party_one_answer = Scrivi una risposta alla volta, esatta e senza nient’altro.
party_have_it =
    { LIST($names) } { $count ->
        [one] ha
       *[other] hanno
    } trovato ({ $question })!
party_closed =
    ({ $question }) è { $answer }: { $count ->
        [0] nessuno l’ha trovata
        [one] { $count } l’ha trovata
       *[other] { $count } l’hanno trovata
    }.
party_cue_closed =
    { $answer }: { $count ->
        [0] nessuno l’ha trovata
        [one] { $count } l’ha trovata
       *[other] { $count } l’hanno trovata
    }
party_host_click_clock_for_turn = Clicca sull’orologio o scrivi { -next } per la prossima manche.
party_mode_assisted = Da ora è { $name } ad aprire ogni manche.
party_button_skip = Avanti
party_sign_choose_short = Tutti indicano due cubi
party_sign_choose = In ogni manche tutti hanno { $choose_seconds } secondi per indicare due cubi coperti che non si toccano, come 5 40. Si girano i più richiesti.
party_sign_clues_short = Una lettera apre la sua definizione
party_sign_clues = Una lettera apre a tutti la definizione della sua parola. Ogni { $letter_seconds } secondi si gira un’altra lettera.
party_sign_answer_short = Prima rispondi, più punti fai
party_sign_answer = Ogni parola può dare punti a tutti: uno per ogni lettera ancora coperta, più uno. Scrivi una risposta alla volta.
party_status_lobby = In attesa dell’inizio: { $seated } nella stanza
party_status_choose = Manche { $round }: vota due cubi
party_status_answer = Manche { $round }: scrivi le risposte
party_status_open = L’host apre la prossima manche
party_prompt_choose = Scegli due cubi. Se sono una coppia, fai { $pair_points } punti.
party_prompt_chosen = Hai votato, e puoi ancora cambiare. Vince la maggioranza.
party_prompt_answer = Scrivi una risposta. Prima arrivi, più punti fai!
party_prompt_done = Ben fatto! Memorizza le figure mentre gli altri pensano.
party_prompt_wait = Sta arrivando la prossima manche.
party_story_round = Inizia la manche { $round }.
party_story_pair = La coppia «{ $picture }» resta scoperta. Indicata da: { $count }.
party_story_got = { $name } trova { $answer } ({ $question }).
setting_choose_seconds = Festa: tempo per scegliere (secondi)
setting_choose_seconds_help = Il tempo che tutti hanno per indicare due cubi.
setting_letter_seconds = Festa: tempo tra le lettere (secondi)
setting_letter_seconds_help = A questo ritmo una parola aperta mostra un’altra lettera e vale un punto in meno.
choice_party = Festa: senza turni
preset_party = Festa
preset_party_help = Tutti giocano ogni parola e nessuno aspetta il turno. Per 3 persone o 1000.
party_chosen = Hanno scelto in { $chosen } su { $players }
party_count =
    { $count ->
        [0] nessuno l’ha trovata
       *[other] trovata da { $count } su { $players }
    }
party_behind = a { $gap } da { $name }
party_climbing = In salita
party_place = { $place }º posto
party_lobby_open = Una nuova festa: { $title }. Giocano tutti i presenti.
