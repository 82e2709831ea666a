### French. This translation is model-written; glossary.md has its terms.

language = Langue
console = Console d’hôte
rules = Règles
standings = Classement
enter_room = Entrer dans le salon
back_to_room = Retour au salon
next_evening = Prochaine soirée :
add_to_calendar = Ajouter à ton agenda
calendar_title = Soirée jeux : { $room }
no_such_room = Ce salon n’existe pas. Vérifie le lien, ou demande-le à l’hôte.
no_such_page = Cette page n’existe pas. Vérifie le lien, ou demande-le à l’hôte.
room_is_closed = Ce salon est fermé pour le moment.
room_is_broken = Ce salon n’a pas pu ouvrir. Le log de worldhost dit pourquoi.
no_such_game = Aucune partie terminée ne porte ce numéro ici.
no_such_standings = Ce classement n’existe pas.
no_time = Ce salon n’a pas de soirée à heure fixe.
unreadable = Impossible de lire le classement. Préviens l’hôte.

open_rooms = Salons ouverts
no_rooms = Aucun salon n’est affiché pour le moment. Si tu as une invitation, utilise le lien envoyé par ton hôte.
playing = Partie en cours
between_games = Entre deux parties
waiting = En attente du départ
here = { $count } ici
needs_password = avec mot de passe
enter = Entrer
enter_named = Entrer dans { $room }

played_with = Ce salon joue avec la formule « { $preset } ».

standings_of = Classement du salon { $room }
password = Le mot de passe du salon
password_wrong = Ce n’est pas le mot de passe de ce salon. Demande-le à l’hôte.
password_locked = Trop de mauvais mots de passe sont venus de ton adresse. Attends une minute.
show_results = Voir les résultats
class_results = Les résultats d’une classe sont privés. Si tu as joué, ouvre cette page dans le navigateur où tu as joué. Les hôtes l’ouvrent depuis la console.
own_results = Voici tes propres résultats. Seuls toi et tes hôtes pouvez les ouvrir.
no_own_results = Tu n’as pas encore de résultat ici.
tables = Classements
of_evening = Ce soir
of_season = La saison
of_all = Général
seasons = Toutes les saisons
rank = Rang
place = Rang
name = Nom
team = Équipe
teams = Équipes
wins = Victoires
points = Points
evening_points = Points de soirée
total_score = Score total
games = Parties
game_count =
    { $count } { $count ->
        [one] partie
       *[other] parties
    }
points_help = Chaque partie rapporte des points de soirée selon le rang : 10, 7, 5, 4, 3, 2, puis 1. Si tu ne marques rien, tu reçois 1 point de participation.
total_score_help = Classés par victoires. Le score total additionne les points marqués dans ce jeu.
save_as = Exporter en { $form }
no_games = Aucune partie n’a encore été terminée.
no_evening = Aucune partie de soirée n’a encore été terminée.
latest_games = Les dernières parties
winner = victoire
no_scores = Pas de scores

won_by =
    { LIST($names) } { $names ->
        [one] gagne !
       *[other] gagnent !
    }
best_team =
    { $names ->
        [one] La meilleure équipe : { LIST($names) }.
       *[other] Les meilleures équipes : { LIST($names) }.
    }
no_winner = Personne n’a gagné cette fois.
lowest_wins = Le total le plus bas gagne.
game_in = Partie { $number } du salon { $room }
share = Partager
podium = Le podium
scores = Scores
point_count =
    { $count } { $count ->
        [one] point
       *[other] points
    }
