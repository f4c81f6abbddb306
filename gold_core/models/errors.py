"""The two ways in which a model fails."""

from gold_core.errors import InputError

CUT_OFF = "The model's reply was cut off at its limit of tokens, so it is no answer."


class ModelUnavailable(InputError):
    """No problem can be put to the model until the operator fetches it or mends a setting."""


class NoReply(Exception):
    """The model gave no answer to this problem. The message becomes an `unsolved` result's.

    `reply` is as much as it wrote.
    """

    def __init__(self, message: str, reply: str = "") -> None:
        super().__init__(message)
        self.reply = reply
