### French. This translation is model-written; glossary.md has its terms.

evening_game =
    { $game ->
        [crosswords] Cross Words & Memory
        [codebreaker] Code Breaker
        [mastermind] Mastermind
       *[other] { $name }
    }
evening_heading = Partie { $number } sur { $games }
evening_over = Le résultat de la soirée
evening_entry = { $number }. { $game }
evening_programme = Au programme de la soirée : { $games }.
evening_none = Aucune soirée n’est prévue dans ce salon. { -season } donne le classement de la saison.
evening_next_time = La prochaine soirée commence le { DATETIME($at, dateStyle: "full", timeStyle: "short") } ({ $zone }).
evening_soon = L’accueil de la soirée est ouvert ! La première partie commence à { DATETIME($at, timeStyle: "short") } ({ $zone }).
evening_waiting =
    C’est l’heure. La soirée commence dès { $needed ->
        [one] qu’une personne a
       *[other] que { $needed } personnes ont
    } pris place.
evening_postponed = Il n’y a pas assez de monde : la soirée est reportée. { -evening } donne la date de la prochaine.
evening_held_up = La soirée commence à la fin de cette partie. Si celle-ci dure encore à { DATETIME($at, timeStyle: "short") } ({ $zone }), la soirée est reportée.
evening_crowded_out = Cette partie a trop duré : la soirée est reportée. { -evening } donne la date de la prochaine.
evening_abandoned = La dernière soirée n’a pas été jouée jusqu’au bout et s’arrête ici. Ses points comptent.
table_entry = { $rank }. { $name } { $points }
evening_table = Points de la soirée : { $rows }.
evening_teams = Points de la soirée par équipe : { $rows }.
evening_next_game = À suivre : { $game }.
evening_won =
    { LIST($names) } { $winners ->
        [one] remporte
       *[other] remportent
    } la soirée avec { $points } { $points ->
        [one] point
       *[other] points
    } ! Merci à tout le monde d’avoir joué.

season_table = Cette saison : { $rows }.
season_empty = Aucune partie n’a été terminée cette saison.
season_begun = Une nouvelle saison commence : { $name }.
season_already = Cette saison s’appelle déjà { $name }.
season_name_too_long = Un nom de saison compte au plus { $limit } caractères. Fais plus court.

board_being_made = La prochaine grille est en préparation. Un petit instant.
board_not_made = La grille choisie ne peut pas être jouée, une autre la remplace. La console dit pourquoi.
words_repeated =
    Ce salon a joué presque tous ses mots : { $count ->
        [one] le plus ancien revient
       *[other] les { $count } plus anciens reviennent
    } dans cette grille. D’autres listes en apporteraient de nouveaux.
form_kept = « { $form } » figure maintenant aussi dans le fichier de la grille.
form_not_kept = « { $form } » compte pour cette partie. La grille n’a pas de fichier à toi où le garder.

me_elsewhere = Ton monde sait qui tu es : pas besoin de code ici. Si tu joues aussi dans un navigateur, un hôte peut réunir tes deux identités avec { -merge }.
nobody_in_results = Personne n’est venu dans ce salon sous le nom de { $name }. Vérifie l’orthographe.
person_unknown = Cette personne n’est plus connue dans ce salon.
erased = { $name } ne figure plus dans ce salon, ni dans ses résultats, ni dans ses sauvegardes.
that_person = Cette personne
erase_host = { $name } anime le jeu en ce moment. Tu pourras l’effacer après son départ.
you_are_erased = L’hôte a effacé ton nom et tes résultats de ce salon.
renamed = C’est fait. Cette personne s’appelle maintenant { $name }, dans les anciens résultats aussi.
you_are_renamed = L’hôte a changé ton nom. Tu t’appelles maintenant { $name }.
rename_unfit = Ce nom ne convient pas. Choisis-en un de { $limit } lettres au plus.
rename_taken = Quelqu’un s’appelle déjà { $name } ici. Choisis un autre nom, ou réunis les deux avec { -merge }.
name_swapped = Ce nom ne convient pas ici, alors tu t’appelles { $name }. Si c’est ton vrai nom, demande à l’hôte de le remettre.
name_handed_out = Ici, tout le monde reçoit un nom sympathique. Tu t’appelles { $name }.
names_own = Ceux qui entrent maintenant choisissent leur nom.
names_friendly = Tout le monde reçoit maintenant un nom sympathique.
friendly_name = { $animal } { $trait }
friendly_traits = Agile, Aimable, Calme, Chanceux, Curieux, Fidèle, Futé, Habile, Hardi, Jovial, Joyeux, Malin, Rapide, Rieur, Sage, Vaillant
friendly_animals = Aigle, Castor, Colibri, Dauphin, Faucon, Hérisson, Hibou, Koala, Lion, Loup, Lynx, Panda, Pingouin, Renard, Tigre, Toucan
merge_needs_two = Nomme deux personnes différentes qui ont joué ici, l’ancien nom d’abord : { -merge } Annie Anne
merged_past = Les résultats obtenus par { $old } reviennent désormais à { $name }.

chat_on = Le chat des invités est ouvert.
chat_off = Le chat des invités est coupé. Le jeu lit toujours ce que vous tapez, mais les autres ne le voient pas.
chat_screen = Le chat des invités est ouvert, et s’affiche aussi sur le grand écran.

results_unreadable = Impossible de lire les résultats pour le moment. Un hôte en trouvera la cause dans le log de worldhost.
