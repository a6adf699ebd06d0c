"""Learning environments and training sets. See docs/learning.md."""

from . import _extra  # noqa: F401
from ._batch import Batch, Step
from ._layout import Layout
from ._many_seats import ManySeats as env
from ._self_play import self_play
from ._single_seat import SingleSeat
from ._training_set import TrainingSet, TrainingSetError, training_examples

__all__ = [
    "Batch",
    "Layout",
    "SingleSeat",
    "Step",
    "TrainingSet",
    "TrainingSetError",
    "env",
    "self_play",
    "training_examples",
]
