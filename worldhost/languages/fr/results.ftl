### French. This translation is model-written; glossary.md has its terms.

first_season = La première saison

mishap_with_loss = { $what } Ce qui est perdu : { LIST($lost) }.
mishap_without_loss = { $what } Rien n’est perdu.
mishap_mended = Le journal des parties de ce salon était abîmé, et a été réparé. La version abîmée est conservée sous { $file }.
mishap_deleted = Le journal des parties de ce salon a été supprimé ou remplacé en cours d’utilisation, et a été réécrit.
mishap_behind = Le journal des parties de ce salon s’arrête plus tôt qu’à sa dernière utilisation : sa fin a été abîmée, ou une copie plus ancienne l’a remplacé.
mishap_stale_log = Le journal des parties de ce salon a été remplacé ou supprimé, mais le fichier annexe du plus récent est resté. Il ne correspond pas, et a été mis de côté sous { $file }.
mishap_afresh = Le journal des parties de ce salon avait disparu : le salon est reparti de zéro. Pour retrouver ses parties, arrête worldhost et lance : worldhost restore --room { $room } --from "{ $file }"
mishap_unchecked = Le journal des parties de ce salon n’a pas pu être vérifié ni sauvegardé : { $reason }
lost_results =
    { $count ->
        [one] le résultat de { $count } partie terminée
       *[other] les résultats de { $count } parties terminées
    }
lost_replays =
    des coups dans le déroulé de { $count } { $count ->
        [one] partie
       *[other] parties
    }
lost_moves = les derniers coups
lost_tables = peut-être les derniers changements des soirées, saisons, bannissements et fusions
