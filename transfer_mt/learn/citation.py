"""What learning needs to know of a target language, and what it assumes of one that has no adapter for it."""

from collections.abc import Callable, Collection, Sequence

from transfer_mt.languages import adapter
from transfer_mt.pipeline import Pipeline
from transfer_mt.structures import Node


class Citer:
    """Takes each word of a reference as its own dictionary form. A language's `citation.py` overrides what it must."""

    is_head_final = False
    """Whether a verb follows its object, and an adposition its noun."""
    tokenise: Callable[[str], Sequence[str]] = staticmethod(str.split)

    def words(self, text: str) -> Sequence[str]:
        return self.tokenise(text)

    def transcribed(self, name: str) -> str:
        """A name in Latin letters as the target would write its sound."""
        return name

    def lemma(self, word: str) -> str:
        """What a word's forms have in common."""
        return word.lower()

    def inside_sentence(self, word: str) -> str:
        """How the first word of a sentence is written elsewhere."""
        return word

    def is_function_word(self, word: str) -> bool:
        return not word[0].isalnum()

    def is_known(self, text: str) -> bool:
        """Whether these are the target language's own words, and not the source's spelled out."""
        return True

    def is_well_formed(self, text: str, pos: str) -> bool:
        """Whether generation can use a cited phrase as one of its category."""
        return True

    def cite(
        self,
        words: Sequence[str],
        start: int,
        end: int,
        node: Node,
        listed: Collection[str] = (),
        is_phrase: bool = False,
    ) -> tuple[str, str] | None:
        """The dictionary form and category of `words[start:end]` as a translation of `node`, if it can be one.

        `listed` are the first words of its known translations, and `is_phrase` says that it has dependents with it.
        """
        return " ".join(words[start:end]), node.pos

    def cite_marked(self, words: Sequence[str], start: int, end: int, node: Node) -> tuple[str, str] | None:
        """The same, for `node` together with the function word that relates it to its head."""
        return None

    def adposition(self, words: Sequence[str]) -> str | None:
        """The adposition among the words between a head and its dependent: "" for none, None for other words."""
        return None

    def postposition(self, words: Sequence[str]) -> str:
        """In a head-final language, the one that these words start with, if a verb could govern it."""
        return ""

    def governed(self, words: Sequence[str], dependent: Node) -> str:
        """The adposition among those words that belongs in the head's entry, if any."""
        return ""


def citer_for(pipeline: Pipeline) -> Citer:
    own = adapter(pipeline.pair.target, "citation", "Citer")
    citer: Citer = type("Citer", (own, Citer), {})(pipeline.inflector) if own else Citer()
    if pipeline.tokeniser:
        citer.tokenise = pipeline.tokeniser.words
    return citer
