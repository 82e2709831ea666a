### French. This translation is model-written; glossary.md has its terms.

studio = Atelier de grilles
studio_with = { $title } · Atelier de grilles
to_console = Console
to_library = Toutes les grilles
busy_for = { $what } { $seconds } s
busy_reading = Lecture de la liste…
busy_opening = Ouverture de la grille…
busy_laying = Montage du mur…
busy_pictures = Ajout de l’image { $number } sur { $count }…
busy_printing = Dessin des solutions…
busy_trying = Appel des bots…
too_busy = Plusieurs grilles sont en préparation. Réessaie dans un instant.
too_slow = Cela a pris plus de { $seconds } secondes. Essaie une liste plus courte.
work_failed = Quelque chose s’est mal passé. Les détails sont dans le log de worldhost.
file_too_large = { $name } dépasse la limite de { $megabytes } Mo. Prends un fichier plus petit.
file_unreadable = { $name } a changé, ou est illisible. Choisis-le de nouveau.

new_board = Une nouvelle grille
topic_label = Pars d’un thème
topic_example = volcans
topic_find = Trouver des mots
topic_more = Trouver d’autres mots
topic_search = Thème ou mot
topic_list = Ou une liste entière
topic_no_list = aucune
topic_level = Niveau
level_mixed = varié
level_easy = facile
level_medium = moyen
level_hard = difficile
topic_first = Écris un thème, ou choisis une liste.
topic_nothing = Aucun nouveau mot trouvé. Essaie un thème plus large, un autre niveau ou une liste.
topic_found = Coche les mots que tu veux. Ils restent cochés si tu cherches de nouveau. Les définitions sont écrites par un modèle de langue.
topic_related = Ceux-ci vont avec les mots de ton tableau. Les définitions sont écrites par un modèle de langue.
mark_related = voisin
tick_all = Tout cocher
tick_none = Tout décocher
paste_label = Colle une liste : une réponse et sa définition par ligne
paste_example = gondole : Une barque vénitienne
paste_example_more = Rialto : Un pont de pierre bordé de boutiques
paste_read = Lire la liste
paste_first = Colle d’abord une liste, ou choisis un fichier.
paste_too_large = Cette liste dépasse la limite de { $megabytes } Mo. Colles-en une partie.
choose_file = Choisir un fichier
start_empty = Partir d’un tableau vide
drop_help = Tu peux aussi déposer un fichier n’importe où ici : tableur, texte, cartes mémoire, mots croisés ou grille téléchargée. Jusqu’à { $megabytes } Mo et { NUMBER($rows) } mots.
library = Tes grilles
search = Chercher titre, mot, définition
library_empty = Il n’y a pas encore de grille. Écris un thème ou colle une liste pour créer la première.
nothing_found = Aucune grille ne correspond.
untitled = Grille { $number }
copy_title = { $title } (copie)
title_taken = Une autre grille porte déjà ce titre, celle-ci s’appelle donc « { $title } ».
word_count =
    { $count } { $count ->
        [one] mot
       *[other] mots
    }
changed_on = modifiée le { DATETIME($date, dateStyle: "medium") }
played_on = dernière partie le { DATETIME($date, dateStyle: "medium") }
never_played = jamais jouée
mark_unlaid = Mur à monter
mark_stale = Injouable tant que le mur n’est pas remonté
mark_shared = Partagée avec { $room }
board_play = Jouer
board_copy = Copier
board_rename = Renommer
board_delete = Supprimer
board_restore = Restaurer
action_on = { $action } : { $title }
board_deleted = La grille « { $title } » a été supprimée.
board_restored = La grille « { $title } » est de retour.
undo_it = Annuler
deleted_boards = Grilles supprimées ({ $count })
deleted_help = Une grille supprimée peut être restaurée pendant { $days } jours. Les salons qui l’ont choisie en jouent une autre à la place.
board_missing = Cette grille n’existe pas ici.
board_is_deleted = Cette grille a été supprimée. Restaure-la pour la modifier ou la jouer.
board_unreadable = Impossible d’ouvrir cette grille. { $reason }
library_full = La bibliothèque contient { NUMBER($count) } grilles, et c’est la limite. Supprimes-en quelques-unes.

reading_title = Est-ce bien lu ?
reading_columns = Le contenu de chaque colonne
column_number = Colonne { $number }
role_answer = Réponses
role_clue = Définitions
role_also = Autres formes
role_unused = Non utilisée
role_clue_in = Définitions ({ $language })
role_answer_in = Réponses ({ $language })
reading_more = Autres façons de la lire
hint_header = La première ligne
header_yes = nomme les colonnes
header_no = est un mot
hint_separator = Entre réponse et définition
hint_sheet = Feuille
hint_encoding = Encodage
detected = automatique
reading_rest = Et { NUMBER($count) } de plus.
list_too_long = Cette liste a { NUMBER($count) } mots, et un tableau en contient { NUMBER($most) } au plus. Partage-la en listes plus courtes.
table_damaged = Le tableau à la fin de ce fichier est abîmé. Télécharge de nouveau la grille, ou efface tout à partir de la ligne « draft: ».
reading_use =
    { $count ->
        [one] Utiliser ce mot
       *[other] Utiliser ces { NUMBER($count) } mots
    }
at_line = Ligne { $line } : { $text }

board_title = Titre
state_saved = Enregistré
state_saving = Enregistrement…
state_unsaved = Pas encore enregistré. { $reason }
table_title = Mots et définitions
column_answer = Réponse
column_also = Autres formes
column_clue = Définition
column_clue_in = Définition ({ $language })
column_translated = Réponses dans d’autres langues
also_help = Les autres formes comptent aussi. Sépare-les par des virgules.
field_of_row = { $field }, ligne { $row }
row_add = Ajouter un mot
row_remove = Retirer
row_removed = « { $answer } » a été retiré.
translations_removed = Les traductions de « { $answer } » ont aussi été retirées.
rows_full = Un tableau contient au plus { NUMBER($count) } mots.
rows_shown = Lignes
row_find = Chercher un mot
row_not_found = Aucune ligne ne contient cela.
add_list = Ajouter une liste
swap_columns = Inverser réponses et définitions
swapped = Réponses et définitions ont été inversées. En inversant de nouveau, tu retrouves les formes et traductions d’avant.
other_language = Traduction
other_language_none = aucune affichée
mark_off_wall = Pas sur le mur
row_require = Le mettre sur le mur
row_required = Toujours sur le mur
problem_count =
    { $count } { $count ->
        [one] ligne
       *[other] lignes
    } à revoir
level_skipped = Inutilisable
level_warning = Attention
level_note = Remarque
use_size = Passer en { $size }×{ $size }

wall_title = Le mur
wall_facts =
    { $size }×{ $size }, { $words } { $words ->
        [one] mot
       *[other] mots
    }, { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    }
wall_minutes = env. { $minutes } min
wall_alt = Le mur, tous cubes découverts
wall_none = Écris quelques réponses et définitions, puis monte le mur.
wall_stale = Cette grille ne peut pas être jouée pour l’instant : un mot du mur a été modifié ou retiré, ou n’a pas de définition. Les salons qui l’ont choisie en jouent une autre en attendant. Corrige le mot, ou remonte le mur.
wall_lacks =
    { $count } { $count ->
        [one] mot n’est
       *[other] mots ne sont
    } pas sur ce mur.
wall_first = Monte d’abord le mur.
lay = Monter le mur
lay_again = Mélanger
wish_size = Taille
wish_minutes = Durée
wish_pairs = Paires d’images
wish_directions = Sens des mots
directions_all = tous les sens
directions_forward = à l’endroit
pairs_take_all = { $pairs } paires ne laissent pas de temps aux mots en { $minutes } minutes. Choisis une partie plus longue, ou moins de paires : { $most } au plus.
wish_any = au mieux
size_option = { $size }×{ $size }
wish_bare = Définitions pour une liste qui n’en a pas
bare_scrambled = les lettres dans le désordre
bare_gaps = le mot à trous
pictures_title = Images
pictures_add = Ajouter des images
pictures_pick = Choisir des images intégrées
pictures_find = Chercher une image
pictures_picked = Choisies : { $count }. Paires sur le mur : { $pairs }.
picture_name = Son nom dans le jeu
pictures_help = Celles que tu choisis passent en premier sur le mur, et aucun mot ne bouge. Ajoute jusqu’à { $count } images à toi, de { $megabytes } Mo chacune.
pictures_full = Une grille accepte au plus { $count } images. Retires-en quelques-unes.
picture_twice = La grille a déjà cette image.
picture_refused = { $name } : { $reason }
details_title = Langue, crédits et partage
board_language = Langue des réponses
language_unknown = non précisée
board_credit = Qui a écrit les définitions
accents_exact = Les accents sont obligatoires
shared_with = Qui peut la voir et la modifier
shared_nobody = toi seulement
shared_room = aussi les co-hôtes du salon { $room }

board_try = L’essayer contre des bots
try_text = Tu joues avec trois bots, dans un salon à toi qui ne garde rien. Les autres salons n’en savent rien.
try_open = Ouvrir l’essai
board_print = Imprimer les solutions
board_download = Télécharger
play_title = Jouer « { $title } »
play_now = Ouvrir son accueil
play_no_room = Aucun salon n’est ouvert. Ouvres-en un dans la console.

changed_elsewhere = Quelqu’un d’autre a modifié cette grille.
merged = Les modifications faites ailleurs ont été intégrées.
clash_text = Vous avez modifié la même chose. Quel que soit ton choix, toutes les autres modifications sont gardées.
clash_mine = Ta version
clash_theirs = L’autre version
clash_nothing = (rien)
clash_keep_mine = Garder la mienne
clash_take_theirs = Prendre l’autre
clash_decide = Trancher

bad_request = Cette requête est illisible ({ $problem }). Recharge le studio.
