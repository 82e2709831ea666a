"""Reads and sets the current instance's attributes, with text in the library's encoding."""

import sys
from collections.abc import Mapping

from worldhost.errors import UserError
from worldhost.text.wording import phrase_in
from worldhost.worlds.activeworlds.constants import Flag, Number, TextAttribute
from worldhost.worlds.activeworlds.library import SdkLibrary
from worldhost.worlds.activeworlds.objects import WorldObject
from worldhost.worlds.activeworlds.reasons import check
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings
from worldhost.worlds.activeworlds.text import fitted

Values = Mapping[Number | TextAttribute | Flag, int | str]


class Attributes:
    """For the SDK's thread alone."""

    def __init__(self, library: SdkLibrary, settings: ActiveWorldsSettings) -> None:
        if settings.encoding == "wide" and not library.has_wide_calls:
            raise UserError(phrase_in("worlds", "aw_library_not_wide"))
        by_default = settings.encoding == "auto" and sys.platform == "win32" and library.has_wide_calls
        self._wide = by_default or settings.encoding == "wide"
        self._c, self._codec = library.c, settings.codec

    def number(self, attribute: Number) -> int:
        return int(self._c.aw_int(attribute))

    def flag(self, attribute: Flag) -> bool:
        return bool(self._c.aw_bool(attribute))

    def text(self, attribute: TextAttribute) -> str:
        if self._wide:  # which may hold half a surrogate pair
            return str(self._c.aw_stringW(attribute) or "").encode(errors="replace").decode()
        return bytes(self._c.aw_string(attribute) or b"").decode(self._codec, "replace")

    def object(self) -> WorldObject:
        number, text = self.number, self.text
        return WorldObject(
            (number(Number.OBJECT_X), number(Number.OBJECT_Y), number(Number.OBJECT_Z)),
            number(Number.OBJECT_YAW),
            text(TextAttribute.OBJECT_MODEL),
            text(TextAttribute.OBJECT_DESCRIPTION),
            text(TextAttribute.OBJECT_ACTION),
            number(Number.OBJECT_OWNER),
        )

    def set(self, values: Values) -> None:
        for attribute, value in values.items():
            if isinstance(value, str):
                self.call("aw_string_set", attribute, text=value)
            else:
                self.call("aw_bool_set" if isinstance(attribute, Flag) else "aw_int_set", attribute, value)

    def call(self, name: str, *numbers: int, text: str | None = None) -> None:
        if text is None:
            check(getattr(self._c, name)(*numbers))
        elif self._wide:
            check(getattr(self._c, f"{name}W")(*numbers, fitted(text, self._codec)))
        else:
            check(getattr(self._c, name)(*numbers, fitted(text, self._codec).encode(self._codec)))


def object_values(identity: int, thing: WorldObject) -> Values:
    """Every field, since events overwrite them between calls. With no number, the ID names the object."""
    x, y, z = thing.at
    return {
        Number.OBJECT_ID: identity,
        Number.OBJECT_NUMBER: 0,
        Number.OBJECT_OLD_NUMBER: 0,
        Number.OBJECT_OLD_X: x,
        Number.OBJECT_OLD_Z: z,
        Number.OBJECT_X: x,
        Number.OBJECT_Y: y,
        Number.OBJECT_Z: z,
        Number.OBJECT_YAW: thing.yaw,
        Number.OBJECT_TILT: 0,
        Number.OBJECT_ROLL: 0,
        Number.OBJECT_TYPE: 0,
        Number.OBJECT_OWNER: thing.owner,
        TextAttribute.OBJECT_MODEL: thing.model,
        TextAttribute.OBJECT_DESCRIPTION: thing.description,
        TextAttribute.OBJECT_ACTION: thing.action,
    }
