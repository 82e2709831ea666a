starting = worldhost startet …
running = worldhost läuft
not_running = worldhost läuft nicht
reach_here = Nur dieser Computer kann mitspielen. Öffne die Konsole, um Gäste hereinzulassen.
reach_wifi = Alle in diesem WLAN können mitspielen: { $address }
reach_online = Alle mit dem Link können online mitspielen. Der Link steht in der Konsole.
guests =
    { $count ->
        [0] Es sind keine Gäste da.
        [one] Eine Person ist da.
       *[other] { $count } Gäste sind da.
    }
open_console = Konsole öffnen
play_3d = In 3D spielen
at_login = Mit dem Computer starten
show_log = Log anzeigen
quit = Beenden
quit_question = worldhost beenden?
quit_warning = Wenn du beendest, kann niemand mehr spielen. Die Spiele sind gespeichert und gehen beim nächsten Start weiter.
keep_running = Weiterlaufen lassen
quit_anyway = Trotzdem beenden
failed =
    { $reason }
    { $file }
crashed = In worldhost ist etwas schiefgegangen. Beende es und starte es neu. Im Log steht, was passiert ist.
folder_refused = worldhost kann seinen Ordner { $folder } nicht benutzen. Falls noch ein worldhost läuft, beende es. Der Ordner muss auf diesem Computer liegen und beschreibbar sein.
no_answer = Ein anderes worldhost ist offen, antwortet aber nicht. Schließe es oder starte den Computer neu.
no_browser = Es hat sich kein Browser geöffnet. Der Link ist kopiert: Füge ihn in die Adresszeile deines Browsers ein.
no_room = Kein Raum ist offen. Öffne einen in der Konsole.
no_3d = Dieser Computer kann das 3D-Fenster nicht zeigen. Mit dem Link für Gäste kannst du im Browser spielen.
viewer_failed = Das 3D-Fenster hat sich geschlossen. Im Log steht, warum.
login_refused = Dieser Computer lässt worldhost das nicht ändern.
no_tk = Das Fenster braucht Tk ({ $cause }). Installiere unter Debian python3-tk. Oder nimm `worldhost serve`.
no_display = Hier lässt sich kein Fenster öffnen ({ $cause }). Nimm `worldhost serve`.
setup_quit_first = worldhost läuft. Klicke in seinem Fenster auf „Beenden“ und versuche es noch einmal.
setup_games_stay = worldhost wird entfernt. Deine Spiele, Rätsel und Ergebnisse bleiben auf diesem Computer.
local_network = Gäste in deinem WLAN spielen auf diesem Computer mit.
