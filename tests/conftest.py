import threading

import pytest


@pytest.fixture(autouse=True)
def child_watchers_ended(verify_cleanup):
    """asyncio's thread for a child process outlives it by a moment, and would count as a leak."""
    yield
    for thread in threading.enumerate():
        if thread.name.startswith("asyncio-waitpid"):
            thread.join(5)


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Not so, as recording a stack for every future is a third of a test's time."""
