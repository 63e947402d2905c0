"""The rule language: its syntax, its checks, and what it means for a pattern to match."""
