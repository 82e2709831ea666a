### Italian. This translation is model-written; glossary.md has its terms.

game_away = Il gioco si è assentato. Riprenderà da qui.

sl_greeting = Si gioca nella chat locale. Scrivi /{ $channel } prima di un messaggio per sussurrarlo al gioco. Tocca il banco per i tuoi appunti, e scrivi { -help } per saperne di più.
sl_picked = Hai scelto il cubo { $cube }. Toccane un altro.
sl_unpicked = Hai rimesso a posto il cubo { $cube }.
sl_touch_desk = Tocca il banco per questo: { $action }
sl_whisper_answers = In questa partita le risposte sono private. Scrivi /{ $channel } prima di ognuna.
sl_whisper_secret = Per mantenere il segreto, scrivi { LIST($lines, type: "or") }

luanti_greeting = Impugna il puntatore per cliccare il muro da lontano. /game TESTO sussurra al gioco; /game apre i tuoi appunti.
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
