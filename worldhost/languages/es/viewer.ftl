### Spanish, model-written. The terms are in glossary.md.

connecting = Conectando…
lost = Se perdió la conexión. Intentando volver…
not_sent = No enviado: { $text } (↑ recupera lo que escribiste)
not_remembered = La próxima vez entrarás como alguien nuevo. { $reason }
your_code = Tienes un código personal, con el que sigues siendo tú en otro dispositivo. F1 lo muestra.
missing_letters = Este equipo no tiene fuente para algunas letras, y muestra recuadros.
empty_whisper = Escribe tu susurro después de /w, o pulsa Tab antes de escribirlo.
opening = Abriendo { $page } en tu navegador.
points_away = Este cartel lleva fuera de la sala, a { $link }

your_move = Te toca
time_left = quedan { $time }
paused = en pausa
notes = Tus notas
notes_more = desplaza para ver más
chat = Chat
chat_newer = hay más abajo
whispers = { $name } susurra:
hint_typing = Escribe aquí · Tab susurra · F1 teclas
hint_whispering = Susurro: solo al juego · Tab para hablar
hint_private = Tu respuesta: solo la oye el juego
hint_flying = Volando. Pulsa Intro para escribir
chosen = Llevas: { $chosen }. Pulsa { $count } más.
flying = W A S D vuela · Q baja · E sube · arrastra para mirar · Esc vuelve
away = Esc vuelve al escenario
sound_on = Sonido activado.
sound_off = Sonido desactivado.
motion_on = Los cubos vuelven a moverse.
motion_off = Menos movimiento: los cubos cambian sin moverse.

## Las teclas
key_enter = Escribir e Intro
key_enter_does = Hablar, responder o escribir un comando como { $command }
key_whisper = Tab, o /w texto
key_whisper_does = Susurrar un mensaje al juego
key_click = Clic
key_click_does = Elegir, leer o pulsar lo que se ilumina
key_history_does = Recuperar tus mensajes anteriores
key_page = Re Pág, Av Pág
key_page_does = Desplazar el chat; también con la rueda
key_paste = Ctrl+V
key_paste_does = Pegar
key_drag = Arrastrar
key_drag_does = Mirar alrededor
key_wheel = Rueda
key_wheel_does = Volar hacia el puntero, o alejarse
key_fly_does = Volar con W A S D o las flechas; Q baja, E sube
key_home_does = Volver al escenario
key_language_does = Cambiar de idioma
key_sound_does = Poner o quitar el sonido
key_motion_does = Menos movimiento, o todo
key_fill_does = Pantalla completa
key_keys_does = Mostrar u ocultar estas teclas
key_code = Tu código personal
key_link = Tu enlace personal
