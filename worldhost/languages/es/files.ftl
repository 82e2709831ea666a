with_line =
    { $line ->
        [0] { $reason }
       *[other] Línea { $line }: { $reason }
    }
did_you_mean = ¿Querías decir «{ $name }»?
use_one_of = Elige entre: { $names }.
newer =
    { $noun ->
        [board] Este tablero
        [draft] Este borrador
       *[other] Este archivo
    } tiene el formato { $version }, y este worldhost lee hasta el formato { $newest }. Instala un worldhost más reciente.
no_format = El formato { $version } no existe. Escribe «format: { $newest }».

no_file = Ese archivo no existe. Revisa el nombre y la carpeta.
held = Puede que esté abierto en otro programa, como Excel. Ciérralo allí y vuelve a intentarlo.
held_unread = No se puede leer este archivo. { held }
held_unwritten = No se puede escribir este archivo. { held }
unread = No se puede leer ({ $cause }). Indica un archivo que puedas abrir.
a_folder = es una carpeta
unwritten = No se puede escribir ({ $cause }). Elige otro lugar.
too_large = Este archivo supera el límite de { NUMBER($kilobytes) } KB. Usa uno más pequeño.
not_utf8 = Esto no es texto UTF-8. Guárdalo con la codificación UTF-8.
not_shipped =
    «{ $name }» no es un archivo ni { $kind ->
        [scenes] una escena incluida
       *[boards] un tablero incluido
    }. { $hint }

not_yaml = Esto no es YAML válido ({ $problem }). { $remedy }
backticks = Borra las líneas de ``` que lo rodean.
tabs = Usa espacios, no tabuladores.
no_break_spaces = Cambia los espacios de no separación por espacios normales.
indentation = Revisa la sangría y los corchetes, y pon entre "comillas" el texto que lleve ! : # , o { "{" }.
not_text = Aquí hay un carácter que no es texto. Bórralo.
too_deep = Hay más de { $most } niveles, unos dentro de otros. Usa menos corchetes y sangrías.
empty = Este archivo está vacío. Comprueba que se guardó.
second_document = Una línea con --- parte aquí el archivo en dos. Quítala.
key_not_text = Antes de los dos puntos debe ir texto simple. Pon entre "comillas" el texto con { "{" } o [.
twice = «{ $key }» aparece dos veces. Quita una.
no_anchor = { "*" }{ $name } no remite a nada. Pon entre "comillas" el texto que empiece por *.
too_many_values = Este archivo supera el límite de { NUMBER($most) } valores, contando los alias. Acórtalo.

this = este valor
named = «{ $key }»
entry_of = { $name } (una entrada)
unknown_key = { $name }: aquí no existe la clave «{ $key }». { $hint }
stray_key = { $reason } Si es parte de un texto con una coma, pon ese texto entre "comillas".
missing_key = { $name }: falta «{ $key }». Añádelo.
not_one_value = { $name }: debe ser un solo valor. Pon entre "comillas" el texto con : [ o { "{" }.
not_a_table = { $name }: escribe líneas «clave: valor», con un espacio tras los dos puntos.
not_a_list = { $name }: debe ser una lista, como [uno, dos] o una línea con «- » por entrada.
wrong_count = { $name }: deben ser { $wanted } valores, no { $count }.
too_few =
    { $name }: { $least ->
        [one] hace falta al menos { $least } entrada
       *[other] hacen falta al menos { $least } entradas
    }. Añade más.
too_many = { $name }: caben { $most } entradas como mucho. Quita algunas.
too_short =
    { $name }: el texto es demasiado corto. Escribe al menos { $least } { $least ->
        [one] carácter
       *[other] caracteres
    }.
too_long = { $name }: el texto es demasiado largo. No pases de { $most } caracteres.
cannot_be = { $name }: «{ $text }» no vale. { $hint }
such_as = Escribe un valor como «{ $example }».
fitting = Escribe un valor que se ajuste a { $pattern }.
not_whole = { $name }: debe ser un número entero, no «{ $text }».
not_a_number = { $name }: debe ser un número, no «{ $text }».
at_least = { $name }: debe ser al menos { $limit }, no { $text }.
more_than = { $name }: debe ser más de { $limit }, no { $text }.
at_most = { $name }: debe ser como mucho { $limit }, no { $text }.
