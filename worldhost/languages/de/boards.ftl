the_board = das Rätsel
this_word = dieses Wort
this_picture = dieses Bild
word = „{ $answer }“
picture = das Bild „{ $face }“
blank = der leere Würfel
word_at = „{ $answer }“ auf Würfel { $cube }
picture_on =
    Das Bild „{ $face }“ auf { $cubes ->
        [0] keinem Würfel
       *[other] den Würfeln { LIST($cubes) }
    }

not_a_board = Das ist kein Rätsel. „worldhost board make“ macht aus einer Wortliste eines.
more_faults = { $reason } „worldhost board check“ nennt diesen Fehler und noch { $count }.
other_line = { $reason } Das andere steht in Zeile { $line }.
many_languages = Ein Hinweis darf in höchstens { $most } Sprachen vorliegen. Entferne einige.
bad_size = Eine Wand kann nicht die Größe { $size } haben. Nimm eine Größe von { $least } bis { $most } (B1).

no_words = Das Rätsel hat keine Wörter. Füge mindestens eines hinzu.
no_answer = { $this } { $fault }. Nimm eine andere Antwort (B4).
all_digits = besteht nur aus Ziffern
one_letter = hat weniger als zwei Buchstaben
starts_off = { $this } beginnt außerhalb der Wand. Nimm einen Würfel von 1 bis { $most } (B1).
runs_off = { $this } ragt nach Würfel { $last } über die Wand hinaus, nach { $laid } von { $length } Buchstaben. Ändere den Anfang oder die Richtung (B2).
no_clue = { $this } hat keinen Hinweis. Schreib einen.
empty_form = { $this } hat die Form „{ $form }“, ohne einen Buchstaben. Entferne sie (B4).
same_answer = { $this } ist dieselbe Antwort wie { $that }. Ersetze eine davon (B4).
shared_form = { $this } teilt die Form „{ $form }“ mit { $that }. Entferne sie bei einem der beiden (B4).
same_colour = { $this } hat die Farbe { $value }, wie { $that }. Ändere eine oder lass sie weg (B2).
same_question = { $this } ist Frage { $value }, wie { $that }. Ändere eine der Nummern.

not_two_cubes = { $this } muss auf genau zwei Würfeln liegen. Gib zwei verschiedene an (B3).
on_neighbours = { $this } liegt auf Nachbarwürfeln. Rück einen weiter weg (B3).
picture_twice = { $this } liegt auch auf den Würfeln { LIST($cubes) }. Nimm ein anderes Bild (B3).
unknown_picture = { $this } ist unbekannt. Nimm den Namen eines eingebauten Bildes, ein einzelnes Symbol oder eine PNG- oder JPEG-Datei neben dem Rätsel.
mistyped_picture = { unknown_picture } { $hint }
unusable_picture = { $this } lässt sich nicht verwenden. { $reason }
image_outside = Das Bild liegt außerhalb des Ordners mit dem Rätsel. Kopiere es neben das Rätsel.
image_missing = Neben dem Rätsel liegt kein solches Bild. Kopiere es dorthin.
image_large = Das Bild hat über { $millions } Millionen Pixel. Verkleinere es.
image_damaged = Die Datei ist beschädigt oder kein Bild. Speichere sie als PNG oder JPEG.

cube_off = Würfel { $cube } ({ $part }) liegt außerhalb der Wand. Nimm einen von 1 bis { $most } (B1).
cubes_shared =
    Auf { $cubes ->
        [one] Würfel { $cubes }
       *[other] den Würfeln { LIST($cubes) }
    } liegen sowohl { $other } als auch { $part }. Verschiebe eines davon (B2).
cubes_unused =
    { $cubes ->
        [one] Würfel { $cubes } verbirgt
       *[other] Die Würfel { LIST($cubes) } verbergen
    } nichts. Füge Wörter oder Bilder hinzu, oder nenne sie unter „blanks“ (B2).

too_large = Dieses Rätsel ist größer als die erlaubten { $most } MB. Entferne einige Bilder.
damaged_draft = Dieser Entwurf ist beschädigt. Hol ihn aus einer Sicherung zurück oder lösch ihn: Das Rätsel behält dann die Wörter auf seiner Wand.
