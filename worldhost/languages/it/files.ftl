with_line =
    { $line ->
        [0] { $reason }
       *[other] Riga { $line }: { $reason }
    }
did_you_mean = Intendevi «{ $name }»?
use_one_of = Scegli tra: { $names }.
newer =
    { $noun ->
        [board] Questo schema
        [draft] Questa bozza
       *[other] Questo file
    } ha il formato { $version }, e questo worldhost legge fino al formato { $newest }. Installa un worldhost più recente.
no_format = Il formato { $version } non esiste. Scrivi «format: { $newest }».

no_file = Questo file non esiste. Controlla il nome e la cartella.
held = Forse è aperto in un altro programma, come Excel. Chiudilo lì e riprova.
held_unread = Impossibile leggere questo file. { held }
held_unwritten = Impossibile scrivere questo file. { held }
unread = Impossibile leggere ({ $cause }). Indica un file che puoi aprire.
a_folder = è una cartella
unwritten = Impossibile scrivere ({ $cause }). Scegli un’altra posizione.
too_large = Questo file supera il limite di { NUMBER($kilobytes) } KB. Usane uno più piccolo.
not_utf8 = Questo non è testo UTF-8. Salvalo con la codifica UTF-8.
not_shipped =
    «{ $name }» non è né un file né { $kind ->
        [scenes] una scena inclusa
       *[boards] uno schema incluso
    }. { $hint }

not_yaml = Questo non è YAML valido ({ $problem }). { $remedy }
backticks = Elimina le righe di ``` che lo racchiudono.
tabs = Usa spazi, non tabulazioni.
no_break_spaces = Sostituisci gli spazi unificatori con spazi normali.
indentation = Controlla rientri e parentesi, e metti tra "virgolette" il testo che contiene ! : # , o { "{" }.
not_text = Qui c’è un carattere che non è testo. Eliminalo.
too_deep = Ci sono più di { $most } livelli, uno dentro l’altro. Usa meno parentesi e rientri.
empty = Questo file è vuoto. Controlla che sia stato salvato.
second_document = Una riga con --- divide qui il file in due. Toglila.
key_not_text = Prima dei due punti ci vuole testo semplice. Metti tra "virgolette" il testo con { "{" } o [.
twice = «{ $key }» compare due volte. Togline uno.
no_anchor = { "*" }{ $name } non rimanda a nulla. Metti tra "virgolette" il testo che inizia con *.
too_many_values = Questo file supera il limite di { NUMBER($most) } valori, alias compresi. Accorcialo.

this = questo valore
named = «{ $key }»
entry_of = { $name } (una voce)
unknown_key = { $name }: qui la chiave «{ $key }» non esiste. { $hint }
stray_key = { $reason } Se fa parte di un testo con una virgola, metti quel testo tra "virgolette".
missing_key = { $name }: manca «{ $key }». Aggiungilo.
not_one_value = { $name }: serve un solo valore. Metti tra "virgolette" il testo con : [ o { "{" }.
not_a_table = { $name }: scrivi righe «chiave: valore», con uno spazio dopo i due punti.
not_a_list = { $name }: serve una lista, cioè [uno, due] o una riga con «- » per ogni voce.
wrong_count = { $name }: servono { $wanted } valori, non { $count }.
too_few =
    { $name }: { $least ->
        [one] serve almeno { $least } voce
       *[other] servono almeno { $least } voci
    }. Aggiungine.
too_many = { $name }: al massimo { $most } voci. Togline qualcuna.
too_short =
    { $name }: il testo è troppo corto. Scrivi almeno { $least } { $least ->
        [one] carattere
       *[other] caratteri
    }.
too_long = { $name }: il testo è troppo lungo. Non superare { $most } caratteri.
cannot_be = { $name }: «{ $text }» non va bene. { $hint }
such_as = Scrivi un valore come «{ $example }».
fitting = Scrivi un valore conforme a { $pattern }.
not_whole = { $name }: serve un numero intero, non «{ $text }».
not_a_number = { $name }: serve un numero, non «{ $text }».
at_least = { $name }: serve almeno { $limit }, non { $text }.
more_than = { $name }: serve più di { $limit }, non { $text }.
at_most = { $name }: al massimo { $limit }, non { $text }.
