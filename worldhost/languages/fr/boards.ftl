the_board = la grille
this_word = ce mot
this_picture = cette image
word = « { $answer } »
picture = l’image « { $face } »
blank = le cube vide
word_at = « { $answer } » au cube { $cube }
picture_on =
    L’image « { $face } » sur { $cubes ->
        [0] aucun cube
       *[other] les cubes { LIST($cubes) }
    }

not_a_board = Ce n’est pas une grille. « worldhost board make » en crée une à partir d’une liste de mots.
more_faults = { $reason } « worldhost board check » signale ce défaut et { $count } de plus.
other_line = { $reason } L’autre est à la ligne { $line }.
many_languages = Une définition peut exister en { $most } langues au plus. Retires-en.
bad_size = Un mur ne peut pas être de taille { $size }. Choisis une taille de { $least } à { $most } (B1).

no_words = La grille n’a aucun mot. Ajoutes-en au moins un.
no_answer = { $this } { $fault }. Choisis une autre réponse (B4).
all_digits = n’a que des chiffres
one_letter = a moins de deux lettres
starts_off = { $this } commence hors du mur. Choisis un cube de 1 à { $most } (B1).
runs_off = { $this } sort du mur après le cube { $last }, au bout de { $laid } de ses { $length } lettres. Change son début ou sa direction (B2).
no_clue = { $this } n’a pas de définition. Écris-en une.
empty_form = { $this } a la forme « { $form } », sans aucune lettre. Retire-la (B4).
same_answer = { $this } est la même réponse que { $that }. Remplaces-en une (B4).
shared_form = { $this } partage la forme « { $form } » avec { $that }. Retire-la de l’un des deux (B4).
same_colour = { $this } a la couleur { $value }, comme { $that }. Changes-en une, ou ne l’indique pas (B2).
same_question = { $this } est la question { $value }, comme { $that }. Change l’un des deux numéros.

not_two_cubes = { $this } doit être sur deux cubes exactement. Indiques-en deux différents (B3).
on_neighbours = { $this } est sur des cubes voisins. Éloignes-en un (B3).
picture_twice = { $this } est aussi sur les cubes { LIST($cubes) }. Prends une autre image (B3).
unknown_picture = { $this } est inconnue. Utilise le nom d’une image fournie, un seul symbole, ou un fichier PNG ou JPEG à côté de la grille.
mistyped_picture = { unknown_picture } { $hint }
unusable_picture = { $this } est inutilisable. { $reason }
image_outside = L’image est hors du dossier de la grille. Copie-la à côté de la grille.
image_missing = Cette image n’est pas à côté de la grille. Copie-la dans le même dossier.
image_large = L’image dépasse { $millions } mégapixels. Réduis-la.
image_damaged = Le fichier est abîmé, ou n’est pas une image. Enregistre-le en PNG ou en JPEG.

cube_off = Le cube { $cube } ({ $part }) est hors du mur. Choisis-en un de 1 à { $most } (B1).
cubes_shared =
    { $cubes ->
        [one] Le cube { $cubes } porte
       *[other] Les cubes { LIST($cubes) } portent
    } à la fois { $other } et { $part }. Déplace l’un des deux (B2).
cubes_unused =
    { $cubes ->
        [one] Le cube { $cubes } ne cache
       *[other] Les cubes { LIST($cubes) } ne cachent
    } rien. Ajoute des mots ou des images, ou cite-les sous « blanks » (B2).

too_large = Cette grille dépasse la limite de { $most } Mo. Retire des images.
damaged_draft = Ce brouillon est abîmé. Restaure-le depuis une sauvegarde, ou supprime-le : la grille garde alors les mots de son mur.
