"""The irregular forms that users' entries give their targets."""

from collections.abc import Mapping

from transfer_mt.errors import TransferError, suggestion
from transfer_mt.lexicon.dictionary_files.cells import FORM_COLUMNS
from transfer_mt.lexicon.user import UserDictionary
from transfer_mt.rule_language.patterns import Test
from transfer_mt.rule_language.statements import RuleSet

Forms = tuple[tuple[tuple[Test, ...], str], ...]


def term_forms(terms: UserDictionary, rules: RuleSet, aliases: Mapping[str, str]) -> dict[str, Forms]:
    """For each target, its forms with their conditions. A form's name is values of the features that inflect a word."""
    owners = {value: name for name in sorted(rules.inflected_by) for value in rules.features.get(name) or ()}
    found = {}
    for term in (term for file in terms.files for term in file if term.forms):
        forms = []
        for name, form in term.forms:
            values = [word.split("|") for word in aliases.get(name, name).split()]
            if form and values and all(one[0] in owners for one in values):
                forms.append((tuple(Test(owners[one[0]], frozenset(one), True) for one in values), form))
            elif name not in FORM_COLUMNS:  # These may be for the other language of a glossary that serves both ways.
                advice = suggestion(name, {*aliases, *owners} - {name}) or "write such as: plural=mice; past=ran"
                raise TransferError(f"{term.origin}: unknown form '{name}={form}'; {advice}")
        found[term.target] = tuple(sorted(forms, key=lambda one: (-len(one[0]), sum(len(t[1] or ()) for t in one[0]))))
    return found
