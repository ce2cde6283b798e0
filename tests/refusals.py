from contextlib import contextmanager

import pytest

from games.rules.outcome import Refused


@contextmanager
def refused(code):
    with pytest.raises(Refused) as raised:
        yield raised
    assert [problem.code for problem in raised.value.problems] == [code]
