"""Replays the fuzz targets' corpus, so that what once failed stays mended."""

import unittest

from support import BUILD, SOURCE, ProgramTest


class Corpus(ProgramTest):
    def test_replay(self) -> None:
        for target in ("data", "commands", "expression"):
            files = [str(file) for file in (SOURCE / "tests/fuzz/corpus" / target).iterdir()]
            result = self.execute([str(BUILD / f"tests/fuzz/replay_{target}"), *files])
            self.assertEqual(
                (result.returncode, result.stdout), (0, f"{len(files)}\n"), result.stderr
            )
        self.assertEqual(list(self.folder.iterdir()), [], "--safe let a file be written")


unittest.main()
