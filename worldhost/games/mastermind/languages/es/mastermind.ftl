### Spanish, model-written. The terms are in glossary.md.

name = Mastermind
title = Mastermind
the_daemon = la máquina
token = { $name }
five = { $earth } { $air } { $water } { $fire } { $void }
spot_earth = Tierra
spot_air = Aire
spot_water = Agua
spot_fire = Fuego
spot_void = Vacío

## Qué hacer ahora
advice_visitor_waiting = Escribe { -join } para tomar asiento. { -rules } explica el juego.
advice_player_waiting = Tienes asiento. En cada ronda alguien pone una clave secreta de cinco fichas, y el resto compite por adivinarla.
advice_host_waiting = Diriges la sala. Escribe { -start } cuando la gente se haya sentado. { -help } muestra tus comandos.
advice_host = Diriges la sala, y hay una partida en marcha. { -skip } acorta una espera. { -help } muestra tus comandos.
advice_visitor = Hay una partida en marcha. Escribe { -join } para adivinar desde la próxima ronda.
advice_next_round = Adivinas desde la próxima ronda. Mientras, mira las tarjetas.
advice_next_match = Esta es la última ronda, así que juegas desde la próxima partida.
advice_code = Tú pones la clave de esta ronda. Llena tu tarjeta pulsando, o susurra cinco fichas: { -code } { $example }
advice_maker = En esta ronda la clave es tuya, así que no adivinas. Mira las tarjetas.
advice_wait = { $name } está poniendo la clave. Adivina cuando esté lista.
advice_guess = Llena tu tarjeta pulsando las fichas, y luego pulsa «Listo». O susurra cinco fichas: { -guess } { $example }

## Una ronda
started =
    Empieza la partida, de { $rounds } { $rounds ->
        [one] ronda
       *[other] rondas
    }. Gana quien sume menos. Las fichas: { $names }.
cards_stay_down = ¡Cuánta gente! Todo el mundo ve tus marcas, pero solo tú ves tus fichas.
round_began = Ronda { $round } de { $rounds }: { $name } pone la clave.
code_set = { $name } ha puesto la clave. Juega tu tarjeta, pulsando o susurrando { -guess }.
code_set_for = La máquina ha puesto la clave por { $name }. Juega tu tarjeta, pulsando o susurrando { -guess }.
code_set_by_daemon = Ronda { $round } de { $rounds }: la máquina ha puesto la clave. Juega tu tarjeta, pulsando o susurrando { -guess }.
your_code = Tu clave es { $code }.
code_is_set = La clave de esta ronda ya está puesta. { -status } te dice cómo va la ronda.
not_maker = La clave de esta ronda la pone { $name }. Espérala, y luego susurra { -guess } y cinco fichas.
no_code = Ahora no hay ninguna clave. { -status } te dice cómo va la partida.
no_code_of_yours = No hay ninguna clave tuya en juego. { -status } te dice de quién es la ronda.
came_late = La partida ya empezó, así que adivinas desde la próxima ronda. Por cada ronda que te pierdes sumas su peor puntuación.
host_skips = El anfitrión acorta la espera.
no_guessers = No queda nadie para adivinar, así que termina la ronda.

## Tarjetas
five_tokens = Una tarjeta tiene cinco casillas, y has nombrado { $count }. Nombra una ficha para cada una, así: { $example }
unknown_token = «{ $word }» no es una ficha. Usa estas: { $tokens }.
ambiguous_token = Hay varias fichas que empiezan por «{ $word }»: { $tokens }. Escribe más letras.
needs_command = Eso aún no cuenta. Susúrralo de nuevo, con { $command } delante de las fichas.
card_unfinished = A tu tarjeta le falta una casilla. Pulsa una ficha para cada una, o susurra las cinco después de { -guess } o { -code }.
tokens_are = Las fichas: { $names }. Basta el principio de un nombre, si ningún otro empieza igual.
your_card = Tu tarjeta: { $tokens }. Puedes cambiarla hasta que se destapen.
is_ready = { $name } ya tiene su tarjeta.
reveal = Jugada { $reveal } de { $max_cards }:
reveal_empty = Jugada { $reveal } de { $max_cards }: nadie ha jugado tarjeta.
card = { $name }: { $tokens } ({ $honour } de honor, { $fate } de destino)
more_cards = Y { $count } más. { -cards } las muestra todas.
no_cards = Esa tarjeta no está en la mesa. { -status } te dice cuántas jugadas van.
only_last_reveal = Estas son las tarjetas de la última jugada. Para una anterior, añade su número: { -cards } 1
cracked =
    ¡{ LIST($names) } { $count ->
        [one] descifra
       *[other] descifran
    } la clave: { $code }! Eso suma { $points }; la peor puntuación de la ronda es { $worst }.
cue_cracked =
    ¡{ LIST($names) } { $count ->
        [one] descifra
       *[other] descifran
    } la clave!
not_cracked = Nadie ha descifrado la clave: { $code }. Quienes adivinaban suman { $worst }.
code_was = La clave era { $code }.
hint =
    Aún hay { NUMBER($codes) } { $count ->
        [one] clave posible
       *[other] claves posibles
    }.
no_hints = En esta sala no hay ayuditas. { -cards } muestra las tarjetas y sus marcas.

## En lugar de lo que dicen todos los juegos
won =
    ¡Fin de la partida! { LIST($names) } { $winners ->
        [one] gana
       *[other] comparten la victoria
    } con el total más bajo: { $points }.
nobody_won = Fin de la partida. No se descifró ninguna clave, así que no gana nadie.
status_won = { LIST($names) } { $winners ->
        [one] gana
       *[other] ganan
    } con menos puntos
unknown_command = Ese comando no existe. { -help } te da la lista.
group_players = Menos es mejor

## Comandos
help_code = Pone la clave, en un susurro, cuando es tu ronda.
help_guess = Juega o cambia tu tarjeta, en un susurro. Basta el principio de los nombres.
help_ready = Juega la tarjeta que has llenado pulsando.
help_mycode = Te recuerda tu clave.
help_tokens = Muestra las fichas.
help_cards = Muestra las tarjetas destapadas y sus marcas.
help_hint = Te dice cuántas claves son aún posibles.
help_skip = Destapa ya las tarjetas, o hace que la máquina ponga la clave.

## En el escenario
sign_guess_short = Adivina cinco fichas
sign_guess = Llena las cinco casillas de tu tarjeta secreta y pulsa «Listo», o susurra { -guess } y cinco fichas. Todas las tarjetas se destapan a la vez, como mucho a los { $guess_seconds } segundos.
sign_honour_short = ★ ficha en su casilla
sign_honour = Una tarjeta recibe una marca de honor, una ★ dorada, por cada ficha que está en su casilla.
sign_fate_short = ◆ ficha en otra casilla
sign_fate = Una tarjeta recibe una marca de destino, un ◆ morado, por cada otra ficha que está en la clave, pero en otra casilla.
sign_score_short = Gana con menos jugadas
sign_score = Quien descifra la clave suma el número de jugadas, y el resto de quienes adivinan, uno más. Gana quien sume menos.
status_code = Ronda { $round } de { $rounds }: { $name } pone la clave
status_guess = Ronda { $round } de { $rounds }, tarjeta { $reveal }: van { $ready } de { $guessers }
status_over = Fin de la partida
status_timed =
    { $status }. { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }.
status_ready = Con tarjeta: { LIST($names) }.
status_awaited = Esperando a: { LIST($names) }.
prompt_code = Pon la clave secreta: pulsa cinco fichas.
prompt_guess = Adivina la clave: pulsa cinco fichas, y luego Listo.
prompt_lay_code = Pulsa «Poner», o una casilla para cambiarla.
prompt_lay_guess = Pulsa «Listo», o una casilla para cambiarla.
prompt_lay_ready = Tarjeta jugada. Puedes cambiarla hasta que se destapen.
prompt_lay_change = Pulsa «Cambiar», o valdrá la última tarjeta que jugaste.
prompt_maker = El resto está adivinando. Esta ronda descansas.
prompt_wait_code = Espera la clave.
prompt_next_round = Adivinas desde la próxima ronda.
prompt_host = La partida va sola. «Saltar» acorta una espera.
button_hint = Ayudita
button_skip = Saltar
group_code = La clave
group_last_code = Clave de la ronda anterior
group_card = Tu tarjeta
group_own_code = Tu clave
group_tokens = Fichas
group_board = Tarjetas de { $name }
group_own_cards = Tus tarjetas
group_last_board = Ronda anterior: { $name }
last_board = Ronda anterior: { $name }
own_card = Tu tarjeta { $reveal }: { $tokens } ({ $honour }★ { $fate }◆)
group_round = Esta ronda
plate_last_code = La clave era
plate_private = La tuya
plate_code = Poner
plate_guess = Listo
plate_ready = ✓ Jugada
plate_change = Cambiar
row_laid = boca abajo
spot_label = { $spot }: { $token }
honour_label = { $count } de honor
fate_label = { $count } de destino
hidden = oculta
empty = libre
notice_round = Ronda { $round } de { $rounds }
notice_maker = Clave de { $name }
notice_reveal = Tarjeta { $reveal } de { $max_cards }
notice_last_code = Clave anterior: { $code }
section_key = Tras cada intento se cuenta
section_ready = Con tarjeta
section_awaited = Aún piensan
key_honour = ficha buena, en su casilla
key_fate = ficha buena, otra casilla
marks_key = ★ en su casilla · ◆ ficha buena, otra casilla
round_and_card = Ronda { $round } de { $rounds } · tarjeta { $reveal }
lobby_hint = Adivina cinco fichas secretas.
lowest_total_wins = Descífrala en pocos intentos. Gana quien sume menos.
honour_quickest = Acierto más rápido
honour_most = Más claves descifradas
honour_cards =
    { LIST($names) } · { $count } { $count ->
        [one] tarjeta
       *[other] tarjetas
    }
honour_codes =
    { LIST($names) } · { $count } { $count ->
        [one] clave
       *[other] claves
    }
mark_ready = ya jugó
mark_maker = pone la clave
clock_lobby = ¡Hola!
clock_over = Fin

## En la repetición
story_round = Empieza la ronda { $round }; la clave la pone { $name }.
story_code = La clave la ha puesto { $name }.
story_reveal = Jugada { $reveal }. { $cards }.

## Ajustes
setting_tokens = Fichas
setting_tokens_help = Un conjunto de 3, 8 o 15, o tus propios nombres separados por comas.
fault_token_count = Indica de 2 a { $most } fichas, no { $count }.
fault_token_name = «{ $name }» no puede ser una ficha. Usa una sola palabra de hasta { $most } letras o cifras.
fault_token_twice = La ficha «{ $name }» está repetida. Quita una.
setting_guess_seconds = Tiempo por tarjeta (segundos)
setting_guess_seconds_help = Vale también para poner la clave.
setting_max_cards = Tarjetas por ronda
setting_max_cards_help = La ronda termina tras este número de jugadas, se descifre o no.
setting_max_rounds = Máximo de rondas
setting_max_rounds_help = Si juegan más personas, o hay equipos, la máquina pone las claves, y pone este número.
setting_hints = Ayuditas
setting_hints_help = Si se puede preguntar cuántas claves son aún posibles.
choice_auto = Según el grupo
choice_basic = Básicas (3)
choice_pegs = Fichas de colores (8)
choice_elements = Elementos (8)
choice_clans = Clanes (15)
