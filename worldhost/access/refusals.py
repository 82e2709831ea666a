"""Why someone is not let in: each message of the catalogue, with its `reason` and `why` on the wire."""

from worldhost.text.wording import words_in
from worldhost.wire import messages as wire

# A reason is one that clients of 1.0.0 know, and act on rightly: they come back after "busy" and "closing".
_ON_THE_WIRE = {
    "not_open": ("closing", ""),
    "closing": ("closing", ""),
    "closed": ("ejected", "closed"),
    "banned": ("ejected", "banned"),
    "version": ("version", ""),
    "no_hello": ("busy", ""),
    "hello_first": ("invalid", ""),
    "no_message": ("invalid", ""),
    "too_much": ("busy", ""),
    "replaced": ("replaced", ""),
    "wrong_key": ("key", ""),
    "other_rooms_key": ("key", ""),
    "revoked": ("key", "revoked"),
    "too_many_keys": ("busy", "locked"),
    "needs_password": ("password", ""),
    "needs_ticket": ("password", ""),
    "code_needs_password": ("password", ""),
    "code_renewed": ("name", "code"),
    "wrong_password": ("password", ""),
    "too_many_passwords": ("busy", "locked"),
    "wrong_code": ("name", "code"),
    "too_many_codes": ("busy", "locked"),
    "unfit_name": ("name", ""),
    "official_name": ("name", ""),
    "name_taken": ("name", "taken"),
    "name_of_absent": ("name", "absent"),
    "declined": ("name", "declined"),
    "unanswered": ("name", "unanswered"),
    "too_many_asks": ("busy", "locked"),
}


class TurnedAwayError(Exception):
    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, values

    def worded(self, language: str) -> wire.Refused:
        return refusal(language, self.key, **self.values)


def refusal(language: str, key: str, /, **values: object) -> wire.Refused:
    reason, why = _ON_THE_WIRE[key]
    return wire.Refused(reason, door_text(language, key, **values), why)


def door_text(language: str, key: str, /, **values: object) -> str:
    return words_in(language, "entrance")(key, serve="`worldhost serve`", **values)
