#!/usr/bin/env bash
# manual_page.sh PROGRAM TEMPLATE: the manual page, with the commands as PROGRAM's help gives them.
set -euo pipefail
program=$1 template=$2

describe() {
  printf '.SS "recharm %s"\n' "$1"
  "$program" "$1" --help | sed 's/\\/\\e/g; s/-/\\-/g; s/'\''/\\(aq/g' | awk '
    NR == 1 { print "\\&" $0 "."; next }
    /^Usage: / { print ".PP\n.B " substr($0, 8); next }
    /\\-\\-help/ || !/^ / { next }
    /^   / { sub(/^ +/, ""); print "\\&" $0; next }
    {
      sub(/^  /, "")
      gap = index($0 "  ", "  ")
      help = substr($0, gap)
      sub(/^ +/, "", help)
      print ".TP\n\\fB" substr($0, 1, gap - 1) "\\fR"
      if (help != "") print "\\&" help
    }'
}

version=$("$program" --version | cut -d' ' -f1,2)
sed "s/@VERSION@/$version/; /@COMMANDS@/,\$d" "$template"
for command in $("$program" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p'); do
  describe "$command"
done
sed '1,/@COMMANDS@/d' "$template"
