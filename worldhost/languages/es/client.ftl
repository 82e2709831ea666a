### Spanish, model-written. The terms are in glossary.md.

## Un navegador que no puede jugar
no_script = Este juego necesita JavaScript. Permítelo en esta página y recárgala.
too_old = Este navegador es demasiado antiguo para el juego. Hace falta al menos Safari o iOS 16, Chrome o Edge 108, o Firefox 110. Actualízalo, o abre este enlace en otro dispositivo.
no_words = Esta página no ha llegado entera. Revisa tu conexión y recárgala.

## La puerta
door_name = Tu nombre
door_name_as_host = Tu nombre, como anfitrión
door_password = Contraseña de la sala
door_code = Tu código personal
door_enter = Entrar
door_entering = Entrando…
door_again = Reintentar
door_use_code = Ya jugué aquí: usar mi código
door_code_help = Tu código está en el botón «?» del dispositivo en el que jugaste.
door_ask_host = Pedir paso a un anfitrión
door_use_name = Entrar con un nombre
door_give_up = Dejar de esperar
door_cancel = Cancelar
door_unreachable = La sala no responde. Revisa tu conexión y prueba de nuevo.
door_as_player = { $refusal } Mientras tanto, puedes entrar a jugar.
door_elsewhere = { $refusal } Entra para seguir aquí, o escribe otro nombre para ser otra persona.
link_rules = Las reglas
link_standings = La clasificación
language = Idioma

## La próxima velada
upcoming_at = Próxima velada: { DATETIME($at, dateStyle: "full", timeStyle: "short") }
upcoming_in = Empieza en { $time }
upcoming_in_days =
    Empieza en { $days } { $days ->
        [one] día
       *[other] días
    }
upcoming_calendar = Añadir a mi calendario

## El recuadro de arriba
hud_label = Estado de la partida
clock_label = Tiempo restante
time_left = quedan { $time }
paused = en pausa
your_move = Te toca
title_your_move = ▶ Te toca · { $title }
picked = Llevas: { $picks }. Elige { $count } más.
connection_lost = Se perdió la conexión. Intentando volver…

## Los paneles y sus botones
click_next = { $label }, púlsalo ahora
scores = Marcador y carteles
zoom = Zoom
view_flat = 2D
view_solid = 3D
view_flat_label = Vista 2D
view_solid_label = Vista 3D
figure_label = Gestos y tu máscara
back_to_stage = Volver al escenario
no_solid_view = Este navegador no puede dibujar la vista 3D, así que verás la 2D. El juego es el mismo.
foreign_link = Este cartel lleva fuera de la sala, a { $link }

## Chat
cards_label = Pistas abiertas
notes_label = Tus notas
chat_label = Chat
whisper = Susurrar
send = Enviar
line_label = Tu mensaje
line_placeholder = Responde o charla
whisper_label = Tu susurro
whisper_placeholder = Solo lo oye el juego
whispers = susurra
to_you = Para ti:
whisper_how = Escribe tu susurro después de /w, o pulsa antes «Susurrar».
not_sent = No enviado: { $text }
not_sent_lost = No se envió, porque se perdió la conexión. Envíalo de nuevo en un momento.

## La espera y el final
bill_label = Sala de espera y resultados
close_bill = Ver el tablero
here =
    Hay { $count ->
        [one] una persona
       *[other] { $count } personas
    }
your_result = Tu resultado
whole_evening = Toda la velada
ranking = Los puestos
result_page = Resultados de esta partida
badge_active = Actividad
badge_silver = Plata
badge_gold = Oro

## El código personal
your_code = Tu código para otros dispositivos
code_help = No lo compartas. Con él, o con tu enlace, recuperas tu asiento y tus puntos.
code_renew = Pedir otro código
copy_link = Copiar mi enlace
link_copied = Copiado

## El menú
menu = Ayuda y ajustes
close = Cerrar
sound = Sonido
vibration = Vibrar cuando me toque
change_name = Cambiar de nombre
menu_help = Escribe en el chat para hablar, responder o dar un comando: { -help } los muestra.
signs_title = Insignias y signos
sign_active = Actividad: 15 puntos o más
sign_silver = Plata: 50 puntos o más
sign_gold = Oro: una victoria en Cross Words
sign_question = Tras una pista: el número de su pregunta, no la longitud de la palabra
sign_private = Un mensaje solo para ti
keys_title = Teclas
key_move = Tab, flechas
key_move_does = Moverse entre los paneles, y dentro de uno
key_press = Intro, Espacio
key_press_does = Elegir, leer o pulsar
key_type = Una letra o cifra
key_type_does = Ir a la línea del chat
key_escape = Esc
key_escape_does = Ir del chat al tablero
key_up = ↑ en el chat
key_up_does = Recuperar tus mensajes anteriores
key_whisper = /w texto
key_whisper_does = Susurrar un mensaje: solo lo oye el juego
key_fly = Arrastrar, rueda, pellizcar
key_fly_does = Mirar y volar en 3D; Esc para volver
credit = Dibujos: OpenMoji, CC BY-SA 4.0

## Nombres en 3D
tag_bot = bot
tag_host = anfitrión
