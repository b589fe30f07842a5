"""What a window shows of the store: the last snapshot, with what was played here laid over it."""

from collections import defaultdict

from game.model import rewards
from game.model.attempt import Attempt
from game.model.players import GUEST, Player
from game.model.records import TOP_SCORES, Records, best_runs, by_score
from game.model.results import VERSUS, Entry, Result, versus_id
from game.storage.reads import StoreSnapshot
from game.storage.rows import SavedGame


class Played:
    """What one player has done in this window. The file may not have all of it yet."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.choices: dict[str, str] = {}
        self.saved = SavedGame()
        self.game: Attempt | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.entries or self.choices or self.game)


class StoreView:
    """`records`, `choices` and `game` are the present player's."""

    def __init__(self) -> None:
        self.players: list[Player] = []
        self._bests: dict[int, Records] = {}
        # This is a cache, because the Records screen asks in every frame.
        self._holders: dict[str, list[tuple[Player, Result]]] = {}
        self._top_scores: set[Entry] = set()
        self._played: dict[int, Played] = defaultdict(Played)
        self._seat_guest()

    @property
    def game(self) -> Attempt | None:
        return self._present.game

    @property
    def is_newcomer(self) -> bool:
        return "has_moved" not in self.choices and self.game is None

    @property
    def disk_style(self) -> str:
        """The chosen style, as long as the records show that it was won."""
        chosen = self.choices.get(rewards.CHOICE)
        return chosen if chosen and chosen in rewards.styles_won(self.records) else rewards.USUAL

    def stars_of(self, player: Player) -> int:
        return self._bests[player.id].total_stars() if player.id in self._bests else 0

    def bests_of_all(self, level_id: str) -> list[tuple[Player, Result]]:
        """The fastest and then the shortest run of a level on this computer, or nothing."""
        if level_id not in self._holders:
            known = {player.id: player for player in self.players}
            runs = {run for number in known for run in self._bests[number].entries(level_id)}
            self._holders[level_id] = [(known[run.player], best) for run, best in best_runs(runs)]
        return self._holders[level_id]

    def top_scores(self, mode: str) -> list[tuple[Player, Entry]]:
        known = {player.id: player for player in self.players}
        runs = [run for run in self._top_scores if run.mode == mode and run.player in known]
        return [(known[run.player], run) for run in sorted(runs, key=by_score)[:TOP_SCORES]]

    def tally(self, one: Player, other: Player) -> tuple[int, int] | None:
        """How many Versus matches each has won against the other.

        It is None unless they are two different players of this store, which a guest is not.
        """
        if len({one.id, other.id} & {player.id for player in self.players}) < 2:
            return None
        return self._wins(one, other), self._wins(other, one)

    def _wins(self, winner: Player, loser: Player) -> int:
        return len(self._bests[winner.id].entries(versus_id(loser), VERSUS))

    @property
    def _present(self) -> Played:
        return self._played[self.player.id]

    def _seat_guest(self) -> None:
        """Each guest starts afresh."""
        self._played.pop(GUEST.id, None)
        self.player, self.records = GUEST, Records()
        self.choices: dict[str, str] = {}

    def _show(self, snapshot: StoreSnapshot) -> None:
        self.players, self._bests = snapshot.players, snapshot.bests
        self._top_scores, self._holders = snapshot.top_scores, {}
        if progress := snapshot.progress:
            self.player, self.records = progress.player, progress.records
            self.choices = progress.choices | self._present.choices
            if progress.saved.stamp > self._present.saved.stamp:
                self._present.saved, self._present.game = progress.saved, progress.game
        for played in self._played.values():
            for entry in played.entries:
                self._show_entry(entry)

    def _show_entry(self, entry: Entry) -> None:
        if entry.player == self.player.id:
            self.records.add(entry)
        if entry.player in self._bests:
            self._bests[entry.player].add(entry)
            self._holders.pop(entry.name, None)
            if entry.score:
                self._top_scores.add(entry)
