"""Say why a named rule did not shape a sentence's translation."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from transfer_mt.authoring.branches import Written, branches, title
from transfer_mt.authoring.firing import fresh_grammar, origins_of
from transfer_mt.authoring.misses import Miss, listed, miss, nearest, tests_miss
from transfer_mt.authoring.sentences import Analysed
from transfer_mt.authoring.trials import WORD, Trials
from transfer_mt.errors import TransferError, suggestion
from transfer_mt.explanation.trees import name_of
from transfer_mt.pipeline import Pipeline
from transfer_mt.rule_language.index import most_specific
from transfer_mt.rule_language.patterns import IT, Bindings
from transfer_mt.rule_language.statements import Block, Relation, Selection, Spelling, Tier, TransferRule
from transfer_mt.rule_language.tracing import watching
from transfer_mt.search.decoder import SentenceTranslation
from transfer_mt.structures import Node


class WhyNot:
    """`name` is a rule's name, its kind and name, a `select`'s word, or FILE:LINE."""

    def __init__(self, pipeline: Pipeline, name: str) -> None:
        self._pipeline, name = pipeline, " ".join(name.replace('"', "").split())
        self._off = [
            f"{title(block)} is switched off at {at}" for block, at in pipeline.rules.disabled if _is_named(block, name)
        ]
        self._branches = _named(list(branches(pipeline.rules).values()), name)
        if not self._branches and not self._off:
            names = {one for block in pipeline.rules.blocks for one in block.names}
            advice = suggestion(name, names) or "give a rule's name, a select's word, or FILE:LINE"
            raise TransferError(f"no rule is called '{name}' in the {pipeline.mode} mode; {advice}")

    def answers(self, sentences: Iterator[Analysed]) -> Iterator[str]:
        """One for each sentence. They must be analysed only as they are asked for, so that analysis can be watched."""
        while True:
            trials = Trials(self._branches)
            with watching(trials):
                if (sentence := next(sentences, None)) is None:
                    return
                translation = self._translated(sentence.tree)
            lines = [sentence.text, translation.derivations[0].text, "", *self._off]
            for branch in self._branches:
                verdict = self._verdict(branch, translation, trials)
                lines += [f"{branch.origin}: {branch.mistake('').text.strip()}", f"  {verdict}"]
            yield "\n".join(lines)

    def _translated(self, tree: Node) -> SentenceTranslation:
        with fresh_grammar(self._pipeline) as grammar:
            grammar.reads |= {WORD}
            for node in tree.walk():
                node.features[WORD] = name_of(node)
            return self._pipeline.decoder.decode(tree)

    def _verdict(self, branch: Written, sentence: SentenceTranslation, trials: Trials) -> str:
        used = [name_of(node) for origin, node in origins_of(sentence.derivations[0]) if origin == branch.origin]
        if used := used or trials.fired.get(branch.origin, []):
            return f"It fires, on {', '.join(dict.fromkeys(used))}."
        rule = branch.rules[0]
        if isinstance(rule, Spelling):
            return f"Not fired: {_spelling_miss(rule, sentence)}."
        if not isinstance(rule, Selection | TransferRule | Relation):
            return f"Not fired: {trials.reason(branch)}."
        words = list(sentence.tree.walk())
        matches = [(word, found) for word in words if (found := rule.pattern.match(word))]
        if matches:
            return " ".join(
                f"It matches {name_of(word)}, but {self._loss(rule, found, sentence)}." for word, found in matches
            )
        lemmas = rule.pattern.lemmas
        if lemmas and not any(lemmas & {word.lemma, word.text, word.features.get("spelling")} for word in words):
            for host, word in [(one, folded) for one in words for folded in one.function_words()]:
                if lemmas & {word.lemma, word.text}:
                    return (
                        f"Not fired: analysis has folded {word.text} into {name_of(host)}; test that word's features."
                    )
            present = ", ".join(word.lemma for word in sorted(words, key=lambda word: word.start) if word.lemma)
            return f"""Not fired: no word is {listed(lemmas, '"')}. The lemmas are {present}."""
        closest = nearest(filter(None, (miss(rule.pattern, word) for word in words))) or Miss(0, "")
        return f"Not fired: {closest.reason}."

    def _loss(self, rule: Selection | TransferRule | Relation, found: Bindings, sentence: SentenceTranslation) -> str:
        """Why a rule that matches is not in the best translation."""
        word, rules, pieces = found[IT], self._pipeline.rules, sentence.derivations[0].pieces
        chosen = {node: piece.option for piece in pieces if piece.option for node in piece.option.covers}
        if isinstance(rule, Relation):
            first = next(one for one in rules.relations if one.pattern.match(word))
            return f"{first.origin} comes first" if first is not rule else "a rule or a phrase has given it its role"
        for number, unless in enumerate(rule.exceptions if isinstance(rule, TransferRule) else (), 1):
            if unless.accepts(found[unless.name or IT], dict(found)):
                return f"its 'unless' line {number} holds of {name_of(found[unless.name or IT])}"
        for node in found.values() if isinstance(rule, TransferRule) else [word]:
            if (option := chosen.get(node)) and option.tier > rule.tier:
                kind = {Tier.USER_ENTRY: "your entry", Tier.USER_RULE: "your rule"}.get(option.tier, "the firm rule")
                return f"{kind} at {option.origins[0]} settles {name_of(node)} first"
        peers: Sequence[Selection | TransferRule] = (
            rules.transfers if isinstance(rule, TransferRule) else rules.selections
        )
        offered = [option for option in sentence.options[word] if rule.origin in option.origins]
        for peer in () if offered else peers:
            is_rival = peer.tier == rule.tier and peer is not rule and peer.pattern.match(word)
            if is_rival and len(best := most_specific([peer, rule], lambda one: one.pattern)) == 1 and best[0] is peer:
                return f"{peer.origin} is more specific"
        selector = self._pipeline.decoder.transfer.selector
        parts = [part for target in rule.targets for part in target.value.parts() if not part.slot]
        if not offered and (lacking := next((part for part in parts if selector.text_of(part, found) is None), None)):
            return f"its table or feature has nothing for {name_of(found[lacking.source or IT])}"
        if (winner := chosen.get(word)) is None:
            return "the word is left unsaid"
        instead = f'"{winner.text}" from {winner.origins[0]}'
        if rule.tier > Tier.SCORED:
            return f"{instead} is chosen in its place"
        return f"it only competes, and {instead} gives a better score; give it a weight, or make it firm"


def _is_named(block: Block, name: str) -> bool:
    return name in block.names or name.removeprefix(block.kind + " ") in block.names


def _named(written: list[Written], name: str) -> list[Written]:
    file, _, line = name.rpartition(":")
    if not (file and line.isdecimal()):
        return [branch for branch in written if _is_named(branch.block, name)]
    in_file = [one for one in written if f"/{one.origin.file}".endswith("/" + file.removeprefix("./"))]
    inside = [branch for branch in in_file if branch.block.line <= int(line) <= branch.block.last_line]
    return [branch for branch in inside if branch.origin.line <= int(line)][-1:] or inside


def _spelling_miss(rule: Spelling, sentence: SentenceTranslation) -> str:
    words = [word for piece in sentence.derivations[0].pieces for word in piece.wording.words if word.isprintable()]
    following = [(left, right) for left, right in pairwise(words) if rule.left.fullmatch(left)]
    if both := next((pair for pair in following if rule.right.fullmatch(pair[1])), None):
        failed = tests_miss(rule.tests, sentence.tree.features, "the sentence")
        return failed.reason if failed else f"{' '.join(both)} is taken by an earlier branch, or is a fixed term"
    if following:
        return f'after "{following[0][0]}" comes "{following[0][1]}", which is not "{rule.right.pattern}"'
    return f'no word of the translation is "{rule.left.pattern}"'
