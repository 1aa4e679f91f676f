"""Lockdown's own bots."""
