"""An interpolated modified Kneser-Ney language model (Chen and Goodman 1998), estimated as KenLM's lmplz does.

The n-grams live in a temporary SQLite database, which sorts and joins on disk what does not fit its cache.
Table `counts3` has the columns w1, w2, w3 and n; `contexts3` has w1, w2 and what the trigrams after them sum to.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from math import log10
from pathlib import Path
from tempfile import TemporaryDirectory

from transfer_mt.errors import TransferError
from transfer_mt.files import replacing

_BEGIN, _END, _UNKNOWN = "<s>", "</s>", "<unk>"
_ORDERS = range(2, 7)  # What KenLM loads, as it is usually compiled.
_FALLBACK_DISCOUNTS = (0.5, 1.0, 1.5)
_CACHE_KILOBYTES = 64_000


def write_arpa(sentences: Iterable[Sequence[str]], path: Path, order: int = 4) -> None:
    if order not in _ORDERS:
        raise TransferError(f"a language model's order must be from {_ORDERS[0]} to {_ORDERS[-1]}, not {order}")
    with TemporaryDirectory(prefix="transfer-mt-") as folder, closing(sqlite3.connect(Path(folder) / "ngrams")) as db:
        try:
            db.executescript(f"PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-{_CACHE_KILOBYTES}")
            _count(db, sentences, order)
            for size in range(1, order + 1):
                _interpolate(db, size)
            with replacing(path) as file:
                file.writelines(_arpa(db, order))
        except sqlite3.OperationalError as error:
            raise TransferError(f"cannot count n-grams in {Path(folder).parent}: {error}") from error


def _columns(first: int, last: int, table: str = "") -> str:
    return ", ".join(f"{table}w{position}" for position in range(first, last + 1))


def _windows(sentences: Iterable[Sequence[str]], order: int) -> Iterator[tuple[str, ...]]:
    """The n-gram that ends at each token, with empty words in the places before the begin token."""
    for sentence in sentences:
        words = [word for word in " ".join(sentence).split() if word not in (_BEGIN, _END, _UNKNOWN)]
        padded = [""] * (order - 2) + [_BEGIN, *words, _END]
        if words:
            yield from zip(*(padded[start:] for start in range(order)), strict=False)


def _count(db: sqlite3.Connection, sentences: Iterable[Sequence[str]], order: int) -> None:
    """Count the longest n-grams, and for each shorter one the different words that it follows."""
    db.execute(f"CREATE TABLE windows ({_columns(1, order)})")
    db.executemany(f"INSERT INTO windows VALUES ({', '.join('?' * order)})", _windows(sentences, order))
    if not db.execute("SELECT 1 FROM windows LIMIT 1").fetchone():
        raise TransferError("there is no text to learn a language model from")
    for size in range(order, 0, -1):
        words = _columns(1, size)
        db.execute(f"CREATE TABLE counts{size} ({words}, n, PRIMARY KEY ({words})) WITHOUT ROWID")
        if size == order:
            db.execute(f"INSERT INTO counts{size} SELECT {words}, count(*) FROM windows GROUP BY {words}")
            db.execute("DROP TABLE windows")
        else:
            # Nothing precedes the begin token, so an n-gram that starts with it keeps its plain count.
            suffix = _columns(2, size + 1)
            db.execute(
                f"INSERT INTO counts{size} SELECT {suffix}, sum(CASE w1 WHEN '' THEN n ELSE 1 END) "
                f"FROM counts{size + 1} GROUP BY {suffix}"
            )
            db.execute(f"DELETE FROM counts{size + 1} WHERE w1 = ''")


def _discounts(db: sqlite3.Connection, size: int) -> Sequence[float]:
    """What is taken from a count of one, two, and three or more."""
    seen = db.execute(f"SELECT total(n = 1), total(n = 2), total(n = 3), total(n = 4) FROM counts{size}").fetchone()
    if not all(seen[:3]):
        return _FALLBACK_DISCOUNTS
    y = seen[0] / (seen[0] + 2 * seen[1])
    discounts = [n - (n + 1) * y * seen[n] / seen[n - 1] for n in (1, 2, 3)]
    # A discount of zero would leave some contexts no probability for unseen words.
    return discounts if min(discounts) > 0 else _FALLBACK_DISCOUNTS


def _interpolate(db: sqlite3.Connection, size: int) -> None:
    """Give each n-gram its discounted share of its context, plus the freed mass times its suffix's probability."""
    discount = "CASE n WHEN 1 THEN {!r} WHEN 2 THEN {!r} ELSE {!r} END".format(*_discounts(db, size))
    words, context = _columns(1, size), _columns(1, size - 1)
    db.execute(f"CREATE TABLE probabilities{size} ({words}, p, PRIMARY KEY ({words})) WITHOUT ROWID")
    if size == 1:
        total, freed, types = db.execute(f"SELECT total(n), total({discount}), count(*) FROM counts1").fetchone()
        uniform = freed / total / (types + 1)
        db.execute(f"INSERT INTO probabilities1 SELECT w1, (n - {discount}) / ? + ? FROM counts1", (total, uniform))
        db.executemany("INSERT INTO probabilities1 VALUES (?, ?)", [(_UNKNOWN, uniform), (_BEGIN, 1.0)])
        return
    db.execute(f"CREATE TABLE contexts{size} ({context}, mass, backoff, PRIMARY KEY ({context})) WITHOUT ROWID")
    db.execute(
        f"INSERT INTO contexts{size} SELECT {context}, total(n), total({discount}) / total(n) "
        f"FROM counts{size} GROUP BY {context}"
    )
    db.execute(
        f"INSERT INTO probabilities{size} SELECT {_columns(1, size, 'gram.')}, (n - {discount}) / mass + backoff * p "
        f"FROM counts{size} gram CROSS JOIN contexts{size} USING ({context}) CROSS JOIN probabilities{size - 1} suffix "
        f"ON ({_columns(1, size - 1, 'suffix.')}) = ({_columns(2, size, 'gram.')})"
    )
    db.execute(f"DROP TABLE counts{size}")


def _arpa(db: sqlite3.Connection, order: int) -> Iterator[str]:
    yield "\\data\\\n"
    for size in range(1, order + 1):
        yield f"ngram {size}={db.execute(f'SELECT count(*) FROM probabilities{size}').fetchone()[0]}\n"
    for size in range(1, order + 1):
        yield f"\n\\{size}-grams:\n"
        words = _columns(1, size)
        if size < order:
            rows = f"backoff FROM probabilities{size} LEFT JOIN contexts{size + 1} USING ({words})"
        else:
            rows = f"NULL FROM probabilities{size}"
        for *gram, probability, backoff in db.execute(f"SELECT {words}, p, {rows} ORDER BY {words}"):
            line = f"{min(log10(probability), 0):.7g}\t{' '.join(gram)}"
            yield f"{line}\t{log10(backoff):.7g}\n" if backoff else f"{line}\n"
    yield "\n\\end\\\n"
