### Italian. This translation is model-written; glossary.md has its terms.

game_away = Il gioco si è assentato. Riprenderà da qui.

sl_greeting = Si gioca nella chat locale. Scrivi /{ $channel } prima di un messaggio per sussurrarlo al gioco. Tocca il banco per i tuoi appunti, e scrivi { -help } per saperne di più.
sl_picked = Hai scelto il cubo { $cube }. Toccane un altro.
sl_unpicked = Hai rimesso a posto il cubo { $cube }.
sl_touch_desk = Tocca il banco per questo: { $action }
sl_whisper_answers = In questa partita le risposte sono private. Scrivi /{ $channel } prima di ognuna.
sl_whisper_secret = Per mantenere il segreto, scrivi { LIST($lines, type: "or") }

luanti_greeting = Impugna il puntatore per cliccare il muro da lontano. /game TESTO sussurra al gioco; /game apre i tuoi appunti.
luanti_pointer = Puntatore: tienilo in mano per cliccare sul muro da lontano
luanti_no_wall = Il muro non ha ancora un luogo. Mettiti su un terreno libero, guarda dove deve stare e scrivi /wall here.
luanti_wall_removed = Il muro è stato tolto. /wall here lo rimette.
luanti_wall_placed =
    Il muro è in [{ $position }], rivolto a { $facing ->
        [north] nord
        [east] est
        [west] ovest
       *[south] sud
    }.
luanti_wall_unsaved = Non è stato possibile salvare la posizione del muro. Il log del server worldhost dice perché.
luanti_wall_hosts_only = Solo un host può spostare il muro.
luanti_wall_usage = Scrivi /wall here o /wall remove.
luanti_prompt_form = { $prompt } (/game apre la tua scheda)
luanti_form_whisper = Sussurra al gioco
luanti_form_close = Esc chiude la scheda. /game la apre.
luanti_whispered = Sussurri: { $text }
luanti_time_left = ancora { $time }
luanti_try_again = Il gioco si è assentato. Riprova tra un attimo.
luanti_too_far = Sei fuori dalla zona di gioco. Avvicinati al suo muro.

aw_where = Il gioco è a { $place }. Teletrasportati lì, o guarda qui: { $address }
aw_wall_up = Il muro viene montato.
aw_wall_down = Il muro viene smontato.
aw_wall_also = Il muro è anche su { $address }
aw_wall_switch = { $off } lo toglie da questo mondo, e { $on } lo costruisce.
aw_no_wall = Gioca qui in chat, e guarda il muro su { $address }
aw_wall_retry = { $on } riprova.

adapter_restarts = il suo adattatore si è fermato e verrà riavviato
adapter_refuses =
    { $file ->
        [none] { $reason }
       *[other] { $file }: { $reason }
    }
no_such_world = Non c’è nessun mondo «{ $name }». { $hint }
luanti_not_called = la sua mod non ha ancora preso contatto. `worldhost doctor` può dire perché
luanti_silent = il server non risponde
luanti_stopped = il server si è fermato
luanti_restarted = il server è stato riavviato
luanti_wrong_secret = Il 'secret' della mod non è quello della configurazione. Copia quello che mostra `worldhost luanti install`.
luanti_wrong_version = La mod è di un’altra versione. Esegui `worldhost luanti install` e riavvia il server.
luanti_port_in_use = La porta { $port }, chiamata dalla mod di Luanti, è occupata. Dai a questa stanza un altro 'port', e lo stesso a `worldhost luanti install --port`.
luanti_cannot_listen = Impossibile restare in ascolto su { $host }, porta { $port }. Controlla 'listen' e 'port'.
sl_not_called = il suo banco non ha ancora preso contatto. `worldhost doctor` può dire perché
sl_silent = il suo banco non risponde
sl_stopped = la sua regione si è fermata
sl_restarted = il suo banco è ripartito
sl_key_damaged = La chiave degli script è danneggiata, o viene da un worldhost più recente. Eliminala, esegui `worldhost secondlife pack` e metti il nuovo script nel banco.

sl_wrong_key = La chiave del banco non è quella di questa stanza. Esegui `worldhost secondlife pack` e metti i suoi script nel mondo.
sl_wrong_version = Lo script del banco è di un’altra versione. Esegui `worldhost secondlife pack` e metti i suoi script nel mondo.
sl_second_desk = Questa stanza ha già un altro banco. Eliminane uno dei due.
sl_owner_banned = Questa regione non lascia che gli script chiamino { $address }. `worldhost doctor` ha il rimedio.
sl_owner_unanswered = Nessun worldhost risponde su { $address }. Continuo a provare.
sl_owner_lacking = Metti { $item } nel mio contenuto.
sl_owner_misplaced = Il muro non può stare dove punta il banco. Sposta o ruota il banco.

aw_refused = { $reason } (codice { $code })
aw_unknown = Active Worlds ha rifiutato. Cerca il numero nell’elenco dei «reason codes» dell’SDK.
aw_no_citizen = L’universo non ha un cittadino con quel numero. Controlla 'citizen'.
aw_wrong_password = La password dei privilegi è sbagliata. Indica quella del cittadino, che non è la password di accesso.
aw_not_running = Quel mondo non è attivo. Controlla 'world', o avvia il suo server.
aw_unauthorised = Al cittadino manca un diritto. Chiedi al custode del mondo i diritti «Enter» e «Bots».
aw_old_library = L’universo non accetta più questa libreria. Chiedine una più recente a chi lo gestisce.
aw_no_bot_slot = Il cittadino non ha più posto per un bot. Fermane un altro, o fai alzare il suo limite.
aw_person_gone = Quella persona non è più nel mondo. Riprova quando torna.
aw_object_gone = L’oggetto non c’è più. Controlla che nessun altro stia modificando il muro.
aw_not_ours = L’oggetto è di un altro cittadino. Controlla 'citizen'.
aw_encroaches = Il muro invaderebbe la proprietà di altri. Scegli un’altra 'position'.
aw_cell_full = Una cella è piena. Scegli una 'position' più libera, o aumenta 'max_pitch' nella scena.
aw_no_model = Nel registro del mondo manca un modello. In 'models' della scena indica modelli che il mondo ha.
aw_restricted_command = Il mondo limita un comando, come picture o url. Chiedi al suo custode il diritto «Special commands».
aw_may_not_build = Il cittadino non può costruire qui. Chiedi al custode il diritto di costruire, o imposta 'props: off'.
aw_restricted_area = In questa zona costruire è limitato. Scegli una 'position' più lontana dal centro del mondo.
aw_too_fast = Il bot ha inviato più di quanto la connessione permetta. Abbassa 'objects_per_second'.
aw_timeout = Il server non ha risposto in tempo. Controlla 'universe' e la connessione di questo computer.
aw_malformed = La libreria ha rifiutato un valore. È un difetto di worldhost, oppure non è della versione indicata in 'build'.
aw_unreachable = Il server non è raggiungibile. Controlla 'universe' e la connessione di questo computer.
aw_too_long = Un testo era troppo lungo. Controlla la lunghezza di 'name', di 'world' e della password.
aw_wrong_build = La libreria non è della versione indicata in 'build'. Correggi 'build', o toglilo.
aw_ejected = Il bot è stato espulso dal mondo. Chiedi il motivo al custode, poi riavvia worldhost.
aw_no_bots = Il mondo non permette bot a questo cittadino. Chiedi al suo custode il diritto «Bots».
aw_lost = La connessione è caduta. Se non torna da sola, controlla 'universe' e la connessione di questo computer.
aw_password_file = Metti la password dei privilegi in questo file, da sola su una riga.
aw_no_password = Il bot non ha una password. Metti la password dei privilegi del cittadino nella variabile d’ambiente { $variable }, o in un file indicato in 'password_file'.
aw_named_variable = indicata in 'password_env'
aw_library_missing = Questo file non esiste. Indica in 'library' il file aw64.dll dell’SDK, o la libreria di un server compatibile.
aw_library_unloadable = Impossibile caricare questa libreria ({ $cause }). Indicane una fatta per questo sistema operativo e per programmi a { $bits } bit.
aw_library_lacks = A questa libreria manca { $call }. Indica quella dell’SDK di Active Worlds.
aw_library_no_build = Questa libreria non dice la sua versione. Indica il numero in 'build'.
aw_library_not_wide = Questa libreria non ha chiamate per 'wide'. Imposta 'encoding' su utf-8.
aw_overflows =
    Il muro non entra nelle celle da { NUMBER($limit) } byte del mondo. Con un passo di { $pitch } m, la cella a { $cell } ne richiede { NUMBER($load) }{ $others ->
        [0] .
       *[other] , di cui { NUMBER($others) } per oggetti già presenti.
    } { $outlook }: { LIST($remedies, type: "or") }.
aw_pitch_fits = Un passo di { $pitch } m andrebbe bene
aw_no_pitch_fits = Nessun passo fino a { $pitch } m andrebbe bene
aw_raise_pitch = porta 'max_pitch' della scena a { $pitch }
aw_raise_limit = fai impostare il limite delle celle del mondo su { $limit }
aw_emptier_place = scegli un luogo più libero
aw_smaller_board = usa uno schema più piccolo
