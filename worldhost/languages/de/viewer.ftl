### German, model-written. The terms are in glossary.md.

connecting = Verbinde …
lost = Die Verbindung ist weg. Neuer Versuch läuft …
not_sent = Nicht gesendet: { $text } (↑ holt deinen Text zurück)
not_remembered = Beim nächsten Mal giltst du hier als neu. { $reason }
your_code = Du hast einen persönlichen Code, mit dem du auf einem anderen Gerät dieselbe Person bist. F1 zeigt ihn.
missing_letters = Für manche Buchstaben hat dieser Computer keine Schrift und zeigt Kästchen.
empty_whisper = Schreib nach /w, was du flüstern willst, oder drück vorher Tab.
opening = { $page } öffnet sich in deinem Browser.
points_away = Dieses Schild führt aus dem Raum hinaus, zu { $link }

your_move = Du bist dran
time_left = noch { $time }
paused = Pause
notes = Deine Notizen
notes_more = scrollen für mehr
chat = Chat
chat_newer = Neueres unten
whispers = { $name } flüstert:
hint_typing = Hier schreiben · Tab flüstert · F1 Tasten
hint_whispering = Flüstern: nur ans Spiel · Tab für alle
hint_private = Deine Antwort: Nur das Spiel hört sie
hint_flying = Du fliegst. Enter zum Schreiben
chosen = { $chosen } gewählt. Klick noch { $count } an.
flying = W A S D fliegen · Q runter · E hoch · ziehen: umsehen · Esc zurück
away = Esc führt zurück zur Bühne
sound_on = Der Ton ist an.
sound_off = Der Ton ist aus.
motion_on = Die Würfel bewegen sich wieder.
motion_off = Weniger Bewegung: Würfel wechseln, ohne sich zu bewegen.

## Die Tasten
key_enter = Schreiben, Enter
key_enter_does = Reden, antworten oder einen Befehl wie { $command } geben
key_whisper = Tab oder /w Text
key_whisper_does = Dem Spiel etwas zuflüstern
key_click = Klick
key_click_does = Wählen, lesen oder drücken, was aufleuchtet
key_history_does = Frühere Nachrichten zurückholen
key_page = Bild auf, Bild ab
key_page_does = Im Chat blättern, auch mit dem Mausrad
key_paste = Strg+V
key_paste_does = Einfügen
key_drag = Ziehen
key_drag_does = Umsehen
key_wheel = Mausrad
key_wheel_does = Zum Mauszeiger fliegen oder davon weg
key_fly_does = Fliegen mit W A S D oder Pfeilen; Q runter, E hoch
key_home_does = Zurück zur Bühne
key_language_does = Sprache wechseln
key_sound_does = Ton an oder aus
key_motion_does = Weniger oder volle Bewegung
key_fill_does = Vollbild
key_keys_does = Diese Tasten zeigen oder ausblenden
key_code = Dein persönlicher Code
key_link = Dein persönlicher Link
