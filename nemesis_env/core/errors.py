"""Errors that callers can catch."""


class IllegalActionError(ValueError):
    """The action is not among the legal ones. The game is as it was."""


class ActionTypeError(IllegalActionError, TypeError):
    """The action is not an integer."""
