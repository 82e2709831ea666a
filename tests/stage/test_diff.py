from hypothesis import given
from hypothesis import strategies as st

from worldhost.stage.diff import difference, restaged
from worldhost.stage.props import Face, Prop

PROPS = st.lists(
    st.builds(
        lambda id, text: Prop(id, (0, 0, 0), (1, 1, 1), Face(text=text)),
        st.sampled_from("abc"),
        st.sampled_from("12"),
    ),
    max_size=3,
)


@given(PROPS, PROPS)
def test_the_quick_way_finds_the_same_difference(before, after):
    shown, wanted = ({prop.id: prop for prop in props} for props in (before, after))
    assert restaged(shown, after) == (wanted, *difference(shown, wanted))
