"""How a file in Java is built and run. Most of these solutions know only the samples."""

import sys

from support import SampleTest


class Java(SampleTest):
    name = "1140. any name.java"

    def test_each_entry_point(self):
        self.judge(
            "words", 'class Test { static boolean who(String w) { return w.equals("bad"); } }'
        )
        stones = "public int stoneGameII(int[] piles) { return piles[0] == 2 ? 10 : 104; }"
        helper = "int stoneGameII(int[] piles, HashMap<Integer, Integer> memo) { return 0; }"
        self.judge("stones", f"package a.b;\npublic class Solution {{ {helper} {stones} }}")
        nested = f"public class Lc {{ class Solution {{ {stones} }}\n"
        nested += "public static void main(String[] args) { System.out.println(10); } }"
        self.assertIn("judging Lc.Solution.stoneGameII()", self.judge("stones", nested).stdout)
        for row in "List<Integer>", "int[]":
            text = (
                f'class Result {{ static String permutationGame({row} a) {{ return "Alice"; }} }}'
            )
            self.assertIn("got:      Alice", self.judge("permutation", text, status=1).stdout)

    def test_varargs_may_follow_the_case(self):
        text = "class Test { boolean who(String w, int... more) { return w.charAt(0) == %s; } %s }"
        self.judge("words", text % ("'b' + more.length", ""))
        self.judge("words", text % ("0", 'boolean who(String w) { return w.equals("bad"); }'))

    def test_a_whole_program_with_a_deep_stack(self):
        text = """// package none; public class Decoy
            package contest;
            import java.util.*;
            class Depth { static int of(int n) { return n == 0 ? 0 : 1 + of(n - 1); } }
            public final class Entry { public static void main(String[] args) {
                for (Scanner in = new Scanner(System.in); in.hasNext();)
                    System.out.println(in.next().equals("bad") ? Depth.of(500000) / 500000 : 0);
            } }"""
        self.assertIn("judging main in ", self.judge("words", text).stdout)

    def test_the_main_is_that_of_the_class_which_a_judge_starts(self):
        main = 'public static void main(String[] args) {{ System.out.println("{}"); }}'
        decoy = f"class Decoy {{ Object in = System.in; {main.format(7)} }}"
        right = main.format("1\\n0")
        for heading in "public class Entry", "class Main", "class Solution":
            self.judge("words", f"{decoy} {heading} {{ {right} }} {decoy.replace('Dec', 'T')}")

    def test_only_leetcode_gives_more_than_java_util(self):
        body = 'return w.equals("bad") && new ArrayList<{}>().isEmpty();'
        text = f"class T {{{{ boolean who(String w) {{{{ {body} }}}} }}}}"
        self.judge("words", text.format("Integer"))
        self.assertIn("IntStream", self.judge("words", text.format("IntStream"), status=2).stderr)

    def test_an_exception_is_the_solutions_own(self):
        text = "class Test { int who(String word) { return word.charAt(99); } }"
        report = self.judge("words", text, status=1).stdout
        self.assertRegex(report, r"exit status 1\n    Exception .*StringIndexOutOfBounds")

    def test_a_missing_compiler_is_named(self):
        (self.folder / "bin").mkdir()
        (self.folder / "bin/python3").symlink_to(sys.executable)
        said = self.judge("words", "class T { int who(String w) {} }", "PATH=bin", status=2).stderr
        self.assertIn("cannot run javac", said)
