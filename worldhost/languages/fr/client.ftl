### French. This translation is model-written; glossary.md has its terms.

no_script = Ce jeu a besoin de JavaScript. Autorise-le pour cette page, puis recharge-la.
too_old = Ce navigateur est trop ancien pour le jeu. Il faut au moins Safari ou iOS 16, Chrome ou Edge 108, ou Firefox 110. Mets-le à jour, ou ouvre ce lien sur un autre appareil.
no_words = Cette page n’est pas arrivée en entier. Vérifie ta connexion, puis recharge-la.

door_name = Ton nom
door_name_as_host = Ton nom d’hôte
door_password = Le mot de passe du salon
door_code = Ton code privé
door_enter = Entrer
door_entering = Connexion…
door_again = Réessayer
door_use_code = J’ai déjà joué ici : utiliser mon code
door_code_help = Ton code est derrière le bouton « ? », sur l’appareil où tu as joué.
door_ask_host = Demander à un hôte de m’ouvrir
door_use_name = Entrer plutôt avec un nom
door_give_up = Ne plus attendre
door_cancel = Annuler
door_unreachable = Le salon ne répond pas. Vérifie ta connexion, puis réessaie.
door_as_player = { $refusal } Sans cela, tu entres pour jouer.
door_elsewhere = { $refusal } Entre pour continuer ici, ou donne un autre nom pour être quelqu’un d’autre.
link_rules = Les règles
link_standings = Le classement
language = Langue

upcoming_at = Prochaine soirée : { DATETIME($at, dateStyle: "full", timeStyle: "short") }
upcoming_in = Début dans { $time }
upcoming_in_days =
    Début dans { $days } { $days ->
        [one] jour
       *[other] jours
    }
upcoming_calendar = Ajouter à mon agenda

hud_label = La partie en cours
clock_label = Temps restant
time_left = reste { $time }
paused = en pause
your_move = À toi
title_your_move = ▶ À toi · { $title }
picked = Choisi : { $picks }. Encore { $count }.
connection_lost = Connexion perdue. On essaie de revenir…

click_next = { $label }, à cliquer maintenant
scores = Scores et panneaux
zoom = Zoom
view_flat = 2D
view_solid = 3D
view_flat_label = Vue 2D
view_solid_label = Vue 3D
figure_label = Gestes et ton masque
back_to_stage = Retour à la scène
no_solid_view = Ce navigateur ne peut pas afficher la 3D : voici la vue 2D. Le jeu est le même.
foreign_link = Ce panneau mène hors du salon, vers { $link }

cards_label = Définitions ouvertes
notes_label = Tes notes
chat_label = Chat
whisper = Chuchoter
send = Envoyer
line_label = Ton message
line_placeholder = Réponse ou chat
whisper_label = Ton message chuchoté
whisper_placeholder = Pour le jeu seul
whispers = chuchote
to_you = Pour toi :
whisper_how = Tape ton message après /w, ou appuie d’abord sur Chuchoter.
not_sent = Non envoyé : { $text }
not_sent_lost = Non envoyé, car la connexion est perdue. Renvoie-le dans un instant.

bill_label = Accueil et résultats
close_bill = Voir le jeu
here =
    { $count } { $count ->
        [one] personne est
       *[other] personnes sont
    } là
your_result = Ton résultat
whole_evening = Toute la soirée
ranking = Le classement
result_page = Les résultats de cette partie
badge_active = Actif
badge_silver = Argent
badge_gold = Or

your_code = Ton code pour d’autres appareils
code_help = Garde-le pour toi. Comme ton lien, il te rend ta place et ton score.
code_renew = Changer de code
copy_link = Copier mon lien
link_copied = Copié

menu = Aide et réglages
close = Fermer
sound = Son
vibration = Vibrer à mon tour
change_name = Changer de nom
menu_help = Écris dans le chat pour discuter, répondre ou donner une commande : { -help } les liste.
signs_title = Badges et symboles
sign_active = Actif : 15 points ou plus
sign_silver = Argent : 50 points ou plus
sign_gold = Or : une victoire à Cross Words
sign_question = Après une définition : le numéro de sa question, pas la longueur du mot
sign_private = Un message rien que pour toi
keys_title = Touches
key_move = Tab, flèches
key_move_does = Passer d’un plateau à l’autre, et s’y déplacer
key_press = Entrée, Espace
key_press_does = Choisir, lire ou appuyer
key_type = Une lettre ou un chiffre
key_type_does = Aller à la ligne de chat
key_escape = Échap
key_escape_does = Passer de la ligne de chat au plateau
key_up = ↑ dans la ligne de chat
key_up_does = Rappeler tes messages précédents
key_whisper = /w texte
key_whisper_does = Chuchoter un message : seul le jeu l’entend
key_fly = Glisser, molette, pincer
key_fly_does = Regarder et voler en 3D ; Échap pour revenir
credit = Images : OpenMoji, CC BY-SA 4.0

tag_bot = bot
tag_host = hôte
