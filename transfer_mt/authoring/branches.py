"""Every branch of a rule set, with the block that it is in and its text."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from transfer_mt.rule_language.mistakes import Mistake
from transfer_mt.rule_language.statements import Block, RuleSet
from transfer_mt.structures import Origin


class Written(NamedTuple):
    block: Block
    origin: Origin
    rules: list[Any]
    """What it was read as: several rules, if it has optional words."""
    text: str
    """Without its layout, the comments between its lines, or its examples."""

    def mistake(self, problem: str, advice: str = "") -> Mistake:
        whole = self.block.file.mistake(self.origin.line, 1, 0, problem, advice)
        return whole._replace(column=len(whole.text) - len(whole.text.lstrip()) + 1, length=len(whole.text.strip()))


def branches(rules: RuleSet) -> dict[Origin, Written]:
    """In the order of the files. A `rule` has a branch for each `match`."""
    by_file: dict[str, dict[Origin, list[Any]]] = {}
    for origin, rule in _rules(rules):
        by_file.setdefault(origin.file, {}).setdefault(origin, []).append(rule)
    written, lines = {}, {file: file.text.split("\n") for file in rules.files}
    for block in rules.blocks:
        own = by_file.get(block.file.name, {})
        origins = sorted(filter(block.has, own))
        for origin, end in zip(origins, [*(one.line - 1 for one in origins[1:]), block.last_line], strict=False):
            span = (
                range(block.line, block.last_line + 1)
                if block.kind == "rule"
                else (block.line, *range(origin.line, end + 1))
            )
            kept = (lines[block.file][at - 1].strip() for at in dict.fromkeys(span))
            text = " ".join(
                " ".join(line.split())
                for line in kept
                if line not in ("", "}") and not line.startswith(("#", "example "))
            )
            written[origin] = Written(block, origin, own[origin], text)
    return written


def own_files(rules: RuleSet) -> set[str]:
    """The files that an author is at work on: those given with --rules, or else their own pair's, or else all."""
    files = set(rules.files)
    own = {file for file in files if file.by_user} or {file for file in files if not file.is_shipped} or files
    return {file.name for file in own}


def title(block: Block) -> str:
    return f"{block.kind} {'|'.join(sorted(block.names)[:3])}{'|...' * (len(block.names) > 3)}".strip()


def _rules(rules: RuleSet) -> Iterator[tuple[Origin, Any]]:
    groups: list[Any] = [*rules.passes, rules.selections, rules.transfers, rules.relations, rules.spellings]
    groups += [*rules.phrases.values(), *(choice.branches for choice in rules.choices)]
    yield from ((rule.origin, rule) for group in groups for rule in group)
    yield from ((place.branch.origin, place) for place in rules.places)
