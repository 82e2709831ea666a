### French. This translation is model-written; glossary.md has its terms.

game_away = Le jeu s’est absenté. Il reprendra là où il en était.

sl_greeting = On joue dans le chat local. Tape /{ $channel } devant un message pour le chuchoter au jeu. Touche le pupitre pour tes notes, et tape { -help } pour en savoir plus.
sl_picked = Tu as choisi le { $cube }. Touche un autre cube.
sl_unpicked = Tu as reposé le { $cube }.
sl_touch_desk = Touche le pupitre pour ceci : { $action }
sl_whisper_answers = Dans cette partie, les réponses sont privées. Tape /{ $channel } devant chacune.
sl_whisper_secret = Pour garder le secret, tape { LIST($lines, type: "or") }

luanti_greeting = Prends le pointeur en main pour cliquer sur le mur de loin. /game TEXTE chuchote au jeu ; /game ouvre tes notes.
luanti_no_wall = Le mur n’a pas encore d’emplacement. Va en terrain dégagé, regarde là où il doit être, et tape /wall here.
luanti_wall_removed = Le mur est retiré. /wall here le remet.
luanti_wall_placed =
    Le mur est en [{ $position }], tourné vers { $facing ->
        [north] le nord
        [east] l’est
        [west] l’ouest
       *[south] le sud
    }.
luanti_wall_unsaved = L’emplacement du mur n’a pas pu être enregistré. Le log du serveur worldhost dit pourquoi.
luanti_wall_hosts_only = Seul un hôte peut déplacer le mur.
luanti_wall_usage = Tape /wall here ou /wall remove.
luanti_prompt_form = { $prompt } (/game ouvre ta fiche)
luanti_form_whisper = Chuchoter au jeu
luanti_form_close = Échap ferme cette fiche. /game l’ouvre.
luanti_whispered = Tu chuchotes : { $text }
luanti_time_left = reste { $time }
luanti_try_again = Le jeu s’est absenté. Réessaie dans un instant.
luanti_too_far = Tu es trop loin du jeu. Rapproche-toi de son mur.

aw_where = Le jeu est en { $place }. Téléporte-toi là-bas, ou regarde ici : { $address }
aw_wall_up = On monte le mur.
aw_wall_down = On démonte le mur.
aw_wall_also = Le mur est aussi sur { $address }
aw_wall_switch = { $off } le retire de ce monde, et { $on } le construit.
aw_no_wall = Joue ici dans le chat, et regarde le mur sur { $address }
aw_wall_retry = { $on } refait un essai.
