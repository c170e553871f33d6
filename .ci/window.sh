# Functions for scripts that use the real window, with real keys and clicks. Source it with the
# program's command line in `program`, under an X server of 1366×768.
ci=$(dirname "${BASH_SOURCE[0]}")
[ -n "${IS_ON_OWN_BUS:-}" ] || IS_ON_OWN_BUS=1 GSETTINGS_BACKEND=memory exec dbus-run-session -- "$0" "$@"
for property in IsEnabled ScreenReaderEnabled; do
    gdbus call --session --dest org.a11y.Bus --object-path /org/a11y/bus \
        --method org.freedesktop.DBus.Properties.Set org.a11y.Status $property '<true>' > /dev/null
done

data=$(mktemp -d)
finish() {
    [ "$?" = 0 ] || [ -z "${SCREENSHOTS:-}" ] || import -window root "$SCREENSHOTS/failure.png"
    kill -9 "${pid:-}" 2> /dev/null || true
    rm -rf "$data"
}
trap finish EXIT
cp -r "$ci/../tests/fixtures/drill/." "$data"
echo '(version: 1, animations: false)' > "$data/settings.ron"

sql() { sqlite3 -readonly -cmd '.timeout 5000' "$data/records.sqlite" "$1"; }
# The second argument is room enough for the unpacked snapshot.
snapshot='CAST(sqlar_uncompress(packed, 20000000) AS TEXT)'
saved() { sql "SELECT json_extract($snapshot, '\$.$1') FROM (SELECT packed FROM duels ORDER BY saved DESC LIMIT 1)"; }
duel() { saved "game.OnScreen.duel.$1"; }

# expect VALUE COMMAND…: waits for the command to print the value.
expect() {
    for _ in $(seq 200); do
        [ "$("${@:2}" 2> /dev/null)" = "$1" ] && return
        sleep 0.2
    done
    echo "line ${BASH_LINENO[*]}: expected $1, found $("${@:2}")" >&2
    exit 1
}

start() {
    "${program[@]}" --data-dir "$data" --lang en "$@" &
    pid=$!
    window=$(timeout 90 xdotool search --sync --onlyvisible --name '^Math Duel$' | head -n 1)
    xdotool windowmove "$window" 0 0 windowsize "$window" 1366 768 windowfocus "$window" sleep 1
}
crash() { kill -9 "$pid"; wait "$pid" 2> /dev/null || true; }
press() { for key in "$@"; do xdotool key "$key" sleep "${PAUSE:-0.6}"; done; }
write() { xdotool type --delay 40 -- "$1"; sleep "${PAUSE:-0.6}"; }
see() { /usr/bin/python3 "$ci/screen.py" see "$1"; }
heard() { /usr/bin/python3 "$ci/screen.py" read "$1"; }
choose() { /usr/bin/python3 "$ci/screen.py" focus "$1"; sleep "${PAUSE:-0.6}"; press Return; }
click() {
    local x y point
    point=$(/usr/bin/python3 "$ci/screen.py" click "$1")
    read -r x y <<< "$point"
    xdotool mousemove --window "$window" "$x" "$y" sleep 0.2 click 1 sleep "${PAUSE:-0.6}"
}
look() { [ -z "${SCREENSHOTS:-}" ] || import -window root "$SCREENSHOTS/$1.png"; }

is_asked() { [ "$(sql 'SELECT count(*) FROM challenges')" = 1 ]; }
has_ended() { [ -n "$(duel outcome)" ]; }

# move KEY…: presses them, and waits for the duel to change. A slow window may have dropped one.
move() {
    local before
    before=$(saved game)
    press "$@"
    for _ in $(seq 25); do
        [ "$(saved game)" = "$before" ] || { sleep "${PAUSE:-0.6}"; return; }
        sleep 0.2
    done
}

# Attacks with the first monster that can, or else goes on with the turn. Only the second player
# summons, so that the duel has a winner soon.
play_cards() {
    for _ in $(seq 60); do
        if is_asked || has_ended; then return; fi
        case $(($(duel turn) % 2))$(duel prompt) in
            0*NormalSummon*) move 1 1 ;;
            *'"Attack"]'*) move 1 ;;
            *AttackTarget*'"Direct"'*) move d ;;
            *AttackTarget* | *'"Pick"'*) move 1 ;;
            *'"GoTo":"Battle"'*) move b ;;
            *'"ask":"Move"'*) move e ;;
            *) move Return ;;
        esac
    done
    echo "no question came: $(duel prompt)" >&2
    exit 1
}
