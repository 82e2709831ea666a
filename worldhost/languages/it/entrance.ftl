### Italian. This translation is model-written; glossary.md has its terms.

not_open = Al momento la stanza non è aperta.
closing = La stanza sta chiudendo.
closed = L’host ha chiuso questa stanza. Grazie della visita!
version = Questa stanza usa la versione { $ours }, il tuo programma la versione { $yours }. Aggiorna la più vecchia.
no_hello = Il tuo client non si è presentato in tempo.
hello_first = Il primo messaggio di un client deve essere un «hello».
no_message = Il tuo client ha inviato qualcosa che non è un messaggio di questo protocollo.
too_much = Il tuo client ha inviato troppo in una volta.
replaced = Hai aperto questa stanza in un’altra finestra.
banned = Questa stanza ti è vietata.
wrong_key = Questa non è la chiave da host. Usa il link da host mostrato da { $serve }.
other_rooms_key = Questo link da host è per un’altra stanza.
revoked = Questo link da host è stato revocato.
too_many_keys = Dal tuo indirizzo sono arrivate troppe chiavi sbagliate. Aspetta un minuto.
needs_password = Questa stanza ha una password. Chiedila all’host.
needs_ticket = Questa stanza ha una password. Apri il suo schermo con il link nella console dell’host.
wrong_password = Non è la password di questa stanza. Chiedila all’host.
too_many_passwords = Dal tuo indirizzo sono arrivate troppe password sbagliate. Aspetta qualche secondo.
wrong_code = In questa stanza nessuno ha quel codice. Controllalo, o chiedi a un host.
code_renewed = Il codice con cui hai fatto l’accesso è stato sostituito. Chiedi quello nuovo a un host.
code_needs_password = Questa stanza ha una nuova password. Inseriscila insieme al tuo codice.
too_many_codes = Dal tuo indirizzo sono arrivati troppi codici sbagliati. Aspetta qualche secondo.
unfit_name = Scegli un nome di { $limit } caratteri al massimo, con una lettera o una cifra e senza «!» all’inizio.
official_name = Questo nome si potrebbe scambiare per quello del gioco. Scegline un altro.
name_taken = Qui qualcuno ha già questo nome, o uno simile. Scegline un altro o, se sei tu, inserisci il tuo codice.
name_of_absent = Conosciamo già { $name }. Se sei tu, inserisci il tuo codice o chiedi a un host di farti entrare. Altrimenti scegli un altro nome.
declined = L’host non ti ha fatto entrare come { $name }. Inserisci il tuo codice, o scegli un altro nome.
unanswered = Nessun host ha risposto. Chiedi di nuovo, inserisci il tuo codice o scegli un altro nome.
too_many_asks = Al momento ci sono troppe richieste. Riprova tra un minuto.

other_site = Questa richiesta viene da un altro sito. Dietro un proxy, imposta public_url.
daemon_full = Al momento siamo al completo. Riprova più tardi.
too_many_connections = Dal tuo indirizzo arrivano troppe connessioni. Chiudine qualcuna, poi riprova.
too_many_joins = Il tuo indirizzo si è collegato troppe volte. Riprova tra un minuto.

waiting = Aspettiamo che un host ti faccia entrare come { $name }. Comunica il tuo numero: { $number }.
waiting_without_host = Ora non c’è nessun host che possa farti entrare come { $name }. Puoi aspettare (il tuo numero è { $number }), oppure tornare indietro e dare il tuo codice o un altro nome.
someone_asks = Qualcuno con il numero { $number } chiede di entrare come { $name }. Scrivi { $yes } se è davvero quella persona, altrimenti { $no }.
let_in = Hai fatto entrare { $name }.
kept_out = Hai rifiutato l’ingresso come { $name }.
nobody_asks = Nessuno chiede di entrare con quel numero.
is_back = { $name } è di nuovo qui, quindi nessun altro può entrare con quel nome.

host_name = Host
your_code = Il tuo codice privato è { $code }. Con questo, o con { $link }, resti te su un altro dispositivo. Tienili segreti.
host_has_no_code = A un host non serve un codice: usa il tuo link da host sull’altro dispositivo.
code_is_new = Hai un nuovo codice privato, e quello vecchio non vale più. { -me } te lo dice.
code_just_renewed = Hai appena avuto un nuovo codice. Riprova tra dieci minuti, o chiedi a un host.
line_too_long = Il messaggio supera i { $limit } caratteri. Scrivine uno più corto.
