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
luanti_not_called = die Mod hat sich noch nicht gemeldet. `worldhost doctor` kann sagen, warum
luanti_silent = der Server antwortet nicht
luanti_stopped = der Server wurde beendet
luanti_restarted = der Server wurde neu gestartet
luanti_wrong_secret = Die Mod hat ein anderes 'secret' als die Konfiguration. Übernimm den Wert, den `worldhost luanti install` ausgibt.
luanti_wrong_version = Die Mod hat eine andere Version. Führe `worldhost luanti install` aus und starte den Server neu.
luanti_port_in_use = Port { $port }, den die Luanti-Mod aufruft, ist belegt. Gib diesem Raum einen anderen 'port', und nenne denselben bei `worldhost luanti install --port`.
luanti_cannot_listen = Auf { $host } lässt sich Port { $port } nicht öffnen. Prüfe 'listen' und 'port'.
