"""Say why a sentence was translated as it was."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.selection.options import Scores
from transfer_mt.selection.selector import UNKNOWN
from transfer_mt.structures import SENTENCE, Node

_MOST_CANDIDATES = 6
_MOST_SENSES = 3


def explain_sentence(line: str, sentence: SentenceTranslation) -> str:
    tree, best = sentence.tree, sentence.derivations[0]
    sections = {
        "Tree": _tree(tree, 0),
        "Senses": _senses(tree),
        "Analysis rules": (f"{_name(node)}: {_listed(node.fired)}" for node in tree.walk() if node.fired),
        "Candidates": _candidates(sentence),
        "Grammar decisions": _decisions(sentence),
        "Words": (
            f"{word.text}  <- {' '.join(map(_name, word.sources))}  {word.score:.2f}  {_listed(word.origins)}"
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
    }


def _name(node: Node) -> str:
    return "(sentence)" if node.pos == SENTENCE else node.text or f"({node.lemma})"


def _listed(items: Iterable[object]) -> str:
    return ", ".join(dict.fromkeys(map(str, items)))


def _tree(node: Node, depth: int) -> Iterator[str]:
    folded = "".join(f"+{word.text}" for word in node.function_words())
    lemma = f" {node.lemma}" if node.text and node.lemma != node.text else ""
    features = ", ".join(f"{name}={value}" for name, value in node.features.items())
    yield f"{'  ' * depth}{node.rel}: {_name(node)}{folded}{lemma} {node.pos} [{features}]"
    for child in node.children:
        yield from _tree(child, depth + 1)


def _senses(tree: Node) -> Iterator[str]:
    for node in tree.walk():
        if node.senses:
            usual = node.usual_senses
            yield f"{_name(node)}: " + ", ".join(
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
            yield f"{_name(node)}"
            for rank, option in enumerate(sorted(options, key=lambda option: -option.score)):
                if rank < _MOST_CANDIDATES or option.label in chosen:
                    covers = " for " + "+".join(map(_name, option.covers)) if len(option.covers) > 1 else ""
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
                yield f"{_name(piece.node)}: {name} => {alternatives[taken].label}{rivals}  {origin}"
