"""A room in virtual time, for tests of rules."""

import tempfile
from pathlib import Path
from random import Random

from worldhost.agenda.plan import Plan
from worldhost.agenda.plan import Play as PlannedGame
from worldhost.games.registry import load_game, words_for
from worldhost.port import Clicked, Entered, Left, Line, Said, Whispered, WorldUp
from worldhost.room.board_files import BoardFiles
from worldhost.room.plan import RoomPlan
from worldhost.room.room import Past, Room
from worldhost.stage.scene import load_scene
from worldhost.store.journal import Journal

REHEARSALS = Path(__file__).parent.parent / "rehearsals"
SMALL_BOARD = REHEARSALS / "small.board.yaml"
SCENE = load_scene()
HOSTS = {"Hana"}


def plan_for(game="crosswords", board=None, **settings):
    game = load_game(game)
    boards = {"own": board or game.read_board(SMALL_BOARD)} if game.board_type else {}
    agenda = Plan(PlannedGame(game.name, settings), tuple(boards))
    return RoomPlan(agenda, SCENE, BoardFiles(folders=(REHEARSALS,), unsaved=boards))


class Play:
    """People are named by their ids in the first world. `mail` and `records` collect all that comes out."""

    def __init__(self, game="crosswords", board=None, *, worlds=("here",), past=None, **settings):
        self.now, self.mail, self.records = 0.0, [], []
        self._arguments = game, board, settings
        self.room = Room("test", plan_for(game, board, **settings), worlds, Random(1), past=past)
        for world in worlds:
            self.send(WorldUp(), world)

    @classmethod
    def started(cls, *arguments, **settings):
        """Hana hosts, Ann, Bob and Cy are seated, and Vi visits."""
        play = cls(*arguments, **settings).enter("Hana", "Ann", "Bob", "Cy", "Vi")
        play.say("Ann", "!join").say("Bob", "!join").say("Cy", "!join").say("Hana", "!start")
        play.mail.clear()
        return play

    def restarted(self, **changed):
        """The same room after a restart of the daemon, through a real journal. Nobody is back yet."""
        game, board, settings = self._arguments
        settings = changed or settings
        with tempfile.TemporaryDirectory() as folder:
            journal = Journal(Path(folder, "journal"))
            for records in (self.records, []):
                journal.write(records, self.room.clock.at(self.now))
            journal.close()
            journal = Journal(journal.path)
            again = Play(
                game, board, worlds=self.room.worlds, past=Past(journal.saved, journal.notes), **settings
            )
        again.records[:0] = self.records
        return again

    def at_random(self, rng, steps):
        """People type the commands' examples, click anything, and come and go."""
        lines = [command.example for command in self.room.match.game.commands if command.name != "ban"]
        lines += [
            "KQ7KQ",
            "ABCDA",
            "1 15",
            "13 27",
            "7",
            "venice",
            "!start",
            "!join",
            "!merge Cy Vi",
            "!team Vi Red",
        ]
        for _ in range(steps):
            name = rng.choice(["Hana", "Ann", "Bob", "Cy", "Vi"])
            personal = self.personal(name)
            props = [
                *personal.glow * 50,
                *(prop.id for prop in (*self.room.display.props.values(), *personal.props)),
            ]
            act, *arguments = rng.choices(
                [
                    (self.say, name, rng.choice(lines)),
                    (self.whisper, name, rng.choice(lines)),
                    (self.click, name, rng.choice(props)),
                    (self.leave, name),
                    (self.enter, name),
                    (self.wait, rng.choice([1, 3, 10, 100])),
                ],
                [8, 8, 8, 0.5, 2, 3],
            )[0]
            act(*arguments)
        return self

    def let_play(self, name, bot, until):
        """A bot moves for this person."""
        while not until():
            game, state = self.room.match.game, self.room.state
            private = game.private(state, state.people[f"{self.room.worlds[0]}:{name}"])
            for move in bot.think(game.public(state), private, self.now):
                getattr(self, move.kind)(name, move.text)
            self.wait(2)

    def send(self, event, world=None):
        self.mail += self.room.handle(world or self.room.worlds[0], event, self.now)
        return self.wait(0)

    def wait(self, seconds):
        self.now = round(self.now + seconds, 6)
        self.room.advance(self.now)
        self.room.fetch_boards(self.now)
        batch = self.room.take()
        self.mail += batch.mail
        self.records += batch.records
        if batch.jobs:
            journal = Journal(None)
            journal.write(self.records, self.now)
            for job in batch.jobs:
                job.attempt(journal)()
            journal.close()
            self.wait(0)
        return self

    def enter(self, *names):
        for name in names:
            self.send(Entered(name, name, host=name in HOSTS))
        return self

    def leave(self, name):
        return self.send(Left(name))

    def say(self, name, text):
        return self.send(Said(name, text))

    def whisper(self, name, text):
        return self.send(Whispered(name, text))

    def click(self, name, prop):
        return self.send(Clicked(name, prop))

    def lines(self, to=None):
        """The private lines to one person, or the public ones, since the last call."""
        found = [c.text for _, c in self.mail if isinstance(c, Line) and c.to == to and not c.speaker]
        self.mail = [
            mail for mail in self.mail if not (isinstance(mail.command, Line) and mail.command.to == to)
        ]
        return "\n".join(found)

    def mail_to(self, name):
        """All commands that reach this person's client."""
        return [command for _, command in self.mail if getattr(command, "to", None) in (None, name)]

    def personal(self, name):
        return self.room.display.personal_of(f"{self.room.worlds[0]}:{name}")

    @property
    def words(self):
        match = self.room.match
        return words_for(match.game, "en", match.setup.settings)

    @property
    def show(self):
        """All that everyone sees, staged afresh."""
        game = self.room.match.game
        return game.staging(SCENE, self.words).show(game.public(self.room.state))

    @property
    def status(self):
        return self.words.written(self.show.status)

    @property
    def scores(self):
        state = self.room.state
        return {state.name(person): points for person, points in state.scores.items() if points}

    def __getitem__(self, key):
        """A key of a rehearsal's look."""
        return self.room.match.game.look(self.room.state)[key]
