from worldhost.text.fluent import entries, from_fluent


def test_a_line_inside_braces_may_begin_in_the_first_column():
    found = entries("one = {\nNUMBER($count)\n} words\ntwo = Two\n")
    assert (from_fluent(found["one"])[1], from_fluent(found["two"])) == (" words", ("Two",))


def test_a_number_key_counts_by_its_value():
    (choice,) = from_fluent("a = { $n ->\n  [1.0] one\n  [10] ten\n *[other] many\n}")
    assert list(choice.variants) == ["1", "10", "other"]


def test_wrapped_chinese_gains_no_space():
    assert from_fluent("a = 你好，\n  世界\n  and more") == ("你好，世界 and more",)
