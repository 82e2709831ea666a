hint = Type { -join }.
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
won =
    { LIST($names) } { $names ->
        [one] wins
       *[other] win
    }.
when = We play on { DATETIME($at, dateStyle: "long") }.
