"""Nemesis: Retaliation, with the Exertion module."""
