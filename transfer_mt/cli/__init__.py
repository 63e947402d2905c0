"""The `transfer-mt` command. Each subcommand has `add_arguments` and `run`, and imports little until run."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from transfer_mt.cli import dictionary, evaluate, explain, learn, new_pair, pairs, rules, score, serve, translate, wsd
from transfer_mt.errors import TransferError
from transfer_mt.garbage import seldom_collected_from_now

_COMMANDS = (translate, explain, score, dictionary, wsd, evaluate, learn, rules, pairs, new_pair, serve)


def main(arguments: Sequence[str] | None = None) -> int:
    seldom_collected_from_now()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        command, options = _parse(sys.argv[1:] if arguments is None else list(arguments))
        status: int = command.run(options) or 0
        sys.stdout.flush()
    except TransferError as error:
        print(f"transfer-mt: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python would report the failed flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"transfer-mt: {error.filename or 'the output'}: {error.strerror or error}", file=sys.stderr)
        return 1
    return status


def _parse(
    arguments: list[str], commands: Sequence[Any] = _COMMANDS, name: str = "transfer-mt"
) -> tuple[Any, argparse.Namespace]:
    """A command may have `COMMANDS` of its own."""
    parser = argparse.ArgumentParser(prog=name, description="Rule-based machine translation.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in commands:
        own = getattr(command, "NAME", command.__name__.rpartition(".")[2].replace("_", "-"))
        subparser = subparsers.add_parser(own, help=command.__doc__, description=command.__doc__)
        if arguments[:1] == [own] and hasattr(command, "COMMANDS"):
            return _parse(arguments[1:], command.COMMANDS, f"{name} {own}")
        if arguments[:1] == [own]:
            command.add_arguments(subparser)
            # Intermixed, so that options may stand between the pair and the text.
            return command, subparser.parse_intermixed_args(arguments[1:])
    parser.parse_args(arguments)
    parser.error("the command must come first")
