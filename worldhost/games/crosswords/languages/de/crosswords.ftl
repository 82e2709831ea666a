### German, model-written. The terms are in glossary.md.

name = Cross Words & Memory
# The shipped board whose clues are in this language has its title in it too.
board_name =
    { $board ->
        [Venice] Venedig
       *[other] { $board }
    }
title = Cross Words & Memory: { board_name }

## Was jetzt zu tun ist
advice_visitor_waiting = Schreib { -join }, um Platz zu nehmen, oder rate aus dem Publikum mit. { -rules } erklärt das Spiel.
advice_player_waiting = Du bist dabei! Wenn du dran bist, wähle zwei Würfel. Ein Buchstabe öffnet einen Hinweis: Schreib die Antwort.
advice_host_waiting = Du bist Host. Schreib { -start }, sobald die Mindestzahl ({ $min_players }) dabei ist. { -help } zeigt deine Befehle.
advice_visitor = Ein Spiel läuft. Klick auf einen aufgedeckten Buchstaben, lies den Hinweis und schreib die Antwort. Mit { -join } kommst du auch an die Reihe.
advice_queued = Du wartest auf einen Platz, kannst aber schon mitraten: Klick auf einen aufgedeckten Buchstaben, lies den Hinweis und schreib die Antwort.
advice_player = Wenn du dran bist, nenne zwei verdeckte Würfel, etwa 5 40. Lies einen Hinweis und schreib die Antwort.
advice_host = Du bist Host, und ein Spiel läuft. Mit { -assist } deckst du die Würfel auf, mit { -auto } der Computer. { -help } zeigt deine Befehle.

## Ein Zug
started =
    Das Spiel beginnt: { board_name }. Die Wand verbirgt { $words } { $words ->
        [one] Wort
       *[other] Wörter
    } und { $pairs } { $pairs ->
        [one] Bildpaar
       *[other] Bildpaare
    }.
answers_in = In diesem Rätsel sind die Antworten auf { $language }.
turn = { $name }, du bist dran: Nenne zwei verdeckte Würfel. Antworten dürfen derweil alle.
turn_without_answers = { $name }, du bist dran: Nenne zwei verdeckte Würfel. Noch darf niemand antworten.
ask_again =
    { $name }, welche zwei Würfel? Noch { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
ask_again_for_one =
    { $name }, welchen Würfel nimmst du zu { $kept }? Noch { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
kept = Du hast { $kept }. Nenne noch einen verdeckten Würfel, der ihn nicht berührt.
kept_dropped = Würfel { $kept } ist nicht mehr verdeckt. Nenne zwei andere.
kept_replaced = Du hast { $kept } wieder abgegeben. Nenne zwei verdeckte Würfel.
kept_put_back = Du hast { $kept } zurückgelegt. Nenne zwei verdeckte Würfel.
off_the_board = { $cube } gibt es auf der Wand nicht. Nenne einen Würfel von 1 bis { $last }.
not_hidden = Würfel { $cube } ist nicht verdeckt. Nenne einen, der seine Nummer zeigt.
same_cube = { $cube } hast du schon. Nenne einen anderen Würfel.
neighbour = { $cube } berührt { $kept }. Nenne einen Würfel, der weiter weg liegt.
too_many_numbers = Das sind zu viele Zahlen. Nenne nur zwei, etwa 5 40.
whispered_numbers = Geflüsterte Zahlen gelten nicht. Schreib sie in den öffentlichen Chat.
whispered = Geflüsterte Antworten zählen nicht. Schreib sie in den öffentlichen Chat. Mehr dazu: { -help }
not_your_turn = { $name } ist dran. Nenne deine Würfel, wenn du an der Reihe bist.
nothing_to_pass = Passen kannst du nur in deinem Zug. { -status } sagt dir, wer dran ist.
chosen = { $name } wählt { $cubes }. Bis der Host einen Würfel aufdeckt, dürfen alle antworten.
chosen_without_answers = { $name } wählt { $cubes }. Noch darf niemand antworten.
revealed = Aufgedeckt: { $cubes }.
pair =
    { $name } findet das Paar „{ $picture }“: { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }!
priority =
    { $name } antwortet zuerst, { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } lang.
priority_alone =
    { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } lang darf nur { $name } antworten.
priority_private =
    An alle: Flüstert eure Antworten. Die nächsten Würfel kommen in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
priority_pictures =
    Merkt euch die Bilder: { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    }.
name_and_team = Team { $team }
open = Jetzt dürfen alle antworten.
open_without_players = Niemand mit Platz kann ziehen; mit { -join } bekommst du einen. Alle dürfen antworten.
open_without_cubes = Kein Würfel ist mehr verdeckt. Alle dürfen antworten.
passes = { $name } passt.
ran_out = Die Zeit für { $name } ist um.
went_away = { $name } ist wohl abwesend und kommt erst nach einer Nachricht wieder dran.
came_back = { $name } ist wieder da.

## Hinweise und Antworten
clue = { $clue } ({ $question })
about_brackets = Die Zahl in Klammern hinter einem Hinweis ist die Nummer der Frage, nicht die Länge der Antwort.
almost = Fast! Prüfe die Schreibweise und versuch es noch einmal.
solved_clues = Gelöst: { $clues }
no_clues = Gerade gibt es keinen Hinweis. Jeder neue Buchstabe öffnet den zu seinem Wort.
no_letter_there = Würfel { $cube } zeigt keinen Buchstaben und hat darum keinen Hinweis. { -clues } zeigt alle lesbaren.
no_letter_yet = Von Frage ({ $question }) ist noch kein Buchstabe aufgedeckt. { -clues } zeigt alle lesbaren Hinweise.
no_such_question = Diese Frage gibt es nicht. Die letzte ist ({ $last }).
how_answers_are_held = Du weißt es? Schreib es gleich, auch wenn jemand anderes dran ist. Kommt die Person nicht darauf, punktet die erste richtige Antwort.
solved = { $name } löst ({ $question }): { $answer }, für { $points } Punkte!
prize_word = { $answer } ({ $question })
prize_pair = ein Paar
cue_solved = { $name } löst { $answer } +{ $points }
cue_solved_by_many = { $answer }: { $count }× gewusst
cue_pair = { $name } findet ein Paar +{ $points }
wall_row = Reihe { $row }: { $cubes }
sight_letter = { $cube }: { $letter }
sight_marked_letter = { $cube }: { $letter } ({ $question })
sight_picture = { $cube }: { $picture }
sight_red = { $cube }: rot
sight_blank = { $cube }: leer

## Das Ende
time_warning = Noch fünf Minuten.
finale_begins = Das war das letzte Wort. Die Jagd nach Paaren endet in { $finale_seconds } Sekunden.
time_is_up = Die Zeit ist um.
time_changed =
    Der Host ändert die Spielzeit: noch { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }.
standstill = Seit fünf Minuten hat niemand gepunktet, und kein Würfel ist mehr verdeckt.
badge_active = Aktiv
badge_silver = Silber
badge_gold = Gold
badge_active_help = Ab { $active_points } Punkten
badge_silver_help = Ab { $silver_points } Punkten
badge_gold_help = Für einen Sieg
honour_quickest = Schnellste Antwort
honour_longest = Längstes Wort
honour_memory = Bestes Gedächtnis
honour_seconds = { $name } · { $answer } in { $seconds } s
honour_word = { $name } · { $answer }
honour_pairs =
    { LIST($names) } · { $count } { $count ->
        [one] Paar
       *[other] Paare
    }

## Für Hosts
host_click_cubes =
    Klick auf { $count ->
        [one] den
       *[other] die
    } Würfel { $cubes }.
host_click_clock_for_priority = Klick auf die Uhr, um die Antwortzeit zu starten.
host_click_clock_for_turn = Klick für den nächsten Zug auf die Uhr oder schreib { -next }.
host_confirm = { $name } meldet { $answer }. Klick zum Bestätigen auf Frage ({ $question }).
host_click_red = Klick auf einen roten Würfel von ({ $question }), etwa { $cube }, um das Wort zu zeigen.
host_nothing_waits = Noch nichts zu tun.
host_not_chosen = Würfel { $cube } wurde nicht gewählt; { -reveal } { $cube } deckt ihn trotzdem auf. { $next }
host_turned_already = Würfel { $cube } war schon aufgedeckt, und sein Bild ist wieder verdeckt. { $next }
host_no_claim = Für ({ $question }) gibt es keine Meldung; { -award } { $question } NAME vergibt das Wort trotzdem. { $next }
host_not_the_clock = Die Uhr braucht gerade keinen Klick. { $next }
host_clock_is_automatic = Der Computer bedient die Uhr. { -skip } beendet einen Zug, und mit { -assist } übernimmst du sie.
host_reveals = Der Host deckt { $cube } auf.
host_skips = Der Host beendet den Zug von { $name }.
hint = Ein Tipp: { $cube }.
no_hint = Da ist kein Buchstabe mehr aufzudecken. { -award } FRAGE NAME vergibt ein Wort.
nobodys_turn = Niemand ist dran. { -seat } NAME gibt jemandem einen Platz, { -end } beendet das Spiel.
already_solved = { $name } hat die Punkte für ({ $question }) schon. { -score } NAME +3 korrigiert einen Punktestand.
word_moved = Der Host gibt { $prize } stattdessen an { $name }, samt den { $points } Punkten.
word_given = Der Host gibt auch { $name } { $points } Punkte für { $prize }.
form_accepted = „{ $form }“ gilt jetzt für ({ $question }).
form_is_taken = Das ist eine Antwort auf ({ $question }) und kann nicht für ein anderes Wort gelten.
already_auto = Der Computer leitet das Spiel schon. Mit { -assist } übernimmst du.
already_assisted = Das Spiel wartet schon auf deine Klicks. Mit { -auto } übernimmt der Computer.
mode_auto = Ab jetzt leitet der Computer das Spiel.
mode_auto_without_host = Der Host ist weg, darum leitet ab jetzt der Computer das Spiel.
mode_assisted = Ab jetzt deckt { $name } die Würfel auf.

help_pass = Beendet deinen Zug vorzeitig.
help_clue = Gibt dir den Hinweis zu einem aufgedeckten Buchstaben oder, mit q vor der Nummer, zu einer Frage.
help_clues = Gibt dir alle lesbaren Hinweise, die offenen zuletzt.
help_wall = Beschreibt dir die Wand als Text, Reihe für Reihe.
help_next = Bringt das Spiel weiter, wie ein Klick auf die Uhr.
help_confirm = Wirkt wie ein Klick auf eine Frage: bestätigt die Meldung.
help_reveal = Deckt einen Würfel auf oder entfernt die roten Würfel eines Worts.
help_hint = Deckt einen weiteren Buchstaben eines ungelösten Worts auf.
help_skip = Beendet den Zug und wertet vorgemerkte Antworten.
help_award = Gibt jemandem ein Wort und seine Punkte, auch wenn sie schon vergeben waren.
help_accept = Lässt eine weitere Form einer Antwort gelten, auch für alle, die sie gerade geschrieben haben, und nimmt sie ins Rätsel auf.
help_time = Verlängert oder verkürzt die Spielzeit um Minuten.
help_auto = Lässt den Computer die Würfel aufdecken und die Antworten bestätigen.
help_assist = Lässt dich die Würfel aufdecken und die Antworten bestätigen.

## Auf der Bühne
sign_choose_short = Nenne zwei Würfel: 5 40
sign_choose =
    { $answers ->
        [private] Wenn du dran bist, nenne zwei verdeckte Würfel, die sich nicht berühren, etwa 5 40. Dann haben alle { $priority_seconds } Sekunden Bedenkzeit bis zum nächsten Zug.
       *[public] Wenn du dran bist, nenne zwei verdeckte Würfel, die sich nicht berühren, etwa 5 40. Dann darfst du { $priority_seconds } Sekunden lang vor allen anderen antworten.
    }
sign_clues_short = Ein Buchstabe bringt den Hinweis
sign_clues = Ein Buchstabe zeigt allen den Hinweis zu seinem Wort, auf einer Karte mit derselben Farbe und Nummer. Ein Wort verläuft gerade, in einer von acht Richtungen.
sign_answer_short =
    { $answers ->
        [private] Schreib deine Antwort
       *[public] Antworte im Chat
    }
sign_answer =
    { $answers ->
        [private] Schreib deine Antwort ohne Fehler. Im Browser bleibt sie geheim; im Chat einer Welt flüsterst du sie. Wer ein Wort höchstens { $window_seconds } Sekunden nach der ersten richtigen Antwort nennt, bekommt einen Punkt pro Buchstabe.
       *[public] Antworte im öffentlichen Chat und achte auf die Schreibweise. Ein Wort bringt einen Punkt pro Buchstabe. Auch das Publikum darf antworten.
    }
sign_pairs_short = Zwei gleiche Bilder: { $pair_points } Punkte
sign_pairs = Jedes Bild gibt es zweimal. Nennst du beide Würfel in einem Zug, bekommst du { $pair_points } Punkte; andere Bilder werden wieder verdeckt.
status_choose = { $name } wählt zwei Würfel
status_reveal = Der Host deckt { $cubes } für { $name } auf
status_priority = { $name } antwortet zuerst
status_open = Alle dürfen antworten
status_private = Schreibt eure Antwort
status_pictures = Es bleiben nur Bilder
status_timed = { $status } ({ $seconds } s)
status_left =
    { $status }. Noch { $words } { $words ->
        [one] Wort
       *[other] Wörter
    }, { $pairs } { $pairs ->
        [one] Paar
       *[other] Paare
    }, { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    }.
prompt_choose = Du bist dran! Wähle zwei verdeckte Würfel: Klick oder Nummer.
prompt_choose_one = Du hast { $kept }. Wähle noch einen Würfel.
prompt_priority = Du zuerst! Schreib eine Antwort oder passe.
prompt_watch = Antworte jederzeit, für alle lesbar. Wer dran ist, geht vor.
prompt_team_priority = Dein Team zuerst! Schreib eine Antwort.
prompt_whisper = Lies einen Hinweis und schreib deine Antwort.
prompt_whisper_or_pass = Schreib deine Antwort. Passe, wenn alle genug Zeit hatten.
prompt_void = Moment: Gleich darfst du antworten.
prompt_no_clue = Schau auf die Wand. Mit einem Buchstaben kommt ein Hinweis.
prompt_no_word = Es bleiben nur Bilder. Merk dir, wo sie liegen.
prompt_pass = Kein Hinweis ist offen. Merk dir die Bilder oder passe.
prompt_away = Noch da? Schreib etwas, dann kommst du wieder dran.
prompt_host = Der Computer leitet das Spiel.
note_claim = { $name } meldet { $answer } ({ $question })
button_pass = Passen
button_next = Weiter
button_skip = Zug beenden
button_auto = Auto
button_assist = Manuell
group_wall = Die Wand
group_questions = Fragen
question_closed = Frage { $question }: kein Buchstabe aufgedeckt
question_open = Frage { $question }: offen
question_solved = Frage { $question }: gelöst
question_window = Frage { $question }: gefunden, schließt gleich
question_missed = Frage { $question }: wusste niemand
window_detail = Jemand hat es! Antworte jetzt
window_won = Richtig!
sight_solved = { $sight }, gelöst
section_fresh = Neu aufgedeckt
section_others =
    { $answers_out_of_turn ->
        [void] Alle anderen warten auf die Uhr.
       *[held] Alle anderen: Schreibt ruhig mit. Es zählt, wenn { $name } es nicht weiß.
    }
section_open = Weitere offene Hinweise
section_solved = Gelöst
section_missed = Das wusste niemand
solved_detail = { $answer } · { $name }
missed_label = { $answer }: { $clue }
lobby_hint = Deck zwei Würfel auf, lies die Hinweise und schreib die Antworten.
mark_yellow = ist dran
mark_green = antwortet zuerst
mark_away = abwesend
clock_lobby = Willkommen
clock_over = Ende

## Im Spielverlauf
story_turn = { $name } ist dran.
story_chose = { $name } wählt { $cubes }.
story_revealed = Aufgedeckt: { $cube }.
story_priority = { $name } hat jetzt Vorrang.
story_open = Alle dürfen antworten.
story_pair = { $name } findet das Paar „{ $picture }“.
story_held = { $name } sagt { $answer } ({ $question }); das wird vorgemerkt.
story_claimed = { $name } meldet { $answer } ({ $question }).
story_solved = { $answer } ({ $question }) geht an { $name }.
story_too_late = { $name } sagt { $answer } ({ $question }), aber zu spät.
story_awarded = Der Host vergibt { $answer } ({ $question }) an { $name }.
story_whispered = { $name } flüstert { $answer } ({ $question }).
story_accepted = Der Host lässt „{ $form }“ für ({ $question }) gelten.
story_assisted = Ab jetzt deckt der Host die Würfel auf.

## Mit geheimen Antworten
whisper_your_answers = In diesem Spiel zählen nur geflüsterte Antworten, damit niemand abschreiben kann.
whisper_is_right = Richtig! Deine Punkte für ({ $question }) kommen, wenn die Zeit dafür um ist.
whisper_is_wrong = Das passt zu keinem offenen Hinweis. Versuch es noch einmal, nur mit der Antwort.
window_open = Jemand hat ({ $question })! Antworte innerhalb von { $window_seconds } Sekunden, dann punktest du auch.
window_closed = Richtig, aber die Zeit für ({ $question }) ist um.
window_solved = ({ $question }) ist { $answer }: { $count }× gewusst, für je { $points } Punkte. { $name } war am schnellsten und bekommt { $bonus } extra.

## Die Bilder auf den Würfeln
picture_anchor = Anker
picture_apple = Apfel
picture_balloon = Luftballon
picture_banana = Banane
picture_bee = Biene
picture_bell = Glocke
picture_bicycle = Fahrrad
picture_butterfly = Schmetterling
picture_cactus = Kaktus
picture_car = Auto
picture_carrot = Karotte
picture_castle = Burg
picture_cat = Katze
picture_cheese = Käse
picture_cherries = Kirschen
picture_clover = Kleeblatt
picture_crab = Krabbe
picture_crown = Krone
picture_diamond = Diamant
picture_dolphin = Delfin
picture_drum = Trommel
picture_duck = Ente
picture_elephant = Elefant
picture_fire = Feuer
picture_fish = Fisch
picture_fox = Fuchs
picture_frog = Frosch
picture_ghost = Gespenst
picture_gift = Geschenk
picture_grapes = Trauben
picture_guitar = Gitarre
picture_hammer = Hammer
picture_heart = Herz
picture_house = Haus
picture_key = Schlüssel
picture_kite = Flugdrachen
picture_ladybird = Marienkäfer
picture_lion = Löwe
picture_magnet = Magnet
picture_moon = Mond
picture_mushroom = Pilz
picture_octopus = Krake
picture_owl = Eule
picture_panda = Panda
picture_penguin = Pinguin
picture_pig = Schwein
picture_pineapple = Ananas
picture_pizza = Pizza
picture_rainbow = Regenbogen
picture_robot = Roboter
picture_rocket = Rakete
picture_rose = Rose
picture_boat = Boot
picture_scissors = Schere
picture_snail = Schnecke
picture_snowman = Schneemann
picture_star = Stern
picture_sunflower = Sonnenblume
picture_tent = Zelt
picture_train = Lok
picture_tree = Baum
picture_trophy = Pokal
picture_turtle = Schildkröte
picture_umbrella = Regenschirm
picture_watermelon = Melone
picture_aeroplane = Flugzeug
picture_alarm_clock = Wecker
picture_avocado = Avocado
picture_basketball = Basketball
picture_bat = Fledermaus
picture_book = Buch
picture_boot = Stiefel
picture_broom = Besen
picture_bulb = Glühbirne
picture_burger = Burger
picture_bus = Bus
picture_cake = Kuchen
picture_camel = Kamel
picture_camera = Kamera
picture_candle = Kerze
picture_chair = Stuhl
picture_corn = Mais
picture_cow = Kuh
picture_crocodile = Krokodil
picture_croissant = Croissant
picture_dice = Spielwürfel
picture_dinosaur = Dino
picture_dog = Hund
picture_doughnut = Donut
picture_dress = Kleid
picture_flamingo = Flamingo
picture_football = Fußball
picture_giraffe = Giraffe
picture_glasses = Brille
picture_globe = Globus
picture_hat = Hut
picture_hedgehog = Igel
picture_helicopter = Hubschrauber
picture_horse = Pferd
picture_hourglass = Sanduhr
picture_ice_cream = Eis
picture_jigsaw = Puzzle
picture_kangaroo = Känguru
picture_koala = Koala
picture_lemon = Zitrone
picture_lightning = Blitz
picture_lock = Schloss
picture_masks = Masken
picture_monkey = Affe
picture_palette = Palette
picture_palm = Palme
picture_parrot = Papagei
picture_peacock = Pfau
picture_pear = Birne
picture_pencil = Bleistift
picture_piano = Klavier
picture_pumpkin = Kürbis
picture_rabbit = Hase
picture_shell = Muschel
picture_snake = Schlange
picture_snowflake = Schneeflocke
picture_socks = Socken
picture_spider = Spinne
picture_strawberry = Erdbeere
picture_sun = Sonne
picture_swan = Schwan
picture_target = Zielscheibe
picture_teddy = Teddy
picture_telephone = Telefon
picture_telescope = Fernrohr
picture_tractor = Traktor
picture_trumpet = Trompete
picture_tulip = Tulpe
picture_unicorn = Einhorn
picture_violin = Geige
picture_volcano = Vulkan
picture_whale = Wal
picture_zebra = Zebra
picture_alien = Alien
picture_ambulance = Krankenwagen
picture_ant = Ameise
picture_axe = Axt
picture_backpack = Rucksack
picture_basket = Korb
picture_bath = Badewanne
picture_battery = Batterie
picture_bed = Bett
picture_boomerang = Bumerang
picture_bread = Brot
picture_bricks = Ziegel
picture_broccoli = Brokkoli
picture_bucket = Eimer
picture_canoe = Kanu
picture_caterpillar = Raupe
picture_chilli = Chili
picture_chocolate = Schokolade
picture_cloud = Wolke
picture_clown = Clown
picture_coconut = Kokosnuss
picture_coffee = Kaffee
picture_compass = Kompass
picture_door = Tür
picture_dragon = Drache
picture_eagle = Adler
picture_egg = Ei
picture_envelope = Brief
picture_eye = Auge
picture_feather = Feder
picture_flag = Fahne
picture_fountain = Brunnen
picture_gloves = Handschuhe
picture_goat = Ziege
picture_headphones = Kopfhörer
picture_honey = Honig
picture_hot_dog = Hotdog
picture_jeans = Jeans
picture_ladder = Leiter
picture_leaf = Blatt
picture_lobster = Hummer
picture_lollipop = Lutscher
picture_medal = Medaille
picture_microphone = Mikrofon
picture_microscope = Mikroskop
picture_motorbike = Motorrad
picture_mountain = Berg
picture_mouse = Maus
picture_onion = Zwiebel
picture_parachute = Fallschirm
picture_peanuts = Erdnüsse
picture_planet = Planet
picture_popcorn = Popcorn
picture_pretzel = Brezel
picture_radio = Radio
picture_rhino = Nashorn
picture_ring = Ring
picture_rooster = Hahn
picture_saxophone = Saxofon
picture_scales = Waage
picture_scarf = Schal
picture_scorpion = Skorpion
picture_shark = Hai
picture_sheep = Schaf
picture_shield = Schild
picture_shirt = T-Shirt
picture_skateboard = Skateboard
picture_skull = Totenkopf
picture_spoon = Löffel
picture_squirrel = Eichhörnchen
picture_suitcase = Koffer
picture_swords = Schwerter
picture_teapot = Teekanne
picture_television = Fernseher
picture_tiger = Tiger
picture_tooth = Zahn
picture_tornado = Tornado
picture_traffic_light = Ampel
picture_trident = Dreizack
picture_vase = Vase
picture_wave = Welle
picture_wrench = Schraubenschlüssel
picture_yarn = Wolle

## Einstellungen
setting_mode = Wer die Würfel aufdeckt
setting_mode_help = Ob das Spiel von selbst läuft oder wartet, bis ein Host Würfel aufdeckt und Antworten bestätigt.
setting_min_players = Nötige Personen
setting_min_players_help = So viele müssen einen Platz haben, bevor ein Spiel beginnen kann.
setting_seats = Plätze
setting_seats_help = Wer keinen hat, gehört zum Publikum: antwortet und punktet, kommt aber nicht dran.
setting_ask_seconds = Abstand der Erinnerungen (Sekunden)
setting_ask_seconds_help = In diesem Abstand wird nach den zwei Würfeln gefragt.
setting_asks = Erinnerungen
setting_asks_help = Nach so vielen Nachfragen wird der Zug übersprungen.
setting_priority_seconds = Vorrang (Sekunden)
setting_priority_seconds_help = Wer dran ist, darf so lange vor allen anderen antworten.
setting_memory_seconds = Vorrang nach dem letzten Wort (Sekunden)
setting_memory_seconds_help = Ersetzt den Vorrang, sobald nur noch Bilder übrig sind.
setting_picture_seconds = Bilder sichtbar (Sekunden)
setting_picture_seconds_help = Danach wird ein Bild ohne sein Gegenstück wieder verdeckt.
setting_open_seconds = Offenes Spiel (Sekunden)
setting_open_seconds_help = Die Zeit nach dem Vorrang, in der die erste richtige Antwort punktet.
setting_red_seconds = Rote Würfel bleiben (Sekunden)
setting_red_seconds_help = So lange sind die Würfel eines gelösten Worts rot, bevor es erscheint.
setting_time_limit_minutes = Spielzeit (Minuten)
setting_time_limit_minutes_help = Dann endet das Spiel, egal was noch übrig ist.
setting_pair_points = Punkte für ein Paar
setting_pair_points_help = Für zwei gleiche Bilder in einem Zug.
setting_line_words = Längste Nachricht (Wörter)
setting_line_words_help = Eine Antwort zählt in einer Nachricht mit höchstens so vielen Wörtern.
setting_letter_marks = Nummern auf Buchstaben
setting_letter_marks_help = Ein aufgedeckter Buchstabe trägt die Nummer seiner Frage, damit niemand Farben unterscheiden muss.
setting_level = Schwierigkeit der Wörter
setting_level_help = Für ein neues Rätsel. Leicht passt für Kinder; bei schwer brauchen Erwachsene ein paar Buchstaben.
setting_answers_out_of_turn = Antworten bei fremdem Vorrang
setting_answers_out_of_turn_help = Ob eine richtige bis zum Ende des Vorrangs vorgemerkt wird oder nicht zählt.
setting_answers_while_choosing = Antworten während der Würfelwahl
setting_answers_while_choosing_help = Ob sie zählen.
setting_active_points = Punkte für das Abzeichen „Aktiv“
setting_active_points_help = Wer mindestens so viele hat, bekommt es.
setting_silver_points = Punkte für das Abzeichen „Silber“
setting_silver_points_help = Wer mindestens so viele hat, bekommt es.
setting_answers = Antworten
setting_answers_help = Öffentlich punktet die erste richtige Antwort. Geheim flüstern alle und können bei jedem Wort punkten.
setting_window_seconds = Zeit zum Nachziehen (Sekunden)
setting_window_seconds_help = Bei geheimen Antworten: So lange nach der ersten richtigen können andere noch punkten.
setting_near_miss = „Fast“ sagen
setting_near_miss_help = Wer nur einen Tippfehler von der Antwort entfernt ist, erfährt das privat.
setting_finale_seconds = Ende nach dem letzten Wort (Sekunden)
setting_finale_seconds_help = So lange dauert die Jagd nach den übrigen Paaren.
setting_first_turn_seconds = Zeit für den ersten Zug (Sekunden)
setting_first_turn_seconds_help = Gibt allen bei ihrer ersten Wahl und ihren ersten Hinweisen mehr Zeit, sich zurechtzufinden.
choice_auto = Das Spiel selbst
choice_assisted = Ein Host
choice_held = Werden vorgemerkt
choice_void = Zählen nicht
choice_count = Zählen
choice_public = Öffentlich
choice_private = Geheim
choice_mixed = Gemischt
choice_easy = Leicht
choice_medium = Mittel
choice_hard = Schwer
preset_show = Klassisch
preset_show_help = Reihum wie im Original, ohne lange Suche am Schluss. Für 3 bis 6 Leute.
preset_class = Klasse
preset_class_help = Die Klasse wählt reihum und antwortet geheim; ein Bericht zeigt, wer was wusste. Für den Unterricht.
preset_relaxed = Gemütlich
preset_relaxed_help = Doppelt so viel Zeit für alles. Gut für Neulinge, Handys und Screenreader.
preset_brisk = Flott
preset_brisk_help = Schnelle Züge: 12 Sekunden, um zuerst zu antworten, und 4, sobald nur noch Bilder übrig sind.
preset_former = Frühere Regeln
preset_former_help = Im Vorrang antwortet nur, wer dran ist, und während der Würfelwahl niemand.
preset_first = Erste Regeln
preset_first_help = Die früheren Regeln, mit 30 Sekunden Vorrang.
