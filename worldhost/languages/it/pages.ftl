### Italian. This translation is model-written; glossary.md has its terms.

language = Lingua
console = Console dell’host
rules = Regole
standings = Classifica
enter_room = Entra nella stanza
back_to_room = Torna alla stanza
next_evening = Prossima serata:
add_to_calendar = Aggiungi al tuo calendario
calendar_title = Serata di giochi: { $room }
no_such_room = Questa stanza non esiste. Controlla il link, o chiedilo all’host.
no_such_page = Questa pagina non c’è. Controlla il link, o chiedilo all’host.
room_is_closed = Al momento questa stanza è chiusa.
room_is_broken = Non è stato possibile aprire questa stanza. Il log di worldhost dice perché.
no_such_game = Qui nessuna partita conclusa ha questo numero.
no_such_standings = Questa classifica non esiste.
no_time = Questa stanza non ha una serata con un orario.
unreadable = La classifica non si può leggere. Avvisa l’host.

open_rooms = Stanze aperte
no_rooms = Al momento non ci sono stanze in elenco. Se hai un invito, usa il link che ti ha mandato l’host.
playing = Partita in corso
between_games = Tra due partite
waiting = In attesa del via
here = { $count } in stanza
needs_password = con password
enter = Entra
enter_named = Entra in { $room }

played_with = Questa stanza gioca con la formula «{ $preset }».

standings_of = Classifica di { $room }
password = La password della stanza
password_wrong = Non è la password di questa stanza. Chiedila all’host.
password_locked = Dal tuo indirizzo sono arrivate troppe password sbagliate. Aspetta un minuto.
show_results = Mostra i risultati
class_results = I risultati di una classe sono privati. Se hai giocato, apri questa pagina nel browser in cui hai giocato. Gli host la aprono dalla console.
own_results = Questi sono i tuoi risultati. Solo tu e i tuoi host potete aprirli.
no_own_results = Non hai ancora nessun risultato qui.
tables = Classifiche
of_evening = Stasera
of_season = La stagione
of_all = Di sempre
seasons = Tutte le stagioni
rank = Pos.
place = Pos.
name = Nome
team = Squadra
teams = Squadre
wins = Vittorie
points = Punti
evening_points = Punti serata
total_score = Punteggio totale
games = Partite
game_count =
    { $count } { $count ->
        [one] partita
       *[other] partite
    }
points_help = Ogni partita dà punti serata in base alla posizione: 10, 7, 5, 4, 3, 2, poi 1. Se non fai punti, ne ricevi 1 per la partecipazione.
total_score_help = In ordine di vittorie. Il punteggio totale somma i punti fatti in questo gioco.
save_as = Salva come { $form }
no_games = Non è ancora finita nessuna partita.
no_evening = Non è ancora finita nessuna partita di una serata.
latest_games = Le ultime partite
winner = vittoria
no_scores = Nessun punteggio

won_by =
    { $names ->
        [one] Vince
       *[other] Vincono
    } { LIST($names) }!
best_team =
    { $names ->
        [one] La squadra migliore è { LIST($names) }.
       *[other] Le squadre migliori sono { LIST($names) }.
    }
no_winner = Stavolta non ha vinto nessuno.
lowest_wins = Vince il totale più basso.
game_in = Partita { $number } in { $room }
share = Condividi
podium = Il podio
scores = Punteggi
point_count =
    { $count } { $count ->
        [one] punto
       *[other] punti
    }
