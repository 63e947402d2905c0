"""Rebuild the shipped lexicons and models from their public sources. Only maintainers run these."""
