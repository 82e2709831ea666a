luanti_greeting = Prends le pointeur en main pour cliquer sur le mur de loin. /game TEXTE chuchote au jeu ; /game ouvre tes notes.
luanti_pointer = Pointeur : tiens-le en main pour cliquer de loin sur le mur
luanti_no_wall = Le mur n’a pas encore d’emplacement. Va en terrain dégagé, regarde là où il doit être, et tape /wall here.
luanti_wall_removed = Le mur est retiré. /wall here le remet.
luanti_wall_placed =
    Le mur est en [{ $position }], tourné vers { $facing ->
        [north] le nord
        [east] l’est
        [west] l’ouest
       *[south] le sud
    }.
luanti_wall_unsaved = L’emplacement du mur n’a pas pu être enregistré. Le log de worldhost dit pourquoi.
luanti_wall_hosts_only = Seul un hôte peut déplacer le mur.
luanti_wall_usage = Tape /wall here ou /wall remove.
luanti_prompt_form = { $prompt } (/game ouvre ta fiche)
luanti_form_whisper = Chuchoter au jeu
luanti_form_close = Échap ferme cette fiche. /game l’ouvre.
luanti_whispered = Tu chuchotes : { $text }
luanti_time_left = reste { $time }
luanti_try_again = Le jeu s’est absenté. Réessaie dans un instant.
luanti_too_far = Tu es trop loin du jeu. Rapproche-toi de son mur.
luanti_not_called = son mod ne s’est pas encore manifesté. `worldhost doctor` peut dire pourquoi
luanti_silent = le serveur ne répond pas
luanti_stopped = le serveur s’est arrêté
luanti_restarted = le serveur a redémarré
luanti_wrong_secret = Le 'secret' du mod n’est pas celui de la configuration. Copie celui qu’affiche `worldhost luanti install`.
luanti_wrong_version = Le mod est d’une autre version. Lance `worldhost luanti install`, puis redémarre le serveur.
luanti_port_in_use = Le port { $port }, qu’appelle le mod de Luanti, est occupé. Donne un autre 'port' à ce salon, et le même à `worldhost luanti install --port`.
luanti_cannot_listen = Impossible d’écouter sur { $host }, port { $port }. Vérifie 'listen' et 'port'.
