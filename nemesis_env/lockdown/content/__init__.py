"""What is printed on the board, cards and tokens.

A `source` is L (confirmed for Lockdown), N (from base Nemesis), R (recalled) or D (our design).
"""
