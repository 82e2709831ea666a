### What is said in a party: Cross Words with no turns.

party_advice_player_waiting = Tu es de la partie ! Ici, tout le monde joue en même temps : choisis deux cubes, lis les définitions et écris les réponses.
party_advice_player = Tu es de la partie ! Au début d’une manche, nomme deux cubes cachés, comme 5 40. Puis écris les réponses : plus c’est tôt, plus ça rapporte.
party_advice_host_waiting = Tu es l’hôte. Tous ceux qui entrent jouent. Écris { -start } quand tu veux. { -help } donne tes commandes.
party_advice_host = Tu es l’hôte, et la fête bat son plein. Avec { -assist }, chaque manche t’attend. { -help } donne tes commandes.
party_lobby_hint = Tout le monde joue en même temps : deux cubes, puis la course aux mots.
party_choose = Manche { $round } : à chacun de nommer deux cubes cachés.
party_picked = Ton choix : { $cubes }.
party_passed = Cette fois, tu laisses les autres choisir.
party_nothing_to_pass = On ne peut passer que pendant le choix des cubes.
party_choose_later = Tu pourras choisir des cubes à la prochaine manche.
party_pair = La paire « { $picture } » : +{ $points } pour { LIST($names) } !
party_lucky_pair = Quelle chance : la paire « { $picture } » !
party_clue = { $clue } ({ $question }) : { $letters }
party_right =
    Bravo ! Tu as trouvé ({ $question }), pour { $points } { $points ->
        [one] point
       *[other] points
    }.
party_cue_right = Bravo ! +{ $points }
party_had_it = Tu as déjà trouvé ({ $question }).
party_one_answer = Écris une seule réponse à la fois, sans faute et sans rien d’autre.
party_have_it =
    { LIST($names) } { $count ->
        [one] a
       *[other] ont
    } trouvé ({ $question }) !
party_closed =
    ({ $question }), c’est { $answer } : { $count ->
        [0] personne ne l’a trouvé
        [one] { $count } l’a trouvé
       *[other] { $count } l’ont trouvé
    }.
party_cue_closed =
    { $answer } : { $count ->
        [0] personne ne l’a trouvé
        [one] { $count } l’a trouvé
       *[other] { $count } l’ont trouvé
    }
party_host_click_clock_for_turn = Clique sur l’horloge ou écris { -next } pour la manche suivante.
party_mode_assisted = Désormais, { $name } lance chaque manche.
party_button_skip = Avancer
party_sign_choose_short = Chacun nomme deux cubes
party_sign_choose = À chaque manche, chacun a { $choose_seconds } secondes pour nommer deux cubes cachés qui ne se touchent pas, comme 5 40. Les plus demandés se retournent.
party_sign_clues_short = Une lettre ouvre sa définition
party_sign_clues = Une lettre ouvre à tous la définition de son mot. Toutes les { $letter_seconds } secondes, une autre lettre se retourne.
party_sign_answer_short = Réponds tôt, gagne plus
party_sign_answer = Chaque mot peut rapporter à tous : un point par lettre encore cachée, et un de plus. Écris une réponse à la fois.
party_status_lobby = En attendant le départ : { $seated } dans le salon
party_status_choose = Manche { $round } : vote pour deux cubes
party_status_answer = Manche { $round } : écris les réponses
party_status_open = L’hôte lance la prochaine manche
party_prompt_choose = Choisis deux cubes. Si c’est une paire, tu gagnes { $pair_points } points.
party_prompt_chosen = Tu as voté, et tu peux changer. La majorité l’emporte.
party_prompt_answer = Écris une réponse. Plus c’est tôt, plus ça rapporte !
party_prompt_done = Bien joué ! Retiens les images pendant que les autres cherchent.
party_prompt_wait = La prochaine manche arrive.
party_story_round = La manche { $round } commence.
party_story_pair = La paire « { $picture } » reste visible. Nommée par : { $count }.
party_story_got = { $name } trouve { $answer } ({ $question }).
setting_choose_seconds = Fête : temps pour choisir (secondes)
setting_choose_seconds_help = Le temps dont chacun dispose pour nommer deux cubes.
setting_letter_seconds = Fête : temps entre les lettres (secondes)
setting_letter_seconds_help = À ce rythme, un mot ouvert montre une lettre de plus et vaut un point de moins.
choice_party = Fête : sans tours
preset_party = Fête
preset_party_help = Tout le monde joue chaque mot, sans attendre son tour. Pour 3 personnes ou 1 000.
party_chosen = { $chosen } sur { $players } ont choisi
party_count =
    { $count ->
        [0] personne n’a trouvé
       *[other] trouvé par { $count } sur { $players }
    }
party_behind = à { $gap } de { $name }
party_climbing = Ça grimpe
party_place =
    { $place ->
        [1] 1re place
       *[other] { $place }e place
    }
party_lobby_open = Une nouvelle fête : { $title }. Tout le monde joue.
