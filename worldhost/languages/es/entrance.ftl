### Spanish, model-written. The terms are in glossary.md.

## Negativas
not_open = La sala no está abierta ahora mismo.
closing = La sala está cerrando.
closed = El anfitrión ha cerrado esta sala. ¡Gracias por venir!
version = Esta sala usa la versión { $ours }, y tu programa la { $yours }. Actualiza la más antigua.
no_hello = Tu programa no saludó a tiempo.
hello_first = El primer mensaje de un programa debe ser un «hello».
no_message = Tu programa envió algo que no es un mensaje de este protocolo.
too_much = Tu programa envió demasiado de golpe.
replaced = Has entrado en esta sala desde otra ventana.
banned = Tienes vetada la entrada a esta sala.
wrong_key = Esa no es la llave de anfitrión. Usa el enlace de anfitrión que muestra { $serve }.
other_rooms_key = Ese enlace de anfitrión es de otra sala.
revoked = Este enlace de anfitrión se ha revocado.
too_many_keys = Demasiadas llaves incorrectas desde tu dirección. Espera un minuto.
needs_password = Esta sala tiene contraseña. Pídesela al anfitrión.
needs_ticket = Esta sala tiene contraseña. Abre su pantalla con el enlace de la consola del anfitrión.
wrong_password = Esa no es la contraseña de esta sala. Pídesela al anfitrión.
too_many_passwords = Demasiadas contraseñas incorrectas desde tu dirección. Espera unos segundos.
wrong_code = Nadie tiene ese código en esta sala. Revísalo, o pregunta a un anfitrión.
code_renewed = El código con el que entraste se ha cambiado. Pide el nuevo a un anfitrión.
code_needs_password = Esta sala tiene una contraseña nueva. Escríbela junto con tu código.
too_many_codes = Demasiados códigos incorrectos desde tu dirección. Espera unos segundos.
unfit_name = Elige un nombre de hasta { $limit } caracteres, con alguna letra o cifra y sin «!» delante.
official_name = Ese nombre podría confundirse con el del juego. Elige otro.
name_taken = Aquí alguien ya tiene ese nombre, o uno muy parecido. Elige otro o, si eres tú, escribe tu código.
name_of_absent = { $name } ya ha estado aquí. Si eres tú, escribe tu código o pide a un anfitrión que te deje entrar. Si no, elige otro nombre.
declined = Un anfitrión no te ha dejado entrar como { $name }. Escribe tu código, o elige otro nombre.
unanswered = Ningún anfitrión ha respondido. Vuelve a pedirlo, escribe tu código o elige otro nombre.
too_many_asks = Hay demasiada gente pidiendo entrar. Prueba de nuevo en un minuto.

## Conexiones rechazadas
other_site = Esta petición viene de otro sitio web. Detrás de un proxy, configura public_url.
daemon_full = Ahora mismo no cabe nadie más. Prueba más tarde.
too_many_connections = Hay demasiadas conexiones desde tu dirección. Cierra alguna y prueba de nuevo.
too_many_joins = Tu dirección se ha conectado demasiadas veces. Prueba de nuevo en un minuto.

## Pedir entrar
waiting = Esperando a que un anfitrión te deje entrar como { $name }. Dile tu número: { $number }.
waiting_without_host = Ahora no hay ningún anfitrión que te deje entrar como { $name }. Puedes esperar (tu número es el { $number }), o volver y dar tu código u otro nombre.
someone_asks = Alguien con el número { $number } pide entrar como { $name }. Escribe { $yes } si es esa persona, o { $no } si no.
let_in = Has dejado entrar a { $name }.
kept_out = No has dejado entrar a esa persona como { $name }.
nobody_asks = Nadie con ese número está pidiendo entrar.
is_back = { $name } ha vuelto, así que nadie más puede entrar con ese nombre.

## Dentro
host_name = Anfitrión
your_code = Tu código personal es { $code }. Con él, o con { $link }, sigues siendo tú en otro dispositivo. No los compartas.
host_has_no_code = Un anfitrión no necesita código: usa tu enlace de anfitrión en el otro dispositivo.
code_is_new = Tienes un código personal nuevo, y el anterior ya no vale. { -me } te lo dice.
code_just_renewed = Acabas de recibir un código nuevo. Prueba otra vez en diez minutos, o pídeselo a un anfitrión.
line_too_long = Ese mensaje pasa de { $limit } caracteres. Escribe uno más corto.
