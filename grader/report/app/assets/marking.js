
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
  find("#mark").value = preset.dataset.mark;
  // A comment that was just typed goes with a plain mark.
  if (preset.dataset.comment || find("#comment").value === find("#comment").defaultValue) find("#comment").value = preset.dataset.comment;
  find("#save").click();
}

function write() {
  const comment = find("#comment");
  comment.focus();
  comment.setSelectionRange(comment.value.length, comment.value.length);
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
