"""Bilingual entries: the shipped ones, and those that users write."""
