starting = worldhost si sta avviando…
running = worldhost è in funzione
not_running = worldhost non è in funzione
reach_here = Si può entrare solo da questo computer. Per far entrare gli ospiti, apri la console.
reach_wifi = Chiunque su questo Wi-Fi può entrare: { $address }
reach_online = Chiunque abbia il link può entrare online. Il link è nella console.
guests =
    { $count ->
        [0] Non c’è nessuno.
        [one] C’è una persona.
       *[other] Ci sono { $count } persone.
    }
open_console = Apri la console
play_3d = Gioca in 3D
at_login = Avvia con il computer
show_log = Mostra il log
quit = Esci
quit_question = Uscire da worldhost?
quit_warning = Se esci, nessuno può più giocare. Le partite sono salvate e riprendono al prossimo avvio.
keep_running = Lascia in funzione
quit_anyway = Esci comunque
failed =
    { $reason }
    { $file }
crashed = Qualcosa è andato storto in worldhost. Esci e riavvialo. Il log dice che cosa è successo.
folder_refused = worldhost non può usare la sua cartella, { $folder }. Se è in funzione un altro worldhost, chiudilo. La cartella deve stare sul disco di questo computer, con spazio per scrivere.
no_answer = Un altro worldhost è aperto, ma non risponde. Chiudilo o riavvia il computer.
no_browser = Non si è aperto nessun browser. Il link è copiato: incollalo nella barra degli indirizzi del tuo browser.
no_room = Nessuna stanza è aperta. Aprine una nella console.
no_3d = Questo computer non può mostrare la finestra 3D. Puoi giocare nel browser, con il link per gli ospiti.
viewer_failed = La finestra 3D si è chiusa. Il log dice perché.
login_refused = Questo computer non permette a worldhost di cambiarlo.
no_tk = La finestra richiede Tk ({ $cause }). Su Debian, installa python3-tk. Oppure usa `worldhost serve`.
no_display = Qui non si può aprire una finestra ({ $cause }). Usa `worldhost serve`.
setup_quit_first = worldhost è in funzione. Premi «Esci» nella sua finestra, poi riprova.
setup_games_stay = worldhost verrà rimosso. Le tue partite, gli schemi e i risultati restano su questo computer.
local_network = Gli ospiti sul tuo Wi-Fi entrano nelle partite di questo computer.
