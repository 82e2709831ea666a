### German, model-written. The terms are in glossary.md.

first_season = Die erste Saison

## Gespeicherte Spiele
mishap_with_loss = { $what } Verloren: { LIST($lost) }.
mishap_without_loss = { $what } Es ging nichts verloren.
mishap_mended = Das Journal dieses Raums war beschädigt und wurde repariert. Das beschädigte bleibt als { $file } erhalten.
mishap_deleted = Das Journal dieses Raums wurde im laufenden Betrieb gelöscht oder ersetzt und ist neu geschrieben worden.
mishap_behind = Das Journal dieses Raums endet früher als beim letzten Mal: Sein neuester Teil war beschädigt, oder es wurde durch eine ältere Kopie ersetzt.
mishap_stale_log = Das Journal dieses Raums wurde ersetzt oder entfernt, aber das Log des neueren blieb liegen. Es passt nicht dazu und wurde als { $file } beiseitegelegt.
mishap_afresh = Das Journal dieses Raums war weg, darum hat der Raum neu angefangen. Um seine Spiele zurückzuholen, beende worldhost und führe dies aus: worldhost restore --room { $room } --from "{ $file }"
mishap_unchecked = Das Journal dieses Raums ließ sich nicht prüfen und sichern: { $reason }
lost_results =
    { $count ->
        [one] das Ergebnis von { $count } beendeten Spiel
       *[other] die Ergebnisse von { $count } beendeten Spielen
    }
lost_replays =
    Züge im Verlauf von { $count } { $count ->
        [one] Spiel
       *[other] Spielen
    }
lost_moves = die letzten Züge
lost_tables = vielleicht die letzten Änderungen an Abenden, Saisons, Sperren und vereinten Personen
