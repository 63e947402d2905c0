"""Look up a word, add an entry, check a dictionary, or get suggestions for one from a document."""

from transfer_mt.cli.dictionary import add, check, lookup, suggest

NAME = "dict"
COMMANDS = (lookup, add, check, suggest)
