### Italian. This translation is model-written; glossary.md has its terms.

screen_connecting = Connessione…
screen_lost = Connessione persa. Proviamo a rientrare…
screen_password = Questa stanza ha una password. Apri lo schermo con il suo link dalla console.
screen_sound = Clicca per l’audio
screen_sounding = Audio attivo
screen_muted = Audio spento
screen_join = Entra su
screen_scan = Inquadra e gioca
screen_code_label = Un codice QR dell’indirizzo
screen_people =
    { $count ->
        [0] Aspettiamo i primi ospiti
        [one] C’è { $count } ospite
       *[other] Ci sono { $count } ospiti
    }
screen_more = +{ $count } ancora
screen_page = pag. { $page }/{ $pages }
screen_paused = In pausa
screen_left = ancora { $time }
screen_chat = Chat
screen_evening = Tutta la serata
screen_result = Inquadra per i risultati
screen_badge_active = Attivo
screen_badge_silver = Argento
screen_badge_gold = Oro
screen_points =
    { $count } { $count ->
        [one] punto
       *[other] punti
    }

tag_bot = bot
tag_host = host

## Figures, in every client
gesture_wave = Saluta
gesture_clap = Applaudi
gesture_cheer = Esulta
gesture_laugh = Ridi
gesture_think = Pensa
gesture_dance = Balla
your_mask = La tua maschera
your_colour = Il tuo colore
mask_done = Fatto
walk_around = Passeggia
walking = Cammina con le frecce o con un clic a terra · trascina per guardare · F8 per tornare
key_walk_does = Vederti e camminare con le frecce, o tornare alla vista del gioco
look_fox = Volpe
look_cat = Gatto
look_owl = Gufo
look_panda = Panda
look_frog = Rana
look_lion = Leone
look_rabbit = Coniglio
look_unicorn = Unicorno
look_red = Rosso
look_orange = Arancione
look_yellow = Giallo
look_green = Verde
look_turquoise = Turchese
look_blue = Blu
look_purple = Viola
look_white = Bianco
