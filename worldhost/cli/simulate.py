"""Let bots play a board in virtual time, to see how long its games take.

Example: worldhost simulate venice --games 100 --seed 1
"""

import argparse

from worldhost.arguments import add_skill, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help="a board file, or a shipped board's name")
    parser.add_argument(
        "--games", type=whole_number(1, 100_000), default=100, metavar="N", help="100 by default"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same games")
    parser.add_argument("--bots", type=whole_number(3, 300), default=4, metavar="N", help="4 by default")
    add_skill(parser)
    parser.add_argument("--preset", default="standard", help="such as party, show or relaxed")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    import json
    import math
    import statistics
    from random import Random
    from typing import cast

    from worldhost.bots.simulation import simulate
    from worldhost.games.crosswords.game import GAME
    from worldhost.games.crosswords.state import Crosswords
    from worldhost.games.registry import read_settings
    from worldhost.games.table.match import Setup
    from worldhost.shipped import find

    setup = Setup(
        GAME, read_settings(GAME, {"preset": args.preset}), GAME.read_board(find("boards", args.board))
    )
    lengths, hunts, finished = [], [], 0
    wins, scoreless = [0.0] * args.bots, []
    for match in simulate(setup, args.games, Random(args.seed), bots=args.bots, skill=args.skill):
        state = cast(Crosswords, match.state)
        lengths.append((state.finished_at or 0) / 60)
        if (state.finished_at or 0) < state.ends_at:
            finished += 1
        hunts.append(
            1 - state.last_word_at / state.finished_at if state.last_word_at and state.finished_at else 0
        )
        winners = {standing.person for standing in state.standings if standing.winner}
        for index, bot in enumerate(state.people):
            wins[index] += 1 / len(winners) if bot in winners else 0
        scoreless.append(statistics.mean(state.scores.get(bot, 0) <= 0 for bot in state.people))
    lengths.sort()
    median, p95 = statistics.median(lengths), lengths[math.ceil(0.95 * len(lengths)) - 1]
    hunt = round(statistics.median(hunts), 3)
    if args.json:
        minutes = {"median": round(median, 2), "p95": round(p95, 2), "max": round(lengths[-1], 2)}
        result = {"games": args.games, "finished": finished, "minutes": minutes, "after_last_word": hunt}
        shares = [round(won / (sum(wins) or 1), 4) for won in wins]
        print(json.dumps(result | {"wins": shares, "scoreless": round(statistics.mean(scoreless), 4)}))
    else:
        print(f"{finished} of {args.games} games ended before the time limit.")
        print(
            f"Half took up to {median:.0f} minutes, 95 % up to {p95:.0f}, and the longest {lengths[-1]:.0f}."
        )
        print(f"The hunt for pictures after the last word took {100 * hunt:.0f} % of a game.")
        print(f"On average, {100 * statistics.mean(scoreless):.0f} % of the players scored nothing.")
    return 0
