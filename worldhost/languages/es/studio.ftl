### Spanish, model-written. The terms are in glossary.md.

studio = Taller de tableros
studio_with = { $title } · Taller de tableros
to_console = Consola
to_library = Tableros
busy_for = { $what } { $seconds } s
busy_reading = Leyendo la lista…
busy_opening = Abriendo el tablero…
busy_laying = Construyendo el muro…
busy_pictures = Añadiendo la imagen { $number } de { $count }…
busy_printing = Dibujando las soluciones…
busy_trying = Llamando a los bots…
too_busy = Se están creando varios tableros. Prueba de nuevo en un momento.
too_slow = Esto tardó más de { $seconds } segundos. Prueba con una lista más corta.
work_failed = Algo ha fallado. Los detalles están en el registro de worldhost.
file_too_large = { $name } supera el límite de { $megabytes } MB. Usa un archivo más pequeño.
file_unreadable = { $name } ha cambiado, o no se puede leer. Elígelo de nuevo.

## La colección
new_board = Un tablero nuevo
topic_label = Empieza por un tema
topic_example = volcanes
topic_find = Buscar palabras
topic_more = Buscar más palabras
topic_search = Tema o palabra
topic_list = O una lista entera
topic_no_list = ninguna
topic_level = Nivel
level_mixed = variado
level_easy = fácil
level_medium = medio
level_hard = difícil
topic_first = Escribe un tema o elige una lista.
topic_nothing = No hay palabras nuevas. Prueba con un tema más amplio, otro nivel o una lista.
topic_found = Marca las palabras que quieras. Tus marcas se quedan si buscas otra vez. Las pistas las ha escrito un modelo de lenguaje.
topic_related = Estas van bien con las palabras de tu tabla. Las pistas las ha escrito un modelo de lenguaje.
mark_related = afín
tick_all = Marcar todas
tick_none = Desmarcar todas
paste_label = Pega una lista: una respuesta y su pista en cada línea
paste_example = góndola: Una barca veneciana
paste_example_more = Rialto: Un puente de piedra con tiendas
paste_read = Leer la lista
paste_first = Pega antes una lista, o elige un archivo.
paste_too_large = Esta lista supera el límite de { $megabytes } MB. Pega solo una parte.
choose_file = Elegir archivo
start_empty = Empezar con una tabla vacía
drop_help = También puedes soltar aquí un archivo: una hoja de cálculo, un texto, tarjetas de estudio, un crucigrama o un tablero descargado. Hasta { $megabytes } MB y { NUMBER($rows) } palabras.
library = Tus tableros
search = Buscar títulos, respuestas y pistas
library_empty = Aún no hay tableros. Escribe un tema o pega una lista para crear el primero.
nothing_found = Ningún tablero coincide.
untitled = Tablero { $number }
copy_title = { $title } (copia)
title_taken = Otro tablero ya tiene ese título, así que este se llama «{ $title }».
word_count =
    { $count } { $count ->
        [one] palabra
       *[other] palabras
    }
changed_on = modificado el { DATETIME($date, dateStyle: "medium") }
played_on = jugado por última vez el { DATETIME($date, dateStyle: "medium") }
never_played = nunca jugado
mark_unlaid = Aún sin muro
mark_stale = No se puede jugar hasta reconstruirlo
mark_shared = Compartido con { $room }
board_play = Jugar
board_copy = Copiar
board_rename = Renombrar
board_delete = Eliminar
board_restore = Recuperar
action_on = { $action }: { $title }
board_deleted = Se ha eliminado «{ $title }».
board_restored = Se ha recuperado «{ $title }».
undo_it = Deshacer
deleted_boards = Tableros eliminados ({ $count })
deleted_help = Un tablero eliminado se puede recuperar durante { $days } días. Las salas que lo eligieron juegan otro en su lugar.
board_missing = Ese tablero no está aquí.
board_is_deleted = Este tablero se ha eliminado. Recupéralo para cambiarlo o jugarlo.
board_unreadable = Este tablero no se puede abrir. { $reason }
library_full = La colección tiene { NUMBER($count) } tableros, que es el límite. Elimina alguno.

## Leer una lista
reading_title = ¿Se ha leído bien?
reading_columns = Qué hay en cada columna
column_number = Columna { $number }
role_answer = Respuestas
role_clue = Pistas
role_also = Otras formas
role_unused = No se usa
role_clue_in = Pistas ({ $language })
role_answer_in = Respuestas ({ $language })
reading_more = Otras maneras de leerla
hint_header = La primera línea
header_yes = nombra las columnas
header_no = es una palabra
hint_separator = Entre respuesta y pista
hint_sheet = Hoja
hint_encoding = Codificación
detected = automático
reading_rest = Y { NUMBER($count) } más.
list_too_long = Esta lista tiene { NUMBER($count) } palabras, y en una tabla caben hasta { NUMBER($most) }. Divídela en listas más cortas.
table_damaged = La tabla del final de este archivo está dañada. Descarga el tablero de nuevo, o borra todo desde la línea «draft:».
reading_use =
    Usar { $count ->
        [one] esta palabra
       *[other] estas { NUMBER($count) } palabras
    }
at_line = Línea { $line }: { $text }

## La tabla
board_title = Título
state_saved = Guardado
state_saving = Guardando…
state_unsaved = Aún sin guardar. { $reason }
table_title = Palabras y pistas
column_answer = Respuesta
column_also = Otras formas
column_clue = Pista
column_clue_in = Pista ({ $language })
column_translated = Respuestas en otros idiomas
also_help = Las otras formas también valen. Sepáralas con comas.
field_of_row = { $field }, fila { $row }
row_add = Añadir palabra
row_remove = Quitar
row_removed = Se ha quitado «{ $answer }».
translations_removed = Con «{ $answer }» se han quitado también sus traducciones.
rows_full = Una tabla admite hasta { NUMBER($count) } palabras.
rows_shown = Filas
row_find = Buscar una palabra
row_not_found = No está en ninguna fila.
add_list = Añadir lista
swap_columns = Intercambiar respuestas y pistas
swapped = Se han intercambiado respuestas y pistas. Al repetirlo vuelven las formas y traducciones de antes.
other_language = Traducción
other_language_none = ninguna
mark_off_wall = Fuera del muro
row_require = Ponerla en el muro
row_required = Siempre en el muro
problem_count =
    Revisar { $count } { $count ->
        [one] fila
       *[other] filas
    }
level_skipped = No sirve
level_warning = Aviso
level_note = Nota
use_size = Usar { $size }×{ $size }

## El muro
wall_title = El muro
wall_facts =
    { $size }×{ $size }, { $words } { $words ->
        [one] palabra
       *[other] palabras
    }, { $pairs } { $pairs ->
        [one] pareja
       *[other] parejas
    }
wall_minutes = unos { $minutes } min
wall_alt = El muro con todos los cubos destapados
wall_none = Escribe algunas respuestas y pistas, y luego construye el muro.
wall_stale = Ahora no se puede jugar este tablero: una palabra del muro se ha cambiado o quitado, o no tiene pista. Las salas que lo eligieron juegan otro mientras tanto. Corrige la palabra, o reconstruye el muro.
wall_lacks =
    { $count } { $count ->
        [one] palabra no está
       *[other] palabras no están
    } en este muro.
wall_first = Construye antes el muro.
lay = Construir el muro
lay_again = Mezclar
wish_size = Tamaño
wish_minutes = Duración
wish_pairs = Parejas
wish_directions = Las palabras van
directions_all = en todo sentido
directions_forward = hacia delante
pairs_take_all = Con { $pairs } parejas no queda tiempo para palabras en { $minutes } minutos. Elige una partida más larga, o menos parejas: { $most } como mucho.
wish_any = automático
size_option = { $size }×{ $size }
wish_bare = Pistas para una lista que no las tiene
bare_scrambled = las letras, desordenadas
bare_gaps = la palabra, con huecos
pictures_title = Imágenes
pictures_add = Añadir imágenes
pictures_pick = Elegir dibujos integrados
pictures_find = Buscar un dibujo
pictures_picked = Elegidas: { $count }. Parejas en el muro: { $pairs }.
picture_name = Cómo la llama el juego
pictures_help = Las que elijas van primero al muro, y no se mueve ninguna palabra. Añade hasta { $count } propias, de { $megabytes } MB cada una.
pictures_full = Un tablero admite hasta { $count } imágenes. Quita alguna.
picture_twice = El tablero ya tiene esta imagen.
picture_refused = { $name }: { $reason }
details_title = Idioma, autoría y acceso
board_language = Idioma de las respuestas
language_unknown = sin indicar
board_credit = Quién escribió las pistas
accents_exact = Hay que escribir las tildes
shared_with = Quién puede verlo y cambiarlo
shared_nobody = solo tú
shared_room = también los coanfitriones de { $room }

## Usar un tablero
board_try = Probarlo con bots
try_text = Juegas con tres bots, en una sala solo tuya que no guarda nada. Ninguna otra sala se entera.
try_open = Abrir la prueba
board_print = Imprimir soluciones
board_download = Descargar
play_title = Jugar «{ $title }»
play_now = Abrir la partida
play_no_room = No hay ninguna sala abierta. Abre una en la consola.

## Dos personas en un tablero
changed_elsewhere = Otra persona ha cambiado este tablero.
merged = Se han incorporado cambios hechos en otro lugar.
clash_text = Ha cambiado lo mismo que tú. Los demás cambios se conservan, elijas lo que elijas.
clash_mine = Lo tuyo
clash_theirs = Lo suyo
clash_nothing = (nada)
clash_keep_mine = Dejar lo mío
clash_take_theirs = Usar lo suyo
clash_decide = Decidir

bad_request = No se puede leer esta petición ({ $problem }). Recarga el taller.
