"""List the installed language pairs."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(options: argparse.Namespace) -> None:
    from transfer_mt.pair import installed_pairs, load_pair

    for name in installed_pairs():
        print(f"{name}\t{load_pair(name).description}")
