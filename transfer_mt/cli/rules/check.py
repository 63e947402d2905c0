"""Report every mistake in a pair's rules and yours, with those that are shadowed or can never fire."""

import argparse

from transfer_mt.cli.options import add_pair, translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair(parser)


def run(options: argparse.Namespace) -> int:
    from transfer_mt.authoring.find import phrases_as_words
    from transfer_mt.authoring.lint import doubts
    from transfer_mt.rule_language.mistakes import RuleError

    try:
        pipeline = translator(options).pipeline
        mistakes = doubts(pipeline.rules) + phrases_as_words(pipeline)
        if pipeline.pair.word_list or pipeline.pair.spacy:
            pipeline.parser  # noqa: B018 - loading it checks it
    except RuleError as error:
        faulty = {mistake[:2] for mistake in error.mistakes}
        mistakes = error.mistakes + [
            one for one in (doubts(error.partial) if error.partial else ()) if one[:2] not in faulty
        ]
    if mistakes:
        raise RuleError(sorted(mistakes))
    print("no mistakes")
    return 0
