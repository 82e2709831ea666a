import pytest

pytest.register_assert_rewrite("worldhost.worlds.contract")
