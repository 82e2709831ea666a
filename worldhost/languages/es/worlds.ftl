### Spanish, model-written. The terms are in glossary.md.

game_away = El juego no está disponible. Seguirá desde este punto.

## Second Life y OpenSimulator
sl_greeting = Se juega en el chat cercano. Escribe /{ $channel } delante de un mensaje para susurrárselo al juego. Toca el atril para ver tus notas, y escribe { -help } para saber más.
sl_picked = Has elegido el { $cube }. Toca otro cubo.
sl_unpicked = Has soltado el { $cube }.
sl_touch_desk = Toca el atril para esto: { $action }
sl_whisper_answers = En esta partida las respuestas son privadas. Escribe /{ $channel } delante de cada una.
sl_whisper_secret = Para que sea secreto, escribe { LIST($lines, type: "or") }

## Luanti
luanti_greeting = Con el puntero en la mano puedes pulsar el muro desde lejos. /game TEXTO susurra al juego; /game abre tus notas.
luanti_no_wall = El muro aún no tiene sitio. Ponte en terreno despejado, mira adonde debe ir y escribe /wall here.
luanti_wall_removed = Se ha retirado el muro. /wall here lo trae de vuelta.
luanti_wall_placed =
    El muro está en [{ $position }], mirando al { $facing ->
        [north] norte
        [east] este
        [west] oeste
       *[south] sur
    }.
luanti_wall_unsaved = No se pudo guardar el sitio del muro. El motivo está en el registro de worldhost.
luanti_wall_hosts_only = Solo un anfitrión puede mover el muro.
luanti_wall_usage = Escribe /wall here o /wall remove.
luanti_prompt_form = { $prompt } (/game abre tu ventana)
luanti_form_whisper = Susurrar al juego
luanti_form_close = Esc cierra esto. /game lo abre.
luanti_whispered = Susurras: { $text }
luanti_time_left = quedan { $time }
luanti_try_again = El juego no está disponible. Prueba de nuevo en un momento.
luanti_too_far = Estás lejos del juego. Acércate a su muro.

## Active Worlds
aw_where = El juego está en { $place }. Teletranspórtate allí, o míralo en { $address }
aw_wall_up = Se levanta el muro.
aw_wall_down = Se retira el muro.
aw_wall_also = El muro también está en { $address }
aw_wall_switch = { $off } lo quita de este mundo, y { $on } lo construye.
aw_no_wall = Juega aquí en el chat, y mira el muro en { $address }
aw_wall_retry = { $on } lo intenta de nuevo.
