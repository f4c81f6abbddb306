"""The two ways in which a model fails."""

from gold_core.errors import InputError


class ModelUnavailable(InputError):
    """No problem can be put to the model until the operator fetches it or mends a setting."""


class NoReply(Exception):
    """The model gave nothing for this problem. The message becomes an `unsolved` result's."""
