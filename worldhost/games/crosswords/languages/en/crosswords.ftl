### What is said in Cross Words & Memory.

name = Cross Words & Memory
# A board's title. A language in which a shipped board has its clues gives that board's title here.
board_name = { $board }
title = Cross Words & Memory: { $board }

## What to do now
advice_visitor_waiting = Type { -join } to take a seat, or stay a visitor and answer from the crowd. { -rules } explains the game.
advice_player_waiting = You are in! On your turn, pick two cubes. A letter opens a clue: type the answer.
advice_host_waiting = You are a host. Type { -start } when { $min_players } or more have joined. { -help } lists your commands.
advice_visitor = A game is on. When a letter is shown, click it for its clue, then type the answer. Type { -join } to get turns too.
advice_queued = You are in the queue for a seat, and can answer already: when a letter is shown, click it for its clue, then type the answer.
advice_player = In your turn, name two hidden cubes, like 5 40. Read a clue, and type the answer.
advice_host = You are a host, and a game is on. { -assist } lets you turn the cubes, and { -auto } leaves that to the computer. { -help } lists your commands.

## A turn
started =
    The game begins: { $board }. The wall hides { $words } { $words ->
        [one] word
       *[other] words
    } and { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    } of pictures.
answers_in = On this board, the answers are in { $language }.
turn = { $name }, your turn: name two hidden cubes. Anyone may answer meanwhile.
turn_without_answers = { $name }, your turn: name two hidden cubes. Nobody may answer yet.
ask_again =
    { $name }, which two cubes? { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } left.
ask_again_for_one =
    { $name }, which cube goes with { $kept }? { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } left.
kept = You have { $kept }. Name one more hidden cube that does not touch it.
kept_dropped = Cube { $kept } is no longer hidden. Name two other cubes.
kept_replaced = You have let go of { $kept }. Name two hidden cubes.
kept_put_back = You have put { $kept } back. Name two hidden cubes.
off_the_board = { $cube } is not on the wall. Name a cube from 1 to { $last }.
not_hidden = Cube { $cube } is not hidden. Name one that shows its number.
same_cube = You already have { $cube }. Name a different cube.
neighbour = { $cube } touches { $kept }. Name a cube further away.
too_many_numbers = That is more than two numbers. Name just two, like 5 40.
whispered_numbers = Whispered numbers do not count. Say them in the public chat.
whispered = Whispered answers do not count. Say them in the public chat, or type { -help }.
not_your_turn = It is { $name }'s turn. Name your cubes when the turn is yours.
nothing_to_pass = You can pass only on your own turn. { -status } tells you whose turn it is.
chosen = { $name } chooses { $cubes }. Anyone may answer until the host turns a cube.
chosen_without_answers = { $name } chooses { $cubes }. Nobody may answer yet.
revealed = Revealed: { $cubes }.
pair =
    { $name } finds the { $picture } pair: { $points } { $points ->
        [one] point
       *[other] points
    }!
priority =
    { $name } answers first, for { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
priority_alone =
    Only { $name } may answer, for { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
priority_private =
    Type your answers; in a world's chat, whisper them. The next cubes come after { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
priority_pictures =
    Remember the pictures: { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
# Stands for a name in the messages about priority.
name_and_team = Team { $team }
open = Now anyone may answer.
open_without_players = Nobody is here to take a turn: { -join } gets you a seat. Anyone may answer.
open_without_cubes = Every cube is turned. Anyone may answer.
passes = { $name } passes.
ran_out = { $name } has run out of time.
went_away = { $name } seems to be away, and gets no turns until they say something.
came_back = { $name } is back.

## Clues and answers
clue = { $clue } ({ $question })
about_brackets = The number in brackets is the question's number, not the length of the answer.
almost = Almost! Check the spelling, and try again.
solved_clues = Solved: { $clues }
no_clues = No clues just now. Each new letter opens its word's clue.
no_letter_there = Cube { $cube } shows no letter, so it has no clue. { -clues } lists those that can be read.
no_letter_yet = No letter of question ({ $question }) is shown yet. { -clues } lists those that can be read.
no_such_question = There is no such question. The last is ({ $last }).
how_answers_are_held = Know it? Type it now, even on someone else's turn. If they miss it, the first right answer gets the points.
solved = { $name } solves ({ $question }): { $answer }, for { $points } points!
prize_word = { $answer } ({ $question })
prize_pair = a pair
cue_solved = { $name } solves { $answer } +{ $points }
cue_solved_by_many = { $answer }: { $count } got it
cue_pair = { $name } finds a pair +{ $points }
wall_row = Row { $row }: { $cubes }
sight_letter = { $cube }: { $letter }
sight_marked_letter = { $cube }: { $letter } ({ $question })
sight_picture = { $cube }: { $picture }
sight_red = { $cube }: red
sight_blank = { $cube }: blank

## The end
time_warning = Five minutes are left.
finale_begins = That was the last word. The hunt for pairs ends in { $finale_seconds } seconds.
time_is_up = Time is up.
time_changed =
    The host changes the time limit: { $minutes } { $minutes ->
        [one] minute is
       *[other] minutes are
    } left.
standstill = Nobody has scored for five minutes, and no cube is hidden.
badge_active = active
badge_silver = silver
badge_gold = gold
badge_active_help = From { $active_points } points
badge_silver_help = From { $silver_points } points
badge_gold_help = For a win
honour_quickest = Quickest answer
honour_longest = Longest word
honour_memory = Best memory
honour_seconds = { $name } · { $answer } in { $seconds } s
honour_word = { $name } · { $answer }
honour_pairs =
    { LIST($names) } · { $count } { $count ->
        [one] pair
       *[other] pairs
    }

## For hosts
host_click_cubes =
    Click { $count ->
        [one] cube
       *[other] cubes
    } { $cubes }.
host_click_clock_for_priority = Click the clock to start the time for answers.
host_click_clock_for_turn = Click the clock, or type { -next }, for the next turn.
host_confirm = { $name } claims { $answer }. Click question ({ $question }) to confirm it.
host_click_red = Click a red cube of ({ $question }), such as { $cube }, to show the word.
host_nothing_waits = Nothing to do yet.
host_not_chosen = Cube { $cube } was not chosen; { -reveal } { $cube } would show it anyway. { $next }
host_turned_already = Cube { $cube } has been turned, and its picture has hidden again. { $next }
host_no_claim = Nobody has answered ({ $question }) yet; { -award } { $question } NAME would give it anyway. { $next }
host_not_the_clock = No need to click the clock now. { $next }
host_clock_is_automatic = The clock runs by itself. { -skip } ends a turn, and { -assist } hands the clock to you.
host_reveals = The host reveals { $cube }.
host_skips = The host ends { $name }'s turn.
hint = A hint: { $cube }.
no_hint = No letter is left to show there. { -award } QUESTION NAME settles a word.
nobodys_turn = It is nobody's turn. { -seat } NAME seats a player, and { -end } ends the game.
already_solved = { $name } already has the points for ({ $question }). { -score } NAME +3 corrects a score.
word_moved = The host gives { $prize } to { $name } instead, with its { $points } points.
word_given = The host gives { $name } { $points } points for { $prize } too.
form_accepted = "{ $form }" now counts for ({ $question }).
form_is_taken = That is an answer to ({ $question }), and so cannot count for another word.
already_auto = The game already runs by itself. { -assist } hands it to you.
already_assisted = The game already waits for your clicks. { -auto } hands it to the computer.
mode_auto = The game runs by itself from here.
mode_auto_without_host = The host is gone, so the game runs by itself from here.
mode_assisted = { $name } turns the cubes from here.

help_pass = Ends your turn early.
help_clue = Gives you the clue of a shown letter, or with q before the number, of a question.
help_clues = Gives you every clue that can be read, the open ones last.
help_wall = Tells you the wall as text, row by row.
help_next = Moves the game on, like a click on the clock.
help_confirm = Confirms an answer, like a click on its question.
help_reveal = Shows a hidden cube, or deletes a word's red cubes.
help_hint = Shows one more letter of an unsolved word.
help_skip = Ends the turn. Right answers that were waiting get their points.
help_award = Gives a word and its points to someone, also if another had them.
help_accept = Lets another form of an answer count, for whoever has just typed it too, and adds it to the board.
help_time = Adds minutes to the time limit, or takes them off.
help_auto = Lets the computer turn the cubes and confirm the answers.
help_assist = Lets you turn the cubes and confirm the answers.

## On the stage
sign_choose_short = Name two cubes, like 5 40
sign_choose =
    { $answers ->
        [private] In your turn, name two hidden cubes that do not touch, like 5 40. Everyone then has { $priority_seconds } seconds to think before the next turn.
       *[public] In your turn, name two hidden cubes that do not touch, like 5 40. You then have { $priority_seconds } seconds to answer before anyone else.
    }
sign_clues_short = A letter opens its clue
sign_clues = A letter opens its word's clue for everyone, on a card with the same colour and number. A word lies in a straight line, in any of eight directions.
sign_answer_short =
    { $answers ->
        [private] Type your answer
       *[public] Type answers in the chat
    }
sign_answer =
    { $answers ->
        [private] Type your answer, spelt exactly. A browser keeps it secret; in a world's chat, whisper it. Everyone who gives a word within { $window_seconds } seconds of the first scores a point for each letter.
       *[public] Type answers in the public chat, spelt exactly. A word scores a point for each letter. Visitors may answer too.
    }
sign_pairs_short = Two equal pictures: { $pair_points } points
sign_pairs = Each picture occurs twice. Name both cubes in one turn for { $pair_points } points; other pictures hide again.
status_choose = { $name } chooses two cubes
status_reveal = The host turns { $cubes } for { $name }
status_priority = { $name } answers first
status_open = Anyone may answer
status_private = Type your answer
status_pictures = Only pictures are left
status_timed = { $status } ({ $seconds } s)
status_left =
    { $status }. Left: { $words } { $words ->
        [one] word
       *[other] words
    }, { $pairs } { $pairs ->
        [one] pair
       *[other] pairs
    }, { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
prompt_choose = Your turn! Click two hidden cubes, or type their numbers.
prompt_choose_one = You have { $kept }. Choose one more cube.
prompt_priority = You answer first! Type an answer, or pass.
prompt_watch = Type an answer any time: all see it. The turn's player goes first.
prompt_team_priority = Your team answers first! Type an answer.
prompt_whisper = Read a clue, and type your answer.
prompt_whisper_or_pass = Type your answer. Pass when everyone has had time.
prompt_void = Hold on: you can answer in a moment.
prompt_no_clue = Watch the wall. A clue opens when a letter turns up.
prompt_no_word = Only pictures are left. Remember where they are.
prompt_pass = No clue is open. Remember the pictures, or pass to go on.
prompt_away = Still there? Say anything to get your turns back.
prompt_host = The game runs by itself.
note_claim = { $name } claims { $answer } ({ $question })
button_pass = Pass
button_next = Next
button_skip = Skip turn
button_auto = Auto
button_assist = Assist
group_wall = The wall
group_questions = Questions
question_closed = Question { $question }: no letter shown
question_open = Question { $question }: open
question_solved = Question { $question }: solved
question_window = Question { $question }: found, and closing soon
question_missed = Question { $question }: nobody got it
window_detail = Someone has it! Answer now
window_won = Right!
sight_solved = { $sight }, solved
section_fresh = Just turned
section_others =
    { $answers_out_of_turn ->
        [void] Everyone else: wait for the clock.
       *[held] Everyone else: type now too. It counts if { $name } misses it.
    }
section_open = More open clues
section_solved = Solved
section_missed = Nobody got these
solved_detail = { $answer } · { $name }
missed_label = { $answer }: { $clue }
lobby_hint = Turn two cubes, read the clues, and type the answers.
mark_yellow = their turn
mark_green = answers first
mark_away = away
clock_lobby = Welcome
clock_over = The end

## In a replay
story_turn = It is { $name }'s turn.
story_chose = { $name } chooses { $cubes }.
story_revealed = Revealed: { $cube }.
story_priority = { $name }'s priority begins.
story_open = Anyone may answer.
story_pair = { $name } finds the { $picture } pair.
story_held = { $name } says { $answer } ({ $question }), which is held.
story_claimed = { $name } claims { $answer } ({ $question }).
story_solved = { $answer } ({ $question }) goes to { $name }.
story_too_late = { $name } says { $answer } ({ $question }), too late.
story_awarded = The host gives { $answer } ({ $question }) to { $name }.
story_whispered = { $name } whispers { $answer } ({ $question }).
story_accepted = The host accepts "{ $form }" for ({ $question }).
story_assisted = The host turns the cubes from here.

## With private answers
whisper_your_answers = In this game only whispered answers count, so that nobody can copy.
whisper_is_right = Right! Your points for ({ $question }) come when its time is up.
whisper_is_wrong = Not that one. Try again, with just the answer.
window_open = Someone has ({ $question })! Answer within { $window_seconds } seconds to score too.
window_closed = Right, but the time for ({ $question }) is up.
window_solved = ({ $question }) is { $answer }. { $count } got it, for { $points } points; { $name } was first and gets { $bonus } more.

## The pictures on the cubes. A name follows a cube's number, or stands in "finds the … pair".
picture_anchor = anchor
picture_apple = apple
picture_balloon = balloon
picture_banana = banana
picture_bee = bee
picture_bell = bell
picture_bicycle = bicycle
picture_butterfly = butterfly
picture_cactus = cactus
picture_car = car
picture_carrot = carrot
picture_castle = castle
picture_cat = cat
picture_cheese = cheese
picture_cherries = cherries
picture_clover = clover
picture_crab = crab
picture_crown = crown
picture_diamond = diamond
picture_dolphin = dolphin
picture_drum = drum
picture_duck = duck
picture_elephant = elephant
picture_fire = fire
picture_fish = fish
picture_fox = fox
picture_frog = frog
picture_ghost = ghost
picture_gift = gift
picture_grapes = grapes
picture_guitar = guitar
picture_hammer = hammer
picture_heart = heart
picture_house = house
picture_key = key
picture_kite = kite
picture_ladybird = ladybird
picture_lion = lion
picture_magnet = magnet
picture_moon = moon
picture_mushroom = mushroom
picture_octopus = octopus
picture_owl = owl
picture_panda = panda
picture_penguin = penguin
picture_pig = pig
picture_pineapple = pineapple
picture_pizza = pizza
picture_rainbow = rainbow
picture_robot = robot
picture_rocket = rocket
picture_rose = rose
picture_boat = boat
picture_scissors = scissors
picture_snail = snail
picture_snowman = snowman
picture_star = star
picture_sunflower = sunflower
picture_tent = tent
picture_train = train
picture_tree = tree
picture_trophy = trophy
picture_turtle = turtle
picture_umbrella = umbrella
picture_watermelon = watermelon
picture_aeroplane = aeroplane
picture_alarm_clock = alarm clock
picture_avocado = avocado
picture_basketball = basketball
picture_bat = bat
picture_book = book
picture_boot = boot
picture_broom = broom
picture_bulb = bulb
picture_burger = burger
picture_bus = bus
picture_cake = cake
picture_camel = camel
picture_camera = camera
picture_candle = candle
picture_chair = chair
picture_corn = corn
picture_cow = cow
picture_crocodile = crocodile
picture_croissant = croissant
picture_dice = dice
picture_dinosaur = dinosaur
picture_dog = dog
picture_doughnut = doughnut
picture_dress = dress
picture_flamingo = flamingo
picture_football = football
picture_giraffe = giraffe
picture_glasses = glasses
picture_globe = globe
picture_hat = hat
picture_hedgehog = hedgehog
picture_helicopter = helicopter
picture_horse = horse
picture_hourglass = hourglass
picture_ice_cream = ice cream
picture_jigsaw = jigsaw
picture_kangaroo = kangaroo
picture_koala = koala
picture_lemon = lemon
picture_lightning = lightning
picture_lock = lock
picture_masks = masks
picture_monkey = monkey
picture_palette = palette
picture_palm = palm
picture_parrot = parrot
picture_peacock = peacock
picture_pear = pear
picture_pencil = pencil
picture_piano = piano
picture_pumpkin = pumpkin
picture_rabbit = rabbit
picture_shell = shell
picture_snake = snake
picture_snowflake = snowflake
picture_socks = socks
picture_spider = spider
picture_strawberry = strawberry
picture_sun = sun
picture_swan = swan
picture_target = target
picture_teddy = teddy
picture_telephone = telephone
picture_telescope = telescope
picture_tractor = tractor
picture_trumpet = trumpet
picture_tulip = tulip
picture_unicorn = unicorn
picture_violin = violin
picture_volcano = volcano
picture_whale = whale
picture_zebra = zebra
picture_alien = alien
picture_ambulance = ambulance
picture_ant = ant
picture_axe = axe
picture_backpack = backpack
picture_basket = basket
picture_bath = bath
picture_battery = battery
picture_bed = bed
picture_boomerang = boomerang
picture_bread = bread
picture_bricks = bricks
picture_broccoli = broccoli
picture_bucket = bucket
picture_canoe = canoe
picture_caterpillar = caterpillar
picture_chilli = chilli
picture_chocolate = chocolate
picture_cloud = cloud
picture_clown = clown
picture_coconut = coconut
picture_coffee = coffee
picture_compass = compass
picture_door = door
picture_dragon = dragon
picture_eagle = eagle
picture_egg = egg
picture_envelope = envelope
picture_eye = eye
picture_feather = feather
picture_flag = flag
picture_fountain = fountain
picture_gloves = gloves
picture_goat = goat
picture_headphones = headphones
picture_honey = honey
picture_hot_dog = hot dog
picture_jeans = jeans
picture_ladder = ladder
picture_leaf = leaf
picture_lobster = lobster
picture_lollipop = lollipop
picture_medal = medal
picture_microphone = microphone
picture_microscope = microscope
picture_motorbike = motorbike
picture_mountain = mountain
picture_mouse = mouse
picture_onion = onion
picture_parachute = parachute
picture_peanuts = peanuts
picture_planet = planet
picture_popcorn = popcorn
picture_pretzel = pretzel
picture_radio = radio
picture_rhino = rhino
picture_ring = ring
picture_rooster = rooster
picture_saxophone = saxophone
picture_scales = scales
picture_scarf = scarf
picture_scorpion = scorpion
picture_shark = shark
picture_sheep = sheep
picture_shield = shield
picture_shirt = shirt
picture_skateboard = skateboard
picture_skull = skull
picture_spoon = spoon
picture_squirrel = squirrel
picture_suitcase = suitcase
picture_swords = swords
picture_teapot = teapot
picture_television = television
picture_tiger = tiger
picture_tooth = tooth
picture_tornado = tornado
picture_traffic_light = traffic light
picture_trident = trident
picture_vase = vase
picture_wave = wave
picture_wrench = wrench
picture_yarn = yarn

## Settings, as the console's form shows them: a label, and a sentence of help
setting_mode = Who turns the cubes
setting_mode_help = Whether the game runs by itself, or waits for a host to turn cubes and confirm answers.
setting_min_players = Players needed
setting_min_players_help = A game starts only when this many have a seat.
setting_seats = Seats
setting_seats_help = Those without one are visitors: they answer and score, but get no turn.
setting_ask_seconds = Time between reminders (seconds)
setting_ask_seconds_help = A player is asked for two cubes this often.
setting_asks = Reminders
setting_asks_help = After this many, the player's turn is skipped.
setting_priority_seconds = Priority (seconds)
setting_priority_seconds_help = The time in which the turn's player answers before anyone else.
setting_memory_seconds = Priority after the last word (seconds)
setting_memory_seconds_help = Takes the place of priority once only pictures are left.
setting_picture_seconds = Pictures show for (seconds)
setting_picture_seconds_help = A picture without its pair hides again after this.
setting_open_seconds = Open play (seconds)
setting_open_seconds_help = The time after priority in which the first right answer scores.
setting_red_seconds = Red cubes stay for (seconds)
setting_red_seconds_help = How long a solved word's cubes are red before the word shows.
setting_time_limit_minutes = Time limit (minutes)
setting_time_limit_minutes_help = The game ends then, whatever is left.
setting_pair_points = Points for a pair
setting_pair_points_help = For turning two equal pictures in one turn.
setting_line_words = Longest line (words)
setting_line_words_help = An answer counts within a line of up to this many words.
setting_letter_marks = Numbers on letters
setting_letter_marks_help = A shown letter bears its question's number, so that nobody has to tell colours apart.
setting_level = Level of the words
setting_level_help = For a new board. Easy suits children; on hard, adults need a few letters.
setting_answers_out_of_turn = Answers in another's priority
setting_answers_out_of_turn_help = Whether a right one is held until priority ends, or does not count.
setting_answers_while_choosing = Answers while cubes are chosen
setting_answers_while_choosing_help = Whether an answer counts while a player is still choosing cubes.
setting_active_points = Points for the badge "active"
setting_active_points_help = Everyone with at least this many gets it.
setting_silver_points = Points for the badge "silver"
setting_silver_points_help = Everyone with at least this many gets it.
setting_answers = Answers
setting_answers_help = In public, the first right answer scores. In private, everyone answers in secret and can score every word.
setting_window_seconds = Time to follow (seconds)
setting_window_seconds_help = With private answers, how long others can still score a word after the first has it.
setting_near_miss = Say "almost"
setting_near_miss_help = Someone who is one slip from an answer is told so in private.
setting_finale_seconds = End after the last word (seconds)
setting_finale_seconds_help = The hunt for the remaining pairs lasts this long.
setting_first_turn_seconds = Time for a first turn (seconds)
setting_first_turn_seconds_help = Gives each person longer for their first choice and their first clues, to read the screen.
choice_auto = The game itself
choice_assisted = A host
choice_held = Held
choice_void = Do not count
choice_count = Count
choice_public = In public
choice_private = In private
choice_mixed = Mixed
choice_easy = Easy
choice_medium = Medium
choice_hard = Hard
preset_show = Classic
preset_show_help = Take turns, as in the original game, with no long hunt at the end. For 3 to 6 people.
preset_class = Class
preset_class_help = Pupils take turns and answer in secret, and you get a report on who knew what. For a lesson.
preset_relaxed = Relaxed
preset_relaxed_help = Twice the time for everything. Good for beginners, phones and screen readers.
preset_brisk = Brisk
preset_brisk_help = Quick turns: 12 seconds to answer first, and 4 once only pictures are left.
preset_former = Former rules
preset_former_help = Only the turn's player may answer in priority, and nobody while cubes are chosen.
preset_first = First rules
preset_first_help = The former rules, with 30 seconds of priority.
