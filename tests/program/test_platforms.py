"""`stress` on the downloads of course platforms: one row for each student, and nobody lost."""

from classes import BROKEN, ClassTest
from judging import run_with_tools_for, solution

MAIN = '#include "util.h"'
HEADER = solution("falls.c")
WRONG = solution("falls.c", "left[s] - left[t]", "left[t] - left[s]")
ATTEMPT = "attempt_2026-10-01-12-00-00"


class Platforms(ClassTest):
    def all_pass(self, platform: str, files: dict[str, str], *students: str) -> list[str]:
        """Returns their summaries."""
        self.hand_in(files)
        rows = self.rows("layout=1709b", "class", status=0)
        self.assertEqual(list(rows), list(students))
        self.assertIn(f"a download from {platform}", self.warnings)
        return [row["summary"] for row in rows.values()]

    def test_canvas(self) -> None:
        files = {
            "kim_LATE_7_9003_hw_1_2_a.c": HEADER,
            "kim_LATE_7_9004_old.zip": "x",
            "lee_101_9001_main-1.c": MAIN,
            "lee_101_9002_util-1.h": HEADER,
        }
        kim, lee = self.all_pass(
            "Canvas", files, "kim_LATE_7_9003_hw_1_2_a.c", "lee_101_9001_main-1.c"
        )
        self.assertIn("kim_LATE_7_9004_old.zip", kim)
        self.assertNotIn("also sent", lee)

    def test_anonymous_canvas(self) -> None:
        self.hand_in(
            {
                "LATE_anon_7Kq2m_9005_main.c": MAIN,
                "anon_aB3xZ_9007_main.c": MAIN,
                "anon_aB3xZ_9008_util.h": HEADER,
                "anon_zzzzz_text.html": "x",
            }
        )
        verdicts = [verdict for _, verdict in self.verdicts("layout=1709b", "class", status=1)]
        self.assertEqual(verdicts, ["compile-error", "ok", "error"])

    def test_a_header_of_the_teachers_serves_all(self) -> None:
        self.hand_in(
            {
                "util.h": WRONG,
                "kim_2_22_main.c": MAIN,
                "lee_1_20_main.c": MAIN,
                "lee_1_21_util.h": HEADER,
                "max_3_23_main.c": '#include "lee_1_21_util.h"',
            }
        )
        verdicts = [verdict for _, verdict in self.verdicts("layout=1709b", "class", status=3)]
        self.assertEqual(verdicts, ["wrong", "ok", "compile-error"])

    def test_moodle_without_folders(self) -> None:
        zoe, ann = "Zoë Ray_101_assignsubmission_file_", "Ann Lee_102_assignsubmission_file_"
        files = {
            f"{zoe}main.c": MAIN,
            f"{zoe}util.h": HEADER,
            f"{zoe}a report.pdf": "x",
            f"{ann}main.c": HEADER,
        }
        summaries = self.all_pass("Moodle", files, f"{ann}main.c", f"{zoe}main.c")
        self.assertIn("a report.pdf", summaries[1])

    def test_moodles_online_text(self) -> None:
        ann, bob = "Ann Lee_101_assignsubmission_", "Bob Roy_102_assignsubmission_"
        self.hand_in(
            {
                f"{ann}file/main.py": BROKEN,
                f"{ann}onlinetext/onlinetext.html": "x",
                f"{bob}onlinetext/onlinetext.html": "x",
            }
        )
        self.assertEqual(
            self.verdicts("class", status=1),
            [(f"{ann}file", "compile-error"), (f"{bob}onlinetext", "error")],
        )

    def test_blackboard(self) -> None:
        first, second = f"Lab_1_1001_{ATTEMPT}", f"Lab_1_1002_{ATTEMPT}"
        earlier = second.replace("10-01", "09-30")
        files = {
            **{f"{start}.txt": "Name:" for start in (first, second, earlier)},
            f"{first}_main.c": MAIN,
            f"{first}_util.h": HEADER,
            f"{earlier}_main.c": WRONG,
            f"{second}_main.c": HEADER,
        }
        summaries = self.all_pass("Blackboard", files, f"{first}_main.c", f"{second}_main.c")
        self.assertNotIn("also sent", summaries[0])
        self.assertIn(f"{earlier}_main.c", summaries[1])

    def test_blackboard_students_without_source(self) -> None:
        names = [f"Lab_1_1001_{ATTEMPT}_a.py", f"Lab_1_1002_{ATTEMPT}_b.zip"]
        receipts = [f"Lab_1_{user}_{ATTEMPT}.txt" for user in (1001, 1002, 1003)]
        self.hand_in(dict.fromkeys(names + receipts, BROKEN))
        self.assertEqual(list(self.rows("class", status=1)), names + receipts[2:])

    def test_gradescope(self) -> None:
        files = ["submission_1001/a.py", "submission_1002/b.py", "submission_metadata.yml"]
        self.hand_in(dict.fromkeys(files, BROKEN))
        self.assertEqual(list(self.rows("class", status=3)), ["submission_1001", "submission_1002"])
        self.assertIn("a download from Gradescope", self.warnings)

    def test_one_student_is_no_platform(self) -> None:
        names = ["hw_1_1001_a.py", "hw_1_1002_b.zip"]
        for more in ([], ["zed.py"]):
            self.hand_in(dict.fromkeys(names + more, BROKEN))
            self.assertEqual(list(self.rows("class", status=1)), names + more)
            self.assertNotIn("download", self.warnings)

    def test_one_name_with_several_ids_is_no_platform(self) -> None:
        names = ["HW_1_1003_c.py", "hw_1_1001_a.py", "hw_1_1002_b.zip", "hw_2_1004_d.py"]
        self.hand_in(dict.fromkeys(names, BROKEN))
        self.assertEqual(list(self.rows("class", status=1)), names)

    def test_a_header_that_was_sent_twice_is_not_guessed(self) -> None:
        self.hand_in(
            {
                "lee_101_9001_main.c": MAIN,
                "lee_101_9002_util.h": WRONG,
                "lee_101_9005_util-1.h": HEADER,
                "o_neil_2nd_103_9006_main.c": MAIN,
                "o_neil_2nd_103_9007_util.h": HEADER,
            }
        )
        lee, neil = self.rows("layout=1709b", "class", status=1).values()
        self.assertEqual((lee["verdict"], neil["verdict"]), ("error", "ok"))
        self.assertIn("util.h and util-1.h could each be the header", lee["summary"])

    def test_source_in_another_language_is_named(self) -> None:
        self.hand_in({"ann/gen.py": BROKEN, "ann/Main.kt": "x", "bob/main.py": BROKEN})
        self.assertIn("also sent: Main.kt", self.rows("class", status=3)["ann"]["summary"])

    def test_a_report_fits_the_screen_with_all_its_notes(self) -> None:
        first, second = f"HW1_user1_{ATTEMPT}", f"HW1_user2_{ATTEMPT}"
        files = {f"{first}_main.c": WRONG, f"{first}_notes.pdf": "x", f"{second}_text.html": "x"}
        self.hand_in(files)
        self.mark("layout=1709b", "reports=out", "class", status=1)
        for name in (f"{first}_main.c.txt", f"{second}_text.html.txt"):
            lines = self.read(f"out/{name}").splitlines()
            self.assertLessEqual(len(lines), 24, lines)
            self.assertLessEqual(max(map(len, lines)), 80, lines)

    def test_a_pattern_picks_by_the_name_as_sent(self) -> None:
        names = ["kim_2_22_main.py", "lee_1_20_a.py", "lee_1_21_main-2.py", "model.py"]
        self.hand_in(dict.fromkeys(names, BROKEN))
        self.assertEqual(
            [verdict for _, verdict in self.verdicts("class", status=1)],
            ["compile-error", "error", "compile-error"],
        )
        rows = self.rows("file=main.py", "class", status=3)
        self.assertEqual(list(rows), ["kim_2_22_main.py", "lee_1_21_main-2.py", "model.py"])
        self.hand_in({"lee_1_19_main.py": BROKEN})
        self.mark("file=main.py", "class", status=1)
        self.assertIn("matches 2 of them", self.warnings)

    def test_a_new_submission_replaces_the_old_report(self) -> None:
        self.hand_in({"kim_2_22_main.py": BROKEN, "lee_1_20_main.c": WRONG})
        self.mark("layout=1709b", "reports=out", "class", status=3)
        self.assertIn(" main.c ", self.read("out/lee_1_20_main.c.txt").splitlines()[-1])
        (self.folder / "class/lee_1_20_main.c").unlink()
        self.hand_in({"lee_1_31_main-1.py": BROKEN})
        self.mark("layout=1709b", "reports=out", "class", status=3)
        self.assertEqual(self.handed_out(), ["kim_2_22_main.py.txt", "lee_1_31_main-1.py.txt"])


run_with_tools_for(".c")
