### Italian. This translation is model-written; glossary.md has its terms.

no_script = Questo gioco richiede JavaScript. Consentilo per questa pagina, poi ricaricala.
too_old = Questo browser è troppo vecchio per il gioco. Serve almeno Safari o iOS 16, Chrome o Edge 108, oppure Firefox 110. Aggiornalo, o apri questo link su un altro dispositivo.
no_words = Questa pagina non è arrivata intera. Controlla la connessione, poi ricaricala.

door_name = Il tuo nome
door_name_as_host = Il tuo nome da host
door_password = La password della stanza
door_code = Il tuo codice privato
door_enter = Entra
door_entering = Connessione…
door_again = Riprova
door_use_code = Ho già giocato qui: usa il mio codice
door_code_help = Il tuo codice è dietro il pulsante «?», sul dispositivo con cui hai giocato.
door_ask_host = Chiedi a un host di entrare
door_use_name = Entra invece con un nome
door_give_up = Smetti di aspettare
door_cancel = Annulla
door_unreachable = La stanza non risponde. Controlla la connessione, poi riprova.
door_as_player = { $refusal } Senza, entri per giocare.
door_elsewhere = { $refusal } Entra per continuare qui, o scrivi un altro nome per essere qualcun altro.
link_rules = Le regole
link_standings = La classifica
language = Lingua

upcoming_at = Prossima serata: { DATETIME($at, dateStyle: "full", timeStyle: "short") }
upcoming_in = Inizia tra { $time }
upcoming_in_days =
    Inizia tra { $days } { $days ->
        [one] giorno
       *[other] giorni
    }
upcoming_calendar = Aggiungi al mio calendario

hud_label = La partita ora
clock_label = Tempo rimasto
time_left = ancora { $time }
paused = in pausa
your_move = Tocca a te
title_your_move = ▶ Tocca a te · { $title }
picked = Hai scelto { $picks }. Ancora { $count }.
connection_lost = Connessione persa. Proviamo a rientrare…

click_next = { $label }, da cliccare ora
scores = Punti e cartelli
zoom = Zoom
view_flat = 2D
view_solid = 3D
view_flat_label = Vista 2D
view_solid_label = Vista 3D
figure_label = Gesti e la tua maschera
back_to_stage = Torna al palco
no_solid_view = Questo browser non può disegnare la vista 3D, quindi ecco quella 2D. Il gioco è lo stesso.
foreign_link = Questo cartello porta fuori dalla stanza, a { $link }

cards_label = Definizioni aperte
notes_label = I tuoi appunti
chat_label = Chat
whisper = Sussurra
send = Invia
line_label = Il tuo messaggio
line_placeholder = Risposta o chat
whisper_label = Il tuo sussurro
whisper_placeholder = Sente solo il gioco
whispers = sussurra
to_you = Per te:
whisper_how = Scrivi il sussurro dopo /w, o premi prima Sussurra.
not_sent = Non inviato: { $text }
not_sent_lost = Non inviato, perché la connessione è persa. Reinvialo tra un attimo.

bill_label = Sala d’attesa e risultati
close_bill = Mostra il gioco
here =
    { $count ->
        [one] C’è una persona
       *[other] Ci sono { $count } persone
    }
your_result = Il tuo risultato
whole_evening = Tutta la serata
ranking = La classifica
result_page = I risultati di questa partita
badge_active = Attivo
badge_silver = Argento
badge_gold = Oro

your_code = Il tuo codice per altri dispositivi
code_help = Tienilo per te. Come il tuo link, ti restituisce posto e punteggio.
code_renew = Cambia codice
copy_link = Copia il mio link
link_copied = Copiato

menu = Aiuto e impostazioni
close = Chiudi
sound = Audio
vibration = Vibra quando tocca a me
change_name = Cambia nome
menu_help = Scrivi in chat per parlare, rispondere o dare un comando: { -help } li elenca.
signs_title = Distintivi e simboli
sign_active = Attivo: 15 punti o più
sign_silver = Argento: 50 punti o più
sign_gold = Oro: una vittoria a Cross Words
sign_question = Dopo una definizione: il numero della domanda, non la lunghezza della parola
sign_private = Un messaggio solo per te
keys_title = Tasti
key_move = Tab, frecce
key_move_does = Spostati tra i tabelloni, e al loro interno
key_press = Invio, Spazio
key_press_does = Scegli, leggi o premi
key_type = Una lettera o una cifra
key_type_does = Vai alla riga della chat
key_escape = Esc
key_escape_does = Passa dalla riga della chat al tabellone
key_up = ↑ nella riga della chat
key_up_does = Richiama i tuoi messaggi precedenti
key_whisper = /w testo
key_whisper_does = Sussurra un messaggio: lo sente solo il gioco
key_fly = Trascina, rotella, pizzica
key_fly_does = Guarda e vola in 3D; Esc per tornare
credit = Immagini: OpenMoji, CC BY-SA 4.0

tag_bot = bot
tag_host = host
