### French. This translation is model-written; glossary.md has its terms.

greeting = Bienvenue dans { $title }, { $name } !
greeting_again = Te revoilà, { $name } ! { -status } te dit où on en est.
you_are_kicked = L’hôte t’a fait sortir de ce salon.
you_are_banned = L’hôte t’a interdit ce salon.
you_are_muted = L’hôte t’a coupé la parole : tes messages ne comptent pas.
you_are_unmuted = Tu as de nouveau la parole.
flood = Trop vite : la limite est de 10 messages en 10 secondes. Attends un instant, puis retape-le.
clicking_too_fast = Trop de clics. Attends un instant.
line_too_long = Ce message dépasse { $limit } caractères. Fais plus court.
fault = Oups, ça n’a pas marché. Rien n’a changé, et l’hôte trouvera les détails dans le log.
you_were_passed_over = Ton tour est passé pendant ton absence. Te voilà de retour dans le jeu.
merged = { $old } et { $name } sont la même personne, qui continue sous le nom { $name }.
others =
    { $count } { $count ->
        [one] autre
       *[other] autres
    }
names = { LIST($names) }
labelled = { $label } : { $detail }
bot_name = { $name } (bot)

seated = { $name } prend la place { $seat }.
unseated = { $name } quitte sa place.
unseated_by_host = L’hôte libère la place qu’occupait { $name }.
unseated_absent = { $name } n’est plus là depuis dix minutes et perd sa place, car quelqu’un attend.
seat_is_held = { $name } n’est plus là et garde sa place dix minutes. Un hôte peut la libérer plus tôt avec { -unseat }.
queued = Toutes les places sont prises. Tu es numéro { $place } dans la file d’attente.
queued_by_host = Toutes les places sont prises : { $name } est dans la file d’attente. { -unseat } NOM libère une place.
unqueued = Tu n’es plus dans la file d’attente.
unqueued_by_host = { $name } n’est plus dans la file d’attente.
already_seated = { $name } a déjà la place { $seat }. { -leave } la libère.
already_seated_by_host = { $name } a déjà la place { $seat }. { -unseat } NOM la libère.
host_cannot_play = { $name } est hôte, et les hôtes ne jouent ni ne marquent. Pour jouer, il faut entrer sans la clé d’hôte.
no_seats = Pas besoin de place dans ce jeu. Tape { -help } pour savoir comment jouer.
you_have_no_seat = Tu n’as pas de place.
has_no_seat = { $name } n’a pas de place. { -seat } NOM lui en donne une.
rotated_out = { $name } attendait et prend ta place pour cette partie.
how_to_join = Tape { -join } pour jouer.

lobby_open =
    { $seat_on_entry ->
        [true] Nouvelle partie : { $title }.
       *[false] Nouvelle partie : { $title }. Tapez { -join } pour prendre place.
    }
postponed =
    La partie est reportée : il faut { $needed } { $needed ->
        [one] joueur
       *[other] joueurs
    } en place, et il y en a { $here }.
too_few =
    Il manque encore { $missing } { $missing ->
        [one] personne
       *[other] personnes
    }. Retape ensuite { -start }.
host_starts = C’est l’hôte qui lance la partie.
join_to_start = Il faut une place pour lancer la partie.
already_running = Une partie est déjà en cours. { -status } te dit où elle en est.
finale_first = Profite du résultat quelques secondes. Tu pourras ensuite lancer la partie suivante.
not_running = Aucune partie n’est en cours. { -help } te dit ce que tu peux faire.
starting_soon =
    La partie commence dans { $start_seconds } { $start_seconds ->
        [one] seconde
       *[other] secondes
    }.
start_called_off = On attend d’autres joueurs pour commencer. Tapez { -join } pour jouer.
paused = { $name } met la partie en pause. Aucun coup ni aucune réponse ne compte jusqu’à la reprise.
resumed = La partie reprend.
is_paused = La partie est en pause : coups et réponses ne comptent pas. Attends la reprise.
already_paused = La partie est déjà en pause. { -resume } la relance.
not_paused = La partie n’est pas en pause. { -pause } la suspend.
resumes_by_itself = La partie reprendra toute seule dès que tout le monde sera reconnecté.
halted_world = La partie est en pause jusqu’au retour de son monde.
halted_disk = La partie est en pause, car elle ne peut pas être enregistrée. Elle reprendra toute seule dès que possible.
closing = worldhost s’arrête. La partie est enregistrée et reprendra à son retour.
ended_by_host = { $name } met fin à la partie.
won =
    C’est fini ! { LIST($names) } { $winners ->
        [one] l’emporte
       *[other] se partagent la victoire
    } avec { $points } { $points ->
        [one] point
       *[other] points
    }.
nobody_won = C’est fini, et personne ne gagne.
final_scores = Scores finaux : { $scores }.
unplaced = Aucun essai, donc pas de classement : { LIST($names) }.
your_badges =
    { $count ->
        [one] Ton badge
       *[other] Tes badges
    } : { $badges }.
next_game = Qui a une place peut lancer la partie suivante avec { -start }.
next_game_by_host = L’hôte lancera la partie suivante.
new_would_drop = Cela terminerait la partie en cours. Retape-le dans les { $seconds } secondes pour confirmer, ou { -end } pour voir d'abord le résultat.
next_game_by_itself =
    Partie suivante dans { $break_seconds } { $break_seconds ->
        [one] seconde
       *[other] secondes
    }.
no_such_board = Impossible de jouer cette grille. { $reason }

score_entry = { $name } { $points }
scores = Scores : { $scores }.
no_scores = Personne n’a encore marqué.
your_score =
    Tu as { $points } { $points ->
        [one] point
       *[other] points
    }.
score_corrected = L’hôte corrige un score : { $name } passe à { $total }.
undone =
    L’hôte reprend à { $name } son dernier gain, { $points } { $points ->
        [one] point
       *[other] points
    }. Il lui en reste { $total }.
undone_for =
    L’hôte reprend à { $name } { $points } { $points ->
        [one] point
       *[other] points
    } pour { $prize }. Il lui en reste { $total }.
undo_points =
    Annuler { $points } { $points ->
        [one] point
       *[other] points
    } ({ $name })
undo_prize =
    Annuler { $points } { $points ->
        [one] point
       *[other] points
    } pour { $prize } ({ $name })
undo_correction = Annuler la correction du score ({ $name })
correction_undone = L’hôte annule la dernière correction : { $name } revient à { $total }.
nothing_to_undo = Aucun point n’a été donné. { -score } NOM +3 modifie un score.
top = Classement général de { $game } : { $ranks }.
top_entry =
    { $rank }. { $name } ({ $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $points } { $points ->
        [one] point
       *[other] points
    })
no_top = Aucune partie de { $game } n’a encore été terminée ici.

your_team = Tu joues dans l’équipe { $team }.
teamed = { $name } joue dans l’équipe { $team }.
team_members = { $team } : { LIST($names) }
team_empty = { $team } : encore personne
team_size =
    { $count } { $count ->
        [one] membre
       *[other] membres
    }
team_scores = Équipes : { $scores }.
no_teams = Cette partie se joue sans équipes.
no_such_team = Cette équipe n’existe pas. Les équipes : { $teams }.
name_the_member = Précise qui doit la rejoindre : { -team } Anne { $team }
team_between_games = Tu peux changer d’équipe entre deux parties. D’ici là, seul un hôte peut te déplacer.
shuffle_between_games = On mélange les équipes entre deux parties. { -team } NOM ÉQUIPE déplace une personne.
shuffled = Les équipes ont été mélangées. { -team } en donne la liste.

cue_leader = { $name } prend la tête
cue_win =
    { LIST($names) } { $winners ->
        [one] gagne
       *[other] gagnent
    } !
cue_your_turn = À toi !

commands = Commandes : { $commands }. Pour en savoir plus sur l’une d’elles, tape par exemple { -help } jouer.
host_commands = Pour les hôtes : { $commands }.
command_help = { $usage } : { $help } Exemple : { $example }
unknown_command = Cette commande n’existe pas. Tape { -help } pour la liste. Les réponses s’écrivent sans « ! ».
unknown_but_near = Cette commande n’existe pas. Tu voulais dire { $meant } ? Tape { -help } pour la liste.
hosts_only = { $usage } est réservé aux hôtes. Tape { -help } pour voir tes commandes.
held_back = Seul le jeu a vu cette ligne.
said_in_public = Tout le monde a pu le lire, donc ça ne compte pas. Chuchotes-en un autre : { $example }
say_it_aloud = Chuchoté, ça ne compte pas. Dis-le dans le chat public.
misuse = Ça s’écrit { $usage }, par exemple : { $example }
nobody_named = Personne ici ne porte ce nom. Tape-le comme il apparaît dans le chat.
nobody_named_but_near = Ce nom ne correspond à personne, ou à plusieurs. Tu voulais dire { $meant } ?
muted = { $name } est en sourdine. { -unmute } NOM lui rend la parole.
unmuted = { $name } a de nouveau la parole.
not_muted = { $name } n’est pas en sourdine. Pour cela, tape { -mute } NOM.
kicked = { $name } doit sortir, mais peut revenir. { -ban } NOM interdit de revenir.
kicked_points = Ses points ne comptent dans cette partie qu’en cas de retour.
is_banned = { $name } n’a plus le droit d’entrer. { -unban } NOM lève l’interdiction.
unbanned = { $name } peut revenir.
not_banned = { $name } a le droit d’entrer. { -ban } NOM le lui retire.
rules_page = Toutes les règles : { $address }rules
languages = Les langues : { $languages }. Choisis la tienne ainsi : { -language } fr
language_entry = { $name } ({ $code })
no_such_language = Cette langue n’est pas disponible. Au choix : { $languages }.
language_chosen = Ta langue : { $language }.
help_help = Liste les commandes, ou en explique une.
help_rules = Te résume les règles.
help_sign = Lit un panneau d’instructions ; à tout le monde, si tu es hôte.
help_status = Te dit où en est la partie.
help_score = Te donne les scores.
help_top = Te donne le classement général de ce salon pour le jeu en cours.
help_join = Prend une place libre, ou te met dans la file d’attente.
help_leave = Libère ta place. Tu gardes ton score.
help_start = Lance la partie, ou la suivante.
help_pause = Arrête tous les chronos.
help_resume = Reprend après une pause.
help_correct_score = Ajoute des points (+3), en retire (-3) ou fixe un score (=10).
help_undo = Reprend les derniers points donnés.
help_seat = Donne une place à quelqu’un.
help_unseat = Libère la place de quelqu’un.
help_mute = Ignore les messages de quelqu’un.
help_unmute = Rend la parole à quelqu’un.
help_kick = Fait sortir quelqu’un du salon.
help_ban = Fait sortir quelqu’un et l’empêche de revenir.
help_unban = Autorise quelqu’un à revenir.
help_end = Termine la partie tout de suite, avec les scores actuels.
help_team = Liste les équipes, ou change la tienne entre deux parties. Un hôte peut déplacer n’importe qui : { -team } Anne Bleu.
help_shuffle = Répartit tout le monde dans de nouvelles équipes.
help_evening = Te donne le programme et le classement de la soirée.
help_me = Te donne le code et le lien privés pour rester toi sur un autre navigateur ou appareil.
help_language = Liste les langues, ou choisit la tienne.
help_merge = Réunit deux personnes en une, dans les anciens résultats aussi. Le second nom reste.
help_season = Ouvre la saison suivante sous ce nom.
help_season_table = Te donne le classement de la saison.
help_chat = Ouvre ou coupe le chat des invités, ou l’affiche aussi à l’écran. Coups et réponses comptent toujours.
help_erase = Efface quelqu’un de tous les résultats, pour de bon.
help_rename = Change le nom de quelqu’un, dans les anciens résultats aussi.
help_names = Laisse les invités choisir leur nom, ou donne à tous un nom sympathique.
help_new = Ouvre l’accueil de la partie suivante, avec les scores à zéro.

status_paused = En pause. { $status }
status_starting = La partie va commencer
status_won =
    { LIST($names) } { $winners ->
        [one] gagne
       *[other] se partagent la victoire
    } !
status_over = Partie terminée
status_standing_still = Coups et réponses attendront
status_lobby =
    { $missing ->
        [0] Tout est prêt
       *[other] Il faut être au moins { $needed } : { $seated } pour l’instant
    }
prompt_join = Viens jouer, prends place !
lobby_press_join = Appuie sur « Jouer » sur ton téléphone.
prompt_start = Lance la partie quand tout le monde est prêt.
prompt_wait = Rien à faire pour l’instant. Attends le départ.
prompt_next = Lance la partie suivante quand tu veux.
prompt_over = Merci d’avoir joué !
prompt_too_few = Il nous faut plus de joueurs pour commencer.
prompt_starts_by_itself = La partie démarre toute seule à la fin du chrono.
prompt_break = Une pause ! La partie suivante démarre à la fin du chrono.
prompt_paused = La partie est en pause. Attends la reprise.
prompt_halted = La partie reprend d’elle-même dès que possible.
prompt_resume = La partie est en pause. Tape { -resume } pour continuer.
button_join = Jouer
button_leave = Se lever
button_start = Lancer
button_next_game = Partie suivante
button_pause = Pause
button_resume = Reprendre
group_players = Joueurs
group_visitors = Public
group_clock = Chrono
group_signs = Comment jouer
group_podium = Le podium
group_honours = Palmarès
group_evening = Ce soir
group_teams = Équipes
group_next = À suivre
evening_points = Points de soirée, selon le rang · { $heading }
group_later = Après cette partie
clock_label = Le chrono
rules_sign = Toutes les règles
seat_free = { $seat } libre
seat_free_label = Place { $seat } : libre
seat_label =
    Place { $seat } : { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
rank_label =
    Rang { $place } : { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
team_label =
    Équipe { $team } : { $points } { $points ->
        [one] point
       *[other] points
    }
points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
own_place =
    { $points } { $points ->
        [one] point
       *[other] points
    } · { $place ->
        [1] 1re place
       *[other] { $place }e place
    }
in_last_game = Dernière partie : { $score }
score_lowest_wins = { $score } · le plus bas gagne
podium_empty = Pas de victoire cette fois
evening_won =
    { LIST($names) } { $winners ->
        [one] remporte
       *[other] remportent
    } la soirée !
next_up = À suivre : { $game }
visitor_label =
    { $name }, { $points } { $points ->
        [one] point
       *[other] points
    }
seats_more = et { $count } de plus
mark_absent = plus là

story_started = La partie commence avec { LIST($players) }.
story_departed = { $name } quitte le monde.
story_unseated = { $name } n’a plus de place.
story_scored = { $name } marque { $points } et passe à { $total }.
story_corrected = L’hôte corrige un score de { $points } : { $name } passe à { $total }.
story_kicked = L’hôte expulse { $name }.
story_banned = L’hôte bannit { $name }.
story_unbanned = L’hôte autorise { $name } à revenir.
story_paused = La partie est mise en pause.
story_muted = { $name } est en sourdine.
story_unmuted = { $name } a de nouveau la parole.

setting_preset = Rythme
setting_preset_help = Un ensemble de réglages tout prêt. Ce que tu changes plus bas l’emporte.
setting_start = Qui lance la partie
setting_start_help = Indique si un joueur peut lancer une partie en l’absence d’hôte.
setting_start_seconds = Départ automatique après (secondes)
setting_start_seconds_help = La partie commence après ce délai, une fois qu’il y a assez de joueurs.
setting_break_seconds = Pause entre deux parties (secondes)
setting_break_seconds_help = La partie suivante démarre toute seule après ce délai.
setting_seat_on_entry = Une place dès l’entrée
setting_seat_on_entry_help = Qui entre reçoit une place sans la demander.
setting_teams = Équipes
setting_teams_help = De deux à huit noms, séparés par des virgules. Qui joue rejoint la plus petite équipe.
fault_team_count = Indique de 2 à { $most } équipes, ou aucune, et non { $count }.
fault_team_twice = Une équipe figure deux fois. Donne à chacune son propre nom.
fault_team_name = Le nom d’une équipe compte de 1 à { $most } caractères, sur une seule ligne.
fault_wording_key = Ce jeu n’a pas de message « { $key } ». { $hint }
fault_wording_hint = `worldhost wording` les énumère tous.
fault_wording_length = « { $key } » doit compter de 1 à { $most } caractères. Réécris ou supprime ce message.
fault_wording_brace = « { $key } » contient une accolade qui n’appartient à aucune variable. Écris les variables comme { $example }.
fault_wording_placeholder = « { $key } » n’a pas de variable { $name }. { $hint }
choice_players = Un joueur ou un hôte
choice_host = Un hôte seulement
preset_standard = Standard
preset_standard_help = Le jeu d’origine.

## Figures
help_gesture = Ton personnage fait ce geste, et l’écran le montre.
help_mask = Donne à ton personnage un autre masque, une autre couleur, ou les deux.
masks = Masques : { $masks }. Couleurs : { $colours }. Tape { -mask } et ton choix.
gestures_too_fast = Reprends ton souffle ! Tu pourras refaire un geste dans un instant.
mask_elsewhere = Les masques se portent dans le navigateur et la visionneuse. Ici, tu gardes ton apparence.
