"""Retaliation's own bots."""
