"""What goes wrong between us and the Hugging Face Hub, in one sentence."""

from collections.abc import Iterator
from contextlib import contextmanager

from httpx2 import HTTPError
from huggingface_hub.errors import HfHubHTTPError, HFValidationError

from gold_core.errors import InputError

_UNPAID = "the Hub asks for a paid plan"
_REFUSALS = {
    401: "the Hub needs a token with write access (set HF_TOKEN, or run `hf auth login`)",
    403: "the token may not write there",
}


@contextmanager
def hub_errors(failure: str, unpaid: str = _UNPAID) -> Iterator[None]:
    """Turn the Hub client's errors into an `InputError` that starts with `failure`.

    `unpaid` is the cause to give if the Hub asks for payment.
    """
    try:
        yield
    except HFValidationError:
        raise InputError(f"{failure}: a name on the Hub has the form OWNER/NAME.") from None
    except HfHubHTTPError as error:
        status = error.response.status_code
        said = " ".join((error.server_message or "").split()).rstrip(".")
        known = _REFUSALS | {402: unpaid}
        cause = known.get(status) or f"the Hub answered {status} {said}".strip()
        raise InputError(f"{failure}: {cause}.") from None
    except (HTTPError, OSError):
        raise InputError(f"{failure}: the Hub can't be reached.") from None
