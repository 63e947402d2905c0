from threading import Event, Thread

import pytest

from transfer_mt.server.turns import Abandoned, Turns


def test_a_long_request_lets_another_through():
    turns, served = Turns(), Event()

    def short():
        with turns.taken():
            served.set()

    with turns.taken():
        Thread(target=short).start()
        assert not served.wait(0.1)
        for _ in range(1000):
            turns.give_way()
            if served.wait(0.01):
                break
        assert served.is_set()


def test_a_request_whose_client_has_gone_stops_and_frees_its_turn():
    turns = Turns()
    with pytest.raises(Abandoned), turns.taken(lambda: True):
        Event().wait(0.1)
        turns.give_way()
    with turns.taken():
        turns.give_way()
