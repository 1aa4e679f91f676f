"""What each Action does: rows of data over a few verbs and targets."""
