"""The SDK's reason codes, each as a sentence with its remedy."""

from worldhost.text.wording import phrase_in

UNAUTHORISED = 32
NO_SUCH_SESSION = 67
CELL_FULL = 303
MAY_NOT_BUILD = 310
TIMEOUT = 402
CONNECTION_LOST = 471

FINAL = frozenset({3, 13, UNAUTHORISED, 43, 58, 454, 466, 467})  # trying again cannot help, or would be rude
LINK_DOWN = frozenset({TIMEOUT, 429, 439, CONNECTION_LOST})
BUSY = frozenset({401, 446})
OBJECT_GONE = frozenset({101, 204})

_KEYS = {
    3: "aw_no_citizen",
    13: "aw_wrong_password",
    27: "aw_not_running",
    UNAUTHORISED: "aw_unauthorised",
    43: "aw_wrong_password",
    58: "aw_old_library",
    59: "aw_no_bot_slot",
    NO_SUCH_SESSION: "aw_person_gone",
    101: "aw_object_gone",
    203: "aw_not_ours",
    204: "aw_object_gone",
    300: "aw_encroaches",
    CELL_FULL: "aw_cell_full",
    306: "aw_no_model",
    309: "aw_restricted_command",
    MAY_NOT_BUILD: "aw_may_not_build",
    314: "aw_restricted_area",
    401: "aw_too_fast",
    TIMEOUT: "aw_timeout",
    426: "aw_malformed",
    429: "aw_unreachable",
    439: "aw_unreachable",
    446: "aw_too_fast",
    449: "aw_malformed",
    450: "aw_too_long",
    454: "aw_wrong_build",
    466: "aw_ejected",
    467: "aw_no_bots",
    CONNECTION_LOST: "aw_lost",
}
REASONS = {code: phrase_in("worlds", key) for code, key in _KEYS.items()}


class SdkError(Exception):
    def __init__(self, code: int) -> None:
        self.code = code
        said = REASONS.get(code, phrase_in("worlds", "aw_unknown"))
        self.reason = phrase_in("worlds", "aw_refused", reason=said, code=code)
        super().__init__(self.reason)


def check(code: int) -> None:
    if code:
        raise SdkError(code)
