"""A person's form, without a server."""

from tests.support.games import Play
from worldhost.port import ShowTranslations
from worldhost.worlds.luanti.guests import LuantiGuest
from worldhost.worlds.luanti.wall import WallBuilder


def test_the_tokens_of_a_form_are_in_its_readers_language():
    play = Play.started("mastermind").say("Ann", "!language de")
    builder = WallBuilder(None)
    builder.reset(play.show.props)
    builder.groups = play.show.groups
    builder.translations = [each for _, each in play.mail if isinstance(each, ShowTranslations)][-1].props
    _, form = LuantiGuest("Ann", language="de").show(play.personal("Ann"), builder)
    assert "Ehre" in form.form and "honour" not in form.form
