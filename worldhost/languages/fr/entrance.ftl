### French. This translation is model-written; glossary.md has its terms.

not_open = Le salon n’est pas ouvert pour le moment.
closing = Le salon ferme.
closed = L’hôte a fermé ce salon. Merci de ta visite !
version = Ce salon utilise la version { $ours }, et ton programme la version { $yours }. Mets à jour la plus ancienne.
no_hello = Ton client ne s’est pas présenté à temps.
hello_first = Le premier message d’un client doit être un « hello ».
no_message = Ton client a envoyé autre chose qu’un message de ce protocole.
too_much = Ton client a envoyé trop de choses à la fois.
replaced = Tu as rejoint ce salon dans une autre fenêtre.
banned = Ce salon t’est interdit.
wrong_key = Ce n’est pas la clé d’hôte. Utilise le lien d’hôte affiché par { $serve }.
other_rooms_key = Ce lien d’hôte est celui d’un autre salon.
revoked = Ce lien d’hôte a été révoqué.
too_many_keys = Trop de mauvaises clés sont venues de ton adresse. Attends une minute.
needs_password = Ce salon a un mot de passe. Demande-le à l’hôte.
needs_ticket = Ce salon a un mot de passe. Ouvre son écran avec le lien de la console d’hôte.
wrong_password = Ce n’est pas le mot de passe de ce salon. Demande-le à l’hôte.
too_many_passwords = Trop de mauvais mots de passe sont venus de ton adresse. Attends quelques secondes.
wrong_code = Personne n’a ce code dans ce salon. Vérifie-le, ou demande à un hôte.
code_renewed = Le code avec lequel tu es là a été remplacé. Demande le nouveau à un hôte.
code_needs_password = Ce salon a un nouveau mot de passe. Donne-le avec ton code.
too_many_codes = Trop de mauvais codes sont venus de ton adresse. Attends quelques secondes.
unfit_name = Choisis un nom de { $limit } caractères au plus, avec une lettre ou un chiffre, et sans « ! » au début.
official_name = On pourrait prendre ce nom pour celui du jeu. Choisis-en un autre.
name_taken = Quelqu’un ici porte ce nom, ou un nom très proche. Choisis-en un autre ou, si c’est toi, donne ton code.
name_of_absent = On connaît déjà { $name } ici. Si c’est toi, donne ton code ou demande à un hôte de te faire entrer. Sinon, choisis un autre nom.
declined = L’hôte a refusé ton entrée sous le nom { $name }. Donne ton code, ou choisis un autre nom.
unanswered = Aucun hôte n’a répondu. Redemande, donne ton code, ou choisis un autre nom.
too_many_asks = Il y a trop de demandes en ce moment. Réessaie dans une minute.

other_site = Cette requête vient d’un autre site. Derrière un proxy, renseigne public_url.
daemon_full = C’est complet pour le moment. Réessaie plus tard.
too_many_connections = Trop de connexions viennent de ton adresse. Fermes-en quelques-unes, puis réessaie.
too_many_joins = Ton adresse s’est connectée trop souvent. Réessaie dans une minute.

waiting = On attend qu’un hôte te fasse entrer sous le nom { $name }. Donne-lui ton numéro : { $number }.
waiting_without_host = Aucun hôte n’est là pour te faire entrer sous le nom { $name }. Tu peux attendre (ton numéro est le { $number }), ou revenir et donner ton code ou un autre nom.
someone_asks = Quelqu’un, avec le numéro { $number }, demande à entrer sous le nom { $name }. Tape { $yes } si c’est bien cette personne, sinon { $no }.
let_in = Tu as fait entrer { $name }.
kept_out = Tu as refusé l’entrée sous le nom { $name }.
nobody_asks = Personne ne demande à entrer avec ce numéro.
is_back = { $name } est de retour : personne d’autre ne peut entrer sous ce nom.

host_name = Hôte
your_code = Ton code privé est { $code }. Avec lui, ou avec { $link }, tu restes toi sur un autre appareil. Garde les deux secrets.
host_has_no_code = Un hôte n’a pas besoin de code : ouvre ton lien d’hôte sur l’autre appareil.
code_is_new = Tu as un nouveau code privé, et l’ancien ne marche plus. { -me } te le donne.
code_just_renewed = Tu viens d’avoir un nouveau code. Réessaie dans dix minutes, ou demande à un hôte.
line_too_long = Ce message dépasse { $limit } caractères. Fais plus court.
