### German, model-written. The terms are in glossary.md.

game_away = Das Spiel ist gerade weg. Es geht an dieser Stelle weiter.

## Active Worlds
aw_where = Das Spiel ist bei { $place }. Teleportiere dich hin oder schau hier zu: { $address }
aw_wall_up = Die Wand wird aufgebaut.
aw_wall_down = Die Wand wird abgebaut.
aw_wall_also = Die Wand siehst du auch unter { $address }
aw_wall_switch = { $off } nimmt sie aus dieser Welt, { $on } baut sie auf.
aw_no_wall = Spiel hier im Chat mit. Die Wand siehst du unter { $address }
aw_wall_retry = { $on } versucht es noch einmal.

adapter_restarts = der Adapter ist ausgefallen und wird neu gestartet
adapter_refuses =
    { $file ->
        [none] { $reason }
       *[other] { $file }: { $reason }
    }
no_such_world = Eine Welt „{ $name }“ gibt es nicht. { $hint }


aw_refused = { $reason } (Grund { $code })
aw_unknown = Active Worlds hat abgelehnt. Schlag die Nummer in den „reason codes“ des SDK nach.
aw_no_citizen = Im Universum gibt es keinen Citizen mit dieser Nummer. Prüfe 'citizen'.
aw_wrong_password = Das Privileg-Passwort ist falsch. Gib das Privileg-Passwort des Citizens an, nicht das zum Anmelden.
aw_not_running = Diese Welt läuft nicht. Prüfe 'world' oder starte ihren Server.
aw_unauthorised = Dem Citizen fehlt ein Recht. Bitte den Caretaker der Welt um die Rechte „Enter“ und „Bots“.
aw_old_library = Das Universum nimmt diese Bibliothek nicht mehr an. Wer es betreibt, kann dir eine neuere geben.
aw_no_bot_slot = Der Citizen darf keinen weiteren Bot starten. Beende einen anderen oder lass das Bot-Limit erhöhen.
aw_person_gone = Diese Person ist nicht mehr in der Welt. Versuch es wieder, wenn sie zurück ist.
aw_object_gone = Das Objekt ist weg. Prüfe, ob noch jemand an der Wand baut.
aw_not_ours = Das Objekt gehört einem anderen Citizen. Prüfe 'citizen'.
aw_encroaches = Die Wand würde auf ein fremdes Grundstück ragen. Wähle eine andere 'position'.
aw_cell_full = Eine Zelle ist voll. Wähle eine leerere 'position' oder erhöhe 'max_pitch' in der Szene.
aw_no_model = In der Registry der Welt fehlt ein Modell. Nenne unter 'models' in der Szene Modelle, die die Welt hat.
aw_restricted_command = Die Welt schränkt einen Befehl wie picture oder url ein. Bitte ihren Caretaker um das Recht „Special commands“.
aw_may_not_build = Der Citizen darf hier nicht bauen. Bitte den Caretaker um das Baurecht oder setze 'props: off'.
aw_restricted_area = In diesem Gebiet ist das Bauen eingeschränkt. Wähle eine 'position' weiter weg von der Mitte der Welt.
aw_too_fast = Der Bot hat mehr gesendet, als die Verbindung erlaubt. Senke 'objects_per_second'.
aw_timeout = Der Server hat nicht rechtzeitig geantwortet. Prüfe 'universe' und die Verbindung dieses Rechners.
aw_malformed = Die Bibliothek hat eine Angabe abgelehnt. Das ist ein Fehler in worldhost, oder sie ist nicht der Build, den 'build' nennt.
aw_unreachable = Der Server ist nicht erreichbar. Prüfe 'universe' und die Verbindung dieses Rechners.
aw_too_long = Ein Text war zu lang. Prüfe die Länge von 'name', 'world' und Passwort.
aw_wrong_build = Die Bibliothek ist nicht der Build, den 'build' nennt. Korrigiere 'build' oder lass es weg.
aw_ejected = Der Bot wurde aus der Welt geworfen. Frag ihren Caretaker nach dem Grund und starte worldhost dann neu.
aw_no_bots = In dieser Welt darf der Citizen keine Bots betreiben. Bitte ihren Caretaker um das Recht „Bots“.
aw_lost = Die Verbindung ist abgerissen. Kommt sie nicht von selbst wieder, prüfe 'universe' und die Verbindung dieses Rechners.
aw_password_file = Schreib das Privileg-Passwort in diese Datei, allein in eine Zeile.
aw_no_password = Der Bot hat kein Passwort. Leg das Privileg-Passwort des Citizens in die Umgebungsvariable { $variable } oder in eine Datei, die 'password_file' nennt.
aw_named_variable = aus 'password_env'
aw_library_missing = Diese Datei gibt es nicht. Setze 'library' auf die aw64.dll des SDK oder auf die Bibliothek eines kompatiblen Servers.
aw_library_unloadable = Diese Bibliothek lässt sich nicht laden ({ $cause }). Nenne eine für dieses Betriebssystem und für { $bits }-Bit-Programme.
aw_library_lacks = Dieser Bibliothek fehlt { $call }. Nenne die des Active-Worlds-SDK.
aw_library_no_build = Diese Bibliothek nennt ihren Build nicht. Gib die Nummer als 'build' an.
aw_library_not_wide = Diese Bibliothek hat keine Aufrufe für 'wide'. Setze 'encoding' auf utf-8.
aw_overflows =
    Die Wand passt nicht in die Zellen dieser Welt mit { NUMBER($limit) } Bytes. Bei { $pitch } m Abstand braucht die Zelle bei { $cell } { NUMBER($load) } Bytes{ $others ->
        [0] .
       *[other] , davon { NUMBER($others) } für Objekte, die schon dort stehen.
    } { $outlook }: { LIST($remedies, type: "or") }.
aw_pitch_fits = Mit { $pitch } m Abstand würde sie passen
aw_no_pitch_fits = Kein Abstand bis { $pitch } m würde passen
aw_raise_pitch = erhöhe 'max_pitch' in der Szene auf { $pitch }
aw_raise_limit = lass das Zellenlimit der Welt auf { $limit } setzen
aw_emptier_place = wähle einen leereren Standort
aw_smaller_board = nimm ein kleineres Rätsel
