"""What `--jobs 2` and `--cache` gain, in wall time of the installed command."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import command, on_cores, row, sample
from benchmarks.translation import translate

_PAIR, _EDIT = "en-es", "window\tventanal\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    parser.add_argument("--sentences", type=int, default=5_000, help="how many to translate (default: %(default)s)")
    arguments = parser.parse_args()
    sources = sample(arguments.data, _PAIR, arguments.sentences)
    with on_cores(2), TemporaryDirectory() as folder:
        terms = Path(folder) / "terms.tsv"
        terms.touch()
        one_job = command(_PAIR, "-d", str(terms), "--jobs", "1")
        cached = [*one_job, "--cache", f"{folder}/cache"]
        first = translate(cached, sources)
        terms.write_text(_EDIT, encoding="utf-8")
        again, one, two = (translate(some, sources) for some in (cached, one_job, [*one_job, "--jobs", "2"]))
        start_up = translate(one_job, sources[:1]).seconds
    if not again.lines == one.lines == two.lines:
        raise SystemExit("the translations differ")
    changed = sum(old != new for old, new in zip(first.lines, again.lines, strict=True))
    what = f"{len(sources):,} `{_PAIR}` sentences again with `--cache`, after an edit that changes {changed}"
    row(
        what,
        f"{again.seconds:.1f} s",
        f"{one.seconds:.1f} s",
        f"{one.seconds / again.seconds:.1f} times as fast",
        "3",
        "10",
    )
    ours, peer = two.seconds - start_up, one.seconds - start_up
    what = "Those sentences with `--jobs 2` against one job, start-up aside"
    row(what, f"{ours:.1f} s", f"{peer:.1f} s", f"{peer / ours:.2f} times as fast", "1.6", "1.9")


if __name__ == "__main__":
    main()
