### French. This translation is model-written; glossary.md has its terms.

mixed_title = Pot-pourri
scrambled_clue = Remets dans l’ordre : { $letters }
gaps_clue = Complète : { $letters }

encoding_guessed = L’encodage a été deviné : { $encoding }, qui donne « { $text } » sur cette ligne. Si c’est faux, indiques-en un autre.
encoding_mended = Des lettres abîmées, comme Ã© pour é, ont été réparées. Indique l’encodage pour les garder telles quelles.
heading = « { $text } » est pris pour un titre. Si c’est une réponse, donne-lui une définition.
header_guessed = « { $text } » est pris pour un en-tête. Si c’est une entrée, précise qu’il n’y a pas d’en-tête.
columns_guessed = Les réponses viennent de la colonne { $answers } et les définitions de la colonne { $clues }, mais d’autres sont possibles. Indique-les pour lever le doute.
columns_alike = Les deux colonnes pourraient contenir les réponses. Elles viennent de la colonne { $answers }, et les définitions de la colonne { $clues } ; tu peux inverser.
one_sheet = Seule la feuille « { $sheet } » a été lue. Il y a aussi : { LIST($others) }.
beside_the_list = « { $text } » est à côté de la liste, et n’est pas lu.
whole_lines = Chaque ligne est prise pour une réponse sans définition. Si la réponse est le premier mot, sépare à l’espace.
empty_row = Cette ligne n’a ni réponse ni définition.
stray_quote = Un guillemet rattache « { $text } » à cette entrée. Vérifie les guillemets.
no_right_option = Aucune bonne réponse n’est indiquée pour « { $text } ». Indiques-en une.
not_a_word = À « { $text } », on répond par vrai, faux, tous les choix ou aucun, et non par un mot. Reformule.
options_counted = Les choix sont comptés à partir de { $first }, ce qui donne ici la réponse « { $answer } ». Si c’est faux, écris les réponses en toutes lettres.
not_understood = On ne voit pas où finissent les réponses et où commencent les définitions. Les premières lignes donneraient : { $sample }. Mets un deux-points ou une tabulation entre réponse et définition, ou indique le séparateur.
answers_are_prose = Les réponses de cette liste seraient des phrases entières. Les premières lignes donneraient : { $sample }. Indique le séparateur ou la colonne des réponses.

language_guessed = Langue supposée des réponses : { $language }. Si c’est faux, indique la langue.
kept_whole = « { $answer } » est peut-être un nom, et reste donc entier. S’il s’agit de plusieurs réponses, sépare-les par « / » entouré d’espaces.
remark = « { $text } » devient « { $answer } », sans sa remarque.
other_form_on_wall = « { $text } » ne convient pas au mur : c’est « { $answer } » qui y va. Les deux comptent.
form_shared = « { $form } » correspond aussi à « { $other } », et ne compte donc pas pour « { $answer } ».
bare_list = La liste n’a pas de définitions : chaque mot est donné dans le désordre, ou à trous.

no_answer = « { $text } » est une définition sans réponse. Ajoutes-en une.
answer_too_long = Avec { NUMBER($count) } caractères, « { $answer } » est trop long pour tous les murs. Raccourcis-le.
all_digits = « { $answer } » n’a que des chiffres. Choisis une autre réponse.
one_letter = « { $answer } » a moins de deux lettres. Choisis une autre réponse.
no_clue = « { $answer } » n’a pas de définition. Écris-en une.
clue_too_long = La définition de « { $answer } » a { NUMBER($count) } caractères. Ramène-la à { NUMBER($most) }.
damaged_letter = « { $answer } » contient une lettre abîmée. Retape-le.
same_answer =
    « { $answer } » est la même réponse que « { $other } », { $line ->
        [0] plus haut
       *[other] ligne { $line }
    }. Supprimes-en une.
same_but_accents =
    « { $answer } » est la même réponse que « { $other } », { $line ->
        [0] plus haut
       *[other] ligne { $line }
    }. Supprimes-en une, ou fais compter les accents.
too_long =
    « { $answer } » a { $count } { $count ->
        [one] lettre
       *[other] lettres
    } de trop pour { $size }×{ $size }. Raccourcis-le, ou prends un mur plus grand.

gives_own = La définition de « { $answer } » trahit sa propre réponse. Reformule-la.
gives_other =
    La définition de « { $answer } » trahit { $line ->
        [0] « { $other } »
       *[other] « { $other } », ligne { $line }
    }. Reformule-la.
refers = La définition de « { $answer } » renvoie à une autre par son numéro (« { $text } »), or les questions sont renumérotées. Reformule-la.
needs_options = La définition de « { $answer } » n’a pas de sens sans ses choix ou son image (« { $text } »). Reformule-la.
title_gives = Le titre « { $title } » trahit « { $answer } ». Choisis-en un autre.
file_name_gives = Comme titre, le nom du fichier trahirait « { $answer } » : il n’est donc pas utilisé. Donne un titre.
no_font = Aucune police installée ne contient { $letters }. Les navigateurs les affichent ; la visionneuse, les autres mondes et les solutions imprimées ont besoin d’une police. { $remedy }

used_before = Écartés, car déjà utilisés : { $words }.
subset_letters = La liste compte { NUMBER($total) } lettres, et { $size }×{ $size } peut en contenir { $room }.
subset_layout = Aucun moyen n’a été trouvé d’aligner les { NUMBER($total) } lettres sur { $size }×{ $size }.
subset_time = La liste entière prendrait plus de { $minutes } minutes.
subset = { $reason } Le tirage a retenu { $chosen } de ses { NUMBER($count) } mots utilisables ; tu peux en imposer un. Écartés : { $words }.
so_many_words = { NUMBER($count) } mots
few_diagonals = Ces mots laissent peu de place aux diagonales. Un mur plus grand en donnerait davantage.
short_list = La liste est courte pour ce mur, et { $count } cubes restent vides. { $size }×{ $size } lui conviendrait.
long_list = La liste est longue pour ce mur, et laisse peu de place aux images. { $size }×{ $size } lui conviendrait.
wide_wall = Le mur fait { $size } cubes de large à cause de « { $answer } », et { $count } cubes restent vides. Raccourcis ce mot, ou ajoutes-en d’autres.
other_minutes = Cette liste et ce mur donnent environ { $minutes } minutes, et non { $wanted }. Pour une partie plus longue, ajoute des mots ou prends un mur plus grand.
few_pictures =
    Tu as fourni { $count } { $count ->
        [one] image
       *[other] images
    } pour { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    }. Les images intégrées font le reste.
many_pictures =
    Tu as fourni { $count } { $count ->
        [one] image
       *[other] images
    } pour { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    }. Le tirage en a retenu une partie.
pool_used_up = Les { $count } mots de ces listes ont tous été joués : les plus anciens reviennent ({ $repeated }).
small_pool = Ces listes n’ont que { $count } mots, trop peu pour une nouvelle grille à chaque partie. Les plus anciens reviennent. Ajoute des mots, ou une autre liste.

nothing_usable = Aucune entrée n’a de réponse utilisable avec une définition. Les premières ont été lues ainsi : { $sample }.
little_usable =
    Sur { NUMBER($total) } entrées, { $count } seulement { $count ->
        [one] a
       *[other] ont
    } une réponse utilisable : la liste semble mal lue. Les premières ont été lues ainsi : { $sample }. Indique la colonne des réponses.
strict =
    { $count } { $count ->
        [one] problème
       *[other] problèmes
    }, donc pas de grille. Corrige la liste, ou assouplis la vérification.
bad_size = Un mur ne peut pas être de taille { $size }. Choisis une taille de { $least } à { $most }.
bad_pairs = { $size }×{ $size } ne peut pas contenir { $pairs } paires et un mot. Demande de 0 à { $most } paires, ou une autre taille.
bad_minutes =
    Une partie ne peut pas viser { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }. Choisis de { $least } à { $most }.
bad_language = « { $text } » n’est pas un code de langue. Utilise par exemple fr, en ou pt-BR.
long_title = Le titre est trop long. Limite-le à { $most } caractères.
required_unknown = « { $answer } » est imposé, mais n’est pas une réponse utilisable ici. Ajoute-le à la liste, avec une définition.
required_mistyped = « { $answer } » est imposé, mais n’est pas une réponse utilisable ici. Tu voulais dire « { $other } » ?
required_too_long = « { $answer } » est imposé, mais trop long pour { $size }×{ $size }. Raccourcis-le, ou prends un mur plus grand.
required_too_many =
    Les mots imposés ont { $count } { $count ->
        [one] lettre
       *[other] lettres
    } de trop : { $size }×{ $size } peut en contenir { $room }. Imposes-en moins, ou prends un mur plus grand.
all_used = Tous les mots figurent sur une grille précédente. Ajoute des mots, ou indique moins de grilles.
all_too_long = Toutes les réponses sont trop longues pour { $size }×{ $size }. Prends-en de plus courtes, ou un mur plus grand.
no_layout = { $reason } Aucune sélection de ses mots ne convient. Imposes-en moins, ou essaie une autre taille ou un autre nombre de paires.
avoid_impossible = Chaque disposition formait un mot à éviter. Retire les plus courts de ces mots.
