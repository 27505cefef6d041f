"""Web pages as a student uses them, in a real browser."""

import json
import re
import unittest

from browser import CHROMIUM, Browser
from support import LOAD, SANITIZED, SOURCE
from terminal import TerminalTest

PHONE = (360, 640)
LESSONS = ("tour", "sums", "minecraft", "server", "mistakes")
TALK = f"""# One.
{LOAD}
# Two.
ask 3 7
# Three.
walk 1 3
# Four.
#| if (a < b) c;
pause
"""


@unittest.skipUnless(CHROMIUM, "there is no chromium")
@unittest.skipIf(SANITIZED, "the pages are the same, and test_pages.py writes them")
class Pages(TerminalTest):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.assert_quiet()

    def assert_quiet(self) -> None:
        self.assertEqual(self.browser.complaints(), [])
        asked = [url for url in self.browser.requests() if url != "data:,"]
        self.assertEqual(asked, [(self.folder / "page.html").as_uri()])

    def show(
        self, script: str, address: str = "", size: tuple[int, int] = (1280, 720), runs: bool = True
    ) -> None:
        self.write("talk.pw", script)
        self.check("demo", "talk.pw", "page=page.html")
        self.browser.open(self.folder / "page.html", address, size, runs)

    def assert_at(self, step: int) -> None:
        self.assertEqual(self.browser.value("location.hash"), f"#{step}")
        self.assertEqual(self.browser.visible("section h2")[-1], str(step))
        self.assertRegex(self.browser.visible("nav")[0], rf"\b{step} of \d+")

    def answer(self, text: str) -> str:
        self.browser.press(*text, "Enter")
        return "".join(self.browser.visible(".current .verdict"))

    def test_a_lesson_from_start_to_end(self) -> None:
        self.check("demo", "sums", "page=page.html")
        script = (SOURCE / "src/lessons/sums.pw").read_text(encoding="utf-8")
        answers = re.findall(r"(?m)^ask .*\nexpect (\d+)$", script)
        self.assertGreater(len(answers), 2)
        self.browser.open(self.folder / "page.html")
        for step in range(1, self.read("page.html").count("<section") + 1):
            self.assert_at(step)
            if self.browser.visible(".current input"):
                right = answers.pop(0)
                self.assertRegex(self.answer(str(int(right) + 1)), r"^No.* Try again\.$")
                self.assertEqual(self.answer(right), f"Right: {right}.")
            self.browser.press("ArrowRight")
        self.assertEqual(answers, [])

    def test_every_lesson_fits_a_phone(self) -> None:
        for lesson in LESSONS:
            self.check("demo", lesson, "page=page.html")
            self.browser.open(self.folder / "page.html", "#999", PHONE)
            self.assertEqual(self.browser.value("document.documentElement.scrollWidth"), PHONE[0])
            figures = self.read("page.html").count('<figure class="narrow')
            self.assertEqual(len(self.browser.visible(".narrow svg")), figures, lesson)
            self.assertEqual(self.browser.visible(".wide"), [])
            self.assert_quiet()

    def test_a_phone_shows_every_value_of_a_question(self) -> None:
        values = [str(1000 + 37 * i) for i in range(12)]
        self.show(f"load {' '.join(values)}\nask 1 12\n", "#2", PHONE)
        self.assertEqual(self.browser.visible("td"), values)
        edges = "[...document.querySelectorAll('td')].map(e => e.getBoundingClientRect().right)"
        self.assertLessEqual(max(self.browser.value(edges)), PHONE[0])

    def test_keys_buttons_and_the_address_move_through_it(self) -> None:
        self.show(TALK)
        self.assert_at(1)
        for forwards, backwards in (
            ("ArrowRight", "ArrowLeft"),
            ("ArrowDown", "ArrowUp"),
            ("PageDown", "PageUp"),
            (" ", "Home"),
            ("Enter", "Home"),
        ):
            self.browser.press(forwards)
            self.assert_at(2)
            self.browser.press(backwards)
            self.assert_at(1)
        self.browser.click(".next")
        self.assert_at(2)
        self.browser.click(".back")
        self.browser.press("Tab", "Tab", "Enter")
        self.assert_at(2)
        self.browser.value("location.hash = '#4'; new Promise(done => onhashchange = done)")
        self.assert_at(4)
        for address, step in (("#3", 3), ("#99", 4), ("#-1", 1), ("#x", 1)):
            self.show(TALK, address)
            self.assert_at(step)

    def test_a_walk_is_played_frame_by_frame(self) -> None:
        self.show(TALK, "#3")
        frames = set()
        for _ in range(3):
            self.assert_at(3)
            frames.update(self.browser.visible("svg"))
            self.browser.press("ArrowRight")
        self.assertEqual(len(frames), 3)
        self.assert_at(4)
        self.browser.press("ArrowLeft", "ArrowLeft")
        self.assertEqual(self.browser.visible(".frames span"), ["frame 2 of 3"])

    def test_a_clicker_shows_all_of_a_tall_step_before_the_next(self) -> None:
        self.show("#| line\n" * 50 + "pause\n# End.\n")
        self.assertEqual(len(self.browser.visible(".more")), 1)
        self.browser.press("PageDown")
        self.assert_at(1)
        self.assertGreater(self.browser.value("scrollY"), 300)
        self.browser.press(*["PageDown"] * 3)
        self.assert_at(2)
        self.assertEqual(self.browser.visible(".more"), [])

    def test_a_reply_is_the_one_that_the_prompt_gives(self) -> None:
        for array, question, replies in (
            (LOAD, "ask 3 7", ("6", "99", "right[7] - right[3] = 08 damage")),
            (LOAD, "ask left[6]", ("4", "-7", "1")),
            ("model server\nload 2 5 6 9 11", "ask 1 0", ("1", "77", "3")),
            (
                "load 9007199254740994 1",
                "ask a[1] - a[2]",
                ("9007199254740992", "9007199254740993"),
            ),
        ):
            terminal = self.open("-c", array, "-i", columns=400, first=question)
            self.show(f"{array}\n{question}\n", "#9")
            for reply in replies:
                self.assertEqual(self.answer(reply), terminal.enter(reply).splitlines()[0])

    def test_hints_come_one_at_a_time_and_the_answer_after_three_tries(self) -> None:
        self.show(TALK, "#2")
        self.assertEqual(self.browser.visible("details"), [])
        self.answer("hint")
        self.assertEqual(len(self.browser.visible("details")), 1)
        self.browser.click(".give-hint")
        self.assertIn("subtract right[3] from right[7]", self.browser.visible("details")[1])
        for unreadable in ("8k", "1,000", "4+4", "8.5"):
            self.assertIn("Type one whole number", self.answer(unreadable))
        for wrong in ("1", "2", "3"):
            self.assertEqual(self.browser.visible(".working"), [])
            self.assertRegex(self.answer(wrong), "^No")
        self.assertRegex(self.browser.visible(".working")[0], r"The answer is 8(.|\n)*10 - 2 = 8")
        self.browser.press("Enter")
        self.assert_at(3)

    def test_the_answer_comes_on_request(self) -> None:
        self.show(TALK, "#2")
        self.browser.press("Enter", "Enter")
        self.assertEqual(self.browser.visible(".working"), [])
        self.browser.press("Enter")
        self.assertEqual(len(self.browser.visible(".working")), 1)
        self.show(TALK, "#2", PHONE)
        self.browser.click(".give-answer")
        self.assertEqual(len(self.browser.visible(".working")), 1)

    def test_code_can_be_copied(self) -> None:
        self.show(TALK, "#4")
        self.browser.call(
            "Browser.grantPermissions",
            permissions=["clipboardReadWrite", "clipboardSanitizedWrite"],
        )
        self.browser.click(".current .copy")
        self.assertEqual(self.browser.value("navigator.clipboard.readText()"), "if (a < b) c;\n")

    def test_on_paper_and_without_its_script_it_is_a_handout(self) -> None:
        self.show(TALK, runs=False)
        self.assertEqual(len(self.browser.visible("section")), 4)
        self.assertEqual(len(self.browser.visible("svg")), 1)
        self.assertEqual(self.browser.visible(".working, .replies, button"), [])
        self.browser.click(".answer summary")
        self.assertIn("The answer is 8", self.browser.visible(".working")[0])
        self.show(TALK)
        self.browser.call("Emulation.setEmulatedMedia", media="print")
        self.assertEqual(len(self.browser.visible("section")), 4)
        self.assertEqual(self.browser.visible("section .working, button, input"), [])
        self.assertRegex(self.browser.visible("main > :last-child")[0], r"2\. What is(.|\n)*is 8")

    def test_a_sheet_with_its_key_ends_with_a_score(self) -> None:
        keys = ("practice", "seed=ada", "count=5")
        lines = self.check("--format", "json", *keys, "key=only").splitlines()
        answers = [str(json.loads(line)["answer"]) for line in lines]
        self.check(*keys, "key=yes", "page=page.html")
        self.browser.open(self.folder / "page.html", size=PHONE)
        for replies in ([answers[0]], ["hint", answers[1]], ["999", answers[2]], [], [answers[4]]):
            for reply in replies:
                self.answer(reply)
            self.browser.press("ArrowRight")
        self.assertEqual(
            self.browser.visible(".score p"),
            [
                "3 of 5 right at the first try.",
                "With a hint: question 2",
                "To look at again: question 3",
                "Not answered yet: question 4",
            ],
        )

    def test_narration_cannot_run(self) -> None:
        text = "</script><script>console.error(1)</script><img src=x>"
        self.show(f"# {text}\necho {text}\n")
        self.assertEqual(self.browser.visible(".narration p, .output"), [text, text])


unittest.main()
