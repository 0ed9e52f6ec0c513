
// The keys of the page in which answers are marked.

addEventListener("arrive", () => {
  if (!find("#marking")) return;
  const bring = (box, part, share) => box && part && (box.scrollTop += part.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight * share);
  bring(find(".pile"), find(".pile [aria-current]"), 0.4);
  bring(find("#code"), find("#code .declared"), 0.15);
  scrollTo(0, 0);
  find("#mark").focus({preventScroll: true});
  find("#mark").select();
});

function give(preset) {
  if (isBusy()) return;
  const mark = find("#mark"), comment = find("#comment");
  // A plain mark takes away only the comment that went with another mark, and a comment alone takes away no mark.
  const isOutdated = comment.value === comment.defaultValue && mark.defaultValue && mark.defaultValue !== preset.dataset.mark;
  if (preset.dataset.comment || isOutdated) comment.value = preset.dataset.comment;
  if (preset.dataset.mark) mark.value = preset.dataset.mark;
  find("#save").click();
}

function write() {
  const comment = find("#comment");
  comment.focus();
  comment.setSelectionRange(comment.value.length, comment.value.length);
}

// turnPage scrolls the answer to its end and then the code, or the other way round.
function turnPage(direction) {
  const boxes = [find("#verdict"), find("#code")];
  for (const box of direction > 0 ? boxes : boxes.reverse()) {
    const before = box.scrollTop;
    box.scrollTop += direction * 0.8 * box.clientHeight;
    if (box.scrollTop !== before) return;
  }
}

addEventListener("click", ({target}) => target.closest(".preset") && give(target.closest(".preset")));

addEventListener("keydown", (event) => {
  if (!find("#marking") || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const inComment = event.target.id === "comment";
  let act;
  if (isBusy()) {
    act = () => {};
  } else if (event.key === "Enter" && !event.shiftKey && (inComment || event.target.id === "mark")) {
    act = () => event.repeat || find("#save").click();
  } else if (event.key === "Escape" && inComment) {
    act = () => find("#mark").focus();
  } else if (event.target.id !== "mark" && event.target.closest("textarea, input:not([type=checkbox])")) {
    return;
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    act = () => find(event.key === "ArrowUp" ? "#previous" : "#next").click();
  } else if (event.key === "PageUp" || event.key === "PageDown") {
    act = () => turnPage(event.key === "PageUp" ? -1 : 1);
  } else if (/^\d$/.test(event.key) && event.target.id !== "mark") {
    find("#mark").focus(); // a click in the code has taken the focus away
    find("#mark").select();
  } else if (/^\p{L}$/u.test(event.key)) {
    // Any letter that is not plainly a key of the list begins a comment, so that a sentence never scatters marks.
    const preset = find("#mark").value === find("#mark").defaultValue && find(`.preset[data-key="${event.key}"]`);
    if (preset) act = () => event.repeat || give(preset);
    else write();
  }
  if (act && !/^F\d+$/.test(event.key)) {
    event.preventDefault();
    act();
  }
});
