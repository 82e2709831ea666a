### Italian. This translation is model-written; glossary.md has its terms.

in_file = { $file }: { $reason }
in_line = { $file }, riga { $line }: { $reason }

not_json = Questa richiesta non è JSON. Ricarica la console.
too_large = Supera il limite di { NUMBER($kilobytes) } KB. Usane una parte.
unfinished = Questa richiesta non è arrivata intera. Riprova.

the_form = il modulo
the_settings = le impostazioni

room_exists = C’è già una stanza «{ $name }». Scegli un altro nome.
room_limit = Il limite di stanze aperte è { $most }. Prima chiudine una.
room_name = «{ $name }» non può essere il nome di una stanza, perché fa parte del suo indirizzo. Usa fino a 40 minuscole senza accento, cifre e trattini, come «quiz-del-sabato».
room_closed = Questa stanza è chiusa. Prima aprila.
room_fault = La stanza resta chiusa per un errore nel gioco o in un mondo. I dettagli sono nel log.
no_folder = Impossibile creare questa cartella ({ $cause }). Controlla il nome e il disco.
no_language = La lingua «{ $name }» non esiste. { $hint }
co_host_name = Dai al co-host un nome normale, di { $most } caratteri al massimo.
co_host_limit = Una stanza può avere { $most } co-host. Prima revoca un link.

no_game = Il gioco «{ $name }» non esiste. { $hint }
game_broken = Impossibile caricare il gioco «{ $name }» ({ $entry }). { $fault }
no_preset = La formula «{ $name }» non esiste. { $hint }
no_list = La lista «{ $name }» non esiste. { $hint }
no_board = Lo schema «{ $name }» non esiste. { $hint }
no_board_so_named = Non c’è uno schema con questo nome. { $hint }
has_no_boards = Questo gioco non ha schemi. Scrivi solo { -new }.
board_deleted = È stato eliminato. Recuperalo nello studio, o scegline un altro.
board_stale = Sul suo muro c'è una parola tolta o cambiata. Aprilo nello studio e ricomponi il muro.
board_not_made = Per ora non è stato possibile creare un nuovo schema. Si riprova tra un minuto.
unsound_board = Lo schema contiene un errore. `worldhost board check` dice quale.
takes_no_words = Il gioco { $game } si gioca senza liste di parole. Togli le parole.
takes_no_board = Il gioco { $game } si gioca senza schema. Togli lo schema.
needs_board = Il gioco { $game } non include schemi. Indicane uno con «board: FILE».
board_not_kept = Impossibile salvare lo schema ({ $cause }). Controlla il disco.

evening_limit = Una serata ha al massimo { $most } partite. Togline qualcuna.
time_passed = Questa data è passata: { DATETIME($at, dateStyle: "long", timeStyle: "short") }. Scegline una successiva, o nessuna.
begun_meanwhile = Nel frattempo è cominciata una partita. Ricontrolla la serata.
no_time = «{ $text }» non è un orario per una serata. Scrivi «Friday 20:00» per ogni settimana, o «2027-03-05 20:00» per una volta sola.
needs_zone = Manca il fuso orario della serata. Aggiungilo, come «timezone: Europe/Rome».
no_zone = Il fuso orario «{ $name }» non esiste. { $hint }
name_a_zone = Indica una regione e una città, come Europe/Rome.

a_room = una stanza
a_game = un gioco
a_name = un nome
a_files_name = un nome di file
the_language = la lingua
built_in_world = il mondo integrato
boards_and_words = Una stanza ha «boards» oppure «words». Togli uno dei due.
time_without_evening = Questo orario non ha una serata. Elenca i suoi giochi sotto «evening», come «evening: [crosswords, mastermind]».
no_file = Il file { $path } non c’è. Un percorso parte dalla cartella di questo file.
empty_password = Questa password è vuota. Mettila tra "virgolette", oppure togli la riga per una stanza senza password.

no_finished_game = In questa stanza non c’è una partita conclusa numero { $number }. L’ultima è la numero { $latest }.
none_finished = In questa stanza non ci sono partite concluse. { -end } conclude quella in corso.
moves_lost = Le mosse della partita { $number } sono andate perse quando il registro delle partite si è danneggiato.
journal_damaged = Questo registro delle partite è danneggiato ({ $cause }) ed è stato lasciato com’è. Ferma worldhost ed esegui `worldhost restore`, che salva il salvabile.
does_not_add_up = i suoi dati non tornano
journal_shut = Impossibile aprire questo registro delle partite ({ $cause }). Controlla il proprietario, i permessi e lo spazio sul disco.
no_journal = Questo non è un registro di worldhost ed è stato lasciato com’è. Spostalo altrove.
journal_not_upgraded = Impossibile aggiornare questo registro delle partite ({ $cause }). Non è andato perso nulla. Controlla i permessi e che sul disco ci sia spazio per una copia.
