import _thread
import threading

import pytest

from scorekeeper.server import WakefulEvent


def test_ctrl_c_is_heard_by_a_wait_that_no_signal_wakes():
    """As on Windows, `interrupt_main` only leaves a note for the main thread."""
    event = WakefulEvent()
    give_up = threading.Timer(30, event.set)
    give_up.start()
    threading.Timer(0.05, _thread.interrupt_main).start()

    with pytest.raises(KeyboardInterrupt):
        event.wait()

    give_up.cancel()
    assert not event.is_set()
