"""The speeds, in ms a move, that the slider in Settings and the + and - buttons stop at."""

_STOPS: tuple[float, ...] = (
    *(60_000, 20_000, 10_000, 5000, 3000, 2000, 1500, 1000, 800, 600, 500, 400, 300, 200),
    *(150, 100, 50, 20, 10, 5, 1, 0.1, 0.01, 0.001),
)
_TYPICAL_FRAME_MS = 1000 / 60


def pace_ms(speed_ms: float) -> float:
    """About how long a move takes; speed 0 means one move a frame."""
    return speed_ms or _TYPICAL_FRAME_MS


def next_speed(speed_ms: float, faster: bool) -> float:
    if faster:
        return next((stop for stop in _STOPS if stop < pace_ms(speed_ms)), speed_ms)
    return next((stop for stop in reversed(_STOPS) if stop > pace_ms(speed_ms)), speed_ms)


def slider_place(speed_ms: float) -> float:
    """Where a speed lies on the slider, from 0 for the slowest to 1 for the fastest."""
    return max(sum(stop >= pace_ms(speed_ms) for stop in _STOPS) - 1, 0) / (len(_STOPS) - 1)


def speed_at(place: float) -> float:
    return _STOPS[round(place * (len(_STOPS) - 1))]
