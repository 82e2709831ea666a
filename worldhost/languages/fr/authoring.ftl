### French. This translation is model-written; glossary.md has its terms.

mixed_title = Pot-pourri
scrambled_clue = Remets dans l’ordre : { $letters }
gaps_clue = Complète : { $letters }

encoding_guessed = Est-ce bien « { $text } » ? Le fichier a été lu en { $encoding }. Si des lettres sont fausses, choisis un autre encodage.
mixed_encodings = Le fichier mélange l’UTF-8 et un encodage plus ancien, et des lettres de cette ligne sont illisibles : « { $text } ». Retape-les, puis enregistre le fichier en UTF-8.
encoding_mended = Des lettres abîmées, comme Ã© pour é, ont été réparées. Indique l’encodage pour les garder telles quelles.
heading = « { $text } » est pris pour un titre. Si c’est une réponse, donne-lui une définition.
header_guessed = « { $text } » semble nommer les colonnes, et reste donc de côté. Si c’est un mot à jouer, précise qu’il n’y a pas d’en-tête.
columns_guessed = Les réponses semblent être dans la colonne { $answers }, et les définitions dans la colonne { $clues }. Sinon, choisis les colonnes toi-même.
columns_alike = Les deux colonnes pourraient contenir les réponses. Elles viennent de la colonne { $answers }, et les définitions de la colonne { $clues } ; tu peux inverser.
one_sheet = Seule la feuille « { $sheet } » a été lue. Il y a aussi : { LIST($others) }.
beside_the_list = « { $text } » est à côté de la liste, et n’est pas lu.
whole_lines = Chaque ligne est prise pour une réponse sans définition. Si la réponse est le premier mot, sépare à l’espace.
empty_row = Cette ligne n’a ni réponse ni définition.
stray_quote = Un guillemet rattache « { $text } » à cette entrée. Vérifie les guillemets.
no_right_option = Aucune bonne réponse n’est indiquée pour « { $text } ». Indiques-en une.
not_a_word = À « { $text } », on répond par vrai, faux, tous les choix ou aucun, et non par un mot. Reformule.
options_counted = Les choix sont comptés à partir de { $first }, ce qui donne ici la réponse « { $answer } ». Si c’est faux, écris les réponses en toutes lettres.
no_answers = Ce sont des questions sans réponse, comme « { $text } ». Écris chaque réponse après sa question ou dessous, ou ajoute une liste numérotée sous le titre « Réponses ».
only_sentences = Ces lignes sont des phrases, sans réponse à côté. La première est « { $text } ». Écris sur chaque ligne une réponse et sa définition, comme « gondole : Un bateau de Venise ».
mostly_skipped = Lignes avec une réponse et une définition : seulement { NUMBER($count) } sur { NUMBER($total) }. Les premières ont été lues ainsi : { $sample }. Écris toutes les lignes de la même façon, comme « gondole : Un bateau de Venise ».
not_understood = On ne voit pas où finissent les réponses et où commencent les définitions. Les premières lignes donneraient : { $sample }. Mets un deux-points ou une tabulation entre réponse et définition, ou indique le séparateur.
answers_are_prose = Les réponses de cette liste seraient des phrases entières. Les premières lignes donneraient : { $sample }. Indique le séparateur ou la colonne des réponses.

language_unknown = Dans quelle langue sont les réponses ? Indique-la pour qu’elles comptent aussi sans leur article.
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

over_megabytes = Cette liste dépasse la limite de { $most } Mo. Prends-en une partie.
over_lines = Cette liste dépasse la limite de lignes ({ NUMBER($most) }). Prends-en une partie.
over_entries = Cette liste dépasse la limite de { NUMBER($most) } entrées. Prends-en une partie.
over_values = Ce fichier dépasse la limite de { NUMBER($most) } valeurs. Raccourcis-le.
over_unpacked = Décompressé, ce fichier dépasse la limite de { $most } Mo. Enregistre la liste seule, en CSV.
over_parts = Ce document dépasse la limite d’éléments ({ NUMBER($most) }) ou de niveaux ({ $depth }). Enregistre la liste seule.
over_cells = Cette feuille dépasse la limite de cellules ({ NUMBER($most) }). Enregistre la liste en CSV.
over_puzzle = Ces mots croisés dépassent la limite de { $most } Mo. Prends une grille plus petite.
no_entries = Cette liste n’a aucune entrée. Écris-en une par ligne, comme « gondole : Une barque vénitienne ».
is_pdf = C’est un PDF. Copie sa liste dans un fichier texte.
is_rtf = C’est du texte enrichi (RTF). Enregistre-le en texte brut.
is_image = C’est une image. Recopie sa liste dans un fichier texte.
is_compressed = C’est un fichier compressé. Décompresse-le d’abord.
is_zip = C’est une archive ZIP. Décompresse-la d’abord.
is_markup = C’est une page web ou du XML. Copie sa liste dans un tableur.
is_iwork = C’est un fichier Numbers ou Pages. Exporte-le en .xlsx ou en CSV.
is_old_office = C’est un ancien fichier Word, ou un fichier Office abîmé ou protégé par un mot de passe. Enregistre-le en .xlsx, .docx ou CSV.
is_binary = Ce n’est pas du texte. Enregistre la liste en CSV, en .xlsx ou en texte brut.
damaged_text = Ce texte UTF-16 est abîmé ou tronqué. Enregistre-le de nouveau.
damaged_archive = Ce fichier est abîmé ou protégé par un mot de passe. Ouvre-le, puis enregistre-le de nouveau.
damaged_document = Ce document est abîmé. Ouvre-le, puis enregistre-le de nouveau.
damaged_workbook = Ce classeur est abîmé. Ouvre-le, puis enregistre-le de nouveau en .xlsx ou en CSV.
damaged_deck = Ce paquet Anki est abîmé. Exporte-le de nouveau.
damaged_puz = Ce fichier .puz est abîmé. Enregistre-le ou télécharge-le de nouveau.
damaged_ipuz = Ce fichier ipuz est abîmé. Exporte-le de nouveau.
not_ipuz = Ce n’est pas un fichier ipuz valide ({ $problem }). Exporte-le de nouveau.
not_json = Ce n’est pas du JSON valide ({ $problem }). Vérifie les guillemets, les virgules et les crochets.
puzzle_locked = La solution de ces mots croisés est verrouillée. Déverrouille-la dans ton logiciel de mots croisés.
puzzle_partial = Il manque à ces mots croisés la solution ou les définitions. Exporte-les avec les deux.
wrong_encoding = Ce n’est pas du { $encoding }. Indique un autre encodage, ou aucun.
no_encoding = L’encodage « { $text } » n’existe pas. Essaie utf-8, windows-1252 ou windows-1251.
no_sheets = C’est du texte, qui n’a pas de feuilles. N’en indique aucune.
no_sheet = La feuille « { $text } » n’existe pas. { $hint }
no_column = La colonne « { $text } » n’existe pas. Indique un numéro : { $columns }.
no_role = Une colonne ne peut pas contenir « { $text } ». Utilise answer, clue, also, clue:de, answer:de, ou - pour rien.
roles_unclear = Choisis une colonne pour les réponses, et une au plus pour les définitions.
same_column = Réponses et définitions ne peuvent pas être dans la même colonne. Indiques-en deux.
no_key_column = Ces questions ont des choix, mais aucune colonne ne désigne le bon. Ajoutes-en une.
no_list = « { $name } » n’est ni un fichier ni une liste fournie. { $hint }

read_as = Lu comme : { $how }.
as_both = { $first } ; { $second }
as_list = { $items }
as_twice_encoded = UTF-8, encodé deux fois
as_mixed_encodings =
    { $encoding }, avec { NUMBER($count) } { $count ->
        [one] ligne
       *[other] lignes
    } en UTF-8
as_document = document
as_bank = réserve de mots en cinq langues
as_tables = tableaux d’un document
as_workbook = classeur, feuille « { $sheet } »
as_deck = paquet Anki
as_anki_export = export Anki, { $how }
as_puzzle = mots croisés au format { $format }
as_gift = quiz GIFT
as_beside = questions avec leur réponse à côté
as_keyed = questions avec un corrigé
as_moodle = un quiz Moodle XML
as_blocks = questions suivies de leur réponse
as_choices =
    choix multiple{ $column ->
        [0] { "" }
       *[other] , le bon choix en colonne { $column }
    }
as_separated =
    { $name ->
        [space] coupé à la première espace
        [tab] séparé par des tabulations
        [comma] séparé par des virgules
        [semicolon] séparé par des points-virgules
        [pipe] séparé par des barres verticales
        [colon] séparé par des deux-points
       *[other] séparé par « { $separator } »
    }
as_comments =
    { NUMBER($count) } { $count ->
        [one] ligne
       *[other] lignes
    } de commentaire
as_one_line = réponses sur une seule ligne
as_bare = une réponse par ligne
as_records = une ligne par réponse et par définition
as_cards = cartes séparées par des points-virgules
as_sides = une ligne par face de carte
as_markdown = tableau Markdown
as_strings = textes { $format }, { $how }
as_column = colonne { $number }
as_role =
    { $role ->
        [answer] réponses
        [clue] définitions
        [also] autres formes
       *[translated] définitions traduites
    } en { LIST($columns) }
as_no_clues = sans définitions

word_on_line =
    « { $answer } »{ $line ->
        [0] { "" }
       *[other] { " " }(ligne { $line })
    }
made =
    { $title } : { $size }×{ $size }, { $words } { $words ->
        [one] mot
       *[other] mots
    }, { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    }{ $blanks ->
        [0] { "" }
        [one] , { $blanks } cube vide
       *[other] , { $blanks } cubes vides
    } ; graine { $seed } ; { NUMBER($skipped) } { $skipped ->
        [one] entrée ignorée
       *[other] entrées ignorées
    }, { NUMBER($warnings) } { $warnings ->
        [one] avertissement
       *[other] avertissements
    }.
made_directions = Directions : { $counts } ({ $percent } % en diagonale).
made_forms =
    D’autres formes comptent pour { $count } { $count ->
        [one] mot
       *[other] mots
    }, comme { $examples }.
made_minutes =
    Compte environ { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    } de jeu.
made_many_minutes = { made_minutes } Une partie s’arrête après 60 minutes, sauf si l’hôte en accorde plus.
finished_board = C’est une grille terminée.
install_fonts =
    { $system ->
        [win32] Ajoute la langue dans Paramètres, Heure et langue
        [darwin] Ajoute une police avec Livre des polices
       *[other] Installe les polices Noto (sur Debian : fonts-noto-core et fonts-noto-cjk)
    }, ou pour le chinois, le japonais, le coréen et le tamoul : pip install "worldhost[fonts]".

key_heading =
    Solutions pour l’hôte : { $size }×{ $size }, { $words } { $words ->
        [one] mot
       *[other] mots
    }, { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    }.
key_also = aussi : { $forms }
cards_title = Mastermind : cartes et jetons
cards_heading = Cartes : une par personne, y compris celle qui pose le code
tokens_heading = Jetons : cinq de chaque sorte par personne, et le reste pour marquer
record_heading = Les cartes retournées d’une manche
record_reveal = Essai
record_guesser = Nom
card_honour = bonne case
card_fate = bon jeton, mauvaise case

pool_empty = Ces listes n’ont aucune entrée avec une réponse utilisable et une définition.
none_of_level = Aucune entrée de cette liste n’a ce niveau. Choisis-en un autre, ou ajoute une colonne « level » avec easy, medium ou hard.
bad_bank_line = Une ligne de la réserve de mots doit avoir toutes les cellules de l’en-tête, séparées par |, et easy, medium ou hard comme niveau.
