"""Learning environments and training sets. See docs/learning.md."""

from . import _extra  # noqa: F401
from ._encoding.layout import Layout
from ._environments.batch import Batch, Step
from ._environments.many_seats import ManySeats as env
from ._environments.single_seat import SingleSeat
from ._training.examples import training_examples
from ._training.self_play import self_play
from ._training.training_set import TrainingSet, TrainingSetError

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
