"""From a line of text to one tree of predicates and arguments for each sentence."""
