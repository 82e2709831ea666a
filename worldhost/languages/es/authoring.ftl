### Spanish, model-written. The terms are in glossary.md.

## Esto lo lee quien juega
mixed_title = De todo un poco
scrambled_clue = Ordena las letras: { $letters }
gaps_clue = Rellena los huecos: { $letters }

## Lectura
encoding_guessed = ¿Se lee bien «{ $text }»? El archivo se ha leído como { $encoding }. Si hay letras mal, elige otra codificación.
mixed_encodings = El archivo mezcla UTF-8 con una codificación más antigua, y hay letras de esta línea que no se pueden leer: «{ $text }». Escríbelas de nuevo y guarda el archivo como UTF-8.
encoding_mended = Se han reparado letras ilegibles, como Ã© en vez de é. Indica la codificación para conservarlas.
heading = «{ $text }» se toma como un título. Si es una respuesta, dale una pista.
header_guessed = «{ $text }» parece nombrar las columnas, así que se omite. Si es una palabra para jugar, indica que no hay encabezado.
columns_guessed = Las respuestas parecen estar en la columna { $answers } y las pistas en la { $clues }. Si no, elige tú las columnas.
columns_alike = Cualquiera de las dos columnas podría tener las respuestas. Se tomaron de la columna { $answers }, y las pistas de la { $clues }; puedes invertirlo.
one_sheet = Solo se leyó la hoja «{ $sheet }». También hay: { LIST($others) }.
beside_the_list = «{ $text }» está al lado de la lista, y no se lee.
whole_lines = Cada línea se toma como una respuesta sin pista. Si la respuesta es su primera palabra, separa por el espacio.
empty_row = Esta fila no tiene respuesta ni pista.
stray_quote = Unas comillas unen «{ $text }» a esta entrada. Revisa las comillas.
no_right_option = «{ $text }» no tiene marcada ninguna respuesta correcta. Marca una.
not_a_word = «{ $text }» se responde con verdadero, falso, todas o ninguna, y no con una palabra. Redáctala de otro modo.
options_counted = El número de la opción correcta se cuenta desde { $first }, así que aquí la respuesta es «{ $answer }». Si no es así, escribe las respuestas completas.
no_answers = Son preguntas sin respuesta, como «{ $text }». Escribe cada respuesta detrás o debajo de su pregunta, o añade una lista numerada bajo el título «Respuestas».
only_sentences = Estas líneas son frases, y no hay respuestas a su lado. La primera es «{ $text }». Escribe en cada línea una respuesta y su pista, como «góndola: Una barca de Venecia».
mostly_skipped = Solo { NUMBER($count) } de { NUMBER($total) } líneas tienen respuesta y pista. Las primeras se leyeron así: { $sample }. Escribe todas las líneas igual, como «góndola: Una barca de Venecia».
not_understood = No está claro dónde acaban las respuestas y empiezan las pistas. Las primeras líneas darían: { $sample }. Pon dos puntos o un tabulador entre respuesta y pista, o indica el separador.
answers_are_prose = Las respuestas de esta lista serían frases enteras. Las primeras líneas darían: { $sample }. Indica el separador o la columna de las respuestas.

## Formas
language_unknown = ¿En qué idioma están las respuestas? Indícalo para que también valgan sin artículo.
language_guessed = Las respuestas parecen estar en { $language }. Si no es así, indica su idioma.
kept_whole = «{ $answer }» puede ser un nombre, así que se deja entero. Si son varias respuestas, pon « / » entre ellas.
remark = «{ $text }» se usa como «{ $answer }», sin su comentario.
other_form_on_wall = «{ $text }» no sirve para el muro, así que en él va «{ $answer }». Valen las dos.
form_shared = «{ $form }» también encaja con «{ $other }», así que no vale para «{ $answer }».
bare_list = La lista no tiene pistas, así que cada palabra se da desordenada, o con huecos.

## Entradas que no se pueden usar
no_answer = «{ $text }» es una pista sin respuesta. Añade una.
answer_too_long = «{ $answer }» no cabe en ningún muro, con { NUMBER($count) } caracteres. Acórtala.
all_digits = «{ $answer }» solo tiene cifras. Usa otra respuesta.
one_letter = «{ $answer }» tiene menos de dos letras. Usa otra respuesta.
no_clue = «{ $answer }» no tiene pista. Escribe una.
clue_too_long = «{ $answer }» tiene una pista de { NUMBER($count) } caracteres. Acórtala a { NUMBER($most) }.
damaged_letter = «{ $answer }» tiene una letra dañada. Escríbela de nuevo.
same_answer =
    «{ $answer }» es la misma respuesta que «{ $other }», { $line ->
        [0] más arriba
       *[other] en la línea { $line }
    }. Quita una.
same_but_accents =
    «{ $answer }» es la misma respuesta que «{ $other }», { $line ->
        [0] más arriba
       *[other] en la línea { $line }
    }. Quita una, o haz que cuenten las tildes.
too_long =
    «{ $answer }» no cabe en { $size }×{ $size }: le { $count ->
        [one] sobra { $count } letra
       *[other] sobran { $count } letras
    }. Acórtala, o usa un muro más grande.

## Pistas que conviene mejorar
gives_own = La pista de «{ $answer }» delata su propia respuesta. Redáctala de otro modo.
gives_other =
    La pista de «{ $answer }» delata { $line ->
        [0] «{ $other }»
       *[other] «{ $other }», de la línea { $line }
    }. Redáctala de otro modo.
refers = La pista de «{ $answer }» remite a otra por su número («{ $text }»), y las preguntas se numeran de nuevo. Redáctala de otro modo.
needs_options = La pista de «{ $answer }» no tiene sentido sin sus opciones o su imagen («{ $text }»). Redáctala de otro modo.
title_gives = El título «{ $title }» delata «{ $answer }». Elige otro.
file_name_gives = Como título, el nombre del archivo delataría «{ $answer }», así que no se usa. Pon un título.
no_font = Ninguna fuente de aquí tiene { $letters }. Los navegadores lo muestran; el visor, otros mundos y las soluciones impresas necesitan una fuente. { $remedy }

## El tablero
used_before = Se omiten por haberse usado ya: { $words }.
subset_letters = La lista tiene { NUMBER($total) } letras, y en { $size }×{ $size } caben { $room }.
subset_layout = No se encontró cómo colocar las { NUMBER($total) } letras en línea recta en { $size }×{ $size }.
subset_time = La lista entera duraría más de { $minutes } minutos.
subset = { $reason } Se eligieron al azar { $chosen } de sus { NUMBER($count) } palabras válidas; puedes hacer obligatoria una palabra. Se omiten: { $words }.
so_many_words = { NUMBER($count) } palabras
few_diagonals = Estas palabras dejan poco sitio para diagonales. Un muro más grande da más.
short_list = La lista es corta para este muro, y { $count } cubos quedan vacíos. Le iría bien { $size }×{ $size }.
long_list = La lista es larga para este muro, y deja sitio para pocos dibujos. Le iría bien { $size }×{ $size }.
wide_wall = El muro mide { $size } cubos de ancho por «{ $answer }», y { $count } cubos quedan vacíos. Acorta esa respuesta, o añade palabras.
other_minutes = Esta lista y este muro dan para unos { $minutes } minutos, no { $wanted }. Para una partida más larga, añade palabras o usa un muro más grande.
few_pictures = Dibujos que diste: { $count }, para { $pairs } parejas. El resto se completa con los integrados.
many_pictures = Diste { $count } dibujos, y el número de parejas es { $pairs }. Se eligieron algunos al azar.
pool_used_up = Ya se han jugado las { $count } palabras de estas listas, así que vuelven las { $repeated } que llevan más tiempo sin salir.
small_pool = Estas listas solo tienen { $count } palabras, pocas para un tablero nuevo en cada partida. Vuelven las que llevan más tiempo sin salir. Añade palabras, u otra lista.

## Por qué no hay tablero
nothing_usable = Ninguna entrada tiene una respuesta válida y una pista. Las primeras se leyeron así: { $sample }.
little_usable = Solo hay respuesta válida en { $count } de { NUMBER($total) } entradas, así que parece que la lista se leyó mal. Las primeras se leyeron así: { $sample }. Indica la columna de las respuestas.
strict =
    Hay { $count } { $count ->
        [one] problema
       *[other] problemas
    }, así que no hay tablero. Corrige la lista, o exige menos.
bad_size = Un muro no puede tener tamaño { $size }. Usa uno de { $least } a { $most }.
bad_pairs = En { $size }×{ $size } no caben { $pairs } parejas y una palabra. Pide de 0 a { $most } parejas, u otro tamaño.
bad_minutes = Una partida no se puede planear para { $minutes } minutos. Pide de { $least } a { $most }.
bad_language = «{ $text }» no es el código de ningún idioma. Usa uno como es, en o pt-BR.
long_title = El título es demasiado largo. No pases de { $most } caracteres.
required_unknown = «{ $answer }» es obligatoria, pero aquí no es una respuesta válida. Añádela a la lista, con una pista.
required_mistyped = «{ $answer }» es obligatoria, pero aquí no es una respuesta válida. ¿Querías decir «{ $other }»?
required_too_long = «{ $answer }» es obligatoria, pero no cabe en { $size }×{ $size }. Acórtala, o usa un muro más grande.
required_too_many = A las palabras obligatorias les sobran { $count } letras: en { $size }×{ $size } caben { $room }. Exige menos, o usa un muro más grande.
all_used = Todas las palabras están en un tablero anterior. Añade palabras, o indica menos tableros.
all_too_long = Ninguna respuesta cabe en { $size }×{ $size }. Usa otras más cortas, o un muro más grande.
no_layout = { $reason } Tampoco sirvió ninguna selección de sus palabras. Exige menos, o prueba otro tamaño u otro número de parejas.
avoid_impossible = En todos los muros se leía una de las palabras que hay que evitar. Quita las más cortas de esa lista.

over_megabytes = Esta lista supera el límite de { $most } MB. Usa una parte.
over_lines = Esta lista supera el límite de líneas ({ NUMBER($most) }). Usa una parte.
over_entries = Esta lista supera el límite de { NUMBER($most) } entradas. Usa una parte.
over_values = Este archivo supera el límite de { NUMBER($most) } valores. Acórtalo.
over_unpacked = Descomprimido, este archivo supera el límite de { $most } MB. Guarda solo la lista, como CSV.
over_parts = Este documento supera el límite de elementos ({ NUMBER($most) }) o de niveles ({ $depth }). Guarda solo la lista.
over_cells = Esta hoja supera el límite de celdas ({ NUMBER($most) }). Guarda la lista como CSV.
over_puzzle = Este crucigrama supera el límite de { $most } MB. Usa uno más pequeño.
no_entries = Esta lista no tiene entradas. Escribe una por línea, como «góndola: Una barca veneciana».
is_pdf = Esto es un PDF. Copia su lista en un archivo de texto.
is_rtf = Esto es texto enriquecido (RTF). Guárdalo como texto sin formato.
is_image = Esto es una imagen. Escribe su lista en un archivo de texto.
is_compressed = Esto es un archivo comprimido. Descomprímelo primero.
is_zip = Esto es un archivo ZIP. Descomprímelo primero.
is_markup = Esto es una página web o XML. Copia su lista en una hoja de cálculo.
is_iwork = Esto es un archivo de Numbers o Pages. Expórtalo como .xlsx o CSV.
is_old_office = Esto es un archivo antiguo de Word, o uno de Office dañado o con contraseña. Guárdalo como .xlsx, .docx o CSV.
is_binary = Esto no es texto. Guarda la lista como CSV, .xlsx o texto sin formato.
damaged_text = Este texto UTF-16 está dañado o cortado. Vuelve a guardarlo.
damaged_archive = Este archivo está dañado o tiene contraseña. Ábrelo y vuelve a guardarlo.
damaged_document = Este documento está dañado. Ábrelo y vuelve a guardarlo.
damaged_workbook = Este libro está dañado. Ábrelo y vuelve a guardarlo como .xlsx o CSV.
damaged_deck = Este mazo de Anki está dañado. Vuelve a exportarlo.
damaged_puz = Este archivo .puz está dañado. Vuelve a guardarlo o a descargarlo.
damaged_ipuz = Este archivo ipuz está dañado. Vuelve a exportarlo.
not_ipuz = Esto no es un archivo ipuz válido ({ $problem }). Vuelve a exportarlo.
not_json = Esto no es JSON válido ({ $problem }). Revisa las comillas, las comas y los corchetes.
puzzle_locked = La solución de este crucigrama está bloqueada. Desbloquéala en tu programa de crucigramas.
puzzle_partial = A este crucigrama le faltan la solución o las pistas. Expórtalo con ambas.
wrong_encoding = Esto no es { $encoding }. Indica otra codificación, o ninguna.
no_encoding = La codificación «{ $text }» no existe. Prueba con utf-8, windows-1252 o windows-1251.
no_sheets = Esto es texto y no tiene hojas. No indiques ninguna.
no_sheet = La hoja «{ $text }» no existe. { $hint }
no_column = La columna «{ $text }» no existe. Indica un número: { $columns }.
no_role = Una columna no puede contener «{ $text }». Usa answer, clue, also, clue:de, answer:de, o - para ignorarla.
roles_unclear = Elige una columna para las respuestas, y como mucho una para las pistas.
same_column = Las respuestas y las pistas no pueden estar en la misma columna. Indica dos.
no_key_column = Estas preguntas tienen opciones, pero ninguna columna indica la correcta. Añade una.
no_list = «{ $name }» no es un archivo ni una lista incluida. { $hint }

read_as = Leído como: { $how }.
as_both = { $first }; { $second }
as_list = { $items }
as_twice_encoded = UTF-8, codificado dos veces
as_mixed_encodings =
    { $encoding }, con { NUMBER($count) } { $count ->
        [one] línea
       *[other] líneas
    } en UTF-8
as_document = documento
as_bank = banco de palabras en cinco idiomas
as_tables = tablas de un documento
as_workbook = libro, hoja «{ $sheet }»
as_deck = mazo de Anki
as_anki_export = exportación de Anki, { $how }
as_puzzle = crucigrama en formato { $format }
as_gift = cuestionario GIFT
as_beside = preguntas con su respuesta al lado
as_keyed = preguntas con una lista de soluciones
as_moodle = un cuestionario XML de Moodle
as_blocks = preguntas con su respuesta debajo
as_choices =
    opción múltiple{ $column ->
        [0] { "" }
       *[other] , la correcta en la columna { $column }
    }
as_separated =
    { $name ->
        [space] dividido en el primer espacio
        [tab] separado por tabuladores
        [comma] separado por comas
        [semicolon] separado por punto y coma
        [pipe] separado por barras verticales
        [colon] separado por dos puntos
       *[other] separado por «{ $separator }»
    }
as_comments =
    { NUMBER($count) } { $count ->
        [one] línea
       *[other] líneas
    } de comentario
as_one_line = respuestas en una sola línea
as_bare = una respuesta por línea
as_records = una línea por respuesta y por pista
as_cards = tarjetas separadas por punto y coma
as_sides = una línea por cada cara de una tarjeta
as_markdown = tabla Markdown
as_strings = textos { $format }, { $how }
as_column = columna { $number }
as_role =
    { $role ->
        [answer] respuestas
        [clue] pistas
        [also] otras formas
       *[translated] pistas traducidas
    } en { LIST($columns) }
as_no_clues = sin pistas

word_on_line =
    «{ $answer }»{ $line ->
        [0] { "" }
       *[other] { " " }(línea { $line })
    }
made =
    { $title }: { $size }×{ $size }, { $words } { $words ->
        [one] palabra
       *[other] palabras
    }, { $pairs } { $pairs ->
        [one] pareja
       *[other] parejas
    }{ $blanks ->
        [0] { "" }
        [one] , { $blanks } cubo vacío
       *[other] , { $blanks } cubos vacíos
    }; semilla { $seed }; { NUMBER($skipped) } { $skipped ->
        [one] entrada omitida
       *[other] entradas omitidas
    }, { NUMBER($warnings) } { $warnings ->
        [one] aviso
       *[other] avisos
    }.
made_directions = Direcciones: { $counts } ({ $percent } % en diagonal).
made_forms =
    Valen otras formas para { $count } { $count ->
        [one] palabra
       *[other] palabras
    }, como { $examples }.
made_minutes =
    Cuenta con { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    } de juego, más o menos.
made_many_minutes = { made_minutes } Una partida termina a los 60 minutos, salvo que el anfitrión permita más.
finished_board = Este es un tablero terminado.
install_fonts =
    { $system ->
        [win32] Añade el idioma en Configuración, Hora e idioma
        [darwin] Añade una fuente con Catálogo Tipográfico
       *[other] Instala las fuentes Noto (en Debian: fonts-noto-core y fonts-noto-cjk)
    }, o para chino, japonés, coreano y tamil: pip install "worldhost[fonts]".

key_heading =
    Soluciones para el anfitrión: { $size }×{ $size }, { $words } { $words ->
        [one] palabra
       *[other] palabras
    }, { $pairs } { $pairs ->
        [one] pareja
       *[other] parejas
    }.
key_also = también: { $forms }
cards_title = Mastermind: tarjetas y fichas
cards_heading = Tarjetas: una por persona, también para quien pone la clave
tokens_heading = Fichas: cinco de cada clase por persona, y el resto para marcar
record_heading = Las tarjetas destapadas de una ronda
record_reveal = Jugada
record_guesser = Nombre
card_honour = casilla correcta
card_fate = ficha correcta, casilla equivocada

pool_empty = Estas listas no tienen ninguna entrada con respuesta válida y pista.
none_of_level = Ninguna entrada de esta lista tiene ese nivel. Elige otro, o añade una columna «level» con easy, medium o hard.
bad_bank_line = Una línea del banco de palabras necesita todas las celdas de la cabecera, separadas por |, y easy, medium o hard como nivel.
