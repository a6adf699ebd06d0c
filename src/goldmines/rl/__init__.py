"""Learning environments and training sets. See docs/learning.md."""

from . import _extra  # noqa: F401
from ._encoding.graphs import GraphEncoder
from ._encoding.layout import Layout
from ._encoding.planes import PlaneEncoder
from ._encoding.symmetry import Symmetry, symmetries
from ._environments.batch import Batch, Step
from ._environments.many_seats import ManySeats as env
from ._environments.single_seat import SingleSeat
from ._training.examples import training_examples
from ._training.self_play import self_play
from ._training.training_set import TrainingSet, TrainingSetError

__all__ = [
    "Batch",
    "GraphEncoder",
    "Layout",
    "PlaneEncoder",
    "SingleSeat",
    "Step",
    "Symmetry",
    "TrainingSet",
    "TrainingSetError",
    "env",
    "self_play",
    "symmetries",
    "training_examples",
]
