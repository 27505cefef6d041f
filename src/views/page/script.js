// Shows a page step by step, and marks its questions. The program has worked out every figure, hint
// and reply beforehand, so this only shows them and compares numbers, as strings of digits.
(function () {
  "use strict";

  const TRIES = 3;
  const EMPTY_BOX = "The box is empty. Send it empty once more to see the answer.";
  const NO_NUMBER = "Type one whole number, in digits alone: a page cannot work out a formula.";
  const steps = all(document, "section");
  const films = new Map(); // for each step, the figures whose frames play on the way to the next
  const questions = [];
  const score = document.querySelector(".score"); // a quiz has one, as its last step
  let current = 0;

  function all(parent, selector) {
    return Array.from(parent.querySelectorAll(selector));
  }

  function add(parent, tag, className, text) {
    const element = parent.appendChild(document.createElement(tag));
    element.className = className;
    element.textContent = text || "";
    return element;
  }

  function addButton(parent, className, text, action) {
    const button = add(parent, "button", className, text);
    button.type = "button";
    button.addEventListener("click", (event) => {
      action();
      // After a click with the mouse, Enter and Space should go on, not press the button again.
      if (event.detail > 0 && document.activeElement === button) focusStep();
    });
    return button;
  }

  // A button that is really disabled would lose the keyboard's focus.
  function setUsable(button, isUsable) {
    button.setAttribute("aria-disabled", String(!isUsable));
  }

  // Frames

  // Each frame is there twice, for a wide screen and for a narrow one.
  function makeFilm(wide) {
    const figures = [wide, wide.nextElementSibling];
    const count = wide.children.length;
    const controls = add(wide.parentNode, "div", "frames");
    figures[1].after(controls);
    const film = { at: 0, last: count - 1, show };
    const earlier = addButton(controls, "", "‹ Earlier", () => show(film.at - 1));
    const label = add(controls, "span", "");
    const later = addButton(controls, "", "Later ›", () => show(film.at + 1));
    label.setAttribute("role", "status");

    function show(frame) {
      film.at = Math.max(0, Math.min(frame, film.last));
      for (const figure of figures) {
        all(figure, "svg").forEach((svg, i) => svg.classList.toggle("shown", i === film.at));
      }
      label.textContent = `frame ${film.at + 1} of ${count}`;
      setUsable(earlier, film.at > 0);
      setUsable(later, film.at < film.last);
    }

    figures.forEach((figure) => figure.classList.add("film"));
    show(film.last);
    return film;
  }

  function setUpFrames(step) {
    films.set(step, []);
    for (const wide of all(step, "figure.wide")) {
      const film = wide.children.length > 1 ? makeFilm(wide) : null;
      if (film && wide.classList.contains("play")) films.get(step).push(film);
    }
  }

  // Tables

  // The cells after a row's title.
  function rowEnd(row) {
    return Array.from(row.cells).slice(1);
  }

  // A question's values must all be in sight, so the columns that do not fit go on below.
  function breakTable(block) {
    const rows = all(block, "tr");
    const isTooWide = () => block.scrollWidth > block.clientWidth && rows[0].cells.length > 2;
    if (rows[0].cells[0].scope !== "row" || !isTooWide()) return;
    const rest = block.cloneNode(true);
    all(rest, "tr").forEach((row) => rowEnd(row).forEach((cell) => cell.remove()));
    const titles = all(rest, "th");
    while (isTooWide()) rows.forEach((row, i) => titles[i].after(row.lastElementChild));
    // The program may have broken the same table already, as it would for a terminal.
    const following = block.nextElementSibling;
    if (following && all(following, "th[scope=row]").length === rows.length) {
      all(following, "tr").forEach((row, i) => titles[i].parentNode.append(...rowEnd(row)));
      following.remove();
    }
    block.after(rest);
    breakTable(rest);
  }

  // Code

  function setUpCode(code) {
    const frame = add(code.parentNode, "div", "listing");
    code.replaceWith(frame);
    const button = addButton(frame, "copy", "Copy", async () => {
      try {
        await navigator.clipboard.writeText(`${code.textContent}\n`);
        button.textContent = "Copied";
      } catch (refusal) {
        window.getSelection().selectAllChildren(code);
        button.textContent = "Selected: copy it now";
      }
      setTimeout(() => (button.textContent = "Copy"), 3000);
    });
    frame.append(code);
  }

  // Questions

  // The number as the program spells it, or null. As at the prompt, the last side of an equation
  // counts, and words after the number are ignored.
  function readNumber(text) {
    const side = text.split("=").pop().trim();
    const parts = /^([-−+]?)\s*0*(\d+)(?:\.0+)?(?:(?:[ .!?]|[a-z]{2})[a-z .!?]*)?$/i.exec(side);
    if (!parts) return null;
    const isNegative = parts[1] !== "" && parts[1] !== "+" && parts[2] !== "0";
    return (isNegative ? "-" : "") + parts[2];
  }

  function say(question, look, text) {
    question.verdict.className = `verdict ${look}`;
    question.verdict.textContent = text;
    question.element.scrollIntoView({ block: "nearest" });
  }

  function settle(question) {
    question.isSettled = true;
    question.element.classList.add("settled");
    question.input.readOnly = true;
    question.step.focus({ preventScroll: true });
    showScore();
  }

  function showAnswer(question) {
    question.isMissed = question.isMissed || !question.isSettled;
    question.element.classList.add("shown");
    question.answer.open = true;
    settle(question);
    question.answer.scrollIntoView({ block: "nearest" });
  }

  function showHint(question) {
    const hint = question.hints[question.hintsShown];
    if (!hint) {
      say(question, "", "That was the last hint.");
      return;
    }
    hint.hidden = false;
    hint.open = true;
    question.hintsShown += 1;
    setUsable(question.hintButton, question.hintsShown < question.hints.length);
    say(question, "", "");
  }

  function mark(question, number) {
    const reply = question.replies.find((item) => item.dataset.number === number);
    if (reply === question.replies[0]) {
      say(question, "right", reply.textContent);
      question.answerButton.textContent = "Show the working";
      settle(question);
      return;
    }
    question.misses += 1;
    question.isMissed = true;
    const words = [reply ? reply.textContent : `No, it is not ${number}.`];
    const triesAgain = question.misses < TRIES;
    if (triesAgain && !reply && question.nudge) words.push(question.nudge.textContent);
    if (triesAgain) words.push("Try again.");
    say(question, "wrong", words.join(" "));
    if (triesAgain) question.input.select();
    else showAnswer(question);
  }

  function takeReply(question) {
    const text = question.input.value.trim();
    const number = readNumber(text);
    const wasWarned = question.verdict.textContent === EMPTY_BOX;
    if (question.isSettled) return;
    if (number !== null) {
      mark(question, number);
    } else if (text === "") {
      // Enter also moves through the page, so one press too many must not give the answer away.
      say(question, "", wasWarned ? "" : EMPTY_BOX);
      if (wasWarned) showAnswer(question);
    } else if (/^(hint|\?)$/i.test(text)) {
      question.input.value = "";
      showHint(question);
    } else {
      say(question, "", `${NO_NUMBER} That was not counted as a try.`);
      question.input.select();
    }
  }

  function makeForm(question, index) {
    const form = add(question.element, "form", "");
    const asked = question.element.querySelector(".asked");
    question.element.querySelector(".blank").after(form);
    asked.id = `asked-${index + 1}`;
    question.input = add(form, "input", "");
    question.input.setAttribute("aria-labelledby", asked.id);
    question.input.autocomplete = "off";
    question.input.placeholder = "your answer";
    // A phone's pad of digits may have no minus sign.
    if (!question.replies[0].dataset.number.startsWith("-")) question.input.inputMode = "numeric";
    add(form, "button", "check", "Check");
    question.hintButton = addButton(form, "give-hint", "Hint", () => showHint(question));
    question.answerButton = addButton(form, "give-answer", "Show the answer", () => {
      showAnswer(question);
    });
    question.verdict = add(form, "p", "verdict");
    question.verdict.setAttribute("role", "status");
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      takeReply(question);
    });
  }

  function setUpQuestion(element, index) {
    const question = {
      element,
      step: element.closest("section"),
      replies: all(element, ".replies li"), // the right one first
      nudge: element.querySelector(".nudge"),
      hints: all(element, ".hint"),
      answer: element.querySelector(".answer"),
      hintsShown: 0,
      misses: 0,
      isMissed: false,
      isSettled: false,
    };
    question.hints.forEach((hint) => (hint.hidden = true));
    element.setAttribute("aria-live", "polite");
    makeForm(question, index);
    questions.push(question);
  }

  function addLinks(parent, opening, listed) {
    if (listed.length === 0) return;
    const line = add(parent, "p", "", `${opening}: question${listed.length > 1 ? "s" : ""} `);
    listed.forEach((question, i) => {
      line.append(i > 0 ? ", " : "");
      add(line, "a", "", question.step.id).href = `#${question.step.id}`;
    });
  }

  function showScore() {
    if (!score) return;
    const right = questions.filter((question) => question.isSettled && !question.isMissed);
    const open = questions.filter((question) => !question.isSettled && !question.isMissed);
    const marks = score.lastElementChild;
    score.classList.toggle("begun", open.length < questions.length);
    marks.textContent = "";
    add(marks, "p", "total", `${right.length} of ${questions.length} right at the first try.`);
    addLinks(marks, "With a hint", right.filter((question) => question.hintsShown > 0));
    addLinks(marks, "To look at again", questions.filter((question) => question.isMissed));
    addLinks(marks, "Not answered yet", open);
  }

  // On paper nothing can be unfolded, so the answers are listed at the end.
  function listAnswers() {
    if (questions.length === 0) return;
    const list = add(document.querySelector("main"), "aside", "answers");
    add(list, "h2", "", "Answers");
    for (const question of questions) {
      const entry = add(list, "div", "");
      const asked = question.element.querySelector(".asked");
      add(entry, "h3", "", `${question.step.id}. ${asked.textContent}`);
      entry.append(question.answer.querySelector(".working").cloneNode(true));
    }
  }

  // Moving from step to step

  const bar = add(document.body, "nav", "");
  const progress = add(bar, "progress", "");
  const backButton = addButton(bar, "back", "‹ Back", () => move(-1));
  const place = add(bar, "span", "place");
  const nextButton = addButton(bar, "next", "Next ›", () => move(1));
  const moreButton = addButton(bar, "more", "More below ↓", () => scrollOrMove(1));

  function focusStep() {
    steps[current].focus({ preventScroll: true });
  }

  function room() {
    return bar.getBoundingClientRect().top;
  }

  // Narration often speaks of the result before it, so that stays in view above, if there is room.
  // With a margin, the browser's own jump to the address ends in the same place.
  function scrollToStep() {
    const step = steps[current];
    const spare = Math.max(0, room() - step.offsetHeight);
    step.style.scrollMarginTop = `${current === 0 ? room() : spare * 0.8}px`;
    step.scrollIntoView();
  }

  function showStep(index, fromLater) {
    current = Math.max(0, Math.min(index, steps.length - 1));
    steps.forEach((step, i) => {
      step.classList.toggle("current", i === current);
      step.classList.toggle("coming", i > current);
      const isOver = i < current || (i === current && fromLater);
      films.get(step).forEach((film) => film.show(isOver ? film.last : 0));
    });
    const count = steps.length - (score ? 1 : 0);
    place.textContent = current < count ? `${current + 1} of ${count}` : "Score";
    progress.value = current + 1;
    showScore();
    scrollToStep();
    setButtons();
    if (!bar.contains(document.activeElement)) focusStep();
    history.replaceState(null, "", `#${current + 1}`);
  }

  function filmToPlay(by) {
    return films.get(steps[current]).find((film) => film.at !== (by > 0 ? film.last : 0));
  }

  // How many pixels of the step are off the screen: below, or for -1 above. A margin is not missed.
  function unseen(by) {
    const box = steps[current].getBoundingClientRect();
    const pixels = by > 0 ? box.bottom - room() : -box.top;
    return pixels > parseFloat(getComputedStyle(steps[current]).fontSize) ? pixels : 0;
  }

  function setButtons() {
    moreButton.hidden = unseen(1) === 0;
    setUsable(backButton, current > 0 || Boolean(filmToPlay(-1)));
    setUsable(nextButton, current < steps.length - 1 || Boolean(filmToPlay(1)));
  }

  // `by` is 1 or -1.
  function move(by) {
    const film = filmToPlay(by);
    if (film) film.show(film.at + by);
    else if (steps[current + by]) showStep(current + by, by < 0);
    setButtons();
  }

  // A clicker has no other way to bring the rest of a tall step into view.
  function scrollOrMove(by) {
    if (unseen(by) > 0) window.scrollBy(0, by * Math.min(unseen(by), room() * 0.8));
    else move(by);
  }

  function waitingQuestion() {
    return questions.find((question) => question.step === steps[current] && !question.isSettled);
  }

  function answerOrMove() {
    if (waitingQuestion()) waitingQuestion().input.focus();
    else scrollOrMove(1);
  }

  const keys = new Map([
    ["ArrowRight", () => move(1)],
    ["ArrowLeft", () => move(-1)],
    ["ArrowDown", () => scrollOrMove(1)],
    ["ArrowUp", () => scrollOrMove(-1)],
    ["PageDown", () => scrollOrMove(1)],
    ["PageUp", () => scrollOrMove(-1)],
    [" ", (event) => scrollOrMove(event.shiftKey ? -1 : 1)],
    ["Enter", answerOrMove],
    ["Home", () => showStep(0, false)],
    ["End", () => showStep(steps.length - 1, true)],
  ]);

  // Whether the element that has the focus needs this key for itself.
  function keepsKey(target, key) {
    if (target.matches("input:read-write")) {
      return key === "Enter" || (target.value !== "" && !key.startsWith("Page"));
    }
    if (target.matches("button, summary, a")) return key === "Enter" || key === " ";
    const scrolls = target.matches(".table, pre") && target.scrollWidth > target.clientWidth;
    return scrolls && (key === "ArrowLeft" || key === "ArrowRight");
  }

  function takeKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const typedAt = questions.find((question) => question.input === event.target);
    if (typedAt && event.key === "Enter" && event.repeat) {
      event.preventDefault(); // a key that is held down would use up the tries
    } else if (keys.has(event.key) && !keepsKey(event.target, event.key)) {
      event.preventDefault();
      keys.get(event.key)(event);
    } else if (!typedAt && /^[-\dh?]$/.test(event.key) && waitingQuestion()) {
      waitingQuestion().input.focus(); // and the key goes there
    }
  }

  function followAddress() {
    showStep((parseInt(location.hash.slice(1), 10) || 1) - 1, false);
  }

  document.documentElement.classList.add("live");
  history.scrollRestoration = "manual";
  bar.setAttribute("aria-label", "Steps");
  place.setAttribute("role", "status");
  progress.setAttribute("aria-hidden", "true");
  progress.max = steps.length;
  steps.forEach((step) => (step.tabIndex = -1));
  steps.forEach(setUpFrames);
  all(document, ".table").forEach(breakTable);
  all(document, "pre.code").forEach(setUpCode);
  all(document, ".question").forEach(setUpQuestion);
  if (score) add(score, "div", "marks");
  listAnswers();
  document.addEventListener("keydown", takeKey);
  window.addEventListener("hashchange", followAddress);
  window.addEventListener("scroll", setButtons);
  window.addEventListener("resize", setButtons);
  followAddress();
})();
