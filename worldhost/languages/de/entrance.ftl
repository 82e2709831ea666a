### German, model-written. The terms are in glossary.md.

## Absagen
not_open = Der Raum ist gerade nicht geöffnet.
closing = Der Raum schließt.
closed = Der Host hat diesen Raum geschlossen. Schön, dass du da warst!
version = Dieser Raum nutzt Version { $ours }, dein Programm Version { $yours }. Aktualisiere die ältere.
no_hello = Dein Programm hat sich nicht rechtzeitig gemeldet.
hello_first = Die erste Nachricht eines Programms muss ein „hello“ sein.
no_message = Dein Programm hat etwas gesendet, das nicht zu diesem Protokoll gehört.
too_much = Dein Programm hat zu viel auf einmal gesendet.
replaced = Du hast diesen Raum in einem anderen Fenster betreten.
banned = Du bist für diesen Raum gesperrt.
wrong_key = Das ist nicht der Host-Schlüssel. Nimm den Host-Link, den { $serve } ausgibt.
other_rooms_key = Dieser Host-Link gehört zu einem anderen Raum.
revoked = Dieser Host-Link wurde widerrufen.
too_many_keys = Von deiner Adresse kamen zu viele falsche Schlüssel. Warte eine Minute.
needs_password = Dieser Raum hat ein Passwort. Frag den Host danach.
needs_ticket = Dieser Raum hat ein Passwort. Öffne seine Leinwand mit dem Link aus der Host-Konsole.
wrong_password = Das Passwort stimmt nicht. Frag den Host danach.
too_many_passwords = Von deiner Adresse kamen zu viele falsche Passwörter. Warte ein paar Sekunden.
wrong_code = Diesen Code hat hier niemand. Prüfe ihn oder frag einen Host.
code_renewed = Der Code, mit dem du hereinkamst, wurde ersetzt. Frag einen Host nach dem neuen.
code_needs_password = Dieser Raum hat ein neues Passwort. Gib es zusammen mit deinem Code ein.
too_many_codes = Von deiner Adresse kamen zu viele falsche Codes. Warte ein paar Sekunden.
unfit_name = Wähle einen Namen mit höchstens { $limit } Zeichen. Er braucht einen Buchstaben oder eine Ziffer und darf nicht mit „!“ beginnen.
official_name = Diesen Namen könnte man für den des Spiels halten. Wähle einen anderen.
name_taken = Hier heißt schon jemand so oder ganz ähnlich. Wähle einen anderen Namen. Bist du es selbst, gib deinen Code ein.
name_of_absent = { $name } war schon einmal hier. Bist du das? Dann gib deinen Code ein oder bitte einen Host um Einlass. Sonst wähle einen anderen Namen.
declined = Ein Host hat dich nicht als { $name } hereingelassen. Gib deinen Code ein oder wähle einen anderen Namen.
unanswered = Kein Host hat geantwortet. Frag noch einmal, gib deinen Code ein oder wähle einen anderen Namen.
too_many_asks = Gerade bitten zu viele um Einlass. Versuch es in einer Minute wieder.

## Abgelehnte Verbindungen
other_site = Diese Anfrage kommt von einer anderen Website. Hinter einem Proxy muss public_url gesetzt sein.
daemon_full = Gerade ist leider alles voll. Versuch es später wieder.
too_many_connections = Von deiner Adresse kommen zu viele Verbindungen. Schließ ein paar und versuch es dann wieder.
too_many_joins = Deine Adresse hat sich zu oft verbunden. Versuch es in einer Minute wieder.

## Um Einlass bitten
waiting = Du wartest darauf, dass ein Host dich als { $name } hereinlässt. Nenne dem Host deine Nummer: { $number }.
waiting_without_host = Gerade ist kein Host da, der dich als { $name } hereinlassen kann. Du kannst warten (deine Nummer ist { $number }) oder zurückgehen und deinen Code oder einen anderen Namen eingeben.
someone_asks = Jemand mit der Nummer { $number } möchte als { $name } herein. Schreib { $yes }, wenn es diese Person ist, sonst { $no }.
let_in = Du hast { $name } hereingelassen.
kept_out = Du hast die Person nicht als { $name } hereingelassen.
nobody_asks = Mit dieser Nummer bittet niemand um Einlass.
is_back = { $name } ist wieder da, also kann niemand sonst unter diesem Namen herein.

## Im Raum
host_name = Host
your_code = Dein persönlicher Code ist { $code }. Damit oder mit { $link } spielst du auf einem anderen Gerät weiter. Halte beides geheim.
host_has_no_code = Als Host brauchst du keinen Code: Öffne auf dem anderen Gerät deinen Host-Link.
code_is_new = Du hast einen neuen persönlichen Code, der alte gilt nicht mehr. { -me } nennt ihn dir.
code_just_renewed = Du hast gerade erst einen neuen Code bekommen. Versuch es in zehn Minuten wieder, oder frag einen Host.
line_too_long = Diese Nachricht hat mehr als { $limit } Zeichen. Schreib eine kürzere.
