### Italian. This translation is model-written; glossary.md has its terms.

game_away = Il gioco si è assentato. Riprenderà da qui.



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
