### What is said in a party: Cross Words with no turns.

party_advice_player_waiting = ¡Ya estás dentro! En la fiesta todos juegan a la vez: elige dos cubos, lee las pistas y escribe las respuestas.
party_advice_player = ¡Ya estás dentro! Al empezar la ronda, di dos cubos tapados, como 5 40. Luego escribe las respuestas: cuanto antes, más puntos.
party_advice_host_waiting = Eres anfitrión. Todo el que entra juega. Escribe { -start } cuando quieras. { -help } muestra tus comandos.
party_advice_host = Eres anfitrión y la fiesta está en marcha. Con { -assist }, cada ronda te espera. { -help } muestra tus comandos.
party_lobby_hint = Todos juegan a la vez: elige dos cubos y corre a por las palabras.
party_choose = Ronda { $round }: que cada cual diga dos cubos tapados.
party_picked = Tu elección: { $cubes }.
party_passed = Esta vez eligen los demás.
party_nothing_to_pass = Solo se puede pasar mientras se eligen cubos.
party_choose_later = Podrás elegir cubos cuando empiece la próxima ronda.
party_pair = La pareja «{ $picture }»: ¡+{ $points } para { LIST($names) }!
party_lucky_pair = ¡Qué suerte: la pareja «{ $picture }»!
party_clue = { $clue } ({ $question }): { $letters }
party_right =
    ¡Correcto! Tienes la ({ $question }), por { $points } { $points ->
        [one] punto
       *[other] puntos
    }.
party_cue_right = ¡Correcto! +{ $points }
party_had_it = Ya tienes la ({ $question }).
party_one_answer = Escribe las respuestas de una en una, bien escritas y sin nada más.
party_have_it =
    ¡{ LIST($names) } { $count ->
        [one] tiene
       *[other] tienen
    } la ({ $question })!
party_closed =
    La ({ $question }) es { $answer }: { $count ->
        [0] nadie la acertó
        [one] { $count } la acertó
       *[other] { $count } la acertaron
    }.
party_cue_closed =
    { $answer }: { $count ->
        [0] nadie la acertó
        [one] { $count } la acertó
       *[other] { $count } la acertaron
    }
party_host_click_clock_for_turn = Pulsa el reloj o escribe { -next } para la próxima ronda.
party_mode_assisted = Desde ahora, { $name } abre cada ronda.
party_button_skip = Avanzar
party_sign_choose_short = Todos dicen dos cubos
party_sign_choose = En cada ronda hay { $choose_seconds } segundos para decir dos cubos tapados que no se toquen, como 5 40. Se destapan los más pedidos.
party_sign_clues_short = Una letra abre su pista
party_sign_clues = Una letra abre para todos la pista de su palabra. Cada { $letter_seconds } segundos se destapa otra letra.
party_sign_answer_short = Cuanto antes, más puntos
party_sign_answer = Todos pueden puntuar con cada palabra: un punto por cada letra aún tapada, y uno más. Escribe las respuestas de una en una.
party_status_lobby = Esperando el inicio: { $seated } en la sala
party_status_choose = Ronda { $round }: vota por dos cubos
party_status_answer = Ronda { $round }: escribe las respuestas
party_status_open = El anfitrión abre la próxima ronda
party_prompt_choose = Elige dos cubos. Si son una pareja, ganas { $pair_points } puntos.
party_prompt_chosen = Ya has votado, y aún puedes cambiar. Gana la mayoría.
party_prompt_answer = Escribe una respuesta. ¡Cuanto antes, más puntos!
party_prompt_done = ¡Bien hecho! Memoriza los dibujos mientras los demás piensan.
party_prompt_wait = Ya llega la próxima ronda.
party_story_round = Empieza la ronda { $round }.
party_story_pair = La pareja «{ $picture }» se queda. Aciertos: { $count }.
party_story_got = { $name } acierta { $answer } ({ $question }).
setting_choose_seconds = Fiesta: tiempo para elegir (segundos)
setting_choose_seconds_help = El tiempo que todos tienen para decir dos cubos.
setting_letter_seconds = Fiesta: tiempo entre letras (segundos)
setting_letter_seconds_help = Cada tanto, una palabra abierta muestra otra letra y vale un punto menos.
choice_party = Fiesta: sin turnos
preset_party = Fiesta
preset_party_help = Todos juegan cada palabra y nadie espera turno. Para 3 personas o 1000.
party_chosen = Han elegido { $chosen } de { $players }
party_count =
    { $count ->
        [0] nadie acertó
       *[other] aciertos: { $count } de { $players }
    }
party_behind = a { $gap } de { $name }
party_climbing = Suben
party_place = { $place }.º
party_lobby_open = Una fiesta nueva: { $title }. Juegan todos los presentes.
