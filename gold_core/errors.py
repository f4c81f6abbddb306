"""The one exception that callers are expected to catch."""


class InputError(ValueError):
    """Input that can't be used. The message is one plain sentence naming the cause."""
