"""Follows the advice that comes with refused data.

Each key that is offered is typed back, and must give what was shown. Each edit that a hint
describes is made, and the data must then load.
"""

import re
import unittest
from typing import NamedTuple, Union

from support import PREFIXWALK, ProgramTest

Text = Union[str, bytes]
PAIRS = "3 1\n7 2 5\n1 3\n"
TABLE = "name,height\na,5\nb,7\n"


class Case(NamedTuple):
    data: Text
    keys: dict[str, str]  # what each key in the hint makes `show` print
    mended: list[tuple[Text, str, str]] = []  # data as the hint's words say, more keys, the values
    script: str = "load data"


CASES = [
    Case("3 1 7 2 5 1 3\n", {"layout=1709b": "7 2 5", "layout=list": "3 1 7 2 5 1 3"}),
    Case(
        "1 2 0 1 1 1 1\n",
        {"layout=1709b": "0\n0\n9", "layout=1922c": "0\n9"},
        script="load 9\nsolve data",
    ),
    Case("3\n5 9 4 7\n", {"layout=list": "3 5 9 4 7"}, [("5 9 4 7\n", "", "5 9 4 7")]),
    Case("Sample\n3\n5\n9\n4\n", {"layout=list": "3 5 9 4", "skip=2": "5 9 4"}),
    Case("3\n2\n5\n9\n2\n0\n", {"layout=list": "3 2 5 9 2 0"}),
    Case(
        "3\n2 5 9\n1\n1 2\n",
        {"layout=list": "3 2 5 9 1 1 2"},
        [("1\n3\n2 5 9\n1\n1 2\n", "", "2 5 9")],
    ),
    Case("3 2\n7 2 5\n1 3\n", {"layout=list": "3 2 7 2 5 1 3"}),
    Case("4 1\n9 5\n1 2\n2 1\n", {"layout=1709b": "9 5 1 2", "column=2": "1 5 2 1"}),
    Case("3 2\n7 2 5 1 2 3 1\n", {"layout=1709b": "7 2 5"}),
    Case(
        "5 70\n6 20\n7 55\n",
        {"layout=list": "5 70 6 20 7 55", "column=1": "5 6 7", "column=2": "70 20 55"},
    ),
    Case(
        "Hills\n1\t70\n2\t20\n",
        {"layout=list": "1 70 2 20", "column=1": "1 2", "column=2": "70 20"},
    ),
    Case(
        "x y z\n1 120 3\n2 95 4\n",
        {"column=1": "1 2", "column=2": "120 95", "column=3": "3 4"},
        [
            ("x y z\n1 120 3\n2 95 4\n", "column=y", "120 95"),
            ("  y z\n0 120 3\n1 95 4\n", "column=2", "120 95"),
        ],
    ),
    Case(
        "1 120 3\n2 95\n3 130 2\n",
        {"layout=list": "1 120 3 2 95 3 130 2"},
        [("1 120 3\n2 95 0\n3 130 2\n", "column=2", "120 95 130")],
    ),
    Case(
        "7\n2\n5\n1 200\n", {"layout=list": "7 2 5 1 200"}, [("7\n2\n5\n1200\n", "", "7 2 5 1200")]
    ),
    Case(
        "2\n2\n1 5\n1\n1 2\n2 1\n2\n1 5\n1\n1 2\n",
        {},
        [("2\n2\n1 5\n2\n1 2\n2 1\n2\n1 5\n1\n1 2\n", "", "1 5")],
        "load data case=1",
    ),
    Case(
        "3 1\n7 2 5\n0 2\n",
        {"first=0": "7 2 5", "layout=list": "3 1 7 2 5 0 2"},
        [("3 1\n7 2 5\n0 2\n", "base 0\n", "7 2 5")],
    ),
    Case("1\n3\n5 2 9\n1\n1 2\n", {"model=server": "5 2 9"}),
    Case("2\n5\n2\n1\n0\n1\n1\n", {"model=server": "5 2", "layout=list": "2 5 2 1 0 1 1"}),
    Case("1\n3\n1 3 5\n1\n1 2\n", {}, [("1\n3\n1 3 5\n1\n1 2\n", "ties left\n", "1 3 5")]),
    Case(
        "3 1\n7 2 5\n1 2\n",
        {"model=server": "7 2 5"},
        [(PAIRS, "model minecraft\n", "7 2 5")],
        "model server\nload data",
    ),
    Case("1\n2\n1 5\n1\n1 2\n", {"model=minecraft": "1 5"}, script="model minecraft\nload data"),
    Case(
        "2\n2\n1 5\n1\n1 2\n2\n3 4\n1\n1 2\n",
        {},
        [("2\n2\n1 5\n1\n1 2\n2\n3 4\n1\n1 2\n", "case=2", "3 4")],
    ),
    Case("7\n2\n5\n", {}, [("7\n2\n5\n", "", "7 2 5")], "solve data"),
    Case(
        PAIRS + "Test 2\n2 1\n4 6\n1 2\n",
        {},
        [(PAIRS, "", "7 2 5"), ("Test 2\n2 1\n4 6\n1 2\n", "", "4 6")],
    ),
    Case(
        "a,b\n1,7\n2,5\n",
        {"column=1": "1 2", "column=2": "7 5"},
        [("a,b\n1,7\n2,5\n", key, "7 5") for key in ("column=b", "column=2")],
    ),
    Case(
        "Mon,Tue,Wed\n7,2,5\n",
        {"skip=1": "7 2 5", "column=1": "7", "column=2": "2", "column=3": "5"},
        [("7,2,5\n", "", "7 2 5")],
    ),
    Case(
        "1,7\n2,5\n",
        {"layout=list": "1 7 2 5", "column=1": "1 2", "column=2": "7 5"},
        [("1,7\n2,5\n", "column=2", "7 5")],
    ),
    Case(TABLE + ",12\n", {"footer=0": "5 7 12", "footer=1": "5 7"}),
    Case(
        TABLE + "Average,6\n\nSource: survey,2020\n", {"footer=0": "5 7 6 2020", "footer=2": "5 7"}
    ),
    Case(TABLE + "Measured in May\n", {"footer=1": "5 7"}),
    Case(
        "a,\nb,7\nc,9\n", {}, [("a,5\nb,7\nc,9\n", "", "5 7 9"), ("a,depth\nb,7\nc,9\n", "", "7 9")]
    ),
    Case(
        "Year,2020\na,5\nb,7\n",
        {"skip=1": "5 7", "footer=0": "2020 5 7"},
        [("a,5\nb,7\n", "", "5 7"), ("x,y\nYear,2020\na,5\nb,7\n", "", "2020 5 7")],
    ),
    Case(
        "2 200000000\n7 2\n1 2\n",
        {"layout=list": "2 200000000 7 2 1 2", "column=1": "2 7 1", "column=2": "200000000 2 2"},
        [("2 1\n7 2\n1 2\n", "solve data\n", "5\n7 2")],
    ),
    Case(TABLE + "# 2 pencil,8\n", {}, [(TABLE + '"# 2 pencil",8\n', "", "5 7 8")]),
    Case(
        "x,height,note\n1,1,200\n2,950\n",
        {},
        [
            ('x,height,note\n1,"1,200"\n2,950\n', "", "1200 950"),
            ("x,height,note\n1,1,200\n2,950,\n", "", "1 950"),
        ],
    ),
    Case(
        "height\n71,5\n68,2\n",
        {"scale=10": "715 682", "layout=list": "71 5 68 2", "column=1": "71 68", "column=2": "5 2"},
        [("height\n71,5\n68,2\n", "scale=10", "715 682"), ('height\n"1,200"\n', "", "1200")],
    ),
    Case(
        "71,5\n68,2\n",
        {"column=2": "50 20"},
        [
            ("height\n71,5\n68,2\n", "scale=10", "715 682"),
            ("x,height\n71,5\n68,2\n", "scale=10", "50 20"),
            ("depth\n71,5\n68,2\n", "scale=10 column=depth", "715 682"),
        ],
        "load data scale=10",
    ),
    Case("km,ele\n0,71.5\n1,68\n", {"scale=10": "715 680"}),
    Case("71.512 68.250\n", {"scale=1000": "71512 68250"}, [("71512 68250\n", "", "71512 68250")]),
    Case("x;height\n1;71,500\n", {"scale=10": "715"}),
    Case("x;height\n1;71.500\n", {}, [("x;height\n1;71500\n", "", "71500")]),
    Case(
        "x\theight\n1\t71,500\n",
        {},
        [("x\theight\n1\t71500\n", "", "71500"), ("x\theight\n1\t71,50\n", "scale=10", "715")],
    ),
    Case(
        "71,5 68,2\n",
        {},
        [("71, 5 68, 2\n", "", "71 5 68 2"), ("71.5 68.2\n", "scale=10", "715 682")],
    ),
    Case("1 200, 950\n", {}, [("1200, 950\n", "", "1200 950"), ("1, 200, 950\n", "", "1 200 950")]),
    Case("0.25 1\n", {}, [("0.25 1\n", "scale=100", "25 100")], "load data scale=10"),
    Case("5 1e18\n", {}, [("5 1e18\n", "", "5 1000000000000000000")], "load data scale=2"),
    Case("7 2 #x\n", {}, [("7 2 # x\n", "", "7 2")]),
    Case("h = sorted([7, 2])\n", {}, [("[2, 7]\n", "", "2 7")]),
    Case("int h[] = {7, 010};\n", {}, [("int h[] = {7, 8};\n", "", "7 8")]),
    Case(
        "int h[4] = {7, 2};\n",
        {},
        [("int h[] = {7, 2};\n", "", "7 2"), ("int h[4] = {7, 2, 0, 0};\n", "", "7 2 0 0")],
    ),
    Case("a = [7]\nb = [2, 5]\n", {}, [("b = [2, 5]\n", "", "2 5")]),
    Case(
        "capacity = [2, 5]\nfrom = [0]\ntoServer = [1]\n",
        {},
        [("capacity = [2, 5]\nfromServer = [0]\ntoServer = [1]\n", "", "2 5")],
    ),
    Case('[{"ele": 7}, {"ele": 2}]', {}, [("ele\n7\n2\n", "", "7 2"), ("[7, 2]", "", "7 2")]),
    Case("<gpx><trkpt><ele>7</ele></trkpt></gpx>", {}, [("lat,lon,ele\n1.5,2.5,7\n", "", "7")]),
    Case(f"<pre>{PAIRS}</pre>", {}, [(PAIRS, "", "7 2 5")]),
    Case('{"tests": [{"input": "3 1\\n7 2 5\\n1 3\\n"}]}', {}, [(PAIRS, "", "7 2 5")]),
    Case("Someone takes a long walk along the ridge.\n", {}, [(PAIRS, "", "7 2 5")]),
    Case(
        "2 -> capacity[] size n = 2\n",
        {},
        [("2\n4\n6\n1\n0\n1\n1\n", "", "4 6"), ("capacity = [4, 6]", "", "4 6")],
    ),
    Case("Mon 4\nTue 9\nWed 2\nTotal: 15\n", {"column=2": "4 9 2"}),
    Case("Station 12\nYear 2024\n7\n2\n5\n", {"skip=2": "7 2 5"}, [("7\n2\n5\n", "", "7 2 5")]),
    Case("Year,2024\nname,rain\na,5\nb,7\n", {"skip=1": "5 7"}),
    Case("region,2018,2019\nN,5,7\nS,4,9\n", {"column=2": "5 4", "column=3": "7 9"}),
    Case("a,b\n1,7.5\n2,5\n", {"column=1": "1 2", "column=2 scale=10": "75 50"}),
    Case(TABLE + "North total,12\nc,1\nSouth total,1\n", {"footer=0": "5 7 12 1 1"}),
    Case(TABLE + TABLE, {}, [(TABLE, "", "5 7")]),
    Case("a,b\n1,x,7\n", {}, [("n,a,height\n1,x,7\n", "", "7")]),
    Case(
        "h = [7, 2]\nqueries = [[1, 2]]", {}, [("heights = [7, 2]\nqueries = [[1, 2]]", "", "7 2")]
    ),
    Case("a | height\n--+--\nx | 5\ny | 7\n(2 rows)\n", {"footer=1": "5 7"}),
    Case(
        "Run\n1,200\n2,350\n",
        {"column=1": "1 2", "column=2": "200 350", "layout=list": "1 200 2 350"},
    ),
    Case(b"PK\x03\x04", {}, [(TABLE, "", "5 7")]),
    Case(TABLE.encode("utf-16-le"), {}, [(TABLE.encode("utf-8"), "", "5 7")]),
    Case("load 7 2\n", {}, [("load 7 2\n", "run", "7 2")]),
    Case(
        "# prefixwalk workspace, format 2\nload 7 2\nformat text\n",
        {},
        [("# prefixwalk workspace, format 2\nload 7 2\nformat text\n", "run", "7 2")],
    ),
]


class Advice(ProgramTest):
    def load(self, data: Text, script: str) -> str:
        self.write("data", data)
        result = self.execute([PREFIXWALK, "-c", script, "-c", "show"])
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.strip()

    def advice(self, case: Case) -> str:
        self.write("data", case.data)
        return self.execute([PREFIXWALK, "-c", case.script]).stderr

    def test_each_hint_works(self) -> None:
        for case in CASES:
            with self.subTest(data=case.data):
                advice = self.advice(case)
                self.assertTrue(advice and (case.keys or case.mended))
                offers = dict(re.findall(r"((?:\b[a-z]+=\w+ )+)gives ([-\d. ]+)", advice))
                offers.update(dict.fromkeys(re.findall(r"model=\w+", advice), "..."))
                self.assertEqual({keys.strip() for keys in offers}, set(case.keys), advice)
                for keys, shown in offers.items():
                    values = self.load(case.data, f"{case.script} {keys}")
                    self.assertEqual(values, case.keys[keys.strip()], advice)
                    if "solve" not in case.script:
                        self.assertRegex(values, "^" + shown.replace("...", ".+") + "$")
                for data, more, values in case.mended:
                    script = (
                        "run data"
                        if more == "run"
                        else more + "load data"
                        if "\n" in more
                        else f"load data {more}"
                    )
                    self.assertEqual(self.load(data, script), values, advice)

    def test_a_pipe_gets_advice_too(self) -> None:
        self.check("load", "-", text="a,b\n1,7\n2,5\n", status=1, err="column=2 gives 7 5")

    def test_a_fault_far_down_a_file_gets_advice(self) -> None:
        self.write("data", "name,height\n" + "a,5\n" * 100000 + "Average,5\n")
        self.check("load", "data", status=1, err="footer=1 gives 5 5 5 5 ... 5 5\n")


unittest.main()
