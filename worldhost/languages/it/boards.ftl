the_board = lo schema
this_word = questa parola
this_picture = questa figura
word = «{ $answer }»
picture = la figura «{ $face }»
blank = il cubo vuoto
word_at = «{ $answer }» al cubo { $cube }
picture_on =
    La figura «{ $face }» { $cubes ->
        [0] su nessun cubo
       *[other] sui cubi { LIST($cubes) }
    }

not_a_board = Questo non è uno schema. «worldhost board make» ne crea uno da una lista di parole.
more_faults = { $reason } «worldhost board check» elenca tutti gli errori: questo e ancora { $count }.
other_line = { $reason } L’altro è alla riga { $line }.
many_languages = Una definizione può essere al massimo in { $most } lingue. Togline qualcuna.
bad_size = Un muro non può avere dimensione { $size }. Usa una dimensione da { $least } a { $most } (B1).

no_words = Lo schema non ha parole. Aggiungine almeno una.
no_answer = { $this } { $fault }. Usa un’altra risposta (B4).
all_digits = ha solo cifre
one_letter = ha meno di due lettere
starts_off = { $this } inizia fuori dal muro. Usa un cubo da 1 a { $most } (B1).
runs_off = { $this } esce dal muro dopo il cubo { $last }, con { $laid } delle sue { $length } lettere. Cambia l’inizio o la direzione (B2).
no_clue = { $this } non ha una definizione. Scrivine una.
empty_form = { $this } ha la forma «{ $form }», senza lettere. Toglila (B4).
same_answer = { $this } è la stessa risposta di { $that }. Sostituiscine una (B4).
shared_form = { $this } condivide la forma «{ $form }» con { $that }. Toglila da una delle due (B4).
same_colour = { $this } ha il colore { $value }, come { $that }. Cambiane uno, o omettilo (B2).
same_question = { $this } è la domanda { $value }, come { $that }. Cambia uno dei due numeri.

not_two_cubes = { $this } deve stare su due cubi, né più né meno. Indicane due diversi (B3).
on_neighbours = { $this } sta su cubi vicini. Allontanane uno (B3).
picture_twice = { $this } sta anche sui cubi { LIST($cubes) }. Usa un’altra figura (B3).
unknown_picture = { $this } è sconosciuta. Usa il nome di una figura inclusa, un solo simbolo, o un file PNG o JPEG accanto allo schema.
mistyped_picture = { unknown_picture } { $hint }
unusable_picture = { $this } non si può usare. { $reason }
image_outside = L’immagine è fuori dalla cartella dello schema. Copiala accanto allo schema.
image_missing = Questa immagine non è accanto allo schema. Copiala lì.
image_large = L’immagine supera { $millions } megapixel. Rimpiccioliscila.
image_damaged = Il file è danneggiato, o non è un’immagine. Salvalo come PNG o JPEG.

cube_off = Il cubo { $cube } ({ $part }) è fuori dal muro. Usane uno da 1 a { $most } (B1).
cubes_shared =
    { $cubes ->
        [one] Il cubo { $cubes } contiene
       *[other] I cubi { LIST($cubes) } contengono
    } sia { $other } sia { $part }. Sposta uno dei due (B2).
cubes_unused =
    { $cubes ->
        [one] Il cubo { $cubes } non nasconde
       *[other] I cubi { LIST($cubes) } non nascondono
    } nulla. Aggiungi parole o figure, o elencali sotto «blanks» (B2).

too_large = Questo schema supera il limite di { $most } MB. Togli qualche figura.
damaged_draft = Questa bozza è danneggiata. Ripristinala da un backup, o eliminala: lo schema conserva allora le parole del suo muro.
