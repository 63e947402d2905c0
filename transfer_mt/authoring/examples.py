"""Run the examples that rules carry, and find the branches that none of them fires."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from transfer_mt.authoring.branches import Written, branches, own_files, title
from transfer_mt.authoring.firing import fired
from transfer_mt.errors import TransferError
from transfer_mt.rule_language.statements import Example
from transfer_mt.structures import Origin
from transfer_mt.translator import Translator


class ExampleResults(NamedTuple):
    passed: int
    failed: list[tuple[Example, str]]
    """Each with the translation that it got."""
    unfired: list[Written]

    def lines(self) -> Iterator[str]:
        if self.unfired:
            yield "No example fires:"
        for block, group in groupby(self.unfired, lambda branch: branch.block):
            yield f"  {block.file.name}:{','.join(str(branch.origin.line) for branch in group)} {title(block)}"
        for example, translation in self.failed:
            yield f"{example.origin}: {example.source}\n  expected {example.translation}\n  got      {translation}"
        yield f"{self.passed} passed, {len(self.failed)} failed, {len(self.unfired)} branches not fired"


def run_examples(translator: Translator, of_all_files: bool = False) -> ExampleResults:
    """The examples and branches of the author's own files. With `of_all_files`, the other files' examples run too."""
    rules = translator.pipeline.rules
    own = own_files(rules)
    examples = [example for example in rules.examples if of_all_files or example.origin.file in own]
    if examples and translator.pipeline.pair.conllu:
        raise TransferError(
            f"{examples[0].origin}: this pair has no parser for an example; test it with a CoNLL-U corpus"
        )
    failed, used = [], set[Origin]()
    for example, (line, origins) in zip(examples, fired(translator, (one.source for one in examples)), strict=True):
        used |= origins
        if line.translation != example.translation:
            failed.append((example, line.translation))
    unfired = [branch for origin, branch in branches(rules).items() if origin.file in own and origin not in used]
    return ExampleResults(len(examples) - len(failed), failed, unfired)
