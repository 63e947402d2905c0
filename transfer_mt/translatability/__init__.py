"""Predict how well a sentence will be translated, and say why."""
