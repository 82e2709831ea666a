starting = worldhost se está iniciando…
running = worldhost está en marcha
not_running = worldhost no está en marcha
reach_here = Solo se puede entrar desde este equipo. Para dejar entrar a más gente, abre la consola.
reach_wifi = Cualquiera en esta wifi puede entrar: { $address }
reach_online = Cualquiera con el enlace puede entrar por internet. El enlace está en la consola.
guests =
    { $count ->
        [0] No hay nadie.
        [one] Hay una persona.
       *[other] Hay { $count } personas.
    }
open_console = Abrir la consola
play_3d = Jugar en 3D
at_login = Iniciar con el equipo
show_log = Mostrar el registro
quit = Salir
quit_question = ¿Salir de worldhost?
quit_warning = Si sales, nadie podrá jugar. Las partidas se guardan y siguen en el próximo inicio.
keep_running = Dejar en marcha
quit_anyway = Salir de todos modos
failed =
    { $reason }
    { $file }
crashed = Algo ha fallado en worldhost. Sal y vuelve a iniciarlo. El registro dice qué pasó.
folder_refused = worldhost no puede usar su carpeta, { $folder }. Si hay otro worldhost en marcha, ciérralo. La carpeta debe estar en el disco de este equipo, con sitio para escribir.
no_answer = Hay otro worldhost abierto, pero no responde. Ciérralo o reinicia el equipo.
no_browser = No se abrió ningún navegador. El enlace está copiado: pégalo en la barra de direcciones de tu navegador.
no_room = No hay ninguna sala abierta. Abre una en la consola.
no_3d = Este equipo no puede mostrar la ventana 3D. Puedes jugar en el navegador, con el enlace de invitación.
viewer_failed = La ventana 3D se ha cerrado. El registro dice por qué.
login_refused = Este equipo no deja que worldhost cambie eso.
no_tk = La ventana necesita Tk ({ $cause }). En Debian, instala python3-tk. O usa `worldhost serve`.
no_display = Aquí no se puede abrir una ventana ({ $cause }). Usa `worldhost serve`.
setup_quit_first = worldhost está en marcha. Pulsa «Salir» en su ventana y vuelve a intentarlo.
setup_games_stay = Se quitará worldhost. Tus partidas, tableros y resultados se quedan en este equipo.
local_network = Quienes están en tu wifi entran en las partidas de este equipo.
