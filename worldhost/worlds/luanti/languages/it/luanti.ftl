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
luanti_wall_unsaved = Non è stato possibile salvare la posizione del muro. Il log di worldhost dice perché.
luanti_wall_hosts_only = Solo un host può spostare il muro.
luanti_wall_usage = Scrivi /wall here o /wall remove.
luanti_prompt_form = { $prompt } (/game apre la tua scheda)
luanti_form_whisper = Sussurra al gioco
luanti_form_close = Esc chiude la scheda. /game la apre.
luanti_whispered = Sussurri: { $text }
luanti_time_left = ancora { $time }
luanti_try_again = Il gioco si è assentato. Riprova tra un attimo.
luanti_too_far = Sei fuori dalla zona di gioco. Avvicinati al suo muro.
luanti_not_called = la sua mod non ha ancora preso contatto. `worldhost doctor` può dire perché
luanti_silent = il server non risponde
luanti_stopped = il server si è fermato
luanti_restarted = il server è stato riavviato
luanti_wrong_secret = Il 'secret' della mod non è quello della configurazione. Copia quello che mostra `worldhost luanti install`.
luanti_wrong_version = La mod è di un’altra versione. Esegui `worldhost luanti install` e riavvia il server.
luanti_port_in_use = La porta { $port }, chiamata dalla mod di Luanti, è occupata. Dai a questa stanza un altro 'port', e lo stesso a `worldhost luanti install --port`.
luanti_cannot_listen = Impossibile restare in ascolto su { $host }, porta { $port }. Controlla 'listen' e 'port'.
