"""The parts of users' entries that speak of the source: their conditions and their classes."""

from collections.abc import Sequence

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.lexicon.dictionary_files.cells import is_pattern, items
from transfer_mt.lexicon.user import UserDictionary, is_tagged, spelling_key
from transfer_mt.ontology import Ontology
from transfer_mt.rule_language.patterns import Pattern
from transfer_mt.rule_language.reader import read_condition
from transfer_mt.rule_language.statements import RuleSet
from transfer_mt.structures import Node, Term


class TermConditions:
    """All are read at once, so that a mistake shows before anything is translated."""

    def __init__(self, terms: UserDictionary, rules: RuleSet, ontology: Ontology | None) -> None:
        self._patterns: dict[str, Pattern] = {}
        self.senses: dict[str, list[str]] = {}
        """Of each source whose entry names its class."""
        for term in (term for file in terms.files for term in file if term.condition or term.word_class):
            if is_pattern(term.condition) and term.condition not in self._patterns:
                self._patterns[term.condition] = read_condition(term.condition, rules, ontology, term.origin)
            if term.word_class:
                self.senses[spelling_key(term.source)] = _senses(term, rules, ontology)

    def hold(self, term: Term, node: Node) -> bool:
        is_attribute = term.pos == "ADJ" and (
            node.rel in ("amod", "compound") or node.text == term.source != node.lemma
        )
        if not (is_attribute or is_tagged(term.pos, node.pos)):
            return False
        if term.condition in self._patterns:
            return self._patterns[term.condition].match(node) is not None
        return not term.condition or _is_near(items(term.condition), node)


def _senses(term: Term, rules: RuleSet, ontology: Ontology | None) -> list[str]:
    """A plain word stands for its first sense."""
    name = term.word_class.lower().replace(" ", "_")
    if term.word_class in rules.classes and (synsets := rules.classes[term.word_class].synsets):
        return sorted(synsets)[:1]
    for sense in (name, f"{name}.{'v' if term.pos == 'VERB' else 'n'}.01"):
        if ontology and sense in ontology:
            return [sense]
    alike = (one for one in ontology.names() if one[0] == name[0]) if ontology else ()
    advice = suggestion(name if "." in name else f"{name}.n.01", alike) or "use a WordNet sense, such as vehicle.n.01"
    raise TransferError(f"{term.origin}: unknown class '{term.word_class}'; {advice}")


def _is_near(words: Sequence[str], node: Node) -> bool:
    """Whether one of these words or phrases is in the same sentence."""
    *_, top = node, *node.ancestors()
    others = sorted((one for one in top.walk() if one.text and one is not node), key=lambda one: one.start)
    wanted = {spelling_key(word).lower().replace(" ", "") for word in words}
    longest = max(map(len, wanted), default=0)
    for at in range(len(others)):
        before = ""
        for word in others[at : at + longest]:
            if not wanted.isdisjoint((before + form).lower() for form in (word.text, word.lemma)):
                return True
            before += word.text
    return False
