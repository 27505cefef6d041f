"""What the file of a web page holds, and when one is written. test_browser.py uses the pages."""

import json
import os
import re
import unittest
from html.parser import HTMLParser
from typing import Optional

from support import LOAD, ProgramTest

LESSONS = ("tour", "sums", "minecraft", "server", "mistakes")
HOSTILE = "</script><script>alert(1)</script><!--&amp;<b>"


class Page(HTMLParser):
    """Fails unless every element is closed in order. `text` is that of the title and the body."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.open: list[str] = []
        self.tags: list[str] = []
        self.addresses: list[Optional[str]] = []
        self.text = ""
        self.feed(source)
        assert not self.open, self.open

    def handle_starttag(self, tag: str, attrs: list[tuple[str, Optional[str]]]) -> None:
        self.tags.append(tag)
        self.addresses += [value for name, value in attrs if name in ("href", "src")]
        if tag not in ("meta", "link"):
            self.open.append(tag)

    def handle_endtag(self, tag: str) -> None:
        assert self.open.pop() == tag, tag

    def handle_data(self, data: str) -> None:
        if self.open and self.open[-1] not in ("script", "style"):
            self.text += data


class PageTest(ProgramTest):
    def play(self, script: str, err: str = "") -> str:
        self.write("talk.pw", script)
        self.check("demo", "talk.pw", "page=talk.html", out="", err=err)
        return self.read("talk.html")

    def pages(self) -> list[str]:
        """Temporary files too."""
        return sorted(name for name in os.listdir(self.folder) if not name.endswith(".pw"))


class Lessons(PageTest):
    def test_each_is_one_small_file_with_every_step(self) -> None:
        for lesson in LESSONS:
            self.check("demo", lesson, "page=talk.html", out="")
            source = self.read("talk.html")
            page = Page(source)
            played = self.execute(["prefixwalk", "demo", lesson]).stdout
            self.assertLess(len(source.encode()), 300_000, lesson)
            self.assertEqual(page.addresses, ["data:,"])
            self.assertNotRegex(page.text, "[█▓░]|\\\\x", lesson)
            self.assertEqual(source.count('class="question"'), played.count("> ask "), lesson)
            commands = r"(?m)^(?:minecraft|server)> .*"
            self.assertEqual(re.findall(commands, page.text), re.findall(commands, played))

    def test_the_bytes_are_the_same_however_it_is_asked_for(self) -> None:
        self.write("inner.pw", "query 1 7\n")
        first = self.play(f"{LOAD}\nplot\nrun inner.pw\nsave kept.pw\nask 3 7\n")
        self.environment["LANG"] = "C.UTF-8"
        for arguments in (
            ("-c", "demo talk.pw > again.html"),
            ("--echo", "--color=always", "-c", "demo talk.pw page=again.html"),
            ("-c", "load 1 2", "demo", str(self.folder / "talk.pw"), "page=again.html"),
        ):
            self.check(*arguments)
            self.assertEqual(self.read("again.html"), first, arguments)
            (self.folder / "again.html").unlink()

    def test_tables_figures_and_code_are_elements_of_their_own(self) -> None:
        self.assertRegex(self.play(f"{LOAD}\npath 3 4\n"), r"<tr><td>3 → 4</td><td>9 → 6</td>")
        self.assertIn('<th scope="row">height</th><td>10</td>', self.play(f"{LOAD}\nask 1 2\n"))
        for command, frames in (
            ("plot", 1),
            ("explain 2 7", 1),
            ("explain sum 2 4", 1),
            ("prefix", 1),
            ("walk 7 4", 4),
            ("build right 3", 3),
        ):
            tags = Page(self.play(f"{LOAD}\n{command}\n")).tags
            self.assertEqual([tags.count("svg"), tags.count("desc")], [2 * frames] * 2, command)
        source = self.play(f"{LOAD}\nbuild left 3 language=c\n")
        self.assertRegex(source, r'<pre class="code">long long a\[\][^<]*i &lt;= n[^<]*}</pre>')

    def test_narration_keeps_its_paragraphs_lists_and_code(self) -> None:
        source = self.play("# a\n# b\n#\n# c\n# - d\n# e\n# * f\n#   g\n#| h\n#|\n#|  i\npause\n")
        self.assertIn(
            "<p>a b</p>\n<p>c</p>\n<ul>\n<li>d e</li>\n<li>f</li>\n</ul>\n<pre>\n  g</pre>\n"
            '<pre class="code">\nh\n\n i</pre>\n',
            source,
        )

    def test_a_numbered_list_is_told_from_the_end_of_a_sentence(self) -> None:
        source = self.play("# Go to column\n# 1. Then:\n# 1. a\n# b\n# 2. c\npause\n")
        self.assertIn("<p>Go to column 1. Then:</p>\n<p>1. a b</p>\n<p>2. c</p>", source)

    def test_a_check_is_run_but_not_shown(self) -> None:
        self.assertEqual(self.play(f"{LOAD}\nask 3 7\nexpect 8\n"), self.play(f"{LOAD}\nask 3 7\n"))
        self.write("talk.pw", f"{LOAD}\nask 3 7\n\nexpect 9\n")
        self.check("demo", "talk.pw", "page=talk.html", status=3, err="talk.pw:4:8: error")

    def test_a_warning_is_shown_at_its_step(self) -> None:
        source = self.play("model server\nload 3 2 1\nshow\n", err="capacities must ascend")
        self.assertIn('<pre class="warning">warning: capacities must ascend', source)

    def test_the_size_follows_the_steps_and_not_the_arrays(self) -> None:
        steps = "show\npath\nplot\nprefix\nexplain\nwalk\nbuild right\nbuild left 1500\nsolve\n"
        steps += "queries\nquery all 1 1500\nask 1 1500\nformat json\nshow\nsolve\n"
        sizes = []
        for count in (2000, 200_000):
            values = " ".join(str(1 + i * i % 97) for i in range(count))
            block = "load\n" + values.replace(" ", "\n") + "\nend\n"
            made = f"generate random {count} queries={count}\n"
            source = self.play(f"load {values}\n{block}{made}{steps}")
            self.assertIn("steps hidden ...", source)
            sizes.append(len(source))
        self.assertLess(sizes[1], 1.2 * sizes[0])
        whole = self.play("generate random 5000\nshow all=yes\n")
        self.assertNotIn("hidden ...", whole)
        self.assertIn("é" * 9000, self.play("echo " + "é" * 9000 + "\n"))


class Text(PageTest):
    def test_whatever_a_user_writes_stays_text(self) -> None:
        harmless = Page(self.play("# a\n#| a\n#   a\necho a\npractice count=1 seed=a\n"))
        script = "# {0}\n#| {0}\n#   {0}\necho {0}\npractice count=1 seed='{0}'\n".format(HOSTILE)
        self.write("<i>&.pw", script)
        self.check("demo", "<i>&.pw", "page=talk.html")
        page = Page(self.read("talk.html"))
        self.assertEqual(page.text.count(HOSTILE), 7)
        self.assertEqual(page.text.count("<i>&"), 2)
        for tag in ("script", "i"):
            self.assertEqual(page.tags.count(tag), harmless.tags.count(tag))
        self.check("practice", f"seed={HOSTILE}", "page=sheet.html")
        self.assertIn(HOSTILE, Page(self.read("sheet.html")).text)

    def test_bytes_that_cannot_be_shown_are_spelt_out(self) -> None:
        self.assertIn("é \\x1b[1m \\xe2\\x80\\xae", self.play("# é \x1b[1m \u202e\npause\n"))

    def test_no_folder_is_named(self) -> None:
        home = self.folder / "my secret"
        self.write("my secret/heights.txt", "3 1 2\n")
        self.write(
            "my secret/talk.pw",
            f'load "{home}/heights.txt" name=one\nload ~/my\\ secret/heights.txt\n'
            "load '../my secret/heights.txt'\n"
            f"queries add 1 2\nsave kept.pw\nexport '{home}/case'\npath > '{home}/path.txt'\n"
            "testset tests/\npractice page=sheet.html\nmodel server\nshow\n",
        )
        self.check("demo", str(home / "talk.pw"), "page=talk.html", err="must ascend")
        text = Page(self.read("talk.html")).text
        self.assertNotIn("secret", self.read("talk.html"))
        self.assertNotIn(self.folder.name, self.read("talk.html"))
        for shown in ("load heights.txt name=one", "to kept.pw", "wrote case.in", "> path.txt"):
            self.assertIn(shown, text)


class Sheets(PageTest):
    def answers(self, *keys: str) -> list[int]:
        lines = self.check("--format", "json", "practice", "key=only", *keys).splitlines()
        return [json.loads(line)["answer"] for line in lines]

    def test_a_worksheet_holds_no_answer(self) -> None:
        values = "load 910007 720011 830023 640037 550049 960061 470079 name=big"
        for topic in ("routes", "sums"):
            keys = (f"topic={topic}", "array=big", "seed=ada", "count=4")
            self.check("-c", values, "practice", *keys, "page=sheet.html")
            self.check("-c", values, "practice", *keys, "page=key.html", "key=yes")
            answers = re.findall(r'hidden>\n<li data-number="(\d+)"', self.read("key.html"))
            sheet = self.read("sheet.html")
            shown = re.findall(r"<td[^>]*>(\d+)</td>", sheet)
            telling = [answer for answer in answers if len(answer) > 4 and answer not in shown]
            self.assertTrue(telling)
            for answer in telling:
                self.assertNotIn(answer, sheet)
        self.check("practice", "page=sheet.html")
        self.assertFalse({"script", "details", "li"} & set(Page(self.read("sheet.html")).tags))

    def test_the_key_is_that_of_the_same_set_as_text(self) -> None:
        for topic in ("topic=routes", "topic=rows", "topic=sums"):
            for key in ("key=yes", "key=only"):
                self.check("practice", topic, "seed=ada", key, "page=key.html")
                found = re.findall(r"The answer is (-?\d+)", Page(self.read("key.html")).text)
                self.assertEqual(list(map(int, found)), self.answers(topic, "seed=ada"))


class Refusals(PageTest):
    def test_a_script_that_fails_writes_no_page(self) -> None:
        for fault, status in (
            ("query 1 99", 1),
            ("query 1 2\nexpect 5", 3),
            ("history", 1),
            ("run none.pw", 1),
        ):
            self.write("talk.pw", f"{LOAD}\n{fault}\nplot\n")
            for options in ((), ("-k",)):
                arguments = (*options, "demo", "talk.pw", "page=talk.html")
                self.check(*arguments, status=status, err="talk.html is not written")
                self.assertEqual(self.pages(), [])
        self.write("talk.html", "the old page")
        self.check("demo", "talk.pw", "page=talk.html", status=1, err="none.pw")
        self.assertEqual(self.read("talk.html"), "the old page")

    def test_a_script_that_ends_early_has_a_whole_page(self) -> None:
        for ending in ("stop", "quit"):
            self.assertEqual(Page(self.play(f"{LOAD}\n{ending}\nplot\n")).tags.count("section"), 2)

    def test_what_is_refused(self) -> None:
        self.write("talk.pw", LOAD)
        for line, message in (
            ("path > a.html", "only 'demo' and 'practice' write a web page"),
            ("plot > a.html", "would hold plain text"),
            ("run talk.pw > a.htm", "would hold plain text"),
            ("save a.html", "would hold a script"),
            ("demo page=a.html", "a page needs a lesson or a script"),
            ("demo none.pw page=a.html", "cannot open"),
            ("demo sums page=a.txt", "end the name in .html"),
            ("demo sums > a.pdf", "end the name in .html"),
            ("demo sums page=a.html > b.html", "page= and > both name a file"),
            ("practice count=0 page=a.html", "count"),
        ):
            self.check("-c", LOAD, "-c", line, status=1, err=message)
        for line in ("demo sums page=a.html", "demo sums > a.html", "practice page=a.html"):
            self.check("--safe", "-c", line, status=1, err="--safe refuses to write a.html")
        self.assertEqual(self.pages(), [])


unittest.main()
