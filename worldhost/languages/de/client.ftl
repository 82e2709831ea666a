### German, model-written. The terms are in glossary.md.

## Ein Browser, der nicht mitspielen kann
no_script = Dieses Spiel braucht JavaScript. Erlaube es für diese Seite und lade sie neu.
too_old = Dieser Browser ist zu alt für das Spiel. Es braucht mindestens Safari oder iOS 16, Chrome oder Edge 108 oder Firefox 110. Aktualisiere ihn oder öffne den Link auf einem anderen Gerät.
no_words = Diese Seite ist nicht ganz angekommen. Prüfe deine Verbindung und lade sie neu.

## Die Tür
door_name = Dein Name
door_name_as_host = Dein Name als Host
door_password = Passwort des Raums
door_code = Dein persönlicher Code
door_enter = Eintreten
door_entering = Moment …
door_again = Noch einmal
door_use_code = Ich war schon hier: Code eingeben
door_code_help = Deinen Code findest du unter „?“ auf dem Gerät, auf dem du gespielt hast.
door_ask_host = Einen Host um Einlass bitten
door_use_name = Lieber mit Namen eintreten
door_give_up = Nicht länger warten
door_cancel = Abbrechen
door_unreachable = Der Raum antwortet nicht. Prüfe deine Verbindung und versuch es noch einmal.
door_as_player = { $refusal } Ohne ihn kommst du als Gast herein.
door_elsewhere = { $refusal } Tritt ein, um hier weiterzuspielen, oder wähle einen anderen Namen, um jemand anderes zu sein.
link_rules = Die Regeln
link_standings = Die Rangliste
language = Sprache

## Der nächste Abend
upcoming_at = Nächster Abend: { DATETIME($at, dateStyle: "full", timeStyle: "short") } Uhr
upcoming_in = Beginnt in { $time }
upcoming_in_days =
    Beginnt in { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
upcoming_calendar = In meinen Kalender

## Der Kasten oben
hud_label = Stand des Spiels
clock_label = Restzeit
time_left = noch { $time }
paused = Pause
your_move = Du bist dran
title_your_move = ▶ Du bist dran · { $title }
picked = { $picks } gewählt. Wähle noch { $count }.
connection_lost = Die Verbindung ist weg. Neuer Versuch läuft …

## Die Tafeln und ihre Knöpfe
click_next = { $label }, als Nächstes anklicken
scores = Punkte und Schilder
zoom = Zoom
view_flat = 2D
view_solid = 3D
view_flat_label = 2D-Ansicht
view_solid_label = 3D-Ansicht
figure_label = Gesten und deine Maske
back_to_stage = Zurück zur Bühne
no_solid_view = Dieser Browser kann kein 3D, darum bekommst du die 2D-Ansicht. Das Spiel ist dasselbe.
foreign_link = Dieses Schild führt aus dem Raum hinaus, zu { $link }

## Chat
cards_label = Offene Hinweise
notes_label = Deine Notizen
chat_label = Chat
whisper = Flüstern
send = Senden
line_label = Deine Nachricht
line_placeholder = Antwort oder Chat
whisper_label = Was du flüsterst
whisper_placeholder = Nur das Spiel hört es
whispers = flüstert
to_you = An dich:
whisper_how = Schreib nach /w, was du flüstern willst, oder drück zuerst auf „Flüstern“.
not_sent = Nicht gesendet: { $text }
not_sent_lost = Nicht gesendet, denn die Verbindung ist weg. Sende es gleich noch einmal.

## Lobby und Finale
bill_label = Lobby und Ergebnisse
close_bill = Spielfeld zeigen
here =
    { $count ->
        [one] Eine Person ist da
       *[other] { $count } Personen sind da
    }
your_result = Dein Ergebnis
whole_evening = Der ganze Abend
ranking = Die Rangfolge
result_page = Die Ergebnisse dieses Spiels
badge_active = Aktiv dabei
badge_silver = Silber
badge_gold = Gold

## Der eigene Code
your_code = Dein Code für andere Geräte
code_help = Behalte ihn für dich. Mit ihm oder deinem Link bekommst du Platz und Punkte zurück.
code_renew = Neuen Code holen
copy_link = Meinen Link kopieren
link_copied = Kopiert

## Das Menü
menu = Hilfe und Einstellungen
close = Schließen
sound = Ton
vibration = Vibrieren, wenn ich dran bin
change_name = Namen ändern
menu_help = Im Chat kannst du reden, antworten und Befehle geben: { -help } zeigt alle.
signs_title = Abzeichen und Zeichen
sign_active = Aktiv dabei: ab 15 Punkten
sign_silver = Silber: ab 50 Punkten
sign_gold = Gold: ein Sieg in Cross Words
sign_question = Hinter einem Hinweis: die Nummer der Frage, nicht die Länge des Worts
sign_private = Eine Nachricht nur für dich
keys_title = Tasten
key_move = Tab, Pfeile
key_move_does = Zwischen den Tafeln und darin bewegen
key_press = Enter, Leertaste
key_press_does = Wählen, lesen oder drücken
key_type = Buchstabe oder Ziffer
key_type_does = In die Chatzeile springen
key_escape = Esc
key_escape_does = Von der Chatzeile zum Spielfeld
key_up = ↑ in der Chatzeile
key_up_does = Frühere Nachrichten zurückholen
key_whisper = /w Text
key_whisper_does = Einmal flüstern: Nur das Spiel hört es
key_fly = Ziehen, Mausrad, zwei Finger
key_fly_does = In 3D umsehen und fliegen; Esc führt zurück
credit = Bilder: OpenMoji, CC BY-SA 4.0

## Namensschilder in 3D
tag_bot = Bot
tag_host = Host
