the_board = el tablero
this_word = esta palabra
this_picture = este dibujo
word = «{ $answer }»
picture = el dibujo «{ $face }»
blank = el cubo vacío
word_at = «{ $answer }» en el cubo { $cube }
picture_on =
    El dibujo «{ $face }» en { $cubes ->
        [0] ningún cubo
       *[other] los cubos { LIST($cubes) }
    }

not_a_board = Esto no es un tablero. «worldhost board make» crea uno a partir de una lista de palabras.
more_faults = { $reason } «worldhost board check» muestra este fallo y { $count } más.
other_line = { $reason } El otro está en la línea { $line }.
many_languages = Una pista puede estar en { $most } idiomas como mucho. Quita algunos.
bad_size = Un muro no puede tener tamaño { $size }. Usa un tamaño de { $least } a { $most } (B1).

no_words = El tablero no tiene palabras. Añade al menos una.
no_answer = { $this } { $fault }. Usa otra respuesta (B4).
all_digits = solo tiene cifras
one_letter = tiene menos de dos letras
starts_off = { $this } empieza fuera del muro. Usa un cubo del 1 al { $most } (B1).
runs_off = { $this } se sale del muro tras el cubo { $last }, con { $laid } de sus { $length } letras. Cambia su inicio o su dirección (B2).
no_clue = { $this } no tiene pista. Escribe una.
empty_form = { $this } tiene la forma «{ $form }», sin ninguna letra. Quítala (B4).
same_answer = { $this } es la misma respuesta que { $that }. Cambia una (B4).
shared_form = { $this } comparte la forma «{ $form }» con { $that }. Quítala de una de las dos (B4).
same_colour = { $this } tiene el color { $value }, como { $that }. Cambia uno, u omítelo (B2).
same_question = { $this } es la pregunta { $value }, como { $that }. Cambia el número de una.

not_two_cubes = { $this } debe estar en dos cubos exactamente. Indica dos distintos (B3).
on_neighbours = { $this } está en cubos vecinos. Aleja uno (B3).
picture_twice = { $this } también está en los cubos { LIST($cubes) }. Usa otro dibujo (B3).
unknown_picture = { $this } es desconocido. Usa el nombre de un dibujo incluido, un solo símbolo, o un archivo PNG o JPEG junto al tablero.
mistyped_picture = { unknown_picture } { $hint }
unusable_picture = { $this } no se puede usar. { $reason }
image_outside = La imagen está fuera de la carpeta del tablero. Cópiala junto al tablero.
image_missing = Esa imagen no está junto al tablero. Cópiala allí.
image_large = La imagen supera los { $millions } megapíxeles. Redúcela.
image_damaged = El archivo está dañado, o no es una imagen. Guárdalo como PNG o JPEG.

cube_off = El cubo { $cube } ({ $part }) está fuera del muro. Usa uno del 1 al { $most } (B1).
cubes_shared =
    { $cubes ->
        [one] El cubo { $cubes } lleva
       *[other] Los cubos { LIST($cubes) } llevan
    } a la vez { $other } y { $part }. Mueve uno (B2).
cubes_unused =
    { $cubes ->
        [one] El cubo { $cubes } no esconde
       *[other] Los cubos { LIST($cubes) } no esconden
    } nada. Añade palabras o dibujos, o ponlos en «blanks» (B2).

too_large = Este tablero supera el límite de { $most } MB. Quita algunos dibujos.
damaged_draft = Este borrador está dañado. Restáuralo de una copia de seguridad, o bórralo: el tablero conserva entonces las palabras de su muro.
