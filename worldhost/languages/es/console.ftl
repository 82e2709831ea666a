### Spanish, model-written. The terms are in glossary.md.

## En todas partes
console = Consola del anfitrión
tabs = Partes de la consola
tab_run = Dirigir
tab_set_up = Preparar
tab_boards = Tableros
tab_results = Historial
room = Sala
game = Juego
save = Guardar
cancel = Cancelar
close = Cerrar
sure = ¿Seguro?
needs_script = La consola necesita JavaScript.
too_old = Este navegador es demasiado antiguo para la consola. Hace falta al menos Safari 16, Chrome 108 o Firefox 110.
no_answer = worldhost no responde. Comprueba que esté en marcha.
no_answer_error = worldhost no responde (error { $status }).
keeps_trying = { $reason } La consola sigue intentándolo.
enter_here = Entrar aquí
not_for_co_hosts = Un enlace de coanfitrión no abre esto. Pregunta al anfitrión.
login_title = La llave de anfitrión
login_text = Abre el enlace de anfitrión que mostró «{ $command }», o el que te envió un anfitrión. O pégalo aquí.
login_key = Enlace o llave
login_open = Abrir la consola
wrong_key = Esa no es la llave de anfitrión, o el enlace se ha revocado.

## Salas
new_room = Nueva sala
room_name = Nombre, que forma parte de su enlace
room_name_help = Letras de la a a la z, sin tildes ni ñ, cifras y guiones.
room_name_example = quiz-del-viernes
open_room = Abrir la sala
room_closed = { $name } (cerrada)
closed_title = Esta sala está cerrada
closed_text = Su partida y sus resultados se conservan.
reopen = Volver a abrirla
access_title = Quién puede entrar
password = Contraseña
password_none = ninguna
listed = Mostrar la sala en la portada
room_language = Idioma de la sala
room_language_help = Para los carteles, la pantalla y las palabras nuevas. Cada persona sigue leyendo el juego en el suyo.
scene = Escenario
scene_help = Aquí se reúnen tus invitados en la vista 3D. Cambia al instante, incluso durante una partida.
scene_name =
    { $name ->
        [venice] Venecia
        [winter] Plaza nevada
        [space] Estación espacial
        [plain] Escenario sencillo
       *[other] Tu propio escenario
    }
picture_hang = Colgar una imagen tuya
picture_take_down = Descolgarla
picture_own = Tu imagen
access_saved = Guardado. Quienes están en la sala se quedan.
close_room = Cerrar la sala
close_room_text = Sale todo el mundo. La partida, los resultados y la clasificación se conservan, y puedes volver a abrirla.
close_ask = ¿Cerrar { $name }?
close_running = Hay una partida en marcha, y saldrá todo el mundo. Seguirá cuando vuelvas a abrir la sala.
close_yes = Cerrarla
world_pack = Second Life y OpenSimulator
world_pack_text = Los scripts y las texturas que llevan esta sala al mundo, con sus instrucciones. Contienen la llave de la sala, así que dáselos solo a quien posee el terreno.
world_pack_save = Guardar el paquete
world_pack_making = Creando el paquete…
world_pack_none = Esta sala no está en ese mundo.

## Coanfitriones
co_hosts = Coanfitriones
co_hosts_text = Un enlace de coanfitrión dirige esta sala y ninguna otra. Puedes revocarlo cuando quieras.
co_host_name = Su nombre
co_host_add = Crear enlace
co_host_link = Enlace
co_host_link_of = Mostrar el enlace de { $name }
co_host_link_text = Envíaselo solo a { $name }. Quien lo tenga dirige { $room }, y puede leer las respuestas.
co_host_revoke = Revocar
co_host_revoke_of = Revocar el enlace de { $name }
co_host_revoke_text = Deja de funcionar al instante, también donde esté abierto.
co_host_revoke_yes = Revocarlo

## Dirigir una partida
entering = Entrando en la sala
controls = Controles
next_step = Siguiente paso
notes = Por confirmar y notas
time_left = quedan { $time }
world_down = { $world } no responde: { $why }
start = Empezar { $title }
start_next = Próxima partida: { $title }
choose_other = Elegir otro juego
skip = Saltar
hint = Ayudita
more_time = +5 minutos
undo_none = Nada que anular
end = Terminar
end_ask = ¿Terminar la partida?
end_text = El marcador cuenta tal como está.
end_yes = Terminarla ya
click_cube = Cubo { $number }
click_question = Pregunta { $number }
click_clock = Reloj
stage = En escena
open_3d = Abrir en 3D
chat = Chat
chat_mode = Chat de la sala
chat_on = Activado
chat_screen = También en pantalla
chat_off = Desactivado
colon = :
chat_line = Un mensaje para el chat
chat_hint = Di algo, o { -help }
send = Enviar
not_sent = No se envió, porque se perdió la conexión: { $text }
key = Soluciones
key_show = Mostrarlas
key_hide = Ocultarlas
key_answer = Respuesta
key_details = Detalles
key_empty = Ahora no hay nada secreto.
award = Dar puntos
award_title = Adjudicar una pregunta
award_question = Pregunta
award_to = Es para
award_give = Dar los puntos
award_unseen = aún sin destapar
award_held = { $question } · la tiene { $name }
award_nothing = No hay nada que dar, o nadie a quien dárselo.
accept_title = ¿La das por buena?
accept_none = Aquí aparecen los mensajes que no puntúan. Si uno responde bien a una pista, púlsala: puntúa y se añade al tablero.
accept_of = Aceptar { $typed } para { $question }

## Invitar
invite = Invitar
copy_link = Copiar el enlace
copied = Enlace copiado.
selected = El enlace está seleccionado. Cópialo desde ahí.
qr_enlarge = Ampliar el código QR
qr_title = Escanea y entra
qr_alt = Un código QR del enlace
has_password = También hace falta la contraseña de la sala.
reach = Quién puede entrar
reach_here = Este ordenador
reach_wifi = Esta wifi
reach_online = En línea
reach_address = Dirección de este ordenador
reach_no_network = Este ordenador no está en ninguna red. Conéctalo a la wifi de tus invitados.
reach_unreached = Aún no ha llegado ningún móvil. Comprueba que esté en la misma wifi, permite worldhost en el cortafuegos de este ordenador y apaga la VPN. Algunos colegios y hoteles aíslan los dispositivos: elige allí En línea.
reach_fixed = worldhost se inició abierto a esta red. Para cerrarlo, inícialo sin «listen».
reach_own = Tu propia dirección
reach_own_text = Si tienes una dirección web que lleva a este ordenador, escríbela aquí. Todos los enlaces la usarán. Déjala vacía para volver atrás.
reach_no_address = Escribe la dirección entera, como https://games.example.org/
first_title = Tu primera partida
first_hide = Ocultar
first_reach = ¿Dónde están tus invitados?
first_invite = Que escaneen el código.
first_code = Mostrarlo
first_start = Cuando hayan entrado, empieza la partida abajo.
room_title = Título que ven los invitados
room_title_default = Velada de juegos
world_go_on = Continuar
world_on = Activado
world_leave = Desconectar
world_overlay = Enlace para tu directo
world_overlay_text = Añádelo a tu programa de emisión como fuente de navegador, de 1920 por 1080.
world_pack_failed = No se ha podido crear el archivo. Inténtalo otra vez.
only_here = Este enlace solo funciona en este ordenador. Elige quién puede entrar.
screen = Pantalla
screen_text = Para un proyector, un televisor o una transmisión. Muestra cómo entrar, la partida y el final, y nunca una respuesta antes de tiempo.
screen_text_password = Para un proyector, un televisor o una transmisión. Quien tenga este enlace puede mirar hasta que cambie la contraseña. Tu propio proyector abierto sigue incluso entonces.
screen_open = Abrirla aquí
screen_end = Anular los enlaces de pantalla
screen_end_text = Se detienen todas las pantallas de esta sala, también la tuya. Ábrela de nuevo con el enlace nuevo.
screen_end_yes = Anularlos
share = Invitar por internet
share_text = Esto da a esta sala una dirección en internet, hasta que elijas otra cosa. Tus otras salas no cambian.
share_third_party = Todo el tráfico pasa por Cloudflare, un tercero que puede leerlo.
share_changes = La dirección cambia con cada inicio, así que vuelve a enviar el enlace cada vez.
share_limit = Es un servicio gratuito y sin garantías, para unas 200 personas a la vez.
share_anyone = Cualquiera con la dirección puede entrar en esta sala, salvo que tenga contraseña.
share_yes = Compartir en internet
share_missing = Para compartir hace falta el programa gratuito cloudflared, que no está en el equipo donde funciona worldhost. Instálalo y prueba de nuevo.
share_starting = Obteniendo una dirección en internet…
share_on = Compartido mediante Cloudflare. Esta dirección caduca al detener worldhost.
share_failed = El enlace no funciona ahora mismo. worldhost sigue intentándolo, y la dirección puede cambiar.
share_stop = Dejar de compartir
share_stop_text = Quienes juegan por internet pierden la conexión, y su enlace deja de funcionar para siempre.
share_stop_yes = Detener

## Personas
people = Personas
here = { $count } aquí
seated = { $count } con asiento
seated_of = { $count } de { $seats } asientos
waiting = { $count } en cola
seat_number = Asiento
points = Puntos
points_now = Puntos: { $points }
points_add = Sumar
points_take = Restar
points_set = Fijar
manage = Gestionar a { $name }
mark_host = anfitrión
mark_bot = bot
mark_muted = sin voz
mark_banned = con veto
mark_queue = cola { $place }
mark_gone = fuera
mark_winner = victoria
do_seat = Dar asiento
do_unseat = Quitar asiento
do_mute = Silenciar
do_unmute = Dar voz
do_kick = Echar
do_ban = Vetar
do_unban = Readmitir
ban_ask = ¿Vetar a { $name }?
ban_text = Sale de la sala, y no puede volver hasta que levantes el veto. Mientras, no figura en los resultados.
ban_yes = Vetar
team = Equipo
shuffle = Mezclar los equipos
shuffle_short = Mezclar
ask_text = Alguien quiere entrar en { $room } como { $name }, con su asiento y sus puntos. Su pantalla muestra el número { $number }.
ask_yes = Dejar entrar como { $name }
ask_no = Rechazar
ask_gone = Esa persona ya no espera.
code_show = Mostrar su código
code_text = Con este código, cualquier dispositivo entra como { $name }. No se lo digas a nadie más.
code_renew = Crear otro código
code_renew_text = ¿Lo ha visto alguien más? El código anterior deja de valer, y sale cualquier dispositivo que entró con él.
code_none = Solo tiene código quien juega en el mundo integrado.
merge_with = Fusionar
merge_two = Fusionar dos personas
merge_text = Para alguien que volvió con otro nombre. Sus puntos se suman, también en resultados pasados. No se puede deshacer.
merge_old = El nombre que se va
merge_new = El nombre que queda
merge_same = Elige a dos personas distintas.
merge_yes = Fusionarlas
merge_nobody = Aún no hay dos personas que fusionar.
erase = Borrar
erase_someone = Borrar a una persona
erase_who = A quién
erase_ask = ¿Borrar a { $name }?
erase_text = Su nombre y sus puntos salen de esta sala, de todos sus resultados y de sus copias de seguridad. Si está aquí, sale de la sala. No se puede deshacer. Seguirán en los archivos que guardaste tú.
erase_yes = Borrar
erase_nobody = Aquí aún no ha jugado nadie.
person_rename = Cambiar nombre
rename_someone = Cambiar un nombre
rename_new = Nombre nuevo
rename_text = Cambia en todas partes, también en resultados pasados. Conserva su asiento y sus puntos.
names_mode = Nombres de los invitados
names_own = Cada cual elige su nombre
names_friendly = Nombres simpáticos para todos

## Preparar
choose_game = Elige un juego
words = Palabras
surprise = Sorpréndeme
surprise_help = Un tablero nuevo de temas variados
a_theme = Un tema
theme = Tema
a_board = Tablero listo
board = Tablero
own_words = Crea un tablero con tus palabras
preset = Modalidad
suggestion = ¡Cuánta gente! En «{ $preset }» todos juegan cada palabra y nadie espera turno.
suggestion_use = Jugar a «{ $preset }»
all_settings = Más
all_settings_help = Un campo vacío toma el valor de la modalidad, que se ve en gris.
the_presets = { $value } (por defecto)
such_as = Por ejemplo, { LIST($options, type: "or") }.
setting_on = sí
setting_off = no
bad_setting = «{ $setting }» no puede ser «{ $value }». { $why }
game_with = { $game }: { $words }
open_lobby = Abrir la partida: { $title }
breaks_off = Hay una partida o una velada en curso. Esto la termina, y los puntos ganados cuentan.
drops_evening = Hay una velada prevista. Una partida suelta ocupa su lugar, y su programa se pierde.
break_off = Hacerlo igualmente

## La velada
evening = La velada
evening_none = Una velada son varias partidas con una sola tabla y una victoria final. Añádelas una a una, o parte de nuestra propuesta.
evening_suggest = Proponer una velada
evening_help = Los asientos y los equipos se mantienen. Puedes cambiar lo que falta cuando quieras.
add_to_evening = Añadir a la velada
added_to_evening = Se ha añadido a la velada.
game_trouble = La partida { $number } de la velada tendrá otro tablero. { $reason }
board_trouble = Un tablero elegido no se puede jugar, así que lo sustituye otro. { $reason }
evening_start_now = Empezar ahora
evening_teams_label = Los equipos de la velada, separados por comas
evening_teams_save = Guardar los equipos
evening_teams_saved = Los equipos están guardados.
evening_changed = La velada ha cambiado mientras tanto. Revísala y prueba de nuevo.
about_minutes = unos { $minutes } min
about_hours =
    { $minutes ->
        [0] aprox. { $hours } h
       *[other] aprox. { $hours } h { $minutes } min
    }
item_done = jugada
item_now = ahora
item_earlier = Adelantar la partida { $number }
item_later = Retrasar la partida { $number }
item_skip = Saltar la partida { $number }
evening_game = Partida { $number } de { $count }.
evening_next = A continuación: { $title }
evening_starts = La próxima velada empieza { $until }: { $time }
when = Cuándo
when_starts = Empieza
when_by_hand = cuando yo la inicie
when_weekly = cada semana
when_once = una vez
when_day = Día
when_date = Fecha
when_time = Hora
when_zone = Zona horaria
when_save = Guardar la hora
when_saved = Hora guardada.
calendar = Archivo de calendario

## Resultados
finished_games = Partidas terminadas
no_games = Aquí aún no ha terminado ninguna partida.
game_heading = Partida { $number }: { $title }
save_csv = Guardar CSV
save_json = Guardar JSON
replay = Repetición
replay_of = Repetición de la partida { $number }
result_page = Página para compartir
result_page_of = Página para compartir de la partida { $number }
standings = Clasificación
standings_open = Ver
season_text = La tabla de esta velada, la de la temporada y la histórica, con insignias y archivos para guardar.
season_new = Nueva temporada
season_new_text = Su tabla empieza de cero. Las temporadas anteriores se pueden seguir consultando.
season_name = Nombre de la temporada
season_begin = Empezarla

## El informe de clase
report = Informe de clase
report_of = Informe de clase de la partida { $number }
report_title = Informe de clase de la partida { $number }: { $title }
report_none = Esta partida no tiene informe de clase.
report_back = Volver a las partidas
report_print = Imprimir
report_by_word = Por palabra
report_by_pupil = Por estudiante
report_save_word = Guardar CSV, por palabra
report_save_pupil = Guardar CSV, por estudiante
report_word = Palabra
report_pupil = Estudiante
report_right = Aciertos
report_right_of = { $right } de { $of }
report_time = Tiempo típico
report_seconds = { $seconds } s
report_points =
    { $points } { $points ->
        [one] punto
       *[other] puntos
    }
report_unasked = no llegó a salir
report_got = Aciertos: { $names }
report_missed = Sin acertar: { $names }
report_near = Por poco: { $names }
report_practise =
    Próximo tablero con { $count ->
        [one] la palabra
       *[other] las { $count } palabras
    } que falló la mayoría
report_nothing_missed = No hay ninguna palabra que fallara la mayoría.
practice_title = Repaso de la partida { $number }
practice_failed = No se pudo crear un tablero con estas palabras. Los detalles están en el registro de worldhost.
