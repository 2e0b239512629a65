import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Installation:
    """Runs the project's commands as a user would, with all data under one home."""

    def __init__(self, home, database_url="", whole_catalogue=False):
        self.home = Path(home)
        self.site = self.home / "site"
        self.env = {
            **os.environ,
            "ABILITYBENCH_HOME": str(home),
            "DATABASE_URL": database_url,
            "DJANGO_SETTINGS_MODULE": "abilitybench.settings" if whole_catalogue else "tests.command_settings",
        }

    def start(self, *arguments):
        command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
        return subprocess.Popen(command, env=self.env, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def run(self, *arguments, succeeds=True):
        """Returns all that the command printed."""
        with self.start(*arguments) as process:
            output = process.communicate(timeout=300)[0]
        assert (process.returncode == 0) == succeeds, output
        assert "Traceback" not in output, output
        return output

    def python(self, code):
        """Runs code with every model imported."""
        return self.run("shell", "--verbosity=0", "--command", code)
