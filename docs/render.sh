#!/usr/bin/env bash
# The action of //docs:site: render.sh PROGRAM FOLDER. The program writes the pages and figures.
set -euo pipefail
program=$1 site=$2

mathjax=/usr/share/javascript/mathjax
if ! command -v doxygen >/dev/null || [[ ! -d $mathjax || ! -d /usr/share/doxygen-awesome-css ]]; then
  echo "The site needs the packages doxygen, doxygen-awesome-css and libjs-mathjax." >&2
  echo "tools/docs installs them." >&2
  exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$program" "$work"

# The sandbox holds links, which Doxygen would follow out of it and then fail to match.
cp -rL docs lib/include/recharm "$work"
cp -L validation/validation.h "$work/recharm"
# Of the private headers, only those that declare public names are shown.
sed -n 's/^#include "\(lib.*\)"/\1/p' lib/include/recharm/*.h | sort -u | xargs cp -L --parents -t "$work"
(
  cd "$work"
  doxygen -w html header.html footer.html unused.css
  # shellcheck disable=SC2016 # Doxygen fills in $relpath.
  sed -i 's|</head>|<link rel="icon" href="data:,"/>\n<script defer src="$relpath^search_index.js"></script>\n<script defer src="$relpath^site.js"></script>\n&|' header.html
  doxygen docs/Doxyfile

  # Doxygen links to the nested classes of a class whose only ones are private.
  grep -L 'name="nested-classes"' html/*.html | xargs sed -i 's|<a href="#nested-classes">Classes</a> &#124;||'

  # The library's classes and free functions join the search.
  awk -F'[<>]' '
    /<compound kind=/ { kind = $2; is_first = 1 }
    /<member kind=/ { member = $2 }
    /<name>/ { name = $3 }
    /<filename>/ && is_first && kind ~ /"(class|struct)"/ { item(name, $3) }
    /<filename>/ { is_first = 0 }
    /<anchorfile>/ { file = $3 }
    /<anchor>/ && kind ~ /"namespace"/ && member ~ /"function"/ && name ~ /^[a-z_0-9]+$/ { item(name "()", file "#" $3) }
    function item(name, address) {
      if (!seen[name]++) printf "searchIndex.push([\"library\", \"%s\", \"\", \"%s\"]);\n", name, address
    }' library.tag >>html/search_index.js
)
mkdir "$work/html/mathjax"
(cd "$mathjax" && cp -rL --parents MathJax.js extensions jax/element jax/input/TeX \
  jax/output/SVG/{*.js,autoload,fonts/TeX} "$work/html/mathjax")
mkdir -p "$site"
cp -r "$work/html/." "$work/figures" "$site"
