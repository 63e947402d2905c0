"""Work on rules: check them for mistakes, test them, or find what a pattern matches."""

from transfer_mt.cli.rules import check, find, test

COMMANDS = (check, test, find)
