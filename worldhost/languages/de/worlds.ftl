### German, model-written. The terms are in glossary.md.

game_away = Das Spiel ist gerade weg. Es geht an dieser Stelle weiter.

## Second Life und OpenSimulator
sl_greeting = Gespielt wird im Chat in der Nähe. Mit /{ $channel } vor einer Nachricht flüsterst du sie dem Spiel zu. Berühre das Pult für deine Notizen; mehr erfährst du mit { -help }.
sl_picked = Du hast { $cube } gewählt. Berühre noch einen Würfel.
sl_unpicked = Du hast { $cube } zurückgelegt.
sl_touch_desk = Berühre dafür das Pult: { $action }
sl_whisper_answers = In diesem Spiel sind Antworten geheim. Schreib vor jede /{ $channel }.
sl_whisper_secret = So bleibt es geheim: { LIST($lines, type: "or") }

## Luanti
luanti_greeting = Mit dem Zeiger in der Hand klickst du die Wand von Weitem an. /game TEXT flüstert dem Spiel etwas zu; /game öffnet deine Notizen.
luanti_pointer = Zeiger: Mit ihm in der Hand klickst du die Wand von Weitem an
luanti_no_wall = Die Wand hat noch keinen Standort. Stell dich auf freies Gelände, schau dorthin, wo sie stehen soll, und schreib /wall here.
luanti_wall_removed = Die Wand ist abgebaut. /wall here holt sie zurück.
luanti_wall_placed =
    Die Wand steht bei [{ $position }] und zeigt nach { $facing ->
        [north] Norden
        [east] Osten
        [west] Westen
       *[south] Süden
    }.
luanti_wall_unsaved = Der Standort der Wand ließ sich nicht speichern. Der Grund steht im Log von worldhost.
luanti_wall_hosts_only = Nur ein Host kann die Wand versetzen.
luanti_wall_usage = Schreib /wall here oder /wall remove.
luanti_prompt_form = { $prompt } (/game öffnet dein Fenster)
luanti_form_whisper = Dem Spiel zuflüstern
luanti_form_close = Esc schließt das Fenster, /game öffnet es.
luanti_whispered = Du flüsterst: { $text }
luanti_time_left = noch { $time }
luanti_try_again = Das Spiel ist gerade weg. Versuch es gleich noch einmal.
luanti_too_far = Du bist nicht beim Spiel. Geh näher an die Wand.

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
luanti_not_called = die Mod hat sich noch nicht gemeldet. `worldhost doctor` kann sagen, warum
luanti_silent = der Server antwortet nicht
luanti_stopped = der Server wurde beendet
luanti_restarted = der Server wurde neu gestartet
luanti_wrong_secret = Die Mod hat ein anderes 'secret' als die Konfiguration. Übernimm den Wert, den `worldhost luanti install` ausgibt.
luanti_wrong_version = Die Mod hat eine andere Version. Führe `worldhost luanti install` aus und starte den Server neu.
luanti_port_in_use = Port { $port }, den die Luanti-Mod aufruft, ist belegt. Gib diesem Raum einen anderen 'port', und nenne denselben bei `worldhost luanti install --port`.
luanti_cannot_listen = Auf { $host } lässt sich Port { $port } nicht öffnen. Prüfe 'listen' und 'port'.
sl_not_called = das Pult hat sich noch nicht gemeldet. `worldhost doctor` kann sagen, warum
sl_silent = das Pult antwortet nicht
sl_stopped = die Region läuft nicht mehr
sl_restarted = das Pult wurde neu gestartet
sl_key_damaged = Der Schlüssel der Skripte ist beschädigt oder von einem neueren worldhost. Lösche ihn, führe `worldhost secondlife pack` aus und leg das neue Skript ins Pult.

sl_wrong_key = Der Schlüssel des Pults gehört nicht zu diesem Raum. Führe `worldhost secondlife pack` aus und bring die Skripte in die Welt.
sl_wrong_version = Das Skript des Pults hat eine andere Version. Führe `worldhost secondlife pack` aus und bring die Skripte in die Welt.
sl_second_desk = Dieser Raum hat schon ein anderes Pult. Lösche eines der beiden.
sl_owner_banned = In dieser Region dürfen Skripte { $address } nicht aufrufen. `worldhost doctor` weiß, was hilft.
sl_owner_unanswered = Unter { $address } antwortet kein worldhost. Ich versuche es weiter.
sl_owner_lacking = Leg { $item } in meinen Inhalt.
sl_owner_misplaced = Wohin das Pult zeigt, kann die Wand nicht stehen. Verschiebe oder drehe das Pult.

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
