"""Print all that worldhost says in a game, as a start for your own words.

Change the messages that you want, delete the rest, and name the file in a room's config with `wording:`.
For a whole new language, `--translate FOLDER` starts a folder such as languages/nl, and later checks it.

Example: worldhost wording crosswords -o my-words.yaml
"""

import argparse
import sys


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help="crosswords by default")
    parser.add_argument("--language", default="en", metavar="CODE", help="the room's; en by default")
    parser.add_argument("--own", metavar="FILE", help="check your wording file, and put its messages in")
    parser.add_argument("-o", "--output", metavar="FILE", help="a new file; by default, standard output")
    parser.add_argument(
        "--translate", metavar="FOLDER", help="check a language's folder; if it is new, fill it with English"
    )


def run(args: argparse.Namespace) -> int:
    from pathlib import Path

    from worldhost.errors import UserError, did_you_mean
    from worldhost.files.disk import write_whole
    from worldhost.games.registry import DEFAULT_GAME, load_game, messages_of, read_own_messages
    from worldhost.games.wording_file import catalogue_text
    from worldhost.text.languages import available, choose_language

    if args.translate:
        return _translate(args.translate)
    if not (language := choose_language(args.language, "")):
        raise UserError(f"There is no language '{args.language}'. {did_you_mean(args.language, available())}")
    game = load_game(args.game or DEFAULT_GAME)
    own = read_own_messages(game, Path(args.own)) if args.own else {}
    text = catalogue_text(game, messages_of(game, language).overridden(own))
    if not args.output:
        sys.stdout.write(text)
    elif Path(args.output).is_file():
        raise UserError("This exists already, and may hold your own words. Name a new file.", args.output)
    else:
        write_whole(Path(args.output), text.encode())
    return 0


def _translate(name: str) -> int:
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.files.disk import make_folder, write_whole
    from worldhost.files.translations import check_language
    from worldhost.text.languages import TAG, english_files

    folder = Path(name).expanduser().resolve()
    if not TAG.fullmatch(folder.name):
        raise UserError("Name the folder after its language's tag, such as nl or pt-BR.", name)
    if folder.is_dir() and any(folder.iterdir()):
        faults = list(map(str, check_language(folder)))
        print(*faults or [f"{folder.name} is whole and sound."], sep="\n")
        return int(bool(faults))
    make_folder(folder)
    for file, original in english_files().items():
        write_whole(folder / file, original.read_bytes())
    print(f"Translate the files in {folder}, and run this again to check them.")
    print(f"To try them, start worldhost with WORLDHOST_LANGUAGES={folder.parent}")
    return 0
