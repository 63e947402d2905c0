"""Translation memory: reuse a stored translation, or recombine the closest ones with what the rules give."""
