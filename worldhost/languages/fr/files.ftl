with_line =
    { $line ->
        [0] { $reason }
       *[other] Ligne { $line } : { $reason }
    }
did_you_mean = Voulais-tu dire « { $name } » ?
use_one_of = Choisis parmi : { $names }.
newer =
    { $noun ->
        [board] Cette grille
        [draft] Ce brouillon
       *[other] Ce fichier
    } est au format { $version }, et ce worldhost lit jusqu’au format { $newest }. Installe un worldhost plus récent.
no_format = Le format { $version } n’existe pas. Écris « format: { $newest } ».

no_file = Ce fichier n’existe pas. Vérifie le nom et le dossier.
held = Il est peut-être ouvert dans un autre programme, comme Excel. Ferme-le, puis réessaie.
held_unread = Impossible de lire ce fichier. { held }
held_unwritten = Impossible d’écrire ce fichier. { held }
unread = Lecture impossible ({ $cause }). Indique un fichier que tu peux ouvrir.
a_folder = c’est un dossier
unwritten = Écriture impossible ({ $cause }). Choisis un autre emplacement.
too_large = Ce fichier dépasse la limite de { NUMBER($kilobytes) } Ko. Prends-en un plus petit.
not_utf8 = Ce n’est pas du texte UTF-8. Enregistre-le avec l’encodage UTF-8.
not_shipped =
    « { $name } » n’est ni un fichier ni { $kind ->
        [scenes] un décor fourni
       *[boards] une grille fournie
    }. { $hint }

not_yaml = Ce n’est pas du YAML valide ({ $problem }). { $remedy }
backticks = Supprime les lignes de ``` qui l’entourent.
tabs = Utilise des espaces, pas des tabulations.
no_break_spaces = Remplace ses espaces insécables par des espaces ordinaires.
indentation = Vérifie les retraits et les crochets, et mets entre "guillemets" tout texte qui contient ! : # , ou { "{" }.
not_text = Il y a ici un caractère qui n’est pas du texte. Supprime-le.
too_deep = Il y a plus de { $most } niveaux emboîtés. Mets moins de crochets et de retraits.
empty = Ce fichier est vide. Vérifie qu’il a été enregistré.
second_document = Une ligne de --- coupe ici le fichier en deux. Retire-la.
key_not_text = Avant un deux-points, il faut du texte simple. Mets entre "guillemets" tout texte qui contient { "{" } ou [.
twice = « { $key } » figure deux fois. Retires-en un.
no_anchor = { "*" }{ $name } ne renvoie à rien. Mets entre "guillemets" tout texte qui commence par *.
too_many_values = Ce fichier dépasse la limite de { NUMBER($most) } valeurs, alias compris. Raccourcis-le.

this = cette valeur
named = « { $key } »
entry_of = { $name } (une entrée)
unknown_key = { $name } : la clé « { $key } » n’existe pas ici. { $hint }
stray_key = { $reason } Si cela fait partie d’un texte avec une virgule, mets ce texte entre "guillemets".
missing_key = { $name } : il manque « { $key } ». Ajoute-le.
not_one_value = { $name } : il faut une seule valeur. Mets entre "guillemets" tout texte qui contient : [ ou { "{" }.
not_a_table = { $name } : écris des lignes « clé: valeur », avec une espace après chaque deux-points.
not_a_list = { $name } : il faut une liste, soit [un, deux], soit une ligne avec « - » pour chaque entrée.
wrong_count = { $name } : il faut { $wanted } valeurs, et non { $count }.
too_few =
    { $name } : il faut au moins { $least } { $least ->
        [one] entrée
       *[other] entrées
    }. Ajoutes-en.
too_many = { $name } : { $most } entrées au plus. Retires-en.
too_short =
    { $name } : c’est trop court. Écris au moins { $least } { $least ->
        [one] caractère
       *[other] caractères
    }.
too_long = { $name } : c’est trop long. Ne dépasse pas { $most } caractères.
cannot_be = { $name } : « { $text } » ne convient pas. { $hint }
such_as = Écris une valeur comme « { $example } ».
fitting = Écris une valeur conforme à { $pattern }.
not_whole = { $name } : il faut un nombre entier, et non « { $text } ».
not_a_number = { $name } : il faut un nombre, et non « { $text } ».
at_least = { $name } : il faut au moins { $limit }, et non { $text }.
more_than = { $name } : il faut plus de { $limit }, et non { $text }.
at_most = { $name } : il faut au plus { $limit }, et non { $text }.
