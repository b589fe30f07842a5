"""What one line says, taken by itself.

Numbers whose role the line does not reveal stay open, to be settled for the whole file.
"""

import re
from typing import NamedTuple

from game.checker.vocabulary import Field, Words, number, tidy, words_of

SOURCE, TARGET, DISK, OPEN = "S", "T", "D", "?"


class Statement(NamedTuple):
    roles: str
    values: tuple[int, ...] = ()
    alphabet: str = ""  # of the pegs' names; empty for numbers
    wording: str = ""  # its symbols, which tell a title from the moves around it
    disks_said: int = 0  # as in "Solving 4 disks"


REMARK = Statement("remark")
GARBLED = Statement("garbled")  # looks like a move, but is none that we can read
DOUBTFUL = Statement(OPEN, (0,))  # a count, a picture or prose; a fault if rare and among moves

_PROMPT = re.compile(r"^.{0,60}?(?:enter|input|how many|number of|输入)[^:?>]{0,60}[:?]")
_DISK_COUNT = re.compile(
    r"(?:.{0,60}(?:dis[kc]s|[盘层].{0,3}数|盘子|\bn\b)[^:=?\d]{0,20}(?:\(.{0,12}\))?[:=?] ?)(\d+)"
)
_GROUP_END = re.compile(r"(?<=[\])}])\s*(?:,|(?=[\[({]))|;")
_DIRECTION = re.compile("[<>]|f.{0,24}t|t.{0,24}f|[LN][pm]{0,4}tp?[LN]")
_ONE_PEGS_DISKS = re.compile(r"(?:p[LN]|[ftvw]p?):\[?N*")  # "Source: [3, 2]"
_FIRST_MOVE = re.compile("[^L]{0,24}L[pm]{0,4}[>t]p?L")


def read_line(line: str) -> list[Statement]:
    """Empty for a blank line."""
    text = tidy(line)
    if not text:
        return []
    if said := _DISK_COUNT.fullmatch(text):
        return [REMARK._replace(disks_said=number(said[1]))]
    if re.search(r"dis[kc] -\d", text):
        return [GARBLED]
    parts: dict[str, list[Statement]] = {}  # a long line repeats a few groups
    found = []
    for part in _GROUP_END.split(_PROMPT.sub("", text)):
        if part not in parts:
            parts[part] = _read_part(words_of(part))
        found += parts[part]
    found = [statement for statement in found if statement is not REMARK]
    if DOUBTFUL in found or "[]" in text:
        shown = sorted(map(number, re.findall("[0-9]+", text)))
        if "[" in text and shown == list(range(1, len(shown) + 1)) and ">" not in text:
            return [REMARK]  # each disk once, in brackets: a picture of the pegs
        if any(SOURCE in statement.roles for statement in found):
            found = [statement for statement in found if statement != DOUBTFUL]
    return found or [REMARK]


def _read_part(words: Words) -> list[Statement]:
    if _ONE_PEGS_DISKS.fullmatch(words.symbols):
        return [REMARK]
    moves = _moves(words)
    # A move may be followed by anything that is not another: the spare peg, a picture, a total.
    first = _FIRST_MOVE.match(words.symbols)
    if first and not moves and not re.search("[<>t]", words.symbols[first.end() :]):
        moves = _moves(words._replace(symbols=first[0]))
    lead = words._replace(symbols=re.split("(?<=[>t])p?[LN]", words.symbols)[0])
    disks_said = next((value for _, value in lead.fields("M") if value > 1), 0)
    if moves:
        wording = words.symbols.replace(":", "") if len(moves) == 1 else ""
        return [move._replace(wording=wording, disks_said=disks_said) for move in moves]
    if counts := words.fields("M"):
        return [REMARK._replace(disks_said=counts[0][1])]
    return [_unreadable(words.symbols)]


def _moves(words: Words) -> list[Statement] | None:
    has_direction = bool(_DIRECTION.search(words.symbols))
    if "L" not in words.symbols:
        return _numbered(words, has_direction)
    return _lettered(words, has_direction) if len(words.alphabets) == 1 else None


def _unreadable(symbols: str) -> Statement:
    arrow = r"[LNx]p?[<>](?!\[)|wp?>p?[Lx]|^>[LN]$|^[LN]t$"
    sentence = r"[mK].{0,24}f|[mK].{0,24}t.{0,24}[LN]|fp?[LN].{0,24}t|^I?mK"
    if re.search(f"{arrow}|{sentence}|^(Lx|xL)$", symbols):
        is_prose = symbols.count("w") > 2 or ("w" in symbols and not re.search("[Kf>]", symbols))
        return DOUBTFUL if is_prose or re.search("[Dc]", symbols) else GARBLED
    return DOUBTFUL if re.fullmatch(r"\[*[LNx]{1,4}|.?>.?|I?K", symbols) else REMARK


def _split(fields: list[Field], moves: int) -> list[list[Field]] | None:
    """Several moves on a line all have the same fields."""
    size, extra = divmod(len(fields), moves)
    return None if extra else [fields[i : i + size] for i in range(0, len(fields), size)]


def _is_backwards(symbols: str) -> bool:
    """As in `C <- A`, or `to C from A`."""
    return bool(re.search("[LN]p?<p?[LN]|^[^f]*t:?p?[LN]p?K?f", symbols))


def _lettered(words: Words, has_direction: bool) -> list[Statement] | None:
    symbols, (alphabet,) = words.symbols, words.alphabets
    count, odd = divmod(symbols.count("L"), 2)
    is_picture = re.search("L:.{0,24}L:", symbols)  # "A: 3 2  B: 1"
    is_prose = "w" in symbols and not re.search("[mK]", symbols)
    if odd or (not has_direction and (is_picture or is_prose)):
        return None
    moves, is_backwards = [], _is_backwards(symbols)
    for chunk in _split(words.fields("LNK"), count) or ():
        pegs = [SOURCE, TARGET] if is_backwards else [TARGET, SOURCE]
        if [symbol for symbol, _ in chunk].count("L") != 2 or len(chunk) > 5:
            return None
        roles = "".join(pegs.pop() if s == "L" else DISK if s == "K" else OPEN for s, _ in chunk)
        moves.append(Statement(roles, tuple(value for _, value in chunk), alphabet))
    return moves


def _numbered(words: Words, has_direction: bool) -> list[Statement] | None:
    roles = _number_roles(words.symbols, has_direction)
    if not roles or roles == OPEN:
        return None
    fields = list(zip(roles, (value for _, value in words.fields("NK")), strict=True))
    moves = []
    for chunk in _split(fields, roles.count(SOURCE) or 1) or ():
        shape = "".join(role for role, _ in chunk)
        is_whole = shape.count(SOURCE) == shape.count(TARGET) == (SOURCE in roles)
        if not is_whole or len(shape) > 5 or (DISK in shape and len(shape) < 3):
            return None
        moves.append(Statement(shape, tuple(value for _, value in chunk)))
    return moves


def _number_roles(symbols: str, has_direction: bool) -> str | None:
    """Where pegs are numbers, they are the two that an arrow or a "to" stands between."""
    is_backwards = _is_backwards(symbols)
    marked = (
        re.sub("t:?(p?Np?K?)f", r"\1>", symbols)
        if is_backwards
        else re.sub("^[^NK]*t", "", symbols)
    )
    marked = re.sub(">+", ">", re.sub("[^NK>]", "", re.sub("[t<]", ">", marked)))
    if has_direction and marked != "N>N>N":
        marked = re.sub(r"N(K?)>(K?)N", r"T\1\2S" if is_backwards else r"S\1\2T", marked)
        if ">" in marked:
            return None
    elif set(symbols) & set("xwDM") and "[" not in symbols:
        return None  # bare numbers among words that we do not know are no move
    return marked.replace(">", "").replace("K", DISK).replace("N", OPEN)
