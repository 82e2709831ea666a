### Italian. This translation is model-written; glossary.md has its terms.

mixed_title = Fritto misto
scrambled_clue = Riordina: { $letters }
gaps_clue = Completa: { $letters }

encoding_guessed = È giusto così: «{ $text }»? Il file è stato letto come { $encoding }. Se ci sono lettere sbagliate, scegli un’altra codifica.
mixed_encodings = Il file mescola UTF-8 e una codifica più vecchia, perciò alcune lettere di questa riga sono illeggibili: «{ $text }». Riscrivile e salva il file come UTF-8.
encoding_mended = Le lettere rovinate, come Ã© al posto di é, sono state riparate. Indica la codifica per lasciarle com’erano.
heading = «{ $text }» è inteso come titolo. Se è una risposta, dalle una definizione.
header_guessed = «{ $text }» sembra dare il nome alle colonne, quindi resta fuori. Se è una parola da giocare, indica che non c’è intestazione.
columns_guessed = Le risposte sembrano nella colonna { $answers } e le definizioni nella colonna { $clues }. Altrimenti scegli tu le colonne.
columns_alike = Entrambe le colonne potrebbero contenere le risposte. Sono state prese dalla colonna { $answers }, e le definizioni dalla colonna { $clues }; puoi invertirle.
one_sheet = È stato letto solo il foglio «{ $sheet }». C’è anche: { LIST($others) }.
beside_the_list = «{ $text }» sta accanto alla lista, e non viene letto.
whole_lines = Ogni riga è intesa come una risposta senza definizione. Se la risposta è la prima parola, dividi allo spazio.
empty_row = Questa riga non ha né risposta né definizione.
stray_quote = Una virgoletta unisce «{ $text }» a questa voce. Controlla le virgolette.
no_right_option = Per «{ $text }» non è segnata nessuna risposta giusta. Segnane una.
not_a_word = A «{ $text }» si risponde con vero, falso, tutte o nessuna delle opzioni, e non con una parola. Riformula.
options_counted = Le opzioni sono contate a partire da { $first }, quindi qui la risposta è «{ $answer }». Se è sbagliato, scrivi le risposte per esteso.
no_answers = Sono domande senza risposta, come «{ $text }». Scrivi ogni risposta dopo la sua domanda o sotto, oppure aggiungi un elenco numerato sotto il titolo «Risposte».
only_sentences = Queste righe sono frasi, e accanto non ci sono risposte. La prima è «{ $text }». Scrivi su ogni riga una risposta e la sua definizione, come «gondola: Una barca di Venezia».
mostly_skipped = Solo { NUMBER($count) } righe su { NUMBER($total) } hanno una risposta e una definizione. Le prime sono state lette così: { $sample }. Scrivi tutte le righe allo stesso modo, come «gondola: Una barca di Venezia».
not_understood = Non è chiaro dove finiscono le risposte e iniziano le definizioni. Le prime righe darebbero: { $sample }. Metti i due punti o una tabulazione tra risposta e definizione, o indica il separatore.
answers_are_prose = Le risposte di questa lista sarebbero frasi intere. Le prime righe darebbero: { $sample }. Indica il separatore o la colonna delle risposte.

language_unknown = In che lingua sono le risposte? Indicala, così valgono anche senza articolo.
language_guessed = Lingua presunta delle risposte: { $language }. Se è sbagliata, indica la lingua.
kept_whole = «{ $answer }» potrebbe essere un nome, quindi resta intero. Se sono più risposte, separale con « / ».
remark = «{ $text }» è usato come «{ $answer }», senza la sua nota.
other_form_on_wall = «{ $text }» non si adatta al muro, quindi ci va «{ $answer }». Valgono entrambe.
form_shared = «{ $form }» corrisponde anche a «{ $other }», quindi non vale per «{ $answer }».
bare_list = La lista non ha definizioni, quindi ogni parola è data in disordine, o con dei buchi.

no_answer = «{ $text }» è una definizione senza risposta. Aggiungine una.
answer_too_long = Con { NUMBER($count) } caratteri, «{ $answer }» è troppo lunga per qualsiasi muro. Accorciala.
all_digits = «{ $answer }» è fatta di sole cifre. Usa un’altra risposta.
one_letter = «{ $answer }» ha meno di due lettere. Usa un’altra risposta.
no_clue = «{ $answer }» non ha una definizione. Scrivine una.
clue_too_long = La definizione di «{ $answer }» ha { NUMBER($count) } caratteri. Riducila a { NUMBER($most) }.
damaged_letter = «{ $answer }» ha una lettera rovinata. Riscrivila.
same_answer =
    «{ $answer }» è la stessa risposta di «{ $other }», { $line ->
        [0] più sopra
       *[other] alla riga { $line }
    }. Togline una.
same_but_accents =
    «{ $answer }» è la stessa risposta di «{ $other }», { $line ->
        [0] più sopra
       *[other] alla riga { $line }
    }. Togline una, o fai contare gli accenti.
too_long =
    «{ $answer }» ha { $count } { $count ->
        [one] lettera
       *[other] lettere
    } di troppo per { $size }×{ $size }. Accorciala, o usa un muro più grande.

gives_own = La definizione di «{ $answer }» svela la propria risposta. Riformulala.
gives_other =
    La definizione di «{ $answer }» svela { $line ->
        [0] «{ $other }»
       *[other] «{ $other }», alla riga { $line }
    }. Riformulala.
refers = La definizione di «{ $answer }» rimanda a un’altra per numero («{ $text }»), ma le domande vengono rinumerate. Riformulala.
needs_options = La definizione di «{ $answer }» non ha senso senza le sue opzioni o la sua immagine («{ $text }»). Riformulala.
title_gives = Il titolo «{ $title }» svela «{ $answer }». Scegline un altro.
file_name_gives = Come titolo, il nome del file svelerebbe «{ $answer }», quindi non viene usato. Dai un titolo.
no_font = Nessun font installato contiene { $letters }. I browser le mostrano; al visore, agli altri mondi e alle soluzioni stampate serve un font. { $remedy }

used_before = Escluse perché già usate: { $words }.
subset_letters = La lista ha { NUMBER($total) } lettere, e { $size }×{ $size } ne contiene { $room }.
subset_layout = Non si è trovato modo di disporre in linea retta tutte le { NUMBER($total) } lettere su { $size }×{ $size }.
subset_time = La lista intera richiederebbe più di { $minutes } minuti.
subset = { $reason } Il sorteggio ha scelto { $chosen } delle sue { NUMBER($count) } parole utilizzabili; puoi rendere obbligatoria una parola. Escluse: { $words }.
so_many_words = { NUMBER($count) } parole
few_diagonals = Queste parole lasciano poco spazio alle diagonali. Un muro più grande ne dà di più.
short_list = La lista è corta per questo muro, e { $count } cubi restano vuoti. Andrebbe bene { $size }×{ $size }.
long_list = La lista è lunga per questo muro, e lascia spazio a poche figure. Andrebbe bene { $size }×{ $size }.
wide_wall = Il muro è largo { $size } cubi per via di «{ $answer }», e { $count } cubi restano vuoti. Accorciala, o aggiungi parole.
other_minutes = Questa lista e questo muro danno circa { $minutes } minuti, non { $wanted }. Per una partita più lunga, aggiungi parole o usa un muro più grande.
few_pictures =
    Hai fornito { $count } { $count ->
        [one] figura
       *[other] figure
    } per { $pairs } { $pairs ->
        [one] coppia
       *[other] coppie
    }. Al resto pensano quelle integrate.
many_pictures =
    Hai fornito { $count } { $count ->
        [one] figura
       *[other] figure
    } per { $pairs } { $pairs ->
        [one] coppia
       *[other] coppie
    }. Il sorteggio ne ha scelte alcune.
pool_used_up = Tutte le { $count } parole di queste liste sono state giocate, quindi tornano quelle ferme da più tempo ({ $repeated }).
small_pool = Queste liste hanno solo { $count } parole, troppo poche per un nuovo schema a ogni partita. Tornano quelle ferme da più tempo. Aggiungi parole, o un’altra lista.

nothing_usable = Nessuna voce ha una risposta utilizzabile e una definizione. Le prime sono state lette così: { $sample }.
little_usable =
    Su { NUMBER($total) } voci, solo { $count } { $count ->
        [one] ha
       *[other] hanno
    } una risposta utilizzabile: la lista sembra letta male. Le prime sono state lette così: { $sample }. Indica la colonna delle risposte.
strict =
    { $count } { $count ->
        [one] problema
       *[other] problemi
    }, quindi niente schema. Correggi la lista, o allenta i controlli.
bad_size = Un muro non può avere dimensione { $size }. Usane una da { $least } a { $most }.
bad_pairs = { $size }×{ $size } non può contenere { $pairs } coppie e una parola. Chiedi da 0 a { $most } coppie, o un’altra dimensione.
bad_minutes =
    Una partita non può puntare a { $minutes } { $minutes ->
        [one] minuto
       *[other] minuti
    }. Scegli da { $least } a { $most }.
bad_language = «{ $text }» non è il codice di una lingua. Usane uno come it, en o pt-BR.
long_title = Il titolo è troppo lungo. Resta entro { $most } caratteri.
required_unknown = «{ $answer }» è obbligatoria, ma qui non è una risposta utilizzabile. Aggiungila alla lista, con una definizione.
required_mistyped = «{ $answer }» è obbligatoria, ma qui non è una risposta utilizzabile. Intendevi «{ $other }»?
required_too_long = «{ $answer }» è obbligatoria, ma è troppo lunga per { $size }×{ $size }. Accorciala, o usa un muro più grande.
required_too_many =
    Le parole obbligatorie hanno { $count } { $count ->
        [one] lettera
       *[other] lettere
    } di troppo: { $size }×{ $size } ne contiene { $room }. Riducile, o usa un muro più grande.
all_used = Ogni parola è già in uno schema precedente. Aggiungi parole, o indica meno schemi.
all_too_long = Tutte le risposte sono troppo lunghe per { $size }×{ $size }. Usane di più corte, o un muro più grande.
no_layout = { $reason } Nessuna scelta delle sue parole va bene. Riduci quelle obbligatorie, o prova un’altra dimensione o un altro numero di coppie.
avoid_impossible = Su ogni muro si leggeva una delle parole da evitare. Togli le più corte da quell’elenco.

over_megabytes = Questa lista supera il limite di { $most } MB. Usane una parte.
over_lines = Questa lista supera il limite di righe ({ NUMBER($most) }). Usane una parte.
over_entries = Questa lista supera il limite di { NUMBER($most) } voci. Usane una parte.
over_values = Questo file supera il limite di { NUMBER($most) } valori. Accorcialo.
over_unpacked = Decompresso, questo file supera il limite di { $most } MB. Salva solo la lista, come CSV.
over_parts = Questo documento supera il limite di elementi ({ NUMBER($most) }) o di livelli ({ $depth }). Salva solo la lista.
over_cells = Questo foglio supera il limite di celle ({ NUMBER($most) }). Salva la lista come CSV.
over_puzzle = Questo cruciverba supera il limite di { $most } MB. Usane uno più piccolo.
no_entries = Questa lista non ha voci. Scrivine una per riga, come «gondola: Una barca veneziana».
is_pdf = Questo è un PDF. Copia la sua lista in un file di testo.
is_rtf = Questo è testo formattato (RTF). Salvalo come testo semplice.
is_image = Questa è un’immagine. Trascrivi la sua lista in un file di testo.
is_compressed = Questo è un file compresso. Prima decomprimilo.
is_zip = Questo è un archivio ZIP. Prima decomprimilo.
is_markup = Questa è una pagina web o XML. Copia la sua lista in un foglio di calcolo.
is_iwork = Questo è un file di Numbers o Pages. Esportalo come .xlsx o CSV.
is_old_office = Questo è un vecchio file di Word, o un file di Office danneggiato o protetto da password. Salvalo come .xlsx, .docx o CSV.
is_binary = Questo non è testo. Salva la lista come CSV, .xlsx o testo semplice.
damaged_text = Questo testo UTF-16 è danneggiato o troncato. Salvalo di nuovo.
damaged_archive = Questo file è danneggiato o protetto da password. Aprilo e salvalo di nuovo.
damaged_document = Questo documento è danneggiato. Aprilo e salvalo di nuovo.
damaged_workbook = Questa cartella di lavoro è danneggiata. Aprila e salvala di nuovo come .xlsx o CSV.
damaged_deck = Questo mazzo di Anki è danneggiato. Esportalo di nuovo.
damaged_puz = Questo file .puz è danneggiato. Salvalo o scaricalo di nuovo.
damaged_ipuz = Questo file ipuz è danneggiato. Esportalo di nuovo.
not_ipuz = Questo non è un file ipuz valido ({ $problem }). Esportalo di nuovo.
not_json = Questo non è JSON valido ({ $problem }). Controlla virgolette, virgole e parentesi.
puzzle_locked = La soluzione di questo cruciverba è bloccata. Sbloccala nel tuo programma di cruciverba.
puzzle_partial = A questo cruciverba mancano la soluzione o le definizioni. Esportalo con entrambe.
wrong_encoding = Questo non è { $encoding }. Indica un’altra codifica, o nessuna.
no_encoding = La codifica «{ $text }» non esiste. Prova utf-8, windows-1252 o windows-1251.
no_sheets = Questo è testo, e non ha fogli. Non indicarne nessuno.
no_sheet = Il foglio «{ $text }» non esiste. { $hint }
no_column = La colonna «{ $text }» non esiste. Indica un numero: { $columns }.
no_role = Una colonna non può contenere «{ $text }». Usa answer, clue, also, clue:de, answer:de, oppure - per ignorarla.
roles_unclear = Scegli una colonna per le risposte, e al massimo una per le definizioni.
same_column = Risposte e definizioni non possono stare nella stessa colonna. Indicane due.
no_key_column = Queste domande hanno delle opzioni, ma nessuna colonna indica quella giusta. Aggiungine una.
no_list = «{ $name }» non è né un file né una lista inclusa. { $hint }

read_as = Letto come: { $how }.
as_both = { $first }; { $second }
as_list = { $items }
as_twice_encoded = UTF-8, codificato due volte
as_mixed_encodings =
    { $encoding }, con { NUMBER($count) } { $count ->
        [one] riga
       *[other] righe
    } in UTF-8
as_document = documento
as_bank = raccolta di parole in cinque lingue
as_tables = tabelle di un documento
as_workbook = cartella di lavoro, foglio «{ $sheet }»
as_deck = mazzo di Anki
as_anki_export = esportazione di Anki, { $how }
as_puzzle = cruciverba in formato { $format }
as_gift = quiz GIFT
as_beside = domande con la risposta accanto
as_keyed = domande con un elenco di soluzioni
as_moodle = un quiz XML di Moodle
as_blocks = domande seguite dalla risposta
as_choices =
    scelta multipla{ $column ->
        [0] { "" }
       *[other] , l’opzione giusta nella colonna { $column }
    }
as_separated =
    { $name ->
        [space] diviso al primo spazio
        [tab] separato da tabulazioni
        [comma] separato da virgole
        [semicolon] separato da punti e virgola
        [pipe] separato da barre verticali
        [colon] separato da due punti
       *[other] separato da «{ $separator }»
    }
as_comments =
    { NUMBER($count) } { $count ->
        [one] riga
       *[other] righe
    } di commento
as_one_line = risposte su una sola riga
as_bare = una risposta per riga
as_records = una riga per ogni risposta e ogni definizione
as_cards = carte separate da punti e virgola
as_sides = una riga per ogni lato di una carta
as_markdown = tabella Markdown
as_strings = testi { $format }, { $how }
as_column = colonna { $number }
as_role =
    { $role ->
        [answer] risposte
        [clue] definizioni
        [also] altre forme
       *[translated] definizioni tradotte
    } in { LIST($columns) }
as_no_clues = senza definizioni

word_on_line =
    «{ $answer }»{ $line ->
        [0] { "" }
       *[other] { " " }(riga { $line })
    }
made =
    { $title }: { $size }×{ $size }, { $words } { $words ->
        [one] parola
       *[other] parole
    }, { $pairs } { $pairs ->
        [one] coppia
       *[other] coppie
    }{ $blanks ->
        [0] { "" }
        [one] , { $blanks } cubo vuoto
       *[other] , { $blanks } cubi vuoti
    }; seme { $seed }; { NUMBER($skipped) } { $skipped ->
        [one] voce saltata
       *[other] voci saltate
    }, { NUMBER($warnings) } { $warnings ->
        [one] avviso
       *[other] avvisi
    }.
made_directions = Direzioni: { $counts } ({ $percent } % in diagonale).
made_forms =
    Per { $count } { $count ->
        [one] parola
       *[other] parole
    } valgono anche altre forme, come { $examples }.
made_minutes =
    Prevedi circa { $minutes } { $minutes ->
        [one] minuto
       *[other] minuti
    } di gioco.
made_many_minutes = { made_minutes } Una partita finisce dopo 60 minuti, se l’host non ne concede di più.
finished_board = Questo è uno schema già pronto.
install_fonts =
    { $system ->
        [win32] Aggiungi la lingua in Impostazioni, Data/ora e lingua
        [darwin] Aggiungi un font con Libro Font
       *[other] Installa i font Noto (su Debian: fonts-noto-core e fonts-noto-cjk)
    }, o per cinese, giapponese, coreano e tamil: pip install "worldhost[fonts]".

key_heading =
    Soluzioni per l’host: { $size }×{ $size }, { $words } { $words ->
        [one] parola
       *[other] parole
    }, { $pairs } { $pairs ->
        [one] coppia
       *[other] coppie
    }.
key_also = anche: { $forms }
cards_title = Mastermind: carte e gettoni
cards_heading = Carte: una a testa, anche per chi imposta il codice
tokens_heading = Gettoni: cinque per tipo a testa, e il resto per segnare
record_heading = Le carte scoperte di una manche
record_reveal = Tentativo
record_guesser = Nome
card_honour = casella giusta
card_fate = gettone giusto, casella sbagliata

pool_empty = Queste liste non hanno voci con una risposta utilizzabile e una definizione.
none_of_level = Nessuna voce di questa lista ha quel livello. Scegline un altro, o aggiungi una colonna «level» con easy, medium o hard.
bad_bank_line = Una riga della raccolta di parole deve avere tutte le celle dell’intestazione, separate da |, e easy, medium o hard come livello.
