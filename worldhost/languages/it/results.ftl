### Italian. This translation is model-written; glossary.md has its terms.

first_season = La prima stagione

mishap_with_loss = { $what } Cosa è andato perso: { LIST($lost) }.
mishap_without_loss = { $what } Non si è perso nulla.
mishap_mended = Il registro delle partite di questa stanza era danneggiato, ed è stato riparato. Quello danneggiato è conservato come { $file }.
mishap_deleted = Il registro delle partite di questa stanza è stato eliminato o sostituito mentre era in uso, ed è stato riscritto.
mishap_behind = Il registro delle partite di questa stanza finisce prima di quando è stato usato l’ultima volta: la parte finale si è danneggiata, o al suo posto è stata messa una copia più vecchia.
mishap_stale_log = Il registro delle partite di questa stanza è stato sostituito o rimosso, ma è rimasto il file accessorio di quello più recente. Non corrisponde, ed è stato messo da parte come { $file }.
mishap_afresh = Il registro delle partite di questa stanza era sparito, quindi la stanza è ripartita da zero. Per recuperare le partite, ferma worldhost ed esegui: worldhost restore --room { $room } --from "{ $file }"
mishap_unchecked = Non è stato possibile controllare il registro delle partite di questa stanza e farne un backup: { $reason }
lost_results =
    { $count ->
        [one] il risultato di { $count } partita conclusa
       *[other] i risultati di { $count } partite concluse
    }
lost_replays =
    alcune mosse nel replay di { $count } { $count ->
        [one] partita
       *[other] partite
    }
lost_moves = le ultime mosse
lost_tables = forse le ultime modifiche a serate, stagioni, divieti e unioni
