"""Scored target candidates for each source word or phrase."""
