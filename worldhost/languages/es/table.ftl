### Spanish, model-written. The terms are in glossary.md.

## Entradas y salidas
greeting = ¡Hola, { $name }! Te damos la bienvenida a { $title }.
greeting_again = ¡Hola de nuevo, { $name }! { -status } te dice cómo va todo.
you_are_kicked = El anfitrión te ha echado de esta sala.
you_are_banned = El anfitrión te ha vetado en esta sala.
you_are_muted = El anfitrión te ha silenciado: tus mensajes no cuentan.
you_are_unmuted = Ya puedes volver a hablar.
flood = Demasiado rápido: el límite es de 10 mensajes en 10 segundos. Espera un momento y vuelve a escribirlo.
clicking_too_fast = Demasiados clics. Espera un momento.
line_too_long = Ese mensaje pasa de { $limit } caracteres. Escribe uno más corto.
fault = Vaya, algo ha fallado. No se ha cambiado nada, y el anfitrión tiene los detalles en el registro.
you_were_passed_over = Tu turno llegó mientras no estabas, y se saltó. Ya vuelves a jugar.
merged = { $old } y { $name } son la misma persona, que sigue como { $name }.
others =
    { $count } { $count ->
        [one] persona
       *[other] personas
    } más
names = { LIST($names) }
labelled = { $label }: { $detail }
bot_name = { $name } (bot)

## Asientos
seated = { $name } ocupa el asiento { $seat }.
unseated = { $name } deja su asiento.
unseated_by_host = El anfitrión libera el asiento de { $name }.
unseated_absent = { $name } lleva diez minutos fuera y pierde el asiento, porque hay alguien esperando.
seat_is_held = { $name } se ha ido y conserva su asiento diez minutos. Un anfitrión puede liberarlo antes con { -unseat }.
queued = No quedan asientos. Tienes el número { $place } en la cola.
queued_by_host = No quedan asientos, así que { $name } pasa a la cola. { -unseat } NOMBRE libera uno.
unqueued = Ya no estás en la cola.
unqueued_by_host = { $name } ya no está en la cola.
already_seated = { $name } ya tiene el asiento { $seat }. Se deja con { -leave }.
already_seated_by_host = { $name } ya tiene el asiento { $seat }. { -unseat } NOMBRE lo libera.
host_cannot_play = { $name } dirige la sala, y los anfitriones no juegan ni puntúan. Para jugar hay que entrar sin la llave de anfitrión.
no_seats = En este juego no hace falta asiento. Escribe { -help } para ver cómo se juega.
you_have_no_seat = No tienes asiento.
has_no_seat = { $name } no tiene asiento. { -seat } NOMBRE le da uno.
rotated_out = { $name } estaba esperando y ocupa tu asiento en esta partida.
how_to_join = Escribe { -join } para participar.

## Inicio, pausa y final
lobby_open =
    { $seat_on_entry ->
        [true] Nueva partida: { $title }.
       *[false] Nueva partida: { $title }. Escribe { -join } para tomar asiento.
    }
postponed =
    La partida se aplaza: necesita { $needed } { $needed ->
        [one] persona
       *[other] personas
    } con asiento, y hay { $here }.
too_few =
    Vuelve a escribir { -start } cuando { $missing ->
        [one] se siente alguien
       *[other] se sienten { $missing } personas
    } más.
host_starts = La partida la inicia el anfitrión.
join_to_start = Solo puede empezar quien tiene asiento.
already_running = Ya hay una partida en marcha. { -status } te dice cómo va.
finale_first = Disfruta unos segundos del resultado. Luego podrás empezar la siguiente partida.
not_running = No hay ninguna partida en marcha. { -help } te dice qué puedes hacer.
starting_soon = La partida empieza en { $start_seconds } segundos.
start_called_off = Falta gente para empezar. Escribe { -join } para participar.
paused = { $name } ha pausado la partida. Nada cuenta hasta que siga.
resumed = La partida sigue.
is_paused = La partida está en pausa, así que no cuentan jugadas ni respuestas. Espera a que siga.
already_paused = La partida ya está en pausa. { -resume } la reanuda.
not_paused = La partida no está en pausa. { -pause } la detiene.
resumes_by_itself = La partida seguirá sola en cuanto vuelva la conexión de todo el mundo.
halted_world = La partida queda en pausa hasta que vuelva su mundo.
halted_disk = La partida está en pausa porque ahora no se puede guardar. Seguirá sola en cuanto se pueda.
closing = worldhost se detiene. La partida está guardada, y seguirá cuando vuelva.
ended_by_host = { $name } termina la partida.
won =
    ¡Fin de la partida! { LIST($names) } { $winners ->
        [one] gana
       *[other] comparten la victoria
    } con { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
nobody_won = Fin de la partida: no gana nadie.
final_scores = Resultado final: { $scores }.
unplaced = Sin intentos no hay puesto: { LIST($names) }.
your_badges =
    { $count ->
        [one] Tu insignia
       *[other] Tus insignias
    }: { $badges }.
next_game = Cualquiera con asiento puede iniciar otra partida con { -start }.
next_game_by_host = El anfitrión iniciará la próxima partida.
new_would_drop = Eso terminaría la partida en curso. Escríbelo otra vez antes de { $seconds } segundos para hacerlo, o { -end } para ver antes el resultado.
next_game_by_itself = La próxima partida llega en { $break_seconds } segundos.
no_such_board = Ese tablero no se puede jugar. { $reason }

## Puntos
score_entry = { $name } { $points }
scores = Marcador: { $scores }.
no_scores = Nadie ha puntuado todavía.
your_score =
    Tienes { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
score_corrected = El anfitrión deja la puntuación de { $name } en { $total }.
undone =
    El anfitrión anula lo último que sumó { $name } ({ $points } { $points ->
        [one] punto
       *[other] puntos
    }), que se queda con { $total }.
undone_for =
    El anfitrión anula { $points } { $points ->
        [one] punto
       *[other] puntos
    } por { $prize } a { $name }, que se queda con { $total }.
undo_points =
    Anular { $points } { $points ->
        [one] punto
       *[other] puntos
    } de { $name }
undo_prize =
    Anular { $points } { $points ->
        [one] punto
       *[other] puntos
    } de { $name } por { $prize }
undo_correction = Anular la corrección a { $name }
correction_undone = El anfitrión anula la última corrección, así que { $name } tiene { $total }.
nothing_to_undo = No se han dado puntos. { -score } NOMBRE +3 cambia una puntuación.
top = Clasificación histórica de { $game }: { $ranks }.
top_entry =
    { $rank }. { $name } ({ $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }, { $points } { $points ->
        [one] punto
       *[other] puntos
    })
no_top = Aquí aún no ha terminado ninguna partida de { $game }.

## Equipos
your_team = Juegas con { $team }.
teamed = { $name } juega con { $team }.
team_members = { $team }: { LIST($names) }
team_empty = { $team }: nadie aún
team_size =
    { $count } { $count ->
        [one] integrante
       *[other] integrantes
    }
team_scores = Equipos: { $scores }.
no_teams = Esta partida se juega sin equipos.
no_such_team = Ese equipo no existe. Los equipos son { $teams }.
name_the_member = Di quién va a ese equipo: { -team } Ana { $team }
team_between_games = Puedes cambiar de equipo entre partidas. Hasta entonces, solo un anfitrión puede moverte.
shuffle_between_games = Los equipos se mezclan entre partidas. { -team } NOMBRE EQUIPO mueve a una persona.
shuffled = Se han mezclado los equipos. { -team } los muestra.

## Rótulos
cue_leader = { $name } se pone en cabeza
cue_win =
    ¡{ $winners ->
        [one] Gana
       *[other] Ganan
    } { LIST($names) }!
cue_your_turn = ¡Te toca!

## Comandos
commands = Comandos: { $commands }. Para saber más de uno: { -help } { -join }
host_commands = Para anfitriones: { $commands }.
command_help = { $usage }: { $help } Ejemplo: { $example }
unknown_command = Ese comando no existe. { -help } te da la lista. Las respuestas van sin «!».
unknown_but_near = Ese comando no existe. ¿Querías decir { $meant }? { -help } te da la lista.
hosts_only = Solo un anfitrión puede usar { $usage }. { -help } te muestra tus comandos.
held_back = Esa línea solo la ha visto el juego.
said_in_public = Eso lo ha podido leer todo el mundo, así que no cuenta. Mejor susurra: { $example }
say_it_aloud = Eso no cuenta en un susurro. Dilo en el chat público.
misuse = Se escribe { $usage }, por ejemplo: { $example }
nobody_named = Aquí nadie se llama así. Escribe el nombre como sale en el chat.
nobody_named_but_near = Ese nombre no es de nadie, o vale para varias personas. ¿Querías decir { $meant }?
muted = Se ha silenciado a { $name }. { -unmute } NOMBRE le devuelve la voz.
unmuted = { $name } ya puede volver a hablar.
not_muted = Nadie ha silenciado a { $name }. Se hace con { -mute } NOMBRE.
kicked = { $name } está fuera, pero puede volver. { -ban } NOMBRE lo impide.
kicked_points = Sus puntos solo cuentan en esta partida si vuelve.
is_banned = Se ha vetado a { $name }. { -unban } NOMBRE levanta el veto.
unbanned = { $name } puede volver.
not_banned = Nadie ha vetado a { $name }. Se hace con { -ban } NOMBRE.
rules_page = Todas las reglas: { $address }rules
languages = Idiomas: { $languages }. Elige el tuyo así: { -language } es
language_entry = { $name } ({ $code })
no_such_language = Ese idioma no está. Hay estos: { $languages }.
language_chosen = Tu idioma: { $language }.
help_help = Muestra los comandos, o explica uno.
help_rules = Te resume las reglas.
help_sign = Lee un cartel de instrucciones; para toda la sala, si eres anfitrión.
help_status = Te dice cómo va la partida.
help_score = Te da el marcador.
help_top = Te da la clasificación histórica de esta sala en el juego actual.
help_join = Te da un asiento libre, o un lugar en la cola.
help_leave = Deja tu asiento. Conservas tus puntos.
help_start = Inicia la partida, o la siguiente.
help_pause = Detiene todos los relojes.
help_resume = Sigue tras una pausa.
help_correct_score = Suma puntos (+3), los resta (-3) o fija una puntuación (=10).
help_undo = Anula los últimos puntos dados.
help_seat = Da asiento a alguien.
help_unseat = Libera el asiento de alguien.
help_mute = Ignora los mensajes de alguien.
help_unmute = Deja que alguien vuelva a hablar.
help_kick = Echa a alguien de la sala.
help_ban = Echa a alguien y no le deja volver.
help_unban = Deja que alguien vuelva.
help_end = Termina ya la partida, con el marcador tal como está.
help_team = Muestra los equipos, o cambia el tuyo entre partidas. Un anfitrión puede mover a cualquiera: { -team } Ana Azul.
help_shuffle = Reparte de nuevo los equipos.
help_evening = Te da el programa de la velada y su tabla.
help_me = Te da el código y el enlace personales para seguir en otro navegador o dispositivo.
help_language = Muestra los idiomas, o elige el tuyo.
help_merge = Hace de dos personas una, también en resultados pasados. Queda el segundo nombre.
help_season = Inicia la próxima temporada con este nombre.
help_season_table = Te da la tabla de la temporada.
help_chat = Activa o desactiva el chat de la sala, o lo muestra también en la pantalla. Las jugadas y respuestas cuentan siempre.
help_erase = Borra a alguien de todos los resultados, para siempre.
help_rename = Cambia el nombre de alguien, también en resultados pasados.
help_names = Deja que cada cual elija su nombre, o reparte nombres simpáticos a todos.
help_new = Abre la sala de espera de otra partida, con el marcador a cero.

## En el escenario
status_paused = En pausa. { $status }
status_starting = La partida va a empezar
status_won =
    ¡{ LIST($names) } { $winners ->
        [one] gana
       *[other] comparten la victoria
    }!
status_over = Fin de la partida
status_standing_still = Las jugadas y respuestas pueden esperar
status_lobby =
    { $missing ->
        [0] Todo listo para empezar
       *[other] Mínimo para jugar: { $needed }. Por ahora: { $seated }
    }
prompt_join = ¡Únete al juego y toma asiento!
lobby_press_join = Pulsa «Jugar» en tu móvil.
prompt_start = Empieza cuando esté todo el mundo.
prompt_wait = Aún no hay nada que hacer. Espera el comienzo.
prompt_next = Empieza otra partida cuando quieras.
prompt_over = ¡Gracias por jugar!
prompt_too_few = Nos falta gente para empezar.
prompt_starts_by_itself = La partida empieza sola al acabar la cuenta atrás.
prompt_break = ¡Descanso! La próxima partida empieza al acabar la cuenta atrás.
prompt_paused = Partida en pausa. Espera a que siga.
prompt_halted = La partida seguirá sola en cuanto pueda.
prompt_resume = Partida en pausa. Escribe { -resume } para reanudarla.
button_join = Jugar
button_leave = Levantarse
button_start = Empezar
button_next_game = Otra
button_pause = Pausa
button_resume = Seguir
group_players = En juego
group_visitors = Público
group_clock = Reloj
group_signs = Cómo se juega
group_podium = El podio
group_honours = Menciones
group_evening = Esta velada
group_teams = Equipos
group_next = Después
evening_points = Puntos de la velada, por puesto · { $heading }
group_later = Tras esta partida
clock_label = El reloj
rules_sign = Todas las reglas
seat_free = { $seat } libre
seat_free_label = Asiento { $seat }: libre
seat_label =
    Asiento { $seat }: { $name }, { $points } { $points ->
        [one] punto
       *[other] puntos
    }
rank_label =
    Puesto { $place }: { $name }, { $points } { $points ->
        [one] punto
       *[other] puntos
    }
team_label =
    Equipo { $team }: { $points } { $points ->
        [one] punto
       *[other] puntos
    }
points =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    }
own_place =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    } · { $place }.º
in_last_game = Última partida: { $score }
score_lowest_wins = { $score } · menos es mejor
podium_empty = Esta vez no gana nadie
evening_won =
    ¡{ LIST($names) } { $winners ->
        [one] gana
       *[other] ganan
    } la velada!
next_up = Después: { $game }
visitor_label =
    { $name }, { $points } { $points ->
        [one] punto
       *[other] puntos
    }
seats_more = y { $count } más
mark_absent = fuera

## En la repetición
story_started = La partida empieza con { LIST($players) }.
story_departed = { $name } sale del mundo.
story_unseated = { $name } ya no tiene asiento.
story_scored = { $name } suma { $points } y tiene { $total }.
story_corrected = El anfitrión corrige en { $points } la puntuación de { $name }, que queda en { $total }.
story_kicked = El anfitrión echa a { $name }.
story_banned = El anfitrión veta a { $name }.
story_unbanned = El anfitrión levanta el veto a { $name }.
story_paused = La partida está en pausa.
story_muted = Se silencia a { $name }.
story_unmuted = { $name } puede volver a hablar.

## Ajustes
setting_preset = Modalidad
setting_preset_help = Un conjunto de ajustes ya hecho. Lo que cambies abajo tiene preferencia.
setting_start = Quién inicia
setting_start_help = Si alguien con asiento puede iniciar la partida cuando no hay anfitrión.
setting_start_seconds = Empezar sola tras (segundos)
setting_start_seconds_help = Cuando hay gente suficiente, la partida empieza pasado este tiempo.
setting_break_seconds = Descanso entre partidas (segundos)
setting_break_seconds_help = Pasado este tiempo tras una partida, la siguiente empieza sola.
setting_seat_on_entry = Asiento al entrar
setting_seat_on_entry_help = Quien entra recibe un asiento sin pedirlo.
setting_teams = Equipos
setting_teams_help = De dos a ocho nombres, separados por comas. Quien juega entra en el equipo más pequeño.
fault_team_count = Indica de 2 a { $most } equipos, o ninguno, no { $count }.
fault_team_twice = Hay un equipo repetido. Dale a cada uno su propio nombre.
fault_team_name = El nombre de un equipo tiene de 1 a { $most } caracteres, en una sola línea.
fault_wording_key = En este juego no existe el mensaje «{ $key }». { $hint }
fault_wording_hint = `worldhost wording` los muestra todos.
fault_wording_length = «{ $key }» debe tener de 1 a { $most } caracteres. Reescribe o quita el mensaje.
fault_wording_brace = «{ $key }» tiene una llave que no pertenece a ninguna variable. Escribe las variables como { $example }.
fault_wording_placeholder = «{ $key }» no tiene la variable { $name }. { $hint }
choice_players = Quien juega o dirige
choice_host = Solo un anfitrión
preset_standard = Estándar
preset_standard_help = El juego original.

## Figures
help_gesture = Tu figura hace este gesto, y la pantalla lo muestra.
help_mask = Le da a tu figura otra máscara, otro color o las dos cosas.
masks = Máscaras: { $masks }. Colores: { $colours }. Escribe { -mask } y lo que elijas.
gestures_too_fast = ¡Toma aire! Enseguida podrás hacer otro gesto.
mask_elsewhere = Las máscaras se llevan en el navegador y en el visor. Aquí conservas tu aspecto.
