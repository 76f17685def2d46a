// The search box. Each item of searchIndex is [kind, name, description, address].
"use strict";

(() => {
  const kinds = ["paper", "result", "finding", "manual", "number", "library", "taken"];
  const most = 30;
  const box = document.createElement("input");
  Object.assign(box, {id: "site-search", type: "search", placeholder: "Search results, IDs, findings"});
  box.setAttribute("aria-label", "Search");
  const hits = document.createElement("ul");
  hits.id = "site-hits";
  document.getElementById("titlearea").append(box, hits);

  const part = (tag, text) => Object.assign(document.createElement(tag), {textContent: text});

  box.addEventListener("input", () => {
    const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
    hits.replaceChildren();
    if (words.length === 0) return;
    const found = searchIndex
        .filter(([, name, what]) => words.every((word) => `${name} ${what}`.toLowerCase().includes(word)))
        .sort((a, b) => kinds.indexOf(a[0]) - kinds.indexOf(b[0]));
    for (const [kind, name, what, address] of found.slice(0, most)) {
      const link = Object.assign(part("a", name), {href: address});
      link.append(part("small", what ? `${kind}: ${what}` : kind));
      hits.appendChild(part("li", "")).append(link);
    }
    if (found.length === 0) hits.append(part("li", "Nothing is found."));
    if (found.length > most) hits.append(part("li", `and ${found.length - most} more`));
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter") hits.querySelector("a")?.click();
    if (event.key === "Escape") hits.replaceChildren();
  });
  hits.addEventListener("click", () => setTimeout(() => hits.replaceChildren()));

  // An entry that is taken stands in a list that is folded up.
  const unfold = () => {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const list = target?.closest("details");
    if (!list) return;
    list.open = true;
    target.scrollIntoView();
  };
  addEventListener("hashchange", unfold);
  addEventListener("load", unfold);
})();
