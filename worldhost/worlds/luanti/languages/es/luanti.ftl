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
luanti_not_called = su mod aún no se ha conectado. `worldhost doctor` puede decir por qué
luanti_silent = el servidor no contesta
luanti_stopped = el servidor se ha detenido
luanti_restarted = el servidor se ha reiniciado
luanti_wrong_secret = El 'secret' del mod no es el de la configuración. Copia el que muestra `worldhost luanti install`.
luanti_wrong_version = El mod es de otra versión. Ejecuta `worldhost luanti install` y reinicia el servidor.
luanti_port_in_use = El puerto { $port }, al que llama el mod de Luanti, está ocupado. Dale a esta sala otro 'port', y el mismo a `worldhost luanti install --port`.
luanti_cannot_listen = No se puede escuchar en { $host }, puerto { $port }. Revisa 'listen' y 'port'.
