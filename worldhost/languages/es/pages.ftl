### Spanish, model-written. The terms are in glossary.md.

## En todas partes
language = Idioma
console = Consola del anfitrión
rules = Reglas
standings = Clasificación
enter_room = Entrar en la sala
back_to_room = Volver a la sala
next_evening = Próxima velada:
add_to_calendar = Añadir a tu calendario
calendar_title = Noche de juegos: { $room }
no_such_room = Esa sala no existe. Revisa el enlace, o pídeselo al anfitrión.
no_such_page = Esta página no existe. Revisa el enlace, o pídeselo al anfitrión.
room_is_closed = Esta sala está cerrada ahora mismo.
room_is_broken = No se pudo abrir esta sala. El motivo está en el registro de worldhost.
no_such_game = Aquí no ha terminado ninguna partida con ese número.
no_such_standings = Esa clasificación no existe.
no_time = Esta sala no tiene ninguna velada con hora.
unreadable = No se puede leer la clasificación. Avisa al anfitrión.

## La portada
open_rooms = Salas abiertas
no_rooms = Ahora no hay salas en la lista. Si te han invitado, usa el enlace que te envió tu anfitrión.
playing = En juego
between_games = Entre partidas
waiting = Esperando para empezar
here = { $count } aquí
needs_password = con contraseña
enter = Entrar
enter_named = Entrar en { $room }

## Las reglas
played_with = Esta sala juega con la modalidad «{ $preset }».

## La clasificación
standings_of = Clasificación de { $room }
password = Contraseña de la sala
password_wrong = Esa no es la contraseña de esta sala. Pídesela al anfitrión.
password_locked = Demasiadas contraseñas incorrectas desde tu dirección. Espera un minuto.
show_results = Ver los resultados
class_results = Los resultados de una clase son privados. Si has jugado, abre esta página en el navegador en el que jugaste. Los anfitriones la abren desde la consola.
own_results = Estos son tus propios resultados. Solo tú y tus anfitriones podéis abrirlos.
no_own_results = Aún no tienes ningún resultado aquí.
tables = Tablas
of_evening = Esta velada
of_season = La temporada
of_all = Histórica
seasons = Todas las temporadas
rank = Puesto
place = Puesto
name = Nombre
team = Equipo
teams = Equipos
wins = Victorias
points = Puntos
evening_points = Puntos de velada
total_score = Puntuación total
games = Partidas
game_count =
    { $count } { $count ->
        [one] partida
       *[other] partidas
    }
points_help = Cada partida da puntos de velada según el puesto: 10, 7, 5, 4, 3, 2 y luego 1. Si no puntúas, recibes 1 por participar.
total_score_help = Por orden de victorias. La puntuación total suma los puntos logrados en este juego.
save_as = Guardar como { $form }
no_games = Aún no ha terminado ninguna partida.
no_evening = Aún no ha terminado ninguna partida de una velada.
latest_games = Las últimas partidas
winner = victoria
no_scores = Sin puntos

## Una partida terminada
won_by =
    ¡{ $names ->
        [one] Gana
       *[other] Ganan
    } { LIST($names) }!
best_team =
    { $names ->
        [one] El mejor equipo es
       *[other] Los mejores equipos son
    } { LIST($names) }.
no_winner = Esta vez no ha ganado nadie.
lowest_wins = Gana quien sume menos.
game_in = Partida { $number } en { $room }
share = Compartir
podium = El podio
scores = Marcador
point_count =
    { $count } { $count ->
        [one] punto
       *[other] puntos
    }
