### Spanish, model-written. The terms are in glossary.md.

first_season = La primera temporada

## Partidas guardadas
mishap_with_loss = { $what } Se ha perdido: { LIST($lost) }.
mishap_without_loss = { $what } No se ha perdido nada.
mishap_mended = El diario de esta sala estaba dañado, y se ha reparado. El dañado se conserva como { $file }.
mishap_deleted = El diario de esta sala se borró o se sustituyó mientras estaba en uso, y se ha escrito de nuevo.
mishap_behind = El diario de esta sala termina antes que la última vez: su parte más reciente se dañó, o se puso en su lugar una copia más antigua.
mishap_stale_log = El diario de esta sala se sustituyó o se quitó, pero quedó el registro del más reciente. No encaja, y se ha apartado como { $file }.
mishap_afresh = El diario de esta sala había desaparecido, así que la sala ha empezado de cero. Para recuperar sus partidas, detén worldhost y ejecuta: worldhost restore --room { $room } --from "{ $file }"
mishap_unchecked = No se pudo comprobar el diario de esta sala ni hacer su copia de seguridad: { $reason }
lost_results =
    { $count ->
        [one] el resultado de { $count } partida terminada
       *[other] los resultados de { $count } partidas terminadas
    }
lost_replays =
    jugadas en la repetición de { $count } { $count ->
        [one] partida
       *[other] partidas
    }
lost_moves = las últimas jugadas
lost_tables = quizá los últimos cambios en veladas, temporadas, vetos y fusiones
