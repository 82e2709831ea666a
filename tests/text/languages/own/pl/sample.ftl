hint = Wpisz { -join }.
points =
    { $points } { $points ->
        [one] punkt
        [few] punkty
        [many] punktów
       *[other] punktu
    }
won =
    { $names ->
        [1] Wygrywa
       *[other] Wygrywają
    } { LIST($names) }.
when = Gramy { DATETIME($at, dateStyle: "long") }.
