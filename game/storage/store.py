"""What the game asks of storage. No call waits for the disk, and trouble becomes a notice."""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.background import Executor
from game.i18n import HanoiError, Message
from game.model.attempt import Attempt
from game.model.players import GUEST, Player, clean_name
from game.model.results import Entry, VersusResult
from game.storage import writes
from game.storage.keeper import Change, Keeper
from game.storage.notices import StoreNotices, reason_for
from game.storage.onlooker import Onlooker
from game.storage.reads import LAST_PLAYER, StoreSnapshot, Wanted
from game.storage.rows import SavedGame
from game.storage.tasks import Task, Tasks
from game.storage.view import StoreView

if TYPE_CHECKING:
    from game.storage.mending import MendedStore

_RETRY_SECONDS = 1
_OPENING_SECONDS = 10  # After this long without an answer, a guest may play.
_CLOSING_SECONDS, _SLOW_CLOSING_SECONDS = 0.25, 3
# A stamp gets up to this many random nanoseconds, since two windows may read the same time from a
# coarse clock.
_JITTER_NANOSECONDS = 10_000


class Reply(NamedTuple):
    """How a request ends. One of the two is called, between frames."""

    on_done: Callable[[Player], object]
    on_refused: Callable[[Message], object]


class Store(StoreView):
    """The player is a guest until the file has said who is playing, and whenever it cannot."""

    def __init__(
        self,
        home: Path,
        notify: Callable[[Message], None],
        executor: Executor,
        now: Callable[[], datetime],
        random: Random,
        player_name: str = "",
        keeps_nothing: bool = False,
    ) -> None:
        """A clean `player_name` chooses the player, and adds them if they are new.

        A store that `keeps_nothing` seats a guest, and only reads.
        """
        super().__init__()
        self._notify, self._now, self._random = notify, now, random
        self._keeper = (Onlooker if keeps_nothing else Keeper)(home / "hanoi.db", self._mended)
        self._notices = StoreNotices(home / "hanoi.db", notify)
        self._tasks = Tasks(executor, self._round_ended)
        self._revision: object = None
        self._last_stamp = 0
        self._has_written = False
        # This counts the seconds since the store was last opened or retried, or last failed.
        self._waited = 0.0
        if player_name:
            add = partial(writes.add_player_unless_named, player=Player(self._stamp(), player_name))
            self._tasks.put("newcomer", self._task(add, self._read))
        self._open(GUEST.id if keeps_nothing else player_name or LAST_PLAYER)
        self._check()
        self.update(0)

    def update(self, seconds: float) -> bool:
        """Takes in any answers, and returns whether there were some. Failed work is retried."""
        self._waited += seconds
        if self._notices.trouble and self._waited >= _RETRY_SECONDS:
            self._waited = 0
            self._tasks.start()
        if self.is_opening and self._waited >= _OPENING_SECONDS:
            self._round_ended(TimeoutError())
        has_answers = self._tasks.deliver()
        self._notices.update(seconds)
        return has_answers

    def refresh(self) -> None:
        """Picks up what other windows have achieved."""
        wanted = self._wanted
        read = partial(self._keeper.read, wanted, self._revision)
        self._tasks.put(
            "read", Task(read, partial(self._take, wanted), self._refused, is_read=True)
        )

    def switch_to(self, player: Player) -> None:
        self._open(player.id)

    def add_player(self, name: str, reply: Reply) -> None:
        """Like `rename_player`, it raises a HanoiError at once if nobody could have that name."""
        player = Player(self._stamp(), clean_name(name))
        self._request(partial(writes.add_player, player=player), player, reply)

    def rename_player(self, player: Player, name: str, reply: Reply) -> None:
        renamed = Player(player.id, clean_name(name))
        self._request(
            partial(writes.rename_player, player=player, name=renamed.name), renamed, reply
        )

    def remove_player(self, player: Player, reply: Reply) -> None:
        def removed(player: Player) -> None:
            if player.id == self.player.id:
                self._open(LAST_PLAYER)
            reply.on_done(player)

        remove = partial(writes.remove_player, player=player, fresh_id=self._stamp())
        self._request(remove, player, reply._replace(on_done=removed))

    def save_game(self, attempt: Attempt) -> None:
        """Saves the game. Without a new move, it never replaces what another window has saved."""
        present, has_moved = self._present, attempt.has_unsaved_move
        saved, is_kept = present.saved, attempt is present.game
        if attempt.solved or not attempt.history:
            if not is_kept:
                return
            # This stamp ends our own game, but not one that another window has saved since.
            present.saved, present.game = SavedGame(saved.stamp + 1), None
        elif is_kept or has_moved:
            stamp = max(self._stamp(), saved.stamp + 1) if has_moved else saved.stamp
            present.saved = saved.updated(attempt, attempt.unsaved_from if is_kept else 0, stamp)
            present.game = attempt
            attempt.unsaved_from, attempt.has_unsaved_move = len(attempt.history), False
        else:
            return
        self._write_game(self.player, present.saved, has_moved)

    def add_result(self, entry: Entry) -> Entry:
        """Returns the entry as it is kept, with its player and its stamp."""
        entry = self._add_entry(self.player, entry)
        if self.player == GUEST and self._notices.trouble:
            self._notify(Message("store.now_unsaved_as_guest"))
        return entry

    def add_match(self, result: VersusResult) -> None:
        """Counts the match if its two players keep a tally. Neither need be the present player."""
        if self.tally(result.winner, result.loser) is not None:
            self._add_entry(result.winner, result.entry())

    def remember(self, name: str, value: str) -> None:
        self.choices[name] = self._present.choices[name] = value
        choose = partial(writes.set_choice, player=self.player, name=name, value=value)
        self._write(self.player, ("choice", name), choose)

    def remember_a_move(self) -> None:
        if "has_moved" not in self.choices:
            self.remember("has_moved", "yes")

    def may_close(self) -> bool:
        """Whether the window may close.

        The first time that closing would lose progress, it warns the player and returns False.
        """
        notices = self._notices
        if notices.unsaved and not notices.has_warned_of_closing:
            self._finish(_CLOSING_SECONDS)
            if notices.unsaved:
                notices.warn_of_closing()
                return False
        return True

    def close(self) -> None:
        if self._has_written:
            self._check()
        is_hopeless = self._notices.trouble or self._notices.has_warned_of_closing
        is_worth_waiting = self._has_written and not is_hopeless
        self._finish(_SLOW_CLOSING_SECONDS if is_worth_waiting else _CLOSING_SECONDS)

    def _finish(self, seconds: float) -> None:
        self._tasks.start()
        self._tasks.wait(seconds)
        self.update(0)

    def _stamp(self) -> int:
        """A number that no other window will choose, and greater than our last."""
        moment = round(self._now().timestamp() * 1e9) + self._random.randrange(_JITTER_NANOSECONDS)
        self._last_stamp = max(moment, self._last_stamp + 1)
        return self._last_stamp

    def _open(self, wanted: Wanted) -> None:
        self._seat_guest()
        self._wanted, self.is_opening, self._waited = wanted, wanted != GUEST.id, 0
        self._read()

    def _read(self) -> None:
        self._revision = None
        self.refresh()

    def _take(self, wanted: Wanted, snapshot: StoreSnapshot | None) -> None:
        """Shows a snapshot that has just been read, unless the player has changed."""
        if wanted != self._wanted:  # The player has changed since this was asked for.
            self.refresh()
        elif snapshot:
            self._revision = snapshot.revision
            if snapshot.progress and self.player == GUEST:
                self._greet(snapshot)
            elif not snapshot.progress and wanted != GUEST.id and isinstance(wanted, int):
                self._notify(Message("store.removed_elsewhere"))
                self._open(GUEST.id)
            else:
                self._show(snapshot)

    def _greet(self, snapshot: StoreSnapshot) -> None:
        """A guest who has begun to play stays a guest, since nobody knows whose game it is."""
        if self._present.is_empty:
            self._show(snapshot)
            if self._wanted != LAST_PLAYER:
                self._write(self.player, "turn", partial(writes.set_turn, player=self.player))
            if not self.is_opening:
                self._notify(Message("store.now_open", name=self.player.label))
        else:
            self._show(snapshot._replace(progress=None))
            self._notify(Message("store.now_open_for_guest"))
        self._wanted, self.is_opening = self.player.id, False

    def _round_ended(self, trouble: Exception | None) -> None:
        self._notices.report(trouble, is_guest=self.player == GUEST)
        if trouble:
            self.is_opening, self._waited = False, 0

    def _check(self) -> None:
        self._tasks.put("check", Task(self._keeper.check, lambda _: None, self._refused))

    def _mended(self, mended: "MendedStore") -> None:
        """This is called off the frame."""
        self._tasks.call_back(partial(self._notices.mended, mended))
        self._tasks.call_back(self._write_all_again)

    def _write_all_again(self) -> None:
        """Repeats this window's writes, which the damage may have cost. Repeating one is safe."""
        for player in self.players:
            played = self._played[player.id]
            for entry in played.entries:
                self._write_entry(player, entry)
            if played.saved.stamp:
                self._write_game(player, played.saved, has_moved=False)
        self._read()

    def _add_entry(self, player: Player, entry: Entry) -> Entry:
        entry = entry._replace(player=player.id, stamp=self._stamp())
        self._played[player.id].entries.append(entry)
        self._show_entry(entry)
        self._write_entry(player, entry)
        self._notices.expect_result()
        return entry

    def _write_entry(self, player: Player, entry: Entry) -> None:
        add = partial(writes.add_entry, player=player, entry=entry)
        self._write(player, entry.stamp, add, is_progress=True)

    def _write_game(self, player: Player, game: SavedGame, has_moved: bool) -> None:
        save = partial(writes.save_game, player=player, game=game)
        self._write(player, "game", save, is_progress=has_moved)

    def _write(
        self, player: Player, what: Hashable, change: Change, is_progress: bool = False
    ) -> None:
        """Queues a change, in place of any waiting change to the same thing."""
        if player == GUEST:
            return
        key, unsaved = (player.id, what), self._notices.unsaved

        def ended() -> None:
            if unsaved.get(key) is change:
                del unsaved[key]

        if is_progress or key in unsaved:
            unsaved[key] = change
        self._has_written = True
        self._tasks.put(key, self._task(change, ended))

    def _task(self, change: Change, ended: Callable[[], None]) -> Task:
        def refused(error: Exception) -> None:
            ended()
            self._refused(error)

        return Task(partial(self._keeper.change, change), lambda _: ended(), refused)

    def _refused(self, error: Exception) -> None:
        if isinstance(error, writes.NoSuchPlayer):
            self._read()  # The answer makes this window's player a guest, and says so.
        else:
            self._notify(Message("store.refused", reason=reason_for(error)))

    def _request(self, change: Change, player: Player, reply: Reply) -> None:
        def done(_: object) -> None:
            reply.on_done(player)
            self._read()

        def refused(error: Exception) -> None:
            self.refresh()
            if isinstance(error, HanoiError):
                reply.on_refused(error.message)
            else:
                reply.on_refused(Message("store.not_done", reason=reason_for(error)))

        # The last good copy is renewed at once, because mending from an older copy could lose a new
        # player or bring back a removed one.
        work = partial(self._keeper.check, then=change)
        self._tasks.put(object(), Task(work, done, refused, is_request=True))
