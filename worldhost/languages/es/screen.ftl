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
