### Italian. This translation is model-written; glossary.md has its terms.

greeting = Ciao { $name }! Si gioca a { $title }.
greeting_again = Che bello rivederti, { $name }. { -status } ti dice a che punto siamo.
you_are_kicked = L’host ti ha fatto uscire da questa stanza.
you_are_banned = L’host ti ha vietato questa stanza.
you_are_muted = L’host ti ha tolto la parola: i tuoi messaggi non contano.
you_are_unmuted = Hai di nuovo la parola.
flood = Troppo veloce: il limite è di 10 messaggi in 10 secondi. Aspetta un attimo, poi riscrivilo.
clicking_too_fast = Troppi clic. Aspetta un attimo.
line_too_long = Il messaggio supera i { $limit } caratteri. Scrivine uno più corto.
fault = Ops, qualcosa è andato storto. Non è cambiato nulla, e l’host trova i dettagli nel log.
you_were_passed_over = Il tuo turno è passato mentre non c’eri. Ora sei di nuovo in gioco.
merged = { $old } e { $name } sono la stessa persona, che continua come { $name }.
others =
    { $count ->
        [one] { $count } altra persona
       *[other] altre { $count } persone
    }
names = { LIST($names) }
labelled = { $label }: { $detail }
bot_name = { $name } (bot)

seated = { $name } prende il posto { $seat }.
unseated = { $name } lascia il posto.
unseated_by_host = L’host libera il posto di { $name }.
unseated_absent = { $name } manca da dieci minuti e perde il posto, perché c’è chi aspetta.
seat_is_held = { $name } non c’è e tiene il posto per dieci minuti. Un host può liberarlo prima con { -unseat }.
queued = I posti sono tutti occupati. In coda hai il numero { $place }.
queued_by_host = I posti sono tutti occupati, quindi { $name } è in coda. { -unseat } NOME libera un posto.
unqueued = Non sei più in coda.
unqueued_by_host = { $name } non è più in coda.
already_seated = { $name } ha già il posto { $seat }. { -leave } lo libera.
already_seated_by_host = { $name } ha già il posto { $seat }. { -unseat } NOME lo libera.
host_cannot_play = { $name } è host, e gli host non giocano né fanno punti. Per giocare bisogna entrare senza la chiave da host.
no_seats = In questo gioco non serve un posto. Scrivi { -help } per sapere come si gioca.
you_have_no_seat = Non hai un posto.
has_no_seat = { $name } non ha un posto. { -seat } NOME ne assegna uno.
rotated_out = { $name } aspettava e prende il tuo posto per questa partita.
how_to_join = Scrivi { -join } per giocare.

lobby_open =
    { $seat_on_entry ->
        [true] Nuova partita: { $title }.
       *[false] Nuova partita: { $title }. Scrivete { -join } per prendere posto.
    }
postponed =
    La partita è rinviata: { $needed ->
        [one] serve { $needed } giocatore
       *[other] servono { $needed } giocatori
    } (ora: { $here }).
too_few =
    { $missing ->
        [one] Manca ancora { $missing } persona
       *[other] Mancano ancora { $missing } persone
    }. Poi riscrivi { -start }.
host_starts = È l’host a dare il via.
join_to_start = Per dare il via serve un posto.
already_running = C’è già una partita in corso. { -status } ti dice a che punto è.
finale_first = Goditi il risultato per qualche secondo. Poi potrai avviare la prossima partita.
not_running = Non c’è una partita in corso. { -help } ti dice cosa puoi fare.
starting_soon =
    La partita inizia tra { $start_seconds } { $start_seconds ->
        [one] secondo
       *[other] secondi
    }.
start_called_off = Per iniziare aspettiamo altri giocatori. Scrivete { -join } per giocare.
paused = { $name } mette in pausa la partita. Mosse e risposte non contano finché non riprende.
resumed = La partita riprende.
is_paused = La partita è in pausa: mosse e risposte non contano. Aspetta che riprenda.
already_paused = La partita è già in pausa. { -resume } la fa ripartire.
not_paused = La partita non è in pausa. { -pause } la ferma.
resumes_by_itself = La partita riprenderà da sola appena tutti saranno di nuovo connessi.
halted_world = La partita è in pausa finché non torna il suo mondo.
halted_disk = La partita è in pausa, perché ora non si può salvare. Riprenderà da sola appena possibile.
closing = worldhost si sta fermando. La partita è salvata e riprenderà al suo ritorno.
ended_by_host = { $name } chiude la partita.
won =
    Fine della partita! { LIST($names) } { $winners ->
        [one] vince
       *[other] vincono a pari merito
    } con { $points } { $points ->
        [one] punto
       *[other] punti
    }.
nobody_won = Fine della partita: non vince nessuno.
final_scores = Punteggi finali: { $scores }.
unplaced = Nessun tentativo, quindi fuori classifica: { LIST($names) }.
your_badges =
    { $count ->
        [one] Il tuo distintivo
       *[other] I tuoi distintivi
    }: { $badges }.
next_game = Chi ha un posto può avviare la prossima partita con { -start }.
next_game_by_host = Sarà l’host ad avviare la prossima partita.
new_would_drop = Così finirebbe la partita in corso. Scrivilo di nuovo entro { $seconds } secondi per farlo, o { -end } per vedere prima il risultato.
next_game_by_itself =
    Prossima partita tra { $break_seconds } { $break_seconds ->
        [one] secondo
       *[other] secondi
    }.
no_such_board = Questo schema non si può giocare. { $reason }

score_entry = { $name } { $points }
scores = Punteggi: { $scores }.
no_scores = Nessuno ha ancora fatto punti.
your_score =
    Hai { $points } { $points ->
        [one] punto
       *[other] punti
    }.
score_corrected = L’host porta il punteggio di { $name } a { $total }.
undone =
    L’host annulla gli ultimi punti di { $name } ({ $points } { $points ->
        [one] punto
       *[other] punti
    }): ora è a { $total }.
undone_for =
    L’host toglie a { $name } { $points } { $points ->
        [one] punto
       *[other] punti
    } per { $prize }: ora è a { $total }.
undo_points =
    Annulla { $points } { $points ->
        [one] punto
       *[other] punti
    } di { $name }
undo_prize =
    Annulla { $points } { $points ->
        [one] punto
       *[other] punti
    } di { $name } per { $prize }
undo_correction = Annulla la correzione al punteggio di { $name }
correction_undone = L’host annulla l’ultima correzione: { $name } torna a { $total }.
nothing_to_undo = Non sono stati dati punti. { -score } NOME +3 cambia un punteggio.
top = Classifica generale di { $game }: { $ranks }.
top_entry =
    { $rank }. { $name } ({ $wins } { $wins ->
        [one] vittoria
       *[other] vittorie
    }, { $points } { $points ->
        [one] punto
       *[other] punti
    })
no_top = Qui non è ancora finita nessuna partita di { $game }.

your_team = Giochi nella squadra { $team }.
teamed = { $name } gioca nella squadra { $team }.
team_members = { $team }: { LIST($names) }
team_empty = { $team }: ancora nessuno
team_size =
    { $count } { $count ->
        [one] membro
       *[other] membri
    }
team_scores = Squadre: { $scores }.
no_teams = Questa partita si gioca senza squadre.
no_such_team = Questa squadra non esiste. Le squadre sono: { $teams }.
name_the_member = Indica chi deve entrarci: { -team } Anna { $team }
team_between_games = Puoi cambiare squadra tra una partita e l’altra. Fino ad allora può spostarti solo un host.
shuffle_between_games = Le squadre si mescolano tra una partita e l’altra. { -team } NOME SQUADRA sposta una persona.
shuffled = Le squadre sono state mescolate. { -team } le elenca.

cue_leader = { $name } passa in testa
cue_win =
    { $winners ->
        [one] Vince
       *[other] Vincono
    } { LIST($names) }!
cue_your_turn = Tocca a te!

commands = Comandi: { $commands }. Per saperne di più su uno, scrivi per esempio { -help } gioco.
host_commands = Per gli host: { $commands }.
command_help = { $usage }: { $help } Esempio: { $example }
unknown_command = Questo comando non esiste. Scrivi { -help } per l’elenco. Le risposte vanno senza «!».
unknown_but_near = Questo comando non esiste. Intendevi { $meant }? Scrivi { -help } per l’elenco.
hosts_only = Solo un host può usare { $usage }. Scrivi { -help } per i tuoi comandi.
held_back = Solo il gioco ha visto quella riga.
said_in_public = L’hanno potuto leggere tutti, quindi non vale. Sussurrane un altro: { $example }
say_it_aloud = Sussurrato non vale. Dillo nella chat pubblica.
misuse = Si scrive { $usage }, per esempio: { $example }
nobody_named = Qui nessuno si chiama così. Scrivi il nome come appare in chat.
nobody_named_but_near = Questo nome non corrisponde a nessuno, o a più persone. Intendevi { $meant }?
muted = { $name } non ha più la parola. { -unmute } NOME la restituisce.
unmuted = { $name } ha di nuovo la parola.
not_muted = { $name } ha già la parola. { -mute } NOME la toglie.
kicked = { $name } deve uscire, ma può tornare. { -ban } NOME impedisce di tornare.
kicked_points = I suoi punti contano in questa partita solo se ritorna.
is_banned = { $name } non può più entrare. { -unban } NOME toglie il divieto.
unbanned = { $name } può tornare.
not_banned = { $name } può già entrare. { -ban } NOME lo vieta.
rules_page = Tutte le regole: { $address }rules
languages = Le lingue: { $languages }. Scegli la tua così: { -language } it
language_entry = { $name } ({ $code })
no_such_language = Questa lingua non c’è. Ci sono: { $languages }.
language_chosen = La tua lingua: { $language }.
help_help = Elenca i comandi, o ne spiega uno.
help_rules = Ti riassume le regole.
help_sign = Legge un cartello di istruzioni; a tutti, se sei host.
help_status = Ti dice a che punto è la partita.
help_score = Ti dice i punteggi.
help_top = Ti dice la classifica generale di questa stanza per il gioco attuale.
help_join = Prende un posto libero, o ti mette in coda.
help_leave = Libera il tuo posto. Il punteggio ti resta.
help_start = Avvia la partita, o la prossima.
help_pause = Ferma tutti i timer.
help_resume = Riprende dopo una pausa.
help_correct_score = Aggiunge punti (+3), ne toglie (-3) o fissa un punteggio (=10).
help_undo = Annulla gli ultimi punti dati.
help_seat = Dà un posto a qualcuno.
help_unseat = Libera il posto di qualcuno.
help_mute = Ignora i messaggi di qualcuno.
help_unmute = Ridà la parola a qualcuno.
help_kick = Fa uscire qualcuno dalla stanza.
help_ban = Fa uscire qualcuno e ne impedisce il ritorno.
help_unban = Permette a qualcuno di tornare.
help_end = Chiude subito la partita, con i punteggi attuali.
help_team = Elenca le squadre, o cambia la tua tra una partita e l’altra. Un host può spostare chiunque: { -team } Anna Blu.
help_shuffle = Divide tutti in nuove squadre.
help_evening = Ti dice il programma e la classifica della serata.
help_me = Ti dà il codice e il link privati per restare te su un altro browser o dispositivo.
help_language = Elenca le lingue, o sceglie la tua.
help_merge = Unisce due persone in una, anche nei risultati passati. Resta il secondo nome.
help_season = Apre la prossima stagione con questo nome.
help_season_table = Ti dice la classifica della stagione.
help_chat = Attiva o disattiva la chat degli ospiti, o la mostra anche sullo schermo. Mosse e risposte contano sempre.
help_erase = Cancella qualcuno da tutti i risultati, per sempre.
help_rename = Cambia il nome di qualcuno, anche nei risultati passati.
help_names = Lascia che gli ospiti scelgano il proprio nome, o ne dà uno simpatico a tutti.
help_new = Apre la sala d’attesa della prossima partita, con i punteggi a zero.

status_paused = In pausa. { $status }
status_starting = La partita sta per iniziare
status_won =
    { LIST($names) } { $winners ->
        [one] vince
       *[other] vincono a pari merito
    }!
status_over = Fine della partita
status_standing_still = Mosse e risposte possono aspettare
status_lobby =
    { $missing ->
        [0] Tutto pronto
       *[other] Minimo per giocare: { $needed }. Finora: { $seated }
    }
prompt_join = Gioca anche tu: prendi posto!
lobby_press_join = Premi «Gioca» sul telefono.
prompt_start = Avvia la partita quando ci siete tutti.
prompt_wait = Per ora niente da fare. Aspetta il via.
prompt_next = Avvia la prossima partita quando vuoi.
prompt_over = Grazie per aver giocato!
prompt_too_few = Per iniziare ci servono altri giocatori.
prompt_starts_by_itself = La partita inizia da sola allo scadere del tempo.
prompt_break = Pausa! La prossima partita inizia allo scadere del tempo.
prompt_paused = La partita è in pausa. Aspetta che riprenda.
prompt_halted = La partita riprende da sola appena possibile.
prompt_resume = La partita è in pausa. Scrivi { -resume } per continuare.
button_join = Gioca
button_leave = Alzati
button_start = Via
button_next_game = Nuova partita
button_pause = Pausa
button_resume = Riprendi
group_players = Giocatori
group_visitors = Pubblico
group_clock = Orologio
group_signs = Come si gioca
group_podium = Il podio
group_honours = Menzioni
group_evening = Stasera
group_teams = Squadre
group_next = A seguire
evening_points = Punti serata, per posizione · { $heading }
group_later = Dopo questa partita
clock_label = L’orologio
rules_sign = Tutte le regole
seat_free = { $seat } libero
seat_free_label = Posto { $seat }: libero
seat_label =
    Posto { $seat }: { $name }, { $points } { $points ->
        [one] punto
       *[other] punti
    }
rank_label =
    Posizione { $place }: { $name }, { $points } { $points ->
        [one] punto
       *[other] punti
    }
team_label =
    Squadra { $team }: { $points } { $points ->
        [one] punto
       *[other] punti
    }
points =
    { $points } { $points ->
        [one] punto
       *[other] punti
    }
own_place =
    { $points } { $points ->
        [one] punto
       *[other] punti
    } · { $place }º posto
in_last_game = Ultima partita: { $score }
score_lowest_wins = { $score } · vince il più basso
podium_empty = Stavolta non vince nessuno
evening_won =
    { LIST($names) } { $winners ->
        [one] vince
       *[other] vincono
    } la serata!
next_up = A seguire: { $game }
visitor_label =
    { $name }, { $points } { $points ->
        [one] punto
       *[other] punti
    }
seats_more = e { $count } in più
mark_absent = fuori

story_started = La partita inizia con { LIST($players) }.
story_departed = { $name } esce dal mondo.
story_unseated = { $name } non ha più un posto.
story_scored = { $name } prende { $points } e va a { $total }.
story_corrected = L’host corregge di { $points } il punteggio di { $name }, che va a { $total }.
story_kicked = L’host espelle { $name }.
story_banned = L’host bandisce { $name }.
story_unbanned = L’host riammette { $name }.
story_paused = La partita va in pausa.
story_muted = { $name } non ha più la parola.
story_unmuted = { $name } ha di nuovo la parola.

setting_preset = Ritmo
setting_preset_help = Un insieme di impostazioni già pronto. Ciò che cambi qui sotto prevale.
setting_start = Chi dà il via
setting_start_help = Se chi ha un posto può avviare la partita quando non c’è un host.
setting_start_seconds = Avvio automatico dopo (secondi)
setting_start_seconds_help = La partita inizia dopo questo tempo, quando ci sono abbastanza giocatori.
setting_break_seconds = Pausa tra le partite (secondi)
setting_break_seconds_help = La partita successiva parte da sola dopo questo tempo.
setting_seat_on_entry = Posto all’ingresso
setting_seat_on_entry_help = Chi entra riceve un posto senza chiederlo.
setting_teams = Squadre
setting_teams_help = Da due a otto nomi, separati da virgole. Chi gioca entra nella squadra più piccola.
fault_team_count = Indica da 2 a { $most } squadre, o nessuna, non { $count }.
fault_team_twice = Una squadra compare due volte. Dai a ognuna un nome diverso.
fault_team_name = Il nome di una squadra ha da 1 a { $most } caratteri, su una sola riga.
fault_wording_key = In questo gioco non c’è il messaggio «{ $key }». { $hint }
fault_wording_hint = `worldhost wording` li elenca tutti.
fault_wording_length = «{ $key }» deve avere da 1 a { $most } caratteri. Riscrivi o togli il messaggio.
fault_wording_brace = «{ $key }» ha una parentesi graffa che non appartiene a un segnaposto. Scrivi i segnaposto come { $example }.
fault_wording_placeholder = «{ $key }» non ha il segnaposto { $name }. { $hint }
choice_players = Un giocatore o un host
choice_host = Solo un host
preset_standard = Standard
preset_standard_help = Il gioco originale.

## Figures
help_gesture = Il tuo personaggio fa questo gesto, e lo schermo lo mostra.
help_mask = Dà al tuo personaggio un’altra maschera, un altro colore o entrambi.
masks = Maschere: { $masks }. Colori: { $colours }. Scrivi { -mask } e la tua scelta.
gestures_too_fast = Riprendi fiato! Tra un attimo potrai fare un altro gesto.
mask_elsewhere = Le maschere si portano nel browser e nel visore. Qui tieni il tuo aspetto.
