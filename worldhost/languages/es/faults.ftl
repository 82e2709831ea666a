### Spanish, model-written. The terms are in glossary.md.

in_file = { $file }: { $reason }
in_line = { $file }, línea { $line }: { $reason }

not_json = Esta petición no es JSON. Recarga la consola.
too_large = Esto supera el límite de { NUMBER($kilobytes) } KB. Usa solo una parte.
unfinished = Esta petición no ha llegado entera. Inténtalo de nuevo.

the_form = el formulario
the_settings = los ajustes

room_exists = Ya hay una sala «{ $name }». Elige otro nombre.
room_limit = El límite de salas abiertas es { $most }. Cierra una primero.
room_name = «{ $name }» no sirve como nombre de una sala, porque forma parte de su dirección. Usa hasta 40 minúsculas de la a a la z, cifras y guiones, como «quiz-del-viernes».
room_closed = Esta sala está cerrada. Ábrela primero.
room_fault = Un fallo en el juego o en un mundo impide abrir la sala. Los detalles están en el registro.
no_folder = No se puede crear esta carpeta ({ $cause }). Revisa su nombre y el disco.
no_language = No existe el idioma «{ $name }». { $hint }
co_host_name = Ponle al coanfitrión un nombre corriente de hasta { $most } caracteres.
co_host_limit = Una sala puede tener { $most } coanfitriones. Revoca antes un enlace.

no_game = No existe el juego «{ $name }». { $hint }
game_broken = No se puede cargar el juego «{ $name }» ({ $entry }). { $fault }
no_preset = No existe la modalidad «{ $name }». { $hint }
no_list = No existe la lista «{ $name }». { $hint }
no_board = No existe el tablero «{ $name }». { $hint }
no_board_so_named = No hay ningún tablero con ese nombre. { $hint }
has_no_boards = Este juego no tiene tableros. Escribe solo { -new }.
board_deleted = Se ha eliminado. Recupéralo en el estudio o elige otro.
board_stale = Su muro tiene una palabra que se quitó o se cambió. Ábrelo en el estudio y reconstruye el muro.
board_not_made = Ahora mismo no se ha podido crear un tablero nuevo. Se volverá a intentar en un minuto.
unsound_board = El tablero tiene un error. `worldhost board check` dice cuál.
takes_no_words = El juego { $game } se juega sin listas de palabras. Quita las palabras.
takes_no_board = El juego { $game } se juega sin tablero. Quita el tablero.
needs_board = El juego { $game } no trae ningún tablero. Indica uno con «board: ARCHIVO».
board_not_kept = No se puede guardar el tablero ({ $cause }). Revisa el disco.

evening_limit = Una velada tiene como mucho { $most } partidas. Quita alguna.
time_passed = Esta fecha ya ha pasado: { DATETIME($at, dateStyle: "long", timeStyle: "short") }. Elige una posterior, o ninguna.
begun_meanwhile = Mientras tanto ha empezado una partida. Revisa la velada.
no_time = «{ $text }» no es una hora para una velada. Escribe «Friday 20:00» para cada semana, o «2027-03-05 20:00» para una sola vez.
needs_zone = Falta la zona horaria de la velada. Añádela, como «timezone: Europe/Madrid».
no_zone = No existe la zona horaria «{ $name }». { $hint }
name_a_zone = Indica una región y una ciudad, como Europe/Madrid.

a_room = una sala
a_game = un juego
a_name = un nombre
a_files_name = un nombre de archivo
the_language = el idioma
built_in_world = el mundo integrado
boards_and_words = Una sala tiene «boards» o «words». Quita uno de los dos.
time_without_evening = Esta hora no tiene velada. Pon sus juegos en «evening», como «evening: [crosswords, mastermind]».
no_file = No existe el archivo { $path }. Una ruta parte de la carpeta de este archivo.
empty_password = Esta contraseña está vacía. Ponla entre "comillas", o quita la línea si la sala no lleva ninguna.

no_finished_game = Esta sala no tiene ninguna partida terminada con el número { $number }. La última es la número { $latest }.
none_finished = Esta sala no tiene ninguna partida terminada. { -end } termina la que esté en curso.
moves_lost = Las jugadas de la partida { $number } se perdieron al dañarse el diario.
journal_damaged = Este diario está dañado ({ $cause }) y se ha dejado como estaba. Detén worldhost y ejecuta `worldhost restore`, que salva lo que se pueda.
does_not_add_up = sus datos no cuadran
journal_shut = No se puede abrir este diario ({ $cause }). Revisa su propietario, sus permisos y el espacio del disco.
no_journal = Esto no es un diario de worldhost y se ha dejado como estaba. Muévelo a otro sitio.
journal_not_upgraded = No se puede actualizar este diario ({ $cause }). No se ha perdido nada. Revisa sus permisos y que en el disco quepa una copia.
