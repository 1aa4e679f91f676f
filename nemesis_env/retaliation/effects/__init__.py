"""What each Action does, written in the verbs of language.py."""
