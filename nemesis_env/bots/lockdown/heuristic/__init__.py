"""The heuristic bot for Lockdown: hazards, goals, a route, and a score for each Action."""
