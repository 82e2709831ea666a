from datetime import datetime

import pytest

from worldhost.agenda.schedule import read_schedule
from worldhost.errors import UserError


def after(at, moment, zone="Europe/Rome"):
    found = read_schedule(at, zone).after(datetime.fromisoformat(moment))
    return found and f"{found:%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    "at",
    ["Friday 20:00", "friday  20.00", "Fri 8pm", "Fridays at 8:00 p.m.", "every Friday, 20h00", "FRI. 20:00"],
)
def test_a_weekly_time_is_read_as_people_write_it(at):
    assert str(read_schedule(at, "europe/rome")) == "Friday 20:00"


@pytest.mark.parametrize(
    "at",
    ["Friday", "Friday 8", "Fryday 20:00", "Friday 25:00", "2027-02-30 20:00", "5/3/27 20:00", "Fri 13pm"],
)
def test_a_time_that_could_be_misread_is_refused(at):
    with pytest.raises(UserError, match="Write 'Friday 20:00'"):
        read_schedule(at, "Europe/Rome")


@pytest.mark.parametrize(
    ("zone", "said"), [("", "needs its zone"), ("Rome", "Europe/Rome"), ("../x", "no time zone")]
)
def test_a_wrong_zone_gets_a_remedy(zone, said):
    with pytest.raises(UserError, match=said):
        read_schedule("Friday 20:00", zone)


def test_the_hour_on_the_wall_stays_through_a_change_of_daylight_saving():
    assert after("Friday 20:00", "2027-03-20T00:00Z") == "2027-03-26 19:00"
    assert after("Friday 20:00", "2027-03-26T19:00Z") == "2027-04-02 18:00"
    assert after("Friday 20:00", "2027-10-29T18:00Z") == "2027-11-05 19:00"


def test_a_skipped_time_falls_later_and_a_doubled_one_counts_once():
    assert after("Sunday 02:30", "2027-03-27T00:00Z") == "2027-03-28 01:30"
    assert after("Sunday 02:30", "2027-10-30T00:00Z") == "2027-10-31 00:30"
    assert after("Sunday 02:30", "2027-10-31T00:30Z") == "2027-11-07 01:30"


def test_the_day_is_the_zones_own():
    assert after("Saturday 08:00", "2027-03-05T12:00Z", "Pacific/Auckland") == "2027-03-05 19:00"


def test_a_single_evening_comes_once():
    assert after("2027-03-05 20:00", "2027-01-01T00:00Z") == "2027-03-05 19:00"
    assert after("2027-03-05T20:00", "2027-03-05T19:00Z") is None
