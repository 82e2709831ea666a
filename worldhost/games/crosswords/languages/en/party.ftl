### What is said in a party: Cross Words with no turns.

party_advice_player_waiting = You are in! In a party everyone plays at once: choose two cubes, read the clues, and type the answers.
party_advice_player = You are in! Name two hidden cubes, like 5 40, when a round begins. Then type the answers: the sooner, the more points.
party_advice_host_waiting = You are a host. Everyone who comes in plays. Type { -start } when you are ready. { -help } lists your commands.
party_advice_host = You are a host, and a party is on. { -assist } makes each round wait for you. { -help } lists your commands.
party_lobby_hint = Everyone plays at once: choose two cubes, then race for the words.
party_choose = Round { $round }: everyone, name two hidden cubes.
party_picked = Your choice: { $cubes }.
party_passed = You leave this choice to the others.
party_nothing_to_pass = A player can pass only while cubes are chosen.
party_choose_later = You can choose cubes when the next round begins.
party_pair = The { $picture } pair: +{ $points } for { LIST($names) }!
party_lucky_pair = What luck: the { $picture } pair!
party_clue = { $clue } ({ $question }): { $letters }
party_right =
    Right! You have ({ $question }), for { $points } { $points ->
        [one] point
       *[other] points
    }.
party_cue_right = Right! +{ $points }
party_had_it = You already have ({ $question }).
party_one_answer = Type one answer at a time, spelt exactly, with nothing else on the line.
party_have_it =
    { LIST($names) } { $count ->
        [one] has
       *[other] have
    } ({ $question })!
party_closed =
    ({ $question }) is { $answer }: { $count ->
        [0] nobody got it
        [one] { $count } got it
       *[other] { $count } got it
    }.
party_cue_closed =
    { $answer }: { $count ->
        [0] nobody got it
        [one] { $count } got it
       *[other] { $count } got it
    }
party_host_click_clock_for_turn = Click the clock, or type { -next }, for the next round.
party_mode_assisted = { $name } begins each round from here.
party_button_skip = Move on
party_sign_choose_short = Everyone names two cubes
party_sign_choose = Each round, everyone has { $choose_seconds } seconds to name two hidden cubes that do not touch, like 5 40. The most wanted turn over.
party_sign_clues_short = A letter opens its clue
party_sign_clues = A letter opens its word's clue for everyone. Every { $letter_seconds } seconds another of its letters turns.
party_sign_answer_short = Answer early for more points
party_sign_answer = Everyone can score every word: a point for each letter that is still hidden, and one more. Type one answer at a time.
party_status_lobby = Waiting for the start: { $seated } here
party_status_choose = Round { $round }: vote for two cubes
party_status_answer = Round { $round }: type the answers
party_status_open = The host begins the next round
party_prompt_choose = Pick two cubes. If they hide a pair, you get { $pair_points } points.
party_prompt_chosen = Your vote is in, and you can still change it. Most votes win.
party_prompt_answer = Type an answer. The sooner, the more points!
party_prompt_done = Well done! Remember the pictures while the others think.
party_prompt_wait = The next round is coming.
party_story_round = Round { $round } begins.
party_story_pair = The { $picture } pair stays. It was named by { $count }.
party_story_got = { $name } has { $answer } ({ $question }).
setting_choose_seconds = Party: time to choose (seconds)
setting_choose_seconds_help = How long everyone has to name two cubes.
setting_letter_seconds = Party: time between letters (seconds)
setting_letter_seconds_help = An open word shows one more letter this often, and is then worth a point less.
choice_party = Party: no turns
preset_party = Party
preset_party_help = Everyone plays every word, and nobody waits for a turn. For 3 people or 1,000.
party_chosen = { $chosen } of { $players } have chosen
party_count =
    { $count ->
        [0] nobody got it
       *[other] { $count } of { $players } got it
    }
party_behind = { $gap } behind { $name }
party_climbing = Climbing
party_place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
party_lobby_open = A new party: { $title }. Everyone who is here plays.
