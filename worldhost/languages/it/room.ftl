### Italian. This translation is model-written; glossary.md has its terms.

evening_game =
    { $game ->
        [crosswords] Cross Words & Memory
        [codebreaker] Code Breaker
        [mastermind] Mastermind
       *[other] { $name }
    }
evening_heading = Partita { $number } di { $games }
evening_over = Il risultato della serata
evening_entry = { $number }. { $game }
evening_programme = Il programma della serata: { $games }.
evening_none = In questa stanza non è prevista una serata. { -season } mostra la classifica della stagione.
evening_next_time = La prossima serata inizia { DATETIME($at, dateStyle: "full", timeStyle: "short") } ({ $zone }).
evening_soon = La sala d’attesa della serata è aperta! La prima partita inizia alle { DATETIME($at, timeStyle: "short") } ({ $zone }).
evening_waiting =
    È ora. La serata inizia appena { $needed ->
        [one] una persona ha
       *[other] { $needed } persone hanno
    } preso posto.
evening_postponed = Siamo troppo pochi, quindi la serata è rinviata. { -evening } dice quando sarà la prossima.
evening_held_up = La serata comincia quando finisce questa partita. Se alle ore { DATETIME($at, timeStyle: "short") } ({ $zone }) è ancora in corso, la serata è rinviata.
evening_crowded_out = Questa partita è durata troppo, quindi la serata è rinviata. { -evening } dice quando sarà la prossima.
evening_abandoned = L’ultima serata non è stata giocata fino in fondo e finisce qui. I suoi punti valgono.
table_entry = { $rank }. { $name } { $points }
evening_table = Punti della serata: { $rows }.
evening_teams = Punti della serata per squadra: { $rows }.
evening_next_game = A seguire: { $game }.
evening_won =
    { LIST($names) } { $winners ->
        [one] vince
       *[other] vincono
    } la serata con { $points } { $points ->
        [one] punto
       *[other] punti
    }! Grazie a tutti per aver giocato.

season_table = Questa stagione: { $rows }.
season_empty = In questa stagione non è ancora finita nessuna partita.
season_begun = Inizia una nuova stagione: { $name }.
season_already = Questa stagione si chiama già { $name }.
season_name_too_long = Il nome di una stagione ha al massimo { $limit } caratteri. Scrivine uno più corto.

board_being_made = Il prossimo schema è in preparazione. Un attimo.
board_not_made = Lo schema scelto non si può giocare, quindi lo sostituisce un altro. La console dice perché.
words_repeated =
    Questa stanza ha giocato quasi tutte le sue parole, quindi in questo schema { $count ->
        [one] torna la più vecchia
       *[other] tornano le { $count } più vecchie
    }. Altre liste ne porterebbero di nuove.
form_kept = Ora «{ $form }» è anche nel file dello schema.
form_not_kept = «{ $form }» vale in questa partita. Lo schema non ha un tuo file in cui conservarla.

me_elsewhere = Il tuo mondo sa chi sei, quindi lì non ti serve un codice. Se giochi anche nel browser, un host può unire le tue due identità con { -merge }.
nobody_in_results = In questa stanza non è mai stato nessuno di nome { $name }. Controlla come si scrive.
person_unknown = Questa persona non risulta più in questa stanza.
erased = { $name } non compare più in questa stanza, né nei suoi risultati, né nei suoi backup.
that_person = Questa persona
erase_host = { $name } sta conducendo il gioco. Potrai cancellare questa persona quando sarà uscita.
you_are_erased = L’host ha cancellato il tuo nome e i tuoi risultati da questa stanza.
renamed = Fatto. Ora si chiama { $name }, anche nei risultati passati.
you_are_renamed = L’host ha cambiato il tuo nome. Ora sei { $name }.
rename_unfit = Questo non va bene come nome. Scegline uno di { $limit } lettere al massimo.
rename_taken = Qui qualcuno si chiama già { $name }. Scegli un altro nome, o unisci le due persone con { -merge }.
name_swapped = Quel nome qui non va bene, quindi sei { $name }. Se è il tuo vero nome, chiedi all’host di rimetterlo.
name_handed_out = Qui tutti ricevono un nome simpatico. Tu sei { $name }.
names_own = Chi entra da ora sceglie il proprio nome.
names_friendly = Ora tutti ricevono un nome simpatico.
friendly_name = { $animal } { $trait }
friendly_traits = Agile, Allegro, Astuto, Audace, Brillante, Calmo, Curioso, Felice, Gentile, Gioioso, Leale, Saggio, Sereno, Sveglio, Veloce, Vivace
friendly_animals = Castoro, Cervo, Colibrì, Delfino, Falco, Giaguaro, Gufo, Koala, Leone, Lupo, Panda, Pinguino, Riccio, Scoiattolo, Tasso, Tucano
merge_needs_two = Indica due persone diverse che hanno giocato qui, prima il vecchio nome: { -merge } Annina Anna
merged_past = I risultati di { $old } ora sono di { $name }.

chat_on = La chat degli ospiti è attiva.
chat_off = La chat degli ospiti è disattivata. Il gioco legge ancora ciò che scrivete, ma gli altri non lo vedono.
chat_screen = La chat degli ospiti è attiva, e appare anche sul maxischermo.

results_unreadable = Al momento i risultati non si possono leggere. Un host trova la causa nel log di worldhost.
