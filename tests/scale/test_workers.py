import multiprocessing
import os
import signal

import pytest

from transfer_mt import TransferError, Translator
from transfer_mt.scale import dispatch


def text_and_process(pipeline, line):
    return line.translation, os.getpid()


def die(pipeline, line):
    os._exit(1)


@pytest.fixture
def small_tasks(monkeypatch):
    monkeypatch.setattr(dispatch, "TASK_BYTES", 200)
    monkeypatch.setattr(dispatch, "WORTH_WORKERS", 400)


@pytest.fixture
def layers(write):
    rules = write("own.rules", 'select "roses" { [!tense] => "rosal" }')
    return {"dictionaries": [write("terms.tsv", "valve\tespita")], "rules": [rules]}


def with_a_worker_killed(translator, text):
    """The lines, and the processes that made them."""
    results = translator.digest_batches(([line] for line in text.split("\n")), text_and_process)
    done = [next(results) for _ in range(20)]
    os.kill(done[-1][1], signal.SIGKILL)
    done += results
    return "\n".join(line for line, _ in done), {process for _, process in done}


def test_workers_give_what_one_job_gives_even_if_one_dies(small_tasks, passages, layers):
    expected = Translator("en-es", **layers).translate(passages)
    assert "espitas" in expected
    assert "rosales" in expected
    with Translator("en-es", jobs=2, **layers) as translator:
        translation, processes = with_a_worker_killed(translator, passages)
    assert translation == expected
    assert len(processes - {os.getpid()}) > 1


def test_so_does_a_cluster_that_cannot_read_the_users_files(small_tasks, passages, layers, tmp_path):
    from distributed import LocalCluster

    expected = Translator("en-es", mode="direct", **layers).translate(passages)
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path), "silence_logs": 100}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Translator("en-es", mode="direct", scheduler=cluster.scheduler_address, **layers) as translator,
    ):
        for path in (*layers["dictionaries"], *layers["rules"]):
            path.unlink()
        translation, processes = with_a_worker_killed(translator, passages)
    assert translation == expected
    assert os.getpid() not in processes


def test_workers_that_keep_dying_are_an_error(small_tasks, passages):
    with Translator("en-es", mode="direct", jobs=2) as translator, pytest.raises(TransferError, match="keep dying"):
        list(translator.digest_batches([passages.split("\n")[:30]], die))


def test_small_input_starts_no_worker(passages):
    before = set(multiprocessing.active_children())
    with Translator("en-es", mode="direct", jobs=2) as translator:
        translator.translate(passages)
        assert set(multiprocessing.active_children()) <= before


def test_an_empty_batch_gets_all_answered_and_changes_nothing(passages):
    lines, answers = passages.split("\n")[:40], []

    def batches():
        for at, line in enumerate(lines):
            assert len(answers) == at
            yield from ([line], [])

    for translation, _ in Translator("en-es", jobs=2).digest_batches(batches(), text_and_process):
        answers.append(translation)
    assert "\n".join(answers) == Translator("en-es").translate("\n".join(lines))
