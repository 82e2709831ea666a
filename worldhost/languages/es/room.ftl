### Spanish, model-written. The terms are in glossary.md.

## La velada
evening_game =
    { $game ->
        [crosswords] Cross Words & Memory
        [codebreaker] Code Breaker
        [mastermind] Mastermind
       *[other] { $name }
    }
evening_heading = Partida { $number } de { $games }
evening_over = Resultado de la velada
evening_entry = { $number }. { $game }
evening_programme = Programa de la velada: { $games }.
evening_none = No hay ninguna velada prevista en esta sala. { -season } muestra la tabla de la temporada.
evening_next_time = La próxima velada empieza el { DATETIME($at, dateStyle: "full", timeStyle: "short") } ({ $zone }).
evening_soon = ¡Ya se puede entrar a la velada! Hora de la primera partida: { DATETIME($at, timeStyle: "short") } ({ $zone }).
evening_waiting =
    Es la hora. La velada empieza en cuanto haya { $needed ->
        [one] una persona
       *[other] { $needed } personas
    } aquí con asiento.
evening_postponed = Ha venido poca gente, así que la velada se aplaza. { -evening } dice cuándo es la próxima.
evening_held_up = La velada empieza cuando termine esta partida. Hora límite: { DATETIME($at, timeStyle: "short") } ({ $zone }); después, se aplaza.
evening_crowded_out = Esta partida ha durado demasiado, así que la velada se aplaza. { -evening } dice cuándo es la próxima.
evening_abandoned = La última velada no se jugó hasta el final y termina aquí. Sus puntos cuentan.
table_entry = { $rank }. { $name } { $points }
evening_table = Puntos de la velada: { $rows }.
evening_teams = Puntos de los equipos en la velada: { $rows }.
evening_next_game = A continuación, { $game }.
evening_won =
    ¡{ LIST($names) } { $winners ->
        [one] gana
       *[other] ganan
    } la velada con { $points } { $points ->
        [one] punto
       *[other] puntos
    }! Gracias a todo el mundo por jugar.

## La temporada
season_table = Esta temporada: { $rows }.
season_empty = Esta temporada aún no ha terminado ninguna partida.
season_begun = Empieza una nueva temporada: { $name }.
season_already = Esta temporada ya se llama { $name }.
season_name_too_long = El nombre de una temporada tiene hasta { $limit } caracteres. Escribe uno más corto.

## Tableros
board_being_made = Se está creando el próximo tablero. Un momento, por favor.
board_not_made = El tablero elegido no se puede jugar, así que lo sustituye otro. La consola dice por qué.
words_repeated =
    Esta sala ha jugado casi todas sus palabras, así que en este tablero { $count ->
        [one] vuelve la más antigua
       *[other] vuelven las { $count } más antiguas
    }. Con más listas habrá nuevas.
form_kept = «{ $form }» ya está también en el archivo del tablero.
form_not_kept = «{ $form }» vale en esta partida. El tablero no tiene un archivo tuyo donde guardarlo.

## Personas
me_elsewhere = Tu mundo sabe quién eres, así que allí no necesitas código. Si también juegas en un navegador, un anfitrión puede unir tus dos identidades con { -merge }.
nobody_in_results = En esta sala no ha estado nadie con el nombre { $name }. Revisa cómo se escribe.
person_unknown = Esa persona ya no consta en esta sala.
erased = { $name } ya no figura en esta sala, ni en sus resultados ni en sus copias de seguridad.
that_person = Esa persona
erase_host = { $name } dirige el juego ahora mismo. Podrás borrar a esa persona cuando se haya ido.
you_are_erased = El anfitrión ha borrado tu nombre y tus resultados de esta sala.
renamed = Hecho. Ahora se llama { $name }, también en los resultados pasados.
you_are_renamed = El anfitrión te ha cambiado el nombre. Ahora eres { $name }.
rename_unfit = Eso no sirve como nombre. Elige uno de hasta { $limit } letras.
rename_taken = Aquí ya hay alguien que se llama { $name }. Elige otro nombre, o haz de ambos una persona con { -merge }.
name_swapped = Ese nombre no vale aquí, así que eres { $name }. Si es tu nombre de verdad, pide al anfitrión que te lo devuelva.
name_handed_out = Aquí todo el mundo recibe un nombre simpático. Eres { $name }.
names_own = Quien entre a partir de ahora elige su propio nombre.
names_friendly = Ahora todo el mundo recibe un nombre simpático.
friendly_name = { $animal } { $trait }
friendly_traits = Ágil, Alegre, Amable, Astuto, Audaz, Curioso, Feliz, Genial, Jovial, Leal, Listo, Risueño, Sabio, Sereno, Valiente, Veloz
friendly_animals = Búho, Castor, Colibrí, Delfín, Erizo, Halcón, Jaguar, Koala, León, Lince, Lobo, Panda, Pingüino, Tejón, Tigre, Tucán
merge_needs_two = Nombra a dos personas distintas que hayan jugado aquí, primero el nombre antiguo: { -merge } Anita Ana
merged_past = Los resultados de { $old } son ahora de { $name }.

## El chat de la sala
chat_on = El chat de la sala está activado.
chat_off = El chat de la sala está desactivado. El juego sigue leyendo lo que escribes, pero el resto no lo ve.
chat_screen = El chat de la sala está activado, y también se ve en la pantalla.

## Fallos
results_unreadable = Ahora no se pueden leer los resultados. Un anfitrión encontrará la causa en el registro de worldhost.
