"""Nemesis: Lockdown. Ids such as L-NOISE-3 refer to docs/rules/."""
