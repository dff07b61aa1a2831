#!/bin/sh
# Puts Sheetapp in this user's menu and lets it open .sheet and .pack files; --remove undoes that.
# The app stays where it is, and characters are never touched.
set -eu

app=$(dirname "$(readlink -f "$0")")
files=$app/_internal/desktop
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/sheetapp.desktop
file_type=$share/mime/packages/sheetapp.xml

fail() {
    printf '%s\n' "$1" >&2
    exit 2
}

# An Exec line is unescaped twice: as a string, and then as a command.
escaped() {
    printf '%s' "$1" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g'
}

add() {
    [ -x "$app/sheetapp" ] || fail "Run the install.sh that lies beside the sheetapp program."
    # GNOME hides an entry whose program has a % in its path, even an escaped one.
    case $app in *%* | *[[:cntrl:]]*)
        fail "A menu cannot start a program in $app. Move it to a path with no % or line break." ;;
    esac
    mkdir -p "$share/applications" "$share/mime/packages" "$share/icons"
    {
        grep -v '^Exec=' "$files/sheetapp.desktop"
        printf 'Exec="%s" %%F\n' "$(escaped "$app/sheetapp")"
    } >"$entry"
    # Without their modes, since the app's folder may be read-only.
    install -m 644 "$files/sheetapp.xml" "$file_type"
    for icon in "$files"/icons/hicolor/*/apps/*; do
        install -D -m 644 "$icon" "$share/${icon#"$files"/}"
    done
}

remove() {
    rm -f "$entry" "$file_type" "$share"/icons/hicolor/*/apps/sheetapp.png \
        "$share/icons/hicolor/scalable/apps/sheetapp.svg"
}

# A desktop without one of these tools does not use its cache either.
refresh() {
    if [ -d "$2" ] && command -v "$1" >/dev/null; then "$1" "$2"; fi
}

case $* in
"")
    add
    outcome="Sheetapp is in your menu. If you move its folder, run this again."
    ;;
--remove)
    remove
    outcome="Sheetapp is out of your menu. Your characters are where they were."
    ;;
*) fail "usage: $0 [--remove]" ;;
esac
refresh update-mime-database "$share/mime"
refresh update-desktop-database "$share/applications"
touch -c "$share/icons/hicolor" # Marks any icon cache as stale.
echo "$outcome"
