### Italian. This translation is model-written; glossary.md has its terms.

studio = Laboratorio di schemi
studio_with = { $title } · Laboratorio di schemi
to_console = Console
to_library = Tutti gli schemi
busy_for = { $what } { $seconds } s
busy_reading = Leggo la lista…
busy_opening = Apro lo schema…
busy_laying = Compongo il muro…
busy_pictures = Aggiungo la figura { $number } di { $count }…
busy_printing = Disegno le soluzioni…
busy_trying = Chiamo i bot…
too_busy = Ci sono più schemi in preparazione. Riprova tra un attimo.
too_slow = Ci sono voluti più di { $seconds } secondi. Prova una lista più corta.
work_failed = Qualcosa è andato storto. I dettagli sono nel log di worldhost.
file_too_large = { $name } supera il limite di { $megabytes } MB. Usa un file più piccolo.
file_unreadable = { $name } è cambiato, o non si può leggere. Sceglilo di nuovo.

new_board = Un nuovo schema
topic_label = Parti da un argomento
topic_example = vulcani
topic_find = Trova parole
topic_more = Trova altre parole
topic_search = Argomento o parola
topic_list = O una lista intera
topic_no_list = nessuna
topic_level = Livello
level_mixed = misto
level_easy = facile
level_medium = medio
level_hard = difficile
topic_first = Scrivi un argomento, o scegli una lista.
topic_nothing = Nessuna parola nuova. Prova un argomento più ampio, un altro livello o una lista.
topic_found = Spunta le parole che vuoi. Le tue spunte restano se cerchi ancora. Le definizioni sono scritte da un modello linguistico.
topic_related = Queste stanno bene con le parole della tua tabella. Le definizioni sono scritte da un modello linguistico.
mark_related = affine
tick_all = Spunta tutte
tick_none = Togli le spunte
paste_label = Incolla una lista: una risposta e la sua definizione per riga
paste_example = gondola: Una barca veneziana
paste_example_more = Rialto: Un ponte di pietra pieno di botteghe
paste_read = Leggi la lista
paste_first = Prima incolla una lista, o scegli un file.
paste_too_large = Questa lista supera il limite di { $megabytes } MB. Incollane una parte.
choose_file = Scegli un file
start_empty = Parti da una tabella vuota
drop_help = Puoi anche trascinare qui un file: un foglio di calcolo, un testo, delle flashcard, un cruciverba o uno schema scaricato. Fino a { $megabytes } MB e { NUMBER($rows) } parole.
library = I tuoi schemi
search = Cerca titoli, risposte e definizioni
library_empty = Non ci sono ancora schemi. Scrivi un argomento o incolla una lista per creare il primo.
nothing_found = Nessuno schema corrisponde.
untitled = Schema { $number }
copy_title = { $title } (copia)
title_taken = Un altro schema ha già quel titolo, quindi questo si chiama «{ $title }».
word_count =
    { $count } { $count ->
        [one] parola
       *[other] parole
    }
changed_on = modificato: { DATETIME($date, dateStyle: "medium") }
played_on = ultima partita: { DATETIME($date, dateStyle: "medium") }
never_played = mai giocato
mark_unlaid = Da comporre
mark_stale = Non si può giocare finché non è ricomposto
mark_shared = Condiviso con { $room }
board_play = Gioca
board_copy = Copia
board_rename = Rinomina
board_delete = Elimina
board_restore = Ripristina
action_on = { $action }: { $title }
board_deleted = Lo schema «{ $title }» è stato eliminato.
board_restored = Lo schema «{ $title }» è stato ripristinato.
undo_it = Annulla
deleted_boards = Schemi eliminati ({ $count })
deleted_help = Uno schema eliminato si può ripristinare per { $days } giorni. Le stanze che lo hanno scelto ne giocano un altro al suo posto.
board_missing = Qui questo schema non esiste.
board_is_deleted = Questo schema è stato eliminato. Ripristinalo per modificarlo o giocarlo.
board_unreadable = Questo schema non si può aprire. { $reason }
library_full = La raccolta contiene { NUMBER($count) } schemi, che è il limite. Eliminane qualcuno.

reading_title = La lista è stata letta bene?
reading_columns = Cosa contiene ogni colonna
column_number = Colonna { $number }
role_answer = Risposte
role_clue = Definizioni
role_also = Altre forme
role_unused = Non usata
role_clue_in = Definizioni ({ $language })
role_answer_in = Risposte ({ $language })
reading_more = Altri modi di leggerla
hint_header = La prima riga
header_yes = dà il nome alle colonne
header_no = è una parola
hint_separator = Tra risposta e definizione
hint_sheet = Foglio
hint_encoding = Codifica
detected = automatico
reading_rest = E { NUMBER($count) } in più.
list_too_long = Questa lista ha { NUMBER($count) } parole, e una tabella ne contiene fino a { NUMBER($most) }. Dividila in liste più corte.
table_damaged = La tabella in fondo a questo file è danneggiata. Scarica di nuovo lo schema, o cancella tutto dalla riga «draft:» in poi.
reading_use =
    { $count ->
        [one] Usa questa parola
       *[other] Usa queste { NUMBER($count) } parole
    }
at_line = Riga { $line }: { $text }

board_title = Titolo
state_saved = Salvato
state_saving = Salvataggio…
state_unsaved = Non ancora salvato. { $reason }
table_title = Parole e definizioni
column_answer = Risposta
column_also = Altre forme
column_clue = Definizione
column_clue_in = Definizione ({ $language })
column_translated = Risposte in altre lingue
also_help = Valgono anche le altre forme. Separale con virgole.
field_of_row = { $field }, riga { $row }
row_add = Aggiungi una parola
row_remove = Togli
row_removed = «{ $answer }» è stata tolta.
translations_removed = Con «{ $answer }» sono state tolte anche le sue traduzioni.
rows_full = Una tabella contiene al massimo { NUMBER($count) } parole.
rows_shown = Righe
row_find = Cerca una parola
row_not_found = Non c’è in nessuna riga.
add_list = Aggiungi una lista
swap_columns = Scambia risposte e definizioni
swapped = Risposte e definizioni sono state scambiate. Scambiandole di nuovo tornano le forme e le traduzioni di prima.
other_language = Traduzione
other_language_none = nessuna
mark_off_wall = Non sul muro
row_require = Mettila sul muro
row_required = Sempre sul muro
problem_count =
    { $count } { $count ->
        [one] riga
       *[other] righe
    } da rivedere
level_skipped = Inutilizzabile
level_warning = Attenzione
level_note = Nota
use_size = Usa { $size }×{ $size }

wall_title = Il muro
wall_facts =
    { $size }×{ $size }, { $words } { $words ->
        [one] parola
       *[other] parole
    }, { $pairs } { $pairs ->
        [one] coppia
       *[other] coppie
    }
wall_minutes = circa { $minutes } min
wall_alt = Il muro con tutti i cubi scoperti
wall_none = Scrivi qualche risposta con la sua definizione, poi componi il muro.
wall_stale = Ora questo schema non si può giocare: una parola del muro è stata cambiata o tolta, o non ha definizione. Intanto le stanze che lo hanno scelto ne giocano un altro. Correggi la parola, o ricomponi il muro.
wall_lacks =
    { $count } { $count ->
        [one] parola non è
       *[other] parole non sono
    } su questo muro.
wall_first = Prima componi il muro.
lay = Componi il muro
lay_again = Rimescola
wish_size = Dimensione
wish_minutes = Durata
wish_pairs = Coppie di figure
wish_directions = Le parole vanno
directions_all = in ogni verso
directions_forward = solo in avanti
pairs_take_all = { $pairs } coppie non lasciano tempo alle parole in { $minutes } minuti. Scegli una partita più lunga, o meno coppie: { $most } al massimo.
wish_any = in automatico
size_option = { $size }×{ $size }
wish_bare = Definizioni per una lista che non ne ha
bare_scrambled = le lettere in disordine
bare_gaps = la parola con dei buchi
pictures_title = Figure
pictures_add = Aggiungi figure
pictures_pick = Scegli figure integrate
pictures_find = Cerca una figura
pictures_picked = Scelte: { $count }. Coppie sul muro: { $pairs }.
picture_name = Come la chiama il gioco
pictures_help = Quelle che scegli vanno per prime sul muro, e nessuna parola si sposta. Aggiungine fino a { $count } tue, da { $megabytes } MB l’una.
pictures_full = Uno schema accetta al massimo { $count } figure. Togline qualcuna.
picture_twice = Lo schema ha già questa figura.
picture_refused = { $name }: { $reason }
details_title = Lingua, crediti e condivisione
board_language = Lingua delle risposte
language_unknown = non indicata
board_credit = Chi ha scritto le definizioni
accents_exact = Gli accenti sono obbligatori
shared_with = Chi può vederlo e modificarlo
shared_nobody = solo tu
shared_room = anche i co-host di { $room }

board_try = Provalo contro i bot
try_text = Giochi con tre bot, in una stanza tutta tua che non conserva nulla. Le altre stanze non se ne accorgono.
try_open = Apri la prova
board_print = Stampa le soluzioni
board_download = Scarica
play_title = Gioca «{ $title }»
play_now = Apri la sala d’attesa
play_no_room = Nessuna stanza è aperta. Aprine una nella console.

changed_elsewhere = Qualcun altro ha modificato questo schema.
merged = Le modifiche fatte altrove sono state integrate.
clash_text = Tu e un’altra persona avete modificato la stessa cosa. Qualunque versione scegli, tutte le altre modifiche restano.
clash_mine = La tua
clash_theirs = L’altra
clash_nothing = (niente)
clash_keep_mine = Tieni la mia
clash_take_theirs = Prendi l’altra
clash_decide = Decidi

bad_request = Impossibile leggere questa richiesta ({ $problem }). Ricarica lo studio.
