"""What is known of a picture as a page."""

from dataclasses import dataclass

import numpy as np

from gold_core.diagram.record import Box


@dataclass(frozen=True)
class Question:
    """What a picture asks, for a person to confirm. `doubtful_words` were read unsurely."""

    text: str = ""
    choices: tuple[str, ...] = ()
    doubtful_words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Proposal:
    """A figure's box, and the question that goes with it. A page of text alone has no box."""

    box: Box | None
    question: Question


@dataclass(frozen=True)
class Sheet:
    """A picture as a page. Boxes are in its pixels after `turns` quarter turns clockwise.

    The likeliest proposal comes first, and a plain figure has none. `box` holds every figure that
    may be meant, and `writing` is a mask of the running text, at a scale of its own.
    """

    turns: int = 0
    proposals: tuple[Proposal, ...] = ()
    box: Box | None = None
    writing: np.ndarray | None = None
    problems: int = 0  # how many the page holds
    is_photo: bool = False
    slope: float = 0  # the degrees by which its lines still fall
    pens: tuple[np.ndarray, ...] = ()  # the hues of the inks that a pupil has worked in

    def question_for(self, crop: Box | None) -> Question:
        """The question of the figure that a box has most of, or else of the likeliest."""

        def shared(proposal: Proposal) -> float:
            if not crop or not proposal.box:
                return 0
            low, high = np.maximum(crop, proposal.box)[:2], np.minimum(crop, proposal.box)[2:]
            return float((high - low).clip(0).prod())

        return max(self.proposals, key=shared).question if self.proposals else Question()
