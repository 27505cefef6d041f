"""`plot > NAME.svg`. With UPDATE=1 in the environment, the manual's figure is drawn afresh."""

import os
import unittest
from xml.etree import ElementTree

from support import LOAD, SOURCE, ProgramTest

ARRAYS = (
    "generate random 1", "generate random 2", "generate flat 9", "generate random 22",
    "generate sawtooth 29", "generate random 61", "generate mountain 201",
    "generate random 300000 max=1e13", "load -9 -7 -2 0 8", "load 0",
    "load -1e18 -999999999999999998 5 999999999999999991 1e18",
    "load 999999999999999990 999999999999999991 999999999999999995",
)


class Figures(ProgramTest):
    def draw(self, *lines: str, name: str = "figure.svg") -> str:
        self.check(text="\n".join(lines) + f" > {name}\n")
        return (self.folder / name).read_text(encoding="ascii")

    def texts(self, figure: str) -> list[str]:
        return [text.text or "" for text in ElementTree.fromstring(figure).findall("{*}text")]

    def test_the_manual_has_the_figure_of_today(self) -> None:
        figure = self.draw(LOAD, "plot 1 7")
        if os.environ.get("UPDATE"):
            (SOURCE / "docs/terrain.svg").write_text(figure, encoding="ascii")
        self.assertEqual(figure, (SOURCE / "docs/terrain.svg").read_text(encoding="ascii"))

    def test_the_labels_are_the_numbers_of_the_route(self) -> None:
        texts = "|".join(self.texts(self.draw(LOAD, "plot 7 3")))
        self.assertIn("From column 7 to column 3: damage 6|left[7] - left[3] = 7 - 1 = 6|", texts)
        self.assertIn("|column|1|2|3|4|5|6|7|height|10|8|9|6|8|12|7|damage|0|2|4|0|", texts)
        texts = "|".join(self.texts(self.draw("model server", "load 2 5 6 9 11", "plot", name="A.SVG")))
        self.assertIn("|1|1|3|1|target|start|cost|closest|capacity|2|5|6|9|11|server|0|1|2|3|4|", texts)

    def test_any_array_gives_a_small_figure_in_greys_within_its_frame(self) -> None:
        for model, array, route in ((model, array, route) for model in ("minecraft", "server")
                                    for array in ARRAYS for route in ("", "0 0")):
            figure = self.draw(f"model {model}", "base 0", array, f"plot {route}")
            with self.subTest(model=model, array=array, route=route):
                self.assertLess(len(figure), 60000)
                for shape in ElementTree.fromstring(figure):
                    for place, size, most in (("x", "width", 960), ("y", "height", 540), ("cx", "r", 960)):
                        start, extent = int(shape.get(place, 0)), int(shape.get(size, 0))
                        self.assertTrue(0 <= start <= start + extent <= most, shape.attrib)
                    for paint in ("fill", "stroke"):
                        self.assertRegex(shape.get(paint, "none"), r"^(none|#(..?)\2\2)$")

    def test_another_name_gets_text(self) -> None:
        self.assertEqual(self.draw(LOAD, "plot", name="svg.txt"), self.check("-c", LOAD, "-c", "plot"))


unittest.main()
