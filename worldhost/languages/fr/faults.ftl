### French. This translation is model-written; glossary.md has its terms.

in_file = { $file } : { $reason }
in_line = { $file }, ligne { $line } : { $reason }

not_json = Cette requête n’est pas du JSON. Recharge la console.
too_large = Cela dépasse la limite de { NUMBER($kilobytes) } Ko. Prends-en une partie.
unfinished = Cette requête n’est pas arrivée en entier. Réessaie.

the_form = le formulaire
the_settings = les réglages

room_exists = Il y a déjà un salon « { $name } ». Choisis un autre nom.
room_limit = Le nombre de salons ouverts est limité à { $most }. Fermes-en un d’abord.
room_name = « { $name } » ne peut pas être le nom d’un salon, car il fait partie de son adresse. Prends jusqu’à 40 minuscules sans accent, chiffres et traits d’union, comme « quiz-du-vendredi ».
room_closed = Ce salon est fermé. Ouvre-le d’abord.
room_fault = Une erreur dans son jeu ou dans un monde l’empêche d’ouvrir. Le log en dit plus.
no_folder = Impossible de créer ce dossier ({ $cause }). Vérifie son nom et le disque.
no_language = La langue « { $name } » n’existe pas. { $hint }
co_host_name = Donne au co-hôte un nom ordinaire de { $most } caractères au plus.
co_host_limit = Un salon peut avoir { $most } co-hôtes. Révoque d’abord un lien.

no_game = Le jeu « { $name } » n’existe pas. { $hint }
game_broken = Impossible de charger le jeu « { $name } » ({ $entry }). { $fault }
no_preset = La formule « { $name } » n’existe pas. { $hint }
no_list = La liste « { $name } » n’existe pas. { $hint }
no_board = La grille « { $name } » n’existe pas. { $hint }
no_board_so_named = Aucune grille ne porte ce nom. { $hint }
has_no_boards = Ce jeu n’a pas de grilles. Tape seulement { -new }.
board_deleted = Elle a été supprimée. Récupère-la dans le studio, ou choisis-en une autre.
board_stale = Son mur contient un mot retiré ou modifié. Ouvre-la dans le studio et remonte le mur.
board_not_made = Aucune nouvelle grille n’a pu être créée pour l’instant. Nouvel essai dans une minute.
unsound_board = Cette grille contient une erreur. `worldhost board check` dit laquelle.
takes_no_words = Le jeu { $game } se joue sans liste de mots. Retire les mots.
takes_no_board = Le jeu { $game } se joue sans grille. Retire la grille.
needs_board = Le jeu { $game } est fourni sans grille. Indiques-en une avec « board: FICHIER ».
board_not_kept = Impossible d’enregistrer la grille ({ $cause }). Vérifie le disque.

evening_limit = Une soirée compte { $most } parties au plus. Retires-en quelques-unes.
time_passed = Cette date est passée : { DATETIME($at, dateStyle: "long", timeStyle: "short") }. Choisis une date à venir, ou aucune.
begun_meanwhile = Une partie a commencé entre-temps. Regarde à nouveau la soirée.
no_time = « { $text } » n’est pas un horaire de soirée. Écris « Friday 20:00 » pour chaque semaine, ou « 2027-03-05 20:00 » pour une seule fois.
needs_zone = Il manque le fuseau horaire de la soirée. Ajoute-le, comme « timezone: Europe/Paris ».
no_zone = Le fuseau horaire « { $name } » n’existe pas. { $hint }
name_a_zone = Indique une région et une ville, comme Europe/Paris.

a_room = un salon
a_game = un jeu
a_name = un nom
a_files_name = un nom de fichier
the_language = la langue
built_in_world = le monde intégré
boards_and_words = Un salon a soit « boards », soit « words ». Retire l’un des deux.
time_without_evening = Cet horaire n’a pas de soirée. Indique ses jeux sous « evening », comme « evening: [crosswords, mastermind] ».
no_file = Le fichier { $path } n’existe pas. Un chemin part du dossier de ce fichier.
empty_password = Ce mot de passe est vide. Mets-le entre "guillemets droits", ou retire la ligne pour un salon sans mot de passe.

no_finished_game = Ce salon n’a pas de partie terminée numéro { $number }. La dernière porte le numéro { $latest }.
none_finished = Ce salon n’a pas de partie terminée. { -end } termine celle qui est en cours.
moves_lost = Les coups de la partie { $number } ont été perdus quand le journal des parties a été endommagé.
journal_damaged = Ce journal des parties est endommagé ({ $cause }) et a été laissé tel quel. Arrête worldhost et lance `worldhost restore`, qui sauve ce qui peut l’être.
does_not_add_up = ses données ne concordent pas
journal_shut = Impossible d’ouvrir ce journal des parties ({ $cause }). Vérifie son propriétaire, ses droits et la place sur le disque.
no_journal = Ce fichier n’est pas un journal de worldhost et a été laissé tel quel. Déplace-le ailleurs.
journal_not_upgraded = Impossible de mettre à niveau ce journal des parties ({ $cause }). Rien n’est perdu. Vérifie ses droits, et que le disque a la place pour une copie.
