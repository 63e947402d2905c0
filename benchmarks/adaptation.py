"""Time `transfer-mt learn` on Kyoto pairs that no shipped model has seen, and score it on other such pairs."""

import argparse
import resource
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from builders.corpora import splits

_LEARNED, _SCORED = slice(1_000, 21_000), slice(0, 1_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    unseen = splits(parser.parse_args().data)["kyoto"].held_out
    with TemporaryDirectory() as name:
        corpus, test, folder = (Path(name) / part for part in ("corpus.tsv", "test.tsv", "adapted"))
        for path, pairs in ((corpus, unseen[_LEARNED]), (test, unseen[_SCORED])):
            path.write_text("".join(f"{source}\t{target}\n" for source, target in pairs), encoding="utf-8")
        start = time.perf_counter()
        subprocess.run(["transfer-mt", "learn", "ja-en", corpus, "-o", folder, "--jobs", "2"], check=True)
        print(f"Learning took {(time.perf_counter() - start) / 60:.1f} minutes", flush=True)
        print(f"Its largest process took {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")
        for pair in ("ja-en", str(folder)):
            print(f"\n{Path(pair).name}", flush=True)
            subprocess.run(["transfer-mt", "evaluate", pair, test], check=True)


if __name__ == "__main__":
    main()
