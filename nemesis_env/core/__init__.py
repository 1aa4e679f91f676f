"""Machinery that every game shares: the agenda, chance, decks, layouts and the Game interface."""
