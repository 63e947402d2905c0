"""Learning entries, choices, language models and weights from a corpus."""
