from worldhost.access.guessing import Guesses


def judge(guesses, given, now, kind="password", address="a school"):
    return guesses.judge(address, kind, "gondola", given, lambda: given == "gondola", now)


def test_a_class_with_an_old_password_and_many_slips_gets_in_at_once():
    guesses = Guesses(10)
    assert {judge(guesses, "old", 0) for _ in range(35 * 20)} == {"wrong"}
    for pupil in range(35):
        tries = [judge(guesses, given, 1) for given in (f"gondol{pupil}", f"Gondola{pupil}", "gondola")]
        assert tries == ["wrong", "wrong", "right"]


def test_an_hour_of_guessing_gets_ten_tries_a_minute_and_the_lock_lasts_seconds():
    guesses = Guesses(10)
    verdicts = [judge(guesses, f"guess {n}", n / 10) for n in range(36_000)]
    assert verdicts.count("wrong") in (649, 650)
    assert judge(guesses, "gondola", 3599.9) == "locked"
    assert judge(guesses, "gondola", 3599.9, address="a home") == "right"
    assert judge(guesses, "gondola", 3606) == "right"


def test_ones_own_code_buys_no_guesses_at_others():
    guesses = Guesses(10)
    verdicts = [judge(guesses, given, 0, "code") for n in range(100) for given in (f"{n}", "gondola")]
    assert verdicts.count("wrong") == 50
