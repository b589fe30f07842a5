"""A lesson as a list of steps that playback can run."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar, overload

from game.core.position import Move, Position


class ScriptStep(Protocol):
    @property
    def position(self) -> Position: ...

    @property
    def move(self) -> Move | None: ...


_Step = TypeVar("_Step", bound=ScriptStep)


class Lazy(Sequence[_Step]):
    """Steps that are worked out when asked for: a lesson has thousands, and shows one."""

    def __init__(self, keys: Sequence[int], make: Callable[[int], _Step]) -> None:
        self._keys, self._make = keys, make

    def __len__(self) -> int:
        return len(self._keys)

    @overload
    def __getitem__(self, index: int) -> _Step: ...

    @overload
    def __getitem__(self, index: slice) -> "Lazy[_Step]": ...

    def __getitem__(self, index: int | slice) -> "_Step | Lazy[_Step]":
        if isinstance(index, slice):
            return Lazy(self._keys[index], self._make)
        return self._make(self._keys[index])


class Script(Generic[_Step]):
    """Step 0 is the opening picture; each later step's `move` leads to its `position`."""

    def __init__(self, steps: Sequence[_Step]) -> None:
        self.steps = steps
        self.length = len(steps) - 1

    def position_at(self, k: int) -> Position:
        return self.steps[k].position

    def moves(self, k: int = 0) -> Iterator[Move | None]:
        return (step.move for step in self.steps[k + 1 :])
