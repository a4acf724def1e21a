"""Matches between bots and engines. See `python -m libmarbles.match --help`."""
