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
