"""Retaliation in pictures and plain words."""
