### Spanish, model-written. The terms are in glossary.md.

game_away = El juego no está disponible. Seguirá desde este punto.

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
