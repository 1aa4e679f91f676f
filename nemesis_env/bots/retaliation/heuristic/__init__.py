"""The heuristic bot for Retaliation: dangers, aims, a route, and a worth for each Verb."""
