### Spanish, model-written. The terms are in glossary.md.

name = Cross Words & Memory
# The shipped board whose clues are in this language has its title in it too.
board_name =
    { $board ->
        [Venice] Venecia
       *[other] { $board }
    }
title = Cross Words & Memory: { board_name }

## Qué hacer ahora
advice_visitor_waiting = Escribe { -join } para tomar asiento, o responde desde el público. { -rules } explica el juego.
advice_player_waiting = ¡Ya estás dentro! En tu turno, elige dos cubos. Una letra abre una pista: escribe la respuesta.
advice_host_waiting = Diriges la sala. Escribe { -start } cuando haya al menos { $min_players } con asiento. { -help } muestra tus comandos.
advice_visitor = Hay una partida en marcha. Pulsa una letra destapada para ver su pista, y escribe la respuesta. Con { -join } también tendrás turnos.
advice_queued = Estás en la cola para un asiento, pero ya puedes responder: pulsa una letra destapada para ver su pista, y escribe la respuesta.
advice_player = En tu turno, nombra dos cubos tapados, como 5 40. Lee una pista y escribe la respuesta.
advice_host = Diriges la sala, y hay una partida en marcha. Con { -assist } destapas tú los cubos; con { -auto }, la máquina. { -help } muestra tus comandos.

## Un turno
started =
    Empieza la partida: { board_name }. El muro esconde { $words } { $words ->
        [one] palabra
       *[other] palabras
    } y { $pairs } { $pairs ->
        [one] pareja
       *[other] parejas
    } de dibujos.
answers_in = En este tablero, las respuestas están en { $language }.
turn = { $name }, te toca: nombra dos cubos tapados. Mientras, cualquiera puede responder.
turn_without_answers = { $name }, te toca: nombra dos cubos tapados. Aún no se puede responder.
ask_again =
    { $name }, ¿qué dos cubos? { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }.
ask_again_for_one =
    { $name }, ¿qué cubo va con el { $kept }? { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }.
kept = Tienes el { $kept }. Nombra otro cubo tapado que no lo toque.
kept_dropped = El cubo { $kept } ya no está tapado. Nombra otros dos.
kept_replaced = Has soltado el { $kept }. Nombra dos cubos tapados.
kept_put_back = Has soltado el { $kept }. Nombra dos cubos tapados.
off_the_board = El { $cube } no está en el muro. Nombra un cubo del 1 al { $last }.
not_hidden = El cubo { $cube } no está tapado. Nombra uno que muestre su número.
same_cube = Ya tienes el { $cube }. Nombra otro cubo.
neighbour = El { $cube } toca al { $kept }. Nombra un cubo más alejado.
too_many_numbers = Son más de dos números. Nombra solo dos, como 5 40.
whispered_numbers = Los números susurrados no cuentan. Dilos en el chat público.
whispered = Las respuestas susurradas no cuentan. Dilas en el chat público, o escribe { -help }.
not_your_turn = Le toca a { $name }. Nombra tus cubos cuando sea tu turno.
nothing_to_pass = Solo puedes pasar en tu turno. { -status } te dice a quién le toca.
chosen = { $name } elige { $cubes }. Cualquiera puede responder hasta que el anfitrión destape un cubo.
chosen_without_answers = { $name } elige { $cubes }. Aún no se puede responder.
revealed = Se destapa: { $cubes }.
pair =
    ¡{ $name } encuentra la pareja «{ $picture }»: { $points } { $points ->
        [one] punto
       *[other] puntos
    }!
priority =
    { $name } responde primero, durante { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
priority_alone =
    Solo puede responder { $name }, durante { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
priority_private =
    Todo el mundo a susurrar sus respuestas. Los próximos cubos llegan en { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
priority_pictures =
    A memorizar los dibujos: { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
name_and_team = Equipo { $team }
open = Ahora cualquiera puede responder.
open_without_players = Nadie con asiento puede jugar un turno; { -join } te da uno. Cualquiera puede responder.
open_without_cubes = Ya no queda ningún cubo tapado. Cualquiera puede responder.
passes = { $name } pasa.
ran_out = A { $name } se le acabó el tiempo.
went_away = Parece que { $name } no está, y no tendrá turnos hasta que diga algo.
came_back = { $name } ha vuelto.

## Pistas y respuestas
clue = { $clue } ({ $question })
about_brackets = El número entre paréntesis tras una pista es el de su pregunta, no la longitud de la respuesta.
almost = ¡Casi! Revisa cómo se escribe y prueba de nuevo.
solved_clues = Resueltas: { $clues }
no_clues = Ahora no hay pistas. Cada letra nueva abre la pista de su palabra.
no_letter_there = El cubo { $cube } no muestra ninguna letra, así que no tiene pista. { -clues } muestra las que se pueden leer.
no_letter_yet = Aún no se ve ninguna letra de la pregunta ({ $question }). { -clues } muestra las pistas que se pueden leer.
no_such_question = Esa pregunta no existe. La última es la ({ $last }).
how_answers_are_held = ¿La sabes? Escríbela ya, aunque no sea tu turno. Si quien juega no la acierta, puntúa la primera respuesta correcta.
solved = ¡{ $name } resuelve la ({ $question }): { $answer }, por { $points } puntos!
prize_word = { $answer } ({ $question })
prize_pair = una pareja
cue_solved = { $name } resuelve { $answer } +{ $points }
cue_solved_by_many =
    { $answer }: { $count } { $count ->
        [one] acierto
       *[other] aciertos
    }
cue_pair = { $name } hace pareja +{ $points }
wall_row = Fila { $row }: { $cubes }
sight_letter = { $cube }: { $letter }
sight_marked_letter = { $cube }: { $letter } ({ $question })
sight_picture = { $cube }: { $picture }
sight_red = { $cube }: rojo
sight_blank = { $cube }: vacío

## El final
time_warning = Quedan cinco minutos.
finale_begins = Esa era la última palabra. La caza de parejas termina en { $finale_seconds } segundos.
time_is_up = Se acabó el tiempo.
time_changed =
    El anfitrión cambia el límite de tiempo: { $minutes ->
        [one] queda { $minutes } minuto
       *[other] quedan { $minutes } minutos
    }.
standstill = Nadie ha puntuado en cinco minutos, y no queda ningún cubo tapado.
badge_active = actividad
badge_silver = plata
badge_gold = oro
badge_active_help = Desde { $active_points } puntos
badge_silver_help = Desde { $silver_points } puntos
badge_gold_help = Por una victoria
honour_quickest = Respuesta más rápida
honour_longest = Palabra más larga
honour_memory = Mejor memoria
honour_seconds = { $name } · { $answer } en { $seconds } s
honour_word = { $name } · { $answer }
honour_pairs =
    { LIST($names) } · { $count } { $count ->
        [one] pareja
       *[other] parejas
    }

## Para anfitriones
host_click_cubes =
    Pulsa { $count ->
        [one] el cubo
       *[other] los cubos
    } { $cubes }.
host_click_clock_for_priority = Pulsa el reloj para iniciar el tiempo de respuesta.
host_click_clock_for_turn = Pulsa el reloj, o escribe { -next }, para pasar al próximo turno.
host_confirm = { $name } responde { $answer }. Pulsa la pregunta ({ $question }) para confirmarlo.
host_click_red = Pulsa un cubo rojo de la ({ $question }), como el { $cube }, para mostrar la palabra.
host_nothing_waits = Nada que hacer por ahora.
host_not_chosen = El cubo { $cube } no se eligió; { -reveal } { $cube } lo destapa de todos modos. { $next }
host_turned_already = El cubo { $cube } ya se destapó, y su dibujo se ha vuelto a tapar. { $next }
host_no_claim = No hay respuesta por confirmar para la ({ $question }); { -award } { $question } NOMBRE la da de todos modos. { $next }
host_not_the_clock = Ahora no hace falta pulsar el reloj. { $next }
host_clock_is_automatic = La máquina lleva el reloj. { -skip } termina un turno, y con { -assist } lo llevas tú.
host_reveals = El anfitrión destapa { $cube }.
host_skips = El anfitrión termina el turno de { $name }.
hint = Una ayudita: { $cube }.
no_hint = Ahí no quedan letras por destapar. { -award } PREGUNTA NOMBRE da una palabra por resuelta.
nobodys_turn = No le toca a nadie. { -seat } NOMBRE da asiento a alguien, y { -end } termina la partida.
already_solved = { $name } ya tiene los puntos de la ({ $question }). { -score } NOMBRE +3 corrige una puntuación.
word_moved = El anfitrión pasa { $prize } a { $name }, con sus { $points } puntos.
word_given = El anfitrión da también a { $name } { $points } puntos por { $prize }.
form_accepted = «{ $form }» vale ahora para la ({ $question }).
form_is_taken = Esa es una respuesta de la ({ $question }), así que no puede valer para otra palabra.
already_auto = La máquina ya dirige la partida. Con { -assist } la diriges tú.
already_assisted = La partida ya espera tus clics. Con { -auto } la dirige la máquina.
mode_auto = Desde ahora dirige la máquina.
mode_auto_without_host = El anfitrión se ha ido, así que desde ahora dirige la máquina.
mode_assisted = Desde ahora, { $name } destapa los cubos.

help_pass = Termina tu turno antes de tiempo.
help_clue = Te da la pista de una letra destapada o, con q delante del número, la de una pregunta.
help_clues = Te da todas las pistas que se pueden leer, con las abiertas al final.
help_wall = Te describe el muro en texto, fila por fila.
help_next = Hace avanzar la partida, como al pulsar el reloj.
help_confirm = Equivale a pulsar una pregunta: confirma su respuesta.
help_reveal = Destapa un cubo, o quita los cubos rojos de una palabra.
help_hint = Destapa una letra más de una palabra sin resolver.
help_skip = Termina el turno, y puntúa las respuestas en reserva.
help_award = Da a alguien una palabra y sus puntos, aunque los tuviera otra persona.
help_accept = Da por buena otra forma de una respuesta, también a quien acaba de escribirla, y la añade al tablero.
help_time = Añade minutos al límite de tiempo, o los quita.
help_auto = Deja que la máquina destape los cubos y confirme las respuestas.
help_assist = Te deja destapar los cubos y confirmar las respuestas.

## En el escenario
sign_choose_short = Nombra dos cubos: 5 40
sign_choose =
    { $answers ->
        [private] En tu turno, nombra dos cubos tapados que no se toquen, como 5 40. Luego todo el mundo tiene { $priority_seconds } segundos para pensar antes del próximo turno.
       *[public] En tu turno, nombra dos cubos tapados que no se toquen, como 5 40. Luego tienes { $priority_seconds } segundos para responder antes que nadie.
    }
sign_clues_short = Una letra abre su pista
sign_clues = Una letra abre para todos la pista de su palabra, en una tarjeta con el mismo color y número. Cada palabra va en línea recta, en una de ocho direcciones.
sign_answer_short =
    { $answers ->
        [private] Escribe tu respuesta
       *[public] Responde en el chat
    }
sign_answer =
    { $answers ->
        [private] Escribe tu respuesta sin faltas. El navegador la mantiene en secreto; en el chat de un mundo, susúrrala. Quien dé una palabra hasta { $window_seconds } segundos después del primer acierto gana un punto por letra.
       *[public] Responde en el chat público, sin faltas. Cada palabra da un punto por letra. El público también puede responder.
    }
sign_pairs_short = Una pareja: { $pair_points } puntos
sign_pairs = Cada dibujo aparece dos veces. Nombra sus dos cubos en un turno y ganas { $pair_points } puntos; los demás dibujos se vuelven a tapar.
status_choose = { $name } elige dos cubos
status_reveal = El anfitrión destapa { $cubes } para { $name }
status_priority = { $name } responde primero
status_open = Cualquiera puede responder
status_private = Escribe tu respuesta
status_pictures = Solo quedan dibujos
status_timed = { $status } ({ $seconds } s)
status_left =
    { $status }. Quedan: { $words } { $words ->
        [one] palabra
       *[other] palabras
    }, { $pairs } { $pairs ->
        [one] pareja
       *[other] parejas
    }, { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    }.
prompt_choose = ¡Te toca! Pulsa dos cubos tapados, o escribe sus números.
prompt_choose_one = Tienes el { $kept }. Elige otro cubo.
prompt_priority = ¡Respondes primero! Escribe una respuesta o pasa.
prompt_watch = Responde cuando quieras, a la vista. Quien tiene el turno va antes.
prompt_team_priority = ¡Tu equipo responde primero! Escribe una respuesta.
prompt_whisper = Lee una pista y escribe tu respuesta.
prompt_whisper_or_pass = Escribe tu respuesta. Pasa cuando el resto haya tenido tiempo.
prompt_void = Un momento: enseguida podrás responder.
prompt_no_clue = Mira el muro. Al salir una letra se abre una pista.
prompt_no_word = Solo quedan dibujos. Recuerda dónde están.
prompt_pass = No hay pistas abiertas. Memoriza los dibujos, o pasa.
prompt_away = ¿Sigues ahí? Di algo para volver a tener turnos.
prompt_host = La máquina dirige la partida.
note_claim = { $name } responde { $answer } ({ $question })
button_pass = Pasar
button_next = Siguiente
button_skip = Saltar turno
button_auto = Auto
button_assist = Manual
group_wall = El muro
group_questions = Preguntas
question_closed = Pregunta { $question }: sin letras a la vista
question_open = Pregunta { $question }: abierta
question_solved = Pregunta { $question }: resuelta
question_window = Pregunta { $question }: acertada, se cierra pronto
question_missed = Pregunta { $question }: nadie la acertó
window_detail = ¡Alguien la tiene! Responde ya
window_won = ¡Bien!
sight_solved = { $sight }, resuelta
section_fresh = Recién destapadas
section_others =
    { $answers_out_of_turn ->
        [void] El resto espera al reloj.
       *[held] El resto puede escribir ya. Cuenta si { $name } no acierta.
    }
section_open = Más pistas abiertas
section_solved = Resueltas
section_missed = Nadie las acertó
solved_detail = { $answer } · { $name }
missed_label = { $answer }: { $clue }
lobby_hint = Destapa dos cubos, lee las pistas y escribe las respuestas.
mark_yellow = le toca
mark_green = responde primero
mark_away = ausente
clock_lobby = ¡Hola!
clock_over = Fin

## En la repetición
story_turn = Le toca a { $name }.
story_chose = { $name } elige { $cubes }.
story_revealed = Se destapa: { $cube }.
story_priority = Empieza la prioridad de { $name }.
story_open = Cualquiera puede responder.
story_pair = { $name } encuentra la pareja «{ $picture }».
story_held = { $name } dice { $answer } ({ $question }), que queda en reserva.
story_claimed = { $name } responde { $answer } ({ $question }), a falta de confirmar.
story_solved = { $answer } ({ $question }) es para { $name }.
story_too_late = { $name } dice { $answer } ({ $question }), demasiado tarde.
story_awarded = El anfitrión da { $answer } ({ $question }) a { $name }.
story_whispered = { $name } susurra { $answer } ({ $question }).
story_accepted = El anfitrión acepta «{ $form }» para la ({ $question }).
story_assisted = Desde ahora, el anfitrión destapa los cubos.

## Con respuestas privadas
whisper_your_answers = En esta partida solo cuentan las respuestas susurradas, para que nadie pueda copiar.
whisper_is_right = ¡Correcto! Tus puntos por la ({ $question }) llegarán cuando acabe su tiempo.
whisper_is_wrong = Eso no responde a ninguna pista abierta. Prueba de nuevo, solo con la respuesta.
window_open = ¡Alguien tiene la ({ $question })! Tienes { $window_seconds } segundos para responder y puntuar también.
window_closed = Correcto, pero el tiempo de la ({ $question }) ya acabó.
window_solved =
    La ({ $question }) es { $answer }: { $count } { $count ->
        [one] acierto
       *[other] aciertos
    }, por { $points } puntos. { $name } se adelantó y gana { $bonus } más.

## Los dibujos de los cubos
picture_anchor = ancla
picture_apple = manzana
picture_balloon = globo
picture_banana = plátano
picture_bee = abeja
picture_bell = campana
picture_bicycle = bicicleta
picture_butterfly = mariposa
picture_cactus = cactus
picture_car = auto
picture_carrot = zanahoria
picture_castle = castillo
picture_cat = gato
picture_cheese = queso
picture_cherries = cerezas
picture_clover = trébol
picture_crab = cangrejo
picture_crown = corona
picture_diamond = diamante
picture_dolphin = delfín
picture_drum = tambor
picture_duck = pato
picture_elephant = elefante
picture_fire = fuego
picture_fish = pez
picture_fox = zorro
picture_frog = rana
picture_ghost = fantasma
picture_gift = regalo
picture_grapes = uvas
picture_guitar = guitarra
picture_hammer = martillo
picture_heart = corazón
picture_house = casa
picture_key = llave
picture_kite = cometa
picture_ladybird = mariquita
picture_lion = león
picture_magnet = imán
picture_moon = luna
picture_mushroom = hongo
picture_octopus = pulpo
picture_owl = búho
picture_panda = panda
picture_penguin = pingüino
picture_pig = cerdo
picture_pineapple = piña
picture_pizza = pizza
picture_rainbow = arcoíris
picture_robot = robot
picture_rocket = cohete
picture_rose = rosa
picture_boat = barco
picture_scissors = tijeras
picture_snail = caracol
picture_snowman = muñeco de nieve
picture_star = estrella
picture_sunflower = girasol
picture_tent = carpa
picture_train = tren
picture_tree = árbol
picture_trophy = trofeo
picture_turtle = tortuga
picture_umbrella = paraguas
picture_watermelon = sandía
picture_aeroplane = avión
picture_alarm_clock = despertador
picture_avocado = aguacate
picture_basketball = baloncesto
picture_bat = murciélago
picture_book = libro
picture_boot = bota
picture_broom = escoba
picture_bulb = bombilla
picture_burger = hamburguesa
picture_bus = autobús
picture_cake = pastel
picture_camel = camello
picture_camera = cámara
picture_candle = vela
picture_chair = silla
picture_corn = maíz
picture_cow = vaca
picture_crocodile = cocodrilo
picture_croissant = cruasán
picture_dice = dado
picture_dinosaur = dinosaurio
picture_dog = perro
picture_doughnut = rosquilla
picture_dress = vestido
picture_flamingo = flamenco
picture_football = fútbol
picture_giraffe = jirafa
picture_glasses = gafas
picture_globe = mundo
picture_hat = sombrero
picture_hedgehog = erizo
picture_helicopter = helicóptero
picture_horse = caballo
picture_hourglass = reloj de arena
picture_ice_cream = helado
picture_jigsaw = rompecabezas
picture_kangaroo = canguro
picture_koala = koala
picture_lemon = limón
picture_lightning = rayo
picture_lock = candado
picture_masks = máscaras
picture_monkey = mono
picture_palette = paleta
picture_palm = palmera
picture_parrot = loro
picture_peacock = pavo real
picture_pear = pera
picture_pencil = lápiz
picture_piano = piano
picture_pumpkin = calabaza
picture_rabbit = conejo
picture_shell = caracola
picture_snake = serpiente
picture_snowflake = copo de nieve
picture_socks = calcetines
picture_spider = araña
picture_strawberry = fresa
picture_sun = sol
picture_swan = cisne
picture_target = diana
picture_teddy = osito
picture_telephone = teléfono
picture_telescope = telescopio
picture_tractor = tractor
picture_trumpet = trompeta
picture_tulip = tulipán
picture_unicorn = unicornio
picture_violin = violín
picture_volcano = volcán
picture_whale = ballena
picture_zebra = cebra
picture_alien = extraterrestre
picture_ambulance = ambulancia
picture_ant = hormiga
picture_axe = hacha
picture_backpack = mochila
picture_basket = cesta
picture_bath = bañera
picture_battery = pila
picture_bed = cama
picture_boomerang = bumerán
picture_bread = pan
picture_bricks = ladrillos
picture_broccoli = brócoli
picture_bucket = balde
picture_canoe = canoa
picture_caterpillar = oruga
picture_chilli = chile
picture_chocolate = chocolate
picture_cloud = nube
picture_clown = payaso
picture_coconut = coco
picture_coffee = café
picture_compass = brújula
picture_door = puerta
picture_dragon = dragón
picture_eagle = águila
picture_egg = huevo
picture_envelope = sobre
picture_eye = ojo
picture_feather = pluma
picture_flag = bandera
picture_fountain = fuente
picture_gloves = guantes
picture_goat = cabra
picture_headphones = auriculares
picture_honey = miel
picture_hot_dog = hot dog
picture_jeans = pantalones
picture_ladder = escalera
picture_leaf = hoja
picture_lobster = langosta
picture_lollipop = piruleta
picture_medal = medalla
picture_microphone = micrófono
picture_microscope = microscopio
picture_motorbike = moto
picture_mountain = montaña
picture_mouse = ratón
picture_onion = cebolla
picture_parachute = paracaídas
picture_peanuts = maní
picture_planet = planeta
picture_popcorn = palomitas
picture_pretzel = pretzel
picture_radio = radio
picture_rhino = rinoceronte
picture_ring = anillo
picture_rooster = gallo
picture_saxophone = saxofón
picture_scales = balanza
picture_scarf = bufanda
picture_scorpion = escorpión
picture_shark = tiburón
picture_sheep = oveja
picture_shield = escudo
picture_shirt = camiseta
picture_skateboard = monopatín
picture_skull = calavera
picture_spoon = cuchara
picture_squirrel = ardilla
picture_suitcase = maleta
picture_swords = espadas
picture_teapot = tetera
picture_television = televisor
picture_tiger = tigre
picture_tooth = diente
picture_tornado = tornado
picture_traffic_light = semáforo
picture_trident = tridente
picture_vase = jarrón
picture_wave = ola
picture_wrench = llave inglesa
picture_yarn = ovillo

## Ajustes
setting_mode = Quién destapa los cubos
setting_mode_help = Si la partida va sola, o espera a que un anfitrión destape cubos y confirme respuestas.
setting_min_players = Personas necesarias
setting_min_players_help = Cuántas deben tener asiento para poder empezar.
setting_seats = Asientos
setting_seats_help = Quien no tiene uno es público: responde y puntúa, pero no tiene turno.
setting_ask_seconds = Tiempo entre avisos (segundos)
setting_ask_seconds_help = Cada cuánto se piden los dos cubos.
setting_asks = Avisos
setting_asks_help = Tras este número de avisos, se salta el turno.
setting_priority_seconds = Prioridad (segundos)
setting_priority_seconds_help = El tiempo en que quien tiene el turno responde antes que nadie.
setting_memory_seconds = Prioridad tras la última palabra (segundos)
setting_memory_seconds_help = Sustituye a la prioridad cuando solo quedan dibujos.
setting_picture_seconds = Dibujos a la vista (segundos)
setting_picture_seconds_help = Después, un dibujo sin su pareja se vuelve a tapar.
setting_open_seconds = Juego abierto (segundos)
setting_open_seconds_help = El tiempo tras la prioridad en que puntúa el primer acierto.
setting_red_seconds = Duración de los cubos rojos (segundos)
setting_red_seconds_help = Cuánto siguen en rojo los cubos de una palabra resuelta antes de mostrarla.
setting_time_limit_minutes = Límite de tiempo (minutos)
setting_time_limit_minutes_help = La partida termina entonces, quede lo que quede.
setting_pair_points = Puntos por pareja
setting_pair_points_help = Por destapar dos dibujos iguales en un turno.
setting_line_words = Mensaje más largo (palabras)
setting_line_words_help = Una respuesta cuenta dentro de un mensaje de hasta este número de palabras.
setting_letter_marks = Números en las letras
setting_letter_marks_help = Cada letra destapada lleva el número de su pregunta, para que nadie tenga que distinguir colores.
setting_level = Nivel de las palabras
setting_level_help = Para un tablero nuevo. Fácil va bien para niños; en difícil, a los adultos les hacen falta algunas letras.
setting_answers_out_of_turn = Respuestas en prioridad ajena
setting_answers_out_of_turn_help = Si un acierto queda en reserva hasta el fin de la prioridad, o no cuenta.
setting_answers_while_choosing = Respuestas mientras se eligen cubos
setting_answers_while_choosing_help = Si cuentan o no.
setting_active_points = Puntos para la insignia «actividad»
setting_active_points_help = La recibe quien tenga al menos estos.
setting_silver_points = Puntos para la insignia «plata»
setting_silver_points_help = La recibe quien tenga al menos estos.
setting_answers = Respuestas
setting_answers_help = En público, puntúa el primer acierto. En privado, todo el mundo susurra y puede puntuar con cada palabra.
setting_window_seconds = Tiempo para sumarse (segundos)
setting_window_seconds_help = Con respuestas privadas, cuánto tiempo tiene el resto para puntuar tras el primer acierto.
setting_near_miss = Decir «casi»
setting_near_miss_help = A quien falla una respuesta por una errata se le avisa en privado.
setting_finale_seconds = Final tras la última palabra (segundos)
setting_finale_seconds_help = Lo que dura la caza de las parejas que quedan.
setting_first_turn_seconds = Tiempo del primer turno (segundos)
setting_first_turn_seconds_help = Da a cada persona más tiempo en su primera elección y sus primeras pistas, para leer la pantalla.
choice_auto = El propio juego
choice_assisted = Un anfitrión
choice_held = En reserva
choice_void = No cuentan
choice_count = Cuentan
choice_public = En público
choice_private = En privado
choice_mixed = Variado
choice_easy = Fácil
choice_medium = Medio
choice_hard = Difícil
preset_show = Clásica
preset_show_help = Por turnos, como el juego original, sin larga búsqueda al final. Para 3 a 6 personas.
preset_class = Clase
preset_class_help = El alumnado elige por turnos y responde en secreto; un informe dice quién sabía qué. Para una clase.
preset_relaxed = Tranquila
preset_relaxed_help = El doble de tiempo para todo. Ideal para principiantes, teléfonos y lectores de pantalla.
preset_brisk = Ágil
preset_brisk_help = Turnos rápidos: 12 segundos para responder primero, y 4 cuando solo quedan dibujos.
preset_former = Reglas antiguas
preset_former_help = En la prioridad solo responde quien tiene el turno, y nadie mientras se eligen cubos.
preset_first = Primeras reglas
preset_first_help = Las reglas antiguas, con 30 segundos de prioridad.
