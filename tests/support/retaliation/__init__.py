"""Test support for Retaliation."""
