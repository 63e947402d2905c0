"""The account of a sentence's translation, as text and as data."""

from collections.abc import Iterable, Iterator
from typing import Any

from transfer_mt.explanation.predicates import graph_lines, graph_of
from transfer_mt.explanation.trees import name_of, target_tree, tree_lines
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.selection.options import Scores
from transfer_mt.selection.selector import UNKNOWN
from transfer_mt.structures import SENTENCE, Node

_MOST_CANDIDATES = 6
_MOST_SENSES = 3


def explain_sentence(line: str, sentence: SentenceTranslation) -> str:
    tree, best = sentence.tree, sentence.derivations[0]
    sections = {
        "Memory": (f"{one}: {one.source} => {one.target}" for one in sentence.matches),
        "Tree": tree_lines(tree),
        "Predicates and arguments": graph_lines(graph_of(tree)),
        "Senses": _senses(tree),
        "Analysis rules": (f"{name_of(node)}: {_listed(node.fired)}" for node in tree.walk() if node.fired),
        "Candidates": _candidates(sentence),
        "Target tree": tree_lines(target) if (target := target_tree(sentence)).children else (),
        "Grammar decisions": _decisions(sentence),
        "Words": (
            f"{word.text}  <- {' '.join(map(name_of, word.sources))}  {word.score:.2f}  {_listed(word.origins)}"
            for word in best.words
        ),
        f"Score, with the weights for {sentence.genre or 'any'} text": (
            f"{name}: {value:.2f} x {best.scorer.weights.get(name, 0.0):.2f}"
            for name, value in best.scores.items()
            if value
        ),
        "Ranking": (f"{derivation.score:7.2f}  {derivation.text}" for derivation in sentence.derivations),
    }
    parts = [f"{line[tree.start : tree.end]}\n{best.text}"]
    for title, rows in sections.items():
        if body := "\n".join(f"  {row}" for row in rows):
            parts.append(f"{title}\n{body}")
    return "\n\n".join(parts)


def sentence_record(line: str, sentence: SentenceTranslation) -> dict[str, Any]:
    """The same account for programs, with offsets in the line."""
    tree, best = sentence.tree, sentence.derivations[0]
    words = [
        {
            "text": word.text,
            "source": [[node.start, node.end] for node in word.sources],
            "origins": list(map(str, word.origins)),
            "score": round(word.score, 3),
            "unknown": UNKNOWN in word.origins,
        }
        for word in best.words
    ]
    alternatives = [{"translation": one.text, "score": round(one.score, 3)} for one in sentence.derivations]
    return {
        "source": line[tree.start : tree.end],
        "translation": best.text,
        "alternatives": alternatives,
        "words": words,
    } | ({"memory": [match.record() for match in sentence.matches]} if sentence.matches else {})


def _listed(items: Iterable[object]) -> str:
    return ", ".join(dict.fromkeys(map(str, items)))


def _senses(tree: Node) -> Iterator[str]:
    for node in tree.walk():
        if node.senses:
            usual = node.usual_senses
            yield f"{name_of(node)}: " + ", ".join(
                f"{sense} {share:.2f}" + (f" (usually {usual[sense]:.2f})" if usual else "")
                for sense, share in node.senses[:_MOST_SENSES]
            )
            if evidence := "; ".join(node.sense_evidence):
                yield f"  for the first: {evidence}"


def _candidates(sentence: SentenceTranslation) -> Iterator[str]:
    chosen = {piece.option.label for piece in sentence.derivations[0].pieces if piece.option}
    used = {piece.node for piece in sentence.derivations[0].pieces if piece.option}
    for node, options in sorted(sentence.options.items(), key=lambda item: item[0].start):
        if node in used and node.pos != SENTENCE:
            yield f"{name_of(node)}"
            for rank, option in enumerate(sorted(options, key=lambda option: -option.score)):
                if rank < _MOST_CANDIDATES or option.label in chosen:
                    covers = " for " + "+".join(map(name_of, option.covers)) if len(option.covers) > 1 else ""
                    tier = f" ({option.tier.name.lower().replace('_', ' ')})" if option.tier else ""
                    mark = "*" if option.label in chosen else " "
                    why = f"{_listed(option.origins)}  {_scores(option.scores)}".rstrip()
                    yield f"  {mark} {option.score:6.2f}  {option.text} {option.pos}{covers}{tier}  {why}"


def _scores(scores: Scores) -> str:
    return " ".join(f"{name}={value:.2f}" for name, value in scores.items() if value)


def _decisions(sentence: SentenceTranslation) -> Iterator[str]:
    for piece in sentence.derivations[0].pieces:
        for name, alternatives, taken, origin in piece.wording.decisions:
            others = [one.label for index, one in enumerate(alternatives) if index != taken]
            rivals = f"  (not {' | '.join(others)})" if others else ""
            if others or not piece.marks_head:
                yield f"{name_of(piece.node)}: {name} => {alternatives[taken].label}{rivals}  {origin}"
