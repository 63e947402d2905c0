"""Tools for those who write rules: checks, tests, searches, the reasons for a miss, and drawings."""
