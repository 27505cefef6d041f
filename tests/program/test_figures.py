"""The commands that draw into NAME.svg. With UPDATE=1 in the environment, the manual's figure is
drawn afresh."""

import os
import re
import unittest
from itertools import combinations, product
from xml.etree import ElementTree

from support import LOAD, SOURCE, ProgramTest

ARRAYS = (
    "generate random 1",
    "generate random 2",
    "generate flat 9",
    "generate random 22",
    "generate sawtooth 29",
    "generate random 61",
    "generate mountain 201",
    "generate random 300000 max=1e13",
    "load -9 -7 -2 0 8",
    "load 0",
    "load -1e18 -999999999999999998 5 999999999999999991 1e18",
    "load 999999999999999990 999999999999999991 999999999999999995",
)
COMMANDS = (
    *("plot", "plot answer=no", "explain", "prefix", "walk", "next", "next 1e9"),
    *("plot 0 0", "explain 0 0", "prefix 0 0", "walk 0 0"),
    *("build right", "build left 0", "next 1e9", "back", "build sum 0", "next 3"),
    *("explain sum 0 0", "prefix sum 0 0"),
)
SUMS = ("explain sum", "prefix sum", "build sum")  # not for an array whose total overflows
SERVERS = "model server\nload 2 5 6 9 11"


def labels(figure: str) -> list[ElementTree.Element]:
    return ElementTree.fromstring(figure).findall("{*}text")


def bounds(label: ElementTree.Element) -> tuple[float, float, float, float]:
    """Left, right, top and bottom, with about the widths of Helvetica."""
    size, x, y = (int(label.attrib[name]) for name in ("font-size", "x", "y"))
    width = sum(0.3 if letter in " .,:;()[]fijlrt" else 0.57 for letter in label.text or "") * size
    left = x - width * {"start": 0, "middle": 0.5, "end": 1}[label.attrib["text-anchor"]]
    return left, left + width, y - size * 0.72, y


class Figures(ProgramTest):
    def draw(self, *lines: str, name: str = "figure.svg") -> str:
        self.check(text="\n".join(lines) + f" > {name}\n")
        return (self.folder / name).read_text(encoding="ascii")

    def assert_labels(self, figure: str, *runs: str) -> None:
        """Each run is labels that follow each other, with | between them."""
        texts = "|".join(text.text or "" for text in labels(figure))
        for run in runs:
            self.assertIn(f"|{run}|", f"|{texts}|")

    def test_the_manual_has_the_figure_of_today(self) -> None:
        figure = self.draw(LOAD, "plot 1 7")
        if os.environ.get("UPDATE"):
            (SOURCE / "docs/terrain.svg").write_text(figure, encoding="ascii")
        self.assertEqual(figure, (SOURCE / "docs/terrain.svg").read_text(encoding="ascii"))

    def test_the_labels_are_the_numbers_of_the_route(self) -> None:
        self.assert_labels(
            self.draw(LOAD, "plot 7 3"),
            "From column 7 to column 3: damage 6",
            "left[7] - left[3] = 7 - 1 = 6",
            "damage|0|2|4|0",
            "column|1|2|3|4|5|6|7|height|10|8|9|6|8|12|7",
        )
        self.assert_labels(
            self.draw(SERVERS, "plot", name="A.SVG"),
            "1|1|3|1|cost|target|start|closest",
            "server|0|1|2|3|4|capacity|2|5|6|9|11",
        )
        many = "model server\nties left\nload " + " ".join(map(str, range(10, 56, 2)))
        self.assert_labels(self.draw(many, "plot"), "gap", "cost|1" + "|2" * 21)

    def test_explain_has_the_row_the_readings_and_the_subtraction(self) -> None:
        self.assert_labels(
            self.draw(LOAD, "explain 2 7"),
            "fall|2|0|3|0|0|5|right[]|0|2|2|5|5|5|10",
            "right[7] = 10",
            "right[2] = 2: the steps between 1 and 2 cancel",
            "right[7] - right[2] = 10 - 2 = 8",
        )
        self.assert_labels(
            self.draw(SERVERS, "explain 4 0"),
            "step|3|1|3|1|left[]|0|3|4|7|8",
            "left[0] = 0: nothing to cancel",
            "left[4] - left[0] = 8 - 0 = 8",
        )
        self.assert_labels(
            self.draw(LOAD, "explain 4 4"), "start = target", "right[4] - right[4] = 5 - 5 = 0"
        )

    def test_prefix_has_both_rows_in_any_format(self) -> None:
        self.assert_labels(
            self.draw(LOAD, "format json", "prefix"),
            "right[]|0|2|2|5|5|5|10|fall|0|1|0|2|4|0|left[]|0|0|1|1|3|7|7",
        )
        self.assert_labels(self.draw(SERVERS, "prefix"), "right[]|0|1|2|5|6", "left[]|0|3|4|7|8")

    def test_walk_next_and_back_write_their_frames(self) -> None:
        self.assert_labels(self.draw(LOAD, "walk 7 3"), "At column 7, total damage 0", "total|0")
        figure = self.draw(LOAD, "walk 1 7", "next 3")
        self.assert_labels(
            figure,
            "At column 4, total damage 5|step 3 of 6: column 3 -> 4, height 9 -> 6, fall, damage 3",
            "damage|2|0|3|total|0|2|2|5",
        )
        self.assertEqual(figure, self.draw(LOAD, "walk 1 7 > first.svg", "next 4", "back"))
        self.assert_labels(self.draw(SERVERS, "walk 4 0", "next 9"), "total|8|5|4|1|0")

    def test_build_writes_the_row_as_far_as_it_is_filled(self) -> None:
        figure = self.draw(LOAD, "build left 5 language=c")
        self.assert_labels(
            figure, "left[]|0|0|1|1|3|left[5] = left[4] + max(0, a[5] - a[4]) = 1 + 2 = 3"
        )
        self.assertIn("left[] holds 0, 0, 1, 1, 3.", figure)
        self.assertEqual(figure, self.draw(LOAD, "build left 4", "next"))
        self.assert_labels(self.draw(LOAD, "build sum 2"), "sum[]|0|10|18")
        self.assert_labels(self.draw(LOAD, "build right"), "right[]|0|2|2|5|5|5|10")
        self.assert_labels(
            self.draw(SERVERS, "build right 3"), "server 2's closest is 1, so pay the gap"
        )

    def test_a_range_sum_is_drawn_without_a_model(self) -> None:
        for model in ("minecraft", "server"):
            start = f"load 3 6 5 2 8 1 4\nmodel {model}\nbase 1\n"
            lines = start + "explain sum 5 3 > one.svg\nprefix sum > all.svg\n"
            self.check(text=lines, err="must ascend" if model == "server" else "")
            row = "index|0|1|2|3|4|5|6|7|value|3|6|5|2|8|1|4|sum[]|0|3|9|14|16|24|25|29"
            self.assert_labels(self.read("all.svg"), row)
            self.assert_labels(
                self.read("one.svg"),
                f"{row}|sum[5] = 24|sum[2] = 9: a[1] to a[2] cancel|sum[5] - sum[2] = 24 - 9 = 15",
            )
            self.assertNotRegex(self.read("one.svg"), "column|server|capacity|damage")

    def test_the_text_alternative_gives_the_numbers(self) -> None:
        for command, numbers in (
            ("plot 1 7", "cost 2, 0, 3, 0, 0, 5"),
            ("walk 1 7\nnext 3", "from 1 to 4 cost 2, 0, 3. Step 3 of 6: column 3 to 4,"),
            ("explain 2 7", "right[7] - right[2] = 10 - 2 = 8"),
            ("prefix", "left[] holds 0, 0, 1, 1, 3, 7, 7"),
            ("build right 4", "right[3] + max(0, a[3] - a[4]) = 2 + 3 = 5"),
            ("explain sum 2 3", "sum[3] - sum[1] = 27 - 10 = 17. Value by value: 8 + 9 = 17."),
            ("prefix sum", "From index 0 on, sum[] holds 0, 10, 18, 27, 33, 41, 53, 60"),
        ):
            description = ElementTree.fromstring(self.draw(LOAD, command)).findtext("{*}desc", "")
            self.assertIn("1 to 7 are 10, 8, 9, 6, 8, 12, 7.", description)
            self.assertIn(numbers, description)

    def test_a_long_array_is_cut_around_the_route(self) -> None:
        array = "load " + "1 0 " * 500
        for command in ("plot", "explain", "prefix"):
            self.assertRegex(
                self.draw(array, f"{command} 501 503"), r"columns 49\d to 5\d\d of 1000"
            )
        self.assert_labels(
            self.draw(array, "explain 501 503"),
            "250|251|251|252",
            "right[501] = 250: the steps between 1 and 501 cancel",
        )
        self.assert_labels(
            self.draw(array, "prefix"),
            "column|100|200|300",
            "right[]|50|100|150",
            "left[]|49|99|149",
        )

    def test_a_question_gives_no_cost_away(self) -> None:
        for load, costs in (
            ("load 9000 8383 8600 8129", "617|471|1088"),
            ("model server\nbase 1\nload 1000 1617 1700 2171", "closest|471|473"),
        ):
            told = self.draw(load, "plot 1 4") + self.check(text=f"{load}\nplot 1 4")
            figure = self.draw(load, "plot 1 4 answer=no")
            text = self.check(text=f"{load}\nplot 1 4 answer=no")
            for cost in costs.split("|"):
                self.assertRegex(told, f"[> ]{cost}\\b")
                self.assertNotRegex(figure + text, f"[>a-z] ?{cost}\\b|  {cost}\\b")
            self.assertRegex(figure, r"<title>From \w+ 1 to \w+ 4: what is the \w+\?</title>")
            self.assertNotRegex(figure, r'dasharray|Z"/>')  # no step, and no arrow's head
            self.assertRegex(text, r"S:1 .* T:4")
            self.assertNotRegex(text, r"(?m)[<>]| v|^  (damage|cost)")

    def test_a_question_shows_what_its_answer_depends_on_or_says_that_it_does_not(self) -> None:
        servers = "model server\nload " + " ".join(str(100000 + i * i) for i in range(40))
        for route, behind in (("10 17", "100081"), ("18 11", "100361")):
            self.assertIn(behind, self.draw(servers, f"plot {route} answer=no"))
            self.assertIn(behind, self.check(text=f"{servers}\nplot {route} answer=no"))
        self.assertIn("too many or too long", self.draw(servers, "plot answer=no"))
        self.assertIn(
            "too many or too long", " ".join(self.check(text=f"{servers}\nplot answer=no").split())
        )

    def assert_legible(self, figure: str, width: int, height: int) -> None:
        boxes = [(*bounds(label), label.text) for label in labels(figure)]
        for left, right, top, bottom, text in boxes:
            self.assertTrue(0 <= left <= right <= width and 0 <= top <= bottom <= height, text)
        for one, other in combinations(boxes, 2):
            if one[0] < other[1] and other[0] < one[1] and one[2] < other[3] and other[2] < one[3]:
                self.fail(f"{one} overlaps {other}")

    def test_any_array_gives_a_small_figure_in_greys_within_its_frame(self) -> None:
        for model, array in product(("minecraft", "server"), ARRAYS):
            commands = COMMANDS if "e13" in array else (*SUMS, *COMMANDS)
            script = "".join(f"{command} > {index}.svg\n" for index, command in enumerate(commands))
            self.check(text=f"model {model}\nbase 0\n{array}\n{script}")
            for index, command in enumerate(commands):
                self.check_figure(
                    self.read(f"{index}.svg"), model=model, array=array, command=command
                )

    def test_so_does_the_narrow_layout_of_a_page(self) -> None:
        for model, array in product(("minecraft", "server"), ARRAYS):
            self.write("talk.pw", "\n".join([f"model {model}", "base 0", array, *COMMANDS]))
            self.check("demo", "talk.pw", "page=talk.html")
            figures = re.findall(r'(?s)<svg [^>]* width="480".*?</svg>', self.read("talk.html"))
            self.assertGreaterEqual(len(figures), len(COMMANDS))
            for figure in set(figures):
                self.check_figure(figure, model=model, array=array, start=figure[:300])

    def check_figure(self, figure: str, **case: str) -> None:
        with self.subTest(**case):
            root = ElementTree.fromstring(figure)
            width, height = int(root.attrib["width"]), int(root.attrib["height"])
            self.assert_legible(figure, width, height)
            self.assertRegex(root.findtext("{*}desc", ""), r"\d.*\.$")
            self.assertLess(len(figure), 60000)
            for shape in root:
                for place, size, most in (
                    ("x", "width", width),
                    ("y", "height", height),
                    ("cx", "r", width),
                ):
                    start, extent = int(shape.get(place, 0)), int(shape.get(size, 0))
                    self.assertTrue(0 <= start <= start + extent <= most, shape.attrib)
                for paint in ("fill", "stroke"):
                    self.assertRegex(shape.get(paint, "none"), r"^(none|#(..?)\2\2)$")

    def test_another_name_gets_text(self) -> None:
        self.assertEqual(
            self.draw(LOAD, "plot", name="svg.txt"), self.check("-c", LOAD, "-c", "plot")
        )


unittest.main()
