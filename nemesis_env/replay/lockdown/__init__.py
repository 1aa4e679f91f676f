"""Lockdown in pictures and plain words."""
