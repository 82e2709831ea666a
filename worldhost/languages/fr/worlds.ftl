### French. This translation is model-written; glossary.md has its terms.

game_away = Le jeu s’est absenté. Il reprendra là où il en était.



aw_where = Le jeu est en { $place }. Téléporte-toi là-bas, ou regarde ici : { $address }
aw_wall_up = On monte le mur.
aw_wall_down = On démonte le mur.
aw_wall_also = Le mur est aussi sur { $address }
aw_wall_switch = { $off } le retire de ce monde, et { $on } le construit.
aw_no_wall = Joue ici dans le chat, et regarde le mur sur { $address }
aw_wall_retry = { $on } refait un essai.

adapter_restarts = son adaptateur s’est arrêté, et va être relancé
adapter_refuses =
    { $file ->
        [none] { $reason }
       *[other] { $file } : { $reason }
    }
no_such_world = Il n’y a pas de monde « { $name } ». { $hint }


aw_refused = { $reason } (code { $code })
aw_unknown = Active Worlds a refusé. Cherche le numéro dans la liste des « reason codes » du SDK.
aw_no_citizen = L’univers n’a aucun citoyen de ce numéro. Vérifie 'citizen'.
aw_wrong_password = Le mot de passe de privilège est faux. Donne celui du citoyen, qui n’est pas son mot de passe de connexion.
aw_not_running = Ce monde n’est pas en marche. Vérifie 'world', ou démarre son serveur.
aw_unauthorised = Il manque un droit au citoyen. Demande les droits « Enter » et « Bots » au gardien du monde.
aw_old_library = L’univers n’accepte plus cette bibliothèque. Demandes-en une plus récente à qui gère l’univers.
aw_no_bot_slot = Le citoyen n’a plus de place pour un bot. Arrête un autre de ses bots, ou fais relever sa limite.
aw_person_gone = Cette personne n’est plus dans le monde. Réessaie à son retour.
aw_object_gone = L’objet a disparu. Vérifie que personne d’autre ne modifie le mur.
aw_not_ours = L’objet appartient à un autre citoyen. Vérifie 'citizen'.
aw_encroaches = Le mur empiéterait sur le terrain de quelqu’un. Choisis une autre 'position'.
aw_cell_full = Une cellule est pleine. Choisis une 'position' plus dégagée, ou augmente 'max_pitch' dans la scène.
aw_no_model = Il manque un modèle au registre du monde. Dans 'models' de la scène, nomme des modèles que le monde possède.
aw_restricted_command = Le monde restreint une commande, comme picture ou url. Demande le droit « Special commands » à son gardien.
aw_may_not_build = Le citoyen ne peut pas construire ici. Demande le droit de construire au gardien, ou mets 'props: off'.
aw_restricted_area = La construction est restreinte dans cette zone. Choisis une 'position' plus loin du centre du monde.
aw_too_fast = Le bot a envoyé plus que sa connexion ne le permet. Baisse 'objects_per_second'.
aw_timeout = Le serveur n’a pas répondu à temps. Vérifie 'universe' et la connexion de cette machine.
aw_malformed = La bibliothèque a refusé une valeur. C’est un défaut de worldhost, ou elle n’est pas de la version qu’indique 'build'.
aw_unreachable = Le serveur est injoignable. Vérifie 'universe' et la connexion de cette machine.
aw_too_long = Un texte était trop long. Vérifie la longueur de 'name', de 'world' et du mot de passe.
aw_wrong_build = La bibliothèque n’est pas de la version qu’indique 'build'. Corrige 'build', ou retire-le.
aw_ejected = Le bot a été expulsé du monde. Demande pourquoi à son gardien, puis relance worldhost.
aw_no_bots = Le monde ne permet pas de bots à ce citoyen. Demande le droit « Bots » à son gardien.
aw_lost = La connexion est perdue. Si elle ne revient pas seule, vérifie 'universe' et la connexion de cette machine.
aw_password_file = Mets le mot de passe de privilège dans ce fichier, seul sur une ligne.
aw_no_password = Le bot n’a pas de mot de passe. Mets le mot de passe de privilège du citoyen dans la variable d’environnement { $variable }, ou dans un fichier qu’indique 'password_file'.
aw_named_variable = qu’indique 'password_env'
aw_library_missing = Ce fichier n’existe pas. Indique dans 'library' le fichier aw64.dll du SDK, ou la bibliothèque d’un serveur compatible.
aw_library_unloadable = Cette bibliothèque ne se charge pas ({ $cause }). Indiques-en une faite pour ce système et pour les programmes { $bits } bits.
aw_library_lacks = Il manque { $call } à cette bibliothèque. Indique celle du SDK d’Active Worlds.
aw_library_no_build = Cette bibliothèque ne dit pas sa version. Donne le numéro dans 'build'.
aw_library_not_wide = Cette bibliothèque n’a pas d’appels pour 'wide'. Mets 'encoding' à utf-8.
aw_overflows =
    Le mur ne tient pas dans les cellules de { NUMBER($limit) } octets du monde. Avec un pas de { $pitch } m, la cellule en { $cell } en demande { NUMBER($load) }{ $others ->
        [0] .
       *[other] , dont { NUMBER($others) } pour des objets déjà là.
    } { $outlook } : { LIST($remedies, type: "or") }.
aw_pitch_fits = Un pas de { $pitch } m conviendrait
aw_no_pitch_fits = Aucun pas jusqu’à { $pitch } m ne conviendrait
aw_raise_pitch = monte 'max_pitch' à { $pitch } dans la scène
aw_raise_limit = fais régler la limite des cellules du monde sur { $limit }
aw_emptier_place = choisis un emplacement plus dégagé
aw_smaller_board = prends une grille plus petite
