### Spanish, model-written. The terms are in glossary.md.

## Esto lo lee quien juega
mixed_title = De todo un poco
scrambled_clue = Ordena las letras: { $letters }
gaps_clue = Rellena los huecos: { $letters }

## Lectura
encoding_guessed = La codificación es una suposición: { $encoding }, con la que esta línea dice «{ $text }». Si no es así, indica otra.
encoding_mended = Se han reparado letras ilegibles, como Ã© en vez de é. Indica la codificación para conservarlas.
heading = «{ $text }» se toma como un título. Si es una respuesta, dale una pista.
header_guessed = «{ $text }» se toma como encabezado. Si es una entrada, indica que no hay encabezado.
columns_guessed = Las respuestas se tomaron de la columna { $answers } y las pistas de la { $clues }, pero podrían ser otras. Indícalas para salir de dudas.
columns_alike = Cualquiera de las dos columnas podría tener las respuestas. Se tomaron de la columna { $answers }, y las pistas de la { $clues }; puedes invertirlo.
one_sheet = Solo se leyó la hoja «{ $sheet }». También hay: { LIST($others) }.
beside_the_list = «{ $text }» está al lado de la lista, y no se lee.
whole_lines = Cada línea se toma como una respuesta sin pista. Si la respuesta es su primera palabra, separa por el espacio.
empty_row = Esta fila no tiene respuesta ni pista.
stray_quote = Unas comillas unen «{ $text }» a esta entrada. Revisa las comillas.
no_right_option = «{ $text }» no tiene marcada ninguna respuesta correcta. Marca una.
not_a_word = «{ $text }» se responde con verdadero, falso, todas o ninguna, y no con una palabra. Redáctala de otro modo.
options_counted = El número de la opción correcta se cuenta desde { $first }, así que aquí la respuesta es «{ $answer }». Si no es así, escribe las respuestas completas.
not_understood = No está claro dónde acaban las respuestas y empiezan las pistas. Las primeras líneas darían: { $sample }. Pon dos puntos o un tabulador entre respuesta y pista, o indica el separador.
answers_are_prose = Las respuestas de esta lista serían frases enteras. Las primeras líneas darían: { $sample }. Indica el separador o la columna de las respuestas.

## Formas
language_guessed = Idioma que se supone para las respuestas: { $language }. Si no es ese, indica cuál es.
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
avoid_impossible = En todas las disposiciones se leía algo que hay que evitar. Quita de esa lista las cadenas más cortas.
