import _thread
import signal
import threading

import pytest

from scorekeeper.server import WakefulEvent


@pytest.fixture
def ctrl_c_handled():
    """A test run that was started in the background inherits an ignored SIGINT."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


def test_ctrl_c_is_heard_by_a_wait_that_no_signal_wakes(ctrl_c_handled):
    """As on Windows, `interrupt_main` only leaves a note for the main thread."""
    event = WakefulEvent()
    give_up = threading.Timer(30, event.set)
    give_up.start()
    threading.Timer(0.05, _thread.interrupt_main).start()

    with pytest.raises(KeyboardInterrupt):
        event.wait()

    give_up.cancel()
    assert not event.is_set()
