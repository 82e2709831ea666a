### Spanish, model-written. The terms are in glossary.md.

name = Code Breaker
title = Code Breaker
the_daemon = la máquina
nobody = nadie

## Qué hacer ahora
advice_free =
    { $start ->
        [host] Quien susurre primero una clave será la Mente Maestra. Así: { -code } KQ7KQ { -word_from } K Q 7 9
       *[players] Quien susurre primero una clave será la Mente Maestra. Así: { -code } KQ7KQ { -word_from } K Q 7 9. O escribe { -start }, y la máquina pone una.
    }
advice_master = Eres la Mente Maestra. Susurra una clave y sus símbolos, así: { -code } KQ7KQ { -word_from } K Q 7 9. O escribe { -pass }.
advice_alone = No hay nadie más para adivinar una clave tuya. Escribe { -start }, y la máquina pone una.
advice_guess = Adivina la clave: escribe en el chat público { $length } símbolos de entre { $symbols }, o púlsalos. No necesitas asiento.
advice_setter = El resto está adivinando tu clave. { -status } te dice cómo va.
advice_host = Eres anfitrión y hay una clave puesta. { -takeover } releva a quien la puso y { -end } termina la partida. { -help } muestra tus comandos.
advice_host_no_master = Eres anfitrión y la clave la tiene la máquina. { -end } termina la partida. { -help } muestra tus comandos.

## La clave y la Mente Maestra
code_set = { $name } ha puesto una clave. ¡Cualquiera puede adivinarla!
code_set_by_daemon = La máquina ha puesto una clave. ¡Cualquiera puede adivinarla!
code_length_is = Longitud: { $length }
symbols_are = Símbolos: { $symbols }
false_count_is = Símbolos que no están en la clave: { $count }
your_code = Tu clave es { $code }.
code_is_set = Ya hay una clave, y sigue hasta que alguien la descifre. { -status } la describe.
no_code = No hay ninguna clave. { -help } te dice cómo conseguir una.
game_is_over = Esta partida ha terminado. { -help } te dice qué puedes hacer.
no_code_yet = { $name } es la Mente Maestra, y aún no ha puesto la clave. Espera un poco.
you_set_the_code = Eres la Mente Maestra y aún no has puesto la clave. Susurra una, como { -code } KQ7KQ { -word_from } K Q 7 9, o escribe { -pass }.
not_master = Eso solo puede hacerlo la Mente Maestra, que es { $name }. Descifra una clave y lo serás tú.
no_master = Ahora ninguna persona es la Mente Maestra. { -status } te dice cómo va la partida.
not_a_symbol = «{ $symbol }» no es un símbolo. Después de «{ -word_from }», pon letras o cifras sueltas.
code_length =
    Esa clave tiene { $count } { $count ->
        [one] posición
       *[other] posiciones
    }. Susurra una que tenga de { $least } a { $most }.
symbol_count =
    Así ofreces { $count } { $count ->
        [one] símbolo
       *[other] símbolos
    }. Después de «{ -word_from }», pon de { $least } a { $most } distintos.
not_offered = Tu clave lleva «{ $symbol }», que no está entre { $symbols }. Añádelo después de «{ -word_from }», o cambia la clave.
passes = { $name } pasa.
master_left = { $name } se ha ido sin poner la clave.
no_code_in_time = { $name } no ha puesto la clave a tiempo.
freed_by_host = El anfitrión releva a { $name } de su papel.
handed_on = { $name } nombra Mente Maestra a { $to }.
pass_to_another = Nombra a otra persona que pueda poner una clave, o escribe solo { -pass }.
too_late_to_pass = Alguien ya ha intentado tu clave, así que sigues hasta que la descifren. Un anfitrión podría relevarte con { -takeover }.
withdrawn = { $name } retira su clave. Era { $code }.
taken_over = La máquina releva a { $name }. La clave sigue siendo la misma.

## Intentos
guess_length =
    Ese intento tiene { $count } { $count ->
        [one] posición
       *[other] posiciones
    }, y la clave tiene { $length }. Escríbelo de nuevo.
foreign_symbol = «{ $symbol }» no se ofrece. Usa solo { $symbols }.
your_own_code = Esta clave es tuya, así que no puedes adivinarla. Espera a la siguiente.
not_twice_running =
    El último intento fue tuyo. Prueba después de otra persona, o en { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
guess_waits = { $name } prueba { $guess }, y le toca marcarlo a { $master }.
please_mark = Te espera un intento. Escribe { -mark }, y la máquina calcula las marcas.
yours_waits = Tu intento espera a que { $master } lo marque, y no se puede cambiar. Prueba de nuevo después.
another_waits = El intento de { $name } espera a que { $master } lo marque, así que el tuyo no cuenta. Prueba de nuevo después.
nothing_to_mark = No hay ningún intento esperando. { -rows } muestra los intentos.
row_marked = { $guess }, de { $name }: { $marks }
row_waiting = { $guess }, de { $name }, espera sus marcas.
marks_more = ///{ $mark }{ $rest }
marks_end = ///
mark_correct = Bien
mark_wrong = Mal
no_rows = Nadie lo ha intentado todavía.
cracked =
    ¡{ $name } descifra la clave en el intento { $count }, tiene { $total } { $total ->
        [one] punto
       *[other] puntos
    } y es la nueva Mente Maestra!
cracked_last =
    ¡{ $name } descifra la clave en el intento { $count }, y tiene { $total } { $total ->
        [one] punto
       *[other] puntos
    }!
prize_code = la clave { $code }
cue_cracked = ¡{ $name } descifra la clave!
code_was = La clave era { $code }.
not_cracked_in_time = Se acabó el tiempo, y nadie la ha descifrado.
draft_unfinished =
    Tu fila tiene { $count } { $count ->
        [one] posición vacía
       *[other] posiciones vacías
    }. Pulsa los símbolos para llenarla.
click_a_symbol = Pulsa los símbolos para llenar tu fila, o escribe el intento en el chat.
hint =
    Aún hay { NUMBER($codes) } { $count ->
        [one] clave posible
       *[other] claves posibles
    }.
no_hints = En esta sala no hay ayuditas. { -rows } muestra los intentos y sus marcas.

## En lugar de lo que dicen todos los juegos
lobby_open = Code Breaker empieza de nuevo. Susurra una clave para ser la Mente Maestra; { -help } te dice cómo.
starting_soon = La máquina pondrá una clave en { $start_seconds } segundos.
start_called_off = La máquina pondrá una clave cuando haya alguien.
host_starts = Aquí solo un anfitrión puede pedirle una clave a la máquina. Puedes susurrar la tuya: { -code } KQ7KQ { -word_from } K Q 7 9
not_running = No hay ninguna partida en marcha. { -help } te dice qué puedes hacer.
next_game = { -start } inicia otra partida.
you_have_no_seat = Este juego no tiene asientos. Basta con dejar de adivinar.
won =
    ¡Fin de la partida! { LIST($names) } { $winners ->
        [one] ha
       *[other] han
    } descifrado más claves que nadie.
nobody_won = Fin de la partida. Nadie ha descifrado ninguna clave.
unknown_command = Ese comando no existe. { -help } te da la lista. Los intentos van sin «!».
story_started = Empieza la partida.
group_players = Claves descifradas
seat_label =
    { $seat }. { $name }, { $points } { $points ->
        [one] punto
       *[other] puntos
    }
help_start = Hace que la máquina ponga una clave, si no hay Mente Maestra o no hay nadie más.
help_join = No hace falta: este juego no tiene asientos.
help_leave = No hace falta: este juego no tiene asientos.
help_end = Muestra la clave y termina la partida con un podio.
help_new = Empieza de nuevo, con el marcador a cero.

## Comandos
help_code = Pone tu clave, en un susurro. Añade «{ -word_tell }» para anunciar cuántos de los símbolos no están en ella.
help_guess = Hace un intento en público. También bastan los símbolos solos.
help_mark = Publica las marcas del intento que te espera.
help_mycode = Te recuerda tu clave.
help_pass = Deja el papel de Mente Maestra, o se lo cede a alguien, mientras no haya intentos.
help_rows = Muestra los intentos y sus marcas.
help_hint = Te dice cuántas claves son aún posibles.
help_takeover = Pone a la máquina como Mente Maestra.

## En el escenario
sign_guess_short = Escribe o pulsa tu intento
sign_guess = Adivina la clave en el chat público: sus símbolos en fila, con espacios, con barras o sin nada. O pulsa los símbolos y luego «Probar».
sign_marks_short = ✓ bien · ✗ no en esta posición
sign_marks = Se marca cada posición de un intento: en verde con ✓ si la clave tiene ahí ese símbolo, y en rojo con ✗ si no. Un símbolo rojo puede ir en otra posición.
sign_win_short = Descífrala: un punto
sign_win = Quien acierta la clave entera gana un punto, y es la nueva Mente Maestra.
sign_master_short = Y tú pones la siguiente
sign_master = La Mente Maestra susurra una clave de 3 a 10 posiciones y ofrece de 2 a 10 símbolos, algunos quizá falsos: { -code } KQ7KQ { -word_from } K Q 7 9
status_free = Esperando una clave
status_code = { $name } está poniendo una clave
status_guess = Descifra la clave de { $name }
status_guess_daemons = Descifra la clave de la máquina
status_waiting = El intento de { $guesser } espera a { $name }
status_in_round = Clave { $round } de { $rounds } · { $status }
status_puzzle = La clave tiene { $length } posiciones, con { $symbols }. Intentos hasta ahora: { $count }; { -rows } los muestra.
prompt_free = Empieza, y la máquina pone la clave. O susurra la tuya: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_free_no_start = Susurra una clave, así: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_alone = No hay nadie más. Escribe { -start } y la máquina pone una clave.
prompt_code = Susurra tu clave, así: { -code } KQ7KQ { -word_from } K Q 7 9
prompt_wait = Espera la clave de { $name }.
prompt_guess = Pulsa o escribe { $length } símbolos. Pueden repetirse.
prompt_send = Pulsa «Probar». Pulsa tu fila para quitar símbolos.
prompt_guess_waits = { $name } tiene que marcar un intento. Luego prueba de nuevo.
prompt_guessed_last = El último intento fue tuyo. Espera a otra persona, o { $again_seconds } segundos.
prompt_guess_again_in = Deja probar a otra persona. Repite en { $time }.
prompt_mark = Escribe { -mark } para publicar las marcas.
prompt_watch = El resto intenta descifrar la clave.
button_daemons_code = Empezar
button_pass = Pasar
button_mark = Marcar
button_hint = Ayudita
button_takeover = Relevar
button_rows = Ver intentos
group_code = La clave
group_draft = Tu intento
group_symbols = Símbolos
group_rows = ✓ bien · ✗ aquí no, quizá en otro sitio
group_round = Esta ronda
plate_last_code = La clave era
plate_send = Probar
send_label = Probar esta fila, en público
place_label = Posición { $place }: { $symbol }
hidden = oculta
empty = vacía
tally = { $count } de { $length }
tally_waiting = espera
notice_master = ♛ Mente Maestra: { $name }
notice_length = Longitud: { $length }
notice_false_untold = Puede sobrar algún símbolo
notice_false =
    { $count ->
        [0] Todos los símbolos están en la clave
        [one] { $count } símbolo no está en la clave
       *[other] { $count } símbolos no están en la clave
    }
notice_round = Clave { $round } de { $rounds }
puzzle = Adivina { $length } símbolos entre { $symbols }
section_marks = Se marca cada símbolo
mark_correct_means = bien en esta posición
mark_wrong_means = aquí no, quizá en otro sitio
lobby_hint = Adivina la clave, posición a posición. Si la descifras, pones la siguiente.
honour_quickest = Acierto más rápido
honour_toughest = Clave más difícil
honour_guesses =
    { $name } · { $count } { $count ->
        [one] intento
       *[other] intentos
    }
mark_master = Mente Maestra
clock_idle = ¡Hola!
clock_guesses =
    { $count } { $count ->
        [one] intento
       *[other] intentos
    }

## En la repetición
story_master = { $name } es la Mente Maestra.
story_role_free = El papel de Mente Maestra queda libre.
story_code = Hay una clave de { $length } posiciones con { $symbols }, puesta por { $name }.
story_guessed = { $name } prueba { $guess }.
story_taken_over = La máquina pasa a ser la Mente Maestra.

## Ajustes
setting_review = Quién publica las marcas
setting_review_help = Si las marcas salen al instante, o cuando lo dice la Mente Maestra.
setting_again_seconds = Espera entre dos intentos (segundos)
setting_again_seconds_help = Mientras otra persona pueda probar, nadie lo hace dos veces seguidas en este tiempo.
setting_master_hours = Espera a la Mente Maestra (horas)
setting_master_hours_help = Cuando un intento lleva este tiempo sin marcas, la máquina se hace cargo de la clave.
setting_code_minutes = Tiempo para poner la clave (minutos)
setting_code_minutes_help = Después, cualquiera puede poner una.
setting_hints = Ayuditas
setting_hints_help = Si se puede preguntar cuántas claves son aún posibles.
setting_rounds = Claves por partida
setting_rounds_help = Tras este número, la partida termina con un podio. Sin número, sigue sin fin.
setting_crack_minutes = Tiempo para descifrar la clave (minutos)
setting_crack_minutes_help = Después se muestra la clave y llega la siguiente. Sin número, sigue hasta que alguien la descifre.
choice_auto = La máquina
choice_master = La Mente Maestra
preset_forum = Foro
preset_forum_help = El ritmo original: la Mente Maestra publica las marcas, y tiene un día para poner la clave.
