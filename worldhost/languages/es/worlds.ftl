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
luanti_pointer = Puntero: sostenlo para pulsar el muro desde lejos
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

adapter_restarts = su adaptador se ha detenido y se volverá a iniciar
adapter_refuses =
    { $file ->
        [none] { $reason }
       *[other] { $file }: { $reason }
    }
no_such_world = No hay ningún mundo «{ $name }». { $hint }
luanti_not_called = su mod aún no se ha conectado. `worldhost doctor` puede decir por qué
luanti_silent = el servidor no contesta
luanti_stopped = el servidor se ha detenido
luanti_restarted = el servidor se ha reiniciado
luanti_wrong_secret = El 'secret' del mod no es el de la configuración. Copia el que muestra `worldhost luanti install`.
luanti_wrong_version = El mod es de otra versión. Ejecuta `worldhost luanti install` y reinicia el servidor.
luanti_port_in_use = El puerto { $port }, al que llama el mod de Luanti, está ocupado. Dale a esta sala otro 'port', y el mismo a `worldhost luanti install --port`.
luanti_cannot_listen = No se puede escuchar en { $host }, puerto { $port }. Revisa 'listen' y 'port'.
sl_not_called = su atril aún no se ha conectado. `worldhost doctor` puede decir por qué
sl_silent = su atril no contesta
sl_stopped = su región se ha detenido
sl_restarted = su atril se ha reiniciado
sl_key_damaged = La llave de los scripts está dañada o es de un worldhost más reciente. Bórrala, ejecuta `worldhost secondlife pack` y pon el script nuevo en el atril.

sl_wrong_key = La llave del atril no es la de esta sala. Ejecuta `worldhost secondlife pack` y pon sus scripts en el mundo.
sl_wrong_version = El script del atril es de otra versión. Ejecuta `worldhost secondlife pack` y pon sus scripts en el mundo.
sl_second_desk = Esta sala ya tiene otro atril. Borra uno de los dos.
sl_owner_banned = Esta región no deja que los scripts llamen a { $address }. `worldhost doctor` tiene la solución.
sl_owner_unanswered = Ningún worldhost contesta en { $address }. Sigo intentándolo.
sl_owner_lacking = Pon { $item } en mi contenido.
sl_owner_misplaced = El muro no puede ir adonde apunta el atril. Mueve o gira el atril.

aw_refused = { $reason } (código { $code })
aw_unknown = Active Worlds lo ha rechazado. Busca el número en la lista de «reason codes» del SDK.
aw_no_citizen = El universo no tiene ningún ciudadano con ese número. Revisa 'citizen'.
aw_wrong_password = La contraseña de privilegios es incorrecta. Indica la del ciudadano, que no es la de iniciar sesión.
aw_not_running = Ese mundo no está en marcha. Revisa 'world' o inicia su servidor.
aw_unauthorised = Al ciudadano le falta un permiso. Pide a quien administra el mundo los permisos «Enter» y «Bots».
aw_old_library = El universo ya no acepta esta biblioteca. Pide una más reciente a quien lo gestiona.
aw_no_bot_slot = El ciudadano no tiene sitio para otro bot. Detén otro de sus bots o pide que le suban el límite.
aw_person_gone = Esa persona ya no está en el mundo. Inténtalo cuando vuelva.
aw_object_gone = El objeto ya no está. Comprueba que nadie más esté editando el muro.
aw_not_ours = El objeto es de otro ciudadano. Revisa 'citizen'.
aw_encroaches = El muro invadiría una propiedad ajena. Elige otra 'position'.
aw_cell_full = Una celda está llena. Elige una 'position' más despejada o sube 'max_pitch' en la escena.
aw_no_model = Falta un modelo en el registro del mundo. En 'models' de la escena, indica modelos que el mundo tenga.
aw_restricted_command = El mundo restringe un comando, como picture o url. Pide a quien lo administra el permiso «Special commands».
aw_may_not_build = El ciudadano no puede construir aquí. Pide el permiso a quien administra el mundo, o pon 'props: off'.
aw_restricted_area = En esta zona está restringido construir. Elige una 'position' más alejada del centro del mundo.
aw_too_fast = El bot ha enviado más de lo que permite su conexión. Baja 'objects_per_second'.
aw_timeout = El servidor no ha contestado a tiempo. Revisa 'universe' y la conexión de este equipo.
aw_malformed = La biblioteca ha rechazado un valor. Es un fallo de worldhost, o no es de la versión que indica 'build'.
aw_unreachable = No se puede conectar con el servidor. Revisa 'universe' y la conexión de este equipo.
aw_too_long = Un texto era demasiado largo. Revisa la longitud de 'name', de 'world' y de la contraseña.
aw_wrong_build = La biblioteca no es de la versión que indica 'build'. Corrige 'build' o quítalo.
aw_ejected = Han echado al bot del mundo. Pregunta el motivo a quien lo administra y vuelve a iniciar worldhost.
aw_no_bots = El mundo no permite bots a este ciudadano. Pide a quien lo administra el permiso «Bots».
aw_lost = Se ha perdido la conexión. Si no vuelve sola, revisa 'universe' y la conexión de este equipo.
aw_password_file = Pon la contraseña de privilegios en este archivo, sola en una línea.
aw_no_password = El bot no tiene contraseña. Pon la contraseña de privilegios del ciudadano en la variable de entorno { $variable }, o en un archivo que indique 'password_file'.
aw_named_variable = que indica 'password_env'
aw_library_missing = Ese archivo no existe. Indica en 'library' el aw64.dll del SDK, o la biblioteca de un servidor compatible.
aw_library_unloadable = No se puede cargar esta biblioteca ({ $cause }). Indica una hecha para este sistema operativo y para programas de { $bits } bits.
aw_library_lacks = A esta biblioteca le falta { $call }. Indica la del SDK de Active Worlds.
aw_library_no_build = Esta biblioteca no dice su versión. Indica el número en 'build'.
aw_library_not_wide = Esta biblioteca no tiene llamadas para 'wide'. Pon 'encoding' en utf-8.
aw_overflows =
    El muro no cabe en las celdas de { NUMBER($limit) } bytes del mundo. Con un paso de { $pitch } m, la celda de { $cell } necesita { NUMBER($load) }{ $others ->
        [0] .
       *[other] , y { NUMBER($others) } son de objetos que ya están allí.
    } { $outlook }: { LIST($remedies, type: "or") }.
aw_pitch_fits = Con un paso de { $pitch } m cabría
aw_no_pitch_fits = No cabría con ningún paso de hasta { $pitch } m
aw_raise_pitch = sube 'max_pitch' de la escena a { $pitch }
aw_raise_limit = pide que pongan el límite de celda del mundo en { $limit }
aw_emptier_place = elige un sitio más despejado
aw_smaller_board = usa un tablero más pequeño
