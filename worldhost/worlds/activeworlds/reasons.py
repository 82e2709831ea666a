"""The SDK's reason codes, each as a sentence with its remedy."""

UNAUTHORISED = 32
NO_SUCH_SESSION = 67
CELL_FULL = 303
TIMEOUT = 402
CONNECTION_LOST = 471

FINAL = frozenset({3, 13, UNAUTHORISED, 43, 58, 454, 466, 467})  # trying again cannot help, or would be rude
LINK_DOWN = frozenset({TIMEOUT, 429, 439, CONNECTION_LOST})
BUSY = frozenset({401, 446})
OBJECT_GONE = frozenset({101, 204})

_PASSWORD = "Give the citizen's privilege password, which is not the one they log in with."
_NETWORK = "Check 'universe' and this machine's connection."
_REPORT = "This is a fault in worldhost, or the library is not of the build that 'build' names."
REASONS = {
    3: "The universe has no citizen of that number. Check 'citizen'.",
    13: f"The password is wrong. {_PASSWORD}",
    27: "That world is not running. Check 'world', or start the world's server.",
    UNAUTHORISED: "The citizen lacks a right. Ask the world's caretaker for the enter and bots rights.",
    43: f"The privilege password is wrong. {_PASSWORD}",
    58: "The universe no longer accepts this library. Get a newer one from whoever runs the universe.",
    59: "The citizen has no free bot slot. Stop another of their bots, or have their bot limit raised.",
    NO_SUCH_SESSION: "That person is no longer in the world. Try again when they are back.",
    101: "The object is gone already. Check that nobody else is editing the wall.",
    203: "The object belongs to another citizen. Check 'citizen'.",
    204: "The object to change is gone. Check that nobody else is editing the wall.",
    300: "The wall would encroach on someone else's property. Choose another 'position'.",
    CELL_FULL: "A cell is full. Choose an emptier 'position', or raise the scene's 'max_pitch'.",
    306: "The world's registry lacks a model. Name models that the world has in the scene's 'models'.",
    309: "The world restricts a command, such as picture or url. Ask its caretaker for special commands.",
    310: "The citizen may not build here. Ask the caretaker for the build right, or set 'props: off'.",
    314: "Building is restricted in this area. Choose a 'position' further from the world's centre.",
    401: "The bot sent too much in one second. Lower 'objects_per_second'.",
    TIMEOUT: f"The server did not answer in time. {_NETWORK}",
    426: f"A message was too long. {_REPORT}",
    429: f"The server cannot be reached. {_NETWORK}",
    439: f"The bot is not connected. {_NETWORK}",
    446: "The connection cannot keep up. Lower 'objects_per_second'.",
    449: f"An attribute had the wrong type. {_REPORT}",
    450: "A text was too long. Check the lengths of 'name', 'world' and the password.",
    454: "The library is not of the build that 'build' names. Correct 'build', or leave it out.",
    466: "The bot was ejected from the world. Ask its caretaker why, then start worldhost again.",
    467: "The world does not let this citizen run bots. Ask its caretaker for the bots right.",
    CONNECTION_LOST: f"The connection was lost. If it does not come back by itself: {_NETWORK}",
}


class SdkError(Exception):
    def __init__(self, code: int) -> None:
        self.code = code
        unknown = "Active Worlds refused. Look the number up in the SDK's list of reason codes."
        super().__init__(f"{REASONS.get(code, unknown)} (Reason {code})")


def check(code: int) -> None:
    if code:
        raise SdkError(code)
