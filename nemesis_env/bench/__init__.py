"""Speed under random legal play, ours beside other environments'.

A decision is: build the observation and the mask, pick a legal action uniformly, and apply it.
Resets and chance cost time but are not counted.
"""
