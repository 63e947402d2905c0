import gc

import pytest

from transfer_mt.garbage import put_off_next_collection, seldom_collected


@pytest.fixture(autouse=True)
def callers_thresholds():
    gc.collect(0)  # An earlier test may have put one off.
    before = gc.get_threshold()
    gc.set_threshold(123, 4)
    yield
    gc.set_threshold(*before)


def test_the_callers_thresholds_come_back_even_after_an_error():
    with pytest.raises(ValueError), seldom_collected():
        assert gc.get_threshold()[0] > 123
        raise ValueError
    assert gc.get_threshold()[:2] == (123, 4)


def test_uses_that_overlap_as_threads_do_leave_nothing_changed():
    first, second = seldom_collected(), seldom_collected()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert gc.get_threshold()[0] > 123
    second.__exit__(None, None, None)
    assert gc.get_threshold()[:2] == (123, 4)


def test_a_collector_that_is_switched_off_stays_off():
    gc.set_threshold(0)
    with seldom_collected():
        assert gc.get_threshold()[0] == 0


def test_only_one_collection_is_put_off():
    put_off_next_collection()
    with seldom_collected():
        raised = gc.get_threshold()[0]
        gc.collect(0)
    assert 123 < gc.get_threshold()[0] < raised
