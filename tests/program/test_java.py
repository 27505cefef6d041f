"""`stress` on Java source."""

from judging import StressTest, run_with_tools_for, solution


class Java(StressTest):
    def test_a_program(self) -> None:
        self.language("Falls.java", "long[] right", "lung[] right", ":14:")

    def test_under_any_name(self) -> None:
        text = "\ufeffpackage a.b;\n" + solution(
            "Falls.java",
            "import java.io.*;",
            "import java.io.*; class First {}",
            "append(s < t",
            "append(s > t",
        )
        self.assertEqual(self.fails("1709 B.java", text)["verdict"], "wrong")

    def test_a_function(self) -> None:
        self.passes("x.java", solution("function.java"))

    def test_in_a_stub_and_with_arrays(self) -> None:
        stub = (
            "package hr;\nimport java.util.*;\nclass Result {\n%s}\npublic class Solution {\n"
            'public static void main(String[] a) { System.getenv("OUTPUT_PATH").length(); } }'
        )
        arrays = (
            "public class Servers { private long[] getMinCost(long[] "
            "capacity, int fromServer[], int[] to) {\n"
            "long[] costs = new long[to.length];\nfor (int i = 0; i < to.length; i++)\n"
            "costs[i] = Math.abs(capacity[to[i]] - capacity[fromServer[i]]);\nreturn costs; } }"
        )
        self.assertEqual(self.fails("x.java", arrays)["cause"], "direct")
        shown = self.report(
            "x.java",
            stub
            % solution(
                "function.java",
                "List<Integer> capacity",
                "List<Long> capacity",
                "left[t])",
                "left[t - 1])",
            ),
        )
        self.assertRegex(
            shown,
            r"capacity = \[.*\n.*fromServer = "
            r"(?s:.*)OutOfBounds.*\n.*hr.Result.getMinCost\(x.java:16",
        )

    def test_silence_suggests_flushing(self) -> None:
        text = (
            "class Main { public static void main(String[] words) "
            "throws Exception { System.in.read();"
            "new java.io.PrintWriter(System.out).print(1); } }"
        )
        shown = self.report("x.java", text, "layout=1709b")
        self.assertIn("flush()", shown)
        self.assertNotIn("freopen", shown)
        self.assertNotIn(
            "flush", self.report("x.java", text.split("new")[0] + "} }", "layout=1709b")
        )

    def test_next_line_after_next_int(self) -> None:
        text = """public class Main { public static void main(String[] words) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            int n = in.nextInt(), m = in.nextInt();
            String[] a = in.nextLine().split(" ");
            while (m-- > 0) {
                long sum = 0;
                for (int s = in.nextInt() - 1, t = in.nextInt() - 1; s != t; )
                    sum += Math.max(0, Long.parseLong(a[s]) - Long.parseLong(a[s < t ? ++s : --s]));
                System.out.println(sum);
            } } }"""
        self.assertEqual(self.fails("x.java", text, "layout=1709b")["findings"], ["line-break"])

    def test_the_main_that_fits_is_taken(self) -> None:
        helper = (
            "class Main { public static void main(String[] words) { "
            'System.out.println("self-test"); } }'
        )
        self.passes("x.java", solution("Falls.java", "public class", "class") + helper)

    def test_no_main(self) -> None:
        shown = self.report(
            "x.java", solution("Falls.java", "void main", "void Main", "public class", "class")
        )
        self.assertIn("no method named 'main'", shown)
        self.assertNotIn("solution", shown)

    def test_its_heap_is_the_limit(self) -> None:
        hoard = "{ long[][] hoard = new long[%d][1 << 17]; }\nlong[] right"
        self.assertEqual(
            self.fails(
                "x.java", solution("Falls.java", "long[] right", hoard % 340), "layout=1709b"
            )["verdict"],
            "memory-limit",
        )
        self.environment.update(LC_ALL="ar_EG.UTF-8", JAVA_TOOL_OPTIONS="-Duser.language=ar")
        self.passes(
            "x.java",
            solution(
                "Falls.java",
                "long[] right",
                "if (m > 99999) for (int i = 0; i < 3; i++)" + hoard % 220,
            ),
        )


run_with_tools_for(".java")
