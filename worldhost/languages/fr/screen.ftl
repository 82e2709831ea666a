### French. This translation is model-written; glossary.md has its terms.

screen_connecting = Connexion…
screen_lost = Connexion perdue. On essaie de revenir…
screen_password = Ce salon a un mot de passe. Ouvre l’écran avec son lien depuis la console.
screen_sound = Clique pour le son
screen_sounding = Son activé
screen_muted = Son coupé
screen_join = Rendez-vous sur
screen_scan = Scanne et joue
screen_code_label = Un code QR de l’adresse
screen_people =
    { $count ->
        [0] On attend du monde
        [one] { $count } personne est là
       *[other] { $count } personnes sont là
    }
screen_more =
    +{ $count } { $count ->
        [one] autre
       *[other] autres
    }
screen_page = page { $page }/{ $pages }
screen_paused = En pause
screen_left = reste { $time }
screen_chat = Chat
screen_evening = Toute la soirée
screen_result = Scanne pour les résultats
screen_badge_active = Actif
screen_badge_silver = Argent
screen_badge_gold = Or
screen_points =
    { $count } { $count ->
        [one] point
       *[other] points
    }

tag_bot = bot
tag_host = hôte

## Figures, in every client
gesture_wave = Saluer
gesture_clap = Applaudir
gesture_cheer = Hourra
gesture_laugh = Rire
gesture_think = Réfléchir
gesture_dance = Danser
your_mask = Ton masque
your_colour = Ta couleur
mask_done = Terminé
walk_around = Se promener
walking = Marche avec les flèches ou d’un clic au sol · fais glisser pour regarder · F8 pour revenir
key_walk_does = Te voir et marcher avec les flèches, ou revenir à la vue du jeu
look_fox = Renard
look_cat = Chat
look_owl = Hibou
look_panda = Panda
look_frog = Grenouille
look_lion = Lion
look_rabbit = Lapin
look_unicorn = Licorne
look_red = Rouge
look_orange = Orange
look_yellow = Jaune
look_green = Vert
look_turquoise = Turquoise
look_blue = Bleu
look_purple = Violet
look_white = Blanc
