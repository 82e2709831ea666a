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
