### French. This translation is model-written; glossary.md has its terms.

name = Code Breaker
title = Code Breaker
the_daemon = l’ordinateur
nobody = personne

advice_free =
    { $start ->
        [host] Qui chuchote un code en premier devient Maître du code, comme ceci : { -code } KQ7KQ { -word_from } K Q 7 9
       *[players] Qui chuchote un code en premier devient Maître du code, comme ceci : { -code } KQ7KQ { -word_from } K Q 7 9. Ou tape { -start }, et l’ordinateur en pose un.
    }
advice_master = Tu es Maître du code. Chuchote un code et ses symboles, comme ceci : { -code } KQ7KQ { -word_from } K Q 7 9. Ou tape { -pass }.
advice_alone = Il n’y a personne d’autre pour deviner ton code. Tape { -start }, et l’ordinateur en pose un.
advice_guess = Devine le code : tape { $length } symboles parmi { $symbols } dans le chat public, ou clique dessus. Pas besoin de place.
advice_setter = Les autres cherchent ton code. { -status } te dit où ça en est.
advice_host = Tu es hôte, et un code est posé. { -takeover } remplace son maître, et { -end } termine la partie. { -help } liste tes commandes.
advice_host_no_master = Tu es hôte, et c’est l’ordinateur qui a le code. { -end } termine la partie. { -help } liste tes commandes.

code_set = { $name } a posé un code. Tout le monde peut le deviner !
code_set_by_daemon = L’ordinateur a posé un code. Tout le monde peut le deviner !
code_length_is = Longueur : { $length }
symbols_are = Symboles : { $symbols }
false_count_is = Symboles absents du code : { $count }
your_code = Ton code est { $code }.
code_is_set = Un code est déjà posé, et reste jusqu’à ce qu’on le perce. { -status } le décrit.
no_code = Aucun code n’est posé. { -help } te dit comment en avoir un.
game_is_over = Cette partie est finie. { -help } te dit ce que tu peux faire.
no_code_yet = { $name } est Maître du code, et n’en a pas encore posé. Patience.
you_set_the_code = Tu es Maître du code, et tu n’en as pas encore posé. Chuchotes-en un, comme { -code } KQ7KQ { -word_from } K Q 7 9, ou tape { -pass }.
not_master = C’est réservé au Maître du code, et c’est { $name }. Perce un code pour lui succéder.
no_master = Personne n’est Maître du code en ce moment. { -status } te dit où en est la partie.
not_a_symbol = « { $symbol } » n’est pas un symbole. Après « { -word_from } », mets des lettres ou des chiffres isolés.
code_length =
    Ce code a { $count } { $count ->
        [one] case
       *[other] cases
    }. Il lui en faut de { $least } à { $most }.
symbol_count =
    Tu proposes { $count } { $count ->
        [one] symbole
       *[other] symboles
    }. Après « { -word_from } », il en faut de { $least } à { $most }, tous différents.
not_offered = Ton code contient « { $symbol } », qui n’est pas parmi { $symbols }. Ajoute-le après « { -word_from } », ou change de code.
passes = { $name } passe.
master_left = { $name } n’est plus là et n’a pas posé de code.
no_code_in_time = { $name } n’a pas posé de code à temps.
freed_by_host = L’hôte libère { $name } de son rôle.
handed_on = { $name } nomme { $to } Maître du code.
pass_to_another = Nomme une autre personne qui peut poser un code, ou tape juste { -pass }.
too_late_to_pass = Ton code a déjà reçu un essai : tu gardes ton rôle jusqu’à ce qu’on le perce. Un hôte peut te remplacer avec { -takeover }.
withdrawn = { $name } retire son code. C’était { $code }.
taken_over = L’ordinateur remplace { $name }. Le code reste le même.

guess_length =
    Cet essai a { $count } { $count ->
        [one] case
       *[other] cases
    }, et le code en a { $length }. Retape-le.
foreign_symbol = « { $symbol } » n’est pas proposé. N’utilise que { $symbols }.
your_own_code = C’est ton code : tu ne peux pas le deviner. Attends le suivant.
not_twice_running =
    Le dernier essai était le tien. Rejoue après quelqu’un d’autre, ou dans { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
guess_waits = { $name } tente { $guess }, et c’est à { $master } de corriger.
please_mark = Un essai t’attend. Tape { -mark }, et l’ordinateur calcule la correction.
yours_waits = Ton essai doit être corrigé par { $master }, et ne peut plus changer. Tu rejoueras ensuite.
another_waits = { $name } attend une correction par { $master } : ton essai est donc ignoré. Tu rejoueras ensuite.
nothing_to_mark = Aucun essai n’attend. { -rows } liste les essais.
row_marked = { $name } tente { $guess } : { $marks }
row_waiting = { $name } tente { $guess } et attend la correction.
marks_more = ///{ $mark }{ $rest }
marks_end = ///
mark_correct = Juste
mark_wrong = Faux
no_rows = Il n’y a pas encore eu d’essai.
cracked =
    { $name } perce le code à l’essai { $count }, passe à { $total } { $total ->
        [one] point
       *[other] points
    } et devient Maître du code !
cracked_last =
    { $name } perce le code à l’essai { $count } et passe à { $total } { $total ->
        [one] point
       *[other] points
    } !
prize_code = le code { $code }
cue_cracked = { $name } perce le code !
code_was = Le code était { $code }.
not_cracked_in_time = Le temps est écoulé, et personne ne l’a percé.
draft_unfinished =
    Il reste { $count } { $count ->
        [one] case vide
       *[other] cases vides
    } dans ta ligne. Clique sur les symboles proposés pour la remplir.
click_a_symbol = Clique sur les symboles proposés pour remplir ta ligne, ou tape ton essai dans le chat.
hint =
    Il reste { NUMBER($codes) } { $count ->
        [one] code possible
       *[other] codes possibles
    }.
no_hints = Pas d’indices dans ce salon. { -rows } liste les essais et leur correction.

lobby_open = Code Breaker repart de zéro. Chuchotez un code pour devenir Maître du code ; { -help } explique comment.
starting_soon =
    L’ordinateur pose un code dans { $start_seconds } { $start_seconds ->
        [one] seconde
       *[other] secondes
    }.
start_called_off = L’ordinateur posera un code quand il y aura quelqu’un.
host_starts = Ici, seul un hôte peut demander un code à l’ordinateur. Tu peux chuchoter le tien : { -code } KQ7KQ { -word_from } K Q 7 9
not_running = Aucune partie n’est en cours. { -help } te dit ce que tu peux faire.
next_game = { -start } lance la partie suivante.
you_have_no_seat = Ce jeu n’a pas de places. Arrête simplement de deviner.
won =
    C’est fini ! { LIST($names) } { $winners ->
        [one] a
       *[other] ont
    } percé le plus de codes.
nobody_won = C’est fini. Personne n’a percé de code.
unknown_command = Cette commande n’existe pas. Tape { -help } pour la liste. Un essai s’écrit sans « ! ».
story_started = La partie commence.
group_players = Codes percés
seat_label =
    { $seat }. { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
help_start = Fait poser un code par l’ordinateur, s’il n’y a pas de Maître du code ou personne d’autre que toi.
help_join = Inutile ici : ce jeu n’a pas de places.
help_leave = Inutile ici : ce jeu n’a pas de places.
help_end = Dévoile le code et termine la partie par un podium.
help_new = Recommence, avec les scores à zéro.

help_code = Pose ton code, en chuchotant. Ajoute « { -word_tell } » pour publier le nombre de leurres, ces symboles proposés qu’il ne contient pas.
help_guess = Fait un essai en public. Les symboles seuls suffisent aussi.
help_mark = Publie la correction de l’essai qui t’attend.
help_mycode = Te rappelle ton code.
help_pass = Libère le rôle de Maître du code, ou le confie à quelqu’un, tant qu’il n’y a pas eu d’essai.
help_rows = Liste les essais et leur correction.
help_hint = Te dit combien de codes sont encore possibles.
help_takeover = Remplace le Maître du code par l’ordinateur.

sign_guess_short = Tape ou clique ton essai
sign_guess = Devine le code dans le chat public : ses symboles à la suite, avec ou sans espaces ou barres obliques. Ou clique sur les symboles, puis sur Tenter.
sign_marks_short = ✓ juste · ✗ pas dans cette case
sign_marks = Chaque case d’un essai est corrigée : en vert avec ✓ si le code a ce symbole à cet endroit, sinon en rouge avec ✗. Un symbole rouge peut aller dans une autre case.
sign_win_short = Code percé : un point
sign_win = Qui donne le code entier marque un point et devient Maître du code.
sign_master_short = Puis tu poses le suivant
sign_master = Le Maître du code chuchote un code de 3 à 10 cases et propose de 2 à 10 symboles, dont certains peuvent être des leurres : { -code } KQ7KQ { -word_from } K Q 7 9
status_free = En attente d’un code
status_code = { $name } prépare un code
status_guess = Percez le code posé par { $name }
status_guess_daemons = Percez le code de l’ordinateur
status_waiting = { $guesser } attend la correction par { $name }
status_in_round = Code { $round } sur { $rounds } · { $status }
status_puzzle = Le code a { $length } cases, parmi { $symbols }. Essais jusqu’ici : { $count } ; { -rows } les liste.
prompt_free = Lance, et l’ordinateur choisit un code. Ou chuchote le tien : { -code } KQ7KQ { -word_from } K Q 7 9
prompt_free_no_start = Chuchote un code, comme ceci : { -code } KQ7KQ { -word_from } K Q 7 9
prompt_alone = Il n’y a que toi. Tape { -start } pour un code de l’ordinateur.
prompt_code = Chuchote ton code, comme ceci : { -code } KQ7KQ { -word_from } K Q 7 9
prompt_wait = Patience, { $name } prépare son code.
prompt_guess = Clique ou tape { $length } symboles, doublons permis.
prompt_send = Clique sur Tenter. Un clic sur ta ligne retire des symboles.
prompt_guess_waits = { $name } doit corriger un essai. Tu rejoueras ensuite.
prompt_guessed_last =
    Tu viens de jouer. Attends un autre essai, ou { $again_seconds } { $again_seconds ->
        [one] seconde
       *[other] secondes
    }.
prompt_guess_again_in = Laisse essayer les autres. Rejoue dans { $time }.
prompt_mark = Tape { -mark } pour publier la correction.
prompt_watch = Les autres cherchent.
button_daemons_code = Lancer
button_pass = Passer
button_mark = Corriger
button_hint = Indice
button_takeover = Remplacer
button_rows = Essais passés
group_code = Le code
group_draft = Ton essai
group_symbols = Symboles
group_rows = ✓ juste · ✗ pas ici, peut-être ailleurs
group_round = Cette manche
plate_last_code = Le code était
plate_send = Tenter
send_label = Tenter cette ligne, en public
place_label = Case { $place } : { $symbol }
hidden = cachée
empty = vide
tally = { $count } sur { $length }
tally_waiting = attend
notice_master = ♛ Maître du code : { $name }
notice_length = Longueur : { $length }
notice_false_untold = Des symboles peuvent être absents
notice_false =
    { $count ->
        [0] Tous les symboles sont dans le code
        [one] { $count } symbole est absent du code
       *[other] { $count } symboles sont absents du code
    }
notice_round = Code { $round } sur { $rounds }
puzzle = Devinez { $length } symboles parmi { $symbols }
section_marks = Chaque symbole est corrigé
mark_correct_means = juste dans cette case
mark_wrong_means = pas ici, peut-être ailleurs
lobby_hint = Devine le code, case par case. Perce-le, et tu poses le suivant.
honour_quickest = Code le plus vite percé
honour_toughest = Code le plus coriace
honour_guesses =
    { $name } · { $count } { $count ->
        [one] essai
       *[other] essais
    }
mark_master = Maître du code
clock_idle = Bienvenue
clock_guesses =
    { $count } { $count ->
        [one] essai
       *[other] essais
    }

story_master = { $name } est Maître du code.
story_role_free = Le rôle de Maître du code est libre.
story_code = Un code de { $length } cases parmi { $symbols } est posé par { $name }.
story_guessed = { $name } tente { $guess }.
story_taken_over = L’ordinateur prend le relais comme Maître du code.

setting_review = Qui publie la correction
setting_review_help = La correction arrive tout de suite, ou quand le Maître du code le décide.
setting_again_seconds = Attente entre deux essais (secondes)
setting_again_seconds_help = Tant que d’autres peuvent jouer, personne ne fait deux essais de suite dans ce délai.
setting_master_hours = Attente du Maître du code (heures)
setting_master_hours_help = Quand un essai attend sa correction depuis ce temps, l’ordinateur prend le relais.
setting_code_minutes = Temps pour poser un code (minutes)
setting_code_minutes_help = Ensuite, n’importe qui peut en poser un.
setting_hints = Indices
setting_hints_help = Indique si l’on peut demander combien de codes sont encore possibles.
setting_rounds = Codes par partie
setting_rounds_help = La partie se termine sur un podium après ce nombre de codes. Sans nombre, elle ne s’arrête jamais.
setting_crack_minutes = Temps pour percer un code (minutes)
setting_crack_minutes_help = Ensuite, le code est dévoilé et le suivant arrive. Sans nombre, il reste jusqu’à ce qu’on le perce.
choice_auto = L’ordinateur, tout de suite
choice_master = Le Maître du code
preset_forum = Forum
preset_forum_help = Le rythme d’origine : le Maître du code publie les corrections, et a un jour pour poser son code.
