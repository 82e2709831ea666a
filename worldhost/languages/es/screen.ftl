### Spanish, model-written. The terms are in glossary.md.

screen_connecting = Conectando…
screen_lost = Se perdió la conexión. Intentando volver…
screen_password = Esta sala tiene contraseña. Abre la pantalla con su enlace de la consola.
screen_sound = Activar sonido
screen_sounding = Con sonido
screen_muted = Sin sonido
screen_join = Entra en
screen_scan = Escanea y juega
screen_code_label = Un código QR de la dirección
screen_people =
    { $count ->
        [0] Esperando a que llegue alguien
        [one] Hay { $count } persona
       *[other] Hay { $count } personas
    }
screen_more = +{ $count } más
screen_page = pág. { $page }/{ $pages }
screen_paused = En pausa
screen_left = quedan { $time }
screen_chat = Chat
screen_evening = Toda la velada
screen_result = Ver los resultados
screen_badge_active = Actividad
screen_badge_silver = Plata
screen_badge_gold = Oro
screen_points =
    { $count } { $count ->
        [one] punto
       *[other] puntos
    }
tag_bot = bot
tag_host = anfitrión

## Figures, in every client
gesture_wave = Saludar
gesture_clap = Aplaudir
gesture_cheer = Celebrar
gesture_laugh = Reír
gesture_think = Pensar
gesture_dance = Bailar
your_mask = Tu máscara
your_colour = Tu color
mask_done = Listo
walk_around = Pasear
walking = Camina con las flechas o con un clic en el suelo · arrastra para mirar · F8 vuelve
key_walk_does = Verte y caminar con las flechas, o volver a la vista del juego
look_fox = Zorro
look_cat = Gato
look_owl = Búho
look_panda = Panda
look_frog = Rana
look_lion = León
look_rabbit = Conejo
look_unicorn = Unicornio
look_red = Rojo
look_orange = Naranja
look_yellow = Amarillo
look_green = Verde
look_turquoise = Turquesa
look_blue = Azul
look_purple = Morado
look_white = Blanco
