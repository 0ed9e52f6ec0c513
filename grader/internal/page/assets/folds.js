"use strict";

// A link unfolds what it leads to, and printing unfolds whatever is marked to be printed.
{
  const unfold = (hash) => {
    const target = document.getElementById(hash.slice(1));
    const fold = target?.closest("details");
    if (fold && !fold.open) {
      fold.open = true;
      target.scrollIntoView();
    }
  };
  addEventListener("click", (event) => unfold(event.target.closest("a[href^='#']")?.hash ?? "#"));
  addEventListener("hashchange", () => unfold(location.hash));
  unfold(location.hash);

  const opened = [];
  addEventListener("beforeprint", () => {
    opened.push(...document.querySelectorAll("details.printed:not([open])"));
    for (const fold of opened) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of opened.splice(0)) fold.open = false;
  });
}
