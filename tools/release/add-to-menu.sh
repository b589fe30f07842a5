#!/bin/sh
# Lists the game in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' -e '^#' "$here/hanoi.desktop"
    printf 'Path=%s\nExec=env ./hanoi %%f\nIcon=%s/hanoi.png\n' "$here" "$here"
} > "$menu/hanoi.desktop"
echo "Wrote $menu/hanoi.desktop"
