### French. This translation is model-written; glossary.md has its terms.

name = Mastermind
title = Mastermind
the_daemon = l’ordinateur
token = { $name }
five = { $earth } { $air } { $water } { $fire } { $void }
spot_earth = Terre
spot_air = Air
spot_water = Eau
spot_fire = Feu
spot_void = Vide

advice_visitor_waiting = Tape { -join } pour prendre place. { -rules } explique le jeu.
advice_player_waiting = Tu as une place. À chaque manche, une personne crée un code secret de cinq jetons, et les autres font la course pour le deviner.
advice_host_waiting = Tu es hôte. Tape { -start } quand tout le monde a pris place. { -help } liste tes commandes.
advice_host = Tu es hôte, et une partie est en cours. { -skip } écourte une attente. { -help } liste tes commandes.
advice_visitor = Une partie est en cours. Tape { -join } pour jouer dès la prochaine manche.
advice_next_round = Tu joues dès la prochaine manche. D’ici là, observe les cartes.
advice_next_match = C’est la dernière manche : tu joues dès la prochaine partie.
advice_code = C’est toi qui crées le code de cette manche. Remplis ta carte en cliquant, ou chuchote cinq jetons : { -code } { $example }
advice_maker = Le code de cette manche est le tien : tu ne devines donc pas. Observe les cartes.
advice_wait = { $name } crée le code. Tu devineras quand il sera posé.
advice_guess = Remplis ta carte en cliquant sur les jetons, puis sur Poser. Ou chuchote cinq jetons : { -guess } { $example }

started =
    C’est parti pour { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }. Le total le plus bas gagne. Les jetons : { $names }.
cards_stay_down = Quelle foule ! Tout le monde voit tes marques, mais personne d’autre ne voit tes jetons.
round_began = Manche { $round } sur { $rounds } : { $name } crée le code.
code_set = { $name } a créé le code. Posez vos cartes, en cliquant ou en chuchotant { -guess }.
code_set_for = L’ordinateur a créé le code pour { $name }. Posez vos cartes, en cliquant ou en chuchotant { -guess }.
code_set_by_daemon = Manche { $round } sur { $rounds } : l’ordinateur a créé le code. Posez vos cartes, en cliquant ou en chuchotant { -guess }.
your_code = Ton code : { $code }.
code_is_set = Le code de cette manche est déjà posé. { -status } te dit où elle en est.
not_maker = C’est { $name } qui crée le code de cette manche. Attends-le, puis chuchote { -guess } et cinq jetons.
no_code = Aucun code n’est posé pour l’instant. { -status } te dit où en est la partie.
no_code_of_yours = Tu n’as pas de code en jeu. { -status } te dit qui crée celui de la manche.
came_late = La partie a commencé : tu joues dès la prochaine manche. Chaque manche manquée te coûte son pire score.
host_skips = L’hôte écourte l’attente.
no_guessers = Il n’y a plus personne pour deviner : la manche s’arrête.

five_tokens = Une carte a cinq cases, et tu en as rempli { $count }. Donne un jeton par case, comme ceci : { $example }
unknown_token = « { $word } » n’est pas un jeton. Au choix : { $tokens }.
ambiguous_token = Plusieurs jetons commencent par « { $word } » : { $tokens }. Ajoute quelques lettres.
needs_command = Ça ne compte pas encore. Chuchote-le de nouveau, avec { $command } devant les jetons.
card_unfinished = Ta carte a une case vide. Clique sur un jeton par case, ou chuchote les cinq après { -guess } ou { -code }.
tokens_are = Les jetons : { $names }. Le début d’un nom suffit, si aucun autre ne commence pareil.
your_card = Ta carte : { $tokens }. Tu peux la changer tant que les cartes ne sont pas retournées.
is_ready = { $name } a posé sa carte.
reveal = Essai { $reveal } sur { $max_cards } :
reveal_empty = Essai { $reveal } sur { $max_cards } : personne n’a posé de carte.
card = { $name } : { $tokens } (honneur { $honour }, destin { $fate })
more_cards = Et { $count } de plus. { -cards } les liste toutes.
no_cards = Cette carte n’est pas sur la table. { -status } te dit combien d’essais ont eu lieu.
only_last_reveal = Ce sont les cartes du dernier essai. Pour un essai précédent, ajoute son numéro : { -cards } 1
cracked =
    { LIST($names) } { $count ->
        [one] perce
       *[other] percent
    } le code : { $code } ! Score : { $points } ; le pire de la manche est { $worst }.
cue_cracked =
    { LIST($names) } { $count ->
        [one] perce
       *[other] percent
    } le code !
not_cracked = Personne n’a percé le code : { $code }. Chaque personne qui cherchait prend { $worst }.
code_was = Le code était : { $code }.
hint =
    Il reste { NUMBER($codes) } { $count ->
        [one] code possible
       *[other] codes possibles
    }.
no_hints = Pas d’indices dans ce salon. { -cards } liste les cartes et leurs marques.

won =
    C’est fini ! { LIST($names) } { $winners ->
        [one] l’emporte
       *[other] se partagent la victoire
    } avec le total le plus bas, { $points }.
nobody_won = C’est fini. Aucun code n’a été percé, donc personne ne gagne.
status_won = { LIST($names) } { $winners ->
        [one] gagne
       *[other] gagnent
    } avec le total le plus bas !
unknown_command = Cette commande n’existe pas. Tape { -help } pour la liste.
group_players = Le plus bas gagne

help_code = Crée le code, en chuchotant, quand c’est ta manche.
help_guess = Pose ou change ta carte, en chuchotant. Le début des noms suffit.
help_ready = Pose la carte que tu as remplie en cliquant.
help_mycode = Te rappelle ton code.
help_tokens = Liste les jetons.
help_cards = Liste les cartes retournées et leurs marques.
help_hint = Te dit combien de codes sont encore possibles.
help_skip = Retourne les cartes tout de suite, ou fait créer le code par l’ordinateur.

sign_guess_short = Devine cinq jetons en secret
sign_guess = Remplis les cinq cases de ta carte privée et clique sur Poser, ou chuchote { -guess } et cinq jetons. Toutes les cartes se retournent ensemble, après { $guess_seconds } secondes au plus.
sign_honour_short = ★ un jeton bien placé
sign_honour = Une carte reçoit une marque d’honneur, une ★ dorée, par jeton bien placé.
sign_fate_short = ◆ bon jeton, mal placé
sign_fate = Une carte reçoit une marque de destin, un ◆ violet, pour chaque autre jeton présent dans le code, mais mal placé.
sign_score_short = Gagne en peu d’essais
sign_score = Qui perce le code marque le nombre d’essais, et les autres un de plus. Le total le plus bas gagne.
status_code = Manche { $round } sur { $rounds } : { $name } crée le code
status_guess = Manche { $round } sur { $rounds }, carte { $reveal } : { $ready } sur { $guessers } ont joué
status_over = Partie terminée
status_timed =
    { $status }. Encore { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
status_ready = Carte posée : { LIST($names) }.
status_awaited = On attend { LIST($names) }.
prompt_code = Crée le code secret : clique sur cinq jetons.
prompt_guess = Devine le code : clique sur cinq jetons, puis sur Poser.
prompt_lay_code = Clique sur Valider, ou sur une case pour la changer.
prompt_lay_guess = Clique sur Poser, ou sur une case pour la changer.
prompt_lay_ready = Ta carte est posée. Tu peux encore la changer.
prompt_lay_change = Clique sur Reposer, sinon c’est ta carte d’avant qui compte.
prompt_maker = Les autres cherchent. Pour cette manche, tu regardes.
prompt_wait_code = Attends le code.
prompt_next_round = Tu joues dès la prochaine manche.
prompt_host = La partie tourne toute seule. Écourter met fin à une attente.
button_hint = Indice
button_skip = Écourter
group_code = Le code
group_last_code = Code de la manche passée
group_card = Ta carte
group_own_code = Ton code
group_tokens = Jetons
group_board = Cartes : { $name }
group_own_cards = Tes cartes
group_last_board = Manche passée : { $name }
last_board = Manche passée : { $name }
own_card = Ta carte { $reveal } : { $tokens } ({ $honour }★ { $fate }◆)
group_round = Cette manche
plate_last_code = Le code était
plate_private = À toi
plate_code = Valider
plate_guess = Poser
plate_ready = ✓ Posée
plate_change = Reposer
row_laid = face cachée
spot_label = { $spot } : { $token }
honour_label = honneur { $count }
fate_label = destin { $count }
hidden = caché
empty = à remplir
notice_round = Manche { $round } sur { $rounds }
notice_maker = Code créé par { $name }
notice_reveal = Essai { $reveal } sur { $max_cards }
notice_last_code = Dernier code : { $code }
section_key = Après chaque essai, on compte
section_ready = Carte posée
section_awaited = Réfléchissent encore
key_honour = bon jeton, bien placé
key_fate = bon jeton, mal placé
marks_key = ★ bien placé · ◆ bon jeton, mal placé
round_and_card = Manche { $round } sur { $rounds } · essai { $reveal }
lobby_hint = Devine cinq jetons secrets.
lowest_total_wins = Trouve en peu d’essais. Le total le plus bas gagne.
honour_quickest = Code le plus vite percé
honour_most = Le plus de codes percés
honour_cards =
    { LIST($names) } · { $count } { $count ->
        [one] carte
       *[other] cartes
    }
honour_codes =
    { LIST($names) } · { $count } { $count ->
        [one] code
       *[other] codes
    }
mark_ready = a posé
mark_maker = crée le code
clock_lobby = Bienvenue
clock_over = Fin

story_round = La manche { $round } commence, et { $name } crée le code.
story_code = Le code est créé par { $name }.
story_reveal = Essai { $reveal }. { $cards }.

setting_tokens = Jetons
setting_tokens_help = Un jeu de 3, 8 ou 15 jetons, ou tes propres noms séparés par des virgules.
fault_token_count = Indique de 2 à { $most } jetons, et non { $count }.
fault_token_name = « { $name } » ne peut pas être un jeton. Choisis un seul mot de { $most } lettres ou chiffres au plus.
fault_token_twice = Le jeton « { $name } » figure deux fois. Retires-en un.
setting_guess_seconds = Temps par carte (secondes)
setting_guess_seconds_help = Il vaut aussi pour créer un code.
setting_max_cards = Cartes par manche
setting_max_cards_help = La manche s’arrête après ce nombre d’essais, code percé ou non.
setting_max_rounds = Manches au maximum
setting_max_rounds_help = S’il y a plus de joueurs que cela, ou des équipes, c’est l’ordinateur qui crée ce nombre de codes.
setting_hints = Indices
setting_hints_help = Indique si l’on peut demander combien de codes sont encore possibles.
choice_auto = Selon le groupe
choice_basic = De base (3)
choice_pegs = Pions de couleur (8)
choice_elements = Éléments (8)
choice_clans = Clans (15)
