starting = worldhost démarre…
running = worldhost est en marche
not_running = worldhost n’est pas en marche
reach_here = Seul cet ordinateur peut participer. Pour accueillir du monde, ouvre la console.
reach_wifi = Tout le monde sur ce Wi-Fi peut participer : { $address }
reach_online = Toute personne qui a le lien peut participer en ligne. Le lien est dans la console.
guests =
    { $count ->
        [0] Personne n’est là.
        [one] Une personne est là.
       *[other] { $count } personnes sont là.
    }
open_console = Ouvrir la console
play_3d = Jouer en 3D
at_login = Démarrer avec l’ordinateur
show_log = Afficher le log
quit = Quitter
quit_question = Quitter worldhost ?
quit_warning = Si tu quittes, plus personne ne peut jouer. Les parties sont enregistrées et reprennent au prochain démarrage.
keep_running = Laisser en marche
quit_anyway = Quitter quand même
failed =
    { $reason }
    { $file }
crashed = Quelque chose s’est mal passé dans worldhost. Quitte-le et relance-le. Le log dit ce qui est arrivé.
folder_refused = worldhost ne peut pas utiliser son dossier, { $folder }. Si un autre worldhost est en marche, arrête-le. Le dossier doit être sur le disque de cet ordinateur, avec de la place pour écrire.
no_answer = Un autre worldhost est ouvert, mais ne répond pas. Ferme-le ou redémarre l’ordinateur.
no_browser = Aucun navigateur ne s’est ouvert. Le lien est copié : colle-le dans la barre d’adresse de ton navigateur.
no_room = Aucun salon n’est ouvert. Ouvres-en un dans la console.
no_3d = Cet ordinateur ne peut pas afficher la fenêtre 3D. Tu peux jouer dans le navigateur, avec le lien d’invitation.
viewer_failed = La fenêtre 3D s’est fermée. Le log dit pourquoi.
login_refused = Cet ordinateur ne laisse pas worldhost changer cela.
no_tk = La fenêtre a besoin de Tk ({ $cause }). Sous Debian, installe python3-tk. Ou utilise `worldhost serve`.
no_display = Aucune fenêtre ne peut s’ouvrir ici ({ $cause }). Utilise `worldhost serve`.
setup_quit_first = worldhost est en marche. Appuie sur « Quitter » dans sa fenêtre, puis réessaie.
setup_games_stay = worldhost va être supprimé. Tes parties, grilles et résultats restent sur cet ordinateur.
local_network = Les personnes sur ton Wi-Fi rejoignent les parties de cet ordinateur.
