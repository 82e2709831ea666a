### German, model-written. The terms are in glossary.md.

screen_connecting = Verbinde …
screen_lost = Die Verbindung ist weg. Neuer Versuch läuft …
screen_password = Dieser Raum hat ein Passwort. Öffne die Leinwand mit ihrem Link aus der Konsole.
screen_sound = Für Ton klicken
screen_sounding = Ton an
screen_muted = Ton aus
screen_join = Spiel mit unter
screen_scan = Scannen und mitspielen
screen_code_label = Ein QR-Code der Adresse
screen_people =
    { $count ->
        [0] Warten auf den ersten Gast
        [one] { $count } Gast ist da
       *[other] { $count } Gäste sind da
    }
screen_more = +{ $count } mehr
screen_page = Seite { $page }/{ $pages }
screen_paused = Pause
screen_left = noch { $time }
screen_chat = Chat
screen_evening = Der ganze Abend
screen_result = Zu den Ergebnissen
screen_badge_active = Aktiv
screen_badge_silver = Silber
screen_badge_gold = Gold
screen_points =
    { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
tag_bot = Bot
tag_host = Host

## Figures, in every client
gesture_wave = Winken
gesture_clap = Klatschen
gesture_cheer = Jubeln
gesture_laugh = Lachen
gesture_think = Grübeln
gesture_dance = Tanzen
your_mask = Deine Maske
your_colour = Deine Farbe
mask_done = Fertig
walk_around = Herumlaufen
walking = Lauf mit den Pfeilen oder per Klick auf den Boden · Ziehen schaut umher · F8 führt zurück
key_walk_does = Dich selbst sehen und mit den Pfeilen laufen, oder zurück zum Spiel
look_fox = Fuchs
look_cat = Katze
look_owl = Eule
look_panda = Panda
look_frog = Frosch
look_lion = Löwe
look_rabbit = Hase
look_unicorn = Einhorn
look_red = Rot
look_orange = Orange
look_yellow = Gelb
look_green = Grün
look_turquoise = Türkis
look_blue = Blau
look_purple = Lila
look_white = Weiß
