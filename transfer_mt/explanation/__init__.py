"""Say why a sentence was translated as it was."""

from transfer_mt.explanation.account import explain_sentence, sentence_record

__all__ = ["explain_sentence", "sentence_record"]
