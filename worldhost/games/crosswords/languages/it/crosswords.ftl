### Italian. This translation is model-written; glossary.md has its terms.

name = Cross Words & Memory
# The shipped board whose clues are in this language has its title in it too.
board_name =
    { $board ->
        [Venice] Venezia
       *[other] { $board }
    }
title = Cross Words & Memory: { board_name }

advice_visitor_waiting = Scrivi { -join } per prendere posto, oppure resta tra il pubblico e rispondi da lì. { -rules } spiega il gioco.
advice_player_waiting = Sei in gioco! Al tuo turno scegli due cubi. Una lettera apre una definizione: scrivi la risposta.
advice_host_waiting = Sei host. Scrivi { -start } quando i giocatori sono almeno { $min_players }. { -help } elenca i tuoi comandi.
advice_visitor = C’è una partita in corso. Quando appare una lettera, cliccala per leggere la definizione, poi scrivi la risposta. Scrivi { -join } per avere anche il tuo turno.
advice_queued = Sei in coda per un posto, ma puoi già rispondere: quando appare una lettera, cliccala per leggere la definizione, poi scrivi la risposta.
advice_player = Al tuo turno scegli due cubi coperti, per esempio 5 40. Leggi una definizione e scrivi la risposta.
advice_host = Sei host, e c’è una partita in corso. Con { -assist } giri tu i cubi, con { -auto } li gira il computer. { -help } elenca i tuoi comandi.

started =
    Si comincia: { board_name }. Il muro nasconde { $words } { $words ->
        [one] parola
       *[other] parole
    } e { $pairs } { $pairs ->
        [one] coppia
       *[other] coppie
    } di figure.
answers_in = In questo schema le risposte sono in { $language }.
turn = { $name }, tocca a te: scegli due cubi coperti. Intanto chiunque può rispondere.
turn_without_answers = { $name }, tocca a te: scegli due cubi coperti. Nessuno può ancora rispondere.
ask_again =
    { $name }, quali due cubi? Ancora { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
ask_again_for_one =
    { $name }, quale va con il cubo { $kept }? Ancora { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
kept = Hai il cubo { $kept }. Scegline un altro coperto che non lo tocchi.
kept_dropped = Il cubo { $kept } non è più coperto. Scegline altri due.
kept_replaced = Hai lasciato il cubo { $kept }. Scegli due cubi coperti.
kept_put_back = Hai rimesso a posto il cubo { $kept }. Scegli due cubi coperti.
off_the_board = Il cubo { $cube } non è sul muro. Scegline uno da 1 a { $last }.
not_hidden = Il cubo { $cube } non è coperto. Scegline uno che mostra il suo numero.
same_cube = Hai già il cubo { $cube }. Scegline un altro.
neighbour = I cubi { $cube } e { $kept } si toccano. Scegline uno più lontano.
too_many_numbers = Sono più di due numeri. Dinne solo due, per esempio 5 40.
whispered_numbers = I numeri sussurrati non valgono. Dilli nella chat pubblica.
whispered = Le risposte sussurrate non valgono. Dille nella chat pubblica, o scrivi { -help }.
not_your_turn = È il turno di { $name }. Sceglierai i cubi quando tocca a te.
nothing_to_pass = Puoi passare solo nel tuo turno. { -status } ti dice a chi tocca.
chosen = { $name } sceglie { $cubes }. Chiunque può rispondere finché l’host non gira un cubo.
chosen_without_answers = { $name } sceglie { $cubes }. Nessuno può ancora rispondere.
revealed = Ecco { $cubes }.
pair =
    { $name } trova la coppia «{ $picture }»: { $points } { $points ->
        [one] punto
       *[other] punti
    }!
priority =
    Risponde prima { $name }, per { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
priority_alone =
    { $name } ha { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    } per rispondere, e nessun altro.
priority_private =
    Sussurrate le vostre risposte! Prossimi cubi tra { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
priority_pictures =
    Memorizzate le figure: { $seconds } { $seconds ->
        [one] secondo
       *[other] secondi
    }.
name_and_team = La squadra { $team }
open = Ora può rispondere chiunque.
open_without_players = Nessuno può giocare un turno; { -join } dà un posto. Chiunque può rispondere.
open_without_cubes = Non ci sono più cubi coperti. Chiunque può rispondere.
passes = { $name } passa.
ran_out = Tempo scaduto per { $name }.
went_away = { $name } sembra assente, e non avrà turni finché non dice qualcosa.
came_back = { $name } è di nuovo qui.

clue = { $clue } ({ $question })
about_brackets = Il numero tra parentesi dopo una definizione è quello della domanda, non la lunghezza della risposta.
almost = Quasi! Controlla come si scrive e riprova.
solved_clues = Già risolte: { $clues }
no_clues = Per ora niente definizioni. Ogni nuova lettera apre quella della sua parola.
no_letter_there = Il cubo { $cube } non mostra una lettera, quindi non ha definizione. { -clues } elenca quelle che si possono leggere.
no_letter_yet = Della domanda ({ $question }) non si vede ancora nessuna lettera. { -clues } elenca le definizioni che si possono leggere.
no_such_question = Questa domanda non esiste. L’ultima è la numero ({ $last }).
how_answers_are_held = La sai? Scrivila subito, anche fuori turno. Se chi è di turno non la trova, i punti vanno alla prima risposta giusta.
solved = { $name } risolve ({ $question }): { $answer }, per { $points } punti!
prize_word = { $answer } ({ $question })
prize_pair = una coppia
cue_solved = { $name } trova { $answer } +{ $points }
cue_solved_by_many =
    { $answer }: { $count ->
        [one] { $count } risposta giusta
       *[other] { $count } risposte giuste
    }
cue_pair = { $name } trova una coppia +{ $points }
wall_row = Riga { $row }: { $cubes }
sight_letter = { $cube }: { $letter }
sight_marked_letter = { $cube }: { $letter } ({ $question })
sight_picture = { $cube }: { $picture }
sight_red = { $cube }: rosso
sight_blank = { $cube }: vuoto

time_warning = Mancano cinque minuti.
finale_begins =
    Era l’ultima parola. La caccia alle coppie finisce tra { $finale_seconds } { $finale_seconds ->
        [one] secondo
       *[other] secondi
    }.
time_is_up = Tempo scaduto.
time_changed =
    L’host cambia la durata: { $minutes ->
        [one] manca { $minutes } minuto
       *[other] mancano { $minutes } minuti
    }.
standstill = Da cinque minuti nessuno fa punti, e non ci sono più cubi coperti.
badge_active = attivo
badge_silver = argento
badge_gold = oro
badge_active_help =
    Da { $active_points } { $active_points ->
        [one] punto
       *[other] punti
    }
badge_silver_help =
    Da { $silver_points } { $silver_points ->
        [one] punto
       *[other] punti
    }
badge_gold_help = Per una vittoria
honour_quickest = Risposta lampo
honour_longest = Parola più lunga
honour_memory = Memoria migliore
honour_seconds = { $name } · { $answer } in { $seconds } s
honour_word = { $name } · { $answer }
honour_pairs =
    { LIST($names) } · { $count } { $count ->
        [one] coppia
       *[other] coppie
    }

host_click_cubes =
    Clicca { $count ->
        [one] il cubo
       *[other] i cubi
    } { $cubes }.
host_click_clock_for_priority = Clicca l’orologio per avviare il tempo delle risposte.
host_click_clock_for_turn = Clicca l’orologio, o scrivi { -next }, per il prossimo turno.
host_confirm = { $name } ha trovato { $answer }. Clicca la domanda ({ $question }) per confermare.
host_click_red = Clicca un cubo rosso della domanda ({ $question }), per esempio { $cube }, per mostrare la parola.
host_nothing_waits = Per ora niente da fare.
host_not_chosen = Il cubo { $cube } non è stato scelto; { -reveal } { $cube } lo mostrerebbe comunque. { $next }
host_turned_already = Il cubo { $cube } è già stato girato, e la sua figura si è ricoperta. { $next }
host_no_claim = Niente da confermare per la domanda ({ $question }); { -award } { $question } NOME la assegnerebbe comunque. { $next }
host_not_the_clock = Ora non serve cliccare l’orologio. { $next }
host_clock_is_automatic = L’orologio lo tiene il computer. { -skip } chiude un turno, e { -assist } affida l’orologio a te.
host_reveals = L’host mostra { $cube }.
host_skips = L’host chiude il turno di { $name }.
hint = Un indizio! { $cube }.
no_hint = Non ci sono più lettere da mostrare. { -award } DOMANDA NOME assegna una parola.
nobodys_turn = Non è il turno di nessuno. { -seat } NOME dà un posto, e { -end } chiude la partita.
already_solved = { $name } ha già i punti della domanda ({ $question }). { -score } NOME +3 corregge un punteggio.
word_moved = L’host assegna invece { $prize } a { $name }, con i suoi { $points } punti.
word_given = L’host dà { $points } punti per { $prize } anche a { $name }.
form_accepted = Ora «{ $form }» vale per la domanda ({ $question }).
form_is_taken = È una risposta alla domanda ({ $question }), quindi non può valere per un’altra parola.
already_auto = La partita la conduce già il computer. { -assist } la affida a te.
already_assisted = La partita aspetta già i tuoi clic. { -auto } la affida al computer.
mode_auto = Da ora conduce il computer.
mode_auto_without_host = L’host non c’è più, quindi da ora conduce il computer.
mode_assisted = Da ora i cubi li gira { $name }.

help_pass = Chiude in anticipo il tuo turno.
help_clue = Ti dà la definizione di una lettera scoperta o, con q davanti al numero, di una domanda.
help_clues = Ti dà tutte le definizioni leggibili, per ultime quelle aperte.
help_wall = Ti descrive il muro, riga per riga.
help_next = Fa avanzare la partita, come un clic sull’orologio.
help_confirm = Come un clic su una domanda: ne conferma la risposta.
help_reveal = Mostra un cubo coperto, o toglie i cubi rossi di una parola.
help_hint = Mostra un’altra lettera di una parola da trovare.
help_skip = Chiude il turno e assegna le risposte in sospeso.
help_award = Dà a qualcuno una parola e i suoi punti, anche se li aveva un’altra persona.
help_accept = Fa valere un’altra forma di una risposta, anche per chi l’ha appena scritta, e la aggiunge allo schema.
help_time = Aggiunge minuti alla partita, o ne toglie.
help_auto = Lascia che il computer giri i cubi e confermi le risposte.
help_assist = Lascia a te girare i cubi e confermare le risposte.

sign_choose_short = Scegli due cubi: 5 40
sign_choose =
    { $answers ->
        [private] Al tuo turno scegli due cubi coperti che non si toccano, per esempio 5 40. Poi tutti hanno { $priority_seconds } secondi per pensare prima del turno successivo.
       *[public] Al tuo turno scegli due cubi coperti che non si toccano, per esempio 5 40. Poi hai { $priority_seconds } secondi per rispondere prima degli altri.
    }
sign_clues_short = Una lettera apre la definizione
sign_clues = Una lettera apre per tutti la definizione della sua parola, su una carta con lo stesso colore e numero. Una parola va in linea retta, in una di otto direzioni.
sign_answer_short =
    { $answers ->
        [private] Scrivi la risposta
       *[public] Rispondi in chat
    }
sign_answer =
    { $answers ->
        [private] Scrivi la risposta senza errori. Il browser la tiene segreta; nella chat di un mondo, sussurrala. Chi dà una parola entro { $window_seconds } secondi dalla prima risposta giusta fa un punto per lettera.
       *[public] Scrivi le risposte nella chat pubblica, senza errori. Una parola vale un punto per lettera. Può rispondere anche il pubblico.
    }
sign_pairs_short =
    Due figure uguali: { $pair_points } { $pair_points ->
        [one] punto
       *[other] punti
    }
sign_pairs =
    Ogni figura compare due volte. Scegli entrambi i cubi nello stesso turno per fare { $pair_points } { $pair_points ->
        [one] punto
       *[other] punti
    }; le altre figure si ricoprono.
status_choose = { $name } sceglie due cubi
status_reveal = L’host gira { $cubes } per { $name }
status_priority = Risponde prima { $name }
status_open = Chiunque può rispondere
status_private = Scrivete la risposta
status_pictures = Restano solo figure
status_timed = { $status } ({ $seconds } s)
status_left =
    { $status }. Restano: { $words } { $words ->
        [one] parola
       *[other] parole
    }, { $pairs } { $pairs ->
        [one] coppia
       *[other] coppie
    }, { $minutes } { $minutes ->
        [one] minuto
       *[other] minuti
    }.
prompt_choose = Tocca a te! Clicca due cubi coperti, o scrivi i loro numeri.
prompt_choose_one = Hai il cubo { $kept }. Scegline un altro.
prompt_priority = Prima tu! Scrivi una risposta, o passa.
prompt_watch = Rispondi quando vuoi, davanti a tutti. Chi è di turno viene prima.
prompt_team_priority = Prima la tua squadra! Scrivi una risposta.
prompt_whisper = Leggi una definizione e scrivi la risposta.
prompt_whisper_or_pass = Scrivi la risposta. Passa quando tutti hanno avuto tempo.
prompt_void = Un attimo: tra poco potrai rispondere.
prompt_no_clue = Guarda il muro. Ogni lettera apre una definizione.
prompt_no_word = Restano solo figure. Ricorda dove sono.
prompt_pass = Nessuna definizione aperta. Memorizza le figure, o passa.
prompt_away = Ci sei ancora? Scrivi qualcosa per riavere i turni.
prompt_host = Conduce il computer.
note_claim = { $name }: { $answer } ({ $question }), da confermare
button_pass = Passa
button_next = Avanti
button_skip = Salta turno
button_auto = Auto
button_assist = Manuale
group_wall = Il muro
group_questions = Domande
question_closed = Domanda { $question }: nessuna lettera scoperta
question_open = Domanda { $question }: aperta
question_solved = Domanda { $question }: risolta
question_window = Domanda { $question }: trovata, sta per chiudersi
question_missed = Domanda { $question }: non l’ha trovata nessuno
window_detail = Qualcuno l’ha trovata! Rispondi ora
window_won = Giusto!
sight_solved = { $sight }, risolta
section_fresh = Appena scoperte
section_others =
    { $answers_out_of_turn ->
        [void] Gli altri aspettano lo scadere del tempo.
       *[held] Gli altri: scrivete pure. Vale se { $name } non indovina.
    }
section_open = Ancora da trovare
section_solved = Risolte
section_missed = Rimaste senza risposta
solved_detail = { $answer } · { $name }
missed_label = { $answer }: { $clue }
lobby_hint = Gira due cubi, leggi le definizioni e scrivi le risposte.
mark_yellow = di turno
mark_green = risponde prima
mark_away = assente
clock_lobby = Ciao!
clock_over = Fine

story_turn = È il turno di { $name }.
story_chose = { $name } sceglie { $cubes }.
story_revealed = Ecco { $cube }.
story_priority = Inizia la precedenza di { $name }.
story_open = Chiunque può rispondere.
story_pair = { $name } trova la coppia «{ $picture }».
story_held = { $name } dice { $answer } ({ $question }): risposta in sospeso.
story_claimed = { $name } dice { $answer } ({ $question }): risposta da confermare.
story_solved = { $answer } ({ $question }) va a { $name }.
story_too_late = { $name } dice { $answer } ({ $question }), troppo tardi.
story_awarded = L’host assegna { $answer } ({ $question }) a { $name }.
story_whispered = { $name } sussurra { $answer } ({ $question }).
story_accepted = L’host accetta «{ $form }» per la domanda ({ $question }).
story_assisted = Da ora i cubi li gira l’host.

whisper_your_answers = In questa partita valgono solo le risposte sussurrate, così nessuno può copiare.
whisper_is_right = Giusto! I punti della domanda ({ $question }) arrivano quando scade il suo tempo.
whisper_is_wrong = Non è la risposta a una definizione aperta. Riprova, con la sola risposta.
window_open =
    Qualcuno ha risolto la domanda ({ $question })! Rispondete entro { $window_seconds } { $window_seconds ->
        [one] secondo
       *[other] secondi
    } per fare punti anche voi.
window_closed = Giusto, ma il tempo per la domanda ({ $question }) è scaduto.
window_solved =
    La risposta ({ $question }) è { $answer }. { $count ->
        [one] L’ha trovata { $count } persona
       *[other] L’hanno trovata in { $count }
    }, per { $points } punti; { $name }, più veloce, ne prende { $bonus } in più.

picture_anchor = ancora
picture_apple = mela
picture_balloon = palloncino
picture_banana = banana
picture_bee = ape
picture_bell = campana
picture_bicycle = bicicletta
picture_butterfly = farfalla
picture_cactus = cactus
picture_car = auto
picture_carrot = carota
picture_castle = castello
picture_cat = gatto
picture_cheese = formaggio
picture_cherries = ciliegie
picture_clover = quadrifoglio
picture_crab = granchio
picture_crown = corona
picture_diamond = diamante
picture_dolphin = delfino
picture_drum = tamburo
picture_duck = anatra
picture_elephant = elefante
picture_fire = fuoco
picture_fish = pesce
picture_fox = volpe
picture_frog = rana
picture_ghost = fantasma
picture_gift = regalo
picture_grapes = uva
picture_guitar = chitarra
picture_hammer = martello
picture_heart = cuore
picture_house = casa
picture_key = chiave
picture_kite = aquilone
picture_ladybird = coccinella
picture_lion = leone
picture_magnet = calamita
picture_moon = luna
picture_mushroom = fungo
picture_octopus = polpo
picture_owl = gufo
picture_panda = panda
picture_penguin = pinguino
picture_pig = maiale
picture_pineapple = ananas
picture_pizza = pizza
picture_rainbow = arcobaleno
picture_robot = robot
picture_rocket = razzo
picture_rose = rosa
picture_boat = barca
picture_scissors = forbici
picture_snail = lumaca
picture_snowman = pupazzo di neve
picture_star = stella
picture_sunflower = girasole
picture_tent = tenda
picture_train = treno
picture_tree = albero
picture_trophy = trofeo
picture_turtle = tartaruga
picture_umbrella = ombrello
picture_watermelon = anguria
picture_aeroplane = aereo
picture_alarm_clock = sveglia
picture_avocado = avocado
picture_basketball = palla da basket
picture_bat = pipistrello
picture_book = libro
picture_boot = stivale
picture_broom = scopa
picture_bulb = lampadina
picture_burger = hamburger
picture_bus = autobus
picture_cake = torta
picture_camel = cammello
picture_camera = fotocamera
picture_candle = candela
picture_chair = sedia
picture_corn = mais
picture_cow = mucca
picture_crocodile = coccodrillo
picture_croissant = cornetto
picture_dice = dado
picture_dinosaur = dinosauro
picture_dog = cane
picture_doughnut = ciambella
picture_dress = vestito
picture_flamingo = fenicottero
picture_football = pallone
picture_giraffe = giraffa
picture_glasses = occhiali
picture_globe = globo
picture_hat = cappello
picture_hedgehog = riccio
picture_helicopter = elicottero
picture_horse = cavallo
picture_hourglass = clessidra
picture_ice_cream = gelato
picture_jigsaw = puzzle
picture_kangaroo = canguro
picture_koala = koala
picture_lemon = limone
picture_lightning = fulmine
picture_lock = lucchetto
picture_masks = maschere
picture_monkey = scimmia
picture_palette = tavolozza
picture_palm = palma
picture_parrot = pappagallo
picture_peacock = pavone
picture_pear = pera
picture_pencil = matita
picture_piano = pianoforte
picture_pumpkin = zucca
picture_rabbit = coniglio
picture_shell = conchiglia
picture_snake = serpente
picture_snowflake = fiocco di neve
picture_socks = calzini
picture_spider = ragno
picture_strawberry = fragola
picture_sun = sole
picture_swan = cigno
picture_target = bersaglio
picture_teddy = orsacchiotto
picture_telephone = telefono
picture_telescope = telescopio
picture_tractor = trattore
picture_trumpet = tromba
picture_tulip = tulipano
picture_unicorn = unicorno
picture_violin = violino
picture_volcano = vulcano
picture_whale = balena
picture_zebra = zebra
picture_alien = alieno
picture_ambulance = ambulanza
picture_ant = formica
picture_axe = ascia
picture_backpack = zaino
picture_basket = cestino
picture_bath = vasca
picture_battery = batteria
picture_bed = letto
picture_boomerang = boomerang
picture_bread = pane
picture_bricks = mattoni
picture_broccoli = broccolo
picture_bucket = secchio
picture_canoe = canoa
picture_caterpillar = bruco
picture_chilli = peperoncino
picture_chocolate = cioccolato
picture_cloud = nuvola
picture_clown = pagliaccio
picture_coconut = cocco
picture_coffee = caffè
picture_compass = bussola
picture_door = porta
picture_dragon = drago
picture_eagle = aquila
picture_egg = uovo
picture_envelope = busta
picture_eye = occhio
picture_feather = piuma
picture_flag = bandiera
picture_fountain = fontana
picture_gloves = guanti
picture_goat = capra
picture_headphones = cuffie
picture_honey = miele
picture_hot_dog = hot dog
picture_jeans = jeans
picture_ladder = scala
picture_leaf = foglia
picture_lobster = aragosta
picture_lollipop = lecca-lecca
picture_medal = medaglia
picture_microphone = microfono
picture_microscope = microscopio
picture_motorbike = moto
picture_mountain = montagna
picture_mouse = topo
picture_onion = cipolla
picture_parachute = paracadute
picture_peanuts = arachidi
picture_planet = pianeta
picture_popcorn = popcorn
picture_pretzel = brezel
picture_radio = radio
picture_rhino = rinoceronte
picture_ring = anello
picture_rooster = gallo
picture_saxophone = sassofono
picture_scales = bilancia
picture_scarf = sciarpa
picture_scorpion = scorpione
picture_shark = squalo
picture_sheep = pecora
picture_shield = scudo
picture_shirt = maglietta
picture_skateboard = skateboard
picture_skull = teschio
picture_spoon = cucchiaio
picture_squirrel = scoiattolo
picture_suitcase = valigia
picture_swords = spade
picture_teapot = teiera
picture_television = televisore
picture_tiger = tigre
picture_tooth = dente
picture_tornado = tornado
picture_traffic_light = semaforo
picture_trident = tridente
picture_vase = vaso
picture_wave = onda
picture_wrench = chiave inglese
picture_yarn = gomitolo

setting_mode = Chi gira i cubi
setting_mode_help = Se la partita va da sola, o aspetta che un host giri i cubi e confermi le risposte.
setting_min_players = Giocatori necessari
setting_min_players_help = Quanti devono avere un posto perché la partita possa iniziare.
setting_seats = Posti
setting_seats_help = Chi non ne ha uno è tra il pubblico: risponde e fa punti, ma non ha turni.
setting_ask_seconds = Tempo tra i solleciti (secondi)
setting_ask_seconds_help = Ogni quanto si chiedono i due cubi a chi è di turno.
setting_asks = Solleciti
setting_asks_help = Dopo tante richieste, il turno viene saltato.
setting_priority_seconds = Precedenza (secondi)
setting_priority_seconds_help = Il tempo in cui chi è di turno risponde prima degli altri.
setting_memory_seconds = Precedenza dopo l’ultima parola (secondi)
setting_memory_seconds_help = Sostituisce la precedenza quando restano solo figure.
setting_picture_seconds = Figure visibili per (secondi)
setting_picture_seconds_help = Una figura senza la sua gemella si ricopre dopo questo tempo.
setting_open_seconds = Gioco aperto (secondi)
setting_open_seconds_help = Il tempo, dopo la precedenza, in cui fa punti la prima risposta giusta.
setting_red_seconds = Durata dei cubi rossi (secondi)
setting_red_seconds_help = Per quanto i cubi di una parola risolta restano rossi prima di mostrarla.
setting_time_limit_minutes = Durata massima (minuti)
setting_time_limit_minutes_help = A quel punto la partita finisce, qualunque cosa resti.
setting_pair_points = Punti per coppia
setting_pair_points_help = Per due figure uguali girate nello stesso turno.
setting_line_words = Messaggio più lungo (parole)
setting_line_words_help = Una risposta vale in un messaggio che non supera questo numero di parole.
setting_letter_marks = Numeri sulle lettere
setting_letter_marks_help = Ogni lettera scoperta porta il numero della sua domanda, così non serve distinguere i colori.
setting_level = Livello delle parole
setting_level_help = Per un nuovo schema. Facile va bene per i bambini; con difficile, agli adulti serve qualche lettera.
setting_answers_out_of_turn = Risposte nella precedenza altrui
setting_answers_out_of_turn_help = Se una risposta giusta resta in sospeso fino alla fine della precedenza, o non vale.
setting_answers_while_choosing = Risposte durante la scelta dei cubi
setting_answers_while_choosing_help = Se valgono o no.
setting_active_points = Punti per il distintivo «attivo»
setting_active_points_help = Lo riceve chi arriva a questo punteggio.
setting_silver_points = Punti per il distintivo «argento»
setting_silver_points_help = Lo riceve chi arriva a questo punteggio.
setting_answers = Risposte
setting_answers_help = In pubblico fa punti la prima risposta giusta. In privato tutti sussurrano e possono fare punti con ogni parola.
setting_window_seconds = Tempo per accodarsi (secondi)
setting_window_seconds_help = Con le risposte private, per quanto gli altri possono ancora fare punti dopo la prima risposta giusta.
setting_near_miss = Dire «quasi»
setting_near_miss_help = Chi manca la risposta per un solo errore lo viene a sapere in privato.
setting_finale_seconds = Fine dopo l’ultima parola (secondi)
setting_finale_seconds_help = Quanto dura la caccia alle coppie rimaste.
setting_first_turn_seconds = Tempo per il primo turno (secondi)
setting_first_turn_seconds_help = Dà a ogni persona più tempo per la prima scelta e le prime definizioni, per leggere lo schermo.
choice_auto = Il gioco stesso
choice_assisted = Un host
choice_held = In sospeso
choice_void = Non valgono
choice_count = Valgono
choice_public = In pubblico
choice_private = In privato
choice_mixed = Misto
choice_easy = Facile
choice_medium = Medio
choice_hard = Difficile
preset_show = Classica
preset_show_help = A turno, come nel gioco originale, senza lunga caccia finale. Per 3–6 persone.
preset_class = Classe
preset_class_help = La classe sceglie a turno e risponde in segreto; un resoconto dice chi sapeva cosa. Per una lezione.
preset_relaxed = Con calma
preset_relaxed_help = Il doppio del tempo per tutto. Adatta a principianti, telefoni e lettori di schermo.
preset_brisk = Svelta
preset_brisk_help = Turni veloci: 12 secondi per rispondere prima degli altri, e 4 quando restano solo figure.
preset_former = Vecchie regole
preset_former_help = Nella precedenza può rispondere solo chi è di turno; durante la scelta dei cubi, nessuno.
preset_first = Prime regole
preset_first_help = Le vecchie regole, con 30 secondi di precedenza.
