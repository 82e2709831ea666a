"""A UserError is English as text, and in its reader's language on a page."""

import pickle

import pytest
from msgspec import Struct

from worldhost.errors import UserError, did_you_mean, with_line
from worldhost.files.typed import convert
from worldhost.files.yaml_text import parse_yaml
from worldhost.store.database import DamageError
from worldhost.text.wording import phrase_in, words_in


class Pet(Struct):
    legs: int = 4

    def __post_init__(self):
        if self.legs % 2:
            raise ValueError(did_you_mean("odd", ["2", "4"]))


def refusal(text):
    with pytest.raises(UserError) as caught:
        convert(parse_yaml(text, "pet.yaml"), Pet, "pet.yaml")
    return caught.value


def test_a_reason_is_worded_with_all_that_it_holds():
    error = refusal("\nlgs: 2")
    assert str(error) == "pet.yaml, line 2: 'lgs' is not a key of this. Did you mean 'legs'?"
    german = "Dieser Wert: Den Schlüssel „lgs“ gibt es hier nicht. Meinst du „legs“?"
    assert error.worded("de") == german
    assert with_line(error).worded("de") == f"Zeile 2: {german}"


def test_a_list_of_reasons_is_worded():
    assert phrase_in("files", "use_one_of", names=[phrase_in("files", "this"), "x"]).worded("it") == (
        "Scegli tra: questo valore, x."
    )


def test_a_struct_may_refuse_with_a_reason():
    assert refusal("legs: 3").worded("es") == "Elige entre: 2, 4."


def test_plain_text_stays_as_it_is():
    error = UserError("No {way}.", "a.txt")
    assert (error.message, error.worded("de"), str(error)) == ("No {way}.", "No {way}.", "a.txt: No {way}.")
    assert with_line(error).worded("de") == "No {way}."


def test_an_error_reaches_another_process_whole():
    for error in (refusal("lgs: 2"), DamageError("torn", None)):
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), copy.worded("fr")) == (type(error), str(error), error.worded("fr"))


def test_an_unreadable_catalogue_does_not_need_itself(tmp_path, monkeypatch, caplog):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "files.ftl").write_bytes(b"this = caf\xe9\n")
    monkeypatch.setenv("WORLDHOST_LANGUAGES", str(tmp_path))
    assert words_in("en", "files")("this") == "this"
    assert "files.ftl: This cannot be read" in caplog.text


def test_a_subclass_may_have_a_reason_of_its_own():
    error = UserError("That name is taken.")
    error.reason = "name"
    assert str(error) == error.worded("de") == "That name is taken."


def test_off_is_no_number_where_there_may_be_none():
    assert [convert(text, float | None, None) for text in ("off", "Off", "2")] == [None, None, 2]
    assert convert("off", str | None, None) == "off"
