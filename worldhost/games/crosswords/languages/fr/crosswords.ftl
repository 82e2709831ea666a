### French. This translation is model-written; glossary.md has its terms.

name = Cross Words & Memory
# The shipped board whose clues are in this language has its title in it too.
board_name =
    { $board ->
        [Venice] Venise
       *[other] { $board }
    }
title = Cross Words & Memory : { board_name }

advice_visitor_waiting = Tape { -join } pour prendre place, ou reste dans le public et réponds de là. { -rules } explique le jeu.
advice_player_waiting = Tu es de la partie ! À ton tour, choisis deux cubes. Une lettre ouvre une définition : tape la réponse.
advice_host_waiting =
    Tu es hôte. Tape { -start } dès qu’il y a au moins { $min_players } { $min_players ->
        [one] joueur
       *[other] joueurs
    }. { -help } liste tes commandes.
advice_visitor = Une partie est en cours. Quand une lettre apparaît, clique dessus pour lire sa définition, puis tape la réponse. Tape { -join } pour avoir aussi ton tour.
advice_queued = Tu attends une place, mais tu peux déjà répondre : quand une lettre apparaît, clique dessus pour lire sa définition, puis tape la réponse.
advice_player = À ton tour, choisis deux cubes cachés, par exemple 5 40. Lis une définition, et tape la réponse.
advice_host = Tu es hôte, et une partie est en cours. Avec { -assist }, c’est toi qui retournes les cubes ; avec { -auto }, c’est l’ordinateur. { -help } liste tes commandes.

started =
    C’est parti : { board_name }. Le mur cache { $words } { $words ->
        [one] mot
       *[other] mots
    } et { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    } d’images.
answers_in = Sur cette grille, les réponses sont en { $language }.
turn = { $name }, à toi : choisis deux cubes cachés. En attendant, tout le monde peut répondre.
turn_without_answers = { $name }, à toi : choisis deux cubes cachés. Personne ne peut encore répondre.
ask_again =
    { $name }, quels sont tes deux cubes ? Encore { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
ask_again_for_one =
    { $name }, quel cube avec le { $kept } ? Encore { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
kept = Tu as le { $kept }. Choisis un autre cube caché qui ne le touche pas.
kept_dropped = Le cube { $kept } n’est plus caché. Choisis deux autres cubes.
kept_replaced = Tu as lâché le { $kept }. Choisis deux cubes cachés.
kept_put_back = Tu as reposé le { $kept }. Choisis deux cubes cachés.
off_the_board = Le { $cube } n’est pas sur le mur. Choisis un cube de 1 à { $last }.
not_hidden = Le cube { $cube } n’est pas caché. Choisis-en un qui montre son numéro.
same_cube = Tu as déjà le { $cube }. Choisis un autre cube.
neighbour = Le { $cube } touche le { $kept }. Choisis un cube plus loin.
too_many_numbers = Ça fait plus de deux numéros. Donnes-en juste deux, par exemple 5 40.
whispered_numbers = Les numéros chuchotés ne comptent pas. Dis-les dans le chat public.
whispered = Les réponses chuchotées ne comptent pas. Dis-les dans le chat public, ou tape { -help }.
not_your_turn = C’est { $name } qui joue. Tu choisiras tes cubes à ton tour.
nothing_to_pass = Tu ne peux passer qu’à ton tour. { -status } te dit qui joue.
chosen = { $name } choisit { $cubes }. Tout le monde peut répondre jusqu’à ce que l’hôte retourne un cube.
chosen_without_answers = { $name } choisit { $cubes }. Personne ne peut encore répondre.
revealed = On découvre { $cubes }.
pair =
    { $name } trouve la paire « { $picture } » : { $points } { $points ->
        [one] point
       *[other] points
    } !
priority =
    { $name } répond en premier, pendant { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
priority_alone =
    { $name } a { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } pour répondre, et personne d’autre.
priority_private =
    Chuchotez vos réponses ! Prochains cubes dans { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
priority_pictures =
    Retenez bien les images : { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
name_and_team = L’équipe { $team }
open = Maintenant, tout le monde peut répondre.
open_without_players = Personne ne peut jouer de tour ; { -join } donne une place. Tout le monde peut répondre.
open_without_cubes = Il n’y a plus de cube caché. Tout le monde peut répondre.
passes = { $name } passe.
ran_out = Temps écoulé pour { $name }.
went_away = { $name } semble ailleurs, et n’aura plus de tour avant d’avoir dit quelque chose.
came_back = { $name } est de retour.

clue = { $clue } ({ $question })
about_brackets = Le nombre entre parenthèses après une définition est le numéro de la question, pas la longueur de la réponse.
almost = Presque ! Vérifie l’orthographe et réessaie.
solved_clues = Déjà trouvé : { $clues }
no_clues = Pas de définition pour l’instant. Chaque nouvelle lettre ouvre celle de son mot.
no_letter_there = Le cube { $cube } ne montre pas de lettre, donc pas de définition. { -clues } liste celles qu’on peut lire.
no_letter_yet = Aucune lettre de la question ({ $question }) n’est encore visible. { -clues } liste les définitions qu’on peut lire.
no_such_question = Cette question n’existe pas. La dernière est la ({ $last }).
how_answers_are_held = Tu sais ? Tape-le tout de suite, même hors de ton tour. Si la personne qui joue ne trouve pas, la première bonne réponse marque.
solved = { $name } trouve la ({ $question }) : { $answer }, pour { $points } points !
prize_word = { $answer } ({ $question })
prize_pair = une paire
cue_solved = { $name } trouve { $answer } +{ $points }
cue_solved_by_many =
    { $answer } : { $count } { $count ->
        [one] l’a
       *[other] l’ont
    } trouvé
cue_pair = { $name } trouve une paire +{ $points }
wall_row = Rangée { $row } : { $cubes }
sight_letter = { $cube } : { $letter }
sight_marked_letter = { $cube } : { $letter } ({ $question })
sight_picture = { $cube } : { $picture }
sight_red = { $cube } : rouge
sight_blank = { $cube } : vide

time_warning = Plus que cinq minutes.
finale_begins =
    C’était le dernier mot. La chasse aux paires se termine dans { $finale_seconds } { $finale_seconds ->
        [one] seconde
       *[other] secondes
    }.
time_is_up = Le temps est écoulé.
time_changed =
    L’hôte change la durée : il reste { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
standstill = Personne n’a marqué depuis cinq minutes, et il n’y a plus de cube caché.
badge_active = actif
badge_silver = argent
badge_gold = or
badge_active_help =
    Dès { $active_points } { $active_points ->
        [one] point
       *[other] points
    }
badge_silver_help =
    Dès { $silver_points } { $silver_points ->
        [one] point
       *[other] points
    }
badge_gold_help = Pour une victoire
honour_quickest = Réponse éclair
honour_longest = Mot le plus long
honour_memory = Meilleure mémoire
honour_seconds = { $name } · { $answer } en { $seconds } s
honour_word = { $name } · { $answer }
honour_pairs =
    { LIST($names) } · { $count } { $count ->
        [one] paire
       *[other] paires
    }

host_click_cubes =
    Clique sur { $count ->
        [one] le cube
       *[other] les cubes
    } { $cubes }.
host_click_clock_for_priority = Clique sur le chrono pour lancer le temps de réponse.
host_click_clock_for_turn = Clique sur le chrono, ou tape { -next }, pour le tour suivant.
host_confirm = { $name } a trouvé { $answer }. Clique sur la question ({ $question }) pour valider.
host_click_red = Clique sur un cube rouge de la ({ $question }), par exemple le { $cube }, pour montrer le mot.
host_nothing_waits = Rien à faire pour l’instant.
host_not_chosen = Le cube { $cube } n’a pas été choisi ; { -reveal } { $cube } le montrerait quand même. { $next }
host_turned_already = Le cube { $cube } a déjà été retourné, et son image s’est recachée. { $next }
host_no_claim = Rien à valider pour la ({ $question }) ; { -award } { $question } NOM l’attribuerait quand même. { $next }
host_not_the_clock = Inutile de cliquer sur le chrono maintenant. { $next }
host_clock_is_automatic = L’ordinateur tient le chrono. { -skip } termine un tour, et { -assist } te confie le chrono.
host_reveals = L’hôte montre { $cube }.
host_skips = { $name }, l’hôte met fin à ton tour.
hint = Un indice ! { $cube }.
no_hint = Il n’y a plus de lettre à montrer. { -award } QUESTION NOM attribue un mot.
nobodys_turn = Ce n’est le tour de personne. { -seat } NOM donne une place, et { -end } termine la partie.
already_solved = { $name } a déjà les points de la ({ $question }). { -score } NOM +3 corrige un score.
word_moved = L’hôte attribue finalement { $prize } à { $name }, avec ses { $points } points.
word_given = L’hôte donne aussi { $points } points à { $name } pour { $prize }.
form_accepted = « { $form } » compte désormais pour la ({ $question }).
form_is_taken = C’est une réponse à la ({ $question }) : elle ne peut pas compter pour un autre mot.
already_auto = L’ordinateur mène déjà la partie. { -assist } te la confie.
already_assisted = La partie attend déjà tes clics. { -auto } la confie à l’ordinateur.
mode_auto = L’ordinateur mène désormais la partie.
mode_auto_without_host = L’hôte n’est plus là : l’ordinateur mène désormais la partie.
mode_assisted = { $name } retourne désormais les cubes.

help_pass = Termine ton tour plus tôt.
help_clue = Te donne la définition d’une lettre visible ou, avec q devant le numéro, d’une question.
help_clues = Te donne toutes les définitions lisibles, celles à trouver en dernier.
help_wall = Te décrit le mur, rangée par rangée.
help_next = Fait avancer la partie, comme un clic sur le chrono.
help_confirm = Comme un clic sur une question : valide sa réponse.
help_reveal = Montre un cube caché, ou enlève les cubes rouges d’un mot.
help_hint = Montre une lettre de plus d’un mot à trouver.
help_skip = Termine le tour, et attribue les réponses en réserve.
help_award = Donne un mot et ses points à quelqu’un, même si une autre personne les avait.
help_accept = Accepte une autre forme d’une réponse, y compris pour qui vient de la taper, et l’ajoute à la grille.
help_time = Ajoute des minutes à la partie, ou en retire.
help_auto = Laisse l’ordinateur retourner les cubes et valider les réponses.
help_assist = Te laisse retourner les cubes et valider les réponses.

sign_choose_short = Choisis deux cubes : 5 40
sign_choose =
    { $answers ->
        [private] À ton tour, choisis deux cubes cachés qui ne se touchent pas, par exemple 5 40. Tout le monde a ensuite { $priority_seconds } secondes pour réfléchir avant le tour suivant.
       *[public] À ton tour, choisis deux cubes cachés qui ne se touchent pas, par exemple 5 40. Tu as ensuite { $priority_seconds } secondes pour répondre avant les autres.
    }
sign_clues_short = Une lettre ouvre sa définition
sign_clues = Une lettre ouvre pour tous la définition de son mot, sur une carte de même couleur et de même numéro. Un mot va en ligne droite, dans l’une des huit directions.
sign_answer_short =
    { $answers ->
        [private] Tape ta réponse
       *[public] Réponds dans le chat
    }
sign_answer =
    { $answers ->
        [private] Tape ta réponse sans faute. Le navigateur la garde secrète ; dans le chat d’un monde, chuchote-la. Qui donne un mot dans les { $window_seconds } secondes après la première bonne réponse marque un point par lettre.
       *[public] Tape tes réponses dans le chat public, sans faute. Un mot rapporte un point par lettre. Le public peut répondre aussi.
    }
sign_pairs_short =
    Une paire d’images : { $pair_points } { $pair_points ->
        [one] point
       *[other] points
    }
sign_pairs =
    Chaque image est là deux fois. Choisis ses deux cubes dans le même tour pour gagner { $pair_points } { $pair_points ->
        [one] point
       *[other] points
    } ; les autres images se recachent.
status_choose = { $name } choisit deux cubes
status_reveal = L’hôte retourne { $cubes } pour { $name }
status_priority = { $name } répond en premier
status_open = Tout le monde peut répondre
status_private = Tapez votre réponse
status_pictures = Il ne reste que des images
status_timed = { $status } ({ $seconds } s)
status_left =
    { $status }. Il reste { $words } { $words ->
        [one] mot
       *[other] mots
    }, { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    } et { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
prompt_choose = À toi ! Clique sur deux cubes cachés, ou tape leurs numéros.
prompt_choose_one = Tu as le { $kept }. Choisis encore un cube.
prompt_priority = À toi d’abord ! Tape une réponse, ou passe.
prompt_watch = Réponds quand tu veux, devant tous. Qui a la main passe avant.
prompt_team_priority = Ton équipe d’abord ! Tape une réponse.
prompt_whisper = Lis une définition, et tape ta réponse.
prompt_whisper_or_pass = Tape ta réponse. Passe quand tout le monde a eu le temps.
prompt_void = Patience : tu pourras répondre dans un instant.
prompt_no_clue = Surveille le mur. Chaque lettre ouvre une définition.
prompt_no_word = Il ne reste que des images. Retiens où elles sont.
prompt_pass = Pas de définition ouverte. Retiens les images, ou passe.
prompt_away = Toujours là ? Dis un mot pour retrouver ton tour.
prompt_host = L’ordinateur mène la partie.
note_claim = { $name } : { $answer } ({ $question }), à valider
button_pass = Passer
button_next = Suite
button_skip = Sauter
button_auto = Auto
button_assist = Manuel
group_wall = Le mur
group_questions = Questions
question_closed = Question { $question } : aucune lettre visible
question_open = Question { $question } : ouverte
question_solved = Question { $question } : résolue
question_window = Question { $question } : trouvée, bientôt fermée
question_missed = Question { $question } : personne n’a trouvé
window_detail = Quelqu’un l’a ! Réponds vite
window_won = Bravo !
sight_solved = { $sight }, mot trouvé
section_fresh = À l’instant
section_others =
    { $answers_out_of_turn ->
        [void] Les autres attendent la fin du chrono.
       *[held] Les autres : tapez aussi. Ça compte si { $name } ne trouve pas.
    }
section_open = Encore à trouver
section_solved = Trouvés
section_missed = Personne n’a trouvé
solved_detail = { $answer } · { $name }
missed_label = { $answer } : { $clue }
lobby_hint = Retourne deux cubes, lis les définitions et tape les réponses.
mark_yellow = à son tour
mark_green = répond en premier
mark_away = ailleurs
clock_lobby = Bienvenue
clock_over = Fin

story_turn = C’est { $name } qui joue.
story_chose = { $name } choisit { $cubes }.
story_revealed = On découvre { $cube }.
story_priority = { $name } a la priorité.
story_open = Tout le monde peut répondre.
story_pair = { $name } trouve la paire « { $picture } ».
story_held = { $name } dit { $answer } ({ $question }) : réponse en réserve.
story_claimed = { $name } dit { $answer } ({ $question }) : réponse à valider.
story_solved = { $answer } ({ $question }) revient à { $name }.
story_too_late = { $name } dit { $answer } ({ $question }), trop tard.
story_awarded = L’hôte attribue { $answer } ({ $question }) à { $name }.
story_whispered = { $name } chuchote { $answer } ({ $question }).
story_accepted = L’hôte accepte « { $form } » pour la ({ $question }).
story_assisted = L’hôte retourne désormais les cubes.

whisper_your_answers = Dans cette partie, seules les réponses chuchotées comptent, pour que personne ne copie.
whisper_is_right = Bravo ! Tu auras les points de la ({ $question }) à la fin de son délai.
whisper_is_wrong = Ça ne répond à aucune définition ouverte. Réessaie, avec la réponse seule.
window_open =
    Quelqu’un a trouvé la ({ $question }) ! Vous avez { $window_seconds } { $window_seconds ->
        [one] seconde
       *[other] secondes
    } pour répondre et marquer aussi.
window_closed = C’est juste, mais le délai de la ({ $question }) est écoulé.
window_solved =
    La ({ $question }), c’était { $answer }. { $count } { $count ->
        [one] personne l’a
       *[other] personnes l’ont
    } trouvée, pour { $points } points ; { $name }, plus rapide, en gagne { $bonus } de plus.

picture_anchor = ancre
picture_apple = pomme
picture_balloon = ballon
picture_banana = banane
picture_bee = abeille
picture_bell = cloche
picture_bicycle = vélo
picture_butterfly = papillon
picture_cactus = cactus
picture_car = voiture
picture_carrot = carotte
picture_castle = château
picture_cat = chat
picture_cheese = fromage
picture_cherries = cerises
picture_clover = trèfle
picture_crab = crabe
picture_crown = couronne
picture_diamond = diamant
picture_dolphin = dauphin
picture_drum = tambour
picture_duck = canard
picture_elephant = éléphant
picture_fire = feu
picture_fish = poisson
picture_fox = renard
picture_frog = grenouille
picture_ghost = fantôme
picture_gift = cadeau
picture_grapes = raisin
picture_guitar = guitare
picture_hammer = marteau
picture_heart = cœur
picture_house = maison
picture_key = clé
picture_kite = cerf-volant
picture_ladybird = coccinelle
picture_lion = lion
picture_magnet = aimant
picture_moon = lune
picture_mushroom = champignon
picture_octopus = pieuvre
picture_owl = hibou
picture_panda = panda
picture_penguin = manchot
picture_pig = cochon
picture_pineapple = ananas
picture_pizza = pizza
picture_rainbow = arc-en-ciel
picture_robot = robot
picture_rocket = fusée
picture_rose = rose
picture_boat = bateau
picture_scissors = ciseaux
picture_snail = escargot
picture_snowman = bonhomme de neige
picture_star = étoile
picture_sunflower = tournesol
picture_tent = tente
picture_train = train
picture_tree = arbre
picture_trophy = trophée
picture_turtle = tortue
picture_umbrella = parapluie
picture_watermelon = pastèque
picture_aeroplane = avion
picture_alarm_clock = réveil
picture_avocado = avocat
picture_basketball = ballon de basket
picture_bat = chauve-souris
picture_book = livre
picture_boot = botte
picture_broom = balai
picture_bulb = ampoule
picture_burger = burger
picture_bus = bus
picture_cake = gâteau
picture_camel = chameau
picture_camera = appareil photo
picture_candle = bougie
picture_chair = chaise
picture_corn = maïs
picture_cow = vache
picture_crocodile = crocodile
picture_croissant = croissant
picture_dice = dé
picture_dinosaur = dinosaure
picture_dog = chien
picture_doughnut = donut
picture_dress = robe
picture_flamingo = flamant rose
picture_football = ballon de foot
picture_giraffe = girafe
picture_glasses = lunettes
picture_globe = globe
picture_hat = chapeau
picture_hedgehog = hérisson
picture_helicopter = hélicoptère
picture_horse = cheval
picture_hourglass = sablier
picture_ice_cream = glace
picture_jigsaw = puzzle
picture_kangaroo = kangourou
picture_koala = koala
picture_lemon = citron
picture_lightning = éclair
picture_lock = cadenas
picture_masks = masques
picture_monkey = singe
picture_palette = palette
picture_palm = palmier
picture_parrot = perroquet
picture_peacock = paon
picture_pear = poire
picture_pencil = crayon
picture_piano = piano
picture_pumpkin = citrouille
picture_rabbit = lapin
picture_shell = coquillage
picture_snake = serpent
picture_snowflake = flocon
picture_socks = chaussettes
picture_spider = araignée
picture_strawberry = fraise
picture_sun = soleil
picture_swan = cygne
picture_target = cible
picture_teddy = nounours
picture_telephone = téléphone
picture_telescope = télescope
picture_tractor = tracteur
picture_trumpet = trompette
picture_tulip = tulipe
picture_unicorn = licorne
picture_violin = violon
picture_volcano = volcan
picture_whale = baleine
picture_zebra = zèbre
picture_alien = extraterrestre
picture_ambulance = ambulance
picture_ant = fourmi
picture_axe = hache
picture_backpack = sac à dos
picture_basket = panier
picture_bath = baignoire
picture_battery = pile
picture_bed = lit
picture_boomerang = boomerang
picture_bread = pain
picture_bricks = briques
picture_broccoli = brocoli
picture_bucket = seau
picture_canoe = canoë
picture_caterpillar = chenille
picture_chilli = piment
picture_chocolate = chocolat
picture_cloud = nuage
picture_clown = clown
picture_coconut = noix de coco
picture_coffee = café
picture_compass = boussole
picture_door = porte
picture_dragon = dragon
picture_eagle = aigle
picture_egg = œuf
picture_envelope = enveloppe
picture_eye = œil
picture_feather = plume
picture_flag = drapeau
picture_fountain = fontaine
picture_gloves = gants
picture_goat = chèvre
picture_headphones = casque audio
picture_honey = miel
picture_hot_dog = hot-dog
picture_jeans = jean
picture_ladder = échelle
picture_leaf = feuille
picture_lobster = homard
picture_lollipop = sucette
picture_medal = médaille
picture_microphone = micro
picture_microscope = microscope
picture_motorbike = moto
picture_mountain = montagne
picture_mouse = souris
picture_onion = oignon
picture_parachute = parachute
picture_peanuts = cacahuètes
picture_planet = planète
picture_popcorn = pop-corn
picture_pretzel = bretzel
picture_radio = radio
picture_rhino = rhinocéros
picture_ring = bague
picture_rooster = coq
picture_saxophone = saxophone
picture_scales = balance
picture_scarf = écharpe
picture_scorpion = scorpion
picture_shark = requin
picture_sheep = mouton
picture_shield = bouclier
picture_shirt = tee-shirt
picture_skateboard = skateboard
picture_skull = crâne
picture_spoon = cuillère
picture_squirrel = écureuil
picture_suitcase = valise
picture_swords = épées
picture_teapot = théière
picture_television = télévision
picture_tiger = tigre
picture_tooth = dent
picture_tornado = tornade
picture_traffic_light = feu tricolore
picture_trident = trident
picture_vase = vase
picture_wave = vague
picture_wrench = clé à molette
picture_yarn = pelote

setting_mode = Qui retourne les cubes
setting_mode_help = La partie tourne toute seule, ou attend qu’un hôte retourne les cubes et valide les réponses.
setting_min_players = Joueurs nécessaires
setting_min_players_help = Le nombre de places à occuper avant de pouvoir commencer.
setting_seats = Places
setting_seats_help = Les autres forment le public : il répond et marque, mais n’a pas de tour.
setting_ask_seconds = Délai entre deux rappels (secondes)
setting_ask_seconds_help = On redemande ses deux cubes au joueur à cet intervalle.
setting_asks = Rappels
setting_asks_help = Après ce nombre de demandes, le tour est sauté.
setting_priority_seconds = Priorité (secondes)
setting_priority_seconds_help = Le temps pendant lequel la personne qui joue répond avant les autres.
setting_memory_seconds = Priorité après le dernier mot (secondes)
setting_memory_seconds_help = Remplace la priorité quand il ne reste que des images.
setting_picture_seconds = Images visibles pendant (secondes)
setting_picture_seconds_help = Une image sans sa paire se recache après ce délai.
setting_open_seconds = Jeu ouvert (secondes)
setting_open_seconds_help = Le temps, après la priorité, où la première bonne réponse marque.
setting_red_seconds = Durée des cubes rouges (secondes)
setting_red_seconds_help = Le temps pendant lequel les cubes d’un mot trouvé restent rouges avant de le montrer.
setting_time_limit_minutes = Durée maximale (minutes)
setting_time_limit_minutes_help = La partie s’arrête alors, quoi qu’il reste.
setting_pair_points = Points par paire
setting_pair_points_help = Pour deux images identiques retournées dans le même tour.
setting_line_words = Longueur d’un message (mots)
setting_line_words_help = Une réponse compte dans un message qui ne dépasse pas ce nombre de mots.
setting_letter_marks = Numéros sur les lettres
setting_letter_marks_help = Chaque lettre visible porte le numéro de sa question : pas besoin de distinguer les couleurs.
setting_level = Niveau des mots
setting_level_help = Pour une nouvelle grille. Facile convient aux enfants ; en difficile, il faut quelques lettres aux adultes.
setting_answers_out_of_turn = Réponses pendant la priorité d’un autre
setting_answers_out_of_turn_help = Une bonne réponse reste en réserve jusqu’à la fin de la priorité, ou ne compte pas.
setting_answers_while_choosing = Réponses pendant le choix des cubes
setting_answers_while_choosing_help = Indique si elles comptent.
setting_active_points = Points pour le badge « actif »
setting_active_points_help = Qui atteint ce score le reçoit.
setting_silver_points = Points pour le badge « argent »
setting_silver_points_help = Qui atteint ce score le reçoit.
setting_answers = Réponses
setting_answers_help = En public, la première bonne réponse marque. En privé, tout le monde chuchote et peut marquer sur chaque mot.
setting_window_seconds = Délai pour suivre (secondes)
setting_window_seconds_help = En privé, le temps laissé aux autres pour marquer après la première bonne réponse.
setting_near_miss = Dire « presque »
setting_near_miss_help = Qui est à une faute de la réponse l’apprend en privé.
setting_finale_seconds = Fin après le dernier mot (secondes)
setting_finale_seconds_help = La durée de la chasse aux dernières paires.
setting_first_turn_seconds = Durée du premier tour (secondes)
setting_first_turn_seconds_help = Laisse à chaque personne plus de temps pour son premier choix et ses premières définitions.
choice_auto = Le jeu lui-même
choice_assisted = Un hôte
choice_held = En réserve
choice_void = Ne comptent pas
choice_count = Comptent
choice_public = En public
choice_private = En privé
choice_mixed = Varié
choice_easy = Facile
choice_medium = Moyen
choice_hard = Difficile
preset_show = Classique
preset_show_help = Chacun son tour, comme dans le jeu original, sans longue chasse à la fin. Pour 3 à 6 personnes.
preset_class = Classe
preset_class_help = Les élèves jouent à tour de rôle et répondent en secret, et un bilan dit qui savait quoi. Pour un cours.
preset_relaxed = Tranquille
preset_relaxed_help = Deux fois plus de temps pour tout. Bien pour débuter, sur téléphone ou avec un lecteur d’écran.
preset_brisk = Rapide
preset_brisk_help = Des tours rapides : 12 secondes pour répondre en premier, et 4 quand il ne reste que des images.
preset_former = Anciennes règles
preset_former_help = Pendant la priorité, seule la personne qui joue peut répondre ; pendant le choix des cubes, personne.
preset_first = Premières règles
preset_first_help = Les anciennes règles, avec 30 secondes de priorité.
