### French. This translation is model-written; glossary.md has its terms.

studio = Atelier de grilles
studio_with = { $title } · Atelier de grilles
to_console = Console
to_library = Toutes les grilles
busy_for = { $what } { $seconds } s
busy_reading = Lecture de la liste…
busy_laying = Montage du mur…
busy_pictures = Ajout de l’image { $number } sur { $count }…
busy_printing = Dessin des solutions…
busy_trying = Appel des bots…
too_busy = Plusieurs grilles sont en préparation. Réessaie dans un instant.
too_slow = Cela a pris plus de { $seconds } secondes. Essaie une liste plus courte.
work_failed = Quelque chose s’est mal passé. Les détails sont dans le log du serveur.
file_too_large = { $name } dépasse la limite de { $megabytes } Mo. Prends un fichier plus petit.
file_unreadable = { $name } a changé, ou est illisible. Choisis-le de nouveau.

new_board = Une nouvelle grille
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
library_empty = Il n’y a pas encore de grille. Colle une liste pour créer la première.
nothing_found = Aucune grille ne correspond.
untitled = Grille { $number }
copy_title = { $title } (copie)
word_count =
    { $count } { $count ->
        [one] mot
       *[other] mots
    }
changed_on = modifiée le { DATETIME($date, dateStyle: "medium") }
played_on = dernière partie le { DATETIME($date, dateStyle: "medium") }
never_played = jamais jouée
mark_unlaid = Mur à monter
mark_stale = Mur à remonter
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
deleted_help = Une grille supprimée peut être restaurée pendant { $days } jours. Une soirée qui l’a au programme la joue quand même.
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
reading_cut = La liste a { NUMBER($count) } mots. Le tableau d’une grille prend les { NUMBER($most) } premiers.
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
rows_full = Un tableau contient au plus { NUMBER($count) } mots.
add_list = Ajouter une liste
swap_columns = Inverser réponses et définitions
swapped = Réponses et définitions ont été inversées.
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
wall_stale = Un mot de ce mur a été modifié ou retiré, ou n’a pas de définition. Corrige-le, ou remonte le mur.
wall_lacks =
    { $count } { $count ->
        [one] mot n’est
       *[other] mots ne sont
    } pas sur ce mur.
wall_first = Monte d’abord le mur.
lay = Monter le mur
lay_again = Le remonter
wish_size = Taille
wish_minutes = Durée
wish_pairs = Paires d’images
wish_any = au mieux
size_option = { $size }×{ $size }
wish_bare = Définitions pour une liste qui n’en a pas
bare_scrambled = les lettres dans le désordre
bare_gaps = le mot à trous
pictures_title = Tes propres images
pictures_add = Ajouter des images
pictures_help = Elles remplacent des images intégrées, et aucun mot ne bouge. Jusqu’à { $count } images de { $megabytes } Mo chacune.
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
